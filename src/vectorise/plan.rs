//! Decides which loop of a nest gets the lanes, and how many vectors it keeps in flight.

use std::{cell::LazyCell, fmt, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    cost::{VectorForm, registers},
    interior::{Interior, Surroundings},
    packed::Packing,
    policy::{Candidate, Policy, chases_indices},
    reduce, refill,
    rows::sweeps,
    strided::{Group, Groups},
    uniformity::{Obstacle, Shape, Uniformity},
};
use crate::{
    loops::{
        analysis::{Estimates, Pointers, Ranges, peak_pressure},
        *,
    },
    machine::{Costs, Machine},
};

/// Each lane gets its own copy, so larger arrays would take too much memory.
pub const MAX_PRIVATE_BYTES: i64 = 1 << 19;
/// More vectors in flight are not worth pushing the lanes' own arrays out of the nearest caches.
const CACHED_PRIVATE_BYTES: i64 = Machine::L2_BYTES as i64 / 2;
/// Bodies longer than these gain little from more vectors in flight, or from a copy without masks.
const SHORT_BODY: usize = 24;
const TINY_BODY: usize = 6;
const LONG_BODY: usize = 400;
const LONG_LOOP: f64 = 200.0;

pub struct Plan {
    pub uniformity: Uniformity,
    pub interior: Option<Interior>,
    pub groups: Groups,
    pub packing: Option<Packing>,
    /// In flight in the loop without masks. With none, a masked loop of one vector takes all iterations.
    pub vectors: usize,
    pub masks_tail: bool,
    /// If lanes are [refilled](refill), the position in the body of the loop that they leave at different times.
    pub walk: Option<usize>,
    /// Whether they are not, but could be.
    pub could_refill: bool,
    /// Whether truth values are best kept with 64-bit lanes.
    pub wide_masks: bool,
    /// The sizes of the iterations' own arrays that must be tested against [`MAX_PRIVATE_BYTES`] before the loop.
    pub doubtful_sizes: Vec<Val>,
    vector_bits: usize,
    transposes_rows: bool,
}

pub struct Decision {
    pub plan: Result<Plan, Obstacle>,
    pub cost: f64,
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.plan {
            Err(obstacle) => write!(f, "not vectorised, since {obstacle}"),
            Ok(plan) => {
                write!(f, "vectorised at {} bits, {} in flight", plan.vector_bits, plan.vectors.max(1))?;
                f.write_str(match &plan.interior {
                    Some(interior) if interior.has_borders() => ", with its borders peeled",
                    Some(_) => ", with its bounds checks hoisted",
                    None => "",
                })?;
                if let Some(packing) = &plan.packing {
                    write!(f, ", with {}-bit lanes", packing.part_bits())?;
                }
                f.write_str(if plan.walk.is_some() { ", with finished lanes refilled" } else { "" })?;
                f.write_str(if plan.groups.all.is_empty() { "" } else { ", with strided accesses shuffled" })?;
                f.write_str(if plan.transposes_rows { ", with tiles of rows transposed" } else { "" })
            }
        }
    }
}

pub struct Planner<'m> {
    pub machine: &'m Machine,
    pub costs: &'m Costs,
    pub uses: Vec<u32>,
    pub estimates: Estimates,
    pub pointers: Pointers,
    /// The conditions that are expected to hold.
    pub likely: FxHashSet<Val>,
    /// Only a function with a parallel loop needs them.
    ranges: LazyCell<Ranges, Box<dyn FnOnce() -> Ranges + 'm>>,
    pub policy: &'m dyn Policy,
    /// By the loop's index.
    decisions: FxHashMap<Var, Rc<Decision>>,
}

impl<'m> Planner<'m> {
    pub fn new(function: &'m Function, estimates: Estimates, machine: &'m Machine, policy: &'m dyn Policy) -> Self {
        let mut likely = FxHashSet::default();
        function.body.for_each_inst(&mut |inst| {
            if let Inst::Op { dst, op: Op::Likely, .. } = *inst {
                likely.insert(dst.into());
            }
        });
        Planner {
            machine,
            costs: &machine.costs,
            uses: function.use_counts(),
            estimates,
            pointers: Pointers::of(function),
            likely,
            ranges: LazyCell::new(Box::new(|| Ranges::of(function))),
            policy,
            decisions: FxHashMap::default(),
        }
    }

