//! Maps: the width joins the nest, and the lambda's body is lifted in that larger nest.

use super::{
    super::{
        Flattener, Nest, Value,
        arithmetic::Arithmetic,
        data::{Claim, Link, Stored},
        survey::{is_generator, viewed_array},
    },
    versions::{Candidates, Version},
};
use crate::ir::*;

/// A nest starts again from one dimension after this many, so that its arrays stay within the IR's limit on rank.
const MOST_DIMENSIONS: usize = 12;

impl Flattener<'_> {
    pub fn lift_map(&mut self, nest: Nest, stm: &Stm, soac: &Soac) -> Vec<Name> {
        let types = self.packed_types(nest, &stm.pattern);
        let inner = match self.nests.shape(nest).len() {
            ..MOST_DIMENSIONS => self.elements(nest, &[soac.width]),
            _ => self.ragged(nest, &[soac.width]),
        };
        let body = &soac.lambda.body;
        let results = self.data_operands(&body.results);
        self.inside(inner, soac, |f| {
            let versions = f.map_versions(stm, soac);
            let block = versions.contains(&Version::Block).then(|| f.block_kernel(inner, body)).flatten();
            let outer = |f: &mut Self| {
                let stms: Vec<&Stm> = body.stms.iter().collect();
                f.if_inhabited(inner, &types, |f| f.sequential_kernel(inner, &stms, &results, true))
            };
            let flat = |f: &mut Self| {
                f.if_inhabited(inner, &types, |f| {
                    if let Some(length) = f.chunk_length(nest, inner, stm, soac) {
                        return f.in_chunks(nest, soac, length, &types);
                    }
                    f.distribute(inner, body);
                    f.own_apart(inner, &results)
                })
            };
            f.emit_versions(
                stm,
                &versions,
                Candidates { nest: inner, types: &types, outer: &outer, block, flat: &flat },
            )
        })
    }

    /// Runs `build` with the parameters of the SOAC's lambda bound in `inner`, the nest of its iterations.
    pub fn inside<T>(&mut self, inner: Nest, soac: &Soac, build: impl FnOnce(&mut Self) -> T) -> T {
        // A thread that needs a generated array as a whole would make all of it, for every iteration.
        let rows = soac.inputs.iter().copied().filter(|&input| self.b.names.ty(input).rank() > 1);
        let mut generated = Vec::new();
        for name in rows.chain(soac.lambda.free_names(self.b.names)).collect::<Vec<_>>() {
            if let value @ Value::Deferred(home, _) = self.value(name.into())
                && self.is_generated(name)
            {
                let packed = self.own(home, &[name.into()]);
                self.adopt(home, &[name], &packed, Claim::Fresh);
                generated.push((name, value));
            }
        }
        let index = self.b.names.fresh("i", Type::I64);
        self.values.insert(index, Value::Index(inner));
        for (&param, &input) in self.data_names(&soac.lambda.params).iter().zip(&self.data_names(&soac.inputs)) {
            self.bind_row(inner, param, input, index);
        }
        let result = build(self);
        self.values.extend(generated);
        result
    }

    fn is_generated(&self, name: Name) -> bool {
        let Value::Deferred(_, stm) = self.value(name.into()) else { return false };
        is_generator(&stm, self.b.names) || viewed_array(&stm, self.b.names).is_some_and(|base| self.is_generated(base))
    }

    /// An input that is packed in the parent nest is packed in the inner one too.
    fn bind_row(&mut self, inner: Nest, param: Name, input: Name, index: Name) {
        let parent = self.nests.parent(inner);
        let packed = match self.value(input.into()) {
            Value::Uniform(host) if parent == Nest::HOST => host.var(),
            Value::Stored(Stored { nest, data, claim, .. }) if nest == parent && claim != Claim::Scattered => {
                Some(data)
            }
            _ => None,
        };
        let is_product = matches!(self.nests.link(inner), Link::Product);
        match packed {
            Some(data) if self.is_regular(param.into()) && (!is_product || self.is_regular(input.into())) => {
                let ty = self.packed_type(inner, &self.b.names.ty(param).clone());
                let data = self.b.coerce(data, ty.shape());
                self.values
                    .insert(param, Value::Stored(Stored { nest: inner, data, offsets: None, claim: Claim::Borrowed }));
            }
            _ => {
                let slice = self.b.full_slice(input, [DimIndex::Fix(index.into())]);
                self.defer(inner, &Stm::new(vec![param], Exp::Index(input, slice)));
            }
        }
    }
}
