//! Vector operations that move lanes, change their width, or have no instruction in Cranelift.

use cranelift_codegen::ir::{ConstantData, InstBuilder, Value, condcodes::IntCC, types};

use super::{ACCESS, Constant, Translator, clif_type};
use crate::{
    jit::emit::compress::byte_shuffles,
    loops::{Element, Op, PackedOp, Ty, Val},
};

fn lane_count(ty: Ty) -> usize {
    clif_type(ty).lane_count() as usize
}

impl Translator<'_> {
    pub(super) fn vector_constant(&mut self, ty: Ty, lane: impl Fn(usize) -> i64) -> Value {
        let size = 16 / lane_count(ty);
        let bytes: ConstantData = (0..16).map(|byte| lane(byte / size).to_le_bytes()[byte % size]).collect();
        self.constant(Constant::Vector(clif_type(ty), bytes))
    }

    /// `source` gives each byte's position in `x` followed by `y`.
    pub(super) fn shuffle_bytes(&mut self, x: Value, y: Value, source: impl Fn(usize) -> usize) -> Value {
        let (x, y) = (self.cast(x, types::I8X16), self.cast(y, types::I8X16));
        let pattern = self.b.func.dfg.immediates.push((0..16).map(|byte| source(byte) as u8).collect());
        self.b.ins().shuffle(x, y, pattern)
    }

    fn shuffle(&mut self, ty: Ty, x: Value, y: Value, source: impl Fn(usize) -> usize) -> Value {
        let size = 16 / lane_count(ty);
        let bytes = self.shuffle_bytes(x, y, |byte| source(byte / size) * size + byte % size);
        self.cast(bytes, clif_type(ty))
    }

    pub(super) fn across_lanes(&mut self, op: Op, ty: Ty, values: &[Value]) -> Option<Value> {
        let (to, lanes) = (clif_type(ty), lane_count(ty));
        Some(match (op, values) {
            (Op::Splat, &[x]) => {
                let lane = if ty.is_mask() { self.b.ins().bmask(to.lane_type(), x) } else { x };
                self.b.ins().splat(to, lane)
            }
            (Op::LaneNumbers, _) => self.vector_constant(ty, |lane| lane as i64),
            (Op::FirstLane, &[x]) => self.b.ins().extractlane(x, 0),
            (Op::SplatLast, &[x]) => self.shuffle(ty, x, x, |_| lanes - 1),
            (Op::UpperHalf, &[x]) => self.shuffle(ty, x, x, |lane| lane | (lanes / 2)),
            (Op::Halve(kept), &[x]) => self.shuffle(ty, x, x, |lane| lane + usize::from(kept)),
            (Op::Even, &[x, y]) => self.shuffle(ty, x, y, |lane| 2 * lane),
            (Op::Odd, &[x, y]) => self.shuffle(ty, x, y, |lane| 2 * lane + 1),
            (Op::ZipLower, &[x, y]) => self.shuffle(ty, x, y, |lane| lane / 2 + lane % 2 * lanes),
            (Op::ZipUpper, &[x, y]) => self.shuffle(ty, x, y, |lane| (lanes + lane) / 2 + lane % 2 * lanes),
            (Op::Blend(second), &[x, y]) => {
                self.shuffle(ty, x, y, |lane| lane + usize::from(second >> lane & 1) * lanes)
            }
            (Op::Permute { first, step }, &[x]) => {
                self.shuffle(ty, x, x, |lane| (usize::from(first) + lane * usize::from(step)) % lanes)
            }
            (Op::Slide(count), &[x, y]) => self.shuffle(ty, x, y, |lane| lane + lanes - usize::from(count)),
            (Op::Any, &[x]) => self.b.ins().vany_true(x),
            (Op::Count, &[mask]) => {
                let bits = self.mask_bits(mask);
                self.b.ins().popcnt(bits)
            }
            (Op::Compress, &[mask, x]) => {
                let bits = self.mask_bits(mask);
                let [size, table] = [16, byte_shuffles(ty.is_wide())].map(|it| self.b.ins().iconst(types::I64, it));
                let offset = self.b.ins().imul(bits, size);
                let address = self.b.ins().iadd(table, offset);
                let (bytes, positions) =
                    (self.cast(x, types::I8X16), self.b.ins().load(types::I8X16, ACCESS, address, 0));
                let kept = self.b.ins().swizzle(bytes, positions);
                self.cast(kept, to)
            }
            _ => return None,
        })
    }

    pub(super) fn packed(&mut self, part: Element, op: PackedOp, x: Value, y: Value) -> Value {
        let [x, y] =
            [x, y].map(|lanes| self.cast(lanes, if part == Element::I8 { types::I8X16 } else { types::I16X8 }));
        let ins = self.b.ins();
        let parts = match op {
            PackedOp::Add => ins.iadd(x, y),
            PackedOp::Sub => ins.isub(x, y),
            PackedOp::Mul => ins.imul(x, y),
            PackedOp::UMulHi => {
                let [low, high] = self.wide_products(Op::UMulHi, x, y);
                self.shuffle_bytes(low, high, |byte| byte / 2 * 4 + 2 + byte % 2)
            }
            PackedOp::Min => ins.smin(x, y),
            PackedOp::Max => ins.smax(x, y),
            PackedOp::UMin => ins.umin(x, y),
            PackedOp::UMax => ins.umax(x, y),
            PackedOp::Eq => ins.icmp(IntCC::Equal, x, y),
        };
        self.cast(parts, types::I32X4)
    }

    fn mask_bits(&mut self, mask: Value) -> Value {
        let bits = self.b.ins().vhigh_bits(types::I32, mask);
        self.b.ins().uextend(types::I64, bits)
    }

    pub(super) fn convert_lanes(&mut self, op: Op, ty: Ty, operand: Ty, values: &[Value]) -> Option<Value> {
        let to = clif_type(ty);
        let lower_halves = |lane: usize| lane % 2 + lane / 2 * 4;
        Some(match (op, ty, values) {
            (Op::Bitcast, _, &[x]) => self.cast(x, to),
            (Op::Resize, Ty::VF64, &[x]) => self.b.ins().fvpromote_low(x),
            (Op::Resize, Ty::VF32, &[x, y]) => {
                let (x, y) = (self.b.ins().fvdemote(x), self.b.ins().fvdemote(y));
                self.shuffle(ty, x, y, lower_halves)
            }
            (Op::Resize, _, &[x]) => self.b.ins().swiden_low(x),
            (Op::Resize, _, &[x, y]) => self.shuffle(ty, x, y, |lane| 2 * lane),
            (Op::ZeroExtend, _, &[x]) => self.b.ins().uwiden_low(x),
            (Op::IntToFloat, _, &[x]) if operand == Ty::VI32 => {
                let x = if ty.is_wide() { self.b.ins().swiden_low(x) } else { x };
                self.b.ins().fcvt_from_sint(to, x)
            }
            (Op::FloatToInt, Ty::VI32, &[x]) if cfg!(target_arch = "x86_64") => self.b.ins().x86_cvtt2dq(to, x),
            (Op::FloatToInt, Ty::VI32, &[x]) => self.b.ins().fcvt_to_sint_sat(to, x),
            (Op::FloatToInt, Ty::VI32, &[x, y]) => {
                // Narrowing against zeros is the form that Cranelift makes one instruction of.
                let [x, y] = [x, y].map(|floats| {
                    let wide = self.b.ins().fcvt_to_sint_sat(types::I64X2, floats);
                    let zeros = self.vector_constant(Ty::VI64, |_| 0);
                    self.b.ins().snarrow(wide, zeros)
                });
                self.shuffle(ty, x, y, lower_halves)
            }
            _ => return None,
        })
    }

    /// Cranelift shifts all lanes by one count, so counts that vary take a shift each.
    pub(super) fn shift_lanes(&mut self, op: Op, x: Val, counts: Val) -> Value {
        let (ty, x) = (x.ty(), self.value(x));
        let uniform = match (counts, self.definition(counts)) {
            (Val::Const(_, count), _) => Some(Val::Const(ty.lane(), count)),
            (_, Some((Op::Splat, &[count]))) => Some(count),
            _ => None,
        };
        if let Some(count) = uniform {
            let count = self.value(count);
            return self.shift(op, x, count);
        }
        let counts = self.value(counts);
        (0..lane_count(ty) as u8).fold(x, |result, lane| {
            let (value, count) = (self.b.ins().extractlane(x, lane), self.b.ins().extractlane(counts, lane));
            let shifted = self.shift(op, value, count);
            self.b.ins().insertlane(result, shifted, lane)
        })
    }

    pub(super) fn high_products(&mut self, op: Op, x: Value, y: Value) -> Value {
        let [low, high] = self.wide_products(op, x, y);
        self.shuffle(Ty::VI32, low, high, |lane| 2 * lane + 1)
    }

    /// Those of the lower lanes and those of the upper ones, at twice the width.
    fn wide_products(&mut self, op: Op, x: Value, y: Value) -> [Value; 2] {
        [false, true].map(|upper| {
            let [x, y] = [x, y].map(|factor| match (op, upper) {
                (Op::SMulHi, false) => self.b.ins().swiden_low(factor),
                (Op::SMulHi, true) => self.b.ins().swiden_high(factor),
                (_, false) => self.b.ins().uwiden_low(factor),
                (_, true) => self.b.ins().uwiden_high(factor),
            });
            self.b.ins().imul(x, y)
        })
    }
}
