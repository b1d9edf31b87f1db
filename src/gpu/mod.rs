//! The OpenCL back end.
//!
//! Host code is compiled by the JIT, with each of its memory operations turned into a command to a [`session`], in which a
//! pointer is the handle of a [`block`]. Kernels become OpenCL C. All commands for a device go to its one in-order queue,
//! so a freed buffer can be used again at once, and the host waits only when it needs a value.

mod block;
mod buffers;
mod compiled;
mod device;
mod host;
mod kernel;
mod launch;
mod pool;
mod queue;
mod select;
mod session;
mod status;

use std::path::PathBuf;

pub use compiled::Compiled;
pub use select::list_devices;

pub use crate::lower::gpu::Limits;

/// What this back end takes besides the JIT's settings.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Part of a platform's name.
    pub platform: Option<String>,
    /// Part of a device's name, after a `#N` that picks among those that match; either may be left out.
    pub device: Option<String>,
    /// Where built kernels are kept, if not in the user's cache folder.
    pub cache_file: Option<PathBuf>,
    /// For the device's compiler, after frun's own.
    pub build_options: Vec<String>,
    /// Holds the device to lower limits, so that the kernels for another can be tested on it.
    pub narrow: Option<fn(Limits) -> Limits>,
    /// Holds its memory objects to so many bytes, so that small arrays are split as the largest would be.
    pub piece_bytes: Option<usize>,
}
