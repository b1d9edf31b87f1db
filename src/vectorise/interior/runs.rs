//! The code that finds how far a run goes: the iterations from one on, up to the next edge of any cut.
//!
//! A cut is an affine value that grows by one with each iteration, and its *edges* are the values at which something
//! that depends on it changes. Distances to edges are computed with wrapping and read as unsigned, so an edge that
//! lies behind is far ahead. An edge too many only shortens a run.

use super::bounds::{Bounds, wide};
use crate::loops::{analysis::Affine, *};

/// What is worked out before each run, in order.
pub enum Step {
    /// An operation whose operands the run does not change.
    Invariant(Inst),
    /// The edge of a bound, at `limit + adjustment`.
    Edge { form: Affine, limit: Val, adjustment: i64 },
    /// An iteration in which `form` equals `value` is a run of its own, and is not interior.
    Exception { form: Affine, value: Val },
    /// An ordering of `form` and `limit`, or of `limit` and `form`, which has one value for the whole run.
    Comparison { dst: Var, op: Op, form: Affine, limit: Val, is_limit_first: bool },
    /// The same for an unsigned quotient.
    Quotient { dst: Var, form: Affine, divisor: Val },
}

impl Step {
    /// The variable of the loop that it gives a value to.
    pub fn defines(&self) -> Option<Var> {
        match *self {
            Step::Invariant(Inst::Op { dst, .. }) | Step::Comparison { dst, .. } | Step::Quotient { dst, .. } => {
                Some(dst)
            }
            _ => None,
        }
    }
}

pub struct Run {
    pub end: Val,
    /// If not, it is an exception.
    pub is_usual: Val,
}

/// The run that starts at `rest`, which is not empty. The variables that the steps define get their values for it.
pub fn first_run(steps: &[Step], bounds: &Bounds, rewriter: &mut impl Rewrite, rest: Range) -> Run {
    let b = rewriter.builder();
    let last = b.sub(rest.end, 1);
    // The iterations after the first.
    let (mut further, mut is_usual) = (b.sub(last, rest.start), Val::from(true));
    for step in steps {
        let (form, other) = match *step {
            Step::Invariant(ref inst) => {
                rewriter.keep(inst);
                continue;
            }
            Step::Edge { ref form, limit: other, .. }
            | Step::Exception { ref form, value: other }
            | Step::Comparison { ref form, limit: other, .. }
            | Step::Quotient { ref form, divisor: other, .. } => (form, other),
        };
        let new = rewriter.rebuilt();
        let (at, limit) = (bounds.value_at(new, form, rest.start), wide(new, other));
        let mut stop_at = |b: &mut Builder, edge: Val, adjustment: i64| {
            let before = b.add(edge, adjustment.wrapping_sub(1));
            let distance = b.sub(before, at);
            further = b.binary(Op::UMin, further, distance);
        };
        match *step {
            Step::Edge { adjustment, .. } => stop_at(&mut new.b, limit, adjustment),
            Step::Exception { .. } => {
                [0, 1].into_iter().for_each(|adjustment| stop_at(&mut new.b, limit, adjustment));
                let differs = new.b.binary(Op::Ne, at, limit);
                is_usual = new.b.and(is_usual, differs);
            }
            Step::Comparison { dst, op, is_limit_first, .. } => {
                let is_strict = matches!(op, Op::Lt | Op::ULt);
                stop_at(&mut new.b, limit, i64::from(is_strict == is_limit_first));
                // The order also changes where the value wraps. The bounds keep an `I32` from that as a signed number.
                if matches!(op, Op::ULt | Op::ULe) {
                    stop_at(&mut new.b, 0.into(), 0);
                } else if other.ty() == Ty::I64 {
                    stop_at(&mut new.b, i64::MIN.into(), 0);
                }
                let value = if is_limit_first { new.b.binary(op, limit, at) } else { new.b.binary(op, at, limit) };
                new.set(dst, value);
            }
            Step::Quotient { dst, .. } => {
                // The bounds keep the dividend natural, so it is the same number in 64 bits.
                let (divisor, b) = (new.get(other), &mut new.b);
                let divisor = b.convert(Op::ZeroExtend, divisor, Ty::I64);
                let is_below = b.binary(Op::ULt, at, divisor);
                let quotient = b.if_else(is_below, |_| vec![0.into()], |b| vec![b.binary(Op::UDiv, at, divisor)])[0];
                let multiple = b.mul(quotient, divisor);
                let next = b.add(multiple, divisor);
                stop_at(b, next, 0);
                stop_at(b, 0.into(), 0);
                let quotient = b.convert(Op::Resize, quotient, dst.ty);
                new.set(dst, quotient);
            }
            Step::Invariant(_) => unreachable!("it has no edge"),
        }
    }
    let b = rewriter.builder();
    let length = b.add(further, 1);
    Run { end: b.add(rest.start, length), is_usual }
}
