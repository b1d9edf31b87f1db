//! Integer division, which never traps, and is a multiplication where the divisor is a constant.

use super::{unsigned, width, wrap};
use crate::{
    ir::{OpKind, PrimOp},
    loops::*,
};

/// The result may need wrapping to the operation's type.
pub fn apply(b: &mut Builder, op: PrimOp, x: Val, y: Val) -> Val {
    use OpKind::*;
    let x = match op.kind {
        UDivUp | UDivUpSafe | SDivUp | SDivUpSafe => {
            let sum = b.add(x, y);
            let raised = b.with_int(Op::Sub, sum, 1);
            wrap(b, op.ty, raised)
        }
        _ => x,
    };
    let (unsigned_x, unsigned_y) = (unsigned(b, op.ty, x), unsigned(b, op.ty, y));
    match op.kind {
        UDiv | UDivSafe | UDivUp | UDivUpSafe => unsigned_quotient(b, unsigned_x, unsigned_y),
        UMod | UModSafe => remainder(b, unsigned_x, unsigned_y, unsigned_quotient),
        SQuot | SQuotSafe => truncated_quotient(b, x, y),
        SRem | SRemSafe => remainder(b, x, y, truncated_quotient),
        SMod | SModSafe => modulus(b, x, y),
        _ => floored_quotient(b, x, y),
    }
}

/// For a size and a positive divisor.
pub fn divide_up(b: &mut Builder, size: Val, divisor: Val) -> Val {
    let sum = b.add(size, divisor);
    let raised = b.sub(sum, 1);
    unsigned_quotient(b, raised, divisor)
}

/// The indices of the point that has this row-major number.
pub fn unflatten(b: &mut Builder, mut flat: Val, shape: &[Val]) -> Vec<Val> {
    let mut indices = Vec::new();
    for &size in shape.iter().skip(1).rev() {
        let size = b.binary(Op::UMax, size, 1);
        let quotient = b.binary(Op::UDiv, flat, size);
        let whole = b.mul(quotient, size);
        indices.push(b.sub(flat, whole));
        flat = quotient;
    }
    indices.extend(shape.first().map(|_| flat));
    indices.reverse();
    indices
}

fn remainder(b: &mut Builder, x: Val, y: Val, quotient: fn(&mut Builder, Val, Val) -> Val) -> Val {
    let quotient = quotient(b, x, y);
    let multiple = b.mul(quotient, y);
    let difference = b.sub(x, multiple);
    zero_if_zero(b, y, difference)
}

fn zero_if_zero(b: &mut Builder, divisor: Val, result: Val) -> Val {
    let is_zero = b.with_int(Op::Eq, divisor, 0);
    b.select(is_zero, Val::int(result.ty(), 0), result)
}

fn modulus(b: &mut Builder, x: Val, y: Val) -> Val {
    match y.as_int() {
        Some(divisor) if divisor > 0 && divisor.count_ones() == 1 => b.with_int(Op::And, x, divisor - 1),
        Some(_) => remainder(b, x, y, floored_quotient),
        // An index that wraps around, as in a rotation, is nearly always in range already.
        None => {
            let limit = b.with_int(Op::Max, y, 0);
            let in_range = b.binary(Op::ULt, x, limit);
            let in_range = b.unary(Op::Likely, in_range);
            b.if_else(in_range, |_| vec![x], |b| vec![remainder(b, x, y, floored_quotient)])[0]
        }
    }
}

fn positive_constant(y: Val) -> Option<u64> {
    y.as_int().filter(|&divisor| divisor > 0).map(|divisor| divisor as u64)
}

fn unsigned_quotient(b: &mut Builder, x: Val, y: Val) -> Val {
    match positive_constant(y) {
        Some(divisor) if divisor.is_power_of_two() => b.with_int(Op::LShr, x, divisor.ilog2().into()),
        // The multiplier needs one bit more than the word has, so its top bit is added in apart.
        Some(divisor) => {
            let shift = i64::from(divisor.ilog2());
            let excess = (2_u128 << shift) - u128::from(divisor);
            let multiplier = (excess << width(x.ty())) / u128::from(divisor) + 1;
            let high = b.with_int(Op::UMulHi, x, multiplier as i64);
            let gap = b.sub(x, high);
            let half_gap = b.with_int(Op::LShr, gap, 1);
            let mean = b.add(half_gap, high);
            b.with_int(Op::LShr, mean, shift)
        }
        None => {
            let nonzero = b.with_int(Op::UMax, y, 1);
            let quotient = b.binary(Op::UDiv, x, nonzero);
            zero_if_zero(b, y, quotient)
        }
    }
}

/// `magnitude` is at most the size of the lowest signed value, which leaves room for the multiplier's extra bit.
fn divide_magnitude(b: &mut Builder, magnitude: Val, divisor: u64) -> Val {
    let shift = i64::from(divisor.ilog2());
    if divisor.is_power_of_two() {
        return b.with_int(Op::LShr, magnitude, shift);
    }
    let multiplier = (1_u128 << (width(magnitude.ty()) + shift)) / u128::from(divisor) + 1;
    let high = b.with_int(Op::UMulHi, magnitude, multiplier as i64);
    b.with_int(Op::LShr, high, shift)
}

/// All ones if `x` is negative, else zero.
fn sign(b: &mut Builder, x: Val) -> Val {
    b.with_int(Op::AShr, x, width(x.ty()) - 1)
}

fn truncated_quotient(b: &mut Builder, x: Val, y: Val) -> Val {
    if let Some(divisor) = positive_constant(y) {
        let (sign, magnitude) = (sign(b, x), b.unary(Op::Abs, x));
        let quotient = divide_magnitude(b, magnitude, divisor);
        let flipped = b.binary(Op::Xor, quotient, sign);
        return b.sub(flipped, sign);
    }
    // Dividing by 0 or by -1 is multiplying by it.
    let successor = b.with_int(Op::Add, y, 1);
    let may_trap = b.with_int(Op::ULe, successor, 1);
    let safe = b.select(may_trap, Val::int(y.ty(), 1), y);
    let (quotient, product) = (b.binary(Op::SDiv, x, safe), b.mul(x, y));
    b.select(may_trap, product, quotient)
}

fn floored_quotient(b: &mut Builder, x: Val, y: Val) -> Val {
    match positive_constant(y) {
        Some(divisor) if divisor.is_power_of_two() => b.with_int(Op::AShr, x, divisor.ilog2().into()),
        // For a negative x, floor(x / d) is the complement of floor(!x / d).
        Some(divisor) => {
            let sign = sign(b, x);
            let magnitude = b.binary(Op::Xor, x, sign);
            let quotient = divide_magnitude(b, magnitude, divisor);
            b.binary(Op::Xor, quotient, sign)
        }
        None => {
            let (quotient, rest) = (truncated_quotient(b, x, y), remainder(b, x, y, truncated_quotient));
            let (signs, is_inexact) = (b.binary(Op::Xor, rest, y), b.with_int(Op::Ne, rest, 0));
            let borrow = sign(b, signs);
            let lowered = b.add(quotient, borrow);
            b.select(is_inexact, lowered, quotient)
        }
    }
}
