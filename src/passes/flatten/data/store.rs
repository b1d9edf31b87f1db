//! Brings values, however they are kept, into host arrays.

use super::{
    super::{Flattener, arithmetic::Arithmetic, kernel::Thread},
    Claim, Nest, Stored, Value,
};
use crate::ir::*;

impl Flattener<'_> {
    /// Packed arrays that are only to be read.
    pub fn borrow(&mut self, nest: Nest, values: &[Operand]) -> Vec<Name> {
        self.pack(nest, values, |_, _| true)
    }

    /// Packed arrays that can be consumed whenever the source's values can.
    pub fn own(&mut self, nest: Nest, values: &[Operand]) -> Vec<Name> {
        self.pack(nest, values, |_, claim| claim == Claim::Shared || claim == Claim::Fresh)
    }

    /// Packed arrays that alias nothing outside the nest, nor each other, as the results of a map must.
    pub fn own_apart(&mut self, nest: Nest, values: &[Operand]) -> Vec<Name> {
        let mut taken = Vec::new();
        self.pack(nest, values, |data, claim| {
            let is_new = !taken.contains(&data);
            taken.push(data);
            is_new && (claim == Claim::Fresh || claim == Claim::Shared && values.len() == 1)
        })
    }

    /// Packed data is copied unless `will_do` takes it as it is.
    fn pack(&mut self, nest: Nest, values: &[Operand], mut will_do: impl FnMut(Name, Claim) -> bool) -> Vec<Name> {
        let mut packed: Vec<Option<Name>> = Vec::new();
        for &operand in values {
            packed.push(match self.value(operand) {
                Value::Uniform(Operand::Var(host)) if nest == Nest::HOST => Some(host),
                Value::Uniform(host) => Some(self.b.replicate(&self.nests.shape(nest), host)),
                Value::Stored(Stored { nest: home, data, claim, .. }) if home == nest && claim != Claim::Scattered => {
                    Some(if will_do(data, claim) { data } else { self.b.copy(data) })
                }
                Value::Deferred(_, stm) if matches!(stm.exp, Exp::Scratch) => {
                    let ty = self.packed_type(nest, &self.b.names.type_of(operand));
                    Some(if stm.aux.is_overwritten { self.b.uninitialised(ty) } else { self.b.scratch(ty) })
                }
                _ => None,
            });
        }
        // One kernel makes all that are missing and have the same shape.
        while let Some(first) = packed.iter().position(Option::is_none) {
            let ty = self.b.names.type_of(values[first]);
            let is_alike = |&i: &usize| packed[i].is_none() && self.b.names.type_of(values[i]).shape() == ty.shape();
            let alike: Vec<usize> = (first..values.len()).filter(is_alike).collect();
            let elements = self.elements(nest, ty.shape());
            let arrays = self.segmap(elements, |thread| {
                thread.is_copying = true;
                let indices = thread.indices(elements);
                alike.iter().map(|&i| thread.element(values[i], &indices)).collect()
            });
            alike.into_iter().zip(arrays).for_each(|(i, array)| packed[i] = Some(array));
        }
        packed.into_iter().flatten().collect()
    }

    /// Flat data, and where each segment's part of it starts. An array from further out is not copied for each segment.
    pub fn share(&mut self, nest: Nest, array: Name) -> (Name, Name) {
        let (home, data, offsets) = match self.value(array.into()) {
            Value::Uniform(Operand::Var(host)) => {
                let count = self.segment_count(nest);
                return (self.b.flatten(host), self.b.replicate(&[count], 0.into()));
            }
            Value::Stored(stored) => (stored.nest, stored.data, stored.offsets),
            Value::Deferred(home, _) => (home, self.borrow(home, &[array.into()])[0], None),
            _ => (nest, self.borrow(nest, &[array.into()])[0], None),
        };
        let mut offsets = offsets.unwrap_or_else(|| self.layout(home, &self.b.shape_of(array)).offsets);
        if home != nest {
            offsets = self.segmap(nest, |thread| vec![thread.lookup(offsets, home)])[0];
        }
        (self.b.flatten(data), offsets)
    }

    /// The value that the first segment has, on the host.
    pub fn in_first_segment(&mut self, nest: Nest, operand: Operand) -> Operand {
        let origin = vec![0.into(); self.nests.shape(nest).len()];
        Thread::at(self, nest, origin).read(operand)
    }
}
