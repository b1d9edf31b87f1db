//! For each pass but the vectoriser, a text and what it becomes.

use super::*;

#[track_caller]
fn assert_pass(pass: &str, before: &str, after: &str) {
    assert_becomes(&only(pass, avx2()), before, after);
}

#[track_caller]
fn assert_unchanged(pass: &str, text: &str) {
    assert_pass(pass, text, text);
}

#[test]
fn a_check_that_its_loop_implies_is_removed() {
    assert_pass(
        "remove-checks",
        "(%xs: ptr, %n: i64) {
           for %i: i64 from 1 to %n {
             %before: i64 = add %i, -1
             %inside: bool = ult %before, %n
             check %inside else #0()
             store i32 %xs[%before], 0:i32
           }
         }",
        "(%xs: ptr, %n: i64) {
           for %i: i64 from 1 to %n {
             %before: i64 = add %i, -1
             store i32 %xs[%before], 0:i32
           }
         }",
    );
}

#[test]
fn an_assertion_implies_the_check_of_its_access() {
    assert_pass(
        "remove-checks",
        "(%i: i64, %n: i64, %other: bool) {
           %limit: i64 = max %n, 0
           %asserted: bool = ult %i, %limit
           check %asserted else #0()
           %inside: bool = ult %i, %n
           %both: bool = and %inside, %other
           check %both else #0()
         }",
        "(%i: i64, %n: i64, %other: bool) {
           %limit: i64 = max %n, 0
           %asserted: bool = ult %i, %limit
           check %asserted else #0()
           check %other else #0()
         }",
    );
}

#[test]
fn a_clamp_in_32_bits_implies_a_check_and_decides_a_branch() {
    assert_pass(
        "remove-checks",
        "(%xs: ptr, %x: i32) {
           %above: i32 = max %x, 0:i32
           %clamped: i32 = min %above, 255:i32
           %index: i64 = resize %clamped
           %inside: bool = ult %index, 256
           check %inside else #0()
           %negative: bool = lt %index, 0
           if %negative { store i32 %xs[0], 1:i32 } else { store i32 %xs[%index], 2:i32 }
         }",
        "(%xs: ptr, %x: i32) {
           %above: i32 = max %x, 0:i32
           %clamped: i32 = min %above, 255:i32
           %index: i64 = resize %clamped
           store i32 %xs[%index], 2:i32
         }",
    );
}

#[test]
fn a_check_stays_if_its_sum_may_wrap_or_its_evidence_is_in_a_branch() {
    assert_unchanged(
        "remove-checks",
        "(%x: i32, %c: bool) {
           %next: i32 = add %x, 1:i32
           %grows: bool = lt %x, %next
           if %c { check %grows else #0() }
           check %grows else #0()
         }",
    );
}

#[test]
fn maths_is_inlined_where_it_is_cheaper_or_may_get_lanes() {
    assert_pass(
        "inline-maths",
        "(%x: f32) {
           %square: f32 = math.fpow %x, 2.0:f32
           %root: f32 = sqrt %square
           %inverse: f32 = div 1.0:f32, %root
           %alone: f32 = math.exp %inverse
           yield %alone
         }",
        "(%x: f32) {
           %square: f32 = mul %x, %x
           %inverse: f32 = rsqrt %square
           %alone: f32 = math.exp %inverse
           yield %alone
         }",
    );
    let in_loop = "(%xs: ptr) {
        for parallel %i: i64 from 0 to 2 { %x: f32 = load f32 %xs[%i] %y: f32 = math.exp %x store f32 %xs[%i], %y }
    }";
    let (inlined, _) = optimised(&only("inline-maths", avx2()), in_loop);
    assert!(!inlined.to_string().contains("math.exp"), "{inlined}");
    let (_, arrays) = evaluate(&inlined, avx2(), &[&[0.0, 1.0].map(|x: f32| x.to_bits() as i32)], &[]).unwrap();
    assert_eq!(arrays[0][0], 1_f32.to_bits() as i32);
    assert!(arrays[0][1].abs_diff(std::f32::consts::E.to_bits() as i32) <= 1);
}

#[test]
fn a_product_that_is_used_once_is_fused_with_its_sign() {
    assert_pass(
        "fuse-products",
        "(%x: f32, %y: f32, %z: f32) {
           %first: f32 = mul %x, %y
           %less: f32 = sub %z, %first
           %second: f32 = mul %x, %z
           %more: f32 = sub %second, %y
           %shared: f32 = mul %y, %z
           %sum: f32 = add %shared, %x
           yield %less, %more, %sum, %shared
         }",
        "(%x: f32, %y: f32, %z: f32) {
           %minus_y: f32 = neg %y
           %less: f32 = muladd %x, %minus_y, %z
           %minus_y_again: f32 = neg %y
           %more: f32 = muladd %x, %z, %minus_y_again
           %shared: f32 = mul %y, %z
           %sum: f32 = add %shared, %x
           yield %less, %more, %sum, %shared
         }",
    );
}

