//! What the command shows and asks of the OpenCL back end.

use crate::api::{EntryPoint, Error, Executable, Parameter, Value, engine};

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

/// `value` in the memory that the executable works in, so that a call's time does not include getting it there.
pub fn resident(executable: &Executable, value: Value<'static>) -> Result<Value<'static>, Error> {
    match &executable.engine {
        #[cfg(feature = "opencl")]
        engine::Engine::OpenCl(_) => resident_copy(executable, &value),
        _ => Ok(value),
    }
}

/// Arguments for one call, which leaves `arguments` as they are and yet need not copy what it consumes.
pub fn renewed(
    executable: &Executable,
    entry: &EntryPoint,
    arguments: &[Value<'static>],
) -> Result<Vec<Value<'static>>, Error> {
    let renew = |(parameter, argument): (&Parameter, &Value<'static>)| {
        if parameter.is_consumed() { resident_copy(executable, argument) } else { Ok(argument.clone()) }
    };
    entry.parameters().iter().zip(arguments).map(renew).collect()
}

/// A copy of `value` that shares nothing with it, in the memory that the executable works in.
fn resident_copy(executable: &Executable, value: &Value<'_>) -> Result<Value<'static>, Error> {
    match &executable.engine {
        #[cfg(feature = "opencl")]
        engine::Engine::OpenCl(compiled) => {
            let parts = value.parts.iter().map(|part| compiled.resident(part)).collect::<Result<_, _>>();
            Ok(Value { ty: value.ty.clone(), parts: parts.map_err(Error::from_failure)? })
        }
        _ => value.copied(),
    }
}
