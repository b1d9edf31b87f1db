//! Each mistake has its message and its exit status.

use std::fs;

use super::{Ran, command, file_with, frun, on_each_backend};

#[test]
fn bad_data_has_status_1() {
    let vector_of = |size: i64| [&b"b\x02\x01 i32"[..], &size.to_le_bytes()].concat();
    let [petabytes, overflowing, negative] = [1 << 50, i64::MAX, -1].map(vector_of);
    for (entry, input, words) in [
        ("dot", &b"[1]"[..], "cannot read the parameter `ys` of type []f32: the input ends before this value"),
        ("main", b"[1] [2]", "too many values for the entry point `main (xs: []i32) : i32`: line 1, column 5"),
        (
            "main",
            b"[1f32]",
            "`xs` of type []i32: line 1, column 2: expected a value of type i32, but `1f32` has type f32",
        ),
        ("main", b"[[1]]", "`xs` of type []i32: line 1, column 2: expected an array of type []i32, of rank 1"),
        ("mirror", b"1 oops", "`p.y` of type f32: line 1, column 3: expected a value of type f32, found `oops`"),
        ("dot", b"[1] [1, 2]", "the parameter `ys` has an invalid size: dimension 1 is 2, but must be 1"),
        ("rows", b"[[1, 2],\n [3]]", "line 2, column 4: the array is ragged"),
        ("narrow", b"300 0", "`signed` of type i8: line 1, column 1: `300` is out of range for i8"),
        ("successor", b"b\x02\0 i32\x01", "`x` of type i32: the binary data is truncated"),
        ("main", &petabytes, "the binary header asks for [1125899906842624]i32: out of memory"),
        ("main", &overflowing, "the size of an array overflows"),
        ("main", &negative, "the binary header has the negative size -1"),
        ("main", b"b\x02\0 i32\0\0\0\0", "`xs` of type []i32: expected []i32, found a binary value of type i32"),
        ("main", &[b'['; 100_000], "of rank 1, but it has more"),
        ("successor", &[b'9'; 100_000], "found `9999999999999999999999999999999999999999...`"),
    ] {
        frun(&format!("SAMPLER --backend=interp -e {entry}"), input).fails(1, words);
    }
}

#[test]
fn a_failed_run_has_status_1() {
    for line in on_each_backend("SAMPLER") {
        let run = |flags, input| frun(&format!("{line} {flags}"), input);
        let backtrace = "Error: Index [2] out of bounds for array of shape [2].\n\nBacktrace:\n-> #0  sampler.fut:7:";
        run("-e at", "[1, 2] 2").fails(1, backtrace);
        run("-e unguarded", "[1, 2] 2").fails(1, "out of bounds");
        run("-e zeros", "1000000000 1000000").fails(1, "8000000000000000 bytes");
        run("-e zeros", "4294967296 4294967296").fails(1, "overflows");
        run("-e zeros", "-1 -1").fails(1, "negative");
        run("-e zeros --memory-limit 1.5K", "20 10").fails(1, "the memory limit of 1536 bytes");
        run("-e forever --timeout 0.3", "1").fails(1, "Error: timed out after 0.3 seconds");
    }
}

#[test]
fn wrong_usage_has_status_2() {
    let (_tuning, tuning) = file_with("a=1\nb\n");
    for (line, words) in [
        ("", "Usage: frun"),
        ("SAMPLER --fast", "unexpected argument '--fast'"),
        ("SAMPLER -r 0", "invalid value '0' for '--runs"),
        ("SAMPLER --timeout 0", "expected a positive number of seconds"),
        ("SAMPLER --memory-limit lots", "expected a number of bytes"),
        ("SAMPLER --num-threads 1000000", "more than the limit of 4096"),
        ("SAMPLER --param width", "expected NAME=VALUE"),
        ("SAMPLER --param width=1", "unknown tuning parameter `width`"),
        (&format!("SAMPLER --tuning {tuning}"), ":2: expected NAME=VALUE: b"),
        ("SAMPLER --disable-pass tiling", "possible values: simplify"),
        ("SAMPLER --target gpu", "--target is not that of --backend"),
        ("SAMPLER -e mian", "unknown entry point `mian`; the program's entry points: `"),
        ("examples/ripples.fir", "the program's entry points: `still`, `render`, `splash`, `advance`"),
        ("bench/programs/matmul.standard.fir --param width=1", "on this back end: `main.tile_0_"),
        ("SAMPLER -e area", "the parameter `s`: the opaque type `shape` has no text or binary format"),
        ("SAMPLER -e diagonal", "the result: the opaque type `[]point`"),
        ("opt SAMPLER --target mc --param width=1", "unknown tuning parameter `width`"),
        ("explain SAMPLER --param width=1", "unknown tuning parameter `width`"),
        ("test tests --backend=opencl", "--backend must come first"),
        ("absent.fir", "cannot read absent.fir: No such file"),
        ("tests", "cannot read tests: Is a directory"),
        (
            "tests/programs/gpu/segmap.fir -e table",
            "GPU representation, which the `mc` back end does not take; use `--backend=opencl`",
        ),
        (
            "opt --target gpu tests/programs/mc/segmap.fir",
            "MC representation, which this target does not take; use `--target=mc`",
        ),
        ("tests/programs/mc/segmap.fir --backend=opencl --print-params", "does not take; use `--backend=mc`"),
        ("opt SAMPLER --dump-after extract --disable-pass extract", "the pass `extract` does not run"),
    ] {
        frun(line, "").fails(2, words);
    }
}

