//! Running an entry point on standard input, with the flags of a Futhark executable.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use clap::Args;
use frun::{EntryPoint, Executable, Parameter, Value, ValueReader, tooling};

use crate::{
    flags::BackendFlags,
    load,
    report::{Outcome, Stop, note, output},
};

#[derive(Args)]
pub struct Run {
    /// The program: what `futhark dev` prints, or a `.fut` file if `futhark` is on the path
    #[arg(required = true)]
    file: Option<PathBuf>,
    /// The entry point to run
    #[arg(short, long, value_name = "NAME", default_value = "main")]
    entry_point: String,
    /// Print the results in the binary data format
    #[arg(short, long)]
    binary_output: bool,
    /// Do not print the results
    #[arg(short, long)]
    no_print_result: bool,
    /// Run this many times, after a warm-up
    #[arg(short, long, value_parser = clap::value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// Write the microseconds that each run takes to FILE, after a warm-up
    #[arg(short = 't', long, value_name = "FILE")]
    write_runtime_to: Option<PathBuf>,
    /// List the tuning parameters, and run nothing
    #[arg(long)]
    print_params: bool,
    /// First interpret the program after every pass, and name the first pass that changes the result
    #[arg(long)]
    verify_passes: bool,
    #[command(flatten)]
    backend: BackendFlags,
}

impl Run {
    pub fn execute(&self) -> Outcome {
        let program = load::program(self.file.as_deref().expect("clap requires the file"))?;
        let options = self.backend.options()?;
        if self.print_params {
            let parameters = tooling::tuning_parameters(&program, &options)?;
            return output(|out| parameters.iter().try_for_each(|(name, one)| writeln!(out, "{name} ({})", one.class)));
        }
        let entry = program.entry(&self.entry_point)?;
        tooling::check_data_formats(entry, !self.no_print_result).map_err(|error| {
            Stop::misuse(format!("{error}; call `{}` through `frun server` or the API", entry.name()))
        })?;

        let executable = self.backend.compile(&program, options.clone())?;
        let arguments = read_arguments(entry)?;
        if self.verify_passes {
            let passes = tooling::verify_passes(&program, &options, entry.name(), &arguments)?;
            note(format_args!("No pass changes the result: {}.", passes.join(", ")));
        }
        let result = self.repeat(&executable, entry, arguments)?;
        if self.no_print_result { Ok(()) } else { output(|out| self.print(&result, out)) }
    }

    /// Does the warm-up and the runs, and returns the result of the last.
    fn repeat(
        &self,
        executable: &Executable,
        entry: &EntryPoint,
        arguments: Vec<Value<'static>>,
    ) -> Outcome<Value<'static>> {
        if self.runs.is_none() && self.write_runtime_to.is_none() {
            return Ok(executable.call(entry.name(), arguments)?);
        }
        let mut times = self.write_runtime_to.clone().map(TimesFile::create).transpose()?;
        let (mut result, _) = timed_call(executable, entry, &arguments)?;
        for _ in 0..self.runs.unwrap_or(1) {
            drop(result);
            let elapsed;
            (result, elapsed) = timed_call(executable, entry, &arguments)?;
            times.iter_mut().try_for_each(|times| times.write(|file| writeln!(file, "{}", elapsed.as_micros())))?;
        }
        times.iter_mut().try_for_each(|times| times.write(Write::flush))?;
        Ok(result)
    }

    fn print(&self, result: &Value<'_>, out: &mut dyn Write) -> io::Result<()> {
        match result.ty().fields().map(|fields| fields.len()) {
            _ if self.binary_output => result.write_binary(out),
            Some(0) => Ok(()),
            _ => writeln!(out, "{result}"),
        }
    }
}

fn read_arguments(entry: &EntryPoint) -> Outcome<Vec<Value<'static>>> {
    let stdin = io::stdin().lock();
    if stdin.is_terminal() {
        if entry.parameters().is_empty() {
            return Ok(Vec::new());
        }
        note(format_args!("Reading the arguments of `{entry}` from the terminal. End them with Ctrl-D."));
    }
    Ok(ValueReader::new(stdin).arguments(entry)?)
}

/// What the call consumes is copied before the clock starts.
fn timed_call(
    executable: &Executable,
    entry: &EntryPoint,
    arguments: &[Value<'static>],
) -> Outcome<(Value<'static>, Duration)> {
    let fresh = |(parameter, argument): (&Parameter, &Value<'static>)| {
        if parameter.is_consumed() { argument.copied() } else { Ok(argument.clone()) }
    };
    let arguments = entry.parameters().iter().zip(arguments).map(fresh).collect::<Result<Vec<_>, _>>()?;
    let start = Instant::now();
    let result = executable.call(entry.name(), arguments)?;
    Ok((result, start.elapsed()))
}

struct TimesFile {
    path: PathBuf,
    file: BufWriter<File>,
}

impl TimesFile {
    fn create(path: PathBuf) -> Outcome<TimesFile> {
        let file = File::create(&path).map_err(|error| Stop::writing(path.display(), error))?;
        Ok(TimesFile { path, file: BufWriter::new(file) })
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Outcome {
        write(&mut self.file).map_err(|error| Stop::writing(self.path.display(), error))
    }
}
