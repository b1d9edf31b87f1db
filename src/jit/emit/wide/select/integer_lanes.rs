//! Arithmetic on vectors of integers, with expansions for what has no instruction.

use iced_x86::Code;

use super::{
    Selector,
    opcodes::*,
    operands::retyped,
    scalar::{bits, power_of_two},
};
use crate::{
    jit::emit::wide::program::{Arg, Size},
    loops::{Element, Op, PackedOp, Ty, Val},
};

impl Selector<'_> {
    pub(super) fn integer_lanes_op(&mut self, op: Op, ty: Ty, args: &[Val]) -> Option<Val> {
        let has_all = self.isa.avx512 || !ty.is_wide();
        Some(match (op, args) {
            (Op::Packed(part, op), &[x, y]) => self.packed(part, op, x, y),
            (Op::Neg, &[x]) => self.binary(Op::Sub, Val::int(ty, 0), x),
            (Op::Not, &[x]) => self.with_int(Op::Xor, x, -1),
            (Op::Abs, &[x]) if has_all => self.apply_unary(ABS, x, &[]),
            (Op::Abs, &[x]) => {
                let sign = self.sign(x);
                self.negate_where(sign, x)
            }
            (Op::Clz | Op::Ctz | Op::Popc, &[x]) => self.count_bits(op, x),
            (Op::Shl | Op::LShr | Op::AShr, &[x, count]) => self.shift(op, x, count),
            (Op::Mul, &[x, Val::Const(_, factor @ 2..)]) if (factor & !1).count_ones() == 1 => {
                let shifted = self.with_int(Op::Shl, x, factor.ilog2().into());
                if factor % 2 == 0 { shifted } else { self.binary(Op::Add, shifted, x) }
            }
            (Op::SMulHi | Op::UMulHi, &[x, y]) if ty.is_wide() => self.high_product_64(op, x, y),
            (Op::SMulHi | Op::UMulHi, &[x, y]) => self.high_product_32(op, x, y),
            (Op::SDiv | Op::SRem | Op::UDiv | Op::URem, &[x, y]) if self.isa.machine.supports(op, ty, ty) => {
                self.divide(op, x, y)
            }
            (_, &[x, y]) => {
                self.fused_logic(op, x, y).or_else(|| self.lanewise(op, x, y)).or_else(|| self.expand(op, x, y))?
            }
            _ => return None,
        })
    }

    fn packed(&mut self, part: Element, op: PackedOp, x: Val, y: Val) -> Val {
        let opcodes = match op {
            PackedOp::Add => [ADD_I8, ADD_I16],
            PackedOp::Sub => [SUB_I8, SUB_I16],
            PackedOp::Mul => [MUL_I16; 2],
            PackedOp::UMulHi => [UMUL_HIGH_I16; 2],
            PackedOp::Min => [SMIN_I8, SMIN_I16],
            PackedOp::Max => [SMAX_I8, SMAX_I16],
            PackedOp::UMin => [UMIN_I8, UMIN_I16],
            PackedOp::UMax => [UMAX_I8, UMAX_I16],
            // A comparison would give a mask with more bits than a spill keeps.
            PackedOp::Eq if self.isa.avx512 => {
                let ones = Val::int(Ty::VI32, if part == Element::I8 { 0x0101_0101 } else { 0x0001_0001 });
                let differences = self.binary(Op::Xor, x, y);
                let differs = self.packed(part, PackedOp::UMin, differences, ones);
                return self.packed(part, PackedOp::Sub, differs, ones);
            }
            PackedOp::Eq => [EQUAL_I8, EQUAL_I16],
        };
        let (x, y) = if op == PackedOp::Sub { (x, y) } else { self.commuted(x, y) };
        self.on_parts(opcodes[usize::from(part == Element::I16)], x, y)
    }

    /// For the instructions on bytes and 16-bit parts, which have no form that broadcasts an operand.
    fn on_parts(&mut self, opcode: &Opcode, x: Val, y: Val) -> Val {
        let args = [self.read(x), if self.isa.avx512 { self.read(y) } else { self.source(y) }];
        self.make(self.code(opcode, Ty::VI32), Ty::VI32, self.isa.full(), &args)
    }

    /// Two bitwise operations in one instruction.
    fn fused_logic(&mut self, op: Op, x: Val, y: Val) -> Option<Val> {
        let on_bits = |op: Op, x: u8, y: u8| match op {
            Op::And => Some(x & y),
            Op::Or => Some(x | y),
            Op::Xor => Some(x ^ y),
            _ => None,
        };
        [(x, y), (y, x)].into_iter().find_map(|(inner, other)| match self.absorbable(inner)? {
            (Op::Not, &[inner]) if op == Op::And => Some(self.apply(AND_NOT, inner, other, &[])),
            (inner_op, &[first, second]) if self.isa.avx512 => {
                // The truth table is the operations applied to the three columns of inputs.
                let table = on_bits(op, on_bits(inner_op, 0xf0, 0xaa)?, 0xcc)?;
                let (first, second) = self.commuted(first, second);
                let (instr, size) = self.on_two(TERNARY_LOGIC, other, second, &[Arg::byte(table)]);
                Some(self.define(x.ty(), size, Some(first), instr))
            }
            _ => None,
        })
    }

    fn expand(&mut self, op: Op, x: Val, y: Val) -> Option<Val> {
        Some(match (op, power_of_two(y)) {
            (Op::Mul, Some(count)) => self.with_int(Op::Shl, x, count),
            (Op::Mul, _) => {
                let (x_high, y_high) = (self.high_half(x), self.high_half(y));
                let (first, second) = (self.apply(UMUL_EVEN, x_high, y, &[]), self.apply(UMUL_EVEN, x, y_high, &[]));
                let crossed = self.binary(Op::Add, first, second);
                let (high, low) = (self.with_int(Op::Shl, crossed, 32), self.apply(UMUL_EVEN, x, y, &[]));
                self.binary(Op::Add, high, low)
            }
            (Op::Min | Op::Max | Op::UMin | Op::UMax, _) => {
                let less = self.binary(if matches!(op, Op::Min | Op::Max) { Op::Lt } else { Op::ULt }, x, y);
                if matches!(op, Op::Min | Op::UMin) { self.blend(less, x, y) } else { self.blend(less, y, x) }
            }
            _ => return None,
        })
    }

    /// Of 64-bit lanes.
    fn high_half(&mut self, x: Val) -> Val {
        match x {
            Val::Const(ty, constant) => Val::Const(ty, (constant as u64 >> 32) as i64),
            _ => self.with_int(Op::LShr, x, 32),
        }
    }

    /// -1 in the negative lanes, and 0 in the others.
    fn sign(&mut self, x: Val) -> Val {
        match x {
            Val::Const(ty, constant) => Val::Const(ty, constant >> 63),
            _ if self.isa.avx512 => self.with_int(Op::AShr, x, bits(x.ty()) - 1),
            _ => self.apply(GREATER, Val::int(x.ty(), 0), x, &[]),
        }
    }

    fn negate_where(&mut self, sign: Val, x: Val) -> Val {
        let flipped = self.binary(Op::Xor, x, sign);
        self.binary(Op::Sub, flipped, sign)
    }

    fn shift(&mut self, op: Op, x: Val, count: Val) -> Val {
        let ty = x.ty();
        let (by_lanes, by_constant) = match op {
            Op::Shl => (SHL, SHL_BY_CONSTANT),
            Op::LShr => (LSHR, LSHR_BY_CONSTANT),
            _ if self.isa.avx512 || !ty.is_wide() => (ASHR, ASHR_BY_CONSTANT),
            _ => {
                let sign = self.sign(x);
                let flipped = self.binary(Op::Xor, x, sign);
                let shifted = self.shift(Op::LShr, flipped, count);
                return self.binary(Op::Xor, shifted, sign);
            }
        };
        if let Some(count) = count.as_int() {
            let x = if self.isa.avx512 { self.source(x) } else { self.read(x) };
            return self.make(self.code(by_constant, ty), ty, self.isa.full(), &[x, Arg::byte(count & (bits(ty) - 1))]);
        }
        let count =
            if self.facts.is_reduced_when_made(count) { self.in_register(count) } else { self.reduce_count(count) };
        self.apply(by_lanes, x, count, &[])
    }

    /// The instructions would shift every bit out.
    pub(super) fn reduce_count(&mut self, count: Val) -> Val {
        self.with_int(Op::And, count, bits(count.ty()) - 1)
    }

    fn count_bits(&mut self, op: Op, x: Val) -> Val {
        let ty = x.ty();
        let ones = match op {
            Op::Clz if self.isa.avx512 => return self.apply_unary(CLZ, x, &[]),
            Op::Clz => {
                let smeared = (0..bits(ty).ilog2()).fold(x, |x, step| {
                    let shifted = self.with_int(Op::LShr, x, 1 << step);
                    self.binary(Op::Or, x, shifted)
                });
                self.unary(Op::Not, smeared)
            }
            Op::Ctz => {
                let below = self.with_int(Op::Add, x, -1);
                self.apply(AND_NOT, x, below, &[])
            }
            _ => x,
        };
        if self.isa.machine.counts_bits {
            return self.apply_unary(POPC, ones, &[]);
        }
        let words = retyped(self.in_register(ones), Ty::VI32);
        let table = self.table(|word| [0x0201_0100, 0x0302_0201, 0x0302_0201, 0x0403_0302][word % 4]);
        let table = self.make(self.code(LOAD, Ty::VI32), Ty::VI32, self.isa.full(), &[table]);
        let [low, high] = [words, self.with_int(Op::LShr, words, 4)].map(|nibbles| {
            let nibbles = self.with_int(Op::And, nibbles, 0x0f0f_0f0f);
            self.on_parts(LOOK_UP_I8, table, nibbles)
        });
        let in_bytes = self.on_parts(ADD_I8, low, high);
        if ty.is_wide() {
            return retyped(self.on_parts(SUM_DISTANCES_I8, in_bytes, Val::int(Ty::VI32, 0)), ty);
        }
        let in_halves = self.on_parts(DOT_PAIRS_I8, in_bytes, Val::int(Ty::VI32, 0x0101_0101));
        self.on_parts(DOT_PAIRS_I16, in_halves, Val::int(Ty::VI32, 0x0001_0001))
    }

    fn high_product_32(&mut self, op: Op, x: Val, y: Val) -> Val {
        let multiply = if op == Op::SMulHi { SMUL_EVEN } else { UMUL_EVEN };
        let (x, y) = (retyped(x, Ty::VI64), retyped(y, Ty::VI64));
        let (x_odd, y_odd) = (self.high_half(x), self.high_half(y));
        let (even, odd) = (self.apply(multiply, x, y, &[]), self.apply(multiply, x_odd, y_odd, &[]));
        if self.isa.avx512 {
            return self.permute_two(Ty::VI32, even, odd, |lane| if lane % 2 == 0 { lane + 1 } else { lane + 16 });
        }
        let even = self.high_half(even);
        let args = [self.read(even), self.read(odd), Arg::byte(0xaa)];
        self.make(Code::VEX_Vpblendd_ymm_ymm_ymmm256_imm8, Ty::VI32, Size::Ymm, &args)
    }

    fn high_product_64(&mut self, op: Op, x: Val, y: Val) -> Val {
        let (x_high, y_high) = (self.high_half(x), self.high_half(y));
        let add_product = |this: &mut Self, x: Val, y: Val, addend: Val| {
            let product = this.apply(UMUL_EVEN, x, y, &[]);
            this.binary(Op::Add, product, addend)
        };
        let lowest = self.apply(UMUL_EVEN, x, y, &[]);
        let carry = self.high_half(lowest);
        let first = add_product(self, x_high, y, carry);
        let first_low = self.with_int(Op::And, first, u32::MAX.into());
        let second = add_product(self, x, y_high, first_low);
        let (first, second) = (self.high_half(first), self.high_half(second));
        let carries = self.binary(Op::Add, first, second);
        let unsigned = add_product(self, x_high, y_high, carries);
        if op == Op::UMulHi {
            return unsigned;
        }
        [(x, y), (y, x)].into_iter().fold(unsigned, |high, (negative, other)| match self.sign(negative) {
            Val::Const(_, 0) => high,
            sign => {
                let excess = self.binary(Op::And, other, sign);
                self.binary(Op::Sub, high, excess)
            }
        })
    }

    fn divide(&mut self, op: Op, x: Val, y: Val) -> Val {
        let (x, y) = (self.in_register(x), self.in_register(y));
        let signed = matches!(op, Op::SDiv | Op::SRem);
        let quotient = match (x.ty(), signed) {
            (Ty::VI32, _) => self.quotient_32(signed, x, y),
            (_, false) => self.quotient_64(x, y),
            (_, true) => {
                let (dividend, divisor) = (self.unary(Op::Abs, x), self.unary(Op::Abs, y));
                let (magnitude, differing) = (self.quotient_64(dividend, divisor), self.binary(Op::Xor, x, y));
                let sign = self.sign(differing);
                self.negate_where(sign, magnitude)
            }
        };
        if matches!(op, Op::SDiv | Op::UDiv) { quotient } else { self.remainder(x, y, quotient) }
    }

    fn remainder(&mut self, x: Val, y: Val, quotient: Val) -> Val {
        let product = self.binary(Op::Mul, quotient, y);
        self.binary(Op::Sub, x, product)
    }

    /// The quotient of two 32-bit integers never rounds past an integer as an `f64`.
    fn quotient_32(&mut self, signed: bool, x: Val, y: Val) -> Val {
        let upper = [self.unary(Op::UpperHalf, x), self.unary(Op::UpperHalf, y)];
        let quotients = [[x, y], upper].map(|half| {
            let [x, y] = half.map(|lanes| {
                let lanes = if signed { lanes } else { self.op(Op::ZeroExtend, Ty::VI64, &[lanes]) };
                self.op(Op::IntToFloat, Ty::VF64, &[lanes])
            });
            self.binary(Op::Div, x, y)
        });
        if signed {
            return self.op(Op::FloatToInt, Ty::VI32, &quotients);
        }
        let wide = quotients.map(|quotient| self.op(Op::FloatToInt, Ty::VI64, &[quotient]));
        self.op(Op::Resize, Ty::VI32, &wide)
    }

    /// Unsigned. The reciprocal is shrunk by more than all five roundings can add, so neither of the two estimates is too
    /// large. The first is short by at most 2¹⁵ + 1, and their sum by at most 1.
    fn quotient_64(&mut self, x: Val, y: Val) -> Val {
        let convert = |this: &mut Self, code: Code, ty: Ty, value: Val| {
            let value = this.source(value);
            this.make(code, ty, Size::Zmm, &[value])
        };
        let divisor = convert(self, Code::EVEX_Vcvtuqq2pd_zmm_k1z_zmmm512b64_er, Ty::VF64, y);
        let reciprocal = self.binary(Op::Div, Val::float(Ty::VF64, 1.0 - 4.0 * f64::EPSILON), divisor);
        let mut rest = x;
        let [first, second] = [(); 2].map(|()| {
            let dividend = convert(self, Code::EVEX_Vcvtuqq2pd_zmm_k1z_zmmm512b64_er, Ty::VF64, rest);
            let estimate = self.binary(Op::Mul, dividend, reciprocal);
            let estimate = convert(self, Code::EVEX_Vcvttpd2uqq_zmm_k1z_zmmm512b64_sae, Ty::VI64, estimate);
            rest = self.remainder(rest, y, estimate);
            estimate
        });
        let (sum, is_short) = (self.binary(Op::Add, first, second), self.binary(Op::ULe, y, rest));
        let next = self.with_int(Op::Add, sum, 1);
        self.blend(is_short, next, sum)
    }
}
