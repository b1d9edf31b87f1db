//! Testing frun on the IR that Futhark's compiler makes of generated source, against Futhark's interpreter.
//!
//! frun's interpreter must have the result of `futhark run`. The IR is then a [`Case`] like any other, in which the
//! passes and back ends must agree with frun's interpreter. Each start of `futhark` is costly, so a file holds many
//! entry points, and so does each step of shrinking.

mod futhark;

use std::{
    fs, io,
    path::Path,
    slice,
    time::{Duration, Instant},
};

use self::futhark::{Futhark, Pipeline, RUN_PATIENCE, SOURCE_FILE};
use super::{backends::Machine, *};
use crate::{
    generate::{
        Contents, ENTRY_FUNCTION, Generated, Maths,
        source::{self, ALL_ENTRIES, SourceEntry},
    },
    ir::{self, Program, Tuning},
    passes::{self, Target},
    value::{Datum, DatumReader, Failure},
};

const ENTRIES_IN_A_FILE: usize = 8;

/// An entry point takes more decisions than a whole program in the IR.
const BYTES_FOR_A_FILE: usize = ENTRIES_IN_A_FILE * SEED_BYTES;

const SHRINKING_PATIENCE: Duration = Duration::from_secs(120);
/// A campaign goes on after a fault of Futhark's, so it spends less on one.
const SHRINKING_PATIENCE_FOR_FUTHARK: Duration = Duration::from_secs(20);

/// The culprit when Futhark's own executable does not have the result of `futhark run` either.
pub(super) const FUTHARK: &str = "futhark";

/// The culprit when frun does not read or interpret the IR as Futhark's interpreter does the source.
const MEANING: &str = "meaning";

type Verdict = Result<Reached, (Pipeline, Fault)>;

pub(super) fn test(bytes: &[u8]) -> Result<Reached, Fault> {
    futhark::is_installed().map_err(|why| Symptom::WrongFailure.of("generator", why))?;
    examine(bytes).map_err(|finding| finding.fault)
}

/// Shrinks the finding that `bytes` lead to, writes its files, and gives its report.
pub(super) fn write_finding(bytes: &[u8], folder: &Path) -> io::Result<Option<String>> {
    examine(bytes).err().map(|finding| finding.shrunk().write(folder)).transpose()
}

pub(super) fn entries(bytes: &[u8]) -> Vec<SourceEntry> {
    let decisions = seeded_bytes(FxBuildHasher.hash_one(bytes), BYTES_FOR_A_FILE);
    source::entries(&mut Choices::new(&decisions), ENTRIES_IN_A_FILE)
}

/// Writes the source and its arguments, and gives the command that prints the right results.
pub(super) fn write_entries(entries: &[SourceEntry], folder: &Path) -> io::Result<String> {
    let (source, arguments) = (folder.join(SOURCE_FILE), folder.join("arguments"));
    fs::write(&source, source::source_file(entries))?;
    fs::write(&arguments, String::from_iter(entries.iter().map(SourceEntry::arguments)))?;
    Ok(format!("futhark run -e {ALL_ENTRIES} {} < {}", source.display(), arguments.display()))
}

