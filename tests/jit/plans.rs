//! The memory plan, tiny loops and time tiles.

use super::*;

fn planned(entry: &str) -> Kernel {
    static ALL: LazyLock<Program> = LazyLock::new(|| ir::parse(include_str!("plans.fir")).unwrap());
    kernel_of(&ALL, entry)
}

impl Kernel {
    /// Whether a run needs room for at most so many arrays of `bytes`.
    fn fits(&self, sizes: [i64; 2], arrays: usize, bytes: usize) -> bool {
        let controls = Controls { memory_limit: Some(arrays * bytes + bytes / 8), ..Controls::default() };
        self.run(sizes, &Settings::default(), &controls).is_ok()
    }

    fn runs(&self, sizes: [i64; 2], kind: &str) -> bool {
        self.compiled(sizes, Settings::default()).iter().any(|line| line.starts_with(kind))
    }
}

const LARGE: i64 = 1 << 18;

#[test]
fn a_copy_is_not_made_unless_its_original_changes_while_it_is_read() {
    let (knock_out, snapshot) = (planned("knock_out"), planned("snapshot"));
    assert!(knock_out.fits([LARGE, 2], 1, 8 * LARGE as usize));
    knock_out.assert_same(&around_vectors(3));
    snapshot.assert_same(&around_vectors(0));
}

#[test]
fn the_parts_of_a_concatenation_are_made_in_it() {
    let joined = planned("joined");
    assert!(joined.fits([LARGE, LARGE], 2, 8 * LARGE as usize));
    joined.assert_same(&[[0, 0], [0, 5], [70, 0], [33, 700], [-1, 4], [4, -1]]);
}

#[test]
fn a_new_row_is_made_in_its_matrix_unless_it_reads_that() {
    let (replaced, from_itself) = (planned("row_replaced"), planned("row_from_itself"));
    assert!(replaced.fits([LARGE, 1], 3, 4 * LARGE as usize));
    for kernel in [replaced, from_itself] {
        kernel.assert_same(&[[0, 0], [70, 0], [700, 2], [9, 3], [9, -1]]);
    }
}

#[test]
fn a_loop_of_tiny_operations_is_one_kernel() {
    let kernel = planned("small_steps");
    assert!(kernel.runs([16, 100], "loop") && !kernel.runs([16, 100], "seg"));
    assert!(!kernel.runs([LARGE, 2], "loop"));
    kernel.assert_same(&[around_vectors(5), vec![[16, 0]]].concat());
}

#[test]
fn stencil_steps_on_large_arrays_are_tiled_in_time() {
    for name in ["clamped", "staggered"] {
        let kernel = planned(name);
        assert!(kernel.runs([8 * LARGE, 4], "time_tile") && !kernel.runs([LARGE / 16, 4], "time_tile"), "{name}");
        let stress = Settings { stress: true, ..Settings::default() };
        assert!(kernel.compiled([301, 7], stress).iter().any(|line| line.starts_with("time_tile")), "{name}");
        kernel.assert_same(&[[0, 3], [5, 3], [130, 3], [170, 4], [301, 7], [403, 24]]);
    }
}

#[test]
fn steps_that_read_far_rows_are_not() {
    let kernel = planned("mirrored");
    assert!(!kernel.runs([8 * LARGE, 4], "time_tile"));
    kernel.assert_same(&[[403, 7]]);
}

#[test]
fn lanes_that_part_ways_keep_their_short_arrays_in_one_block() {
    let kernel = planned("adaptive");
    let lines = kernel.compiled([700, 900], Settings { stress: true, ..Settings::default() });
    assert!(lines.iter().all(|line| !line.contains("choose between arrays")), "{lines:#?}");
    kernel.assert_same(&around_vectors(0));
    kernel.assert_same(&around_vectors(3));
}

#[test]
fn an_index_may_be_divided_twice() {
    let kernel = planned("blocks");
    kernel.assert_remark([LARGE, 64], "segmap", "borders peeled");
    kernel.assert_same(&[[0, 1], [700, 1], [700, 5], [9000, 64]]);
}
