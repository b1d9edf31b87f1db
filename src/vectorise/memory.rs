//! A gang's loads, stores and allocations.

use super::{
    gang::{Active, Gang, Lanes, Parts},
    uniformity::{Shape, Uniformity},
};
use crate::{
    loops::{analysis::SHORT_LENGTH, *},
    machine::Machine,
};

/// A request this large fails anyway, and can be multiplied by a number of lanes without overflowing.
const ABSURD_BYTES: i64 = 1 << 54;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Scalar,
    Contiguous,
    /// The same element of every lane's own array, which lie side by side.
    Interleaved,
    /// Of a short array that each lane has, the one among all so many elements that its index chooses.
    Chosen(i64),
    Gather,
    LaneByLane,
}

impl Access {
    pub fn of(machine: &Machine, uniformity: &Uniformity, place: Place, is_store: bool, masked: bool) -> Access {
        match (uniformity.shape(place.memory), uniformity.shape(place.index)) {
            (Shape::Private, Shape::Uniform) => Access::Interleaved,
            (Shape::Private, _) if let Some(length @ 1..=SHORT_LENGTH) = uniformity.private_length(place) => {
                Access::Chosen(length)
            }
            (Shape::Uniform, Shape::Uniform) if !is_store => Access::Scalar,
            (Shape::Uniform, Shape::Affine(Some(1))) if !masked || machine.has_masked_access(place.element) => {
                Access::Contiguous
            }
            _ if !is_store && machine.has_gather(place.element) => Access::Gather,
            _ => Access::LaneByLane,
        }
    }
}

impl Gang<'_, '_> {
    fn access(&self, place: Place, is_store: bool) -> Access {
        Access::of(self.outer.planner.machine, &self.plan.uniformity, place, is_store, self.active.mask().is_some())
    }

    /// The places of the consecutive registers that start at `first`.
    pub fn run_of(&mut self, first: Place) -> Vec<Place> {
        let (ty, mut places) = (first.element.ty(), Vec::new());
        for number in 0..self.part_count(ty) as i64 {
            let skipped = number * self.lanes_per_part(ty);
            places.push(Place { index: self.builder().add(first.index, skipped), ..first });
        }
        places
    }

    fn in_tile(&mut self, access: &Inst) -> Option<Vec<Place>> {
        self.redirected.get(&std::ptr::from_ref(access)).copied().map(|first| self.run_of(first))
    }

    /// For a contiguous or interleaved access.
    fn places(&mut self, place: Place) -> Vec<Place> {
        let (memory, lanes) = (self.outer.new.get(place.memory), self.lane_count());
        let index = match self.get(place.index) {
            Lanes::Affine { first, .. } => first,
            _ => {
                let element = self.outer.new.get(place.index);
                self.builder().mul(element, lanes)
            }
        };
        self.run_of(Place { memory, index, ..place })
    }

    /// One for each register of `ty`. Every lane may touch its own interleaved array, active or not.
    fn masks(&mut self, access: Access, ty: Ty) -> Vec<Option<Val>> {
        match self.active.mask().cloned().filter(|_| access != Access::Interleaved) {
            Some(mask) => self.mask_for(&mask, ty).into_iter().map(Some).collect(),
            None => vec![None; self.part_count(ty)],
        }
    }

    pub fn load(&mut self, inst: &Inst, dst: Var, from: Place, stable: bool) {
        let (access, ty) = (self.access(from, false), dst.ty.vector());
        if let Some(places) = self.in_tile(inst) {
            let parts = places.into_iter().map(|place| self.builder().load_as(ty, place, None, false)).collect();
            return self.set(dst, Lanes::Varying(parts));
        }
        if self.strided_access(inst) {
            return;
        }
        let masks = self.masks(access, ty);
        let parts = match access {
            Access::Chosen(length) => {
                let first = self.own_element(from, 0).1;
                (1..length).fold(first, |chosen, position| {
                    let (is_wanted, element) = (self.is_at(from, position), self.own_element(from, position).1);
                    self.blend(&is_wanted, &element, &chosen)
                })
            }
            Access::Contiguous | Access::Interleaved => {
                let places = self.places(from).into_iter().zip(masks);
                places.map(|(place, mask)| self.builder().load_as(ty, place, mask, stable)).collect()
            }
            Access::Gather => self.gather(ty, from, masks),
            Access::Scalar | Access::LaneByLane => return self.access_by_lanes(inst, from),
        };
        self.set(dst, Lanes::Varying(parts));
    }

