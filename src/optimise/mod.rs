//! The passes from loop form to loop form that prepare a function for the JIT.
//!
//! Each takes a function that verifies and gives one that verifies and does the same, for any values of its parameters
//! but those that [`Sizes`] gives exactly.

mod addresses;
mod arrays;
mod bits;
mod checks;
mod contest;
mod distribute;
mod divisions;
mod indices;
mod invariant_checks;
mod loads;
mod maths;
mod products;
mod schedule;
mod specialise;
mod stack;
mod trim;
mod unflatten;
mod unroll;

#[cfg(feature = "opencl")]
pub use products::{Fusing, fuse_products};

use crate::{
    loops::{
        Function, Module,
        analysis::{Estimates, Sizes},
    },
    machine::Machine,
    value::Failure,
    vectorise::{self, Contestant, Policy, Tactic},
};

/// In the order in which they run.
pub const PIPELINE: &[Pass] = &[
    Pass::exact("specialise", specialise::specialise),
    Pass::exact("mark-stable", loads::mark_stable),
    Pass::rounding("inline-maths", maths::inline),
    Pass::exact("unroll", unroll::unroll),
    Pass::exact("promote-arrays", arrays::promote),
    Pass::exact("remove-checks", checks::remove_implied),
    Pass::exact("unflatten", unflatten::unflatten),
    Pass::exact("trim-loops", trim::trim),
    Pass::exact("reduce-divisions", divisions::reduce),
    Pass::exact("narrow-bits", bits::simplify),
    Pass::exact("narrow-indices", indices::narrow),
    Pass::exact(CONTEST, contest::prepare),
    Pass::exact("distribute", distribute::distribute),
    Pass::exact(VECTORISE, give_lanes),
    Pass::exact("hoist-checks", invariant_checks::hoist),
    Pass::rounding(FUSE_PRODUCTS, products::fuse),
    Pass::exact("use-stack", stack::hold_small_blocks),
    Pass::exact("hoist-bases", addresses::hoist_bases),
    Pass::exact("relieve-pressure", schedule::relieve_pressure),
];

/// The name of what comes before the first pass.
pub const LOWER: &str = "lower";
pub const FUSE_PRODUCTS: &str = "fuse-products";
const CONTEST: &str = "contest";
const VECTORISE: &str = "vectorise";

#[derive(Clone, Copy)]
pub struct Pass {
    pub name: &'static str,
    /// Whether it may change how floats are rounded, which `--strict-float` forbids.
    changes_rounding: bool,
    transform: Transform,
}

type Transform = fn(Function, &mut Context<'_>) -> Function;

impl Pass {
    const fn exact(name: &'static str, transform: Transform) -> Pass {
        Pass { name, changes_rounding: false, transform }
    }

    const fn rounding(name: &'static str, transform: Transform) -> Pass {
        Pass { name, changes_rounding: true, transform }
    }
}

/// What a pass knows besides the function.
struct Context<'a> {
    machine: &'a Machine,
    policy: &'a dyn Policy,
    sizes: &'a Sizes,
    /// What was done with each parallel loop.
    remarks: Vec<String>,
    is_kernel: bool,
    /// Whether that is allowed, and has not been done yet.
    fuses_products: bool,
    /// Whether the function may have several versions, of which this run makes the one with `tactic`.
    is_contested: bool,
    tactic: Tactic,
    challengers: Vec<Tactic>,
}

impl Context<'_> {
    fn estimates(&self, function: &Function) -> Estimates {
        Estimates::of(function, &self.sizes.typical)
    }

    fn cost(&self, function: &Function) -> f64 {
        vectorise::cost(function, self.estimates(function), self.machine, &self.version())
    }

    /// The policy for the version that is being made.
    fn version(&self) -> Contestant<'_> {
        Contestant { tactic: self.is_contested.then_some(self.tactic), otherwise: self.policy }
    }
}

fn give_lanes(function: Function, context: &mut Context<'_>) -> Function {
    let estimates = context.estimates(&function);
    let vectorised = vectorise::vectorise(&function, estimates, context.machine, &context.version());
    if context.is_contested {
        context.challengers = vectorised.other_tactics.into_iter().collect();
    }
    context.remarks.extend(vectorised.remarks);
    vectorised.function
}

#[derive(Clone)]
pub struct Optimiser {
    pub machine: Machine,
    pub passes: Vec<Pass>,
    pub policy: &'static dyn Policy,
    /// Whether the verifier runs before the first pass and after each.
    pub verifies: bool,
    /// Of a contested kernel.
    pub tactic: Tactic,
}

pub struct Optimised {
    pub function: Function,
    pub remarks: Vec<String>,
    /// The other tactics that give the same bits, and may be faster.
    pub challengers: Vec<Tactic>,
}

#[derive(Debug, thiserror::Error)]
#[error("`{pass}` left an invalid loop form {fault}")]
pub struct Invalid {
    pub pass: &'static str,
    pub fault: String,
}

impl From<Invalid> for Failure {
    fn from(invalid: Invalid) -> Failure {
        Failure::Backend(invalid.to_string())
    }
}

impl Optimiser {
    /// The whole pipeline.
    pub fn new(machine: Machine) -> Optimiser {
        Optimiser {
            machine,
            passes: PIPELINE.to_vec(),
            policy: &vectorise::ByCost,
            verifies: cfg!(debug_assertions),
            tactic: Tactic::Gangs,
        }
    }

    pub fn keep_rounding(&mut self) {
        self.passes.retain(|pass| !pass.changes_rounding);
    }

    /// The vectoriser still runs, and leaves each loop scalar, since the JIT takes no parallel loops.
    pub fn disable(&mut self, name: &str) {
        match name {
            VECTORISE => {
                self.policy = &vectorise::Never;
                self.disable(CONTEST);
            }
            _ => self.passes.retain(|pass| pass.name != name),
        }
    }

    /// The names of the forms that a function goes through: [`LOWER`], and then each pass's.
    pub fn stages(&self) -> impl Iterator<Item = &'static str> {
        [LOWER].into_iter().chain(self.passes.iter().map(|pass| pass.name))
    }

    /// The same passes up to one of the stages, if there is one of that name.
    pub fn up_to(&self, stage: &str) -> Option<Optimiser> {
        let count = self.stages().position(|name| name == stage)?;
        Some(Optimiser { passes: self.passes[..count].to_vec(), ..*self })
    }

    /// `function` is one of `module`'s.
    pub fn run(&self, module: &Module, function: &Function, sizes: &Sizes) -> Result<Optimised, Invalid> {
        let verified = |function: Function, pass| match self.verifies {
            true => function.verify(module, &self.machine).map(|()| function).map_err(|fault| Invalid { pass, fault }),
            false => Ok(function),
        };
        let mut context = Context {
            machine: &self.machine,
            policy: self.policy,
            sizes,
            remarks: Vec::new(),
            is_kernel: function.is_kernel,
            fuses_products: self.stages().any(|name| name == FUSE_PRODUCTS),
            is_contested: false,
            tactic: self.tactic,
            challengers: Vec::new(),
        };
        let mut function = verified(function.clone(), LOWER)?;
        for pass in &self.passes {
            function = verified((pass.transform)(function, &mut context), pass.name)?;
        }
        Ok(Optimised { function, remarks: context.remarks, challengers: context.challengers })
    }
}
