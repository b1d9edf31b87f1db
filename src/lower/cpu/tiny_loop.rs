//! A loop of operations that are each too small to share among threads runs as one kernel, in which they are plain loops.
//!
//! That spares their launches. It is compiled only if it runs, and then for its sizes, so short arrays end up in registers.

use super::{Cost, Multicore};
use crate::{
    ir::{self, Exp},
    loops::*,
    lower::{Carrying, Lowerer, View},
};

/// Whether the loop is tiny. Its sizes must not change, since its results are allocated before it.
pub fn is_tiny(lowerer: &mut Lowerer<'_>, carrying: &Carrying<'_>, task_cost: f64) -> Val {
    let (body, names) = (&carrying.looping.body, lowerer.names);
    let is_parallel = |stm: &ir::Stm| matches!(stm.exp, Exp::SegOp(_) | Exp::Versions { .. });
    let has_accumulator = carrying.params.iter().chain(&body.free_names(names)).any(|&it| names.ty(it).is_acc());
    if has_accumulator || !body.any(&mut |stm| is_parallel(stm)) {
        return false.into();
    }
    match Cost::of_largest_operation(lowerer, carrying) {
        // Below that, it would be one task.
        Some(cost) => lowerer.b.binary(Op::Lt, cost, Val::float(Ty::F64, 2.0 * task_cost)),
        None => false.into(),
    }
}

pub fn run<'a>(lowerer: &mut Lowerer<'a>, target: &Multicore, carrying: &Carrying<'a>, initial: &[Val]) -> Vec<Val> {
    lowerer.passing_on(Vec::new(), |lowerer| {
        let first = lowerer.receive(&carrying.params, initial);
        let outputs: Vec<View> = carrying.params.iter().map(|&param| lowerer.allocate_for(param)).collect();
        lowerer.launch("loop", 1.into(), |lowerer, _| {
            lowerer.outputs.extend(carrying.fixed_memory());
            let initial = lowerer.passing_on(Vec::new(), |lowerer| carrying.own_values(lowerer, first));
            target.is_inline.set(true);
            let last = carrying.iterate(lowerer, initial, None);
            target.is_inline.set(false);
            for (output, value) in outputs.iter().zip(lowerer.receive(&carrying.params, &last)) {
                lowerer.write(output, &value);
            }
        });
        outputs.into_iter().map(|output| lowerer.fetch_current(output)).collect()
    })
}
