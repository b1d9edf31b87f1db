//! Runs numbered tasks on the calling thread and on helpers from a pool.
//!
//! The caller starts at once and never waits for a helper to wake, only for tasks that one has begun. So a busy pool
//! costs parallelism and nothing else, and tasks may run more tasks. Helpers linger briefly after a job, since another
//! usually follows within microseconds.

use std::{
    ptr::NonNull,
    sync::{
        Arc,
        atomic::{AtomicU64, AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use crossbeam::utils::{Backoff, CachePadded};
use parking_lot::RwLock;

use super::Threads;

/// How long a helper looks for another job before it gives its thread back to the pool.
const LINGER: Duration = Duration::from_micros(200);

/// How long a caller spins for the last tasks before it starts to sleep between looks.
const PATIENCE: Duration = Duration::from_millis(2);
const NAP: Duration = Duration::from_micros(50);

/// Each of the two counts of claims has 32 bits, and each thread goes one past the end.
const MAX_TASKS: usize = i32::MAX as usize;

/// How many helpers each thread wakes as it joins a job, so that all are at work after logarithmically many steps.
const RECRUITS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Claiming {
    /// The caller takes tasks from the front and helpers from the back, so that each tends to get the same data in job
    /// after job, still in its cache.
    FromBothEnds,
    /// For tasks that wait for earlier ones.
    InOrder,
}

pub struct Team {
    threads: Threads,
    board: Arc<Board>,
}

#[derive(Default)]
struct Board {
    jobs: RwLock<Vec<JobRef>>,
    /// Counts the jobs ever posted, so that helpers can watch for one without the lock.
    posted: CachePadded<AtomicUsize>,
    helpers: AtomicUsize,
}

struct Job<'a> {
    work: &'a (dyn Fn(Claims<'_>) + Sync),
    count: u64,
    claiming: Claiming,
    /// The claims from the front in the low half, and those from the back in the high half. A claim is one addition,
    /// which never has to be tried again however many threads make one.
    claimed: CachePadded<AtomicU64>,
    helpers_inside: AtomicUsize,
    family: usize,
    team: &'a Team,
    wanted_helpers: usize,
}

/// Points to a job that is on the board or has this thread among its `helpers_inside`. Its owner outwaits both.
#[derive(Clone, Copy, PartialEq)]
struct JobRef(NonNull<Job<'static>>);

// SAFETY: a `Job` is `Sync`, and the rule above keeps it alive.
unsafe impl Send for JobRef {}
// SAFETY: as above.
unsafe impl Sync for JobRef {}

/// The numbers of the tasks that one thread is to run.
pub struct Claims<'a> {
    job: &'a Job<'a>,
    is_caller: bool,
}

impl Claims<'_> {
    pub fn is_caller(&self) -> bool {
        self.is_caller
    }

    /// A helper that has had to sleep for another thread's task claims none for as long again. If the two share a core,
    /// they would otherwise take turns at the pace of the system's scheduler.
    pub fn stand_back(&self, slept: Duration) {
        if !self.is_caller && !slept.is_zero() {
            let began = Instant::now();
            while began.elapsed() < slept && self.job.has_unclaimed() {
                std::thread::sleep(NAP);
            }
        }
    }
}

fn halves(claimed: u64) -> (u64, u64) {
    (claimed & u64::from(u32::MAX), claimed >> 32)
}

impl Iterator for Claims<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let Job { count, claiming, ref claimed, .. } = *self.job;
        let is_from_front = self.is_caller || claiming == Claiming::InOrder;
        let (front, back) = halves(claimed.fetch_add(if is_from_front { 1 } else { 1 << 32 }, Ordering::Relaxed));
        (front + back < count).then(|| if is_from_front { front } else { count - 1 - back } as usize)
    }
}

impl Team {
    pub fn new(threads: Threads) -> Team {
        Team { threads, board: Arc::default() }
    }

