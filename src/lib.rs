//! A runtime for the intermediate representation of the Futhark compiler.

pub mod interp;
pub mod ir;
pub mod jit;
pub mod lower;
pub mod passes;
pub mod value;