#[test]
fn a_running_sum_is_fused_only_if_it_is_long_and_its_order_is_not_the_programs() {
    let sum = |order: &str, end: i64, step: &str| {
        format!(
            "(%x: f32) {{
               %total: f32 = for {order} %i: i64 from 0 to {end} carrying %sum: f32 = 0.0:f32 {{
                 %y: f32 = inttofloat %i
                 {step}
                 yield %next
               }}
               yield %total
             }}"
        )
    };
    let apart = "%term: f32 = mul %x, %y  %next: f32 = add %sum, %term";
    assert_pass(
        "fuse-products",
        &sum("scheduled", 64, apart),
        &sum("scheduled", 64, "%next: f32 = muladd %x, %y, %sum"),
    );
    assert_unchanged("fuse-products", &sum("scheduled", 63, apart));
    assert_unchanged("fuse-products", &sum("", 64, apart));
}

#[test]
fn a_small_block_that_goes_nowhere_moves_to_the_stack() {
    assert_pass(
        "use-stack",
        "(%n: i64) {
           %small: ptr = alloc 16
           %large: ptr = alloc 65536
           %unknown: ptr = alloc %n
           %returned: ptr = alloc 16
           store i32 %small[0], 1:i32
           release %small
           release %large
           release %unknown
           yield %returned
         }",
        "(%n: i64) {
           %small: ptr.private = slot 16
           %large: ptr = alloc 65536
           %unknown: ptr = alloc %n
           %returned: ptr = alloc 16
           store i32 %small[0], 1:i32
           release %large
           release %unknown
           yield %returned
         }",
    );
}

#[test]
fn the_invariant_part_of_an_address_leaves_the_loop() {
    assert_pass(
        "hoist-bases",
        "(%xs: ptr, %row: i64, %n: i64) {
           for %i: i64 from 0 to %n {
             %here: i64 = add %row, %i
             %right: i64 = add %here, 1
             %x: i32 = load i32 %xs[%right]
             store i32 %xs[%here], %x
           }
         }",
        "(%xs: ptr, %row: i64, %n: i64) {
           %skipped: i64 = mul %row, 4
           %base: ptr = add %xs, %skipped
           for %i: i64 from 0 to %n {
             %right: i64 = add %i, 1
             %x: i32 = load i32 %base[%right]
             store i32 %base[%i], %x
           }
         }",
    );
}

#[test]
fn values_that_would_spill_are_computed_when_they_are_needed() {
    let compute = |number: usize| format!("%v{number}: vi32 = add %x, {number}:vi32\n");
    let store = |number: usize| format!("store i32 %out[{}], %v{number}\n", 16 * number);
    let function = |body: String| format!("(%out: ptr) {{ %x: vi32 = lanenumbers {body} }}");
    let all_at_once = function((1..=16).map(compute).chain((1..=16).map(store)).collect());
    let one_by_one = function((1..=16).map(|number| compute(number) + &store(number)).collect());
    assert_pass("relieve-pressure", &all_at_once, &one_by_one);
    assert_becomes(&only("relieve-pressure", Machine::with(VectorUnit::Avx512)), &all_at_once, &all_at_once);
}

#[test]
fn an_invalid_function_is_blamed_on_what_made_it() {
    let module = module("(%n: i64) { %x: f32 = neg %n }");
    let invalid = only("hoist-bases", avx2()).run(&module, &module.functions[0], &Default::default()).err().unwrap();
    let expected =
        "`lower` left an invalid loop form in f, at `%1: f32 = neg %0`: the operation does not exist at these types";
    assert_eq!(invalid.to_string(), expected);
}

#[test]
fn a_load_is_stable_if_the_function_never_writes_its_array() {
    let copy = "(%from: ptr, %to: ptr) {
        %x: i32 = load i32 %from[0]
        %y: i32 = load i32 %to[1]
        store i32 %to[0], %x
        store i32 %to[2], %y
    }";
    assert_pass("mark-stable", copy, &copy.replace("load i32 %from", "load stable i32 %from"));
}

