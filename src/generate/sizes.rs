//! Sizes, each with a bound that keeps the work of a program small.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::*;

/// About how often a statement may run, or how many elements it may touch in all.
const POINTS: i64 = 1500;

pub(super) struct Sizes {
    bounds: FxHashMap<Name, i64>,
    pub visible: Visible,
    /// How often the next statement runs at most.
    pub trips: i64,
}

#[derive(Default)]
pub(super) struct Visible {
    sizes: Vec<Operand>,
    /// The indices of the loops and maps around, each with the size that it is below.
    pub indices: Vec<(Operand, Operand)>,
}

impl Default for Sizes {
    fn default() -> Sizes {
        Sizes { bounds: FxHashMap::default(), visible: Visible::default(), trips: 1 }
    }
}

impl Sizes {
    /// `None` if the value is not known to be a size.
    pub fn bound(&self, value: Operand) -> Option<i64> {
        self.bounds.get(&value.var()?).copied()
    }

    pub fn most(&self, size: Operand) -> i64 {
        size.int().or(self.bound(size)).expect("every size has a bound")
    }

    /// Notes that a value is from zero to `most`.
    pub fn note_bound(&mut self, size: Name, most: i64) {
        self.bounds.insert(size, most);
    }

    /// Notes the bound, and offers the value as a size.
    pub fn declare(&mut self, size: impl Into<Operand>, most: i64) -> Operand {
        let size = size.into();
        size.var().into_iter().for_each(|name| self.note_bound(name, most));
        self.visible.sizes.push(size);
        size
    }

    fn volume(&self, shape: &[Operand]) -> i64 {
        shape.iter().map(|&size| self.most(size).max(1)).product()
    }

    /// The largest size that an array of this shape can still be nested in.
    pub fn room(&self, shape: &[Operand]) -> i64 {
        (POINTS / self.trips / self.volume(shape)).max(2)
    }

    pub fn affordable(&self, shape: &[Operand]) -> bool {
        self.volume(shape) <= self.room(&[])
    }

    /// An index below it is in scope, or it is a constant above zero.
    pub fn is_positive(&self, size: Operand) -> bool {
        size.int().is_some_and(|size| size > 0) || self.visible.indices.iter().any(|&(_, below)| below == size)
    }

    pub fn marks(&self) -> (usize, usize) {
        (self.visible.sizes.len(), self.visible.indices.len())
    }

    pub fn restore(&mut self, (sizes, indices): (usize, usize)) {
        self.visible.sizes.truncate(sizes);
        self.visible.indices.truncate(indices);
    }

    pub fn hide(&mut self) -> Visible {
        std::mem::take(&mut self.visible)
    }
}

impl Generator<'_, '_> {
    /// Any size up to `most`.
    pub(super) fn size(&mut self, most: i64) -> Operand {
        let known = self.sizes.visible.sizes.iter().rev().filter(|&&size| self.sizes.most(size) <= most);
        let known: Vec<Operand> = known.copied().collect();
        let irregularity = if self.depth == 0 { 5 } else { self.temperament.irregularity };
        if self.choose.chance(irregularity / 2) {
            self.computed_size(most)
        } else if !known.is_empty() && self.choose.chance(40 + irregularity / 2) {
            let recent = &known[..known.len().min(3)];
            self.choose.pick(recent)
        } else {
            self.given_size(most)
        }
    }

    /// An input or a constant: sometimes 0 or 1, often near a vector's or a tile's size, sometimes several chunks.
    pub(super) fn given_size(&mut self, most: i64) -> Operand {
        let most = most.min(self.temperament.widest);
        let (low, high) = self.choose.weighted(&[
            (7, (2, 9)),
            (1, (0, 0)),
            (1, (1, 1)),
            (8, (10, 40)),
            (4, (41, 140)),
            (2, (141, 400)),
        ]);
        self.exact_size(if low > most { most / 2 } else { low }..=high.min(most))
    }

    pub(super) fn exact_size(&mut self, range: RangeInclusive<i64>) -> Operand {
        let value = self.choose.between(*range.start(), *range.end());
        let input = if self.choose.chance(85) { self.input(&Type::I64, Contents::Size(value), false) } else { None };
        self.sizes.declare(input.map_or(value.into(), Operand::Var), value)
    }

    /// One that depends on data, so that inside a map it makes irregular arrays.
    pub(super) fn computed_size(&mut self, most: i64) -> Operand {
        let most = self.choose.pick(&[3, 5, 12, 40]).min(most).min(self.temperament.widest);
        let value = self.varying(Prim::I64);
        let size = self.b.binary(OpKind::UMod, value, most + 1);
        self.sizes.declare(size, most)
    }

    /// A size for a loop or a SOAC.
    pub(super) fn width(&mut self) -> Operand {
        let room = self.sizes.room(&[]);
        let most = self.choose.pick(&[room.isqrt().max(2), room]);
        self.size(most)
    }

    /// `outer`, and then up to so many more dimensions as there is room for.
    pub(super) fn shape_from(&mut self, outer: &[Operand], more: usize) -> Shape {
        let mut shape = Shape::from(outer);
        for remaining in (0..more).rev() {
            let room = self.sizes.room(&shape);
            let size = self.size(if remaining > 0 { room.isqrt().max(2) } else { room });
            shape.push(size);
        }
        shape
    }

    pub(super) fn array_type(&mut self) -> Type {
        // Short enough for a back end to keep in registers.
        if self.depth > 0 && self.choose.chance(20) {
            return Type::new(self.prim(), [self.choose.between(2, 4).into()]);
        }
        let rank = self.choose.weighted(&[(6, 1), (4, 2), (1, 3)]);
        Type::new(self.prim(), self.shape_from(&[], rank))
    }

    /// Mostly scalars.
    pub(super) fn some_types(&mut self) -> Vec<Type> {
        let count = self.choose.between(1, 2);
        (0..count).map(|_| if self.choose.chance(25) { self.array_type() } else { Type::Scalar(self.prim()) }).collect()
    }
}
