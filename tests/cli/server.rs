//! The server protocol. `tests/clients` has the tests with real clients.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path,
};

use super::{Ran, SAMPLER, command, frun, on_each_backend};

/// Sends the commands of `script` to a server in a folder where the file `data` holds `data`. Each line of the script is
/// a command, then any lines of its reply after ` => `, parted by `|`. A failure is `! ` and some of its message.
fn converse(flags: &str, data: &str, script: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("data"), data).unwrap();
    let steps: Vec<_> =
        script.trim().lines().map(|line| line.trim().split_once(" => ").unwrap_or((line, ""))).collect();
    let mut server = command(&format!("server {flags}"));
    server.arg(path::absolute(SAMPLER).unwrap()).current_dir(&folder);
    let ran =
        Ran::from_command(&mut server, steps.iter().map(|(command, _)| format!("{command}\n")).collect::<String>());

    let replies: Vec<_> = ran.stdout.split_terminator("%%% OK\n").skip(1).collect();
    assert_eq!((ran.status, replies.len()), (Some(0), steps.len()), "{ran:?}");
    for ((command, expected), reply) in steps.into_iter().zip(replies) {
        let fits = match expected.strip_prefix("! ") {
            Some(words) => reply.starts_with("%%% FAILURE\n") && reply.contains(words),
            None if command.trim().starts_with("call ") => {
                reply.lines().last().is_some_and(|line| line.starts_with("runtime: "))
            }
            None => reply.trim_end().replace('\n', "|") == expected,
        };
        assert!(fits, "`{command}` was answered with: {reply}");
    }
}

const INTERPRETER: &str = "--backend=interp";

#[test]
fn calls_take_the_results_of_either_version() {
    let script = r#"
        inputs narrow => i8|u8
        outputs narrow => i8|u8
        output narrow => (i8, u8)
        outputs mirror => point
        outputs nothing
        inputs bump => *[]i32
        output bump => *[]i32
        restore data a i8 b u8 xs []i32
        call narrow old_a old_b a b
        type old_b => u8
        call narrow both a b
        type both => (i8, u8)
        project new_b both 1
        type new_b => u8
        call narrow x y z a b => ! needs its results and arguments
        call positive ys xs
        shape ys => 2
        store "saved file" ys both
        restore "saved file" zs []i32 again "(i8, u8)"
        shape zs => 2"#;
    on_each_backend("").for_each(|flags| converse(&flags, "-1 200 [4, -5, 6]", script));
}

#[test]
fn a_bad_command_changes_nothing() {
    let script = r#"
        restore data xs []i32 i i64
        frobnicate => ! unknown command `frobnicate`
        "" => ! unknown command
        rename xs => ! the command is `rename OLD NEW`
        store "open => ! a quote is not closed
        restore absent a i32 => ! cannot read absent
        restore data a []i32 b bool => ! data: line 1, column 8
        restore data a []i32 => ! expected the end of the input
        restore data a []i32 xs i64 => ! `xs` already exists
        restore data a []i32 b long => ! unknown type `long`
        type a => ! unknown variable `a`
        store absent/file xs => ! cannot write to absent/file
        free xs absent => ! unknown variable `absent`
        call absent => ! unknown entry point
        call bump ys i => ! expected a value of type []i32, found i64
        call at xs xs i => ! `xs` already exists
        call at x xs i => ! Index [7] out of bounds
        set_tuning_param absent 1 => ! unknown tuning parameter `absent`
        call bump ys xs
        call bump zs xs
        free xs
        rename ys xs
        call main x xs"#;
    on_each_backend("").for_each(|flags| converse(&flags, "[1, 2] 7", script));
}

#[test]
fn the_timeout_holds_for_each_call() {
    let script = "
        restore data seed i64 x i32
        call forever y seed => ! timed out after 2 seconds
        call successor y x";
    converse("--timeout 2", "1 1", script);
}

