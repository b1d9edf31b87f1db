mod api;
#[cfg(all(feature = "cli", unix))]
mod cli;
mod data_formats;
mod emit;
mod flatten;
mod fuzzing;
mod interpreter;
mod ir;
mod jit;
mod loops;
#[cfg(all(feature = "cli", feature = "opencl"))]
mod opencl;
mod passes;
mod programs;
