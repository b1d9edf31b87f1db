//! The `frun` command, run as a user runs it.

mod autotune;
mod checks;
mod environment;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod mistakes;
mod profile;
mod running;
mod server;
mod tools;

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use tempfile::NamedTempFile;

use crate::api::{SAMPLER, backends};

const FRUN: &str = env!("CARGO_BIN_EXE_frun");

/// `line` is split at blanks, and `SAMPLER` in it stands for that file.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(FRUN);
    command.args(line.replace("SAMPLER", SAMPLER).split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn frun(line: &str, input: impl AsRef<[u8]>) -> Ran {
    Ran::from_command(&mut command(line), input)
}

/// `line` with each back end's flag.
fn on_each_backend(line: &str) -> impl Iterator<Item = String> {
    backends().into_iter().map(move |(_, name)| format!("{line} --backend={name}"))
}

fn file_with(content: impl AsRef<[u8]>) -> (NamedTempFile, String) {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(content.as_ref()).unwrap();
    let path = file.path().display().to_string();
    (file, path)
}

#[derive(Debug)]
pub struct Ran {
    status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn from_command(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
        let (file, _) = file_with(input);
        Ran::from(command.stdin(file.reopen().unwrap()).output().unwrap())
    }

    #[track_caller]
    pub fn prints(&self, expected: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(0), expected), "{}", self.stderr);
    }

    #[track_caller]
    pub fn fails(&self, status: i32, words: &str) {
        assert!(self.status == Some(status) && self.stdout.is_empty() && self.stderr.contains(words), "{self:?}");
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ran { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}
