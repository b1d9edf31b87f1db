//! Operations whose first operand is an integer.

use super::{division, float, unsigned, width, wrap};
use crate::{
    ir::{OpKind, Prim, PrimOp},
    loops::*,
};

pub fn apply(b: &mut Builder, op: PrimOp, args: &[Val]) -> Val {
    use OpKind::*;
    let (prim, x, y) = (op.ty, args[0], args[1.min(args.len() - 1)]);
    // Sign extension keeps both the signed and the unsigned order, and commutes with bitwise operations.
    let unwrapped = match op.kind {
        SMin => return b.op(Op::Min, args),
        SMax => return b.op(Op::Max, args),
        UMin => return b.op(Op::UMin, args),
        UMax => return b.op(Op::UMax, args),
        And => return b.op(Op::And, args),
        Or => return b.op(Op::Or, args),
        Xor => return b.op(Op::Xor, args),
        AShr => return b.op(Op::AShr, args),
        Complement => return b.op(Op::Not, args),
        Eq => return b.op(Op::Eq, args),
        ULt => return b.op(Op::ULt, args),
        ULe => return b.op(Op::ULe, args),
        SLt => return b.op(Op::Lt, args),
        SLe => return b.op(Op::Le, args),
        IntToBool => return b.with_int(Op::Ne, x, 0),
        BitsToFp => return b.convert(Op::Bitcast, x, super::register(op.result)),
        SiToFp | UiToFp => return float::from_integer(b, op, x),
        SExt if op.result.bits() >= prim.bits() => return b.convert(Op::Resize, x, super::register(op.result)),

        Add | AddNoWrap => b.add(x, y),
        Sub | SubNoWrap => b.sub(x, y),
        Mul | MulNoWrap => b.mul(x, y),
        Neg => b.unary(Op::Neg, x),
        Abs => b.unary(Op::Abs, x),
        Shl => b.binary(Op::Shl, x, y),
        LShr => {
            let x = unsigned(b, prim, x);
            b.binary(Op::LShr, x, y)
        }
        Pow => {
            let exponent = unsigned(b, prim, y);
            power(b, x, exponent)
        }
        SSignum => {
            let at_most_one = b.with_int(Op::Min, x, 1);
            b.with_int(Op::Max, at_most_one, -1)
        }
        USignum => b.with_int(Op::UMin, x, 1),
        SExt => x,
        ZExt => {
            let x = unsigned(b, prim, x);
            if op.result == Prim::I64 { b.convert(Op::ZeroExtend, x, Ty::I64) } else { x }
        }
        Clz | Ctz | Popc => count_bits(b, op, x),
        UMulHi | SMulHi => high_product(b, prim, op.kind == SMulHi, x, y),
        UMadHi | SMadHi => {
            let product = high_product(b, prim, op.kind == SMadHi, x, y);
            b.add(product, args[2])
        }
        _ => division::apply(b, op, x, y),
    };
    wrap(b, op.result, unwrapped)
}

fn count_bits(b: &mut Builder, op: PrimOp, x: Val) -> Val {
    let (x, bits) = (unsigned(b, op.ty, x), i64::from(op.ty.bits()));
    match op.kind {
        OpKind::Clz => {
            let count = b.unary(Op::Clz, x);
            b.with_int(Op::Sub, count, width(x.ty()) - bits)
        }
        OpKind::Ctz => {
            let count = b.unary(Op::Ctz, x);
            b.with_int(Op::Min, count, bits)
        }
        _ => b.unary(Op::Popc, x),
    }
}

fn high_product(b: &mut Builder, prim: Prim, signed: bool, x: Val, y: Val) -> Val {
    if prim.bits() >= 32 {
        return b.binary(if signed { Op::SMulHi } else { Op::UMulHi }, x, y);
    }
    let [x, y] = [x, y].map(|value| if signed { value } else { unsigned(b, prim, value) });
    let product = b.mul(x, y);
    b.with_int(Op::AShr, product, prim.bits().into())
}

/// By repeated squaring, unrolled for a constant exponent.
fn power(b: &mut Builder, base: Val, exponent: Val) -> Val {
    let step = |b: &mut Builder, state: Vec<Val>| {
        let (product, square, exponent) = (state[1], state[2], state[3]);
        let low_bit = b.with_int(Op::And, exponent, 1);
        let (is_odd, multiplied) = (b.with_int(Op::Ne, low_bit, 0), b.mul(product, square));
        let rest = b.with_int(Op::LShr, exponent, 1);
        vec![b.with_int(Op::Ne, rest, 0), b.select(is_odd, multiplied, product), b.mul(square, square), rest]
    };
    let mut state = vec![b.with_int(Op::Ne, exponent, 0), Val::int(base.ty(), 1), base, exponent];
    while state[0] == true.into() {
        state = step(b, state);
    }
    if state[0] == false.into() { state[1] } else { b.while_loop(state, step)[1] }
}
