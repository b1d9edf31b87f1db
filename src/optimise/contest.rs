//! Prepares a kernel for being compiled with gangs, with refilled lanes and with none, so that the JIT can time them.
//!
//! How well lanes do on loops that they leave at different times, and that chase indices through memory, depends on the
//! data. Timing may only choose between versions that give the same bits, so this pass takes every liberty with floats
//! before the versions part, and refuses kernels in which lanes would regroup or reorder anything.

use super::{Context, products};
use crate::{loops::*, vectorise};

pub fn prepare(mut function: Function, context: &mut Context<'_>) -> Function {
    let is_order_dependent = |inst: &Inst| match inst {
        Inst::Combine(combine) => combine.results.iter().any(|result| result.ty.is_float()),
        Inst::Serial(_) | Inst::Atomic { .. } | Inst::Turn { .. } | Inst::Trace { .. } | Inst::Launch { .. } => true,
        _ => false,
    };
    let has_loop = |test: fn(&Loop) -> bool| function.body.any(&mut |inst| matches!(inst, Inst::Loop(it) if test(it)));
    if !context.is_kernel || !has_loop(vectorise::is_uncertain) || function.body.any(&mut |it| is_order_dependent(it)) {
        return function;
    }
    // Only vectors have estimates. A loop that chases indices can do without, since it waits for loads, not the divider.
    let is_root = |inst: &Inst| matches!(inst, Inst::Op { op: Op::Rsqrt, .. });
    if context.machine.estimates_roots() && function.body.any(&mut |inst| is_root(inst)) {
        if !has_loop(vectorise::chases_indices) {
            return function;
        }
        function = ExactRoots(Rebuilt::of(&function)).function(&function);
    }
    if context.fuses_products {
        function = products::fuse(function, context);
    }
    (context.fuses_products, context.is_contested) = (false, true);
    function
}

struct ExactRoots(Rebuilt);

impl Rewrite for ExactRoots {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.0
    }

    fn inst(&mut self, inst: &Inst) {
        let &Inst::Op { dst, op: Op::Rsqrt, ref args } = inst else { return self.keep(inst) };
        let square = self.0.get(args[0]);
        let root = self.0.b.unary(Op::Sqrt, square);
        let reciprocal = self.0.b.binary(Op::Div, Val::float(dst.ty, 1.0), root);
        self.0.set(dst, reciprocal);
    }
}
