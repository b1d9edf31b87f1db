//! The flags that several commands share, and the options that they stand for.
//!
//! A back end's flag is a field of [`BackendFlags`], or of [`CompileFlags`] if it changes what `opt` and `explain` show.
//! It reaches the library as a method of `Options` if the API promises it, and otherwise as a field of `Tweaks`.

use std::path::PathBuf;

use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use frun::{
    Backend, Executable, Options, Program, Runtime,
    tooling::{self, Flatten, Target, Tweaks},
};

use crate::cli::{
    monitor::Monitor,
    report::{Outcome, Stop, note},
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum BackendName {
    /// All CPU cores, through a JIT
    Mc,
    /// The reference interpreter
    Interp,
    /// An OpenCL device
    Opencl,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TargetName {
    Mc,
    Gpu,
}

#[derive(Clone, Copy, ValueEnum)]
enum FlattenName {
    /// Only the version that uses all parallelism
    Full,
    /// Only the version that uses the outer parallelism
    Outer,
    /// All versions, with a choice at run time
    Auto,
}

fn vector_width() -> impl TypedValueParser<Value = u32> {
    PossibleValuesParser::new(["128", "256", "512"]).try_map(|bits| bits.parse::<u32>())
}

/// How a program is optimised.
#[derive(Args, Clone)]
#[command(next_help_heading = "Compiling")]
pub struct CompileFlags {
    /// Run this target's pipeline; a back end other than the interpreter implies its own
    #[arg(long, value_enum)]
    target: Option<TargetName>,
    /// Set a tuning parameter
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = assignment)]
    parameters: Vec<(String, i64)>,
    /// Set the tuning parameters in FILE, one NAME=VALUE a line
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// The value of every threshold that is not set by name
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i64).range(0..))]
    default_threshold: Option<i64>,
    /// Which versions of nested parallelism the GPU target gets
    #[arg(long, value_enum, value_name = "VERSIONS", default_value = "auto")]
    flatten: FlattenName,
    /// Leave a pass out of the pipeline
    #[arg(long = "disable-pass", value_name = "PASS", value_delimiter = ',', value_parser = PossibleValuesParser::new(tooling::pass_names().chain(tooling::loop_pass_names())))]
    disabled_passes: Vec<String>,
    /// Round each float operation as the interpreter does: no fused multiply-add, no vector maths
    #[arg(long)]
    strict_float: bool,
    /// Use CPU vectors of this width, and not the widest that the CPU has
    #[arg(long, value_name = "BITS", value_parser = vector_width())]
    vector_bits: Option<u32>,
    /// Trust the program's indices, as a Futhark executable does; one out of bounds can corrupt memory
    #[arg(long, overrides_with = "checked")]
    unchecked: bool,
    /// Check every array access (the default); of this and --unchecked, the last one given wins
    #[arg(long, overrides_with = "unchecked")]
    checked: bool,
}

impl CompileFlags {
    fn tweaks(&self) -> Tweaks {
        Tweaks {
            target: self.target.map(|target| match target {
                TargetName::Mc => Target::Mc,
                TargetName::Gpu => Target::Gpu,
            }),
            flatten: match self.flatten {
                FlattenName::Full => Flatten::Full,
                FlattenName::Outer => Flatten::Outer,
                FlattenName::Auto => Flatten::Auto,
            },
            disabled_passes: self.disabled_passes.clone(),
            vector_bits: self.vector_bits,
            inspect_unchecked: self.unchecked,
            ..Tweaks::default()
        }
    }

    /// The options of a command that runs nothing, and so has a target but no back end.
    pub fn options(&self) -> Outcome<Options> {
        let mut options = Options::new().backend(Backend::Interpreter).strict_float(self.strict_float);
        if let Some(file) = &self.tuning {
            options = options.tuning_file(file).map_err(Stop::misuse)?;
        }
        for (name, value) in &self.parameters {
            options = options.parameter(name, *value);
        }
        if let Some(threshold) = self.default_threshold {
            options = options.default_threshold(threshold);
        }
        Ok(tooling::tweaked(options, self.tweaks()))
    }
}

