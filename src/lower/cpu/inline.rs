//! SegOps as plain loops of one thread.

use super::map::write_point;
use crate::{
    ir::{Name, Operator, SegKind, SegOp, Space, total_arity},
    loops::*,
    lower::{Lowerer, Value, View, ownership::filled},
};

pub fn seg_op<'a>(lowerer: &mut Lowerer<'a>, pattern: &[Name], op: &'a SegOp) -> Vec<Value> {
    let shape = lowerer.scalars(&op.space.shape());
    lowerer.require_sizes(&shape);
    let (&columns, outer) = shape.split_last().unwrap_or((&Val::Const(Ty::I64, 1), &[]));
    let point = |lowerer: &mut Lowerer<'a>, row: &[Val], column| enter(lowerer, &op.space, &[row, &[column]].concat());
    match &op.kind {
        SegKind::Map => {
            let outputs = lowerer.allocate_results(pattern);
            lowerer.nest(&shape, &mut |lowerer, point| {
                enter(lowerer, &op.space, point);
                write_point(lowerer, op, &outputs, point);
            });
            filled(outputs)
        }
        SegKind::Red(operators) => {
            let (arity, operators) = (total_arity(operators), Vec::<&Operator>::from_iter(operators));
            let mapped = lowerer.allocate_results(&pattern[arity..]);
            let reduce = |lowerer: &mut Lowerer<'a>, row: &[Val]| {
                let (range, neutral) = (Range::below(columns), lowerer.neutral(&operators));
                lowerer.fold(range, Order::PARALLEL, &operators, neutral, &mut |lowerer, column, step| {
                    let point = point(lowerer, row, column);
                    let places = [vec![None; arity], lowerer.rows_of(&mapped, &point)].concat();
                    let values = lowerer.body_into(&op.body, &places);
                    step(lowerer, &values);
                })
            };
            let totals = if outer.is_empty() {
                reduce(lowerer, &[])
            } else {
                let arrays = lowerer.allocate_results(&pattern[..arity]);
                lowerer.nest(outer, &mut |lowerer, row| {
                    let (totals, places) = (reduce(lowerer, row), lowerer.rows_of(&arrays, row));
                    lowerer.finish_rows(None, totals, &places);
                });
                filled(arrays)
            };
            [totals, filled(mapped)].concat()
        }
        SegKind::Scan(operators, post) => {
            let (arity, operators) = (total_arity(operators), Vec::<&Operator>::from_iter(operators));
            let outputs = lowerer.allocate_results(pattern);
            lowerer.nest(outer, &mut |lowerer, row| {
                let (range, neutral) = (Range::below(columns), lowerer.neutral(&operators));
                lowerer.fold(range, Order::PARALLEL, &operators, neutral, &mut |lowerer, column, step| {
                    let (point, values) = (point(lowerer, row, column), lowerer.body(&op.body));
                    let finished = [&step(lowerer, &values)[..], &values[arity..]].concat();
                    let places = lowerer.rows_of(&outputs, &point);
                    lowerer.finish_rows(post.as_ref(), finished, &places);
                });
            });
            filled(outputs)
        }
        SegKind::Hist(histograms) => {
            let destinations = lowerer.histogram_destinations(histograms);
            lowerer.nest(outer, &mut |lowerer, row| {
                let arrays: Vec<View> = destinations.iter().map(|array| array.at(&mut lowerer.b, row)).collect();
                lowerer.nest(&[columns], &mut |lowerer, column| {
                    point(lowerer, row, column[0]);
                    let results = lowerer.body(&op.body);
                    lowerer.update_histograms(histograms, &arrays, &results);
                });
            });
            destinations.into_iter().map(Value::Array).collect()
        }
    }
}

/// Runs `count` indices of a map's outermost dimension, from `first` on.
pub fn map_rows<'a>(lowerer: &mut Lowerer<'a>, op: &'a SegOp, first: Val, count: Val, outputs: &[Option<View>]) {
    let mut shape = lowerer.scalars(&op.space.shape());
    shape[0] = count;
    lowerer.nest(&shape, &mut |lowerer, point| {
        let point = [&[lowerer.b.add(first, point[0])], &point[1..]].concat();
        enter(lowerer, &op.space, &point);
        write_point(lowerer, op, outputs, &point);
    });
}

/// Binds the names of `space`, and gives the point.
fn enter(lowerer: &mut Lowerer<'_>, space: &Space, point: &[Val]) -> Vec<Val> {
    let mut flat = Val::from(0);
    for (&(name, size), &index) in space.dims.iter().zip(point) {
        let start = lowerer.b.mul(flat, lowerer.scalar(size));
        flat = lowerer.b.add(start, index);
        lowerer.bind_scalar(name, index);
    }
    lowerer.bind_scalar(space.flat, flat);
    point.to_vec()
}
