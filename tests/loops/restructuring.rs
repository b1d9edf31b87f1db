//! For the passes whose output is long: that each fires, and that the function still gives the right values.

use frun::loops::analysis::Sizes;

use super::*;

/// The text of what the optimiser makes of a function, which must give what it gave.
#[track_caller]
fn text_after(optimiser: &Optimiser, function: &str, arrays: &[&[i32]], numbers: &[i64]) -> String {
    let (after, _) = optimised(optimiser, function);
    let expected = evaluate(&module(function), avx2(), arrays, numbers).unwrap();
    assert_eq!(evaluate(&after, avx2(), arrays, numbers).unwrap(), expected, "{after}");
    after.to_string()
}

fn eager() -> Optimiser {
    Optimiser { policy: &frun::vectorise::Eager, ..Optimiser::new(avx2()) }
}

fn scrambled(count: i32) -> Vec<i32> {
    (1..=count).map(|i| i.wrapping_mul(0x61c8_8647)).collect()
}

#[test]
fn an_exact_size_becomes_a_constant() {
    let module = module("(%n: i64, %m: i64) { %cells: i64 = mul %n, %m yield %cells }");
    let sizes = Sizes { exact: vec![(1, 3)], ..Sizes::default() };
    let specialised = only("specialise", avx2()).run(&module, &module.functions[0], &sizes).unwrap().function;
    let expected = super::module("(%n: i64, %m: i64) { %cells: i64 = mul %n, 3 yield %cells }");
    assert_eq!(Module { functions: vec![specialised], ..module }.to_string(), expected.to_string());
}

#[test]
fn a_loop_does_not_divide_by_what_it_leaves_unchanged() {
    for op in ["udiv", "urem", "sdiv", "srem", "floordiv", "floormod"] {
        for ty in ["i32", "i64"] {
            let function = format!(
                "(%xs: ptr, %divisor: {ty}) {{
                   for %i: i64 from 0 to 64 {{
                     %x: {ty} = load {ty} %xs[%i]
                     %y: {ty} = {op} %x, %divisor
                     store {ty} %xs[%i], %y
                   }}
                 }}"
            );
            let xs = [&[0, 0, 1, 0, -1, -1, -1, i32::MAX, 1, i32::MIN, 7, 0], &scrambled(116)[..]].concat();
            let wide: &[i64] = if ty == "i64" { &[1 << 32, (1 << 40) + 1, i64::MAX, i64::MIN] } else { &[] };
            for &divisor in [1, 2, 3, 7, -2, -7, 641, i32::MAX.into(), i32::MIN.into()].iter().chain(wide) {
                let text = text_after(&only("reduce-divisions", avx2()), &function, &[&xs], &[divisor]);
                let body = text.rsplit_once("for ").unwrap().1;
                assert!(!body.contains("div ") && !body.contains("rem ") && !body.contains("mod "), "{text}");
            }
        }
    }
}

#[test]
fn a_remainder_next_to_a_large_power_of_two_takes_no_multiplication() {
    for (ty, bits) in [("i32", 32), ("i64", 64)] {
        for (power, beside) in (2..bits - 1).flat_map(|power| [(power, -1), (power, 1)]) {
            let divisor = (1_i64 << power) + beside;
            let function = format!(
                "(%xs: ptr) {{
                   for %i: i64 from 0 to 64 {{
                     %x: {ty} = load {ty} %xs[%i]
                     %y: {ty} = urem %x, {divisor}:{ty}
                     store {ty} %xs[%i], %y
                   }}
                 }}"
            );
            let multiples = [1, 2, (u64::MAX >> (64 - bits)) / divisor as u64].map(|times| times * divisor as u64);
            let edges = multiples.into_iter().flat_map(|it| [it - 1, it, it.wrapping_add(1)]).chain([0, u64::MAX]);
            let xs: Vec<i32> = edges.flat_map(|x| [x as i32, (x >> 32) as i32]).chain(scrambled(106)).collect();
            let text = text_after(&only("reduce-divisions", avx2()), &function, &[&xs], &[]);
            assert!(!text.contains("mul") || power < bits / 2 || power == bits - 2, "{text}");
        }
    }
}

