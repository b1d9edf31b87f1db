use super::*;

/// Has each kind of instruction, loop and constant.
const EVERYTHING: &str = r#"message #0 asserted "a \"quoted\\\" index\n" i64 " of " f32 at "file.fut:1:2"
message #1 "plain"
table.0 i16 [1, -2, 3]

function @0 "kernel"(%0: i64, %1: ptr) at "file.fut:3:4" {
  for threads own %2: i64 from 0 to 64 {
    %3: i32 = fetchadd i32 %1[%2], 1:i32
  }
  private %1, 64, 2
  barrier global failing
  barrier
}

function @1 "host"(%0: ptr, %1: i64) {
  %2: i64, %3: i64, %4: i64, %5: i64 = partition 1, %1, inf:f64, 9
  launch @0(%0) tasks %2
  device launch @0(%2, 64, null)
  device beginattempt()
  device endattempt(true)
  %6: ptr = device allocate(8)
  device write f32(%6, 0, -0.0:f32)
  %7: f32 = device read f32(%6, 0)
  device copy f32(%6, 1, %6, 0, 1)
  device release(%6)
  %8: ptr.constant = table.0
  %9: i32 = load stable i16 %8[2]
  %10: ptr = alloc 1024
  %11: ptr.private = slot 32
  retain %10
  release %10
  copy f32 %10[0], f32 %0[0], 256
  transpose f32 %10[0], f32 %0[0], 16, 16
  filter f32 %10[0], f32 %0[0], 16, 8 where i8 %0[64] is 1
  %12: f32 = for parallel vectors 2 %13: i64 from 0 to %1 carrying %14: f32 = 1e-7:f32 {
    %15: f32 = combine commutative (%14) with (0x7fc00001:f32) neutral (0.0:f32) by (%16: f32, %17: f32) {
      %18: f32 = math.fmod %16, %17
      yield %18
    }
    serial {
      atomic i32 %0[%13] by (%19: i32) {
        yield %19
      }
      turn %13, true {
        prefetch i32 %0[%13]
        trace last #1()
      }
    }
    yield %15
  }
  for brief %20: i32 from -1:i32 to %9 step 4 {
    %21: vi64 = lanenumbers
    %22: vf64 = gather %0[%21] mask true:m64
    %23: vf64 = slide.1 %22, 0.1:vf64
    store f64 %0[0], %23 mask false:m64
  }
  %24: bool = while carrying %25: bool = true {
    if %25 {
      check %25 else #0(%1, %12)
    }
    %26: bool = if %25 {
      yield false
    } else {
      yield %25
    }
    yield %26
  }
  %27: bool = call @1(%0, 0)
  yield %24
}
"#;

#[test]
fn every_construct_parses_verifies_and_prints_as_it_was() {
    let module = parse(EVERYTHING).unwrap();
    module.verify(&avx2()).unwrap();
    assert_eq!(module.to_string(), EVERYTHING);
}

#[test]
fn names_space_and_comments_do_not_matter() {
    let written = "(%n:i64){ // doubles\n %twice : i64=add %n,%n yield %twice }";
    assert_eq!(module(written).functions[0].to_string(), "\"f\"(%0: i64) {\n  %1: i64 = add %0, %0\n  yield %1\n}\n");
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let error = |body: &str| parse(&format!("function @0 \"f\"(%x: i64) {{\n{body}")).unwrap_err();
    assert_eq!(error("%y: i64 = add %x, %z }"), "line 2: expected a known variable, found `%z`");
    assert_eq!(error("\n%y: i65 = neg %x }"), "line 3: expected a type, found `i65`");
    assert_eq!(error("%y: i64 = plus %x, 1 }"), "line 2: `plus` is no instruction");
    assert_eq!(error("neg %x }"), "line 2: expected 1 variables, found 0");
    assert_eq!(error("yield 1.5 }"), "line 2: `1.5` is no value");
    assert_eq!(error(""), "line 2: expected an instruction, found ``");
}
