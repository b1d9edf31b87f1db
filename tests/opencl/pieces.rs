//! Arrays that are larger than one of the device's memory objects.

use frun::{
    gpu::{Compiled, Limits, Settings},
    interp::Interpreter,
    ir,
    value::{Controls, Datum, Failure},
};

use super::{
    limits::{elements, sizes},
    *,
};

/// Each thread reads from one of two arguments, or from an array of its own. Then the host moves a part of the result,
/// and changes one element.
const CHOICE: &str = r#"
entry("main", {xs: []i64, ys: []i64}, []i64)
entry_main (n_1 : i64, m_2 : i64, xs_3 : [n_1]i64, ys_4 : [m_2]i64) : {[n_1]i64} = {
  let {threads_5 : i64} = get_size(threads_6, thread_block_size)
  let {groups_7 : i64} = sdiv_up64(n_1, threads_5)
  let {all_8 : [n_1]i64} =
    segmap(thread; ; grid=groups_7; blocksize=threads_5) (i_9 < n_1) (~flat_10) : {i64} {
      let {kind_11 : i64} = smod64(i_9, 101i64)
      let {is_own_12 : bool} = eq_i64(kind_11, 0i64)
      let {is_short_13 : bool} = slt64(kind_11, 50i64)
      let {k_14 : i64, chosen_15 : [k_14]i64} =
        if is_own_12
        then {
          let {own_16 : [m_2]i64} = replicate([m_2], i_9)
          in {m_2, own_16}
        } else {
          let {l_17 : i64, given_18 : [l_17]i64} =
            if is_short_13 then {m_2, ys_4} else {n_1, xs_3} : {i64, [?0]i64}
          in {l_17, given_18}
        } : {i64, [?0]i64}
      let {at_19 : i64} = smod64(i_9, k_14)
      let {x_20 : i64} = chosen_15[at_19]
      return {returns x_20}
    }
  let {half_21 : i64} = sdiv64(n_1, 2i64)
  let {part_22 : [half_21]i64} = xs_3[half_21 :+ half_21 * 1i64]
  let {moved_23 : [n_1]i64} = all_8 with [7i64 :+ half_21 * 1i64] = part_22
  let {last_24 : i64} = sub64(n_1, 1i64)
  let {changed_25 : [n_1]i64} = moved_23 with [last_24] = -1i64
  in {changed_25}
}
"#;

fn in_pieces(program: &ir::Program, piece_bytes: usize) -> Result<Compiled, Failure> {
    let settings =
        Settings { narrow: Some(Limits::of_a_small_gpu), piece_bytes: Some(piece_bytes), ..Settings::default() };
    Compiled::new(program, &Default::default(), &settings)
}

fn agrees(text: &str, function: &str, piece_bytes: usize, args: impl Fn() -> Vec<Datum<'static>>) {
    let (program, controls) = (ir::parse(text).unwrap(), Controls::default());
    let found = in_pieces(&program, piece_bytes).unwrap().call(function, args(), &controls).unwrap();
    let expected = Interpreter::new(Arc::new(program), Default::default()).call(function, args(), &controls).unwrap();
    assert!(elements(found) == elements(expected), "{function} with pieces of {piece_bytes} bytes");
}

#[test]
fn each_kind_of_kernel_reaches_every_piece() {
    if !is_available() {
        return;
    }
    for (function, piece_bytes, n, m) in [
        ("entry_transposed", 4000, 70, 37),
        ("entry_prefixes", 6000, 2, 2100),
        ("entry_counts", 1000, 600, 901),
        ("entry_float_counts", 1000, 600, 901),
        ("entry_narrow_counts", 520, 600, 901),
        ("entry_winners", 2000, 600, 50),
    ] {
        agrees(include_str!("kernels.fir"), function, piece_bytes, || sizes(&[n, m]));
    }
}

#[test]
fn a_variable_may_hold_a_block_in_pieces_or_a_whole_one() {
    if !is_available() {
        return;
    }
    let array = |length: i64, factor: i64| {
        let bytes: Vec<u8> = (0..length).flat_map(|i| (factor * i).to_le_bytes()).collect();
        Datum::copied_from(ir::Prim::I64, &[length], &bytes).unwrap()
    };
    // The longer input is written to the device at once, and the shorter when the kernel needs it.
    for n in [3000, 5000] {
        agrees(CHOICE, "entry_main", 9000, || [sizes(&[n, 90]), vec![array(n, 3), array(90, -5)]].concat());
    }
}

#[test]
fn a_literal_that_needs_pieces_is_refused() {
    if !is_available() {
        return;
    }
    let literal = (0..100).map(|i| format!("{i}i64")).collect::<Vec<_>>().join(", ");
    let text = format!(
        "entry(\"main\", {{}}, []i64) entry_main () : {{[100i64]i64}} = {{
           let {{xs_1 : [100i64]i64}} = [{literal}] : []i64 in {{xs_1}} }}"
    );
    let failure = in_pieces(&ir::parse(&text).unwrap(), 256).err().unwrap();
    assert!(matches!(&failure, Failure::DeviceMemory(text) if text.contains("literal needs 800 bytes")), "{failure:?}");
}
