//! `segred`: each piece of a row is reduced by its task, and then the pieces are combined in order.

use super::{
    Cost, Sharing,
    tasks::{Piece, Tasks},
};
use crate::{
    analysis::{code_size, is_target_specific},
    ir::{Name, Operator, SegOp},
    loops::*,
    lower::{Lowerer, Value, View, ownership::filled},
};

/// In statements. A reduction of arrays is sequential, so so long a body is worth computing apart from it, in lanes.
const LONG_BODY: usize = 32;
/// That is done for so many points at a time, a power of two, if their values have at most so many elements.
const BUFFERED_POINTS: i64 = 64;
const SHORT_ROWS: i64 = 32;
/// Rows of these lengths fill no vector, so the lanes go across them.
const NARROW_ROWS: std::ops::RangeInclusive<i64> = 2..=4;

/// Writes the operators' values in one column to these places.
type Fill<'b, 'a> = &'b dyn Fn(&mut Lowerer<'a>, Val, &[Option<View>]);

/// Gives the operators' values in one column of a piece.
pub type Elements<'b, 'a> = &'b dyn Fn(&mut Lowerer<'a>, &Piece, Val) -> Vec<Value>;

pub fn segred<'a>(
    lowerer: &mut Lowerer<'a>,
    pattern: &[Name],
    op: &'a SegOp,
    operators: &'a [Operator],
    sharing: &Sharing,
) -> Vec<Value> {
    let operators: Vec<&Operator> = operators.iter().collect();
    let arity = lowerer.neutral(&operators).len();
    let mapped = lowerer.allocate_results(&pattern[arity..]);
    let cost = Cost::of(lowerer, op);
    let tasks = sharing.tasks(lowerer, &lowerer.scalars(&op.space.shape()), &cost);
    let partials = Partials::new(lowerer, &tasks, &operators);
    let elements = |lowerer: &mut Lowerer<'a>, piece: &Piece, column, places: &[Option<View>]| {
        let point = piece.enter(lowerer, &op.space, column);
        let rows = [places, &lowerer.rows_of(&mapped, &point)].concat();
        lowerer.body_into(&op.body, &rows)
    };
    let is_short = code_size(&op.body.stms) < LONG_BODY && !op.body.any(&mut |stm| is_target_specific(&stm.exp));
    let is_buffered =
        if code_size(&op.body.stms) < LONG_BODY { false.into() } else { partials.has_short_rows(lowerer) };
    let run = |lowerer: &mut Lowerer<'a>, is_buffered: bool| {
        tasks.run(lowerer, "segred", |lowerer, piece| match is_buffered {
            true => partials.reduce_buffered(lowerer, piece, &|lowerer, column, places| {
                _ = elements(lowerer, piece, column, places)
            }),
            false => partials.reduce(lowerer, piece, &piece.slot(), is_short, &|lowerer, piece, column| {
                elements(lowerer, piece, column, &vec![None; arity])
            }),
        });
        Vec::new()
    };
    lowerer.if_else(is_buffered, |lowerer| run(lowerer, true), |lowerer| run(lowerer, false));
    partials.for_each_cut_row(lowerer, &tasks, |lowerer, row| {
        let total = partials.combine(lowerer, row, tasks.pieces, false);
        partials.write(lowerer, &[&[0.into()], row].concat(), &total);
    });
    partials.read(lowerer, &[0.into()]).into_iter().chain(filled(mapped)).collect()
}

/// A value for each piece of each row, for each value that the operators combine.
pub struct Partials<'o, 'a> {
    operators: &'o [&'a Operator],
    arrays: Vec<View>,
}

