//! What the kernels' texts must have, also for compilers whose devices are not at hand.

use std::process::Command;

use frun::{
    gpu::{Compiled, Limits, Settings},
    ir,
};

use super::*;

fn listing(path: &str, narrow: fn(Limits) -> Limits) -> String {
    let program = ir::parse(&std::fs::read_to_string(path).unwrap()).unwrap();
    let settings = Settings { narrow: Some(narrow), ..Settings::default() };
    Compiled::new(&program, &Default::default(), &settings).unwrap().listing().unwrap()
}

#[test]
fn a_gpu_gets_interleaved_arrays_and_narrow_arithmetic() {
    if !is_available() {
        return;
    }
    let gpu = listing(DEVICES, Limits::of_a_small_gpu);
    let cpu = listing(DEVICES, |limits| Limits { is_cpu: true, ..limits });
    for mark in [" * 256)]", "_step)]", "> guess)", "_narrow += 1", " + (int)"] {
        assert!(gpu.contains(mark) && !cpu.contains(mark), "{mark}");
    }
    assert!(
        gpu.contains(" / (uint)v") && gpu.contains(" % (uint)v") && !gpu.contains("heap") && cpu.contains("allocate(")
    );
}

#[test]
fn ranges_remove_the_checks_of_a_maps_own_index() {
    if !is_available() {
        return;
    }
    let runtime = Runtime::new(Options::new().backend(Backend::OpenCl)).unwrap();
    let text = tooling::kernels(&runtime.compile(&Program::load("examples/smooth.fir").unwrap()).unwrap()).unwrap();
    // Of the four, only the program's own two depend on sizes that the kernel knows nothing of.
    assert_eq!(text.matches("if (fail(").count(), 2, "{text}");
}

#[test]
fn updates_use_the_devices_own_atomics() {
    if !is_available() {
        return;
    }
    let text = listing(DEVICES, Limits::of_a_small_gpu);
    for mark in
        ["atom_max((volatile global long", "atom_min((volatile local ulong", "atom_xor(", "if (wanted != expected)"]
    {
        assert!(text.contains(mark), "{mark}");
    }
}

/// PoCL brings a Clang that can compile for GPUs, though without their libraries.
#[test]
fn the_vendors_own_operations_compile_to_their_instructions() {
    let is_installed = |name: &String| Command::new(name).arg("--version").output().is_ok();
    let Some(clang) = (15..30).map(|version| format!("clang-{version}")).find(is_installed) else {
        return assert!(std::env::var_os("FRUN_REQUIRE_OPENCL").is_none(), "there is no Clang");
    };
    if !is_available() {
        return;
    }
    let program = ir::parse(&std::fs::read_to_string(DEVICES).unwrap()).unwrap();
    let narrow = |limits: Limits| Limits { has_sub_groups: true, ..limits.of_a_small_gpu() };
    let settings = Settings { narrow: Some(narrow), ..Settings::default() };
    let file = tempfile::NamedTempFile::with_suffix(".cl").unwrap();
    std::fs::write(&file, Compiled::new(&program, &Default::default(), &settings).unwrap().listing().unwrap()).unwrap();
    for (flags, instructions) in [
        (
            "-target nvptx64-nvidia-nvcl -march=sm_70 -cl-std=CL1.2 -Dcl_nv_pragma_unroll -Xclang -cl-ext=+all",
            &["red.global.add.f32", "red.global.add.f64", "bar.warp.sync"][..],
        ),
        (
            "-target amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -cl-std=CL2.0",
            &["global_atomic_add_f32", "global_atomic_add_f64", "ds_add_f32", "sub_group_barrier"],
        ),
        ("-target spir64 -emit-llvm -cl-std=CL3.0", &["atomic_fetch_add_explicit", "sub_group_barrier"]),
    ] {
        let mut command = Command::new(&clang);
        let output =
            command.args(flags.split(' ')).args(["-w", "-O1", "-S", "-o", "-"]).arg(file.path()).output().unwrap();
        assert!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
        let assembly = String::from_utf8_lossy(&output.stdout);
        instructions.iter().for_each(|it| assert!(assembly.contains(it), "{flags} gives no {it}"));
    }
}
