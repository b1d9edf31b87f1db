//! The reductions of a packed loop: sums, extrema and bitwise folds of one integer or truth value.

use super::parts::{Extension, Part, choose, extremum};
use crate::loops::{analysis::Interval, *};

#[derive(Clone, Copy)]
pub struct Fold {
    part: Part,
    /// Of the reduction's value.
    ty: Ty,
    extension: Extension,
    /// On the vector that holds the partial results. With `Op::Add`, each has a whole lane of the type `ty`.
    op: Op,
}

impl Fold {
    /// `interval` holds the values that are folded.
    pub fn of(combine: &Combine, part: Part, interval: Interval) -> Option<Fold> {
        let (op, bits) = operator(combine)?;
        let (ty, extension) = (combine.results[0].ty, part.extension(interval));
        let (op, extension) = match op {
            Op::Add if bits <= part.bits() => (Op::Packed(part.0, PackedOp::Add), Extension::Signed),
            Op::Add | Op::And | Op::Or | Op::Xor => (op, extension?),
            _ => (Op::Packed(part.0, extremum(op, extension?)?), extension?),
        };
        Some(Fold { part, ty, extension, op })
    }

    /// For each vector of values, roughly.
    pub fn instructions(self) -> usize {
        if self.op == Op::Add { 7 + 4 * usize::from(self.ty.is_wide()) } else { 1 }
    }

    pub fn neutral(self) -> Val {
        match self.op {
            Op::Add => Val::int(self.ty.vector(), 0),
            Op::And | Op::Packed(_, PackedOp::UMin) => self.part.constant(-1),
            Op::Packed(_, PackedOp::Min) => self.part.constant(self.part.sign() - 1),
            Op::Packed(_, PackedOp::Max) => self.part.constant(self.part.sign()),
            _ => self.part.constant(0),
        }
    }

    /// What makes the terms of a wide sum unsigned.
    fn bias(self) -> i64 {
        if self.op == Op::Add && self.extension == Extension::Signed { self.part.sign() } else { 0 }
    }

    /// Takes in those of `values` that the mask `fresh` has.
    pub fn advance(self, b: &mut Builder, state: Val, values: Val, fresh: Val) -> Val {
        if self.op != Op::Add {
            let values =
                if fresh == self.part.constant(-1) { values } else { choose(b, fresh, values, self.neutral()) };
            return b.binary(self.op, state, values);
        }
        let biased = b.binary(Op::Xor, values, self.part.constant(self.bias()));
        let terms = b.and(biased, fresh);
        let mut sums = self.part.sums(b, terms);
        if self.ty.is_wide() {
            let upper = b.unary(Op::UpperHalf, sums);
            let pairs = b.add(sums, upper);
            sums = b.convert(Op::ZeroExtend, pairs, Ty::VI64);
        }
        b.add(state, sums)
    }

    /// An operand for the reduction's own operator, once `count` values have been taken in.
    pub fn total(self, b: &mut Builder, mut state: Val, lanes: usize, count: Val) -> Val {
        for power in (0..lanes.ilog2()).rev() {
            let upper = b.unary(Op::Halve(1 << power), state);
            state = b.binary(self.op, state, upper);
        }
        if self.op == Op::Add {
            let (sum, count) = (b.unary(Op::FirstLane, state), b.convert(Op::Resize, count, self.ty));
            let excess = b.with_int(Op::Mul, count, self.bias());
            return b.sub(sum, excess);
        }
        for distance in [16, 8].into_iter().filter(|&distance| distance >= self.part.bits()) {
            let lowered = b.with_int(Op::LShr, state, distance);
            state = b.binary(self.op, state, lowered);
        }
        let (word, spare) = (b.unary(Op::FirstLane, state), 32 - self.part.bits());
        let raised = b.with_int(Op::Shl, word, spare);
        let number = b.with_int(if self.extension == Extension::Signed { Op::AShr } else { Op::LShr }, raised, spare);
        if self.ty == Ty::Bool { b.loaded(Ty::Bool, number) } else { b.convert(Op::Resize, number, self.ty) }
    }
}

/// The one operation that an operator does to its parameters, and the bits to which it then wraps.
fn operator(combine: &Combine) -> Option<(Op, i64)> {
    fn parts(inst: &Inst) -> Option<(Val, Op, &[Val])> {
        if let Inst::Op { dst, op, args } = inst { Some(((*dst).into(), *op, args)) } else { None }
    }
    let steps: Vec<_> = combine.operator.insts.iter().map(parts).collect::<Option<_>>()?;
    let (&(first, op, args), rest) = steps.split_first()?;
    let (last, bits) = match *rest {
        [] => (first, 64),
        [(raised, Op::Shl, &[sum, Val::Const(Ty::I32, spare @ 0..32)]), (last, Op::AShr, lowered)]
            if op == Op::Add && sum == first && lowered == [raised, Val::int(Ty::I32, spare)] =>
        {
            (last, 32 - spare)
        }
        _ => return None,
    };
    let takes_params = matches!(*combine.params, [x, y] if args == values(&[x, y]) || args == values(&[y, x]));
    (takes_params && combine.operator.yields == [last]).then_some((op, bits))
}
