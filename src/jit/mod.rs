//! From loops to machine code, and the runtime that the code calls.

pub mod routine;
