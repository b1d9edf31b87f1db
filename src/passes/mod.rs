//! Transformations from IR to IR.
//!
//! Every pass takes checked IR and gives IR that passes the checker and computes the same results.

mod extract;
mod flatten;
mod fuse;
mod guard;
mod layout;
mod nest;
mod partitions;
mod raise;
mod repair;
mod report;
mod rewrite;
mod scatter;
mod scratch;
mod simplify;
mod tile;
mod unfuse;

pub use guard::guard_hoisted;
pub use partitions::{Distribution, Partitions, source_of};
pub use repair::repair;
pub use report::Report;
pub use scatter::Group;

use crate::{
    ir::{Program, Representation, Tuning},
    machine::{Machine, VectorUnit},
};

/// The kind of machine that a pipeline prepares a program for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    #[default]
    Mc,
    Gpu,
}

/// Which versions of a nest the GPU target gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flatten {
    /// Only the one that uses all parallelism.
    Full,
    /// Only the one that uses the outer parallelism.
    Outer,
    /// All, with a choice at run time.
    #[default]
    Auto,
}

#[derive(Clone, Debug)]
pub struct Config {
    pub target: Target,
    pub tuning: Tuning,
    /// Names of passes that the pipeline leaves out.
    pub disabled: Vec<String>,
    pub flatten: Flatten,
    /// The CPU, from which the sizes of its tiles follow.
    pub machine: Machine,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            target: Target::default(),
            tuning: Tuning::default(),
            disabled: Vec::new(),
            flatten: Flatten::default(),
            machine: Machine::with(VectorUnit::Sse),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub name: &'static str,
    transform: fn(&mut Program, &Config, &mut Report),
}

impl Pass {
    pub const ALL: &[Pass] = &[
        Pass { name: "simplify", transform: simplify::run },
        Pass { name: "extract", transform: extract::run },
        Pass { name: "flatten", transform: flatten::run },
        Pass { name: "raise", transform: raise::run },
        Pass { name: "scratch", transform: scratch::run },
        Pass { name: "scatter", transform: scatter::run },
        Pass { name: "fuse", transform: fuse::run },
        Pass { name: "tile", transform: tile::run },
        Pass { name: "layout", transform: layout::run },
    ];

    pub fn named(name: &str) -> Option<Pass> {
        Pass::ALL.iter().copied().find(|pass| pass.name == name)
    }

    pub fn run(&self, program: &mut Program, config: &Config) -> Report {
        let mut report = Report::default();
        self.run_into(program, config, &mut report);
        report
    }

    /// Adds to the report of earlier passes.
    pub fn run_into(&self, program: &mut Program, config: &Config, report: &mut Report) {
        report.begin(self.name);
        crate::stack::with_deep_stack(program.extent(), || (self.transform)(program, config, report));
    }
}

/// The passes that take a program from its representation to the target's, in order.
pub fn pipeline(config: &Config, representation: Representation) -> Vec<Pass> {
    let names: &[&str] = match (representation, config.target) {
        (Representation::Soacs, Target::Mc) => {
            &["simplify", "scratch", "extract", "simplify", "scatter", "fuse", "tile", "layout", "simplify"]
        }
        (Representation::Soacs, Target::Gpu) => {
            &["simplify", "scratch", "flatten", "simplify", "scatter", "tile", "layout", "simplify"]
        }
        (Representation::Mc, Target::Mc) => {
            &["raise", "simplify", "scratch", "scatter", "fuse", "tile", "layout", "simplify"]
        }
        (Representation::Gpu, Target::Gpu) => {
            &["raise", "simplify", "scratch", "scatter", "tile", "layout", "simplify"]
        }
        _ => &["simplify", "scratch"],
    };
    let enabled = names.iter().filter(|&name| !config.disabled.iter().any(|disabled| disabled == name));
    enabled.filter_map(|name| Pass::named(name)).collect()
}

/// Runs the target's pipeline.
pub fn run(program: &mut Program, config: &Config) -> Report {
    let mut report = Report::default();
    for pass in pipeline(config, program.representation()) {
        pass.run_into(program, config, &mut report);
    }
    report
}
