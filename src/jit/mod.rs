//! From loops to machine code, and the runtime that the code calls.
//!
//! A function of the loop form goes through the optimiser, then `flow`, which makes a routine of basic
//! blocks, then one of the emitters. All that happens when it is first run, or shortly before on another thread.

pub mod branches;
mod compiled;
pub mod emit;
mod flow;
mod loop_kinds;
pub mod routine;
mod runtime;

use std::sync::Arc;

#[cfg(any(feature = "opencl", feature = "unstable"))]
pub use compiled::register_of;
pub use compiled::{Compiled, explain, lower_for_cores};
#[cfg(feature = "opencl")]
pub use runtime::DeviceRuntime;
#[cfg(feature = "unstable")]
pub use runtime::MOST_VARIANTS;
pub use runtime::{Call, Runner};

use crate::{
    ir::{Text, Tuning},
    loops::analysis::{SizeClasses, SizeParams},
    machine::Machine,
    optimise::Optimiser,
    value::Failure,
    vectorise,
};

#[derive(Clone, Default)]
pub struct Settings {
    pub threads: crate::sched::Threads,
    pub tuning: Tuning,
    /// Checks every access.
    pub checked: bool,
    /// Rounds as the interpreter does: no fused multiply-add, no vector maths.
    pub strict_float: bool,
    /// `None` is the widest that the CPU has.
    pub vector_bits: Option<u32>,
    /// For tests, so that small inputs reach the code for large ones: cuts even tiny SegOps into many tasks, and
    /// vectorises every loop that can be, whatever it costs.
    pub stress: bool,
    /// Names of passes that the optimiser leaves out.
    pub disabled_passes: Vec<String>,
    /// Whether the loop form is verified between passes in a release build too.
    pub verifies: bool,
    pub listing: emit::Listing,
    /// Is told of each function and each variant of a kernel, when it first runs.
    pub observer: Option<Observer>,
}

impl Settings {
    /// For this CPU.
    pub fn optimiser(&self) -> Result<Optimiser, Failure> {
        Machine::detect(self.vector_bits).map(|machine| self.optimiser_for(machine)).map_err(Failure::Backend)
    }

    /// Those that a kernel is compiled for when it is launched with these arguments.
    pub fn size_classes(&self, params: &SizeParams, args: &[u64]) -> SizeClasses {
        params.classify(args, self.stress)
    }

    pub fn optimiser_for(&self, machine: Machine) -> Optimiser {
        let mut optimiser = Optimiser::new(machine);
        optimiser.verifies |= self.verifies;
        if self.stress {
            (optimiser.machine.costs.task, optimiser.policy) = (1.0, &vectorise::Eager);
            optimiser.machine.costs.cache_shares = [128, 1024];
            (optimiser.machine.costs.copied_bytes, optimiser.machine.costs.logged_updates) = (64, 3);
            (optimiser.machine.costs.scan_round_bytes, optimiser.machine.costs.partition_block) = (64, 19);
        }
        if self.strict_float {
            optimiser.keep_rounding();
        }
        self.disabled_passes.iter().for_each(|name| optimiser.disable(name));
        optimiser
    }
}

pub type Observer = Arc<dyn Fn(&Compilation<'_>) + Send + Sync>;

pub struct Compilation<'a> {
    pub name: &'a str,
    pub location: &'a Option<Text>,
    pub address: usize,
    pub size: usize,
    /// What was done with each parallel loop.
    pub remarks: &'a [String],
    pub listing: &'a str,
}
