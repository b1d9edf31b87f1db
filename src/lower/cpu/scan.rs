//! `segscan`. A task scans whole rows at once. Rows that are cut go in *rounds* of as many columns as the caches hold:
//! each piece is reduced, those totals are scanned, and then each piece is, from the total before it.
//!
//! So memory is read once, and no task waits for another. The body would run twice, so one that is slow or has effects
//! leaves its values in the results' own places, or in a buffer for one round if there is a post-lambda.

use super::{
    Cost, Sharing,
    reduce::Partials,
    tasks::{Piece, Tasks, part},
};
use crate::{
    analysis::is_quick_body,
    ir::{Lambda, Name, Operand, Operator, SegOp, total_arity},
    loops::*,
    lower::{Lowerer, Value, View, scalar::divide_up, view::Cut},
    machine::Machine,
};

/// However large the values, a round has so many columns for each core.
const FEWEST_COLUMNS_PER_CORE: i64 = 8;

struct Scan<'s, 'a> {
    op: &'a SegOp,
    operators: Vec<&'a Operator>,
    arity: usize,
    post: Option<&'a Lambda>,
    shape: Vec<Val>,
    sharing: &'s Sharing,
    outputs: &'s [Option<View>],
}

/// Some columns of all rows. Its tasks and its stored values number them from zero.
struct Round {
    first: Val,
    tasks: Tasks,
    stored: Option<Vec<Option<View>>>,
}

pub fn segscan<'a>(
    lowerer: &mut Lowerer<'a>,
    machine: &Machine,
    pattern: &[Name],
    op: &'a SegOp,
    operators: &'a [Operator],
    post: Option<&'a Lambda>,
    sharing: &Sharing,
) -> Vec<Value> {
    // The flags of a segmented scan, for one, are seldom wanted.
    let output = |&name: &Name| {
        (lowerer.names.ty(name).is_array() && lowerer.usage.uses(name) > 0).then(|| lowerer.allocate_for(name))
    };
    let outputs: Vec<Option<View>> = pattern.iter().map(output).collect();
    let cost = Cost::of(lowerer, op);
    let shape = lowerer.scalars(&op.space.shape());
    let whole = Round { first: 0.into(), tasks: sharing.tasks(lowerer, &shape, &cost), stored: None };
    let (arity, operators) = (total_arity(operators), operators.iter().collect());
    let scan = Scan { op, operators, arity, post, shape, sharing, outputs: &outputs };
    let is_cut = whole.tasks.is_cut(lowerer);
    let is_whole = lowerer.b.unary(Op::Not, is_cut);
    lowerer.when(is_cut, |lowerer| lowerer.scoped(|lowerer| scan.in_rounds(lowerer, machine, &whole.tasks, &cost)));
    lowerer.when(is_whole, |lowerer| scan.finish(lowerer, &whole, None));
    pattern
        .iter()
        .zip(outputs)
        .map(|(&name, output)| output.map_or_else(|| lowerer.stand_in(name), Value::Array))
        .collect()
}