impl<'o, 'a> Partials<'o, 'a> {
    pub fn new(lowerer: &mut Lowerer<'a>, tasks: &Tasks, operators: &'o [&'a Operator]) -> Self {
        Partials::with_slots(lowerer, &tasks.slots(), operators)
    }

    pub fn with_slots(lowerer: &mut Lowerer<'a>, slots: &[Val], operators: &'o [&'a Operator]) -> Self {
        let prims = operators.iter().flat_map(|operator| &operator.neutral).map(|&it| lowerer.names.prim_of(it));
        let models: Vec<View> =
            prims.zip(lowerer.neutral(operators)).map(|(prim, value)| View::of(prim, &value)).collect();
        let arrays =
            models.iter().map(|model| lowerer.allocate(model.prim, &[slots, &model.shape()].concat())).collect();
        Partials { operators, arrays }
    }

    pub fn read(&self, lowerer: &mut Lowerer<'a>, slot: &[Val]) -> Vec<Value> {
        let read = |array: &View| {
            let place = array.at(&mut lowerer.b, slot);
            lowerer.fetch_current(place)
        };
        self.arrays.iter().map(read).collect()
    }

    pub fn write(&self, lowerer: &mut Lowerer<'a>, slot: &[Val], values: &[Value]) {
        for (array, value) in self.arrays.iter().zip(values) {
            let place = array.at(&mut lowerer.b, slot);
            lowerer.write(&place, value);
        }
    }

    /// Reduces a piece into a slot. `is_short` says that the code of `elements` may be made several times.
    pub fn reduce(
        &self,
        lowerer: &mut Lowerer<'a>,
        piece: &Piece,
        slot: &[Val],
        is_short: bool,
        elements: Elements<'_, 'a>,
    ) {
        let mut is_other = Val::from(true);
        if let (&[operator], true) = (self.operators, is_short)
            && let &[length] = &operator.shape[..]
            && operator.neutral.iter().all(|&neutral| lowerer.names.type_of(neutral).is_scalar())
        {
            for narrow in NARROW_ROWS {
                let fits = lowerer.b.binary(Op::Eq, lowerer.scalar(length), narrow);
                lowerer.when(fits, |lowerer| self.reduce_narrow_rows(lowerer, piece, slot, narrow, elements));
                is_other = lowerer.b.conjunction(&[(is_other, true), (fits, false)]);
            }
        }
        lowerer.when(is_other, |lowerer| {
            lowerer.scoped(|lowerer| {
                let neutral = lowerer.neutral(self.operators);
                let total = lowerer.fold(
                    piece.columns,
                    Order::PARALLEL,
                    self.operators,
                    neutral,
                    &mut |lowerer, column, step| {
                        let values = elements(lowerer, piece, column);
                        step(lowerer, &values);
                    },
                );
                self.write(lowerer, slot, &total);
            });
        });
    }

    /// For one operator on each element of rows of this length. Each is a reduction of scalars, which can have lanes.
    fn reduce_narrow_rows(
        &self,
        lowerer: &mut Lowerer<'a>,
        piece: &Piece,
        slot: &[Val],
        length: i64,
        elements: Elements<'_, 'a>,
    ) {
        let (operator, operators) = (self.operators[0], self.operators.repeat(length as usize));
        let neutral = operators.iter().flat_map(|operator| lowerer.values_of(&operator.neutral)).collect();
        let totals = lowerer.fold(piece.columns, Order::PARALLEL, &operators, neutral, &mut |lowerer, column, step| {
            let (rows, mut scalars) = (elements(lowerer, piece, column), Vec::new());
            for position in 0..length {
                for row in &rows[..operator.arity()] {
                    let element = row.view().expect("the operator takes rows").at(&mut lowerer.b, &[position.into()]);
                    scalars.push(lowerer.fetch_current(element));
                }
            }
            step(lowerer, &scalars);
        });
        for (position, totals) in (0..length).zip(totals.chunks(operator.arity())) {
            self.write(lowerer, &[slot, &[position.into()]].concat(), totals);
        }
    }

    /// Whether some of the values are arrays, and all together have few elements.
    fn has_short_rows(&self, lowerer: &mut Lowerer<'a>) -> Val {
        let shapes: Vec<Vec<Val>> =
            lowerer.neutral(self.operators).iter().filter_map(Value::view).map(View::shape).collect();
        shapes.iter().fold((!shapes.is_empty()).into(), |all, shape| {
            let count = lowerer.element_count(shape);
            let is_short = lowerer.b.binary(Op::ULe, count, SHORT_ROWS / shapes.len() as i64);
            lowerer.b.and(all, is_short)
        })
    }

    /// Like `reduce`, with the values of several columns computed at a time by a parallel loop.
    fn reduce_buffered(&self, lowerer: &mut Lowerer<'a>, piece: &Piece, fill: Fill<'_, 'a>) {
        lowerer.scoped(|lowerer| {
            let buffers = Partials::with_slots(lowerer, &[BUFFERED_POINTS.into()], self.operators);
            let arrays: Vec<Option<View>> = buffers.arrays.iter().cloned().map(Some).collect();
            self.reduce(lowerer, piece, &piece.slot(), false, &|lowerer, _, column| {
                let (done, left) =
                    (lowerer.b.sub(column, piece.columns.start), lowerer.b.sub(piece.columns.end, column));
                let slot = lowerer.b.with_int(Op::And, done, BUFFERED_POINTS - 1);
                let (is_empty, count) =
                    (lowerer.b.binary(Op::Eq, slot, 0), lowerer.b.binary(Op::Min, left, BUFFERED_POINTS));
                lowerer.when(is_empty, |lowerer| {
                    lowerer.for_each(Range::below(count), Order::PARALLEL, |lowerer, slot| {
                        let (later, places) = (lowerer.b.add(column, slot), lowerer.rows_of(&arrays, &[slot]));
                        lowerer.scoped(|lowerer| fill(lowerer, later, &places));
                    });
                });
                buffers.read(lowerer, &[slot])
            });
        });
    }

    /// Runs `body` with the indices of each row if rows are cut, which they are only if there are few.
    pub fn for_each_cut_row(
        &self,
        lowerer: &mut Lowerer<'a>,
        tasks: &Tasks,
        mut body: impl FnMut(&mut Lowerer<'a>, &[Val]),
    ) {
        let is_cut = tasks.is_cut(lowerer);
        lowerer.when(is_cut, |lowerer| {
            lowerer.launch("combine", 1.into(), |lowerer, _| lowerer.nest(&tasks.outer, &mut body))
        });
    }

    /// Combines the first `count` slots of a row. If `keeps_prefixes`, each gets the combination up to itself.
    pub fn combine(&self, lowerer: &mut Lowerer<'a>, row: &[Val], count: Val, keeps_prefixes: bool) -> Vec<Value> {
        let first = self.read(lowerer, &[&[0.into()], row].concat());
        lowerer.fold(
            Range::new(1.into(), count),
            Order::Sequential,
            self.operators,
            first,
            &mut |lowerer, number, step| {
                let slot = [&[number], row].concat();
                let values = self.read(lowerer, &slot);
                let prefix = step(lowerer, &values);
                if keeps_prefixes {
                    self.write(lowerer, &slot, &prefix);
                }
            },
        )
    }
}
