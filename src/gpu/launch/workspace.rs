//! Finds global memory for the arrays that a kernel makes: *scratch* for those whose sizes the host knows or guesses,
//! and a *heap* for the others. The groups run in batches that are large enough to fill the device, and each batch
//! reuses the memory of the last.

use std::sync::atomic::Ordering;

use super::{Launch, undo::Backup};
use crate::{
    gpu::{
        buffers::Buffer,
        kernel::{Kernel, Room},
        session::Session,
        status::Outcome,
    },
    value::Failure,
};

pub const HEAP_UNIT: usize = 16;
const SMALLEST_HEAP: usize = 16 << 20;
const LARGEST_HEAP: usize = HEAP_UNIT << 31;

/// It keeps `heap.cl` on its fast path.
const HEAP_BATCH_THREADS: u64 = 1 << 22;

/// How much one buffer of scratch or heap may take.
#[derive(Clone, Copy)]
struct Budget {
    /// Up to this, batches are as large as they can be.
    modest: usize,
    /// Up to this, a batch has at least `busy_groups`.
    generous: usize,
    /// For one group that needs it.
    utmost: usize,
    /// Enough to fill the device, and to make up for the idle units at the end of a batch.
    busy_groups: u64,
}

impl Budget {
    fn held_to(self, bytes: usize) -> Budget {
        let [modest, generous, utmost] = [self.modest, self.generous, self.utmost].map(|limit| limit.min(bytes));
        Budget { modest, generous, utmost, ..self }
    }

    /// The bytes of heap and the groups at once to try after those were too few for a request. `None` if nothing helps.
    fn after_overflow(self, (bytes, batch): (usize, u64), request: usize) -> Option<(usize, u64)> {
        let needed = request.saturating_mul(2).min(self.utmost);
        let grown = |limit: usize| Some(((4 * bytes).min(limit).max(needed), batch));
        if request >= self.utmost {
            None
        } else if bytes < self.modest.max(needed) {
            grown(self.modest)
        } else if batch > self.busy_groups {
            Some((bytes, (batch / 4).max(self.busy_groups)))
        } else if bytes < self.generous {
            grown(self.generous)
        } else if batch > 1 {
            Some((bytes, batch / 2))
        } else {
            grown(self.utmost).filter(|_| bytes < self.utmost)
        }
    }
}

impl Session<'_> {
    fn budget(&self) -> Budget {
        let (device, limits) = (&self.program.compiler.device, &self.program.compiler.limits);
        let (modest, groups_per_unit) = if limits.is_cpu { (16 << 20, 4) } else { (256 << 20, 8) };
        let generous = device.memory_bytes.saturating_sub(device.pool.used_bytes()) / 2;
        let busy_groups = groups_per_unit * limits.compute_units as u64;
        Budget { modest: generous.min(modest), generous, utmost: LARGEST_HEAP, busy_groups }
            .held_to(device.piece_bytes.min(LARGEST_HEAP).min(self.allowance()))
    }

    /// Whether each compute unit can have a group. If not, the heap may do better, since it has room only for the
    /// arrays that are really made.
    pub(super) fn admits_scratch(&self, room: &Room) -> bool {
        let units = self.program.compiler.limits.compute_units as u64;
        room.scratch_bytes() == 0 || room.scratch_bytes() <= self.budget().generous as u64 / units
    }

    /// The groups that have scratch at once.
    pub(super) fn scratch_batch(&self, room: &Room) -> u64 {
        let bytes @ 1.. = room.scratch_bytes() else { return u64::MAX };
        let Budget { modest, generous, busy_groups, .. } = self.budget();
        (modest as u64 / bytes).max(busy_groups).min(generous as u64 / bytes).max(1)
    }

    /// Undoes the kernel and guesses more until its arrays fit, or until `choose` turns to the heap.
    pub(super) fn run_guessing<'a>(
        &mut self,
        kernel: &Kernel,
        mut launch: Launch<'a>,
        choose: impl Fn(&Self) -> Result<Launch<'a>, Failure>,
    ) -> Result<(), Failure> {
        let backups = self.back_up(&launch, &[])?;
        while launch.variant.plan.guesses {
            let Outcome::OutOfRoom(request) = self.run(&launch, u64::MAX, None)? else { return Ok(()) };
            kernel.guess.fetch_max(request.saturating_add(request / 4).max(2 * launch.room.guess), Ordering::Relaxed);
            backups.iter().try_for_each(Backup::restore)?;
            launch = choose(self)?;
        }
        drop(backups);
        self.run_with_room(&launch)
    }

    /// Undoes the kernel and runs it again for as long as its arrays do not fit, and remembers what worked.
    pub(super) fn run_with_heap(&mut self, launch: &Launch<'_>) -> Result<(), Failure> {
        let (device, backups) = (&self.program.compiler.device, self.back_up(launch, &[])?);
        let mut budget = self.budget();
        let first_guess = ((budget.modest / 4).max(SMALLEST_HEAP), u64::MAX);
        let (mut bytes, mut batch) = launch.variant.heap_use.lock().unwrap_or(first_guess);
        let most_groups = launch.groups.min(HEAP_BATCH_THREADS / launch.variant.plan.shape.threads as u64);
        loop {
            bytes = bytes.min(budget.utmost);
            let groups = batch.min(most_groups);
            match Buffer::new(device, bytes).and_then(|heap| self.run(launch, groups, Some((&heap, bytes)))) {
                Ok(Outcome::Done) => break,
                Ok(Outcome::OutOfRoom(request)) => {
                    let next = budget.after_overflow((bytes, groups), request as usize);
                    let (more_bytes, fewer_groups) = next.ok_or_else(|| self.heap_refusal(budget, request))?;
                    (bytes, batch) = (more_bytes, if fewer_groups < groups { fewer_groups } else { batch });
                }
                // Other processes may hold some of the device's memory.
                Err(Failure::DeviceMemory(_)) if bytes > SMALLEST_HEAP => {
                    self.status.settle()?;
                    budget = budget.held_to(bytes / 2);
                }
                Err(failure) => return Err(failure),
            }
            backups.iter().try_for_each(Backup::restore)?;
        }
        *launch.variant.heap_use.lock() = Some((bytes.max(SMALLEST_HEAP), batch));
        Ok(())
    }

    fn heap_refusal(&self, Budget { utmost, .. }: Budget, request: u64) -> Failure {
        if request < i64::MAX as u64 && utmost < self.allowance() {
            Failure::DeviceMemory(format!("the arrays made inside a kernel need more than {utmost} bytes"))
        } else {
            self.refusal(request)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LARGE_GPU: Budget = Budget { modest: 256 << 20, generous: 20 << 30, utmost: 20 << 30, busy_groups: 8 * 132 };

    /// The groups at once with which a kernel of 4,096 groups ends up, if each of its 256 threads takes so many bytes.
    fn settled_batch(budget: Budget, request: usize) -> Option<u64> {
        let mut heap = (SMALLEST_HEAP, 4096);
        while heap.0 < heap.1 as usize * 256 * request {
            heap = budget.after_overflow(heap, request)?;
        }
        Some(heap.1)
    }

    #[test]
    fn the_heap_grows_until_the_device_is_busy_or_full() {
        let batches = [100, 64 << 10, 1 << 20, 64 << 20, 128 << 20].map(|request| settled_batch(LARGE_GPU, request));
        assert_eq!(batches, [Some(4096), Some(1056), Some(66), Some(1), None]);
    }
}
