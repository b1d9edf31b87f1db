//! The command's flags for OpenCL, and its kernel cache.

use std::{fs, path::Path, process::Child};

use super::*;
use crate::cli::{Ran, command, frun};

/// Runs one small kernel, with `folder` as the user's cache folder.
fn start(folder: &Path, flags: &str) -> Child {
    let mut command = command(&format!("{BLOCKS} --backend=opencl -e hostile_text --log {flags}"));
    let mut child = command.env("XDG_CACHE_HOME", folder).env("HOME", folder).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"2 2").unwrap();
    child
}

/// The number of kernels that the run built.
fn builds(child: Child) -> usize {
    let ran = Ran::from(child.wait_with_output().unwrap());
    ran.prints("[0i64, 1i64]\n");
    ran.stderr.matches("build segmap").count()
}

#[test]
fn a_second_run_builds_no_kernel() {
    if !is_available() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let at_once = [(); 2].map(|()| start(folder.path(), ""));
    assert!(at_once.map(builds).contains(&1));
    assert_eq!(builds(start(folder.path(), "")), 0);
}

#[test]
fn a_damaged_cache_file_is_replaced() {
    if !is_available() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kernels.cache");
    let run = || builds(start(folder.path(), &format!("--cache-file {}", file.display())));
    assert_eq!([run(), run()], [1, 0]);
    let mut contents = fs::read(&file).unwrap();
    *contents.last_mut().unwrap() ^= 1;
    for damaged in [&contents[..], &contents[..40]] {
        fs::write(&file, damaged).unwrap();
        assert_eq!([run(), run()], [1, 0]);
    }
}

#[test]
fn the_programs_text_stays_text() {
    if !is_available() {
        return;
    }
    let dump = tempfile::NamedTempFile::new().unwrap();
    let line = format!("{BLOCKS} --backend=opencl -e hostile_text --dump-kernels {}", dump.path().display());
    frun(&line, "3 2").fails(1, "Error: \");\n#error %s 2");
    let text = fs::read_to_string(dump.path()).unwrap();
    assert!(
        text.contains("// \"a */ b.fut:1:1-2??/\"\n__attribute__") && text.contains("kernel void segmap_"),
        "{text}"
    );
    assert!(text.contains("barrier(") && !text.contains("#error"), "{text}");
}

#[test]
fn lists_and_chooses_devices() {
    if !is_available() {
        return;
    }
    let devices = tooling::devices().unwrap();
    frun("--list-devices", "").prints(&format!("{devices}\n"));
    let run = |flags: &str| frun(&format!("{BLOCKS} --backend=opencl -e hostile_text {flags}"), "1 1");
    run("-d #0").prints("[0i64]\n");
    run("-d abacus")
        .fails(1, &format!("no OpenCL device matches the device `abacus`; these are the devices:\n{devices}"));
    run("-p abacus").fails(1, "no OpenCL device matches the platform `abacus`");
}

#[test]
#[cfg(target_os = "linux")]
fn says_what_to_install_without_a_driver() {
    if !is_available() {
        return;
    }
    let no_drivers = tempfile::tempdir().unwrap();
    let mut command = command(&format!("{BLOCKS} --backend=opencl -e ends"));
    let ran = Ran::from_command(command.env("OCL_ICD_VENDORS", no_drivers.path()), "1 1");
    ran.fails(1, "there is no OpenCL device; install your GPU's OpenCL driver");
}
