//! Arithmetic on the 8- or 16-bit parts of a vector's lanes, from the few operations that machines have for them.

use crate::loops::{analysis::Interval, *};

/// How the bits of a part give a whole number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extension {
    Signed,
    Unsigned,
}

/// `I8` or `I16`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Part(pub Element);

impl Part {
    pub fn bits(self) -> i64 {
        8 * self.0.bytes()
    }

    pub fn per_lane(self) -> i64 {
        32 / self.bits()
    }

    fn ones(self) -> i64 {
        (1 << self.bits()) - 1
    }

    pub fn sign(self) -> i64 {
        1 << (self.bits() - 1)
    }

    /// The one that restores all numbers of the interval, if either does.
    pub fn extension(self, interval: Interval) -> Option<Extension> {
        match interval.is_within(Interval::new(0, self.ones())) {
            true => Some(Extension::Unsigned),
            false => interval.is_within(Interval::of_bytes(self.0.bytes())).then_some(Extension::Signed),
        }
    }

    /// The low bits of a number, in every part.
    pub fn constant(self, number: i64) -> Val {
        Val::int(Ty::VI32, (number & self.ones()) * (i64::from(u32::MAX) / self.ones()))
    }

    /// The same for a scalar integer or truth value.
    pub fn splat(self, b: &mut Builder, scalar: Val) -> Val {
        let word = match scalar.ty() {
            Ty::Bool => b.select(scalar, Val::int(Ty::I32, -1), Val::int(Ty::I32, 0)),
            _ => {
                let narrow = b.convert(Op::Resize, scalar, Ty::I32);
                let low = b.with_int(Op::And, narrow, self.ones());
                b.with_int(Op::Mul, low, i64::from(u32::MAX) / self.ones())
            }
        };
        b.convert(Op::Splat, word, Ty::VI32)
    }

    pub fn apply(self, b: &mut Builder, op: PackedOp, x: Val, y: Val) -> Val {
        b.binary(Op::Packed(self.0, op), x, y)
    }

    pub fn shifted_left(self, b: &mut Builder, x: Val, count: i64) -> Val {
        let shifted = b.with_int(Op::Shl, x, count);
        b.and(shifted, self.constant(-1 << count))
    }

    /// Extends `length` bits of each part, from bit `first` up.
    pub fn field(self, b: &mut Builder, x: Val, first: i64, length: i64, extension: Extension) -> Val {
        let lowered = b.with_int(Op::LShr, x, first);
        let unsigned = b.and(lowered, self.constant((1 << length) - 1));
        if extension == Extension::Unsigned || length == self.bits() {
            return unsigned;
        }
        let sign = self.constant(1 << (length - 1));
        let biased = b.binary(Op::Xor, unsigned, sign);
        self.apply(b, PackedOp::Sub, biased, sign)
    }

    /// For each lane, the sum of its parts as unsigned numbers.
    pub fn sums(self, b: &mut Builder, x: Val) -> Val {
        let widths = [8, 16].into_iter().filter(|&width| width >= self.bits());
        widths.fold(x, |sums, width| {
            let fields = i64::from(u32::MAX) / ((1 << width) + 1);
            let lowered = b.with_int(Op::LShr, sums, width);
            let [even, odd] = [sums, lowered].map(|half| b.with_int(Op::And, half, fields));
            b.add(even, odd)
        })
    }
}

/// Each part of `mask` is all ones or all zeros.
pub fn choose(b: &mut Builder, mask: Val, then: Val, otherwise: Val) -> Val {
    let differences = b.binary(Op::Xor, then, otherwise);
    let changes = b.and(differences, mask);
    b.binary(Op::Xor, otherwise, changes)
}

/// What gives the parts of a minimum or a maximum of numbers with this extension. Sign extension keeps the unsigned order.
pub fn extremum(op: Op, extension: Extension) -> Option<PackedOp> {
    match (op, extension) {
        (Op::Min, Extension::Signed) => Some(PackedOp::Min),
        (Op::Max, Extension::Signed) => Some(PackedOp::Max),
        (Op::Min | Op::UMin, _) => Some(PackedOp::UMin),
        (Op::Max | Op::UMax, _) => Some(PackedOp::UMax),
        _ => None,
    }
}
