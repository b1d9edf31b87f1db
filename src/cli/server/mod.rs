//! Futhark's server protocol: a command on each line of standard input, answered on standard output.
//!
//! A command that fails changes nothing.

mod calls;
mod queries;
mod values;
mod variables;

use std::{
    io::{self, BufRead, Read},
    path::PathBuf,
    time::Duration,
};

use clap::Args;
use frun::{Cancellation, Executable, Options, Program};

use crate::cli::{
    flags::BackendFlags,
    inspect, load,
    monitor::Monitor,
    report::{Outcome, Stop, output},
    timeout,
};
pub use calls::outputs;
pub use queries::belongs_to;
use variables::Variables;

/// `new_array` names every element, so lines can be long.
const MAX_LINE_BYTES: u64 = 64 << 20;

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Serve {
    file: PathBuf,
    /// Fail a call that takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = timeout::parse)]
    timeout: Option<Duration>,
    #[command(flatten)]
    backend: BackendFlags,
}

/// The lines of an answer, or why there is none.
type Reply = Outcome<Vec<String>>;

struct Server<'a> {
    flags: &'a Serve,
    /// Set while a call is over its time.
    overdue: Cancellation,
    monitor: Monitor,
    program: Program,
    options: Options,
    executable: Executable,
    variables: Variables,
}

impl Serve {
    pub fn execute(&self) -> Outcome {
        let monitor = self.backend.monitor().for_client(tell_client);
        #[cfg(unix)]
        end_with_client();
        let program = monitor.timed("load", || load(&self.file))?;
        let overdue = Cancellation::new();
        // A call that can be cancelled polls its device, where it could sleep.
        let options =
            self.timeout.iter().fold(self.backend.options(&monitor)?, |options, _| options.cancellation(&overdue));
        if self.backend.print_params {
            return inspect::print_parameters(&program, &options);
        }
        let executable = monitor.timed("compile", || self.backend.compile(&program, options.clone()))?;
        let variables = Variables::default();
        let mut server = Server { flags: self, overdue, monitor, program, options, executable, variables };

        answer(Ok(Vec::new()))?;
        while let Some(line) = next_line().map_err(|error| Stop::failure(format!("cannot read a command: {error}")))? {
            answer(line.and_then(|line| server.obey(&words(line.trim_start_matches('\u{feff}'))?)))?;
        }
        Ok(())
    }
}

/// Lines before a command's `%%% OK` are part of its answer.
fn tell_client(line: &str) {
    let _ = output(|out| writeln!(out, "{}", defused(line)));
}

/// Ends the process once nobody reads its answers, also in the middle of a call.
#[cfg(unix)]
fn end_with_client() {
    let watch = || {
        let mut answers = libc::pollfd { fd: libc::STDOUT_FILENO, events: 0, revents: 0 };
        // SAFETY: it is one valid entry. With no events asked for, only an error or a hang-up ends the wait.
        while unsafe { libc::poll(&mut answers, 1, -1) } < 0
            && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
        {}
        if answers.revents & (libc::POLLERR | libc::POLLHUP) != 0 {
            // SAFETY: unlike `exit`, it runs no destructors of a driver that is still at work.
            unsafe { libc::_exit(0) }
        }
    };
    // Without the thread, the server still ends at its next answer.
    let _ = std::thread::Builder::new().stack_size(64 << 10).spawn(watch);
}

fn next_line() -> io::Result<Option<Outcome<String>>> {
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    stdin.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
        return Ok(Some(Err(Stop::failure(format!("the line is longer than {} MiB", MAX_LINE_BYTES >> 20)))));
    }
    let text = || String::from_utf8(line.clone()).map_err(|_| Stop::failure("the line is not text in UTF-8"));
    Ok((!line.is_empty()).then(text))
}

fn answer(reply: Reply) -> Outcome {
    output(|out| {
        match &reply {
            Ok(lines) => lines.iter().try_for_each(|line| writeln!(out, "{}", defused(line)))?,
            Err(stop) => writeln!(out, "%%% FAILURE\n{}", defused(&stop.message))?,
        }
        writeln!(out, "%%% OK")
    })
}

