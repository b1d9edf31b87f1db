//! The flags of the OpenCL back end.

use std::{fs, path::PathBuf};

use clap::{Args, builder::RangedI64ValueParser};
use frun::{
    Executable, Options, Size,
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
    #[arg(long, alias = "dump-opencl", value_name = "FILE")]
    dump_kernels: Option<PathBuf>,
    /// Give the device's compiler an option
    #[arg(long = "build-option", value_name = "OPTION", allow_hyphen_values = true)]
    build_options: Vec<String>,
    /// The threads of each work-group whose size is not set by name
    #[arg(long, alias = "default-group-size", value_name = "N", value_parser = positive())]
    default_thread_block_size: Option<i64>,
    /// The same for the number of work-groups
    #[arg(long, alias = "default-num-groups", value_name = "N", value_parser = positive())]
    default_grid_size: Option<i64>,
    /// The same for the side of a tile
    #[arg(long, value_name = "N", value_parser = positive())]
    default_tile_size: Option<i64>,
    /// The same for the side of a thread's own tile
    #[arg(long, value_name = "N", value_parser = positive())]
    default_reg_tile_size: Option<i64>,
    /// The bytes of registers that GPU text is told of
    #[arg(long, value_name = "N", value_parser = positive())]
    default_registers: Option<i64>,
    /// The bytes of cache that GPU text is told of
    #[arg(long, value_name = "N", value_parser = positive())]
    default_cache: Option<i64>,
    /// For testing frun: divide work as for a GPU, even on a CPU
    #[arg(long, hide = true)]
    as_gpu: bool,
}

fn positive() -> RangedI64ValueParser {
    clap::value_parser!(i64).range(1..)
}

impl OpenClFlags {
    pub fn added_to(&self, tweaks: Tweaks) -> Tweaks {
        Tweaks { as_gpu: self.as_gpu, ..tweaks }
    }

    pub fn chooses_device(&self) -> bool {
        self.platform.is_some() || self.device.is_some()
    }

    pub fn set_in(&self, options: Options) -> Options {
        let sizes = [
            (Size::ThreadBlock, self.default_thread_block_size),
            (Size::Grid, self.default_grid_size),
            (Size::Tile, self.default_tile_size),
            (Size::RegisterTile, self.default_reg_tile_size),
            (Size::Registers, self.default_registers),
            (Size::Cache, self.default_cache),
        ];
        let sizes = sizes.into_iter().filter_map(|(class, size)| Some((class, size?)));
        let options = sizes.fold(options, |options, (class, size)| options.default_size(class, size));
        let options = self.build_options.iter().fold(options, |options, option| options.build_option(option));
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
