//! Loops over bytes and 16-bit integers, with several in each lane.

use super::*;

const UNITS: [VectorUnit; 3] = [VectorUnit::Neon, VectorUnit::Avx2, VectorUnit::Avx512];
const BYTES: usize = 272;

/// Checks that the loop gets such lanes, and gives what scalar code does at each length, with each last argument.
#[track_caller]
fn assert_packed(bits: u32, element_bytes: usize, function: &str, arguments: &[i64]) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut byte = || if random.bool() { random.u8(..) } else { [0, 32, 127, 128, 255][random.usize(..5)] };
    let [xs, ys] =
        [(); 2].map(|()| Vec::from_iter((0..BYTES / 4).map(|_| i32::from_le_bytes([(); 4].map(|()| byte())))));
    for machine in UNITS.map(Machine::with) {
        let (packed, remarks) = optimised(&only("vectorise", machine), function);
        assert!(remarks[0].contains(&format!("with {bits}-bit lanes")), "{remarks:?}");
        for length in (0..=BYTES / element_bytes).filter(|length| length % 16 < 3 || length % 16 == 15) {
            for &argument in arguments {
                let run = |module: &Module| evaluate(module, machine, &[&xs, &ys], &[length as i64, argument]).unwrap();
                assert_eq!(run(&packed), run(&module(function)), "{length} elements, with {argument}");
            }
        }
    }
}

fn map(element: &str, body: &str) -> String {
    format!(
        "(%xs: ptr, %ys: ptr, %n: i64, %k: i32) {{
          for parallel %i: i64 from 0 to %n {{
            %x: i32 = load stable {element} %xs[%i]
            {body}
            store {element} %ys[%i], %y
          }}
        }}"
    )
}

/// `operator` makes `%c` of `%a` and `%b`.
fn reduction(element: &str, ty: &str, body: &str, operator: &str, neutral: &str) -> String {
    format!(
        "(%xs: ptr, %ys: ptr, %n: i64, %k: i32) {{
          %total: {ty} = for parallel %i: i64 from 0 to %n carrying %so_far: {ty} = {neutral} {{
            %x: i32 = load stable {element} %xs[%i]
            {body}
            %next: {ty} = combine commutative (%so_far) with (%y) neutral ({neutral}) by (%a: {ty}, %b: {ty}) {{
              {operator}
              yield %c
            }}
            yield %next
          }}
          yield %total
        }}"
    )
}

#[test]
fn bytes_are_compared_and_chosen() {
    let upper_case = "%is_lower: bool = ule 97:i32, %x
        %raised: i32 = add %x, -32:i32
        %y: i32 = select %is_lower, %raised, %x";
    assert_packed(8, 1, &map("i8", upper_case), &[0]);
    assert_packed(16, 2, &map("i16", upper_case), &[0]);
}

#[test]
fn an_argument_that_does_not_fit_leaves_the_loop_to_the_gangs() {
    assert_packed(8, 1, &map("i8", "%y: i32 = max %x, %k"), &[-129, -128, 5, 127, 128, 300]);
}

#[test]
fn an_update_in_place_is_not_repeated_by_the_last_vector() {
    assert_packed(8, 1, &map("i8", "%old: i32 = load i8 %ys[%i]\n%y: i32 = add %old, %x"), &[0]);
}

#[test]
fn a_sum_that_needs_more_than_a_byte_gets_sixteen_bits() {
    let mean = "%unsigned: i32 = and %x, 255:i32
        %tripled: i32 = mul %unsigned, 3:i32
        %sum: i32 = add %tripled, 130:i32
        %y: i32 = lshr %sum, 2:i32";
    assert_packed(16, 1, &map("i8", mean), &[0]);
}

#[test]
fn what_needs_more_than_sixteen_bits_is_not_packed() {
    let function = map("i16", "%square: i32 = mul %x, %x\n%y: i32 = ashr %square, 15:i32");
    let (_, remarks) = optimised(&only("vectorise", avx2()), &function);
    assert!(remarks[0].contains("vectorised at") && !remarks[0].contains("-bit lanes"), "{remarks:?}");
}

#[test]
fn sums_wrap_or_widen_as_their_operator_does() {
    let wrapping = "%sum: i32 = add %a, %b\n%raised: i32 = shl %sum, 24:i32\n%c: i32 = ashr %raised, 24:i32";
    assert_packed(8, 1, &reduction("i8", "i32", "%y: i32 = not %x", wrapping, "0:i32"), &[0]);
    assert_packed(8, 1, &reduction("i8", "i64", "%y: i64 = resize %x", "%c: i64 = add %a, %b", "0"), &[0]);
    let distance = "%z: i32 = load stable i8 %ys[%i]\n%difference: i32 = sub %x, %z\n%y: i32 = abs %difference";
    assert_packed(8, 1, &reduction("i8", "i32", distance, "%c: i32 = add %a, %b", "0:i32"), &[0]);
}

#[test]
fn extrema_keep_their_sign() {
    for (op, neutral) in [("min", "32767:i32"), ("max", "-32768:i32"), ("umin", "-1:i32"), ("umax", "0:i32")] {
        let operator = format!("%c: i32 = {op} %a, %b");
        assert_packed(16, 2, &reduction("i16", "i32", "%y: i32 = ashr %x, 1:i32", &operator, neutral), &[0]);
    }
}

#[test]
fn a_neighbour_that_only_some_iterations_read_is_loaded_within_bounds() {
    for (distance, exists) in [(-1, "ne %i, 0"), (2, "lt %near, %n")] {
        let check = if distance < 0 { "%inside: bool = ult %near, %n\ncheck %inside else #0()" } else { "" };
        let starts_word = format!(
            "%is_letter: bool = ult 32:i32, %x
            %y: i64 = if %is_letter {{
              %near: i64 = add %i, {distance}
              %exists: bool = {exists}
              %is_start: i64 = if %exists {{
                {check}
                %other: i32 = load stable i8 %xs[%near]
                %is_space: bool = ule %other, 32:i32
                %count: i64 = select %is_space, 1, 0
                yield %count
              }} else {{
                yield 1
              }}
              yield %is_start
            }} else {{
              yield 0
            }}"
        );
        assert_packed(8, 1, &reduction("i8", "i64", &starts_word, "%c: i64 = add %a, %b", "0"), &[0]);
    }
}

#[test]
fn a_division_by_a_constant_takes_half_of_the_reciprocal_if_that_is_exact() {
    let divided = |reciprocal: u32, count: u32| {
        let body = format!(
            "%unsigned: i32 = and %x, 65535:i32
            %high: i32 = umulhi %unsigned, {}:i32
            %y: i32 = lshr %high, {count}:i32",
            reciprocal as i32
        );
        map("i16", &body)
    };
    assert_packed(16, 2, &divided(0x8080_8081, 7), &[0]);
    let (_, by_nine) = optimised(&only("vectorise", avx2()), &divided(0x38e3_8e39, 1));
    assert!(!by_nine[0].contains("-bit lanes"), "{by_nine:?}");
}

#[test]
fn a_load_under_a_uniform_condition_is_made_only_if_that_holds() {
    let row_above = "%exists: bool = eq %k, 0:i32
        %y: i32 = if %exists {
          %skipped: i64 = resize %k
          %index: i64 = add %i, %skipped
          %above: i32 = load stable i8 %xs[%index]
          %sum: i32 = add %above, %x
          yield %sum
        } else {
          yield %x
        }";
    assert_packed(8, 1, &map("i8", row_above), &[0, -5000]);
}
