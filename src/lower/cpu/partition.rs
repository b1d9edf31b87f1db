//! The scans and scatters of [`Partitions`](crate::passes::Partitions), in one pass each.
//!
//! The scan runs its body once, stores each point's key in a byte, and counts the keys of each block of points. The
//! scatter then knows where each block's part of each group starts, and fills it by `Inst::Filter`s.

use super::{
    Cost, Multicore,
    tasks::{Piece, Tasks, part},
};
use crate::{
    ir::{Exp, Name, Operand, Prim, SegKind, SegOp, Stm, Type, total_arity},
    loops::*,
    lower::{
        Lowerer, Value, View,
        scalar::divide_up,
        view::{Cut, Source},
    },
    machine::Machine,
    passes::{Distribution, Group, source_of},
};

/// Few points are cut into so many blocks for each core, since each may be costly.
const BLOCKS_PER_CORE: i64 = 4;

/// `None` if the statement is no part of a partition.
pub fn lower<'a>(lowerer: &mut Lowerer<'a>, target: &Multicore, stm: &'a Stm) -> Option<Vec<Value>> {
    let (partitions, name) = (lowerer.partitions, stm.pattern.first()?);
    let (Exp::SegOp(op) | Exp::Versions { outer: op, .. }) = &stm.exp else { return None };
    if let SegKind::Scan(operators, _) = &op.kind {
        let is_needed = partitions.scans.get(name)?;
        let blocks = Blocks::new(lowerer, &target.machine, op, total_arity(operators));
        let mut versions = vec![(&**op, true.into())];
        if let Exp::Versions { nested, .. } = &stm.exp {
            let is_nested = target.wants_nested(lowerer, op);
            versions = vec![(nested, is_nested), (op, lowerer.b.unary(Op::Not, is_nested))];
        }
        return Some(classify(lowerer, blocks, &stm.pattern, &versions, is_needed));
    }
    let distribution = partitions.scatters.get(name)?;
    let blocks = Blocks::new(lowerer, &target.machine, op, distribution.flags);
    distribute(lowerer, blocks, op, distribution);
    Some(vec![Value::Acc; stm.pattern.len()])
}

/// How the points are cut, and the layout of the *ledger* that the scan leaves for its scatters. That has a row of
/// `I64`s for each block, with the sum of each flag before the block, then a row of totals, and then the keys.
#[derive(Clone, Copy)]
struct Blocks {
    points: Val,
    length: Val,
    count: Val,
    flags: usize,
}

impl Blocks {
    fn new(lowerer: &mut Lowerer<'_>, machine: &Machine, op: &SegOp, flags: usize) -> Blocks {
        let points = lowerer.scalar(op.space.dims[0].1);
        lowerer.require_sizes(&[points]);
        let b = &mut lowerer.b;
        let share = divide_up(b, points, (BLOCKS_PER_CORE * machine.cores).into());
        let share = b.with_int(Op::Max, share, 1);
        let length = b.with_int(Op::Min, share, machine.costs.partition_block);
        Blocks { points, length, count: divide_up(b, points, length), flags }
    }

    fn sum(self, b: &mut Builder, ledger: Val, block: Val, flag: usize) -> Place {
        let row = b.mul(block, self.flags as i64);
        Place { memory: ledger, index: b.add(row, flag as i64), element: Element::I64 }
    }

    fn key(self, b: &mut Builder, ledger: Val, point: Val) -> Place {
        let totals = self.sum(b, ledger, self.count, self.flags).index;
        let first = b.mul(totals, Element::I64.bytes());
        Place { memory: ledger, index: b.add(first, point), element: Element::I8 }
    }

    /// For each key, the number of its points before a block.
    fn counts_before(self, b: &mut Builder, ledger: Val, block: Val) -> Vec<Val> {
        let start = b.mul(block, self.length);
        let mut counts = vec![b.binary(Op::UMin, start, self.points)];
        for flag in 0..self.flags {
            let place = self.sum(b, ledger, block, flag);
            counts.push(b.load(place, false));
            counts[0] = b.sub(counts[0], counts[flag + 1]);
        }
        counts
    }

