//! Builds SegOps whose threads each work for one segment.

mod element;
mod thread;
mod updates;

use rustc_hash::FxHashSet;
pub use thread::Thread;
pub use updates::{replace_updates, retype_accumulators};

use super::{Flattener, Nest, UNNAMED, arithmetic::Arithmetic};
use crate::{analysis::has_effects, ir::*};

/// The body of a SegOp over the segments of a nest.
pub struct Kernel {
    pub space: Space,
    /// The accumulators that it touches come after the results that were asked for.
    pub body: Body,
}

impl Kernel {
    pub fn point(&self) -> Vec<Operand> {
        self.space.dims.iter().map(|&(index, _)| index.into()).collect()
    }
}

impl<'a> Flattener<'a> {
    pub fn kernel(&mut self, nest: Nest, build: impl FnOnce(&mut Thread<'_, 'a>) -> Vec<Operand>) -> Kernel {
        let mut kernel = Kernel { space: self.b.space(&self.nests.shape(nest)), body: Body::default() };
        let (stms, results) = self.collect(|f| {
            let mut thread = Thread::at(f, nest, kernel.point());
            let results = build(&mut thread);
            [results, thread.touched_accumulators()].concat()
        });
        kernel.body = Body::new(stms, results);
        kernel
    }

    /// Emits the SegOp, and gives those of its results that are not accumulators.
    pub fn launch(&mut self, kernel: Kernel, kind: SegKind) -> Vec<Name> {
        let shape = kernel.space.shape();
        let segments = &shape[..shape.len() - 1];
        let nested = |results: &[Operand], outer: &[Operand]| -> Vec<Type> {
            self.b.types_of(results).iter().map(|ty| ty.nested_in(outer)).collect()
        };
        let types = match &kind {
            SegKind::Map | SegKind::Scan(_, None) => nested(&kernel.body.results, &shape),
            SegKind::Scan(_, Some(post)) => nested(&post.body.results, &shape),
            SegKind::Red(operators) => {
                let (reduced, mapped) = kernel.body.results.split_at(total_arity(operators));
                [nested(reduced, segments), nested(mapped, &shape)].concat()
            }
            SegKind::Hist(histograms) => {
                histograms.iter().flat_map(|histogram| nested(&operands(&histogram.destinations), &[])).collect()
            }
        };
        let op = SegOp::new(self.level.clone(), kernel.space, kernel.body, kind);
        let pattern = self.b.bind_all(UNNAMED, types, Exp::SegOp(Box::new(op)));
        if let Some(subject) = &self.subject {
            self.report.derive(subject, &self.b.stms[self.b.stms.len() - 1..]);
        }
        self.note_accumulators(&pattern);
        self.data_names(&pattern)
    }

    pub fn segmap(&mut self, nest: Nest, build: impl FnOnce(&mut Thread<'_, 'a>) -> Vec<Operand>) -> Vec<Name> {
        let kernel = self.kernel(nest, build);
        self.launch(kernel, SegKind::Map)
    }

    /// Runs source statements with one thread for each segment, and gives the outputs packed. Their sizes must have
    /// values already. Without effects, only what the outputs need is run, and no accumulator is updated.
    pub fn sequential_kernel(
        &mut self,
        nest: Nest,
        stms: &[&Stm],
        outputs: &[Operand],
        with_effects: bool,
    ) -> Vec<Name> {
        let stms = self.needed_for(stms, outputs, with_effects);
        if stms.is_empty() && outputs.is_empty() {
            return Vec::new();
        }
        let (regular, irregular): (Vec<Operand>, Vec<Operand>) = outputs.iter().partition(|&&x| self.is_regular(x));
        let regular_types: Vec<Type> = self.b.types_of(&regular).iter().map(|ty| self.packed_type(nest, ty)).collect();
        let (mut targets, mut offsets) = (Vec::new(), Vec::new());
        for ty in self.b.types_of(&irregular) {
            let layout = self.layout(nest, ty.shape());
            let data = self.b.scratch(Type::new(ty.prim(), [layout.total]));
            targets.push(self.target(Nest::HOST, &[layout.total], &[data], &[Type::Scalar(ty.prim())]));
            offsets.push(layout.offsets);
        }
        let mut written = self.with_targets(targets, &regular_types, |f, tokens| {
            f.segmap(nest, |thread| {
                thread.run(&stms, with_effects);
                for ((&array, &offsets), &token) in irregular.iter().zip(&offsets).zip(tokens) {
                    let start = thread.lookup(offsets, nest);
                    write_out(thread, token, start, array);
                }
                thread.read_all(&regular)
            })
        });
        let mut returned = written.split_off(irregular.len()).into_iter();
        let mut written = written.into_iter();
        outputs
            .iter()
            .filter_map(|output| if regular.contains(output) { returned.next() } else { written.next() })
            .collect()
    }

    fn needed_for<'s>(&self, stms: &[&'s Stm], outputs: &[Operand], with_effects: bool) -> Vec<&'s Stm> {
        let mut needed: FxHashSet<Name> = outputs.iter().filter_map(|output| output.var()).collect();
        let mut kept = Vec::new();
        for &stm in stms.iter().rev() {
            let updates = stm.pattern.iter().any(|&name| self.b.names.ty(name).is_acc());
            if stm.pattern.iter().any(|name| needed.contains(name)) || with_effects && (updates || has_effects(stm)) {
                needed.extend(stm.free_names(self.b.names));
                kept.push(stm);
            }
        }
        kept.reverse();
        kept
    }
}

/// Copies a thread's array into a flat accumulator, from `start` on.
fn write_out(thread: &mut Thread, token: Name, start: Operand, array: Operand) {
    let Operand::Var(array) = thread.read(array) else { panic!("an array is no constant") };
    let acc = thread.accumulator(token);
    let b = thread.b();
    let flat = b.flatten(array);
    let written = b.for_loop(b.shape_of(flat)[0], vec![acc.into()], true, |b, i, acc| {
        let (index, element) = (b.add(start, i.into()), b.index(flat, &[i.into()]));
        vec![b.update_acc(acc[0], vec![index], vec![element.into()], false).into()]
    });
    thread.note_accumulators(&written);
}
