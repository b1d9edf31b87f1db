//! What a caller can choose about compiling and running.

use std::{
    collections::BTreeSet,
    fmt, fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use rayon::ThreadPool;

use super::{Cancellation, Error};
use crate::{
    ir::{SizeClass, Tuning},
    passes::{Flatten, Target},
    value::{Controls, Operation, ProfileSink, TraceSink},
};

/// Where a program runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// On the CPU's cores, as machine code. It takes SOACS and MC.
    #[default]
    Multicore,
    /// In the reference interpreter, which is slow and checks everything. It takes every representation.
    Interpreter,
    /// On an OpenCL device. It takes SOACS and GPU, and needs the `opencl` feature.
    OpenCl,
}

/// A class of sizes on a device, for [`Options::default_size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Size {
    /// The threads of a work-group.
    ThreadBlock,
    /// The work-groups of a kernel, where the IR asks for that number.
    Grid,
    /// The side of a tile.
    Tile,
    /// The side of a thread's own tile.
    RegisterTile,
    /// The bytes of registers that the IR is told of.
    Registers,
    /// The bytes of cache that the IR is told of.
    Cache,
}

/// The settings of a [`Runtime`](crate::Runtime).
///
/// ```
/// use frun::{Backend, Options};
///
/// let options = Options::new().backend(Backend::Multicore).threads(4).memory_limit(1 << 30);
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Options {
    pub(super) backend: Backend,
    pub(super) threads: ThreadChoice,
    pub(super) platform: Option<String>,
    pub(super) device: Option<String>,
    pub(super) tuning: Tuning,
    /// Those of `tuning` that the program need not have.
    pub(super) optional_parameters: BTreeSet<String>,
    pub(super) build_options: Vec<String>,
    pub(super) strict_float: bool,
    pub(super) cache_file: Option<PathBuf>,
    pub(super) cancellation: Option<Cancellation>,
    pub(super) memory_limit: Option<usize>,
    pub(super) trace: Option<TraceSink>,
    pub(super) profile: Option<ProfileSink>,
    pub(super) tweaks: Tweaks,
}

#[derive(Clone, Debug, Default)]
pub(super) enum ThreadChoice {
    #[default]
    GlobalPool,
    Count(usize),
    Pool(Arc<ThreadPool>),
}

/// The settings that only the command line has, and that the API therefore does not promise.
///
/// A new flag is a field here, a flag in `cli/flags.rs`, and a use in `engine.rs`.
#[derive(Clone, Default)]
pub struct Tweaks {
    /// The pipeline to run, where the back end does not imply one.
    pub target: Option<Target>,
    /// Which versions the GPU target gets.
    pub flatten: Flatten,
    /// Names of passes that the pipeline leaves out.
    pub disabled_passes: Vec<String>,
    /// The width of the CPU's vectors to use, if not the widest.
    pub vector_bits: Option<u32>,
    /// Makes the OpenCL back end divide work as for a GPU, even on a CPU.
    pub as_gpu: bool,
    /// Makes small inputs run the code for large ones.
    pub stress: bool,
    /// What text of each compiled function the observer gets.
    pub listing: crate::jit::emit::Listing,
    /// Is told of each function that the JIT compiles.
    pub observer: Option<crate::jit::Observer>,
    /// The tools that show a program show it without checks of its accesses. It changes no executable.
    pub inspect_unchecked: bool,
    /// Run the checker on what the pipeline gives the back end, and the verifier between the passes on the loop form.
    pub recheck: bool,
}

impl Options {
    /// The defaults: the multicore back end, on rayon's global pool, with no memory limit.
    pub fn new() -> Options {
        Options::default()
    }

    /// Chooses the back end.
    pub fn backend(mut self, backend: Backend) -> Options {
        self.backend = backend;
        self
    }

    /// Gives the runtime threads of its own, so that this many work on a call, the caller included. Zero means one for
    /// each core. They start as they are needed, and if the system refuses one, the others do its share.
    pub fn threads(mut self, count: usize) -> Options {
        self.threads = ThreadChoice::Count(count);
        self
    }

    /// Runs parallel work on the application's own pool.
    pub fn thread_pool(mut self, pool: Arc<ThreadPool>) -> Options {
        self.threads = ThreadChoice::Pool(pool);
        self
    }

    /// On OpenCL, uses only the platforms whose names hold this text, in either case.
    pub fn platform(mut self, name: &str) -> Options {
        self.platform = Some(name.to_owned());
        self
    }

    /// On OpenCL, uses the first device whose name holds this text, in either case, or with `#N` the device of that
    /// number, counted from zero. A GPU is preferred unless there is a number.
    pub fn device(mut self, name: &str) -> Options {
        self.device = Some(name.to_owned());
        self
    }

