//! The executable of the `frun` command.

mod allocator;
mod cli;

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::limit_arenas();
    cli::run_command(env::current_exe().ok(), env::args_os().collect()).into()
}
