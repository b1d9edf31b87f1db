//! Privatisation: each task updates a copy of its own, with plain and vectorisable code. Another kernel then merges the
//! copies, in the order of their tasks for each element.

use super::{
    super::{Cost, map::each_point},
    COPY_COST, Destination, float,
};
use crate::{
    loops::*,
    lower::{Lowerer, View, view::Dim},
};

/// The gap between two copies, so that they share no cache line.
const PADDING_BYTES: i64 = 128;

pub struct Copies<'a> {
    /// Each with its arrays under one more dimension, which has `count` copies.
    destinations: Vec<(Destination<'a>, Vec<View>)>,
    count: Val,
}

impl<'a> Copies<'a> {
    pub fn new(lowerer: &mut Lowerer<'a>, destinations: Vec<Destination<'a>>, count: Val) -> Copies<'a> {
        let with_copies = |destination: Destination<'a>| {
            let copies = destination.arrays.iter().map(|array| stacked(lowerer, array, count)).collect();
            (destination, copies)
        };
        Copies { destinations: destinations.into_iter().map(with_copies).collect(), count }
    }

    /// For each destination, the part of its copies at `slot`, filled with the neutral element.
    pub fn cleared(&self, lowerer: &mut Lowerer<'a>, slot: &[Val]) -> Vec<Vec<View>> {
        let clear = |(destination, copies): &(Destination<'a>, Vec<View>)| {
            let own: Vec<View> = copies.iter().map(|array| array.at(&mut lowerer.b, slot)).collect();
            for (array, neutral) in own.iter().zip(lowerer.neutral(&[destination.operator])) {
                let neutral = View::of(array.prim, &neutral);
                lowerer.outputs.insert(array.memory());
                lowerer.copy(array, &neutral.repeated(&array.shape()[..array.rank() - neutral.rank()]));
            }
            own
        };
        self.destinations.iter().map(clear).collect()
    }

    pub fn merge(&self, lowerer: &mut Lowerer<'a>) {
        for (destination, copies) in &self.destinations {
            let (shape, row) = (&destination.index_space, destination.row_elements(lowerer));
            let b = &mut lowerer.b;
            let (count, once) = (b.convert(Op::IntToFloat, self.count, Ty::F64), b.mul(row, float(COPY_COST)));
            let cost = Cost { per_point: b.mul(count, once) };
            each_point(lowerer, "merge", shape, &cost, &mut |lowerer, point| {
                let indices = &point[..shape.len()];
                lowerer.for_each(Range::below(self.count), Order::Sequential, |lowerer, number| {
                    let slot = [&[number], indices].concat();
                    let values: Vec<View> = copies.iter().map(|array| array.at(&mut lowerer.b, &slot)).collect();
                    lowerer.scoped(|lowerer| destination.combine(lowerer, indices, &values));
                });
            });
        }
    }
}

/// `count` uninitialised arrays of the shape of `model`, as one.
fn stacked(lowerer: &mut Lowerer<'_>, model: &View, count: Val) -> View {
    let elements = lowerer.b.product(&model.shape());
    let stride = lowerer.b.add(elements, PADDING_BYTES / model.prim.bytes() as i64);
    let source = lowerer.allocate(model.prim, &[count, stride]).source;
    let mut arrays = View::row_major(&mut lowerer.b, model.prim, source, 0.into(), &model.shape());
    arrays.dims.insert(0, Dim { size: count, stride });
    arrays
}
