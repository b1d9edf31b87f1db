//! Updates that are too wide for an atomic instruction: they are logged, sorted by bin, and reduced by segment.
//!
//! An entry takes its rank within its bin as it is logged, so the sort only has to find room for each bin. A SegOp that
//! makes more entries than there is room for is undone, and run again with enough.
//!
//! A large log has several *stripes*, which lie interleaved and each have a counter. The entries of a bin go to the
//! stripes in turn, from one that the bin's hash picks, so the stripes fill evenly whichever threads make the updates.

use super::{Gpu, clamp, read_rows, team::allocate_like, write_rows};
use crate::{
    ir::{Operator, Prim},
    loops::*,
    lower::{
        Lowerer, Value, View,
        scalar::{divide_up, unflatten},
    },
};

/// The entries that one thread combines in a round.
const FAN_IN: i64 = 32;

const MOST_STRIPES: i64 = 64;

/// Each counter has a cache line of its own.
const COUNTER_SPACING: i64 = 32;

/// Arrays that an operator updates.
pub struct Sink<'a> {
    pub operator: &'a Operator,
    pub arrays: Vec<View>,
    pub index_space: Vec<Val>,
    pub takes_indices: bool,
}

/// Positions and counts are `i32`, for which every device has atomics.
#[derive(Clone)]
pub struct Log {
    /// Only compared, to tell whose log this is.
    operator: *const Operator,
    index_space: Vec<Val>,
    stripes: Val,
    /// Of a stripe.
    capacity: Val,
    /// The entries of each stripe, then how many of them all have been given room by the sort.
    counters: View,
    /// The entries of each bin.
    counts: View,
    /// For each entry: the number of its bin, its rank there, and its values.
    bins: View,
    ranks: View,
    values: Vec<Option<View>>,
}

impl Log {
    fn new<'a>(lowerer: &mut Lowerer<'a>, sink: &Sink<'a>, stripes: Val, capacity: Val) -> Log {
        let bin_count = lowerer.element_count(&sink.index_space);
        let (last_counter, entries) = (lowerer.b.mul(stripes, COUNTER_SPACING), lowerer.b.mul(stripes, capacity));
        let [counters, counts] = [lowerer.b.add(last_counter, 1), bin_count].map(|size| {
            lowerer.duplicate(&View::of(Prim::I32, &Value::Scalar(Val::int(Ty::I32, 0))).repeated(&[size]))
        });
        let [bins, ranks] = [Prim::I64, Prim::I32].map(|prim| lowerer.allocate(prim, &[entries]));
        let values = allocate_like(lowerer, &[sink.operator], &[entries]);
        Log {
            operator: sink.operator,
            index_space: sink.index_space.clone(),
            stripes,
            capacity,
            counters,
            counts,
            bins,
            ranks,
            values,
        }
    }

    pub fn is_for(&self, operator: &Operator) -> bool {
        std::ptr::eq(self.operator, operator)
    }

    pub fn append(&self, lowerer: &mut Lowerer<'_>, indices: &[Val], values: &[Value]) {
        let b = &mut lowerer.b;
        let bin = indices.iter().zip(&self.index_space).fold(0.into(), |outer: Val, (&index, &size)| {
            let first = b.mul(outer, size);
            b.add(first, index)
        });
        let rank = fetch_add(lowerer, &self.counts, bin, 1.into());
        let b = &mut lowerer.b;
        // Fibonacci hashing.
        let mixed = b.mul(bin, 0x9e37_79b9_7f4a_7c15_u64 as i64);
        let hash = b.binary(Op::LShr, mixed, 48);
        let turn = b.add(hash, rank);
        let turn = b.and(turn, i64::from(i32::MAX).into());
        let stripe = b.binary(Op::URem, turn, self.stripes);
        let counter = b.mul(stripe, COUNTER_SPACING);
        let position = fetch_add(lowerer, &self.counters, counter, 1.into());
        let row = lowerer.b.mul(position, self.stripes);
        let entry = lowerer.b.add(row, stripe);
        let is_countable = lowerer.b.binary(Op::Lt, entry, i64::from(i32::MAX));
        lowerer.require(
            is_countable,
            "a kernel can make at most {} updates that are too wide for an atomic",
            &[i64::from(i32::MAX).into()],
        );
        let fits = lowerer.b.binary(Op::Lt, position, self.capacity);
        lowerer.when(fits, |lowerer| {
            set(lowerer, &self.bins, entry, bin);
            set(lowerer, &self.ranks, entry, rank);
            write_rows(lowerer, &self.values, &[entry], values);
        });
    }

    /// In host code: the entries of the longest stripe, and of all.
    fn lengths(&self, lowerer: &mut Lowerer<'_>) -> (Val, Val) {
        let step = |lowerer: &mut Lowerer<'_>, stripe, so_far: Vec<Val>| {
            let length = self.stripe_length(lowerer, stripe);
            vec![lowerer.b.binary(Op::Max, so_far[0], length), lowerer.b.add(so_far[1], length)]
        };
        let lengths = lowerer.for_loop(Range::below(self.stripes), Order::Sequential, vec![0.into(); 2], step);
        (lengths[0], lengths[1])
    }

    fn stripe_length(&self, lowerer: &mut Lowerer<'_>, stripe: Val) -> Val {
        let counter = lowerer.b.mul(stripe, COUNTER_SPACING);
        get(lowerer, &self.counters, counter)
    }

    /// Runs `body` unless the entry lies beyond the end of its stripe.
    fn if_filled<'a>(&self, lowerer: &mut Lowerer<'a>, entry: Val, body: impl FnOnce(&mut Lowerer<'a>)) {
        let [position, stripe] = [Op::UDiv, Op::URem].map(|op| lowerer.b.binary(op, entry, self.stripes));
        let length = self.stripe_length(lowerer, stripe);
        let is_filled = lowerer.b.binary(Op::Lt, position, length);
        lowerer.when(is_filled, body);
    }
}

