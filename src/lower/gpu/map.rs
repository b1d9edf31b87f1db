//! `segmap` at each level, `gpu` bodies, and transposing copies.

use super::{Gpu, Runner, enter, while_set, write_rows};
use crate::{
    ir::{Body, Exp, Level, Placement, SegOp, Stm},
    loops::*,
    lower::{
        Lowerer, View,
        scalar::{divide_up, unflatten},
    },
};

/// With a side shorter than this, most threads of a transposition's tile would be idle.
const NARROWEST_TILED: i64 = 8;

impl Gpu {
    pub(super) fn segmap<'a>(&self, lowerer: &mut Lowerer<'a>, op: &'a SegOp, outputs: &[Option<View>]) {
        let shape = lowerer.scalars(&op.space.shape());
        let count = lowerer.element_count(&shape);
        for (output, placement) in outputs.iter().zip(&op.placements) {
            if let (Some(output), Some(tiling)) = (output, Tiling::of(lowerer, placement)) {
                let is_covered = tiling.covers(lowerer, &shape, output);
                let has_gaps = lowerer.b.unary(Op::Not, is_covered);
                lowerer.when(has_gaps, |lowerer| lowerer.clear(output));
            }
        }
        let body = |lowerer: &mut Lowerer<'a>, number| {
            let point = unflatten(&mut lowerer.b, number, &shape);
            enter(lowerer, op, &point, number);
            self.run_point(lowerer, op, outputs, &point);
        };
        match op.level {
            Level::Block(_, grid) => {
                let wanted = grid.map_or(self.group_size.get().into(), |grid| lowerer.scalar(grid.block_size));
                let threads = self.block_threads(&mut lowerer.b, wanted);
                self.launch(lowerer, "segmap_block", (count, threads), body);
            }
            _ if self.runner.get() == Runner::Host && self.limits.is_cpu && op.body.any(&mut |stm| repeats(stm)) => {
                self.spread(lowerer, count, body);
            }
            _ if self.runner.get() == Runner::Host => self.each(lowerer, "segmap", count, body),
            _ => {
                for (output, _) in outputs.iter().zip(&op.placements).filter(|&(_, it)| *it == Placement::Private) {
                    output.iter().for_each(|output| mark_private(lowerer, output, shape.len()));
                }
                self.share(lowerer, count, true, body);
            }
        }
    }

    /// A CPU runs a group on one core, so a few long iterations get groups that are only partly filled.
    fn spread<'a>(&self, lowerer: &mut Lowerer<'a>, count: Val, body: impl FnOnce(&mut Lowerer<'a>, Val)) {
        let threads = self.group_size.get();
        let even_share = divide_up(&mut lowerer.b, count, self.limits.enough_groups().into());
        let share = super::clamp(&mut lowerer.b, even_share, 1, threads);
        let groups = divide_up(&mut lowerer.b, count, share);
        self.launch(lowerer, "segmap", (groups, threads.into()), |lowerer, group| {
            let first = lowerer.b.mul(group, share);
            let left = lowerer.b.sub(count, first);
            let busy = lowerer.b.binary(Op::Min, left, share);
            self.share(lowerer, threads.into(), false, |lowerer, thread| {
                let (number, is_needed) = (lowerer.b.add(first, thread), lowerer.b.binary(Op::Lt, thread, busy));
                lowerer.when(is_needed, |lowerer| lowerer.scoped(|lowerer| body(lowerer, number)));
            });
        });
    }

    fn run_point<'a>(&self, lowerer: &mut Lowerer<'a>, op: &'a SegOp, outputs: &[Option<View>], point: &[Val]) {
        let tilings: Vec<Option<Tiling>> = op.placements.iter().map(|it| Tiling::of(lowerer, it)).collect();
        let untiled = outputs.iter().zip(&tilings).map(|(output, tiling)| output.clone().filter(|_| tiling.is_none()));
        let rows = lowerer.rows_of(&untiled.collect::<Vec<_>>(), point);
        let values = lowerer.body_into(&op.body, &rows);
        for ((output, tiling), value) in outputs.iter().zip(&tilings).zip(&values) {
            if let (Some(output), Some(tiling), Some(tile)) = (output, tiling, value.view()) {
                self.write_tile(lowerer, tiling, output, point, tile);
            }
        }
    }

    /// Each thread writes the part of the tile that it made, where that lies inside the output.
    fn write_tile(&self, lowerer: &mut Lowerer<'_>, tiling: &Tiling, output: &View, block: &[Val], tile: &View) {
        let count = lowerer.element_count(&tiling.threads);
        self.share(lowerer, count, tile.is_dense(), |lowerer, number| {
            let thread = unflatten(&mut lowerer.b, number, &tiling.threads);
            lowerer.nest(&tiling.registers, &mut |lowerer, register| {
                let mut position = refine(&mut lowerer.b, block, &tiling.threads, &thread);
                if !register.is_empty() {
                    position = refine(&mut lowerer.b, &position, &tiling.registers, register);
                }
                let is_inside = lowerer.all_below(&position, &output.shape());
                lowerer.when(is_inside, |lowerer| {
                    let from = tile.at(&mut lowerer.b, &[&thread[..], register].concat());
                    let to = output.at(&mut lowerer.b, &position);
                    lowerer.copy(&to, &from);
                });
            });
        });
    }

    pub(super) fn single<'a>(&self, lowerer: &mut Lowerer<'a>, body: &'a Body, outputs: &[Option<View>]) {
        while_set(&self.group_size, 1, || {
            self.each(lowerer, "single", 1.into(), |lowerer, _| {
                let values = lowerer.body(body);
                write_rows(lowerer, outputs, &[0.into()], &values);
            });
        });
    }

    pub(super) fn transposed_copy(&self, lowerer: &mut Lowerer<'_>, to: &View, from: &View, across: usize) {
        let shape = to.shape();
        let shorter = lowerer.b.binary(Op::Min, shape[across], shape[to.rank() - 1]);
        let is_narrow = lowerer.b.binary(Op::Lt, shorter, NARROWEST_TILED);
        let plainly = |lowerer: &mut Lowerer<'_>| {
            self.each_point(lowerer, "copy", &shape, |lowerer, point, _| lowerer.copy_element(to, from, point));
            Vec::new()
        };
        lowerer.if_else(is_narrow, plainly, |lowerer| {
            self.transpose_in_tiles(lowerer, to, from, across);
            Vec::new()
        });
    }

    /// A tile goes through local memory, so that both its reads and its writes are of adjacent elements.
    fn transpose_in_tiles(&self, lowerer: &mut Lowerer<'_>, to: &View, from: &View, across: usize) {
        let (shape, last, side) = (to.shape(), to.rank() - 1, Val::from(32));
        let mut tiles = shape.clone();
        for dim in [across, last] {
            tiles[dim] = divide_up(&mut lowerer.b, shape[dim], side);
        }
        let grid = (lowerer.element_count(&tiles), self.limits.group_size().into());
        self.launch(lowerer, "transpose", grid, |lowerer, group| {
            // The spare column spreads each column over the banks.
            let spaced = lowerer.b.add(side, 1);
            let tile = lowerer.allocate(to.prim, &[side, spaced]);
            let corner = unflatten(&mut lowerer.b, group, &tiles);
            for is_reading in [true, false] {
                self.each_point(lowerer, "", &[side, side], |lowerer, within, _| {
                    let within = if is_reading { [within[1], within[0]] } else { [within[0], within[1]] };
                    let refined = refine(&mut lowerer.b, &[corner[across], corner[last]], &[side; 2], &within);
                    let mut point = corner.clone();
                    (point[across], point[last]) = (refined[0], refined[1]);
                    let is_inside = lowerer.all_below(&refined, &[shape[across], shape[last]]);
                    lowerer.when(is_inside, |lowerer| {
                        let staged = tile.at(&mut lowerer.b, &within);
                        let far = if is_reading { from } else { to }.at(&mut lowerer.b, &point);
                        if is_reading { lowerer.copy(&staged, &far) } else { lowerer.copy(&far, &staged) }
                    });
                });
            }
        });
    }
}

