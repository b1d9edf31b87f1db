//! `erf` and `erfc`.

use super::coefficients::{ERF, ERFC, EXP2, LOG2_ERFC};
use super::exponential::precise_exp;
use super::number::Number;

/// For `|x|` up to 1.
fn erf_near_zero(x: Number) -> Number {
    x.mul_add((x * x).polynomial(&ERF), x)
}

/// For `x` from 0.5.
fn erfc_tail(x: Number) -> Number {
    let x = x.at_most(x.by_type(10.5, 28.0));
    let reciprocal = x.constant(1.0) / (x + 3.0);
    let factor = reciprocal.fma(-6.0, 1.0).polynomial(&ERFC) * reciprocal;
    precise_exp(x.exact_product(-x), Some(factor))
}

/// For an `f32` from 1, and only good enough to be subtracted from 1.
fn rough_erfc_tail(x: Number) -> Number {
    let log = x.at_most(4.0).polynomial(&LOG2_ERFC);
    let rounded = log + x.rounder();
    let fraction = (log - (rounded - x.rounder())).polynomial(&EXP2);
    (fraction.bits() + (rounded.bits() << x.fraction_bits())).float()
}

pub fn erf(x: Number) -> Number {
    let tail = if x.by_type(true, false) { rough_erfc_tail(x.abs()) } else { erfc_tail(x.abs()) };
    erf_near_zero(x).unless(x.abs().above(1.0), (x.constant(1.0) - tail).flipped_by(x.bits()))
}

pub fn erfc(x: Number) -> Number {
    let tail = erfc_tail(x.abs());
    let far = tail.unless(x.below(0.0), x.constant(2.0) - tail);
    far.unless(x.abs().below(0.5), x.constant(1.0) - erf_near_zero(x))
}