impl Gpu {
    /// From host code, runs `lower` with the updates of `sinks` logged, and then applies them.
    pub(super) fn with_logs<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        sinks: &[Sink<'a>],
        expected: Val,
        lower: impl FnOnce(&mut Lowerer<'a>),
    ) {
        lowerer.while_loop(vec![true.into(), expected], |lowerer, state| {
            lowerer.scoped(|lowerer| {
                let (stripes, capacity) = self.stripes_for(&mut lowerer.b, state[1]);
                let logs: Vec<Log> = sinks.iter().map(|sink| Log::new(lowerer, sink, stripes, capacity)).collect();
                lowerer.b.push(Inst::Device { command: Command::BeginAttempt, args: Vec::new(), results: Vec::new() });
                self.logs.replace(logs);
                lowerer.scoped(lower);
                let logs = self.logs.take();
                let lengths: Vec<(Val, Val)> = logs.iter().map(|log| log.lengths(lowerer)).collect();
                let longest =
                    lengths.iter().fold(0.into(), |most: Val, &(own, _)| lowerer.b.binary(Op::Max, most, own));
                let fits = lowerer.b.binary(Op::Le, longest, capacity);
                lowerer.b.push(Inst::Device { command: Command::EndAttempt, args: vec![fits], results: Vec::new() });
                lowerer.when(fits, |lowerer| {
                    for ((sink, log), &lengths) in sinks.iter().zip(&logs).zip(&lengths) {
                        lowerer.scoped(|lowerer| self.apply_log(lowerer, sink, log, lengths));
                    }
                });
                vec![lowerer.b.unary(Op::Not, fits), lowerer.b.mul(longest, stripes)]
            })
        });
    }

    /// The stripes for so many entries, and the capacity of each. Its slack is over five standard deviations.
    fn stripes_for(&self, b: &mut Builder, entries: Val) -> (Val, Val) {
        let entries = b.binary(Op::Min, entries, i64::MAX / 2);
        let wanted = b.binary(Op::UDiv, entries, self.entries_per_stripe);
        let stripes = clamp(b, wanted, 1, MOST_STRIPES);
        let share = divide_up(b, entries, stripes);
        let (slack, are_several) = (b.binary(Op::LShr, share, 3), b.binary(Op::Lt, 1, stripes));
        let slack = b.add(slack, self.entries_per_stripe / 16);
        let slack = b.select(are_several, slack, 0);
        (stripes, b.add(share, slack))
    }

    /// Where each bin that has entries starts in the sorted log. A group takes room for all its bins at once.
    fn find_room(&self, lowerer: &mut Lowerer<'_>, log: &Log, entries: Val) -> View {
        let (starts, threads) = (lowerer.allocate(Prim::I32, &log.counts.shape()), Val::from(self.group_size.get()));
        let groups = divide_up(&mut lowerer.b, entries, threads);
        self.launch(lowerer, "log_room", (groups, threads), |lowerer, group| {
            // For each bin's first entry, `body` gets the bin and the entry's place in the group.
            let for_each_bin = |lowerer: &mut Lowerer<'_>, body: &dyn Fn(&mut Lowerer<'_>, Val, Val)| {
                self.share(lowerer, threads, false, |lowerer, thread| {
                    let first = lowerer.b.mul(group, threads);
                    let entry = lowerer.b.add(first, thread);
                    log.if_filled(lowerer, entry, |lowerer| {
                        let (bin, rank) = (get(lowerer, &log.bins, entry), get(lowerer, &log.ranks, entry));
                        let is_first = lowerer.b.binary(Op::Eq, rank, 0);
                        lowerer.when(is_first, |lowerer| body(lowerer, bin, thread));
                    });
                });
            };
            let [shared, offsets] = [1.into(), threads].map(|size| lowerer.allocate(Prim::I32, &[size]));
            self.on_one_thread(lowerer, |lowerer| set(lowerer, &shared, 0.into(), 0.into()));
            for_each_bin(lowerer, &|lowerer, bin, thread| {
                let count = get(lowerer, &log.counts, bin);
                let offset = fetch_add(lowerer, &shared, 0.into(), count);
                set(lowerer, &offsets, thread, offset);
            });
            self.on_one_thread(lowerer, |lowerer| {
                let (total, counter) = (get(lowerer, &shared, 0.into()), lowerer.b.mul(log.stripes, COUNTER_SPACING));
                let first = fetch_add(lowerer, &log.counters, counter, total);
                set(lowerer, &shared, 0.into(), first);
            });
            for_each_bin(lowerer, &|lowerer, bin, thread| {
                let (first, offset) = (get(lowerer, &shared, 0.into()), get(lowerer, &offsets, thread));
                let start = lowerer.b.add(first, offset);
                set(lowerer, &starts, bin, start);
            });
        });
        starts
    }

