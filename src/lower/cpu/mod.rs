//! SegOps for CPU cores.
//!
//! A space is seen as rows, all its outer dimensions together, by columns, its innermost one. A task takes several whole
//! rows or a piece of one row. How a space is cut depends only on its sizes and on the machine, so results do not depend
//! on how many threads run the tasks, or on when.

mod cost;
mod histogram;
mod inline;
mod map;
mod private;
mod reduce;
mod scan;
mod tasks;
mod time_tiles;
mod tiny_loop;

use std::cell::Cell;

use super::{Carrying, Lowerer, PointBody, Target, Value, View};
use crate::{
    ir::{Exp, Name, Placement, SegKind, SegOp, Stm},
    loops::*,
    machine::Machine,
};
use cost::Cost;
use time_tiles::TimeTiles;

/// Fewer points than this for each core leave cores idle, or unevenly loaded.
const POINTS_PER_CORE: i64 = 4;

pub struct Multicore {
    machine: Machine,
    /// Whether the code being made is in a tiny loop.
    is_inline: Cell<bool>,
}

impl Target for Multicore {
    fn parallel<'a>(&self, lowerer: &mut Lowerer<'a>, stm: &'a Stm) -> Vec<Value> {
        match &stm.exp {
            Exp::SegOp(op) | Exp::Versions { outer: op, .. } if self.is_inline.get() => {
                self.seg_op(lowerer, &stm.pattern, op)
            }
            Exp::SegOp(op) => self.seg_op(lowerer, &stm.pattern, op),
            Exp::Versions { nested, outer } => self.versions(lowerer, &stm.pattern, nested, outer),
            _ => lowerer.refuse("a construct of the GPU representation", &stm.pattern),
        }
    }

    fn host_loop<'a>(&self, lowerer: &mut Lowerer<'a>, carrying: &Carrying<'a>, initial: Vec<Val>) -> Vec<Val> {
        let is_tiny = tiny_loop::is_tiny(lowerer, carrying, self.machine.costs.task);
        let in_steps = |lowerer: &mut Lowerer<'a>| match TimeTiles::plan(lowerer, carrying.looping, &self.machine) {
            Some(tiles) => tiles.run(lowerer, carrying, initial.clone()),
            None => carrying.iterate(lowerer, initial.clone(), None),
        };
        lowerer.if_else(is_tiny, |lowerer| tiny_loop::run(lowerer, self, carrying, &initial), in_steps)
    }

    fn for_all<'a>(&self, lowerer: &mut Lowerer<'a>, shape: &[Val], body: PointBody<'_, 'a>) {
        map::bulk(lowerer, shape, body);
    }

    fn transpose(&self, lowerer: &mut Lowerer<'_>, to: &View, from: &View, across: usize) {
        map::transpose(lowerer, to, from, across);
    }
}

impl Multicore {
    pub fn new(machine: Machine) -> Multicore {
        Multicore { machine, is_inline: Cell::new(false) }
    }

    fn seg_op<'a>(&self, lowerer: &mut Lowerer<'a>, pattern: &[Name], op: &'a SegOp) -> Vec<Value> {
        if op.placements.iter().any(|placement| matches!(placement, Placement::Tile(_) | Placement::RegisterTile(_))) {
            return lowerer.refuse("a tile result", pattern);
        }
        if self.is_inline.get() {
            return inline::seg_op(lowerer, pattern, op);
        }
        lowerer.with_disjoint_updates(op, |lowerer| match &op.kind {
            SegKind::Map => self.segmap(lowerer, pattern, op),
            SegKind::Red(operators) => reduce::segred(lowerer, pattern, op, operators),
            SegKind::Scan(operators, post) => scan::segscan(lowerer, pattern, op, operators, post.as_ref()),
            SegKind::Hist(histograms) => histogram::seghist(lowerer, op, histograms, self.machine.cores),
        })
    }

    fn segmap<'a>(&self, lowerer: &mut Lowerer<'a>, pattern: &[Name], op: &'a SegOp) -> Vec<Value> {
        let contended = private::contended(lowerer, op);
        let wants_copies = if contended.is_empty() {
            false.into()
        } else {
            private::pays(lowerer, op, &contended, self.machine.cores)
        };
        either(lowerer, pattern, wants_copies, |lowerer, has_copies| {
            map::segmap(lowerer, pattern, op, if has_copies { &contended } else { &[] })
        })
    }

    fn versions<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        pattern: &[Name],
        nested: &'a SegOp,
        outer: &'a SegOp,
    ) -> Vec<Value> {
        let points = lowerer.element_count(&lowerer.scalars(&outer.space.shape()));
        let is_narrow = lowerer.b.binary(Op::Lt, points, POINTS_PER_CORE * self.machine.cores);
        let cost = Cost::of(lowerer, outer).per_point;
        let is_worth_splitting = lowerer.b.binary(Op::Lt, Val::float(Ty::F64, self.machine.costs.task), cost);
        let wants_nested = lowerer.b.and(is_narrow, is_worth_splitting);
        either(lowerer, pattern, wants_nested, |lowerer, is_nested| {
            self.seg_op(lowerer, pattern, if is_nested { nested } else { outer })
        })
    }
}

/// Two ways to compute `pattern`, of which `condition` picks one. Both put their results where those are wanted.
fn either<'a>(
    lowerer: &mut Lowerer<'a>,
    pattern: &[Name],
    condition: Val,
    way: impl Fn(&mut Lowerer<'a>, bool) -> Vec<Value>,
) -> Vec<Value> {
    let placed: Vec<(Name, View)> = pattern.iter().filter_map(|name| lowerer.placed.remove_entry(name)).collect();
    let lower = |lowerer: &mut Lowerer<'a>, holds| {
        lowerer.placed.extend(placed.clone());
        way(lowerer, holds)
    };
    lowerer.choose(condition, |lowerer| lower(lowerer, true), |lowerer| lower(lowerer, false))
}
