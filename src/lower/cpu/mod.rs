//! SegOps for CPU cores.
//!
//! A space is seen as rows, all its outer dimensions together, by columns, its innermost one. A task takes several whole
//! rows or a piece of one row. How a space is cut depends only on its sizes and on the machine, so results do not depend
//! on how many threads run the tasks, or on when.

mod cost;
mod histogram;
mod inline;
mod map;
mod marks;
mod partition;
mod reduce;
mod scan;
mod shared;
mod tasks;
mod time_tiles;
mod tiny_loop;
mod unflatten;

use std::cell::Cell;

use super::{AccUpdate, Carrying, Lowerer, PointBody, Target, Value, View};
use crate::{
    ir::{Exp, Name, Placement, SegKind, SegOp, Stm},
    loops::*,
    machine::Machine,
};
use cost::Cost;
pub(super) use shared::Log;
use shared::{Contention, Sharing};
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
            _ if let Some(values) = partition::lower(lowerer, self, stm) => values,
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

    fn shared_update<'a>(&self, lowerer: &mut Lowerer<'a>, update: AccUpdate<'a>) {
        let mut accumulators = lowerer.accumulators.values();
        let updated =
            accumulators.find(|it| it.operator.is_some_and(|operator| std::ptr::eq(operator, update.operator)));
        let log = updated.and_then(|it| it.log.clone()).expect("a task that shares an accumulator has a log for it");
        log.append(lowerer, &update.indices, &update.values);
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
        let lower = |lowerer: &mut Lowerer<'a>, sharing: &Sharing| match &op.kind {
            SegKind::Map => {
                marks::with_marks(lowerer, pattern, op, |lowerer| map::segmap(lowerer, pattern, op, sharing))
            }
            SegKind::Red(operators) => reduce::segred(lowerer, pattern, op, operators, sharing),
            SegKind::Scan(operators, post) => {
                scan::segscan(lowerer, &self.machine, pattern, op, operators, post.as_ref(), sharing)
            }
            SegKind::Hist(histograms) => histogram::seghist(lowerer, op, histograms, sharing, &self.machine),
        };
        lowerer.with_disjoint_updates(op, |lowerer| match Contention::of(lowerer, op, &self.machine) {
            Some(contention) => contention.resolve(lowerer, pattern, lower),
            None => lower(lowerer, &Sharing::Apart),
        })
    }

    fn wants_nested(&self, lowerer: &mut Lowerer<'_>, outer: &SegOp) -> Val {
        let points = lowerer.element_count(&lowerer.scalars(&outer.space.shape()));
        let is_narrow = lowerer.b.binary(Op::Lt, points, POINTS_PER_CORE * self.machine.cores);
        let cost = Cost::of(lowerer, outer).per_point;
        let is_worth_splitting = lowerer.b.binary(Op::Lt, Val::float(Ty::F64, self.machine.costs.task), cost);
        let contention = lowerer.with_disjoint_updates(outer, |lowerer| Contention::of(lowerer, outer, &self.machine));
        let is_alone = contention.map_or(false.into(), |contention| contention.is_alone(&mut lowerer.b));
        let leaves_cores_idle = lowerer.b.binary(Op::Or, is_narrow, is_alone);
        lowerer.b.and(leaves_cores_idle, is_worth_splitting)
    }

    fn versions<'a>(
        &self,
        lowerer: &mut Lowerer<'a>,
        pattern: &[Name],
        nested: &'a SegOp,
        outer: &'a SegOp,
    ) -> Vec<Value> {
        let wants_nested = self.wants_nested(lowerer, outer);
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
