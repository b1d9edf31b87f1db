//! The Rust API, used as an application would.

mod calls;
mod frames;
mod resources;
mod values;

use std::{env, sync::LazyLock};

use frun::{Backend, Error, Executable, Options, Program, Runtime, Value};

pub const SAMPLER: &str = "tests/api/sampler.fir";

/// The back ends that these tests and those of the command line run on, each with its name there. OpenCL is among them
/// where it is installed, and always in CI.
pub fn backends() -> Vec<(Backend, &'static str)> {
    static HAS_OPENCL: LazyLock<bool> = LazyLock::new(|| {
        let runtime = Runtime::new(Options::new().backend(Backend::OpenCl)).unwrap();
        let compiled = runtime.compile(&Program::load("examples/statistics.fir").unwrap());
        env::var_os("FRUN_REQUIRE_OPENCL").is_some()
            || !compiled.is_err_and(|error| error.message().to_lowercase().contains("opencl"))
    });
    let opencl = HAS_OPENCL.then_some((Backend::OpenCl, "opencl"));
    [(Backend::Interpreter, "interp"), (Backend::Multicore, "mc")].into_iter().chain(opencl).collect()
}

fn compile(options: Options) -> Executable {
    Runtime::new(options).unwrap().compile(&Program::load(SAMPLER).unwrap()).unwrap()
}

/// Runs `test` with the sampler on each back end.
fn on_each_backend(options: Options, test: impl Fn(&Executable)) {
    for (backend, name) in backends() {
        println!("on {name}");
        test(&compile(options.clone().backend(backend)));
    }
}

fn shown(outcome: Result<Value<'_>, Error>) -> String {
    outcome.map_or_else(|error| format!("{:?}: {}", error.kind(), error.message()), |value| value.to_string())
}
