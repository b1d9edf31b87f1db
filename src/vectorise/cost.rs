//! What a loop costs as scalar code and as vector code, from the machine's costs of single instructions.

use rustc_hash::FxHashMap;

use super::{
    interior::Interior,
    memory::Access,
    plan::Planner,
    reduce,
    rows::sweeps,
    strided::Groups,
    uniformity::{Shape, Uniformity},
};
use crate::{
    loops::*,
    machine::{Costs, Machine},
};

/// Weighing a store takes time in proportion to its loop, so only this many are.
const MOST_RECURRENCES: usize = 8;
/// Lanes that leave a loop early are wasted.
const DIVERGENCE_WASTE: f64 = 1.7;

/// What is known of a loop as it would be vectorised.
#[derive(Clone, Copy)]
pub struct VectorForm<'p> {
    pub uniformity: &'p Uniformity,
    pub groups: &'p Groups,
}

impl Planner<'_> {
    /// What testing for the interior costs, and the scalar iterations outside it.
    pub fn borders(&mut self, looping: &Loop, interior: Option<&Interior>) -> f64 {
        match interior {
            Some(interior) if interior.has_borders() => 6.0 * self.costs.loop_entry + self.scalar_block(&looping.body),
            Some(_) => 3.0 * self.costs.loop_entry,
            None => 0.0,
        }
    }

    pub fn vector_loop(
        &mut self,
        looping: &Loop,
        form: VectorForm<'_>,
        combines: &[reduce::OwnCombine],
        masks_tail: bool,
    ) -> f64 {
        let (trips, lanes) = (self.estimates.trips(looping), self.lanes() as f64);
        let mut per_gang = self.costs.loop_iteration + self.gang_block(&looping.body, form, false);
        let mut once = self.costs.loop_entry;
        for own in combines {
            let operator = self.gang_block(&own.combine.operator, form, false);
            let shuffles: f64 =
                own.combine.results.iter().map(|result| self.costs.vector_operation * registers(result.ty)).sum();
            match own.style {
                reduce::Style::Commutative => {}
                reduce::Style::Ordered => per_gang += 2.0 * shuffles,
                reduce::Style::Scan => per_gang += lanes.log2() * (operator + shuffles),
            }
            once += lanes.log2() * (self.costs.halving + operator / 2.0 + shuffles);
        }
        once + match masks_tail {
            true => (trips / lanes).ceil() * per_gang,
            false => (trips / lanes).floor() * per_gang + trips % lanes * self.scalar_block(&looping.body),
        }
    }

    pub fn scalar_loop(&mut self, looping: &Loop) -> f64 {
        let latency = self.costs.slots_per_cycle
            * chain_latency(self.costs, &looping.params, &looping.body).max(memory_latency(self.costs, looping));
        self.iterations(looping) * (self.costs.loop_iteration + self.scalar_block(&looping.body)).max(latency)
    }

    /// How many vectors it takes to keep the CPU busy while each waits for its last iteration of an inner loop.
    pub fn vectors_to_hide_latency(&mut self, inner: &Loop, form: VectorForm<'_>) -> f64 {
        let latency = chain_latency(self.costs, &inner.params, &inner.body) * self.costs.slots_per_cycle;
        latency / (self.costs.loop_iteration + self.gang_block(&inner.body, form, false))
    }

    fn iterations(&self, looping: &Loop) -> f64 {
        (self.estimates.trips(looping) / looping.range().map_or(1, |range| range.step) as f64).max(1.0)
    }

    /// With the best choices for the loops inside.
    pub fn scalar_block(&mut self, block: &Block) -> f64 {
        crate::stack::with_stack(|| block.insts.iter().map(|inst| self.scalar(inst)).sum())
    }

    fn scalar(&mut self, inst: &Inst) -> f64 {
        match inst {
            Inst::Op { dst, op, .. } => self.costs.operation(*op) * if dst.ty.is_float() { 2.0 } else { 1.0 },
            Inst::Load { .. } => self.costs.load,
            Inst::Check { .. } => self.costs.check,
            Inst::Store { .. } => self.costs.store,
            Inst::If { condition, then, .. } if self.likely.contains(condition) => {
                self.costs.check + self.scalar_block(then)
            }
            Inst::If { then, otherwise, .. } => {
                self.costs.branch + self.scalar_block(then).max(self.scalar_block(otherwise))
            }
            Inst::Loop(looping) => self.decide(looping).cost,
            Inst::Combine(combine) => self.scalar_block(&combine.operator),
            Inst::Serial(body) => self.scalar_block(body),
            Inst::Turn { body, .. } => self.costs.runtime_call + self.scalar_block(body),
            _ => self.costs.runtime_call,
        }
    }

    fn gang_block(&mut self, block: &Block, form: VectorForm<'_>, masked: bool) -> f64 {
        block.insts.iter().map(|inst| self.gang(inst, form, masked)).sum()
    }

    fn gang(&mut self, inst: &Inst, form: VectorForm<'_>, masked: bool) -> f64 {
        let uniformity = form.uniformity;
        match inst {
            Inst::Op { dst, .. } if uniformity.shape(*dst) != Shape::Varying => self.scalar(inst),
            Inst::Op { dst, op, args } if is_supported(self.machine, *op, dst.ty, args[0].ty()) => {
                self.machine.vector_cost(*op, dst.ty, args[0].ty()) * registers(dst.ty).max(registers(args[0].ty()))
            }
            Inst::Load { from: place, .. } | Inst::Store { to: place, .. }
                if let (Some(group), false) = (form.groups.holding(inst), masked) =>
            {
                group.instructions() * self.costs.vector_operation * registers(place.element.ty())
            }
            Inst::Load { from: place, .. } | Inst::Store { to: place, .. } => {
                let is_store = matches!(inst, Inst::Store { .. });
                match Access::of(self.machine, uniformity, *place, is_store, masked) {
                    Access::Scalar => 2.0,
                    Access::Contiguous | Access::Interleaved => {
                        self.costs.load * self.costs.vector_operation * registers(place.element.ty())
                    }
                    Access::Chosen(length) => {
                        2.0 * length as f64 * self.costs.vector_operation * registers(place.element.ty())
                    }
                    Access::Gather => self.costs.gather_lane * self.lanes() as f64,
                    Access::LaneByLane => self.lane_by_lane(inst, uniformity),
                }
            }
            Inst::If { condition, then, .. } if self.likely.contains(condition) => {
                2.0 * self.costs.vector_operation + self.gang_block(then, form, masked)
            }
            Inst::If { condition, then, otherwise, results } => {
                let diverges = !uniformity.is_scalar(*condition);
                let [then, otherwise] = [then, otherwise].map(|block| self.gang_block(block, form, masked || diverges));
                if diverges {
                    then + otherwise + self.costs.vector_operation * (2 + results.len()) as f64
                } else {
                    then.max(otherwise)
                }
            }
            Inst::Loop(looping) => {
                let diverges = uniformity.diverges(looping);
                let saved = if masked { 0.0 } else { self.saved_by_tiles(looping, form) };
                let body = self.costs.loop_iteration + self.gang_block(&looping.body, form, masked || diverges) - saved;
                let masking = self.costs.vector_operation * (3 + looping.params.len()) as f64;
                self.iterations(looping) * if diverges { DIVERGENCE_WASTE * (body + masking) } else { body }
            }
            Inst::Combine(combine) => self.gang_block(&combine.operator, form, masked),
            Inst::Serial(body) if uniformity.lanes_never_meet(body) => self.gang_block(body, form, masked),
            Inst::Check { .. } => 2.0 * self.costs.vector_operation,
            Inst::Alloc { .. } | Inst::Retain(_) | Inst::Release(_) => self.costs.runtime_call,
            _ => self.lane_by_lane(inst, uniformity),
        }
    }

    /// In the average step of an inner loop.
    fn saved_by_tiles(&mut self, looping: &Loop, form: VectorForm<'_>) -> f64 {
        let trips = self.estimates.trips(looping);
        // Two loads and a store, or the reverse, and the rounds of shuffles.
        let through_tile = (3.0 + (self.lanes() as f64).log2()) * self.costs.vector_operation;
        let saved = sweeps(looping, form.uniformity, &self.pointers)
            .into_iter()
            .map(|sweep| self.gang(sweep.inst, form, false) - through_tile * registers(sweep.place.element.ty()));
        saved.sum::<f64>() * (1.0 - trips % TRANSPOSE_SIDE as f64 / trips)
    }

    fn lane_by_lane(&mut self, inst: &Inst, uniformity: &Uniformity) -> f64 {
        let transfers =
            inst.free_vars().iter().filter(|&&var| !uniformity.is_scalar(var)).count() + inst.results().len();
        self.lanes() as f64
            * (self.costs.loop_iteration + self.scalar(inst) + self.costs.lane_transfer * transfers as f64)
    }
}