    fn apply_log<'a>(&self, lowerer: &mut Lowerer<'a>, sink: &Sink<'a>, log: &Log, (longest, length): (Val, Val)) {
        let entries = lowerer.b.mul(longest, log.stripes);
        let (starts, sorted) = (self.find_room(lowerer, log, entries), lowerer.allocate(Prim::I32, &[length]));
        self.each(lowerer, "log_sort", entries, |lowerer, entry| {
            log.if_filled(lowerer, entry, |lowerer| {
                let (bin, rank) = (get(lowerer, &log.bins, entry), get(lowerer, &log.ranks, entry));
                let start = get(lowerer, &starts, bin);
                let position = lowerer.b.add(start, rank);
                set(lowerer, &sorted, position, entry);
            });
        });
        lowerer.while_loop(vec![true.into(), 1.into()], |lowerer, state| {
            self.each(lowerer, "log_reduce", length, |lowerer, position| {
                reduce_run(lowerer, sink, log, &sorted, position, state[1])
            });
            let next = lowerer.b.mul(state[1], FAN_IN);
            vec![lowerer.b.binary(Op::Lt, next, length), next]
        });
    }
}

/// One thread of a round, before which the entries whose ranks are multiples of `spacing` hold all that a bin has. The
/// first of each run of those takes in the rest, and if that is the whole bin, updates the sink.
fn reduce_run<'a>(lowerer: &mut Lowerer<'a>, sink: &Sink<'a>, log: &Log, sorted: &View, position: Val, spacing: Val) {
    let entry = get(lowerer, sorted, position);
    let (bin, rank) = (get(lowerer, &log.bins, entry), get(lowerer, &log.ranks, entry));
    let (count, b) = (get(lowerer, &log.counts, bin), &mut lowerer.b);
    let (span, left) = (b.mul(spacing, FAN_IN), b.sub(count, rank));
    let (phase, rounded_count) = (b.binary(Op::URem, rank, span), b.binary(Op::Max, count, 2));
    let (leads, is_unfinished) = (b.binary(Op::Eq, phase, 0), b.binary(Op::Lt, spacing, rounded_count));
    let is_active = b.and(leads, is_unfinished);
    lowerer.when(is_active, |lowerer| {
        lowerer.scoped(|lowerer| {
            let indices = unflatten(&mut lowerer.b, bin, &sink.index_space);
            let leading = if sink.takes_indices { &indices[..] } else { &[] };
            let own: Vec<View> = lowerer.rows_of(&log.values, &[entry]).into_iter().flatten().collect();
            let holders = divide_up(&mut lowerer.b, left, spacing);
            let holders = lowerer.b.binary(Op::Min, holders, FAN_IN);
            lowerer.for_each(Range::new(1.into(), holders), Order::Sequential, |lowerer, step| {
                let distance = lowerer.b.mul(step, spacing);
                let other = lowerer.b.add(position, distance);
                let other = get(lowerer, sorted, other);
                let values = read_rows(lowerer, &log.values, &[other]);
                lowerer.combine_at(sink.operator, leading, &own, &values);
            });
            let is_complete = lowerer.b.binary(Op::Le, count, span);
            lowerer.when(is_complete, |lowerer| {
                let places: Vec<View> = sink.arrays.iter().map(|array| array.at(&mut lowerer.b, &indices)).collect();
                let values = read_rows(lowerer, &log.values, &[entry]);
                lowerer.combine_at(sink.operator, leading, &places, &values);
            });
        });
    });
}

