//! Drivers with other habits than PoCL's, which `driver.c` imitates, and how often frun calls on a driver.

use std::{path::PathBuf, process::Command};

use super::*;
use crate::cli::{Ran, command, frun};

const STEPS: &str = "tests/opencl/steps.fir";

/// What a run through the imitation printed, which is what the interpreter prints.
fn through_driver(faults: &str, line: &str, input: &str) -> Ran {
    let ran = unchecked_through_driver(faults, line, input);
    ran.prints(&frun(&format!("{line} --backend=interp"), input).stdout);
    ran
}

fn unchecked_through_driver(faults: &str, line: &str, input: &str) -> Ran {
    static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
        let library = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("libdriver.so");
        let flags = ["-shared", "-fPIC", "tests/opencl/driver.c", "-Wl,--no-as-needed", "-l:libOpenCL.so.1", "-o"];
        assert!(Command::new("cc").args(flags).arg(&library).status().unwrap().success());
        library
    });
    // The cache's key would not tell this driver's kernels from the real one's.
    let mut command = command(&format!("{line} --backend=opencl --cache-file /dev/null"));
    Ran::from_command(command.env("OPENCL_DYLIB_PATH", &*LIBRARY).env("FAULTS", faults), input)
}

fn count(ran: &Ran, what: &str) -> usize {
    let number = ran.stderr.split_whitespace().find_map(|word| word.strip_prefix(what)?.strip_prefix('='));
    number.unwrap_or_else(|| panic!("no {what} in {}", ran.stderr)).parse().unwrap()
}

#[test]
fn the_host_does_not_wait_for_a_sum_that_only_kernels_use() {
    if !is_available() {
        return;
    }
    let ran = through_driver("", &format!("{STEPS} -e centred"), "1000 100");
    assert!(count(&ran, "waits") <= 3 && count(&ran, "launches") <= 201, "{}", ran.stderr);
}

#[test]
fn a_value_and_the_kernels_failures_take_one_wait() {
    if !is_available() {
        return;
    }
    // Ten steps halve 999 to nothing.
    let ran = through_driver("", &format!("{STEPS} -e halved"), "1000 0");
    assert!((10..=14).contains(&count(&ran, "waits")), "{}", ran.stderr);
}

#[test]
fn the_host_does_not_wait_for_arrays_of_known_sizes() {
    if !is_available() {
        return;
    }
    let [once, often] =
        [1, 10].map(|runs| through_driver("", &format!("{DEVICES} -e from_argument -r {runs}"), "99 300"));
    assert!(count(&often, "waits") - count(&once, "waits") <= 10, "{} {}", once.stderr, often.stderr);
}

#[test]
fn small_arrays_from_the_host_reuse_buffers() {
    if !is_available() {
        return;
    }
    let ran = through_driver("", &format!("{STEPS} -e weighted"), "10 100");
    assert!(count(&ran, "buffers") <= 6 && count(&ran, "waits") <= 3, "{}", ran.stderr);
}

#[test]
fn a_launch_that_finds_no_memory_is_made_again_without_the_idle_buffers() {
    if !is_available() {
        return;
    }
    let line = format!("{STEPS} -e growing");
    assert!(count(&through_driver("lazy-16-megabytes", &line, "500000 6"), "refusals") > 0);
    unchecked_through_driver("lazy-16-megabytes", &line, "5000000 1").fails(1, "out of memory on the device");
}

#[test]
fn scratch_shrinks_to_the_memory_that_is_really_there() {
    if !is_available() {
        return;
    }
    let ran = through_driver("lazy-16-megabytes", &format!("{DEVICES} -e known_sizes"), "700 10000");
    assert!(count(&ran, "refusals") > 0, "{}", ran.stderr);
}

#[test]
fn a_fills_pattern_may_be_read_late() {
    if !is_available() {
        return;
    }
    through_driver("late-fills", &format!("{STEPS} -e poked"), "100000 5");
}

#[test]
fn a_limit_on_every_kernels_group_costs_one_build() {
    if !is_available() {
        return;
    }
    let line = format!("{KERNELS} -e product --default-threshold 0 --default-tile-size 32 --default-reg-tile-size 2");
    let [plain, limited] = ["", "small-groups"].map(|faults| count(&through_driver(faults, &line, "67 19"), "builds"));
    assert_eq!(limited, plain + 1);
}

#[test]
fn a_compiler_may_refuse_what_its_macros_offer() {
    if !is_available() {
        return;
    }
    let line = format!("{KERNELS} -e float_counts");
    let [plain, refusing] =
        ["", "false-macros"].map(|faults| count(&through_driver(faults, &line, "600 901"), "builds"));
    assert_eq!(refusing, plain + 1);
}

#[test]
fn flushed_subnormals_are_announced_or_kept() {
    if !is_available() {
        return;
    }
    let (line, warning) = (format!("{DEVICES} -e subnormals"), "flushes subnormal f32 values to zero");
    let kept = through_driver("flushing", &format!("{line} --strict-float"), "40 12345");
    let flushed = unchecked_through_driver("flushing", &line, "40 12345");
    assert!(!kept.stderr.contains(warning) && flushed.stderr.contains(warning), "{}", flushed.stderr);
    assert_ne!(flushed.stdout, kept.stdout);
    assert!(!through_driver("flushing", &format!("{STEPS} -e poked"), "9 1").stderr.contains(warning));
}
