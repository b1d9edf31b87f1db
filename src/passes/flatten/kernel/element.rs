//! One element of an array that is never made: this is how views, `iota`, `replicate`, `concat` and literals lift.

use super::{
    super::{Value, arithmetic::Arithmetic, data::Stored},
    Thread,
};
use crate::ir::*;

impl Thread<'_, '_> {
    /// `array` is a source operand, and there is an index for each of its dimensions.
    pub fn element(&mut self, array: Operand, indices: &[Operand]) -> Operand {
        let Some(name) = array.var().filter(|_| !indices.is_empty()) else { return self.read(array) };
        match self.f.value(array) {
            _ if self.locals.contains_key(&name) => self.element_of_whole(name, indices),
            Value::Stored(stored) => self.stored_element(name, stored, indices),
            Value::Deferred(_, stm) if self.is_copying && self.f.unproven_views.contains(&name) => {
                let (is_inside, zero) = (self.is_inside(&stm, indices), Scalar::zero(self.f.b.names.ty(name).prim()));
                let read = |thread: &mut Self| vec![with_stack(|| thread.deferred_element(&stm, indices))];
                self.choose(is_inside, read, |_| vec![zero.into()])[0]
            }
            Value::Deferred(_, stm) => with_stack(|| self.deferred_element(&stm, indices)),
            _ => self.element_of_whole(name, indices),
        }
    }

    /// Whether this element of a slice or a reshape is one of the array that it views.
    fn is_inside(&mut self, view: &Stm, indices: &[Operand]) -> Operand {
        let (positions, sizes) = match &view.exp {
            Exp::Index(array, slice) => (self.slice_indices(slice, indices), self.read_all(&self.f.b.shape_of(*array))),
            Exp::Reshape(array) => {
                let shape = self.read_all(&self.f.b.shape_of(*array));
                (vec![self.ravel_in(view.pattern[0], indices)], vec![self.b().product(&shape)])
            }
            _ => unreachable!("only slices and reshapes are unproven"),
        };
        let mut tests = Vec::new();
        for (position, size) in positions.into_iter().zip(sizes) {
            tests.extend([self.b().binary(OpKind::SLe, 0, position), self.b().binary(OpKind::SLt, position, size)]);
        }
        self.b().all_of(tests)
    }

    fn element_of_whole(&mut self, array: Name, indices: &[Operand]) -> Operand {
        let whole = self.read(array.into());
        whole.var().map_or(whole, |whole| self.b().index(whole, indices).into())
    }

    fn stored_element(
        &mut self,
        name: Name,
        Stored { nest, data, offsets, .. }: Stored,
        indices: &[Operand],
    ) -> Operand {
        let indices = match offsets {
            None => [&self.point(nest), indices].concat(),
            Some(offsets) => {
                let (start, number) = (self.lookup(offsets, nest), self.ravel_in(name, indices));
                vec![self.b().add(start, number)]
            }
        };
        self.b().index(data, &indices).into()
    }

    fn ravel_in(&mut self, array: Name, indices: &[Operand]) -> Operand {
        let mut shape = self.f.b.shape_of(array);
        // The outermost size plays no part.
        shape[0] = 0.into();
        let shape = self.read_all(&shape);
        self.b().ravel(indices, &shape)
    }

    fn deferred_element(&mut self, stm: &Stm, indices: &[Operand]) -> Operand {
        let name = stm.pattern[0];
        let prim = self.f.b.names.ty(name).prim();
        let (array, indices) = match &stm.exp {
            Exp::Scratch => return Scalar::zero(prim).into(),
            Exp::Iota { start, step, .. } => return self.iota_element(*start, *step, indices[0]),
            Exp::Concat(dim, arrays) => return self.concat_element(*dim, arrays, indices),
            Exp::ArrayLiteral(rows) if !rows.is_empty() => return self.literal_element(rows, indices, prim),
            Exp::Opaque(array) => {
                let element = self.element(*array, indices);
                return self.b().bind("opaque", Type::Scalar(prim), Exp::Opaque(element)).into();
            }
            Exp::Operand(array) => (*array, indices.to_vec()),
            Exp::Manifest(array, _) => ((*array).into(), indices.to_vec()),
            Exp::Replicate(shape, value) => (*value, indices[shape.len()..].to_vec()),
            Exp::Index(array, slice) => ((*array).into(), self.slice_indices(slice, indices)),
            Exp::FlatIndex(array, slice) => ((*array).into(), self.flat_slice_indices(slice, indices)),
            Exp::Rearrange(array, permutation) => {
                let mut original = indices.to_vec();
                permutation.iter().zip(indices).for_each(|(&dim, &index)| original[dim] = index);
                ((*array).into(), original)
            }
            Exp::Reshape(array) => ((*array).into(), self.reshape_indices(name, *array, indices)),
            _ => return self.element_of_whole(name, indices),
        };
        self.element(array, &indices)
    }

