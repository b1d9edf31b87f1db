//! Cuts a space into tasks, and walks the rows of one.

use super::{Cost, private};
use crate::{
    ir::{Name, Space},
    loops::*,
    lower::{Lowerer, scalar::unflatten},
};

/// Rows up to this constant length are never cut, so that their loop keeps its constant bound.
const SHORT_ROW: i64 = 32;

pub struct Tasks {
    /// All dimensions but the innermost.
    pub outer: Vec<Val>,
    pub columns: Val,
    /// How many pieces each row is cut into.
    pub pieces: Val,
    rows: Val,
    count: Val,
    rows_per_task: Val,
    columns_per_piece: Val,
    /// The tokens of the accumulators that each task has a copy of.
    copied: Vec<Name>,
}

/// The part of one row that a task has.
pub struct Piece {
    /// The indices of the row.
    pub outer: Vec<Val>,
    pub number: Val,
    pub columns: Range,
    row: Val,
    row_length: Val,
}

impl Piece {
    /// All indices of the point in this column.
    pub fn point(&self, column: Val) -> Vec<Val> {
        [&self.outer[..], &[column]].concat()
    }

    /// The number of the piece, then the indices of its row.
    pub fn slot(&self) -> Vec<Val> {
        [&[self.number], &self.outer[..]].concat()
    }

    /// Binds the names of `space` for the point in this column, and gives its indices.
    pub fn enter(&self, lowerer: &mut Lowerer<'_>, space: &Space, column: Val) -> Vec<Val> {
        let point = self.point(column);
        space.dims.iter().zip(&point).for_each(|(&(name, _), &index)| lowerer.bind_scalar(name, index));
        let first = lowerer.b.mul(self.row, self.row_length);
        let flat = lowerer.b.add(first, column);
        lowerer.bind_scalar(space.flat, flat);
        point
    }
}

impl Tasks {
    pub fn new(lowerer: &mut Lowerer<'_>, shape: &[Val], cost: &Cost) -> Tasks {
        Tasks::at_most(lowerer, shape, cost, i64::MAX)
    }

    pub fn at_most(lowerer: &mut Lowerer<'_>, shape: &[Val], cost: &Cost, limit: i64) -> Tasks {
        lowerer.require_sizes(shape);
        let (&columns, outer) = shape.split_last().unwrap_or((&Val::Const(Ty::I64, 1), &[]));
        let rows = lowerer.element_count(outer);
        let is_short = rows.as_int().is_none() && columns.as_int().is_some_and(|columns| columns <= SHORT_ROW);
        let results = [(); 4].map(|()| lowerer.b.var(Ty::I64));
        let mut partition = Partition { rows, columns, cost: cost.per_point, most_tasks: limit, results };
        if is_short {
            let length = lowerer.b.convert(Op::IntToFloat, columns, Ty::F64);
            (partition.columns, partition.cost) = (1.into(), lowerer.b.mul(cost.per_point, length));
        }
        lowerer.b.push(Inst::Partition(Box::new(partition)));
        let [count, rows_per_task, pieces, columns_per_piece] = results.map(Val::from);
        let pieces = if is_short { 1.into() } else { pieces };
        Tasks {
            outer: outer.to_vec(),
            columns,
            pieces,
            rows,
            count,
            rows_per_task,
            columns_per_piece,
            copied: Vec::new(),
        }
    }

    pub fn with_copies_of(self, accumulators: &[Name]) -> Tasks {
        Tasks { copied: accumulators.to_vec(), ..self }
    }

    /// The pieces of a row, then the rows: the shape of an array with a slot for each piece.
    pub fn slots(&self) -> Vec<Val> {
        [&[self.pieces], &self.outer[..]].concat()
    }

    pub fn is_cut(&self, lowerer: &mut Lowerer<'_>) -> Val {
        lowerer.b.binary(Op::Lt, 1, self.pieces)
    }

    /// Like `run`, for a body that has nothing to do in empty rows, of which there may be very many.
    pub fn run_filled<'a>(&self, lowerer: &mut Lowerer<'a>, kind: &str, body: impl FnOnce(&mut Lowerer<'a>, &Piece)) {
        let has_columns = lowerer.b.binary(Op::Lt, 0, self.columns);
        lowerer.when(has_columns, |lowerer| self.run(lowerer, kind, body));
    }

    /// Launches a kernel that runs `body` for every piece of every row.
    pub fn run<'a>(&self, lowerer: &mut Lowerer<'a>, kind: &str, body: impl FnOnce(&mut Lowerer<'a>, &Piece)) {
        lowerer.launch(kind, self.count, |lowerer, task| {
            let b = &mut lowerer.b;
            let (rows, number) = match self.outer.is_empty() {
                true => (Range::below(1.into()), task),
                false => {
                    let (group, number) =
                        (b.binary(Op::UDiv, task, self.pieces), b.binary(Op::URem, task, self.pieces));
                    (part(b, group, self.rows_per_task, self.rows), number)
                }
            };
            let columns = match self.pieces.as_int() {
                Some(_) => Range::below(self.columns),
                None if self.outer.is_empty() => part(b, number, self.columns_per_piece, self.columns),
                // So that a kernel that is specialised for whole rows sees their length.
                None => {
                    let is_whole = b.binary(Op::Eq, self.pieces, 1);
                    let length = b.select(is_whole, i64::MAX, self.columns_per_piece);
                    part(b, number, length, self.columns)
                }
            };
            private::with_copies(lowerer, &self.copied, |lowerer| {
                lowerer.for_each(rows, Order::PARALLEL, |lowerer, row| {
                    let outer = unflatten(&mut lowerer.b, row, &self.outer);
                    lowerer.scoped(|lowerer| {
                        body(lowerer, &Piece { outer, number, columns, row, row_length: self.columns })
                    });
                });
            });
        });
    }
}

/// Part `number` of the indices below `total`, in parts of `length`.
pub fn part(b: &mut Builder, number: Val, length: Val, total: Val) -> Range {
    let start = b.mul(number, length);
    let left = b.sub(total, start);
    let length = b.binary(Op::Min, length, left);
    Range::new(start, b.add(start, length))
}
