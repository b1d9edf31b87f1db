//! Integer division in terms of simpler operations. None of these traps, and each gives zero for a divisor of zero.

use super::*;

pub type Quotient = fn(&mut Builder, Val, Val) -> Val;

fn width(ty: Ty) -> i64 {
    8 * Element::holding(ty).bytes()
}

/// `FloorDiv` or `FloorMod`, by the machine's division.
pub fn floored(b: &mut Builder, op: Op, x: Val, y: Val) -> Val {
    if op == Op::FloorDiv { floored_quotient(b, x, y) } else { modulus(b, x, y, floored_quotient) }
}

/// Any division, by multiplying with a reciprocal. That takes two divisions to find, but depends only on the divisor, so
/// the builder moves it out of the loops that the divisor comes from outside of.
pub fn by_reciprocal(b: &mut Builder, op: Op, x: Val, y: Val) -> Val {
    let floored: Quotient = |b, x, y| {
        // With `a` the dividend, negated if the divisor is negative, a negative quotient is the complement of `!a / |y|`.
        let (divisor_sign, magnitude) = (sign(b, y), b.unary(Op::Abs, y));
        let flipped = b.binary(Op::Xor, x, divisor_sign);
        let a = b.sub(flipped, divisor_sign);
        // The negation of the lowest value has its sign bit set although it is positive, but its complement has not.
        let both = b.and(a, flipped);
        let (sign, magnitude) = (sign(b, both), b.with_int(Op::UMax, magnitude, 1));
        let dividend = b.binary(Op::Xor, a, sign);
        let quotient = times_reciprocal(b, dividend, magnitude);
        let quotient = b.binary(Op::Xor, quotient, sign);
        zero_if_zero(b, y, quotient)
    };
    let quotient = match op {
        Op::FloorDiv => return floored(b, x, y),
        Op::FloorMod => return modulus(b, x, y, floored),
        Op::UDiv | Op::URem => times_reciprocal(b, x, y),
        _ => {
            let (magnitudes, signs) = ([x, y].map(|value| b.unary(Op::Abs, value)), b.binary(Op::Xor, x, y));
            let (quotient, sign) = (times_reciprocal(b, magnitudes[0], magnitudes[1]), sign(b, signs));
            let flipped = b.binary(Op::Xor, quotient, sign);
            b.sub(flipped, sign)
        }
    };
    let multiple = b.mul(quotient, y);
    if matches!(op, Op::UDiv | Op::SDiv) { quotient } else { b.sub(x, multiple) }
}

/// Unsigned, for a divisor `d` that is not zero: Granlund and Montgomery's "Division by invariant integers using
/// multiplication", section 4. With N bits and `l = ceil(log2 d)`, the multiplier is `2^N (2^l - d) / d + 1`.
fn times_reciprocal(b: &mut Builder, x: Val, divisor: Val) -> Val {
    let (ty, below) = (x.ty(), b.with_int(Op::Sub, divisor, 1));
    let zeros = b.unary(Op::Clz, below);
    let bits = b.sub(Val::int(ty, width(ty)), zeros);
    let first_shift = b.with_int(Op::Min, bits, 1);
    let second_shift = b.sub(bits, first_shift);
    let power = [second_shift, first_shift].into_iter().fold(Val::int(ty, 1), |it, by| b.binary(Op::Shl, it, by));
    let excess = b.sub(power, divisor);
    let fraction = fraction(b, excess, divisor);
    let multiplier = b.with_int(Op::Add, fraction, 1);

    let high = b.binary(Op::UMulHi, x, multiplier);
    let gap = b.sub(x, high);
    let half_gap = b.binary(Op::LShr, gap, first_shift);
    let mean = b.add(half_gap, high);
    b.binary(Op::LShr, mean, second_shift)
}

