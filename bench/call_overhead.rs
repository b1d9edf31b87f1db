//! What a call costs when the entry point does next to nothing: `cargo bench --bench call_overhead`.

use std::{hint::black_box, time::Instant};

use frun::{Error, Options, Program, Runtime, Value};

const CALLS: u32 = 200_000;
const ROUNDS: usize = 7;

/// The nanoseconds that `work` takes, in the median round.
fn nanoseconds(mut work: impl FnMut() -> Result<i32, Error>) -> Result<f64, Error> {
    let mut rounds = [0.0; ROUNDS];
    for round in &mut rounds {
        let start = Instant::now();
        for _ in 0..CALLS {
            black_box(work()?);
        }
        *round = start.elapsed().as_secs_f64() * 1e9 / f64::from(CALLS);
    }
    rounds.sort_by(f64::total_cmp);
    Ok(rounds[ROUNDS / 2])
}

fn main() -> Result<(), Error> {
    let program = Program::parse(include_str!("../tests/api/sampler.fir"))?;
    let executable = Runtime::new(Options::new())?.compile(&program)?;
    let numbers = [1, 2, 3, 4, 5, 6, 7, 8];

    let nothing = nanoseconds(|| Ok(black_box(41) + 1))?;
    let scalar = nanoseconds(|| executable.call("successor", [Value::from(black_box(41))])?.scalar())?;
    let array = nanoseconds(|| executable.call("main", [Value::from(black_box(&numbers[..]))])?.scalar())?;

    println!("adding one to a scalar:      {:6.0} ns more than in Rust", scalar - nothing);
    println!("summing 8 borrowed elements: {:6.0} ns", array - nothing);
    Ok(())
}
