//! Replaces the maths functions in parallel loops by code that vectorises.

use super::expand;
use crate::{ir::OpKind, loops::*, optimise::Context};

pub fn inline(function: Function, _: &mut Context<'_>) -> Function {
    InlineMaths { new: Rebuilt::of(&function), uses: function.use_counts(), parallel_loops: 0 }.function(&function)
}

struct InlineMaths {
    new: Rebuilt,
    uses: Vec<u32>,
    parallel_loops: usize,
}

impl InlineMaths {
    fn replacement(&mut self, op: Op, old_args: &[Val]) -> Option<Val> {
        let args = self.new.get_all(old_args);
        let b = &mut self.new.b;
        match op {
            Op::Math(OpKind::FPow) if args[1].as_float() == Some(2.0) => Some(b.mul(args[0], args[0])),
            Op::Math(kind) if self.parallel_loops > 0 => expand(b, kind, &args),
            Op::Div if is_used_once(&self.uses, old_args[1]) && args[0].as_float() == Some(1.0) => {
                match b.definition(args[1])? {
                    (Op::Sqrt, &[square]) => Some(b.unary(Op::Rsqrt, square)),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

impl Rewrite for InlineMaths {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        if let Inst::Op { dst, op: op @ (Op::Math(_) | Op::Div), args } = inst
            && let Some(value) = self.replacement(*op, args)
        {
            return self.new.set(*dst, value);
        }
        let is_parallel = matches!(inst, Inst::Loop(looping) if looping.is_parallel());
        self.parallel_loops += usize::from(is_parallel);
        self.keep(inst);
        self.parallel_loops -= usize::from(is_parallel);
    }
}

fn is_used_once(uses: &[u32], value: Val) -> bool {
    value.var().is_some_and(|var| uses[var.index()] == 1)
}
