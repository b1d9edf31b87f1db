//! The types at which each operation exists.

use crate::{ir::OpKind, loops::*, machine::Machine};

fn is_integer(ty: Ty) -> bool {
    matches!(ty.lane(), Ty::I32 | Ty::I64 | Ty::Ptr(_))
}

fn is_number(ty: Ty) -> bool {
    is_integer(ty) || ty.is_float()
}

/// Pointers into different kinds of memory meet in branches and loops. A device sorts them into classes afterwards.
pub fn agree(first: Ty, second: Ty) -> bool {
    first == second || first.is_pointer() && second.is_pointer()
}

/// Whether `op` takes these operands and gives this result.
pub fn is_well_typed(op: Op, result: Ty, operands: &[Ty], machine: &Machine) -> bool {
    use Op::*;
    // To integer operations an address is an `I64`.
    let as_number = |ty: Ty| if ty.is_pointer() { Ty::I64 } else { ty };
    let all_are = |count: usize, ty: Ty| {
        operands.len() == count && operands.iter().all(|&operand| as_number(operand) == as_number(ty))
    };
    let is_logical = is_integer(result) || result.lane() == Ty::Bool;
    let is_shuffled = result.is_vector() && !result.is_mask();
    match (op, operands) {
        (Add | Sub | Mul | Min | Max, _) => all_are(2, result) && is_number(result),
        (Neg | Abs, _) => all_are(1, result) && is_number(result),
        (UMin | UMax | SDiv | SRem | UDiv | URem | FloorDiv | FloorMod | SMulHi | UMulHi | Shl | LShr | AShr, _) => {
            all_are(2, result) && is_integer(result)
        }
        (Clz | Ctz | Popc, _) => all_are(1, result) && is_integer(result),
        (And | Or | Xor, _) => all_are(2, result) && is_logical,
        (Not, _) => all_are(1, result) && is_logical,
        (Packed(..), _) => all_are(2, result) && result == Ty::VI32 && Op::packed().any(|known| known == op),
        (Div, _) => all_are(2, result) && result.is_float(),
        (Sqrt | Rsqrt | Floor | Ceil | Trunc | Round, _) => all_are(1, result) && result.is_float(),
        (Fma | MulAdd, _) => all_are(3, result) && result.is_float(),
        (Math(kind), _) => is_library_function(kind, result, operands),
        (Eq | Ne | Lt | Le, &[x, _]) => all_are(2, x) && is_number(x) && result == x.truth(),
        (ULt | ULe, &[x, _]) => all_are(2, x) && is_integer(x) && result == x.truth(),
        (Select, &[condition, x, y]) => condition == result.truth() && agree(x, result) && agree(y, result),
        (_, &[x, ..]) if op.converts() => {
            let narrows_lanes = result.is_vector() && x.is_wide() && !result.is_wide();
            all_are(1 + usize::from(narrows_lanes), x) && x.is_vector() == result.is_vector() && converts(op, x, result)
        }
        (Splat, &[x]) => result.is_vector() && as_number(x) == result.lane(),
        (LaneNumbers, []) => result.is_vector() && is_integer(result),
        (FirstLane, &[x]) => x.is_vector() && !x.is_mask() && result == x.lane(),
        (SplatLast | Permute { .. }, _) => all_are(1, result) && is_shuffled,
        (UpperHalf, _) => all_are(1, result) && result.is_vector() && !result.is_wide(),
        (Halve(kept), _) => {
            all_are(1, result) && is_shuffled && kept.is_power_of_two() && machine.lanes(result) > kept.into()
        }
        (Even | Odd | ZipLower | ZipUpper | Blend(_), _) => all_are(2, result) && is_shuffled,
        (Slide(lanes), _) => all_are(2, result) && is_shuffled && (1..machine.lanes(result)).contains(&lanes.into()),
        (Any, &[x]) => x.is_mask() && result == Ty::Bool,
        (Count, &[x]) => x.is_mask() && result == Ty::I64,
        (Compress, &[mask, x]) => is_shuffled && x == result && mask == result.truth(),
        (Table(_), []) => result.is_pointer(),
        (Likely, _) => all_are(1, result) && result == Ty::Bool,
        _ => false,
    }
}

fn is_library_function(kind: OpKind, result: Ty, operands: &[Ty]) -> bool {
    use OpKind::*;
    matches!(result, Ty::F32 | Ty::F64)
        && match kind {
            Ldexp => operands == [result, Ty::I32],
            FMod | FPow | Atan2 | Hypot | NextAfter => operands == [result; 2],
            _ => operands == [result],
        }
}

fn converts(op: Op, from: Ty, to: Ty) -> bool {
    let changes_width = from.is_wide() != to.is_wide();
    match op {
        Op::Resize => changes_width && from.is_float() == to.is_float() && is_number(from) == is_number(to),
        Op::ZeroExtend => (from.lane(), to.lane()) == (Ty::I32, Ty::I64),
        Op::IntToFloat => is_integer(from) && to.is_float(),
        Op::FloatToInt => from.is_float() && is_integer(to),
        Op::HalfToFloat => (from.lane(), to.lane()) == (Ty::I32, Ty::F32),
        Op::FloatToHalf => (from.lane(), to.lane()) == (Ty::F32, Ty::I32),
        _ => !changes_width && is_number(from) && is_number(to),
    }
}
