//! Terminals, pipes, full disks and interrupts.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Write},
    os::{fd::FromRawFd, unix::process::ExitStatusExt},
    ptr,
};

use super::{Ran, command, on_each_backend};

/// The user's side of a new terminal, and the program's.
fn terminal() -> (File, File) {
    let (mut user, mut program) = (0, 0);
    // SAFETY: the call fills in two new descriptors, which nothing else owns.
    unsafe {
        assert_eq!(libc::openpty(&mut user, &mut program, ptr::null_mut(), ptr::null_mut(), ptr::null_mut()), 0);
        (File::from_raw_fd(user), File::from_raw_fd(program))
    }
}

#[test]
fn a_terminal_is_told_what_to_type() {
    let (mut user, program) = terminal();
    let child = command("SAMPLER --backend=interp --timeout 20").stdin(program).spawn().unwrap();
    user.write_all(b"[1, 2]\n\x04").unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap());
    ran.prints("3i32\n");
    assert_eq!(
        ran.stderr,
        "Reading the arguments of `main (xs: []i32) : i32` from the terminal. End them with Ctrl-D.\n"
    );
}

#[test]
fn long_runs_show_progress_on_a_terminal() {
    let (user, program) = terminal();
    let mut child = command("SAMPLER --backend=interp -e successor -r 1000000000000").stderr(program).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"1").unwrap();
    let mut shown = Vec::new();
    BufReader::new(user).read_until(b',', &mut shown).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(shown.starts_with(b"\r\x1b[Krun ") && shown.ends_with(b" of 1000000000000,"), "{}", shown.escape_ascii());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = command("SAMPLER --backend=interp -e zeros").spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"1000 1000").unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 8]).unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = || File::options().write(true).open("/dev/full").unwrap();
    for line in ["SAMPLER --backend=interp", "opt SAMPLER", "info SAMPLER", "completions bash"] {
        Ran::from_command(command(line).stdout(full()), "[1]")
            .fails(1, "cannot write to standard output: No space left");
    }
    super::frun("SAMPLER --backend=interp -t /dev/full", "[1]").fails(1, "cannot write to /dev/full: No space left");
}

#[test]
fn ctrl_c_stops_a_run() {
    for line in on_each_backend("SAMPLER -e forever -L") {
        let mut child = command(&line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"1").unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(log.any(|line| line.unwrap().starts_with("read: ")));
        // SAFETY: it only sends a signal, to a child that has not been waited for.
        unsafe { libc::kill(child.id() as i32, libc::SIGINT) };
        assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGINT));
    }
}

#[test]
fn the_timeout_covers_a_wait_for_input() {
    let mut child = command("SAMPLER --backend=interp --timeout 0.2").spawn().unwrap();
    let _held_open = child.stdin.take();
    Ran::from(child.wait_with_output().unwrap()).fails(1, "timed out after 0.2 seconds");
}
