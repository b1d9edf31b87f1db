//! Under the system's limits on memory, the command gives its result or an error, and never dies of a signal.

use std::process::Command;

use super::{FRUN, Ran, SAMPLER};

fn limited(limit: &str, flags: &str, input: &str) -> Ran {
    let script = format!(r#"ulimit {limit} && exec "$0" {SAMPLER} {flags}"#);
    Ran::from_command(Command::new("sh").args(["-c", &script, FRUN]), input)
}

#[test]
fn a_small_run_needs_little_memory() {
    for limit in ["-v 300000", "-v 150000", "-d 100000", "-d 50000", "-s 128"] {
        for flags in ["--num-threads 4096 --stress", "--backend=interp --timeout 100"] {
            limited(limit, flags, "[1, 2, 3, 4]").prints("10i32\n");
        }
    }
}

#[test]
fn too_little_memory_is_an_error() {
    limited("-d 8000", "", "[1]").fails(1, "Error: out of memory");
    for limit in ["-v 300000", "-d 100000"] {
        #[cfg(feature = "opencl")]
        limited(limit, "--backend=opencl", "[1]").fails(1, "Error: out of memory");
        limited(limit, "-e zeros -n", "40000 1000").fails(1, "out of memory: cannot allocate 320000000 bytes");
    }
}

#[test]
fn an_array_that_nearly_fills_the_memory_kills_nothing() {
    let outcomes = (3000..=8000).step_by(250).map(|rows| limited("-d 60000", "-e zeros -n", &format!("{rows} 1000")));
    let (fitted, refused): (Vec<_>, Vec<_>) = outcomes.partition(|ran| ran.status == Some(0));
    assert!(!fitted.is_empty() && !refused.is_empty());
    refused.iter().for_each(|ran| ran.fails(1, "Error: out of memory"));
}
