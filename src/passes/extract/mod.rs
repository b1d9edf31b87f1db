//! SOACS to MC: parallel SOACs become SegOps.
//!
//! A SegOp whose body has parallelism of its own comes in two versions. The outer one keeps that body's SOACs, which
//! then run sequentially and can be tiled and vectorised. Only the nested one is extracted further, so a nest of depth
//! `d` grows at most `d` times.

mod decompose;

use rustc_hash::FxHashMap;

use super::{Config, Report, nest, rewrite::*};
use crate::{analysis::*, ir::*};

/// SegOps go no deeper inside each other than this.
const DEEPEST_NESTING: usize = 4;
/// Inside a SegOp, a SOAC of scalar code that is evidently no wider than this is not worth sharing between threads.
const NARROW: i64 = 256;

pub fn run(program: &mut Program, _: &Config, report: &mut Report) {
    if program.representation() == Representation::Gpu {
        return;
    }
    let mut fills = FxHashMap::default();
    program.for_each_stm(&mut |stm| {
        if let Exp::Replicate(shape, value) = &stm.exp {
            fills.insert(stm.pattern[0], (shape.len(), *value));
        }
    });
    let mut extractor = Extractor { fills, report };
    for_each_function(program, |_, stms, names| {
        mark_commutative(stms);
        extractor.stms(stms, names, 0);
    });
}

struct Extractor<'a> {
    /// For each `replicate`, the number of dimensions that it adds and its value.
    fills: FxHashMap<Name, (usize, Operand)>,
    report: &'a mut Report,
}

fn mark_commutative(stms: &mut [Stm]) {
    for stm in stms {
        if let Exp::Soac(soac) = &mut stm.exp
            && let SoacKind::Screma(screma) = &mut soac.kind
        {
            screma.scans.iter_mut().chain(&mut screma.reductions).for_each(|op| op.commutative = commutes(op));
        }
        stm.exp.bodies_mut().into_iter().for_each(|body| mark_commutative(&mut body.stms));
    }
}

fn is_parallel(stm: &Stm, depth: usize) -> bool {
    let Exp::Soac(soac) = &stm.exp else { return false };
    let is_heavy = |stm: &Stm| matches!(stm.exp, Exp::Soac(_) | Exp::Loop(_) | Exp::Apply(_));
    let is_trivial =
        soac.width.int().is_some_and(|width| width <= NARROW) && !soac.lambda.body.any(&mut |s| is_heavy(s));
    !stm.aux.has_attr("sequential") && (depth == 0 || depth < DEEPEST_NESTING && !is_trivial)
}

/// Whether extraction would find anything in the body.
fn has_parallelism(body: &Body, depth: usize) -> bool {
    body.stms.iter().any(|stm| match &stm.exp {
        Exp::WithAcc(with_acc) => has_parallelism(&with_acc.lambda.body, depth),
        Exp::Match(_) | Exp::Loop(_) => stm.exp.bodies().iter().any(|body| has_parallelism(body, depth)),
        _ => is_parallel(stm, depth),
    })
}

impl Extractor<'_> {
    /// `depth` counts the SegOps around the statements.
    fn stms(&mut self, stms: &mut Vec<Stm>, names: &mut Names, depth: usize) {
        replace_each(stms, names, |b, mut stm| {
            if is_parallel(&stm, depth) {
                return self.soac(b, stm, depth);
            }
            match &mut stm.exp {
                Exp::WithAcc(with_acc) => self.stms(&mut with_acc.lambda.body.stms, b.names, depth),
                exp @ (Exp::Match(_) | Exp::Loop(_)) => {
                    exp.bodies_mut().into_iter().for_each(|body| self.stms(&mut body.stms, b.names, depth));
                }
                _ => {}
            }
            b.push(stm);
        });
    }

    fn soac(&mut self, b: &mut Builder, mut stm: Stm, depth: usize) {
        let Exp::Soac(soac) = &mut stm.exp else { return b.push(stm) };
        fuse_post_lambda(soac, b.names);
        if stm.aux.has_attr("sequential_outer") || decompose::is_inherently_sequential(soac) {
            self.stms(&mut soac.lambda.body.stms, b.names, depth);
            return b.push(stm);
        }
        let (mut simpler, kind) = b.collect(|b| self.kind_or_decompose(b, &stm.pattern, soac));
        let Some(kind) = kind else {
            self.stms(&mut simpler, b.names, depth);
            return b.stms.extend(simpler);
        };
        self.report.count("extraction");
        let inner_is_parallel = !stm.aux.has_attr("sequential_inner");
        let (space, body) = if soac.is_map() && inner_is_parallel {
            let nest = nest::merge_maps(b, soac);
            b.stms.extend(nest.checks);
            (nest.space, nest.body)
        } else {
            let space = b.space(&[soac.width]);
            let body = b.body(|b| apply_to_rows(b, soac, space.dims[0].0, true));
            (space, body)
        };
        if space.dims.len() > 1 {
            self.report.count("merged map nest");
        }
        let outer = Box::new(SegOp::new(Level::Multicore, space, body, kind));
        stm.exp = if inner_is_parallel && has_parallelism(&outer.body, depth + 1) {
            let mut nested = Box::new(copied_seg_op(&outer, b.names));
            self.stms(&mut nested.body.stms, b.names, depth + 1);
            Exp::Versions { nested, outer }
        } else {
            Exp::SegOp(outer)
        };
        b.push(stm);
    }

    /// The kind of SegOp that does what the SOAC does. If there is none, builds simpler SOACs that do it.
    fn kind_or_decompose(&mut self, b: &mut Builder, pattern: &[Name], soac: &Soac) -> Option<SegKind> {
        let shaped = |operators: &[Operator]| operators.iter().map(|operator| self.shaped(operator)).collect();
        match &soac.kind {
            SoacKind::Screma(screma) => match (&screma.scans[..], &screma.reductions[..]) {
                ([], []) => return Some(SegKind::Map),
                ([], reductions) => return Some(SegKind::Red(shaped(reductions))),
                (scans, []) => return Some(SegKind::Scan(shaped(scans), screma.post.clone())),
                _ => decompose::scan_then_reduce(b, pattern, soac, screma),
            },
            SoacKind::Hist(histograms) => {
                let shaped = |old: &Histogram| Histogram { operator: self.shaped(&old.operator), ..old.clone() };
                return Some(SegKind::Hist(histograms.iter().map(shaped).collect()));
            }
            SoacKind::Stream { initial } => stream_as_one_chunk(b, pattern, soac, initial),
            SoacKind::FlatMap => decompose::flat_map(b, pattern, soac),
        }
        None
    }

    /// Takes `map`s off an operator whose neutral element is evidently the same everywhere.
    fn shaped(&self, operator: &Operator) -> Operator {
        let mut inner = operator.clone();
        while let Some((width, lambda)) = elementwise(&inner.lambda) {
            inner.shape.push(width);
            inner.lambda = lambda;
        }
        let neutral = operator.neutral.iter().map(|&neutral| self.fill(neutral, inner.shape.len())).collect();
        match neutral {
            Some(neutral) => Operator { neutral, ..inner },
            None => operator.clone(),
        }
    }

    /// The value that is repeated over the array's `rank` outer dimensions.
    fn fill(&self, array: Operand, rank: usize) -> Option<Operand> {
        if rank == 0 {
            return Some(array);
        }
        let &(added, value) = self.fills.get(&array.var()?)?;
        self.fill(value, rank.checked_sub(added)?)
    }
}
