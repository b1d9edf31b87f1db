//! Integers and truth values in general registers.

use iced_x86::Code::{self, *};
use regalloc2::Operand;

use super::{
    Selector,
    operands::{by_width, immediate},
};
use crate::{
    jit::emit::wide::{
        place::{RAX, RDX},
        program::{Arg, Base, Condition, Instr, Memory, Size},
    },
    loops::{Op, Ty, Val},
};

/// The forms with a register or memory operand, and those with an immediate.
type Arithmetic = [[Code; 2]; 2];

const ADD: Arithmetic = [[Add_r32_rm32, Add_r64_rm64], [Add_rm32_imm32, Add_rm64_imm32]];
const SUB: Arithmetic = [[Sub_r32_rm32, Sub_r64_rm64], [Sub_rm32_imm32, Sub_rm64_imm32]];
const AND: Arithmetic = [[And_r32_rm32, And_r64_rm64], [And_rm32_imm32, And_rm64_imm32]];
const OR: Arithmetic = [[Or_r32_rm32, Or_r64_rm64], [Or_rm32_imm32, Or_rm64_imm32]];
const XOR: Arithmetic = [[Xor_r32_rm32, Xor_r64_rm64], [Xor_rm32_imm32, Xor_rm64_imm32]];

/// `n`, if `value` is the constant 2ⁿ.
pub fn power_of_two(value: Val) -> Option<i64> {
    value
        .as_int()
        .filter(|&constant| constant > 0 && constant.count_ones() == 1)
        .map(|constant| constant.ilog2().into())
}

pub fn bits(ty: Ty) -> i64 {
    by_width(ty, [32, 64])
}

