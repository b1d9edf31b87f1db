//! Constant folding and identities, applied to each operation as it is built.

use super::*;

impl Builder {
    /// A simpler value for the operation, if there is one. A constant operand of a commutative one comes second.
    pub(super) fn fold(&mut self, op: Op, ty: Ty, args: &[Val]) -> Option<Val> {
        match *args {
            [x] => self.fold_unary(op, ty, x),
            [Val::Const(_, x), Val::Const(_, y)] if op == Op::Resize && x == y && !ty.is_float() => {
                Some(Val::int(ty, x))
            }
            [x @ Val::Const(..), y @ Val::Const(..)] => fold_constants(op, ty, x, y),
            [x, _] if x.ty().is_float() || op.converts() => None,
            [x, y] => self
                .fold_identity(op, ty, x, y)
                .or_else(|| self.regroup(op, x, y))
                .or_else(|| self.fold_ranges(op, ty, x, y)),
            [condition, x, y] if op == Op::Select => self.fold_select(condition, x, y),
            _ => None,
        }
    }

    fn fold_unary(&mut self, op: Op, ty: Ty, x: Val) -> Option<Val> {
        if op.converts() && ty == x.ty() {
            return Some(x);
        }
        if let Val::Const(from, bits) = x {
            return Some(match op {
                Op::Splat | Op::FirstLane | Op::SplatLast | Op::UpperHalf | Op::Any | Op::Likely => {
                    Val::Const(ty, bits)
                }
                Op::Not if ty.lane() == Ty::Bool => Val::Const(ty, 1 - bits),
                Op::Not => Val::int(ty, !bits),
                Op::Neg if !ty.is_float() => Val::int(ty, bits.wrapping_neg()),
                Op::Neg => Val::Const(ty, bits ^ if ty.is_wide() { i64::MIN } else { 1 << 31 }),
                Op::Abs if !ty.is_float() => Val::int(ty, bits.wrapping_abs()),
                Op::Resize if !ty.is_float() => Val::int(ty, bits),
                Op::ZeroExtend => Val::int(ty, (bits as u32).into()),
                Op::IntToFloat if ty.is_wide() || bits.unsigned_abs() < 1 << 53 => Val::float(ty, bits as f64),
                Op::Bitcast if from.lane() == Ty::I32 => Val::Const(ty, (bits as u32).into()),
                Op::Bitcast => Val::int(ty, bits),
                _ => return None,
            });
        }
        match (op, self.definition(x)?) {
            (Op::Not, (Op::Not, &[inner])) => Some(inner),
            (Op::Bitcast, (Op::Bitcast, &[inner])) if inner.ty() == ty => Some(inner),
            (Op::Resize, (Op::Resize | Op::ZeroExtend, &[inner])) if ty == Ty::I32 => Some(inner),
            (Op::UpperHalf, (Op::Splat, _)) => Some(x),
            (Op::Any | Op::FirstLane, (Op::Splat, &[inner])) => Some(inner),
            _ => None,
        }
    }

