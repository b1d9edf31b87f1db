//! `frun autotune`: tries other values for each tuning parameter in turn, and keeps those that make the datasets faster.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, BufReader},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::Args;
use frun::{Cancellation, EntryPoint, Executable, Options, Program, Value, ValueReader, tooling};

use crate::cli::{
    flags::BackendFlags,
    load,
    report::{Outcome, Stop, note},
    run::{check_data_formats, read_arguments, renewed},
    server::belongs_to,
    timeout,
};

/// A value is kept only if it takes at most this share of the time, so that noise changes nothing.
const CLEAR_GAIN: f64 = 0.93;
/// A dataset is run at least so often and for so long, and its shortest time counts.
const FEWEST_RUNS: u32 = 3;
const SHORTEST_TRIAL: Duration = Duration::from_millis(100);
/// A run that takes so many times the best is given up. The first may also build kernels, for which it has some more time.
const HOPELESS: u32 = 4;
const BUILDING: Duration = Duration::from_secs(20);
const MOST_THRESHOLD_VALUES: usize = 6;

#[derive(Args)]
pub struct Autotune {
    file: PathBuf,
    /// Files with the entry point's arguments; without any, they are read from standard input
    datasets: Vec<PathBuf>,
    /// The entry point to tune
    #[arg(short, long, value_name = "NAME", default_value = "main")]
    entry_point: String,
    /// The tuning file to write, whose other lines are kept [default: the program's name with `.tuning` added]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    backend: BackendFlags,
}

struct Tuner<'a> {
    backend: &'a BackendFlags,
    program: &'a Program,
    entry: &'a EntryPoint,
    datasets: Vec<Vec<Value<'static>>>,
    /// With the best values so far, as `executable` and `times` are.
    options: Options,
    executable: Executable,
    times: Vec<Duration>,
    chosen: BTreeMap<String, i64>,
}

impl Autotune {
    pub fn execute(&self) -> Outcome {
        let program = load(&self.file)?;
        let entry = program.entry(&self.entry_point)?;
        check_data_formats(entry, false).map_err(Stop::misuse)?;
        let datasets = match &self.datasets[..] {
            [] => vec![read_arguments(entry)?],
            files => files.iter().map(|file| read_dataset(file, entry)).collect::<Outcome<_>>()?,
        };
        let path = self.output.clone().unwrap_or_else(|| self.file.with_added_extension("tuning"));
        let options = self.backend.options(&self.backend.monitor())?.on_trace(|_| ());
        let earlier = read_tuning(&path)?;

        let executable = self.backend.compile(&program, options.clone())?;
        let (backend, chosen) = (&self.backend, BTreeMap::new());
        let mut tuner =
            Tuner { backend, program: &program, entry, datasets, options, executable, times: Vec::new(), chosen };
        tuner.times = tuner.measure(&tuner.executable)?;
        let untuned = tuner.times.clone();
        let mut considered = tuner.tune_thresholds();
        considered.extend(tuner.tune_sizes()?);

        let is_kept =
            |line: &&str| line.rsplit_once('=').is_none_or(|(name, _)| !considered.contains(&name.trim().into()));
        let kept = earlier.trim_start_matches('\u{feff}').lines().filter(is_kept).map(|line| format!("{line}\n"));
        let text: String = kept.chain(tuner.chosen.iter().map(|(name, value)| format!("{name}={value}\n"))).collect();
        fs::write(&path, text).map_err(|error| Stop::writing(path.display(), error))?;
        let (path, count, gain) = (path.display(), tuner.chosen.len(), 1.0 / ratio(&tuner.times, &untuned));
        note(format_args!(
            "Tried {} parameters and set {count}, for {gain:.2} times the speed. Use `--tuning {path}`.",
            considered.len()
        ));
        Ok(())
    }
}

