//! Time tiling: a loop of stencil steps runs several steps on a band of rows while that is in the cache.
//!
//! The maps of consecutive steps are *levels* 0, 1, …, and each reads at most `r` rows to either side. A carried array has
//! two buffers, which steps use in turn, and any other array has one. So what a level writes is next overwritten by a level
//! above all its readers. It is then enough that level `l` runs row `i` after all lower levels `k` have run the rows within
//! `(l - k) r` of `i`: its inputs are there, and the readers of what it overwrites are done.
//!
//! A round has `L` levels and two phases. In the first, each task takes a chunk `[lo, hi)` of at least `2 L r` rows, and
//! level `l` runs `[lo + l r, hi - l r)`, which needs no other chunk. In the second, level `l` runs the gap
//! `[c - l r, c + l r)` at each chunk's end `c`, where the array's end meets its start. A task goes through its rows in bands, each level `r` rows behind the last.

use super::inline::map_rows;
use crate::{
    analysis::{MOST_STENCIL_ROWS, Stencil, stencil_stage},
    ir::{self, Name},
    loops::*,
    lower::{Carrying, Lowerer, Value, View, view::Source},
    machine::Machine,
};

/// More would save little traffic, and widen the gaps.
const MOST_STEPS: i64 = 16;
/// The nearer cache is taken if it holds so many steps.
const ENOUGH_STEPS: i64 = 4;
const CHUNKS_PER_CORE: i64 = 2;

pub struct TimeTiles<'a> {
    looping: &'a ir::Loop,
    index: Name,
    rows: Val,
    reach: i64,
    stages: i64,
    chunks: i64,
    steps_per_round: Val,
    band: Val,
    is_worthwhile: Val,
}

impl<'a> TimeTiles<'a> {
    pub fn plan(lowerer: &mut Lowerer<'a>, looping: &'a ir::Loop, machine: &Machine) -> Option<Self> {
        let ir::LoopForm::For { index, .. } = looping.form else { return None };
        let Stencil { rows, reach } = *lowerer.stencils.get(&index)?;
        let params = looping.params.iter().map(|param| param.name);
        let mut arrays: Vec<Name> =
            params.chain(made_by(looping)).chain(looping.body.free_names(lowerer.names)).collect();
        arrays.retain(|&array| lowerer.names.ty(array).shape().first() == Some(&rows));
        let row_bytes = arrays.iter().fold(Val::from(1), |sum, &array| {
            let bytes = lowerer.byte_count(lowerer.names.ty(array).prim(), &lowerer.shape_of(array)[1..]);
            let bytes = lowerer.b.binary(Op::UMin, bytes, i64::from(i32::MAX));
            lowerer.b.add(sum, bytes)
        });
        let (rows, chunks) = (lowerer.scalar(rows), CHUNKS_PER_CORE * machine.cores);
        let stages = looping.body.stms.iter().filter_map(stencil_stage).count() as i64;
        let (b, skew) = (&mut lowerer.b, (stages * reach).max(1));

        // Half of the rows that fit go to the skew, and a quarter to the band.
        let [near, far] = machine.costs.cache_shares.map(|bytes| b.binary(Op::UDiv, bytes, row_bytes));
        let is_near = b.binary(Op::Le, 2 * ENOUGH_STEPS * skew, near);
        let fitting = b.select(is_near, near, far);
        let (chunk, band) = (b.binary(Op::UDiv, rows, chunks), b.binary(Op::UDiv, fitting, 4));
        let room = b.binary(Op::UMin, fitting, chunk);
        let steps = b.binary(Op::UDiv, room, 2 * skew);
        let all_fit = b.mul(fitting, chunks);
        let conditions = [(2.into(), steps), (all_fit, rows), (rows, MOST_STENCIL_ROWS.into())];
        let conditions = conditions.map(|(low, high): (Val, Val)| (b.binary(Op::Le, low, high), true));
        let (steps_per_round, band) = (b.binary(Op::UMin, steps, MOST_STEPS), b.binary(Op::UMax, band, 1));
        let is_worthwhile = b.conjunction(&conditions);
        Some(TimeTiles { looping, index, rows, reach, stages, chunks, steps_per_round, band, is_worthwhile })
    }

