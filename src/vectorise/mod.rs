//! Runs the iterations of a parallel loop in the lanes of vectors, whatever its body holds.
//!
//! A *gang* is the iterations that run together: some vectors' worth of 32-bit lanes. Uniformity says which values are the
//! same across a gang, evenly spaced or arbitrary. Branches and loops on which lanes disagree run under masks, and a
//! block only runs if some lane is active in it, so uniform loads and checks stay scalar. An array that the body
//! allocates is interleaved, lane by lane. What has no vector form runs once for each lane.
//!
//! A cost model picks at most one loop of each nest. The output has no `Combine` or `Serial`.

mod checks;
mod control;
mod cost;
mod filter;
pub mod forecast;
mod gang;
mod interior;
mod lane_by_lane;
mod memory;
mod packed;
mod plan;
mod policy;
mod prefetch;
mod reduce;
mod refill;
mod rows;
mod strided;
mod strip;
mod transpose;
mod uniformity;
mod unroll;

use std::collections::BTreeSet;

pub use interior::{SHORTEST_SPLIT, may_split, stepping_dividend};
#[cfg(feature = "unstable")]
pub use policy::Candidate;
pub use policy::{ByCost, Contestant, Eager, Never, Policy, Tactic, chases_indices, is_uncertain};

use self::{lane_by_lane::Interleaving, plan::Planner};
use crate::{
    loops::{analysis::Estimates, *},
    machine::Machine,
};

pub struct Vectorised {
    pub function: Function,
    /// What was done with each parallel loop.
    pub remarks: Vec<String>,
    /// What else the loops that are [uncertain](is_uncertain) and have got lanes could have done.
    pub other_tactics: BTreeSet<Tactic>,
}

pub fn vectorise(function: &Function, estimates: Estimates, machine: &Machine, policy: &dyn Policy) -> Vectorised {
    let mut vectoriser = Vectoriser {
        new: Rebuilt::of(function),
        planner: Planner::new(function, estimates, machine, policy),
        interleaving: None,
        is_failing: false,
        other_tactics: BTreeSet::new(),
        remarks: Vec::new(),
        remarked: Default::default(),
        depth: 0,
    };
    let function = vectoriser.function(function);
    Vectorised { function, remarks: vectoriser.remarks, other_tactics: vectoriser.other_tactics }
}

/// What the function would cost with the best choices, in issue slots.
pub fn cost(function: &Function, estimates: Estimates, machine: &Machine, policy: &dyn Policy) -> f64 {
    Planner::new(function, estimates, machine, policy).scalar_block(&function.body)
}

/// Rewrites the code that stays scalar.
struct Vectoriser<'m> {
    new: Rebuilt,
    planner: Planner<'m>,
    /// Set while one lane of a gang runs alone.
    interleaving: Option<Interleaving>,
    /// Set in the copy of a nest that runs only when one of its checks is going to fail.
    is_failing: bool,
    other_tactics: BTreeSet<Tactic>,
    remarks: Vec<String>,
    remarked: rustc_hash::FxHashSet<*const Loop>,
    /// How many parallel loops lie around the current instruction.
    depth: usize,
}

impl Vectoriser<'_> {
    fn parallel_loop(&mut self, looping: &Loop, range: Range) {
        let decision = self.planner.decide(looping);
        // The code for one lane may be made several times.
        let remark = self.remarked.insert(std::ptr::from_ref(looping)).then_some(self.remarks.len());
        if remark.is_some() {
            self.remarks.push(format!("loop at depth {}: {decision}", self.depth));
        }
        let (range, initial) = (self.new.range(range), self.new.get_all(&looping.initial));
        self.depth += 1;
        let last = match &decision.plan {
            Ok(plan) if self.interleaving.is_none() => {
                self.other_tactics.extend(policy::chases_indices(looping).then_some(Tactic::Scalar));
                self.other_tactics.extend(plan.could_refill.then_some(Tactic::Refilling));
                let fits = plan.doubtful_sizes.iter().fold(true.into(), |all: Val, &bytes| {
                    let bytes = self.new.get(bytes);
                    let is_small = self.new.b.binary(Op::Le, bytes, plan::MAX_PRIVATE_BYTES);
                    self.new.b.and(all, is_small)
                });
                self.if_else(
                    fits,
                    |this| strip::vector_loop(this, looping, plan, range, initial.clone()),
                    |this| this.for_with(looping, range, Order::Scheduled, initial.clone()),
                )
            }
            _ if self.interleaving.is_none() && self.may_prefetch(looping) => {
                let (last, prefetches) = self.prefetching_loop(looping, range, initial);
                if let (Some(remark), true) = (remark, prefetches) {
                    self.remarks[remark] += "; its indirect accesses are prefetched";
                }
                last
            }
            _ if self.planner.is_long(looping) => self.unrolled_loop(looping, range, initial),
            _ => self.for_with(looping, range, Order::Scheduled, initial),
        };
        self.depth -= 1;
        self.new.set_all(&looping.results, last);
    }
}

impl Rewrite for Vectoriser<'_> {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        match inst {
            Inst::Loop(looping) => match looping.range() {
                Some(range) if looping.is_parallel() && self.is_failing => {
                    let (range, initial) = (self.new.range(range), self.new.get_all(&looping.initial));
                    let last = self.for_with(looping, range, Order::Scheduled, initial);
                    self.new.set_all(&looping.results, last);
                }
                Some(range) if looping.is_parallel() => self.parallel_loop(looping, range),
                _ => self.keep(inst),
            },
            Inst::Combine(combine) => self.inline(combine),
            &Inst::Op { dst, op: op @ (Op::FloorDiv | Op::FloorMod), ref args } => {
                let (x, y) = (self.new.get(args[0]), self.new.get(args[1]));
                let value = division::floored(&mut self.new.b, op, x, y);
                self.new.set(dst, value);
            }
            Inst::Serial(body) => _ = self.contents(body),
            Inst::Transpose { to, from, strides } => {
                let (places, strides) =
                    ([*to, *from].map(|place| self.new.place(place)), strides.map(|it| self.new.get(it)));
                transpose::block(&mut self.new.b, self.planner.lanes(), places, strides, [TRANSPOSE_SIDE; 2]);
            }
            &Inst::Filter { to, from, keys, key, count, room } => {
                let [to, from, keys] = [to, from, keys].map(|place| self.new.place(place));
                let filter = filter::Filter { to, from, keys, key, room: self.new.get(room) };
                let count = self.new.get(count);
                filter.build(&mut self.new.b, self.planner.lanes() as i64, count);
            }
            _ if self.interleaved_access(inst) => {}
            _ => self.keep(inst),
        }
    }
}
