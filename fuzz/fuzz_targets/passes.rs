#![no_main]

frun_fuzz::target!(Passes);
