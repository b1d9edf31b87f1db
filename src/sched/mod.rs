//! Cuts parallel work into tasks, and runs them on threads. It knows nothing of the IR.

mod partition;
mod team;
mod threads;
mod turns;

pub use partition::Partition;
pub use team::{Claiming, Claims, Team};
pub use threads::Threads;
pub use turns::Turns;
