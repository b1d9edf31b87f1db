use super::*;

const DOUBLE: &str = "(%xs: ptr) {
    for parallel %i: i64 from 0 to 8 {
      %x: i32 = load i32 %xs[%i]
      %y: i32 = add %x, %x
      store i32 %xs[%i], %y
    }
}";

#[test]
fn a_loop_gets_the_lanes_of_its_machine() {
    let once = "(%xs: ptr) {
        %x: vi32 = load i32 %xs[0]
        %y: vi32 = add %x, %x
        store i32 %xs[0], %y
    }";
    assert_becomes(&only("vectorise", avx2()), DOUBLE, once);
    let twice = "(%xs: ptr) {
        for scheduled %i: i64 from 0 to 8 step 4 {
          %x: vi32 = load i32 %xs[%i]
          %y: vi32 = add %x, %x
          store i32 %xs[%i], %y
        }
    }";
    assert_becomes(&only("vectorise", Machine::with(VectorUnit::Neon)), DOUBLE, twice);
}

#[test]
fn when_the_pass_is_disabled_the_loop_stays_scalar() {
    let mut optimiser = only("vectorise", avx2());
    optimiser.disable("vectorise");
    assert_becomes(&optimiser, DOUBLE, &DOUBLE.replace("parallel", "scheduled"));
}

/// Each lane sums a window, whose index is computed in 32 bits.
const WINDOWS: &str = "(%xs: ptr, %out: ptr, %n: i64, %width: i32, %size: i64) {
    for parallel %i: i64 from 0 to %n {
      %start: i32 = resize %i
      %total: i32 = for %k: i32 from 0:i32 to %width carrying %sum: i32 = 0:i32 {
        %narrow: i32 = add %start, %k
        %index: i64 = resize %narrow
        %inside: bool = ult %index, %size
        check %inside else #0()
        %x: i32 = load stable i32 %xs[%index]
        %next: i32 = add %sum, %x
        yield %next
      }
      store i32 %out[%i], %total
    }
}";

#[test]
fn the_checks_of_a_whole_nest_are_made_before_it() {
    let (vectorised, remarks) = optimised(&only("vectorise", avx2()), WINDOWS);
    assert_eq!(remarks, ["loop at depth 0: vectorised at 256 bits, 4 in flight, with its bounds checks hoisted"]);
    let text = vectorised.to_string();
    let (interior, failing) = text.rsplit_once("} else {").unwrap();
    assert!(!interior.contains("check") && !interior.contains("gather") && failing.contains("check"), "{text}");

    let xs: Vec<i32> = (0..40).collect();
    let run = |width, size| evaluate(&vectorised, avx2(), &[&xs, &[0; 37]], &[37, width, size]);
    assert_eq!(run(4, 40).unwrap().1[1], (0..37).map(|i| 4 * i + 6).collect::<Vec<_>>());
    assert_eq!(run(0, 0).unwrap().1[1], [0; 37]);
    assert!(matches!(run(5, 40), Err(Failure::Invalid { .. })));
}

#[test]
fn without_blends_four_rows_of_three_are_transposed() {
    let differences = "(%xs: ptr, %out: ptr, %n: i64) {
        for parallel %i: i64 from 0 to %n {
          %first: i64 = mul %i, 3
          %second: i64 = add %first, 1
          %third: i64 = add %first, 2
          %x: i32 = load stable i32 %xs[%first]
          %y: i32 = load stable i32 %xs[%second]
          %z: i32 = load stable i32 %xs[%third]
          %product: i32 = mul %y, %z
          %difference: i32 = sub %product, %x
          store i32 %out[%i], %difference
        }
    }";
    let xs: Vec<i32> = (0..60).collect();
    for (vectors, blends) in [(VectorUnit::Neon, false), (VectorUnit::Sse, true)] {
        let machine = Machine::with(vectors);
        let (vectorised, _) =
            optimised(&Optimiser { policy: &frun::vectorise::Eager, ..only("vectorise", machine) }, differences);
        let text = vectorised.to_string();
        assert_eq!((text.contains("blend"), text.contains("even")), (blends, !blends), "{text}");
        let expected: Vec<i32> = xs.chunks(3).map(|row| row[1] * row[2] - row[0]).collect();
        assert_eq!(evaluate(&vectorised, machine, &[&xs, &[0; 20]], &[20]).unwrap().1[1], expected);
    }
}

#[test]
fn indices_of_32_bits_are_compared_in_32_bits() {
    let below = "(%xs: ptr, %out: ptr, %n: i64, %limit: i64) {
        for parallel %i: i64 from 0 to %n {
          %x: i32 = load stable i32 %xs[%i]
          %index: i64 = resize %x
          %inside: bool = ult %index, %limit
          %answer: i32 = select %inside, 1:i32, 0:i32
          store i32 %out[%i], %answer
        }
    }";
    let xs = [0, 1, 7, -1, -7, -8, i32::MAX, i32::MIN];
    for machine in [VectorUnit::Sse, VectorUnit::Avx2, VectorUnit::Avx512].map(Machine::with) {
        let (vectorised, _) = optimised(&only("vectorise", machine), below);
        assert!(vectorised.to_string().contains("vi32") && !vectorised.to_string().contains("vi64"), "{vectorised}");
        for limit in [0, 7, -7, -1, (1 << 31) - 1, 1 << 31, -(1 << 31), -(1 << 31) - 1, (1 << 32) + 1, i64::MIN] {
            let found = evaluate(&vectorised, machine, &[&xs, &[9; 8]], &[8, limit]).unwrap().1;
            assert_eq!(found[1], xs.map(|x| i32::from((i64::from(x) as u64) < limit as u64)), "{limit}");
        }
    }
}

#[test]
fn a_long_chain_gets_a_second_vector_where_there_are_registers_for_it() {
    let steps =
        (0..150).map(|k| format!("%y{k}: i32 = xor %x{k}, {}:i32\n%x{}: i32 = mul %y{k}, 77:i32\n", k + 1, k + 1));
    let chain = format!(
        "(%xs: ptr, %n: i64) {{
            for parallel %i: i64 from 0 to %n {{
              %x0: i32 = load i32 %xs[%i]
              {}
              store i32 %xs[%i], %x150
            }}
        }}",
        steps.collect::<String>()
    );
    let xs: Vec<i32> = (0..70).collect();
    let expected: Vec<i32> = xs.iter().map(|&x| (1..=150).fold(x, |x, k| (x ^ k).wrapping_mul(77))).collect();
    for (machine, remark) in [(avx2(), "1 in flight"), (Machine::with(VectorUnit::Avx512), "2 in flight")] {
        let (vectorised, remarks) = optimised(&only("vectorise", machine), &chain);
        assert!(remarks[0].contains(remark), "{remarks:?}");
        assert_eq!(evaluate(&vectorised, machine, &[&xs], &[70]).unwrap().1[0], expected);
    }
}