/// These three take and give `I64`s, whatever the array holds.
fn get(lowerer: &mut Lowerer<'_>, array: &View, index: Val) -> Val {
    let value = array.at(&mut lowerer.b, &[index]).read(&mut lowerer.b, false);
    lowerer.b.convert(Op::Resize, value, Ty::I64)
}

fn set(lowerer: &mut Lowerer<'_>, array: &View, index: Val, value: Val) {
    let value = lowerer.b.convert(Op::Resize, value, array.place().element.ty());
    array.at(&mut lowerer.b, &[index]).write(&mut lowerer.b, value);
}

fn fetch_add(lowerer: &mut Lowerer<'_>, array: &View, index: Val, amount: Val) -> Val {
    let (at, amount) = (array.at(&mut lowerer.b, &[index]).place(), lowerer.b.convert(Op::Resize, amount, Ty::I32));
    let before = lowerer.b.var(Ty::I32);
    lowerer.b.push(Inst::FetchAdd { dst: before, at, amount });
    lowerer.b.convert(Op::ZeroExtend, before.into(), Ty::I64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lower::gpu::Limits;

    #[test]
    fn a_large_log_has_many_counters_and_a_small_one_no_slack() {
        let stripes_for = |entries: i64| {
            let (stripes, capacity) =
                Gpu::new(Limits::TYPICAL_GPU).stripes_for(&mut Builder::default(), entries.into());
            [stripes, capacity].map(|value| value.as_int().unwrap())
        };
        assert_eq!([0, 2000, 4096, 1 << 26].map(stripes_for), [[1, 0], [1, 2000], [4, 1216], [64, 1_179_712]]);
    }
}
