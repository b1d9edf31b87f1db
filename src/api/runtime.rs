//! Compiling programs, and calling them.

use std::{
    fmt,
    sync::{Arc, atomic::Ordering},
};

use super::{
    Cancellation, EntryPoint, Error, Options, Program, Value,
    engine::{self, Accesses, Engine},
    options::ThreadChoice,
    program::Interface,
};
use crate::{
    sched::Threads,
    stack::{unless_out_of_room, with_deep_stack},
    value::Controls,
};

/// More threads than any machine has use for, and few enough that starting them cannot exhaust one.
const MAX_THREADS: usize = 4096;

/// A back end with its threads, which compiles programs. A clone shares the threads.
///
/// ```
/// use frun::{Backend, Options, Program, Runtime};
///
/// let runtime = Runtime::new(Options::new().backend(Backend::Interpreter))?;
/// let statistics = runtime.compile(&Program::load("examples/statistics.fir")?)?;
/// let ripples = runtime.compile(&Program::load("examples/ripples.fir")?)?;
/// # Ok::<(), frun::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Runtime {
    pub(super) options: Options,
    pub(super) threads: Threads,
}

impl Runtime {
    /// Makes a runtime. No thread starts until a call has work for it.
    pub fn new(options: Options) -> Result<Runtime, Error> {
        let threads = match options.threads {
            ThreadChoice::GlobalPool => Threads::GlobalPool,
            ThreadChoice::Pool(ref pool) => Threads::Pool(pool.clone()),
            ThreadChoice::Count(count) if count > MAX_THREADS => {
                return Err(Error::usage(format!("{count} threads are more than the limit of {MAX_THREADS}")));
            }
            ThreadChoice::Count(count) => Threads::own(count),
        };
        Ok(Runtime { options, threads })
    }

    /// Optimises and compiles `program`. Every array access is checked, so no program can corrupt memory.
    pub fn compile(&self, program: &Program) -> Result<Executable, Error> {
        self.build(program, Accesses::Checked)
    }

    /// Like [`compile`](Runtime::compile), but trusts the program's indices, as Futhark's own executables do.
    ///
    /// # Safety
    ///
    /// Each access must be in bounds or be preceded by an `assert` that fails. That holds for what Futhark's compiler
    /// prints, unless the source says `#[unsafe]`.
    pub unsafe fn compile_unchecked(&self, program: &Program) -> Result<Executable, Error> {
        self.build(program, Accesses::Trusted)
    }

    fn build(&self, program: &Program, accesses: Accesses) -> Result<Executable, Error> {
        let compile = || {
            let (prepared, known) = engine::prepare(program, &self.options)?;
            Engine::new(prepared, self, accesses).map(|engine| (engine, known))
        };
        let (engine, known) =
            unless_out_of_room(|| with_deep_stack(program.ir.extent(), compile)).map_err(Error::out_of_room)??;
        let optional = self.options.optional_parameters.iter();
        Ok(Executable {
            engine,
            ignored_parameters: optional.filter(|&name| !known.contains_key(name)).cloned().collect(),
            interface: program.interface.clone(),
            controls: self.options.controls(),
            cancellation: self.options.cancellation.clone(),
        })
    }
}

/// A compiled program. Any number of threads may call it at once, and dropping it frees its code.
///
/// It does not need its [`Runtime`] or [`Program`] to stay, and the values that it returns do not need it.
///
/// ```
/// # let program = frun::Program::load("examples/statistics.fir")?;
/// # let statistics = frun::Runtime::new(frun::Options::new())?.compile(&program)?;
/// let mean = |samples: &[f64]| statistics.call("main", [samples.into()])?.field("0")?.scalar::<f64>();
///
/// std::thread::scope(|scope| {
///     scope.spawn(|| assert_eq!(mean(&[1.0, 3.0]).unwrap(), 2.0));
///     scope.spawn(|| assert_eq!(mean(&[5.0]).unwrap(), 5.0));
/// });
/// # Ok::<(), frun::Error>(())
/// ```
pub struct Executable {
    pub(super) engine: Engine,
    pub(super) interface: Arc<Interface>,
    pub(super) controls: Controls,
    cancellation: Option<Cancellation>,
    ignored_parameters: Vec<String>,
}

impl Executable {
    /// Calls an entry point with one value for each parameter. Several results come back as one tuple.
    ///
    /// The arguments' types and sizes are checked first. After a failure the executable can be called again.
    pub fn call<'a>(
        &self,
        entry: &str,
        arguments: impl IntoIterator<Item = Value<'a>>,
    ) -> Result<Value<'static>, Error> {
        self.run(self.interface.entry(entry)?, arguments, &self.controls)
    }

    /// Like [`call`](Executable::call), but ends early once `cancellation` is cancelled, or the switch of
    /// [`Options::cancellation`] is.
    pub fn call_cancellable<'a>(
        &self,
        entry: &str,
        arguments: impl IntoIterator<Item = Value<'a>>,
        cancellation: &Cancellation,
    ) -> Result<Value<'static>, Error> {
        let flag = self.cancellation.as_ref().map_or(cancellation.flag.clone(), |own| own.or(cancellation));
        let controls = Controls { cancel: Some(flag), ..self.controls.clone() };
        self.run(self.interface.entry(entry)?, arguments, &controls)
    }

    /// Those of a [tuning file](Options::tuning_file) that the program does not have on this back end.
    pub fn ignored_parameters(&self) -> &[String] {
        &self.ignored_parameters
    }

    /// A sentence for each way in which the device may change this program's results.
    pub fn warnings(&self) -> Vec<String> {
        match &self.engine {
            #[cfg(feature = "opencl")]
            Engine::OpenCl(compiled) => compiled.warnings(),
            _ => Vec::new(),
        }
    }

    /// The most bytes that the arrays made by one call have taken at once.
    pub fn peak_memory(&self) -> usize {
        self.controls.peak_bytes.load(Ordering::Relaxed)
    }

    /// Gives back the memory that is kept for later calls.
    pub fn clear_caches(&self) {
        self.engine.clear_caches();
    }

    /// The same value in the memory that the executable works in, so that calls need not copy it there each time. On the
    /// CPU, that is the value itself.
    pub fn resident<'a>(&self, value: Value<'a>) -> Result<Value<'a>, Error> {
        match &self.engine {
            #[cfg(feature = "opencl")]
            Engine::OpenCl(_) => self.resident_copy(&value),
            _ => Ok(value),
        }
    }

    /// A [resident](Executable::resident) copy that shares nothing, so that a call can update it in place.
    pub fn resident_copy(&self, value: &Value<'_>) -> Result<Value<'static>, Error> {
        match &self.engine {
            #[cfg(feature = "opencl")]
            Engine::OpenCl(compiled) => {
                value.fetch()?;
                let parts = value.parts.iter().map(|part| compiled.resident(part)).collect::<Result<_, _>>();
                Ok(Value { ty: value.ty.clone(), parts: parts.map_err(Error::from_failure)? })
            }
            _ => value.copied(),
        }
    }

    fn run<'a>(
        &self,
        entry: &EntryPoint,
        arguments: impl IntoIterator<Item = Value<'a>>,
        controls: &Controls,
    ) -> Result<Value<'static>, Error> {
        let call = |function: &str, data| self.engine.call(function, data, controls).map_err(Error::from_failure);
        let data = entry.bind(arguments, |function| call(function, Vec::new()))?;
        Ok(entry.result_from(call(&entry.signature.function, data)?))
    }
}

impl fmt::Debug for Executable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Executable").finish_non_exhaustive()
    }
}
