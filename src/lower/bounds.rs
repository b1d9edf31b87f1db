//! Tests of indices and sizes that no overflow can fool.

use super::{
    Lowerer, View,
    view::{Cut, Dim},
};
use crate::loops::*;

impl Lowerer<'_> {
    pub(super) fn require_sizes(&mut self, shape: &[Val]) {
        for &size in shape {
            if matches!(self.b.definition(size), Some((Op::Max, &[_, Val::Const(_, 0..)]))) {
                continue;
            }
            let is_valid = self.b.binary(Op::Le, 0, size);
            self.require(is_valid, "an array cannot have the negative size {}", &[size]);
        }
    }

    /// `x * y`, or `i64::MAX` if that is less. Both are read as unsigned.
    fn saturating_product(&mut self, x: Val, y: Val) -> Val {
        let (high, low) = (self.b.binary(Op::UMulHi, x, y), self.b.mul(x, y));
        let (fits, capped) = (self.b.binary(Op::Eq, high, 0), self.b.binary(Op::UMin, low, i64::MAX));
        self.b.select(fits, capped, i64::MAX)
    }

    /// The product of sizes that are not negative, or `i64::MAX` if that is less.
    pub(super) fn element_count(&mut self, shape: &[Val]) -> Val {
        shape.iter().copied().reduce(|product, size| self.saturating_product(product, size)).unwrap_or(1.into())
    }

    pub(super) fn all_below(&mut self, indices: &[Val], sizes: &[Val]) -> Val {
        indices.iter().zip(sizes).fold(true.into(), |all, (&index, &size)| {
            let is_inside = self.b.binary(Op::ULt, index, size);
            self.b.and(all, is_inside)
        })
    }

    /// Whether every position reached from `start` by these counts and strides is below `size`. None is reached if a
    /// count is zero, and a negative count fails.
    pub(super) fn steps_stay_below(&mut self, size: Val, start: Val, dims: &[Dim]) -> Val {
        let (mut is_valid, mut is_empty) = (Val::from(true), Val::from(false));
        let mut fits = self.b.binary(Op::ULt, start, size);
        let last = self.b.sub(size, 1);
        let (mut room_below, mut room_above) = (start, self.b.sub(last, start));
        for dim in dims {
            let (steps, step) = (self.b.sub(dim.size, 1), self.b.unary(Op::Abs, dim.stride));
            let (reach, descends) = (self.saturating_product(steps, step), self.b.binary(Op::Lt, dim.stride, 0));
            let (down, up) = (self.b.select(descends, reach, 0), self.b.select(descends, 0, reach));
            (room_below, room_above) = (self.b.sub(room_below, down), self.b.sub(room_above, up));
            let rooms = self.b.binary(Op::Or, room_below, room_above);
            let (has_room, is_count) = (self.b.binary(Op::Le, 0, rooms), self.b.binary(Op::Le, 0, dim.size));
            let is_zero = self.b.binary(Op::Eq, dim.size, 0);
            (fits, is_valid) = (self.b.and(fits, has_room), self.b.and(is_valid, is_count));
            is_empty = self.b.binary(Op::Or, is_empty, is_zero);
        }
        let is_harmless = self.b.binary(Op::Or, is_empty, fits);
        self.b.and(is_valid, is_harmless)
    }

    fn cut_fits(&mut self, size: Val, cut: Cut) -> Val {
        match cut {
            Cut::At(index) => self.b.binary(Op::ULt, index, size),
            Cut::Span { start: Val::Const(_, 0), count, stride: Val::Const(_, 1) } => {
                self.b.binary(Op::ULe, count, size)
            }
            Cut::Span { start, count, stride } => self.steps_stay_below(size, start, &[Dim { size: count, stride }]),
        }
    }

    /// A slice that takes no elements may start anywhere, in all its dimensions.
    pub(super) fn in_bounds(&mut self, view: &View, cuts: &[Cut]) -> Val {
        let (mut fits, mut is_empty, mut has_counts) = (Val::from(true), Val::from(false), Val::from(true));
        let mut is_covered = false;
        for (position, (dim, &cut)) in view.dims.iter().zip(cuts).enumerate() {
            if std::mem::take(&mut is_covered) {
                continue;
            }
            let is_inside = match view.flat_index(&mut self.b, cuts, position) {
                // A quotient and a remainder are both in bounds exactly if the dividend is below the product of the sizes.
                Some(flat) => {
                    is_covered = true;
                    let count = self.saturating_product(dim.size, view.dims[position + 1].size);
                    self.b.binary(Op::ULt, flat, count)
                }
                None => self.cut_fits(dim.size, cut),
            };
            fits = self.b.and(fits, is_inside);
            if let (Cut::Span { count, .. }, 2..) = (cut, cuts.len()) {
                let is_zero = self.b.binary(Op::Eq, count, 0);
                is_empty = self.b.binary(Op::Or, is_empty, is_zero);
                if count != dim.size {
                    let is_count = self.b.binary(Op::Le, 0, count);
                    has_counts = self.b.and(has_counts, is_count);
                }
            }
        }
        let takes_nothing = self.b.and(is_empty, has_counts);
        self.b.binary(Op::Or, fits, takes_nothing)
    }

    pub(super) fn require_in_bounds(&mut self, view: &View, cuts: &[Cut]) {
        let (mut notation, mut values) = (Vec::new(), Vec::new());
        for &cut in cuts {
            let (template, parts) = match cut {
                Cut::At(index) => ("{}", vec![index]),
                Cut::Span { start, count, stride } => ("{} :+ {} * {}", vec![start, count, stride]),
            };
            notation.push(template);
            values.extend(parts);
        }
        values.extend(view.shape());
        let (notation, shape) = (notation.join(", "), "[{}]".repeat(view.rank()));
        let fits = self.in_bounds(view, cuts);
        self.require(fits, &format!("Index [{notation}] out of bounds for array of shape {shape}."), &values);
    }
}
