//! Updates of a destination that is too large to copy for each task.
//!
//! The destination is split into *ranges*. A task writes its updates to a log that fits its cache, chains them by range,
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
    pub entries: Entries,
    capacity: Val,
    /// Applies and empties all logs of the task. Its first argument is 1 if they are the last, and else 0.
    flush: (FunctionId, Vec<Val>),
}

/// Updates that have yet to be applied.
#[derive(Clone)]
pub struct Entries {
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
        self.entries.write(lowerer, position, indices, values);
        let length = lowerer.b.add(position, 1);
        self.entries.set_length(lowerer, length);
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
        let chains: Vec<Chains> =
            all.iter().zip(destinations).map(|(entries, it)| Chains::new(lowerer, entries, it, batch)).collect();
        lowerer.for_each(Range::below(batch.ranges.into()), Order::Scheduled, |lowerer, range| {
            let body = lowerer.block(Nesting::Branch, |lowerer| {
                chains.iter().for_each(|chains| chains.apply(lowerer, range));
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
    pub fn new(lowerer: &mut Lowerer<'_>, destination: &Destination<'_>, capacity: Val) -> Entries {
        // The end of a chain is prefetched like an entry, so the indices have room for it.
        let padded = lowerer.b.add(capacity, 1);
        let indices = destination.index_space.iter().map(|_| lowerer.allocate(Prim::I64, &[padded])).collect();
        let column = |(array, row): (&View, Vec<Val>)| lowerer.allocate(array.prim, &[vec![capacity], row].concat());
        let (values, length) = (destination.rows().map(column).collect(), lowerer.allocate(Prim::I64, &[]));
        length.write(&mut lowerer.b, 0.into());
        Entries { indices, values, length }
    }

    /// `position` is below the capacity. An update whose indices are out of bounds will be dropped.
    pub fn write(&self, lowerer: &mut Lowerer<'_>, position: Val, indices: &[Val], values: &[Value]) {
        for (column, &index) in self.indices.iter().zip(indices) {
            set(&mut lowerer.b, column, position, index);
        }
        for (column, value) in self.values.iter().zip(values) {
            let place = column.at(&mut lowerer.b, &[position]);
            lowerer.write(&place, value);
        }
    }

    pub fn set_length(&self, lowerer: &mut Lowerer<'_>, length: Val) {
        self.length.write(&mut lowerer.b, length);
    }

    /// Applies them as they come, to a destination that is this task's own.
    pub fn apply<'a>(&self, lowerer: &mut Lowerer<'a>, destination: &Destination<'a>) {
        let length = self.length.read(&mut lowerer.b, false);
        let last = lowerer.b.sub(length, 1);
        lowerer.for_each(Range::below(length), Order::Scheduled, |lowerer, position| {
            let b = &mut lowerer.b;
            let ahead = b.add(position, LOOKAHEAD);
            let ahead = b.binary(Op::Min, ahead, last);
            let [indices, later] = [position, ahead].map(|position| self.indices_at(b, position));
            destination.prefetch(b, &later);
            let is_inside = lowerer.all_below(&indices, &destination.index_space);
            let is_inside = lowerer.b.unary(Op::Likely, is_inside);
            lowerer.when(is_inside, |lowerer| self.combine(lowerer, destination, position, &indices));
        });
    }

    fn combine<'a>(&self, lowerer: &mut Lowerer<'a>, destination: &Destination<'a>, position: Val, indices: &[Val]) {
        let values: Vec<View> = self.values.iter().map(|column| column.at(&mut lowerer.b, &[position])).collect();
        lowerer.scoped(|lowerer| destination.combine(lowerer, indices, &values));
    }

    fn indices_at(&self, b: &mut Builder, position: Val) -> Vec<Val> {
        self.indices.iter().map(|column| get(b, column, position)).collect()
    }
}

/// For each range, a linked list of its entries, in their order.
struct Chains<'s, 'a> {
    entries: &'s Entries,
    destination: &'s Destination<'a>,
    first: View,
    next: View,
    /// The position that ends each list, and is its own next.
    end: Val,
}

impl<'s, 'a> Chains<'s, 'a> {
    fn new(lowerer: &mut Lowerer<'a>, entries: &'s Entries, destination: &'s Destination<'a>, batch: &Batch) -> Self {
        let (end, padded) = (entries.length.read(&mut lowerer.b, false), lowerer.b.add(batch.capacity, 1));
        // One more range takes the updates that are out of bounds.
        let [first, next] = [(batch.ranges + 1).into(), padded].map(|count| lowerer.allocate(Prim::I64, &[count]));
        lowerer.copy(&first, &View::of(Prim::I64, &Value::Scalar(end)).repeated(&first.shape()));
        set(&mut lowerer.b, &next, end, end);
        // An entry's link holds its range until it is chained.
        lowerer.for_each(Range::below(end), Order::PARALLEL, |lowerer, position| {
            let indices = entries.indices_at(&mut lowerer.b, position);
            let range = range_of(lowerer, destination, &indices, batch.ranges);
            set(&mut lowerer.b, &next, position, range);
        });
        let last = lowerer.b.sub(end, 1);
        lowerer.b.for_each(Range::below(end), Order::Scheduled, |b, done| {
            let position = b.sub(last, done);
            let range = get(b, &next, position);
            let later = get(b, &first, range);
            set(b, &next, position, later);
            set(b, &first, range, position);
        });
        Chains { entries, destination, first, next, end }
    }

    fn apply(&self, lowerer: &mut Lowerer<'a>, range: Val) {
        let first = get(&mut lowerer.b, &self.first, range);
        let has_entries = lowerer.b.binary(Op::Ne, first, self.end);
        lowerer.when(has_entries, |lowerer| {
            let ahead = lowerer.b.for_loop(Range::below(LOOKAHEAD.into()), Order::Brief, vec![first], |b, _, ahead| {
                vec![self.prefetch(b, ahead[0])]
            });
            lowerer.while_loop(vec![true.into(), first, ahead[0]], |lowerer, carried| {
                let (position, ahead) = (carried[1], self.prefetch(&mut lowerer.b, carried[2]));
                let (b, entries) = (&mut lowerer.b, self.entries);
                let (indices, next) = (entries.indices_at(b, position), get(b, &self.next, position));
                entries.combine(lowerer, self.destination, position, &indices);
                vec![lowerer.b.binary(Op::Ne, next, self.end), next, ahead]
            });
        });
    }

    /// Prefetches what an entry updates, and gives the next.
    fn prefetch(&self, b: &mut Builder, position: Val) -> Val {
        let indices = self.entries.indices_at(b, position);
        self.destination.prefetch(b, &indices);
        get(b, &self.next, position)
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
