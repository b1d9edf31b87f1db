//! From loops to machine code, and the runtime that the code calls.

pub mod emit;
pub mod math;
pub mod routine;
