//! `frun profile`: the operations of one call, hottest first, with how they ran and what to change.

mod advice;
mod source;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use clap::Args;
use frun::{
    Operation,
    tooling::{self, Compilation, Explanation, Tweaks},
};
use parking_lot::Mutex;
use serde_json::json;

use crate::cli::{
    flags::BackendFlags,
    load,
    report::{Outcome, Stop, note, output},
    run::{check_data_formats, read_arguments, renewed},
};

/// Operations with a smaller share of the time are only counted in the text, and get no advice.
const NOTABLE_SHARE: f64 = 0.01;
const MOST_EVENTS: usize = 1_000_000;

#[derive(Args)]
pub struct Profile {
    file: PathBuf,
    /// The entry point to run
    #[arg(short, long, value_name = "NAME", default_value = "main")]
    entry_point: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Write a timeline that Perfetto opens to FILE
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    backend: BackendFlags,
}

/// What the back end has reported during one call.
#[derive(Default)]
struct Recording {
    kernels: Vec<Kernel>,
    positions: HashMap<String, Vec<usize>>,
    /// A kernel's position, when it ended and how long it took.
    events: Vec<(usize, Instant, Duration)>,
    keeps_events: bool,
}

#[derive(Default)]
struct Kernel {
    name: String,
    location: String,
    time: Duration,
    count: u32,
    threads: usize,
}

/// All kernels of one operation of the source, or the time outside any.
#[derive(Default)]
struct Row {
    name: String,
    construct: &'static str,
    location: String,
    time: Duration,
    count: u32,
    threads: usize,
    how: Vec<String>,
    source: Vec<(usize, String)>,
    advice: Vec<&'static str>,
}

impl Recording {
    fn add(&mut self, operation: Operation<'_>) {
        let (location, kernels) = (operation.location.unwrap_or_default(), &mut self.kernels);
        // The interpreter gives all operations of a kind one name.
        let known =
            self.positions.get(operation.name).into_iter().flatten().find(|&&at| kernels[at].location == location);
        let position = known.copied().unwrap_or_else(|| {
            self.positions.entry(operation.name.to_owned()).or_default().push(kernels.len());
            kernels.push(Kernel {
                name: operation.name.to_owned(),
                location: location.to_owned(),
                ..Kernel::default()
            });
            kernels.len() - 1
        });
        let Kernel { time, count, threads, .. } = &mut kernels[position];
        (*time, *count, *threads) =
            (*time + operation.duration, count.saturating_add(1), operation.threads.max(*threads));
        if self.keeps_events && self.events.len() < MOST_EVENTS {
            self.events.push((position, Instant::now(), operation.duration));
        }
    }
}

impl Profile {
    pub fn execute(&self) -> Outcome {
        let program = load(&self.file)?;
        let entry = program.entry(&self.entry_point)?;
        check_data_formats(entry, false).map_err(Stop::misuse)?;

        let (recording, compiled) = (Arc::new(Mutex::new(Recording::default())), Arc::new(Mutex::new(BTreeMap::new())));
        let (recorder, remarks) = (recording.clone(), compiled.clone());
        let observe = move |function: &Compilation<'_>| {
            // Of two versions that are timed against each other, the first speaks for both.
            remarks.lock().entry(function.name.to_owned()).or_insert_with(|| function.remarks.to_vec());
        };
        let options =
            self.backend.options(&self.backend.monitor())?.on_operation(move |done| recorder.lock().add(done));
        let options = tooling::tweaked(options, Tweaks { observer: Some(Arc::new(observe)), ..self.backend.tweaks() });
        let executable = self.backend.compile(&program, options.clone())?;
        let resident = read_arguments(entry)?.into_iter().map(|argument| executable.resident(argument));
        let arguments = resident.collect::<Result<Vec<_>, _>>()?;

        // The first call compiles the kernels.
        executable.call(entry.name(), renewed(&executable, entry, &arguments)?)?;
        *recording.lock() = Recording { keeps_events: self.trace.is_some(), ..Recording::default() };
        let (arguments, began) = (renewed(&executable, entry, &arguments)?, Instant::now());
        let (result, total) = (executable.call(entry.name(), arguments), began.elapsed());
        result?;

