//! The targets for Windows and macOS.
