//! The ranges and the interior must be right where integers wrap, which programs with real arrays seldom reach.

use fastrand::Rng;
use frun::vectorise::Eager;

use super::*;

const EDGES: [i64; 8] = [i64::MIN, i64::MAX, i32::MIN as i64, i32::MAX as i64, 1 << 32, 1 << 48, -1 << 48, 1 << 62];
const LENGTH: usize = 21;

fn number(random: &mut Rng) -> i64 {
    if random.u8(..5) == 0 {
        EDGES[random.usize(..EDGES.len())].wrapping_add(random.i64(-9..9))
    } else {
        random.i64(-3..40)
    }
}

/// Writes a nest that computes with its indices and arguments, tests them, and adds them up.
struct Writer {
    random: Rng,
    text: String,
    /// Those in scope, each with whether it has 64 bits.
    integers: Vec<(String, bool)>,
    count: usize,
}

impl Writer {
    fn define(&mut self, ty: &str, expression: String) -> String {
        self.count += 1;
        self.text += &format!("%v{}: {ty} = {expression}\n", self.count);
        format!("%v{}", self.count)
    }

    fn recent(&mut self, is_wide: bool) -> String {
        let (first, last) = (self.integers.len().saturating_sub(3), self.integers.len());
        let (name, was_wide) = self.integers[self.random.usize(first..last)].clone();
        if was_wide == is_wide { name } else { self.define(ty(is_wide), format!("resize {name}")) }
    }

    fn operand(&mut self, is_wide: bool) -> String {
        let candidates: Vec<_> = self.integers.iter().filter(|it| it.1 == is_wide).collect();
        match (self.random.u8(..3), is_wide) {
            (0, true) => number(&mut self.random).to_string(),
            (0, false) => format!("{}:i32", number(&mut self.random) as i32),
            _ => candidates[self.random.usize(..candidates.len())].0.clone(),
        }
    }

    fn condition(&mut self) -> String {
        let is_wide = self.random.bool();
        let (x, y) = (self.recent(is_wide), self.operand(is_wide));
        let op = self.random.choice(["lt", "le", "ult", "ult", "ule", "ne", "eq"]).unwrap();
        let comparison = if self.random.u8(..3) == 0 { format!("{op} {y}, {x}") } else { format!("{op} {x}, {y}") };
        let condition = self.define("bool", comparison);
        match self.random.u8(..10) {
            0 => self.define("bool", format!("not {condition}")),
            choice @ 1..3 => {
                let other = self.condition();
                self.define("bool", format!("{} {condition}, {other}", if choice == 1 { "and" } else { "or" }))
            }
            _ => condition,
        }
    }

    /// Gives `sum` plus what the statements compute.
    fn statements(&mut self, mut sum: String, depth: usize) -> String {
        let scope = self.integers.len();
        for _ in 0..self.random.usize(1..6) {
            let is_wide = self.random.bool();
            match self.random.u8(..13) {
                0..3 => {
                    let condition = self.condition();
                    self.text += &format!("check {condition} else #0()\n");
                }
                3 if depth < 2 => {
                    let mut condition = self.condition();
                    if self.random.bool() {
                        condition = self.define("bool", format!("likely {condition}"));
                    }
                    let result = self.define("i64", format!("if {condition} {{"));
                    let then = self.statements(sum.clone(), depth + 1);
                    self.text += &format!("yield {then} }} else {{ yield {sum} }}\n");
                    sum = result;
                }
                4 if depth < 2 => {
                    let (index, carried) = (format!("%k{}", self.count), format!("%s{}", self.count));
                    let range = if is_wide { "i64 from 0 to %m" } else { "i32 from -1:i32 to 2:i32" };
                    sum = self.define("i64", format!("for {index}: {range} carrying {carried}: i64 = {sum} {{"));
                    self.integers.push((index, is_wide));
                    let next = self.statements(carried, depth + 1);
                    self.integers.pop();
                    self.text += &format!("yield {next} }}\n");
                }
                5 => {
                    let (x, y) = (self.recent(is_wide), self.operand(is_wide));
                    let one = if is_wide { "1" } else { "1:i32" };
                    let divisor = self.define(ty(is_wide), format!("max {y}, {one}"));
                    let op = self.random.choice(["udiv", "urem", "sdiv", "srem", "floordiv", "floormod"]).unwrap();
                    let value = self.define(ty(is_wide), format!("{op} {x}, {divisor}"));
                    self.integers.push((value, is_wide));
                    let wide = self.recent(true);
                    sum = self.define("i64", format!("add {sum}, {wide}"));
                }
                _ => {
                    let ops = ["add", "add", "add", "sub", "sub", "mul", "min", "max", "and", "umin", "ashr", "lshr"];
                    let (op, x, y) = (self.random.choice(ops).unwrap(), self.recent(is_wide), self.operand(is_wide));
                    let value = self.define(ty(is_wide), format!("{op} {x}, {y}"));
                    self.integers.push((value, is_wide));
                    // As part of an address, it may be clamped away or kept from wrapping.
                    let wide = self.recent(true);
                    let index = self.define("i64", format!("and {wide}, 1"));
                    let loaded = self.define("i64", format!("load stable i64 %table[{index}]"));
                    let term = self.define("i64", format!("xor {wide}, {loaded}"));
                    sum = self.define("i64", format!("add {sum}, {term}"));
                }
            }
        }
        self.integers.truncate(scope);
        sum
    }
}

