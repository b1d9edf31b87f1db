//! Conditions, taken apart.

use crate::loops::*;

/// The most operations of one condition that are looked into.
pub const LONGEST_CONDITION: usize = 64;

/// The conditions, each with the value that it must have, that together say that `condition` is `holds`.
pub fn conjuncts(condition: Val, holds: bool, definition: impl Fn(Var) -> Option<(Op, Args)>) -> Vec<(Val, bool)> {
    let (mut pending, mut parts) = (vec![(condition, holds)], Vec::new());
    for _ in 0..LONGEST_CONDITION {
        let Some((part, holds)) = pending.pop() else { break };
        match (part.var().and_then(&definition), holds) {
            (Some((Op::And, args)), true) | (Some((Op::Or, args)), false) => {
                pending.extend([(args[1], holds), (args[0], holds)]);
            }
            (Some((op @ (Op::Not | Op::Likely), args)), _) => pending.push((args[0], holds == (op == Op::Likely))),
            _ => parts.push((part, holds)),
        }
    }
    parts.extend(pending);
    parts
}

/// An ordering of `x` and `y` that is `holds`, as `low + gap <= high`: signed or unsigned, as `op` is.
pub fn as_inequality(op: Op, holds: bool, x: Val, y: Val) -> (Val, i64, Val) {
    let gap = i64::from(matches!(op, Op::Lt | Op::ULt));
    if holds { (x, gap, y) } else { (y, 1 - gap, x) }
}
