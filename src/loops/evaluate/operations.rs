//! What each operation means, on values in the form of a constant's bits.

use half::f16;

use crate::{
    ir::{Prim, PrimOp, Scalar},
    loops::{Element, Op, PackedOp, Ty},
};

pub fn to_float(ty: Ty, bits: i64) -> f64 {
    if ty.is_wide() { f64::from_bits(bits as u64) } else { f32::from_bits(bits as u32).into() }
}

pub fn float_bits(ty: Ty, x: f64) -> i64 {
    if ty.is_wide() { x.to_bits() as i64 } else { (x as f32).to_bits().into() }
}

/// The low bits of `x` as a lane of this type.
pub fn wrap(ty: Ty, x: i64) -> i64 {
    match ty.lane() {
        Ty::Bool => x & 1,
        Ty::I32 => (x as i32).into(),
        Ty::F32 => (x as u32).into(),
        _ => x,
    }
}

/// For an operation that only moves lanes, which of its operands' lanes, taken together, goes to `lane` of `lanes`.
pub fn shuffle(op: Op, lane: usize, lanes: usize) -> Option<usize> {
    Some(match op {
        Op::Splat | Op::FirstLane => 0,
        Op::SplatLast => lanes - 1,
        Op::UpperHalf => lane + lanes / 2,
        Op::Halve(kept) if lane < kept.into() => lane + usize::from(kept),
        Op::Halve(_) => lanes,
        Op::Even => 2 * lane,
        Op::Odd => 2 * lane + 1,
        Op::ZipLower => lane / 2 + lane % 2 * lanes,
        Op::ZipUpper => (lanes + lane) / 2 + lane % 2 * lanes,
        Op::Blend(second) => lane + usize::from(second >> lane & 1) * lanes,
        Op::Permute { first, step } => (usize::from(first) + lane * usize::from(step)) % lanes,
        Op::Slide(count) => lane + lanes - usize::from(count),
        _ => return None,
    })
}

/// An operation on scalars, or on one lane, whose first operand has the type `from`. `None` where it may give anything.
/// Where it has a choice of roundings, this is the closest.
pub fn on_lane(op: Op, ty: Ty, from: Ty, args @ [x, y, z]: [i64; 3]) -> Option<i64> {
    Some(match op {
        Op::Select => [z, y][x as usize],
        Op::Bitcast | Op::Likely => wrap(ty, x),
        Op::Math(kind) => {
            let op = PrimOp::new(kind, if ty.is_wide() { Prim::F64 } else { Prim::F32 });
            let operands = op.operands().into_iter().zip(args).map(|(prim, bits)| Scalar::from_bits(prim, bits as u64));
            crate::interp::evaluate(op, &operands.collect::<Vec<_>>()).bits() as i64
        }
        _ if from.is_float() => on_floats(op, ty, from, args.map(|bits| to_float(from, bits)))?,
        Op::IntToFloat => float_bits(ty, if ty.is_wide() { x as f64 } else { (x as f32).into() }),
        Op::HalfToFloat => float_bits(ty, f16::from_bits(x as u16).into()),
        _ => wrap(ty, on_integers(op, from, x, y)?),
    })
}