impl<'a> Scan<'_, 'a> {
    /// The shape of each of the body's values at one point, or `None` for an accumulator.
    fn value_shapes(&self, lowerer: &Lowerer<'a>) -> Vec<Option<Vec<Val>>> {
        let shape = |&result: &Operand| {
            let ty = lowerer.names.type_of(result);
            (!ty.is_acc()).then(|| lowerer.scalars(ty.shape()))
        };
        self.op.body.results.iter().map(shape).collect()
    }

    /// The rounds are of one length, so that the last has work for all cores too.
    fn round_length(&self, lowerer: &mut Lowerer<'a>, machine: &Machine, whole: &Tasks) -> Val {
        // Copies of accumulators would be merged in each round.
        if let Sharing::Copied(..) = self.sharing {
            return whole.columns;
        }
        let budget = machine.costs.scan_round_bytes * machine.cores;
        let mut column_bytes = Val::from(0);
        for (&result, shape) in self.op.body.results.iter().zip(self.value_shapes(lowerer)) {
            if let Some(shape) = shape {
                let bytes = lowerer.byte_count(lowerer.names.prim_of(result), &[&whole.outer[..], &shape].concat());
                let bytes = lowerer.b.binary(Op::Min, bytes, budget);
                column_bytes = lowerer.b.add(column_bytes, bytes);
            }
        }
        let b = &mut lowerer.b;
        let column_bytes = b.binary(Op::Max, column_bytes, 1);
        let fitting = b.binary(Op::UDiv, budget, column_bytes);
        let longest = b.binary(Op::Max, fitting, FEWEST_COLUMNS_PER_CORE * machine.cores);
        let rounds = divide_up(b, whole.columns, longest);
        divide_up(b, whole.columns, rounds)
    }

    /// Room for `length` columns of each of the body's values that cannot wait in the place of its result.
    fn buffers(&self, lowerer: &mut Lowerer<'a>, outer: &[Val], length: Val) -> Vec<Option<View>> {
        let values = self.op.body.results.iter().zip(self.value_shapes(lowerer)).enumerate();
        let allocate = |(position, (&result, shape)): (usize, (&Operand, Option<Vec<Val>>))| {
            let shape = shape.filter(|_| self.post.is_some() || self.outputs[position].is_none())?;
            Some(lowerer.allocate(lowerer.names.prim_of(result), &[outer, &[length], &shape].concat()))
        };
        values.map(allocate).collect()
    }

    fn in_rounds(&self, lowerer: &mut Lowerer<'a>, machine: &Machine, whole: &Tasks, cost: &Cost) {
        let (outer, length) = (&whole.outer[..], self.round_length(lowerer, machine, whole));
        let stores = !is_quick_body(&self.op.body, lowerer.names);
        let buffers = stores.then(|| self.buffers(lowerer, outer, length));
        let carried = Partials::with_slots(lowerer, outer, &self.operators);
        let rounds = divide_up(&mut lowerer.b, whole.columns, length);
        lowerer.for_each(Range::below(rounds), Order::Sequential, |lowerer, number| {
            let columns = part(&mut lowerer.b, number, length, whole.columns);
            let (first, count) = (columns.start, lowerer.b.sub(columns.end, columns.start));
            let tasks = self.sharing.tasks(lowerer, &[outer, &[count]].concat(), cost);
            let mut cuts: Vec<Cut> = outer.iter().map(|&size| Cut::span(0.into(), size)).collect();
            cuts.push(Cut::span(first, count));
            let mut stored = buffers.clone();
            if self.post.is_none() {
                for (place, output) in
                    stored.iter_mut().flatten().zip(self.outputs).filter(|(place, _)| place.is_none())
                {
                    *place = output.as_ref().map(|output| output.slice(&mut lowerer.b, &cuts));
                }
            }
            lowerer.scoped(|lowerer| self.round(lowerer, &Round { first, tasks, stored }, &carried));
        });
    }

    /// `carried` has each row's total of the rounds before, if there were any, and gets that of this one too.
    fn round(&self, lowerer: &mut Lowerer<'a>, round: &Round, carried: &Partials<'_, 'a>) {
        // Slot `n + 1` gets the total of piece `n`, and then of all that comes before the next.
        let mut slots = round.tasks.slots();
        slots[0] = lowerer.b.add(slots[0], 1);
        let totals = Partials::with_slots(lowerer, &slots, &self.operators);
        round.tasks.run(lowerer, "segscan_totals", |lowerer, piece| {
            if let Some(stored) = &round.stored {
                lowerer.for_each(piece.columns, Order::PARALLEL, |lowerer, column| {
                    self.enter(lowerer, round, piece, column);
                    let rows = lowerer.rows_of(stored, &piece.point(column));
                    lowerer.scoped(|lowerer| _ = lowerer.body_into(&self.op.body, &rows));
                });
            }
            let mut slot = piece.slot();
            slot[0] = lowerer.b.add(slot[0], 1);
            totals.reduce(lowerer, piece, &slot, true, &|lowerer, piece, column| {
                self.values(lowerer, round, piece, column)
            });
        });
        lowerer.launch("combine", 1.into(), |lowerer, _| {
            lowerer.nest(&round.tasks.outer, &mut |lowerer, row| {
                let is_first = lowerer.b.binary(Op::Eq, round.first, 0);
                lowerer.when(is_first, |lowerer| carried.write(lowerer, row, &lowerer.neutral(&self.operators)));
                let before = carried.read(lowerer, row);
                totals.write(lowerer, &[&[0.into()], row].concat(), &before);
                let after = totals.combine(lowerer, row, slots[0], true);
                carried.write(lowerer, row, &after);
            });
        });
        self.finish(lowerer, round, Some(&totals));
    }

    /// Binds the names of the space for the point in this column of the round, and gives its indices.
    fn enter(&self, lowerer: &mut Lowerer<'a>, round: &Round, piece: &Piece, column: Val) -> Vec<Val> {
        let (point, mut flat) = (piece.point(lowerer.b.add(round.first, column)), Val::from(0));
        for ((&(name, _), &index), &size) in self.op.space.dims.iter().zip(&point).zip(&self.shape) {
            lowerer.bind_scalar(name, index);
            let earlier = lowerer.b.mul(flat, size);
            flat = lowerer.b.add(earlier, index);
        }
        lowerer.bind_scalar(self.op.space.flat, flat);
        point
    }

    fn values(&self, lowerer: &mut Lowerer<'a>, round: &Round, piece: &Piece, column: Val) -> Vec<Value> {
        self.enter(lowerer, round, piece, column);
        let Some(stored) = &round.stored else { return lowerer.body(&self.op.body) };
        lowerer.outputs.extend(stored.iter().flatten().map(View::memory));
        let rows = lowerer.rows_of(stored, &piece.point(column)).into_iter();
        rows.map(|row| row.map_or(Value::Acc, |row| lowerer.fetch_current(row))).collect()
    }

    /// `starts` has what comes before each piece.
    fn finish(&self, lowerer: &mut Lowerer<'a>, round: &Round, starts: Option<&Partials<'_, 'a>>) {
        // Mapped values that were stored in their own places are done.
        let unwritten =
            if round.stored.is_some() && self.post.is_none() { &self.outputs[..self.arity] } else { self.outputs };
        round.tasks.run_filled(lowerer, "segscan", |lowerer, piece| {
            let start = match starts {
                Some(starts) => starts.read(lowerer, &piece.slot()),
                None => lowerer.neutral(&self.operators),
            };
            lowerer.fold(piece.columns, Order::PARALLEL, &self.operators, start, &mut |lowerer, column, step| {
                let values = self.values(lowerer, round, piece, column);
                let finished = [&step(lowerer, &values)[..], &values[self.arity..]].concat();
                let point = self.enter(lowerer, round, piece, column);
                let rows = lowerer.rows_of(unwritten, &point);
                lowerer.finish_rows(self.post, finished, &rows);
            });
        });
    }
}