pub fn registers(ty: Ty) -> f64 {
    if ty.is_wide() { 2.0 } else { 1.0 }
}

/// Whether the machine has a vector form of an operation with this scalar result and first operand.
pub fn is_supported(machine: &Machine, op: Op, result: Ty, operand: Ty) -> bool {
    result == Ty::Bool || op == Op::Select || machine.supports(op, result.vector(), operand.vector())
}

/// The cycles from `inputs` to what the block yields, along its operations and operators. Scalar iterations cannot
/// follow each other faster, whereas vectors in flight overlap.
fn chain_latency(costs: &Costs, inputs: &[Var], block: &Block) -> f64 {
    latency(costs, inputs, block, &block.yields).unwrap_or(0.0)
}

/// The same for a recurrence through an array: a sequential loop makes an element from another that it has stored.
fn memory_latency(costs: &Costs, looping: &Loop) -> f64 {
    let insts = &looping.body.insts;
    let through = |store: &Inst| {
        let &Inst::Store { to, value, .. } = store else { return None };
        let earlier = insts.iter().filter_map(|inst| match *inst {
            Inst::Load { dst, from, .. } if from.memory == to.memory && from.index != to.index => Some(dst),
            _ => None,
        });
        Some(costs.forwarding_cycles + latency(costs, &earlier.collect::<Vec<_>>(), &looping.body, &[value])?)
    };
    if looping.is_parallel() {
        0.0
    } else {
        insts
            .iter()
            .filter(|inst| matches!(inst, Inst::Store { .. }))
            .take(MOST_RECURRENCES)
            .filter_map(through)
            .fold(0.0, f64::max)
    }
}

/// `None` if no output depends on an input.
fn latency(costs: &Costs, inputs: &[Var], block: &Block, outputs: &[Val]) -> Option<f64> {
    let mut ready: FxHashMap<Val, f64> = inputs.iter().map(|&input| (input.into(), 0.0)).collect();
    let latest = |ready: &FxHashMap<Val, f64>, values: &[Val]| {
        values.iter().filter_map(|value| ready.get(value).copied()).reduce(f64::max)
    };
    for inst in &block.insts {
        let (operands, cycles) = match inst {
            Inst::Op { dst, op, args } => (&args[..], costs.latency_cycles(*op, dst.ty.is_float())),
            Inst::Load { from, .. } => (std::slice::from_ref(&from.index), costs.load_cycles),
            Inst::Combine(combine) => (&combine.running[..], chain_latency(costs, &combine.params, &combine.operator)),
            _ => continue,
        };
        if let Some(start) = latest(&ready, operands) {
            ready.extend(inst.results().into_iter().map(|result| (result.into(), start + cycles)));
        }
    }
    latest(&ready, outputs)
}
