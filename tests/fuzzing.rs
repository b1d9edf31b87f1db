//! The fuzz targets' properties on fixed seeds, and the machinery around them.

use std::{collections::BTreeMap, fs, process::Command};

use frun::{
    differential::{Case, Property, SEED_BYTES, Symptom},
    generate::{self, Choices, seeded_bytes, source},
    ir::{Builder, Prim, Type},
    passes::Pass,
};

/// How many of the seeds reach each thing.
fn campaign(property: Property, seeds: u64, bytes: impl Fn(u64) -> Vec<u8>) -> BTreeMap<&'static str, u64> {
    let mut counts = BTreeMap::new();
    for seed in 0..seeds {
        let reached =
            property.test(&bytes(seed)).unwrap_or_else(|fault| panic!("{}, seed {seed}: {fault}", property.name()));
        reached.into_iter().for_each(|thing| *counts.entry(thing).or_default() += 1);
    }
    counts
}

fn random(seed: u64) -> Vec<u8> {
    seeded_bytes(seed, SEED_BYTES)
}

fn case(property: Property, seed: u64) -> Case {
    property.case(&random(seed)).unwrap()
}

#[test]
fn passes_keep_results() {
    const SEEDS: u64 = 60;
    let counts = campaign(Property::Passes, SEEDS, random);
    for name in ["lower", "remove-checks", "vectorise", "hoist-bases", "a result"] {
        assert!(counts.get(name).is_some_and(|count| 20 * count >= SEEDS), "`{name}` is too rare in {counts:#?}");
    }
}

/// There are enough seeds that a change to the generator, which draws all programs anew, does not fail this by chance.
#[test]
fn each_pass_fires_on_one_program_in_twenty() {
    const SEEDS: u64 = 500;
    let mut counts = BTreeMap::<&str, u64>::new();
    for rewrite in (0..SEEDS).flat_map(|seed| case(Property::Passes, seed).rewrites().unwrap()) {
        *counts.entry(rewrite).or_default() += 1;
    }
    for name in Pass::ALL.iter().map(|pass| pass.name) {
        assert!(counts.get(name).is_some_and(|count| 20 * count >= SEEDS), "`{name}` is too rare in {counts:?}");
    }
    let forms = ["3D register tiling", "block and register tiling", "2D block tiling", "1D block tiling"];
    for rarer in forms.into_iter().chain(["tiling inside a loop", "accumulation as a redomap"]) {
        assert!(counts.contains_key(rarer), "`{rarer}` is not in {counts:?}");
    }
}

#[test]
fn back_ends_agree_with_the_interpreter() {
    let counts = campaign(Property::Backends, 120, random);
    assert!(counts["a result"] > 60, "{counts:#?}");
    for rarer in ["default float settings", "a trace", "a contested write", "a failed assertion"] {
        assert!(counts.contains_key(rarer), "`{rarer}` is not in {counts:#?}");
    }
}

#[test]
fn primitive_operations_agree_with_the_interpreter() {
    assert!(campaign(Property::Primop, 40, random)["a result"] > 20);
}

/// The variables that generated source mentions and nowhere binds.
fn unbound_variables(text: &str) -> Vec<&str> {
    let is_variable = |word: &str| word.strip_prefix(['v', 'p']).is_some_and(|rest| rest.parse::<u32>().is_ok());
    let text = text.split("def all_entries").next().unwrap();
    let is_bound = |name: &str| {
        let binders = ["let # ", "let #:", "(#:", "\\# ", " # ->", "for # ", "loop # ", "(#, ", ", #)"];
        binders.iter().any(|binder| text.contains(&binder.replace('#', name)))
    };
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| is_variable(word) && !is_bound(word)).collect()
}

#[test]
fn simpler_source_binds_all_that_it_mentions() {
    assert_eq!(unbound_variables("entry e0 (p0: i64) = let v1 = p0 in v1 + v2"), ["v2"]);
    let entries = source::entries(&mut Choices::new(&seeded_bytes(1, 8 * SEED_BYTES)), 8);
    let simpler: Vec<_> = entries.iter().flat_map(|entry| entry.simplifications()).collect();
    assert!(simpler.len() > 100);
    for entry in entries.into_iter().chain(simpler.into_iter().step_by(5)) {
        let text = source::source_file(&[entry]);
        assert!(unbound_variables(&text).is_empty(), "{:?} in\n{text}", unbound_variables(&text));
    }
}

#[test]
fn damaged_programs_crash_nothing() {
    assert_eq!(campaign(Property::Mutants, 30, random)["a damaged program"], 30);
}

#[test]
fn damaged_text_is_read_or_refused() {
    let damaged = |seed| {
        let (bytes, case) = (random(seed), case(Property::Passes, seed));
        let text = if seed % 2 == 0 {
            case.generated.program.to_string()
        } else {
            "[[1.5, -2], [3e2, 4f32]] -- end".to_owned()
        };
        generate::mutate_text(&text, &mut Choices::new(&bytes)).into_bytes()
    };
    let counts = campaign(Property::Parse, 200, damaged);
    assert!((1..100).contains(&counts["a program"]) && (1..100).contains(&counts["a value"]), "{counts:?}");
}

#[test]
fn a_fault_shrinks_to_its_cause() {
    let mut case = case(Property::Passes, 1);
    let program = &mut case.generated.program;
    let mut b = Builder::new(&mut program.names);
    let empty = b.scratch(Type::new(Prim::I32, [0.into()]));
    b.index(empty, &[7.into()]);
    let body = &mut program.functions.last_mut().unwrap().body;
    assert!(!body.stms.is_empty());
    body.stms.splice(..0, b.stms);

    let fault = case.test().unwrap_err();
    let (small, fault) = case.shrunk(fault);
    assert_eq!((fault.culprit, fault.symptom), ("generator", Symptom::InvalidIr));
    assert_eq!((small.generated.entry().body.stms.len(), small.generated.inputs.len()), (2, 0));
}

#[test]
fn the_command_of_a_saved_case_runs_it() {
    for (property, seed) in
        [Property::Passes, Property::Backends].into_iter().flat_map(|property| (0..3).map(move |seed| (property, seed)))
    {
        let (case, folder) = (case(property, seed), tempfile::tempdir().unwrap());
        let command = case.write(folder.path()).unwrap();
        let (arguments, input) = command.strip_prefix("frun ").unwrap().split_once(" < ").unwrap();
        let mut frun = Command::new(env!("CARGO_BIN_EXE_frun"));
        let output = frun.args(arguments.split(' ')).stdin(fs::File::open(input).unwrap()).output().unwrap();
        let status = i32::from(case.test().unwrap().contains("a failed assertion"));
        assert_eq!(output.status.code(), Some(status), "{command}\n{}", String::from_utf8_lossy(&output.stderr));
    }
}
