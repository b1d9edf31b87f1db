//! The operations that there are, and values to try them on.

use super::model::{float_bits, wrap};
use frun::{
    ir::OpKind,
    loops::{
        Op::{self, *},
        Ty::{self, *},
    },
    machine::Machine,
};

pub const TYPES: [Ty; 11] = [Bool, I32, I64, F32, F64, VI32, VI64, VF32, VF64, M32, M64];

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
        mixed.into_iter().fold(self.0, |x, (shift, factor)| (x ^ x >> shift).wrapping_mul(factor))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.bits() as usize % limit
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Of any magnitude, or an everyday one.
    pub fn value(&mut self, ty: Ty) -> i64 {
        match ty.is_float() && self.below(4) > 0 {
            true => float_bits(ty, self.bits() as i64 as f64 / 2f64.powi(40 + self.below(26) as i32)),
            false if ty.is_float() => wrap(ty, self.bits() as i64),
            false => wrap(ty, self.bits() as i64 >> self.below(64)),
        }
    }
}

pub fn edge_values(ty: Ty) -> Vec<i64> {
    if ty.is_float() {
        let plain =
            [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 1.5, 65520.0, 3e-8, 2147483520.0, 1e38, f64::INFINITY, -f64::INFINITY];
        let (infinity, nan) = (float_bits(ty, f64::INFINITY), float_bits(ty, f64::NAN));
        // A subnormal, the largest float, a signalling NaN, and quiet ones.
        return plain
            .map(|x| float_bits(ty, x))
            .into_iter()
            .chain([3, infinity - 1, infinity + 1, nan, float_bits(ty, -f64::NAN)])
            .collect();
    }
    // The last rounds wrongly to `f32` by way of `f64`.
    let plain = [
        0,
        1,
        -1,
        2,
        7,
        -7,
        31,
        32,
        64,
        0x7c00,
        0x7fff_ffff,
        1 << 31,
        0xffff_ffff,
        i64::MAX,
        i64::MIN,
        (1 << 60) + (1 << 36) + 1,
    ];
    let mut values = plain.map(|x| wrap(ty, x)).to_vec();
    values.sort_unstable();
    values.dedup();
    values
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub op: Op,
    pub result: Ty,
    pub operands: Vec<Ty>,
}

impl Signature {
    pub fn divides(&self) -> bool {
        matches!(self.op, SDiv | SRem | UDiv | URem)
    }
}

/// Every operation at every type, whether the machine supports it or not.
pub fn signatures(machine: &Machine) -> Vec<Signature> {
    let mut all = Vec::new();
    let mut add = |ops: &[Op], result: Ty, operands: &[Ty]| {
        all.extend(ops.iter().map(|&op| Signature { op, result, operands: operands.to_vec() }));
    };
    for t in TYPES {
        add(&[Select], t, &[t.truth(), t, t]);
        add(&[Eq, Ne], t.truth(), &[t, t]);
        if t.is_vector() {
            add(&[Select], t, &[Bool, t, t]);
            add(&[Splat], t, &[t.lane()]);
        }
        if !t.is_float() {
            add(&[And, Or, Xor], t, &[t, t]);
            add(&[Not], t, &[t]);
        }
        if t.lane() == Bool {
            continue;
        }
        add(&[Add, Sub, Mul, Min, Max], t, &[t, t]);
        add(&[Neg, Abs], t, &[t]);
        add(&[Lt, Le], t.truth(), &[t, t]);
        if t.is_float() {
            add(&[Div], t, &[t, t]);
            add(&[Sqrt, Rsqrt, Floor, Ceil, Trunc, Round], t, &[t]);
            add(&[Fma, MulAdd], t, &[t, t, t]);
        } else {
            add(&[UMin, UMax, SDiv, SRem, UDiv, URem, SMulHi, UMulHi, Shl, LShr, AShr], t, &[t, t]);
            add(&[Clz, Ctz, Popc], t, &[t]);
            add(&[ULt, ULe], t.truth(), &[t, t]);
        }
        if t.is_vector() {
            add(&[FirstLane], t.lane(), &[t]);
            add(&[SplatLast], t, &[t]);
            add(&[Compress], t, &[t.truth(), t]);
            add(&[Even, Odd], t, &[t, t]);
            add(&[ZipLower, ZipUpper, Blend(0x5a35), Blend(2)], t, &[t, t]);
            add(&[Permute { first: 1, step: 3 }, Permute { first: 15, step: 15 }], t, &[t]);
            (0..machine.lanes(t).ilog2()).for_each(|power| add(&[Halve(1 << power)], t, &[t]));
            (1..machine.lanes(t)).for_each(|count| add(&[Slide(count as u8)], t, &[t, t]));
        }
    }
    for [i32, i64, f32, f64] in [[I32, I64, F32, F64], [VI32, VI64, VF32, VF64]] {
        let mut convert = |op: Op, from: Ty, to: Ty| {
            add(&[op], to, &[from; 2][..if from.is_vector() && from.is_wide() && !to.is_wide() { 2 } else { 1 }]);
        };
        for (op, x, y) in [(Resize, i32, i64), (Resize, f32, f64), (Bitcast, i32, f32), (Bitcast, i64, f64)] {
            convert(op, x, y);
            convert(op, y, x);
        }
        for (integer, float) in [(i32, f32), (i32, f64), (i64, f32), (i64, f64)] {
            convert(IntToFloat, integer, float);
            convert(FloatToInt, float, integer);
        }
        convert(ZeroExtend, i32, i64);
        convert(HalfToFloat, i32, f32);
        convert(FloatToHalf, f32, i32);
    }
    add(&Vec::from_iter(Op::packed()), VI32, &[VI32, VI32]);
    add(&[Resize], M64, &[M32]);
    add(&[Resize], M32, &[M64, M64]);
    [M32, M64].into_iter().for_each(|t| add(&[Any], Bool, &[t]));
    [M32, M64].into_iter().for_each(|t| add(&[Count], I64, &[t]));
    [VI32, VI64].into_iter().for_each(|t| add(&[LaneNumbers], t, &[]));
    [VI32, VF32, M32].into_iter().for_each(|t| add(&[UpperHalf], t, &[t]));
    [F32, F64].into_iter().for_each(|t| add(&[Math(OpKind::FMod)], t, &[t, t]));
    all
}

pub fn supported_signatures(machine: &Machine) -> Vec<Signature> {
    let mut all = signatures(machine);
    all.retain(|it| machine.supports(it.op, it.result, *it.operands.first().unwrap_or(&it.result)));
    all
}
