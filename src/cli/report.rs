//! How the command speaks, and how it ends.
//!
//! Nothing here uses `println!`, which panics when its stream is closed.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
    panic::{AssertUnwindSafe, catch_unwind},
};

use frun::{ErrorKind, tooling};

/// The program failed, or its input is bad.
pub const FAILURE: u8 = 1;
/// The command is wrong, or the IR is invalid.
pub const MISUSE: u8 = 2;

/// Why the command ends early. An empty message is not printed.
#[derive(Debug)]
pub struct Stop {
    pub status: u8,
    pub message: String,
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl Stop {
    pub fn failure(message: impl Display) -> Stop {
        Stop { status: FAILURE, message: message.to_string() }
    }

    pub fn misuse(message: impl Display) -> Stop {
        Stop { status: MISUSE, message: message.to_string() }
    }

    pub fn quiet(status: u8) -> Stop {
        Stop { status, message: String::new() }
    }

    /// A reader that has seen enough, such as `head`, is no error.
    pub fn writing(destination: impl Display, error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::quiet(0),
            _ => Stop::failure(format!("cannot write to {destination}: {error}")),
        }
    }

    pub fn print(&self) {
        if !self.message.is_empty() {
            note(format_args!("Error: {}", self.message));
        }
    }
}

impl From<frun::Error> for Stop {
    fn from(error: frun::Error) -> Stop {
        match error.kind() {
            ErrorKind::InvalidProgram | ErrorKind::Usage => Stop::misuse(error),
            _ => Stop::failure(error),
        }
    }
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn note(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Lets `write` write to standard output, and flushes it.
pub fn output(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let mut stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut stdout).and_then(|()| stdout.flush()).map_err(|error| Stop::writing("standard output", error))
}

/// Runs `command`, and turns a bug in frun into a failure.
pub fn guarded(command: impl FnOnce() -> Outcome) -> Outcome {
    catch_unwind(AssertUnwindSafe(|| tooling::on_mapped_stack(command)?))
        .unwrap_or_else(|_| Err(Stop::failure("this is a bug in frun; please report it with the program")))
}

pub fn exit_status(outcome: Outcome) -> u8 {
    outcome.map_or_else(
        |stop| {
            stop.print();
            stop.status
        },
        |()| 0,
    )
}
