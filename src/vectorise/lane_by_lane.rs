//! Runs an instruction once for each active lane, through the stack.

use rustc_hash::FxHashSet;

use super::{
    Vectoriser,
    gang::{Active, Gang, Lanes, Parts},
    unroll::unrolling,
};
use crate::loops::*;

/// Where one lane finds its own elements in the gang's interleaved blocks.
pub struct Interleaving {
    pointers: FxHashSet<Var>,
    lanes: i64,
    lane: Val,
}

impl Vectoriser<'_> {
    /// Rewrites `inst` if it is a load or store of an interleaved block, and says whether it is.
    pub fn interleaved_access(&mut self, inst: &Inst) -> bool {
        let (
            Some(Interleaving { pointers, lanes, lane }),
            Inst::Load { from: place, .. } | Inst::Store { to: place, .. },
        ) = (&self.interleaving, inst)
        else {
            return false;
        };
        if !place.memory.var().is_some_and(|memory| pointers.contains(&memory)) {
            return false;
        }
        let mut place = self.new.place(*place);
        let start = self.new.b.mul(place.index, *lanes);
        place.index = self.new.b.add(start, *lane);
        match *inst {
            Inst::Load { dst, .. } => {
                let value = self.new.b.load(place, false);
                self.new.set(dst, value);
            }
            Inst::Store { value, .. } => self.new.b.store(place, self.new.get(value)),
            _ => {}
        }
        true
    }
}

/// Where a lane's scalar code finds a value.
enum Source {
    Computed { first: Val, stride: Val },
    Stored(Place),
}

impl Gang<'_, '_> {
    fn lane_slot(&mut self, ty: Ty) -> Place {
        let element = Element::holding(ty);
        let bytes = (self.lane_count() * element.bytes()) as u32;
        Place { memory: self.builder().slot(bytes), index: 0.into(), element }
    }

    fn spill(&mut self, parts: &Parts) -> Place {
        let numbers = self.as_numbers(parts);
        let slot = self.lane_slot(numbers[0].ty());
        for (place, part) in self.run_of(slot).into_iter().zip(numbers) {
            self.builder().store(place, part);
        }
        slot
    }

    fn source(&mut self, var: Var) -> Source {
        match self.get(var.into()) {
            Lanes::Affine { first, stride } => Source::Computed { first, stride },
            _ => {
                let parts = self.parts_of(var.into());
                Source::Stored(self.spill(&parts))
            }
        }
    }

    fn read(&mut self, source: &Source, ty: Ty, lane: Val) -> Val {
        let b = self.builder();
        match *source {
            Source::Computed { first, stride } => {
                let lane = b.convert(Op::Resize, lane, ty);
                let distance = b.mul(lane, stride);
                b.add(first, distance)
            }
            Source::Stored(slot) => {
                let stored = b.load(Place { index: lane, ..slot }, false);
                b.loaded(ty, stored)
            }
        }
    }

    /// Numbers the lanes of a mask from `first` up. Also gives the first number that is left.
    pub fn count_off(&mut self, mask: &Parts, first: Val) -> (Parts, Val) {
        let (ones, numbers, lanes) = (self.spill(mask), self.lane_slot(Ty::I64), self.lane_count());
        let left = self.for_loop(Range::below(lanes.into()), Order::Brief, vec![first], |this, lane, next| {
            let b = this.builder();
            b.store(Place { index: lane, ..numbers }, next[0]);
            let one = b.load(Place { index: lane, ..ones }, false);
            let one = b.convert(Op::Resize, one, Ty::I64);
            vec![b.add(next[0], one)]
        });
        let places = self.run_of(numbers).into_iter();
        (places.map(|place| self.builder().load_as(Ty::VI64, place, None, false)).collect(), left[0])
    }

    pub fn lane_by_lane(&mut self, inst: &Inst) {
        let free = inst.free_vars();
        let pointers: FxHashSet<Var> =
            self.plan.uniformity.private_pointers().filter(|pointer| free.contains(pointer)).collect();
        let spread: Vec<Var> = free.into_iter().filter(|&var| !self.is_scalar(var)).collect();
        let inputs: Vec<(Var, Source)> = spread.into_iter().map(|var| (var, self.source(var))).collect();
        let outputs: Vec<(Var, Place)> = inst.results().into_iter().map(|var| (var, self.lane_slot(var.ty))).collect();
        let lanes = self.lane_count();
        let (count, mask) = match self.active.clone() {
            Active::All => (lanes.into(), None),
            Active::First(count, _) => (count, None),
            Active::Masked(mask) => (lanes.into(), Some(Source::Stored(self.spill(&mask)))),
        };

        let one_lane = |this: &mut Self, lane: Val, values: Vec<Val>| {
            inputs.iter().zip(values).for_each(|((var, _), value)| this.outer.new.set(*var, value));
            this.outer.interleaving =
                (!pointers.is_empty()).then(|| Interleaving { pointers: pointers.clone(), lanes, lane });
            this.outer.inst(inst);
            this.outer.interleaving = None;
            for &(var, slot) in &outputs {
                let value = this.outer.new.get(var.into());
                let stored = this.builder().stored(value);
                this.builder().store(Place { index: lane, ..slot }, stored);
            }
        };
        let step = if matches!(self.active, Active::All) { unrolling(std::slice::from_ref(inst)) } else { 1 };
        self.for_each(Range { step, ..Range::below(count) }, Order::Brief, |this, first| {
            let is_active = mask.as_ref().map_or(true.into(), |mask| this.read(mask, Ty::Bool, first));
            this.when(is_active, |this| {
                // All the reads come first, as in `unroll`.
                let read = |later| {
                    let lane = this.builder().add(first, later);
                    (lane, inputs.iter().map(|(var, source)| this.read(source, var.ty, lane)).collect())
                };
                let round: Vec<(Val, Vec<Val>)> = (0..step).map(read).collect();
                round.into_iter().for_each(|(lane, values)| one_lane(this, lane, values));
            });
        });
        for (var, slot) in outputs {
            let (places, ty) = (self.run_of(slot), slot.element.ty().vector());
            let parts = places.into_iter().map(|place| self.builder().load_as(ty, place, None, false)).collect();
            let lanes = self.numbers_as(var.ty, &parts);
            self.set(var, lanes);
        }
    }
}
