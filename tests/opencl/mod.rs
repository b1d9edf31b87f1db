//! The OpenCL back end, on whichever device it chooses. `.ci/opencl` runs `kernels`, `pieces` and `tiles` under Oclgrind too.

#[cfg(unix)]
mod command;
#[cfg(target_os = "linux")]
mod drivers;
mod kernels;
mod limits;
mod pieces;
mod resources;
mod texts;
mod tiles;

use std::{
    io::Write,
    sync::{Arc, LazyLock, Mutex},
};

use frun::{
    Backend, Error, Executable, Options, Program, Runtime, Value,
    tooling::{self, Tweaks},
};

const KERNELS: &str = "tests/opencl/kernels.fir";
const DEVICES: &str = "tests/opencl/devices.fir";
const BLOCKS: &str = "tests/opencl/blocks.fir";

/// Without a device the OpenCL tests pass, and the run says once that it left them out. With `FRUN_REQUIRE_OPENCL` set,
/// as in CI, they fail.
pub fn is_available() -> bool {
    static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
        let Err(error) = tooling::devices() else { return true };
        assert!(std::env::var_os("FRUN_REQUIRE_OPENCL").is_none(), "the OpenCL tests are required, but {error}");
        // Not `eprintln!`, whose output the test harness hides.
        std::io::stderr().write_all(format!("\nThe OpenCL tests are LEFT OUT: {error}\n").as_bytes()).unwrap();
        false
    });
    *IS_AVAILABLE
}

/// Divides work as on a GPU, whatever the device is.
pub fn as_gpu(options: Options) -> Options {
    tooling::tweaked(options.backend(Backend::OpenCl), Tweaks { as_gpu: true, ..Tweaks::default() })
}

/// A program, and the kinds of kernel that it has launched.
struct Watched {
    executable: Executable,
    launched: Arc<Mutex<Vec<String>>>,
}

impl Watched {
    fn new(program: &Program, options: Options) -> Watched {
        let launched = Arc::new(Mutex::new(Vec::new()));
        let sink = launched.clone();
        let options = options.on_operation(move |frun::Operation { name, .. }| {
            sink.lock().unwrap().push(name.rsplit_once('_').map_or(name, |(kind, _)| kind).to_owned());
        });
        Watched { executable: compile(program, options), launched }
    }

    fn has_launched(&self, kind: &str) -> bool {
        self.launched.lock().unwrap().iter().any(|launched| launched == kind)
    }
}

fn compile(program: &Program, options: Options) -> Executable {
    // SAFETY: these programs are Futhark's, without `#[unsafe]`, or index within their own sizes.
    unsafe { Runtime::new(options).unwrap().compile_unchecked(program) }.unwrap()
}

fn kernels() -> &'static Program {
    static PROGRAM: LazyLock<Program> = LazyLock::new(|| Program::load(KERNELS).unwrap());
    &PROGRAM
}

fn with_sizes(executable: &Executable, entry: &str, (n, m): (i64, i64)) -> Result<Value<'static>, Error> {
    executable.call(entry, [n.into(), m.into()])
}

/// The whole result, or the error with its locations.
fn shown(outcome: Result<Value<'_>, Error>) -> String {
    outcome.map_or_else(|error| format!("{:?}: {error}", error.kind()), |value| value.to_string())
}
