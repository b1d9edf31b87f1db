//! Conversions between types.

use iced_x86::Code::*;

use super::{
    Selector,
    opcodes::*,
    operands::{by_width, immediate, retyped},
};
use crate::{
    jit::emit::wide::program::{Arg, Instr, Size},
    loops::{Op, Ty, Val},
};

/// The immediate of `vcvtps2ph` for ties to even.
const NEAREST: u8 = 0;

impl Selector<'_> {
    pub(super) fn convert(&mut self, op: Op, ty: Ty, args: &[Val]) -> Option<Val> {
        match *args {
            [x] if !ty.is_vector() => self.convert_scalar(op, ty, x),
            [x] => self.convert_lanes(op, ty, x),
            [x, y] if op == Op::Resize && self.size(ty) == Size::Mask => {
                Some(self.on_registers(VEX_Kunpckbw_kr_kr_kr, ty, &[y, x], None))
            }
            [x, y] if op == Op::Resize && !ty.is_float() => Some(self.every_other(ty, 0, x, y)),
            [x, y] => {
                let halves = [self.convert_lanes(op, ty, x)?, self.convert_lanes(op, ty, y)?];
                Some(self.concatenate(halves))
            }
            _ => None,
        }
    }

    pub(super) fn move_to_vector(&mut self, ty: Ty, x: Val) -> Val {
        let (code, x) = (self.code(INT_TO_XMM, x.ty()), self.source(x));
        self.make(code, ty, Size::Xmm, &[x])
    }

    pub(super) fn move_to_general(&mut self, ty: Ty, x: Val) -> Val {
        let x = self.read_as(x, Size::Xmm);
        self.make(self.code(XMM_TO_INT, ty), ty, self.size(ty), &[x])
    }

    /// `x` as an `I64`, if it is the low bits of something. An operation on 32 bits clears the rest of its register.
    fn widened_mask(&mut self, x: Val) -> Option<Val> {
        let (Op::And, &[whole, mask]) = self.absorbable(x)? else { return None };
        let (code, size) = match mask.as_int()? {
            ..0 => return None,
            0xff => (Movzx_r32_rm8, Size::Byte),
            0xffff => (Movzx_r32_rm16, Size::Word),
            _ => {
                return Some(self.define(
                    Ty::I64,
                    Size::Dword,
                    Some(whole),
                    Instr::new(And_rm32_imm32, &[immediate(mask)?]),
                ));
            }
        };
        let low = self.read_as(whole, size);
        Some(self.make(code, Ty::I64, Size::Dword, &[low]))
    }

    fn convert_scalar(&mut self, op: Op, ty: Ty, x: Val) -> Option<Val> {
        let from = x.ty();
        let (code, size) = match op {
            Op::Bitcast if ty.is_float() && !from.is_float() => return Some(self.move_to_vector(ty, x)),
            Op::Bitcast if from.is_float() && !ty.is_float() => return Some(self.move_to_general(ty, x)),
            Op::Resize if ty.is_float() => return Some(retyped(self.apply_unary(RESIZE_FLOAT, x, &[]), ty)),
            Op::Resize
                if ty.is_wide()
                    && !from.is_wide()
                    && let Some(masked) = self.widened_mask(x) =>
            {
                return Some(masked);
            }
            Op::Resize if ty.is_wide() && !from.is_wide() => (Movsxd_r64_rm32, Size::Qword),
            Op::Bitcast | Op::Resize => return Some(retyped(x, ty)),
            Op::ZeroExtend => (Mov_r32_rm32, Size::Dword),
            Op::FloatToInt => (self.code(by_width(from, [SCALAR_F32_TO_INT, SCALAR_F64_TO_INT]), ty), self.size(ty)),
            Op::IntToFloat => {
                // The other lanes come from a fresh zero, so as to wait for nothing.
                let args = [self.read(Val::Const(ty, 0)), self.source(x)];
                let code = self.code(by_width(ty, [SCALAR_INT_TO_F32, SCALAR_INT_TO_F64]), from);
                return Some(self.make(code, ty, Size::Xmm, &args));
            }
            Op::HalfToFloat => {
                let half = self.move_to_vector(ty, x);
                return Some(self.on_registers(self.code(SCALAR_FROM_HALF, ty), ty, &[half], None));
            }
            Op::FloatToHalf => {
                let half = self.on_registers(self.code(SCALAR_TO_HALF, from), from, &[x], Some(NEAREST));
                return Some(self.move_to_general(ty, half));
            }
            _ => return None,
        };
        let x = self.source(x);
        Some(self.make(code, ty, size, &[x]))
    }

    /// Narrower lanes fill the lower half of the result.
    fn convert_lanes(&mut self, op: Op, ty: Ty, x: Val) -> Option<Val> {
        let (from, full, half) = (x.ty(), self.isa.full(), self.isa.half());
        let code = match op {
            Op::Bitcast => return Some(retyped(x, ty)),
            Op::Resize if self.size(ty) == Size::Mask => return Some(retyped(x, ty)),
            Op::Resize => self.code(if ty.is_float() { RESIZE_FLOAT } else { EXTEND_I32 }, from),
            Op::ZeroExtend => self.code(ZERO_EXTEND_I32, from),
            Op::IntToFloat if from.is_wide() && !self.isa.avx512 => return self.wide_to_float_avx2(ty, x),
            Op::IntToFloat => self.code(by_width(ty, [INT_TO_F32, INT_TO_F64]), from),
            Op::FloatToInt if ty.is_wide() && !self.isa.avx512 => return Some(self.float_to_wide_avx2(x)),
            Op::FloatToInt => self.code(by_width(from, [F32_TO_INT, F64_TO_INT]), ty),
            Op::HalfToFloat => {
                let packed = self.pack(x, 2);
                let packed = self.read_as(packed, half);
                return Some(self.make(self.code(FROM_HALF, ty), ty, full, &[packed]));
            }
            Op::FloatToHalf => {
                let args = [self.read(x), Arg::byte(NEAREST)];
                let packed = self.make(self.code(TO_HALF, ty), ty, half, &args);
                let packed = self.read_as(packed, half);
                return Some(self.make(self.code(EXTEND_I16, ty), ty, full, &[packed]));
            }
            _ => return None,
        };
        let x = self.source_as(x, if ty.is_wide() && !from.is_wide() { half } else { full });
        Some(self.make(code, ty, if from.is_wide() && !ty.is_wide() { half } else { full }, &[x]))
    }

    /// Splits the whole part exactly at 2^32. Adding 1.5 * 2^52 to either piece leaves it in the low bits of the sum.
    fn float_to_wide_avx2(&mut self, x: Val) -> Val {
        let x = if x.ty().is_wide() { x } else { self.op(Op::Resize, Ty::VF64, &[x]) };
        let constant = |value: f64| Val::float(Ty::VF64, value);
        let (whole, scaled) = (self.unary(Op::Trunc, x), self.binary(Op::Mul, x, constant(2f64.powi(-32))));
        let high = self.unary(Op::Trunc, scaled);
        let low = self.op(Op::Fma, Ty::VF64, &[high, constant(-(2f64.powi(32))), whole]);
        let unit = 1.5 * 2f64.powi(52);
        let [high, low] = [high, low].map(|piece| retyped(self.binary(Op::Add, piece, constant(unit)), Ty::VI64));
        let (high, low) = (self.with_int(Op::Shl, high, 32), self.with_int(Op::Sub, low, unit.to_bits() as i64));
        self.binary(Op::Add, high, low)
    }

    /// Puts each half of the integer under an exponent that makes it a float, so that only their sum is rounded.
    fn wide_to_float_avx2(&mut self, ty: Ty, x: Val) -> Option<Val> {
        let x = if ty.is_wide() { x } else { self.exact_in_f64(x) };
        let (low_unit, high_unit) = (2f64.powi(52), 2f64.powi(84) + 2f64.powi(63));
        let (low, high) = (self.with_int(Op::And, x, u32::MAX.into()), self.with_int(Op::LShr, x, 32));
        let low = self.with_int(Op::Or, low, low_unit.to_bits() as i64);
        let high = self.with_int(Op::Xor, high, high_unit.to_bits() as i64);
        let high = self.binary(Op::Sub, retyped(high, Ty::VF64), Val::float(Ty::VF64, high_unit + low_unit));
        let sum = self.binary(Op::Add, high, retyped(low, Ty::VF64));
        if ty.is_wide() { Some(sum) } else { self.convert_lanes(Op::Resize, ty, sum) }
    }

    /// An integer that an `f64` holds exactly and that rounds to the same `f32` as `x`: the low 11 bits of a large one
    /// only matter as a whole.
    fn exact_in_f64(&mut self, x: Val) -> Val {
        let low = self.with_int(Op::And, x, 0x7ff);
        let sticky = self.with_int(Op::Add, low, 0x7ff);
        let marked = self.binary(Op::Or, x, sticky);
        let coarse = self.with_int(Op::And, marked, !0x7ff);
        let offset = self.with_int(Op::Add, x, 1 << 53);
        let is_small = self.with_int(Op::ULt, offset, 1 << 54);
        self.blend(is_small, x, coarse)
    }
}
