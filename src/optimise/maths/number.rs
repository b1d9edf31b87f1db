//! A value with its builder at hand, so that formulas can be written with operators.

use std::cell::RefCell;

use super::coefficients::Polynomial;
use crate::loops::{Build, Builder, Op, Ty, Val};

/// A float, the integer of its bits, or a truth value.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    builder: &'a RefCell<Builder>,
    pub value: Val,
}

/// A number, or a literal that takes the type of the number beside it.
pub trait Operand<'a>: Copy {
    fn beside(self, other: Number<'a>) -> Number<'a>;
}

impl<'a> Operand<'a> for Number<'a> {
    fn beside(self, _: Number<'a>) -> Number<'a> {
        self
    }
}

impl<'a> Operand<'a> for f64 {
    fn beside(self, other: Number<'a>) -> Number<'a> {
        Number { value: Val::float(other.ty(), self), ..other }
    }
}

impl<'a> Operand<'a> for i64 {
    fn beside(self, other: Number<'a>) -> Number<'a> {
        Number { value: Val::int(other.ty(), self), ..other }
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $op:ident,)*) => {$(
        impl<'a, T: Operand<'a>> std::ops::$name<T> for Number<'a> {
            type Output = Number<'a>;

            fn $method(self, other: T) -> Number<'a> {
                self.binary(Op::$op, other)
            }
        }
    )*};
}

operators! {
    Add add Add, Sub sub Sub, Mul mul Mul, Div div Div, BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor, Shl shl Shl,
    Shr shr LShr,
}

impl<'a> std::ops::Neg for Number<'a> {
    type Output = Number<'a>;

    fn neg(self) -> Number<'a> {
        self.unary(Op::Neg)
    }
}

/// Single operations.
impl<'a> Number<'a> {
    pub fn new(builder: &'a RefCell<Builder>, value: Val) -> Self {
        Number { builder, value }
    }

    fn ty(self) -> Ty {
        self.value.ty()
    }

    fn op(self, op: Op, args: &[Val]) -> Self {
        Number { value: self.builder.borrow_mut().op(op, args), ..self }
    }

    pub fn constant(self, literal: impl Operand<'a>) -> Self {
        literal.beside(self)
    }

    pub fn unary(self, op: Op) -> Self {
        self.op(op, &[self.value])
    }

    pub fn binary(self, op: Op, other: impl Operand<'a>) -> Self {
        self.op(op, &[self.value, other.beside(self).value])
    }

    pub fn abs(self) -> Self {
        self.unary(Op::Abs)
    }

    pub fn below(self, other: impl Operand<'a>) -> Self {
        self.binary(Op::Lt, other)
    }

    pub fn above(self, other: impl Operand<'a>) -> Self {
        other.beside(self).below(self)
    }

    pub fn equals(self, other: impl Operand<'a>) -> Self {
        self.binary(Op::Eq, other)
    }

    /// Where it does not matter whether the product is rounded.
    pub fn mul_add(self, factor: impl Operand<'a>, addend: impl Operand<'a>) -> Self {
        self.op(Op::MulAdd, &[self.value, factor.beside(self).value, addend.beside(self).value])
    }

    pub fn fma(self, factor: impl Operand<'a>, addend: impl Operand<'a>) -> Self {
        self.op(Op::Fma, &[self.value, factor.beside(self).value, addend.beside(self).value])
    }

    /// `replacement` where `condition` holds.
    pub fn unless(self, condition: Self, replacement: impl Operand<'a>) -> Self {
        self.op(Op::Select, &[condition.value, replacement.beside(self).value, self.value])
    }

    /// What `slowly` builds where `condition` holds, which it seldom should.
    pub fn unless_hard(self, condition: Self, slowly: impl FnOnce(&mut Builder) -> Val) -> Self {
        let is_easy = condition.unary(Op::Not).unary(Op::Likely).value;
        let call = |b: &mut Builder| vec![slowly(b)];
        Number { value: self.builder.borrow_mut().if_else(is_easy, |_| vec![self.value], call)[0], ..self }
    }

    pub fn bits(self) -> Self {
        self.cast(self.by_type(Ty::I32, Ty::I64))
    }

    pub fn float(self) -> Self {
        self.cast(self.by_type(Ty::F32, Ty::F64))
    }

    fn cast(self, to: Ty) -> Self {
        Number { value: self.builder.borrow_mut().convert(Op::Bitcast, self.value, to), ..self }
    }
}

/// The format of the float, or of the float that these are the bits of.
impl Number<'_> {
    pub fn by_type<T>(self, single: T, double: T) -> T {
        if self.ty().is_wide() { double } else { single }
    }

    pub fn fraction_bits(self) -> i64 {
        self.by_type(23, 52)
    }

    pub fn bias(self) -> i64 {
        self.by_type(127, 1023)
    }

    pub fn sign_position(self) -> i64 {
        self.by_type(31, 63)
    }

    /// Added to a far smaller float, it rounds that to an integer, which is then also in the sum's low bits.
    pub fn rounder(self) -> f64 {
        (3i64 << (self.fraction_bits() - 1)) as f64
    }

    /// A constant, given as an `f64` and what that lacks, as the nearest float of this type and what that lacks.
    pub fn split(self, [high, low]: [f64; 2]) -> [f64; 2] {
        let nearest = self.by_type((high as f32).into(), high);
        [nearest, (high - nearest) + low]
    }
}

/// Idioms.
impl Number<'_> {
    pub fn polynomial(self, polynomial: &Polynomial) -> Self {
        let coefficients =
            self.by_type(polynomial.single.iter().map(|&it| it.into()).collect(), polynomial.double.to_vec());
        let terms = coefficients.into_iter().rev().map(|coefficient: f64| self.constant(coefficient));
        terms.reduce(|sum, coefficient| sum.mul_add(self, coefficient)).unwrap_or(self)
    }

    /// `x + x³ p(x²)`.
    pub fn odd_series(self, polynomial: &Polynomial) -> Self {
        let square = self * self;
        (square * self).mul_add(square.polynomial(polynomial), self)
    }

    /// Unlike `Op::Min`, it keeps a NaN.
    pub fn at_most(self, limit: f64) -> Self {
        self.unless(self.above(limit), limit)
    }

    pub fn at_least(self, limit: f64) -> Self {
        self.unless(self.below(limit), limit)
    }

    /// Negated where the top bit of the integer `signs` is set.
    pub fn flipped_by(self, signs: Self) -> Self {
        (self.bits() ^ (signs & (1i64 << self.sign_position()))).float()
    }

    /// The product, and exactly what its rounding lost.
    pub fn exact_product(self, other: Self) -> [Self; 2] {
        let product = self * other;
        [product, self.fma(other, -product)]
    }

    /// The same of a sum, if `smaller` is no larger in magnitude or `self` is zero.
    pub fn exact_sum(self, smaller: Self) -> [Self; 2] {
        let sum = self + smaller;
        [sum, (self - sum) + smaller]
    }
}
