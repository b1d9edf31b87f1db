//! Turns divisions into simpler operations, and into multiplications where a loop does not change the divisor.

use super::Context;
use crate::{
    loops::{
        analysis::{Estimates, Nest},
        *,
    },
    vectorise::{self, Policy},
};

/// Finding a reciprocal takes as long as about this many divisions save.
const REPAYING_DIVISIONS: f64 = 32.0;

pub fn reduce(function: Function, context: &mut Context<'_>) -> Function {
    if !function.body.any(&mut |inst| matches!(inst, Inst::Op { op, .. } if op.divides())) {
        return function;
    }
    let (new, estimates) = (Rebuilt::of(&function), context.estimates(&function));
    Reduce { new, estimates, policy: context.policy, loops: Vec::new(), stepping: Vec::new() }.function(&function)
}

struct Reduce<'p> {
    new: Rebuilt,
    estimates: Estimates,
    policy: &'p dyn Policy,
    /// For each loop around the instruction, the builder's depth outside it, and its iterations.
    loops: Vec<(usize, f64)>,
    /// The divisions of the current loop that the vectoriser will do once for many iterations.
    stepping: Vec<Var>,
}

impl Reduce<'_> {
    fn stepping_divisions(&self, looping: &Loop, index: Var) -> Vec<Var> {
        let (mut nest, mut stepping) = (Nest::of(looping), Vec::new());
        for inst in &looping.body.insts {
            if let Inst::Op { dst, op: op @ (Op::UDiv | Op::FloorDiv | Op::FloorMod), args } = inst
                && vectorise::stepping_dividend(&nest, index, args, &self.estimates, self.policy).is_some()
            {
                stepping.push(*dst);
                // Within a run, a remainder steps as its dividend does.
                nest.replaced.extend((*op == Op::FloorMod).then(|| (*dst, nest.resolve(args[0]))));
            }
        }
        stepping
    }

    fn division(&mut self, dst: Var, op: Op, args: &[Val]) -> Val {
        let (x, y, divisor) = (self.new.get(args[0]), self.new.get(args[1]), self.estimates.value(args[1]));
        let depth = self.new.b.depth(y);
        let repeats: f64 =
            self.loops.iter().filter(|&&(outside, _)| depth <= outside).map(|(_, trips)| trips).product();
        let (is_floored, b) = (matches!(op, Op::FloorDiv | Op::FloorMod), &mut self.new.b);
        if self.stepping.contains(&dst) {
            return if is_floored { usually_unsigned(b, op, x, y) } else { b.binary(op, x, y) };
        }
        let is_repeated = y.var().is_some() && !b.is_invariant(x) && repeats > 1.0;
        // A remainder that wraps many times in one loop is no rotation, and gets no shortcut.
        let trips = self.loops.last().map_or(0.0, |&(_, trips)| trips);
        let wraps_often = op == Op::FloorMod && divisor.is_some_and(|divisor| (divisor as f64) < trips / 2.0);
        match is_repeated && self.policy.is_long(repeats, REPAYING_DIVISIONS) {
            true if wraps_often => {
                division::remainder(b, x, y, |b, x, y| division::by_reciprocal(b, Op::FloorDiv, x, y))
            }
            true => division::by_reciprocal(b, op, x, y),
            false if is_floored => division::floored(b, op, x, y),
            false if y.var().is_some() => b.binary(op, x, y),
            false => match op {
                Op::UDiv => division::unsigned_quotient(b, x, y),
                Op::SDiv => division::truncated_quotient(b, x, y),
                Op::URem => division::unsigned_remainder(b, x, y),
                _ => division::remainder(b, x, y, division::truncated_quotient),
            },
        }
    }
}

/// In the form in which the vectoriser knows a quotient to stay the same for a run of iterations.
fn usually_unsigned(b: &mut Builder, op: Op, x: Val, y: Val) -> Val {
    let zero = Val::int(x.ty(), 0);
    let (is_positive, is_natural) = (b.binary(Op::Lt, zero, y), b.binary(Op::Le, zero, x));
    let is_plain = b.and(is_positive, is_natural);
    let is_plain = b.unary(Op::Likely, is_plain);
    let unsigned = |b: &mut Builder| {
        let divisor = b.with_int(Op::UMax, y, 1);
        let quotient = b.binary(Op::UDiv, x, divisor);
        let multiple = b.mul(quotient, y);
        vec![if op == Op::FloorDiv { quotient } else { b.sub(x, multiple) }]
    };
    b.if_else(is_plain, unsigned, |b| vec![division::floored(b, op, x, y)])[0]
}

impl Rewrite for Reduce<'_> {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        match inst {
            &Inst::Op { dst, op, ref args } if op.divides() => {
                let value = self.division(dst, op, args);
                self.new.set(dst, value);
            }
            Inst::Loop(looping) => {
                self.stepping.clear();
                if let Form::For { index, .. } = looping.form
                    && looping.is_parallel()
                    && vectorise::may_split(looping, &self.estimates, self.policy)
                {
                    self.stepping = self.stepping_divisions(looping, index);
                }
                // A division beside a loop is a small part of the time.
                let trips =
                    if looping.is_innermost() || !self.loops.is_empty() { self.estimates.trips(looping) } else { 1.0 };
                self.loops.push((self.new.b.current_depth(), trips));
                self.keep(inst);
                self.loops.pop();
            }
            _ => self.keep(inst),
        }
    }
}
