//! The liberties taken with floats unless they are strict.

use rustc_hash::FxHashSet;

use super::Estimates;
use crate::{ir::OpKind, jit::math, loops::*};

/// Replaces the maths functions in parallel loops by code that vectorises.
pub fn inline_maths(function: &Function) -> Function {
    InlineMaths { new: Rebuilt::of(function), uses: function.use_counts(), parallel_loops: 0 }.function(function)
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
            Op::Math(kind) if self.parallel_loops > 0 => math::expand(b, kind, &args),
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

/// A sum of fewer terms than this gains next to nothing from fusing.
const LONG_SUM: f64 = 64.0;

/// Makes a product that is only added to something part of that addition.
///
/// Not in a running sum that the program orders itself, or a short one: fusing would put the multiplication's latency
/// on the path from each term to the next, and such sums are where numerical code is most particular about rounding.
pub fn fuse_products(function: &Function, estimates: &Estimates) -> Function {
    let mut running_sums = FxHashSet::default();
    function.body.for_each_inst(&mut |inst| {
        if let Inst::Loop(looping) = inst
            && (matches!(looping.form, Form::For { order: Order::Sequential, .. })
                || estimates.trips(looping) < LONG_SUM)
        {
            running_sums.extend(values(&looping.params));
        }
    });
    FuseProducts { new: Rebuilt::of(function), uses: function.use_counts(), running_sums }.function(function)
}

struct FuseProducts {
    new: Rebuilt,
    uses: Vec<u32>,
    running_sums: FxHashSet<Val>,
}

impl FuseProducts {
    fn factors(&self, old: Val) -> Option<(Val, Val)> {
        let product = self.new.get(old);
        match self.new.b.definition(product)? {
            (Op::Mul, &[x, y]) if is_used_once(&self.uses, old) && !self.new.b.is_invariant(product) => Some((x, y)),
            _ => None,
        }
    }

    fn fused(&mut self, op: Op, first: Val, second: Val) -> Option<Val> {
        let negated_if = |b: &mut Builder, negates: bool, x| if negates { b.unary(Op::Neg, x) } else { x };
        let args = match (self.factors(first), self.factors(second)) {
            (_, Some((x, y))) => [x, negated_if(&mut self.new.b, op == Op::Sub, y), self.new.get(first)],
            (Some((x, y)), None) => {
                let addend = self.new.get(second);
                [x, y, negated_if(&mut self.new.b, op == Op::Sub, addend)]
            }
            (None, None) => return None,
        };
        Some(self.new.b.op(Op::MulAdd, &args))
    }
}

impl Rewrite for FuseProducts {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        if let Inst::Op { dst, op: op @ (Op::Add | Op::Sub), args } = inst
            && dst.ty.is_float()
            && !args.iter().any(|arg| self.running_sums.contains(arg))
            && let Some(value) = self.fused(*op, args[0], args[1])
        {
            return self.new.set(*dst, value);
        }
        self.keep(inst);
    }
}
