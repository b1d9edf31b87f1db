mod emit;
mod interpreter;
mod ir;
mod programs;
