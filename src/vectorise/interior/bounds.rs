//! The code that tests, before a loop, that affine values stay within limits all over the loop's nest.
//!
//! An affine value is at its extreme in a corner of the box that the indices span, so it is tested there. The test
//! computes with wrapping, as the loop does. With M = [`MODEST`], it is sound because it also requires that
//!
//! - the limit is in `-M..M`, and the distance from it in `0..2M`. So the value in the corner is in `-4M..4M`.
//! - each index has `0..2M` iterations and a constant stride of at most 2^4, or else moves the value by less than `2M`.
//!
//! No sum has more than 2^8 terms, so anywhere in the box the true value is within `4M + 2^8 * 2^4 * 2M < 2^62` of zero.
//! It is congruent to what the loop computes, and so equal to that.

use rustc_hash::FxHashMap;

use crate::loops::{
    analysis::{Affine, Term},
    *,
};

const MODEST: i64 = 1 << 48;
const SMALL_STRIDE: i64 = 1 << 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Lower,
    Upper,
}

impl Side {
    pub fn opposite(self) -> Side {
        if self == Side::Lower { Side::Upper } else { Side::Lower }
    }
}

/// `limit + gap <= form` on the lower side, and `form + gap <= limit` on the upper.
#[derive(PartialEq)]
pub struct Bound {
    pub form: Affine,
    pub side: Side,
    pub limit: Val,
    pub gap: i64,
}

/// False for a constant against which every test would fail.
pub fn may_limit(limit: Val) -> bool {
    limit.as_int().is_none_or(|limit| (-MODEST..MODEST).contains(&limit))
}

pub struct Bounds {
    /// Of the outermost loop.
    index: Var,
    indices: FxHashMap<Var, Range>,
    bounds: Vec<Bound>,
    /// Invariant truth values, each with the value that it must have.
    conditions: Vec<(Val, bool)>,
}

impl Bounds {
    pub fn new(index: Var, indices: FxHashMap<Var, Range>, bounds: Vec<Bound>, conditions: Vec<(Val, bool)>) -> Bounds {
        Bounds { index, indices, bounds, conditions }
    }

    /// A part of `range`, which does not run backwards, where all hold. It may be empty.
    pub fn within(&self, new: &mut Rebuilt, range: Range) -> Range {
        // These edges may have wrapped, so they are only a guess until `covers` confirms it.
        let (mut start, mut end) = (range.start, range.end);
        for bound in self.bounds.iter().filter(|bound| bound.form.stride(self.index) == Some(1)) {
            let (offset, edge) = (self.offset(new, &bound.form), bound.edge(new, 0));
            let edge = new.b.sub(edge, offset);
            match bound.side {
                Side::Lower => start = new.b.binary(Op::Max, start, edge),
                Side::Upper => {
                    let after = new.b.add(edge, 1);
                    end = new.b.binary(Op::Min, end, after);
                }
            }
        }
        let start = new.b.binary(Op::Min, start, range.end);
        let end = new.b.binary(Op::Max, start, end);
        let is_right = self.covers(new, Range::new(start, end));
        Range::new(start, new.b.select(is_right, end, start))
    }

    /// Holds only if `range` does not run backwards and all bounds hold throughout it.
    pub fn covers(&self, new: &mut Rebuilt, range: Range) -> Val {
        let mut amounts = vec![new.b.sub(range.end, range.start)];
        for bound in &self.bounds {
            amounts.extend(self.amounts(new, bound, range));
        }
        let bits = union(&mut new.b, amounts);
        let mut conditions: Vec<(Val, bool)> =
            self.conditions.iter().map(|&(it, holds)| (new.get(it), holds)).collect();
        conditions.push((new.b.binary(Op::ULt, bits, 2 * MODEST), true));
        new.b.conjunction(&conditions)
    }

