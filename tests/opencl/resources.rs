//! Values on the device, and its memory.

use frun::{ErrorKind, ir::Prim, value::Datum};

use super::*;

const STEPS: &str = r#"
entry("step", {xs: *[]i64}, *[]i64)
entry_step (n_1 : i64, xs_2 : *[n_1]i64) : {*[n_1]i64} = {
  let {first_3 : i64} = xs_2[0i64]
  let {next_4 : i64} = add64(first_3, 1i64)
  let {updated_5 : [n_1]i64} = xs_2 with [0i64] = next_4
  in {updated_5}
}
"#;

#[test]
fn a_result_stays_on_the_device_and_a_consumed_clone_is_not_changed() {
    if !is_available() {
        return;
    }
    let program = frun::ir::parse(STEPS).unwrap();
    let compiled = frun::gpu::Compiled::new(&program, &Default::default(), &Default::default()).unwrap();
    let step = |xs: Datum<'static>| {
        let n = Datum::Scalar(frun::ir::Scalar::int(Prim::I64, xs.shape()[0]));
        compiled.call("entry_step", vec![n, xs], &Default::default()).unwrap().remove(0)
    };
    let first = |xs: &Datum<'_>| xs.scalars().next().unwrap().as_i64();
    let once = step(Datum::copied_from(Prim::I64, &[1 << 17], &[0; 1 << 20]).unwrap());
    let thrice = step(step(once.clone()));
    assert!(compiled.is_only_on_device(&once) && compiled.is_only_on_device(&thrice));
    assert_eq!((first(&once), first(&thrice)), (1, 3));
}

#[test]
fn too_little_memory_is_an_error_and_the_next_call_works() {
    if !is_available() {
        return;
    }
    let options = Options::new().backend(Backend::OpenCl);
    let (unlimited, limited) = (compile(kernels(), options.clone()), compile(kernels(), options.memory_limit(1 << 20)));
    let cases = [
        (&unlimited, "transposed", (1 << 25, 1 << 25), "out of memory on the device: an array needs"),
        (&limited, "transposed", (1 << 10, 1 << 10), "the memory limit of 1048576 bytes"),
        (&limited, "own_arrays", (1, 1 << 20), "the memory limit of 1048576 bytes"),
    ];
    for (executable, entry, sizes, words) in cases {
        let error = with_sizes(executable, entry, sizes).unwrap_err();
        assert!(error.kind() == ErrorKind::OutOfMemory && error.message().contains(words), "{entry}: {error}");
        assert_eq!(shown(with_sizes(executable, "sums", (1, 2))), "[882i32]");
    }
}
