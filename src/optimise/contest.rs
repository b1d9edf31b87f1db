//! Prepares a kernel for being compiled with gangs, with refilled lanes and with none, so that the JIT can time them.
//!
//! How well lanes do on loops that they leave at different times, and that chase indices through memory, depends on the
//! data. Timing may only choose between versions that give the same bits, so this pass takes every liberty with floats
//! before the versions part, and refuses kernels in which lanes would regroup or reorder anything.

use super::{Context, products};
use crate::loops::*;

pub fn prepare(mut function: Function, context: &mut Context<'_>) -> Function {
    let is_order_dependent = |inst: &Inst| match inst {
        Inst::Combine(combine) => combine.results.iter().any(|result| result.ty.is_float()),
        // The first may be approximate in vectors only.
        Inst::Op { op: Op::Rsqrt, .. } | Inst::Serial(_) | Inst::Atomic { .. } | Inst::Turn { .. } => true,
        Inst::Trace { .. } | Inst::Launch { .. } => true,
        _ => false,
    };
    let is_uncertain = |inst: &Inst| matches!(inst, Inst::Loop(looping) if crate::vectorise::is_uncertain(looping));
    if context.is_kernel
        && function.body.any(&mut |inst| is_uncertain(inst))
        && !function.body.any(&mut |inst| is_order_dependent(inst))
    {
        if context.fuses_products {
            function = products::fuse(function, context);
        }
        (context.fuses_products, context.is_contested) = (false, true);
    }
    function
}
