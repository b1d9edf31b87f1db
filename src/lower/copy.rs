//! Copies, and the loop nests that they and other bulk operations are made of.

use super::{Lowerer, PointBody, Value, View, view::Source};
use crate::{ir::Scalar, loops::*};

impl<'a> Lowerer<'a> {
    /// Runs `body` at every point of a space, in any order: in a kernel of its own if this is host code.
    pub(super) fn for_all(&mut self, shape: &[Val], body: PointBody<'_, 'a>) {
        if (self.kernel_depth == 0 || self.settings.target.is_in_group()) && !shape.is_empty() {
            self.settings.target.for_all(self, shape, body);
        } else {
            self.nest(shape, body);
        }
    }

    /// The same, as loops of this thread.
    pub(super) fn nest(&mut self, shape: &[Val], body: PointBody<'_, 'a>) {
        // An empty array may have huge outer dimensions.
        let has_points = shape.iter().skip(1).fold(true.into(), |all, &size| {
            let is_positive = self.b.binary(Op::Lt, 0, size);
            self.b.and(all, is_positive)
        });
        self.when(has_points, |this| this.nest_within(shape, &mut Vec::new(), body));
    }

    fn nest_within(&mut self, shape: &[Val], indices: &mut Vec<Val>, body: PointBody<'_, 'a>) {
        let Some(&size) = shape.get(indices.len()) else { return self.scoped(|this| body(this, indices)) };
        self.for_each(Range::below(size), Order::PARALLEL, |this, index| {
            indices.push(index);
            this.nest_within(shape, indices, body);
            indices.pop();
        });
    }

    /// Puts a scalar or an array in its place.
    pub(super) fn write(&mut self, place: &View, value: &Value) {
        self.copy(place, &View::of(place.prim, value));
    }

    /// Fills the array with zeros.
    pub(super) fn clear(&mut self, array: &View) {
        self.copy(array, &self.view(Scalar::zero(array.prim)).repeated(&array.shape()));
    }

    /// The two have one shape, and are the same memory or do not overlap.
    pub(super) fn copy(&mut self, to: &View, from: &View) {
        let strides = |view: &View| view.dims.iter().map(|dim| dim.stride).collect::<Vec<_>>();
        if (to.source, to.offset, strides(to)) == (from.source, from.offset, strides(from)) {
            return;
        }
        let is_constant = matches!(from.source, Source::Everywhere(_));
        let run = if is_constant { to.dense } else { to.dense.min(from.dense) };
        let [to, from] = [to, from].map(|view| if run > 1 { view.merged(&mut self.b, run) } else { view.clone() });

        if self.kernel_depth == 0 && from.is_stored() {
            if to.rank() == 1 && run > 0 {
                return self.b.push(Inst::Copy { to: to.place(), from: from.place(), count: to.dims[0].size });
            }
            let adjacent = from.dims.iter().rposition(|dim| dim.stride == 1.into());
            if let Some(across) = adjacent.filter(|&across| across + 1 < from.rank() && to.dense > 0) {
                return self.settings.target.transpose(self, &to, &from, across);
            }
        }
        self.for_all(&to.shape(), &mut |this, indices| this.copy_element(&to, &from, indices));
    }

    pub(super) fn copy_element(&mut self, to: &View, from: &View, indices: &[Val]) {
        let value = from.at(&mut self.b, indices).read(&mut self.b, false);
        to.at(&mut self.b, indices).write(&mut self.b, value);
    }
}
