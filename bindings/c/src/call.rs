//! Compiling and calling.

use std::{ffi::c_char, ptr};

use crate::{
    options::{Cancellation, Options},
    pointers::{array, create, free, shared, take, text},
    program::Program,
    status::{Fault, Status},
    value::Value,
};

/// A back end with its threads, which compiles programs.
pub struct Runtime(frun::Runtime);

/// A compiled program.
pub struct Executable(frun::Executable);

/// `options` may be NULL, for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_runtime_new(options: *const Options, result: *mut *mut Runtime) -> Status {
    let options = unsafe { options.as_ref() }.map(|options| options.0.clone());
    unsafe { create(result, || Ok(Runtime(frun::Runtime::new(options.unwrap_or_default())?))) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_runtime_free(runtime: *mut Runtime) {
    unsafe { free(runtime) }
}

/// Optimises and compiles a program. Every array access is checked, so no program can corrupt memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_compile(
    runtime: *const Runtime,
    program: *const Program,
    result: *mut *mut Executable,
) -> Status {
    unsafe {
        create(result, || Ok(Executable(shared(runtime, "runtime")?.0.compile(&shared(program, "program")?.inner)?)))
    }
}

/// Like `frun_compile`, but trusts the program's indices, as Futhark's own executables do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_compile_unchecked(
    runtime: *const Runtime,
    program: *const Program,
    result: *mut *mut Executable,
) -> Status {
    let compile =
        || unsafe { Ok(shared(runtime, "runtime")?.0.compile_unchecked(&shared(program, "program")?.inner)?) };
    unsafe { create(result, || compile().map(Executable)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_executable_free(executable: *mut Executable) {
    unsafe { free(executable) }
}

/// Gives back the memory that is kept for later calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_executable_clear_caches(executable: *const Executable) {
    unsafe { executable.as_ref() }.inspect(|executable| executable.0.clear_caches());
}

/// The most bytes that the arrays made by one call have taken at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_executable_peak_memory(executable: *const Executable) -> usize {
    unsafe { executable.as_ref() }.map_or(0, |executable| executable.0.peak_memory())
}

/// A copy of `value` in the memory that the executable works in, so that calls need not move it to a device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_executable_copy(
    executable: *const Executable,
    value: *const Value,
    result: *mut *mut Value,
) -> Status {
    let copy = || unsafe { Ok(shared(executable, "executable")?.0.resident_copy(&shared(value, "value")?.inner)?) };
    unsafe { create(result, || copy().map(Value::new)) }
}

unsafe fn call(
    executable: *const Executable,
    entry: *const c_char,
    arguments: Vec<frun::Value<'static>>,
    cancellation: *const Cancellation,
) -> Result<Value, Fault> {
    let (executable, entry) = unsafe { (&shared(executable, "executable")?.0, text(entry, "entry")?) };
    Ok(Value::new(match unsafe { cancellation.as_ref() } {
        Some(cancellation) => executable.call_cancellable(entry, arguments, &cancellation.0)?,
        None => executable.call(entry, arguments)?,
    }))
}

/// Calls an entry point with one value for each parameter. Several results come back as one tuple. The arguments stay
/// the caller's and never change. `cancellation` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_call(
    executable: *const Executable,
    entry: *const c_char,
    arguments: *const *mut Value,
    count: usize,
    cancellation: *const Cancellation,
    result: *mut *mut Value,
) -> Status {
    unsafe { create(result, || call(executable, entry, Value::cloned(arguments, count, "arguments")?, cancellation)) }
}

/// Like `frun_call`, but gives arguments away, so that an entry point that consumes them can update them in place.
/// `given` has a flag for each argument. Unless an argument is NULL, each one that is flagged is freed and set to NULL,
/// even if the call fails. It must not stand in `arguments` twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_call_giving(
    executable: *const Executable,
    entry: *const c_char,
    arguments: *mut *mut Value,
    given: *const bool,
    count: usize,
    cancellation: *const Cancellation,
    result: *mut *mut Value,
) -> Status {
    let give = || unsafe {
        let values = Value::cloned(arguments, count, "arguments")?;
        for (position, _) in array(given, count, "given")?.iter().enumerate().filter(|(_, given)| **given) {
            take(arguments.add(position).replace(ptr::null_mut()), "arguments")?;
        }
        call(executable, entry, values, cancellation)
    };
    unsafe { create(result, give) }
}
