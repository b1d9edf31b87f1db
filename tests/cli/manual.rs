//! Runs the `console` blocks of the README and of `docs/`.
//!
//! A line that starts with `$ ` is a shell command, and the lines up to the next are what it prints, on either stream.
//! In those, `...` stands for any text. The commands of one page share a folder, which has `examples` and `bench`.

use std::{
    env, fs,
    os::unix::fs::symlink,
    path::{self, Path, PathBuf},
    process::Command,
};

use super::{FRUN, Ran};

/// Each command with what it prints.
fn sessions(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
    blocks.flat_map(|block| block.split("\n$ ").skip(1)).map(|step| step.split_once('\n').unwrap_or((step, "")))
}

fn fits(printed: &str, pattern: &str) -> bool {
    match pattern.split_once("...") {
        None => printed == pattern,
        Some((start, more)) => printed.strip_prefix(start).is_some_and(|rest| {
            (0..=rest.len()).filter_map(|skipped| rest.get(skipped..)).any(|rest| fits(rest, more))
        }),
    }
}

#[test]
fn the_commands_shown_print_what_is_shown() {
    let search_path = format!("{}:{}", Path::new(FRUN).parent().unwrap().display(), env::var("PATH").unwrap());
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).chain([PathBuf::from("README.md")]);
    let mut count = 0;
    for page in pages.filter(|page| page.is_file() && page.extension() == Some("md".as_ref())) {
        let folder = tempfile::tempdir().unwrap();
        for name in ["examples", "bench"] {
            symlink(path::absolute(name).unwrap(), folder.path().join(name)).unwrap();
        }
        for (line, shown) in sessions(&fs::read_to_string(&page).unwrap()) {
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {line}")]).env("PATH", &search_path).current_dir(&folder);
            let printed = Ran::from_command(&mut shell, "").stdout;
            assert!(fits(printed.trim_end(), shown.trim_end()), "{}: `{line}` printed:\n{printed}", page.display());
            count += 1;
        }
    }
    assert!(count >= 10, "only {count} commands were found");
}

#[test]
fn every_flag_is_in_the_manual() {
    let manual = fs::read_to_string("docs/cli.md").unwrap();
    for command in ["", "opt", "explain", "info", "server", "test", "check", "profile", "library"] {
        let help = super::frun(&format!("{command} -h"), "").stdout;
        let flags: Vec<_> = help.split_whitespace().filter(|word| word.starts_with("--")).collect();
        assert!(!flags.is_empty());
        for flag in flags.into_iter().map(|flag| flag.trim_end_matches(|c: char| !c.is_alphanumeric())) {
            assert!(manual.contains(flag), "docs/cli.md does not mention {flag}");
        }
    }
}
