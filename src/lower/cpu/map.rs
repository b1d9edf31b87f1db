//! `segmap`, and the copies that host code makes in parallel.

use super::{
    Cost, Sharing,
    tasks::{Tasks, part},
    unflatten::Unflattening,
};
use crate::{
    ir::{Name, Operand, SegOp},
    loops::*,
    lower::{Lowerer, PointBody, Value, View, ownership::filled, scalar::divide_up},
    vectorise::forecast::{self, Iteration},
};

/// A copy of a constant size up to this is not worth a kernel.
const SMALL_COPY: i64 = 256;

/// A transposition goes tile by tile, so that it finishes the cache lines and pages that it has begun.
const TRANSPOSE_TILE: i64 = 4 * TRANSPOSE_SIDE;

pub fn segmap<'a>(lowerer: &mut Lowerer<'a>, pattern: &[Name], op: &'a SegOp, sharing: &Sharing) -> Vec<Value> {
    let output = |(&name, &result): (&Name, &Operand)| {
        lowerer.names.ty(name).is_array().then(|| allocate_output(lowerer, name, result))
    };
    let outputs: Vec<Option<View>> = pattern.iter().zip(&op.body.results).map(output).collect();
    let cost = Cost::of(lowerer, op);
    let as_given = |lowerer: &mut Lowerer<'a>| {
        let tasks = sharing.tasks(lowerer, &lowerer.scalars(&op.space.shape()), &cost);
        map_into(lowerer, &tasks, op, &outputs);
        Vec::new()
    };
    if let Some(unflattening) = Unflattening::find(lowerer, op) {
        let in_rows = |lowerer: &mut Lowerer<'a>| {
            unflattening
                .run(lowerer, op, (sharing, &cost), |lowerer, index| write_point(lowerer, op, &outputs, &[index]));
            Vec::new()
        };
        let applies = unflattening.applies(lowerer, op);
        lowerer.if_else(applies, in_rows, as_given);
    } else {
        as_given(lowerer);
    }
    filled(outputs)
}

/// Whether the lanes will go across the rows that the points of a map make.
fn lanes_cross(lowerer: &Lowerer<'_>, row: Name) -> bool {
    let maker = if lowerer.usage.is_made_by_loop(row) { Iteration::Loop } else { Iteration::Soac };
    lowerer.names.ty(row).is_array() && forecast::lanes_cross_rows(maker)
}

/// If such rows are only wanted transposed, storing them so makes the lanes adjacent, and the transposition free.
fn allocate_output(lowerer: &mut Lowerer<'_>, name: Name, row: Operand) -> View {
    let is_crossed = row.var().is_some_and(|row| lanes_cross(lowerer, row));
    match lowerer.usage.only_rearranged(name) {
        Some(order) if is_crossed && !lowerer.placed.contains_key(&name) => {
            lowerer.allocate_in_order(lowerer.names.ty(name).prim(), &lowerer.shape_of(name), order)
        }
        _ => lowerer.allocate_for(name),
    }
}

/// Writes what the body of `op` gives at each point to `outputs`.
pub fn map_into<'a>(lowerer: &mut Lowerer<'a>, tasks: &Tasks, op: &'a SegOp, outputs: &[Option<View>]) {
    tasks.run_filled(lowerer, "segmap", |lowerer, piece| {
        lowerer.for_each(piece.columns, Order::PARALLEL, |lowerer, column| {
            let point = piece.enter(lowerer, &op.space, column);
            write_point(lowerer, op, outputs, &point[..op.space.dims.len()]);
        });
    });
}

/// The same for one point, whose indices are bound.
pub fn write_point<'a>(lowerer: &mut Lowerer<'a>, op: &'a SegOp, outputs: &[Option<View>], point: &[Val]) {
    let rows = lowerer.rows_of(outputs, point);
    let placed =
        |(row, &result): (&Option<View>, &Operand)| row.clone().filter(|row| !is_better_private(lowerer, row, result));
    let placed: Vec<Option<View>> = rows.iter().zip(&op.body.results).map(placed).collect();
    lowerer.scoped(|lowerer| {
        let values = lowerer.body_into(&op.body, &placed);
        for ((row, _), value) in rows.iter().zip(&placed).zip(&values).filter(|((_, it), _)| it.is_none()) {
            row.iter().for_each(|row| lowerer.write(row, value));
        }
    });
}