    fn fold_identity(&mut self, op: Op, ty: Ty, x: Val, y: Val) -> Option<Val> {
        if x == y {
            return match op {
                Op::And | Op::Or | Op::Min | Op::Max | Op::UMin | Op::UMax => Some(x),
                Op::Sub | Op::Xor | Op::Ne | Op::Lt | Op::ULt => Some(Val::Const(ty, 0)),
                Op::Eq | Op::Le | Op::ULe => Some(Val::Const(ty, 1)),
                _ => None,
            };
        }
        let all_ones = if ty.lane() == Ty::Bool { 1 } else { -1 };
        match (op, y.as_int()?) {
            (Op::Add | Op::Sub | Op::Or | Op::Xor | Op::Shl | Op::LShr | Op::AShr, 0) => Some(x),
            (Op::Mul | Op::SDiv | Op::UDiv, 1) => Some(x),
            (Op::Mul | Op::And, 0) => Some(y),
            (Op::SRem | Op::URem, 1) => Some(Val::Const(ty, 0)),
            (Op::And, constant) if constant == all_ones => Some(x),
            (Op::Or, constant) if constant == all_ones => Some(y),
            (Op::Min, i64::MAX) => Some(x),
            (Op::Sub, constant) => Some(self.with_int(Op::Add, x, constant.wrapping_neg())),
            // The widening of a truth value, read back as one.
            (Op::Ne | Op::Eq, constant @ (0 | 1)) => match self.definition(x)? {
                (Op::Select, &[condition, Val::Const(_, 1), Val::Const(_, 0)]) => {
                    Some(if (op == Op::Ne) == (constant == 0) { condition } else { self.unary(Op::Not, condition) })
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// `(x + a) + b` and `(x * a) * b` with their constants merged, and `(x + y) - y`.
    fn regroup(&mut self, op: Op, x: Val, y: Val) -> Option<Val> {
        let (inner_op, &[first, second]) = self.definition(x)? else { return None };
        match (op, inner_op) {
            // The bits that a shift brings in are masked away, if it leaves at least one.
            (Op::And, Op::AShr) if y.as_int() == Some(1) => {
                let shifted = self.binary(Op::LShr, first, second);
                Some(self.and(shifted, y))
            }
            // Sign extension is undone by a mask of the bits that were there.
            (Op::And, Op::AShr) => {
                let (count, mask) = (second.as_int().filter(|_| !x.ty().is_wide())?, y.as_int()?);
                let (Op::Shl, &[narrow, raised]) = self.definition(first)? else { return None };
                let is_undone = raised == second && (1..32).contains(&count) && (0..1 << (32 - count)).contains(&mask);
                is_undone.then(|| self.and(narrow, y))
            }
            (Op::Add, Op::Add) | (Op::Mul, Op::Mul) if second.var().is_none() && y.var().is_none() => {
                let merged = self.binary(op, second, y);
                Some(self.binary(op, first, merged))
            }
            (Op::Sub, Op::Add) if second == y => Some(first),
            (Op::Sub, Op::Add) if first == y => Some(second),
            _ => None,
        }
    }

    /// A limit that a scalar integer is known not to exceed, if it is also known not to be negative.
    pub fn upper_bound(&self, value: Val) -> Option<i64> {
        let natural = |value: Val| value.as_int().filter(|&constant| constant >= 0);
        match self.definition(value) {
            None => natural(value),
            Some((Op::And | Op::UMin, &[_, limit])) => natural(limit),
            Some((Op::LShr, &[_, Val::Const(ty, count @ 1..32)])) => {
                Some((if ty.is_wide() { u64::MAX } else { u32::MAX.into() } >> count) as i64)
            }
            Some((Op::ZeroExtend, &[narrow])) => self.upper_bound(narrow).or(Some(u32::MAX.into())),
            Some((Op::Resize, &[narrow])) if narrow.ty() == Ty::I32 => self.upper_bound(narrow),
            Some((Op::Select, &[_, x, y])) => Some(natural(x)?.max(natural(y)?)),
            _ => None,
        }
    }

    /// Comparisons that known limits decide, and the two halves of a bounds check as one unsigned comparison.
    fn fold_ranges(&mut self, op: Op, ty: Ty, x: Val, y: Val) -> Option<Val> {
        match (op, ty) {
            (Op::Lt | Op::ULt, Ty::Bool) => (self.upper_bound(x)? < y.as_int()?).then_some(true.into()),
            (Op::Le, Ty::Bool) if x.as_int() == Some(0) => self.upper_bound(y).map(|_| true.into()),
            (Op::Max, Ty::I32 | Ty::I64) if y.as_int() == Some(0) => self.upper_bound(x).map(|_| x),
            (Op::And, Ty::Bool) => [(x, y), (y, x)].into_iter().find_map(|(lower, upper)| {
                let ((Op::Le, &[zero, index]), (Op::Lt, &[same, size])) =
                    (self.definition(lower)?, self.definition(upper)?)
                else {
                    return None;
                };
                (zero.as_int() == Some(0) && index == same).then(|| {
                    let size = self.with_int(Op::Max, size, 0);
                    self.binary(Op::ULt, index, size)
                })
            }),
            _ => None,
        }
    }

    /// A choice between one value and a choice of that value again is one choice, on both conditions.
    fn merge_choices(&mut self, outer: Val, x: Val, y: Val) -> Option<Val> {
        let (is_shared_if, shared, (inner, first, second)) =
            [(true, x, y), (false, y, x)].into_iter().find_map(|(holds, shared, nested)| {
                match self.definition(nested)? {
                    (Op::Select, &[inner, first, second]) if shared == first || shared == second => {
                        Some((holds, shared, (inner, first, second)))
                    }
                    _ => None,
                }
            })?;
        let other = if shared == first { second } else { first };
        if is_shared_if && shared == first {
            let is_shared = self.binary(Op::Or, outer, inner);
            return Some(self.select(is_shared, shared, other));
        }
        let is_other = self.conjunction(&[(outer, !is_shared_if), (inner, shared != first)]);
        Some(self.select(is_other, other, shared))
    }

    /// `c ? x ∘ y : x` is `x ∘ (c ? y : 0)`, in which a running `x` waits for one operation, and a mask does the choosing.
    fn choose_operand(&mut self, condition: Val, updated: Val, kept: Val) -> Option<Val> {
        let (op @ (Op::Xor | Op::Or | Op::Add), &[first, second]) = self.definition(updated)? else { return None };
        let operand = if first == kept { second } else { (second == kept).then_some(first)? };
        matches!(kept.ty(), Ty::VI32 | Ty::VI64).then(|| {
            let chosen = self.select(condition, operand, Val::Const(kept.ty(), 0));
            self.binary(op, kept, chosen)
        })
    }

    fn fold_select(&mut self, condition: Val, x: Val, y: Val) -> Option<Val> {
        if let Some(known) = condition.as_int() {
            return Some(if known != 0 { x } else { y });
        }
        if let Some((Op::Not, &[inner])) = self.definition(condition) {
            return Some(self.select(inner, y, x));
        }
        if let Some(merged) = self.merge_choices(condition, x, y) {
            return Some(merged);
        }
        if let Some(updated) = self.choose_operand(condition, x, y) {
            return Some(updated);
        }
        if x == y || x.ty() != condition.ty() {
            return (x == y).then_some(x);
        }
        let negated = self.unary(Op::Not, condition);
        // Where one way is true, the other needs no guard: this is how `||` arrives.
        let then = if y.as_int() == Some(1) { x } else { self.and(condition, x) };
        let otherwise = if x.as_int() == Some(1) { y } else { self.and(negated, y) };
        Some(self.binary(Op::Or, then, otherwise))
    }
}

fn fold_constants(op: Op, ty: Ty, x: Val, y: Val) -> Option<Val> {
    if let (Some(x), Some(y)) = (x.as_float(), y.as_float()) {
        // An `f64` has more than twice the digits of an `f32`, so rounding these twice gives the same as once.
        return match op {
            Op::Add => Some(Val::float(ty, x + y)),
            Op::Mul => Some(Val::float(ty, x * y)),
            Op::Lt => Some(Val::Const(ty, (x < y).into())),
            _ => None,
        };
    }
    let bits = if x.ty().is_wide() { 64 } else { 32 };
    let (x, y) = (x.as_int()?, y.as_int()?);
    let unsigned = |value: i64| value as u64 & (u64::MAX >> (64 - bits));
    let count = y as u32 % bits;
    let value = match op {
        Op::Add => x.wrapping_add(y),
        Op::Sub => x.wrapping_sub(y),
        Op::Mul => x.wrapping_mul(y),
        Op::UMulHi => ((u128::from(unsigned(x)) * u128::from(unsigned(y))) >> bits) as i64,
        Op::UMin => unsigned(x).min(unsigned(y)) as i64,
        Op::UMax => unsigned(x).max(unsigned(y)) as i64,
        Op::Min => x.min(y),
        Op::Max => x.max(y),
        Op::SDiv => x.checked_div(y)?,
        Op::SRem => x.checked_rem(y)?,
        Op::UDiv => unsigned(x).checked_div(unsigned(y))? as i64,
        Op::URem => unsigned(x).checked_rem(unsigned(y))? as i64,
        Op::Shl => x << count,
        Op::LShr => (unsigned(x) >> count) as i64,
        Op::AShr => x >> count,
        Op::And => x & y,
        Op::Or => x | y,
        Op::Xor => x ^ y,
        Op::Eq => (x == y).into(),
        Op::Ne => (x != y).into(),
        Op::Lt => (x < y).into(),
        Op::Le => (x <= y).into(),
        Op::ULt => (unsigned(x) < unsigned(y)).into(),
        Op::ULe => (unsigned(x) <= unsigned(y)).into(),
        _ => return None,
    };
    Some(Val::int(ty, value))
}
