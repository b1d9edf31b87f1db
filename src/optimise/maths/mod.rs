//! Maths functions as inline code.
//!
//! Each is written once for `f32` and `f64`, from ordinary scalar operations and selects, so that it vectorises like any
//! other code. Zeros, infinities and NaN give what C's function gives. The error bounds are in `docs/emitters.md`.

// A fitted coefficient may come close to a well-known constant.
#[allow(clippy::approx_constant)]
mod coefficients;
mod error_function;
mod exponential;
mod inline;
mod logarithm;
mod number;
mod power;
mod trigonometry;

use std::cell::RefCell;

use crate::{
    ir::OpKind,
    loops::{Builder, Val},
};
pub(super) use inline::inline;
use number::Number;

/// `kind` at the operands' type as inline code that vectorises, or `None` to leave it an `Op::Math` call.
fn expand(b: &mut Builder, kind: OpKind, args: &[Val]) -> Option<Val> {
    let shared = RefCell::new(std::mem::take(b));
    let args: Vec<Number> = args.iter().map(|&value| Number::new(&shared, value)).collect();
    let result = function(kind, &args).map(|result| result.value);
    *b = shared.into_inner();
    result
}

fn function<'a>(kind: OpKind, args: &[Number<'a>]) -> Option<Number<'a>> {
    Some(match (kind, args) {
        (OpKind::Exp, &[x]) => exponential::exp(x),
        (OpKind::Sinh, &[x]) => exponential::sinh(x),
        (OpKind::Cosh, &[x]) => exponential::cosh(x),
        (OpKind::Tanh, &[x]) => exponential::tanh(x),
        (OpKind::Log, &[x]) => logarithm::log(x),
        (OpKind::Log2, &[x]) => logarithm::log2(x),
        (OpKind::Log10, &[x]) => logarithm::log10(x),
        (OpKind::Log1p, &[x]) => logarithm::log1p(x),
        (OpKind::FPow, &[x, y]) => power::pow(x, y),
        (OpKind::Cbrt, &[x]) => power::cbrt(x),
        (OpKind::Sin | OpKind::Cos | OpKind::Tan, &[x]) => trigonometry::circular(kind, x),
        (OpKind::Asin, &[x]) => trigonometry::asin(x),
        (OpKind::Acos, &[x]) => trigonometry::acos(x),
        (OpKind::Atan, &[x]) => trigonometry::atan(x),
        (OpKind::Atan2, &[y, x]) => trigonometry::atan2(y, x),
        (OpKind::Erf, &[x]) => error_function::erf(x),
        (OpKind::Erfc, &[x]) => error_function::erfc(x),
        _ => return None,
    })
}
