//! Updates of a destination that is too large to copy for each task.
//!
//! The destination is split into *ranges*. A task writes its updates to a log that fits its cache, sorts them by range,
//! and applies each range's in its [turn](Inst::Turn), after all earlier tasks. So the tasks follow each other through
//! the ranges as in a pipeline, and each element gets its values in the order in which one thread would bring them. The
//! log also tells where the next updates go, so their cache misses overlap.
//!
//! A log that fills up before its task ends is applied in the same way, and the task keeps its turns. Memory is
//! therefore bounded whatever the loops in a task do.

use super::Destination;
use crate::{
    ir::Prim,
    loops::*,
    lower::{Lowerer, Value, View},
    machine::Machine,
};

/// With several ranges for each core, a task seldom catches up with the one before it.
const RANGES_PER_CORE: i64 = 4;

/// A range is made of stripes of 2¹⁰ elements, dealt out by a hash, so that updates of a small part still spread.
const STRIPE_BITS: i64 = 10;
const GOLDEN_RATIO: i64 = 0x9e37_79b9_u32 as i32 as i64;

/// How many updates ahead an element is prefetched.
const LOOKAHEAD: i64 = 24;

/// How many times the usual number of updates a log has room for, if that number is a limit and if it is a guess.
const ROOM_IF_BOUNDED: i64 = 2;
const ROOM_IF_GUESSED: i64 = 16;

/// The sizes of a task's logs.
#[derive(Clone, Copy)]
pub struct Batch {
    /// How many updates a task should make.
    pub usual: Val,
    pub capacity: Val,
    /// A power of two, at least two.
    ranges: i64,
}

impl Batch {
    pub fn of(lowerer: &mut Lowerer<'_>, machine: &Machine, destinations: &[Destination<'_>]) -> Batch {
        let room = Machine::L2_BYTES as i64 / 2;
        let mut entry_bytes = Val::from(1);
        for destination in destinations {
            entry_bytes = lowerer.b.add(entry_bytes, 8 * destination.index_space.len() as i64);
            for (array, row) in destination.rows() {
                let bytes = lowerer.byte_count(array.prim, &row);
                let bytes = lowerer.b.binary(Op::Min, bytes, room);
                entry_bytes = lowerer.b.add(entry_bytes, bytes);
            }
        }
        let b = &mut lowerer.b;
        let fitting = b.binary(Op::UDiv, room, entry_bytes);
        let usual = b.binary(Op::Min, fitting, machine.costs.logged_updates);
        let usual = b.binary(Op::Max, usual, 1);
        let ranges = ((RANGES_PER_CORE * machine.cores) as usize).next_power_of_two().min(TURN_KEYS) as i64;
        Batch { usual, capacity: usual, ranges }
    }

    pub fn with_spare_room(self, b: &mut Builder, is_bounded: bool) -> Batch {
        // A single entry may have any size, and gets no spare ones.
        let more = b.mul(self.usual, if is_bounded { ROOM_IF_BOUNDED } else { ROOM_IF_GUESSED });
        let is_single = b.binary(Op::Eq, self.usual, 1);
        self.holding(b.select(is_single, 1, more))
    }

    pub fn holding(self, capacity: Val) -> Batch {
        Batch { capacity, ..self }
    }
}

/// One task's updates of one destination.
#[derive(Clone)]
pub struct Log {
    entries: Entries,
    capacity: Val,
    /// Applies and empties all logs of the task. Its first argument is 1 if they are the last, and else 0.
    flush: (FunctionId, Vec<Val>),
}

#[derive(Clone)]
struct Entries {
    /// A column for each index, and one for each value.
    indices: Vec<View>,
    values: Vec<View>,
    /// One `i64`.
    length: View,
}

