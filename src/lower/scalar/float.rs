//! Operations on floats, and conversions to them. An `f16` is computed at `f32` and rounded.

use std::f64::consts::PI;

use super::{register, unsigned, width, wrap};
use crate::{
    ir::{OpKind, Prim, PrimOp},
    loops::*,
};

const HALF_SIGN: i64 = -0x8000;

pub fn apply(b: &mut Builder, op: PrimOp, args: &[Val]) -> Val {
    if op.kind == OpKind::FpToBits {
        return b.convert(Op::Bitcast, args[0], register(op.result));
    }
    if op.ty == Prim::F16
        && let Some(bits) = on_half_bits(b, op.kind, args)
    {
        return bits;
    }
    let args: Args = args.iter().zip(op.operands()).map(|(&arg, prim)| widen(b, prim, arg)).collect();
    match op.kind {
        OpKind::FpToSi | OpKind::FpToUi => to_integer(b, op, args[0]),
        _ if op.result == Prim::Bool => test(b, op.kind, &args),
        _ => {
            let result = compute(b, op.kind, &args);
            round(b, op.result, result)
        }
    }
}

fn widen(b: &mut Builder, prim: Prim, x: Val) -> Val {
    if prim == Prim::F16 { b.convert(Op::HalfToFloat, x, Ty::F32) } else { x }
}

/// Rounds an `F32` or `F64` to `prim`, once.
fn round(b: &mut Builder, prim: Prim, x: Val) -> Val {
    if prim != Prim::F16 {
        return b.convert(Op::Resize, x, register(prim));
    }
    let single = if x.ty() == Ty::F64 { round_to_odd(b, x) } else { x };
    let bits = b.convert(Op::FloatToHalf, single, Ty::I32);
    wrap(b, Prim::I16, bits)
}

/// To `F32`, keeping in the lowest bit whether anything was lost, which a second rounding needs to know.
fn round_to_odd(b: &mut Builder, x: Val) -> Val {
    let nearest = b.convert(Op::Resize, x, Ty::F32);
    let (restored, bits) = (b.convert(Op::Resize, nearest, Ty::F64), b.convert(Op::Bitcast, nearest, Ty::I32));
    let (exact_size, rounded_size) = (b.unary(Op::Abs, x), b.unary(Op::Abs, restored));
    let (went_up, went_down) = (b.binary(Op::Lt, exact_size, rounded_size), b.binary(Op::Lt, rounded_size, exact_size));
    let below = b.with_int(Op::Sub, bits, 1);
    let truncated = b.select(went_up, below, bits);
    let (odd, is_inexact) = (b.with_int(Op::Or, truncated, 1), b.binary(Op::Or, went_up, went_down));
    let bits = b.select(is_inexact, odd, bits);
    b.convert(Op::Bitcast, bits, Ty::F32)
}

fn on_half_bits(b: &mut Builder, kind: OpKind, args: &[Val]) -> Option<Val> {
    Some(match kind {
        OpKind::Neg => b.with_int(Op::Xor, args[0], HALF_SIGN),
        OpKind::FAbs => b.with_int(Op::And, args[0], !HALF_SIGN),
        OpKind::CopySign => copy_sign_bit(b, args[0], args[1], HALF_SIGN),
        OpKind::NextAfter => next_half(b, args[0], args[1]),
        _ => return None,
    })
}

fn copy_sign_bit(b: &mut Builder, magnitude: Val, sign: Val, sign_bit: i64) -> Val {
    let (magnitude, sign) = (b.with_int(Op::And, magnitude, !sign_bit), b.with_int(Op::And, sign, sign_bit));
    b.binary(Op::Or, magnitude, sign)
}

fn next_half(b: &mut Builder, x_bits: Val, y_bits: Val) -> Val {
    let (x, y, zero) = (widen(b, Prim::F16, x_bits), widen(b, Prim::F16, y_bits), Val::float(Ty::F32, 0.0));
    let (is_rising, is_positive) = (b.binary(Op::Lt, x, y), b.binary(Op::Lt, zero, x));
    let is_shrinking = b.binary(Op::Xor, is_rising, is_positive);
    let step = b.select(is_shrinking, Val::int(Ty::I32, -1), Val::int(Ty::I32, 1));
    let (stepped, smallest) = (b.add(x_bits, step), copy_sign_bit(b, Val::int(Ty::I32, 1), y_bits, HALF_SIGN));
    let exceptions =
        [(Op::Eq, x, zero, smallest), (Op::Eq, x, y, y_bits), (Op::Ne, x, x, x_bits), (Op::Ne, y, y, y_bits)];
    exceptions.into_iter().fold(stepped, |otherwise, (comparison, left, right, result)| {
        let applies = b.binary(comparison, left, right);
        b.select(applies, result, otherwise)
    })
}

