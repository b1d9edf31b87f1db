//! A compiled program, which a forked child compiles anew.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use frun::{Backend, Executable, Options, Program, Runtime};
use pyo3::{exceptions::PyValueError, prelude::*, types::PyString};

use crate::{
    entry::Entry,
    errors::{OrRaise, frun_error},
};

/// How many forks lie between the process that imported frun and this one.
static GENERATION: AtomicU64 = AtomicU64::new(0);

/// The generation that first used OpenCL.
static OPENCL_GENERATION: AtomicU64 = AtomicU64::new(u64::MAX);

#[pyfunction]
pub fn after_fork() {
    GENERATION.fetch_add(1, Ordering::Relaxed);
}

pub fn generation() -> u64 {
    GENERATION.load(Ordering::Relaxed)
}

/// What the values that a program returns need to know of it.
pub struct Origin {
    /// The IR text of the program's types.
    pub declarations: Py<PyString>,
    pub is_device: bool,
}

impl Origin {
    /// A driver's threads are gone after a fork, so any use of it would hang.
    pub fn check_usable(&self, py: Python<'_>) -> PyResult<()> {
        if self.is_usable() {
            return Ok(());
        }
        let message = "OpenCL cannot be used in a forked child after its parent has used it; start the child with \
                       multiprocessing's `spawn` method";
        Err(frun_error(py, message, "backend", &[]))
    }

    pub fn is_usable(&self) -> bool {
        !self.is_device || OPENCL_GENERATION.fetch_min(generation(), Ordering::Relaxed) >= generation()
    }
}

pub struct Model {
    pub program: Program,
    pub origin: Arc<Origin>,
    options: Options,
    /// With the generation that compiled it. It is only locked while attached to Python, and so never across a fork.
    compiled: Mutex<Option<(u64, Arc<Executable>)>>,
}

impl Model {
    pub fn executable(&self, py: Python<'_>) -> PyResult<Arc<Executable>> {
        let compiled = || self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((made_in, executable)) = &*compiled()
            && *made_in == generation()
        {
            return Ok(executable.clone());
        }
        self.origin.check_usable(py)?;
        let fresh = Arc::new(py.detach(|| Runtime::new(self.options.clone())?.compile(&self.program)).or_raise(py)?);
        let replaced = compiled().replace((generation(), fresh.clone()));
        discard(replaced);
        Ok(fresh)
    }
}

/// An ancestor's executable is leaked: its threads are gone, and may have held its locks.
fn discard(compiled: Option<(u64, Arc<Executable>)>) {
    if compiled.as_ref().is_some_and(|(made_in, _)| *made_in != generation()) {
        std::mem::forget(compiled);
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        discard(self.compiled.get_mut().unwrap_or_else(PoisonError::into_inner).take());
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    backend: String,
    threads: Option<usize>,
    memory_limit: Option<usize>,
    tuning_file: Option<PathBuf>,
    parameters: HashMap<String, i64>,
    strict_float: bool,
    platform: Option<String>,
    device: Option<String>,
}

impl Settings {
    fn backend(&self) -> PyResult<Backend> {
        match self.backend.as_str() {
            "opencl" => Ok(Backend::OpenCl),
            _ if self.platform.is_some() || self.device.is_some() => {
                Err(PyValueError::new_err("`platform` and `device` choose an OpenCL device; add backend='opencl'"))
            }
            "mc" => Ok(Backend::Multicore),
            "interp" => Ok(Backend::Interpreter),
            name => {
                Err(PyValueError::new_err(format!("unknown back end {name:?}; there are 'mc', 'opencl' and 'interp'")))
            }
        }
    }

    /// The threads are always the runtime's own, since rayon's global pool cannot start again after a fork.
    fn options(&self, backend: Backend) -> Result<Options, frun::Error> {
        let options = Options::new().backend(backend).threads(self.threads.unwrap_or(0)).on_trace(print_trace);
        let mut options =
            self.tuning_file.iter().try_fold(options.strict_float(self.strict_float), Options::tuning_file)?;
        for (name, &value) in &self.parameters {
            options = options.parameter(name, value);
        }
        options = self.memory_limit.into_iter().fold(options, Options::memory_limit);
        options = self.platform.as_deref().into_iter().fold(options, Options::platform);
        Ok(self.device.as_deref().into_iter().fold(options, Options::device))
    }
}

/// To `sys.stderr`, which a notebook shows.
fn print_trace(line: &str) {
    Python::try_attach(|py| {
        let text = format!("{}\n", line.trim_end_matches('\n'));
        let _ = py.import("sys").and_then(|sys| sys.getattr("stderr")?.call_method1("write", (text,)));
    });
}

/// The entry points of the file at `path`, or else of `text`.
#[pyfunction]
pub fn compile(
    py: Python<'_>,
    path: Option<PathBuf>,
    text: &str,
    is_ir: bool,
    settings: Settings,
) -> PyResult<Vec<Entry>> {
    let backend = settings.backend()?;
    let options = settings.options(backend).or_raise(py)?;
    let program = py.detach(|| match path {
        Some(path) => Program::load(path),
        None if is_ir => Program::parse(text),
        None => Program::from_source(text),
    });
    // Ctrl-C also ends the Futhark compiler, which is then not at fault.
    py.check_signals()?;
    let program = program.or_raise(py)?;
    let declarations = PyString::new(py, &program.declarations()).unbind();
    let origin = Arc::new(Origin { declarations, is_device: backend == Backend::OpenCl });
    let model = Arc::new(Model { program, origin, options, compiled: Mutex::default() });
    if let ignored @ [_, ..] = model.executable(py)?.ignored_parameters() {
        let message = format!("the program has no counterpart on this back end for {}", ignored.join(", "));
        py.import("warnings")?.call_method1("warn", (message,))?;
    }
    Ok((0..model.program.entries().len()).map(|position| Entry::new(model.clone(), position)).collect())
}