    /// A branch for each lane would be mispredicted, so an inactive lane's index is made to point to the stack instead.
    fn access_by_lanes(&mut self, inst: &Inst, place: Place) {
        let (Active::Masked(mask), Val::Var(index)) = (self.active.clone(), place.index) else {
            return self.lane_by_lane(inst);
        };
        let is_value_too = matches!(*inst, Inst::Store { value, .. } if value == place.index);
        if self.is_scalar(index) || is_value_too || self.plan.uniformity.shape(place.memory) == Shape::Private {
            return self.lane_by_lane(inst);
        }
        let (memory, indices) = (self.outer.new.get(place.memory), self.get(place.index));
        let b = self.builder();
        let [dummy, memory] = [b.slot(8), memory].map(|pointer| b.convert(Op::Bitcast, pointer, Ty::I64));
        let distance = b.sub(dummy, memory);
        let elements = b.with_int(Op::AShr, distance, place.element.bytes().ilog2().into());
        let [wanted, dummies] = [&indices, &Lanes::Uniform(elements)].map(|lanes| self.parts(lanes, Ty::VI64));
        let redirected = self.blend(&mask, &wanted, &dummies);
        self.set(index, Lanes::Varying(redirected));
        self.under(Active::All, |this| this.lane_by_lane(inst));
        self.set(index, indices);
    }

    fn gather(&mut self, ty: Ty, from: Place, masks: Vec<Option<Val>>) -> Parts {
        let (memory, mut indices) = (self.outer.new.get(from.memory), self.parts_of(from.index));
        if self.plan.uniformity.shape(from.memory) == Shape::Private {
            let lanes = self.parts(&Lanes::Uniform(self.lane_count().into()), Ty::VI64);
            let own = self.parts(&Lanes::Affine { first: 0.into(), stride: 1.into() }, Ty::VI64);
            let starts = self.lanewise(Op::Mul, &[&indices, &lanes]);
            indices = self.lanewise(Op::Add, &[&starts, &own]);
        }
        let part = |(indices, mask): (&[Val], Option<Val>)| {
            let dst = self.builder().var(ty);
            self.builder().push(Inst::Gather { dst, memory, indices: indices.into(), mask });
            dst.into()
        };
        indices.chunks(indices.len() / masks.len()).zip(masks).map(part).collect()
    }

    pub fn store(&mut self, inst: &Inst, to: Place, value: Val) {
        let (access, ty) = (self.access(to, true), value.ty().vector());
        let places = match self.in_tile(inst) {
            Some(places) => places,
            None if self.strided_access(inst) => return,
            None if let Access::Chosen(length) = access => return self.store_chosen(to, value, length),
            None if access == Access::LaneByLane => return self.access_by_lanes(inst, to),
            None => self.places(to),
        };
        let mut parts = self.parts_of(value);
        if let (Access::Interleaved, Active::Masked(mask)) = (access, self.active.clone()) {
            let old = places.iter().map(|&place| self.builder().load_as(ty, place, None, false)).collect();
            parts = self.blend(&mask, &parts, &old);
        }
        for ((to, value), mask) in places.into_iter().zip(parts).zip(self.masks(access, ty)) {
            self.builder().push(Inst::Store { to, value, mask });
        }
    }

    /// The places and the contents of one element of every lane's own array.
    fn own_element(&mut self, array: Place, position: i64) -> (Vec<Place>, Parts) {
        let (places, ty) = (self.places(Place { index: position.into(), ..array }), array.element.ty().vector());
        let contents = places.iter().map(|&place| self.builder().load_as(ty, place, None, false)).collect();
        (places, contents)
    }

    /// The lanes whose index is `position`. That of an active lane is small, so its low bits tell.
    fn is_at(&mut self, place: Place, position: i64) -> Parts {
        let (indices, ty) = (self.parts_of(place.index), if place.element.bytes() == 8 { Ty::VI64 } else { Ty::VI32 });
        let indices = self.converted(Op::Resize, &indices, ty);
        indices.into_iter().map(|part| self.builder().with_int(Op::Eq, part, position)).collect()
    }

    fn store_chosen(&mut self, to: Place, value: Val, length: i64) {
        let new = self.parts_of(value);
        for position in 0..length {
            let (is_wanted, (places, old)) = (self.is_at(to, position), self.own_element(to, position));
            let is_written = self.active_where(&is_wanted);
            for (place, part) in places.into_iter().zip(self.blend(&is_written, &new, &old)) {
                self.builder().store(place, part);
            }
        }
    }

    pub fn allocate(&mut self, old: Var, bytes: Val) {
        let (bytes, lanes) = (self.outer.new.get(bytes), self.lane_count());
        let b = self.builder();
        let (is_modest, for_all_lanes) = (b.binary(Op::Lt, bytes, ABSURD_BYTES), b.mul(bytes, lanes));
        let (memory, bytes) = (b.var(old.ty), b.select(is_modest, for_all_lanes, bytes));
        b.push(Inst::Alloc { memory, bytes });
        self.outer.new.set(old, memory.into());
    }
}
