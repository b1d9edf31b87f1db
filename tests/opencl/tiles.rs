//! The kernels that frun's own passes make, at sizes of several tiles and a partial one.

use frun::tooling::Flatten;

use super::*;

/// Numbers from 1 to 6, which even floats add and multiply exactly.
fn arguments(program: &Program, entry: &str, shapes: &[&[usize]]) -> Vec<Value<'static>> {
    let parameters = program.entry(entry).unwrap().parameters();
    let argument = |(salt, (parameter, shape)): (usize, (&frun::Parameter, &&[usize]))| {
        let numbers = (0..shape.iter().product()).map(|at: usize| 1 + ((at + salt) * 7919 % 1009 % 6) as i32);
        match parameter.ty().to_string().ends_with("f32") {
            true => Value::from_vec(numbers.map(|number| number as f32).collect(), shape).unwrap(),
            false => Value::from_vec(numbers.collect(), shape).unwrap(),
        }
    };
    parameters.iter().zip(shapes).enumerate().map(argument).collect()
}

fn agrees(entry: &str, shapes: &[&[usize]]) {
    static PROGRAM: LazyLock<Program> = LazyLock::new(|| Program::load("tests/passes/kernels.standard.fir").unwrap());
    static TILED: LazyLock<Mutex<Watched>> = LazyLock::new(|| {
        let tweaks = Tweaks { as_gpu: true, flatten: Flatten::Outer, ..Tweaks::default() };
        Watched::new(&PROGRAM, tooling::tweaked(Options::new().backend(Backend::OpenCl), tweaks)).into()
    });
    if !is_available() {
        return;
    }
    let call = |executable: &Executable| shown(executable.call(entry, arguments(&PROGRAM, entry, shapes)));
    let expected = call(&compile(&PROGRAM, Options::new().backend(Backend::Interpreter)));
    let (found, was_tiled) = {
        let tiled = TILED.lock().unwrap();
        tiled.launched.lock().unwrap().clear();
        (call(&tiled.executable), tiled.has_launched("segmap_block"))
    };
    assert!(was_tiled && expected.starts_with('[') && found == expected, "{found:.400}\nis not\n{expected:.400}");
}

macro_rules! forms {
    ($($entry:ident: $($shape:expr),+;)*) => {$(
        #[test]
        fn $entry() {
            agrees(stringify!($entry), &[$(&$shape),+]);
        }
    )*};
}

forms! {
    masked: [18, 19], [17, 19], [5, 19];
    product: [66, 19], [19, 7];
    transposed: [19, 5], [67, 19];
    gradient: [18, 5], [19, 5], [18, 19];
    rows_only: [18, 19], [17];
    pairs: [259], [260];
    matvec: [5, 261], [261];
    iterated_product: [5, 19], [66, 19];
    private_array: [258], [9];
}

#[test]
fn the_default_sizes_and_build_options_reach_the_kernels() {
    if !is_available() {
        return;
    }
    let program = Program::load("tests/passes/kernels.standard.fir").unwrap();
    let shapes: &[&[usize]] = &[&[5, 261], &[261]];
    let call = |options: Options| {
        let tweaks = Tweaks { flatten: Flatten::Outer, ..Tweaks::default() };
        let executable = compile(&program, tooling::tweaked(options.default_threshold(0), tweaks));
        (shown(executable.call("matvec", arguments(&program, "matvec", shapes))), tooling::kernels(&executable))
    };
    let (device, (expected, _)) = (Options::new().backend(Backend::OpenCl), call(Options::new()));
    // PoCL could also abort on so few threads.
    let (found, kernels) = call(device.clone().default_size(frun::Size::ThreadBlock, 2));
    assert!(found == expected && kernels.unwrap().contains("reqd_work_group_size(2, 1, 1)"), "{found}");
    assert!(call(device.build_option("-Dthread=?")).0.contains("refused a kernel"));
}

/// In the loop over tiles, a check that is the same for each tile comes right after a barrier.
#[test]
fn checked_tiles() {
    if !is_available() {
        return;
    }
    let program = Program::load("tests/passes/kernels.standard.fir").unwrap();
    let tweaks = Tweaks { flatten: Flatten::Outer, ..Tweaks::default() };
    let tiled = tooling::tweaked(Options::new().backend(Backend::OpenCl).default_threshold(0), tweaks);
    let [found, expected] = [tiled, Options::new().backend(Backend::Interpreter)].map(|options| {
        let executable = Runtime::new(options).unwrap().compile(&program).unwrap();
        let forms: [(&str, &[&[usize]]); 2] = [("pairs", &[&[259], &[260]]), ("matvec", &[&[5, 261], &[261]])];
        forms.map(|(entry, shapes)| shown(executable.call(entry, arguments(&program, entry, shapes))))
    });
    assert!(expected.iter().all(|text| text.starts_with('[')) && found == expected, "{found:?}\nis not\n{expected:?}");
}
