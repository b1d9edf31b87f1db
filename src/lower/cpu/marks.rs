//! Scatters of one constant that mark each element many times.
//!
//! Every store takes the element's cache line from the other cores, so that two threads are slower than one. Here a point
//! first looks whether the element is marked, and lines stay shared once they are.

use super::{cost::bound_inside, either};
use crate::{
    ir::{Exp, Name, Operand, SegOp, for_each_stm},
    loops::*,
    lower::{Lowerer, Value},
};

/// With fewer points for each element, too many looks would be mispredicted.
const POINTS_PER_ELEMENT: i64 = 32;

/// `lower` lowers `op`, which binds `pattern`.
pub fn with_marks<'a>(
    lowerer: &mut Lowerer<'a>,
    pattern: &[Name],
    op: &SegOp,
    lower: impl Fn(&mut Lowerer<'a>) -> Vec<Value>,
) -> Vec<Value> {
    let (before, tokens) = (lowerer.accumulators.clone(), marked(lowerer, op));
    let look_first = |lowerer: &mut Lowerer<'a>, tokens: &[Name], looks: bool| {
        for (_, accumulator) in lowerer.accumulators.iter_mut().filter(|(token, _)| tokens.contains(token)) {
            accumulator.looks_first = looks;
        }
    };
    // A flag is always looked at, whatever else the kernel writes.
    let (flags, others): (Vec<Name>, Vec<Name>) =
        tokens.into_iter().partition(|token| before[token].index_space.iter().all(|&size| size == 1.into()));
    look_first(lowerer, &flags, true);
    let points = lowerer.element_count(&lowerer.scalars(&op.space.shape()));
    let most = lowerer.b.with_int(Op::LShr, points, POINTS_PER_ELEMENT.ilog2().into());
    let is_dense = others.iter().fold((!others.is_empty()).into(), |all, token| {
        let elements = lowerer.element_count(&before[token].index_space);
        let is_few = lowerer.b.binary(Op::Le, elements, most);
        lowerer.b.and(all, is_few)
    });
    let values = either(lowerer, pattern, is_dense, |lowerer, looks| {
        look_first(lowerer, &others, looks);
        lower(lowerer)
    });
    lowerer.accumulators = before;
    values
}

/// The tokens of the shared accumulators that `op` overwrites only with integers or truth values from outside it.
fn marked(lowerer: &Lowerer<'_>, op: &SegOp) -> Vec<Name> {
    let mut updates: Vec<(Name, &[Operand])> = Vec::new();
    for_each_stm(&op.body.stms, &mut |stm| {
        if let Exp::UpdateAcc { acc, values, .. } = &stm.exp
            && let Some((&token, accumulator)) = lowerer.accumulators.get_key_value(&lowerer.token_of(*acc))
            && accumulator.operator.is_none()
            && accumulator.exclusive_depth <= lowerer.kernel_depth
        {
            updates.push((token, values));
        }
    });
    if updates.is_empty() {
        return Vec::new();
    }
    let inner = bound_inside(op, lowerer.names);
    let is_mark = |&value: &Operand| {
        let ty = lowerer.names.type_of(value);
        ty.is_scalar() && !ty.prim().is_float() && value.var().is_none_or(|name| !inner.contains(&name))
    };
    let mut tokens: Vec<Name> = updates.iter().map(|&(token, _)| token).collect();
    tokens.sort();
    tokens.dedup();
    tokens.retain(|&token| updates.iter().all(|&(updated, values)| updated != token || values.iter().all(is_mark)));
    tokens
}
