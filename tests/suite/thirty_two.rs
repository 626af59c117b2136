//! The i386 and ARM.
