//! The circular functions and their inverses.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};

use super::{
    coefficients::{ATAN, COS, SIN},
    number::Number,
};
use crate::{
    ir::OpKind,
    loops::{Op, Ty},
};

/// Each part is what those before it lack.
const HALF_PI: [f64; 3] = [FRAC_PI_2, 6.123233995736766e-17, -1.4973849048591698e-33];

/// `sin`, `cos` or `tan`. For one `x`, the builder shares nearly all of the work between them.
pub fn circular(kind: OpKind, x: Number) -> Number {
    let rounded = x.abs().mul_add(FRAC_2_PI, x.rounder());
    let (quarters, quadrant) = (rounded - x.rounder(), rounded.bits());
    let [first, rest] = x.split([HALF_PI[0], HALF_PI[1]]);
    let [second, third] = x.split([rest, HALF_PI[2]]);
    let angle = [first, second, third].into_iter().fold(x.abs(), |angle, part| quarters.fma(-part, angle));

    let square = angle * angle;
    let (sine, cosine) = (angle.odd_series(&SIN), square.polynomial(&COS).mul_add(square, -0.5).mul_add(square, 1.0));
    let is_even = (quadrant & 1).equals(0);
    let (like_sine, like_cosine) = (cosine.unless(is_even, sine), sine.unless(is_even, cosine));
    let top = x.sign_position();
    let result = match kind {
        OpKind::Sin => like_sine.flipped_by((quadrant << (top - 1)) ^ x.bits()),
        OpKind::Cos => like_cosine.flipped_by((quadrant + 1) << (top - 1)),
        _ => (like_sine / like_cosine).flipped_by((quadrant << top) ^ x.bits()),
    };
    // Further out, three parts of π are too few for the arguments closest to its multiples.
    result.unless_hard(x.abs().above(x.by_type(1e6, 1e12)), |b| match x.value.ty() {
        Ty::F32 => {
            let wide = b.convert(Op::Resize, x.value, Ty::F64);
            let result = super::expand(b, kind, &[wide]).expect("the function is inline at both types");
            b.convert(Op::Resize, result, Ty::F32)
        }
        _ => b.unary(Op::Math(kind), x.value),
    })
}

/// The angle of a point with no negative coordinate. `adjust` may mend the slope of two zeros or two infinities.
fn first_quadrant<'a>(y: Number<'a>, x: Number<'a>, adjust: impl Fn(Number<'a>) -> Number<'a>) -> Number<'a> {
    let is_steep = x.below(y);
    let angle = adjust(y.unless(is_steep, x) / x.unless(is_steep, y)).odd_series(&ATAN);
    angle.unless(is_steep, quarters_minus(1.0, angle))
}

fn quarters_minus(count: f64, angle: Number) -> Number {
    let [high, low] = angle.split([HALF_PI[0], HALF_PI[1]]);
    (angle.constant(count * low) - angle) + count * high
}

pub fn atan(x: Number) -> Number {
    first_quadrant(x.abs(), x.constant(1.0), |slope| slope).flipped_by(x.bits())
}

pub fn atan2<'a>(y: Number<'a>, x: Number<'a>) -> Number<'a> {
    let diagonal = x.constant(1.0).unless(x.equals(0.0), 0.0);
    let angle = first_quadrant(y.abs(), x.abs(), |slope| slope.unless(y.abs().equals(x.abs()), diagonal));
    angle.unless(x.bits().below(0), quarters_minus(2.0, angle)).flipped_by(y.bits())
}

/// The other leg of a right triangle whose hypotenuse is 1.
fn other_leg(x: Number) -> Number {
    (-x).fma(x, 1.0).unary(Op::Sqrt)
}

pub fn asin(x: Number) -> Number {
    first_quadrant(x.abs(), other_leg(x), |slope| slope).flipped_by(x.bits())
}

pub fn acos(x: Number) -> Number {
    let angle = first_quadrant(other_leg(x), x.abs(), |slope| slope);
    angle.unless(x.below(0.0), quarters_minus(2.0, angle))
}