fn test(b: &mut Builder, kind: OpKind, args: &[Val]) -> Val {
    let x = args[0];
    match kind {
        OpKind::FLt => b.op(Op::Lt, args),
        OpKind::FLe => b.op(Op::Le, args),
        OpKind::IsNan => b.binary(Op::Ne, x, x),
        OpKind::FloatToBool => b.binary(Op::Ne, x, Val::float(x.ty(), 0.0)),
        OpKind::IsInf => {
            let size = b.unary(Op::Abs, x);
            b.binary(Op::Eq, size, Val::float(x.ty(), f64::INFINITY))
        }
        _ => b.op(Op::Eq, args),
    }
}

fn compute(b: &mut Builder, kind: OpKind, args: &[Val]) -> Val {
    use OpKind::*;
    let (x, ty) = (args[0], args[0].ty());
    let number = |value| Val::float(ty, value);
    let of_half_turns = |b: &mut Builder, function| {
        let angle = b.mul(x, number(PI));
        b.unary(Op::Math(function), angle)
    };
    let in_half_turns = |b: &mut Builder, function| {
        let angle = b.op(Op::Math(function), args);
        b.binary(Op::Div, angle, number(PI))
    };
    match kind {
        FpConv => x,
        FAdd => b.op(Op::Add, args),
        FSub => b.op(Op::Sub, args),
        FMul => b.op(Op::Mul, args),
        FDiv => match args[1].as_float().and_then(exact_reciprocal) {
            Some(reciprocal) => b.mul(x, number(reciprocal)),
            None => b.op(Op::Div, args),
        },
        FMin => b.op(Op::Min, args),
        FMax => b.op(Op::Max, args),
        Neg => b.op(Op::Neg, args),
        FAbs => b.op(Op::Abs, args),
        Sqrt => b.op(Op::Sqrt, args),
        Round => b.op(Op::Round, args),
        Ceil => b.op(Op::Ceil, args),
        Floor => b.op(Op::Floor, args),
        Trunc => b.op(Op::Trunc, args),
        Fma => b.op(Op::Fma, args),
        Rsqrt => {
            let root = b.unary(Op::Sqrt, x);
            b.binary(Op::Div, number(1.0), root)
        }
        Mad => {
            let product = b.mul(x, args[1]);
            b.add(product, args[2])
        }
        Lerp => {
            let span = b.sub(args[1], x);
            let part = b.mul(span, args[2]);
            b.add(x, part)
        }
        FSignum => {
            let (is_positive, is_negative) = (b.binary(Op::Lt, number(0.0), x), b.binary(Op::Lt, x, number(0.0)));
            // Adding zero turns -0 into +0, and leaves a NaN.
            let zero_or_nan = b.add(x, number(0.0));
            let not_positive = b.select(is_negative, number(-1.0), zero_or_nan);
            b.select(is_positive, number(1.0), not_positive)
        }
        CopySign => {
            let integer = if ty.is_wide() { Ty::I64 } else { Ty::I32 };
            let [magnitude, sign] = [x, args[1]].map(|arg| b.convert(Op::Bitcast, arg, integer));
            let bits = copy_sign_bit(b, magnitude, sign, -1 << (width(ty) - 1));
            b.convert(Op::Bitcast, bits, ty)
        }
        // libm's function gives numbers for some large negative arguments.
        Acosh => {
            let is_outside = b.binary(Op::Lt, x, number(1.0));
            let argument = b.select(is_outside, number(f64::NAN), x);
            b.unary(Op::Math(Acosh), argument)
        }
        SinPi => of_half_turns(b, Sin),
        CosPi => of_half_turns(b, Cos),
        TanPi => of_half_turns(b, Tan),
        AsinPi => in_half_turns(b, Asin),
        AcosPi => in_half_turns(b, Acos),
        AtanPi => in_half_turns(b, Atan),
        Atan2Pi => in_half_turns(b, Atan2),
        _ => b.op(Op::Math(kind), args),
    }
}