#[test]
fn the_position_of_a_minimum_is_found_in_32_bits_if_it_fits() {
    let function = "(%xs: ptr, %n: i64, %offset: i64) {
        %least: i32, %where: i64 = for parallel %i: i64 from 0 to %n
            carrying %best: i32 = 2147483647:i32, %at: i64 = 9223372036854775807 {
          %x: i32 = load stable i32 %xs[%i]
          %position: i64 = add %i, %offset
          %lower: i32, %there: i64 = combine (%best, %at) with (%x, %position)
              neutral (2147483647:i32, 9223372036854775807) by (%a: i32, %p: i64, %b: i32, %q: i64) {
            %wins: bool = lt %b, %a
            %value: i32 = select %wins, %b, %a
            %place: i64 = select %wins, %q, %p
            yield %value, %place
          }
          yield %lower, %there
        }
        yield %where
    }";
    let (narrowed, _) = optimised(&only("narrow-indices", avx2()), function);
    assert_eq!(narrowed.to_string().matches("i64 = select").count(), 2, "{narrowed}");
    assert_eq!(narrowed.to_string().matches("i32 = select").count(), 3, "{narrowed}");
    for (count, offset, expected) in [(4, 0, 2), (4, -9, -7), (4, (1 << 31) - 2, 1 << 31), (0, 0, i64::MAX)] {
        assert_eq!(evaluate(&narrowed, avx2(), &[&[5, 3, 1, 4]], &[count, offset]).unwrap().0, [expected]);
    }
}

#[test]
fn the_independent_part_of_a_recurrence_becomes_a_parallel_loop() {
    let function = "(%xs: ptr, %n: i64) {
        %last: f32 = for %i: i64 from 0 to %n carrying %state: f32 = 0.0:f32 {
          %x: f32 = load stable f32 %xs[%i]
          %root: f32 = sqrt %x
          %noise: f32 = div %x, %root
          %half: f32 = mul %state, 0.5:f32
          %next: f32 = add %half, %noise
          yield %next
        }
        yield %last
    }";
    let xs: Vec<i32> = (1..=150).map(|x| (x as f32).to_bits() as i32).collect();
    for count in [-1, 0, 64, 150] {
        let text = text_after(&only("distribute", avx2()), function, &[&xs], &[count]);
        let (parallel, sequential) = text.split_once("for parallel").unwrap().1.split_once("for ").unwrap();
        assert!(parallel.contains("sqrt") && !sequential.contains("sqrt"), "{text}");
    }
}

#[test]
fn interleaved_rows_are_shuffled_and_not_gathered() {
    for length in [2, 3, 4, 5, 8, 16] {
        let function = format!(
            "(%rows: ptr, %reversed: ptr, %n: i64) {{
               for parallel %i: i64 from 0 to %n {{
                 %row: i64 = mul %i, {length}
                 for %k: i64 from 0 to {length} {{
                   %from: i64 = add %row, %k
                   %x: i32 = load stable i32 %rows[%from]
                   %y: i32 = mul %x, %x
                   %back: i64 = sub {last}, %k
                   %to: i64 = add %row, %back
                   store i32 %reversed[%to], %y
                 }}
               }}
             }}",
            last = length - 1
        );
        let rows = scrambled(19 * length);
        let text = text_after(&eager(), &function, &[&rows, &vec![0; rows.len()]], &[19]);
        assert!(text.contains("vi32 = load") && !text.contains("gather") && !text.contains("scatter"), "{text}");
    }
}

#[test]
fn a_divided_index_with_edges_is_split_into_runs_of_contiguous_vectors() {
    let function = "(%xs: ptr, %out: ptr, %cells: i64, %columns: i64) {
        for parallel %i: i64 from 0 to %cells {
          %row: i64 = floordiv %i, %columns
          %column: i64 = floormod %i, %columns
          %is_first: bool = eq %column, 0
          %y: i32 = if %is_first { yield -1:i32 } else {
            %start: i64 = mul %row, %columns
            %here: i64 = add %start, %column
            %left: i64 = add %here, -1
            %x: i32 = load stable i32 %xs[%left]
            yield %x
          }
          store i32 %out[%i], %y
        }
    }";
    let xs = scrambled(90);
    for columns in [1, 7, 45, 90] {
        let text = text_after(&eager(), function, &[&xs, &[0; 90]], &[90, columns]);
        assert!(text.contains("vi32 = load") && !text.contains("gather"), "{text}");
    }
}
