//! Getting a program from a file: IR as it is, and Futhark source through the Futhark compiler.

use std::{
    io,
    path::Path,
    process::{Command, Stdio},
};

use frun::{Error, ErrorKind, Program, tooling};

use crate::report::{Outcome, Stop};

pub fn program(path: &Path) -> Outcome<Program> {
    if path.extension().is_some_and(|extension| extension == "fut") {
        let name = format!("the IR of {}", path.display());
        tooling::parse_named(&compile_source(path)?, &name).map_err(refusal)
    } else {
        Program::load(path).map_err(refusal)
    }
}

fn refusal(error: Error) -> Stop {
    if error.kind() == ErrorKind::OutOfMemory { Stop::failure(error) } else { Stop::misuse(error) }
}

/// The text that `futhark dev --standard` prints.
fn compile_source(path: &Path) -> Outcome<String> {
    let name = path.display();
    path.metadata().map_err(|error| Stop::misuse(format!("cannot read {name}: {error}")))?;
    let mut futhark = Command::new("futhark");
    futhark.args(["dev", "--standard", "-w", "--"]).arg(path).stdin(Stdio::null());
    let compiled = futhark.output().map_err(|error| {
        Stop::misuse(format!(
            "{name} is Futhark source, and {}. Make the IR where Futhark is installed, with \
             `futhark dev --standard program.fut > program.fir`, and run that file",
            futhark_missing(error).message
        ))
    })?;
    if !compiled.status.success() {
        let complaint = String::from_utf8_lossy(&compiled.stderr);
        return Err(Stop::misuse(format!("`futhark` cannot compile {name}:\n{}", complaint.trim_end())));
    }
    Ok(String::from_utf8_lossy(&compiled.stdout).into_owned())
}

pub fn futhark_missing(error: io::Error) -> Stop {
    match error.kind() {
        io::ErrorKind::NotFound => Stop::misuse("the Futhark compiler, `futhark`, is not on the path"),
        _ => Stop::misuse(format!("`futhark` does not run: {error}")),
    }
}
