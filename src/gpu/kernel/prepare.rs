//! The passes on a kernel that come before its plan. They move nothing in or out of a loop that threads share.

use rustc_hash::FxHashMap;

use crate::{
    loops::{analysis::Estimates, *},
    lower::gpu::Limits,
    optimise::{Fusing, fuse_products},
};

/// The result has no `Combine`, `Serial` or parallel loop. OpenCL C may fuse a product only within one expression, which
/// is what a `MulAdd` becomes.
pub fn prepare(mut kernel: Function, fuses_products: bool, limits: &Limits) -> Function {
    serialise(&mut kernel.body, &mut FxHashMap::default());
    if fuses_products {
        let (is_cpu, estimates) = (limits.is_cpu, &Estimates::default());
        fuse_products(&mut kernel, Fusing { spares_running_sums: is_cpu, spares_sums_in_memory: is_cpu, estimates });
    }
    kernel
}

/// A thread runs its loops in order, so an operator is simply applied.
fn serialise(block: &mut Block, inlined: &mut FxHashMap<Val, Val>) {
    let rename = |inlined: &FxHashMap<Val, Val>, value: &mut Val| *value = *inlined.get(value).unwrap_or(value);
    for mut inst in std::mem::take(&mut block.insts) {
        inst.pieces_mut(&mut |piece| {
            if let PieceMut::Use(value) = piece {
                rename(inlined, value);
            }
        });
        if let Inst::Combine(combine) = &inst {
            inlined.extend(values(&combine.params).into_iter().zip([&combine.running[..], &combine.values].concat()));
        }
        inst.for_each_block_mut(|inner| crate::stack::with_stack(|| serialise(inner, inlined)));
        match inst {
            Inst::Combine(combine) => {
                block.insts.extend(combine.operator.insts);
                inlined.extend(values(&combine.results).into_iter().zip(combine.operator.yields));
            }
            Inst::Serial(body) => block.insts.extend(body.insts),
            Inst::Loop(mut looping) => {
                if let Form::For { order: order @ Order::Parallel { .. }, .. } = &mut looping.form {
                    *order = Order::Sequential;
                }
                block.insts.push(Inst::Loop(looping));
            }
            _ => block.insts.push(inst),
        }
    }
    block.yields.iter_mut().for_each(|value| rename(inlined, value));
}
