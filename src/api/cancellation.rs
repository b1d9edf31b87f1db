//! Ending calls from another thread.

use std::sync::{
    Arc, Weak,
    atomic::{AtomicBool, Ordering},
};

use parking_lot::Mutex;

/// A switch by which one thread ends the calls of others. Its clones are the same switch.
///
/// ```
/// # let program = frun::Program::load("examples/ripples.fir")?;
/// # let ripples = frun::Runtime::new(frun::Options::new())?.compile(&program)?;
/// let cancellation = frun::Cancellation::new();
/// let switch = cancellation.clone();
/// std::thread::spawn(move || switch.cancel());
///
/// let pond = ripples.call("still", [32i64.into()])?;
/// let outcome = ripples.call_cancellable("advance", [pond, i32::MAX.into()], &cancellation);
/// assert_eq!(outcome.unwrap_err().kind(), frun::ErrorKind::Cancelled);
/// # Ok::<(), frun::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancellation {
    pub(super) flag: Arc<AtomicBool>,
    /// The flags of calls that watch this switch and another, since running code polls only one.
    followers: Arc<Mutex<Vec<Weak<AtomicBool>>>>,
    is_followed: Arc<AtomicBool>,
}

impl Cancellation {
    /// A switch that is not cancelled.
    pub fn new() -> Cancellation {
        Cancellation::default()
    }

    /// Makes the calls that watch this switch fail promptly with [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled).
    ///
    /// A signal handler may call this, unless a call has ever watched both this switch and another.
    pub fn cancel(&self) {
        // `or` writes and reads these two the other way round, so one of the two sees the other's write.
        self.flag.store(true, Ordering::SeqCst);
        if self.is_followed.load(Ordering::SeqCst) {
            self.followers.lock().iter().filter_map(Weak::upgrade).for_each(|flag| flag.store(true, Ordering::Relaxed));
        }
    }

    /// Whether the switch has been cancelled, and not reset since.
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Ordering::SeqCst)
    }

    /// Lets calls run again.
    pub fn reset(&self) {
        self.flag.store(false, Ordering::Relaxed);
    }

    /// A flag that either switch sets.
    pub(super) fn or(&self, other: &Cancellation) -> Arc<AtomicBool> {
        let either = Arc::new(AtomicBool::new(false));
        for switch in [self, other] {
            let mut followers = switch.followers.lock();
            followers.retain(|flag| flag.strong_count() > 0);
            followers.push(Arc::downgrade(&either));
            switch.is_followed.store(true, Ordering::SeqCst);
            either.fetch_or(switch.is_cancelled(), Ordering::Relaxed);
        }
        either
    }
}
