//! What every back end shares about one call: how it is controlled, and how it can fail.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use parking_lot::{Mutex, MutexGuard};

use crate::ir::Text;

/// The deepest that calls of the program's functions may nest.
pub const MAX_CALL_DEPTH: usize = 100_000;

/// Takes the line that a `trace` reports.
pub type TraceSink = Arc<dyn Fn(&str) + Send + Sync>;

/// Takes the name, the source location and the duration of a parallel operation that host code has run.
pub type ProfileSink = Arc<dyn Fn(&str, Option<&str>, Duration) + Send + Sync>;

#[derive(Clone, Default)]
pub struct Controls {
    /// The call ends promptly with [`Failure::Cancelled`] once this is set.
    pub cancel: Option<Arc<AtomicBool>>,
    /// The most bytes that the arrays made by the call may take at once.
    pub memory_limit: Option<usize>,
    pub trace: Option<TraceSink>,
    /// Set by `-P` and `-L`. Without it nothing is timed.
    pub profile: Option<ProfileSink>,
}

impl Controls {
    /// Waits for a lock that another call may hold for long.
    pub fn lock<'m, T>(&self, mutex: &'m Mutex<T>) -> Result<MutexGuard<'m, T>, Failure> {
        loop {
            if let Some(guard) = mutex.try_lock_for(Duration::from_millis(10)) {
                return Ok(guard);
            }
            if self.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed)) {
                return Err(Failure::Cancelled);
            }
        }
    }
}

/// Runs `level` with `margin` bytes of stack, on a new `segment` if need be. Recursion in a program can use up the
/// process's memory so, and `stacker` would panic then.
pub fn with_fallible_stack<T>(margin: usize, segment: usize, level: impl FnOnce() -> T) -> Result<T, Failure> {
    if stacker::remaining_stack().is_some_and(|left| left >= margin) {
        return Ok(level());
    }
    let refusal = |_| Failure::OutOfMemory { bytes: Some(segment as u64), limit: None };
    drop(memmap2::MmapMut::map_anon(2 * segment).map_err(refusal)?);
    Ok(stacker::grow(segment, level))
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// An `assert` failed. `location` is that of its statement.
    #[error("{message}")]
    Assertion { message: String, location: Option<Text> },
    /// The IR broke a rule that only shows at run time: an index out of bounds, a negative size, shapes that differ.
    #[error("{message}")]
    Invalid { message: String, location: Option<Text> },
    /// `bytes` is `None` if the size does not even fit in 64 bits.
    #[error("out of memory: {}", describe_request(*.bytes, *.limit))]
    OutOfMemory { bytes: Option<u64>, limit: Option<usize> },
    #[error("out of memory on the device: {0}; use a smaller input, a larger device, or `--backend=mc`")]
    DeviceMemory(String),
    #[error("the recursion is too deep: calls may nest {MAX_CALL_DEPTH} levels")]
    TooDeep,
    #[error("the run was cancelled")]
    Cancelled,
    /// The back end cannot compile or run something: a fault of frun's, or of the device.
    #[error("{0}")]
    Backend(String),
}

fn describe_request(bytes: Option<u64>, limit: Option<usize>) -> String {
    match (bytes, limit) {
        (None, _) => "the size of an array overflows".to_owned(),
        (Some(bytes), None) => format!("cannot allocate {bytes} bytes"),
        (Some(bytes), Some(limit)) => format!("{bytes} more bytes would exceed the memory limit of {limit} bytes"),
    }
}
