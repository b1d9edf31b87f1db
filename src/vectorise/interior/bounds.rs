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
pub struct Bound {
    pub form: Affine,
    pub side: Side,
    pub limit: Val,
    pub gap: i64,
    pub guard: Guard,
}

/// Invariant truth values, each with a value. What is guarded counts only if they all have theirs.
pub type Guard = Vec<(Val, bool)>;

/// An invariant truth value, and the value that it must have.
pub struct Condition {
    pub value: Val,
    pub holds: bool,
    pub guard: Guard,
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
    conditions: Vec<Condition>,
}

impl Bounds {
    pub fn new(index: Var, indices: FxHashMap<Var, Range>, bounds: Vec<Bound>, conditions: Vec<Condition>) -> Bounds {
        Bounds { index, indices, bounds, conditions }
    }

    /// Of a form that grows by one with the loop's index, and has no other.
    pub fn value_at(&self, new: &mut Rebuilt, form: &Affine, index: Val) -> Val {
        let offset = self.offset(new, form);
        let offset = new.b.add(offset, form.constant as i64);
        new.b.add(index, offset)
    }

    /// Holds only if `range` does not run backwards and all bounds hold throughout it.
    pub fn covers(&self, new: &mut Rebuilt, range: Range) -> Val {
        let (mut amounts, mut all) = (vec![new.b.sub(range.end, range.start)], Val::from(true));
        let mut guards: Vec<&Guard> = self.bounds.iter().map(|bound| &bound.guard).collect();
        guards.sort();
        guards.dedup();
        for guard in guards {
            let bounds = self.bounds.iter().filter(|bound| bound.guard == *guard);
            let own: Vec<Val> = bounds.flat_map(|bound| self.amounts(new, bound, range)).collect();
            if guard.is_empty() {
                amounts.extend(own);
            } else {
                let (is_reached, bits) = (holds(new, guard), union(&mut new.b, own));
                amounts.push(new.b.select(is_reached, bits, 0));
            }
        }
        for condition in &self.conditions {
            let (is_reached, is_met) =
                (holds(new, &condition.guard), holds(new, &[(condition.value, condition.holds)]));
            let is_harmless = new.b.select(is_reached, is_met, true);
            all = new.b.and(all, is_harmless);
        }
        let bits = union(&mut new.b, amounts);
        let are_modest = new.b.binary(Op::ULt, bits, 2 * MODEST);
        new.b.and(all, are_modest)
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
    /// Whether the other is the same but for a constant, and so little weaker that it is as far from wrapping.
    pub fn implies(&self, other: &Bound) -> bool {
        let Some(difference) = other.form.plus(-1, &self.form).filter(|it| it.terms.is_empty()) else { return false };
        let inwards = if self.side == Side::Lower { difference.constant } else { -difference.constant };
        (self.side, self.limit) == (other.side, other.limit)
            && other.guard.starts_with(&self.guard)
            && (0..i128::from(MODEST)).contains(&(inwards + i128::from(self.gap - other.gap)))
    }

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

pub fn holds(new: &mut Rebuilt, guard: &[(Val, bool)]) -> Val {
    let parts: Guard = guard.iter().map(|&(value, holds)| (new.get(value), holds)).collect();
    new.b.conjunction(&parts)
}

pub fn wide(new: &mut Rebuilt, value: Val) -> Val {
    new.b.convert(Op::Resize, new.get(value), Ty::I64)
}

/// All their bits. Outer values come first, so that their part moves out.
fn union(b: &mut Builder, mut values: Vec<Val>) -> Val {
    values.sort_by_key(|&value| (b.depth(value), value));
    values.dedup();
    values.into_iter().fold(0.into(), |bits: Val, value| b.binary(Op::Or, bits, value))
}
