//! The loop form: structured single-assignment code over flat memory, which both back ends compile.
//!
//! It knows nothing of arrays. Every operation is total, memory is counted explicitly, and a loop says whether its
//! iterations are independent, which is all that the vectoriser needs.

mod builder;
mod fold;
mod prune;
mod rewrite;
mod stack;
#[cfg_attr(not(feature = "opencl"), allow(dead_code, reason = "only code for a device has some instructions"))]
mod syntax;
mod value;
mod walk;

pub use builder::*;
pub use rewrite::*;
pub use syntax::*;
pub use value::*;
pub use walk::*;
