//! Decisions, drawn from a fuzzer's bytes. Once those run out, every decision is the first and simplest.

use arbitrary::Unstructured;

pub struct Choices<'d>(Unstructured<'d>);

impl<'d> Choices<'d> {
    pub fn new(bytes: &'d [u8]) -> Self {
        Choices(Unstructured::new(bytes))
    }

    /// Both ends are included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0.int_in_range(low..=high.max(low)).unwrap_or(low)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.between(0, limit as i64 - 1) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        (255 - self.below(256)) * 100 < percent * 256
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    pub fn weighted<T: Clone>(&mut self, options: &[(usize, T)]) -> T {
        let mut ticket = self.below(options.iter().map(|(weight, _)| weight).sum());
        let wins = |(weight, _): &&(usize, T)| ticket.checked_sub(*weight).map(|rest| ticket = rest).is_none();
        options.iter().find(wins).expect("the ticket is below the sum of the weights").1.clone()
    }

    /// For the many decisions that are not worth a byte each, such as the elements of an input.
    pub fn seed(&mut self) -> u64 {
        self.between(0, u32::MAX.into()) as u64
    }
}

/// What stands in for a fuzzer's bytes in a seeded run.
pub fn seeded_bytes(seed: u64, count: usize) -> Vec<u8> {
    let mut bytes = vec![0; count];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}
