//! Cuts a space into tasks, and walks the rows of one.

use super::{Cost, Sharing};
use crate::{
    ir::Space,
    loops::*,
    lower::{
        Lowerer,
        scalar::{divide_up, unflatten},
    },
};

/// Rows up to this constant length are never cut, so that their loop keeps its constant bound.
const SHORT_ROW: i64 = 32;

/// Tasks are not shortened to more than about this many, since a reduction keeps a value for each.
const MOST_SHORT_TASKS: i64 = 1 << 18;

#[derive(Clone)]
pub struct Tasks {
    /// All dimensions but the innermost.
    pub outer: Vec<Val>,
    pub columns: Val,
    /// How many pieces each row is cut into.
    pub pieces: Val,
    rows: Val,
    count: Val,
    rows_per_task: Val,
    pub columns_per_piece: Val,
    sharing: Sharing,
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
        Tasks::at_most(lowerer, shape, cost, i64::MAX.into())
    }

    pub fn at_most(lowerer: &mut Lowerer<'_>, shape: &[Val], cost: &Cost, limit: Val) -> Tasks {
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
            sharing: Sharing::Apart,
        }
    }

    /// One task, unless there is no row.
    pub fn one(lowerer: &mut Lowerer<'_>, shape: &[Val]) -> Tasks {
        lowerer.require_sizes(shape);
        let (&columns, outer) = shape.split_last().unwrap_or((&Val::Const(Ty::I64, 1), &[]));
        let rows = lowerer.element_count(outer);
        Tasks {
            outer: outer.to_vec(),
            columns,
            pieces: 1.into(),
            rows,
            count: lowerer.b.binary(Op::Min, rows, 1),
            rows_per_task: rows,
            columns_per_piece: columns,
            sharing: Sharing::Apart,
        }
    }

    pub fn sharing(self, sharing: Sharing) -> Tasks {
        Tasks { sharing, ..self }
    }

    /// The same, with about so many points in a task at most.
    pub fn shortened(self, b: &mut Builder, points: Val) -> Tasks {
        let width = b.binary(Op::Max, self.columns, 1);
        let [fewest_rows, fewest_columns] = [self.rows, width].map(|size| divide_up(b, size, MOST_SHORT_TASKS.into()));
        let fitting_rows = b.binary(Op::UDiv, points, width);
        let rows_per_task = b.binary(Op::Max, fitting_rows, fewest_rows);
        let rows_per_task = b.binary(Op::Min, rows_per_task, self.rows_per_task);
        let rows_per_task = b.binary(Op::Max, rows_per_task, 1);
        // Only a task of one row may have a part of it, and then there are at most `MOST_SHORT_TASKS` rows.
        let (has_one_row, shortest) = (b.binary(Op::Eq, rows_per_task, 1), b.mul(fewest_columns, self.rows));
        let length = b.binary(Op::Max, points, shortest);
        let length = b.binary(Op::Min, length, self.columns_per_piece);
        let length = b.select(has_one_row, length, width);
        self.recut(b, rows_per_task, length)
    }

    /// The same, with rows that are cut in no more pieces than it takes to make `count` tasks.
    pub fn with_pieces_for(self, b: &mut Builder, count: Val) -> Tasks {
        let rows = b.binary(Op::Max, self.rows, 1);
        let pieces = divide_up(b, count, rows);
        let length = divide_up(b, self.columns, pieces);
        let (rows_per_task, length) = (self.rows_per_task, b.binary(Op::Max, length, self.columns_per_piece));
        self.recut(b, rows_per_task, length)
    }

    /// Rows that are never cut stay so.
    fn recut(self, b: &mut Builder, rows_per_task: Val, length: Val) -> Tasks {
        let [rows_per_task, columns_per_piece, width] =
            [rows_per_task, length, self.columns].map(|it| b.binary(Op::Max, it, 1));
        let pieces = if self.pieces.as_int().is_some() { self.pieces } else { divide_up(b, width, columns_per_piece) };
        let groups = divide_up(b, self.rows, rows_per_task);
        Tasks { count: b.mul(groups, pieces), rows_per_task, pieces, columns_per_piece, ..self }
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
        self.run_rows(lowerer, kind, Order::PARALLEL, body);
    }

    /// The same, for a body that vector lanes must not run for several rows at once.
    pub fn run_sequentially<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        kind: &str,
        body: impl FnOnce(&mut Lowerer<'a>, &Piece),
    ) {
        self.run_rows(lowerer, kind, Order::Sequential, body);
    }

    fn run_rows<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        kind: &str,
        order: Order,
        body: impl FnOnce(&mut Lowerer<'a>, &Piece),
    ) {
        self.sharing.launch(lowerer, kind, self.count, |lowerer, task| {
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
            lowerer.for_each(rows, order, |lowerer, row| {
                let outer = unflatten(&mut lowerer.b, row, &self.outer);
                lowerer
                    .scoped(|lowerer| body(lowerer, &Piece { outer, number, columns, row, row_length: self.columns }));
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