/// For a power of two whose reciprocal is a normal `f32`.
fn exact_reciprocal(divisor: f64) -> Option<f64> {
    (divisor.to_bits() << 12 == 0 && (1e-30..1e30).contains(&divisor.abs())).then(|| divisor.recip())
}

/// Nearly all arguments need no saturation, and a narrow result no 64-bit conversion.
fn to_integer(b: &mut Builder, op: PrimOp, x: Val) -> Val {
    let (ty, size) = (super::register(op.result), b.unary(Op::Abs, x));
    let fits = b.binary(Op::Lt, size, Val::float(x.ty(), 2_f64.powi(width(ty) as i32 - 1)));
    let fits = b.unary(Op::Likely, fits);
    let plain = |b: &mut Builder| vec![b.convert(Op::FloatToInt, x, ty)];
    let value = b.if_else(fits, plain, |b| vec![to_integer_saturating(b, op, x)])[0];
    wrap(b, op.result, value)
}

fn to_integer_saturating(b: &mut Builder, op: PrimOp, x: Val) -> Val {
    let is_narrow_signed = op.kind == OpKind::FpToSi && op.result != Prim::I64;
    let mut value = truncate_saturating(b, x, if is_narrow_signed { Ty::I32 } else { Ty::I64 });
    if op.kind == OpKind::FpToUi && op.result == Prim::I64 {
        let top_bit = Val::float(x.ty(), -(i64::MIN as f64));
        let (has_top_bit, rest) = (b.binary(Op::Le, top_bit, x), b.sub(x, top_bit));
        let low_bits = truncate_saturating(b, rest, Ty::I64);
        let high_value = b.with_int(Op::Or, low_bits, i64::MIN);
        value = b.select(has_top_bit, high_value, value);
    }
    let size = b.unary(Op::Abs, x);
    let is_finite = b.binary(Op::Lt, size, Val::float(x.ty(), f64::INFINITY));
    let value = b.select(is_finite, value, Val::int(value.ty(), 0));
    b.convert(Op::Resize, value, super::register(op.result))
}

fn truncate_saturating(b: &mut Builder, x: Val, ty: Ty) -> Val {
    let lowest = -1 << (width(ty) - 1);
    let truncated = b.convert(Op::FloatToInt, x, ty);
    let is_low = b.binary(Op::Le, x, Val::float(x.ty(), lowest as f64));
    let is_high = b.binary(Op::Le, Val::float(x.ty(), -(lowest as f64)), x);
    let raised = b.select(is_low, Val::int(ty, lowest), truncated);
    b.select(is_high, Val::int(ty, !lowest), raised)
}

/// An integer that `f32` cannot hold exactly is infinite at `f16`, so going through `f32` rounds once.
pub fn from_integer(b: &mut Builder, op: PrimOp, x: Val) -> Val {
    let ty = if op.result == Prim::F64 { Ty::F64 } else { Ty::F32 };
    let x = if op.kind == OpKind::UiToFp { unsigned(b, op.ty, x) } else { x };
    let value = match x.ty() {
        _ if op.kind == OpKind::SiToFp || b.upper_bound(x).is_some() => b.convert(Op::IntToFloat, x, ty),
        // Both halves convert exactly, so only their sum rounds.
        Ty::I32 => {
            let halves = [b.with_int(Op::LShr, x, 16), b.with_int(Op::And, x, 0xffff)];
            let [high, low] = halves.map(|half| b.convert(Op::IntToFloat, half, ty));
            let scaled = b.mul(high, Val::float(ty, 65536.0));
            b.add(scaled, low)
        }
        // Halving keeps the lost bit for the rounding to see.
        _ => {
            let (half, low_bit) = (b.with_int(Op::LShr, x, 1), b.with_int(Op::And, x, 1));
            let (half, is_high) = (b.binary(Op::Or, half, low_bit), b.with_int(Op::Lt, x, 0));
            let signed = b.select(is_high, half, x);
            let converted = b.convert(Op::IntToFloat, signed, ty);
            let doubled = b.add(converted, converted);
            b.select(is_high, doubled, converted)
        }
    };
    round(b, op.result, value)
}
