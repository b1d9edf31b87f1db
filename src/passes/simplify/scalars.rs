//! Constant folding and algebraic identities. Floats are left alone, so no result depends on who rounded it.

use super::Simplifier;
use crate::ir::{OpKind::*, *};

impl Simplifier<'_> {
    pub(super) fn fold_prim(&self, op: PrimOp, args: &[Operand]) -> Option<Operand> {
        match *args {
            [condition, then, otherwise] if op.kind == Cond => {
                let chosen = condition.constant().map(|condition| if condition.as_bool() { then } else { otherwise });
                chosen.or((then == otherwise).then_some(then))
            }
            _ if op.ty.is_float() || op.result.is_float() => None,
            [x] if matches!(op.kind, SExt | ZExt) && op.ty == op.result => Some(x),
            [Operand::Const(x)] => unary(op, x).map(Operand::from),
            [Operand::Const(x), Operand::Const(y)] => binary(op, x, y).map(Operand::from),
            [x, y] if x == y => with_itself(op, x),
            [x, y] => with_constant(op, x, y)
                .or_else(|| with_constant(op, y, x).filter(|_| op.kind.commutes()))
                .or_else(|| self.with_index(op, x, y)),
            _ => None,
        }
    }

    /// An index is known to lie from zero up to its bound.
    fn with_index(&self, op: PrimOp, x: Operand, y: Operand) -> Option<Operand> {
        let bound = |operand: Operand| self.bounds.get(&operand.var()?).copied();
        let holds = match op.kind {
            SLt => bound(x) == Some(y),
            SLe => x.int() == Some(0) && bound(y).is_some(),
            _ => false,
        };
        holds.then_some(true.into())
    }
}

/// The value of an operation on integers or booleans, if it is one of those that are folded.
pub fn fold_constants(op: PrimOp, args: &[Scalar]) -> Option<Scalar> {
    match *args {
        _ if op.ty.is_float() || op.result.is_float() => None,
        [x] => unary(op, x),
        [x, y] => binary(op, x, y),
        _ => None,
    }
}

fn unary(op: PrimOp, x: Scalar) -> Option<Scalar> {
    let bits = match op.kind {
        Neg if op.ty == Prim::Bool => !x.bits(),
        Neg => x.bits().wrapping_neg(),
        Complement => !x.bits(),
        SExt => x.as_i64() as u64,
        ZExt | BoolToInt => x.bits(),
        IntToBool => x.as_bool().into(),
        _ => return None,
    };
    Some(Scalar::from_bits(op.result, bits))
}

fn binary(op: PrimOp, x: Scalar, y: Scalar) -> Option<Scalar> {
    let (a, b) = (x.as_i64(), y.as_i64());
    let is_plain_division = a >= 0 && b > 0;
    let value = match op.kind {
        Add | AddNoWrap => a.wrapping_add(b),
        Sub | SubNoWrap => a.wrapping_sub(b),
        Mul | MulNoWrap => a.wrapping_mul(b),
        SDiv | SDivSafe | SQuot | SQuotSafe if is_plain_division => a / b,
        SMod | SModSafe | SRem | SRemSafe if is_plain_division => a % b,
        SDivUp | SDivUpSafe if is_plain_division && op.ty == Prim::I64 => a.checked_add(b - 1)? / b,
        SMin => a.min(b),
        SMax => a.max(b),
        And | LogAnd => a & b,
        Or | LogOr => a | b,
        Xor => a ^ b,
        Shl if (0..i64::from(op.ty.bits())).contains(&b) => a << b,
        Eq => (a == b).into(),
        SLt => (a < b).into(),
        SLe => (a <= b).into(),
        ULt => (x.bits() < y.bits()).into(),
        ULe => (x.bits() <= y.bits()).into(),
        _ => return None,
    };
    Some(Scalar::int(op.result, value))
}

fn with_itself(op: PrimOp, x: Operand) -> Option<Operand> {
    match op.kind {
        SMin | SMax | UMin | UMax | And | Or | LogAnd | LogOr => Some(x),
        Sub | SubNoWrap | Xor | SLt | ULt => Some(Scalar::zero(op.result).into()),
        Eq | SLe | ULe => Some(true.into()),
        _ => None,
    }
}

fn with_constant(op: PrimOp, x: Operand, constant: Operand) -> Option<Operand> {
    match (op.kind, constant.constant()?.bits()) {
        (Add | AddNoWrap | Sub | SubNoWrap | Or | Xor | Shl | LShr | AShr | LogOr, 0) => Some(x),
        (Mul | MulNoWrap | SDiv | SDivSafe | SQuot | SQuotSafe | SDivUp | SDivUpSafe | LogAnd, 1) => Some(x),
        (Mul | MulNoWrap | And | LogAnd, 0) | (LogOr, 1) => Some(constant),
        _ => None,
    }
}
