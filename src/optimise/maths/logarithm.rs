//! Logarithms.

use std::f64::consts;

use super::{
    coefficients::{ATANH, ATANH_TAIL, LOG},
    number::Number,
};
use crate::loops::Op;

// Each constant with what its `f64` lacks.
pub const LN_2: [f64; 2] = [consts::LN_2, 2.3190468138462996e-17];
const LOG2_E: [f64; 2] = [consts::LOG2_E, 2.0355273740931033e-17];
const LOG10_E: [f64; 2] = [consts::LOG10_E, 1.098319650216765e-17];
const LOG10_2: [f64; 2] = [consts::LOG10_2, -2.8037281277851704e-18];
const TWO_THIRDS: [f64; 2] = [2.0 / 3.0, 3.700743415417188e-17];

/// A positive, finite `x` as `[e, m]`, where `x = 2^e m` and `m` is from √½ to √2.
pub fn decompose(x: Number) -> [Number; 2] {
    let width = x.fraction_bits();
    let unit = (1i64 << width) as f64;
    let is_subnormal = x.below(x.by_type(f32::MIN_POSITIVE.into(), f64::MIN_POSITIVE));
    let lowest = x.constant(consts::FRAC_1_SQRT_2).bits();
    let shifted = x.unless(is_subnormal, x * unit).bits() + (x.constant(1.0).bits() - lowest);
    // Under the exponent of `unit`, an integer is a float without a conversion.
    let exponent = ((shifted >> width) | x.constant(unit).bits()).float() - (unit + x.bias() as f64);
    let mantissa = ((shifted & ((1i64 << width) - 1)) + lowest).float();
    [exponent.unless(is_subnormal, exponent - width as f64), mantissa]
}

/// `[e, f, c]`, where `log x = e ln 2 + f + c`, `f` is exact and `c` is much smaller.
fn terms(x: Number) -> [Number; 3] {
    let [exponent, mantissa] = decompose(x);
    let f = mantissa - 1.0;
    if x.by_type(true, false) {
        return [exponent, f, f * f * f.polynomial(&LOG)];
    }
    // `log(1 + f) = 2 atanh(s)`, and `2s = f - sf`.
    let s = f / (f + 2.0);
    let square = s * s;
    [exponent, f, s * square.mul_add(square.polynomial(&ATANH), -f)]
}

/// The logarithm of any `x`, given the one that is right if `x` is positive and finite.
pub fn with_special_cases<'a>(x: Number<'a>, result: Number<'a>) -> Number<'a> {
    let not_positive = x.constant(f64::NAN).unless(x.equals(0.0), f64::NEG_INFINITY);
    x.unless(x.below(f64::INFINITY), result).unless(x.binary(Op::Le, 0.0), not_positive)
}

fn natural<'a>([exponent, f, rest]: [Number<'a>; 3]) -> Number<'a> {
    let [high, low] = f.split(LN_2);
    exponent.fma(high, f + exponent.mul_add(low, rest))
}

pub fn log(x: Number) -> Number {
    with_special_cases(x, natural(terms(x)))
}

/// `f + rest` times a constant, plus a tiny `addend`.
fn scaled<'a>(f: Number<'a>, rest: Number<'a>, factor: [f64; 2], addend: Option<Number<'a>>) -> Number<'a> {
    let [high, low] = f.split(factor);
    f.fma(high, rest.mul_add(high, addend.map_or_else(|| f * low, |addend| f.mul_add(low, addend))))
}

pub fn log2(x: Number) -> Number {
    let [exponent, f, rest] = terms(x);
    with_special_cases(x, exponent + scaled(f, rest, LOG2_E, None))
}

pub fn log10(x: Number) -> Number {
    let ([exponent, f, rest], [high, low]) = (terms(x), x.split(LOG10_2));
    with_special_cases(x, exponent.fma(high, scaled(f, rest, LOG10_E, Some(exponent * low))))
}

pub fn log1p(x: Number) -> Number {
    let sum = x + 1.0;
    let ([exponent, f, rest], lost) = (terms(sum), x - (sum - 1.0));
    with_special_cases(sum, natural([exponent, f, rest + lost / sum])).unless(x.equals(0.0), x)
}

/// The logarithm of a positive, finite `x` as a sum of two floats, to about ten more bits than one has.
pub fn precise_log(x: Number) -> [Number; 2] {
    let [exponent, mantissa] = decompose(x);
    // `log(1 + f) = 2s + s³ (⅔ + s² p(s²))`, where `s = f / (2 + f)`. Each `_low` is what the name before it lacks.
    let f = mantissa - 1.0;
    let [divisor, divisor_low] = x.constant(2.0).exact_sum(f);
    let reciprocal = x.constant(1.0) / divisor;
    let s = f * reciprocal;
    let s_low = (-s).mul_add(divisor_low, (-s).fma(divisor, f)) * reciprocal;

    let [square, square_low] = s.exact_product(s);
    let [cube, cube_low] = square.exact_product(s);
    let [thirds, thirds_low] = x.split(TWO_THIRDS);
    let [factor, factor_low] = x.constant(thirds).exact_sum(square.mul_add(square.polynomial(&ATANH_TAIL), thirds_low));
    let [tail, tail_low] = cube.exact_product(factor);
    let tail_low = square_low.mul_add(s, cube_low).mul_add(factor, cube.mul_add(factor_low, tail_low));
    let slope = square.mul_add(2.0, 2.0).mul_add(square, 2.0);
    let [series, series_low] = (s + s).exact_sum(tail);

    let [ln_2, ln_2_low] = x.split(LN_2);
    let [whole, whole_low] = exponent.exact_product(x.constant(ln_2));
    let [sum, sum_low] = whole.exact_sum(series);
    [sum, s_low.mul_add(slope, tail_low + series_low) + (exponent.mul_add(ln_2_low, whole_low) + sum_low)]
}