impl Log {
    pub fn append(&self, lowerer: &mut Lowerer<'_>, indices: &[Val], values: &[Value]) {
        let length = self.entries.length.read(&mut lowerer.b, false);
        let has_room = lowerer.b.binary(Op::Lt, length, self.capacity);
        let has_room = lowerer.b.unary(Op::Likely, has_room);
        let emptied = |lowerer: &mut Lowerer<'_>| {
            flush(lowerer, &self.flush, false);
            vec![0.into()]
        };
        let position = lowerer.if_else(has_room, |_| vec![length], emptied)[0];
        self.write(lowerer, position, indices, values);
        let length = lowerer.b.add(position, 1);
        self.set_length(lowerer, length);
    }

    /// `position` is below the capacity. An update whose indices are out of bounds will be dropped.
    pub fn write(&self, lowerer: &mut Lowerer<'_>, position: Val, indices: &[Val], values: &[Value]) {
        for (column, &index) in self.entries.indices.iter().zip(indices) {
            set(&mut lowerer.b, column, position, index);
        }
        for (column, value) in self.entries.values.iter().zip(values) {
            let place = column.at(&mut lowerer.b, &[position]);
            lowerer.write(&place, value);
        }
    }

    pub fn set_length(&self, lowerer: &mut Lowerer<'_>, length: Val) {
        self.entries.length.write(&mut lowerer.b, length);
    }
}

