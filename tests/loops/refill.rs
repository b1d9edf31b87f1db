//! Lanes that get new iterations while the others are still in a `while` loop.

use frun::vectorise::Tactic;

use super::*;

/// Each iteration follows links from its own position to the first, and keeps its last four steps in an array.
const WALKS: &str = "(%links: ptr, %out: ptr, %from: i64, %n: i64, %size: i64) {
    %total: i32 = for parallel %i: i64 from %from to %n carrying %sum: i32 = 5:i32 {
      %trail: ptr = alloc 16
      %start: i32 = resize %i
      store i32 %trail[0], %start
      %goes: bool = lt 0:i32, %start
      %ended: bool, %last: i32, %steps: i32 = while carrying %on: bool = %goes, %node: i32 = %start, %k: i32 = 0:i32 {
        %at: i64 = resize %node
        %inside: bool = ult %at, %size
        check %inside else #0()
        %link: i32 = load stable i32 %links[%at]
        %low: i32 = and %k, 3:i32
        %place: i64 = resize %low
        %marked: i32 = add %link, %start
        store i32 %trail[%place], %marked
        %more: bool = lt 0:i32, %link
        %later: i32 = add %k, 1:i32
        yield %more, %link, %later
      }
      %kept: i32 = load i32 %trail[0]
      store i32 %out[%i], %kept
      release %trail
      %next: i32 = combine commutative (%sum) with (%steps) neutral (0:i32) by (%a: i32, %b: i32) {
        %c: i32 = add %a, %b
        yield %c
      }
      yield %next
    }
    yield %total
}";

fn with(tactic: Tactic, machine: Machine, function: &str) -> (Module, Vec<String>, Vec<Tactic>) {
    let mut module = module(function);
    module.functions[0].is_kernel = true;
    let passes = PIPELINE.iter().copied().filter(|pass| ["contest", "vectorise"].contains(&pass.name)).collect();
    let optimiser = Optimiser { passes, tactic, verifies: true, ..Optimiser::new(machine) };
    let optimised = optimiser.run(&module, &module.functions[0], &Default::default()).unwrap();
    module.functions[0] = optimised.function;
    (module, optimised.remarks, optimised.challengers)
}

#[test]
fn a_walk_is_also_tried_with_its_lanes_refilled() {
    assert_eq!(with(Tactic::Gangs, avx2(), WALKS).2, [Tactic::Scalar, Tactic::Refilling]);
    let is_refilled = |tactic| with(tactic, avx2(), WALKS).1[0].contains("finished lanes refilled");
    assert_eq!([Tactic::Gangs, Tactic::Scalar, Tactic::Refilling].map(is_refilled), [false, false, true]);
}

#[test]
fn a_reduction_that_needs_its_order_is_not_refilled() {
    assert_eq!(with(Tactic::Gangs, avx2(), &WALKS.replace("commutative ", "")).2, [Tactic::Scalar]);
}

#[test]
fn a_loop_that_loads_nothing_is_not_tried_without_lanes() {
    let counting = WALKS.replace("load stable i32 %links[%at]", "lshr %node, 1:i32");
    let counting = counting.replace("store i32 %trail[%place], %marked", "");
    assert_eq!(with(Tactic::Gangs, avx2(), &counting).2, [Tactic::Refilling]);
}

#[test]
fn a_walk_takes_exact_roots_so_that_its_versions_agree() {
    let rooted = WALKS.replace(
        "%marked: i32 = add %link, %start",
        "%square: f32 = inttofloat %link
         %root: f32 = rsqrt %square
         %scaled: f32 = mul %root, 100.0:f32
         %marked: i32 = floattoint %scaled",
    );
    let (machine, links) = (Machine::with(VectorUnit::Avx512), [0, 0, 1, 2, 3, 4]);
    let (contested, _, challengers) = with(Tactic::Gangs, machine, &rooted);
    assert_eq!(challengers, [Tactic::Scalar, Tactic::Refilling]);
    assert!(!contested.to_string().contains("rsqrt"));
    let run = |module: &Module| evaluate(module, machine, &[&links, &[-1; 6]], &[2, 5, 6]).unwrap();
    assert_eq!(run(&contested), run(&module(&rooted)));
    assert_eq!(run(&contested).1[1], [-1, -1, 100, 70, 57, -1]);
}

/// Each iteration sums as many values as its count says.
const RAGGED: &str = "(%counts: ptr, %values: ptr, %out: ptr, %n: i64, %width: i64) {
    for parallel %i: i64 from 0 to %n {
      %count: i32 = load stable i32 %counts[%i]
      %end: i64 = resize %count
      %total: i32 = for %j: i64 from 0 to %end carrying %sum: i32 = 0:i32 {
        %x: i32 = load stable i32 %values[%j]
        %next: i32 = add %sum, %x
        yield %next
      }
      store i32 %out[%i], %total
    }
}";

#[test]
fn a_loop_whose_bound_is_looked_up_is_tried_with_lanes_and_without() {
    assert_eq!(with(Tactic::Gangs, avx2(), RAGGED).2, [Tactic::Scalar]);
    assert_eq!(with(Tactic::Gangs, avx2(), &RAGGED.replace("to %end", "to %width")).2, []);
    for tactic in [Tactic::Gangs, Tactic::Scalar] {
        let (version, remarks, _) = with(tactic, avx2(), RAGGED);
        assert_eq!(remarks[0].contains("not vectorised"), tactic == Tactic::Scalar);
        let arrays = evaluate(&version, avx2(), &[&[3, 0, 1, 2], &[1, 10, 100], &[-1; 4]], &[4, 0]).unwrap().1;
        assert_eq!(arrays[2], [111, 0, 1, 11]);
    }
}

#[test]
fn refilled_lanes_do_each_iteration_once() {
    let links: Vec<i32> = (0..150).map(|node| if node % 7 == 0 { node / 3 } else { node - 1 }).collect();
    for vectors in [VectorUnit::Sse, VectorUnit::Neon, VectorUnit::Avx2, VectorUnit::Avx512] {
        let machine = Machine::with(vectors);
        let optimiser = Optimiser { policy: &Always, ..only("vectorise", machine) };
        let (refilled, remarks) = optimised(&optimiser, WALKS);
        assert!(remarks[0].contains("refilled"), "{remarks:?}");
        let run = |module: &Module, numbers: [i64; 3]| evaluate(module, machine, &[&links, &[-1; 150]], &numbers);
        for (from, to) in [(0, 0), (9, 2), (0, 1), (3, 10), (0, 16), (0, 17), (5, 37), (0, 150)] {
            assert_eq!(run(&refilled, [from, to, 150]).unwrap(), run(&module(WALKS), [from, to, 150]).unwrap());
        }
        assert_eq!(run(&refilled, [0, 4, 150]).unwrap().0, [5 + 1 + 2 + 3]);
        assert!(matches!(run(&refilled, [0, 150, 149]), Err(Failure::Invalid { .. })));
    }
}

struct Always;

impl frun::vectorise::Policy for Always {
    fn accepts(&self, _: &frun::vectorise::Candidate) -> Result<(), &'static str> {
        Ok(())
    }

    fn refills(&self, _: frun::loops::Var) -> bool {
        true
    }
}