/// Names and messages come from the program, and must not pass for the protocol's own marks.
fn defused(text: &str) -> String {
    let lines = text.split('\n').map(|line| if line.starts_with("%%%") { format!(" {line}") } else { line.to_owned() });
    lines.collect::<Vec<_>>().join("\n")
}

/// A word has no blanks, or is in double quotes.
fn words(line: &str) -> Outcome<Vec<&str>> {
    let (mut words, mut rest) = (Vec::new(), line.trim());
    while !rest.is_empty() {
        let (word, after) = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').ok_or_else(|| Stop::failure("a quote is not closed"))?,
            None => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
        };
        words.push(word);
        rest = after.trim_start();
    }
    Ok(words)
}

/// Each command with its arguments, for the reply to one that is wrongly used.
const USAGE: &[&str] = &[
    "call ENTRY RESULT... ARGUMENT...",
    "restore FILE VARIABLE TYPE [VARIABLE TYPE]...",
    "store FILE VARIABLE...",
    "free VARIABLE...",
    "rename OLD NEW",
    "clear",
    "pause_profiling",
    "unpause_profiling",
    "report",
    "set_tuning_param NAME VALUE",
    "tuning_params ENTRY",
    "tuning_param_class NAME",
    "entry_points",
    "inputs ENTRY",
    "output ENTRY",
    "outputs ENTRY",
    "attributes ENTRY",
    "types",
    "type VARIABLE",
    "kind TYPE",
    "rank TYPE",
    "elemtype TYPE",
    "fields TYPE",
    "variants TYPE",
    "shape ARRAY",
    "new_array NEW TYPE SIZE... ELEMENT...",
    "index NEW ARRAY INDEX...",
    "set ARRAY ELEMENT INDEX...",
    "new NEW TYPE FIELD...",
    "project NEW RECORD FIELD",
    "zip NEW TYPE ARRAY...",
    "unzip ARRAY NEW...",
    "construct NEW TYPE VARIANT PAYLOAD...",
    "destruct SUM NEW...",
    "variant SUM",
];

impl Server<'_> {
    fn obey(&mut self, words: &[&str]) -> Reply {
        let done = match *words {
            ["call", entry, ref variables @ ..] => return self.call(entry, variables),
            ["restore", file, ref pairs @ ..] if pairs.len() % 2 == 0 => self.restore(file, pairs),
            ["store", file, ref variables @ ..] => self.store(file, variables),
            ["free", ref variables @ ..] => self.variables.free(variables),
            ["rename", old, new] => self.variables.rename(old, new),
            ["clear"] => {
                self.variables = Variables::default();
                self.executable.clear_caches();
                Ok(())
            }
            [switch @ ("pause_profiling" | "unpause_profiling")] => {
                self.monitor.pause(switch == "pause_profiling");
                Ok(())
            }
            ["set_tuning_param", name, value] => self.set_tuning_parameter(name, value),
            ["new_array", new, ty, ref rest @ ..] => self.new_array(new, ty, rest),
            ["index", new, array, ref indices @ ..] => self.index(new, array, indices),
            ["set", array, element, ref indices @ ..] => self.set(array, element, indices),
            ["new" | "zip", new, ty, ref fields @ ..] => self.new_record(new, ty, fields),
            ["project", new, record, field] => self.project(new, record, field),
            ["unzip", array, ref new @ ..] => self.unzip(array, new),
            ["construct", new, ty, variant, ref payload @ ..] => self.construct(new, ty, variant, payload),
            ["destruct", sum, ref new @ ..] => self.destruct(sum, new),
            _ => return self.query(words),
        };
        done.map(|()| Vec::new())
    }
}

fn misused(words: &[&str]) -> Stop {
    let Some(command) = words.first() else { return Stop::failure("the line is empty") };
    match USAGE.iter().find(|usage| usage.split(' ').next() == Some(command)) {
        Some(usage) => Stop::failure(format!("wrong arguments; the command is `{usage}`")),
        None => Stop::failure(format!("unknown command `{command}`")),
    }
}

fn integer(word: &str) -> Outcome<i64> {
    word.parse().map_err(|_| Stop::failure(format!("`{word}` is not a 64-bit integer")))
}
