//! Arithmetic on floats, one or a vector of them.

use super::{
    Selector,
    compare::{IS_EQUAL, IS_UNORDERED},
    opcodes::*,
    operands::{by_width, retyped},
};
use crate::{
    jit::emit::wide::program::{Arg, Instr, Size},
    loops::{Op, Ty, Val},
};

/// By whether the product is negated, whether the addend is, and then the order of the operands: 132, 213, 231.
const FUSED: [[[&Opcode; 3]; 2]; 2] = [
    [[FMADD_132, FMADD_213, FMADD_231], [FMSUB_132, FMSUB_213, FMSUB_231]],
    [[FNMADD_132, FNMADD_213, FNMADD_231], [FNMSUB_132, FNMSUB_213, FNMSUB_231]],
];

impl Selector<'_> {
    pub(super) fn float_op(&mut self, op: Op, ty: Ty, args: &[Val]) -> Option<Val> {
        let sign = by_width(ty, [1 << 31, i64::MIN]);
        // The low bits are the direction, and 8 keeps the inexact flag down.
        let rounding = |direction: u8| [Arg::byte(8 | direction)];
        Some(match (op, args) {
            (Op::Neg, &[x]) => self.apply(XOR, x, Val::Const(ty, sign), &[]),
            (Op::Abs, &[x]) => self.apply(AND, x, Val::Const(ty, sign.wrapping_sub(1)), &[]),
            (Op::Sqrt, &[x]) => self.apply_unary(FSQRT, x, &[]),
            (Op::Rsqrt, &[x]) => self.reciprocal_root(x),
            (Op::Round, &[x]) => self.apply_unary(ROUND, x, &rounding(0)),
            (Op::Floor, &[x]) => self.apply_unary(ROUND, x, &rounding(1)),
            (Op::Ceil, &[x]) => self.apply_unary(ROUND, x, &rounding(2)),
            (Op::Trunc, &[x]) => self.apply_unary(ROUND, x, &rounding(3)),
            (Op::Min | Op::Max, &[x, y]) => self.extremum(op, x, y),
            (Op::Fma | Op::MulAdd, &[x, y, z]) => self.fused(x, y, z),
            (_, &[x, y]) => self.lanewise(op, x, y)?,
            _ => return None,
        })
    }

    /// The instruction that does all of a binary operation whose second operand is `y`.
    pub(super) fn single_instruction(&self, op: Op, ty: Ty, y: Val) -> Option<&'static Opcode> {
        let has_all = self.isa.avx512 || !ty.is_wide();
        Some(match (op, ty.is_float()) {
            (Op::Add, true) => FADD,
            (Op::Sub, true) => FSUB,
            (Op::Mul, true) => FMUL,
            (Op::Div, true) => FDIV,
            (_, true) => return None,
            (Op::Add, _) => ADD,
            (Op::Sub, _) => SUB,
            (Op::And, _) => AND,
            (Op::Or, _) => OR,
            (Op::Xor, _) => XOR,
            (Op::Mul, _) if has_all && super::scalar::power_of_two(y).is_none() => MUL,
            (Op::Min, _) if has_all => SMIN,
            (Op::Max, _) if has_all => SMAX,
            (Op::UMin, _) if has_all => UMIN,
            (Op::UMax, _) if has_all => UMAX,
            _ => return None,
        })
    }

    pub(super) fn lanewise(&mut self, op: Op, x: Val, y: Val) -> Option<Val> {
        let opcode = self.single_instruction(op, x.ty(), y)?;
        let (x, y) = if op.commutes() { self.commuted(x, y) } else { (x, y) };
        Some(self.apply(opcode, x, y, &[]))
    }

    /// `value` without a negation that makes it, and whether there was one.
    fn unsigned(&self, value: Val) -> (Val, bool) {
        match self.nearby(value) {
            Some((Op::Neg, &[inner])) => (inner, true),
            _ => (value, false),
        }
    }

    /// The factors of a product in the order to name them, and whether it is negated.
    fn factors(&self, x: Val, y: Val) -> (Val, Val, bool) {
        let ((x, x_negated), (y, y_negated)) = (self.unsigned(x), self.unsigned(y));
        let (x, y) = self.commuted(x, y);
        (x, y, x_negated != y_negated)
    }

    /// The instruction that adds `x * y` to its result.
    pub(super) fn accumulate(&mut self, x: Val, y: Val) -> (Instr, Size) {
        let (x, y, negated) = self.factors(x, y);
        self.on_two(FUSED[usize::from(negated)][0][2], x, y, &[])
    }

    /// `x * y + z`, in the form that overwrites an operand that dies, `z` if possible.
    fn fused(&mut self, x: Val, y: Val, z: Val) -> Val {
        let ((x, y, negated), (z, subtracted)) = (self.factors(x, y), self.unsigned(z));
        let forms = FUSED[usize::from(negated)][usize::from(subtracted)];
        let overwrites_addend = !self.dies(x) || if self.folds(z) { self.folds(y) } else { self.dies(z) };
        let (overwritten, (instr, size)) = match overwrites_addend {
            true => (z, self.on_two(forms[2], x, y, &[])),
            false if self.folds(y) => (x, self.on_two(forms[0], z, y, &[])),
            false => (x, self.on_two(forms[1], y, z, &[])),
        };
        self.define(x.ty(), size, Some(overwritten), instr)
    }

    /// Adding -0 changes nothing but a signalling NaN.
    pub(super) fn quiet(&mut self, x: Val) -> Val {
        if self.facts.is_quiet(x, 3) { x } else { self.binary(Op::Add, Val::float(x.ty(), -0.0), x) }
    }

    fn extremum(&mut self, op: Op, x: Val, y: Val) -> Val {
        let plain = if op == Op::Min { FMIN } else { FMAX };
        // `vminps` gives its second operand for a NaN and for a tie, which is right unless that one is a NaN or the
        // losing zero.
        let losing_zero = Val::float(y.ty(), if op == Op::Min { 0.0 } else { -0.0 });
        if y.as_float().is_some_and(|bound| !bound.is_nan()) && y != losing_zero {
            return self.apply(plain, x, y, &[]);
        }
        if self.isa.avx512 {
            // `vrangeps` orders the zeros and ignores a NaN, but only a quiet one.
            let (x, y) = (self.quiet(x), self.quiet(y));
            return self.apply(RANGE, x, y, &[Arg::byte(4 | u8::from(op == Op::Max))]);
        }
        let strict = self.apply(plain, y, x, &[]);
        let x_is_nan = self.mask_from(FCMP, x, x, &[Arg::byte(IS_UNORDERED)], None);
        let tied = self.mask_from(FCMP, x, y, &[Arg::byte(IS_EQUAL)], None);
        // Of two equal numbers, the minimum has the bits of either and the maximum those of both.
        let ordered = if op == Op::Min {
            let extra = self.apply(AND, retyped(tied, x.ty()), y, &[]);
            self.apply(OR, strict, extra, &[])
        } else {
            let missing = self.apply(AND_NOT, y, retyped(tied, x.ty()), &[]);
            self.apply(AND_NOT, missing, strict, &[])
        };
        self.blend(x_is_nan, y, ordered)
    }

    /// Only AVX-512's estimate is close enough, and right for subnormals.
    fn reciprocal_root(&mut self, x: Val) -> Val {
        let ty = x.ty();
        if !self.isa.machine.estimates_roots() || !ty.is_vector() {
            let root = self.unary(Op::Sqrt, x);
            return self.binary(Op::Div, Val::float(ty, 1.0), root);
        }
        let x = self.in_register(x);
        let mut estimate = self.apply_unary(RSQRT_ESTIMATE, x, &[]);
        for _ in 0..by_width(ty, [1, 2]) {
            // Halving by the exponent leaves the multipliers free.
            let half = self.apply(SUB, estimate, Val::Const(ty, by_width(ty, [1 << 23, 1 << 52])), &[]);
            let root = self.binary(Op::Mul, x, estimate);
            let (instr, size) = self.on_two(FNMADD_213, half, Val::float(ty, 0.5), &[]);
            let error = self.define(ty, size, Some(root), instr);
            // At zero and infinity the error is a NaN and the estimate is right, so any positive number will do.
            let error = self.apply(FMIN, error, Val::float(ty, 0.5), &[]);
            let (instr, size) = self.on_two(FMADD_213, estimate, estimate, &[]);
            estimate = self.define(ty, size, Some(error), instr);
        }
        estimate
    }
}
