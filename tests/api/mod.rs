//! The Rust API, used as an application would.

mod calls;
mod resources;
mod values;

use frun::{Backend, Error, Executable, Options, Program, Runtime, Value};

pub const SAMPLER: &str = "tests/api/sampler.fir";

/// The back ends that these tests and those of the command line run on, each with its name there.
pub fn backends() -> Vec<(Backend, &'static str)> {
    vec![(Backend::Interpreter, "interp"), (Backend::Multicore, "mc")]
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
