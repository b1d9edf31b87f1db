//! Arrays and scalars as callers see them, and Futhark's text and binary data formats.

pub mod binary;
mod call;
mod datum;
mod element;
pub mod literal;
mod memory;
mod reader;
mod source;
pub mod text;
mod thresholds;

pub use call::*;
pub use datum::*;
pub use element::*;
pub use memory::*;
pub use reader::*;
pub use source::DataError;
pub use thresholds::Thresholds;
