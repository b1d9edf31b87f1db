//! That hot loops on AArch64 hold nothing but their work.

use super::{
    harness::{ELEMENTS, Writer, check},
    model::float_bits,
};
use frun::{
    jit::emit::{Listing, compile},
    loops::{Op, Ty, Val},
    machine::Machine,
};

/// Checks the routine's results, and gives the sorted mnemonics of its one loop, apart from those that close it.
fn loop_body(w: &Writer) -> Vec<String> {
    let machine = Machine::detect(None).unwrap();
    let arrays = ELEMENTS.map(|it| {
        (0..2048).map(|i| if it.ty().is_float() { float_bits(it.ty(), (i % 7) as f64) } else { i }).collect()
    });
    assert!(check(&machine, &w.routine, &arrays) > Some(0));
    let listing = compile(&w.routine, &machine, Listing::Assembly).unwrap().1;
    let body = listing.split("block").nth(2).unwrap().lines().skip(1);
    let mut mnemonics: Vec<String> = body.map(|line| line.split_whitespace().next().unwrap().to_owned()).collect();
    assert_eq!(mnemonics.split_off(mnemonics.len() - 3), ["add", "subs", "b.ge"], "{listing}");
    mnemonics.sort();
    mnemonics
}

#[test]
fn a_register_tile_is_its_loads_and_multiply_adds_and_one_address() {
    let mut w = Writer::new();
    let sums = w.repeat(4, &[Val::Const(Ty::VF32, 0); 24], |w, k, sums| {
        let right: Vec<Val> = (0..4).map(|column| w.load(Ty::VF32, Some(k), 4 * column)).collect();
        let mut next = Vec::new();
        for (row, sums) in sums.chunks(4).enumerate() {
            let left = w.load(Ty::F32, Some(k), 100 + row);
            let left = w.op(Op::Splat, Ty::VF32, &[left]);
            next.extend(sums.iter().zip(&right).map(|(&sum, &right)| w.op(Op::MulAdd, Ty::VF32, &[left, right, sum])));
        }
        next
    });
    sums.into_iter().enumerate().for_each(|(position, sum)| w.store(sum, None, 512 + 4 * position));
    assert_eq!(loop_body(&w), [vec!["add"], vec!["fmla"; 24], vec!["ldr"; 10]].concat());
}

#[test]
fn constants_and_the_tables_of_shuffles_are_made_before_the_loop() {
    let mut w = Writer::new();
    w.repeat(4, &[], |w, i, _| {
        let x = w.load(Ty::VF32, Some(i), 0);
        let reversed = w.op(Op::Permute { first: 3, step: 3 }, Ty::VF32, &[x]);
        let scaled = w.op(Op::Mul, Ty::VF32, &[reversed, Val::float(Ty::VF32, 0.299)]);
        w.store(scaled, Some(i), 512);
        Vec::new()
    });
    assert_eq!(loop_body(&w), ["add", "fmul", "ldr", "str", "tbl"]);
}
