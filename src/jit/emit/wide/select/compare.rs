//! Comparisons, masks and choices.

use iced_x86::Code::*;

use super::{
    Selector,
    opcodes::{self, Opcode},
    operands::{by_width, immediate, retyped},
};
use crate::{
    jit::emit::wide::program::{Arg, Condition, Instr, Size},
    loops::{Op, Ty, Val},
};

/// Predicates of `vcmpps`.
pub const IS_EQUAL: u8 = 0;
pub const IS_UNORDERED: u8 = 3;

/// Conditions in the flags.
impl Selector<'_> {
    /// Sets the flags so that the condition holds where `truth` does.
    pub(super) fn test(&mut self, truth: Val) -> Condition {
        match self.nearby(truth) {
            Some((Op::Not, &[inner])) => self.test(inner).negated(),
            Some((Op::Any, &[mask])) => self.test_lanes(mask),
            Some((op, &[x, y])) if op.compares() => self.compare_scalars(op, x, y),
            _ => self.test_zero(truth).negated(),
        }
    }

    fn test_zero(&mut self, x: Val) -> Condition {
        let args = [self.read(x); 2];
        self.emit(&[], Instr::new(by_width(x.ty(), [Test_rm32_r32, Test_rm64_r64]), &args));
        Condition::EQUAL
    }

    fn test_lanes(&mut self, mask: Val) -> Condition {
        let factors = match self.absorbable(mask) {
            _ if self.isa.avx512 => [(mask, false); 2],
            Some((Op::And, &[x, y])) => [x, y].map(|factor| self.either_way(factor)),
            _ => match self.either_way(mask) {
                (opposite, true) => [(opposite, true), (Val::Const(mask.ty(), 1), false)],
                plain => [plain; 2],
            },
        };
        // AVX2's test sets the zero flag if `x & y` is empty, and the carry flag if `!x & y` is.
        let (x, y, is_empty) = match factors {
            [(x, false), (y, false)] => (x, y, Condition::EQUAL),
            [(x, true), (y, false)] | [(y, false), (x, true)] => (x, y, Condition::BELOW),
            [(x, true), (y, true)] => (x, self.unary(Op::Not, y), Condition::BELOW),
        };
        let args = [self.read(x), self.read(y)];
        self.emit(&[], Instr::new(self.code(opcodes::MASK_TEST, mask.ty()), &args));
        is_empty.negated()
    }

    pub(super) fn compare_scalars(&mut self, op: Op, x: Val, y: Val) -> Condition {
        if x.ty().is_float() {
            return self.compare_floats(op, x, y);
        }
        if let (Op::Eq | Op::Ne, Some(0), Some((Op::And, &[x, mask]))) = (op, y.as_int(), self.absorbable(x))
            && let Some(mask) = immediate(mask)
        {
            let instr = Instr::new(by_width(x.ty(), [Test_rm32_imm32, Test_rm64_imm32]), &[self.read(x), mask]);
            self.emit(&[], instr);
            return if op == Op::Eq { Condition::EQUAL } else { Condition::EQUAL.negated() };
        }
        let (holds, holds_swapped) = match op {
            Op::Eq => (Condition::EQUAL, Condition::EQUAL),
            Op::Ne => (Condition::EQUAL.negated(), Condition::EQUAL.negated()),
            Op::Lt => (Condition::LESS, Condition::LESS_OR_EQUAL.negated()),
            Op::Le => (Condition::LESS_OR_EQUAL, Condition::LESS.negated()),
            Op::ULt => (Condition::BELOW, Condition::BELOW_OR_EQUAL.negated()),
            _ => (Condition::BELOW_OR_EQUAL, Condition::BELOW.negated()),
        };
        let swaps = y.var().is_some() && self.folds(x);
        let (x, y, holds) = if swaps { (y, x, holds_swapped) } else { (x, y, holds) };
        let instr = match immediate(y) {
            Some(y) => Instr::new(by_width(x.ty(), [Cmp_rm32_imm32, Cmp_rm64_imm32]), &[self.source(x), y]),
            None => Instr::new(by_width(x.ty(), [Cmp_r32_rm32, Cmp_r64_rm64]), &[self.read(x), self.source(y)]),
        };
        self.emit(&[], instr);
        holds
    }

    /// A NaN sets the flags as if equal and below, so only "above" can be tested alone.
    fn compare_floats(&mut self, op: Op, x: Val, y: Val) -> Condition {
        let instr = Instr::new(self.code(opcodes::UCOMIS, x.ty()), &[self.read(y), self.source(x)]);
        self.emit(&[], instr);
        let equal = match op {
            Op::Lt => return Condition::BELOW_OR_EQUAL.negated(),
            Op::Le => return Condition::BELOW.negated(),
            _ if x == y => Condition::UNORDERED.negated(),
            _ => {
                let [same, ordered] = [Condition::EQUAL, Condition::UNORDERED.negated()].map(|it| self.truth_of(it));
                let both = self.binary(Op::And, same, ordered);
                self.test_zero(both).negated()
            }
        };
        if op == Op::Eq { equal } else { equal.negated() }
    }

    fn truth_of(&mut self, condition: Condition) -> Val {
        let byte = self.make(condition.set(), Ty::Bool, Size::Byte, &[]);
        let byte = self.read_as(byte, Size::Byte);
        self.make(Movzx_r32_rm8, Ty::Bool, Size::Dword, &[byte])
    }

    pub(super) fn any(&mut self, mask: Val) -> Val {
        let condition = self.test_lanes(mask);
        self.truth_of(condition)
    }

    pub(super) fn compare(&mut self, op: Op, x: Val, y: Val) -> Val {
        if !x.ty().is_vector() {
            let condition = self.compare_scalars(op, x, y);
            return self.truth_of(condition);
        }
        let (mask, negated) = self.compare_lanes(op, x, y, None);
        if negated { self.unary(Op::Not, mask) } else { mask }
    }
}

