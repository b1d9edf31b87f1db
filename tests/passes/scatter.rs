use super::*;

const STANDARD: &str = include_str!("scatters.standard.fir");
const GPU: &str = include_str!("scatters.gpu.fir");

/// The entry point after each pipeline that takes it, with its results checked.
fn optimised(entry: &str) -> [Optimised; 3] {
    [(STANDARD, Target::Mc), (STANDARD, Target::Gpu), (GPU, Target::Gpu)].map(|(text, target)| {
        let optimised = Optimised::new(only(&parse(text), entry), &config(target));
        [[0, 0], [1, 1], [3, 9], [40, 2], [2, 40]].iter().for_each(|sizes| optimised.assert_same(sizes));
        optimised
    })
}

#[test]
fn writers_are_elected_where_indices_may_repeat() {
    for entry in ["pairs", "rows", "unselected", "overlapping"] {
        for optimised in optimised(entry) {
            assert_eq!(optimised.fired("elected scatter"), 1, "{entry}");
        }
    }
}

#[test]
fn filters_partitions_and_radix_steps_need_no_election() {
    for entry in ["selected", "parted", "by_digit"] {
        for optimised in optimised(entry) {
            assert_eq!((optimised.fired("distinct scatter"), optimised.fired("elected scatter")), (1, 0), "{entry}");
        }
    }
}

#[test]
fn a_scratch_array_is_cleared_unless_the_scatter_fills_it() {
    for (entry, uncleared) in [("selected", 2), ("parted", 2), ("with_room", 0)] {
        for optimised in optimised(entry) {
            assert_eq!(optimised.fired("scratch left uncleared"), uncleared, "{entry}");
        }
    }
    assert_eq!(optimised("with_room")[0].count(|exp| matches!(exp, Exp::Scratch)), 1);
}

#[test]
fn a_filter_inside_a_map_fills_its_array_too() {
    for optimised in &optimised("selected_in_rows")[..2] {
        assert_eq!(optimised.fired("scratch left uncleared"), 1);
    }
}

/// Futhark 0.27.1 filters into an array as long as the input, and slices off what a second accumulator has counted.
#[test]
fn only_the_part_that_is_read_must_be_filled() {
    let uncleared = |length: &str| {
        let text = format!(
            r#"entry("main", {{xs: []i32}}, []i32) entry_main (n_1 : i64, xs_2 : [n_1]i32) : {{i64, [?0]i32}} = {{
              let {{last_3 : i64}} = sub64(n_1, 1i64)
              let {{is_4 : [n_1]i64}} = iota64(n_1, 0i64, 1i64)
              let {{blank_5 : [n_1]i32}} = scratch(i32, n_1)
              let {{none_6 : [1i64]i64}} = replicate([1i64], n_1)
              let {{all_7 : [n_1]i32, counted_8 : [1i64]i64}} = with_acc({{([n_1], {{blank_5}}), ([1i64], {{none_6}})}},
                \ {{s_9 : unit, t_10 : unit, a_11 : {kept}, b_12 : {counter}}} : {{{kept}, {counter}}} ->
                  let {{a_13 : {kept}, b_14 : {counter}}} = scanomap(n_1, {{xs_2, is_4, a_11, b_12}},
                    \ {{x_15 : i32, i_16 : i64, a_17 : {kept}, b_18 : {counter}}} : {{i64, bool, i32, i64, {kept}, {counter}}} ->
                      let {{is_kept_19 : bool}} = slt32(2i32, x_15)
                      let {{one_20 : i64}} = btoi bool is_kept_19 to i64
                      in {{one_20, is_kept_19, x_15, i_16, a_17, b_18}},
                    {{\ {{u_21 : i64, v_22 : i64}} : {{i64}} -> let {{w_23 : i64}} = add64(u_21, v_22) in {{w_23}}, {{0i64}}}},
                    \ {{rank_24 : i64, is_kept_25 : bool, x_26 : i32, i_27 : i64, a_28 : {kept}, b_29 : {counter}}} : {{{kept}, {counter}}} ->
                      let {{before_30 : i64}} = sub64(rank_24, 1i64)
                      let {{at_31 : i64}} = if is_kept_25 then {{before_30}} else {{-1i64}} : {{i64}}
                      let {{a_32 : {kept}}} = update_acc(a_28, {{at_31}}, {{x_26}})
                      let {{is_last_33 : bool}} = eq_i64(i_27, last_3)
                      let {{at_34 : i64}} = if is_last_33 then {{0i64}} else {{-1i64}} : {{i64}}
                      let {{b_35 : {counter}}} = update_acc(b_29, {{at_34}}, {{rank_24}})
                      in {{a_32, b_35}})
                  in {{a_13, b_14}})
              let {{count_36 : i64}} = counted_8[0i64]
              let {{length_37 : i64}} = {length}
              let {{part_38 : [length_37]i32}} = all_7[0i64 :+ length_37 * 1i64]
              in {{length_37, part_38}} }}"#,
            kept = "acc(s_9, [n_1], {i32})",
            counter = "acc(t_10, [1i64], {i64})",
        );
        let optimised = Optimised::new(parse(&text), &config(Target::Mc));
        optimised.assert_same(&[20]);
        optimised.fired("scratch left uncleared")
    };
    assert_eq!([uncleared("count_36"), uncleared("last_3")], [1, 0]);
}