    /// One or two steps run as usual. They leave arrays that nothing else refers to, to which an even number of tiled
    /// steps comes back.
    pub fn run(&self, lowerer: &mut Lowerer<'a>, carrying: &Carrying<'a>, initial: Vec<Val>) -> Vec<Val> {
        let ir::LoopForm::For { bound, .. } = self.looping.form else { unreachable!("it has an index") };
        let (bound, b) = (lowerer.scalar(bound), &mut lowerer.b);
        let steps = b.convert(Op::Resize, bound, Ty::I64);
        let is_long = b.binary(Op::Lt, 2, steps);
        let (is_tiled, is_odd) = (b.and(self.is_worthwhile, is_long), b.with_int(Op::And, steps, 1));
        let plain_steps = b.sub(2, is_odd);
        let plain_steps = b.select(is_tiled, plain_steps, steps);
        let plain_bound = b.convert(Op::Resize, plain_steps, bound.ty());
        let last = carrying.iterate(lowerer, initial, Some(plain_bound));
        lowerer.when(is_tiled, |lowerer| {
            lowerer.scoped(|lowerer| {
                let current = lowerer.bind_registers(&carrying.params, &last);
                self.rounds(lowerer, Range::new(plain_steps, steps), &current, bound.ty());
            });
        });
        last
    }

    fn rounds(&self, lowerer: &mut Lowerer<'a>, steps: Range, current: &[Value], index_ty: Ty) {
        let made: Vec<Name> = made_by(self.looping).collect();
        let buffers: Vec<View> = made.iter().map(|&array| lowerer.allocate_for(array)).collect();
        let enter = |lowerer: &mut Lowerer<'a>, step: Val| {
            let (counter, done) = (lowerer.b.convert(Op::Resize, step, index_ty), lowerer.b.sub(step, steps.start));
            let parity = lowerer.b.with_int(Op::And, done, 1);
            let is_even = lowerer.b.binary(Op::Eq, parity, 0);
            lowerer.bind_scalar(self.index, counter);
            lowerer.bind(&made, buffers.iter().cloned().map(Value::Array).collect());
            for ((param, result), first) in self.looping.params.iter().zip(&self.looping.body.results).zip(current) {
                let (result, second) = (result.var().expect("it is an array"), lowerer.view(*result));
                let first = View::of(second.prim, first);
                let turns = [[&first, &second], [&second, &first]].map(|pair| either(&mut lowerer.b, is_even, pair));
                lowerer.bind(&[param.name, result], turns.into());
            }
        };
        lowerer.while_loop(vec![true.into(), steps.start], |lowerer, carried| {
            let left = lowerer.b.sub(steps.end, carried[1]);
            let count = lowerer.b.binary(Op::Min, left, self.steps_per_round);
            lowerer.for_each(Range::below(2.into()), Order::Sequential, |lowerer, phase| {
                lowerer.launch("time_tile", self.chunks.into(), |lowerer, task| {
                    let tile = Tile::of(&mut lowerer.b, self, phase, task, count);
                    self.bands(lowerer, &tile, count, &|lowerer, done| {
                        let step = lowerer.b.add(carried[1], done);
                        enter(lowerer, step);
                    });
                });
            });
            vec![lowerer.b.binary(Op::Lt, count, left), lowerer.b.add(carried[1], count)]
        });
    }

    fn bands(&self, lowerer: &mut Lowerer<'a>, tile: &Tile, steps: Val, enter: &dyn Fn(&mut Lowerer<'a>, Val)) {
        lowerer.while_loop(vec![true.into(), tile.low], |lowerer, carried| {
            let band = Range::new(carried[1], lowerer.b.add(carried[1], self.band));
            lowerer.for_each(Range::below(steps), Order::Sequential, |lowerer, done| {
                enter(lowerer, done);
                let mut skew = lowerer.b.mul(done, self.stages * self.reach);
                for stm in &self.looping.body.stms {
                    let Some(op) = stencil_stage(stm) else {
                        lowerer.statements(std::slice::from_ref(stm), &[], lowerer.references.len(), &[]);
                        continue;
                    };
                    let rows = tile.rows(&mut lowerer.b, band, skew);
                    lowerer.at_statement(stm, |lowerer| self.level(lowerer, &stm.pattern, op, rows));
                    skew = lowerer.b.add(skew, self.reach);
                }
            });
            vec![lowerer.b.binary(Op::Lt, band.end, tile.last_band_end), band.end]
        });
    }

    /// The last gap goes on at the first row.
    fn level(&self, lowerer: &mut Lowerer<'a>, pattern: &[Name], op: &'a ir::SegOp, rows: Range) {
        let outputs: Vec<Option<View>> = pattern.iter().map(|&array| Some(lowerer.view(array))).collect();
        lowerer.for_each(Range::below(2.into()), Order::Sequential, |lowerer, turn| {
            let b = &mut lowerer.b;
            let passed = b.mul(turn, self.rows);
            let (start, end) = (b.sub(rows.start, passed), b.sub(rows.end, passed));
            let (first, end) = (b.binary(Op::Max, start, 0), b.binary(Op::Min, end, self.rows));
            let (count, has_rows) = (b.sub(end, first), b.binary(Op::Lt, first, end));
            lowerer.when(has_rows, |lowerer| {
                lowerer.launch("segmap", 1.into(), |lowerer, _| map_rows(lowerer, op, first, count, &outputs));
            });
        });
    }
}

