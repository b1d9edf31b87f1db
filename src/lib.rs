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
// The internal modules have items that only the command, the tests and the fuzzer use.
#![cfg_attr(not(all(feature = "unstable", feature = "cli")), allow(dead_code, unused_imports))]

#[warn(missing_docs)]
mod api;
mod sched;
#[forbid(unsafe_code)]
mod vectorise;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use api::tooling;
pub use api::{
    Backend, Cancellation, Element, EntryPoint, Error, ErrorKind, Executable, Options, Parameter, Program, Runtime,
    Type, Value, ValueReader,
};
pub use half::f16;
pub use value::ElementType;

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingGuide;

// Each internal module is public under `unstable` and private otherwise. A macro would hide them from rustfmt.
#[cfg(feature = "unstable")]
#[forbid(unsafe_code)]
pub mod analysis;
#[cfg(all(feature = "opencl", feature = "unstable"))]
pub mod gpu;
#[cfg(feature = "unstable")]
#[forbid(unsafe_code)]
pub mod interp;
#[cfg(feature = "unstable")]
#[forbid(unsafe_code)]
pub mod ir;
#[cfg(feature = "unstable")]
pub mod jit;
#[cfg(feature = "unstable")]
#[forbid(unsafe_code)]
pub mod loops;
#[cfg(feature = "unstable")]
#[forbid(unsafe_code)]
pub mod lower;
#[cfg(feature = "unstable")]
#[forbid(unsafe_code)]
pub mod machine;
#[cfg(feature = "unstable")]
#[forbid(unsafe_code)]
pub mod optimise;
#[cfg(feature = "unstable")]
#[forbid(unsafe_code)]
pub mod passes;
#[cfg(feature = "unstable")]
#[forbid(unsafe_code)]
pub mod value;

#[cfg(not(feature = "unstable"))]
mod analysis;
#[cfg(all(feature = "opencl", not(feature = "unstable")))]
mod gpu;
#[cfg(not(feature = "unstable"))]
mod interp;
#[cfg(not(feature = "unstable"))]
mod ir;
#[cfg(not(feature = "unstable"))]
mod jit;
#[cfg(not(feature = "unstable"))]
mod loops;
#[cfg(not(feature = "unstable"))]
mod lower;
#[cfg(not(feature = "unstable"))]
mod machine;
#[cfg(not(feature = "unstable"))]
mod optimise;
#[cfg(not(feature = "unstable"))]
mod passes;
#[cfg(not(feature = "unstable"))]
mod value;

// Only for testing frun itself.
#[cfg(feature = "unstable")]
pub mod differential;
#[cfg(feature = "unstable")]
pub mod generate;
