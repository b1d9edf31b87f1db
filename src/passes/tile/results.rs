//! Lets a tiled kernel write each result straight to its place, since a tile is no row of the kernel's results.

use super::plan::Plan;
use crate::ir::*;

/// Gives the values of the statement's pattern. `build` gets a plan that writes all results to accumulators.
pub fn writing_results(
    b: &mut Builder,
    plan: &Plan,
    stm: &Stm,
    build: impl FnOnce(&mut Builder, &Plan) -> Vec<Name>,
) -> Vec<Operand> {
    let types = b.types_of(&operands(&stm.pattern));
    let (arrays, others): (Vec<usize>, Vec<usize>) = (0..types.len()).partition(|&at| types[at].is_array());
    if arrays.is_empty() {
        return operands(&build(b, plan));
    }
    let destinations: Vec<_> =
        arrays.iter().map(|&at| (b.uninitialised(types[at].clone()), plan.space.dims.len())).collect();
    let written = b.with_acc(&destinations, |b, accs| {
        let mut plan = plan.clone();
        let indices: Vec<Operand> = plan.space.dims.iter().map(|&(index, _)| index.into()).collect();
        let after = &mut plan.spine.after;
        let updates = b.body(|b| {
            let write = |(&acc, &at)| b.update_acc(acc, indices.clone(), vec![after.results[at]], false).into();
            accs.iter().zip(&arrays).map(write).chain(others.iter().map(|&at| after.results[at])).collect()
        });
        after.stms.extend(updates.stms);
        after.results = updates.results;
        operands(&build(b, &plan))
    });
    let mut in_order: Vec<(usize, Name)> = arrays.into_iter().chain(others).zip(written).collect();
    in_order.sort_unstable();
    in_order.into_iter().map(|(_, name)| name.into()).collect()
}
