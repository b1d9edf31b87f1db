//! Fuses a scan into the map or scatter that takes its results, so that they are never stored.
//!
//! Filters, partitions and radix sorts scan cheap flags, read the last prefix to learn a size, and then scatter by the
//! prefixes. That last prefix keeps Futhark from fusing the two. Here it comes from a reduction instead, which only reads
//! the input once more, where the scan wrote and re-read several words for each element.

use rustc_hash::FxHashMap;

use super::{Config, Report, rewrite::*};
use crate::{analysis::*, ir::*};

/// How far after a scan its consumer is looked for, which keeps the pass linear.
const WINDOW: usize = 200;

pub fn run(program: &mut Program, _: &Config, report: &mut Report) {
    let mut fuser =
        Fuser { aliasing: Aliasing::of(program), predecessors: FxHashMap::default(), uses: FxHashMap::default() };
    program.for_each_stm(&mut |stm| fuser.survey(stm));
    program.functions.iter().for_each(|function| fuser.count(&function.body.results));
    for function in &mut program.functions {
        fuser.block(&mut function.body.stms, &mut program.names, &mut |stm| {
            report.count("scan fusion");
            report.remark(&function.name, stm, "fused with the scan before it, whose results are not stored");
        });
    }
}

struct Fuser {
    aliasing: Aliasing,
    /// For a name that is some size minus one, that size.
    predecessors: FxHashMap<Name, Operand>,
    uses: FxHashMap<Name, usize>,
}

/// A scan along one dimension, with no post-lambda and a body that may run again anywhere later.
struct Scan<'s> {
    arrays: &'s [Name],
    op: &'s SegOp,
    operators: &'s [Operator],
    width: Operand,
}

impl Fuser {
    fn count(&mut self, operands: &[Operand]) {
        operands.iter().filter_map(|operand| operand.var()).for_each(|name| *self.uses.entry(name).or_default() += 1);
    }

    fn survey(&mut self, stm: &Stm) {
        stm.exp.parts(&mut |part| match part {
            Part::Name(&name) => self.count(&[name.into()]),
            Part::Operand(&operand) => self.count(&[operand]),
            Part::Body(body) => self.count(&body.results),
            Part::Binder(_) => {}
        });
        if let Exp::Prim(op, args) = &stm.exp {
            let size = match (op.kind, &args[..]) {
                (OpKind::Sub | OpKind::SubNoWrap, &[size, one]) if one.int() == Some(1) => size,
                (OpKind::Add | OpKind::AddNoWrap, &[size, less] | &[less, size]) if less.int() == Some(-1) => size,
                _ => return,
            };
            self.predecessors.insert(stm.pattern[0], size);
        }
    }

    fn block(&mut self, stms: &mut Vec<Stm>, names: &mut Names, fused: &mut dyn FnMut(&Stm)) {
        for body in stms.iter_mut().flat_map(|stm| stm.exp.bodies_mut()) {
            self.block(&mut body.stms, names, fused);
        }
        for position in (0..stms.len()).rev() {
            let (earlier, later) = stms.split_at_mut(position + 1);
            let (stm, window) = (&earlier[position], later.len().min(WINDOW));
            if let Some(scan) = self.scan(stm, names)
                && let Some(totals) = self.fuse(&scan, &mut later[..window], names, fused)
            {
                let aux = stm.aux.clone();
                // The body now stands twice, and may use the arrays of an earlier scan.
                for_each_stm(totals.as_slice(), &mut |stm| self.survey(stm));
                stms.splice(position..=position, totals.into_iter().map(|total| Stm { aux: aux.clone(), ..total }));
            }
        }
    }