/// `2^N * x / divisor`, for an `x` below the divisor. At 64 bits it is long division in two digits of 32.
fn fraction(b: &mut Builder, x: Val, divisor: Val) -> Val {
    if !x.ty().is_wide() {
        let [x, divisor] = [x, divisor].map(|value| b.convert(Op::ZeroExtend, value, Ty::I64));
        let raised = b.with_int(Op::Shl, x, 32);
        let quotient = b.binary(Op::UDiv, raised, divisor);
        return b.convert(Op::Resize, quotient, Ty::I32);
    }
    let zeros = b.unary(Op::Clz, divisor);
    let [mut rest, divisor] = [x, divisor].map(|value| b.binary(Op::Shl, value, zeros));
    let (upper, lower) = (b.with_int(Op::LShr, divisor, 32), b.with_int(Op::And, divisor, u32::MAX.into()));
    (0..2).fold(0.into(), |digits: Val, _| {
        let guess = b.binary(Op::UDiv, rest, upper);
        // The divisor's top bit is set, so the guess is at most two too large.
        let digit = (0..2).fold(b.with_int(Op::UMin, guess, u32::MAX.into()), |digit, _| {
            let (taken, still_needed) = (b.mul(digit, upper), b.mul(digit, lower));
            let left = b.sub(rest, taken);
            let (is_one_digit, left) = (b.with_int(Op::ULe, left, u32::MAX.into()), b.with_int(Op::Shl, left, 32));
            let is_short = b.binary(Op::ULt, left, still_needed);
            let (is_too_large, less) = (b.and(is_one_digit, is_short), b.sub(digit, 1));
            b.select(is_too_large, less, digit)
        });
        let (raised, taken) = (b.with_int(Op::Shl, rest, 32), b.mul(digit, divisor));
        rest = b.sub(raised, taken);
        let earlier = b.with_int(Op::Shl, digits, 32);
        b.binary(Op::Or, earlier, digit)
    })
}

pub fn remainder(b: &mut Builder, x: Val, y: Val, quotient: Quotient) -> Val {
    let quotient = quotient(b, x, y);
    let multiple = b.mul(quotient, y);
    let difference = b.sub(x, multiple);
    zero_if_zero(b, y, difference)
}

/// A divisor next to a large power of two, as in hashes and random number generators, takes no multiplication.
pub fn unsigned_remainder(b: &mut Builder, x: Val, y: Val) -> Val {
    let bits = width(x.ty());
    // With the top two bits clear, the sums below cannot overflow.
    let divisor = positive_constant(y).filter(|&divisor| divisor > 2 && i64::from(divisor.ilog2()) < bits - 2);
    let digits = |b: &mut Builder, x: Val, k: i64| (b.with_int(Op::And, x, (1 << k) - 1), b.with_int(Op::LShr, x, k));
    match divisor.map(|divisor| (divisor as i64, i64::from(divisor.ilog2()))) {
        // `2^k` is `-1` modulo `d`. Both digits are below `d`, so their difference lies in `(-d, d)`.
        Some((d, k)) if d == (1 << k) + 1 && 2 * k >= bits => {
            let (low, high) = digits(b, x, k);
            let difference = b.sub(low, high);
            let raised = b.with_int(Op::Add, difference, d);
            b.binary(Op::UMin, difference, raised)
        }
        // `2^k` is `1` modulo `d`. After `n` sums the high digit is at most `2^(bits - n k)`, which must be below `d`.
        Some((d, top)) if d == (2 << top) - 1 && 3 * (top + 1) > bits + 1 => {
            let k = top + 1;
            let sum = (0..if 2 * k > bits { 1 } else { 2 }).fold(x, |x, _| {
                let (low, high) = digits(b, x, k);
                b.add(low, high)
            });
            let lowered = b.with_int(Op::Sub, sum, d);
            b.binary(Op::UMin, sum, lowered)
        }
        _ => remainder(b, x, y, unsigned_quotient),
    }
}

fn zero_if_zero(b: &mut Builder, divisor: Val, result: Val) -> Val {
    let is_zero = b.with_int(Op::Eq, divisor, 0);
    b.select(is_zero, Val::int(result.ty(), 0), result)
}

pub fn modulus(b: &mut Builder, x: Val, y: Val, floored_quotient: Quotient) -> Val {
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

pub fn unsigned_quotient(b: &mut Builder, x: Val, y: Val) -> Val {
    match positive_constant(y) {
        Some(divisor) if divisor.is_power_of_two() => b.with_int(Op::LShr, x, divisor.ilog2().into()),
        Some(divisor) if let Some(multiplier) = short_multiplier(divisor, width(x.ty())) => {
            let high = b.with_int(Op::UMulHi, x, multiplier as i64);
            b.with_int(Op::LShr, high, divisor.ilog2().into())
        }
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

/// `m = ceil(2^(bits + s) / d)`, with `s = floor(log2 d)`, if its excess `m d - 2^(bits + s)` is at most `2^s`. Then
/// `x m / 2^(bits + s)` exceeds `x / d` by less than `1 / d`, and so has the same whole part.
fn short_multiplier(divisor: u64, bits: i64) -> Option<u64> {
    let (power, shift) = (1_u128 << (bits + i64::from(divisor.ilog2())), divisor.ilog2());
    let multiplier = power.div_ceil(divisor.into());
    (multiplier * u128::from(divisor) - power <= 1 << shift).then_some(multiplier as u64)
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

pub fn truncated_quotient(b: &mut Builder, x: Val, y: Val) -> Val {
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

pub fn floored_quotient(b: &mut Builder, x: Val, y: Val) -> Val {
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