#[test]
fn a_short_loop_is_unrolled_and_a_long_one_is_not() {
    let sum = "(%x: i32) {
        %total: i32 = for %i: i32 from 1:i32 to 3:i32 carrying %sum: i32 = %x {
          %next: i32 = xor %sum, %i
          %square: i32 = mul %next, %next
          yield %square
        }
        yield %total
    }";
    let unrolled = "(%x: i32) {
        %first: i32 = xor %x, 1:i32
        %sum: i32 = mul %first, %first
        %second: i32 = xor %sum, 2:i32
        %total: i32 = mul %second, %second
        yield %total
    }";
    assert_pass("unroll", sum, unrolled);
    assert_unchanged("unroll", &sum.replace("to 3:", "to 300:"));
}

#[test]
fn a_small_array_becomes_values_unless_an_index_is_unknown() {
    let pair = "(%x: i32, %y: i32, %i: i64) {
        %pair: ptr = alloc 8
        store i32 %pair[0], %x
        store i32 %pair[1], %y
        %read: i32 = load i32 %pair[1]
        release %pair
        yield %read
    }";
    assert_pass("promote-arrays", pair, "(%x: i32, %y: i32, %i: i64) { yield %y }");
    assert_unchanged("promote-arrays", &pair.replace("load i32 %pair[1]", "load i32 %pair[%i]"));
}

#[test]
fn a_sign_extension_goes_if_only_the_low_bits_are_stored() {
    let byte = "(%out: ptr, %x: i32) {
        %raised: i32 = shl %x, 24:i32
        %extended: i32 = ashr %raised, 24:i32
        store i8 %out[0], %extended
    }";
    assert_pass("narrow-bits", byte, "(%out: ptr, %x: i32) { store i8 %out[0], %x }");
    assert_unchanged("narrow-bits", &byte.replace("store i8", "store i16"));
}

#[test]
fn a_loop_that_divides_its_index_becomes_a_nest() {
    assert_pass(
        "unflatten",
        "(%rows: ptr, %out: ptr) {
           for parallel %i: i64 from 0 to 1000 {
             %row: i64 = floordiv %i, 20
             %column: i64 = floormod %i, 20
             %start: i64 = load stable i64 %rows[%row]
             %sum: i64 = add %start, %column
             store i64 %out[%i], %sum
           }
         }",
        "(%rows: ptr, %out: ptr) {
           for %row: i64 from 0 to 50 {
             %base: i64 = mul %row, 20
             %skipped: i64 = sub 0, %base
             %left: i64 = sub 1000, %base
             %first: i64 = max %skipped, 0
             %last: i64 = min %left, 20
             %length: i64 = sub %last, %first
             %count: i64 = min %length, 20
             %end: i64 = add %first, %count
             %start: i64 = load stable i64 %rows[%row]
             for parallel %column: i64 from %first to %end {
               %i: i64 = add %base, %column
               %sum: i64 = add %start, %column
               store i64 %out[%i], %sum
             }
           }
         }",
    );
}

#[test]
fn a_loop_that_loads_nothing_for_its_rows_stays_flat() {
    assert_unchanged(
        "unflatten",
        "(%out: ptr) {
           for parallel %i: i64 from 0 to 1000 {
             %row: i64 = floordiv %i, 20
             store i64 %out[%i], %row
           }
         }",
    );
}

#[test]
fn a_loop_ends_where_its_padding_begins() {
    let padded = |filler: &str| {
        format!(
            "(%out: ptr, %size: i64, %limit: i64) {{
               for parallel %i: i64 from 0 to 100 {{
                 %is_real: bool = lt %i, %limit
                 %to: i64 = select %is_real, %i, {filler}
                 %inside: bool = ult %to, %size
                 if %inside {{
                   store i64 %out[%to], %i
                 }}
               }}
             }}"
        )
    };
    let trimmed = "%useful: i64 = max %limit, 0  %end: i64 = min %useful, 100  for parallel %i: i64 from 0 to %end";
    assert_pass("trim-loops", &padded("-1"), &padded("-1").replace("for parallel %i: i64 from 0 to 100", trimmed));
    assert_unchanged("trim-loops", &padded("0"));
}

#[test]
fn an_invariant_check_leaves_its_loop_and_fails_as_it_did() {
    let function = "(%xs: ptr, %n: i64, %row: i64) {
        %has_row: bool = lt %row, 2
        for %i: i64 from 0 to %n {
          check %has_row else #0()
          store i32 %xs[%i], 1:i32
        }
    }";
    let (hoisted, _) = optimised(&only("hoist-checks", avx2()), function);
    assert!(!hoisted.to_string().split_once("for ").unwrap().1.contains("check"), "{hoisted}");
    let run = |count, row| evaluate(&hoisted, avx2(), &[&[0, 0]], &[count, row]).map(|(_, arrays)| arrays);
    assert_eq!((run(2, 1), run(0, 2)), (Ok(vec![vec![1, 1]]), Ok(vec![vec![0, 0]])));
    assert!(run(1, 2).is_err());
}
