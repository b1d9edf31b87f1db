//! `--timeout`.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use crate::cli::report::{Outcome, Stop};

const WATCHER_STACK_BYTES: usize = 1 << 20;

pub fn parse(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}

pub fn expired(limit: Duration) -> Stop {
    Stop::failure(format!("timed out after {} seconds", limit.as_secs_f64()))
}

/// Runs `work`, and calls `interrupt` from another thread if it takes longer than `limit`.
pub fn watched<T>(
    limit: Option<Duration>,
    interrupt: impl FnOnce(Duration) + Send,
    work: impl FnOnce() -> T,
) -> Outcome<T> {
    let Some(limit) = limit else { return Ok(work()) };
    thread::scope(|scope| {
        let (_until_done, done) = mpsc::channel::<()>();
        let watch = move || {
            if done.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                interrupt(limit);
            }
        };
        let watcher = thread::Builder::new().stack_size(WATCHER_STACK_BYTES).spawn_scoped(scope, watch);
        watcher.map_err(|error| Stop::failure(format!("cannot start the thread that `--timeout` needs: {error}")))?;
        Ok(work())
    })
}
