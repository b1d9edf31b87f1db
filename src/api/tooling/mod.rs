//! What the `frun` command shows of the compiler's insides, and the flags that steer them. None of it is promised to stay.

mod check;
mod devices;
mod explain;
mod inspect;
mod verify;

pub use check::{Problem, problems};
pub use devices::{devices, kernels};
pub use explain::{Explanation, construct_of, explain, operation_name};
pub use inspect::{
    lists_results, load_with_text, loop_pass_names, optimised, pass_names, representation, stage_names, targeted,
};
pub use verify::{Verified, verify_passes};

pub use super::options::Tweaks;
use super::{Error, Executable, Options, Program};
pub use crate::jit::{Compilation, emit::Listing};
pub use crate::passes::{Flatten, Target};
use crate::value::Thresholds;

pub fn tweaked(mut options: Options, tweaks: Tweaks) -> Options {
    options.tweaks = tweaks;
    options
}

/// Those that can change between calls. Only the OpenCL back end has any.
pub fn thresholds(executable: &Executable) -> Option<&Thresholds> {
    executable.engine.thresholds()
}

/// Whether the parameter is such a threshold. Any other takes a new compilation.
pub fn set_threshold(executable: &Executable, name: &str, value: i64) -> bool {
    thresholds(executable).is_some_and(|thresholds| thresholds.set(name, value))
}

/// Runs the whole of a command, on a stack that cannot fail to grow.
pub fn on_mapped_stack<T>(command: impl FnOnce() -> T) -> Result<T, Error> {
    crate::stack::on_mapped_stack(command).map_err(Error::out_of_room)
}

impl Program {
    /// The target of a tool that was not given one.
    fn own_target(&self) -> Target {
        if self.representation == crate::ir::Representation::Gpu { Target::Gpu } else { Target::Mc }
    }
}
