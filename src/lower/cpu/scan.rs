//! `segscan`: reduce each piece, scan those totals, then scan each piece from the total before it.
//!
//! That runs the body twice, so one that is costly or has effects is stored first. Whole rows need neither step.

use super::{
    Cost, Sharing,
    map::map_into,
    reduce::{Elements, Partials},
    tasks::{Piece, Tasks},
};
use crate::{
    analysis::is_cheap_body,
    ir::{Lambda, Name, Operand, Operator, SegOp, total_arity},
    loops::*,
    lower::{Lowerer, Value, View, ownership::filled},
};

struct Scan<'s, 'a> {
    op: &'a SegOp,
    operators: Vec<&'a Operator>,
    arity: usize,
    post: Option<&'a Lambda>,
    tasks: &'s Tasks,
    outputs: &'s [Option<View>],
}

pub fn segscan<'a>(
    lowerer: &mut Lowerer<'a>,
    pattern: &[Name],
    op: &'a SegOp,
    operators: &'a [Operator],
    post: Option<&'a Lambda>,
    sharing: &Sharing,
) -> Vec<Value> {
    let (outputs, cost) = (lowerer.allocate_results(pattern), Cost::of(lowerer, op));
    let tasks = sharing.tasks(lowerer, &lowerer.scalars(&op.space.shape()), &cost);
    let (arity, operators) = (total_arity(operators), operators.iter().collect());
    let scan = Scan { op, operators, arity, post, tasks: &tasks, outputs: &outputs };
    let from_body = |lowerer: &mut Lowerer<'a>, piece: &Piece, column| {
        piece.enter(lowerer, &op.space, column);
        lowerer.body(&op.body)
    };
    if is_cheap_body(&op.body, lowerer.names) {
        lowerer.scoped(|lowerer| scan.in_pieces(lowerer, &from_body));
    } else {
        let is_cut = tasks.is_cut(lowerer);
        let is_whole = lowerer.b.unary(Op::Not, is_cut);
        lowerer.when(is_cut, |lowerer| lowerer.scoped(|lowerer| scan.through_memory(lowerer)));
        lowerer.when(is_whole, |lowerer| scan.finish(lowerer, None, &from_body));
    }
    filled(outputs)
}

impl<'a> Scan<'_, 'a> {
    fn through_memory(&self, lowerer: &mut Lowerer<'a>) {
        let space = self.op.space.shape();
        let allocate = |&result: &Operand| {
            let ty = lowerer.names.type_of(result).nested_in(&space);
            ty.is_array().then(|| lowerer.allocate(ty.prim(), &lowerer.scalars(ty.shape())))
        };
        let stored: Vec<Option<View>> = self.op.body.results.iter().map(allocate).collect();
        map_into(lowerer, self.tasks, self.op, &stored);
        self.in_pieces(lowerer, &|lowerer, piece, column| {
            let point = piece.enter(lowerer, &self.op.space, column);
            let rows = lowerer.rows_of(&stored, &point).into_iter();
            rows.map(|row| row.map_or(Value::Acc, |row| lowerer.fetch(row))).collect()
        });
    }

    fn in_pieces(&self, lowerer: &mut Lowerer<'a>, elements: Elements<'_, 'a>) {
        // Nothing follows the last piece, so it needs no total.
        let mut slots = self.tasks.slots();
        slots[0] = lowerer.b.sub(slots[0], 1);
        let totals = Partials::with_slots(lowerer, &slots, &self.operators);
        let is_cut = self.tasks.is_cut(lowerer);
        lowerer.when(is_cut, |lowerer| {
            self.tasks.run(lowerer, "segscan_totals", |lowerer, piece| {
                let is_followed = lowerer.b.binary(Op::Lt, piece.number, slots[0]);
                lowerer.when(is_followed, |lowerer| totals.reduce(lowerer, piece, elements));
            });
        });
        totals.for_each_cut_row(lowerer, self.tasks, |lowerer, row| _ = totals.combine(lowerer, row, slots[0], true));
        self.finish(lowerer, Some(&totals), elements);
    }

    fn finish(&self, lowerer: &mut Lowerer<'a>, totals: Option<&Partials<'_, 'a>>, elements: Elements<'_, 'a>) {
        self.tasks.run_filled(lowerer, "segscan", |lowerer, piece| {
            let neutral = |lowerer: &mut Lowerer<'a>| lowerer.neutral(&self.operators);
            let start = match totals {
                None => neutral(lowerer),
                Some(totals) => {
                    let mut slot = piece.slot();
                    slot[0] = lowerer.b.sub(slot[0], 1);
                    let is_first = lowerer.b.binary(Op::Eq, piece.number, 0);
                    lowerer.choose(is_first, neutral, |lowerer| totals.read(lowerer, &slot))
                }
            };
            lowerer.fold(piece.columns, Order::PARALLEL, &self.operators, start, &mut |lowerer, column, step| {
                let values = elements(lowerer, piece, column);
                let finished = [&step(lowerer, &values)[..], &values[self.arity..]].concat();
                let rows = lowerer.rows_of(self.outputs, &piece.point(column));
                lowerer.finish_rows(self.post, finished, &rows);
            });
        });
    }
}
