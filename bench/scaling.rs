//! How loading and compiling grow with the program: `cargo bench --bench scaling`.
//!
//! The smaller programs are as long as the longest of Futhark's own tests.

use std::time::Instant;

use frun::{Error, Options, Program, Runtime, Value};

/// An entry point of `count` statements. `statement` gets a number, and binds `a_` with the next.
fn chain(count: usize, statement: impl Fn(usize) -> String) -> String {
    let body: String = (1..=count).map(statement).collect();
    format!(
        "entry(\"main\", {{xs: []i32}}, []i32)\n  entry_main (n_0 : i64, a_1 : [n_0]i32) : {{[n_0]i32}} = {{\n{body}  in {{a_{}}}\n}}",
        count + 1
    )
}

fn map(number: usize) -> String {
    format!(
        "  let {{a_{next} : [n_0]i32}} =
    map(n_0, {{a_{number}}},
        \\ {{x_{number} : i32}} : {{i32}} ->
          let {{y_{number} : i32}} = add32(x_{number}, {number}i32)
          in {{y_{number}}},
        \\ {{z_{number} : i32}} : {{i32}} -> {{z_{number}}})\n",
        next = number + 1
    )
}

fn main() -> Result<(), Error> {
    let runtime = Runtime::new(Options::new())?;
    println!("{:>8} {:>9} {:>9} {:>12} {:>15}", "maps", "kB", "load ms", "compile ms", "first call ms");
    for count in [3_000, 30_000] {
        let (text, start) = (chain(count, map), Instant::now());
        let program = Program::parse(&text)?;
        let loaded = start.elapsed();
        let executable = runtime.compile(&program)?;
        let compiled = start.elapsed();
        executable.call("main", [Value::from(vec![0])])?;
        let [load, compile, call] =
            [loaded, compiled - loaded, start.elapsed() - compiled].map(|time| time.as_millis());
        println!("{count:>8} {:>9} {load:>9} {compile:>12} {call:>15}", text.len() / 1000);
    }
    Ok(())
}
