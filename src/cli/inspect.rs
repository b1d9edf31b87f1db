//! The commands that look at a program without running it.

use std::path::PathBuf;

use clap::{Args, builder::PossibleValuesParser};
use frun::{Options, Program, tooling};

use crate::cli::{
    flags::CompileFlags,
    load,
    report::{MISUSE, Outcome, Stop, output},
};

/// Reports every file that is invalid, not only the first.
pub fn check(files: &[PathBuf]) -> Outcome {
    let invalid = files.iter().filter_map(|file| load(file).err()).inspect(Stop::print).count();
    if invalid == 0 { Ok(()) } else { Err(Stop::quiet(MISUSE)) }
}

pub fn print_parameters(program: &Program, options: &Options) -> Outcome {
    let parameters = program.tuning_parameters(options)?;
    output(|out| parameters.iter().try_for_each(|(name, parameter)| writeln!(out, "{name} ({})", parameter.class)))
}

#[derive(Args)]
pub struct Opt {
    file: PathBuf,
    /// Run these passes, in this order, and no pipeline
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = PossibleValuesParser::new(tooling::pass_names()))]
    passes: Vec<String>,
    /// Print the program as it is after the first run of this pass; from `lower` on, in the loop form
    #[arg(long, value_name = "PASS", value_parser = PossibleValuesParser::new(tooling::stage_names()))]
    dump_after: Option<String>,
    #[command(flatten)]
    compile: CompileFlags,
}

impl Opt {
    pub fn execute(&self) -> Outcome {
        let (program, options) = (load(&self.file)?, self.compile.options()?);
        let text = tooling::optimised(&program, &options, &self.passes, self.dump_after.as_deref())?;
        output(|out| out.write_all(text.as_bytes()))
    }
}

#[derive(Args)]
pub struct Explain {
    file: PathBuf,
    #[command(flatten)]
    compile: CompileFlags,
}

impl Explain {
    pub fn execute(&self) -> Outcome {
        let text = tooling::explain(&load(&self.file)?, &self.compile.options()?)?;
        output(|out| out.write_all(text.as_bytes()))
    }
}
