//! The values that new code may use, and which of them it may consume.
//!
//! Only a production that starts a statement takes an array to consume, and only from its own body, so no operand that
//! some caller is still holding can be consumed behind its back.

use rustc_hash::{FxHashMap, FxHashSet};

use super::*;

#[derive(Default)]
pub(super) struct Pool {
    offers: Vec<Name>,
    used: FxHashSet<Name>,
    /// The position of the current body's first offer.
    start: usize,
    /// For a view or a fresh array, the fresh array.
    owners: FxHashMap<Name, Name>,
    /// The fresh arrays of the current body whose aliases are all in `owners`.
    consumable: FxHashSet<Name>,
}

pub(super) struct Frame {
    start: usize,
    consumable: FxHashSet<Name>,
}

impl Pool {
    pub fn enter(&mut self) -> Frame {
        Frame {
            start: std::mem::replace(&mut self.start, self.offers.len()),
            consumable: std::mem::take(&mut self.consumable),
        }
    }

    pub fn leave(&mut self, outer: Frame) {
        self.offers.truncate(self.start);
        (self.start, self.consumable) = (outer.start, outer.consumable);
    }

    pub fn offer(&mut self, value: impl Into<Operand>) {
        self.offers.extend(value.into().var().filter(|name| !self.offers.contains(name)));
    }

    /// For a value that is about to be consumed.
    pub fn withdraw(&mut self, name: Name) {
        self.offers.retain(|&offer| offer != name);
    }

    /// Offers values that share memory with nothing.
    pub fn offer_fresh(&mut self, values: &[Name]) {
        for &value in values {
            self.owners.insert(value, value);
            self.consumable.insert(value);
            self.offer(value);
        }
    }

    pub fn note_view(&mut self, view: Name, of: Name) {
        self.owners.extend(self.owners.get(&of).map(|&owner| (view, owner)));
    }

    /// For values that get aliases which are not followed, such as the result of a loop: they are never consumed.
    pub fn pin(&mut self, values: &[Operand]) {
        for name in values.iter().filter_map(|value| value.var()) {
            if let Some(owner) = self.owners.get(&name).copied() {
                self.owners.remove(&owner);
            }
        }
    }

    pub fn mark_used(&mut self, name: Name) {
        self.used.insert(name);
    }

    /// What the current body has offered and nothing has used. It now counts as used.
    pub fn leftovers(&mut self) -> Vec<Name> {
        self.offers[self.start..].iter().copied().filter(|&name| self.used.insert(name)).collect()
    }

    fn may_consume(&self, name: Name) -> bool {
        self.owners.get(&name).is_some_and(|owner| self.consumable.contains(owner) && self.owners.contains_key(owner))
    }
}

impl Generator<'_, '_> {
    /// An offered value of a type that fits, most often a recent one that nothing uses yet.
    pub(super) fn existing(&mut self, fits: impl Fn(&Self, Name, &Type) -> bool) -> Option<Name> {
        let fitting = self.pool.offers.iter().rev().filter(|&&name| fits(self, name, self.b.names.ty(name))).take(10);
        let weighted: Vec<_> = fitting.map(|name| (if self.pool.used.contains(name) { 1 } else { 5 }, *name)).collect();
        let name = (!weighted.is_empty()).then(|| self.choose.weighted(&weighted))?;
        self.pool.mark_used(name);
        Some(name)
    }

    /// An array that the caller must consume, and that nothing else can reach any more.
    pub(super) fn take_array(&mut self) -> Name {
        let Some(array) = self.existing(|g, name, ty| ty.is_array() && g.pool.may_consume(name)) else {
            let ty = self.array_type();
            return self.owned(&ty);
        };
        let Pool { offers, owners, .. } = &mut self.pool;
        offers.retain(|offer| owners.get(offer) != owners.get(&array));
        array
    }

    /// Values of these types, for the end of a body. The first scalar depends on what the body has not used.
    pub(super) fn results_of(&mut self, types: &[Type]) -> Vec<Operand> {
        let mut results: Vec<Operand> = types.iter().map(|ty| self.value_of(ty)).collect();
        if let Some(position) = types.iter().position(Type::is_scalar) {
            let leftovers = self.pool.leftovers();
            results[position] = self.mix(results[position], &leftovers);
        }
        self.pool.pin(&results);
        results
    }

    /// Any values, for the end of a lambda. Their sizes are among the first `outer` names, or are inputs.
    pub(super) fn loose_results(&mut self, outer: usize) -> Vec<Operand> {
        let regular = |ty: &Type| {
            ty.shape().iter().filter_map(|size| size.var()).all(|size| size.index() < outer || self.is_size_input(size))
        };
        let (mut results, mut others) = (Vec::new(), Vec::new());
        let leftovers = self.pool.offers[self.pool.start..].iter().rev().filter(|name| !self.pool.used.contains(name));
        for &name in leftovers {
            let ty = self.b.names.ty(name);
            let returnable = results.len() < 2 && regular(ty) && ty.rank() < 4 && self.sizes.affordable(ty.shape());
            if returnable { results.push(name.into()) } else { others.push(name) }
        }
        self.pool.leftovers();
        if results.is_empty() || !others.is_empty() {
            let start = self.any_scalar();
            results.push(self.mix(start, &others));
        }
        results
    }

    pub(super) fn value_of(&mut self, ty: &Type) -> Operand {
        if ty.is_array() { self.array_of(ty).into() } else { self.scalar_of(ty.prim()) }
    }

    /// Code for a function of its own sees none of the values so far.
    pub(super) fn in_isolation<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::take(&mut self.pool), self.sizes.hide(), self.inputs.take());
        let result = build(self);
        (self.pool, self.sizes.visible, self.inputs) = outer;
        result
    }
}
