mod emit;
mod flatten;
mod interpreter;
mod ir;
mod passes;
mod programs;
