//! What things cost on a CPU. The figures only have to rank the ways to run a loop nest.

use super::VectorUnit;
use crate::loops::Op;

/// In issue slots, unless a field says cycles.
#[derive(Clone, Copy, Debug)]
pub struct Costs {
    pub slots_per_cycle: f64,
    /// How many times as much an operation costs on a vector as on an integer.
    pub vector_operation: f64,
    pub load: f64,
    pub store: f64,
    pub check: f64,
    /// With its share of mispredictions.
    pub branch: f64,
    pub gather_lane: f64,
    /// Moving one value between a vector and one lane's scalar code.
    pub lane_transfer: f64,
    pub loop_iteration: f64,
    pub loop_entry: f64,
    pub runtime_call: f64,
    /// Each halving of the lanes at the end of a reduction waits for a shuffle and the operator.
    pub halving: f64,
    /// Of a load whose place depends on the one before, and so is often not in the nearest cache.
    pub load_cycles: f64,
    /// From a store to a load of the same element.
    pub forwarding_cycles: f64,
    /// In instructions, with all its vectors in flight. With more registers, longer chains can overlap without spills.
    pub longest_unrolled_body: usize,
    /// The least work that is worth a task: some microseconds of vector code, or some tens of scalar code.
    pub task: f64,
    /// The bytes that one core can count on in its own cache, and in the one that it shares.
    pub cache_shares: [i64; 2],
    /// In bytes: the largest accumulator or histogram that each task may have a copy of, and about what all copies may
    /// take if that is more than one for each core.
    pub copied_bytes: i64,
    /// How many updates of a larger one are worth a task.
    pub logged_updates: i64,
    /// The bytes of values that each core takes in one round of a scan, and still finds in a cache afterwards.
    pub scan_round_bytes: i64,
    /// The points of a partition whose values stay in the nearest cache while each group takes its own.
    pub partition_block: i64,
}

impl Costs {
    pub(super) fn of(vectors: VectorUnit) -> Costs {
        Costs {
            slots_per_cycle: 4.0,
            // CPUs run 512-bit operations on fewer ports than narrower ones, or in two halves.
            vector_operation: if vectors == VectorUnit::Avx512 { 2.5 } else { 1.5 },
            load: 1.5,
            store: 2.5,
            check: 1.5,
            branch: 3.0,
            gather_lane: 6.0,
            lane_transfer: 2.0,
            loop_iteration: 2.0,
            loop_entry: 10.0,
            runtime_call: 60.0,
            halving: 8.0,
            load_cycles: 8.0,
            forwarding_cycles: 5.0,
            longest_unrolled_body: if vectors == VectorUnit::Avx512 { 800 } else { 400 },
            task: 40_000.0,
            cache_shares: [super::Machine::L2_BYTES as i64, 6 << 20],
            copied_bytes: 8 << 20,
            logged_updates: 8000,
            scan_round_bytes: 3 << 20,
            partition_block: 2048,
        }
    }

    pub fn operation(&self, op: Op) -> f64 {
        match op {
            Op::Likely => 0.0,
            Op::Math(_) => self.runtime_call,
            _ if op.divides() => 30.0,
            _ if op.is_slow() => 9.0,
            _ => 1.0,
        }
    }

    /// From the operands of a scalar operation to its result.
    pub fn latency_cycles(&self, op: Op, is_float: bool) -> f64 {
        let is_product = matches!(op, Op::Mul | Op::UMulHi | Op::SMulHi);
        self.operation(op).sqrt() * if is_float || is_product { 3.0 } else { 1.0 }
    }
}
