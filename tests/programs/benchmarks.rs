//! Each text of a benchmark gives what its SOACS text gives in the interpreter: at sizes 0 and 1, and at odd sizes,
//! which are no multiple of a tile or a vector.

use std::{
    cell::Cell,
    collections::BTreeMap,
    fs,
    ops::Range,
    path::Path,
    sync::{LazyLock, Mutex},
};

use frun::{Backend, Element, Error, Options, Value};

use super::{
    Setting, Source, Subject,
    compare::{self, Floats},
    futhark,
};

const FOLDER: &str = "bench/programs";

type Outcome = Result<Value<'static>, Error>;

/// The arguments of each call.
fn inputs(benchmark: &str) -> Vec<Vec<Value<'static>>> {
    let random = Random(Cell::new(1));
    let f32s = |shape: &[usize]| random.array(shape, 1..1000, |x| x as f32 / 1000.0);
    let f64s = |shape: &[usize]| random.array(shape, 1..1000, |x| x as f64 / 1000.0);
    let i32s = |shape: &[usize], range| random.array(shape, range, |x| x as i32);
    let i64s = |shape: &[usize], range| random.array(shape, range, |x| x);
    let lengths = |n: usize, make: &dyn Fn(usize) -> Vec<_>| [0, 1, n].map(make).to_vec();
    let planes = |n: usize, m: usize, make: &dyn Fn(usize, usize) -> Vec<_>| {
        [(0, 2), (2, 0), (1, 1), (n, m)].map(|(n, m)| make(n, m)).to_vec()
    };
    let boxes = |n: usize, k: usize, m: usize, make: &dyn Fn(usize, usize, usize) -> Vec<_>| {
        [(0, 2, 3), (2, 0, 3), (2, 3, 0), (1, 1, 1), (n, k, m)].map(|(n, k, m)| make(n, k, m)).to_vec()
    };
    match benchmark {
        "attention" => planes(19, 9, &|n, d| vec![f32s(&[n, d]), f32s(&[n, d]), f32s(&[n, d])]),
        "batch_gemm" => boxes(9, 7, 19, &|n, k, m| vec![f64s(&[3, n, k]), f64s(&[3, k, m]), f64s(&[3, n, m])]),
        "black_scholes" => lengths(131, &|n| vec![f32s(&[n]), f32s(&[n]), f32s(&[n])]),
        "column_filter" => planes(19, 67, &|n, m| vec![f32s(&[n, m])]),
        "heat" => planes(3, 19, &|n, m| vec![f32s(&[n, m])]),
        "histogram" => lengths(1009, &|n| vec![i32s(&[n], 0..1_000_000)]),
        "kmeans" => planes(37, 3, &|n, d| vec![i32s(&[n, d], 0..1000)]),
        "mandelbrot" => lengths(19, &|n| vec![Value::from(n as i64), Value::from(12)]),
        "masked_gram" => boxes(5, 11, 9, &|k, n, m| vec![f32s(&[k, n]), f32s(&[m, n])]),
        "matmul" => boxes(35, 7, 67, &|n, k, m| vec![f32s(&[n, k]), f32s(&[k, m])]),
        "max_segment" => lengths(1009, &|n| vec![i32s(&[n], -100..100)]),
        "min_plus" => lengths(17, &|n| vec![i32s(&[n, n], 1..100_000)]),
        "moments" => lengths(1009, &|n| vec![f64s(&[n])]),
        "monte_carlo" => lengths(131, &|n| vec![Value::from(n as i64), Value::from(7)]),
        "nbody" => lengths(67, &|n| vec![f32s(&[n]), f32s(&[n]), f32s(&[n]), f32s(&[n])]),
        "radix_sort" => lengths(67, &|n| vec![random.array(&[n], 0..1 << 32, |x| x as u32)]),
        "ragged_match" => lengths(67, &|n| vec![i64s(&[n], 1..40)]),
        "small_steps" => lengths(67, &|n| vec![f64s(&[n])]),
        "sparse_matvec" => {
            lengths(67, &|n| vec![i64s(&[n], 200..1000), i64s(&[20 * n], 0..n as i64), f32s(&[20 * n]), f32s(&[n])])
        }
        _ => panic!("there are no inputs for the benchmark {benchmark}"),
    }
}

