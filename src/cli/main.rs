//! The `frun` command. It is a client of the library's API, and of `frun::tooling` for what the API does not promise.

mod flags;
mod inspect;
mod jit_flags;
mod load;
mod report;
mod run;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use report::Outcome;

/// Runs a program in Futhark's intermediate representation. The arguments of its entry point are read from standard
/// input, in Futhark's text or binary data format, and its results are written to standard output.
#[derive(Parser)]
#[command(name = "frun", version, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(arg_required_else_help = true, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Run,
}

#[derive(Subcommand)]
enum Command {
    /// Parse and check programs
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print a program, after a target's pipeline or the named passes if any
    Opt(inspect::Opt),
    /// Say how each SegOp is tiled, vectorised and laid out, and where it is not, why
    Explain(inspect::Explain),
}

fn dispatch(cli: Cli) -> Outcome {
    match cli.command {
        None => cli.run.execute(),
        Some(Command::Check { files }) => inspect::check(&files),
        Some(Command::Opt(opt)) => opt.execute(),
        Some(Command::Explain(explain)) => explain.execute(),
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    report::exit_status(report::guarded(|| dispatch(cli)))
}
