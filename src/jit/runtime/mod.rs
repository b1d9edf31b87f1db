//! What generated code runs on: its memory, its threads, and the functions that it calls.

mod call;
mod contest;
mod heap;
mod helpers;
mod runner;

#[cfg(feature = "opencl")]
pub use call::DeviceRuntime;
pub use call::{Call, Worker};
pub use heap::{COUNT_OFFSET, Heap};
pub use helpers::Helper;
pub use runner::Runner;
