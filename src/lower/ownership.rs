//! Who holds which block of memory, and when it is let go.
//!
//! `Lowerer::references` is a stack of the references that the code being made holds. A body releases those of its own
//! statements at their last use. What is left when a scope ends is released then, unless it is handed out of the scope.

use super::{Lowerer, Value, View, view::Source};
use crate::{
    ir::{Name, Prim},
    loops::*,
};

pub struct Reference {
    pub owner: Val,
    /// The last statement of the holder's body that needs the block; `None` until its own statement ends.
    pub expiry: Option<usize>,
}

impl Lowerer<'_> {
    pub(super) fn hold(&mut self, owner: Val) {
        if owner != Val::NULL {
            self.references.push(Reference { owner, expiry: None });
        }
    }

    /// The block of `view` as this function or kernel may count it: what a kernel captures, it only borrows.
    pub(super) fn countable(&self, view: &View) -> Val {
        if self.b.is_captured(view.owner()) { Val::NULL } else { view.owner() }
    }

    /// Gives the receiver of `view` a reference: one of `leaving` if that has it, else a new one.
    pub(super) fn hand_over(&mut self, view: &View, leaving: &mut Vec<Reference>) -> Val {
        let owner = self.countable(view);
        match leaving.iter().position(|reference| reference.owner == owner) {
            Some(position) => _ = leaving.remove(position),
            None if owner == Val::NULL => {}
            None => self.b.push(Inst::Retain(owner)),
        }
        owner
    }

    pub(super) fn release(&mut self, references: Vec<Reference>) {
        references.into_iter().for_each(|reference| self.b.push(Inst::Release(reference.owner)));
    }

    /// What `build` gives, with the references that it leaves.
    pub(super) fn collecting<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> (T, Vec<Reference>) {
        let base = self.references.len();
        let result = build(self);
        (result, self.references.split_off(base))
    }

    /// Releases all that `build` allocates, so it must give no array.
    pub(super) fn scoped<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let (result, leaving) = self.collecting(build);
        self.release(leaving);
        result
    }

    /// Uninitialised, row-major and held by the current scope.
    pub(super) fn allocate(&mut self, prim: Prim, shape: &[Val]) -> View {
        self.require_sizes(shape);
        let bytes = self.byte_count(prim, shape);
        let source = self.allocate_block(bytes);
        View::row_major(&mut self.b, prim, source, 0.into(), shape)
    }

    /// Stored with its dimensions in `order`, outermost first.
    pub(super) fn allocate_in_order(&mut self, prim: Prim, shape: &[Val], order: &[usize]) -> View {
        let source = self.allocate(prim, shape).source;
        View::in_order(&mut self.b, prim, source, shape, order)
    }

    pub(super) fn allocate_block(&mut self, bytes: Val) -> Source {
        let memory = self.b.var(Ty::PTR);
        self.b.push(Inst::Alloc { memory, bytes });
        self.hold(memory.into());
        Source::Memory { memory: memory.into(), owner: memory.into() }
    }

    /// `i64::MAX` if that is less.
    pub(super) fn byte_count(&mut self, prim: Prim, shape: &[Val]) -> Val {
        self.element_count(&[shape, &[(prim.bytes() as i64).into()]].concat())
    }

    /// Memory for the new array `name`: the place where it is wanted, if there is one.
    pub(super) fn allocate_for(&mut self, name: Name) -> View {
        match self.placed.remove(&name) {
            Some(place) => place,
            None => self.allocate(self.names.ty(name).prim(), &self.shape_of(name)),
        }
    }

    /// Memory for each of `names`, or `None` for an accumulator.
    pub(super) fn allocate_results(&mut self, names: &[Name]) -> Vec<Option<View>> {
        names.iter().map(|&name| self.names.ty(name).is_array().then(|| self.allocate_for(name))).collect()
    }

    pub(super) fn duplicate(&mut self, view: &View) -> View {
        let copy = self.allocate(view.prim, &view.shape());
        self.copy(&copy, view);
        copy
    }

    /// The array in memory that may be written, where it is already if possible.
    pub(super) fn stored(&mut self, view: View) -> View {
        self.outputs.insert(view.memory());
        if view.is_stored() { view } else { self.duplicate(&view) }
    }

    /// The value as it passes through loops and calls: an array is in memory and row-major.
    pub(super) fn normalised(&mut self, value: Value) -> Value {
        match value {
            Value::Array(view) if !(view.is_stored() && view.is_dense()) => Value::Array(self.duplicate(&view)),
            other => other,
        }
    }
}

/// The values of a pattern whose arrays have been allocated by `allocate_results`.
pub fn filled(results: Vec<Option<View>>) -> Vec<Value> {
    results.into_iter().map(|result| result.map_or(Value::Acc, Value::Array)).collect()
}