fn ty(is_wide: bool) -> &'static str {
    if is_wide { "i64" } else { "i32" }
}

fn nest(seed: u64) -> String {
    let integers = [("%a", true), ("%c", false), ("%b", true), ("%d", false), ("%m", true), ("%i", true), ("%i", true)];
    let integers = integers.map(|(name, is_wide)| (name.to_owned(), is_wide)).into();
    let mut writer = Writer { random: Rng::with_seed(seed), text: String::new(), integers, count: 0 };
    let sum = writer.statements("0".to_owned(), 0);
    format!(
        "(%out: ptr, %table: ptr, %start: i64, %end: i64, %m: i64, %a: i64, %b: i64, %c: i32, %d: i32) {{
           for parallel %i: i64 from %start to %end {{\n{}%at: i64 = sub %i, %start\nstore i64 %out[%at], {sum}\n}}
         }}",
        writer.text
    )
}

#[test]
fn removing_and_hoisting_checks_changes_no_outcome() {
    let seeds = std::env::var("FRUN_NESTS").map_or(600, |count| count.parse().unwrap());
    let (mut passed, mut hoisted, mut peeled, mut removed) = (0, 0, 0, 0);
    for seed in 0..seeds {
        let (text, random) = (nest(seed), &mut Rng::with_seed(seed));
        let machine = Machine::with(random.choice([VectorUnit::Sse, VectorUnit::Avx2, VectorUnit::Avx512]).unwrap());
        let (original, (simpler, _)) = (module(&text), optimised(&only("remove-checks", machine), &text));
        let (vectorised, remarks) = optimised(&Optimiser { policy: &Eager, ..Optimiser::new(machine) }, &text);
        removed += usize::from(simpler.to_string().matches("check").count() < text.matches("check").count());
        hoisted += usize::from(remarks.concat().contains("checks hoisted"));
        peeled += usize::from(remarks.concat().contains("borders peeled"));
        for _ in 0..8 {
            let start = random.choice([0, 0, 0, 5, i64::from(i32::MAX) - 9, (1 << 32) - 9, 1 << 50]).unwrap();
            let [a, b, c, d] = [(); 4].map(|()| number(random));
            let (end, m) = (start + random.i64(-1..=LENGTH as i64), random.i64(-1..4));
            let numbers = [start, end, m, a, b, (c as i32).into(), (d as i32).into()];
            let run = |module| evaluate(module, machine, &[&[0; 2 * LENGTH], &[3, 1, 4, 1]], &numbers);
            let expected = run(&original);
            passed += u64::from(expected.is_ok());
            for module in [&simpler, &vectorised] {
                assert!(run(module) == expected, "seed {seed}, with {numbers:?}:\n{original}\nbecame\n{module}");
            }
        }
    }
    assert!(passed > 2 * seeds && hoisted.min(peeled).min(removed) > 15, "{passed} {hoisted} {peeled} {removed}");
}
