//! `seghist`: each piece fills histograms of its own, which are then merged, unless there are so many bins that
//! threads seldom meet and atomic updates are cheaper.

use super::{Cost, map::each_point, tasks::Tasks};
use crate::{
    ir::{Histogram, SegOp},
    loops::*,
    lower::{
        Lowerer, Value, View,
        operators::by_operator,
        view::{Dim, Source},
    },
};

/// Enough to even out the load, and few enough that merging stays cheap.
const TASKS_PER_CORE: i64 = 4;

/// A private bin is filled and merged at about the cost of an atomic update, divided by this.
const BINS_PER_UPDATE: i64 = 4;

/// The gap between two pieces' histograms, so that they share no cache line.
const PADDING_BYTES: i64 = 128;

pub fn seghist<'a>(lowerer: &mut Lowerer<'a>, op: &'a SegOp, histograms: &'a [Histogram], cores: i64) -> Vec<Value> {
    let (destinations, cost) = (lowerer.histogram_destinations(histograms), Cost::of(lowerer, op));
    let tasks = Tasks::at_most(lowerer, &lowerer.scalars(&op.space.shape()), &cost, TASKS_PER_CORE * cores);
    let is_cut = tasks.is_cut(lowerer);

    // Each update touches a whole bin, however large, so only the number of bins counts.
    let private_bins = histograms.iter().fold(0.into(), |sum: Val, histogram| {
        let bins = lowerer.element_count(&[lowerer.scalars(&histogram.bins), vec![tasks.pieces]].concat());
        let bins = lowerer.b.binary(Op::Min, bins, i64::MAX / histograms.len() as i64);
        lowerer.b.add(sum, bins)
    });
    let b = &mut lowerer.b;
    let budget = b.mul(tasks.columns, BINS_PER_UPDATE * histograms.len() as i64);
    let is_small = b.binary(Op::Le, private_bins, budget);
    let is_private = b.and(is_cut, is_small);

    let privately = |lowerer: &mut Lowerer<'a>| {
        lowerer.scoped(|lowerer| fill_privately(lowerer, op, histograms, &tasks, &destinations));
        Vec::new()
    };
    lowerer.if_else(is_private, privately, |lowerer| {
        tasks.run_filled(lowerer, "seghist", |lowerer, piece| {
            let rows: Vec<View> = destinations.iter().map(|array| array.at(&mut lowerer.b, &piece.outer)).collect();
            fill(lowerer, op, histograms, piece, &rows, is_cut);
        });
        Vec::new()
    });
    destinations.into_iter().map(Value::Array).collect()
}

fn fill<'a>(
    lowerer: &mut Lowerer<'a>,
    op: &'a SegOp,
    histograms: &'a [Histogram],
    piece: &super::tasks::Piece,
    arrays: &[View],
    is_shared: Val,
) {
    lowerer.for_each(piece.columns, Order::PARALLEL, |lowerer, column| {
        lowerer.scoped(|lowerer| {
            piece.enter(lowerer, &op.space, column);
            let results = lowerer.body(&op.body);
            lowerer.update_histograms(histograms, arrays, &results, is_shared);
        });
    });
}

fn fill_privately<'a>(
    lowerer: &mut Lowerer<'a>,
    op: &'a SegOp,
    histograms: &'a [Histogram],
    tasks: &Tasks,
    destinations: &[View],
) {
    let private: Vec<View> =
        destinations.iter().map(|array| one_for_each_piece(lowerer, array, tasks.pieces)).collect();
    let operators = || histograms.iter().map(|histogram| &histogram.operator);
    tasks.run(lowerer, "seghist_private", |lowerer, piece| {
        let own: Vec<View> = private.iter().map(|array| array.at(&mut lowerer.b, &piece.slot())).collect();
        for (array, neutral) in own.iter().zip(lowerer.neutral(&operators().collect::<Vec<_>>())) {
            let neutral = View::of(array.prim, &neutral);
            lowerer.copy(array, &neutral.repeated(&array.shape()[..array.rank() - neutral.rank()]));
        }
        fill(lowerer, op, histograms, piece, &own, false.into());
    });

    let parts = by_operator(operators(), destinations).zip(by_operator(operators(), &private));
    for (histogram, ((operator, destinations), (_, private))) in histograms.iter().zip(parts) {
        let shape = [tasks.outer.clone(), lowerer.scalars(&histogram.bins)].concat();
        let pieces = lowerer.b.convert(Op::IntToFloat, tasks.pieces, Ty::F64);
        let cost = Cost { per_point: lowerer.b.mul(pieces, Val::float(Ty::F64, 4.0)) };
        each_point(lowerer, "seghist_merge", &shape, &cost, &mut |lowerer, point| {
            let bin = &point[..shape.len()];
            let places: Vec<View> = destinations.iter().map(|array| array.at(&mut lowerer.b, bin)).collect();
            lowerer.for_each(Range::below(tasks.pieces), Order::Sequential, |lowerer, number| {
                let read = |array: &View| {
                    let place = array.at(&mut lowerer.b, &[&[number], bin].concat());
                    lowerer.fetch_current(place)
                };
                let values: Vec<Value> = private.iter().map(read).collect();
                lowerer.combine_at(operator, &[], &places, &values);
            });
        });
    }
}

/// Uninitialised arrays of the shape of `model`, as one with an outer dimension for the pieces.
fn one_for_each_piece(lowerer: &mut Lowerer<'_>, model: &View, pieces: Val) -> View {
    let count = lowerer.b.product(&model.shape());
    let stride = lowerer.b.add(count, PADDING_BYTES / model.prim.bytes() as i64);
    let source: Source = lowerer.allocate(model.prim, &[pieces, stride]).source;
    let mut arrays = View::row_major(&mut lowerer.b, model.prim, source, 0.into(), &model.shape());
    arrays.dims.insert(0, Dim { size: pieces, stride });
    arrays
}
