//! How the host keeps a value for each segment.

mod accumulator;
mod carry;
mod collect;
mod nest;
mod store;
mod value;

pub use accumulator::{Accumulator, Addressing, Target};
pub use carry::{Carrier, Form};
pub use nest::{Link, Nest, Nests};
pub use value::{Claim, Stored, Value};
