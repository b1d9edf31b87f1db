//! Threads, memory and cancellation.

#[cfg(target_os = "linux")]
use std::{env, process::Command};
use std::{fs, sync::Arc, thread, time::Duration};

use frun::{Backend, Cancellation, ErrorKind, Options, Program, Runtime, Value};

use super::{backends, on_each_backend, shown};

#[test]
fn eight_threads_call_one_executable() {
    let pool = Arc::new(rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap());
    for options in [Options::new(), Options::new().thread_pool(pool)] {
        on_each_backend(options, |sampler| {
            let work = |thread: i32| {
                for round in 0..6 {
                    let count = 300 * round + thread;
                    let numbers: Vec<i32> = (-count..=count).collect();
                    let positive = sampler.call("positive", [numbers[..].into()]).unwrap();
                    assert_eq!(
                        sampler.call("main", [positive]).unwrap().scalar::<i32>().unwrap(),
                        count * (count + 1) / 2
                    );

                    // A failure belongs to the call that had it.
                    let message = shown(sampler.call("at", [vec![0].into(), i64::from(thread + 1).into()]));
                    assert!(message.contains(&format!("Index [{}]", thread + 1)), "{message}");
                }
            };
            thread::scope(|scope| (0..8).for_each(|thread| drop(scope.spawn(move || work(thread)))));
        });
    }
}

