//! What the passes on the loop form know about a function. Nothing here changes one.

mod affine;
mod conditions;
mod estimates;
mod interval;
mod nest;
mod pointers;
mod pressure;
mod ranges;
mod size_classes;

pub use affine::{Affine, Expand, Term};
pub use conditions::*;
pub use estimates::Estimates;
pub use interval::Interval;
pub use nest::Nest;
pub use pointers::Pointers;
pub use pressure::peak_pressure;
pub use ranges::Ranges;
pub use size_classes::{SHORT_LENGTH, SizeClasses, SizeParams, Sizes, SteadyParams};
