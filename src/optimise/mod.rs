//! The passes that take a function of the loop form to what `flow` takes.

mod addresses;
mod estimate;
mod floats;
mod schedule;
mod sizes;

pub use estimate::Estimates;
pub use schedule::peak_pressure;
pub use sizes::{SizeClasses, SizeParams};

use crate::{
    jit::Settings,
    loops::{Function, Inst},
    machine::Machine,
    vectorise,
};

/// The most that a routine's small arrays take of the stack.
const STACK_BUDGET: u32 = 1 << 15;
/// The same for one that may be part of a recursion, since the memory limit does not count the stack.
const CALLER_STACK_BUDGET: u32 = 1 << 9;

/// `sizes` gives typical values of some parameters, by position. Also says what was done with each parallel loop.
pub fn prepare(
    function: &Function,
    sizes: &[(usize, i64)],
    machine: &Machine,
    settings: &Settings,
) -> (Function, Vec<String>) {
    let expanded = (!settings.strict_float).then(|| floats::inline_maths(function));
    let expanded = expanded.as_ref().unwrap_or(function);
    let (mut function, remarks) =
        vectorise::vectorise(expanded, Estimates::of(expanded, sizes), machine, settings.stress);
    if !settings.strict_float {
        function = floats::fuse_products(&function, &Estimates::of(&function, sizes));
    }
    let may_recurse = function.body.any(&mut |inst| matches!(inst, Inst::Call { .. } | Inst::Launch { .. }));
    function.use_stack_for_small_blocks(if may_recurse { CALLER_STACK_BUDGET } else { STACK_BUDGET });
    function = addresses::hoist_bases(&function);
    schedule::relieve_pressure(&mut function.body, machine);
    (function, remarks)
}