/// The texts, with ten steps where a loop has ten thousand.
pub fn sources() -> Vec<Source> {
    static SOURCES: LazyLock<Vec<Source>> = LazyLock::new(|| {
        let shorten = |source: Source| Source { text: source.text.replace("< 10000i32 do", "< 10i32 do"), ..source };
        from_futhark().unwrap_or_else(|| super::files_in(FOLDER)).into_iter().map(shorten).collect()
    });
    SOURCES.clone()
}

fn from_futhark() -> Option<Vec<Source>> {
    let mut paths: Vec<_> = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension() == Some("fut".as_ref()));
    paths.sort();
    let source = |path: &Path, pipeline| {
        let name = format!("{FOLDER}/{}.{pipeline}.fir", path.file_stem().unwrap().display());
        Some(Source { name, text: futhark::ir(path, pipeline)? })
    };
    paths.iter().flat_map(|path| ["standard", "mc", "gpu"].map(|pipeline| source(path, pipeline))).collect()
}

struct Random(Cell<u64>);

impl Random {
    fn array<T: Element>(&self, shape: &[usize], range: Range<i64>, convert: fn(i64) -> T) -> Value<'static> {
        let elements = (0..shape.iter().product::<usize>()).map(|_| {
            self.0.set(self.0.get().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
            convert(range.start + (self.0.get() >> 24) as i64 % (range.end - range.start))
        });
        Value::from_vec(elements.collect(), shape).unwrap()
    }
}

fn outcomes(benchmark: &str, subject: &Subject) -> Vec<Outcome> {
    inputs(benchmark).into_iter().map(|arguments| subject.executable.call("main", arguments)).collect()
}

/// Computed once for all settings.
fn reference(benchmark: &str) -> Vec<Outcome> {
    static KNOWN: Mutex<BTreeMap<String, Vec<Outcome>>> = Mutex::new(BTreeMap::new());
    let interpret = || {
        let name = format!("{FOLDER}/{benchmark}.standard.fir");
        let text = sources().into_iter().find(|source| source.name == name).unwrap().text;
        outcomes(benchmark, &Setting::new(Options::new().backend(Backend::Interpreter), &[]).subject(&text).unwrap())
    };
    let outcomes = KNOWN.lock().unwrap().entry(benchmark.to_owned()).or_insert_with(interpret).clone();
    assert!(outcomes.last().unwrap().is_ok(), "the largest input of {benchmark} must have a result");
    outcomes
}

pub(super) fn check(source: &Source, subject: &Subject) -> Vec<String> {
    let benchmark = Path::new(&source.name).file_prefix().unwrap().to_str().unwrap();
    let pairs = outcomes(benchmark, subject).into_iter().zip(reference(benchmark)).enumerate();
    let faults = pairs.filter_map(|(number, (found, expected))| {
        same_outcome(found, expected).err().map(|fault| format!("input {number}: {fault}"))
    });
    faults.collect()
}

fn same_outcome(found: Outcome, expected: Outcome) -> Result<(), String> {
    match (found, expected) {
        (Ok(found), Ok(expected)) => {
            let mut pairs = compare::fields(&found).into_iter().zip(compare::fields(&expected));
            pairs.try_for_each(|(found, expected)| compare::same(&found, &expected, Floats::Close))
        }
        (Err(found), Err(expected)) if found.message() == expected.message() => Ok(()),
        (Err(found), _) => Err(format!("it failed: {found}")),
        (_, Err(expected)) => Err(format!("it did not fail with: {expected}")),
    }
}
