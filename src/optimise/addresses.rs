//! Splits each address in a loop into a base that the loop does not change, an index that it does, and a constant.
//!
//! The bases move out of the loop, accesses that differ only in base or constant share their index, and the machine's
//! addressing does the rest.

use super::Context;
use crate::loops::{
    analysis::{Affine, Expand, Term},
    *,
};

pub fn hoist_bases(function: Function, _: &mut Context<'_>) -> Function {
    HoistBases(Rebuilt::of(&function)).function(&function)
}

struct HoistBases(Rebuilt);

/// Addresses wrap at 64 bits as sums do, so all but conversions can be looked through.
impl Expand for HoistBases {
    fn expansion(&self, var: Var) -> Option<(Op, Args)> {
        self.0.b.definition(var.into()).filter(|(op, _)| !op.converts()).map(|(op, args)| (op, args.into()))
    }
}

/// Outer values first, so that each partial sum moves as far out as it can.
fn total(b: &mut Builder, terms: &[Term]) -> Val {
    terms.iter().fold(0.into(), |sum, term| b.add_multiple(sum, term.factor, term.value.into()))
}

impl HoistBases {
    fn split(&mut self, place: Place) -> Place {
        let place = self.0.place(place);
        let (mut sum, b) = (Affine::of(place.index, self), &mut self.0.b);
        sum.terms.sort_by_key(|term| (b.depth(term.value.into()), term.value));
        let is_hoistable = |term: &Term| b.is_invariant(term.value.into()) && b.is_invariant(place.memory);
        let (fixed, moving) = sum.terms.split_at(sum.terms.partition_point(is_hoistable));
        let (skipped, index) = (total(b, fixed), total(b, moving));
        let skipped_bytes = b.mul(skipped, place.element.bytes());
        Place { memory: b.add(place.memory, skipped_bytes), index: b.add(index, sum.constant as i64), ..place }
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
