//! The passes that take a function of the loop form to what `flow` takes.

mod addresses;
mod floats;
mod schedule;
mod sizes;

pub use schedule::peak_pressure;
pub use sizes::{SizeClasses, SizeParams};

use super::{Settings, emit::Machine, vectorise};
use crate::lower::loops::{Function, Var};

/// The most that a routine's small arrays take of the stack.
const STACK_BUDGET: u32 = 1 << 15;

/// `sizes` gives typical values of some parameters. Also says what was done with each parallel loop.
pub fn prepare(
    function: &Function,
    sizes: &[(Var, i64)],
    machine: &Machine,
    settings: &Settings,
) -> (Function, Vec<String>) {
    let expanded = (!settings.strict_float).then(|| floats::inline_maths(function));
    let expanded = expanded.as_ref().unwrap_or(function);
    let position = |var| function.params.iter().position(|&param| param == var).unwrap_or(0);
    let sizes: Vec<(Var, i64)> = sizes.iter().map(|&(var, size)| (expanded.params[position(var)], size)).collect();

    let (mut function, remarks) = vectorise::vectorise(expanded, &sizes, machine, settings.stress);
    if !settings.strict_float {
        function = floats::fuse_products(&function);
    }
    function.use_stack_for_small_blocks(STACK_BUDGET);
    function = addresses::hoist_bases(&function);
    schedule::relieve_pressure(&mut function.body, machine.vector_registers);
    (function, remarks)
}
