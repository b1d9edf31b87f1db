//! What every back end shares about one call: how it is controlled, and how it can fail.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::Duration,
};

use parking_lot::{Mutex, MutexGuard};

use crate::{ir::Text, stack::OutOfRoom};

/// The deepest that calls of the program's functions may nest.
pub const MAX_CALL_DEPTH: usize = 100_000;

/// The most stack that the frames of nested calls may take between them, in compiled code.
pub const MAX_STACK_BYTES: usize = 2 << 30;

/// Takes the line that a `trace` reports.
pub type TraceSink = Arc<dyn Fn(&str) + Send + Sync>;

/// A parallel operation that a call has run, for [`Options::on_operation`](crate::Options::on_operation).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Operation<'a> {
    /// Its kernel's kind, with a number that tells it from others of that kind.
    pub name: &'a str,
    /// Where it is in the Futhark source, or else in the IR.
    pub location: Option<&'a str>,
    /// From its start until its results were there.
    pub duration: Duration,
    /// How many worked on it, on the CPU or on the device.
    pub threads: usize,
}

pub type ProfileSink = Arc<dyn Fn(Operation<'_>) + Send + Sync>;

#[derive(Clone, Default)]
pub struct Controls {
    /// The call ends promptly with [`Failure::Cancelled`] once this is set.
    pub cancel: Option<Arc<AtomicBool>>,
    /// The most bytes that the arrays made by the call may take at once.
    pub memory_limit: Option<usize>,
    pub trace: Option<TraceSink>,
    /// Set by `-P` and `-L`. Without it nothing is timed.
    pub profile: Option<ProfileSink>,
    /// The most that the arrays of one call have taken at once.
    pub peak_bytes: Arc<AtomicUsize>,
}

impl Controls {
    pub fn note_memory(&self, bytes: usize) {
        // Calls on many threads would otherwise keep taking the cache line from each other.
        if bytes > self.peak_bytes.load(Ordering::Relaxed) {
            self.peak_bytes.fetch_max(bytes, Ordering::Relaxed);
        }
    }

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

/// Turns a panic into a failure, where it must not unwind further: under generated code, and on a helper thread.
#[inline]
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).map_err(failure_of_panic)
}

#[cold]
fn failure_of_panic(payload: Box<dyn Any + Send>) -> Failure {
    match payload.downcast::<OutOfRoom>() {
        Ok(refusal) => Failure::from(*refusal),
        Err(payload) => {
            let message = payload.downcast_ref::<String>().map(String::as_str);
            let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
            Failure::Backend(format!("the runtime panicked: {message}"))
        }
    }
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
    #[error("the recursion is too deep: calls may nest {MAX_CALL_DEPTH} levels, within a limit of {} GiB of stack", MAX_STACK_BYTES >> 30)]
    TooDeep,
    #[error("the run was cancelled")]
    Cancelled,
    /// The back end cannot compile or run something: a fault of frun's, or of the device.
    #[error("{0}")]
    Backend(String),
}

impl From<OutOfRoom> for Failure {
    fn from(OutOfRoom(bytes): OutOfRoom) -> Failure {
        Failure::OutOfMemory { bytes: Some(bytes as u64), limit: None }
    }
}

fn describe_request(bytes: Option<u64>, limit: Option<usize>) -> String {
    match (bytes, limit) {
        (None, _) => "the size of an array overflows".to_owned(),
        (Some(bytes), None) => format!("cannot allocate {bytes} bytes"),
        (Some(bytes), Some(limit)) => format!("{bytes} more bytes would exceed the memory limit of {limit} bytes"),
    }
}
