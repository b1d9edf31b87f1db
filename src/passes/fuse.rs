//! Fuses a scan into the map or scatter that takes its results, so that they are never stored.
//!
//! The consumer becomes the scan's post-lambda. If the last prefix is read too, as it is to learn a size, it comes from a
//! reduction instead, which only reads the input once more. [`Partitions`] are left to lowering, which does better.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Config, Partitions, Report, partitions::predecessor_of, rewrite::*, simplify, unfuse::unfuse_partitions};
use crate::{analysis::*, ir::*};

/// How far after a scan its consumer is looked for, which keeps the pass linear.
const WINDOW: usize = 200;

pub fn run(program: &mut Program, config: &Config, report: &mut Report) {
    if unfuse_partitions(program) {
        simplify::run(program, config, report);
    }
    let partitions = Partitions::of(program);
    for function in &program.functions {
        for_each_stm(&function.body.stms, &mut |stm| {
            if stm.pattern.first().is_some_and(|name| partitions.scatters.contains_key(name)) {
                report.count("partition");
                report.remark(&function.name, stm, "a partition: its values are compressed, and no prefix is computed");
            }
        });
    }
    let mut fuser = Fuser {
        partitioned: partitions.scans.into_keys().chain(partitions.scatters.into_keys()).collect(),
        aliasing: Aliasing::of(program),
        accumulators: Accumulators::of(program),
        predecessors: FxHashMap::default(),
        uses: FxHashMap::default(),
    };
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
    /// The first names of the statements of partitions.
    partitioned: FxHashSet<Name>,
    aliasing: Aliasing,
    accumulators: Accumulators,
    /// For a name that is some size minus one, that size.
    predecessors: FxHashMap<Name, Operand>,
    uses: FxHashMap<Name, usize>,
}

