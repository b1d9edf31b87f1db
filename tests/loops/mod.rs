//! The loop form and its passes, on small texts. Nothing here is compiled, so any machine can be asked for.

mod analyses;
mod evaluator;
mod forecast;
mod packed;
mod passes;
mod random_nests;
mod refill;
mod restructuring;
mod text;
mod vectoriser;
mod verifier;

use std::rc::Rc;

use frun::{
    loops::{
        FunctionId, Module,
        evaluate::{Code, Evaluator},
        text::parse,
    },
    machine::{Machine, VectorUnit},
    optimise::{Optimiser, PIPELINE},
    value::{Controls, Failure},
};

fn avx2() -> Machine {
    Machine::with(VectorUnit::Avx2)
}

/// A module with one function, given from its parameters on, and a message that takes no values.
#[track_caller]
fn module(function: &str) -> Module {
    parse(&format!("message #0 \"failed\"\nfunction @0 \"f\"{function}"))
        .unwrap_or_else(|why| panic!("{why}\n{function}"))
}

fn only(pass: &str, machine: Machine) -> Optimiser {
    let passes: Vec<_> = PIPELINE.iter().copied().filter(|other| other.name == pass).collect();
    assert_eq!(passes.len(), 1, "{pass} is no pass");
    Optimiser { passes, verifies: true, ..Optimiser::new(machine) }
}

/// The module that the optimiser makes of a function, and its remarks.
#[track_caller]
fn optimised(optimiser: &Optimiser, function: &str) -> (Module, Vec<String>) {
    let mut module = module(function);
    let optimised = optimiser
        .run(&module, &module.functions[0], &Default::default())
        .unwrap_or_else(|why| panic!("{why}\n{function}"));
    module.functions[0] = optimised.function;
    (module, optimised.remarks)
}

#[track_caller]
fn assert_becomes(optimiser: &Optimiser, before: &str, after: &str) {
    let (found, expected) = (optimised(optimiser, before).0.to_string(), module(after).to_string());
    assert!(found == expected, "found\n{found}\nexpected\n{expected}");
}

/// Calls the first function with a pointer to each array and then the numbers. Gives its results and the arrays.
fn evaluate(
    module: &Module,
    machine: Machine,
    arrays: &[&[i32]],
    numbers: &[i64],
) -> Result<(Vec<i64>, Vec<Vec<i32>>), Failure> {
    module.verify(&machine).unwrap();
    let functions: Vec<_> = module.functions.iter().cloned().map(Rc::new).collect();
    let code: &mut Code = &mut |id, _| Ok(functions[id.0 as usize].clone());
    let controls = Controls::default();
    let mut evaluator = Evaluator::new(module, &machine, &controls, code);
    let pointers: Vec<i64> =
        arrays.iter().map(|it| evaluator.memory.holding(bytemuck::cast_slice(it).to_vec())).collect();
    let args: Vec<u64> = pointers.iter().chain(numbers).map(|&arg| arg as u64).collect();
    let results = evaluator.call(FunctionId(0), &args)?.into_iter().map(|result| result as i64).collect();
    let contents = |(&pointer, array): (&i64, &&[i32])| {
        let bytes = evaluator.memory.bytes(pointer, 4 * array.len()).unwrap();
        bytes.chunks(4).map(bytemuck::pod_read_unaligned).collect()
    };
    Ok((results, pointers.iter().zip(arrays).map(contents).collect()))
}
