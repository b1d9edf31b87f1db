//! Runs programs in the intermediate representation (IR) of [Futhark](https://futhark-lang.org): on all CPU cores
//! through a JIT, on an OpenCL device, or in a reference interpreter.
//!
//! Load a [`Program`], compile it once with a [`Runtime`], and call the [`Executable`] with [`Value`]s, from any thread:
//!
//! ```
//! use frun::{Options, Program, Runtime, Value};
//!
//! let program = Program::load("examples/statistics.fir")?;
//! let executable = Runtime::new(Options::new())?.compile(&program)?;
//!
//! let samples = [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0];
//! let result = executable.call("main", [Value::from(&samples[..])])?;
//!
//! assert_eq!(result.field("0")?.scalar::<f64>()?, 5.0);
//! assert_eq!(result.field("1")?.scalar::<f64>()?, 2.0);
//! # Ok::<(), frun::Error>(())
//! ```
//!
//! The library never prints, exits or installs a signal handler, though an OpenCL driver may.

#![warn(clippy::undocumented_unsafe_blocks)]

mod address_space;
#[warn(missing_docs)]
mod api;
mod cache;
#[cfg(feature = "command")]
mod cli;

// The command names the API as any other client does.
#[cfg(feature = "command")]
extern crate self as frun;

#[doc(hidden)]
pub use api::tooling;
pub use api::{
    Backend, Cancellation, Element, EntryPoint, Error, ErrorKind, Executable, Options, Parameter, Program, Runtime,
    Size, TuningParameter, Type, TypeKind, Value, ValueReader,
};
#[cfg(feature = "command")]
pub use cli::run_command;
pub use half::f16;
pub use value::{ElementType, Operation};

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingGuide;

#[cfg(not(feature = "unstable"))]
use internal::*;
#[cfg(feature = "unstable")]
pub use internal::*;

/// The modules that the tests and fuzz targets reach under `unstable`. Their folders are beside this file.
#[path = ""]
mod internal {
    #[forbid(unsafe_code)]
    pub mod analysis;
    #[cfg(feature = "unstable")]
    pub mod differential;
    #[cfg(feature = "unstable")]
    pub mod generate;
    #[cfg(feature = "opencl")]
    pub mod gpu;
    #[forbid(unsafe_code)]
    pub mod interp;
    #[forbid(unsafe_code)]
    pub mod ir;
    pub mod jit;
    #[forbid(unsafe_code)]
    pub mod loops;
    #[forbid(unsafe_code)]
    pub mod lower;
    #[forbid(unsafe_code)]
    pub mod machine;
    #[forbid(unsafe_code)]
    pub mod optimise;
    #[forbid(unsafe_code)]
    pub mod passes;
    pub mod sched;
    #[forbid(unsafe_code)]
    pub mod stack;
    #[forbid(unsafe_code)]
    pub mod value;
    #[forbid(unsafe_code)]
    pub mod vectorise;
}
