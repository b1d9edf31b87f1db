//! In-place updates: one thread for each element that is written, scattering into the packed array.

use super::super::{Flattener, Nest, arithmetic::Arithmetic, data::Claim};
use crate::ir::*;

impl Flattener<'_> {
    pub fn lift_update(&mut self, nest: Nest, stm: &Stm) {
        let (array, value, checked) = match stm.exp {
            Exp::Update { array, value, checked, .. } => (array, value, checked),
            Exp::FlatUpdate { array, value, .. } => (array, value.into(), false),
            _ => panic!("`lift_update` takes only updates"),
        };
        let ty = self.b.names.type_of(value);
        let packed = self.own(nest, &[array.into()]);
        let target = self.target(nest, &self.b.shape_of(array), &packed, &[Type::Scalar(ty.prim())]);
        let elements = self.elements(nest, ty.shape());
        let updated = self.with_targets(vec![target], &[], |f, tokens| {
            f.segmap(elements, |thread| {
                let indices = thread.indices(elements);
                let element = thread.element(value, &indices);
                let place = match &stm.exp {
                    Exp::FlatUpdate { slice, .. } => thread.flat_slice_indices(slice, &indices),
                    Exp::Update { slice, .. } => thread.slice_indices(slice, &indices),
                    _ => unreachable!("it is an update"),
                };
                thread.update(tokens[0], &place, element, checked);
                Vec::new()
            })
        });
        self.adopt(nest, &stm.pattern, &updated, Claim::Fresh);
    }
}
