//! Futhark's intermediate representation: its syntax tree, and how to parse, print, check and build it.

mod annotations;
mod build;
mod check;
mod diagnostic;
mod entry;
mod limits;
mod names;
mod parse;
mod prim_op;
mod print;
mod rename;
mod representation;
mod scalar;
mod seg_op;
mod soac;
mod syntax;
mod tuning;
mod walk;

pub use annotations::*;
pub use build::*;
pub use check::check;
pub use diagnostic::*;
pub use entry::*;
pub use limits::*;
pub use names::*;
pub use parse::parse;
pub use prim_op::*;
pub use rename::*;
pub use representation::*;
pub use scalar::*;
pub use seg_op::*;
pub use soac::*;
pub use syntax::*;
pub use tuning::*;
pub use walk::*;
