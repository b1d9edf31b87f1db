//! What a source name stands for in all the segments of a nest.

use std::rc::Rc;

use super::{
    super::{Flattener, UNNAMED, arithmetic::Arithmetic, survey::viewed_array},
    Nest,
};
use crate::ir::*;

#[derive(Clone)]
pub enum Value {
    /// The same in all segments.
    Uniform(Operand),
    Stored(Stored),
    /// The result of a cheap statement, which each kernel that needs it redoes.
    Deferred(Nest, Rc<Stm>),
    /// The index that a nest adds to its parent's.
    Index(Nest),
    /// It varies, and nothing has computed it yet.
    Pending,
}

/// A value in a host array. Its sizes are those of the source type, each of which has a value of its own.
#[derive(Clone, Copy)]
pub struct Stored {
    pub nest: Nest,
    /// If *regular*, it has the nest's dimensions and then the value's. If *irregular*, it has one.
    pub data: Name,
    /// If irregular, where each segment's elements start.
    pub offsets: Option<Name>,
    pub claim: Claim,
}

/// What may be done with stored data. It is *packed* if the segments lie in order with no gaps, and then a reshape
/// turns it from regular to irregular and back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// Packed and made in its nest, so it can be consumed when the source consumes it.
    Fresh,
    /// The same, but it may alias other arrays of its nest.
    Shared,
    /// Packed, and part of an array from outside its nest.
    Borrowed,
    /// Not packed.
    Scattered,
}

impl Flattener<'_> {
    pub fn value(&self, operand: Operand) -> Value {
        match operand.var() {
            Some(name) if self.b.names.ty(name).is_acc() => Value::Pending,
            name => name.and_then(|name| self.values.get(&name).cloned()).unwrap_or(Value::Uniform(operand)),
        }
    }

    pub fn is_uniform(&self, operand: Operand) -> bool {
        matches!(self.value(operand), Value::Uniform(_))
    }

    /// The host's operand for a uniform value. Any other operand is left as it is.
    pub fn uniform(&self, operand: Operand) -> Operand {
        match self.value(operand) {
            Value::Uniform(host) => host,
            _ => operand,
        }
    }

    pub fn uniform_shape(&self, shape: &[Operand]) -> Option<Shape> {
        shape.iter().map(|&size| self.is_uniform(size).then(|| self.uniform(size))).collect()
    }

    /// Whether borrowing the operand for `nest` gives data that exists already.
    pub fn is_stored_in(&self, nest: Nest, operand: Operand) -> bool {
        matches!(self.value(operand), Value::Stored(stored) if stored.nest == nest && stored.claim != Claim::Scattered)
    }

    /// Whether the operand has the same shape in all segments.
    pub fn is_regular(&self, operand: Operand) -> bool {
        self.b.names.type_of(operand).shape().iter().all(|&size| self.is_uniform(size))
    }

    /// The host's type for a source type whose sizes are uniform.
    pub fn uniform_type(&self, ty: &Type) -> Type {
        let mut ty = ty.clone();
        ty.substitute(&|name| Some(self.uniform(name.into())));
        ty
    }

    /// Whether no code lifted in `nest` can update the array, so that reading it can be put off.
    pub fn is_immutable_in(&self, nest: Nest, array: Name) -> bool {
        match self.value(array.into()) {
            Value::Uniform(_) | Value::Index(_) => true,
            Value::Stored(stored) => stored.nest != nest || matches!(stored.claim, Claim::Borrowed | Claim::Scattered),
            Value::Deferred(_, stm) => {
                viewed_array(&stm, self.b.names).is_none_or(|base| self.is_immutable_in(nest, base))
            }
            Value::Pending => false,
        }
    }

    /// The names that are not accumulators.
    pub fn data_names(&self, names: &[Name]) -> Vec<Name> {
        names.iter().copied().filter(|&name| !self.b.names.ty(name).is_acc()).collect()
    }

    pub fn data_operands(&self, operands: &[Operand]) -> Vec<Operand> {
        operands.iter().copied().filter(|&operand| !self.b.names.type_of(operand).is_acc()).collect()
    }

    /// The type of the host array that packs values of a source type.
    pub fn packed_type(&mut self, nest: Nest, ty: &Type) -> Type {
        match self.uniform_shape(ty.shape()) {
            Some(shape) => Type::new(ty.prim(), self.nests.shape(nest).into_iter().chain(shape)),
            None => Type::new(ty.prim(), [self.layout(nest, ty.shape()).total]),
        }
    }

    /// For the names that are not accumulators.
    pub fn packed_types(&mut self, nest: Nest, names: &[Name]) -> Vec<Type> {
        let types = self.b.types_of(&operands(&self.data_names(names)));
        types.iter().map(|ty| self.packed_type(nest, ty)).collect()
    }

    /// Makes packed arrays, of any shape, the values of those source names that are not accumulators.
    pub fn adopt(&mut self, nest: Nest, names: &[Name], packed: &[Name], claim: Claim) {
        let names = self.data_names(names);
        for (&name, &data) in names.iter().zip(packed) {
            if &**self.b.names.stem(data) == UNNAMED {
                self.b.names.restem(data, name);
            }
        }
        if nest == Nest::HOST {
            return self.define_on_host(&names, &operands(packed));
        }
        // Sizes come first, since the layouts of arrays follow from them.
        let mut bindings: Vec<(Name, Name)> = names.into_iter().zip(packed.iter().copied()).collect();
        bindings.sort_by_key(|&(name, _)| self.b.names.ty(name).is_array());
        for (name, data) in bindings {
            let ty = self.b.names.ty(name).clone();
            let packed_type = self.packed_type(nest, &ty);
            let data = self.b.coerce(data, packed_type.shape());
            let offsets = (!self.is_regular(name.into())).then(|| self.layout(nest, ty.shape()).offsets);
            self.values.insert(name, Value::Stored(Stored { nest, data, offsets, claim }));
        }
    }
}
