//! Times the versions of a kernel that give the same bits on its first tasks, in turns, and then keeps the fastest.

use std::{
    sync::atomic::{AtomicU8, AtomicU64, AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

use smallvec::SmallVec;

pub const MOST_VERSIONS: usize = 3;

/// A version is out once it and another have each run so many tasks, and the other has been so many times as fast.
const VERDICTS: [(u64, f64); 3] = [(3, 2.5), (6, 1.4), (14, 1.0)];
/// Less time than this says too little about the data.
const LEAST_NANOS: u64 = 100_000;

#[derive(Default)]
pub struct Contest {
    /// A bit for each version that is out.
    beaten: AtomicU8,
    turns: AtomicUsize,
    scores: [Score; MOST_VERSIONS],
}

#[derive(Default)]
struct Score {
    tasks: AtomicU64,
    nanos: AtomicU64,
    longest: AtomicU64,
}

impl Score {
    /// The longest task is left out, since the system may have interrupted it.
    fn mean(&self) -> f64 {
        (self.nanos.load(Relaxed) as f64 - self.longest.load(Relaxed) as f64) / (self.tasks.load(Relaxed) as f64 - 1.0)
    }

    fn beats(&self, other: &Score) -> bool {
        let tasks = self.tasks.load(Relaxed).min(other.tasks.load(Relaxed));
        self.nanos.load(Relaxed) + other.nanos.load(Relaxed) >= LEAST_NANOS
            && VERDICTS.iter().any(|&(least, ratio)| tasks >= least && self.mean() * ratio <= other.mean())
    }
}

impl Contest {
    /// Runs a task with the number of one of so many versions.
    pub fn run<T>(&self, versions: usize, task: impl FnOnce(usize) -> T) -> T {
        let left = self.left(versions);
        if let [winner] = left[..] {
            return task(winner);
        }
        let (version, began) = (self.next_of(&left), Instant::now());
        let result = task(version);
        self.record(versions, version, began.elapsed().as_nanos() as u64);
        result
    }

    fn left(&self, versions: usize) -> SmallVec<[usize; MOST_VERSIONS]> {
        let beaten = self.beaten.load(Relaxed);
        (0..versions).filter(|version| beaten & 1 << version == 0).collect()
    }

    /// Back and forth, so that none gains by tasks that grow longer.
    fn next_of(&self, left: &[usize]) -> usize {
        let turn = self.turns.fetch_add(1, Relaxed) % (2 * left.len());
        left[turn.min(2 * left.len() - 1 - turn)]
    }

    fn record(&self, versions: usize, version: usize, nanos: u64) {
        let score = &self.scores[version];
        score.tasks.fetch_add(1, Relaxed);
        score.nanos.fetch_add(nanos, Relaxed);
        score.longest.fetch_max(nanos, Relaxed);
        for (winner, loser) in (0..versions).flat_map(|winner| (0..versions).map(move |loser| (winner, loser))) {
            if winner != loser && self.scores[winner].beats(&self.scores[loser]) {
                // Threads may judge at once and differ, but one that is out beats no other, so one is always left.
                let judge = |beaten: u8| (beaten & 1 << winner == 0).then_some(beaten | 1 << loser);
                _ = self.beaten.fetch_update(Relaxed, Relaxed, judge);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 60 tasks each version gets, if each of its tasks takes so long.
    fn shares(nanos: &[u64]) -> Vec<usize> {
        let (contest, mut shares) = (Contest::default(), vec![0; nanos.len()]);
        for _ in 0..60 {
            let version = contest.next_of(&contest.left(nanos.len()));
            contest.record(nanos.len(), version, nanos[version]);
            shares[version] += 1;
        }
        shares
    }

    #[test]
    fn a_clear_winner_is_found_soon_and_a_narrow_one_later() {
        assert_eq!(shares(&[300_000, 100_000]), [3, 57]);
        assert_eq!(shares(&[100_000, 110_000]), [46, 14]);
        assert_eq!(shares(&[10, 30]), [30, 30]);
    }

    #[test]
    fn a_clear_loser_is_out_while_the_others_go_on() {
        assert_eq!(shares(&[300_000, 110_000, 100_000]), [3, 14, 43]);
    }

    #[test]
    fn a_tie_leaves_one_version() {
        let contest = Contest::default();
        (0..60).for_each(|turn| contest.record(3, turn % 3, 100_000));
        assert_eq!(contest.left(3).len(), 1);
    }

    #[test]
    fn an_interrupted_task_does_not_decide() {
        let contest = Contest::default();
        contest.record(2, 0, 9_000_000);
        (0..11).for_each(|turn| contest.record(2, 1 - turn % 2, [150_000, 100_000][turn % 2]));
        assert_eq!(contest.run(2, |version| version), 0);
    }
}
