//! `frun test`, `bench`, `script` and `literate`: Futhark's own tools, with frun as their back end.
//!
//! Those tools take a compiler. This executable is one, and knows it by [`DRIVEN`]. Where a server executable would go, it
//! writes the IR, after two lines that make the shell start `frun server` on that file. Windows runs no such script, and
//! adds `.exe` to the name, unless a file has the bare name. So there a copy of this executable serves the IR beside it.

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use clap::{Args, ValueEnum};

use crate::cli::{
    flags::BackendName,
    report::{FAILURE, Outcome, Stop},
};

/// Holds the back end, in the environment of the tool and so of the processes that it starts.
const DRIVEN: &str = "FRUN_DRIVEN_BY_FUTHARK";

/// The back end that the tool asks its compiler for.
const PSEUDO_BACKEND: &str = "fir";

/// Of the IR beside a server on Windows. A plain `.fir` could be the user's own file.
const SERVED_EXTENSION: &str = "served.fir";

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
        futhark.env(DRIVEN, backend.get_name()).arg(tool).arg("--futhark").arg(this);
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

pub fn role(this: Option<&Path>, mut words: Vec<OsString>) -> Role {
    if let Some(program) = this.filter(|_| cfg!(windows)).and_then(served_by) {
        let flags = words.into_iter().skip(1);
        return Role::Command(
            ["frun", "server"].map(Into::into).into_iter().chain(flags).chain(["--".into(), program.into()]).collect(),
        );
    }
    match env::var_os(DRIVEN) {
        Some(_) if words.len() > 1 => Role::Compiler(words.split_off(1)),
        _ => Role::Command(words),
    }
}

/// The IR beside this executable, if [`compile`] has put both there.
fn served_by(this: &Path) -> Option<PathBuf> {
    Some(this.with_extension(SERVED_EXTENSION)).filter(|program| program.is_file())
}

/// `fir SOURCE -o OUT OPTION...` makes `OUT` a server for `SOURCE`. Anything else is for `futhark` itself.
pub fn compile(arguments: &[OsString], this: Option<&Path>) -> Outcome {
    let mut futhark = Command::new("futhark");
    let [backend, source, flag, out, options @ ..] = arguments else { return hand_over(futhark.args(arguments)) };
    if backend != PSEUDO_BACKEND || flag != "-o" {
        return hand_over(futhark.args(arguments));
    }
    let options = options.iter().filter(|&option| option != "--server");
    futhark.args(["dev", "--standard"]).args(options).arg("--").arg(source).stderr(Stdio::inherit());
    let compiled = futhark.output().map_err(futhark_missing)?;
    if !compiled.status.success() {
        return Err(Stop::quiet(FAILURE));
    }
    let (this, out) = (this.ok_or_else(|| Stop::failure("cannot find frun itself"))?, Path::new(out));
    if cfg!(windows) {
        let [program, copy] = [SERVED_EXTENSION, "exe"].map(|extension| out.with_added_extension(extension));
        fs::write(&program, compiled.stdout).map_err(|error| Stop::writing(program.display(), error))?;
        return fs::copy(this, &copy).map(drop).map_err(|error| Stop::writing(copy.display(), error));
    }
    write_executable(out, &[launcher(this)?, compiled.stdout].concat())
        .map_err(|error| Stop::writing(out.display(), error))
}

fn launcher(this: &Path) -> Outcome<Vec<u8>> {
    let on_one_line = this.to_str().filter(|path| !path.contains('\n'));
    let this = on_one_line.ok_or_else(|| Stop::failure("frun's own path must be one line of UTF-8"))?;
    let quoted = |word: &str| format!("'{}'", word.replace('\'', "'\\''"));
    let (this, backend) =
        (quoted(this), quoted(env::var(DRIVEN).unwrap_or_default().lines().next().unwrap_or_default()));
    Ok(format!("#!/bin/sh\nunset {DRIVEN}; exec {this} server --backend={backend} \"$@\" -- \"$0\"\n").into_bytes())
}

/// A new file takes the old one's place, so that its mode is that of an executable under the user's `umask`.
fn write_executable(path: &Path, contents: &[u8]) -> io::Result<()> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o777));
    let file = builder.tempfile_in(std::path::absolute(path)?.with_file_name("."))?.into_temp_path();
    fs::write(&file, contents)?;
    Ok(file.persist(path)?)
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