        let (recording, explained) = (recording.lock(), tooling::explain(&program, &options, Some(entry.name()))?);
        let rows = self.rows(&recording, total, &explained, &compiled.lock());
        if let Some(path) = &self.trace {
            write_trace(path, &recording, &rows, (entry.name(), began, total))
                .map_err(|error| Stop::writing(path.display(), error))?;
        }
        let peak_bytes = executable.peak_memory();
        output(|out| match self.json {
            true => writeln!(out, "{:#}", as_json(entry.name(), total, peak_bytes, &rows)),
            false => write_text(out, entry.name(), total, peak_bytes, &rows),
        })
    }

    fn rows(
        &self,
        recording: &Recording,
        total: Duration,
        explained: &[Explanation],
        compiled: &BTreeMap<String, Vec<String>>,
    ) -> Vec<Row> {
        let explained: HashMap<&str, &Explanation> = explained.iter().map(|it| (&*it.location, it)).collect();
        let mut kernels: Vec<&Kernel> = recording.kernels.iter().collect();
        kernels.sort_by_key(|kernel| Reverse(kernel.time));
        let mut rows = BTreeMap::<&str, Row>::new();
        for kernel in kernels {
            // The hottest kernel of an operation says how that ran.
            rows.entry(&kernel.location)
                .or_insert_with(|| {
                    let known = explained.get(&*kernel.location);
                    let construct = known.map_or_else(|| tooling::construct_of(&kernel.name), |it| it.construct);
                    let of_passes = known
                        .iter()
                        .flat_map(|it| &it.remarks)
                        .filter(|(pass, text)| *pass != "vectorise" && is_news(text));
                    let mut how: Vec<String> = of_passes
                        .map(|(_, text)| text)
                        .chain(compiled.get(&kernel.name).into_iter().flatten())
                        .cloned()
                        .collect();
                    let mut seen = HashSet::new();
                    how.retain(|remark| seen.insert(remark.clone()));
                    Row {
                        name: tooling::operation_name(construct, &kernel.location),
                        construct,
                        location: kernel.location.clone(),
                        count: kernel.count,
                        threads: kernel.threads,
                        how,
                        source: source::quoted(&kernel.location, &self.file).unwrap_or_default(),
                        ..Row::default()
                    }
                })
                .time += kernel.time;
        }
        let mut rows: Vec<Row> = rows.into_values().collect();
        for row in rows.iter_mut().filter(|row| share(row, total) >= NOTABLE_SHARE) {
            row.advice = advice::advice(row, self.backend.threads());
        }
        let time = total.saturating_sub(rows.iter().map(|row| row.time).sum());
        let advice =
            if time > total / 2 && time > Duration::from_millis(1) { vec![advice::SEQUENTIAL] } else { Vec::new() };
        rows.push(Row { name: "between operations".to_owned(), time, count: 1, threads: 1, advice, ..Row::default() });
        rows.sort_by_key(|row| Reverse(row.time));
        rows
    }
}

/// Whether a remark says that something was done.
fn is_news(remark: &str) -> bool {
    !remark.starts_with("not ") && !remark.contains("stay as they lie")
}

fn share(row: &Row, total: Duration) -> f64 {
    row.time.as_secs_f64() / total.as_secs_f64().max(f64::MIN_POSITIVE)
}

fn microseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e3
}

fn write_text(out: &mut dyn Write, entry: &str, total: Duration, peak_bytes: usize, rows: &[Row]) -> io::Result<()> {
    let plural = |count: usize| if count == 1 { "" } else { "s" };
    writeln!(out, "`{entry}` took {total:.2?}, and its arrays at most {:.1} MB.", peak_bytes as f64 / 1e6)?;
    let (notable, slight): (Vec<_>, Vec<_>) = rows.iter().partition(|row| share(row, total) >= NOTABLE_SHARE);
    for row in notable {
        writeln!(out, "\n{:.0}%  {:.2?}  {}", 100.0 * share(row, total), row.time, row.name)?;
        row.location.rsplit("->").skip(1).try_for_each(|caller| writeln!(out, "  called from {caller}"))?;
        row.source.iter().try_for_each(|(number, line)| writeln!(out, "  {number:>4} | {line}"))?;
        if !row.location.is_empty() {
            writeln!(
                out,
                "  ran {} time{} on {} thread{}",
                row.count,
                plural(row.count as usize),
                row.threads,
                plural(row.threads)
            )?;
        }
        row.how.iter().try_for_each(|remark| writeln!(out, "  {remark}"))?;
        row.advice.iter().try_for_each(|advice| writeln!(out, "  hint: {advice}"))?;
    }
    match slight.len() {
        0 => Ok(()),
        count => writeln!(out, "\nAnd {count} with under 1% each, which --json lists."),
    }
}

fn as_json(entry: &str, total: Duration, peak_bytes: usize, rows: &[Row]) -> serde_json::Value {
    let row = |row: &Row| {
        json!({
            "name": row.name,
            "locations": Vec::from_iter(row.location.rsplit("->").filter(|place| !place.is_empty())),
            "microseconds": microseconds(row.time),
            "share": share(row, total),
            "count": row.count,
            "threads": row.threads,
            "source": Vec::from_iter(row.source.iter().map(|(line, text)| json!({ "line": line, "text": text }))),
            "how": row.how,
            "hints": row.advice,
        })
    };
    let operations = Vec::from_iter(rows.iter().map(row));
    json!({ "entry_point": entry, "microseconds": microseconds(total), "peak_bytes": peak_bytes, "operations": operations })
}

/// In the Trace Event Format, as "complete" events.
fn write_trace(
    path: &Path,
    recording: &Recording,
    rows: &[Row],
    (entry, began, total): (&str, Instant, Duration),
) -> io::Result<()> {
    let event = |name: &str, start: Duration, time: Duration, kernel: &str| {
        let (ts, dur) = (microseconds(start), microseconds(time));
        json!({ "name": name, "ph": "X", "ts": ts, "dur": dur, "pid": 1, "tid": 1, "args": { "kernel": kernel } })
    };
    let names: HashMap<&str, &str> = rows.iter().map(|row| (&*row.location, &*row.name)).collect();
    let mut file = BufWriter::new(File::create(path)?);
    write!(file, "{{\"traceEvents\":[\n{}", event(entry, Duration::ZERO, total, ""))?;
    let mut last_end = Duration::ZERO;
    for &(position, ended, time) in &recording.events {
        // An event is told of a little after its end, and must not seem to overlap the next.
        let (kernel, start) = (&recording.kernels[position], (ended - began).saturating_sub(time).max(last_end));
        write!(file, ",\n{}", event(names[&*kernel.location], start, time, &kernel.name))?;
        last_end = start + time;
    }
    if recording.events.len() == MOST_EVENTS {
        note(format_args!("The timeline has only the first {MOST_EVENTS} kernels."));
    }
    writeln!(file, "\n]}}").and_then(|()| file.flush())
}
