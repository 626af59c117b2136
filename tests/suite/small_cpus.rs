//! The 6502, and the example of a CPU that has no assembler.
