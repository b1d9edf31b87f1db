//! Powers and cube roots.

use super::{
    coefficients::CBRT,
    exponential::precise_exp,
    logarithm::{decompose, precise_log, with_special_cases},
    number::Number,
};
use crate::loops::Op;

pub fn pow<'a>(x: Number<'a>, y: Number<'a>) -> Number<'a> {
    if let Some(result) = y.value.as_float().and_then(|exponent| simple_power(x, exponent)) {
        return result;
    }
    let base = x.abs();
    let [log, log_low] = precise_log(base);
    let [product, product_low] = y.exact_product(with_special_cases(base, log));
    let magnitude = precise_exp([product, y.mul_add(log_low, product_low)], None);

    let is_whole = |x: Number<'a>| x.unary(Op::Trunc).equals(x);
    let is_odd = is_whole(y) & is_whole(y * 0.5).unary(Op::Not);
    let has_no_root = x.below(0.0) & x.above(f64::NEG_INFINITY) & is_whole(y).unary(Op::Not);
    let is_one = y.equals(0.0) | x.equals(1.0) | (x.equals(-1.0) & y.abs().equals(f64::INFINITY));
    magnitude.unless(is_odd, magnitude.flipped_by(x.bits())).unless(has_no_root, f64::NAN).unless(is_one, 1.0)
}

/// The constant powers that take at most two roundings.
fn simple_power(x: Number, exponent: f64) -> Option<Number> {
    let root = || (x.unary(Op::Sqrt) + 0.0).unless(x.equals(f64::NEG_INFINITY), f64::INFINITY);
    Some(match exponent {
        -1.0 => x.constant(1.0) / x,
        -0.5 => x.constant(1.0) / root(),
        0.0 => x.constant(1.0),
        0.5 => root(),
        1.0 => x,
        1.5 => x.abs() * root(),
        2.0 => x * x,
        3.0 => x * x * x,
        _ => return None,
    })
}

pub fn cbrt(x: Number) -> Number {
    let [exponent, mantissa] = decompose(x.abs());
    let rounder = x.rounder() + x.bias() as f64;
    let third = exponent.mul_add(1.0 / 3.0, rounder);
    let remainder = (third - rounder).mul_add(-3.0, exponent) + rounder;
    let [outer, inner] = [third, remainder].map(|rounded| (rounded.bits() << x.fraction_bits()).float());
    let reduced = mantissa * inner;
    // Each of Newton's steps doubles the number of correct bits.
    let root = (0..x.by_type(2, 3)).fold(reduced.polynomial(&CBRT), |root, _| {
        let square = root * root;
        root - square.fma(root, -reduced) / (square * 3.0)
    });
    let is_ordinary = x.abs().above(0.0) & x.abs().below(f64::INFINITY);
    x.unless(is_ordinary, (root * outer).flipped_by(x.bits()))
}
