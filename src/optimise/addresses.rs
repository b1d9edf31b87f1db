//! Splits each address in a loop into a base that the loop does not change, an index that it does, and a constant.
//!
//! The bases move out of the loop, accesses that differ only in base or constant share their index, and the machine's
//! addressing does the rest.

use smallvec::SmallVec;

use crate::loops::*;

/// How deep a sum is taken apart. Shared subexpressions could otherwise make it exponential.
const MAX_DEPTH: usize = 8;

pub fn hoist_bases(function: &Function) -> Function {
    HoistBases(Rebuilt::of(function)).function(function)
}

struct HoistBases(Rebuilt);

/// `constant + Σ value * factor`, wrapping.
#[derive(Default)]
struct Sum {
    terms: SmallVec<[(Val, i64); 4]>,
    constant: i64,
}

impl Sum {
    fn add(&mut self, b: &Builder, value: Val, factor: i64, depth: usize) {
        match (value, b.definition(value).filter(|_| depth < MAX_DEPTH)) {
            (Val::Const(_, constant), _) => self.constant = self.constant.wrapping_add(constant.wrapping_mul(factor)),
            (_, Some((op @ (Op::Add | Op::Sub), &[x, y]))) => {
                self.add(b, x, factor, depth + 1);
                self.add(b, y, if op == Op::Sub { factor.wrapping_neg() } else { factor }, depth + 1);
            }
            (_, Some((Op::Mul, &[x, Val::Const(_, constant)]))) => {
                self.add(b, x, factor.wrapping_mul(constant), depth + 1)
            }
            _ => match self.terms.iter_mut().find(|(term, _)| *term == value) {
                Some((_, known)) => *known = known.wrapping_add(factor),
                None => self.terms.push((value, factor)),
            },
        }
    }
}

/// Outer values first, so that each partial sum moves as far out as it can.
fn total(b: &mut Builder, terms: &[(Val, i64)]) -> Val {
    terms.iter().fold(0.into(), |sum: Val, &(value, factor)| {
        let term = b.mul(value, factor.wrapping_abs());
        if factor < 0 { b.sub(sum, term) } else { b.add(sum, term) }
    })
}

impl HoistBases {
    fn split(&mut self, place: Place) -> Place {
        let (place, b) = (self.0.place(place), &mut self.0.b);
        let mut sum = Sum::default();
        sum.add(b, place.index, 1, 0);
        sum.terms.sort_by_key(|&(value, _)| (b.depth(value), value));
        let is_hoistable = |&(value, _): &(Val, i64)| b.is_invariant(value) && b.is_invariant(place.memory);
        let (fixed, moving) = sum.terms.split_at(sum.terms.partition_point(is_hoistable));
        let (skipped, index) = (total(b, fixed), total(b, moving));
        let skipped_bytes = b.mul(skipped, place.element.bytes());
        Place { memory: b.add(place.memory, skipped_bytes), index: b.add(index, sum.constant), ..place }
    }

    /// The pointer and the indices of a gather, with a term that all its lanes share moved to the pointer.
    fn split_lanes(&mut self, memory: Val, indices: &[Val], element_bytes: i64) -> (Val, Args) {
        let (memory, indices, b) = (self.0.get(memory), self.0.get_all(indices), &mut self.0.b);
        let shared_and_own = |&index: &Val| {
            let (Op::Add, &[x, y]) = b.definition(index)? else { return None };
            [(x, y), (y, x)].into_iter().find_map(|(shared, own)| match (shared, b.definition(shared)) {
                (Val::Const(_, constant), _) => Some((constant.into(), own)),
                (_, Some((Op::Splat, &[scalar]))) => Some((scalar, own)),
                _ => None,
            })
        };
        match indices.iter().map(shared_and_own).collect::<Option<Vec<(Val, Val)>>>() {
            Some(terms) if terms.iter().all(|&(shared, _)| shared == terms[0].0) => {
                let skipped_bytes = b.mul(terms[0].0, element_bytes);
                (b.add(memory, skipped_bytes), terms.into_iter().map(|(_, own)| own).collect())
            }
            _ => (memory, indices.into()),
        }
    }
}

impl Rewrite for HoistBases {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.0
    }

    fn inst(&mut self, inst: &Inst) {
        match *inst {
            Inst::Load { dst, from, mask, stable } => {
                let (from, mask) = (self.split(from), mask.map(|mask| self.0.get(mask)));
                let value = self.0.b.load_as(dst.ty, from, mask, stable);
                self.0.set(dst, value);
            }
            Inst::Store { to, value, mask } => {
                let store = Inst::Store {
                    to: self.split(to),
                    value: self.0.get(value),
                    mask: mask.map(|mask| self.0.get(mask)),
                };
                self.0.b.push(store);
            }
            Inst::Gather { dst, memory, ref indices, mask } => {
                let (memory, indices) = self.split_lanes(memory, indices, if dst.ty.is_wide() { 8 } else { 4 });
                let (mask, gathered) = (mask.map(|mask| self.0.get(mask)), self.0.b.var(dst.ty));
                self.0.b.push(Inst::Gather { dst: gathered, memory, indices, mask });
                self.0.set(dst, gathered.into());
            }
            _ => self.keep(inst),
        }
    }
}
