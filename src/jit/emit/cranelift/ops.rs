//! Operations that work lane by lane, or on scalars.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{InstBuilder, Value, types};

use super::{Translator, clif_type};
use crate::{
    jit::emit::library,
    loops::{Op, Ty, Val},
};

impl Translator<'_> {
    pub(super) fn op(&mut self, op: Op, ty: Ty, args: &[Val]) -> Result<Value, String> {
        if let (Op::Shl | Op::LShr | Op::AShr, true) = (op, ty.is_vector()) {
            return Ok(self.shift_lanes(op, args[0], args[1]));
        }
        if let Some(result) = self.neon_op(op, ty, args) {
            return Ok(result);
        }
        let operand = args.first().map_or(ty, |arg| arg.ty());
        let values = self.values(args);
        let result = match (op, &values[..]) {
            (Op::Math(kind), _) => Some(self.call(library::math(kind, ty)?, &values, clif_type(ty))),
            (Op::MulAdd, &[x, y, z]) if !self.fuses_into(z) => {
                let product = self.b.ins().fmul(x, y);
                Some(self.b.ins().fadd(product, z))
            }
            (Op::Packed(part, op), &[x, y]) => Some(self.packed(part, op, x, y)),
            (Op::Select, &[condition, x, y]) if operand.is_mask() => Some(self.blend(condition, x, y)),
            (Op::Select, &[condition, x, y]) => Some(self.b.ins().select(condition, x, y)),
            (_, &[x, y]) if op.compares() => Some(self.compare(op, operand, x, y)),
            _ if op.converts() && ty.is_vector() => self.convert_lanes(op, ty, operand, &values),
            (_, &[x]) if op.converts() => self.convert(op, ty, x),
            _ => self.across_lanes(op, ty, &values).or_else(|| match ty.is_float() {
                true => self.float_op(op, ty, &values),
                false => self.integer_op(op, ty, &values),
            }),
        };
        result.ok_or_else(|| format!("Cranelift cannot emit {op:?} from {operand:?} to {ty:?}"))
    }

    /// On x86 Cranelift's multiply-add overwrites a factor, so summing into a loop's parameter would take moves and spills.
    fn fuses_into(&self, addend: Value) -> bool {
        let is_parameter = self.b.func.dfg.value_def(addend).inst().is_none();
        self.has_fma && !(cfg!(target_arch = "x86_64") && is_parameter)
    }

    pub(super) fn shift(&mut self, op: Op, x: Value, count: Value) -> Value {
        match op {
            Op::Shl => self.b.ins().ishl(x, count),
            Op::LShr => self.b.ins().ushr(x, count),
            _ => self.b.ins().sshr(x, count),
        }
    }

    fn integer_op(&mut self, op: Op, ty: Ty, values: &[Value]) -> Option<Value> {
        let ins = self.b.ins();
        Some(match (op, values) {
            (Op::Add, &[x, y]) => ins.iadd(x, y),
            (Op::Sub, &[x, y]) => ins.isub(x, y),
            (Op::Mul, &[x, y]) => ins.imul(x, y),
            (Op::Neg, &[x]) => ins.ineg(x),
            (Op::Abs, &[x]) => ins.iabs(x),
            (Op::Min, &[x, y]) => ins.smin(x, y),
            (Op::Max, &[x, y]) => ins.smax(x, y),
            (Op::UMin, &[x, y]) => ins.umin(x, y),
            (Op::UMax, &[x, y]) => ins.umax(x, y),
            (Op::And, &[x, y]) => ins.band(x, y),
            (Op::Or, &[x, y]) => ins.bor(x, y),
            (Op::Xor, &[x, y]) => ins.bxor(x, y),
            (Op::Not, &[x]) if ty == Ty::Bool => ins.bxor_imm_u(x, 1),
            (Op::Not, &[x]) => ins.bnot(x),
            (Op::SMulHi | Op::UMulHi, &[x, y]) if ty == Ty::VI32 => self.high_products(op, x, y),
            _ if ty.is_vector() => return None,
            (Op::SMulHi, &[x, y]) => ins.smulhi(x, y),
            (Op::UMulHi, &[x, y]) => ins.umulhi(x, y),
            (Op::SDiv, &[x, y]) => ins.sdiv(x, y),
            (Op::SRem, &[x, y]) => ins.srem(x, y),
            (Op::UDiv, &[x, y]) => ins.udiv(x, y),
            (Op::URem, &[x, y]) => ins.urem(x, y),
            (Op::Shl | Op::LShr | Op::AShr, &[x, count]) => self.shift(op, x, count),
            (Op::Clz, &[x]) => ins.clz(x),
            (Op::Ctz, &[x]) => ins.ctz(x),
            (Op::Popc, &[x]) => ins.popcnt(x),
            _ => return None,
        })
    }

    fn float_op(&mut self, op: Op, ty: Ty, values: &[Value]) -> Option<Value> {
        let ins = self.b.ins();
        Some(match (op, values) {
            (Op::Add, &[x, y]) => ins.fadd(x, y),
            (Op::Sub, &[x, y]) => ins.fsub(x, y),
            (Op::Mul, &[x, y]) => ins.fmul(x, y),
            (Op::Div, &[x, y]) => ins.fdiv(x, y),
            (Op::Neg, &[x]) => ins.fneg(x),
            (Op::Abs, &[x]) => ins.fabs(x),
            (Op::Sqrt, &[x]) => ins.sqrt(x),
            (Op::Floor, &[x]) => ins.floor(x),
            (Op::Ceil, &[x]) => ins.ceil(x),
            (Op::Trunc, &[x]) => ins.trunc(x),
            (Op::Round, &[x]) => ins.nearest(x),
            (Op::Min | Op::Max, &[x, y]) => self.extremum(op, ty, x, y),
            (Op::Rsqrt, &[x]) => {
                let (root, one) = (ins.sqrt(x), self.value(Val::float(ty, 1.0)));
                self.b.ins().fdiv(one, root)
            }

            (Op::Fma | Op::MulAdd, &[x, y, z]) => ins.fma(x, y, z),
            _ => return None,
        })
    }

    /// Cranelift's own `fmin` and `fmax` pass a NaN on.
    fn extremum(&mut self, op: Op, ty: Ty, x: Value, y: Value) -> Value {
        let choose = |this: &mut Self, holds: FloatCC, [left, right, then, otherwise]: [Value; 4]| {
            let condition = this.b.ins().fcmp(holds, left, right);
            match ty.is_vector() {
                true => this.blend(condition, then, otherwise),
                false => this.b.ins().select(condition, then, otherwise),
            }
        };
        let (low, high, tie) =
            if op == Op::Min { (y, x, self.b.ins().bor(x, y)) } else { (x, y, self.b.ins().band(x, y)) };
        let strict = choose(self, FloatCC::LessThan, [low, high, y, x]);
        let ordered = choose(self, FloatCC::Equal, [x, y, tie, strict]);
        choose(self, FloatCC::Unordered, [x, x, y, ordered])
    }

    pub(super) fn blend(&mut self, mask: Value, then: Value, otherwise: Value) -> Value {
        let mask = self.cast(mask, self.type_of(then));
        self.b.ins().bitselect(mask, then, otherwise)
    }

    fn compare(&mut self, op: Op, operand: Ty, x: Value, y: Value) -> Value {
        let (on_integers, on_floats) = match op {
            Op::Eq => (IntCC::Equal, FloatCC::Equal),
            Op::Ne => (IntCC::NotEqual, FloatCC::NotEqual),
            Op::Lt => (IntCC::SignedLessThan, FloatCC::LessThan),
            Op::Le => (IntCC::SignedLessThanOrEqual, FloatCC::LessThanOrEqual),
            Op::ULt => (IntCC::UnsignedLessThan, FloatCC::LessThan),
            _ => (IntCC::UnsignedLessThanOrEqual, FloatCC::LessThanOrEqual),
        };
        if operand.is_float() { self.b.ins().fcmp(on_floats, x, y) } else { self.b.ins().icmp(on_integers, x, y) }
    }

    fn convert(&mut self, op: Op, ty: Ty, x: Value) -> Option<Value> {
        let to = clif_type(ty);
        Some(match op {
            Op::Resize if ty == Ty::F64 => self.b.ins().fpromote(to, x),
            Op::Resize if ty == Ty::F32 => self.b.ins().fdemote(to, x),
            Op::Resize => self.resize_integer(x, to),
            Op::ZeroExtend => self.b.ins().uextend(to, x),
            Op::IntToFloat => self.b.ins().fcvt_from_sint(to, x),
            Op::FloatToInt => self.b.ins().fcvt_to_sint_sat(to, x),
            Op::Bitcast => self.cast(x, to),
            Op::HalfToFloat => self.call(library::half_to_float as *const () as usize, &[x], types::F32),
            Op::FloatToHalf => self.call(library::float_to_half as *const () as usize, &[x], types::I32),
            _ => return None,
        })
    }
}