impl Selector<'_> {
    pub(super) fn scalar_op(&mut self, op: Op, ty: Ty, args: &[Val]) -> Option<Val> {
        match *args {
            [x] => self.scalar_unary(op, ty, x),
            [x, y] => {
                let (x, y) = if op.commutes() { self.commuted(x, y) } else { (x, y) };
                self.scalar_binary(op, ty, x, y)
            }
            _ => None,
        }
    }

    fn scalar_unary(&mut self, op: Op, ty: Ty, x: Val) -> Option<Val> {
        let counter = match op {
            Op::Not if ty == Ty::Bool => return Some(self.arithmetic(XOR, x, true.into())),
            Op::Not => return Some(self.update(by_width(ty, [Not_rm32, Not_rm64]), x, &[])),
            Op::Neg => return Some(self.update(by_width(ty, [Neg_rm32, Neg_rm64]), x, &[])),
            Op::Abs => {
                let negated = self.unary(Op::Neg, x);
                return Some(self.move_if(Condition::SIGN, x, negated));
            }
            Op::Clz => [Lzcnt_r32_rm32, Lzcnt_r64_rm64],
            Op::Ctz => [Tzcnt_r32_rm32, Tzcnt_r64_rm64],
            Op::Popc => [Popcnt_r32_rm32, Popcnt_r64_rm64],
            _ => return None,
        };
        let x = self.source(x);
        Some(self.make(by_width(ty, counter), ty, self.size(ty), &[x]))
    }

    fn scalar_binary(&mut self, op: Op, ty: Ty, x: Val, y: Val) -> Option<Val> {
        Some(match op {
            Op::Add => self.scalar_add(ty, x, y),
            Op::Sub => self.arithmetic(SUB, x, y),
            Op::And => self.arithmetic(AND, x, y),
            Op::Or => self.arithmetic(OR, x, y),
            Op::Xor => self.arithmetic(XOR, x, y),
            Op::Mul => self.scalar_multiply(ty, x, y),
            Op::Shl => {
                self.scalar_shift([VEX_Shlx_r32_rm32_r32, VEX_Shlx_r64_rm64_r64], [Shl_rm32_imm8, Shl_rm64_imm8], x, y)
            }
            Op::LShr => {
                self.scalar_shift([VEX_Shrx_r32_rm32_r32, VEX_Shrx_r64_rm64_r64], [Shr_rm32_imm8, Shr_rm64_imm8], x, y)
            }
            Op::AShr => {
                self.scalar_shift([VEX_Sarx_r32_rm32_r32, VEX_Sarx_r64_rm64_r64], [Sar_rm32_imm8, Sar_rm64_imm8], x, y)
            }
            Op::Min | Op::Max | Op::UMin | Op::UMax => {
                let [x, y] = [x, y].map(|it| if it.var().is_some() { self.in_register(it) } else { it });
                let less = self.compare_scalars(if matches!(op, Op::Min | Op::Max) { Op::Lt } else { Op::ULt }, x, y);
                self.move_if(if matches!(op, Op::Min | Op::UMin) { less.negated() } else { less }, y, x)
            }
            Op::SMulHi => self.double_width(by_width(ty, [Imul_rm32, Imul_rm64]), x, None, y)[1],
            Op::UMulHi => self.double_width(by_width(ty, [Mul_rm32, Mul_rm64]), x, None, y)[1],
            Op::SDiv | Op::SRem => {
                let sign = self.with_int(Op::AShr, x, bits(ty) - 1);
                self.double_width(by_width(ty, [Idiv_rm32, Idiv_rm64]), x, Some(sign), y)[usize::from(op == Op::SRem)]
            }
            Op::UDiv | Op::URem => {
                let zero = Some(Val::int(ty, 0));
                self.double_width(by_width(ty, [Div_rm32, Div_rm64]), x, zero, y)[usize::from(op == Op::URem)]
            }
            _ => return None,
        })
    }

    fn arithmetic(&mut self, [plain, with_immediate]: Arithmetic, x: Val, y: Val) -> Val {
        let (forms, operand) = immediate(y).map_or_else(|| (plain, self.source(y)), |y| (with_immediate, y));
        self.update(by_width(x.ty(), forms), x, &[operand])
    }

    /// `lea` spares a move when both operands live on, and takes a small scale along.
    fn scalar_add(&mut self, ty: Ty, x: Val, y: Val) -> Val {
        let scaled = [(x, y), (y, x)].into_iter().find_map(|(base, offset)| match self.absorbable(offset)? {
            (Op::Shl, &[index, count]) => Some((base, index, count.as_int().filter(|count| (1..4).contains(count))?)),
            (Op::Mul, &[index, factor]) => Some((base, index, power_of_two(factor).filter(|&count| count < 4)?)),
            _ => None,
        });
        let (base, index, scale, displacement) = match (scaled, immediate(y)) {
            (Some((base, index, count)), _) => (base, Some(index), 1 << count, 0),
            (_, Some(Arg::Immediate(_, constant))) if !self.dies(x) => (x, None, 1, constant as i32),
            _ if self.dies(x) || self.folds(y) => return self.arithmetic(ADD, x, y),
            _ => (x, Some(y), 1, 0),
        };
        let index = index.map(|index| (Operand::reg_use(self.register(index)), Size::Qword));
        let base = Base::Register(Operand::reg_use(self.register(base)));
        let sum = Memory { index, scale, ..Memory::at(base, displacement) };
        self.make(by_width(ty, [Lea_r32_m, Lea_r64_m]), ty, self.size(ty), &[Arg::Memory(sum)])
    }

    fn scalar_multiply(&mut self, ty: Ty, x: Val, y: Val) -> Val {
        if let Some(count) = power_of_two(y) {
            return self.with_int(Op::Shl, x, count);
        }
        if let Some(factor) = immediate(y) {
            let args = [self.source(x), factor];
            return self.make(by_width(ty, [Imul_r32_rm32_imm32, Imul_r64_rm64_imm32]), ty, self.size(ty), &args);
        }
        let factor = self.source(y);
        self.update(by_width(ty, [Imul_r32_rm32, Imul_r64_rm64]), x, &[factor])
    }

    fn scalar_shift(&mut self, by_register: [Code; 2], by_constant: [Code; 2], x: Val, count: Val) -> Val {
        let ty = x.ty();
        if let Some(count) = count.as_int() {
            return self.update(by_width(ty, by_constant), x, &[Arg::byte(count & (bits(ty) - 1))]);
        }
        let args = [self.source(x), self.read(count)];
        self.make(by_width(ty, by_register), ty, self.size(ty), &args)
    }

    /// An instruction on `rdx:rax`. Gives what it leaves in `rax`, then in `rdx`.
    fn double_width(&mut self, code: Code, low: Val, high: Option<Val>, y: Val) -> [Val; 2] {
        let results = [self.fresh(low.ty()), self.fresh(low.ty())];
        let mut implicit = vec![Operand::reg_fixed_use(self.register(low), RAX)];
        implicit.extend(high.map(|high| Operand::reg_fixed_use(self.register(high), RDX)));
        implicit.extend(results.iter().zip([RAX, RDX]).map(|(&var, at)| Operand::reg_fixed_def(self.vreg(var), at)));
        let y = self.source(y);
        self.emit(&implicit, Instr::new(code, &[y]));
        results.map(Val::from)
    }

    pub(super) fn move_if(&mut self, condition: Condition, then: Val, otherwise: Val) -> Val {
        let (code, then) = (condition.conditional_move(then.ty().is_wide()), self.source(then));
        self.update(code, otherwise, &[then])
    }
}
