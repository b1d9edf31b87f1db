//! Whether a loop that can be vectorised is.

use rustc_hash::FxHashSet;

use super::uniformity::Obstacle;
use crate::loops::*;

/// Vector code must be expected to win by this much.
const MARGIN: f64 = 1.15;
/// A directive is followed unless its code is expected to lose by this much.
const DIRECTED_MARGIN: f64 = 0.5;

/// A loop that chases indices is not even tried if its lanes are expected to lose by this much.
const HOPELESS: f64 = 0.6;
/// The same against lanes in the loops inside it, whose lengths are guesses and often turn out too short for those.
const HOPELESS_OUTSIDE: f64 = 0.2;

/// A loop for which the planner has found a vector form.
pub struct Candidate {
    pub index: Var,
    /// The cost of the best code without lanes for this loop, over that of the code with them.
    pub speedup: f64,
    pub is_directed: bool,
    pub holds_directed_loop: bool,
    pub holds_parallel_loop: bool,
    /// See [`chases_indices`].
    pub chases_indices: bool,
}

impl Candidate {
    fn follows_directive(&self) -> bool {
        self.is_directed && self.speedup > DIRECTED_MARGIN
    }

    fn accepted_if(&self, is_better: bool) -> Result<(), Obstacle> {
        match is_better || self.follows_directive() {
            true => Ok(()),
            false if self.holds_parallel_loop => Err("the loops inside it do better on their own"),
            false => Err("scalar code is as fast"),
        }
    }
}

pub trait Policy: Sync {
    fn accepts(&self, candidate: &Candidate) -> Result<(), Obstacle>;

    /// Whether a loop of about `trips` iterations gets code that pays off from `least` iterations up.
    fn is_long(&self, trips: f64, least: f64) -> bool {
        trips >= least
    }

    /// Whether loops are unrolled or distributed, if that is expected to be so many times as fast.
    fn restructures(&self, speedup: f64) -> bool {
        speedup >= 1.0
    }

    /// Whether the parallel loop of this index, if it gets lanes, has them [refilled](super::refill) where that is possible.
    /// What that gains depends on the data alone.
    fn refills(&self, _index: Var) -> bool {
        false
    }
}

pub struct ByCost;

impl Policy for ByCost {
    fn accepts(&self, candidate: &Candidate) -> Result<(), Obstacle> {
        candidate.accepted_if(candidate.speedup > MARGIN && !candidate.holds_directed_loop)
    }
}

/// Whether what lanes gain in a parallel loop depends on the data: on how far the lengths of its inner loops differ.
pub fn is_uncertain(looping: &Loop) -> bool {
    looping.is_parallel() && looping.body.insts.iter().any(|inst| as_while(inst).is_some()) || chases_indices(looping)
}

/// Whether a parallel loop holds a loop that loads, and whose length depends on the data: a `while` loop, or one with a
/// bound that is looked up. Lanes may then beat scalar code or lose to it, by those lengths and by where the loads go.
pub fn chases_indices(looping: &Loop) -> bool {
    let loads = |inner: &Loop| inner.body.any(&mut |inst| matches!(inst, Inst::Load { stable: true, .. }));
    let mut looked_up: FxHashSet<Val> = FxHashSet::default();
    let mut chases = |inst: &Inst| {
        match inst {
            Inst::Load { dst, .. } => _ = looked_up.insert((*dst).into()),
            Inst::Op { dst, args, .. } if args.iter().any(|arg| looked_up.contains(arg)) => {
                looked_up.insert((*dst).into());
            }
            Inst::Loop(inner) => {
                let is_ragged = |range: Range| !inner.is_parallel() && looked_up.contains(&range.end);
                return inner.range().is_none_or(is_ragged) && loads(inner);
            }
            _ => {}
        }
        false
    };
    looping.is_parallel() && looping.body.any(&mut chases)
}

pub fn as_while(inst: &Inst) -> Option<&Loop> {
    if let Inst::Loop(inner) = inst { inner.range().is_none().then_some(inner) } else { None }
}

/// How one of the versions that are timed against each other runs the uncertain loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tactic {
    Gangs,
    Scalar,
    Refilling,
}

pub struct Contestant<'p> {
    /// `None` if there is no contest.
    pub tactic: Option<Tactic>,
    pub otherwise: &'p dyn Policy,
}

impl Policy for Contestant<'_> {
    fn accepts(&self, candidate: &Candidate) -> Result<(), Obstacle> {
        let hopeless = if candidate.holds_parallel_loop { HOPELESS_OUTSIDE } else { HOPELESS };
        match self.tactic.filter(|_| candidate.chases_indices) {
            Some(Tactic::Scalar) => Err("this version is timed against one that is"),
            Some(_) if candidate.speedup > hopeless => Ok(()),
            _ => self.otherwise.accepts(candidate),
        }
    }

    fn is_long(&self, trips: f64, least: f64) -> bool {
        self.otherwise.is_long(trips, least)
    }

    fn refills(&self, index: Var) -> bool {
        self.tactic == Some(Tactic::Refilling) || self.otherwise.refills(index)
    }
}

/// For `--disable-pass=vectorise`.
pub struct Never;

impl Policy for Never {
    fn accepts(&self, _: &Candidate) -> Result<(), Obstacle> {
        Err("the pass is disabled")
    }

    fn is_long(&self, _: f64, _: f64) -> bool {
        false
    }
}

/// For `--stress`, so that small inputs reach the code for large ones.
pub struct Eager;

impl Policy for Eager {
    /// Tests are to reach both outer and inner loops, so the accident of numbering chooses.
    fn accepts(&self, candidate: &Candidate) -> Result<(), Obstacle> {
        candidate.accepted_if(!candidate.holds_parallel_loop || candidate.index.id.is_multiple_of(2))
    }

    fn is_long(&self, _: f64, _: f64) -> bool {
        true
    }

    fn restructures(&self, speedup: f64) -> bool {
        !speedup.to_bits().is_multiple_of(5)
    }

    fn refills(&self, index: Var) -> bool {
        !index.id.is_multiple_of(3)
    }
}