    /// In one vector of 32-bit values.
    pub fn lanes(&self) -> usize {
        self.machine.lanes(Ty::VI32)
    }

    /// Whether the last, partial gang is to run under a mask. If not, it is scalar.
    fn masks_tail(&self, looping: &Loop, uniformity: &Uniformity, groups: &Groups) -> bool {
        let gathers =
            |inst: &Inst| matches!(*inst, Inst::Load { from, .. } if uniformity.shape(from.index) == Shape::Varying);
        let is_slow_gather =
            self.machine.gathers_slowly && looping.body.any(&mut |inst| gathers(inst)) && looping.is_innermost();
        let is_by_lanes = looping.is_innermost() && groups.all.iter().any(Group::has_no_gather);
        // The same CPUs take longer over a masked store than over some scalar iterations of so short a body.
        let is_slow_store = self.machine.gathers_slowly
            && looping.body.insts.len() <= TINY_BODY
            && looping.body.insts.iter().all(|inst| match inst {
                Inst::Op { op, .. } => !op.is_slow(),
                _ => matches!(inst, Inst::Load { .. } | Inst::Store { .. }),
            })
            && looping.body.insts.iter().any(|inst| matches!(inst, Inst::Store { .. }));
        self.machine.has_masked_access(Element::I32) && !is_slow_gather && !is_slow_store && !is_by_lanes
    }

    pub fn is_long(&self, looping: &Loop) -> bool {
        self.policy.is_long(self.estimates.trips(looping), LONG_LOOP)
    }

    /// Whether an inner loop is long enough to go over tiles of rows.
    pub fn fills_tiles(&self, looping: &Loop) -> bool {
        self.policy.is_long(self.estimates.trips(looping), TRANSPOSE_SIDE as f64)
    }

    pub fn decide(&mut self, looping: &Loop) -> Rc<Decision> {
        let Form::For { index, order: Order::Parallel { vectors: directed }, .. } = looping.form else {
            return Rc::new(Decision { plan: Err("it is sequential"), cost: self.scalar_loop(looping) });
        };
        if let Some(known) = self.decisions.get(&index) {
            return known.clone();
        }
        let scalar_cost = self.scalar_loop(looping);
        let decision = match self.plan(looping, index, directed) {
            Err(obstacle) => Decision { plan: Err(obstacle), cost: scalar_cost },
            Ok((plan, cost)) => {
                let candidate = Candidate {
                    index,
                    speedup: scalar_cost / cost,
                    chases_indices: chases_indices(looping),
                    is_directed: directed.is_some(),
                    holds_directed_loop: holds_loop(&looping.body, |order| {
                        matches!(order, Order::Parallel { vectors: Some(_) })
                    }),
                    holds_parallel_loop: holds_loop(&looping.body, |order| matches!(order, Order::Parallel { .. })),
                };
                match self.policy.accepts(&candidate) {
                    Ok(()) => Decision { plan: Ok(plan), cost },
                    Err(objection) => Decision { plan: Err(objection), cost: scalar_cost },
                }
            }
        };
        self.decisions.entry(index).or_insert(Rc::new(decision)).clone()
    }

