use super::*;

#[test]
fn it_runs_loops_operators_and_memory() {
    let prefix_sums = module(
        "(%xs: ptr, %n: i64) {
           %total: i32 = for parallel %i: i64 from 0 to %n carrying %sum: i32 = 0:i32 {
             %x: i32 = load i32 %xs[%i]
             %next: i32 = combine (%sum) with (%x) neutral (0:i32) by (%a: i32, %b: i32) { %c: i32 = add %a, %b yield %c }
             store i32 %xs[%i], %next
             yield %next
           }
           yield %total
         }",
    );
    assert_eq!(evaluate(&prefix_sums, avx2(), &[&[1, 2, -7]], &[3]), Ok((vec![-4], vec![vec![1, 3, -4]])));
}

#[test]
fn a_vector_has_the_lanes_of_the_machine_and_a_mask_spares_memory() {
    let numbered = module(
        "(%xs: ptr) {
           %lanes: vi32 = lanenumbers
           %moved: vi32 = slide.3 %lanes, %lanes
           %first: m32 = lt %lanes, 4:vi32
           store i32 %xs[0], %moved mask %first
         }",
    );
    let written = |vectors| evaluate(&numbered, Machine::with(vectors), &[&[9; 5]], &[]).unwrap().1;
    assert_eq!(written(VectorUnit::Avx2), [[5, 6, 7, 0, 9]]);
    assert_eq!(written(VectorUnit::Avx512), [[13, 14, 15, 0, 9]]);
}

#[test]
fn what_machine_code_might_get_away_with_is_a_failure() {
    let failure = |body| evaluate(&module(&format!("(%xs: ptr) {{ {body} }}")), avx2(), &[&[0; 4]], &[]).unwrap_err();
    for (body, expected) in [
        ("%x: i32 = load i32 %xs[4]", "an access is outside its block"),
        ("%x: vi32 = load i32 %xs[0]", "an access is outside its block"),
        ("%x: i32 = load i32 %xs[-1]", "an access is to no block"),
        ("%p: ptr = alloc 8 release %p store i32 %p[0], 1:i32", "an access is to a block that is freed"),
        ("%p: ptr = alloc 8 release %p release %p", "a reference to no block is counted"),
        ("%q: i64 = udiv 1, 0", "a division traps"),
        ("for %i: i32 from 2147483646:i32 to 2147483647:i32 step 2 { }", "a loop's index overflows"),
    ] {
        assert_eq!(failure(body).to_string(), format!("the loop form breaks a rule: {expected}"));
    }
    assert_eq!(failure("check false else #0()"), Failure::Invalid { message: "failed".into(), location: None });
}
