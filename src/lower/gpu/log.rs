//! Updates that are too wide for an atomic instruction: they are logged, sorted by bin, and reduced by segment.
//!
//! An entry takes its rank within its bin as it is logged, so the sort only has to find room for each bin. A SegOp that
//! makes more entries than there is room for is undone, and run again with enough.

use super::{Gpu, read_rows, team::allocate_like, write_rows};
use crate::{
    ir::{Operator, Prim},
    loops::*,
    lower::{Lowerer, Value, View, scalar::unflatten},
};

/// The entries that one thread combines in a round.
const FAN_IN: i64 = 32;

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
    capacity: Val,
    /// The entries so far, then how many of them have been given room by the sort.
    counters: View,
    /// The entries of each bin.
    counts: View,
    /// For each entry: the number of its bin, its rank there, and its values.
    bins: View,
    ranks: View,
    values: Vec<Option<View>>,
}

impl Log {
    fn new<'a>(lowerer: &mut Lowerer<'a>, sink: &Sink<'a>, capacity: Val) -> Log {
        let bin_count = lowerer.element_count(&sink.index_space);
        let [counters, counts] = [2.into(), bin_count].map(|size| {
            lowerer.duplicate(&View::of(Prim::I32, &Value::Scalar(Val::int(Ty::I32, 0))).repeated(&[size]))
        });
        let [bins, ranks] = [Prim::I64, Prim::I32].map(|prim| lowerer.allocate(prim, &[capacity]));
        let values = allocate_like(lowerer, &[sink.operator], &[capacity]);
        Log {
            operator: sink.operator,
            index_space: sink.index_space.clone(),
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
        let entry = fetch_add(lowerer, &self.counters, 0.into(), 1.into());
        let is_countable = lowerer.b.binary(Op::Lt, entry, i64::from(i32::MAX));
        lowerer.require(
            is_countable,
            "a kernel can make at most {} updates that are too wide for an atomic",
            &[i64::from(i32::MAX).into()],
        );
        let fits = lowerer.b.binary(Op::Lt, entry, self.capacity);
        lowerer.when(fits, |lowerer| {
            let bin = indices.iter().zip(&self.index_space).fold(0.into(), |outer: Val, (&index, &size)| {
                let first = lowerer.b.mul(outer, size);
                lowerer.b.add(first, index)
            });
            let rank = fetch_add(lowerer, &self.counts, bin, 1.into());
            set(lowerer, &self.bins, entry, bin);
            set(lowerer, &self.ranks, entry, rank);
            write_rows(lowerer, &self.values, &[entry], values);
        });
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
                let logs: Vec<Log> = sinks.iter().map(|sink| Log::new(lowerer, sink, state[1])).collect();
                lowerer.b.push(Inst::Device { command: Command::BeginAttempt, args: Vec::new(), results: Vec::new() });
                self.logs.replace(logs);
                lowerer.scoped(lower);
                let logs = self.logs.take();
                let lengths: Vec<Val> = logs.iter().map(|log| get(lowerer, &log.counters, 0.into())).collect();
                let longest =
                    lengths.iter().fold(0.into(), |longest: Val, &length| lowerer.b.binary(Op::Max, longest, length));
                let fits = lowerer.b.binary(Op::Le, longest, state[1]);
                lowerer.b.push(Inst::Device { command: Command::EndAttempt, args: vec![fits], results: Vec::new() });
                lowerer.when(fits, |lowerer| {
                    for ((sink, log), &length) in sinks.iter().zip(&logs).zip(&lengths) {
                        lowerer.scoped(|lowerer| self.apply_log(lowerer, sink, log, length));
                    }
                });
                vec![lowerer.b.unary(Op::Not, fits), longest]
            })
        });
    }

    fn apply_log<'a>(&self, lowerer: &mut Lowerer<'a>, sink: &Sink<'a>, log: &Log, length: Val) {
        let (starts, sorted) =
            (lowerer.allocate(Prim::I32, &log.counts.shape()), lowerer.allocate(Prim::I32, &[length]));
        self.each(lowerer, "log_room", length, |lowerer, entry| {
            let rank = get(lowerer, &log.ranks, entry);
            let is_first = lowerer.b.binary(Op::Eq, rank, 0);
            lowerer.when(is_first, |lowerer| {
                let bin = get(lowerer, &log.bins, entry);
                let count = get(lowerer, &log.counts, bin);
                let start = fetch_add(lowerer, &log.counters, 1.into(), count);
                set(lowerer, &starts, bin, start);
            });
        });
        self.each(lowerer, "log_sort", length, |lowerer, entry| {
            let (bin, rank) = (get(lowerer, &log.bins, entry), get(lowerer, &log.ranks, entry));
            let start = get(lowerer, &starts, bin);
            let position = lowerer.b.add(start, rank);
            set(lowerer, &sorted, position, entry);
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
            let holders = crate::lower::scalar::divide_up(&mut lowerer.b, left, spacing);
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
