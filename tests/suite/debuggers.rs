//! Debuggers, profilers and unwinders find their way through our code.
