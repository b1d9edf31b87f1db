//! `exp` and the hyperbolic functions.

use std::f64::consts::LOG2_E;

use super::coefficients::{EXP, SINH};
use super::logarithm::LN_2;
use super::number::Number;

/// `x = n ln 2 + rest`, with `|rest|` at most about `ln 2 / 2`.
struct Reduced<'a> {
    n: Number<'a>,
    /// Its low bits are `n` plus the offset asked for.
    biased: Number<'a>,
    /// Exact, but it lacks `n * correction`, for the low part of `ln 2`.
    rest: Number<'a>,
    correction: f64,
}

impl<'a> Reduced<'a> {
    fn new(x: Number<'a>, offset: i64) -> Self {
        let ([high, low], rounder) = (x.split(LN_2), x.rounder() + offset as f64);
        let rounded = x.mul_add(LOG2_E, rounder);
        let n = rounded - rounder;
        Reduced { n, biased: rounded.bits(), rest: n.fma(-high, x), correction: -low }
    }

    /// Clamps `x`, but not before `exp` has overflowed or underflowed.
    fn of_any(x: Number<'a>) -> Self {
        Reduced::new(x.at_most(limit(x)).at_least(-limit(x)), 2 * x.bias())
    }

    fn corrected_rest(&self) -> Number<'a> {
        self.n.mul_add(self.correction, self.rest)
    }

    fn exp_of_rest(&self) -> Number<'a> {
        let rest = self.corrected_rest();
        rest.polynomial(&EXP).mul_add(rest, 1.0).mul_add(rest, 1.0)
    }

    /// `value * 2^n`, in two steps so that it overflows and underflows as it should. The offset is twice the bias.
    fn scale(&self, value: Number<'a>) -> Number<'a> {
        let first = (self.biased >> 1) << value.fraction_bits();
        let second = (self.biased << value.fraction_bits()) - first;
        value * first.float() * second.float()
    }
}

/// Beyond it in either direction, `exp` is out of range with room to spare.
fn limit(x: Number) -> f64 {
    x.by_type(110.0, 760.0)
}

pub fn exp(x: Number) -> Number {
    let reduced = Reduced::of_any(x);
    reduced.scale(reduced.exp_of_rest())
}

/// `factor * exp(high + low)`, for a tiny `low`. The exponential is off by little more than its last rounding, so it is
/// exact where it can be.
pub fn precise_exp<'a>([high, low]: [Number<'a>; 2], factor: Option<Number<'a>>) -> Number<'a> {
    let reduced = Reduced::of_any(high);
    let low = reduced.n.mul_add(reduced.correction, low.unless(high.abs().above(limit(high)), 0.0));
    let [rest, low] = reduced.rest.exact_sum(low);
    let [linear, lost] = rest.constant(1.0).exact_sum(rest);
    let result = linear + (rest * rest).mul_add(rest.polynomial(&EXP), low.mul_add(linear, lost));
    reduced.scale(factor.map_or(result, |factor| result * factor))
}

/// `exp(|x|) / 2` and `exp(-|x|) / 2`. The first is finite a little further than `exp` is.
fn halves(x: Number) -> [Number; 2] {
    let reduced = Reduced::new(x.abs().at_most(limit(x)), 2 * x.bias() - 1);
    let large = reduced.scale(reduced.exp_of_rest());
    [large, x.constant(0.25) / large]
}

pub fn cosh(x: Number) -> Number {
    let [large, small] = halves(x);
    large + small
}

pub fn sinh(x: Number) -> Number {
    let [large, small] = halves(x);
    (large - small).unless(x.abs().below(1.0), x.abs().odd_series(&SINH)).flipped_by(x.bits())
}

/// From `exp(2|x|) - 1`, which keeps its precision near zero.
pub fn tanh(x: Number) -> Number {
    let magnitude = x.abs().at_most(x.by_type(10.0, 20.0));
    let reduced = Reduced::new(magnitude + magnitude, x.bias());
    let (rest, power) = (reduced.corrected_rest(), (reduced.biased << x.fraction_bits()).float());
    let excess = (rest * rest).mul_add(rest.polynomial(&EXP), rest).mul_add(power, power - 1.0);
    (excess / (excess + 2.0)).flipped_by(x.bits())
}
