mod interpreter;
mod programs;