/// Lanes that each update a row in a sequential loop would gather and scatter, but their own arrays are interleaved.
/// The copy at the end costs little beside the loop.
fn is_better_private(lowerer: &Lowerer<'_>, row: &View, result: Operand) -> bool {
    let is_updated = |name| lanes_cross(lowerer, name) && lowerer.usage.root(name) != name;
    row.rank() > 0 && row.is_dense() && result.var().is_some_and(is_updated)
}

pub fn bulk<'a>(lowerer: &mut Lowerer<'a>, shape: &[Val], body: PointBody<'_, 'a>) {
    if lowerer.element_count(shape).as_int().is_some_and(|count| count <= SMALL_COPY) {
        return lowerer.nest(shape, body);
    }
    each_point(lowerer, "copy", shape, &Cost::fixed(2.0), body);
}

pub fn each_point<'a>(lowerer: &mut Lowerer<'a>, kind: &str, shape: &[Val], cost: &Cost, body: PointBody<'_, 'a>) {
    Tasks::new(lowerer, shape, cost).run_filled(lowerer, kind, |lowerer, piece| {
        lowerer.for_each(piece.columns, Order::PARALLEL, |lowerer, column| {
            lowerer.scoped(|lowerer| body(lowerer, &piece.point(column)));
        });
    });
}

pub fn transpose(lowerer: &mut Lowerer<'_>, to: &View, from: &View, across: usize) {
    let (shape, last) = (to.shape(), to.rank() - 1);
    let mut tiles = shape.clone();
    for dim in [across, last] {
        tiles[dim] = divide_up(&mut lowerer.b, shape[dim], TRANSPOSE_TILE.into());
    }
    let cost = Cost::fixed((2 * TRANSPOSE_TILE * TRANSPOSE_TILE) as f64);
    each_point(lowerer, "transpose", &tiles, &cost, &mut |lowerer, tile| {
        let point = |row, column| {
            let mut point = tile.to_vec();
            (point[across], point[last]) = (row, column);
            point
        };
        let [rows, columns] =
            [across, last].map(|dim| part(&mut lowerer.b, tile[dim], TRANSPOSE_TILE.into(), shape[dim]));
        lowerer.for_each(Range { step: TRANSPOSE_SIDE, ..rows }, Order::Brief, |lowerer, row| {
            lowerer.for_each(Range { step: TRANSPOSE_SIDE, ..columns }, Order::Brief, |lowerer, column| {
                let square = [(row, rows.end), (column, columns.end)].map(|(start, end)| {
                    let (b, length) = (&mut lowerer.b, Val::from(TRANSPOSE_SIDE));
                    let left = b.sub(end, start);
                    (start, b.binary(Op::Min, left, length))
                });
                transpose_square(lowerer, [to, from], across, square, &point);
            });
        });
    });
}

/// `square` has the start and length of its rows and of its columns.
fn transpose_square(
    lowerer: &mut Lowerer<'_>,
    [to, from]: [&View; 2],
    across: usize,
    [(row, rows), (column, columns)]: [(Val, Val); 2],
    point: &dyn Fn(Val, Val) -> Vec<Val>,
) {
    let shortest = lowerer.b.binary(Op::Min, rows, columns);
    let is_whole = lowerer.b.binary(Op::Eq, shortest, TRANSPOSE_SIDE);
    let in_registers = |lowerer: &mut Lowerer<'_>| {
        let strides = [to.dims[across].stride, from.dims[from.rank() - 1].stride];
        let [to, from] = [to, from].map(|view| view.at(&mut lowerer.b, &point(row, column)).place());
        lowerer.b.push(Inst::Transpose { to, from, strides });
        Vec::new()
    };
    lowerer.if_else(is_whole, in_registers, |lowerer| {
        let [rows, columns] =
            [(row, rows), (column, columns)].map(|(start, length)| Range::new(start, lowerer.b.add(start, length)));
        lowerer.for_each(rows, Order::Brief, |lowerer, row| {
            lowerer
                .for_each(columns, Order::Brief, |lowerer, column| lowerer.copy_element(to, from, &point(row, column)));
        });
        Vec::new()
    });
}
