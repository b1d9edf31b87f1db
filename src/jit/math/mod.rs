//! Maths functions as inline code.

use crate::ir::OpKind;
use crate::lower::loops::{Builder, Val};

/// `kind` at the operands' type as inline code that vectorises, or `None` to leave it an `Op::Math` call.
pub fn expand(_b: &mut Builder, _kind: OpKind, _args: &[Val]) -> Option<Val> {
    None
}
