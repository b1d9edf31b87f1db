//! `segmap`, and the copies that host code makes in parallel.

use super::{
    Cost,
    tasks::{Tasks, part},
};
use crate::{
    ir::{Name, Operand, SegOp},
    lower::{Lowerer, PointBody, Value, View, loops::*, ownership::filled, scalar::divide_up},
};

/// A copy of a constant size up to this is not worth a kernel.
const SMALL_COPY: i64 = 256;

/// The side of a block of a transposition: the cache lines of both blocks stay in the first-level cache, even where
/// the rows are a power of two apart and so compete for few of its sets.
const TRANSPOSE_BLOCK: i64 = 16;

pub fn segmap<'a>(lowerer: &mut Lowerer<'a>, pattern: &[Name], op: &'a SegOp) -> Vec<Value> {
    let output = |(&name, &result): (&Name, &Operand)| {
        lowerer.names.ty(name).is_array().then(|| allocate_output(lowerer, name, result))
    };
    let outputs: Vec<Option<View>> = pattern.iter().zip(&op.body.results).map(output).collect();
    let cost = Cost::of(lowerer, op);
    let tasks = Tasks::new(lowerer, &lowerer.scalars(&op.space.shape()), &cost);
    map_into(lowerer, &tasks, op, &outputs);
    filled(outputs)
}

/// Rows that a sequential loop fills get the lanes across them. If they are only wanted transposed, storing them so
/// makes those lanes adjacent, and the transposition free.
fn allocate_output(lowerer: &mut Lowerer<'_>, name: Name, row: Operand) -> View {
    let is_sequential =
        row.var().is_some_and(|row| lowerer.usage.is_made_by_loop(row) && lowerer.names.ty(row).is_array());
    match lowerer.usage.only_rearranged(name) {
        Some(order) if is_sequential && !lowerer.placed.contains_key(&name) => {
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
            let rows = lowerer.rows_of(outputs, &point[..op.space.dims.len()]);
            lowerer.scoped(|lowerer| lowerer.body_into(&op.body, &rows));
        });
    });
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
    let (shape, last, side) = (to.shape(), to.rank() - 1, Val::from(TRANSPOSE_BLOCK));
    let mut blocks = shape.clone();
    for dim in [across, last] {
        blocks[dim] = divide_up(&mut lowerer.b, shape[dim], side);
    }
    let cost = Cost::fixed((4 * TRANSPOSE_BLOCK * TRANSPOSE_BLOCK) as f64);
    each_point(lowerer, "transpose", &blocks, &cost, &mut |lowerer, block| {
        let [rows, columns] = [across, last].map(|dim| part(&mut lowerer.b, block[dim], side, shape[dim]));
        lowerer.for_each(rows, Order::Sequential, |lowerer, row| {
            lowerer.for_each(columns, Order::PARALLEL, |lowerer, column| {
                let mut point = block.to_vec();
                (point[across], point[last]) = (row, column);
                lowerer.copy_element(to, from, &point);
            });
        });
    });
}
