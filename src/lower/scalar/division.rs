//! Integer division, which never traps, and is a multiplication where the divisor is a constant.

use super::{unsigned, wrap};
use crate::{
    ir::{OpKind, PrimOp},
    loops::{division::*, *},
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
        UMod | UModSafe => unsigned_remainder(b, unsigned_x, unsigned_y),
        SQuot | SQuotSafe => truncated_quotient(b, x, y),
        SRem | SRemSafe => remainder(b, x, y, truncated_quotient),
        SMod | SModSafe => modulus(b, x, y, floored_quotient),
        _ => floored_quotient(b, x, y),
    }
}

/// The operation as one that the optimiser sees whole, if it gains by that.
pub fn kept_whole(b: &mut Builder, op: PrimOp, args: &[Val]) -> Option<Val> {
    let whole = match op.kind {
        OpKind::SDiv | OpKind::SDivSafe => Op::FloorDiv,
        OpKind::SMod | OpKind::SModSafe => Op::FloorMod,
        _ => return None,
    };
    let is_shift = args[1].as_int().is_some_and(|divisor| divisor <= 0 || divisor.count_ones() == 1);
    (!is_shift && args[0].var().is_some()).then(|| {
        let value = b.op(whole, args);
        wrap(b, op.result, value)
    })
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