    /// Calls `work` on this thread and on any that come to help, each with its claims on the tasks below `count`, and
    /// returns when all have. While it waits, it helps only jobs of its own `family`. `work` must not panic on a helper.
    ///
    /// It fails, before any task has run, if the pool cannot be started.
    pub fn run(
        &self,
        count: usize,
        family: usize,
        claiming: Claiming,
        work: &(dyn Fn(Claims<'_>) + Sync),
    ) -> Result<(), String> {
        let job = Job {
            work,
            count: count.min(MAX_TASKS) as u64,
            claiming,
            claimed: CachePadded::default(),
            helpers_inside: AtomicUsize::new(0),
            family,
            team: self,
            // The caller counts as one of the threads.
            wanted_helpers: self.threads.count()?.min(count).saturating_sub(1),
        };
        let _posting = Posting::new(&self.board, &job);
        job.join(true);
        Ok(())
    }
}

impl Job<'_> {
    fn has_unclaimed(&self) -> bool {
        let (front, back) = halves(self.claimed.load(Ordering::Relaxed));
        front + back < self.count
    }

    fn join(&self, is_caller: bool) {
        self.recruit();
        (self.work)(Claims { job: self, is_caller });
    }

    /// Starting a thread is slow, so those that have come may claim the last task meanwhile.
    fn recruit(&self) {
        let Team { threads, board } = self.team;
        let enlist = |helpers| (helpers < self.wanted_helpers && self.has_unclaimed()).then_some(helpers + 1);
        for _ in 0..RECRUITS {
            if board.helpers.fetch_update(Ordering::SeqCst, Ordering::SeqCst, enlist).is_err() {
                return;
            }
            let served = board.clone();
            if !threads.spawn(move || served.serve()) {
                board.helpers.fetch_sub(1, Ordering::SeqCst);
                return;
            }
        }
    }
}

/// A job on the board. Dropping this takes it off and outwaits its helpers, also when the caller unwinds.
struct Posting<'a> {
    board: &'a Board,
    job: &'a Job<'a>,
}

impl<'a> Posting<'a> {
    fn new(board: &'a Board, job: &'a Job<'a>) -> Posting<'a> {
        board.jobs.write().push(JobRef(NonNull::from(job).cast()));
        board.posted.fetch_add(1, Ordering::SeqCst);
        Posting { board, job }
    }
}

impl Drop for Posting<'_> {
    fn drop(&mut self) {
        let Posting { board, job } = *self;
        board.jobs.write().retain(|&other| other != JobRef(NonNull::from(job).cast()));
        let (backoff, began, mut seen) = (Backoff::new(), Instant::now(), usize::MAX);
        while job.helpers_inside.load(Ordering::Acquire) > 0 {
            if board.has_news(&mut seen) {
                while board.help(Some(job.family)) {}
            } else if began.elapsed() < PATIENCE {
                backoff.snooze();
            } else {
                std::thread::sleep(NAP);
            }
        }
    }
}

impl Board {
    fn has_news(&self, seen: &mut usize) -> bool {
        let posted = self.posted.load(Ordering::SeqCst);
        std::mem::replace(seen, posted) != posted
    }

    fn serve(&self) {
        let (mut seen, mut idle_since) = (usize::MAX, Instant::now());
        loop {
            if self.has_news(&mut seen) {
                while self.help(None) {}
                idle_since = Instant::now();
            } else if idle_since.elapsed() < LINGER {
                std::hint::spin_loop();
            } else {
                self.helpers.fetch_sub(1, Ordering::SeqCst);
                // A job posted just now has counted on this helper.
                if self.posted.load(Ordering::SeqCst) == seen {
                    return;
                }
                self.helpers.fetch_add(1, Ordering::SeqCst);
            }
        }
    }

    /// Works on the oldest job that has tasks left. False if there is none.
    ///
    /// A thread that asks for a `family` is in the middle of a task, so it takes none that could wait for that one.
    fn help(&self, family: Option<usize>) -> bool {
        let jobs = self.jobs.read();
        // SAFETY: a job on the board is alive, and stays so once this thread is counted inside it.
        let found = jobs.iter().map(|job| unsafe { job.0.as_ref() }).find(|job| {
            job.has_unclaimed() && family.is_none_or(|family| family == job.family && job.claiming != Claiming::InOrder)
        });
        let Some(job) = found else { return false };
        job.helpers_inside.fetch_add(1, Ordering::Relaxed);
        drop(jobs);
        job.join(false);
        job.helpers_inside.fetch_sub(1, Ordering::Release);
        true
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    fn team(threads: usize) -> Team {
        Team::new(Threads::own(threads))
    }

    #[test]
    fn every_task_runs_once_also_when_tasks_run_tasks() {
        for threads in [1, 2, 7] {
            let (team, runs) = (team(threads), [const { AtomicUsize::new(0) }; 400]);
            team.run(20, 0, Claiming::FromBothEnds, &|outer| {
                for i in outer {
                    team.run(20, 0, Claiming::FromBothEnds, &|inner| {
                        inner.for_each(|j| _ = runs[20 * i + j].fetch_add(1, Ordering::Relaxed))
                    })
                    .unwrap();
                }
            })
            .unwrap();
            assert!(runs.iter().all(|count| count.load(Ordering::Relaxed) == 1));
        }
    }

    #[test]
    fn tasks_run_at_the_same_time() {
        let (team, barrier, leaders) = (team(3), Barrier::new(3), AtomicUsize::new(0));
        for _ in 0..20 {
            team.run(3, 0, Claiming::FromBothEnds, &|claims| {
                claims.for_each(|_| _ = leaders.fetch_add(barrier.wait().is_leader().into(), Ordering::Relaxed));
            })
            .unwrap();
        }
        assert_eq!(leaders.into_inner(), 20);
    }
}