    fn plan(&mut self, original: &Loop, index: Var, directed: Option<u8>) -> Result<(Plan, f64), Obstacle> {
        let trips = self.estimates.trips(original);
        let interior = Interior::of(
            original,
            index,
            &Surroundings { ranges: &self.ranges, estimates: &self.estimates, policy: self.policy },
        );
        let looping = interior.as_ref().map_or(original, |interior| &interior.looping);
        let combines = reduce::own_combines(looping, &self.uses)?;
        let uniformity = Uniformity::of(
            looping,
            index,
            &self.pointers,
            interior.as_ref().map_or(&[], |interior| &interior.widened),
        )?;
        let is_long = self.policy.is_long(trips, refill::FEWEST_ITERATIONS);
        let (walk, could_refill, uniformity) =
            match is_long.then(|| refill::plan(looping, index, &self.pointers, &combines)).flatten() {
                Some((walk, unordered)) if self.policy.refills(index) => (Some(walk), false, unordered),
                other => (None, other.is_some(), uniformity),
            };
        let is_huge = |bytes| self.estimates.value(bytes).is_some_and(|bytes| bytes > MAX_PRIVATE_BYTES);
        if looping.body.any(&mut |inst| matches!(*inst, Inst::Alloc { bytes, .. } if is_huge(bytes))) {
            return Err("each iteration makes a large array");
        }

        let groups = Groups::of(looping, &uniformity, &self.pointers);
        let masks_tail = self.masks_tail(looping, &uniformity, &groups);
        let form = VectorForm { uniformity: &uniformity, groups: &groups };
        let in_gangs = self.vector_loop(looping, form, &combines, masks_tail);
        let packing = Packing::of(looping, &combines, &uniformity, &self.pointers, &self.ranges).filter(|packing| {
            self.policy.is_long(trips, packing.width(self.machine) as f64 / 2.0)
                && self.policy.restructures(in_gangs / packing.cost(self.machine, trips))
        });
        let cost = packing.as_ref().map_or(in_gangs, |packing| packing.cost(self.machine, trips))
            + self.borders(original, interior.as_ref());
        let is_scan = combines.iter().any(|own| own.style == reduce::Style::Scan);
        let vectors = match directed {
            _ if is_scan => 1,
            _ if packing.as_ref().is_some_and(Packing::is_sure) => 1,
            Some(directed) if combines.is_empty() => (usize::from(directed) / widest_carried(&looping.body)).max(1),
            // Only gangs without masks have their accesses shuffled.
            _ => self
                .vectors_in_flight(looping, form, trips, walk.is_some())
                .unwrap_or((!masks_tail || !groups.all.is_empty()).into()),
        };
        let wide_masks = prefers_wide_masks(&looping.body, &uniformity);
        let (doubtful_sizes, vector_bits) = (self.doubtful_sizes(original), 8 * self.machine.vector_bytes());
        let transposes_rows = looping.body.any(&mut |inst| {
            matches!(inst, Inst::Loop(inner) if self.fills_tiles(inner) && !sweeps(inner, &uniformity, &self.pointers).is_empty())
        });
        Ok((
            Plan {
                uniformity,
                interior,
                groups,
                packing,
                vectors,
                masks_tail,
                walk,
                could_refill,
                wide_masks,
                doubtful_sizes,
                vector_bits,
                transposes_rows,
            },
            cost,
        ))
    }

    fn doubtful_sizes(&self, looping: &Loop) -> Vec<Val> {
        let mut sizes = Vec::new();
        looping.body.for_each_inst(&mut |inst| match *inst {
            Inst::Alloc { bytes: bytes @ Val::Var(_), .. } if !self.estimates.is_surely_small(bytes) => {
                sizes.push(bytes)
            }
            _ => {}
        });
        for inst in &looping.body.insts {
            inst.for_each_definition(&mut |var| sizes.retain(|&size| size != var.into()));
        }
        sizes
    }

