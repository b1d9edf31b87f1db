//! `frun._native`: calls, and the conversions on their way. What need not be fast is in `python/frun`.

#![warn(clippy::undocumented_unsafe_blocks)]

mod arguments;
mod arrays;
mod entry;
mod errors;
mod held;
mod interrupt;
mod model;
mod results;
mod scalars;

use std::{ffi::OsString, path::PathBuf};

use pyo3::prelude::*;

#[pyfunction]
fn run_command(py: Python<'_>, this: PathBuf, words: Vec<OsString>) -> u8 {
    py.detach(|| frun::run_command(Some(this), words))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    use super::{
        entry::Entry,
        held::{Opaque, Resident, restore_opaque},
        model::{after_fork, compile},
        run_command,
    };
}
