//! Splits a loop at its edges, and finds its interior: the iterations in which its bounds checks pass, its clamped indices
//! are not clamped, and its index has none of the single values that it is compared with. There the body needs none of
//! those, and its accesses are contiguous.
//!
//! The loop goes by *runs*, within which orderings and quotients of its index do not change either, so that branches on
//! them are the same for all lanes. A run that is not interior is scalar code.
//!
//! Checks count in a nest of any depth. Only an innermost loop is split, since for a whole nest the scalar runs could
//! cost more than the interior gains.

mod bounds;
mod find;
mod runs;
mod specialise;

use self::{bounds::Bounds, runs::Step};
pub use self::{
    bounds::{Guard, holds},
    runs::Run,
};
use super::Policy;
use crate::loops::{
    analysis::{Affine, Estimates, Nest, Ranges},
    *,
};

/// In a shorter loop or run, masks cost less than finding the runs does.
pub const SHORTEST_SPLIT: f64 = 48.0;

pub struct Interior {
    /// The loop as it is in the interior.
    pub looping: Loop,
    /// The `I64`s that are widened from an evenly spaced `I32` which does not wrap there, and so are evenly spaced too.
    pub widened: Vec<Var>,
    bounds: Bounds,
    steps: Vec<Step>,
}

/// What the search needs to know of the function.
pub struct Surroundings<'a> {
    pub ranges: &'a Ranges,
    pub estimates: &'a Estimates,
    pub policy: &'a dyn Policy,
}

impl Interior {
    pub fn of(looping: &Loop, index: Var, surroundings: &Surroundings<'_>) -> Option<Interior> {
        if looping.body.any(&mut has_loop_for_each_lane) { None } else { find::interior(looping, index, surroundings) }
    }

    /// If not, only checks bound the interior, so the loop is all interior unless it fails.
    pub fn has_borders(&self) -> bool {
        self.steps.iter().any(|step| !matches!(step, Step::Invariant(_)))
    }

    /// It must come before the code of the run, and before [`covers`](Self::covers).
    pub fn first_run(&self, rewriter: &mut impl Rewrite, rest: Range) -> Run {
        runs::first_run(&self.steps, &self.bounds, rewriter, rest)
    }

    /// Holds only if a usual run does not go backwards and is interior.
    pub fn covers(&self, new: &mut Rebuilt, run: Range) -> Val {
        self.bounds.covers(new, run)
    }
}

/// Such a loop has a plan of its own, made for the variables that the original nest has.
fn has_loop_for_each_lane(inst: &Inst) -> bool {
    !matches!(inst, Inst::Loop(_) | Inst::If { .. }) && inst.any(&mut |inner| matches!(inner, Inst::Loop(_)))
}

/// Whether the loop is one that is split where conditions and quotients change.
pub fn may_split(looping: &Loop, estimates: &Estimates, policy: &dyn Policy) -> bool {
    policy.is_long(estimates.trips(looping), SHORTEST_SPLIT) && looping.is_innermost()
}

/// The dividend of a division with these operands, if the quotient stays the same for long runs of the loop of `index`.
pub fn stepping_dividend(
    nest: &Nest<'_>,
    index: Var,
    operands: &[Val],
    estimates: &Estimates,
    policy: &dyn Policy,
) -> Option<Affine> {
    let is_long = policy.is_long(estimates.value(operands[1]).unwrap_or(0) as f64, SHORTEST_SPLIT);
    nest.affine(operands[0]).filter(|form| is_long && nest.is_invariant(operands[1]) && form.stride(index) == Some(1))
}
