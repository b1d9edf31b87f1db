//! The IR's primitive operations, in terms of the loop form's few.
//!
//! An `i8` or `i16` is kept sign-extended in an `I32`, and so are the bits of an `f16`. A `unit` is `false`.

mod division;
mod float;
mod integer;

pub use division::{divide_up, kept_whole, unflatten};

use crate::{
    ir::{OpKind, Prim, PrimOp, Scalar},
    loops::*,
};

/// The register type of a primitive type.
pub fn register(prim: Prim) -> Ty {
    match prim {
        Prim::Bool | Prim::Unit => Ty::Bool,
        _ => element(prim).ty(),
    }
}

pub fn element(prim: Prim) -> Element {
    match prim {
        Prim::I8 | Prim::Bool | Prim::Unit => Element::I8,
        Prim::I16 | Prim::F16 => Element::I16,
        Prim::I32 => Element::I32,
        Prim::I64 => Element::I64,
        Prim::F32 => Element::F32,
        Prim::F64 => Element::F64,
    }
}

pub fn constant(value: Scalar) -> Val {
    let is_sign_extended = value.ty().is_int() || value.ty() == Prim::F16;
    Val::Const(register(value.ty()), if is_sign_extended { value.as_i64() } else { value.bits() as i64 })
}

pub fn apply(b: &mut Builder, op: PrimOp, args: &[Val]) -> Val {
    match op.kind {
        OpKind::Cond => b.select(args[0], args[1], args[2]),
        _ if op.ty.is_int() => integer::apply(b, op, args),
        _ if op.ty.is_float() => float::apply(b, op, args),
        _ => logical(b, op, args),
    }
}

fn logical(b: &mut Builder, op: PrimOp, args: &[Val]) -> Val {
    let (x, y) = (args[0], args[args.len() - 1]);
    let not_x = b.unary(Op::Not, x);
    match op.kind {
        OpKind::LogAnd => b.and(x, y),
        OpKind::LogOr => b.binary(Op::Or, x, y),
        OpKind::Eq => b.binary(Op::Xor, not_x, y),
        OpKind::BoolLt => b.and(not_x, y),
        OpKind::BoolLe => b.binary(Op::Or, not_x, y),
        OpKind::Neg if op.ty == Prim::Bool => not_x,
        OpKind::BoolToInt => b.select(x, constant(Scalar::int(op.result, 1)), constant(Scalar::zero(op.result))),
        OpKind::BoolToFloat => b.select(x, constant(Scalar::float(op.result, 1.0)), constant(Scalar::zero(op.result))),
        _ => x,
    }
}

/// Wraps an integer register of any width to `prim`.
pub fn wrap(b: &mut Builder, prim: Prim, x: Val) -> Val {
    let x = b.convert(Op::Resize, x, register(prim));
    let spare = 32_u32.saturating_sub(prim.bits()).into();
    let raised = b.with_int(Op::Shl, x, spare);
    b.with_int(Op::AShr, raised, spare)
}

/// A value of `prim`, zero-extended to its register.
fn unsigned(b: &mut Builder, prim: Prim, x: Val) -> Val {
    b.with_int(Op::And, x, (u64::MAX >> (64 - prim.bits())) as i64)
}

fn width(ty: Ty) -> i64 {
    if ty.is_wide() { 64 } else { 32 }
}
