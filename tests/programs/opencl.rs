//! The same programs on an OpenCL device. Its compiler is slow, so all but the first two tests are left to `.ci/opencl`.

use super::*;
use crate::opencl::{as_gpu, is_available};

fn check(setting: Setting, sources: Vec<Source>, check: fn(&Source, &Subject) -> Vec<String>) {
    if is_available() {
        check_all(&setting, sources, check);
    }
}

fn native() -> Setting {
    Setting::new(Options::new().backend(OpenCl), &[Soacs, Gpu])
}

fn outer_versions_as_on_a_gpu() -> Setting {
    Setting::new(as_gpu(Options::new().default_threshold(0)), &[Soacs, Gpu]).unchecked()
}

#[test]
fn host_code() {
    check(native(), files_in("tests/programs/sequential"), cases::check);
}

#[test]
fn gpu_files() {
    check(outer_versions_as_on_a_gpu(), files_in("tests/programs/gpu"), cases::check);
}

#[test]
#[ignore = "builds hundreds of kernels"]
fn files() {
    // The inputs are so small that few would reach a flat version by default.
    let flat = Setting::new(Options::new().backend(OpenCl).default_threshold(i64::MAX), &[Soacs, Gpu]);
    check(flat, files_in("tests/programs").into_iter().chain(manual_examples()).collect(), cases::check);
}

#[test]
#[ignore = "builds hundreds of kernels"]
fn benchmarks() {
    check(outer_versions_as_on_a_gpu(), benchmarks::sources(), benchmarks::check);
}