/// All that a task does: runs `body` with an empty log for each destination, and then applies them.
pub fn with_logs<'a>(
    lowerer: &mut Lowerer<'a>,
    destinations: &[Destination<'a>],
    batch: &Batch,
    body: impl FnOnce(&mut Lowerer<'a>, Vec<Log>),
) {
    let all: Vec<Entries> = destinations.iter().map(|it| Entries::new(lowerer, it, batch.capacity)).collect();
    let function = lowerer.kernel("apply_log", |lowerer, is_last| {
        let is_last = lowerer.b.binary(Op::Ne, is_last, 0);
        let sorted: Vec<Sorted> =
            all.iter().zip(destinations).map(|(entries, it)| Sorted::new(lowerer, entries, it, batch)).collect();
        lowerer.for_each(Range::below(batch.ranges.into()), Order::Sequential, |lowerer, range| {
            let body = lowerer.block(Nesting::Branch, |lowerer| {
                sorted.iter().for_each(|sorted| sorted.apply(lowerer, range));
                Vec::new()
            });
            lowerer.b.push(Inst::Turn { key: range, passes: is_last, body });
        });
        all.iter().for_each(|entries| entries.length.write(&mut lowerer.b, 0.into()));
    });
    let log = |entries| Log { entries, capacity: batch.capacity, flush: function.clone() };
    body(lowerer, all.into_iter().map(log).collect());
    flush(lowerer, &function, true);
}

fn flush(lowerer: &mut Lowerer<'_>, (function, args): &(FunctionId, Vec<Val>), is_last: bool) {
    let args = [&[i64::from(is_last).into()], &args[..]].concat();
    lowerer.b.push(Inst::Call { function: *function, args, results: Vec::new() });
}

impl Entries {
    fn new(lowerer: &mut Lowerer<'_>, destination: &Destination<'_>, capacity: Val) -> Entries {
        let indices = destination.index_space.iter().map(|_| lowerer.allocate(Prim::I64, &[capacity])).collect();
        let column = |(array, row): (&View, Vec<Val>)| lowerer.allocate(array.prim, &[vec![capacity], row].concat());
        let (values, length) = (destination.rows().map(column).collect(), lowerer.allocate(Prim::I64, &[]));
        length.write(&mut lowerer.b, 0.into());
        Entries { indices, values, length }
    }

    fn indices_at(&self, b: &mut Builder, position: Val) -> Vec<Val> {
        self.indices.iter().map(|column| get(b, column, position)).collect()
    }
}

/// A log after a stable counting sort by range.
struct Sorted<'s, 'a> {
    entries: &'s Entries,
    destination: &'s Destination<'a>,
    /// The positions of the entries, and then [`LOOKAHEAD`] zeros.
    order: View,
    /// Range `r` has the part of `order` from `limits[r]` to `limits[r + 1]`.
    limits: View,
}

impl<'s, 'a> Sorted<'s, 'a> {
    fn new(lowerer: &mut Lowerer<'a>, entries: &'s Entries, destination: &'s Destination<'a>, batch: &Batch) -> Self {
        let (length, padded) = (entries.length.read(&mut lowerer.b, false), lowerer.b.add(batch.capacity, LOOKAHEAD));
        let [ranges, order] = [(); 2].map(|()| lowerer.allocate(Prim::I64, &[padded]));
        // One more range takes the updates that are out of bounds.
        let limits = lowerer.allocate(Prim::I64, &[(batch.ranges + 3).into()]);
        lowerer.clear(&limits);
        lowerer.for_each(Range::below(length), Order::PARALLEL, |lowerer, position| {
            let indices = entries.indices_at(&mut lowerer.b, position);
            let range = range_of(lowerer, destination, &indices, batch.ranges);
            set(&mut lowerer.b, &ranges, position, range);
        });
        // Range `r` is counted in `limits[r + 2]`, so that the prefix sums put its start in `limits[r + 1]`. Placing its
        // entries then moves that on to its end.
        let b = &mut lowerer.b;
        let take_next = |b: &mut Builder, position: Val, shift: i64| {
            let range = get(b, &ranges, position);
            let slot = b.add(range, shift);
            let before = get(b, &limits, slot);
            let after = b.add(before, 1);
            set(b, &limits, slot, after);
            before
        };
        b.for_each(Range::below(length), Order::Scheduled, |b, position| _ = take_next(b, position, 2));
        b.for_loop(Range::below(limits.dims[0].size), Order::Sequential, vec![0.into()], |b, slot, so_far| {
            let count = get(b, &limits, slot);
            let sum = b.add(so_far[0], count);
            set(b, &limits, slot, sum);
            vec![sum]
        });
        b.for_each(Range::below(length), Order::Scheduled, |b, position| {
            let rank = take_next(b, position, 1);
            set(b, &order, rank, position);
        });
        let end = b.add(length, LOOKAHEAD);
        b.for_each(Range::new(length, end), Order::Brief, |b, rank| set(b, &order, rank, 0.into()));
        Sorted { entries, destination, order, limits }
    }

    fn apply(&self, lowerer: &mut Lowerer<'a>, range: Val) {
        let Sorted { entries, destination, order, limits } = self;
        let next = lowerer.b.add(range, 1);
        let [start, end] = [range, next].map(|slot| get(&mut lowerer.b, limits, slot));
        lowerer.for_each(Range::new(start, end), Order::Scheduled, |lowerer, rank| {
            let b = &mut lowerer.b;
            let ahead = b.add(rank, LOOKAHEAD);
            let [position, later] = [rank, ahead].map(|rank| get(b, order, rank));
            let [indices, later] = [position, later].map(|position| entries.indices_at(b, position));
            for array in &destination.arrays {
                let place = array.at(b, &later).place();
                b.push(Inst::Prefetch(place));
            }
            let values: Vec<View> = entries.values.iter().map(|column| column.at(b, &[position])).collect();
            lowerer.scoped(|lowerer| destination.combine(lowerer, &indices, &values));
        });
    }
}

/// A number below `ranges` that depends only on the indices, or `ranges` if those are out of bounds.
fn range_of(lowerer: &mut Lowerer<'_>, destination: &Destination<'_>, indices: &[Val], ranges: i64) -> Val {
    let (is_inside, b) = (lowerer.all_below(indices, &destination.index_space), &mut lowerer.b);
    let offset = destination.arrays.first().map_or(0.into(), |array| array.at(b, indices).offset);
    let stripe = b.with_int(Op::LShr, offset, STRIPE_BITS);
    let stripe = b.convert(Op::Resize, stripe, Ty::I32);
    let hash = b.with_int(Op::Mul, stripe, GOLDEN_RATIO);
    let range = b.with_int(Op::LShr, hash, 32 - i64::from(ranges.ilog2()));
    let range = b.convert(Op::Resize, range, Ty::I64);
    b.select(is_inside, range, ranges)
}

fn get(b: &mut Builder, column: &View, position: Val) -> Val {
    column.at(b, &[position]).read(b, false)
}

fn set(b: &mut Builder, column: &View, position: Val, value: Val) {
    column.at(b, &[position]).write(b, value);
}