struct Finding {
    entry: SourceEntry,
    pipeline: Pipeline,
    /// As frun shows it, before Futhark's executable is asked.
    sign: (&'static str, Symptom),
    fault: Fault,
}

/// A fault of Futhark's in one entry point does not hide one of frun's in another.
fn examine(bytes: &[u8]) -> Result<Reached, Box<Finding>> {
    let entries = entries(bytes);
    let (mut reached, mut of_futhark) = (Reached::new(), None);
    for (verdict, entry) in verdicts(&entries, &Pipeline::ALL).into_iter().zip(entries) {
        match verdict.map_err(|(pipeline, fault)| Box::new(Finding::new(entry, pipeline, fault))) {
            Ok(more) => reached.extend(more),
            Err(finding) if finding.fault.is_of_futhark() => of_futhark = Some(finding),
            Err(finding) => return Err(finding),
        }
    }
    of_futhark.map_or(Ok(reached), Err)
}

/// One for each entry point. What stops a whole file is traced to its entry points by bisection.
fn verdicts(entries: &[SourceEntry], pipelines: &[Pipeline]) -> Vec<Verdict> {
    match (together(entries, pipelines), entries) {
        (Ok(verdicts), _) => verdicts,
        (Err(verdict), [_]) => vec![verdict],
        (Err(_), _) => entries.chunks(entries.len().div_ceil(2)).flat_map(|half| verdicts(half, pipelines)).collect(),
    }
}

fn together(entries: &[SourceEntry], pipelines: &[Pipeline]) -> Result<Vec<Verdict>, Verdict> {
    let no_reference =
        |why| Err((pipelines[0], Symptom::WrongFailure.of("generator", format!("`futhark run`: {why}"))));
    let futhark = Futhark::new(entries).map_err(no_reference)?;
    let gives_up = || match entries.len() == 1 && !futhark.is_well_typed() {
        true => Ok(Reached::from(["an entry point that Futhark's type checker refuses"])),
        false => Ok(Reached::from(["an entry point that Futhark cannot compile"])),
    };
    let load = |&pipeline: &Pipeline| match load(&futhark.ir(pipeline).map_err(|_| gives_up())?) {
        Ok(program) => Ok(program),
        Err(fault) if entries.len() == 1 && fault.symptom == Symptom::Refusal && !futhark.compiles(pipeline) => {
            Err(gives_up())
        }
        Err(fault) => Err(Err((pipeline, fault))),
    };
    let programs: Vec<Program> = pipelines.iter().map(load).collect::<Result<_, Verdict>>()?;
    let expected = futhark.run().and_then(|text| results(entries, &text)).map_err(no_reference)?;
    let verdict = |position: usize| {
        let mut reached = Reached::new();
        for (&pipeline, program) in pipelines.iter().zip(&programs) {
            let case = case(program, position, &entries[position], pipeline);
            let tested = means(&case, &expected[position]).and_then(|()| test_case(&case, pipeline));
            reached.extend(tested.map_err(|fault| (pipeline, fault))?);
        }
        Ok(reached)
    };
    Ok((0..entries.len()).map(verdict).collect())
}

fn results(entries: &[SourceEntry], text: &str) -> Result<Vec<Datum<'static>>, String> {
    let mut reader = DatumReader::new(text.as_bytes());
    let results = entries.iter().map(SourceEntry::result);
    results.map(|(element, rank)| reader.read(element, rank).map_err(|error| error.to_string())).collect()
}

/// As the API does.
fn load(text: &str) -> Result<Program, Fault> {
    let loaded = guarded(MEANING, || {
        let mut program = ir::parse(text)?;
        ir::check(&program)?;
        passes::repair(&mut program)?;
        passes::guard_hoisted(&mut program);
        Ok::<_, ir::Diagnostic>(program)
    })?;
    loaded.map_err(|error| Symptom::Refusal.of(MEANING, error.render("the IR", text)))
}

/// The entry point at this position, alone, under settings of its own.
fn case(program: &Program, position: usize, entry: &SourceEntry, pipeline: Pipeline) -> Case {
    let (mut program, name) = (program.clone(), SourceEntry::name(position));
    program.functions.retain(|function| function.entry.as_ref().is_none_or(|entry| *entry.name == name));
    let function = program.functions.iter_mut().find(|function| function.entry.is_some());
    let function = function.expect("Futhark keeps every entry point");
    function.name = ENTRY_FUNCTION.into();
    // Futhark may give a size a parameter of its own, although an input already stands for it.
    let (sizes, params) = function.params.split_at(function.params.len() - entry.recipe().len());
    let dimensions = params.iter().flat_map(|param| program.names.ty(param.name).shape());
    let dimensions: Vec<_> = dimensions.zip(entry.shapes().concat()).collect();
    let sizes = sizes.iter().map(|size| {
        let found = dimensions.iter().find(|(operand, _)| operand.var() == Some(size.name));
        (Contents::Size(found.expect("a size parameter is in some type").1), 0)
    });
    let inputs = sizes.chain(entry.recipe()).collect();
    let mut generated = Generated { program, inputs };
    generated.write_header();

    let bytes = seeded_bytes(3 * entry.seed + pipeline as u64, 64);
    let choose = &mut Choices::new(&bytes);
    // Building a kernel takes as long as a hundred cases on the CPU.
    let opencl = pipeline != Pipeline::Mc && choose.chance(3) && backends::has_device();
    let target = if opencl || pipeline == Pipeline::Gpu { Target::Gpu } else { Target::Mc };
    let maths = if choose.chance(25) { Maths::Exact } else { Maths::Fusible };
    Case::under(Some(Machine::new(opencl, maths, choose)), target, choose, |_| generated)
}

/// Under other thresholds, Futhark's GPU text may itself take a version that does vast work ahead of a guard.
fn test_case(case: &Case, pipeline: Pipeline) -> Result<Reached, Fault> {
    let as_tuned = || outcome::interpret(case, case.config(&case.generated.program).tuning, RUN_PATIENCE);
    if pipeline == Pipeline::Gpu && matches!(as_tuned()?, Err(Failure::Cancelled)) {
        return Ok(Reached::from(["no conclusion"]));
    }
    case.test()
}

