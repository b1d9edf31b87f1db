//! Running an entry point on standard input, with the flags of a Futhark executable.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
    process,
    time::Duration,
};

use clap::Args;
use frun::{EntryPoint, Executable, Parameter, Value, ValueReader, tooling};

use crate::cli::{
    flags::BackendFlags,
    inspect, load,
    monitor::Monitor,
    progress::Progress,
    report::{FAILURE, Outcome, Stop, note, output},
    timeout,
};

#[derive(Args)]
pub struct Run {
    /// The program: what `futhark dev` prints, or a `.fut` file if `futhark` is on the path
    #[arg(required_unless_present = "list_devices")]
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
    /// Fail if the whole command takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = timeout::parse)]
    timeout: Option<Duration>,
    /// First interpret the program after every pass, and name the first pass that changes the result
    #[arg(long)]
    verify_passes: bool,
    /// List the OpenCL devices, and run nothing
    #[arg(long)]
    list_devices: bool,
    #[command(flatten)]
    backend: BackendFlags,
}

impl Run {
    pub fn execute(&self) -> Outcome {
        if self.list_devices {
            let devices = tooling::devices()?;
            return output(|out| writeln!(out, "{devices}"));
        }
        // Ending the process also stops what no flag reaches: a wait for input, the compiler, a kernel on a device.
        let give_up = |limit| {
            timeout::expired(limit).print();
            process::exit(FAILURE.into())
        };
        timeout::watched(self.timeout, give_up, || self.run(&self.backend.monitor()))?
    }

    fn run(&self, monitor: &Monitor) -> Outcome {
        let program = monitor.timed("load", || load(self.file.as_deref().expect("clap requires the file")))?;
        let options = self.backend.options(monitor)?;
        if self.backend.print_params {
            return inspect::print_parameters(&program, &options);
        }
        let entry = program.entry(&self.entry_point)?;
        check_data_formats(entry, !self.no_print_result).map_err(|error| {
            Stop::misuse(format!("{error}; call `{}` through `frun server` or the API", entry.name()))
        })?;

        let executable = monitor.timed("compile", || self.backend.compile(&program, options.clone()))?;
        let arguments = monitor.timed("read", || read_arguments(entry))?;
        let call = |arguments| Ok(monitor.call(&executable, entry, arguments)?);
        if self.verify_passes {
            let verified =
                monitor.timed("verify", || tooling::verify_passes(&program, &options, entry.name(), &arguments))?;
            verified.compare(&executable.call(entry.name(), arguments.clone()))?;
            note(format_args!("No pass changes the result: {}. The back end agrees.", verified.passes.join(", ")));
            if let Some(complaint) = &verified.false_neutral {
                note(format_args!("Other inputs may give wrong results: {complaint}."));
            }
        }
        let result = match (self.runs, &self.write_runtime_to) {
            (None, None) => call(arguments)?.0,
            _ => {
                let resident = arguments.into_iter().map(|argument| executable.resident(argument));
                let arguments = resident.collect::<Result<Vec<_>, _>>()?;
                self.repeat(monitor, || call(renewed(&executable, entry, &arguments)?))?
            }
        };
        monitor.print_profile();
        if self.no_print_result {
            return Ok(());
        }
        result.fetch()?;
        monitor.timed("print", || output(|out| self.print(&result, out)))
    }

    /// Does the warm-up and the runs, and returns the result of the last.
    fn repeat(
        &self,
        monitor: &Monitor,
        call: impl Fn() -> Outcome<(Value<'static>, Duration)>,
    ) -> Outcome<Value<'static>> {
        let mut times = self.write_runtime_to.clone().map(TimesFile::create).transpose()?;
        monitor.pause(true);
        let (mut result, _) = call()?;
        monitor.pause(false);

        let runs = self.runs.unwrap_or(1);
        let mut progress = Progress::new(runs);
        for run in 1..=runs {
            drop(result);
            let elapsed;
            (result, elapsed) = call()?;
            times.iter_mut().try_for_each(|times| times.write(|file| writeln!(file, "{}", elapsed.as_micros())))?;
            progress.update(run);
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

/// Fails if a parameter of `entry`, or its result if that is wanted, has no data format.
pub fn check_data_formats(entry: &EntryPoint, with_result: bool) -> Result<(), String> {
    for parameter in entry.parameters() {
        parameter.ty().check_data_format().map_err(|error| format!("the parameter `{}`: {error}", parameter.name()))?;
    }
    if with_result {
        entry.result().check_data_format().map_err(|error| format!("the result: {error}"))
    } else {
        Ok(())
    }
}

/// Arguments for one call, which leaves `arguments` as they are and yet need not copy what it consumes.
pub fn renewed(
    executable: &Executable,
    entry: &EntryPoint,
    arguments: &[Value<'static>],
) -> Outcome<Vec<Value<'static>>> {
    let renew = |(parameter, argument): (&Parameter, &Value<'static>)| {
        let argument = argument.clone().converted(parameter.ty())?;
        Ok(if parameter.is_consumed() { executable.resident_copy(&argument)? } else { argument })
    };
    entry.parameters().iter().zip(arguments).map(renew).collect()
}

pub fn read_arguments(entry: &EntryPoint) -> Outcome<Vec<Value<'static>>> {
    let stdin = io::stdin().lock();
    if stdin.is_terminal() {
        if entry.parameters().is_empty() {
            return Ok(Vec::new());
        }
        note(format_args!("Reading the arguments of `{entry}` from the terminal. End them with Ctrl-D."));
    }
    Ok(ValueReader::new(stdin).arguments(entry)?)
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
