//! Carries out the [plan](super::plan) in a CPU's host code: gives a new array its place in a later statement's result.
//!
//! Kernels are left alone, since the vectoriser wants each iteration's arrays to be its own.

use super::{Lowerer, Value, View, view::Cut};
use crate::{
    ir::{DimIndex, Exp, Name, Operand, Stm},
    loops::*,
};

impl Lowerer<'_> {
    /// Before the statement of `stms` that makes `array`.
    pub(super) fn find_place(&mut self, array: Name, stms: &[Stm], position: usize) {
        let is_host = self.kernel_depth == 0 && !self.settings.target.is_device();
        let Some(&last) = self.plan.takers.get(&array).filter(|_| is_host && self.demands.on(array).is_none()) else {
            return;
        };
        let (taker, between, held) = (&stms[last], &stms[position..last], self.references.len());
        let is_bound = |name: Name| !between.iter().any(|stm| stm.pattern.contains(&name));
        let are_bound = |sizes: &[Operand]| sizes.iter().filter_map(|size| size.var()).all(is_bound);
        let place = match &taker.exp {
            Exp::Concat(_, parts) if parts.iter().all(|&part| are_bound(self.names.ty(part).shape())) => {
                self.place_in_concat(array, taker.pattern[0], parts, &is_bound)
            }
            Exp::Update { array: destination, slice, .. }
                if are_bound(self.names.ty(array).shape()) && slice.iter().all(|&it| are_bound(&operands(it))) =>
            {
                self.place_in_update(array, *destination, slice)
            }
            _ => None,
        };
        self.references[held..].iter_mut().for_each(|reference| reference.expiry = Some(last));
        self.placed.extend(place.map(|place| (array, place)));
    }

    /// The whole is allocated by the sizes of the parts, so that each fits whatever size the program claims.
    fn place_in_concat(
        &mut self,
        array: Name,
        whole: Name,
        parts: &[Name],
        is_bound: &dyn Fn(Name) -> bool,
    ) -> Option<View> {
        // Futhark may have hoisted a concatenation that is never used, of a part that could not be made.
        let is_real = |&part: &Name| match is_bound(part) {
            true => self.view(part).is_stored() && !self.deferred_checks.contains_key(&part),
            false => self.demands.on(self.usage.root(part)).is_none() && self.usage.is_fresh(part),
        };
        if self.placed.contains_key(&whole) || self.demands.on(whole).is_some() && !parts.iter().all(is_real) {
            return None;
        }
        let (mut shape, mut start, mut total) = (self.shape_of(array), None, Val::from(0));
        self.require_sizes(&shape);
        for &part in parts {
            start = start.or((self.usage.root(part) == array).then_some(total));
            let size = self.b.binary(Op::Max, self.shape_of(part)[0], 0);
            let sum = self.b.add(total, size);
            total = self.b.binary(Op::UMin, sum, i64::MAX);
        }
        let cut = Cut::span(start.expect("the array is one of the parts"), std::mem::replace(&mut shape[0], total));
        let joined = match self.joined.get(&whole) {
            Some(joined) => joined.clone(),
            None => self.allocate(self.names.ty(array).prim(), &shape),
        };
        self.joined.insert(whole, joined.clone());
        self.in_place.insert(array);
        Some(joined.slice(&mut self.b, &[cut]))
    }

    /// If the slice is out of bounds, the array is made apart, so that the update fails in its turn.
    fn place_in_update(&mut self, array: Name, destination: Name, slice: &[DimIndex]) -> Option<View> {
        let (view, cuts) = (self.view(destination), self.cuts(slice));
        let place = view.slice(&mut self.b, &cuts);
        let is_made = self.demands.on(destination).is_none() && !self.deferred_checks.contains_key(&destination);
        if !(is_made && place.is_stored() && place.is_dense()) {
            return None;
        }
        let fits = self.in_bounds(&view, &cuts);
        let apart = |this: &mut Self| vec![Value::Array(this.allocate_for(array))];
        let chosen = self.choose(fits, |_| vec![Value::Array(place)], apart).remove(0);
        let (chosen, shape) = (View::of(view.prim, &chosen), self.shape_of(array));
        self.in_place.insert(array);
        Some(View::row_major(&mut self.b, view.prim, chosen.source, chosen.offset, &shape))
    }

    /// After that statement, which may not have taken the place.
    pub(super) fn settle_place(&mut self, array: Name) {
        if self.in_place.contains(&array) && self.placed.remove(&array).is_some() {
            self.in_place.remove(&array);
        }
    }

    /// Whether the part of a concatenation, or the value of an update, is already where it belongs.
    pub(super) fn has_arrived(&mut self, array: Name) -> bool {
        self.in_place.remove(&self.usage.root(array))
    }
}

fn operands(index: DimIndex) -> Vec<Operand> {
    match index {
        DimIndex::Fix(index) => vec![index],
        DimIndex::Slice { start, count, stride } => vec![start, count, stride],
    }
}
