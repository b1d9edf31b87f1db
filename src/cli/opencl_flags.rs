//! The flags of the OpenCL back end.

use std::{fs, path::PathBuf};

use clap::Args;
use frun::{
    Executable, Options,
    tooling::{self, Tweaks},
};

use crate::cli::report::{Outcome, Stop};

#[derive(Args, Clone)]
pub struct OpenClFlags {
    /// Use only the OpenCL platforms whose names hold this text
    #[arg(short, long, value_name = "NAME")]
    platform: Option<String>,
    /// Use the OpenCL device whose name holds this text, or that of this number
    #[arg(short, long, value_name = "NAME|#N")]
    device: Option<String>,
    /// Keep built kernels in FILE, and not in the user's cache folder
    #[arg(long, value_name = "FILE")]
    cache_file: Option<PathBuf>,
    /// Write the OpenCL C of all kernels to FILE
    #[arg(long, value_name = "FILE")]
    dump_kernels: Option<PathBuf>,
    /// For testing frun: divide work as for a GPU, even on a CPU
    #[arg(long, hide = true)]
    as_gpu: bool,
}

impl OpenClFlags {
    pub fn added_to(&self, tweaks: Tweaks) -> Tweaks {
        Tweaks { as_gpu: self.as_gpu, ..tweaks }
    }

    pub fn chooses_device(&self) -> bool {
        self.platform.is_some() || self.device.is_some()
    }

    pub fn set_in(&self, options: Options) -> Options {
        let options = self.cache_file.iter().fold(options, Options::cache_file);
        let options = self.platform.iter().fold(options, |options, name| options.platform(name));
        self.device.iter().fold(options, |options, name| options.device(name))
    }

    pub fn dump(&self, executable: &Executable) -> Outcome {
        let Some(path) = &self.dump_kernels else { return Ok(()) };
        fs::write(path, tooling::kernels(executable)?).map_err(|error| Stop::writing(path.display(), error))
    }
}

/// `oclgrind COMMAND` preloads its OpenCL library, which opening the usual one by name would pass by unnoticed. So the
/// command starts again, with the variable that names the library to open.
#[cfg(unix)]
pub fn follow_oclgrind(this: &std::path::Path, words: &[std::ffi::OsString]) {
    use std::{env, os::unix::process::CommandExt, process::Command};

    let preloaded = env::var("LD_PRELOAD").unwrap_or_default();
    if let Some(library) = preloaded.split([':', ' ']).find(|library| library.contains("liboclgrind-rt"))
        && env::var_os("OPENCL_DYLIB_PATH").is_none()
    {
        let error = Command::new(this).args(words.iter().skip(1)).env("OPENCL_DYLIB_PATH", library).exec();
        crate::cli::report::note(format_args!("cannot run under Oclgrind: {error}"));
    }
}