    /// The values that must be in `0..2 * MODEST` for one bound to hold.
    fn amounts(&self, new: &mut Rebuilt, bound: &Bound, own: Range) -> Vec<Val> {
        let Bound { form, side, .. } = bound;
        let mut indices: Vec<Var> = form.terms.iter().map(|term| term.value).collect();
        indices.retain(|index| self.indices.contains_key(index));
        indices.sort();
        indices.dedup();
        let (mut extreme, mut overshoot, mut amounts) = (self.offset(new, form), 0, Vec::new());
        let mut is_never_reached = Val::from(false);
        for index in indices {
            let mut range = own;
            if index != self.index {
                range = Range::new(wide(new, self.indices[&index].start), wide(new, self.indices[&index].end));
                let is_empty = new.b.binary(Op::Le, range.end, range.start);
                is_never_reached = new.b.binary(Op::Or, is_never_reached, is_empty);
                amounts.push(new.b.sub(range.end, range.start));
            }
            let reach = match form.stride(index).filter(|stride| (-SMALL_STRIDE..=SMALL_STRIDE).contains(stride)) {
                Some(stride) if (stride > 0) == (*side == Side::Upper) => {
                    overshoot += stride;
                    new.b.mul(range.end, stride)
                }
                Some(stride) => new.b.mul(range.start, stride),
                None => {
                    let steps = form.terms.iter().filter(|term| term.value == index);
                    let stride = sum(new, steps.map(|term| (term.factor, [term.scale, None])));
                    furthest(&mut new.b, range, stride, *side, &mut amounts)
                }
            };
            extreme = new.b.add(extreme, reach);
        }
        let (limit, edge, b) = (wide(new, bound.limit), bound.edge(new, overshoot), &mut new.b);
        amounts.extend([
            b.add(limit, MODEST),
            if *side == Side::Lower { b.sub(extreme, edge) } else { b.sub(edge, extreme) },
        ]);
        if is_never_reached == false.into() {
            return amounts;
        }
        let bits = union(b, amounts);
        vec![b.select(is_never_reached, 0, bits)]
    }

    /// The terms of `form` that have no index.
    fn offset(&self, new: &mut Rebuilt, form: &Affine) -> Val {
        let fixed = form.terms.iter().filter(|term| !self.indices.contains_key(&term.value));
        sum(new, fixed.map(|&Term { value, scale, factor }| (factor, [Some(value), scale])))
    }
}

impl Bound {
    /// The furthest that the terms of the form may go, if they are overstated by `overshoot`.
    fn edge(&self, new: &mut Rebuilt, overshoot: i64) -> Val {
        let (limit, gap) = (wide(new, self.limit), if self.side == Side::Lower { self.gap } else { -self.gap });
        new.b.add(limit, (gap + overshoot).wrapping_sub(self.form.constant as i64))
    }
}

/// The extreme of `index * stride` over a range, on one side. How far that moves over the range is added to `amounts`.
fn furthest(b: &mut Builder, range: Range, stride: Val, side: Side, amounts: &mut Vec<Val>) -> Val {
    let (length, magnitude) = (b.sub(range.end, range.start), b.unary(Op::Abs, stride));
    let steps = b.sub(length, 1);
    let (high, low) = (b.binary(Op::UMulHi, magnitude, steps), b.mul(magnitude, steps));
    let fits = b.binary(Op::Eq, high, 0);
    amounts.push(b.select(fits, low, -1));
    let (first, span) = (b.mul(range.start, stride), b.mul(steps, stride));
    let outwards = b.binary(if side == Side::Lower { Op::Min } else { Op::Max }, span, 0);
    b.add(first, outwards)
}

/// Of products, each of a constant and of up to two of the old function's variables.
fn sum(new: &mut Rebuilt, products: impl Iterator<Item = (i64, [Option<Var>; 2])>) -> Val {
    products.fold(0.into(), |total: Val, (factor, vars)| {
        let factors: Vec<Val> = vars.into_iter().flatten().map(|var| wide(new, var.into())).collect();
        let product = new.b.product(&factors);
        new.b.add_multiple(total, factor, product)
    })
}

fn wide(new: &mut Rebuilt, value: Val) -> Val {
    new.b.convert(Op::Resize, new.get(value), Ty::I64)
}

/// All their bits. Outer values come first, so that their part moves out.
fn union(b: &mut Builder, mut values: Vec<Val>) -> Val {
    values.sort_by_key(|&value| (b.depth(value), value));
    values.dedup();
    values.into_iter().fold(0.into(), |bits: Val, value| b.binary(Op::Or, bits, value))
}
