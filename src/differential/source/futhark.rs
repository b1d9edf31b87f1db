//! Running the `futhark` command on one source file.

use std::{
    fs::{self, File},
    io,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::generate::source::{ALL_ENTRIES, SourceEntry, source_file};

pub(super) const SOURCE_FILE: &str = "program.fut";

const PATIENCE: Duration = Duration::from_secs(120);

/// For one entry point, once it is compiled. Futhark may hoist a loop of 2⁴⁰ steps out of its guard.
pub(super) const RUN_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pipeline {
    Standard,
    Mc,
    Gpu,
}

impl Pipeline {
    pub const ALL: [Pipeline; 3] = [Pipeline::Standard, Pipeline::Mc, Pipeline::Gpu];

    /// That of `futhark dev`.
    pub fn flag(self) -> &'static str {
        ["--standard", "--mc", "--gpu"][self as usize]
    }

    /// The back end of Futhark's that goes on from this IR.
    pub fn backend(self) -> &'static str {
        ["c", "multicore", "opencl"][self as usize]
    }
}

/// What a command printed, or its complaint.
pub(super) type Answer = Result<String, String>;

pub(super) fn is_installed() -> Result<(), String> {
    Command::new("futhark")
        .arg("--version")
        .output()
        .map(drop)
        .map_err(|error| format!("cannot run `futhark`: {error}"))
}

pub(super) struct Futhark<'e> {
    folder: TempDir,
    entries: &'e [SourceEntry],
}

impl<'e> Futhark<'e> {
    pub fn new(entries: &'e [SourceEntry]) -> Result<Self, String> {
        let write = || {
            let folder = tempfile::tempdir()?;
            fs::write(folder.path().join(SOURCE_FILE), source_file(entries))?;
            io::Result::Ok(Futhark { folder, entries })
        };
        write().map_err(|error| format!("cannot write the source: {error}"))
    }

    /// The results of all entry points in Futhark's interpreter.
    pub fn run(&self) -> Answer {
        let arguments: String = self.entries.iter().map(SourceEntry::arguments).collect();
        self.ask(Command::new("futhark").args(["run", "-w", "-e", ALL_ENTRIES, SOURCE_FILE]), &arguments)
    }

    pub fn ir(&self, pipeline: Pipeline) -> Answer {
        self.ask(Command::new("futhark").args(["dev", "-w", pipeline.flag(), SOURCE_FILE]), "")
    }

    pub fn is_well_typed(&self) -> bool {
        self.ask(Command::new("futhark").args(["check", "-w", SOURCE_FILE]), "").is_ok()
    }

    /// Whether Futhark's own back end can generate code from this IR. That needs no C compiler.
    pub fn compiles(&self, pipeline: Pipeline) -> bool {
        self.ask(Command::new("futhark").args([pipeline.backend(), "-w", "--library", SOURCE_FILE]), "").is_ok()
    }

    /// The result of the first entry point in Futhark's own executable, unless that cannot be built.
    pub fn executable(&self, pipeline: Pipeline) -> Result<Answer, String> {
        let mut build = Command::new("futhark");
        self.ask(build.args([pipeline.backend(), "-w", SOURCE_FILE]).env("CFLAGS", "-O0 -std=c99 -pthread"), "")?;
        let mut executable = Command::new(self.folder.path().join(SOURCE_FILE).with_extension(""));
        executable.args(["-e", &SourceEntry::name(0)]);
        Ok(self.ask_within(RUN_PATIENCE, &mut executable, &self.entries[0].arguments()))
    }

    fn ask(&self, command: &mut Command, input: &str) -> Answer {
        self.ask_within(PATIENCE, command, input)
    }

    /// The streams are files, so that nothing blocks on a full pipe.
    fn ask_within(&self, patience: Duration, command: &mut Command, input: &str) -> Answer {
        let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| self.folder.path().join(name));
        let name = command.get_program().display().to_string();
        let mut run = || {
            fs::write(&stdin, input)?;
            command.stdin(File::open(&stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
            let (mut child, start) = (command.current_dir(&self.folder).spawn()?, Instant::now());
            io::Result::Ok(loop {
                match child.try_wait()? {
                    Some(status) if status.success() => break Ok(fs::read_to_string(&stdout)?),
                    Some(status) => {
                        let complaint = String::from_utf8_lossy(&fs::read(&stderr)?).into_owned();
                        break Err(format!("{status}: {}", Vec::from_iter(complaint.lines().take(12)).join("\n")));
                    }
                    None if start.elapsed() > patience => {
                        child.kill().and_then(|()| child.wait())?;
                        break Err(format!("it does not end within {patience:?}"));
                    }
                    None => {}
                }
                thread::sleep(Duration::from_millis(5));
            })
        };
        run().unwrap_or_else(|error| Err(format!("cannot run `{name}`: {error}")))
    }
}