/// Where and how a program runs.
#[derive(Args, Clone)]
#[command(next_help_heading = "Back end")]
pub struct BackendFlags {
    /// Where the program runs
    #[arg(long, value_enum, default_value = "mc")]
    backend: BackendName,
    /// The most threads that work on a call; less than one means one for each core
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    num_threads: Option<i64>,
    /// Fail a call whose arrays take more than this at once, such as 512M or 2G
    #[arg(long, value_name = "SIZE", value_parser = byte_size)]
    memory_limit: Option<usize>,
    /// List the tuning parameters, and run nothing
    #[arg(long)]
    pub print_params: bool,
    /// Log each phase and each parallel operation, with its time
    #[arg(short = 'L', long)]
    log: bool,
    /// Like --log, and check the IR again after the passes
    #[arg(short = 'D', long)]
    debugging: bool,
    /// Sum up the time of each parallel operation, with its source location
    #[arg(short = 'P', long)]
    profile: bool,
    #[command(flatten)]
    jit: crate::cli::jit_flags::JitFlags,
    #[command(flatten)]
    opencl: crate::cli::opencl_flags::OpenClFlags,
    #[command(flatten)]
    compile: CompileFlags,
}

impl BackendFlags {
    /// How many a call may use on the CPU.
    pub fn threads(&self) -> usize {
        match self.num_threads {
            _ if self.backend != BackendName::Mc => 1,
            Some(count @ 1..) => count as usize,
            _ => std::thread::available_parallelism().map_or(1, usize::from),
        }
    }

    /// As Futhark's reports call it.
    pub fn memory_space(&self) -> &'static str {
        if self.backend == BackendName::Opencl { "space 'device'" } else { "default space" }
    }

    pub fn tweaks(&self) -> Tweaks {
        self.opencl.added_to(self.jit.added_to(Tweaks { recheck: self.debugging, ..self.compile.tweaks() }))
    }

    pub fn monitor(&self) -> Monitor {
        Monitor::new(self.log || self.debugging, self.profile)
    }

    pub fn options(&self, monitor: &Monitor) -> Outcome<Options> {
        let backend = match (self.backend, self.compile.target) {
            (BackendName::Interp, _) => Backend::Interpreter,
            (BackendName::Mc, None | Some(TargetName::Mc)) => Backend::Multicore,
            (BackendName::Opencl, None | Some(TargetName::Gpu)) => Backend::OpenCl,
            _ => return Err(Stop::misuse("--target is not that of --backend: `mc` has `mc`, and `opencl` has `gpu`")),
        };
        if backend != Backend::OpenCl && self.opencl.chooses_device() {
            return Err(Stop::misuse("--device and --platform choose an OpenCL device; add `--backend=opencl`"));
        }
        let mut options = self.compile.options()?.backend(backend);
        options = options.threads(self.num_threads.map_or(0, |count| count.max(0) as usize));
        if let Some(bytes) = self.memory_limit {
            options = options.memory_limit(bytes);
        }
        Ok(tooling::tweaked(monitor.attach(self.opencl.set_in(options)), self.tweaks()))
    }

    pub fn compile(&self, program: &Program, options: Options) -> Outcome<Executable> {
        let runtime = Runtime::new(options)?;
        let executable = if self.compile.unchecked {
            // SAFETY: with `--unchecked` the user vouches for the program, as for a Futhark executable.
            unsafe { runtime.compile_unchecked(program) }?
        } else {
            runtime.compile(program)?
        };
        if let ignored @ [_, ..] = executable.ignored_parameters() {
            note(format_args!(
                "The tuning file sets what has no counterpart on this back end: {}.",
                ignored.join(", ")
            ));
        }
        executable.warnings().iter().for_each(|warning| note(format_args!("{warning}")));
        self.opencl.dump(&executable)?;
        Ok(executable)
    }
}

fn byte_size(text: &str) -> Result<usize, &'static str> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text).ok();
    bytes.and_then(|bytes| bytes.try_into().ok()).ok_or("expected a number of bytes, such as 1000000, 512M or 1.5G")
}

fn assignment(text: &str) -> Result<(String, i64), String> {
    let (name, value) = text.rsplit_once('=').ok_or("expected NAME=VALUE")?;
    let value = value.trim().parse().map_err(|_| format!("`{}` is not a 64-bit integer", value.trim()))?;
    Ok((name.trim().to_owned(), value))
}
