//! Software prefetching of indirect accesses, for a parallel loop that stays scalar around inner loops.
//!
//! Such a loop, as over the frontier of a graph, looks up where its row lies and then goes along it. The mispredicted end
//! of each row keeps the CPU from running ahead, so each cache miss is paid in full. Here each iteration computes the
//! addresses of a later one. A *level* counts the loads that an address depends on, and each level is prefetched nearer
//! than the one before, which has then arrived.
//!
//! A load for the later iteration is made only if that exists, the place is stable, and all checks before the load and
//! all branches around it allow it. Iterations may run in any order, so the program could have made that load itself.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Vectoriser;
use crate::loops::*;

/// How many iterations ahead levels one and two are prefetched.
const DISTANCES: [i64; 2] = [16, 8];
const MOST_PER_LEVEL: usize = 6;

/// What is known of a value of the later iteration.
#[derive(Clone, Copy, Default)]
struct Known {
    /// `None` if it is the same in all iterations.
    level: Option<usize>,
    /// Whether it holds only for the first step of an inner loop.
    is_first_of_many: bool,
}

struct RunAhead<'v, 'm> {
    outer: &'v mut Vectoriser<'m>,
    level: usize,
    /// Has the variables of the loop's body, each with `None` if it cannot be had yet.
    known: FxHashMap<Var, Option<Known>>,
    prefetched: FxHashSet<Place>,
}

impl Vectoriser<'_> {
    pub fn may_prefetch(&self, looping: &Loop) -> bool {
        !looping.is_innermost()
            && self.planner.policy.is_long(self.planner.estimates.trips(looping), DISTANCES[0] as f64)
    }

    /// The loop as scalar code, and whether it prefetches anything.
    pub fn prefetching_loop(&mut self, looping: &Loop, range: Range, initial: Vec<Val>) -> (Vec<Val>, bool) {
        let Form::For { index, .. } = looping.form else { unreachable!("a parallel loop counts") };
        let mut prefetches = false;
        let last = self.for_loop(range, Order::Scheduled, initial, |this, counter, carried| {
            for (level, distance) in (1..).zip(DISTANCES) {
                let b = &mut this.new.b;
                let (later, left) = (b.add(counter, distance), b.sub(range.end, counter));
                let exists = b.binary(Op::Lt, distance, left);
                this.new.set(index, later);
                let mut known: FxHashMap<_, _> = looping.params.iter().map(|&param| (param, None)).collect();
                known.insert(index, Some(Known { level: Some(0), is_first_of_many: false }));
                let mut ahead = RunAhead { outer: this, level, known, prefetched: FxHashSet::default() };
                ahead.block(&looping.body, Some(exists));
                prefetches |= !ahead.prefetched.is_empty();
            }
            this.new.set(index, counter);
            this.iteration(looping, carried)
        });
        (last, prefetches)
    }
}

impl RunAhead<'_, '_> {
    fn of(&self, values: &[Val]) -> Option<Known> {
        values.iter().filter_map(|value| self.known.get(&value.var()?)).try_fold(Known::default(), |all, &known| {
            let Known { level, is_first_of_many } = known?;
            Some(Known { level: all.level.max(level), is_first_of_many: all.is_first_of_many || is_first_of_many })
        })
    }

    /// `guard`, and that `condition` is as `holds` says. `None` stands for a guard that cannot be told.
    fn narrowed(&mut self, guard: Option<Val>, condition: Val, holds: bool) -> Option<Val> {
        self.of(&[condition])?;
        let condition = self.outer.new.get(condition);
        Some(self.outer.new.b.conjunction(&[(guard?, true), (condition, holds)]))
    }

    /// `guard` says whether the later iteration gets here. What no prefetch needs is pruned afterwards.
    fn block(&mut self, block: &Block, mut guard: Option<Val>) {
        for inst in &block.insts {
            self.known.extend(inst.results().into_iter().map(|result| (result, None)));
            crate::stack::with_stack(|| self.inst(inst, guard));
            guard = match *inst {
                Inst::Check { condition, .. } => self.narrowed(guard, condition, true),
                _ => guard.filter(|_| !inst.any(&mut |inner| matches!(inner, Inst::Check { .. } | Inst::Call { .. }))),
            };
        }
    }

    fn inst(&mut self, inst: &Inst, guard: Option<Val>) {
        match *inst {
            Inst::Op { dst, ref args, .. } if let Some(known) = self.of(args) => {
                self.outer.inst(inst);
                self.known.insert(dst, Some(known));
            }
            Inst::Load { dst, from, stable, .. } if let Some(known) = self.access(from) => {
                if let Some(guard) = guard.filter(|_| stable && !known.is_first_of_many && !dst.ty.is_pointer()) {
                    self.load(dst, from, guard);
                    self.known.insert(dst, Some(Known { level: known.level.map(|level| level + 1), ..known }));
                }
            }
            Inst::Store { to, .. } => _ = self.access(to),
            Inst::If { condition, ref then, ref otherwise, .. } => {
                for (branch, holds) in [(then, true), (otherwise, false)] {
                    let guard = self.narrowed(guard, condition, holds);
                    self.block(branch, guard);
                }
            }
            Inst::Serial(ref body) => self.block(body, guard),
            Inst::Loop(ref inner) => self.first_step(inner, guard),
            _ => {}
        }
    }

    /// Prefetches a place of the level at hand, and tells what is known of one of an earlier level.
    fn access(&mut self, place: Place) -> Option<Known> {
        let known = self.of(&[place.memory, place.index])?;
        let place = self.outer.new.place(place);
        if known.level == Some(self.level) && self.prefetched.len() < MOST_PER_LEVEL && self.prefetched.insert(place) {
            self.outer.new.b.push(Inst::Prefetch(place));
        }
        (known.level < Some(self.level)).then_some(known)
    }

    fn load(&mut self, dst: Var, from: Place, guard: Val) {
        let (place, b) = (self.outer.new.place(from), &mut self.outer.new.b);
        let guard = b.unary(Op::Likely, guard);
        let value = b.if_else(guard, |b| vec![b.load(place, true)], |_| vec![Val::Const(dst.ty, 0)])[0];
        self.outer.new.set(dst, value);
    }

    fn first_step(&mut self, inner: &Loop, guard: Option<Val>) {
        let Form::For { index, range, .. } = inner.form else { return };
        let Some(start) = self.of(&[range.start]) else { return };
        self.outer.new.set(index, self.outer.new.get(range.start));
        self.known.insert(index, Some(Known { is_first_of_many: true, ..start }));
        self.known.extend(inner.params.iter().map(|&param| (param, None)));
        let guard = self.of(&[range.end]).and(guard).map(|guard| {
            let (Range { start, end, .. }, b) = (self.outer.new.range(range), &mut self.outer.new.b);
            let enters = b.binary(Op::Lt, start, end);
            b.and(guard, enters)
        });
        self.block(&inner.body, guard);
    }
}