#[test]
fn a_call_is_cancelled_from_another_thread() {
    on_each_backend(Options::new(), |sampler| {
        let cancellation = Cancellation::new();
        thread::scope(|scope| {
            let endless = scope.spawn(|| sampler.call_cancellable("forever", [1i64.into()], &cancellation));
            thread::sleep(Duration::from_millis(20));
            assert_eq!(shown(sampler.call("successor", [1.into()])), "2i32");
            cancellation.cancel();
            assert_eq!(endless.join().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
        });
        assert_eq!(shown(sampler.call("successor", [2.into()])), "3i32");
    });
}

#[test]
fn a_runtime_is_cancelled_until_it_is_reset() {
    let cancellation = Cancellation::new();
    on_each_backend(Options::new().cancellation(&cancellation), |sampler| {
        cancellation.cancel();
        assert_eq!(sampler.call("forever", [1i64.into()]).unwrap_err().kind(), ErrorKind::Cancelled);
        cancellation.reset();
        assert_eq!(shown(sampler.call("main", [vec![1, 2].into()])), "3i32");
    });
}

#[test]
fn a_call_with_a_switch_of_its_own_watches_the_runtimes_too() {
    let shutdown = Cancellation::new();
    on_each_backend(Options::new().cancellation(&shutdown), |sampler| {
        shutdown.reset();
        thread::scope(|scope| {
            let endless = scope.spawn(|| sampler.call_cancellable("forever", [1i64.into()], &Cancellation::new()));
            thread::sleep(Duration::from_millis(20));
            shutdown.cancel();
            assert_eq!(endless.join().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
        });
    });
}

#[test]
fn a_panic_in_the_sink_for_traces_fails_only_that_call() {
    let sampler = super::compile(Options::new().on_trace(|_| panic!("no room for the line")));
    assert_eq!(
        shown(sampler.call("traced", [7.into()])),
        "Backend: the function that takes the lines of `trace` panicked"
    );
    assert_eq!(shown(sampler.call("successor", [2.into()])), "3i32");
}

#[test]
fn a_panic_under_generated_code_fails_only_that_call() {
    for (backend, _) in backends().into_iter().filter(|&(backend, _)| backend != Backend::Interpreter) {
        let options = Options::new().backend(backend).on_operation(|_| panic!("no room for the time"));
        let sampler = super::compile(options);
        let said = shown(sampler.call("main", [vec![1, 2].into()]));
        assert_eq!(said, "Backend: the runtime panicked: no room for the time");
        assert_eq!(shown(sampler.call("successor", [2.into()])), "3i32");
    }
}

/// Runs `test` in a process of its own, since it changes what all threads of one share.
#[cfg(target_os = "linux")]
fn alone(name: &str, test: impl FnOnce()) {
    if env::var_os("FRUN_TEST_ALONE").is_some() {
        return test();
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", &format!("api::resources::{name}")]).env("FRUN_TEST_ALONE", "1");
    let output = command.env("RAYON_NUM_THREADS", "1000").output().unwrap();
    let passed = String::from_utf8_lossy(&output.stdout).contains("1 passed");
    assert!(passed && output.stderr.is_empty(), "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
}

/// Lets the process map only this much more.
#[cfg(target_os = "linux")]
fn leave_address_space(mebibytes: u64) {
    let limit = libc::rlimit {
        rlim_cur: status_kib("VmSize:") as u64 * 1024 + (mebibytes << 20),
        rlim_max: libc::RLIM_INFINITY,
    };
    // SAFETY: the call only reads `limit`.
    assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_AS, &limit) }, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_pool_that_cannot_start_is_an_error() {
    alone("a_pool_that_cannot_start_is_an_error", || {
        let (sampler, ones) = (super::compile(Options::new()), vec![1; 1 << 22]);
        // The stacks of a thousand threads take more.
        leave_address_space(25);
        let said = shown(sampler.call("main", [ones[..].into()]));
        assert!(said.starts_with("Backend: cannot start the threads of rayon's pool"), "{said}");
    });
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_address_space_is_an_error_that_passes() {
    alone("running_out_of_address_space_is_an_error_that_passes", || {
        let (sampler, ones) = (super::compile(Options::new().threads(64)), vec![1; 1 << 22]);
        leave_address_space(2);
        assert_eq!(Program::load(super::SAMPLER).unwrap_err().kind(), ErrorKind::OutOfMemory);
        assert_eq!(sampler.call("main", [ones[..].into()]).unwrap_err().kind(), ErrorKind::OutOfMemory);
        // Enough to compile, but not for a thread.
        leave_address_space(25);
        assert_eq!(shown(sampler.call("main", [ones[..].into()])), "4194304i32");
        assert_eq!(sampler.call("zeros", [4000i64.into(), 1000i64.into()]).unwrap_err().kind(), ErrorKind::OutOfMemory);
    });
}

#[test]
fn the_memory_limit_holds_for_each_call() {
    on_each_backend(Options::new().memory_limit(100_000), |sampler| {
        let zeros = |rows: i64| sampler.call("zeros", [rows.into(), 1000i64.into()]);
        for _ in 0..4 {
            assert_eq!(zeros(13).unwrap_err().kind(), ErrorKind::OutOfMemory);
            assert_eq!(zeros(6).unwrap().shape(), [6, 1000]);
        }
    });
}

#[test]
fn the_deepest_nesting_needs_no_large_stack() {
    let depth = frun::ir::MAX_NESTING - 1;
    let opening: String =
        (1..=depth).map(|n| format!("let {{r_{n} : i32}} = if c_{} then {{\n", n % 2 + depth + 1)).collect();
    let closing: String = (1..=depth).rev().map(|n| format!("}} else {{{n}i32}} : {{i32}} in {{r_{n}}}\n")).collect();
    let parameters = format!("c_{} : bool, c_{} : bool", depth + 1, depth + 2);
    let text = format!(
        "entry(\"main\", {{a: bool, b: bool}}, i32) entry_main ({parameters}) : {{i32}} = {{ {opening} 0i32 {closing} }}"
    );
    let run = move || {
        for (backend, _) in backends() {
            let runtime = Runtime::new(Options::new().backend(backend)).unwrap();
            let executable = runtime.compile(&Program::parse(&text).unwrap()).unwrap();
            assert_eq!(shown(executable.call("main", [true.into(), true.into()])), "0i32");
        }
    };
    thread::Builder::new().stack_size(512 << 10).spawn(run).unwrap().join().unwrap();
}

fn status_kib(field: &str) -> i64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
#[ignore = "it measures the whole process, so .ci/embedding runs it alone"]
fn resident_memory_stays_flat() {
    for (backend, name) in backends() {
        let round = || {
            let program = Program::load("examples/statistics.fir").unwrap();
            let executable =
                Runtime::new(Options::new().backend(backend).threads(2)).unwrap().compile(&program).unwrap();
            assert_eq!(shown(executable.call("main", [vec![3.0; 1000].into()])), "3.0f64\n0.0f64");
            assert!(executable.call("main", [Value::from(Vec::<f64>::new())]).is_err());
        };
        (0..100).for_each(|_| round());
        let before = status_kib("VmRSS:");
        (0..1000).for_each(|_| round());
        let growth = status_kib("VmRSS:") - before;
        println!("{name}: {before} KiB, then {growth} KiB more");
        // One leaked page in each round would be four times this.
        assert!(growth < 1000, "{name} grew by {growth} KiB");
    }
}
