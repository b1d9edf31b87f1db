//! Arguments, results and failures of calls.

use std::sync::mpsc;

use frun::{Backend, ErrorKind, Options, Program, Runtime, Value};

use super::{SAMPLER, compile, on_each_backend, shown};

#[test]
fn arrays_go_in_and_come_out() {
    on_each_backend(Options::new(), |sampler| {
        let matrix = Value::from_slice(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], &[2, 3]).unwrap();
        assert_eq!(sampler.call("rows", [matrix]).unwrap().as_slice::<f64>().unwrap(), [6.0, 15.0]);
        assert_eq!(shown(sampler.call("positive", [vec![3, -1, 4].into()])), "[3i32, 4i32]");
        assert_eq!(sampler.call("positive", [vec![-1].into()]).unwrap().as_slice::<i32>().unwrap(), [0; 0]);
        assert_eq!(
            sampler.call("negate", [vec![true, false].into()]).unwrap().as_slice::<bool>().unwrap(),
            [false, true]
        );
    });
}

#[test]
fn a_result_and_a_borrow_go_into_one_call() {
    on_each_backend(Options::new(), |sampler| {
        let heights = sampler.call("heights", [sampler.call("diagonal", [2i64.into()]).unwrap()]).unwrap();
        let weights = vec![5f32, 7.0];
        assert_eq!(shown(sampler.call("dot", [heights, weights.as_slice().into()])), "14.0f32");
    });
}

#[test]
fn consumption_never_changes_what_the_caller_keeps() {
    on_each_backend(Options::new(), |sampler| {
        let lent = [1, 2];
        assert_eq!(shown(sampler.call("bump", [lent[..].into()])), "[2i32, 2i32]");
        let kept = sampler.call("bump", [lent[..].into()]).unwrap();
        assert_eq!(shown(sampler.call("bump", [kept.clone()])), "[3i32, 2i32]");
        assert_eq!((std::hint::black_box(lent), kept.to_string().as_str()), ([1, 2], "[2i32, 2i32]"));
    });
}

#[test]
fn what_is_given_away_is_updated_in_place() {
    let given = vec![1; 1000];
    let address = given.as_ptr();
    let result = compile(Options::new()).call("bump", [given.into()]).unwrap();
    let updated = result.as_slice::<i32>().unwrap();
    assert_eq!((updated.as_ptr(), &updated[..2]), (address, &[2, 1][..]));
}

#[test]
fn records_and_opaque_values_pass_between_calls() {
    on_each_backend(Options::new(), |sampler| {
        let point = Value::record([("y", 2f32.into()), ("x", 1f32.into())]).unwrap();
        let mirrored = sampler.call("mirror", [point]).unwrap();
        let circle = sampler.call("circle", [mirrored.field("x").unwrap()]).unwrap();
        assert_eq!(circle.to_string(), "#<opaque shape>");
        assert_eq!(shown(sampler.call("area", [circle])), "12.0f32");

        let points = sampler.call("diagonal", [3i64.into()]).unwrap();
        assert_eq!((points.shape(), shown(points.field("x")).as_str()), (vec![3], "[0.0f32, 1.0f32, 2.0f32]"));
        assert_eq!(shown(sampler.call("heights", [points])), "[0.0f32, 2.0f32, 4.0f32]");

        let nested = Value::tuple([1.into(), Value::tuple([2u8.into(), Value::tuple([])])]);
        assert_eq!(shown(sampler.call("nested", [nested])), "2u8\n1i32\ntrue");
    });
}

#[test]
fn a_result_outlives_its_executable_and_suits_another() {
    for (backend, _) in super::backends() {
        let points = compile(Options::new().backend(backend)).call("diagonal", [2i64.into()]).unwrap();
        on_each_backend(Options::new(), |other| {
            assert_eq!(shown(other.call("heights", [points.clone()])), "[0.0f32, 2.0f32]")
        });
    }
}

#[test]
fn wrong_arguments_are_named() {
    on_each_backend(Options::new(), |sampler| {
        let floats = |count| Value::from(vec![1f32; count]);
        let ints = |count| Value::from(vec![1i32; count]);
        let uneven = Value::record([("x", floats(1)), ("y", floats(2))]).unwrap();
        for (entry, arguments, words) in [
            ("dot", vec![floats(1)], "too few values for the entry point `dot (xs: []f32) (ys: []f32) : f32`: got 1"),
            ("main", vec![ints(1), ints(1)], "too many values"),
            ("main", vec![floats(1)], "the parameter `xs`: expected a value of type []i32, found []f32"),
            ("mirror", vec![Value::tuple([1f32.into(), 2f32.into()])], "type point, found (f32, f32)"),
            ("area", vec![1f32.into()], "type shape, found f32"),
            (
                "dot",
                vec![floats(2), floats(3)],
                "`ys` has an invalid size: dimension 1 is 3, but must be 2, like dimension 1 of `xs`",
            ),
            ("counted", vec![2i64.into(), ints(3)], "is 3, but must be 2, the value of `n`"),
            ("pair", vec![ints(1)], "is 1, but must be 2, as its type says"),
            ("wide", vec![ints(2)], "is 2, but must be 3, as its type says"),
            ("heights", vec![uneven], "`points.y` has an invalid size"),
        ] {
            let message = shown(sampler.call(entry, arguments));
            assert!(message.starts_with("InvalidValue") && message.contains(words), "{message}");
        }
        assert_eq!(shown(sampler.call("wide", [ints(3)])), "3i32");
    });
}

#[test]
fn failures_are_typed_and_leave_the_executable_usable() {
    on_each_backend(Options::new(), |sampler| {
        let at = |entry, index: i64| sampler.call(entry, [vec![5, 6].into(), index.into()]);
        let error = at("at", 2).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Assertion);
        assert_eq!(error.message(), "Index [2] out of bounds for array of shape [2].");
        let lines: Vec<_> = error.locations().iter().map(|place| place.split(':').nth(1).unwrap()).collect();
        assert_eq!(lines, ["7", "36"]);

        assert_eq!(at("unguarded", 1 << 40).unwrap_err().kind(), ErrorKind::InvalidOperation);
        assert_eq!(at("absent", 0).unwrap_err().kind(), ErrorKind::Usage);
        assert_eq!(shown(at("at", 1)), "6i32");
    });
}

#[test]
fn loading_and_compiling_fail_with_their_own_kinds() {
    assert_eq!(Program::load("absent.fir").unwrap_err().kind(), ErrorKind::Io);
    assert_eq!(Program::parse("entry(").unwrap_err().kind(), ErrorKind::InvalidProgram);
    assert_eq!(Runtime::new(Options::new().threads(usize::MAX)).unwrap_err().kind(), ErrorKind::Usage);
    let runtime = Runtime::new(Options::new().backend(Backend::Interpreter).parameter("absent", 1)).unwrap();
    assert_eq!(runtime.compile(&Program::load(SAMPLER).unwrap()).unwrap_err().kind(), ErrorKind::Usage);
}

#[test]
fn traces_go_to_the_sink() {
    let (sender, lines) = mpsc::channel();
    on_each_backend(Options::new().on_trace(move |line| sender.send(line.to_owned()).unwrap()), |sampler| {
        sampler.call("traced", [7.into()]).unwrap();
        assert_eq!(lines.try_iter().collect::<Vec<_>>(), ["seen: 7"]);
    });
}