    fn scan<'s>(&self, stm: &'s Stm, names: &Names) -> Option<Scan<'s>> {
        let Exp::SegOp(op) = &stm.exp else { return None };
        let (SegKind::Scan(operators, None), &[(_, width)], Level::Multicore) =
            (&op.kind, &op.space.dims[..], &op.level)
        else {
            return None;
        };
        let is_repeatable = is_cheap_body(&op.body, names)
            && !has_effects(stm)
            && stm.pattern.iter().all(|&array| names.ty(array).rank() == 1)
            && !stm.free_names(names).into_iter().any(|name| self.aliasing.is_consumed(name));
        is_repeatable.then_some(Scan { arrays: &stm.pattern, op, operators, width })
    }

    /// Which of the scan's values the statement reads the last prefix of. A float's would depend on the grouping, and
    /// must agree with the other prefixes.
    fn last_prefix(&self, scan: &Scan, stm: &Stm, names: &Names) -> Option<usize> {
        let Exp::Index(array, slice) = &stm.exp else { return None };
        let &[DimIndex::Fix(index)] = &slice[..] else { return None };
        let is_last = match index {
            Operand::Var(index) => self.predecessors.get(&index) == Some(&scan.width),
            Operand::Const(index) => scan.width.int().map(|width| width.wrapping_sub(1)) == Some(index.as_i64()),
        };
        let position = scan.arrays[..total_arity(scan.operators)].iter().position(|scanned| scanned == array);
        position.filter(|_| is_last && !scan.arrays.iter().any(|&array| names.ty(array).prim().is_float()))
    }

    /// Rewrites the scan's consumer and its readers of last prefixes, if they are all that use it. Gives what takes
    /// the scan's place.
    fn fuse(
        &self,
        scan: &Scan,
        later: &mut [Stm],
        names: &mut Names,
        fused: &mut dyn FnMut(&Stm),
    ) -> Option<Option<Stm>> {
        let mut last_reads = 0;
        for_each_stm(later, &mut |stm| last_reads += usize::from(self.last_prefix(scan, stm, names).is_some()));
        let uses: usize = scan.arrays.iter().filter_map(|array| self.uses.get(array)).sum();
        let takes_the_rest = |op: &SegOp| {
            let own_reads = op.body.stms.iter().filter(|stm| own_element(scan, op, stm).is_some()).count();
            own_reads > 0 && own_reads + last_reads == uses
        };
        let consumer =
            later.iter_mut().position(|stm| kernel_of(stm, scan.width).is_some_and(|op| takes_the_rest(op)))?;
        make_scan(scan, kernel_of(&mut later[consumer], scan.width)?, names);
        fused(&later[consumer]);

        let totals = (last_reads > 0).then(|| reduction(scan, names));
        let totals_pattern = totals.iter().flat_map(|stm| stm.pattern.clone()).collect::<Vec<Name>>();
        for stm in later {
            for_each_stm_mut(stm, &mut |stm| {
                if let Some(position) = self.last_prefix(scan, stm, names) {
                    stm.exp = Exp::Operand(totals_pattern[position].into());
                }
            });
        }
        Some(totals)
    }
}

/// The `segmap` over `width` points that the statement is, or that is all that its `with_acc` does.
fn kernel_of(stm: &mut Stm, width: Operand) -> Option<&mut SegOp> {
    match &mut stm.exp {
        Exp::SegOp(op) if matches!(op.kind, SegKind::Map) && op.space.shape()[..] == [width] => Some(op),
        Exp::WithAcc(with_acc) if with_acc.inputs.iter().all(|input| input.operator.is_none()) => {
            let [only] = &mut with_acc.lambda.body.stms[..] else { return None };
            kernel_of(only, width)
        }
        _ => None,
    }
}

/// Which of the scan's arrays the statement reads at the index of its kernel.
fn own_element(scan: &Scan, kernel: &SegOp, stm: &Stm) -> Option<usize> {
    let Exp::Index(array, slice) = &stm.exp else { return None };
    scan.arrays
        .iter()
        .position(|scanned| scanned == array)
        .filter(|_| slice[..] == [DimIndex::Fix(kernel.space.dims[0].0.into())])
}

/// Turns the kernel into the scan, with its old body as the post-lambda.
fn make_scan(scan: &Scan, kernel: &mut SegOp, names: &mut Names) {
    let params: Vec<Name> =
        scan.arrays.iter().map(|&array| names.fresh_like(array, names.ty(array).peeled(1))).collect();
    let mut post = std::mem::take(&mut kernel.body);
    for stm in &mut post.stms {
        if let Some(position) = own_element(scan, kernel, stm) {
            stm.exp = Exp::Operand(params[position].into());
        }
    }
    let mut copy = copied_seg_op(scan.op, names);
    let renamed = [(kernel.space.dims[0].0, copy.space.dims[0].0.into()), (kernel.space.flat, copy.space.flat.into())];
    Renamer::in_place(names, renamed.into_iter().collect()).body(&mut post);
    if let SegKind::Scan(_, slot) = &mut copy.kind {
        *slot = Some(Lambda { params, body: post });
    }
    *kernel = copy;
}

/// Computes the last prefixes.
fn reduction(scan: &Scan, names: &mut Names) -> Stm {
    let (arity, mut op) = (total_arity(scan.operators), copied_seg_op(scan.op, names));
    if let SegKind::Scan(operators, _) = op.kind {
        op.kind = SegKind::Red(operators);
    }
    op.body.results.truncate(arity);
    op.body.result_certs.retain(|&(position, _)| position < arity);
    op.placements.truncate(arity);
    let totals = scan.arrays[..arity].iter().map(|&array| names.fresh("total", names.ty(array).peeled(1))).collect();
    Stm::new(totals, Exp::SegOp(Box::new(op)))
}