/// The function's last result is the entry point's. Any before it are sizes.
fn means(case: &Case, expected: &Datum<'_>) -> Result<(), Fault> {
    match outcome::interpret(case, Tuning::default(), RUN_PATIENCE)? {
        Ok(found) => outcome::difference(slice::from_ref(expected), &found[found.len() - 1..], 0)
            .map_or(Ok(()), |how| Err(Symptom::WrongResult.of(MEANING, how))),
        Err(Failure::Cancelled) => Err(Symptom::Hang.of(MEANING, format!("there is no result after {RUN_PATIENCE:?}"))),
        Err(failure) => Err(Symptom::WrongFailure.of(MEANING, format!("expected a result, found {failure:?}"))),
    }
}

impl Finding {
    /// Where frun and `futhark run` differ on what the IR means, Futhark's own executable decides whose fault that is.
    fn new(entry: SourceEntry, pipeline: Pipeline, mut fault: Fault) -> Finding {
        let sign = (fault.culprit, fault.symptom);
        if matches!(sign, (MEANING | "generator", Symptom::WrongResult | Symptom::WrongFailure | Symptom::Hang)) {
            match self_contradiction(&entry, pipeline) {
                Ok(None) => {}
                Ok(Some(how)) => {
                    fault = Symptom::Contradiction.of(FUTHARK, format!("{how}\nIn frun: {}", fault.detail));
                }
                Err(why) => {
                    fault.detail += &format!("\n`futhark {}` gives no second opinion: {why}", pipeline.backend())
                }
            }
        }
        Finding { entry, pipeline, sign, fault }
    }

    fn shrunk(self) -> Finding {
        let patience = match (self.fault.is_of_futhark(), self.sign.1) {
            (_, Symptom::Hang) => return self,
            (true, _) => SHRINKING_PATIENCE_FOR_FUTHARK,
            (false, _) => SHRINKING_PATIENCE,
        };
        let (start, mut smallest, mut progress) = (Instant::now(), (self.entry.clone(), None), true);
        while std::mem::take(&mut progress) {
            let mut tried = 0;
            while start.elapsed() < patience {
                let batch: Vec<_> =
                    smallest.0.simplifications().into_iter().skip(tried).take(ENTRIES_IN_A_FILE).collect();
                if batch.is_empty() {
                    break;
                }
                let faults = verdicts(&batch, &[self.pipeline]).into_iter().map(|verdict| Some(verdict.err()?.1));
                let same = batch.into_iter().zip(faults).filter(|(_, fault)| {
                    fault.as_ref().is_some_and(|fault| (fault.culprit, fault.symptom) == self.sign)
                });
                match same.min_by_key(|(entry, _)| source::source_file(slice::from_ref(entry)).len()) {
                    Some(smaller) => (smallest, progress) = (smaller, true),
                    None => tried += ENTRIES_IN_A_FILE,
                }
            }
        }
        let (entry, Some(fault)) = smallest else { return self };
        Finding::new(entry, self.pipeline, fault)
    }

    fn write(&self, folder: &Path) -> io::Result<String> {
        let entries = slice::from_ref(&self.entry);
        let mut report = format!("{}\n{}\n", self.fault, write_entries(entries, folder)?);
        report += &format!("futhark dev {} {}\n", self.pipeline.flag(), folder.join(SOURCE_FILE).display());
        let text = Futhark::new(entries).and_then(|futhark| futhark.ir(self.pipeline));
        if let Some(program) = text.ok().and_then(|text| load(&text).ok()) {
            report += &format!("{}\n", case(&program, 0, &self.entry, self.pipeline).write(folder)?);
        }
        Ok(report)
    }
}

/// How Futhark's executable differs from its interpreter, if it does.
fn self_contradiction(entry: &SourceEntry, pipeline: Pipeline) -> Result<Option<String>, String> {
    let entries = slice::from_ref(entry);
    let futhark = Futhark::new(entries)?;
    let [compiled, interpreted] =
        [futhark.executable(pipeline)?, futhark.run()].map(|answer| results(entries, &answer?));
    let backend = pipeline.backend();
    Ok(match (interpreted, compiled) {
        (Ok(interpreted), Ok(compiled)) => {
            outcome::difference(&interpreted, &compiled, 0).map(|how| format!("in `futhark {backend}`, {how}"))
        }
        (Ok(_), Err(why)) => Some(format!("only the executable of `futhark {backend}` fails: {why}")),
        (Err(why), Ok(_)) => Some(format!("only `futhark run` fails: {why}")),
        (Err(_), Err(_)) => None,
    })
}
