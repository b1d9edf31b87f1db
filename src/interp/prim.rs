//! The primitive operations. The table in `ir` defines their edge cases.

use std::{f32, f64};

use crate::ir::{OpKind, Prim, PrimOp, Scalar};

/// Applies `op` to the first of `args`, as many as it takes.
pub fn evaluate(op: PrimOp, args: &[Scalar]) -> Scalar {
    match *args {
        [x, y, z, ..] => apply(op, x, y, z),
        [x, y] => apply(op, x, y, y),
        _ => apply(op, args[0], args[0], args[0]),
    }
}

pub(super) fn apply(op: PrimOp, x: Scalar, y: Scalar, z: Scalar) -> Scalar {
    use OpKind::*;
    let (ty, width) = (op.ty, op.ty.bits());
    // Integers as unsigned and as signed. Whatever is computed from them wraps to the result's type.
    let (u, v, s, t) = (x.bits(), y.bits(), x.as_i64(), y.as_i64());
    let unsigned = |value: u64| Scalar::from_bits(op.result, value);
    let signed = |value: i64| Scalar::int(op.result, value);
    let shift = v & if ty == Prim::I64 { 63 } else { 31 };
    let sign_bit = 1 << (width - 1);

    // A function at `f64`, or else at `f32`: `$M` is libm's functions at that type.
    macro_rules! float {
        (|$($arg:ident),*| $body:expr) => { float!(M, PI, |$($arg),*| $body) };
        ($M:ident, $PI:ident, |$($arg:ident),*| $body:expr) => {{
            #[allow(dead_code)]
            let value = if ty == Prim::F64 {
                type $M = libm::Libm<f64>;
                const $PI: f64 = f64::consts::PI;
                $(let $arg = $arg.as_f64();)*
                $body
            } else {
                type $M = libm::Libm<f32>;
                const $PI: f32 = f32::consts::PI;
                $(let $arg = $arg.as_f64() as f32;)*
                f64::from($body)
            };
            Scalar::float(ty, value)
        }};
    }

    match op.kind {
        Add | AddNoWrap => unsigned(u.wrapping_add(v)),
        Sub | SubNoWrap => unsigned(u.wrapping_sub(v)),
        Mul | MulNoWrap => unsigned(u.wrapping_mul(v)),
        UDiv | UDivSafe => unsigned(u.checked_div(v).unwrap_or(0)),
        UDivUp | UDivUpSafe => unsigned(unsigned(u.wrapping_add(v).wrapping_sub(1)).bits().checked_div(v).unwrap_or(0)),
        UMod | UModSafe => unsigned(u.checked_rem(v).unwrap_or(0)),
        SDiv | SDivSafe => signed(floored(s, t).0),
        SDivUp | SDivUpSafe => signed(floored(signed(s.wrapping_add(t).wrapping_sub(1)).as_i64(), t).0),
        SMod | SModSafe => signed(floored(s, t).1),
        SQuot | SQuotSafe => signed(truncated(s, t).0),
        SRem | SRemSafe => signed(truncated(s, t).1),
        SMin => signed(s.min(t)),
        UMin => unsigned(u.min(v)),
        SMax => signed(s.max(t)),
        UMax => unsigned(u.max(v)),
        Shl => unsigned(u << shift),
        LShr => unsigned(u >> shift),
        AShr => signed(s >> shift),
        And | LogAnd => unsigned(u & v),
        Or | LogOr => unsigned(u | v),
        Xor => unsigned(u ^ v),
        Pow => unsigned(power(u, v)),
        FAdd => float!(|x, y| x + y),
        FSub => float!(|x, y| x - y),
        FMul => float!(|x, y| x * y),
        FDiv => float!(|x, y| x / y),
        FMod => float!(|x, y| M::fmod(x, y)),
        FMin => first_if(x, y, |a, b| a.total_cmp(&b).is_le()),
        FMax => first_if(x, y, |a, b| a.total_cmp(&b).is_ge()),
        FPow => float!(|x, y| M::pow(x, y)),

        Eq if ty.is_float() => Scalar::bool(x.as_f64() == y.as_f64()),
        Eq => Scalar::bool(u == v),
        ULt | BoolLt => Scalar::bool(u < v),
        ULe | BoolLe => Scalar::bool(u <= v),
        SLt => Scalar::bool(s < t),
        SLe => Scalar::bool(s <= t),
        FLt => Scalar::bool(x.as_f64() < y.as_f64()),
        FLe => Scalar::bool(x.as_f64() <= y.as_f64()),

        Neg if ty.is_float() => unsigned(u ^ sign_bit),
        Neg if ty == Prim::Bool => unsigned(!u),
        Neg => unsigned(u.wrapping_neg()),
        Complement => unsigned(!u),
        Abs => signed(s.wrapping_abs()),
        FAbs => unsigned(u & !sign_bit),
        SSignum => signed(s.signum()),
        USignum | IntToBool => unsigned((u != 0).into()),
        FSignum => float!(|x| if x == 0.0 { 0.0 } else { x.signum() }),

        ZExt | BoolToInt | FpToBits | BitsToFp => unsigned(u),
        SExt => signed(s),
        FpConv => Scalar::float(op.result, x.as_f64()),
        FpToUi | FpToSi if !x.as_f64().is_finite() => unsigned(0),
        FpToUi if op.result == Prim::I64 && x.as_f64() > 0.0 => unsigned(x.as_f64() as u64),
        FpToSi if op.result != Prim::I64 => signed((x.as_f64() as i32).into()),
        FpToUi | FpToSi => signed(x.as_f64() as i64),
        // Going through `f64` would round twice. What `f64` cannot hold is infinite at `f16` anyway.
        UiToFp if op.result == Prim::F32 => Scalar::float(op.result, (u as f32).into()),
        SiToFp if op.result == Prim::F32 => Scalar::float(op.result, (s as f32).into()),
        UiToFp | BoolToFloat => Scalar::float(op.result, u as f64),
        SiToFp => Scalar::float(op.result, s as f64),
        FloatToBool => Scalar::bool(x.as_f64() != 0.0),

        Sqrt => float!(|x| x.sqrt()),
        Rsqrt => float!(|x| 1.0 / x.sqrt()),
        Cbrt => float!(|x| M::cbrt(x)),
        Exp => float!(|x| M::exp(x)),
        Log => float!(|x| M::log(x)),
        Log2 => float!(|x| M::log2(x)),
        Log10 => float!(|x| M::log10(x)),
        Log1p => float!(|x| M::log1p(x)),
        Sin => float!(|x| M::sin(x)),
        Cos => float!(|x| M::cos(x)),
        Tan => float!(|x| M::tan(x)),
        Asin => float!(|x| M::asin(x)),
        Acos => float!(|x| M::acos(x)),
        Atan => float!(|x| M::atan(x)),
        Atan2 => float!(|x, y| M::atan2(x, y)),
        SinPi => float!(|x| M::sin(x * PI)),
        CosPi => float!(|x| M::cos(x * PI)),
        TanPi => float!(|x| M::tan(x * PI)),
        AsinPi => float!(|x| M::asin(x) / PI),
        AcosPi => float!(|x| M::acos(x) / PI),
        AtanPi => float!(|x| M::atan(x) / PI),
        Atan2Pi => float!(|x, y| M::atan2(x, y) / PI),
        Sinh => float!(|x| M::sinh(x)),
        Cosh => float!(|x| M::cosh(x)),
        Tanh => float!(|x| M::tanh(x)),
        Asinh => float!(|x| M::asinh(x)),
        // libm's finds its way outside the domain by cancellation, which fails for large negative numbers.
        Acosh if x.as_f64() < 1.0 => Scalar::float(ty, f64::NAN),
        Acosh => float!(|x| M::acosh(x)),
        Atanh => float!(|x| M::atanh(x)),
        Hypot => float!(|x, y| M::hypot(x, y)),
        Gamma => float!(|x| M::tgamma(x)),
        Lgamma => float!(|x| M::lgamma(x)),
        Erf => float!(|x| M::erf(x)),
        Erfc => float!(|x| M::erfc(x)),
        Round => float!(|x| x.round_ties_even()),
        Ceil => float!(|x| x.ceil()),
        Floor => float!(|x| x.floor()),
        Trunc => float!(|x| x.trunc()),
        NextAfter => next_after(x, y, sign_bit),
        Ldexp => float!(|x| M::ldexp(x, t as i32)),
        CopySign => unsigned(u & !sign_bit | v & sign_bit),
        Lerp => float!(|x, y, z| x + (y - x) * z),
        Mad => float!(|x, y, z| x * y + z),
        // `mul_add` would call the C library's, and MinGW's rounds twice.
        Fma => float!(|x, y, z| M::fma(x, y, z)),
        IsNan => Scalar::bool(x.as_f64().is_nan()),
        IsInf => Scalar::bool(x.as_f64().is_infinite()),
        Clz => unsigned((u.leading_zeros() - (64 - width)).into()),
        Ctz => unsigned(u.trailing_zeros().min(width).into()),
        Popc => unsigned(u.count_ones().into()),
        UMulHi => unsigned(((u128::from(u) * u128::from(v)) >> width) as u64),
        SMulHi => signed(((i128::from(s) * i128::from(t)) >> width) as i64),
        UMadHi => unsigned(evaluate(PrimOp::new(UMulHi, ty), &[x, y]).bits().wrapping_add(z.bits())),
        SMadHi => unsigned(evaluate(PrimOp::new(SMulHi, ty), &[x, y]).bits().wrapping_add(z.bits())),
        Cond if x.as_bool() => y,
        Cond => z,
    }
}

