//! What the command shows and asks of the OpenCL back end.

use crate::api::{Error, Executable, engine};

/// A line for each OpenCL device.
pub fn devices() -> Result<String, Error> {
    #[cfg(feature = "opencl")]
    return crate::gpu::list_devices().map_err(Error::from_failure);
    #[cfg(not(feature = "opencl"))]
    Err(engine::without_opencl())
}

/// The OpenCL C of all the executable's kernels.
pub fn kernels(executable: &Executable) -> Result<String, Error> {
    match &executable.engine {
        #[cfg(feature = "opencl")]
        engine::Engine::OpenCl(compiled) => compiled.listing().map_err(Error::from_failure),
        _ => Err(Error::usage("only `--backend=opencl` has kernels to dump")),
    }
}
