//! The loop form: structured single-assignment code over flat memory, which both back ends compile.
//!
//! It knows nothing of arrays. Every operation is total, memory is counted explicitly, and a loop says whether its
//! iterations are independent, which is all that the vectoriser needs.

pub mod analysis;
mod builder;
pub mod division;
#[cfg(feature = "unstable")]
pub mod evaluate;
mod fold;
mod message;
mod prune;
mod rewrite;
#[cfg_attr(not(feature = "opencl"), allow(dead_code, reason = "only code for a device has some instructions"))]
mod syntax;
pub mod text;
mod value;
mod verify;
mod walk;

pub use builder::*;
pub use message::*;
pub use rewrite::*;
pub use syntax::*;
pub use value::*;
pub use walk::*;
