//! Why an operation is slow, where its author can change that, in the words of the source language.

use std::time::Duration;

use super::Row;

/// Words of the vectoriser's reasons, each with what they mean.
const OBSTACLES: [(&str, &str); 5] = [
    (
        "arrays of different sizes",
        "Its iterations make arrays of different sizes, so they share no vectors. Give them one size, or compute their elements where they are used.",
    ),
    (
        "choose between arrays",
        "An `if`, `match` or `loop` in it picks between arrays, so its iterations share no vectors. Pick between their elements instead.",
    ),
    (
        "its operator loops, may fail or uses memory",
        "Its operator loops, indexes or makes arrays, so its iterations share no vectors. Combine scalars, and do the rest in a `map` before it.",
    ),
    (
        "makes a large array",
        "Each iteration makes an array of over 512 KiB, so its iterations share no vectors. Make that array once outside, or use its elements as they are computed.",
    ),
    (
        "lane by lane",
        "Its iterations pass arrays of their own to a function that is not inlined, so they share no vectors. Remove `#[noinline]` there.",
    ),
];

/// On one thread, an operation that takes this long has wasted the others.
const LONG: Duration = Duration::from_millis(2);

/// One that takes less is mostly the cost of starting it.
const BRIEF: Duration = Duration::from_micros(3);
const OFTEN: u32 = 1000;

/// `threads` is how many the call may use.
pub fn advice(row: &Row, threads: usize) -> Vec<&'static str> {
    let says = |words: &str| row.how.iter().any(|remark| remark.contains(words));
    let mean = row.time / row.count.max(1);
    let obstacles = OBSTACLES.iter().filter(|(words, _)| says(words)).map(|&(_, advice)| advice);
    let others = [
        (
            says("elects one writer"),
            "Its indices may repeat, so a `scatter` of tuples or rows takes a second pass. Scatter one scalar, such as a position, and gather the rest.",
        ),
        (
            threads > 1 && row.threads == 1 && mean > LONG && row.construct != "loop",
            "It runs on one thread, since it has too few iterations or they all update one place. Make an inner `loop` a `map` or `reduce`, or work on several inputs at once.",
        ),
        (
            row.count >= OFTEN && mean < BRIEF,
            "It starts very often, with little work each time. Move the `loop` around it inside it, or give each step more to do.",
        ),
        (
            row.construct == "copy",
            "It only copies. Update an array that is consumed in place of a `copy`, and index the parts of a `++` or `replicate` in place of building it.",
        ),
        (
            row.construct == "transpose",
            "It only transposes. Keep the array in the order in which the innermost `map` reads it.",
        ),
    ];
    obstacles.chain(others.into_iter().filter_map(|(applies, advice)| applies.then_some(advice))).collect()
}

pub const SEQUENTIAL: &str = "This is code outside any `map`, `reduce`, `scan` or `hist`, which runs on one thread. Look for a long `loop` over elements.";
