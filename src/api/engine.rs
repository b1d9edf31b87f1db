//! The one place that knows the back ends: which pipeline each gets, how it is built, and how it is called.

use std::sync::Arc;

use super::{
    Backend, Error, ErrorKind, Options, Program, Runtime,
    parameters::{self, TuningParameters},
};
use crate::{
    interp::Interpreter,
    ir::{self, Representation},
    jit,
    machine::Machine,
    passes::{self, Target},
    sched::Threads,
    value::{Controls, Datum, Failure, Thresholds},
};

/// A program as one back end holds it.
pub(super) enum Engine {
    Interpreter(Interpreter),
    Multicore(Box<jit::Compiled>),
    #[cfg(feature = "opencl")]
    OpenCl(Box<crate::gpu::Compiled>),
}

/// Whether compiled code checks every access, or trusts the program's own `assert`s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Accesses {
    Checked,
    Trusted,
}

impl Accesses {
    /// Those of the code that a tool shows.
    pub fn inspected(options: &Options) -> Accesses {
        if options.tweaks.inspect_unchecked { Accesses::Trusted } else { Accesses::Checked }
    }
}

impl Engine {
    /// `program` has been through the back end's pipeline.
    pub fn new(program: ir::Program, runtime: &Runtime, accesses: Accesses) -> Result<Engine, Error> {
        let options = &runtime.options;
        match options.backend {
            Backend::Interpreter => {
                Ok(Engine::Interpreter(Interpreter::new(Arc::new(program), options.tuning.clone())))
            }
            Backend::Multicore => {
                let compiled = jit::Compiled::new(&program, &jit_settings(options, runtime.threads.clone(), accesses));
                Ok(Engine::Multicore(Box::new(compiled.map_err(Error::from_failure)?)))
            }
            #[cfg(feature = "opencl")]
            Backend::OpenCl => {
                let settings = crate::gpu::Settings {
                    platform: options.platform.clone(),
                    device: options.device.clone(),
                    cache_file: options.cache_file.clone(),
                    build_options: options.build_options.clone(),
                    narrow: options.tweaks.as_gpu.then_some(crate::gpu::Limits::of_a_small_gpu),
                    piece_bytes: None,
                };
                let compiled = crate::gpu::Compiled::new(
                    &program,
                    &jit_settings(options, runtime.threads.clone(), accesses),
                    &settings,
                );
                Ok(Engine::OpenCl(Box::new(compiled.map_err(Error::from_failure)?)))
            }
            #[cfg(not(feature = "opencl"))]
            Backend::OpenCl => Err(without_opencl()),
        }
    }

    pub fn thresholds(&self) -> Option<&Thresholds> {
        match self {
            #[cfg(feature = "opencl")]
            Engine::OpenCl(compiled) => Some(&compiled.thresholds),
            _ => None,
        }
    }

    pub fn clear_caches(&self) {
        match self {
            Engine::Interpreter(_) => {}
            Engine::Multicore(compiled) => compiled.clear_caches(),
            #[cfg(feature = "opencl")]
            Engine::OpenCl(compiled) => compiled.clear_caches(),
        }
    }

    pub fn call(
        &self,
        function: &str,
        args: Vec<Datum<'_>>,
        controls: &Controls,
    ) -> Result<Vec<Datum<'static>>, Failure> {
        let on_host = |args: &[Datum<'_>]| args.iter().try_for_each(Datum::fetch);
        match self {
            Engine::Interpreter(interpreter) => {
                on_host(&args).and_then(|()| interpreter.call(function, args, controls))
            }
            Engine::Multicore(compiled) => on_host(&args).and_then(|()| compiled.call(function, args, controls)),
            #[cfg(feature = "opencl")]
            Engine::OpenCl(compiled) => compiled.call(function, args, controls),
        }
    }
}

#[cfg(not(feature = "opencl"))]
pub(super) fn without_opencl() -> Error {
    Error::new(
        ErrorKind::Backend,
        "frun was built without its `opencl` feature; build it with that, or use `--backend=mc`",
    )
}

pub(super) fn jit_settings(options: &Options, threads: Threads, accesses: Accesses) -> jit::Settings {
    jit::Settings {
        threads,
        tuning: options.tuning.clone(),
        checked: accesses == Accesses::Checked,
        strict_float: options.strict_float,
        vector_bits: options.tweaks.vector_bits,
        stress: options.tweaks.stress,
        disabled_passes: options.tweaks.disabled_passes.clone(),
        verifies: options.tweaks.recheck,
        listing: options.tweaks.listing,
        observer: options.tweaks.observer.clone(),
    }
}

/// The target whose pipeline runs before the back end. The interpreter has none, unless it is asked for.
pub(super) fn target(options: &Options) -> Option<Target> {
    match options.backend {
        Backend::Interpreter => options.tweaks.target,
        Backend::Multicore => Some(Target::Mc),
        Backend::OpenCl => Some(Target::Gpu),
    }
}

/// The settings of the passes that prepare `program` for `target`, if that takes its representation.
pub(super) fn pass_config(program: &Program, target: Target, options: &Options) -> Result<passes::Config, Error> {
    let refusal = |text: &str, (backend, target): (&str, &str), flag: &str| {
        let (refuser, remedy) = match options.backend {
            Backend::Multicore => ("the `mc` back end", format!("--backend={backend}")),
            Backend::OpenCl => ("the `opencl` back end", format!("--backend={backend}")),
            Backend::Interpreter => ("this target", format!("--target={target}")),
        };
        Err(Error::usage(format!(
            "the program is in the {text} representation, which {refuser} does not take; use `{remedy}`, or make the \
             program with `futhark dev --standard` or `futhark dev {flag}`"
        )))
    };
    let machine = Machine::detect(options.tweaks.vector_bits).map_err(Error::usage)?;
    match (program.representation, target) {
        (Representation::Gpu, Target::Mc) => refusal("GPU", ("opencl", "gpu"), "--mc"),
        (Representation::Mc, Target::Gpu) => refusal("MC", ("mc", "mc"), "--gpu"),
        _ => Ok(passes::Config {
            target,
            tuning: options.tuning.clone(),
            disabled: options.tweaks.disabled_passes.clone(),
            flatten: options.tweaks.flatten,
            machine,
        }),
    }
}

/// `program` after the back end's pipeline, and the tuning parameters that it has before or after.
pub(super) fn prepare(program: &Program, options: &Options) -> Result<(ir::Program, TuningParameters), Error> {
    let (mut prepared, mut known) = (program.runnable(), TuningParameters::new());
    parameters::collect(&prepared, &mut known);
    if let Some(target) = target(options) {
        let report = passes::run(&mut prepared, &pass_config(program, target, options)?);
        parameters::collect_from_passes(&report, &mut known);
        parameters::collect(&prepared, &mut known);
    }
    if options.tweaks.recheck {
        let invalid = |fault| Error::new(ErrorKind::Backend, format!("the passes left invalid IR: {fault}"));
        ir::check(&prepared).map_err(invalid)?;
    }
    parameters::check(options, &known)?;
    Ok((prepared, known))
}