    /// The indices, in the array that is sliced, of an element of the slice.
    pub fn slice_indices(&mut self, slice: &[DimIndex], indices: &[Operand]) -> Vec<Operand> {
        let mut indices = indices.iter();
        let locate = |dim: &DimIndex| match *dim {
            DimIndex::Fix(index) => self.read(index),
            DimIndex::Slice { start, stride, .. } => {
                let start = self.read(start);
                indices.next().map_or(start, |&index| self.step(start, index, stride))
            }
        };
        slice.iter().map(locate).collect()
    }

    pub fn flat_slice_indices(&mut self, slice: &FlatSlice, indices: &[Operand]) -> Vec<Operand> {
        let offset = self.read(slice.offset);
        let outer = slice.dims.iter().zip(indices).fold(offset, |sum, (&(_, stride), &i)| self.step(sum, i, stride));
        [&[outer], &indices[slice.dims.len()..]].concat()
    }

    /// `start + count * stride`, of which only the stride is a source operand.
    fn step(&mut self, start: Operand, count: Operand, stride: Operand) -> Operand {
        let stride = self.read(stride);
        let distance = self.b().mul(count, stride);
        self.b().add(start, distance)
    }

    fn reshape_indices(&mut self, reshaped: Name, array: Name, indices: &[Operand]) -> Vec<Operand> {
        let shape = self.f.b.shape_of(array);
        if shape == self.f.b.shape_of(reshaped) {
            return indices.to_vec();
        }
        let (number, shape) = (self.ravel_in(reshaped, indices), self.read_all(&shape));
        self.b().unravel(number, &shape)
    }

    fn iota_element(&mut self, start: Operand, step: Operand, mut index: Operand) -> Operand {
        let prim = self.f.b.names.prim_of(start);
        if prim != Prim::I64 {
            index = self.b().prim(PrimOp::conversion(OpKind::SExt, Prim::I64, prim), [index]);
        }
        let start = self.read(start);
        self.step(start, index, step)
    }

    /// Halves the list of arrays until one is left.
    fn concat_element(&mut self, dim: usize, arrays: &[Name], indices: &[Operand]) -> Operand {
        if let [array] = arrays {
            return self.element((*array).into(), indices);
        }
        let (left, right) = arrays.split_at(arrays.len() / 2);
        let split = left.iter().fold(0.into(), |sum, &array| {
            let size = self.read(self.f.b.shape_of(array)[dim]);
            self.b().add(sum, size)
        });
        let is_left = self.b().binary(OpKind::SLt, indices[dim], split);
        let on_right = |thread: &mut Self| {
            let mut indices = indices.to_vec();
            indices[dim] = thread.b().binary(OpKind::Sub, indices[dim], split);
            vec![thread.concat_element(dim, right, &indices)]
        };
        self.choose(is_left, |thread| vec![thread.concat_element(dim, left, indices)], on_right)[0]
    }

    fn literal_element(&mut self, rows: &[Operand], indices: &[Operand], prim: Prim) -> Operand {
        let mut bodies: Vec<Body> =
            rows.iter().map(|&row| self.body(|t| vec![t.element(row, &indices[1..])])).collect();
        let default = bodies.pop().expect("a match has a default");
        if bodies.is_empty() {
            self.b().stms.extend(default.stms);
            return default.results[0];
        }
        let case = |(row, body)| Case { pattern: vec![Some(Scalar::int(Prim::I64, row))], body };
        let cases = (0..).zip(bodies).map(case).collect();
        let matching = Match { scrutinees: vec![indices[0]], cases, default, sort: MatchSort::Normal };
        self.b().bind("element", Type::Scalar(prim), Exp::Match(Box::new(matching))).into()
    }
}
