//! Peephole rules.
