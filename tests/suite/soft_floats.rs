//! The float routines, against the host's hardware.
