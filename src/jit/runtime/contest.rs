//! Times two versions of a kernel that give the same bits on its first tasks, in turns, and then keeps the faster.

use std::{
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

/// A version wins once each has run so many tasks, and it has been so many times as fast. The longest task of each is left
/// out, since the system may have interrupted it.
const VERDICTS: [(u64, f64); 3] = [(3, 2.5), (6, 1.4), (14, 1.0)];
/// Less time than this says too little about the data.
const LEAST_NANOS: u64 = 100_000;

#[derive(Default)]
pub struct Contest {
    /// One more than the winning version's number, or zero.
    winner: AtomicUsize,
    turns: AtomicUsize,
    tasks: [AtomicU64; 2],
    nanos: [AtomicU64; 2],
    longest: [AtomicU64; 2],
}

impl Contest {
    /// Runs a task with the version, 0 or 1, that it is given.
    pub fn run<T>(&self, task: impl FnOnce(usize) -> T) -> T {
        if let Some(winner) = self.winner.load(Relaxed).checked_sub(1) {
            return task(winner);
        }
        // In the order 0, 1, 1, 0, so that neither gains by tasks that grow longer.
        let (version, began) = (self.turns.fetch_add(1, Relaxed).div_ceil(2) % 2, Instant::now());
        let result = task(version);
        self.record(version, began.elapsed().as_nanos() as u64);
        result
    }

    fn record(&self, version: usize, nanos: u64) {
        self.tasks[version].fetch_add(1, Relaxed);
        self.nanos[version].fetch_add(nanos, Relaxed);
        self.longest[version].fetch_max(nanos, Relaxed);
        let [tasks, nanos, longest] =
            [&self.tasks, &self.nanos, &self.longest].map(|pair| [0, 1].map(|version| pair[version].load(Relaxed)));
        let means =
            [0, 1].map(|version| (nanos[version] as f64 - longest[version] as f64) / (tasks[version] as f64 - 1.0));
        let faster = usize::from(means[1] < means[0]);
        let is_clear = |&(least, ratio): &(u64, f64)| {
            tasks[0].min(tasks[1]) >= least && means[faster] * ratio <= means[1 - faster]
        };
        if nanos[0] + nanos[1] >= LEAST_NANOS && VERDICTS.iter().any(is_clear) {
            self.winner.store(1 + faster, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The versions that get the tasks, if each task takes so long.
    fn turns(nanos: [u64; 2]) -> Vec<usize> {
        let contest = Contest::default();
        let turn = |number: usize| {
            contest.winner.load(Relaxed).checked_sub(1).unwrap_or_else(|| {
                let version = number.div_ceil(2) % 2;
                contest.record(version, nanos[version]);
                version
            })
        };
        (0..40).map(turn).collect()
    }

    #[test]
    fn a_clear_winner_is_found_soon_and_a_narrow_one_later() {
        let losing_turns = |nanos, loser| turns(nanos).into_iter().filter(|&version| version == loser).count();
        assert_eq!(losing_turns([300_000, 100_000], 0), 3);
        assert_eq!(losing_turns([100_000, 110_000], 1), 14);
        assert_eq!(losing_turns([10, 30], 1), 20);
    }

    #[test]
    fn an_interrupted_task_does_not_decide() {
        let contest = Contest::default();
        contest.record(0, 9_000_000);
        (0..11).for_each(|turn| contest.record(1 - turn % 2, [150_000, 100_000][turn % 2]));
        assert_eq!(contest.run(|version| version), 0);
    }
}
