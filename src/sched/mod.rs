//! Cuts parallel work into tasks, and runs them on threads. It knows nothing of the IR.

mod partition;
mod team;
mod threads;

pub use partition::Partition;
pub use team::{Claims, Team};
pub use threads::Threads;
