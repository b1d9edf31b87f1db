//! Cuts parallel work into tasks, and runs them on rayon's threads. It knows nothing of the IR.

mod partition;
mod team;

pub use partition::Partition;
pub use team::{Claims, Team};
