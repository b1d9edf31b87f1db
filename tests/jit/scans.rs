//! Partitions, scans in rounds, and their fusion.

use super::*;

fn program(entry: &str) -> Kernel {
    static ALL: LazyLock<Program> = LazyLock::new(|| ir::parse(include_str!("scans.fir")).unwrap());
    kernel_of(&ALL, entry)
}

fn rewrites(kernel: &Kernel, kind: &str) -> usize {
    kernel.report.rewrites.get(kind).copied().unwrap_or(0)
}

fn kernels_named(kernel: &Kernel, sizes: [i64; 2], kind: &str) -> usize {
    kernel.compiled(sizes, Settings::default()).iter().filter(|line| line.starts_with(kind)).count()
}

#[test]
fn partitions_compute_no_prefixes() {
    for entry in ["every_width", "looked_up", "three_kinds", "both_ends", "sorted"] {
        let partition = program(entry);
        assert_eq!(rewrites(&partition, "partition"), 1, "{entry}");
        let kernels = ["classify", "distribute", "segscan"].map(|kind| kernels_named(&partition, [50_000, 7], kind));
        assert_eq!(kernels, [1, 1, 0], "{entry}");
        partition.assert_same(&around_vectors(7));
    }
}

#[test]
fn values_are_compressed_in_vectors() {
    program("sorted").assert_instructions([50_000, 0], &["popcnt"]);
}

#[test]
fn a_filter_may_keep_all_few_or_none() {
    program("every_width").assert_same(&[[1500, -99], [1500, 48], [1500, 99]]);
}

#[test]
fn a_partition_skips_the_indices_beyond_its_destination() {
    program("both_ends").assert_same(&[[700, 1], [700, 300], [700, 600], [700, 700]]);
}

#[test]
fn a_predicate_that_fails_fails_the_filter() {
    let filter = program("looked_up");
    assert!(filter.interpreted([1, 1000]).is_err());
    filter.assert_same(&[[1, 1000]]);
}

#[test]
fn prefixes_that_are_scattered_are_computed() {
    let scatter = program("ranks_kept");
    assert_eq!(rewrites(&scatter, "partition"), 0);
    scatter.assert_same(&around_vectors(0));
}

#[test]
fn a_costly_scan_with_a_consumer_stores_only_one_round() {
    let (segments, points) = (program("segments"), 1 << 16);
    assert_eq!(rewrites(&segments, "scan fusion"), 1);
    // The input and the result take five bytes for each point, and the body's values would take five more.
    let controls = Controls { memory_limit: Some(6 * points as usize), ..Controls::default() };
    assert!(segments.run([points, 7], &Settings { stress: true, ..Settings::default() }, &controls).is_ok());
    segments.assert_remark([1 << 20, 7], "segscan", "vectorised at");
    segments.assert_same(&around_vectors(7));
}

#[test]
fn a_costly_scan_alone_stores_its_values_in_its_result() {
    let (sums, points) = (program("gathered_sums"), 1 << 20);
    let controls = Controls { memory_limit: Some(8 * points as usize + (1 << 17)), ..Controls::default() };
    assert!(sums.run([points, 7], &Settings::default(), &controls).is_ok());
    sums.assert_same(&around_vectors(7));
}

#[test]
fn scans_along_rows_are_fused() {
    let rows = program("along_rows");
    assert!(rewrites(&rows, "scan fusion") > 0);
    rows.assert_same(&[[0, 3], [3, 0], [2, 700], [70, 3], [20, 33]]);
}

#[test]
fn rows_are_carried_from_round_to_round() {
    program("down_columns").assert_same(&[[0, 3], [3, 0], [700, 3], [90, 20]]);
}

#[test]
fn a_loop_over_flattened_rows_gives_the_same_as_a_nest() {
    program("flat_rows").assert_same(&[[0, 3], [3, 0], [50, 1], [31, 7], [40, 20], [3, 100]]);
}

#[test]
fn the_padding_of_rows_is_skipped() {
    program("padded_rows").assert_same(&[[0, 3], [3, 0], [50, 1], [31, 7], [40, 20], [3, 100]]);
}