/// A scan of scalars, with no post-lambda, whose inputs stay as they are.
struct Scan<'s> {
    stm: &'s Stm,
    operators: &'s [Operator],
    shape: Shape,
    /// Whether a reduction may run its body again, for the last prefixes.
    is_repeatable: bool,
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
        self.predecessors.extend(predecessor_of(&stm.exp).map(|size| (stm.pattern[0], size)));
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
        let (operators, shape, is_repeatable) = match &stm.exp {
            Exp::SegOp(op) if let (SegKind::Scan(operators, None), Level::Multicore) = (&op.kind, &op.level) => {
                let is_repeatable = op.space.dims.len() == 1 && is_cheap_body(&op.body, names) && !has_effects(stm);
                (operators, op.space.shape(), is_repeatable)
            }
            Exp::Soac(soac) => {
                let Screma { scans, reductions, post: None } = soac.screma()? else { return None };
                (!scans.is_empty() && reductions.is_empty()).then(|| (scans, [soac.width][..].into(), false))?
            }
            _ => return None,
        };
        // Any other operator would keep the consumer from getting lanes.
        let is_plain = |operator: &Operator| {
            !operator.lambda.body.any(&mut |stm| !matches!(stm.exp, Exp::Prim(..) | Exp::Operand(_) | Exp::Match(_)))
        };
        let may_move = operators.iter().all(is_plain)
            && stm.pattern.iter().all(|&array| names.ty(array).is_array() && names.ty(array).rank() == shape.len())
            && !self.partitioned.contains(stm.pattern.first()?)
            && !stm.free_names(names).into_iter().any(|name| self.aliasing.is_consumed(name));
        may_move.then_some(Scan { stm, operators, shape, is_repeatable })
    }

    /// Which of the scan's values the statement reads the last prefix of. A float's would depend on the grouping, and
    /// must agree with the other prefixes.
    fn last_prefix(&self, scan: &Scan, stm: &Stm, names: &Names) -> Option<usize> {
        let Exp::Index(array, slice) = &stm.exp else { return None };
        let (&[DimIndex::Fix(index)], true) = (&slice[..], scan.is_repeatable) else { return None };
        let (width, arrays) = (scan.shape[0], &scan.stm.pattern);
        let is_last = match index {
            Operand::Var(index) => self.predecessors.get(&index) == Some(&width),
            Operand::Const(index) => width.int().map(|width| width.wrapping_sub(1)) == Some(index.as_i64()),
        };
        let position = arrays[..total_arity(scan.operators)].iter().position(|scanned| scanned == array);
        position.filter(|_| is_last && !arrays.iter().any(|&array| names.ty(array).prim().is_float()))
    }

    /// How many uses of the scan's arrays are the statement's own elements, if it is a map that can become the
    /// post-lambda. One with a loop has so much to do that it gains more from several vectors in flight.
    fn own_reads(&self, scan: &Scan, map: &Stm, names: &Names) -> Option<usize> {
        let (body, reads) = match (&scan.stm.exp, &map.exp) {
            (Exp::SegOp(_), Exp::SegOp(op)) if matches!(op.kind, SegKind::Map) && op.space.shape() == scan.shape => {
                (&op.body, op.body.stms.iter().filter(|stm| own_element(scan, op, stm).is_some()).count())
            }
            (Exp::Soac(_), Exp::Soac(soac)) if soac.is_map() && scan.shape[..] == [soac.width] => {
                soac.lambda.params.iter().all(|&param| !names.ty(param).is_array()).then_some(())?;
                (&soac.lambda.body, soac.inputs.iter().filter(|input| scan.stm.pattern.contains(input)).count())
            }
            _ => return None,
        };
        let loops = body.any(&mut |stm| !stm.exp.bodies().is_empty() && !matches!(stm.exp, Exp::Match(_)));
        let combines =
            |&name: &Name| matches!(names.ty(name), Type::Acc(acc) if self.accumulators.operator(acc).is_some());
        let is_taken = self.partitioned.contains(map.pattern.first()?);
        (reads > 0 && !loops && !is_taken && !map.pattern.iter().any(combines)).then_some(reads)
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
        let uses: usize = scan.stm.pattern.iter().filter_map(|array| self.uses.get(array)).sum();
        let consumer = later.iter_mut().position(|stm| {
            self.own_reads(scan, within_acc(stm), names).is_some_and(|reads| reads + last_reads == uses)
        })?;
        // Effects keep their order.
        if has_effects(scan.stm) && later[..=consumer].iter().any(has_effects) {
            return None;
        }
        let map = within_acc(&mut later[consumer]);
        map.aux.certs.extend(&scan.stm.aux.certs);
        match (&scan.stm.exp, &mut map.exp) {
            (Exp::SegOp(op), Exp::SegOp(kernel)) => make_seg_scan(scan, op, kernel, names),
            (Exp::Soac(soac), Exp::Soac(map)) => make_screma(scan, soac, map, names),
            _ => unreachable!("a consumer is of its scan's kind"),
        }
        fused(&later[consumer]);

        let totals = match &scan.stm.exp {
            Exp::SegOp(op) if last_reads > 0 => Some(reduction(scan, op, names)),
            _ => None,
        };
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

/// The statement that is all that this `with_acc` does, or else this one.
fn within_acc(stm: &mut Stm) -> &mut Stm {
    if !matches!(&stm.exp, Exp::WithAcc(with_acc) if with_acc.lambda.body.stms.len() == 1) {
        return stm;
    }
    let Exp::WithAcc(with_acc) = &mut stm.exp else { unreachable!("it has just been tested") };
    within_acc(&mut with_acc.lambda.body.stms[0])
}

/// Which of the scan's arrays the statement reads at the indices of its kernel.
fn own_element(scan: &Scan, kernel: &SegOp, stm: &Stm) -> Option<usize> {
    let Exp::Index(array, slice) = &stm.exp else { return None };
    let is_own = kernel.space.dims.iter().map(|&(index, _)| DimIndex::Fix(index.into())).eq(slice.iter().copied());
    scan.stm.pattern.iter().position(|scanned| scanned == array).filter(|_| is_own)
}

/// A name for an element of each of the scan's arrays.
fn elements(scan: &Scan, names: &mut Names) -> Vec<Name> {
    scan.stm.pattern.iter().map(|&array| names.fresh_like(array, names.ty(array).peeled(scan.shape.len()))).collect()
}

/// Turns the kernel into the scan, with its old body as the post-lambda.
fn make_seg_scan(scan: &Scan, op: &SegOp, kernel: &mut SegOp, names: &mut Names) {
    let (params, mut post) = (elements(scan, names), std::mem::take(&mut kernel.body));
    for stm in &mut post.stms {
        if let Some(position) = own_element(scan, kernel, stm) {
            stm.exp = Exp::Operand(params[position].into());
        }
    }
    let mut copy = copied_seg_op(op, names);
    let indices = kernel.space.dims.iter().zip(&copy.space.dims).map(|(old, new)| (old.0, new.0.into()));
    Renamer::in_place(names, indices.chain([(kernel.space.flat, copy.space.flat.into())]).collect()).body(&mut post);
    if let SegKind::Scan(_, slot) = &mut copy.kind {
        *slot = Some(Lambda { params, body: post });
    }
    *kernel = copy;
}

/// The same for a `map`, whose other inputs pass through the scan's lambda.
fn make_screma(scan: &Scan, soac: &Soac, map: &mut Soac, names: &mut Names) {
    let (mut fused, mut params, mut rows) = (soac.clone(), elements(scan, names), Substitution::default());
    for (&input, &row) in map.inputs.iter().zip(&map.lambda.params) {
        if let Some(position) = scan.stm.pattern.iter().position(|&array| array == input) {
            rows.insert(row, params[position].into());
            continue;
        }
        let passed = names.fresh_like(row, names.ty(row).clone());
        fused.inputs.push(input);
        fused.lambda.params.push(passed);
        fused.lambda.body.results.push(passed.into());
        params.push(row);
    }
    let mut body = std::mem::take(&mut map.lambda.body);
    Renamer::in_place(names, rows).body(&mut body);
    let post = Some(Lambda { params, body });
    *map = Soac {
        kind: SoacKind::Screma(Screma { scans: scan.operators.to_vec(), reductions: Vec::new(), post }),
        ..fused
    };
}

/// Computes the last prefixes.
fn reduction(scan: &Scan, op: &SegOp, names: &mut Names) -> Stm {
    let (arity, mut op) = (total_arity(scan.operators), copied_seg_op(op, names));
    if let SegKind::Scan(operators, _) = op.kind {
        op.kind = SegKind::Red(operators);
    }
    op.body.results.truncate(arity);
    op.body.result_certs.retain(|&(position, _)| position < arity);
    op.placements.truncate(arity);
    let total = |&array: &Name| names.fresh("total", names.ty(array).peeled(1));
    Stm::new(scan.stm.pattern[..arity].iter().map(total).collect(), Exp::SegOp(Box::new(op)))
}