#[test]
fn types_are_described() {
    let script = "
        kind f16 => primitive
        kind [][]f64 => array
        kind point => record
        kind []point => array
        kind shape => sum
        rank [][]f64 => 2
        rank i32 => ! not an array type
        elemtype []point => point
        fields point => x f32|y f32
        fields shape => ! not a record type
        variants shape => circle|- f32|dot|rectangle|- f32|- f32
        attributes main
        tuning_params main";
    converse(INTERPRETER, "", script);
}

#[test]
fn compound_values_are_built_and_taken_apart() {
    let folder = tempfile::tempdir().unwrap();
    let stored = folder.path().join("stored").display().to_string();
    let script = format!(
        "restore data two f32 three f32
        new p point two three
        new q point three three
        new r point two => ! expected 2 values, got 1
        new_array points []point 2 p p
        new_array short []point 3 p p => ! 2 elements do not make the shape [3]
        unzip points xs old_ys
        set points q 1
        set points q 2 => ! the index [2] is out of bounds for the shape [2]
        index second points 1
        new_array one []f32 1 two
        zip uneven []point xs one => ! differ in shape
        zip zipped []point xs xs
        call heights ys zipped
        construct box shape rectangle two three
        construct blob shape blob => ! its variants: `circle`, `dot`, `rectangle`
        variant box => rectangle
        destruct box w h
        call area area box
        store {stored} second ys h area"
    );
    converse(INTERPRETER, "2 3", &script);
    let [three, six] = [3f32, 6.0].map(frun::Value::from);
    let mut expected = Vec::new();
    let twos = vec![2f32; 2].into();
    frun::Value::tuple([three.clone(), three.clone(), twos, three, six]).write_binary(&mut expected).unwrap();
    assert_eq!(fs::read(stored).unwrap(), expected);
}

#[test]
fn the_flags_of_clients_are_taken() {
    let script = r#"
        restore data x i32
        pause_profiling
        call successor y x
        report => {"events":[],"memory":{"default space":0}}
        unpause_profiling
        clear"#;
    converse("--backend=interp --tuning /dev/null --cache-file cache --profile --log", "1", script);
}

#[test]
fn a_line_that_is_too_long_or_not_text_is_refused() {
    let input = [&vec![b'x'; 65 << 20][..], b"\n\xff\ninputs main\n"].concat();
    frun("server SAMPLER --backend=interp", input).prints(
        "%%% OK\n%%% FAILURE\nthe line is longer than 64 MiB\n%%% OK\n\
         %%% FAILURE\nthe line is not text in UTF-8\n%%% OK\n[]i32\n%%% OK\n",
    );
}

#[test]
fn clear_frees_all_variables() {
    let script = "
        restore data xs [][]f64
        shape xs => 1|2
        clear
        shape xs => ! unknown variable
        restore data xs [][]f64";
    converse(INTERPRETER, "[[1, 2]]", script);
}

#[test]
fn logs_traces_and_single_events_reach_the_client() {
    let (_data, path) = super::file_with("7 1000");
    let script = format!("restore {path} x i32 n i64\ncall traced y x\ncall diagonal p n\ncall diagonal q n\nreport\n");
    let ran = frun("server SAMPLER -L -P", script);
    let report = ran.stdout.lines().find(|line| line.starts_with("{\"events\"")).unwrap();
    assert!(ran.stderr.is_empty() && ran.stdout.contains("seen: 7") && ran.stdout.contains("call traced: "), "{ran:?}");
    assert!(report.matches("\"count\":1").count() == 2 && !report.contains("call "), "{report}");
    assert!(report.ends_with("\"memory\":{\"default space\":8192}}"), "{report}");
}

#[test]
fn the_server_ends_when_its_client_goes_away_during_a_call() {
    let (_data, path) = super::file_with("1");
    let mut server = command("server SAMPLER").spawn().unwrap();
    let mut commands = server.stdin.take().unwrap();
    write!(commands, "restore {path} x i64\ncall forever y x\n").unwrap();
    assert_eq!(BufReader::new(server.stdout.take().unwrap()).lines().take(2).count(), 2);
    assert!(server.wait().unwrap().success());
}
