use super::*;

#[track_caller]
fn assert_refused(body: &str, expected: &str) {
    let verdict = module(&format!("(%p: ptr, %n: i64, %c: bool) {{ {body} }}")).verify(&avx2());
    assert!(verdict.as_ref().is_err_and(|fault| fault.ends_with(expected)), "{verdict:?}");
}

#[test]
fn a_definition_must_dominate_its_uses() {
    let outside = "a variable is used outside the scope of its definition";
    assert_refused("if %c { %x: i64 = neg %n } %y: i64 = neg %x", &format!("in f, at `%4: i64 = neg %3`: {outside}"));
    assert_refused("%x: i64 = neg %x", outside);
    assert_refused("for %i: i64 from 0 to %n { } yield %i", outside);
    assert_refused("%r: i64 = if %c { yield %r } else { yield 0 }", outside);
}

#[test]
fn a_variable_is_defined_once() {
    let mut module = module("(%n: i64) { %x: i64 = neg %n }");
    let insts = &mut module.functions[0].body.insts;
    insts.push(insts[0].clone());
    assert_eq!(module.verify(&avx2()).unwrap_err(), "in f, at `%1: i64 = neg %0`: a variable is defined twice");
}

#[test]
fn types_must_agree() {
    for operation in ["i64 = add %n, 1:i32", "i64 = sqrt %n", "i64 = lt %n, 1", "f32 = bitcast %n", "i64 = add %n"] {
        assert_refused(&format!("%x: {operation}"), "the operation does not exist at these types");
    }
    assert_refused("%x: i32 = neg 4294967295:i32", "a constant does not fit its type");
    assert_refused("%x: i64 = if %c { yield 1 } else { yield true }", "a block yields (bool), not (i64)");
    assert_refused("if %n { }", "its operands are (i64), not (bool)");
    assert_refused("store f32 %p[0], %n", "the value is not of the element's type");
    assert_refused("%x: i32 = load i32 %p[0:i32]", "its place is (ptr, i32), not (ptr, i64)");
    assert_refused("%r: i64 = while carrying %x: i64 = 0 { yield %x }", "it has no condition");
    assert_refused("for parallel %i: i64 from 0 to %n step 2 { }", "a parallel loop counts an i64 by one");
    assert_refused("check %c else #0(%n)", "it does not have the values of its message");
    assert_refused("call @0(%p)", "its operands are (ptr), not (ptr, i64, bool)");
    assert_refused("call @1()", "there is no such function");
}

#[test]
fn vectors_must_have_the_lanes_and_the_operations_of_the_machine() {
    let no_such = "the operation does not exist at these types";
    assert_refused("%x: vi32 = resize 1:vi64", no_such);
    assert_refused("%x: vf64 = select true:m32, 1.0:vf64, 2.0:vf64", no_such);
    assert_refused("%x: vf64 = slide.4 1.0:vf64, 2.0:vf64", no_such);
    assert_refused("%x: vf64 = halve.4 1.0:vf64", no_such);
    assert_refused("%x: vf32 = halve.3 1.0:vf32", no_such);
    assert_refused("%x: vi64 = udiv 1:vi64, 1:vi64", "the machine has no such operation on vectors");
    assert_refused("store i64 %p[0], 1:vi64 mask true:m32", "the mask does not have the value's lanes");
    assert_refused("store i8 %p[0], 1:vi32 mask true:m32", "the machine has no such masked access");
    assert_refused("%x: vf32 = gather %p[0:vi64]", "its operands are (vi64), not (vi64, vi64)");
    let wider = module("() { %x: vf64 = slide.4 1.0:vf64, 2.0:vf64 %y: vi64 = udiv 1:vi64, 1:vi64 }");
    wider.verify(&Machine::with(VectorUnit::Avx512)).unwrap();
}