    /// On OpenCL, keeps built kernels in this file, and not in the user's cache folder. `/dev/null` keeps none.
    pub fn cache_file(mut self, path: impl Into<PathBuf>) -> Options {
        self.cache_file = Some(path.into());
        self
    }

    /// Fails a call once the arrays that it has made take more than this many bytes at once.
    pub fn memory_limit(mut self, bytes: usize) -> Options {
        self.memory_limit = Some(bytes);
        self
    }

    /// Ends every call of the runtime while `cancellation` is cancelled. To end a single call, see
    /// [`Executable::call_cancellable`](crate::Executable::call_cancellable).
    pub fn cancellation(mut self, cancellation: &Cancellation) -> Options {
        self.cancellation = Some(cancellation.clone());
        self
    }

    /// Sets a tuning parameter by its Futhark name, such as `main.suff_outer_par_0`. Compiling fails if the program has
    /// no such parameter.
    pub fn parameter(mut self, name: &str, value: i64) -> Options {
        self.tuning.values.insert(name.to_owned(), value);
        self.optional_parameters.remove(name);
        self
    }

    /// Sets the tuning parameters in a file that has one `NAME=VALUE` or `-- comment` on each line.
    ///
    /// The file may be one for another back end, so parameters that the program does not have are only
    /// [noted](crate::Executable::ignored_parameters).
    pub fn tuning_file(mut self, path: impl AsRef<Path>) -> Result<Options, Error> {
        let file = path.as_ref().display();
        let text = fs::read_to_string(&path).map_err(|error| Error::io(format!("cannot read {file}"), error))?;
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
        for (line, number) in lines.filter(|(line, _)| !line.is_empty() && !line.starts_with("--")) {
            let refusal = |why: &str| Error::usage(format!("{file}:{number}: {why}: {line}"));
            let (name, value) = line.rsplit_once('=').ok_or_else(|| refusal("expected NAME=VALUE"))?;
            let value = value.trim();
            let value = value.parse().map_err(|_| refusal(&format!("`{value}` is not a 64-bit integer")))?;
            self = self.parameter(name.trim(), value);
            self.optional_parameters.insert(name.trim().to_owned());
        }
        Ok(self)
    }

    /// Sets every threshold that [`parameter`](Options::parameter) does not.
    pub fn default_threshold(mut self, value: i64) -> Options {
        self.tuning.default_threshold = Some(value);
        self
    }

    /// On OpenCL, sets every size of a class that [`parameter`](Options::parameter) does not. One above the device's limit is
    /// cut to it.
    pub fn default_size(mut self, class: Size, value: i64) -> Options {
        let class = match class {
            Size::ThreadBlock => SizeClass::ThreadBlock,
            Size::Grid => SizeClass::Grid,
            Size::Tile => SizeClass::Tile,
            Size::RegisterTile => SizeClass::RegisterTile,
            Size::Registers => SizeClass::Registers,
            Size::Cache => SizeClass::Cache,
        };
        self.tuning.default_sizes.push((class, value));
        self
    }

    /// On OpenCL, gives the device's compiler one more option, such as `-cl-fast-relaxed-math`.
    pub fn build_option(mut self, option: &str) -> Options {
        self.build_options.push(option.to_owned());
        self
    }

    /// Rounds each float operation as the interpreter does: no fused multiply-add and no vector maths.
    pub fn strict_float(mut self, strict: bool) -> Options {
        self.strict_float = strict;
        self
    }

    /// Calls `sink` with each line that the program's `trace` reports. Without one, the lines are dropped.
    pub fn on_trace(mut self, sink: impl Fn(&str) + Send + Sync + 'static) -> Options {
        self.trace = Some(Arc::new(sink));
        self
    }

    /// Profiles calls: `sink` is told of each parallel operation that is not inside another, as it ends. On OpenCL the
    /// host then waits for every kernel.
    pub fn on_operation(mut self, sink: impl Fn(Operation<'_>) + Send + Sync + 'static) -> Options {
        self.profile = Some(Arc::new(sink));
        self
    }

    pub(super) fn controls(&self) -> Controls {
        Controls {
            cancel: self.cancellation.as_ref().map(|cancellation| cancellation.flag.clone()),
            memory_limit: self.memory_limit,
            trace: self.trace.clone(),
            profile: self.profile.clone(),
            peak_bytes: Arc::default(),
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("backend", &self.backend)
            .field("threads", &self.threads)
            .field("memory_limit", &self.memory_limit)
            .field("tuning", &self.tuning)
            .finish_non_exhaustive()
    }
}
