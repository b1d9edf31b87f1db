//! What generated code runs on: its memory, its threads, and the functions that it calls.

mod ahead;
mod call;
mod contest;
mod forecast;
mod heap;
mod helpers;
mod runner;
mod variants;

#[cfg(feature = "opencl")]
pub use call::DeviceRuntime;
pub use call::{Call, Worker};
pub use heap::{COUNT_OFFSET, Heap};
pub use helpers::Helper;
pub use runner::Runner;
#[cfg(feature = "unstable")]
pub use variants::MOST_VARIANTS;
