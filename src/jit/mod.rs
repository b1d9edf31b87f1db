//! From loops to machine code, and the runtime that the code calls.
//!
//! A function of the loop form goes through `prepare`, which vectorises it, then `flow`, which makes a routine of basic
//! blocks, then one of the emitters. All that happens when it is first run.

pub mod branches;
mod compiled;
pub mod emit;
mod flow;
mod loop_kinds;
pub mod math;
pub mod routine;
mod runtime;

use std::sync::Arc;

pub use compiled::{Compiled, Explanation, explain};
pub use runtime::{Call, Runner};
#[cfg(feature = "opencl")]
pub use {
    compiled::register_of,
    runtime::{DeviceRuntime, failure_of},
};

use crate::{
    ir::{Text, Tuning},
    machine::Machine,
    value::Failure,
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
    pub listing: emit::Listing,
    /// Is told of each function as it is compiled.
    pub observer: Option<Observer>,
}

impl Settings {
    pub fn machine(&self) -> Result<Machine, Failure> {
        let mut machine = Machine::detect(self.vector_bits).map_err(Failure::Backend)?;
        if self.stress {
            machine.costs.task = 1.0;
        }
        Ok(machine)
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
