//! A line on the terminal that counts the runs, once they take long.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

const PATIENCE: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);

/// Returns to the start of the line and erases it.
const ERASE: &str = "\r\x1b[K";

/// Erases its line when it is dropped.
pub struct Progress {
    runs: u64,
    start: Instant,
    /// `None` if nobody is watching.
    next_refresh: Option<Instant>,
    shown: bool,
}

impl Progress {
    pub fn new(runs: u64) -> Progress {
        let start = Instant::now();
        Progress { runs, start, next_refresh: io::stderr().is_terminal().then_some(start + PATIENCE), shown: false }
    }

    /// `done` is at least one.
    pub fn update(&mut self, done: u64) {
        if self.next_refresh.is_some_and(|due| due <= Instant::now()) {
            let left = self.start.elapsed().as_secs_f64() / done as f64 * (self.runs - done) as f64;
            let _ = write!(io::stderr(), "{ERASE}run {done} of {}, about {left:.0} s left", self.runs);
            (self.next_refresh, self.shown) = (Some(Instant::now() + REFRESH), true);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown {
            let _ = write!(io::stderr(), "{ERASE}");
        }
    }
}