#[test]
fn rows_are_filtered_by_their_numbers() {
    let filter = program("kept_rows");
    assert_eq!(kernels_named(&filter, [900, 3], "distribute"), 1);
    filter.assert_same(&[[0, 3], [3, 0], [700, 1], [700, 3], [90, 20], [3, 200]]);
}

/// As Futhark 0.27.1 prints it: one statement scans, scatters and counts.
const FUSED_FILTER: &str = r#"
entry("fused", {n: i64, m: i64}, {[]i64, []i64})
entry_fused (n_1 : i64, m_2 : i64) : {[n_1]i64, [1i64]i64} = {
  let {xs_3 : [n_1]i64} = iota64(n_1, 5i64, 7i64)
  let {is_4 : [n_1]i64} = iota64(n_1, 0i64, 1i64)
  let {last_5 : i64} = sub64(n_1, 1i64)
  let {kept_6 : [n_1]i64} = replicate([n_1], 0i64)
  let {count_7 : [1i64]i64} = replicate([1i64], n_1)
  let {kept_8 : [n_1]i64, count_9 : [1i64]i64} =
    with_acc({([n_1], {kept_6}), ([1i64], {count_7})},
      \ {k_10 : unit, c_11 : unit, a_12 : KEPT, b_13 : COUNT} : {KEPT, COUNT} ->
        let {a_14 : KEPT, b_15 : COUNT} = screma(n_1, {xs_3, is_4, a_12, b_13},
          \ {x_16 : i64, i_17 : i64, a_18 : KEPT, b_19 : COUNT} : {i64, bool, i64, i64, KEPT, COUNT} ->
            let {rest_20 : i64} = smod64(x_16, 11i64)
            let {keeps_21 : bool} = slt64(rest_20, m_2)
            let {flag_22 : i64} = btoi bool keeps_21 to i64
            in {flag_22, keeps_21, x_16, i_17, a_18, b_19},
          {\ {x_23 : i64, y_24 : i64} : {i64} -> let {sum_25 : i64} = add64(x_23, y_24) in {sum_25}, {0i64}},
          {},
          \ {seen_26 : i64, keeps_27 : bool, x_28 : i64, i_29 : i64, a_30 : KEPT, b_31 : COUNT} : {KEPT, COUNT} ->
            let {before_32 : i64} = sub64(seen_26, 1i64)
            let {to_33 : i64} = if keeps_27 then {before_32} else {-1i64} : {i64}
            let {a_34 : KEPT} = update_acc(a_30, {to_33}, {x_28})
            let {is_last_35 : bool} = eq_i64(i_29, last_5)
            let {at_36 : i64} = if is_last_35 then {0i64} else {-1i64} : {i64}
            let {b_37 : COUNT} = update_acc(b_31, {at_36}, {seen_26})
            in {a_34, b_37})
        in {a_14, b_15})
  in {kept_8, count_9}
}"#;

#[test]
fn a_filter_that_is_one_statement_is_a_partition_too() {
    let text = FUSED_FILTER.replace("KEPT", "acc(k_10, [n_1], {i64})").replace("COUNT", "acc(c_11, [1i64], {i64})");
    let filter = kernel_of(&ir::parse(&text).unwrap(), "fused");
    assert_eq!(kernels_named(&filter, [900, 4], "distribute"), 1);
    filter.assert_same(&around_vectors(4));
}

#[test]
fn lanes_go_across_the_narrow_rows_of_a_reduction() {
    let sums = program("column_sums");
    sums.assert_remark([100_000, 3], "segred", "with strided accesses shuffled");
    sums.assert_same(&[[0, 3], [3, 0], [700, 1], [700, 2], [701, 3], [65, 4], [90, 5], [90, 20]]);
}

#[test]
fn prefixes_that_nothing_uses_are_not_stored() {
    let (sums, points) = (program("sums_only"), 1 << 16);
    // The input and the sums take eight bytes for each point, and the flags would take another.
    let controls = Controls { memory_limit: Some(8 * points as usize + (1 << 15)), ..Controls::default() };
    assert!(sums.run([points, 7], &Settings { stress: true, ..Settings::default() }, &controls).is_ok());
    sums.assert_same(&around_vectors(7));
}
