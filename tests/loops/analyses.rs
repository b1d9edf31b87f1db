use frun::loops::{
    Inst, Val, Var,
    analysis::{Interval, Nest, Pointers, Ranges, Term},
};

use super::*;

#[test]
fn intervals_follow_arithmetic_conversions_clamps_and_checks() {
    let module = module(
        "(%bytes: ptr, %x: i32, %y: i64) {
           %byte: i32 = load i8 %bytes[0]
           %scaled: i32 = mul %byte, 3:i32
           %wide: i64 = resize %scaled
           %above: i64 = max %y, -5
           %clamped: i64 = min %above, %wide
           %wrapping: i32 = add %x, 1:i32
           %is_small: bool = ult %x, 100:i32
           check %is_small else #0()
           %next: i32 = add %x, 1:i32
           yield %wide, %clamped, %wrapping, %next
         }",
    );
    let (function, ranges) = (&module.functions[0], Ranges::of(&module.functions[0]));
    let found: Vec<Interval> = function.body.yields.iter().map(|&value| ranges.interval(value)).collect();
    let expected = [(-384, 381), (-384, 381), (i32::MIN, i32::MAX), (1, 100)];
    assert_eq!(found, expected.map(|(least, most)| Interval::new(least, most)));
}

#[test]
fn an_index_is_affine_over_a_whole_nest_and_through_32_bits() {
    let module = module(
        "(%xs: ptr, %width: i32, %n: i64) {
           for parallel %row: i64 from 0 to %n {
             %narrow: i32 = resize %row
             %below: i32 = add %narrow, 1:i32
             %start: i32 = mul %below, %width
             for %column: i32 from 0:i32 to %width {
               %flat: i32 = sub %start, %column
               %index: i64 = resize %flat
               %x: i32 = load i32 %xs[%index]
               %indirect: i64 = resize %x
               %y: i32 = load i32 %xs[%indirect]
             }
           }
         }",
    );
    let function = &module.functions[0];
    let Inst::Loop(outer) = &function.body.insts[0] else { panic!() };
    let (nest, mut forms) = (Nest::of(outer), Vec::new());
    outer.body.for_each_inst(&mut |inst| {
        if let Inst::Load { from, .. } = inst {
            forms.push(nest.affine(from.index));
        }
    });
    let [Some(direct), None] = &forms[..] else { panic!("{forms:?}") };
    let mut indices: Vec<Var> = nest.indices.keys().copied().collect();
    indices.sort();
    let (width, row, column) = (function.params[1], indices[0], indices[1]);
    let term = |value, scale, factor| Term { value, scale, factor };
    assert_eq!(direct.terms[..], [term(row, Some(width), 1), term(width, None, 1), term(column, None, -1)]);
    assert_eq!((direct.stride(row), direct.stride(column), direct.widenings.len()), (None, Some(-1), 1));
}

#[test]
fn accesses_overlap_only_if_their_pointers_can_meet_or_are_both_shared() {
    let module = module(
        "(%first: ptr, %second: ptr, %c: bool) {
           %own: ptr = alloc 8
           %chosen: ptr = alloc 8
           %other: ptr = alloc 8
           %either: ptr = select %c, %chosen, %other
           %passed: ptr = alloc 8
           call @0(%passed, null, false)
         }",
    );
    let (function, pointers) = (&module.functions[0], Pointers::of(&module.functions[0]));
    let made: Vec<Var> = function.body.insts.iter().flat_map(Inst::results).collect();
    let (&[first, second, _], &[own, chosen, _, either, passed]) = (&function.params[..], &made[..]) else { panic!() };
    let overlap = |x: Var, y: Var| pointers.may_overlap(Val::from(x), Val::from(y));
    assert!(!overlap(first, second) && overlap(either, chosen) && overlap(passed, first) && overlap(own, own));
    assert!(!overlap(own, first) && !overlap(own, either) && !overlap(either, first));
    assert_eq!([own, chosen, passed].map(|block| pointers.is_confined(block)), [true, false, false]);
}
