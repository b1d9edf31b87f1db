//! Ctrl-C during a call.
//!
//! Python's own handler only notes the signal, for an interpreter that is not running then. So for the length of a call on
//! the main thread, a handler of ours cancels the call, and the signal is passed on to the usual handler afterwards.

use std::{cell::Cell, ffi::c_int, sync::LazyLock};

use frun::{Cancellation, EntryPoint};
use pyo3::prelude::*;

use crate::model::generation;

static INTERRUPTED: LazyLock<Cancellation> = LazyLock::new(Cancellation::new);

/// Runs `call` detached from Python. `None` means that it was interrupted, and that the handler raised nothing.
pub fn interruptibly<T: Send>(
    py: Python<'_>,
    entry: &EntryPoint,
    call: impl FnOnce(Option<&Cancellation>) -> Result<T, frun::Error> + Send,
) -> PyResult<Option<Result<T, frun::Error>>> {
    // Changing the handler takes two system calls, which is longer than a brief call.
    let Some(diversion) = (!entry.is_brief() && is_main_thread(py)?).then(Diversion::start).flatten() else {
        return Ok(Some(py.detach(|| call(None))));
    };
    py.check_signals()?;
    let outcome = py.detach(|| call(Some(&INTERRUPTED)));
    drop(diversion);
    match outcome {
        Err(error) if error.kind() == frun::ErrorKind::Cancelled => py.check_signals().map(|()| None),
        _ => Ok(Some(outcome)),
    }
}

/// Python raises `KeyboardInterrupt` on no other thread.
fn is_main_thread(py: Python<'_>) -> PyResult<bool> {
    thread_local! {
        /// With the generation in which that was found, since a fork makes its thread the main one.
        static KNOWN: Cell<Option<(u64, bool)>> = const { Cell::new(None) };
    }
    if let Some((_, is_main)) = KNOWN.get().filter(|&(asked_in, _)| asked_in == generation()) {
        return Ok(is_main);
    }
    let threading = py.import("threading")?;
    let is_main = threading.call_method0("main_thread")?.getattr("ident")?.eq(threading.call_method0("get_ident")?)?;
    KNOWN.set(Some((generation(), is_main)));
    Ok(is_main)
}

extern "C" fn on_interrupt(_: c_int) {
    INTERRUPTED.cancel();
}

/// Holds the handler that ours has replaced.
struct Diversion(Handler);

impl Diversion {
    /// `None` if the signal is ignored or ends the process, which needs no help.
    fn start() -> Option<Diversion> {
        // This also initialises the switch, which the handler must not.
        INTERRUPTED.reset();
        let diversion = Diversion(Handler::ours().install());
        (![libc::SIG_IGN, libc::SIG_DFL].contains(&diversion.0.address())).then_some(diversion)
    }
}

impl Drop for Diversion {
    fn drop(&mut self) {
        self.0.install();
        if INTERRUPTED.is_cancelled() {
            // SAFETY: it takes no pointer.
            unsafe { libc::raise(libc::SIGINT) };
        }
    }
}

#[cfg(unix)]
struct Handler(libc::sigaction);

#[cfg(unix)]
impl Handler {
    fn ours() -> Handler {
        // SAFETY: all zeros are a valid action, with an empty mask.
        let blank = unsafe { std::mem::zeroed() };
        Handler(libc::sigaction { sa_sigaction: on_interrupt as *const () as _, sa_flags: libc::SA_RESTART, ..blank })
    }

    fn address(&self) -> libc::sighandler_t {
        self.0.sa_sigaction
    }

    /// Gives the one before.
    fn install(&self) -> Handler {
        let mut before = self.0;
        // SAFETY: both are valid actions, and `on_interrupt` only stores and loads atomics.
        unsafe { libc::sigaction(libc::SIGINT, &self.0, &mut before) };
        Handler(before)
    }
}

#[cfg(not(unix))]
struct Handler(libc::sighandler_t);

#[cfg(not(unix))]
impl Handler {
    fn ours() -> Handler {
        Handler(on_interrupt as *const () as _)
    }

    fn address(&self) -> libc::sighandler_t {
        self.0
    }

    fn install(&self) -> Handler {
        // SAFETY: it is a valid handler, and `on_interrupt` only stores and loads atomics.
        Handler(unsafe { libc::signal(libc::SIGINT, self.0) })
    }
}
