//! How types, operations, commands and constants are spelled. Names come from the variants, so none can be forgotten.

use std::fmt::{self, Display, Formatter};

use crate::loops::*;

fn lowercase(variant: impl fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

impl Display for Ty {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Ty::Ptr(Space::Global) => f.write_str("ptr"),
            Ty::Ptr(space) => write!(f, "ptr.{}", lowercase(space)),
            _ => f.write_str(&lowercase(self)),
        }
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&lowercase(self))
    }
}

impl Display for Op {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Op::Math(kind) => write!(f, "math.{}", lowercase(kind)),
            Op::Halve(lanes) => write!(f, "halve.{lanes}"),
            Op::Slide(lanes) => write!(f, "slide.{lanes}"),
            Op::Blend(lanes) => write!(f, "blend.{lanes}"),
            Op::Permute { first, step } => write!(f, "permute.{first}.{step}"),
            Op::Packed(part, op) => write!(f, "packed.{part}.{}", lowercase(op)),
            Op::Table(table) => write!(f, "table.{table}"),
            _ => f.write_str(&lowercase(self)),
        }
    }
}

impl Display for FunctionId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "@{}", self.0)
    }
}

impl Display for MessageId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

impl Display for Command {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Command::Launch(kernel) => write!(f, "launch {kernel}"),
            Command::Read(element) => write!(f, "read {element}"),
            Command::Write(element) => write!(f, "write {element}"),
            Command::Copy(element) => write!(f, "copy {element}"),
            _ => f.write_str(&lowercase(self)),
        }
    }
}

/// With its type, unless that is `i64` or `bool`, or it is the null pointer.
pub fn constant(ty: Ty, bits: i64) -> String {
    let number = match (ty.lane(), Val::Const(ty, bits).as_float()) {
        (Ty::PTR, _) if bits == 0 => return "null".to_owned(),
        (Ty::Bool, _) => (bits != 0).to_string(),
        (_, Some(value)) if value.is_nan() => format!("{bits:#x}"),
        (Ty::F32, Some(value)) => format!("{:?}", value as f32),
        (_, Some(value)) => format!("{value:?}"),
        (_, None) => bits.to_string(),
    };
    if matches!(ty, Ty::I64 | Ty::Bool) { number } else { format!("{number}:{ty}") }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}