/// The shape of a tile result.
struct Tiling {
    threads: Vec<Val>,
    /// Empty for a plain tile.
    registers: Vec<Val>,
}

impl Tiling {
    fn of(lowerer: &Lowerer<'_>, placement: &Placement) -> Option<Tiling> {
        let (threads, registers) = match placement {
            Placement::Plain | Placement::Manifest | Placement::Private => return None,
            Placement::Tile(dims) => (dims.iter().map(|dim| lowerer.scalar(dim.tile)).collect(), Vec::new()),
            Placement::RegisterTile(dims) => {
                dims.iter().map(|dim| (lowerer.scalar(dim.block), lowerer.scalar(dim.registers))).unzip()
            }
        };
        Some(Tiling { threads, registers })
    }

    /// Whether so many tiles reach the far edges of the output.
    fn covers(&self, lowerer: &mut Lowerer<'_>, tiles: &[Val], output: &View) -> Val {
        let mut covers = Val::from(true);
        for (dim, (&tiles, &threads)) in tiles.iter().zip(&self.threads).enumerate() {
            let reach = lowerer.element_count(&[tiles, threads, self.registers.get(dim).copied().unwrap_or(1.into())]);
            let is_enough = lowerer.b.binary(Op::Le, output.dims[dim].size, reach);
            covers = lowerer.b.and(covers, is_enough);
        }
        covers
    }
}

/// The indices of the point `within` the `outer` one of some parts of `shape`.
fn refine(b: &mut Builder, outer: &[Val], shape: &[Val], within: &[Val]) -> Vec<Val> {
    let index = |((&outer, &size), &within)| {
        let start = b.mul(outer, size);
        b.add(start, within)
    };
    outer.iter().zip(shape).zip(within).map(index).collect()
}

/// Lets each thread keep its own part of `array` in registers, if that is a whole block of a constant shape.
fn mark_private(lowerer: &mut Lowerer<'_>, array: &View, thread_rank: usize) {
    let shape = array.shape();
    let [parts, elements] = [&shape[..thread_rank], &shape[thread_rank..]].map(|sizes| lowerer.element_count(sizes));
    let is_whole = array.is_dense() && array.offset == 0.into() && !lowerer.b.is_captured(array.memory());
    if let (true, Some(parts), Some(elements)) = (is_whole, parts.as_int(), elements.as_int()) {
        lowerer.b.push(Inst::Private { memory: array.memory(), parts, elements });
    }
}

fn repeats(stm: &Stm) -> bool {
    matches!(stm.exp, Exp::Loop(_) | Exp::Soac(_) | Exp::Apply(_))
}