fn on_integers(op: Op, ty: Ty, x: i64, y: i64) -> Option<i64> {
    let width = if ty.is_wide() { 64 } else { 32 };
    let [ux, uy] = [x, y].map(|value| value as u64 & (u64::MAX >> (64 - width)));
    let count = y as u32 % width;
    Some(match op {
        Op::Add => x.wrapping_add(y),
        Op::Sub => x.wrapping_sub(y),
        Op::Mul => x.wrapping_mul(y),
        Op::Neg => x.wrapping_neg(),
        Op::Abs => x.wrapping_abs(),
        Op::Min => x.min(y),
        Op::Max => x.max(y),
        Op::UMin => ux.min(uy) as i64,
        Op::UMax => ux.max(uy) as i64,
        Op::SDiv => x.checked_div(y)?,
        Op::SRem => x.checked_rem(y)?,
        Op::UDiv => ux.checked_div(uy)? as i64,
        Op::URem => ux.checked_rem(uy)? as i64,
        Op::FloorDiv | Op::FloorMod if y == 0 => 0,
        Op::FloorDiv => (i128::from(x) * i128::from(y.signum())).div_euclid(i128::from(y).abs()) as i64,
        Op::FloorMod => x.wrapping_sub(on_integers(Op::FloorDiv, ty, x, y)?.wrapping_mul(y)),
        Op::SMulHi => ((i128::from(x) * i128::from(y)) >> width) as i64,
        Op::UMulHi => ((u128::from(ux) * u128::from(uy)) >> width) as i64,
        Op::Shl => x << count,
        Op::LShr => (ux >> count) as i64,
        Op::AShr => x >> count,
        Op::Clz => (ux.leading_zeros() + width - 64).into(),
        Op::Ctz => ux.trailing_zeros().min(width).into(),
        Op::Popc => ux.count_ones().into(),
        Op::And => x & y,
        Op::Or => x | y,
        Op::Xor => x ^ y,
        Op::Not => !x,
        Op::Eq => (x == y).into(),
        Op::Ne => (x != y).into(),
        Op::Lt => (x < y).into(),
        Op::Le => (x <= y).into(),
        Op::ULt => (ux < uy).into(),
        Op::ULe => (ux <= uy).into(),
        Op::Packed(part, op) => on_parts(part, op, x, y),
        Op::Resize => x,
        Op::ZeroExtend => ux as i64,
        _ => unreachable!("`{op}` is no operation on integers"),
    })
}

fn on_parts(part: Element, op: PackedOp, x: i64, y: i64) -> i64 {
    let width = 8 * part.bytes();
    let result = |first: i64| {
        let [x, y] = [x, y].map(|lane| lane << (64 - width - first) >> (64 - width));
        let number = match op {
            PackedOp::Add => x + y,
            PackedOp::Sub => x - y,
            PackedOp::Mul => x * y,
            PackedOp::UMulHi => ((x & 0xffff) * (y & 0xffff)) >> 16,
            PackedOp::Min => x.min(y),
            PackedOp::Max => x.max(y),
            PackedOp::UMin => (x as u64).min(y as u64) as i64,
            PackedOp::UMax => (x as u64).max(y as u64) as i64,
            PackedOp::Eq => -i64::from(x == y),
        };
        (number & ((1 << width) - 1)) << first
    };
    (0..32).step_by(width as usize).map(result).sum()
}

/// Rounding to `f64` first does not change how a sum, product, quotient or root of `f32`s rounds.
fn on_floats(op: Op, ty: Ty, from: Ty, [x, y, z]: [f64; 3]) -> Option<i64> {
    let result = match op {
        Op::Add => x + y,
        Op::Sub => x - y,
        Op::Mul => x * y,
        Op::Div => x / y,
        Op::Neg => -x,
        Op::Abs => x.abs(),
        Op::Min | Op::Max if x.is_nan() => y,
        Op::Min | Op::Max if y.is_nan() => x,
        Op::Min => std::cmp::min_by(x, y, f64::total_cmp),
        Op::Max => std::cmp::max_by(x, y, f64::total_cmp),
        Op::Sqrt => x.sqrt(),
        Op::Rsqrt => 1.0 / x.sqrt(),
        Op::Floor => x.floor(),
        Op::Ceil => x.ceil(),
        Op::Trunc => x.trunc(),
        Op::Round => x.round_ties_even(),
        Op::Fma | Op::MulAdd if from.is_wide() => libm::fma(x, y, z),
        Op::Fma | Op::MulAdd => libm::fmaf(x as f32, y as f32, z as f32).into(),
        Op::Resize => x,
        Op::Eq => return Some((x == y).into()),
        Op::Ne => return Some((x != y).into()),
        Op::Lt => return Some((x < y).into()),
        Op::Le => return Some((x <= y).into()),
        Op::FloatToInt => {
            let limit = 2f64.powi(if ty.is_wide() { 63 } else { 31 });
            return (-limit..limit).contains(&x.trunc()).then_some(x as i64);
        }
        Op::FloatToHalf => return Some(f16::from_f32(x as f32).to_bits().into()),
        _ => unreachable!("`{op}` is no operation on floats"),
    };
    Some(float_bits(ty, result))
}