#[test]
fn ragged_rows_get_a_winner_before_flattening_takes_them_apart() {
    let flattened = Config { flatten: Flatten::Full, ..config(Target::Gpu) };
    let optimised = Optimised::new(only(&parse(STANDARD), "ragged"), &flattened);
    assert_eq!(optimised.fired("elected scatter"), 1);
    [[0, 3], [3, 0], [4, 30]].iter().for_each(|sizes| optimised.assert_same(sizes));
}

#[test]
fn a_scratch_array_is_cleared_unless_the_loop_fills_it() {
    let uncleared = |bound: &str, value: &str| {
        let text = format!(
            r#"entry("main", {{n: i64, m: i64}}, []i64) entry_main (n_1 : i64, m_2 : i64) : {{[n_1]i64}} = {{
              let {{blank_3 : [n_1]i64}} = scratch(i64, n_1)
              let {{all_4 : [n_1]i64}} = loop {{part_5 : *[n_1]i64}} = {{blank_3}} for i_6:i64 < {bound} do {{
                let {{x_7 : i64}} = {value}
                let {{more_8 : [n_1]i64}} = part_5 with [i_6] = x_7
                in {{more_8}}
              }}
              in {{all_4}} }}"#
        );
        let optimised = Optimised::new(parse(&text), &config(Target::Mc));
        optimised.assert_same(&[5, 3]);
        optimised.fired("scratch left uncleared")
    };
    assert_eq!([uncleared("n_1", "i_6"), uncleared("m_2", "i_6"), uncleared("n_1", "part_5[2i64]")], [1, 0, 0]);
}

fn mixed_values(text: &str, options: frun::Options) -> i64 {
    let program = frun::Program::parse(text).unwrap();
    let executable = frun::Runtime::new(options).unwrap().compile(&program).unwrap();
    let arguments = frun::ValueReader::new(&b"200000 20000 40"[..]).arguments(program.entry("mixed").unwrap());
    executable.call("mixed", arguments.unwrap()).unwrap().scalar().unwrap()
}

#[test]
fn threads_that_meet_leave_one_whole_value() {
    assert_eq!(mixed_values(STANDARD, frun::Options::new().threads(4)), 0);
}

#[cfg(all(feature = "cli", feature = "opencl"))]
#[test]
fn so_do_those_of_a_device() {
    if crate::opencl::is_available() {
        for text in [STANDARD, GPU] {
            assert_eq!(mixed_values(text, frun::Options::new().backend(frun::Backend::OpenCl)), 0);
        }
    }
}
