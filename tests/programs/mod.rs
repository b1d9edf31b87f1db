//! Runs the IR files in this folder, the examples of `docs/ir.md` and the benchmarks under every setting that takes
//! them. `cases` describes how a file states its inputs and results.
//!
//! `FRUN_TEST_ONLY=segred cargo test programs::interpreter::` runs the files whose path holds that text.

pub mod benchmarks;
mod cases;
mod compare;
mod futhark;
#[cfg(all(feature = "cli", feature = "opencl"))]
mod opencl;

use std::{fs, path::Path};

use frun::{
    Backend::*,
    Error, Executable, Options, Program, Runtime,
    ir::{self, Representation, Representation::*},
    machine::Machine,
    passes::{self, Flatten, Target},
    tooling,
};

/// Makes a module of tests for each setting.
macro_rules! settings {
    ($($(#[$attribute:meta])* $name:ident: $setting:expr;)*) => {$(
        $(#[$attribute])*
        mod $name {
            use super::*;

            #[test]
            fn files() {
                check_all(&$setting, files_in("tests/programs"), cases::check);
            }

            #[test]
            fn manual() {
                check_all(&$setting, manual_examples(), cases::check);
            }

            #[test]
            fn benchmarks() {
                check_all(&$setting, super::benchmarks::sources(), super::benchmarks::check);
            }
        }
    )*};
}

settings! {
    multicore_stressed: Setting::new(stressed(Options::new().threads(7), None), &[Soacs, Mc]);
    multicore_at_128_bits: Setting::new(stressed(Options::new().strict_float(true), Some(128)), &[Soacs, Mc]).unchecked();
    multicore_at_256_bits: Setting::new(stressed(Options::new().threads(1), at_most(256)), &[Soacs]).unchecked();
    interpreter: Setting::new(Options::new().backend(Interpreter), &[Soacs, Mc, Gpu]);
    interpreter_outer_versions: Setting::new(Options::new().backend(Interpreter).default_threshold(0), &[Mc, Gpu]);
    interpreter_after_mc_passes: Setting::new(Options::new().backend(Interpreter), &[Soacs, Mc]).after(Target::Mc);
    interpreter_after_gpu_passes: Setting::new(Options::new().backend(Interpreter), &[Soacs, Gpu]).after(Target::Gpu);
    interpreter_flat_versions:
        Setting::new(Options::new().backend(Interpreter).default_threshold(i64::MAX), &[Soacs]).after(Target::Gpu);
    multicore: Setting::new(Options::new().backend(Multicore).threads(7), &[Soacs, Mc]);
    multicore_unchecked: Setting::new(Options::new().backend(Multicore).threads(2), &[Soacs, Mc]).unchecked();
}

#[test]
fn each_version_that_flattening_can_be_held_to() {
    for flatten in [Flatten::Full, Flatten::Outer] {
        let setting = Setting::new(Options::new().backend(Interpreter), &[Soacs]).after(Target::Gpu);
        check_all(&Setting { flatten, ..setting }, files_in("tests/programs/soacs/flattening"), cases::check);
    }
}

/// Small inputs run the parallel and vectorised code, at this width or else the widest.
fn stressed(options: Options, vector_bits: Option<u32>) -> Options {
    tooling::tweaked(options, tooling::Tweaks { stress: true, vector_bits, ..tooling::Tweaks::default() })
}

fn at_most(vector_bits: u32) -> Option<u32> {
    Machine::detect(Some(vector_bits)).is_ok().then_some(vector_bits)
}

struct Setting {
    options: Options,
    /// Besides `Sequential`, which all take.
    representations: &'static [Representation],
    /// A pipeline to run first, whose printed result is the program.
    pipeline: Option<Target>,
    flatten: Flatten,
    /// Whether the back end notices invalid operations. If not, the cases that hold one are left out.
    checked: bool,
}

impl Setting {
    fn new(options: Options, representations: &'static [Representation]) -> Setting {
        Setting { options, representations, pipeline: None, flatten: Flatten::Auto, checked: true }
    }

    fn after(self, pipeline: Target) -> Setting {
        Setting { pipeline: Some(pipeline), ..self }
    }

    fn unchecked(self) -> Setting {
        Setting { checked: false, ..self }
    }

    /// `None` if the setting does not take the program's representation.
    fn compile(&self, source: &Source) -> Result<Option<Subject>, String> {
        let render = |diagnostic: ir::Diagnostic| diagnostic.render(&source.name, &source.text);
        let mut tree = ir::parse(&source.text).map_err(render)?;
        let representation = ir::check(&tree).map_err(render)?;
        if representation != Sequential && !self.representations.contains(&representation) {
            return Ok(None);
        }
        let text = self.pipeline.map_or(source.text.clone(), |target| {
            passes::repair(&mut tree).unwrap();
            passes::guard_hoisted(&mut tree);
            passes::run(&mut tree, &passes::Config { target, flatten: self.flatten, ..passes::Config::default() });
            tree.to_string()
        });
        self.subject(&text).map(Some).map_err(|error| error.to_string())
    }

    fn subject(&self, text: &str) -> Result<Subject, Error> {
        let (program, runtime) = (Program::parse(text)?, Runtime::new(self.options.clone())?);
        // SAFETY: only cases that expect `invalid` access out of bounds, and they run only if `checked`.
        let executable =
            if self.checked { runtime.compile(&program) } else { unsafe { runtime.compile_unchecked(&program) } };
        Ok(Subject { executable: executable?, program, checked: self.checked })
    }
}

#[derive(Clone)]
pub struct Source {
    name: String,
    pub text: String,
}

/// A program compiled under one setting.
struct Subject {
    program: Program,
    executable: Executable,
    checked: bool,
}

/// `check` gives what went wrong. All sources run, so that one failure does not hide the next.
fn check_all(setting: &Setting, sources: Vec<Source>, check: fn(&Source, &Subject) -> Vec<String>) {
    assert!(!sources.is_empty());
    let only = std::env::var("FRUN_TEST_ONLY").unwrap_or_default();
    let mut faults = Vec::new();
    for source in sources.iter().filter(|source| source.name.contains(&only)) {
        // Shown if a back end panics.
        println!("running {}", source.name);
        let found = match setting.compile(source) {
            Ok(subject) => subject.map_or(Vec::new(), |subject| check(source, &subject)),
            Err(fault) => vec![fault],
        };
        faults.extend(found.iter().map(|fault| format!("{}: {fault}", source.name)));
    }
    assert!(faults.is_empty(), "{} failed:\n{}", faults.len(), faults.join("\n"));
}

/// The `.fir` files, at any depth.
fn files_in(folder: impl AsRef<Path>) -> Vec<Source> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let sources = paths.iter().flat_map(|path| match path.extension() {
        Some(extension) if extension == "fir" => {
            vec![Source { name: path.display().to_string(), text: fs::read_to_string(path).unwrap() }]
        }
        _ if path.is_dir() => files_in(path),
        _ => Vec::new(),
    });
    sources.collect()
}

/// The blocks of code that are marked `fir`.
fn manual_examples() -> Vec<Source> {
    let (manual, fence) = (include_str!("../../docs/ir.md"), "```fir\n");
    let examples = manual.match_indices(fence).map(|(start, _)| Source {
        name: format!("docs/ir.md:{}", manual[..start].lines().count() + 1),
        text: manual[start + fence.len()..].split("```").next().unwrap().to_owned(),
    });
    examples.collect()
}
