mod interpreter;
mod ir;
mod programs;
