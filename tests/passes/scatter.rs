use super::*;

const STANDARD: &str = include_str!("scatters.standard.fir");
const GPU: &str = include_str!("scatters.gpu.fir");

/// The entry point after each pipeline that takes it, with its results checked.
fn optimised(entry: &str) -> [Optimised; 3] {
    [(STANDARD, Target::Mc), (STANDARD, Target::Gpu), (GPU, Target::Gpu)].map(|(text, target)| {
        let optimised = Optimised::new(only(&parse(text), entry), &config(target));
        [[0, 0], [1, 1], [3, 9], [40, 2], [2, 40]].iter().for_each(|sizes| optimised.assert_same(sizes));
        optimised
    })
}

#[test]
fn writers_are_elected_where_indices_may_repeat() {
    for entry in ["pairs", "rows", "unselected", "overlapping"] {
        for optimised in optimised(entry) {
            assert_eq!(optimised.fired("elected scatter"), 1, "{entry}");
        }
    }
}

#[test]
fn filters_partitions_and_radix_steps_need_no_election() {
    for entry in ["selected", "parted", "by_digit"] {
        for optimised in optimised(entry) {
            assert_eq!((optimised.fired("distinct scatter"), optimised.fired("elected scatter")), (1, 0), "{entry}");
        }
    }
}

#[test]
fn a_scratch_array_is_cleared_unless_the_scatter_fills_it() {
    for (entry, uncleared) in [("selected", 2), ("parted", 2), ("with_room", 0)] {
        for optimised in optimised(entry) {
            assert_eq!(optimised.fired("scratch left uncleared"), uncleared, "{entry}");
        }
    }
    assert_eq!(optimised("with_room")[0].count(|exp| matches!(exp, Exp::Scratch)), 1);
}

#[test]
fn a_scratch_array_is_cleared_unless_the_loop_fills_it() {
    let uncleared = |bound: &str, value: &str| {
        let text = format!(
            r#"entry("main", {{n: i64, m: i64}}, []i64) entry_main (n_1 : i64, m_2 : i64) : {{[n_1]i64}} = {{
              let {{blank_3 : [n_1]i64}} = scratch(i64, n_1)
              let {{all_4 : [n_1]i64}} = loop {{part_5 : *[n_1]i64}} = {{blank_3}} for i_6:i64 < {bound} do {{
                let {{x_7 : i64}} = {value}
                let {{more_8 : [n_1]i64}} = part_5 with [i_6] = x_7
                in {{more_8}}
              }}
              in {{all_4}} }}"#
        );
        let optimised = Optimised::new(parse(&text), &config(Target::Mc));
        optimised.assert_same(&[5, 3]);
        optimised.fired("scratch left uncleared")
    };
    assert_eq!([uncleared("n_1", "i_6"), uncleared("m_2", "i_6"), uncleared("n_1", "part_5[2i64]")], [1, 0, 0]);
}

fn mixed_values(text: &str, options: frun::Options) -> i64 {
    let program = frun::Program::parse(text).unwrap();
    let executable = frun::Runtime::new(options).unwrap().compile(&program).unwrap();
    let arguments = frun::ValueReader::new(&b"200000 20000 40"[..]).arguments(program.entry("mixed").unwrap());
    executable.call("mixed", arguments.unwrap()).unwrap().scalar().unwrap()
}

#[test]
fn threads_that_meet_leave_one_whole_value() {
    assert_eq!(mixed_values(STANDARD, frun::Options::new().threads(4)), 0);
}

#[cfg(all(feature = "cli", feature = "opencl"))]
#[test]
fn so_do_those_of_a_device() {
    if crate::opencl::is_available() {
        for text in [STANDARD, GPU] {
            assert_eq!(mixed_values(text, frun::Options::new().backend(frun::Backend::OpenCl)), 0);
        }
    }
}
