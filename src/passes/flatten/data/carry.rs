//! Carries the values of all segments into and out of a host branch, loop or function, as plain host values.

use super::{
    super::{Flattener, arithmetic::Arithmetic},
    Claim, Nest, Value,
};
use crate::ir::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// An accumulator or a `unit`, which has no components.
    Empty,
    /// A scalar that is the same in all segments.
    Uniform,
    /// One packed array.
    Regular,
    /// The number of elements, and the packed elements. The offsets follow from the sizes, which are carried too.
    Irregular,
}

pub struct Carrier {
    forms: Vec<Form>,
    /// Fresh host names, for a pattern or for parameters.
    pub components: Vec<Name>,
    /// For each component, the position of its value.
    pub owners: Vec<usize>,
}

impl Flattener<'_> {
    /// The forms for a source pattern, of which the scalars marked in `uniform` are the same in all segments.
    pub fn forms(&self, pattern: &[Name], uniform: &[bool]) -> Vec<Form> {
        let is_uniform = |&size: &Operand| match pattern.iter().position(|&name| size == name.into()) {
            Some(position) => uniform[position],
            None => self.is_uniform(size),
        };
        Form::all(pattern, uniform, self.b.names, &is_uniform)
    }

    pub fn carrier(&mut self, nest: Nest, pattern: &[Name], forms: Vec<Form>) -> Carrier {
        let mut components = Vec::new();
        for (position, &name) in pattern.iter().enumerate() {
            if forms[position] == Form::Uniform {
                let host = self.b.names.fresh_like(name, self.b.names.ty(name).clone());
                self.values.insert(name, Value::Uniform(host.into()));
                components.push((host, position));
            }
        }
        for (position, &name) in pattern.iter().enumerate() {
            let ty = self.b.names.ty(name).clone();
            let ty = match forms[position] {
                Form::Empty | Form::Uniform => continue,
                Form::Regular => self.packed_type(nest, &ty),
                Form::Irregular => {
                    let total = self.b.names.fresh("total", Type::I64);
                    components.push((total, position));
                    Type::new(ty.prim(), [total.into()])
                }
            };
            components.push((self.b.names.fresh_like(name, ty), position));
        }
        let (components, owners) = components.into_iter().unzip();
        Carrier { forms, components, owners }
    }

    /// Values for the components. `store` is [`own`](Self::own) or [`own_apart`](Self::own_apart).
    pub fn load(
        &mut self,
        carrier: &Carrier,
        nest: Nest,
        values: &[Operand],
        store: fn(&mut Self, Nest, &[Operand]) -> Vec<Name>,
    ) -> Vec<Operand> {
        let uniform = carrier.select(values, &[Form::Uniform]);
        let mut components: Vec<Operand> =
            uniform.iter().map(|&(_, value)| self.in_first_segment(nest, value)).collect();
        let (forms, varying): (Vec<Form>, Vec<Operand>) = carrier.select(values, &Form::VARYING).into_iter().unzip();
        for (form, data) in forms.into_iter().zip(store(self, nest, &varying)) {
            if form == Form::Irregular {
                components.push(self.b.product(&self.b.shape_of(data)));
            }
            components.push(data.into());
        }
        components
    }

    /// Makes host names that are bound like the components the values of a source pattern.
    pub fn unload(&mut self, carrier: &Carrier, nest: Nest, pattern: &[Name], components: &[Name], claim: Claim) {
        let mut components = components.iter().copied();
        for (_, name) in carrier.select(pattern, &[Form::Empty]) {
            self.values.insert(name, Value::Uniform(Scalar::UNIT.into()));
        }
        for ((_, name), host) in carrier.select(pattern, &[Form::Uniform]).into_iter().zip(&mut components) {
            self.values.insert(name, Value::Uniform(host.into()));
        }
        let arrays: Vec<Name> = components.filter(|&name| self.b.names.ty(name).is_array()).collect();
        let names: Vec<Name> = carrier.select(pattern, &Form::VARYING).into_iter().map(|(_, name)| name).collect();
        self.adopt(nest, &names, &arrays, claim);
    }
}

impl Form {
    const VARYING: [Form; 2] = [Form::Regular, Form::Irregular];

    pub fn all(pattern: &[Name], uniform: &[bool], names: &Names, is_uniform: &dyn Fn(&Operand) -> bool) -> Vec<Form> {
        let form = |(&name, &uniform): (&Name, &bool)| match names.ty(name) {
            Type::Acc(_) | Type::Scalar(Prim::Unit) => Form::Empty,
            Type::Scalar(_) if uniform => Form::Uniform,
            ty if ty.shape().iter().all(is_uniform) => Form::Regular,
            _ => Form::Irregular,
        };
        pattern.iter().zip(uniform).map(form).collect()
    }
}

impl Carrier {
    fn select<T: Copy>(&self, items: &[T], wanted: &[Form]) -> Vec<(Form, T)> {
        self.forms.iter().copied().zip(items.iter().copied()).filter(|(form, _)| wanted.contains(form)).collect()
    }
}
