//! Futhark's intermediate representation: its syntax tree, and how to parse, print, check and build it.

mod build;
mod entry;
mod names;
mod prim_op;
mod rename;
mod representation;
mod scalar;
mod seg_op;
mod soac;
mod syntax;
mod tuning;
mod walk;

pub use build::*;
pub use entry::*;
pub use names::*;
pub use prim_op::*;
pub use rename::*;
pub use representation::*;
pub use scalar::*;
pub use seg_op::*;
pub use soac::*;
pub use syntax::*;
pub use tuning::*;
pub use walk::*;