fn made_by(looping: &ir::Loop) -> impl Iterator<Item = Name> {
    looping.body.stms.iter().filter(|stm| stencil_stage(stm).is_some()).flat_map(|stm| stm.pattern.clone())
}

/// Both are row-major, and are held by the host.
fn either(b: &mut Builder, is_first: Val, [first, second]: [&View; 2]) -> Value {
    let source = Source::Memory { memory: b.select(is_first, first.memory(), second.memory()), owner: Val::NULL };
    Value::Array(View { source, offset: b.select(is_first, first.offset, second.offset), ..first.clone() })
}

/// A chunk or a gap. At a skew of `s` it has the rows from `low + s * slope` to `high - s * slope`.
struct Tile {
    low: Val,
    high: Val,
    slope: Val,
    last_band_end: Val,
}

impl Tile {
    fn of(b: &mut Builder, tiles: &TimeTiles<'_>, phase: Val, task: Val, steps: Val) -> Tile {
        let (length, next) = (b.binary(Op::UDiv, tiles.rows, tiles.chunks), b.add(task, 1));
        let (start, end) = (b.mul(task, length), b.mul(next, length));
        let (is_gap, is_last) = (b.binary(Op::Eq, phase, 1), b.binary(Op::Eq, next, tiles.chunks));
        let high = b.select(is_last, tiles.rows, end);
        let width = b.mul(steps, 2 * tiles.stages * tiles.reach);
        let overhang = b.mul(width, phase);
        let (low, slope) = (b.select(is_gap, high, start), b.select(is_gap, -1, 1));
        Tile { low, high, slope, last_band_end: b.add(high, overhang) }
    }

    fn rows(&self, b: &mut Builder, band: Range, skew: Val) -> Range {
        let shift = b.mul(skew, self.slope);
        let (low, high) = (b.add(self.low, shift), b.sub(self.high, shift));
        let (start, end) = (b.sub(band.start, skew), b.sub(band.end, skew));
        Range::new(b.binary(Op::Max, start, low), b.binary(Op::Min, end, high))
    }
}