impl Tuner<'_> {
    /// Gives the names of those that the datasets reach. A choice can lead to thresholds that none reached before.
    fn tune_thresholds(&mut self) -> Vec<String> {
        let mut considered = Vec::new();
        loop {
            let all = tooling::thresholds(&self.executable).map(|thresholds| thresholds.all()).unwrap_or_default();
            let Some(next) = all.into_iter().find(|it| !it.amounts.is_empty() && !considered.contains(&it.name)) else {
                return considered;
            };
            let amounts = Vec::from_iter(next.amounts);
            let reaching = |value: i64| amounts.iter().filter(|&&amount| value <= amount).count();
            let stride = amounts.len().div_ceil(MOST_THRESHOLD_VALUES);
            let mut best = next.value;
            for value in amounts.iter().copied().step_by(stride).chain([i64::MAX]) {
                if reaching(value) != reaching(next.value) {
                    tooling::set_threshold(&self.executable, &next.name, value);
                    let times = self.measure(&self.executable);
                    best = if self.keep_if_faster(&next.name, value, times) { value } else { best };
                }
            }
            tooling::set_threshold(&self.executable, &next.name, best);
            considered.push(next.name);
        }
    }

    /// Sizes are built into the code, so each value takes a compilation.
    fn tune_sizes(&mut self) -> Outcome<Vec<String>> {
        let mut considered = Vec::new();
        for (name, parameter) in self.program.tuning_parameters(&self.options)? {
            let values = sizes_to_try(&parameter.class);
            if values.is_empty() || !belongs_to(&parameter, self.entry.name()) {
                continue;
            }
            for value in values {
                let Ok(executable) = self.backend.compile(self.program, self.options.clone().parameter(&name, value))
                else {
                    continue;
                };
                if self.keep_if_faster(&name, value, self.measure(&executable)) {
                    self.executable = executable;
                }
            }
            considered.push(name);
        }
        Ok(considered)
    }

    /// A value with which a run fails or is given up is no better.
    fn keep_if_faster(&mut self, name: &str, value: i64, times: Outcome<Vec<Duration>>) -> bool {
        let Some(times) = times.ok().filter(|times| ratio(times, &self.times) <= CLEAR_GAIN) else { return false };
        note(format_args!("{name}={value} is {:.2} times as fast.", ratio(&self.times, &times)));
        (self.options, self.times) = (self.options.clone().parameter(name, value), times);
        self.chosen.insert(name.to_owned(), value);
        true
    }

    /// The time of each dataset.
    fn measure(&self, executable: &Executable) -> Outcome<Vec<Duration>> {
        let measure = |(position, dataset): (usize, &Vec<Value<'static>>)| {
            let resident = dataset.iter().map(|argument| executable.resident(argument.clone()));
            let (arguments, limit) = (resident.collect::<Result<Vec<_>, _>>()?, self.times.get(position));
            let run = |slack: Duration| self.time(executable, &arguments, limit.map(|&best| best * HOPELESS + slack));
            run(BUILDING)?;
            let (began, mut runs, mut shortest) = (Instant::now(), 0, Duration::MAX);
            while runs < FEWEST_RUNS || began.elapsed() < SHORTEST_TRIAL {
                (runs, shortest) = (runs + 1, shortest.min(run(SHORTEST_TRIAL)?));
            }
            Ok(shortest)
        };
        self.datasets.iter().enumerate().map(measure).collect()
    }

    fn time(
        &self,
        executable: &Executable,
        arguments: &[Value<'static>],
        limit: Option<Duration>,
    ) -> Outcome<Duration> {
        let (arguments, cancellation) = (renewed(executable, self.entry, arguments)?, Cancellation::new());
        let call = || {
            let began = Instant::now();
            executable.call_cancellable(self.entry.name(), arguments, &cancellation).map(|_| began.elapsed())
        };
        Ok(timeout::watched(limit, |_| cancellation.cancel(), call)??)
    }
}

/// None for thresholds, nor for the program's own parameters, which may change its result.
fn sizes_to_try(class: &str) -> Vec<i64> {
    let built_in = class.strip_prefix("compile_time(").and_then(|rest| rest.strip_suffix(')')?.parse::<i64>().ok());
    match (class, built_in) {
        ("thread_block_size", _) => vec![64, 128, 256, 512],
        ("tile_size", _) => vec![8, 16, 32],
        ("reg_tile_size", _) => vec![2, 4, 8],
        (_, Some(value)) => [value / 2, value.saturating_mul(2)].into_iter().filter(|&other| other > 0).collect(),
        _ => Vec::new(),
    }
}

/// The geometric mean, so that a small dataset counts as much as a large one.
fn ratio(times: &[Duration], others: &[Duration]) -> f64 {
    let logarithms = times.iter().zip(others).map(|(time, other)| time.div_duration_f64(*other).ln());
    (logarithms.sum::<f64>() / times.len() as f64).exp()
}

fn read_dataset(path: &Path, entry: &EntryPoint) -> Outcome<Vec<Value<'static>>> {
    let file = File::open(path).map_err(|error| Stop::misuse(format!("cannot read {}: {error}", path.display())))?;
    let arguments = ValueReader::new(BufReader::new(file)).arguments(entry);
    arguments.map_err(|error| Stop::failure(format!("{}: {error}", path.display())))
}

/// The text of the file that is to be rewritten. One that is no tuning file is refused, since it was named by mistake.
fn read_tuning(path: &Path) -> Outcome<String> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        read => Options::new().tuning_file(path).map(|_| read.unwrap_or_default()).map_err(Stop::misuse),
    }
}
