//! Makes random programs, with their inputs, for differential testing.
//!
//! A program passes the checker, ends soon, and has one right outcome: its operators are truly associative (sums of
//! floats only ever see small integers), no result tells which of two writes to an index won, no NaN's bits are looked
//! at, and every index that is used is in bounds or behind an `assert`. Some of those assertions fail.

mod accumulators;
mod arrays;
mod choices;
mod contests;
mod contractions;
mod control;
mod effects;
mod functions;
mod graphs;
mod hoisting;
mod indexing;
mod inputs;
mod kernels;
mod monoids;
mod multicore;
mod mutate;
mod narrow;
mod operations;
mod pool;
mod scalars;
mod scans;
mod sizes;
mod soacs;
pub mod source;
mod steps;
mod updates;

pub use choices::{Choices, seeded_bytes};
pub use inputs::{Contents, ENTRY_FUNCTION, Generated};
pub use multicore::to_multicore;
pub use mutate::{mutate_text, mutate_tree};
pub use operations::{Maths, operations, operations_in_kernels};

use self::{inputs::Input, pool::Pool, sizes::Sizes};
use crate::ir::*;

/// Roughly how many statements a program has at most.
const FUEL: i64 = 70;

/// The name in every `user_param`. To set it would change what a program means.
pub const USER_PARAMETER: &str = "unset";

/// What a program leans towards. Each kind of program is rare if every decision is made on its own.
#[derive(Clone, Copy)]
struct Temperament {
    /// How likely a statement is to hold others, in percent, by how many bodies are around it.
    nesting: [usize; 4],
    /// How likely an inner size is to depend on data.
    irregularity: usize,
    /// Multiplies the weights of matches and loops inside other constructs.
    divergence: usize,
    /// The largest size, which leaves room for what is inside.
    widest: i64,
}

const EVEN: Temperament = Temperament { nesting: [80, 45, 30, 15], irregularity: 25, divergence: 1, widest: 400 };

/// Deep, narrow and irregular, for flattening.
const RAGGED: Temperament = Temperament { nesting: [100, 80, 50, 25], irregularity: 70, divergence: 2, widest: 9 };

/// Wide enough for several vectors, with branches and loops that differ between lanes.
const DIVERGENT: Temperament = Temperament { nesting: [100, 60, 40, 20], irregularity: 40, divergence: 5, widest: 90 };

struct Generator<'g, 'd> {
    choose: &'g mut Choices<'d>,
    b: Builder<'g>,
    pool: Pool,
    sizes: Sizes,
    /// The entry point's parameters, which are added as they are wanted. `None` in other functions and the constants.
    inputs: Option<Vec<Input>>,
    functions: Vec<Function>,
    /// How many bodies of the current function are around the next statement.
    depth: usize,
    fuel: i64,
    temperament: Temperament,
    maths: Maths,
    /// Whether there may be assertions that do not hold.
    may_fail: bool,
}

/// Adds a few statements, and offers their results to later ones.
type Production<'g, 'd> = fn(&mut Generator<'g, 'd>);

/// A SOACS program.
pub fn program(choose: &mut Choices<'_>, maths: Maths) -> Generated {
    Generator::run(choose, maths, |g| {
        g.may_fail = g.choose.chance(15);
        g.temperament = g.choose.pick(&[EVEN, RAGGED, DIVERGENT, EVEN, RAGGED]);
        if g.temperament.divergence > EVEN.divergence {
            g.any_map();
        } else {
            g.statement();
        }
        g.statements(2);
        let results = g.pool.leftovers();
        if results.is_empty() { vec![g.any_scalar()] } else { operands(&results) }
    })
}

impl<'g, 'd> Generator<'g, 'd> {
    /// Makes some constants, and an entry point whose results `build` gives.
    fn run(
        choose: &mut Choices<'d>,
        maths: Maths,
        build: impl FnOnce(&mut Generator<'_, 'd>) -> Vec<Operand>,
    ) -> Generated {
        let mut names = Names::default();
        let mut g = Generator {
            choose,
            b: Builder::new(&mut names),
            pool: Pool::default(),
            sizes: Sizes::default(),
            inputs: None,
            functions: Vec::new(),
            depth: 0,
            fuel: FUEL,
            temperament: EVEN,
            maths,
            may_fail: false,
        };
        if maths != Maths::Approximate && g.choose.chance(8) {
            g.statement();
        }
        let constants = std::mem::take(&mut g.b.stms);
        g.inputs = Some(Vec::new());
        let body = g.framed(build);
        let (inputs, functions, seed) = (g.inputs.unwrap_or_default(), g.functions, g.choose.seed());
        Generated::new(Program { names, constants, functions, ..Program::default() }, inputs, body, seed)
    }

