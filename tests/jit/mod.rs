//! Each optimisation of lowering and of the JIT is tested in two ways: that it happened, and that the result is the
//! interpreter's at sizes around the vectors' and at every width.

mod graphs;
mod growth;
mod lowering;
mod plans;
mod scans;
mod sharing;
mod vectoriser;

use std::sync::{Arc, LazyLock, Mutex};

use frun::{
    interp::Interpreter,
    ir::{self, Prim, Program, Scalar, Tuning},
    jit::{Compilation, Compiled, Settings, emit::Listing},
    machine::Machine,
    passes::{self, Config, Report},
    value::{Controls, Datum, Failure},
};

/// The shape and elements of each result.
type Outcome = Result<Vec<(Vec<i64>, Vec<Scalar>)>, Failure>;

/// One entry point of `kernels.fut`, before and after the passes.
struct Kernel {
    function: String,
    original: Arc<Program>,
    optimised: Program,
    report: Report,
}

fn kernel(entry: &str) -> Kernel {
    static ALL: LazyLock<Program> = LazyLock::new(|| ir::parse(include_str!("kernels.fir")).unwrap());
    kernel_of(&ALL, entry)
}

fn kernel_of(program: &Program, entry: &str) -> Kernel {
    let (function, mut original) = (format!("entry_{entry}"), program.clone());
    original.functions.retain(|other| other.entry.is_none() || *other.name == function);
    let mut optimised = original.clone();
    let report = passes::run(&mut optimised, &Config::default());
    ir::check(&optimised).unwrap();
    Kernel { function, original: Arc::new(original), optimised, report }
}

fn arguments(sizes: [i64; 2]) -> Vec<Datum<'static>> {
    sizes.map(|size| Datum::Scalar(Scalar::int(Prim::I64, size))).into()
}

fn contents(results: Vec<Datum>) -> Vec<(Vec<i64>, Vec<Scalar>)> {
    results.iter().map(|result| (result.shape().to_vec(), result.scalars().collect())).collect()
}

fn widths() -> impl Iterator<Item = u32> {
    [128, 256, 512].into_iter().filter(|&bits| Machine::detect(Some(bits)).is_ok())
}

impl Kernel {
    fn run(&self, sizes: [i64; 2], settings: &Settings, controls: &Controls) -> Outcome {
        Compiled::new(&self.optimised, settings)?.call(&self.function, arguments(sizes), controls).map(contents)
    }

    fn interpreted(&self, sizes: [i64; 2]) -> Outcome {
        let interpreter = Interpreter::new(self.original.clone(), Tuning::default());
        interpreter.call(&self.function, arguments(sizes), &Controls::default()).map(contents)
    }

    /// A line for each function that a run at these sizes compiles, with its name and the vectoriser's remarks.
    fn compiled(&self, sizes: [i64; 2], settings: Settings) -> Vec<String> {
        let lines = Arc::new(Mutex::new(Vec::new()));
        let log = lines.clone();
        let observe =
            move |it: &Compilation| log.lock().unwrap().push(format!("{}: {}", it.name, it.remarks.join("; ")));
        self.run(sizes, &Settings { observer: Some(Arc::new(observe)), ..settings }, &Controls::default()).unwrap();
        lines.lock().unwrap().clone()
    }

    /// The same for the last kernel of a kind, at the widest vectors, must hold `expected`.
    #[track_caller]
    fn assert_remark(&self, sizes: [i64; 2], kind: &str, expected: &str) {
        let lines = self.compiled(sizes, Settings::default());
        let last = lines.iter().rfind(|line| line.starts_with(kind));
        assert!(last.is_some_and(|line| line.contains(expected)), "no {kind} with {expected:?} in {lines:#?}");
    }

    /// Of all that a run at these sizes compiles.
    fn listing(&self, sizes: [i64; 2], settings: Settings) -> String {
        let text = Arc::new(Mutex::new(String::new()));
        let log = text.clone();
        let observe = move |it: &Compilation| log.lock().unwrap().push_str(it.listing);
        self.run(sizes, &Settings { observer: Some(Arc::new(observe)), ..settings }, &Controls::default()).unwrap();
        text.lock().unwrap().clone()
    }

    /// The wide emitter's code for a run at these sizes must hold each of these, if the CPU has that emitter.
    #[track_caller]
    fn assert_instructions(&self, sizes: [i64; 2], expected: &[&str]) {
        let text = self.listing(sizes, Settings { listing: Listing::Assembly, ..Settings::default() });
        assert!(widths().count() == 1 || expected.iter().all(|words| text.contains(words)), "{text}");
    }

    /// With the cost model's choices, and with everything vectorised and cut into tasks.
    #[track_caller]
    fn assert_same(&self, sizes: &[[i64; 2]]) {
        let expected: Vec<Outcome> = sizes.iter().map(|&sizes| self.interpreted(sizes)).collect();
        for (bits, stress) in widths().flat_map(|bits| [(bits, false), (bits, true)]) {
            let compiled =
                Compiled::new(&self.optimised, &Settings { vector_bits: Some(bits), stress, ..Settings::default() })
                    .unwrap();
            for (&sizes, expected) in sizes.iter().zip(&expected) {
                let found = compiled.call(&self.function, arguments(sizes), &Controls::default()).map(contents);
                assert!(found == *expected, "{} at {sizes:?}, {bits} bits, stress {stress}: {found:?}", self.function);
            }
        }
    }
}

/// First sizes around those of vectors and gangs, each with the same second size.
fn around_vectors(second: i64) -> Vec<[i64; 2]> {
    [0, 1, 3, 15, 16, 17, 63, 64, 65, 700].map(|first| [first, second]).into()
}