    /// The columns of the pieces are blocks.
    fn launch<'a>(
        self,
        lowerer: &mut Lowerer<'a>,
        kind: &str,
        op: &SegOp,
        body: impl FnOnce(&mut Lowerer<'a>, &Piece),
    ) {
        let (per_point, length) =
            (Cost::of(lowerer, op).per_point, lowerer.b.convert(Op::IntToFloat, self.length, Ty::F64));
        let cost = Cost { per_point: lowerer.b.mul(per_point, length) };
        Tasks::new(lowerer, &[self.count], &cost).run_filled(lowerer, kind, body);
    }
}

fn enter(lowerer: &mut Lowerer<'_>, op: &SegOp, point: Val) {
    lowerer.bind_scalar(op.space.dims[0].0, point);
    lowerer.bind_scalar(op.space.flat, point);
}

/// Each array of prefixes becomes a view of its total, in the ledger. One that nothing needs has zeros. Each of the
/// versions comes with whether it runs.
fn classify<'a>(
    lowerer: &mut Lowerer<'a>,
    blocks: Blocks,
    pattern: &[Name],
    versions: &[(&'a SegOp, Val)],
    is_needed: &[bool],
) -> Vec<Value> {
    let output = |(&name, &is_needed): (&Name, &bool)| is_needed.then(|| lowerer.allocate_for(name));
    let outputs: Vec<Option<View>> = pattern.iter().zip(is_needed).map(output).collect();
    // Both terms are below 2⁶³, so their sum does not wrap as an unsigned number.
    let rows = lowerer.b.add(blocks.count, 1);
    let sums = lowerer.byte_count(Prim::I64, &[rows, (blocks.flags as i64).into()]);
    let bytes = lowerer.b.add(sums, blocks.points);
    let bytes = lowerer.b.binary(Op::UMin, bytes, i64::MAX);
    let source @ Source::Memory { memory: ledger, .. } = lowerer.allocate_block(bytes) else {
        unreachable!("a block is memory")
    };

    for &(op, runs) in versions {
        lowerer.when(runs, |lowerer| count_keys(lowerer, blocks, op, ledger, &outputs));
    }

    let b = &mut lowerer.b;
    let totals =
        b.for_loop(Range::below(blocks.count), Order::Sequential, vec![0.into(); blocks.flags], |b, block, sums| {
            let exchange = |(flag, before)| {
                let place = blocks.sum(b, ledger, block, flag);
                let own = b.load(place, false);
                b.store(place, before);
                b.add(before, own)
            };
            sums.into_iter().enumerate().map(exchange).collect()
        });
    let value = |(position, (&name, output)): (usize, (&Name, Option<View>))| {
        if let Some(&total) = totals.get(position) {
            let place = blocks.sum(&mut lowerer.b, ledger, blocks.count, position);
            lowerer.b.store(place, total);
            return Value::Array(
                View::row_major(&mut lowerer.b, Prim::I64, source, place.index, &[]).repeated(&[blocks.points]),
            );
        }
        output.map_or_else(|| lowerer.stand_in(name), Value::Array)
    };
    pattern.iter().zip(outputs).enumerate().map(value).collect()
}

/// Stores the keys, and in each block's row the sums of its own flags.
fn count_keys<'a>(lowerer: &mut Lowerer<'a>, blocks: Blocks, op: &'a SegOp, ledger: Val, outputs: &[Option<View>]) {
    blocks.launch(lowerer, "classify", op, |lowerer, piece| {
        lowerer.for_each(piece.columns, Order::Sequential, |lowerer, block| {
            let (points, zeros) = (part(&mut lowerer.b, block, blocks.length, blocks.points), Val::int(Ty::I32, 0));
            let sums = lowerer.for_loop(points, Order::PARALLEL, vec![zeros; blocks.flags], |lowerer, point, sums| {
                enter(lowerer, op, point);
                let rows = lowerer.rows_of(outputs, &[point]);
                let flags: Vec<Val> = lowerer.scoped(|lowerer| {
                    lowerer.body_into(&op.body, &rows)[..blocks.flags].iter().map(Value::scalar).collect()
                });
                let b = &mut lowerer.b;
                let flags: Vec<Val> = flags.into_iter().map(|flag| times(b, flag, 1)).collect();
                let key = (1..).zip(&flags).fold(zeros, |key, (own, &flag)| {
                    let term = times(b, flag, own);
                    b.binary(Op::Or, key, term)
                });
                let place = blocks.key(b, ledger, point);
                b.store(place, key);
                sums.into_iter().zip(flags).map(|(sum, flag)| add_up(b, sum, flag)).collect()
            });
            for (flag, sum) in sums.into_iter().enumerate() {
                let b = &mut lowerer.b;
                let (place, sum) = (blocks.sum(b, ledger, block, flag), b.convert(Op::Resize, sum, Ty::I64));
                b.store(place, sum);
            }
        });
    });
}

