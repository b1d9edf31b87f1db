//! What the `frun` command needs beyond the API. None of it is promised to stay.

mod compound;
mod devices;
mod inspect;
mod reflect;
mod verify;

pub use devices::*;
use std::{sync::Arc, time::Duration};

pub use compound::*;
pub use inspect::{
    explain, loop_pass_names, optimised, pass_names, representation, stage_names, targeted, tuning_parameters,
};
pub use reflect::*;
pub use verify::verify_passes;

use super::{EntryPoint, Error, Options, Program, Value};
pub use super::{
    options::Tweaks,
    parameters::{TuningParameter, TuningParameters},
};
pub use crate::jit::{Compilation, emit::Listing};
pub use crate::passes::{Flatten, Target};

pub fn tweaked(mut options: Options, tweaks: Tweaks) -> Options {
    options.tweaks = tweaks;
    options
}

/// Calls `sink` with the name, source location and duration of each parallel operation that host code runs.
pub fn profiled(mut options: Options, sink: impl Fn(&str, Option<&str>, Duration) + Send + Sync + 'static) -> Options {
    options.profile = Some(Arc::new(sink));
    options
}

/// Runs the whole of a command, on a stack that cannot fail to grow.
pub fn on_mapped_stack<T>(command: impl FnOnce() -> T) -> Result<T, Error> {
    crate::stack::on_mapped_stack(command).map_err(Error::out_of_room)
}

/// Brings a value to the host, so that showing it cannot fail.
pub fn fetch(value: &Value<'_>) -> Result<(), Error> {
    value.fetch()
}

/// Like [`Program::parse`], with a name for the text in errors.
pub fn parse_named(text: &str, name: &str) -> Result<Program, Error> {
    Program::parse_named(text, name)
}

/// Fails if a parameter of `entry`, or its result if that is wanted, has no data format.
pub fn check_data_formats(entry: &EntryPoint, with_result: bool) -> Result<(), Error> {
    for parameter in entry.parameters() {
        parameter.ty().check_data_format().map_err(|error| error.context(parameter.describe()))?;
    }
    if with_result { entry.result().check_data_format().map_err(|error| error.context("the result")) } else { Ok(()) }
}

impl Program {
    /// The target of a tool that was not given one.
    fn own_target(&self) -> Target {
        if self.representation == crate::ir::Representation::Gpu { Target::Gpu } else { Target::Mc }
    }
}
