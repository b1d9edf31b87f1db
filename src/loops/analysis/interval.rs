//! Interval arithmetic on the scalar integers of the loop form, read as signed.

use crate::loops::*;

/// Both ends are included. One whose ends have crossed is of a value that is never computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub least: i128,
    pub most: i128,
}

impl Interval {
    pub fn new(least: impl Into<i128>, most: impl Into<i128>) -> Interval {
        Interval { least: least.into(), most: most.into() }
    }

    /// All signed numbers of so many bytes.
    pub fn of_bytes(bytes: i64) -> Interval {
        Interval::new(-1_i128 << (8 * bytes - 1), (1_i128 << (8 * bytes - 1)) - 1)
    }

    pub fn of_type(ty: Ty) -> Interval {
        Interval::of_bytes(Element::holding(ty).bytes())
    }

    pub fn is_within(self, other: Interval) -> bool {
        other.least <= self.least && self.most <= other.most
    }

    pub fn intersection(self, other: Interval) -> Interval {
        Interval::new(self.least.max(other.least), self.most.min(other.most))
    }

    pub fn hull(self, other: Interval) -> Interval {
        Interval::new(self.least.min(other.least), self.most.max(other.most))
    }

    pub fn plus(self, other: Interval) -> Interval {
        Interval::new(self.least.saturating_add(other.least), self.most.saturating_add(other.most))
    }

    pub fn times(self, other: Interval) -> Interval {
        let scaled = |factor: i128| {
            let (x, y) = (self.least.saturating_mul(factor), self.most.saturating_mul(factor));
            Interval::new(x.min(y), x.max(y))
        };
        scaled(other.least).hull(scaled(other.most))
    }

    fn is_natural(self) -> bool {
        self.least >= 0
    }

    /// What `op` gives at the type `ty`, where `x` and `y` hold its last two operands, or both its only one. `None` if
    /// it may wrap, or if nothing is known.
    pub fn of_operation(op: Op, ty: Ty, x: Interval, y: Interval) -> Option<Interval> {
        let width = 8 * Element::holding(ty).bytes() as i128;
        let count = (y.least == y.most && (0..width).contains(&y.least)).then_some(y.least);
        let (minus_one, are_natural) = (Interval::new(-1, -1), x.is_natural() && y.is_natural());
        let lesser = Interval::new(x.least.min(y.least), x.most.min(y.most));
        let greater = Interval::new(x.least.max(y.least), x.most.max(y.most));
        let result = match op {
            Op::Add => x.plus(y),
            Op::Sub => x.plus(y.times(minus_one)),
            Op::Mul => x.times(y),
            Op::Neg => x.times(minus_one),
            Op::Abs => Interval::new(0, x.most.max(-x.least)),
            Op::Min => lesser,
            Op::Max => greater,
            Op::UMin if are_natural => lesser,
            Op::UMax if are_natural => greater,
            Op::UMin | Op::And => {
                Interval::new(0, [x, y].into_iter().filter(|it| it.is_natural()).map(|it| it.most).min()?)
            }
            Op::Or | Op::Xor if are_natural => Interval::new(0, (2_i128 << greater.most.max(1).ilog2()) - 1),
            Op::Shl => x.times(Interval::new(1_i128 << count?, 1_i128 << count?)),
            Op::AShr => Interval::new(x.least >> count?, x.most >> count?),
            Op::LShr if x.is_natural() => Interval::new(x.least >> count?, x.most >> count?),
            Op::LShr => Interval::new(0, ((1_i128 << width) - 1) >> count?),
            Op::UDiv | Op::UMulHi if x.is_natural() => Interval::new(0, x.most),
            Op::FloorDiv if are_natural => Interval::new(0, x.most),
            Op::FloorMod if y.is_natural() => Interval::new(0, (y.most - 1).max(0)),
            Op::URem if y.is_natural() => Interval::new(0, y.most - 1),
            Op::Clz | Op::Ctz | Op::Popc => Interval::new(0, width),
            Op::Select => x.hull(y),
            Op::Resize => x,
            Op::ZeroExtend if x.is_natural() => x,
            Op::ZeroExtend => Interval::new(0, u32::MAX),
            _ => return None,
        };
        result.is_within(Interval::of_type(ty)).then_some(result)
    }
}