#[test]
fn what_is_not_valid_ir_has_status_2() {
    let with_memory = "fun f () : {i32} = {\n  let {mem_1 : mem} = alloc(4i64)\n  in {0i32}\n}";
    let deep = format!("#[{}", "a(".repeat(100_000));
    let high_rank = format!("fun f (xs_1 : {}i32) : {{}} = {{ {{}} }}", "[1i64]".repeat(33));
    for (content, words) in [
        (&fs::read("examples/statistics.fut").unwrap()[..], "futhark dev --standard"),
        (with_memory.as_bytes(), "`futhark dev --gpu` in place of `--gpu-mem`"),
        (deep.as_bytes(), "this nests deeper than the limit of 500 levels"),
        (high_rank.as_bytes(), "there are more dimensions than the limit of 32"),
        (b"fun f () : {i32} = {\n  {x_1}\n}", ":2:4: "),
        (b"\x7fELF\xff\xfe", "is not text in UTF-8"),
        (b"", "the text is empty"),
    ] {
        let (_file, path) = file_with(content);
        frun(&path, "").fails(2, words);
    }
}

#[test]
fn a_file_over_the_limit_is_not_read() {
    let (file, path) = file_with("");
    file.as_file().set_len(1 << 36).unwrap();
    frun(&path, "").fails(2, "is larger than the limit of 1024 MiB");
}

#[test]
fn source_without_futhark_says_how_to_get_ir() {
    let without_futhark = |line| Ran::from_command(command(line).env("PATH", "/nonexistent"), "");
    without_futhark("examples/statistics.fut").fails(2, "`futhark dev --standard program.fut > program.fir`");
    without_futhark("test examples/statistics.fut").fails(2, "`futhark`, is not on the path");
}

#[test]
fn endless_recursion_has_status_1() {
    for line in on_each_backend("tests/programs/sequential/calls.fir -e recurse") {
        frun(&line, "-1").fails(1, "the recursion is too deep: calls may nest 100000 levels");
    }
}

#[test]
fn flags_and_words_that_would_do_nothing_are_refused() {
    for (line, words) in [
        ("examples/statistics.fir examples/statistics.in", "reads its data from standard input"),
        ("run examples/statistics.fir", "A command comes first, and is one of: check, opt"),
        ("examples/statistics.fir -d NVIDIA", "add `--backend=opencl`"),
        ("examples/statistics.fir --backend=interp --vector-bits 100", "possible values: 128, 256, 512"),
        ("opt examples/statistics.fir --passes extract --param typo=3", "unknown tuning parameter `typo`"),
        ("info bench/programs/matmul.gpu.fir --target mc", "use `--target=gpu`"),
    ] {
        frun(line, "").fails(2, words);
    }
}

#[test]
fn a_mistyped_command_is_called_that() {
    frun("explian SAMPLER", "").fails(2, "there is no command or file `explian`; did you mean `frun explain`?");
    frun("tset", "").fails(2, "did you mean `frun test`?");
}

#[test]
fn check_reports_each_fault_where_it_is() {
    let (_file, path) = file_with(
        "fun f (n_1 : i64, xs_2 : *[n_1]i32, scale_3 : f32) : {[n_1]i32} = {
  let {a_4 : i32} = add32(1i32, scale_3)
  let {b_5 : f32} = fadd32(scale_3, sacle_3)
  let {ys_6 : [n_1]i32} = xs_2 with [0i64] = a_4
  in {xs_2}
}
fun g () : {i32} = {
  let {c_7 : i32} = apply ff() : {i32}
  in {c_7}
}",
    );
    let ran = frun(&format!("check {path}"), "");
    for fault in [
        ":2:33: the operand must have type i32, but `scale_3` has type f32",
        ":3:37: `sacle_3` is not in scope; did you mean `scale_3`?",
        ":5:7: `xs_2` is used after it was consumed",
        ":8:27: there is no function `ff`; did you mean `f`?",
    ] {
        ran.fails(2, fault);
    }
    let json = frun(&format!("check --json {path} SAMPLER"), "").stdout;
    assert!(json.matches("\"message\"").count() == 4 && json.contains("\"line\": 5"), "{json}");
    frun("check --json SAMPLER", "").prints("[]\n");

    let (_file, path) = file_with("fun f () : {i32} = { {1i32 }\nfun g () : {i32} = { in }");
    let ran = frun(&format!("check {path}"), "");
    assert!(ran.stderr.matches("Error: ").count() == 2 && ran.stderr.contains(":2:25: "), "{ran:?}");
}
