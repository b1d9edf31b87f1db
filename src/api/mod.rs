//! The public API. It picks a pipeline and a back end, and turns callers' values into the IR's and back.

mod buffer;
mod cancellation;
mod compound;
mod data;
mod element;
mod engine;
mod entry;
mod error;
mod lines;
#[cfg(feature = "ndarray")]
mod ndarray;
mod options;
mod parameters;
mod program;
mod runtime;
mod signature;
mod source;
#[allow(missing_docs)]
pub mod tooling;
mod types;
mod value;

pub use cancellation::Cancellation;
pub use data::ValueReader;
pub use element::Element;
pub use entry::{EntryPoint, Parameter};
pub use error::{Error, ErrorKind};
pub use options::{Backend, Options, Size};
pub use parameters::TuningParameter;
pub use program::Program;
pub use runtime::{Executable, Runtime};
pub use types::{Type, TypeKind};
pub use value::Value;
