//! Types, constants and pure operations in OpenCL C.
//!
//! Integers are unsigned, so that they wrap, and are cast where an operation reads them as signed.

use crate::{ir::OpKind, loops::*};

pub fn scalar_type(ty: Ty) -> &'static str {
    match ty {
        Ty::Bool => "bool",
        Ty::I32 => "uint",
        Ty::F32 => "float",
        Ty::F64 => "double",
        _ => "ulong",
    }
}

pub fn signed_type(ty: Ty) -> &'static str {
    if ty.is_wide() { "long" } else { "int" }
}

pub fn bits_type(ty: Ty) -> &'static str {
    if ty.is_wide() { "ulong" } else { "uint" }
}

/// Narrow elements are signed, so that a load extends their sign.
pub fn element_type(element: Element) -> &'static str {
    match element {
        Element::I8 => "char",
        Element::I16 => "short",
        _ => scalar_type(element.ty()),
    }
}

pub fn constant(ty: Ty, bits: i64) -> String {
    let text = match (ty, Val::Const(ty, bits).as_float()) {
        (Ty::Bool, _) => (bits != 0).to_string(),
        (Ty::Ptr(_), _) => "0".to_owned(),
        (Ty::F32, Some(value)) if value.is_finite() && !(value as f32).is_subnormal() => format!("{:?}f", value as f32),
        (Ty::F32, _) => format!("as_float({bits:#x}u)"),
        (_, Some(value)) if value.is_finite() => format!("{value:?}"),
        (Ty::F64, _) => format!("as_double({bits:#x}ul)"),
        (Ty::I32, _) => format!("{bits}u"),
        _ => format!("{bits}ul"),
    };
    if text.starts_with('-') { format!("({text})") } else { text }
}

/// Whether a device that flushes subnormal `f32`s may change the result. What only moves bits does not.
pub fn may_flush(op: Op, result: Ty, from: Ty) -> bool {
    let moves_bits = matches!(op, Op::Neg | Op::Abs | Op::Bitcast | Op::Math(OpKind::CopySign | OpKind::NextAfter));
    let is_far_from_zero = matches!(op, Op::FloatToHalf | Op::FloatToInt);
    (from == Ty::F32 && !moves_bits && !is_far_from_zero) || (op, result) == (Op::Resize, Ty::F32)
}

/// Such an operation at `f64`, which has so many more digits that rounding twice does not change arithmetic.
pub fn widened_operation(op: Op, result: Ty, args: &[Val], texts: &[String]) -> Option<String> {
    if op == Op::Fma {
        return Some(format!("widened_fma({})", texts.join(", ")));
    }
    let widen =
        |(arg, text): (&Val, &String)| if arg.ty() == Ty::F32 { format!("widened({text})") } else { text.clone() };
    let wide = operation(op, Ty::F64, Ty::F64, &args.iter().zip(texts).map(widen).collect::<Vec<_>>())?;
    Some(if result == Ty::F32 { format!("narrowed({wide})") } else { wide })
}

/// `op` of the operands `args`, the first of which has the type `from`. `None` if it is one that only vectors have.
pub fn operation(op: Op, result: Ty, from: Ty, args: &[String]) -> Option<String> {
    let (x, y) = (args.first()?, args.last()?);
    let (signed, to) = (signed_type(from), scalar_type(result));
    let infix = |symbol: &str| format!("{x} {symbol} {y}");
    let signed_infix =
        |symbol: &str| if from.is_float() { infix(symbol) } else { format!("({signed}){x} {symbol} ({signed}){y}") };
    let call = |function: &str| format!("{function}({})", args.join(", "));
    // Zeros are equal but for their signs, which decide.
    let extreme = |function: &str, symbol: &str| {
        format!("{x} == {y} ? as_{to}(as_{signed}({x}) {symbol} as_{signed}({y})) : {}", call(function))
    };
    Some(match op {
        Op::Add => infix("+"),
        Op::Sub => infix("-"),
        Op::Mul => infix("*"),
        Op::Div | Op::UDiv => infix("/"),
        Op::URem => infix("%"),
        Op::SDiv => signed_infix("/"),
        Op::SRem => signed_infix("%"),
        Op::Neg => format!("-{x}"),
        Op::Abs if from.is_float() => call("fabs"),
        Op::Abs => format!("({signed}){x} < 0 ? -{x} : {x}"),
        Op::Min if from.is_float() => extreme("fmin", "|"),
        Op::Max if from.is_float() => extreme("fmax", "&"),
        Op::Min => format!("{} ? {x} : {y}", signed_infix("<")),
        Op::Max => format!("{} ? {x} : {y}", signed_infix(">")),
        Op::UMin => format!("{x} < {y} ? {x} : {y}"),
        Op::UMax => format!("{x} > {y} ? {x} : {y}"),
        Op::SMulHi => format!("mul_hi(({signed}){x}, ({signed}){y})"),
        Op::UMulHi => call("mul_hi"),
        Op::Shl => infix("<<"),
        Op::LShr => infix(">>"),
        Op::AShr => format!("({signed}){x} >> {y}"),
        Op::Clz => call("clz"),
        Op::Ctz => format!("popcount(({x} & -{x}) - 1)"),
        Op::Popc => call("popcount"),
        Op::And => infix("&"),
        Op::Or => infix("|"),
        Op::Xor => infix("^"),
        Op::Not => format!("{}{x}", if from == Ty::Bool { '!' } else { '~' }),
        Op::Sqrt => call("sqrt"),
        Op::Rsqrt => call("rsqrt"),
        Op::Floor => call("floor"),
        Op::Ceil => call("ceil"),
        Op::Trunc => call("trunc"),
        Op::Round => call("rint"),
        Op::Fma => call("fma"),
        Op::MulAdd => format!("{x} * {} + {y}", args[1]),
        Op::Math(OpKind::FMod) => call("fmod"),
        Op::Math(OpKind::FPow) => call("pow"),
        Op::Math(OpKind::Gamma) => call("tgamma"),
        Op::Math(OpKind::Ldexp) => format!("ldexp({x}, (int){y})"),
        Op::Math(kind) => call(&format!("{kind:?}").to_lowercase()),
        Op::Eq => infix("=="),
        Op::Ne => infix("!="),
        Op::Lt => signed_infix("<"),
        Op::Le => signed_infix("<="),
        Op::ULt => infix("<"),
        Op::ULe => infix("<="),
        Op::Select => format!("{x} ? {} : {y}", args[1]),
        Op::Resize | Op::IntToFloat if !from.is_float() => format!("({signed}){x}"),
        Op::Resize | Op::ZeroExtend | Op::Likely => x.clone(),
        Op::FloatToInt => format!("({}){x}", signed_type(result)),
        Op::Bitcast => format!("as_{to}({x})"),
        Op::HalfToFloat => call("half_to_float"),
        Op::FloatToHalf => call("float_to_half"),
        _ => return None,
    })
}
