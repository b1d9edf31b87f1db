//! Arrays and scalars as callers see them, and Futhark's text and binary data formats.

mod call;
mod datum;

pub use call::*;
pub use datum::*;