/// The quotient rounded towards zero, and its remainder.
fn truncated(x: i64, y: i64) -> (i64, i64) {
    if y == 0 { (0, 0) } else { (x.wrapping_div(y), x.wrapping_rem(y)) }
}

/// The quotient rounded down, and its remainder.
fn floored(x: i64, y: i64) -> (i64, i64) {
    let (quotient, remainder) = truncated(x, y);
    if remainder != 0 && (remainder < 0) != (y < 0) { (quotient - 1, remainder + y) } else { (quotient, remainder) }
}

fn power(base: u64, exponent: u64) -> u64 {
    match exponent {
        0 => 1,
        _ => power(base.wrapping_mul(base), exponent / 2).wrapping_mul(if exponent % 2 == 1 { base } else { 1 }),
    }
}

/// `x` or `y` as `prefer` says, but never a NaN rather than a number.
fn first_if(x: Scalar, y: Scalar, prefer: fn(f64, f64) -> bool) -> Scalar {
    let (a, b) = (x.as_f64(), y.as_f64());
    if b.is_nan() || (!a.is_nan() && prefer(a, b)) { x } else { y }
}

/// Floats of one sign are ordered as their bits are.
fn next_after(x: Scalar, y: Scalar, sign_bit: u64) -> Scalar {
    let (from, towards) = (x.as_f64(), y.as_f64());
    let bits = match from.partial_cmp(&towards) {
        None => return Scalar::float(x.ty(), f64::NAN),
        Some(std::cmp::Ordering::Equal) => y.bits(),
        _ if from == 0.0 => y.bits() & sign_bit | 1,
        _ if (from < towards) == (from > 0.0) => x.bits() + 1,
        _ => x.bits() - 1,
    };
    Scalar::from_bits(x.ty(), bits)
}