/// A flag times a small factor, as an `I32`, and without wide lanes if the flag is chosen from constants.
fn times(b: &mut Builder, flag: Val, factor: i64) -> Val {
    if let Some((Op::Select, &[condition, then, otherwise])) = b.definition(flag)
        && (then.var().is_none() || otherwise.var().is_none())
    {
        let [then, otherwise] = [then, otherwise].map(|choice| crate::stack::with_stack(|| times(b, choice, factor)));
        return b.select(condition, then, otherwise);
    }
    let narrow = b.convert(Op::Resize, flag, Ty::I32);
    b.with_int(Op::Mul, narrow, factor)
}

/// One step of a sum in a parallel loop.
fn add_up(b: &mut Builder, sum: Val, term: Val) -> Val {
    b.open(Nesting::Branch);
    let params = b.vars_like(&[sum, term]);
    let added = b.add(params[0], params[1]);
    let (operator, result, neutral) = (b.close(vec![added]), b.var(sum.ty()), vec![Val::int(sum.ty(), 0)]);
    let (running, values, results) = (vec![sum], vec![term], vec![result]);
    b.push(Inst::Combine(Box::new(Combine { params, operator, neutral, commutative: true, running, values, results })));
    result.into()
}

/// One of the values that each point scatters.
struct Stream {
    value: Operand,
    to: View,
    from: Origin,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// An array has the scalar of each point, one after the other.
    Elements(Name),
    /// The points' numbers are filtered, and then those rows of an array are copied.
    Rows(Name),
    Computed,
}

fn streams(lowerer: &Lowerer<'_>, op: &SegOp, updates: &[Stm]) -> Vec<Stream> {
    let origin = |value: Operand| match source_of(op, value, lowerer.names).map(|array| (array, lowerer.view(array))) {
        Some((array, view)) if view.rank() > 1 => Origin::Rows(array),
        Some((array, view)) if view.is_stored() && view.dims[0].stride == 1.into() && view.prim != Prim::Unit => {
            Origin::Elements(array)
        }
        _ => Origin::Computed,
    };
    let mut streams = Vec::new();
    for stm in updates {
        let Exp::UpdateAcc { acc, values, .. } = &stm.exp else { unreachable!("a distribution ends in updates") };
        let Type::Acc(ty) = lowerer.names.ty(*acc) else { unreachable!("an update has an accumulator") };
        let arrays = lowerer.accumulators[&ty.token].arrays.iter().cloned();
        streams.extend(values.iter().zip(arrays).map(|(&value, to)| Stream { value, to, from: origin(value) }));
    }
    streams
}

/// The points of one group in one block.
struct Portion<'g> {
    group: &'g Group,
    points: Range,
    keys: Place,
    /// The group's least index.
    base: Val,
    /// The number of the group's points before this block, before the next, before the next task's, and in all.
    first: Val,
    next: Val,
    end: Val,
    total: Val,
}

