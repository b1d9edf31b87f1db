//! What each operation means, in plain Rust.

use frun::{
    ir::OpKind,
    loops::{Op, Ty},
};
use half::f16;

/// What is known of a scalar, or of one lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    /// In the form of a constant's bits.
    Exact(i64),
    /// A float of at most 3 ULP from this one.
    Near(i64),
    Nan,
    Unspecified,
}

impl Lane {
    pub fn admits(self, ty: Ty, bits: i64) -> bool {
        match self {
            Lane::Exact(expected) => bits == expected,
            Lane::Near(expected) => bits.abs_diff(expected) <= 3,
            Lane::Nan => to_float(ty, bits).is_nan(),
            Lane::Unspecified => true,
        }
    }
}

fn to_float(ty: Ty, bits: i64) -> f64 {
    if ty.is_wide() { f64::from_bits(bits as u64) } else { f32::from_bits(bits as u32).into() }
}

pub fn float_bits(ty: Ty, x: f64) -> i64 {
    if ty.is_wide() { x.to_bits() as i64 } else { (x as f32).to_bits().into() }
}

fn float(ty: Ty, x: f64) -> Lane {
    if x.is_nan() { Lane::Nan } else { Lane::Exact(float_bits(ty, x)) }
}

pub fn wrap(ty: Ty, x: i64) -> i64 {
    match ty.lane() {
        Ty::Bool => x & 1,
        Ty::I32 => (x as i32).into(),
        Ty::F32 => (x as u32).into(),
        _ => x,
    }
}

/// `from` is the first operand's type, and `lanes` the result's number of lanes.
pub fn evaluate(op: Op, ty: Ty, from: Ty, lanes: usize, args: &[Vec<Lane>]) -> Vec<Lane> {
    let joined = args.concat();
    let lane = |i: usize| match op {
        Op::LaneNumbers => Lane::Exact(i as i64),
        Op::Splat | Op::FirstLane => joined[0],
        Op::SplatLast => joined[lanes - 1],
        Op::UpperHalf => *joined.get(i + lanes / 2).unwrap_or(&Lane::Unspecified),
        Op::Even => joined[2 * i],
        Op::Odd => joined[2 * i + 1],
        Op::Slide(count) => joined[i + lanes - usize::from(count)],
        Op::Any if joined.contains(&Lane::Exact(1)) => Lane::Exact(1),
        Op::Any if joined.contains(&Lane::Unspecified) => Lane::Unspecified,
        Op::Any => Lane::Exact(0),
        Op::Select => match args[0][i % args[0].len()] {
            Lane::Exact(holds) => args[2 - holds as usize][i],
            _ => Lane::Unspecified,
        },
        _ if op.converts() => on_lanes(op, ty.lane(), from.lane(), &[joined[i]]),
        _ => on_lanes(op, ty.lane(), from.lane(), &args.iter().map(|arg| arg[i]).collect::<Vec<_>>()),
    };
    (0..lanes).map(lane).collect()
}

fn on_lanes(op: Op, ty: Ty, from: Ty, args: &[Lane]) -> Lane {
    let mut bits = [0; 3];
    for (bits, &arg) in bits.iter_mut().zip(args) {
        *bits = match arg {
            Lane::Exact(known) => known,
            Lane::Nan if op != Op::Bitcast => float_bits(from, f64::NAN),
            _ => return Lane::Unspecified,
        };
    }
    match op {
        Op::Bitcast => Lane::Exact(wrap(ty, bits[0])),
        _ if from.is_float() => on_floats(op, ty, from, bits.map(|bits| to_float(from, bits))),
        Op::IntToFloat if ty == Ty::F32 => float(ty, (bits[0] as f32).into()),
        Op::IntToFloat => float(ty, bits[0] as f64),
        Op::HalfToFloat => float(ty, f16::from_bits(bits[0] as u16).into()),
        _ => on_integers(op, from, bits[0], bits[1]).map_or(Lane::Unspecified, |result| Lane::Exact(wrap(ty, result))),
    }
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
        Op::Resize => x,
        Op::ZeroExtend => ux as i64,
        _ => panic!("no model of {op:?} on integers"),
    })
}

/// Rounding to `f64` first does not change how a sum, product, quotient or root of `f32`s rounds.
fn on_floats(op: Op, ty: Ty, from: Ty, [x, y, z]: [f64; 3]) -> Lane {
    let fused = if from.is_wide() { x.mul_add(y, z) } else { (x as f32).mul_add(y as f32, z as f32).into() };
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
        Op::Rsqrt if x > 0.0 && x.is_finite() => return Lane::Near(float_bits(ty, 1.0 / x.sqrt())),
        Op::Rsqrt => 1.0 / x.sqrt(),
        Op::Floor => x.floor(),
        Op::Ceil => x.ceil(),
        Op::Trunc => x.trunc(),
        Op::Round => x.round_ties_even(),
        Op::MulAdd if float(ty, to_float(ty, float_bits(ty, x * y)) + z) != float(ty, fused) => {
            return Lane::Unspecified;
        }
        Op::Fma | Op::MulAdd => fused,
        Op::Math(OpKind::FMod) => x % y,
        Op::Resize => x,
        Op::Eq => return Lane::Exact((x == y).into()),
        Op::Ne => return Lane::Exact((x != y).into()),
        Op::Lt => return Lane::Exact((x < y).into()),
        Op::Le => return Lane::Exact((x <= y).into()),
        Op::FloatToInt if x.abs() < 2f64.powi(if ty.is_wide() { 63 } else { 31 }) => return Lane::Exact(x as i64),
        Op::FloatToHalf if !x.is_nan() => return Lane::Exact(f16::from_f32(x as f32).to_bits().into()),
        Op::FloatToInt | Op::FloatToHalf => return Lane::Unspecified,
        _ => panic!("no model of {op:?} on floats"),
    };
    float(ty, result)
}
