//! Inner loops in which each lane goes along a row of its own.
//!
//! Such a loop would gather and scatter. Instead it runs a few steps at a time, over tiles of the rows that are
//! transposed in registers on their way in and out.

use super::{
    gang::{Gang, Lanes},
    strip::whole_gangs,
    transpose,
    uniformity::{Shape, Uniformity},
};
use crate::loops::{
    analysis::{Affine, Nest, Pointers},
    *,
};

/// A longer loop spends little of its time on its rows, and is not worth a second copy.
const LONGEST_BODY: usize = 200;

/// A load or store that moves on by one element with each step.
pub struct Sweep<'l> {
    pub inst: &'l Inst,
    pub place: Place,
    /// The index is the step plus this, whose terms come from outside the loop.
    offset: Affine,
}

impl Sweep<'_> {
    fn is_store(&self) -> bool {
        matches!(self.inst, Inst::Store { .. })
    }
}

/// Those that can go through tiles, if all lanes are active.
pub fn sweeps<'l>(looping: &'l Loop, uniformity: &Uniformity, pointers: &Pointers) -> Vec<Sweep<'l>> {
    let Form::For { index, range: Range { step: 1, .. }, .. } = looping.form else { return Vec::new() };
    // A tile is read ahead of its steps, so nothing may stop the loop short of them.
    let may_stop = |inst: &Inst| {
        !matches!(inst, Inst::Op { .. } | Inst::Load { .. } | Inst::Store { .. } | Inst::If { .. } | Inst::Combine(_))
    };
    if uniformity.diverges(looping)
        || looping.body.insts.len() > LONGEST_BODY
        || looping.body.any(&mut |inst| may_stop(inst))
    {
        return Vec::new();
    }
    let nest = Nest::of(looping);
    let sweep = |inst: &'l Inst| {
        let (Inst::Load { from: place, stable: true, .. } | Inst::Store { to: place, .. }) = *inst else { return None };
        let is_strided = matches!(uniformity.shape(place.index), Shape::Affine(stride) if stride != Some(1));
        if !is_strided || uniformity.shape(place.memory) != Shape::Uniform || !nest.is_invariant(place.memory) {
            return None;
        }
        let mut offset = nest.affine(place.index).filter(|form| form.stride(index) == Some(1))?;
        offset.terms.retain(|term| term.value != index);
        let is_plain = offset.widenings.is_empty() && offset.terms.iter().all(|term| term.scale.is_none());
        is_plain.then_some(Sweep { inst, place, offset })
    };
    let mut sweeps: Vec<Sweep<'l>> = looping.body.insts.iter().filter_map(sweep).collect();
    // A tile is written late, so nothing else may touch its memory.
    let interferes = |inst: &Inst| match inst {
        Inst::Load { from: place, stable: false, .. } | Inst::Store { to: place, .. } => {
            let is_written_late =
                |sweep: &Sweep<'_>| sweep.is_store() && pointers.may_overlap(sweep.place.memory, place.memory);
            uniformity.shape(place.memory) != Shape::Private
                && sweeps.iter().any(is_written_late)
                && !sweeps.iter().any(|it| std::ptr::eq(it.inst, inst))
        }
        _ => false,
    };
    if !looping.is_parallel() || looping.body.any(&mut |inst| interferes(inst)) {
        sweeps.retain(|sweep| !sweep.is_store());
    }
    sweeps
}

/// A sweep's elements for [`TRANSPOSE_SIDE`] steps, with those of one step side by side.
struct Tile {
    memory: Val,
    /// The first lane's element at step zero, and the distance to the next lane's.
    row: Place,
    stride: Val,
}

impl Gang<'_, '_> {
    /// Runs the steps that fill whole tiles. Gives the rest of the range, and the registers that the loop carries.
    pub fn tiled_steps(&mut self, looping: &Loop, range: Range, initial: Vec<Val>) -> (Range, Vec<Val>) {
        let sweeps = sweeps(looping, &self.plan.uniformity, &self.outer.planner.pointers);
        if sweeps.is_empty() || self.active.mask().is_some() || !self.outer.planner.fills_tiles(looping) {
            return (range, initial);
        }
        let tiles: Vec<Tile> = sweeps.iter().map(|sweep| self.tile(sweep)).collect();
        let end = self.builder().binary(Op::Max, range.start, range.end);
        let whole = whole_gangs(self.builder(), Range { end, ..range }, TRANSPOSE_SIDE);
        let last = self.for_loop(whole, Order::Scheduled, initial, |this, first, registers| {
            let move_tiles = |this: &mut Self, stores: bool| {
                let chosen = sweeps.iter().zip(&tiles).filter(|(sweep, _)| sweep.is_store() == stores);
                chosen.for_each(|(_, tile)| this.move_tile(tile, first, stores));
            };
            move_tiles(this, false);
            let steps = Range::below(TRANSPOSE_SIDE.into());
            let registers = this.for_loop(steps, Order::Brief, registers, |this, within, registers| {
                let lanes = this.lane_count();
                let (step, index) = (this.builder().add(first, within), this.builder().mul(within, lanes));
                let in_tile = |(sweep, tile): (&Sweep<'_>, &Tile)| {
                    (std::ptr::from_ref(sweep.inst), Place { memory: tile.memory, index, ..sweep.place })
                };
                this.redirected = sweeps.iter().zip(&tiles).map(in_tile).collect();
                let registers = this.step(looping, step, registers);
                this.redirected.clear();
                registers
            });
            move_tiles(this, true);
            registers
        });
        tiles.iter().for_each(|tile| self.builder().push(Inst::Release(tile.memory)));
        (Range { start: whole.end, ..range }, last)
    }

    fn tile(&mut self, Sweep { place, offset, .. }: &Sweep<'_>) -> Tile {
        let (mut index, mut stride) = (Val::from(offset.constant as i64), Val::from(0));
        for term in &offset.terms {
            let (first, distance) = match self.get(term.value.into()) {
                Lanes::Affine { first, stride } => (first, stride),
                Lanes::Uniform(first) => (first, 0.into()),
                _ => unreachable!("the terms of an evenly spaced index are evenly spaced"),
            };
            index = self.builder().add_multiple(index, term.factor, first);
            stride = self.builder().add_multiple(stride, term.factor, distance);
        }
        let bytes = (self.lane_count() * TRANSPOSE_SIDE * place.element.bytes()).into();
        let memory = self.builder().var(Ty::PTR);
        self.builder().push(Inst::Alloc { memory, bytes });
        Tile { memory: memory.into(), row: Place { memory: self.outer.new.get(place.memory), index, ..*place }, stride }
    }

    fn move_tile(&mut self, tile: &Tile, first_step: Val, outwards: bool) {
        let (lanes, per_vector) = (self.lane_count(), self.outer.planner.lanes());
        let b = self.builder();
        let rows = Place { index: b.add(tile.row.index, first_step), ..tile.row };
        let own = Place { memory: tile.memory, index: 0.into(), ..rows };
        match outwards {
            true => transpose::block(b, per_vector, [rows, own], [tile.stride, lanes.into()], [lanes, TRANSPOSE_SIDE]),
            false => transpose::block(b, per_vector, [own, rows], [lanes.into(), tile.stride], [TRANSPOSE_SIDE, lanes]),
        }
    }
}
