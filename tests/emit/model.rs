//! What an emitter may make of each operation: the evaluator's result, or less where the loop form leaves a choice.

pub use frun::loops::evaluate::operations::{float_bits, wrap};
use frun::loops::{
    Op, Ty,
    evaluate::operations::{on_lane, shuffle, to_float},
};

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

/// `from` is the first operand's type, and `lanes` the result's number of lanes.
pub fn evaluate(op: Op, ty: Ty, from: Ty, lanes: usize, args: &[Vec<Lane>]) -> Vec<Lane> {
    let joined = args.concat();
    let lane = |i: usize| match op {
        _ if let Some(source) = shuffle(op, i, lanes) => *joined.get(source).unwrap_or(&Lane::Unspecified),
        Op::LaneNumbers => Lane::Exact(i as i64),
        Op::Any if joined.contains(&Lane::Exact(1)) => Lane::Exact(1),
        Op::Any if joined.contains(&Lane::Unspecified) => Lane::Unspecified,
        Op::Any => Lane::Exact(0),
        Op::Count | Op::Compress if args[0].contains(&Lane::Unspecified) => Lane::Unspecified,
        Op::Count => Lane::Exact(joined.iter().filter(|&&lane| lane == Lane::Exact(1)).count() as i64),
        Op::Compress => {
            (0..lanes).filter(|&at| args[0][at] == Lane::Exact(1)).nth(i).map_or(Lane::Unspecified, |at| args[1][at])
        }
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
    let Some(result) = on_lane(op, ty, from, bits) else { return Lane::Unspecified };
    let is_nan = |ty: Ty, bits| ty.is_float() && to_float(ty, bits).is_nan();
    let in_two_steps = || on_lane(Op::Add, ty, ty, [on_lane(Op::Mul, ty, ty, bits)?, bits[2], 0]);
    match op {
        Op::Bitcast => Lane::Exact(result),
        Op::FloatToHalf if is_nan(from, bits[0]) => Lane::Unspecified,
        Op::MulAdd if in_two_steps().is_some_and(|it| it != result && !(is_nan(ty, it) && is_nan(ty, result))) => {
            Lane::Unspecified
        }
        _ if is_nan(ty, result) => Lane::Nan,
        Op::Rsqrt if to_float(ty, result).is_normal() => Lane::Near(result),
        _ => Lane::Exact(result),
    }
}
