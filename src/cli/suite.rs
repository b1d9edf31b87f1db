//! `frun test` and `frun bench`: Futhark's own tools, with frun as their back end.
//!
//! Those tools take a compiler and a runner. This executable is both, and knows it by [`DRIVEN`]. As the compiler it
//! writes IR where an executable would go, and as the runner it serves that IR.

use std::{env, ffi::OsString, fs::File, io, path::Path, process::Command};

use clap::{Args, ValueEnum};

use crate::cli::{
    flags::BackendName,
    report::{FAILURE, Outcome, Stop},
};

/// Set in the environment of the tool, and so of the processes that it starts.
const DRIVEN: &str = "FRUN_DRIVEN_BY_FUTHARK";

/// The back end that the tool asks its compiler for.
const PSEUDO_BACKEND: &str = "fir";

#[derive(Args)]
pub struct Suite {
    /// Where the programs run
    #[arg(long, value_enum, default_value = "mc")]
    backend: BackendName,
    /// Programs, folders and options for the Futhark tool; `--pass-option=FLAG` gives a flag to frun
    #[arg(required = true, allow_hyphen_values = true, trailing_var_arg = true)]
    arguments: Vec<OsString>,
}

impl Suite {
    pub fn execute(&self, tool: &str, this: Option<&Path>) -> Outcome {
        if self.arguments.iter().any(|argument| argument.as_encoded_bytes().starts_with(b"--backend")) {
            return Err(Stop::misuse(format!("--backend must come first: `frun {tool} --backend=NAME ...`")));
        }
        let this = this.ok_or_else(|| Stop::failure("cannot find frun itself"))?;
        let backend = self.backend.to_possible_value().expect("no back end is hidden");
        let mut futhark = Command::new("futhark");
        futhark.env(DRIVEN, "1").arg(tool).arg("--futhark").arg(this).arg("--runner").arg(this);
        futhark.args(["--backend", PSEUDO_BACKEND]).arg(format!("--pass-option=--backend={}", backend.get_name()));
        hand_over(futhark.args(&self.arguments))
    }
}

/// What this process is to do.
pub enum Role {
    /// Obey this command line.
    Command(Vec<OsString>),
    /// Stand in for `futhark` with these arguments.
    Compiler(Vec<OsString>),
}

/// A runner's first argument is the path of a program, and a compiler's is a subcommand.
pub fn role(mut words: Vec<OsString>) -> Role {
    match words.get(1).filter(|_| env::var_os(DRIVEN).is_some()) {
        None => {}
        Some(first) if Path::new(first).components().count() > 1 => words.insert(1, "server".into()),
        Some(_) => return Role::Compiler(words.split_off(1)),
    }
    Role::Command(words)
}

/// `fir SOURCE -o OUT OPTION...` writes the IR of `SOURCE` to `OUT`. Anything else is for `futhark` itself.
pub fn compile(arguments: &[OsString]) -> Outcome {
    let mut futhark = Command::new("futhark");
    match arguments {
        [backend, source, flag, out, options @ ..] if backend == PSEUDO_BACKEND && flag == "-o" => {
            let file = File::create(out).map_err(|error| Stop::writing(out.display(), error))?;
            let options = options.iter().filter(|&option| option != "--server");
            futhark.args(["dev", "--standard"]).args(options).arg("--").arg(source).stdout(file)
        }
        _ => futhark.args(arguments),
    };
    hand_over(&mut futhark)
}

fn hand_over(futhark: &mut Command) -> Outcome {
    match futhark.status().map_err(futhark_missing)?.code() {
        Some(0) => Ok(()),
        status => Err(Stop::quiet(status.map_or(FAILURE, |status| status as u8))),
    }
}

fn futhark_missing(error: io::Error) -> Stop {
    match error.kind() {
        io::ErrorKind::NotFound => Stop::misuse("the Futhark compiler, `futhark`, is not on the path"),
        _ => Stop::misuse(format!("`futhark` does not run: {error}")),
    }
}
