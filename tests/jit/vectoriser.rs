use super::*;
use frun::loops::{Op, Ty};

const LONG: [i64; 2] = [100_000, 20];

#[test]
fn branches_run_under_masks() {
    let lines = kernel("branches").compiled(LONG, Settings { stress: true, ..Settings::default() });
    assert!(lines.last().unwrap().contains("vectorised at"), "{lines:?}");
    kernel("branches").assert_same(&around_vectors(0));
}

#[test]
fn loops_of_different_lengths_run_under_masks() {
    kernel("collatz").assert_remark([5000, 0], "segmap", "vectorised at");
    kernel("collatz").assert_same(&around_vectors(0));
}

#[test]
fn a_reduction_that_does_not_commute_keeps_its_order() {
    kernel("affine_maps").assert_same(&around_vectors(0));
    let lines = kernel("affine_maps").compiled(LONG, Settings { stress: true, ..Settings::default() });
    assert!(lines.iter().any(|line| line.starts_with("segred") && line.contains("vectorised at")), "{lines:?}");
}

#[test]
fn scans_run_in_the_lanes() {
    kernel("running_maximum").assert_same(&around_vectors(0));
    let lines = kernel("running_maximum").compiled(LONG, Settings { stress: true, ..Settings::default() });
    assert!(lines.last().unwrap().contains("vectorised at"), "{lines:?}");
}

#[test]
fn clamped_borders_are_peeled() {
    kernel("clamped").assert_remark(LONG, "segmap", "borders peeled");
    kernel("clamped").assert_same(&around_vectors(0));
}

#[test]
fn a_rotation_is_contiguous_but_where_it_wraps() {
    kernel("rotated").assert_remark(LONG, "segmap", "borders peeled");
    let shifts = [0, 1, -1, 40, -699, 1400, i64::MAX, i64::MIN];
    kernel("rotated").assert_same(&[around_vectors(5), shifts.map(|shift| [700, shift]).into()].concat());
}

#[test]
fn lanes_have_arrays_of_their_own() {
    kernel("own_tables").assert_remark([5000, 20], "segmap", "depth 0: vectorised at");
    kernel("own_tables").assert_same(&[around_vectors(9), vec![[70, 0]]].concat());
}

#[test]
fn the_outer_loop_gets_the_lanes_around_a_sequential_one() {
    kernel("windows").assert_remark(LONG, "segmap", "depth 0: vectorised at");
    kernel("windows").assert_same(&around_vectors(5));
}

#[test]
fn a_check_that_fails_in_one_lane_reports_that_lane() {
    kernel("overrun").assert_same(&[around_vectors(1), around_vectors(-1)].concat());
    let Err(failure) = kernel("overrun").run([700, 1], &Settings::default(), &Controls::default()) else { panic!() };
    assert_eq!(failure.to_string(), "Index [700] out of bounds for array of shape [700].");
}

#[test]
fn a_short_loop_stays_scalar() {
    kernel("clamped").assert_remark([2, 0], "segmap", "not vectorised");
}

#[test]
fn histograms_are_private_and_unrolled_without_changing_them() {
    kernel("small_bins").assert_remark([1_000_000, 0], "seghist_private", "not vectorised");
    kernel("small_bins").assert_same(&around_vectors(0));
}

#[test]
fn products_are_fused_unless_floats_are_strict() {
    let first = |strict_float| {
        let settings = Settings { strict_float, ..Settings::default() };
        kernel("squares").run([100, 0], &settings, &Controls::default()).unwrap()[0].1[0].as_f64()
    };
    // (1 + 2^-13)^2 - 1, whose last term an `f32` square has no room for.
    let (rounded, exact) = (2_f64.powi(-12), 2_f64.powi(-12) + 2_f64.powi(-26));
    assert_eq!(first(true), rounded);
    let has_fma = Machine::detect(None).unwrap().supports(Op::Fma, Ty::VF32, Ty::VF32);
    assert_eq!(first(false), if has_fma { exact } else { rounded });
}

#[test]
fn indices_of_32_bits_are_contiguous_where_they_do_not_wrap() {
    kernel("narrow_indices").assert_remark(LONG, "segmap", "borders peeled");
    kernel("narrow_indices").assert_same(&[around_vectors(7), vec![[700, i64::from(i32::MAX) - 350]]].concat());
    kernel("narrow_overrun").assert_same(&[[700, 0], [700, 1], [700, 1 << 32], [700, -(1 << 32)]]);
}

#[test]
fn a_loop_over_small_arrays_runs_in_the_lanes() {
    kernel("orbits").assert_remark(LONG, "segmap", "depth 0: vectorised at");
    kernel("orbits").assert_same(&[around_vectors(4), vec![[70, 0]]].concat());
}

#[test]
fn a_loop_that_gathers_prefetches_what_it_reads_in_order() {
    kernel("gathered_sum").assert_instructions(LONG, &["prefetcht0"]);
    kernel("gathered_sum").assert_same(&around_vectors(9));
}

#[test]
fn a_short_inner_loop_has_little_around_it() {
    let in_bounds_or_just_out = [[1, 0], [1, -1], [1, 980], [1, 981]];
    kernel("ragged_sums").assert_same(&[around_vectors(3), in_bounds_or_just_out.into()].concat());
    if widths().any(|bits| bits == 256) {
        let settings = Settings { listing: Listing::Assembly, vector_bits: Some(256), ..Settings::default() };
        let remarks = kernel("ragged_sums").compiled([700, 3], settings.clone());
        assert!(remarks.last().unwrap().contains("1 in flight, with its bounds checks hoisted"), "{remarks:?}");
        let text = kernel("ragged_sums").listing([700, 3], settings);
        let (_, rows) = text.rsplit_once("push rbx").unwrap();
        let hot = &rows[rows.find("; loop").unwrap()..rows.find(" ret\n").unwrap()];
        // The interior is not clamped, no offset is added to each lane, and no index is taken out of a register.
        assert!(["cmovae", "vpaddq", "vpextrq"].iter().all(|mnemonic| !hot.contains(mnemonic)), "{hot}");
        assert_eq!(hot.contains("gather"), !Machine::detect(Some(256)).unwrap().gathers_slowly, "{hot}");
        let shuffles = ["vperm2i128", "vpshufd"].map(|mnemonic| hot.matches(mnemonic).count());
        assert_eq!(shuffles, [0, 2], "two of the last sum's three steps stay within 128 bits: {hot}");
    }
}

#[test]
fn a_count_under_a_masked_key_takes_two_instructions() {
    kernel("masked_counts").assert_instructions([1_000_000, 0], &["prefetcht0", "movzx", "add dword ptr ["]);
    kernel("masked_counts").assert_same(&around_vectors(0));
}

#[test]
fn rows_with_a_recurrence_are_transposed_into_the_lanes() {
    kernel("row_recurrences").assert_remark([5000, 300], "segmap", "with tiles of rows transposed");
    kernel("row_recurrences").assert_same(&[[0, 20], [70, 0], [70, 15], [3, 16], [64, 16], [65, 17], [150, 50]]);
    kernel("mixed_rows").assert_same(&[[64, 32], [131, 37]]);
}
