//! Compiles on idle threads what the first call of a function is going to run.
//!
//! It is a job of the team that lasts as long as the call, so no thread compiles once the call has returned, and the
//! process may then fork or end.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use parking_lot::Mutex;

use super::{
    Runner,
    forecast::{Expected, forecast},
    variants::Variants,
};
use crate::{
    address_space::has_room_for, loops::FunctionId, sched::Claiming, stack::on_mapped_stack, value::catch_panic,
};

/// Under a tight limit on memory, one compiler at a time is all that there is room for.
const ROOM_FOR_COMPILERS: usize = 512 << 20;

/// The compilers of one call, and what they have left to do.
pub(super) struct Ahead<'a> {
    runner: &'a Runner,
    pub variants: Arc<Variants>,
    expected: OnceLock<Vec<Expected>>,
    claimed: AtomicUsize,
}

impl<'a> Ahead<'a> {
    pub fn new(runner: &'a Runner) -> Ahead<'a> {
        Ahead { runner, variants: runner.code.current(), expected: OnceLock::new(), claimed: 0.into() }
    }

    /// Runs `call`, which calls `function` with `args`, on this thread.
    pub fn during<T: Send>(&self, function: FunctionId, args: &[u64], call: impl FnOnce() -> T + Send) -> T {
        let Runner { module, optimiser, team, .. } = self.runner;
        let is_first = !self.variants.of(function, Default::default()).is_begun.load(Relaxed);
        if !is_first || !has_room_for(ROOM_FOR_COMPILERS) {
            return call();
        }
        let foresee = || catch_panic(|| forecast(module, &optimiser.machine, function, args)).unwrap_or_default();
        let expected = self.expected.get_or_init(foresee).len();
        let threads = (1 + expected).min(optimiser.machine.cores as usize);
        if threads == 1 {
            return call();
        }
        let (call, outcome) = (Mutex::new(Some(call)), Mutex::new(None));
        let run = || {
            *outcome.lock() = call.lock().take().map(|call| call());
            self.claimed.store(expected, Relaxed);
        };
        // A thread that only waits for a kernel's last tasks does not join a job that is claimed in order.
        let shared = team.run(threads, 0, Claiming::InOrder, &|claims| match claims.is_caller() {
            true => run(),
            // One deep stack serves all that a thread compiles.
            false => claims.for_each(|_| _ = on_mapped_stack(|| while self.compile_next() {})),
        });
        if shared.is_err() {
            run();
        }
        outcome.into_inner().expect("the caller has run it")
    }

    /// False if nothing is left.
    pub fn compile_next(&self) -> bool {
        let Some(next) = self.expected.get().and_then(|expected| expected.get(self.claimed.fetch_add(1, Relaxed)))
        else {
            return false;
        };
        // Whoever needs the code tries again, and reports the failure.
        let _ = catch_panic(|| self.runner.prepare(&self.variants, next));
        true
    }
}