fn distribute<'a>(lowerer: &mut Lowerer<'a>, blocks: Blocks, op: &'a SegOp, distribution: &Distribution) {
    let (computing, updates) = op.body.stms.split_at(distribution.first_update);
    let (streams, ledger) = (streams(lowerer, op, updates), lowerer.view(distribution.prefixes).memory());
    let values: Vec<Operand> = streams.iter().map(|stream| stream.value).collect();
    blocks.launch(lowerer, "distribute", op, |lowerer, piece| {
        let (mut buffers, mut sources) = (Vec::new(), Vec::new());
        for stream in &streams {
            if let Origin::Elements(array) | Origin::Rows(array) = stream.from {
                lowerer.check_array(array);
            }
            let source = match stream.from {
                Origin::Elements(array) => lowerer.view(array),
                Origin::Rows(_) => numbers_below(lowerer, blocks.length),
                Origin::Computed => lowerer.allocate(stream.to.prim, &[blocks.length]),
            };
            buffers.push((stream.from == Origin::Computed).then(|| source.clone()));
            sources.push(source);
        }
        let [totals, ends] =
            [blocks.count, piece.columns.end].map(|it| blocks.counts_before(&mut lowerer.b, ledger, it));
        lowerer.for_each(piece.columns, Order::Sequential, |lowerer, block| {
            let points = part(&mut lowerer.b, block, blocks.length, blocks.points);
            if distribution.has_effects || buffers.iter().any(Option::is_some) {
                lowerer.for_each(points, Order::PARALLEL, |lowerer, point| {
                    enter(lowerer, op, point);
                    let slot = lowerer.b.sub(point, points.start);
                    let places = lowerer.rows_of(&buffers, &[slot]);
                    lowerer.scoped(|lowerer| {
                        let base = lowerer.references.len();
                        lowerer.placing(&[], &places, |lowerer| lowerer.statements(computing, &values, base, &[]));
                    });
                });
            }
            let b = &mut lowerer.b;
            let (following, keys) = (b.add(block, 1), blocks.key(b, ledger, points.start));
            let [firsts, nexts] = [block, following].map(|block| blocks.counts_before(b, ledger, block));
            for group in &distribution.groups {
                let base = group.before.iter().fold(0.into(), |sum: Val, &key| lowerer.b.add(sum, totals[key]));
                let [first, next, end, total] = [&firsts, &nexts, &ends, &totals].map(|counts| counts[group.key]);
                let portion = Portion { group, points, keys, base, first, next, end, total };
                let has_points = lowerer.b.binary(Op::Lt, first, next);
                lowerer.when(has_points, |lowerer| {
                    streams.iter().zip(&sources).for_each(|(stream, source)| portion.write(lowerer, stream, source));
                });
            }
        });
    });
}

fn numbers_below(lowerer: &mut Lowerer<'_>, length: Val) -> View {
    let numbers = lowerer.allocate(Prim::I32, &[length]);
    lowerer.b.for_each(Range::below(length), Order::PARALLEL, |b, index| {
        let number = b.convert(Op::Resize, index, Ty::I32);
        numbers.at(b, &[index]).write(b, number);
    });
    numbers
}

impl Portion<'_> {
    /// `source` has what is filtered: for all points if that is an array's elements, and else for the block.
    fn write(&self, lowerer: &mut Lowerer<'_>, Stream { to, from: origin, .. }: &Stream, source: &View) {
        let (b, size) = (&mut lowerer.b, to.dims[0].size);
        let skipped = if matches!(origin, Origin::Elements(_)) { self.points.start } else { 0.into() };
        let (from, count) = (source.at(b, &[skipped]).place(), b.sub(self.points.end, self.points.start));
        let filter = |to, room| Inst::Filter { to, from, keys: self.keys, key: self.group.key as u8, count, room };
        if !self.group.descends && to.rank() == 1 && to.dims[0].stride == 1.into() {
            // Later blocks of this task overwrite all of the room that this one does not fill.
            let [start, end] = [self.first, self.end].map(|rank| {
                let index = b.add(self.base, rank);
                b.binary(Op::Min, index, size)
            });
            let room = b.sub(end, start);
            let to = to.slice(b, &[Cut::span(start, room)]).place();
            return b.push(filter(to, room));
        }
        let kept_count = b.sub(self.next, self.first);
        lowerer.scoped(|lowerer| {
            let kept = lowerer.allocate(source.prim, &[count]);
            lowerer.b.push(filter(kept.place(), count));
            lowerer.for_each(Range::below(kept_count), Order::PARALLEL, |lowerer, slot| {
                let b = &mut lowerer.b;
                let (rank, last) = (b.add(self.first, slot), b.sub(self.total, 1));
                let offset = if self.group.descends { b.sub(last, rank) } else { rank };
                let index = b.add(self.base, offset);
                let is_inside = b.binary(Op::ULt, index, size);
                let is_inside = b.unary(Op::Likely, is_inside);
                lowerer.when(is_inside, |lowerer| {
                    let (place, value) =
                        (to.at(&mut lowerer.b, &[index]), kept.at(&mut lowerer.b, &[slot]).read(&mut lowerer.b, false));
                    let Origin::Rows(array) = *origin else { return place.write(&mut lowerer.b, value) };
                    let number = lowerer.b.convert(Op::Resize, value, Ty::I64);
                    let point = lowerer.b.add(self.points.start, number);
                    let row = lowerer.view(array).at(&mut lowerer.b, &[point]);
                    lowerer.scoped(|lowerer| lowerer.write(&place, &Value::Array(row)));
                });
            });
        });
    }
}
