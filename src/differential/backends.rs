//! Testing the back ends that compile.

use std::sync::LazyLock;

use super::{
    outcome::{Outcome, Reference},
    *,
};
use crate::{
    generate::{ENTRY_FUNCTION, Maths},
    ir::Program,
    jit,
    passes::{self, Config, Target},
    sched::Threads,
    value::{Array, Controls, Datum, Failure, Storage},
};

const THREAD_COUNTS: [usize; 3] = [1, 2, 5];

static POOLS: LazyLock<[Threads; 3]> = LazyLock::new(|| THREAD_COUNTS.map(Threads::own));

/// A compiled program's entry point.
type Executable = Box<dyn Fn(Vec<Datum<'_>>, &Controls) -> Outcome>;

/// The settings of a back end.
#[derive(Clone, Debug)]
pub(super) struct Machine {
    opencl: bool,
    pool: usize,
    pub checked: bool,
    pub maths: Maths,
    /// Makes small inputs reach the code for large ones; on OpenCL, makes a CPU run the code for GPUs.
    stress: bool,
}

impl Machine {
    pub fn new(opencl: bool, maths: Maths, choose: &mut Choices<'_>) -> Machine {
        Machine {
            opencl,
            maths,
            pool: choose.below(THREAD_COUNTS.len()),
            checked: choose.chance(60),
            stress: !choose.chance(25),
        }
    }

    fn backend(&self) -> &'static str {
        if self.opencl { "opencl" } else { "mc" }
    }

    /// If not, what the passes make is only interpreted.
    pub fn takes(&self, target: Target) -> bool {
        self.opencl == (target == Target::Gpu)
    }

    pub fn flags(&self) -> String {
        let switches = [
            (self.maths.needs_strict_floats(), " --strict-float"),
            (!self.checked, " --unchecked"),
            (self.stress, " --stress"),
            (self.stress && self.opencl, " --as-gpu"),
        ];
        let switches: String = switches.into_iter().filter_map(|(on, flag)| on.then_some(flag)).collect();
        format!("--backend={} --num-threads={}{switches}", self.backend(), THREAD_COUNTS[self.pool])
    }

    pub fn settings(&self, config: &Config) -> jit::Settings {
        jit::Settings {
            threads: POOLS[self.pool].clone(),
            tuning: config.tuning.clone(),
            checked: self.checked,
            strict_float: self.maths.needs_strict_floats(),
            vector_bits: Some(8 * config.machine.vector_bytes() as u32),
            stress: self.stress,
            ..jit::Settings::default()
        }
    }

    fn compile(&self, program: &Program, config: &Config) -> Result<Executable, Failure> {
        let settings = self.settings(config);
        if self.opencl {
            return for_device(program, &settings);
        }
        let compiled = jit::Compiled::new(program, &settings)?;
        Ok(Box::new(move |args, controls| compiled.call(ENTRY_FUNCTION, args, controls)))
    }

    pub fn test(
        &self,
        mut program: Program,
        config: &Config,
        reference: &Reference<'_>,
        reached: &mut Reached,
    ) -> Result<(), Fault> {
        for pass in passes::pipeline(config, program.representation()) {
            stages::run(pass, &mut program, config, reached)?;
        }
        if !self.takes(config.target) {
            return reference.interpreted("interpreter", &program, &config.tuning);
        }
        let backend = self.backend();
        reached.extend((!self.maths.needs_strict_floats()).then_some("default float settings"));
        let executable = guarded(backend, || self.compile(&program, config))?;
        let call =
            |args: Vec<Datum<'_>>, controls: &Controls| executable.as_ref().map_err(Clone::clone)?(args, controls);
        reference.compare_with_traces(backend, call)?;
        // The second call finds used blocks and computed constants, and must leave alone what it only borrows.
        let mut changed = None;
        reference.compare(backend, |args, controls| {
            let before: Vec<Datum<'_>> = args.iter().map(Datum::copied).collect::<Result<_, _>>()?;
            let outcome = call(args.iter().map(borrowed).collect(), controls);
            changed = outcome::difference(&before, &args, 0);
            outcome
        })?;
        changed.map_or(Ok(()), |how| {
            Err(Symptom::WrongResult.of(backend, format!("it writes to a borrowed argument: {how}")))
        })
    }
}

pub(super) fn has_device() -> bool {
    #[cfg(feature = "opencl")]
    return crate::gpu::list_devices().is_ok();
    #[cfg(not(feature = "opencl"))]
    false
}

#[cfg(feature = "opencl")]
fn for_device(program: &Program, host: &jit::Settings) -> Result<Executable, Failure> {
    let settings = crate::gpu::Settings {
        // Kernels that will never run again must not fill the user's cache.
        cache_file: Some("/dev/null".into()),
        narrow: host.stress.then_some(crate::gpu::Limits::of_a_small_gpu),
        ..Default::default()
    };
    let compiled = crate::gpu::Compiled::new(program, host, &settings)?;
    Ok(Box::new(move |args, controls| compiled.call(ENTRY_FUNCTION, args, controls)))
}

#[cfg(not(feature = "opencl"))]
fn for_device(_: &Program, _: &jit::Settings) -> Result<Executable, Failure> {
    Err(Failure::Backend("frun was built without its `opencl` feature".to_owned()))
}

fn borrowed<'a>(datum: &'a Datum<'_>) -> Datum<'a> {
    match datum {
        Datum::Scalar(value) => Datum::Scalar(*value),
        Datum::Array(array) => Datum::Array(Array {
            storage: Storage::Borrowed(array.bytes()),
            element: array.element,
            shape: array.shape.clone(),
        }),
    }
}
