//! The operations that make, view and update arrays.

use super::{
    Lowerer, Value, View, scalar,
    view::{Cut, Dim, Source},
};
use crate::{
    ir::{DimIndex, FlatSlice, Name, Operand},
    loops::*,
};

impl Lowerer<'_> {
    /// The new array `name`, whose elements `contents` gives without memory. It gets memory only if it needs any.
    fn store_if_needed(&mut self, name: Name, contents: View) -> Value {
        if self.usage.needs_memory(name) || self.placed.contains_key(&name) {
            return self.copy_as(name, &contents);
        }
        self.require_sizes(&contents.shape());
        Value::Array(contents)
    }

    fn copy_as(&mut self, name: Name, contents: &View) -> Value {
        let array = self.allocate_for(name);
        self.copy(&array, contents);
        Value::Array(array)
    }

    pub(super) fn array_literal(&mut self, name: Name, elements: &[Operand]) -> Value {
        let prim = self.names.ty(name).prim();
        let constants: Option<Vec<i64>> =
            elements.iter().map(|element| Some(element.constant()?.bits() as i64)).collect();
        if let Some(constants) = constants.filter(|constants| !constants.is_empty()) {
            let source = Source::Table(self.module.tables.len() as u32);
            self.module.tables.push(Table { element: scalar::element(prim), values: constants });
            let table = View::row_major(&mut self.b, prim, source, 0.into(), &[(elements.len() as i64).into()]);
            return self.store_if_needed(name, table);
        }
        let array = self.allocate_for(name);
        for (position, &element) in (0..).zip(elements) {
            let row = array.at(&mut self.b, &[Val::from(position as i64)]);
            self.write(&row, &self.value(element));
        }
        Value::Array(array)
    }

    pub(super) fn iota(&mut self, name: Name, count: Operand, start: Operand, step: Operand) -> Value {
        let source = Source::Sequence { start: self.scalar(start), step: self.scalar(step) };
        let (prim, shape) = (self.names.ty(name).prim(), [self.scalar(count)]);
        let sequence = View::row_major(&mut self.b, prim, source, 0.into(), &shape);
        self.store_if_needed(name, sequence)
    }

    pub(super) fn replicate(&mut self, name: Name, shape: &[Operand], value: Operand) -> Value {
        let contents = self.view(value).repeated(&self.scalars(shape));
        match contents.rank() {
            0 => self.value(value),
            _ if self.is_borrowed(name, value) => self.value(value),
            // Memory may be updated later, which a copy must not show.
            _ if contents.is_stored() => self.copy_as(name, &contents),
            _ => self.store_if_needed(name, contents),
        }
    }

    /// A copy of a strided array, or one in a kernel, may be there for its layout.
    pub(super) fn is_borrowed(&self, copy: Name, original: Operand) -> bool {
        self.kernel_depth == 0 && self.plan.borrowed.contains(&copy) && self.view(original).is_dense()
    }

    pub(super) fn require_concatenable(&mut self, name: Name, dim: usize, arrays: &[Name]) {
        if self.settings.checked {
            let total = self.shape_of(name)[dim];
            let sum = arrays.iter().fold(0.into(), |sum: Val, &part| {
                // Capped, so that it cannot wrap around to the right total.
                let sum = self.b.add(sum, self.view(part).dims[dim].size);
                self.b.binary(Op::UMin, sum, i64::MAX)
            });
            let agrees = self.b.binary(Op::Eq, sum, total);
            self.require(agrees, "cannot concatenate arrays of total size {} into one of size {}", &[sum, total]);
        }
    }

    pub(super) fn concat(&mut self, name: Name, dim: usize, arrays: &[Name]) -> Value {
        self.require_concatenable(name, dim, arrays);
        let joined = self.joined.remove(&name).unwrap_or_else(|| self.allocate_for(name));
        let mut start = Val::from(0);
        for &array in arrays {
            let part = &self.view(array);
            let mut cuts: Vec<Cut> = joined.dims[..dim].iter().map(|outer| Cut::span(0.into(), outer.size)).collect();
            cuts.push(Cut::span(start, part.dims[dim].size));
            let place = joined.slice(&mut self.b, &cuts);
            if !self.has_arrived(array) {
                self.copy(&place, part);
            }
            start = self.b.add(start, part.dims[dim].size);
        }
        Value::Array(joined)
    }

    pub(super) fn manifest(&mut self, array: Name, order: &[usize]) -> Value {
        let view = self.view(array);
        let copy = self.allocate_in_order(view.prim, &view.shape(), order);
        self.copy(&copy.rearranged(order), &view.rearranged(order));
        Value::Array(copy)
    }

    pub(super) fn require_reshapeable(&mut self, name: Name, array: Name) {
        let (view, shape) = (self.view(array), self.shape_of(name));
        if self.settings.checked {
            self.require_sizes(&shape);
            let (old, new) = (self.element_count(&view.shape()), self.element_count(&shape));
            let agrees = self.b.binary(Op::Eq, old, new);
            self.require(agrees, "cannot reshape an array of {} elements to one of {}", &[old, new]);
        }
    }

    pub(super) fn reshape(&mut self, name: Name, array: Name) -> Value {
        self.require_reshapeable(name, array);
        let (view, shape) = (self.view(array), self.shape_of(name));
        Value::Array(view.reshaped(&mut self.b, &shape).unwrap_or_else(|| {
            let source = self.duplicate(&view).source;
            View::row_major(&mut self.b, view.prim, source, 0.into(), &shape)
        }))
    }

    pub(super) fn cuts(&self, slice: &[DimIndex]) -> Vec<Cut> {
        let cut = |index: &DimIndex| match *index {
            DimIndex::Fix(index) => Cut::At(self.scalar(index)),
            DimIndex::Slice { start, count, stride } => {
                Cut::Span { start: self.scalar(start), count: self.scalar(count), stride: self.scalar(stride) }
            }
        };
        slice.iter().map(cut).collect()
    }

    fn checked_slice(&mut self, view: &View, cuts: &[Cut]) -> View {
        if self.settings.checked {
            self.require_in_bounds(view, cuts);
        }
        view.slice(&mut self.b, cuts)
    }

    pub(super) fn index(&mut self, array: Name, slice: &[DimIndex]) -> Value {
        let part = self.checked_slice(&self.view(array), &self.cuts(slice));
        self.fetch(part)
    }

    pub(super) fn flat_slice(&mut self, view: &View, slice: &FlatSlice) -> View {
        let dim = |&(count, stride): &(Operand, Operand)| Dim { size: self.scalar(count), stride: self.scalar(stride) };
        let (first, dims): (Val, Vec<Dim>) = (self.scalar(slice.offset), slice.dims.iter().map(dim).collect());
        if self.settings.checked {
            let (rows, fits) = (view.dims[0].size, self.steps_stay_below(view.dims[0].size, first, &dims));
            self.require(fits, "a flat slice from {} is out of bounds for an array of size {}", &[first, rows]);
        }
        view.split_rows(&mut self.b, first, &dims)
    }

    pub(super) fn update(&mut self, array: Name, slice: &[DimIndex], value: Operand, skips_outside: bool) -> Value {
        let has_arrived = value.var().is_some_and(|value| self.has_arrived(value));
        let (array, cuts, value) = (self.stored(self.view(array)), self.cuts(slice), self.value(value));
        if has_arrived {
            if !skips_outside {
                self.checked_slice(&array, &cuts);
            }
        } else if skips_outside {
            let fits = self.in_bounds(&array, &cuts);
            let place = array.slice(&mut self.b, &cuts);
            self.when(fits, |this| this.write(&place, &value));
        } else {
            let place = self.checked_slice(&array, &cuts);
            self.write(&place, &value);
        }
        Value::Array(array)
    }

    pub(super) fn flat_update(&mut self, array: Name, slice: &FlatSlice, value: Name) -> Value {
        let array = self.stored(self.view(array));
        let place = self.flat_slice(&array, slice);
        self.write(&place, &self.value(value));
        Value::Array(array)
    }
}
