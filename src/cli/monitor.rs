//! `--log` and `--profile`: what takes how long, be it a phase of the command or a parallel operation of the program.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use frun::{EntryPoint, Error, Executable, Options, Value, tooling};
use parking_lot::Mutex;
use serde_json::json;

use crate::cli::report::note;

/// A clone records into the same profile.
#[derive(Clone)]
pub struct Monitor {
    logs: bool,
    profiles: bool,
    paused: Arc<AtomicBool>,
    /// Takes the lines of logs and traces.
    tell: fn(&str),
    /// For a server's report, each operation by itself. Only those beyond the limit go into the totals.
    events: Option<Arc<Mutex<Vec<Event>>>>,
    /// By name and source location.
    totals: Arc<Mutex<BTreeMap<(String, String), Total>>>,
}

/// A name, a source location and a duration.
type Event = (String, String, Duration);

/// A client that never asks for a report must not exhaust the memory.
const MOST_EVENTS: usize = 1_000_000;

#[derive(Clone, Copy, Default)]
struct Total {
    count: u64,
    elapsed: Duration,
}

fn microseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e6
}

impl Monitor {
    pub fn new(logs: bool, profiles: bool) -> Monitor {
        Monitor {
            logs,
            profiles,
            paused: Arc::default(),
            tell: |line| note(line),
            events: None,
            totals: Arc::default(),
        }
    }

    pub fn for_client(self, tell: fn(&str)) -> Monitor {
        Monitor { tell, events: Some(Arc::default()), ..self }
    }

    /// Makes the back end report its traces, and its parallel operations if anybody listens.
    pub fn attach(&self, options: Options) -> Options {
        let tell = self.tell;
        let options = options.on_trace(move |line| tell(line.trim_end_matches('\n')));
        if !self.logs && !self.profiles {
            return options;
        }
        let monitor = self.clone();
        options.on_operation(move |done| {
            monitor.record(
                &format!("{} ({})", tooling::construct_of(done.name), done.name),
                done.location,
                done.duration,
            )
        })
    }

    /// Logs a phase of the command. Only the program's own work is profiled.
    pub fn timed<T>(&self, phase: &str, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let outcome = work();
        self.log(phase, None, start.elapsed());
        outcome
    }

    pub fn call(
        &self,
        executable: &Executable,
        entry: &EntryPoint,
        arguments: Vec<Value<'_>>,
    ) -> Result<(Value<'static>, Duration), Error> {
        let start = Instant::now();
        let result = executable.call(entry.name(), arguments);
        let elapsed = start.elapsed();
        let name = format!("call {}", entry.name());
        // A client adds up all events, and the operations are among them already.
        if self.events.is_some() {
            self.log(&name, None, elapsed)
        } else {
            self.record(&name, None, elapsed)
        }
        Ok((result?, elapsed))
    }

    pub fn pause(&self, paused: bool) {
        self.paused.store(paused, Ordering::Relaxed);
    }

    fn log(&self, name: &str, location: Option<&str>, elapsed: Duration) {
        if self.logs {
            let place = location.map(|location| format!(" at {location}")).unwrap_or_default();
            (self.tell)(&format!("{name}{place}: {} us", elapsed.as_micros()));
        }
    }

    fn record(&self, name: &str, location: Option<&str>, elapsed: Duration) {
        self.log(name, location, elapsed);
        if !self.profiles || self.paused.load(Ordering::Relaxed) {
            return;
        }
        let (name, location) = (name.to_owned(), location.unwrap_or_default().to_owned());
        if let Some(mut events) =
            self.events.as_ref().map(|events| events.lock()).filter(|events| events.len() < MOST_EVENTS)
        {
            events.push((name, location, elapsed));
        } else {
            let mut totals = self.totals.lock();
            let total = totals.entry((name, location)).or_default();
            *total = Total { count: total.count + 1, elapsed: total.elapsed + elapsed };
        }
    }

    /// What has been recorded since the last time, the slowest first.
    fn take_totals(&self) -> Vec<((String, String), Total)> {
        let mut totals: Vec<_> = std::mem::take(&mut *self.totals.lock()).into_iter().collect();
        totals.sort_by_key(|(_, total)| Reverse(total.elapsed));
        totals
    }

    pub fn print_profile(&self) {
        if self.profiles {
            note(format_args!("{:>12} {:>8} {:>12}  operation", "total us", "count", "mean us"));
        }
        for ((name, location), Total { count, elapsed }) in self.take_totals() {
            let total = microseconds(elapsed);
            note(format!("{total:>12.0} {count:>8} {:>12.1}  {name}  {location}", total / count as f64).trim_end());
        }
    }

    /// The profile as Futhark's tools read it. Some versions want a `description` and others a `provenance`.
    pub fn report_json(&self, memory_space: &str, peak_bytes: usize) -> String {
        let single = self.events.iter().flat_map(|events| std::mem::take(&mut *events.lock()));
        let single = single.map(|(name, location, elapsed)| ((name, location), Total { count: 1, elapsed }));
        let event = |((name, location), total): ((String, String), Total)| {
            json!({
                "name": name,
                "duration": microseconds(total.elapsed),
                "description": location,
                "provenance": location,
                "details": { "count": total.count },
            })
            .to_string()
        };
        let events = Vec::from_iter(single.chain(self.take_totals()).map(event)).join(",");
        format!("{{\"events\":[{events}],\"memory\":{}}}", json!({ memory_space: peak_bytes }))
    }
}
