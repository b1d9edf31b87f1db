//! A runtime for the intermediate representation of the Futhark compiler.

pub mod interp;
pub mod ir;
pub mod passes;
pub mod value;
