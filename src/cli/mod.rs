//! The `frun` command. It is a client of the library's API, and of `frun::tooling` for what the API does not promise.

mod autotune;
mod flags;
mod info;
mod inspect;
mod jit_flags;
mod library;
mod monitor;
mod opencl_flags;
mod profile;
mod progress;
mod report;
mod run;
mod server;
mod suite;
mod timeout;

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use clap::{
    CommandFactory, Parser, Subcommand,
    error::{ContextKind, ErrorKind},
};

use frun::{Error, Program};
use report::{Outcome, Stop};
use suite::Role;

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
    Check(inspect::Check),
    /// Print a program, after a target's pipeline or the named passes if any
    Opt(inspect::Opt),
    /// Say how each parallel operation is tiled, vectorised and laid out, and where it is not, why
    Explain(inspect::Explain),
    /// Run an entry point, and say where its time goes and what to change
    Profile(profile::Profile),
    /// Find the thresholds and tile sizes that run some datasets fastest, and write a tuning file
    Autotune(autotune::Autotune),
    /// Write the C files and the manifest of Futhark's C API
    Library(library::Library),
    /// List a program's representation, entry points and tuning parameters
    Info(info::Info),
    /// Speak Futhark's server protocol on standard input and output
    Server(server::Serve),
    /// Run `futhark test` with frun as its back end
    Test(suite::Suite),
    /// Run `futhark bench` with frun as its back end
    Bench(suite::Suite),
    /// Run `futhark script` with frun as its back end
    Script(suite::Suite),
    /// Run `futhark literate` with frun as its back end
    Literate(suite::Suite),
    /// Print a script that completes frun's commands and flags in a shell
    Completions { shell: clap_complete::Shell },
}

fn dispatch(cli: Cli, this: Option<&Path>) -> Outcome {
    match cli.command {
        None => cli.run.execute(),
        Some(Command::Check(check)) => check.execute(),
        Some(Command::Opt(opt)) => opt.execute(),
        Some(Command::Explain(explain)) => explain.execute(),
        Some(Command::Profile(profile)) => profile.execute(),
        Some(Command::Autotune(autotune)) => autotune.execute(),
        Some(Command::Library(library)) => library.execute(this),
        Some(Command::Script(suite)) => suite.execute("script", this),
        Some(Command::Literate(suite)) => suite.execute("literate", this),
        Some(Command::Info(info)) => info.execute(),
        Some(Command::Server(serve)) => serve.execute(),
        Some(Command::Test(suite)) => suite.execute("test", this),
        Some(Command::Bench(suite)) => suite.execute("bench", this),
        Some(Command::Completions { shell }) => {
            // The generator panics when a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "frun", &mut script);
            report::output(|out| out.write_all(&script))
        }
    }
}

/// A first word that is no file and nearly a command was meant for that.
fn refuse_slip(words: &[OsString]) -> Outcome {
    let is_bare = |word: &&str| word.chars().all(char::is_alphabetic) && !Path::new(word).exists();
    let Some(word) = words.get(1).and_then(|word| word.to_str()).filter(is_bare) else { return Ok(()) };
    let command = Cli::command();
    let names = command.get_subcommands().map(|one| one.get_name()).chain(["help"]);
    match names.map(|name| (strsim::osa_distance(word, name), name)).min() {
        Some((1..=2, name)) => {
            Err(Stop::misuse(format!("there is no command or file `{word}`; did you mean `frun {name}`?")))
        }
        _ => Ok(()),
    }
}

/// Prints clap's error, or the help or version that it stands for.
fn refuse(error: clap::Error) -> Outcome {
    // To clap, any second word is a command in the wrong place.
    if let (ErrorKind::ArgumentConflict, Some(word)) = (error.kind(), error.get(ContextKind::InvalidSubcommand)) {
        let commands: Vec<String> = Cli::command().get_subcommands().map(|one| one.get_name().to_owned()).collect();
        return Err(Stop::misuse(format!(
            "`{word}` is one word too many. A run takes one program and reads its data from standard input, as in \
             `frun PROGRAM < DATA`. A command comes first, and is one of: {}",
            commands.join(", ")
        )));
    }
    match error.print() {
        _ if error.use_stderr() => Err(Stop::quiet(report::MISUSE)),
        printed => printed.map_err(|error| Stop::writing("standard output", error)),
    }
}

fn load(path: &Path) -> Outcome<Program> {
    Program::load(path).map_err(refusal)
}

/// A file that the command line names is the user's mistake, whatever is wrong with it.
fn refusal(error: Error) -> Stop {
    if error.kind() == frun::ErrorKind::OutOfMemory { Stop::failure(error) } else { Stop::misuse(error) }
}

/// Is the `frun` command, for a package that ships that in an executable of its own, and returns the exit status.
///
/// `words` are the command line, from the command's name on. `this` is the executable, which `frun test` has Futhark
/// start. Unlike the rest of the crate, this reads and writes the standard streams, and may end the process.
pub fn run_command(this: Option<PathBuf>, words: Vec<OsString>) -> u8 {
    #[cfg(unix)]
    if let Some(this) = &this {
        opencl_flags::follow_oclgrind(this, &words);
    }
    report::exit_status(report::guarded(|| match suite::role(this.as_deref(), words) {
        Role::Command(words) => {
            refuse_slip(&words)?;
            Cli::try_parse_from(words).map_or_else(refuse, |cli| dispatch(cli, this.as_deref()))
        }
        Role::Compiler(arguments) => suite::compile(&arguments, this.as_deref()),
    }))
}