    /// Whether there is fuel for one more construct. Code that runs often costs more.
    fn spend(&mut self) -> bool {
        self.fuel -= 1 + self.sizes.trips / 500;
        self.fuel > 0
    }

    fn statements(&mut self, most: i64) {
        (0..self.choose.between(0, most)).for_each(|_| self.statement());
    }

    fn statement(&mut self) {
        if !self.spend() {
            return;
        }
        let flat: [(usize, Production<'g, 'd>); 9] = [
            (8, Self::arithmetic),
            (if self.maths == Maths::Fusible { 8 } else { 1 }, Self::product_in_sum),
            (6, Self::read),
            (3, Self::stencil),
            (if self.may_fail { 12 } else { 2 }, Self::assertion),
            (3, Self::new_array),
            (4, Self::view),
            (1, Self::concat),
            (4, Self::update),
        ];
        let control = if self.depth == 0 { 1 } else { self.temperament.divergence };
        let nested: [(usize, Production<'g, 'd>); 39] = [
            (16, Self::any_map),
            (10, Self::screma),
            (13, Self::contraction),
            (3, Self::hist),
            (1, Self::stream),
            (2, Self::flat_map),
            (3, Self::scatter),
            (if self.depth == 0 { 8 } else { 3 }, Self::contested_scatter),
            (3, Self::partly_filled_scratch),
            (if self.depth == 0 { 8 } else { 1 }, Self::fully_filled_scratch),
            (4, Self::hoisted_array),
            (5, Self::fold_with_effect),
            (if self.depth == 0 { 26 } else { 2 }, Self::filter),
            (if self.depth == 0 { 6 } else { 0 }, Self::partition),
            (if self.depth == 0 { 12 } else { 4 }, Self::consumed_scan),
            (3, Self::fused_filter),
            (3, Self::padded_scatter),
            (if self.depth == 0 { 5 } else { 1 }, Self::flattened_rows),
            (2, Self::transposition),
            (3, Self::accumulate),
            (2, Self::marks),
            (if self.depth == 0 { 4 } else { 0 }, Self::padded_rows),
            (if self.depth == 0 { 3 } else { 0 }, Self::looked_up_rows),
            (7 * control, Self::matching),
            (2 * control, Self::guarded_assertion),
            (4 * control, Self::for_loop),
            (3 * control, Self::while_loop),
            (control, Self::growing_loop),
            (3 * control, Self::updating_loop),
            (2 * control, Self::conditional_update),
            (1, Self::updating_map),
            (if self.depth == 0 { 4 } else { 0 }, Self::row_recurrence),
            (if self.depth == 0 { 16 } else { 2 }, Self::kernel),
            (if self.depth == 0 { 6 } else { 0 }, Self::stencil_steps),
            (if self.depth == 0 { 5 } else { 1 }, Self::placed_result),
            (if self.depth == 0 { 3 } else { 1 }, Self::rarely_changing_rows),
            (if self.depth == 0 { 10 } else { 0 }, Self::narrow_kernel),
            (2, Self::call),
            (1, Self::recursion),
        ];
        let nests = self.choose.chance(self.temperament.nesting.get(self.depth).copied().unwrap_or(0));
        self.choose.weighted(if nests { &nested } else { &flat })(self);
    }

    /// A body, at whose end what was offered in it is withdrawn.
    fn framed(&mut self, build: impl FnOnce(&mut Self) -> Vec<Operand>) -> Body {
        let (outer, frame, marks) = (std::mem::take(&mut self.b.stms), self.pool.enter(), self.sizes.marks());
        let results = build(self);
        self.pool.leave(frame);
        self.sizes.restore(marks);
        Body::new(std::mem::replace(&mut self.b.stms, outer), results)
    }

    fn body(&mut self, build: impl FnOnce(&mut Self) -> Vec<Operand>) -> Body {
        self.depth += 1;
        let body = self.framed(build);
        self.depth -= 1;
        body
    }

    /// A body that runs up to `times` times.
    fn repeated(&mut self, times: Operand, build: impl FnOnce(&mut Self) -> Vec<Operand>) -> Body {
        let outer = self.sizes.trips;
        self.sizes.trips *= self.sizes.most(times).max(1);
        let body = self.body(build);
        self.sizes.trips = outer;
        body
    }

    fn ty(&self, value: impl Into<Operand>) -> Type {
        self.b.names.type_of(value.into())
    }

    /// The statement that was made last.
    fn last(&mut self) -> &mut Stm {
        self.b.stms.last_mut().expect("a statement was just made")
    }
}

/// For an operand that is known to be an array.
fn array_name(array: Operand) -> Name {
    array.var().expect("an array is not a constant")
}
