//! Runs the flat version of a map on some of its iterations at a time, so that their arrays need not all exist at once.

use super::super::{Flattener, Nest, arithmetic::Arithmetic, data::Link};
use crate::ir::*;

/// So much data keeps any device busy, and fits in nearly any.
const CHUNK_BYTES: i64 = 128 << 20;

impl Flattener<'_> {
    /// How many iterations of a map in `nest` to run at once, unless there is no telling or nothing to save. `inner` is the
    /// nest of all of them.
    pub fn chunk_length(&mut self, nest: Nest, inner: Nest, stm: &Stm, soac: &Soac) -> Option<Operand> {
        let is_regular = self.data_names(&stm.pattern).iter().all(|&name| self.is_regular(name.into()));
        if !is_regular || !matches!(self.nests.link(inner), Link::Product) || matches!(self.level, Level::InBlock(_)) {
            return None;
        }
        let segments = self.segment_count(nest);
        let bytes = self.scratch_bytes(&soac.lambda, segments)?;
        let bytes = self.b.binary(OpKind::SMax, bytes, 1);
        let parameter = Tuning::full_name(&self.function, "flat_chunk_bytes");
        let budget = self.tuning.get(&parameter).unwrap_or(CHUNK_BYTES);
        self.report.parameters.insert(parameter, budget);
        let fitting = self.b.binary(OpKind::SQuot, budget, bytes);
        Some(self.b.binary(OpKind::SMax, fitting, 1))
    }

    /// Gives the map's results packed, as arrays of these types. It has at least one iteration.
    pub fn in_chunks(&mut self, nest: Nest, soac: &Soac, length: Operand, types: &[Type]) -> Vec<Name> {
        self.report.count("chunked version");
        let (width, dim) = (self.uniform(soac.width), self.nests.shape(nest).len());
        let is_whole = self.b.binary(OpKind::SLe, width, length);
        let chunks = self.b.binary(OpKind::SDivUp, width, length);

        // A lone chunk's results are the map's, so nothing is allocated for them to be copied to.
        let room = self.b.prim(PrimOp::new(OpKind::Cond, Prim::I64), [is_whole, 0.into(), width]);
        let with_length = |length: Operand| {
            types.iter().map(move |ty| {
                let sizes = ty.shape().iter().enumerate().map(|(at, &size)| if at == dim { length } else { size });
                Type::new(ty.prim(), sizes)
            })
        };
        let held = self.b.names.fresh("held", Type::I64);
        let wholes = self.b.fresh_all("results", with_length(held.into()));
        let pattern = [&[held], &wholes[..]].concat();
        let mut initial = vec![room];
        initial.extend(with_length(room).map(|ty| Operand::from(self.b.uninitialised(ty))));
        let params = pattern.iter().map(|&name| Param::new(name, name != held)).collect();

        let index = self.b.names.fresh("chunk", Type::I64);
        let results = self.host_loop(params, &initial, LoopForm::For { index, bound: chunks }, |f| {
            let start = f.b.mul(index.into(), length);
            let left = f.b.binary(OpKind::Sub, width, start);
            let count = f.b.binary(OpKind::SMin, left, length);
            let part = DimIndex::Slice { start, count, stride: 1.into() };
            let parts = f.run_chunk(nest, soac, part, count);

            let next = f.b.fresh_pattern(&pattern, Substitution::default());
            let alone = f.scope(&next, |_| [vec![count], operands(&parts)].concat());
            let placed = f.scope(&next, |f| {
                let place = |(&whole, &value): (&Name, &Name)| {
                    let outer = f.nests.shape(nest).into_iter().map(DimIndex::all);
                    let slice = f.b.full_slice(whole, outer.chain([part]));
                    let update = Exp::Update { array: whole, slice, value: value.into(), checked: false };
                    Operand::from(f.b.bind("results", f.b.names.ty(whole).clone(), update))
                };
                std::iter::once(held.into()).chain(wholes.iter().zip(&parts).map(place)).collect()
            });
            f.define_scoped(&next, Exp::Match(Box::new(Match::if_else(is_whole, alone, placed))));
            operands(&next)
        });
        results[1..].iter().zip(types).map(|(&result, ty)| self.b.coerce(result, ty.shape())).collect()
    }

    /// The packed results of the `count` iterations in `part`.
    fn run_chunk(&mut self, nest: Nest, soac: &Soac, part: DimIndex, count: Operand) -> Vec<Name> {
        let mut slice = |input: Name| {
            if self.b.names.ty(input).is_acc() {
                return input;
            }
            let slice = self.b.full_slice(input, [part]);
            if nest == Nest::HOST {
                return self.b.slice(input, slice);
            }
            let sliced = self.b.names.fresh_like(input, self.b.names.ty(input).peeled(1).nested_in(&[count]));
            self.defer(nest, &Stm::new(vec![sliced], Exp::Index(input, slice)));
            sliced
        };
        let chunk =
            Soac { width: count, inputs: soac.inputs.iter().map(|&input| slice(input)).collect(), ..soac.clone() };
        let (inner, body) = (self.elements(nest, &[count]), &chunk.lambda.body);
        self.inside(inner, &chunk, |f| {
            f.distribute(inner, body);
            f.own_apart(inner, &f.data_operands(&body.results))
        })
    }
}
