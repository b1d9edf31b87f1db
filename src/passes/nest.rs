//! Merges a nest of maps into one space of several dimensions.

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

/// One space for a map and the maps that are perfectly nested in it, apart from cheap statements, which sink.
pub fn merge_maps(b: &mut Builder, map: &Soac) -> Nest {
    Merger::new(b.space(&[])).descend(b, map.clone())
}

/// The same for a `segmap`, if its body is such a map.
pub fn widen(b: &mut Builder, op: &SegOp) -> Option<Nest> {
    let op = copied_seg_op(op, b.names);
    let params = op.space.dims.iter().map(|&(index, _)| index).collect();
    let (lambda, mut merger) = (Lambda { params, body: op.body }, Merger::new(op.space));
    let is_plain = matches!(op.kind, SegKind::Map) && op.placements.iter().all(|place| *place == Placement::Plain);
    if !is_plain || lambda.free_names(b.names).contains(&merger.space.flat) || !merger.can_merge(&lambda, b.names) {
        return None;
    }
    let inner = merger.sink(b, lambda.body)?;
    Some(merger.descend(b, inner))
}

struct Merger {
    space: Space,
    sunk: Vec<Stm>,
    checks: Vec<Stm>,
    /// Knows the names that are bound inside the nest.
    inside: Variance,
}

impl Merger {
    fn new(space: Space) -> Merger {
        Merger { space, sunk: Vec::new(), checks: Vec::new(), inside: Variance::default() }
    }

    fn descend(mut self, b: &mut Builder, mut map: Soac) -> Nest {
        loop {
            let index = b.names.fresh("gtid", Type::I64);
            self.space.dims.push((index, map.width));
            let merges = self.can_merge(&map.lambda, b.names);
            let body = b.body(|b| apply_to_rows(b, &map, index, !merges));
            let results = body.results.clone();
            if !merges {
                self.sunk.extend(body.stms);
            } else if let Some(inner) = self.sink(b, body) {
                map = inner;
                continue;
            }
            return Nest { space: self.space, body: Body::new(self.sunk, results), checks: self.checks };
        }
    }

    fn can_merge(&self, lambda: &Lambda, names: &Names) -> bool {
        let Some((last @ Stm { exp: Exp::Soac(inner), .. }, before)) = lambda.body.stms.split_last() else {
            return false;
        };
        let is_inside = |name| {
            self.inside.knows(name) || lambda.params.contains(&name) || before.iter().any(|x| x.pattern.contains(&name))
        };
        let sinks = |stm: &Stm| is_cheap(stm, names) && (matches!(stm.exp, Exp::Assert(..)) || !has_effects(stm));
        // A separate pass for assertions pays only if there is a reduction to tile.
        let may_check = || inner.lambda.body.any(&mut |stm| matches!(stm.exp, Exp::Soac(_)));
        let returned = |name: &Name| lambda.body.results.iter().filter(|&&result| result == (*name).into()).count();
        inner.is_map()
            && self.space.dims.len() < MOST_DIMENSIONS
            && !last.aux.attrs.iter().any(|attr| matches!(attr, Attr::Name(name) if name.starts_with("sequential")))
            && !inner.width.var().is_some_and(is_inside)
            && last.pattern.len() == lambda.body.results.len()
            && last.pattern.iter().all(|name| returned(name) == 1)
            && before.iter().all(sinks)
            && (!before.iter().any(has_effects) || may_check())
    }

    /// Takes the statements before the body's map, and gives the map, with its results in the body's order.
    fn sink(&mut self, b: &mut Builder, mut body: Body) -> Option<Soac> {
        let Stm { pattern, exp: Exp::Soac(mut map), aux } = body.stms.pop()? else { return None };
        body.stms.iter().for_each(|stm| _ = self.inside.record(stm, b.names, Sources::NONE));
        self.sunk.extend(body.stms);
        let inner = &mut map.lambda.body;
        let position = |result: &Operand| pattern.iter().position(|&name| *result == name.into());
        inner.results = body.results.iter().filter_map(position).map(|at| inner.results[at]).collect();
        inner.result_certs.clear();
        inner.stms.iter_mut().for_each(|stm| stm.aux.certs.extend(&aux.certs));
        if self.sunk.iter().any(has_effects) {
            self.checks.push(take_checks(b, &self.space, &mut self.sunk, &mut map));
        }
        Some(*map)
    }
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