    fn vectors_in_flight(&mut self, looping: &Loop, form: VectorForm<'_>, trips: f64, refills: bool) -> Option<usize> {
        let (uniformity, mut needed) = (form.uniformity, 0.0_f64);
        looping.body.for_each_inst(&mut |inst| {
            if let Inst::Loop(inner) = inst
                && inner.is_innermost()
            {
                needed = needed.max(self.vectors_to_hide_latency(inner, form));
            }
        });
        let (mut length, mut seldom_run, mut hot, mut own_bytes) = (0_usize, 0, Vec::new(), 0);
        looping.body.for_each_inst(&mut |inst| {
            length += 1;
            if let Inst::If { condition, otherwise, .. } = inst
                && self.likely.contains(condition)
            {
                otherwise.for_each_inst(&mut |_| seldom_run += 1);
            }
            if let Inst::Alloc { bytes, .. } = *inst {
                own_bytes = own_bytes.max(self.estimates.value(bytes).unwrap_or(0));
            }
            hot.extend(if let Inst::Loop(inner) = inst { Some(&inner.body) } else { None });
        });
        let length = length.saturating_sub(seldom_run);
        // A sequential loop or a reduction is a chain of dependent operations, which only other vectors can overlap.
        let (has_loops, lanes) = (!hot.is_empty(), self.lanes());
        let has_chain = has_loops || !looping.params.is_empty();
        let is_repeated = |vectors: usize| ((if has_loops { 1 } else { 2 }) * vectors * lanes) as f64 <= trips;
        hot.retain(|body| !body.any(&mut |inst| matches!(inst, Inst::Loop(_))));
        if hot.is_empty() {
            hot.push(&looping.body);
        }
        let weight = |var: Var| if uniformity.shape(var) == Shape::Varying { registers(var.ty) as u32 } else { 0 };
        let pressure = hot.iter().map(|body| peak_pressure(body, &weight)).max().unwrap_or(0);
        // An operator is applied to one vector after the other, so only its running values take registers for each.
        let operator_pressure = looping.body.insts.iter().map(|inst| match inst {
            Inst::Combine(combine) => peak_pressure(&combine.operator, &weight) as usize,
            _ => 0,
        });
        let (operator_pressure, carried) =
            (operator_pressure.max().unwrap_or(0), looping.params.iter().map(|&it| weight(it) as usize).sum::<usize>());
        // More lanes would wait longer for the slowest, and their masks would not fit in registers.
        let diverges = looping.body.any(&mut |inst| matches!(inst, Inst::Loop(inner) if uniformity.diverges(inner)));
        // A gather or a scatter takes longer than the chain, and overlaps with the next gang only if both are short.
        let jumps = |inst: &Inst| match *inst {
            Inst::Load { from: place, .. } | Inst::Store { to: place, .. } => {
                uniformity.shape(place.index) == Shape::Varying
            }
            _ => false,
        };
        let most = match has_chain || length <= SHORT_BODY {
            _ if !has_loops && looping.body.any(&mut |inst| jumps(inst)) => 1,
            true if !diverges || refills => 4,
            _ => 2,
        };
        // Each step of a search waits for its gather, and then for the test of which lanes go on.
        let is_search = diverges && chases_indices(looping) && own_bytes == 0;
        // More vectors also make the lanes' own arrays larger, so only a body with small ones gets the whole allowance.
        let is_cached = own_bytes * 4 * lanes as i64 <= Machine::L1_BYTES as i64 / 4;
        let longest = if is_cached { self.costs.longest_unrolled_body } else { LONG_BODY };
        let fits = |&vectors: &usize| {
            // Spills and long code cost less than waiting does.
            let leeway = if needed > 0.5 * vectors as f64 || is_search { 2 } else { 1 };
            let registers = self.machine.vector_registers() * leeway;
            let has_room = vectors == 1
                || vectors * pressure as usize <= registers
                    && (vectors - 1) * carried + operator_pressure <= self.machine.vector_registers()
                    && own_bytes <= CACHED_PRIVATE_BYTES / (vectors * lanes) as i64;
            vectors <= most && has_room && length * vectors <= longest * leeway && is_repeated(vectors)
        };
        [4, 2, 1].into_iter().find(fits)
    }
}

/// How many registers the widest value that an inner loop carries takes, for each vector of 32-bit lanes.
fn widest_carried(body: &Block) -> usize {
    1 + usize::from(
        body.any(&mut |inst| matches!(inst, Inst::Loop(inner) if inner.params.iter().any(|param| param.ty.is_wide()))),
    )
}

fn holds_loop(block: &Block, test: impl Fn(Order) -> bool) -> bool {
    block.any(
        &mut |inst| matches!(inst, Inst::Loop(inner) if matches!(inner.form, Form::For { order, .. } if test(order))),
    )
}

fn prefers_wide_masks(body: &Block, uniformity: &Uniformity) -> bool {
    let mut balance = 0;
    body.for_each_inst(&mut |inst| {
        let ty = match inst {
            Inst::Op { op, args, .. } if op.compares() && args.iter().any(|&arg| !uniformity.is_scalar(arg)) => {
                args[0].ty()
            }
            Inst::Load { dst, .. } if !uniformity.is_scalar(*dst) => dst.ty,
            Inst::Store { value, .. } => value.ty(),
            _ => return,
        };
        balance += if ty.is_wide() { 1 } else { -1 };
    });
    balance > 0
}
