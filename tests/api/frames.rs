//! A frame of any size fits, whatever the stack of the thread that runs it.

use std::{sync::Arc, thread};

use frun::{Executable, Options, Program, Runtime};

/// The words that a function takes at once. They are passed in its caller's frame, which so has 800 kB.
const WORDS: usize = 100_000;

/// `descend(n)` recurses `n` levels, and gives `n`. `main` maps it.
fn compile(options: Options) -> Executable {
    let parameters: Vec<_> = (0..WORDS).map(|number| format!("p_{} : i64", 100 + number)).collect();
    let text = format!(
        r#"fun wide ({}) : {{i64}} = {{ {{p_{}}} }}
        fun descend (n_1 : i64) : {{i64}} = {{
          let {{more_2 : bool}} = slt64(0i64, n_1)
          let {{r_3 : i64}} = if more_2 then {{
            let {{m_4 : i64}} = sub64(n_1, 1i64)
            let {{below_5 : i64}} = apply descend(m_4) : {{i64}}
            let {{sum_6 : i64}} = add64(below_5, 1i64)
            in {{sum_6}}
          }} else {{ let {{w_7 : i64}} = apply wide({}) : {{i64}} in {{w_7}} }} : {{i64}}
          in {{r_3}} }}
        entry("main", {{xs: []i64}}, []i64) entry_main (k_8 : i64, xs_9 : [k_8]i64) : {{[k_8]i64}} = {{
          let {{ys_10 : [k_8]i64}} = map(k_8, {{xs_9}}, \ {{x_11 : i64}} : {{i64}} ->
            let {{y_12 : i64}} = apply descend(x_11) : {{i64}} in {{y_12}})
          in {{ys_10}} }}"#,
        parameters.join(", "),
        99 + WORDS,
        ["n_1"; WORDS].join(", ")
    );
    Runtime::new(options).unwrap().compile(&Program::parse(&text).unwrap()).unwrap()
}

#[test]
fn huge_frames_fit_on_threads_with_small_stacks() {
    // More than the runtime keeps for itself, and less than a frame.
    const STACK_BYTES: usize = 700 << 10;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).stack_size(STACK_BYTES).build().unwrap();
    let executable = compile(Options::new().thread_pool(Arc::new(pool)));
    let run = move || {
        let depths: Vec<i64> = (0..24).collect();
        let result = executable.call("main", [depths[..].into()]).unwrap();
        assert_eq!(result.as_slice::<i64>().unwrap(), depths);
        executable
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(run).unwrap().join().unwrap();
}
