//! An integer as a sum of multiples of others.

use smallvec::SmallVec;

use crate::loops::*;

/// How deep a sum is taken apart. Shared subexpressions could otherwise make it exponential.
const MAX_DEPTH: usize = 8;
/// With at most 2^8 leaves, no sum of such factors overflows 64 bits, nor one of their multiples 128.
const MAX_FACTOR: u64 = 1 << 40;

/// `factor * value`, times `scale` if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub value: Var,
    pub scale: Option<Var>,
    pub factor: i64,
}

/// The sum of its terms and its constant, each variable read as a signed number.
///
/// It equals the value that it was made from if none of the operations on the way wraps. Otherwise the two are
/// congruent modulo the width of the value, provided that each of `widenings` is of an `I32` that equals its own sum.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Affine {
    /// No factor is zero, and no two differ only in their factors.
    pub terms: SmallVec<[Term; 4]>,
    pub constant: i128,
    /// The results of the conversions from `I32` to `I64` that were looked through.
    pub widenings: SmallVec<[Var; 2]>,
}

/// Says how far a sum is taken apart.
pub trait Expand {
    /// The operation that computes `var`, if it is to be looked into.
    fn expansion(&self, var: Var) -> Option<(Op, Args)>;

    /// Whether a product with `var` is multiplied out.
    fn is_scale(&self, _var: Var) -> bool {
        false
    }
}

impl Affine {
    pub fn of(value: Val, context: &impl Expand) -> Affine {
        let mut sum = Affine::default();
        sum.add_value(context, value, (1, None), 0);
        sum
    }

    /// `self + factor * other`. `None` if a number overflows.
    pub fn plus(&self, factor: i64, other: &Affine) -> Option<Affine> {
        let mut sum = self.clone();
        sum.constant = sum.constant.checked_add(other.constant.checked_mul(factor.into())?)?;
        for &term in &other.terms {
            let factor = term.factor.checked_mul(factor).filter(|factor| factor.unsigned_abs() <= MAX_FACTOR)?;
            sum.add_term(Term { factor, ..term });
        }
        Some(sum)
    }

    /// How much it grows with each step of `index`, if that is a constant.
    pub fn stride(&self, index: Var) -> Option<i64> {
        let mut terms = self.terms.iter().filter(|term| term.value == index);
        terms.try_fold(0, |_, term| term.scale.is_none().then_some(term.factor))
    }

    fn add_term(&mut self, new: Term) {
        match self.terms.iter_mut().find(|term| (term.value, term.scale) == (new.value, new.scale)) {
            Some(known) => known.factor = known.factor.wrapping_add(new.factor),
            None => self.terms.push(new),
        }
        self.terms.retain(|term| term.factor != 0);
    }

    fn add_value(&mut self, context: &impl Expand, value: Val, (factor, scale): (i64, Option<Var>), depth: usize) {
        let var = match (value, scale) {
            (Val::Var(var), _) => var,
            (Val::Const(_, constant), None) => return self.constant += i128::from(constant) * i128::from(factor),
            (Val::Const(_, constant), Some(value)) => {
                return self.add_term(Term { value, scale: None, factor: factor.wrapping_mul(constant) });
            }
        };
        let expansion = context.expansion(var).filter(|_| depth < MAX_DEPTH);
        let mut operand = |value, multiplier| self.add_value(context, value, multiplier, depth + 1);
        match expansion.as_ref().map(|(op, args)| (*op, &args[..])) {
            Some((op @ (Op::Add | Op::Sub), &[x, y])) => {
                operand(x, (factor, scale));
                operand(y, (if op == Op::Sub { -factor } else { factor }, scale));
            }
            Some((Op::Neg, &[x])) => operand(x, (-factor, scale)),
            Some((Op::Mul, &[x, Val::Const(_, constant)]))
                if factor.saturating_mul(constant).unsigned_abs() <= MAX_FACTOR =>
            {
                operand(x, (factor * constant, scale));
            }
            Some((Op::Mul, &[x, Val::Var(other)] | &[Val::Var(other), x]))
                if scale.is_none() && context.is_scale(other) =>
            {
                operand(x, (factor, Some(other)));
            }
            Some((Op::Resize, &[x])) => {
                operand(x, (factor, scale));
                self.widenings.extend(var.ty.is_wide().then_some(var));
            }
            _ => self.add_term(Term { value: var, scale, factor }),
        }
    }
}
