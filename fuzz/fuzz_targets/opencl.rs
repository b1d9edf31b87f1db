#![no_main]

frun_fuzz::target!(Opencl);
