//! Small accumulators that all threads update. Each task sums into a copy of its own, with plain and vectorisable
//! code, and adds that to the shared one when it ends.

use super::Cost;
use crate::{
    ir::{Exp, Name, SegOp, Type, for_each_stm},
    loops::*,
    lower::{AccUpdate, Lowerer, View, accumulators::Accumulator},
};

/// Clearing and merging one element of one task's copy, in simple operations, times the tasks of one core.
const COST_PER_ELEMENT_AND_CORE: f64 = 200.0;

/// What a point is taken to cost at most, which also covers an unknown cost.
const MAX_POINT_COST: f64 = 1e6;

const MAX_ELEMENTS: f64 = (1 << 20) as f64;

/// The tokens of the accumulators for which `op` would need atomic updates.
pub fn contended(lowerer: &Lowerer<'_>, op: &SegOp) -> Vec<Name> {
    let mut tokens = Vec::new();
    for_each_stm(&op.body.stms, &mut |stm| {
        if let Exp::UpdateAcc { acc, .. } = stm.exp
            && let Type::Acc(acc) = lowerer.names.ty(acc)
            && !tokens.contains(&acc.token)
        {
            tokens.push(acc.token);
        }
    });
    let free = op.body.free_names(lowerer.names);
    tokens.retain(|token| {
        let is_shared = |acc: &Accumulator| acc.operator.is_some() && acc.exclusive_depth <= lowerer.kernel_depth;
        free.contains(token) && lowerer.accumulators.get(token).is_some_and(is_shared)
    });
    tokens
}

/// Whether the copies would cost little beside the work of `op`.
pub fn pays(lowerer: &mut Lowerer<'_>, op: &SegOp, tokens: &[Name], cores: i64) -> Val {
    let number = |value| Val::float(Ty::F64, value);
    let count = |lowerer: &mut Lowerer<'_>, shape: &[Val]| {
        let count = lowerer.element_count(shape);
        lowerer.b.convert(Op::IntToFloat, count, Ty::F64)
    };
    let arrays: Vec<View> = tokens.iter().flat_map(|token| lowerer.accumulators[token].arrays.clone()).collect();
    let elements = arrays.iter().fold(number(0.0), |sum, array| {
        // Merging visits each index, even if its row is empty.
        let shape: Vec<Val> = array.shape().iter().map(|&size| lowerer.b.binary(Op::Max, size, 1)).collect();
        let elements = count(lowerer, &shape);
        lowerer.b.add(sum, elements)
    });
    let (points, cost) = (count(lowerer, &lowerer.scalars(&op.space.shape())), Cost::of(lowerer, op).per_point);
    let b = &mut lowerer.b;
    let cost = b.binary(Op::Min, cost, number(MAX_POINT_COST));
    let (work, overhead) = (b.mul(points, cost), b.mul(elements, number(COST_PER_ELEMENT_AND_CORE * cores as f64)));
    let (is_cheap, is_small) = (b.binary(Op::Lt, overhead, work), b.binary(Op::Lt, elements, number(MAX_ELEMENTS)));
    b.and(is_cheap, is_small)
}

/// Runs `task` with copies of these accumulators.
pub fn with_copies<'a>(lowerer: &mut Lowerer<'a>, tokens: &[Name], task: impl FnOnce(&mut Lowerer<'a>)) {
    let shared: Vec<Accumulator<'a>> = tokens.iter().map(|token| lowerer.accumulators[token].clone()).collect();
    for (&token, accumulator) in tokens.iter().zip(&shared) {
        let neutral = accumulator.operator.iter().flat_map(|operator| &operator.neutral);
        let arrays =
            neutral.map(|&value| lowerer.duplicate(&lowerer.view(value).repeated(&accumulator.index_space))).collect();
        lowerer
            .accumulators
            .insert(token, Accumulator { arrays, exclusive_depth: lowerer.kernel_depth, ..accumulator.clone() });
    }
    task(lowerer);
    for (&token, accumulator) in tokens.iter().zip(shared) {
        let (Some(copy), Some(operator)) =
            (lowerer.accumulators.insert(token, accumulator.clone()), accumulator.operator)
        else {
            panic!("only an open accumulator with an operator is copied");
        };
        lowerer.nest(&accumulator.index_space, &mut |lowerer, indices| {
            let [places, own] = [&accumulator, &copy]
                .map(|it| it.arrays.iter().map(|array| array.at(&mut lowerer.b, indices)).collect::<Vec<View>>());
            let values = own.into_iter().map(|place| lowerer.fetch_current(place)).collect();
            lowerer.update_atomically(AccUpdate { operator, indices: indices.to_vec(), places, values });
        });
    }
}