/// Masks.
impl Selector<'_> {
    /// A mask, and whether it is the opposite of the one wanted. With AVX-512 it never is, and may be confined to `within`.
    fn compare_lanes(&mut self, op: Op, x: Val, y: Val, within: Option<Val>) -> (Val, bool) {
        if x.ty().is_mask() {
            return (self.binary(Op::Xor, x, y), op == Op::Eq);
        }
        if !self.isa.avx512 && !x.ty().is_float() {
            return self.compare_integers_avx2(op, x, y);
        }
        if let (Op::Eq | Op::Ne, Some(0), Some((Op::And, &[x, y]))) = (op, y.as_int(), self.absorbable(x)) {
            let opcode = if op == Op::Eq { opcodes::TEST_NO_BIT } else { opcodes::TEST_ANY_BIT };
            return (self.mask_from(opcode, x, y, &[], within), false);
        }
        let swaps = self.folds(x) && !self.folds(y);
        let (opcode, [greater, greater_or_equal]) = match op {
            _ if x.ty().is_float() => (opcodes::FCMP, [14, 13]),
            Op::ULt | Op::ULe => (opcodes::UCMP, [6, 5]),
            _ => (opcodes::SCMP, [6, 5]),
        };
        let predicate = match (op, swaps) {
            (Op::Eq, _) => IS_EQUAL,
            (Op::Ne, _) => 4,
            (Op::Lt | Op::ULt, false) => 1,
            (Op::Lt | Op::ULt, true) => greater,
            (_, false) => 2,
            (_, true) => greater_or_equal,
        };
        let (x, y) = if swaps { (y, x) } else { (x, y) };
        (self.mask_from(opcode, x, y, &[Arg::byte(predicate)], within), false)
    }

    pub(super) fn mask_from(&mut self, opcode: &Opcode, x: Val, y: Val, last: &[Arg], within: Option<Val>) -> Val {
        let (mut instr, size) = self.on_two(opcode, x, y, last);
        instr.mask = within.map(|mask| self.mask_operand(mask));
        self.define(x.ty().vector().truth(), if self.isa.avx512 { Size::Mask } else { size }, None, instr)
    }

    /// AVX2 has only `==` and the signed `>`.
    fn compare_integers_avx2(&mut self, op: Op, x: Val, y: Val) -> (Val, bool) {
        match op {
            Op::Eq | Op::Ne => (self.mask_from(opcodes::EQUAL, x, y, &[], None), op == Op::Ne),
            Op::Lt => (self.mask_from(opcodes::GREATER, y, x, &[], None), false),
            Op::Le => (self.mask_from(opcodes::GREATER, x, y, &[], None), true),
            _ => {
                let sign = by_width(x.ty(), [i32::MIN.into(), i64::MIN]);
                let [x, y] = [x, y].map(|value| match value {
                    Val::Const(ty, bits) => Val::int(ty, bits ^ sign),
                    _ => self.with_int(Op::Xor, value, sign),
                });
                self.compare_integers_avx2(if op == Op::ULt { Op::Lt } else { Op::Le }, x, y)
            }
        }
    }

    /// `mask` or its opposite, whichever is cheaper, and whether it is the opposite.
    fn either_way(&mut self, mask: Val) -> (Val, bool) {
        match (self.nearby(mask), self.absorbable(mask)) {
            (Some((Op::Not, &[inner])), _) => (inner, true),
            (_, Some((op, &[x, y]))) if op.compares() && !self.isa.avx512 => self.compare_lanes(op, x, y, None),
            (_, Some((Op::Or, &[x, y]))) if !self.isa.avx512 => {
                match crate::stack::with_stack(|| [x, y].map(|term| self.either_way(term))) {
                    [(x, false), (y, false)] => (self.apply(opcodes::MASK_OR, x, y, &[]), false),
                    [(x, false), (y, true)] | [(y, true), (x, false)] => {
                        (self.apply(opcodes::MASK_AND_NOT, x, y, &[]), true)
                    }
                    [(x, true), (y, true)] => (self.apply(opcodes::MASK_AND, x, y, &[]), true),
                }
            }
            _ => (mask, false),
        }
    }

    pub(super) fn mask_op(&mut self, op: Op, args: &[Val]) -> Option<Val> {
        Some(match (op, args) {
            (Op::And, &[x, y]) => self.both(x, y),
            (Op::Or, &[x, y]) => self.apply(opcodes::MASK_OR, x, y, &[]),
            (Op::Xor, &[x, y]) => self.apply(opcodes::MASK_XOR, x, y, &[]),
            (Op::Not, &[x]) if self.isa.avx512 => self.apply_unary(opcodes::MASK_NOT, x, &[]),
            (Op::Not, &[x]) => self.with_int(Op::Xor, x, 1),
            _ => return None,
        })
    }

    /// Whether `mask` is only comparisons that must all hold, each of which AVX-512 can do under the mask of the last.
    fn is_confinable(&self, mask: Val) -> bool {
        let is_comparison =
            |mask| self.absorbable(mask).is_some_and(|(op, args)| op.compares() && !args[0].ty().is_mask());
        self.isa.avx512
            && match self.absorbable(mask) {
                Some((Op::And, &[x, y])) => is_comparison(x) && is_comparison(y),
                _ => is_comparison(mask),
            }
    }

    fn confine(&mut self, mask: Val, within: Val) -> Val {
        match self.absorbable(mask) {
            Some((Op::And, &[x, y])) => {
                let within = self.confine(x, within);
                self.confine(y, within)
            }
            Some((op, &[x, y])) => self.compare_lanes(op, x, y, Some(within)).0,
            _ => self.apply(opcodes::MASK_AND, mask, within, &[]),
        }
    }

    fn both(&mut self, x: Val, y: Val) -> Val {
        if let Some((within, tests)) = [(x, y), (y, x)].into_iter().find(|&(_, tests)| self.is_confinable(tests)) {
            return self.confine(tests, within);
        }
        match (self.either_way(x), self.either_way(y)) {
            ((x, false), (y, false)) => self.apply(opcodes::MASK_AND, x, y, &[]),
            ((x, true), (y, false)) | ((y, false), (x, true)) => self.apply(opcodes::MASK_AND_NOT, x, y, &[]),
            ((x, true), (y, true)) => {
                let either = self.binary(Op::Or, x, y);
                self.unary(Op::Not, either)
            }
        }
    }
}

