//! Options, and cancellation.

use std::ffi::{c_char, c_void};

use crate::{
    pointers::{c_string, exclusive, free, handle, shared, text},
    status::{Fault, Status, guarded},
};

/// Where a program runs.
#[repr(C)]
pub enum Backend {
    /// On the CPU's cores, as machine code. This is the default.
    Multicore = 0,
    Interpreter = 1,
    Opencl = 2,
}

/// A class of sizes on a device.
#[repr(C)]
pub enum Size {
    ThreadBlock = 0,
    Grid = 1,
    Tile = 2,
    RegisterTile = 3,
    Registers = 4,
    Cache = 5,
}

/// The settings of a runtime.
pub struct Options(pub(crate) frun::Options);

/// A switch by which one thread ends the calls of others.
pub struct Cancellation(pub(crate) frun::Cancellation);

unsafe fn change(options: *mut Options, how: impl FnOnce(frun::Options) -> Result<frun::Options, Fault>) -> Status {
    guarded(|| {
        let options = unsafe { exclusive(options, "options") }?;
        options.0 = how(options.0.clone())?;
        Ok(())
    })
}

/// The default options.
#[unsafe(no_mangle)]
pub extern "C" fn frun_options_new() -> *mut Options {
    handle(Options(frun::Options::new()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_free(options: *mut Options) {
    unsafe { free(options) }
}

/// `backend` is a `FrunBackend`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_backend(options: *mut Options, backend: u32) -> Status {
    let backend = match backend {
        _ if backend == Backend::Multicore as u32 => Ok(frun::Backend::Multicore),
        _ if backend == Backend::Interpreter as u32 => Ok(frun::Backend::Interpreter),
        _ if backend == Backend::Opencl as u32 => Ok(frun::Backend::OpenCl),
        _ => Err(Fault::new(Status::Usage, &format!("there is no back end number {backend}"))),
    };
    unsafe { change(options, |options| Ok(options.backend(backend?))) }
}

/// On OpenCL, uses only the platforms whose names hold this text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_platform(options: *mut Options, name: *const c_char) -> Status {
    unsafe { change(options, |options| Ok(options.platform(text(name, "name")?))) }
}

/// On OpenCL, uses the first device whose name holds this text, or with "#N" the device of that number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_device(options: *mut Options, name: *const c_char) -> Status {
    unsafe { change(options, |options| Ok(options.device(text(name, "name")?))) }
}

/// On OpenCL, keeps built kernels in this file, and not in the user's cache folder. "/dev/null" keeps none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_cache_file(options: *mut Options, path: *const c_char) -> Status {
    unsafe { change(options, |options| Ok(options.cache_file(text(path, "path")?))) }
}

/// Makes every call watch this switch, besides its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_cancellation(
    options: *mut Options,
    cancellation: *const Cancellation,
) -> Status {
    unsafe { change(options, |options| Ok(options.cancellation(&shared(cancellation, "cancellation")?.0))) }
}

/// Gives the runtime its own threads, which end with it and its executables. Zero means one for each core.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_threads(options: *mut Options, count: usize) -> Status {
    unsafe { change(options, |options| Ok(options.threads(count))) }
}

/// Fails a call once the arrays that it has made take more than this many bytes at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_memory_limit(options: *mut Options, bytes: usize) -> Status {
    unsafe { change(options, |options| Ok(options.memory_limit(bytes))) }
}

/// Sets a tuning parameter by its Futhark name. Compiling fails if the program has no such parameter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_parameter(options: *mut Options, name: *const c_char, value: i64) -> Status {
    unsafe { change(options, |options| Ok(options.parameter(text(name, "name")?, value))) }
}

/// Sets every threshold that is not set by name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_default_threshold(options: *mut Options, value: i64) -> Status {
    unsafe { change(options, |options| Ok(options.default_threshold(value))) }
}

/// On OpenCL, sets every size of a class that is not set by name. `size_class` is a `FrunSize`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_default_size(options: *mut Options, size_class: u32, value: i64) -> Status {
    let classes = [
        (Size::ThreadBlock as u32, frun::Size::ThreadBlock),
        (Size::Grid as u32, frun::Size::Grid),
        (Size::Tile as u32, frun::Size::Tile),
        (Size::RegisterTile as u32, frun::Size::RegisterTile),
        (Size::Registers as u32, frun::Size::Registers),
        (Size::Cache as u32, frun::Size::Cache),
    ];
    let class = classes.into_iter().find_map(|(number, class)| (number == size_class).then_some(class));
    let class =
        class.ok_or_else(|| Fault::new(Status::Usage, &format!("there is no class of sizes number {size_class}")));
    unsafe { change(options, |options| Ok(options.default_size(class?, value))) }
}

/// On OpenCL, gives the device's compiler one more option.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_add_build_option(options: *mut Options, option: *const c_char) -> Status {
    unsafe { change(options, |options| Ok(options.build_option(text(option, "option")?))) }
}

/// Rounds each float operation as the interpreter does: no fused multiply-add and no vector maths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_strict_float(options: *mut Options, strict: bool) -> Status {
    unsafe { change(options, |options| Ok(options.strict_float(strict))) }
}

/// Calls `sink`, from any thread, with `context` and each line that the program's `trace` reports. `context` must
/// outlive every runtime and executable that is made from these options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_trace(
    options: *mut Options,
    sink: Option<unsafe extern "C" fn(context: *mut c_void, line: *const c_char)>,
    context: *mut c_void,
) -> Status {
    let context = context as usize;
    let sink = sink.ok_or_else(|| Fault::new(Status::Usage, "`sink` is NULL"));
    let forward = sink.map(|sink| move |line: &str| unsafe { sink(context as *mut c_void, c_string(line).as_ptr()) });
    unsafe { change(options, |options| Ok(options.on_trace(forward?))) }
}

/// Calls `sink` with `context` and each parallel operation of a call, as that ends. `context` must outlive every runtime
/// and executable that is made from these options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_options_set_profile(
    options: *mut Options,
    sink: Option<
        unsafe extern "C" fn(context: *mut c_void, name: *const c_char, location: *const c_char, microseconds: f64),
    >,
    context: *mut c_void,
) -> Status {
    let context = context as usize;
    let forward = sink.ok_or_else(|| Fault::new(Status::Usage, "`sink` is NULL")).map(|sink| {
        move |done: frun::Operation<'_>| {
            let (name, location) = (c_string(done.name), c_string(done.location.unwrap_or_default()));
            unsafe { sink(context as *mut c_void, name.as_ptr(), location.as_ptr(), done.duration.as_secs_f64() * 1e6) }
        }
    });
    unsafe { change(options, |options| Ok(options.on_operation(forward?))) }
}

/// A switch that is not cancelled.
#[unsafe(no_mangle)]
pub extern "C" fn frun_cancellation_new() -> *mut Cancellation {
    handle(Cancellation(frun::Cancellation::new()))
}

/// Makes the calls that watch this switch fail promptly with `FRUN_STATUS_CANCELLED`, until it is reset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_cancellation_cancel(cancellation: *const Cancellation) {
    unsafe { cancellation.as_ref() }.inspect(|cancellation| cancellation.0.cancel());
}

/// Lets calls run again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_cancellation_reset(cancellation: *const Cancellation) {
    unsafe { cancellation.as_ref() }.inspect(|cancellation| cancellation.0.reset());
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn frun_cancellation_free(cancellation: *mut Cancellation) {
    unsafe { free(cancellation) }
}
