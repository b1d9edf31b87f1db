//! The space and body of the SegOp for a SOAC, or for a nest of maps.

use crate::{analysis::*, ir::*, passes::rewrite::*};

/// More would not fit the analyses that follow, and gain nothing.
const MOST_DIMENSIONS: usize = 16;

pub struct Nest {
    pub space: Space,
    pub body: Body,
    /// SegOps that make the assertions of the outer levels, and must run first. Inside the merged body they would be
    /// skipped whenever an inner dimension is empty.
    pub checks: Vec<Stm>,
}

pub fn single_level(b: &mut Builder, soac: &Soac) -> (Space, Body) {
    let space = b.space(&[soac.width]);
    let body = b.body(|b| apply_to_rows(b, soac, space.dims[0].0, true));
    (space, body)
}

/// One space for a map and the maps that are perfectly nested in it, apart from cheap statements, which sink.
pub fn merge_maps(b: &mut Builder, map: &Soac) -> Nest {
    let mut space = b.space(&[]);
    let mut bound = Variance::default();
    let (mut sunk, mut checks, mut map) = (Vec::new(), Vec::new(), map.clone());
    loop {
        let index = b.names.fresh("gtid", Type::I64);
        space.dims.push((index, map.width));
        let merges = space.dims.len() < MOST_DIMENSIONS && has_inner_map(&map.lambda, b.names, &mut bound);
        let (mut stms, results) = b.collect(|b| apply_to_rows(b, &map, index, !merges));
        let Some(Stm { pattern, exp: Exp::Soac(inner), aux }) = stms.pop_if(|_| merges) else {
            sunk.append(&mut stms);
            return Nest { space, body: Body::new(sunk, results), checks };
        };
        stms.iter().for_each(|stm| _ = bound.record(stm, b.names, BOUND));
        sunk.append(&mut stms);
        map = *inner;
        let position = |result: &Operand| pattern.iter().position(|&name| *result == name.into());
        map.lambda.body.results = results.iter().filter_map(position).map(|at| map.lambda.body.results[at]).collect();
        map.lambda.body.result_certs.clear();
        map.lambda.body.stms.iter_mut().for_each(|stm| stm.aux.certs.extend(&aux.certs));
        if sunk.iter().any(has_effects) {
            checks.push(take_checks(b, &space, &mut sunk, &mut map));
        }
    }
}

/// Marks a name that is bound inside the nest.
const BOUND: Sources = Sources::one(0);

fn has_inner_map(lambda: &Lambda, names: &Names, bound: &mut Variance) -> bool {
    let Some((last @ Stm { exp: Exp::Soac(inner), .. }, before)) = lambda.body.stms.split_last() else { return false };
    lambda.params.iter().for_each(|&param| bound.add(param, BOUND));
    before.iter().for_each(|stm| _ = bound.record(stm, names, BOUND));
    let sinks = |stm: &Stm| is_cheap(stm, names) && (matches!(stm.exp, Exp::Assert(..)) || !has_effects(stm));
    // A separate pass for assertions pays only if there is a reduction to tile.
    let may_check = || inner.lambda.body.any(&mut |stm| matches!(stm.exp, Exp::Soac(_)));
    let returned = |name: &Name| lambda.body.results.iter().filter(|&&result| result == (*name).into()).count();
    inner.is_map()
        && !last.aux.attrs.iter().any(|attr| matches!(attr, Attr::Name(name) if name.starts_with("sequential")))
        && bound.of(inner.width).is_empty()
        && last.pattern.len() == lambda.body.results.len()
        && last.pattern.iter().all(|name| returned(name) == 1)
        && before.iter().all(sinks)
        && (!before.iter().any(has_effects) || may_check())
}

/// Moves the assertions out of `sunk`, into a SegOp of their own.
fn take_checks(b: &mut Builder, space: &Space, sunk: &mut Vec<Stm>, inner: &mut Soac) -> Stm {
    let body = Body::new(sunk.clone(), Vec::new());
    let mut checks = Exp::SegOp(Box::new(SegOp::new(Level::Multicore, space.clone(), body, SegKind::Map)));
    Renamer::copying(b.names, Substitution::default()).exp(&mut checks);
    let passed = sunk.iter().filter(|stm| has_effects(stm)).map(|stm| (stm.pattern[0], Scalar::UNIT.into())).collect();
    let stays: Vec<bool> = sunk.iter().map(|stm| !has_effects(stm)).collect();
    retain_flagged(sunk, &stays);
    let mut renamer = Renamer::in_place(b.names, passed);
    sunk.iter_mut().for_each(|stm| renamer.stm(stm));
    renamer.lambda(&mut inner.lambda);
    Stm::new(Vec::new(), checks)
}
