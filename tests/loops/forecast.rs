//! What layouts are chosen by must be what the planner then does, on every machine.

use frun::vectorise::forecast::{Iteration, Movement, lanes_cross_rows, leading_loop};

use super::*;

/// The depth of the loop that gets the lanes, where each point goes over its elements of an array with this index.
fn depths(inner: Iteration, index: &str) -> [Option<usize>; 4] {
    let (order, step) = match inner {
        Iteration::Loop => ("", "add %sum, %x"),
        _ => (
            "parallel",
            "combine commutative (%sum) with (%x) neutral (0.0:f32) by (%a: f32, %b: f32) { %c: f32 = add %a, %b yield %c }",
        ),
    };
    let text = format!(
        "(%xs: ptr, %out: ptr, %n: i64) {{
           for parallel %i: i64 from 0 to 1024 {{
             %row: i64 = mul %i, %n
             %total: f32 = for {order} %k: i64 from 0 to 1024 carrying %sum: f32 = 0.0:f32 {{
               %column: i64 = mul %k, %n
               %index: i64 = {index}
               %x: f32 = load stable f32 %xs[%index]
               %next: f32 = {step}
               yield %next
             }}
             store f32 %out[%i], %total
           }}
         }}"
    );
    [VectorUnit::Sse, VectorUnit::Neon, VectorUnit::Avx2, VectorUnit::Avx512].map(|vectors| {
        let (_, remarks) = optimised(&only("vectorise", Machine::with(vectors)), &text);
        remarks.iter().position(|remark| remark.contains(": vectorised"))
    })
}

#[test]
fn the_lanes_go_to_the_innermost_loop_once_the_array_lies_along_it() {
    assert_eq!(leading_loop(&[(Iteration::Space, Movement::Strided), (Iteration::Soac, Movement::Strided)]), Some(1));
    assert_eq!(depths(Iteration::Soac, "add %row, %k"), [Some(1); 4]);
}

#[test]
fn the_lanes_stay_with_an_outer_loop_that_the_array_lies_along() {
    assert_eq!(leading_loop(&[(Iteration::Space, Movement::Contiguous), (Iteration::Soac, Movement::Strided)]), None);
    assert_eq!(depths(Iteration::Soac, "add %column, %i"), [Some(0); 4]);
}

#[test]
fn the_lanes_cross_the_rows_that_a_sequential_loop_goes_along() {
    assert!(lanes_cross_rows(Iteration::Loop) && !lanes_cross_rows(Iteration::Soac));
    assert_eq!(depths(Iteration::Loop, "add %column, %i"), [Some(0); 4]);
    assert_eq!(depths(Iteration::Loop, "add %row, %k"), [Some(0); 4]);
}
