//! Where helpers come from: a rayon pool, or threads of frun's own that start when they are first needed.

use std::{
    collections::VecDeque,
    error::Error,
    fmt,
    sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError},
    thread,
};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::address_space::has_room_for;

const STACK_BYTES: usize = 2 << 20;

/// A thread only adds speed, so none is started unless this much memory remains for the work itself.
const ROOM_FOR_A_THREAD: usize = 32 << 20;

/// A clone shares the threads.
#[derive(Clone, Debug, Default)]
pub enum Threads {
    #[default]
    GlobalPool,
    Pool(Arc<ThreadPool>),
    Own(Arc<OwnThreads>),
}

impl Threads {
    /// At most `count`, of which the caller is one. Zero means one for each core.
    pub fn own(count: usize) -> Threads {
        let count = if count == 0 { thread::available_parallelism().map_or(1, usize::from) } else { count };
        Threads::Own(Arc::new(OwnThreads { count, shared: Arc::default() }))
    }

    /// How many may work on one job, the caller included.
    pub(super) fn count(&self) -> Result<usize, String> {
        match self {
            // On a thread of any pool, rayon's free functions mean that pool.
            Threads::GlobalPool if rayon::current_thread_index().is_some() => Ok(rayon::current_num_threads()),
            Threads::GlobalPool => start_global_pool().map(|()| rayon::current_num_threads()),
            Threads::Pool(pool) => Ok(pool.current_num_threads()),
            Threads::Own(own) => Ok(own.count),
        }
    }

    /// False if `errand` will never run, since the system refuses another thread.
    pub(super) fn spawn(&self, errand: impl FnOnce() + Send + 'static) -> bool {
        match self {
            Threads::GlobalPool => rayon::spawn(errand),
            Threads::Pool(pool) => pool.spawn(errand),
            Threads::Own(own) => return own.spawn(Box::new(errand)),
        }
        true
    }
}

/// Left to start by itself, the pool panics if a thread is refused. Either way, rayon tries only once.
fn start_global_pool() -> Result<(), String> {
    static OUTCOME: OnceLock<Result<(), String>> = OnceLock::new();
    let start = || match ThreadPoolBuilder::new().build_global() {
        // The error that says that the pool has been started already has no source.
        Err(error) if error.source().is_some() => Err(format!("cannot start the threads of rayon's pool: {error}")),
        _ => Ok(()),
    };
    OUTCOME.get_or_init(start).clone()
}

type Errand = Box<dyn FnOnce() + Send>;

/// rayon starts all threads of a pool at once, and each then searches all the others for work. These end when dropped.
pub struct OwnThreads {
    count: usize,
    shared: Arc<Shared>,
}

/// The locks are the standard library's. `parking_lot` lists all sleeping threads in one table of the process, which a
/// forked child would inherit without the threads.
#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Errand>,
    started: usize,
    idle: usize,
    closed: bool,
}

impl OwnThreads {
    fn spawn(&self, errand: Errand) -> bool {
        let mut state = self.shared.state();
        if state.waiting.len() >= state.idle && state.started + 1 < self.count {
            let shared = self.shared.clone();
            let builder = thread::Builder::new().name(format!("frun-{}", state.started)).stack_size(STACK_BYTES);
            if !has_room_for(ROOM_FOR_A_THREAD) || builder.spawn(move || shared.serve()).is_err() {
                return false;
            }
            state.started += 1;
        }
        state.waiting.push_back(errand);
        drop(state);
        self.shared.changed.notify_one();
        true
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn serve(&self) {
        let mut state = self.state();
        while !state.closed {
            if let Some(errand) = state.waiting.pop_front() {
                drop(state);
                errand();
                state = self.state();
            } else {
                state.idle += 1;
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.idle -= 1;
            }
        }
    }
}

impl Drop for OwnThreads {
    fn drop(&mut self) {
        self.shared.state().closed = true;
        self.shared.changed.notify_all();
    }
}

impl fmt::Debug for OwnThreads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnThreads").field("count", &self.count).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sched::{Claiming, Team};

    #[test]
    fn no_more_threads_start_than_there_are_tasks_for() {
        let threads = Threads::own(4096);
        let Threads::Own(own) = threads.clone() else { unreachable!() };
        let (team, started) = (Team::new(threads), || own.shared.state().started);
        team.run(1, 0, Claiming::FromBothEnds, &|claims| claims.for_each(drop)).unwrap();
        assert_eq!(started(), 0);
        team.run(3, 0, Claiming::FromBothEnds, &|claims| claims.for_each(drop)).unwrap();
        assert!((1..=2).contains(&started()));
    }
}
