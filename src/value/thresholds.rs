//! The thresholds that host code compares with as it runs, so that changing one compiles nothing.

use std::collections::BTreeSet;

use parking_lot::Mutex;

/// A loop may compare a new amount in each iteration, and a tuner needs only some of them.
const MOST_AMOUNTS: usize = 64;

/// Host code knows each by its position.
#[derive(Default)]
pub struct Thresholds(Mutex<Vec<Threshold>>);

#[derive(Clone, Debug)]
pub struct Threshold {
    /// In full.
    pub name: String,
    pub value: i64,
    /// The first distinct amounts that calls have compared it with.
    pub amounts: BTreeSet<i64>,
}

impl Thresholds {
    pub fn new(values: Vec<(String, i64)>) -> Thresholds {
        let threshold = |(name, value)| Threshold { name, value, amounts: BTreeSet::new() };
        Thresholds(Mutex::new(values.into_iter().map(threshold).collect()))
    }

    pub fn is_reached(&self, position: usize, amount: i64) -> bool {
        let threshold = &mut self.0.lock()[position];
        if threshold.amounts.len() < MOST_AMOUNTS {
            threshold.amounts.insert(amount);
        }
        threshold.value <= amount
    }

    /// Whether there is one of that name.
    pub fn set(&self, name: &str, value: i64) -> bool {
        let mut thresholds = self.0.lock();
        thresholds.iter_mut().find(|threshold| threshold.name == name).map(|found| found.value = value).is_some()
    }

    /// In the order of the program, so that each comes after those that lead to it.
    pub fn all(&self) -> Vec<Threshold> {
        self.0.lock().clone()
    }
}
