//! Lets the tasks of a job do something one after the other, in the order of their numbers.
//!
//! The tasks must be [claimed in order](super::Claiming::InOrder). Then the earliest that has not ended is running and
//! waits for none, so the job cannot deadlock.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    time::{Duration, Instant},
};

use crossbeam::utils::CachePadded;

/// A wait longer than this is for a long task, or for a thread that has lost its core and may need this one.
const SPIN: Duration = Duration::from_micros(100);
const NAP: Duration = Duration::from_micros(50);

/// For each key, the task whose turn it is.
pub struct Turns(Box<[CachePadded<AtomicUsize>]>);

impl Turns {
    pub fn new(keys: usize) -> Turns {
        Turns((0..keys).map(|_| CachePadded::default()).collect())
    }

    /// Waits until all earlier tasks have passed the key, and gives how long it slept. `None` if `may_go_on` said no.
    pub fn wait(&self, key: usize, task: usize, may_go_on: impl Fn() -> bool) -> Option<Duration> {
        let mut began = None;
        while self.0[key].load(Ordering::Acquire) != task {
            if !may_go_on() {
                return None;
            } else if began.get_or_insert_with(Instant::now).elapsed() < SPIN {
                std::hint::spin_loop();
            } else {
                std::thread::sleep(NAP);
            }
        }
        Some(began.map_or(Duration::ZERO, |began| began.elapsed().saturating_sub(SPIN)))
    }

    /// It is this task's turn. All that it has written is then seen by the next.
    pub fn pass(&self, key: usize, task: usize) {
        self.0[key].store(task + 1, Ordering::Release);
    }
}

#[cfg(test)]
mod tests {
    use parking_lot::Mutex;

    use super::*;
    use crate::sched::{Claiming, Team, Threads};

    #[test]
    fn tasks_pass_each_key_in_order() {
        for threads in [1, 2, 7] {
            let (turns, seen) = (Turns::new(3), [const { Mutex::new(Vec::new()) }; 3]);
            let task = |task| {
                for (key, seen) in seen.iter().enumerate() {
                    turns.wait(key, task, || true).unwrap();
                    seen.lock().push(task);
                    turns.pass(key, task);
                }
            };
            Team::new(Threads::own(threads)).run(500, 0, Claiming::InOrder, &|claims| claims.for_each(task)).unwrap();
            assert!(seen.iter().all(|seen| seen.lock().iter().copied().eq(0..500)));
        }
    }

    #[test]
    fn a_wait_ends_if_the_job_has_failed() {
        assert_eq!(Turns::new(1).wait(0, 1, || false), None);
    }
}