/// Choices.
impl Selector<'_> {
    pub(super) fn choose(&mut self, condition: Val, then: Val, otherwise: Val) -> Val {
        let ty = then.ty();
        if !ty.is_vector() && !ty.is_float() {
            return self.choose_integer(condition, then, otherwise);
        }
        // `vminps` and `vmaxps` are defined as just these two choices.
        match self.nearby(condition) {
            Some((Op::Lt, &[x, y])) if ty.is_float() && (x, y) == (then, otherwise) => {
                return self.apply(opcodes::FMIN, then, otherwise, &[]);
            }
            Some((Op::Lt, &[x, y])) if ty.is_float() && (y, x) == (then, otherwise) => {
                return self.apply(opcodes::FMAX, then, otherwise, &[]);
            }
            _ => {}
        }
        let mask_type = ty.vector().truth();
        let (mask, negated) = match self.nearby(condition) {
            _ if condition.ty().is_mask() => self.either_way(condition),
            Some((op, &[x, y])) if op.compares() && x.ty() == ty => self.compare_lanes(op, x, y, None),
            _ => (self.op(Op::Splat, mask_type, &[condition]), false),
        };
        let (then, otherwise) = if negated { (otherwise, then) } else { (then, otherwise) };
        if ty.is_mask() {
            let kept = self.apply(opcodes::MASK_AND_NOT, mask, otherwise, &[]);
            let taken = self.apply(opcodes::MASK_AND, mask, then, &[]);
            return self.binary(Op::Or, kept, taken);
        }
        let merged = (self.isa.avx512 && ty.is_vector()).then(|| self.merge(mask, then, otherwise)).flatten();
        merged.unwrap_or_else(|| self.blend(mask, then, otherwise))
    }

    fn choose_integer(&mut self, condition: Val, then: Val, otherwise: Val) -> Val {
        if let (Val::Var(_), Some(1), Some(0)) = (condition, then.as_int(), otherwise.as_int()) {
            return retyped(condition, then.ty());
        }
        let swaps = self.dies(then) && !self.dies(otherwise);
        let holds = self.test(condition);
        if swaps { self.move_if(holds.negated(), otherwise, then) } else { self.move_if(holds, then, otherwise) }
    }

    /// Computes `then` under the mask, over `otherwise`, if that takes one instruction and no move.
    fn merge(&mut self, mask: Val, then: Val, otherwise: Val) -> Option<Val> {
        let (ty, zeroing) = (then.ty(), matches!(otherwise, Val::Const(_, 0)));
        let (op, args) = self.absorbable(then).filter(|_| self.dies(otherwise))?;
        let (mut instr, size) = match *args {
            [x, y, z] if matches!(op, Op::Fma | Op::MulAdd) && z == otherwise && !zeroing => self.accumulate(x, y),
            [x, y] => {
                let opcode = self.single_instruction(op, ty, y)?;
                let (x, y) = if op.commutes() { self.commuted(x, y) } else { (x, y) };
                self.on_two(opcode, x, y, &[])
            }
            _ => return None,
        };
        (instr.mask, instr.zeroing) = (Some(self.mask_operand(mask)), zeroing);
        Some(self.define(ty, size, (!zeroing).then_some(otherwise), instr))
    }

    pub(super) fn blend(&mut self, mask: Val, then: Val, otherwise: Val) -> Val {
        let ty = then.ty();
        if self.isa.avx512 {
            let zeroing = matches!(otherwise, Val::Const(_, 0)) && !self.folds(then);
            let (mut instr, size) = match zeroing {
                true => self.on_two(opcodes::AND, then, then, &[]),
                false => self.on_two(opcodes::BLEND, otherwise, then, &[]),
            };
            (instr.mask, instr.zeroing) = (Some(self.mask_operand(mask)), zeroing);
            return self.define(ty, size, None, instr);
        }
        match (then, otherwise) {
            (_, Val::Const(_, 0)) => self.apply(opcodes::AND, retyped(mask, ty), then, &[]),
            (Val::Const(_, 0), _) => self.apply(opcodes::AND_NOT, retyped(mask, ty), otherwise, &[]),
            _ => {
                let mask = self.read(mask);
                self.apply(opcodes::BLEND, otherwise, then, &[mask])
            }
        }
    }
}
