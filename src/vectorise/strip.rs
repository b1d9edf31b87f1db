//! The loops that take a vectorised loop's place: whole gangs, then a masked or scalar remainder, and scalar borders.

use super::{
    Vectoriser,
    gang::{Active, Gang, Lanes},
    interior::Run,
    plan::Plan,
    reduce::{OwnCombine, State, own_combines},
    refill::refilled_loop,
};
use crate::loops::*;

/// In a shorter run, scalar code is as fast as a masked gang.
const SHORTEST_MASKED_RUN: i64 = 4;

/// Gives the loop's results. Unless lanes are refilled, all iterations keep their order, as a scan or an ordered reduction needs.
pub fn vector_loop(
    outer: &mut Vectoriser<'_>,
    looping: &Loop,
    plan: &Plan,
    range: Range,
    initial: Vec<Val>,
) -> Vec<Val> {
    // Gangs need a range that does not run backwards. With an interior, `covers` sees to that.
    let end = if plan.interior.is_none() { outer.builder().binary(Op::Max, range.start, range.end) } else { range.end };
    let range = Range { end, ..range };
    let lanes = outer.planner.lanes() as i64;
    let whole = |outer: &mut Vectoriser<'_>, body: &Loop| {
        if let Some(position) = plan.walk {
            return refilled_loop(outer, body, plan, position, range, initial.clone());
        }
        let (done, carried) = in_vectors(outer, body, plan, range, initial.clone());
        // The plans of inner loops are made for the original nest.
        let scalar = if looping.is_innermost() { body } else { looping };
        outer.for_with(scalar, Range::new(done, range.end), Order::Brief, carried)
    };
    let Some(interior) = &plan.interior else { return whole(outer, looping) };
    if !interior.has_borders() {
        interior.first_run(outer, range);
        let is_all = interior.covers(&mut outer.new, range);
        let is_all = outer.builder().unary(Op::Likely, is_all);
        let failing = |outer: &mut Vectoriser<'_>| {
            outer.is_failing = true;
            let last = outer.for_with(looping, range, Order::Scheduled, initial.clone());
            outer.is_failing = false;
            last
        };
        return outer.if_else(is_all, |outer| whole(outer, &interior.looping), failing);
    }
    let has_any = outer.builder().binary(Op::Lt, range.start, range.end);
    let last = outer.while_loop([&[has_any, range.start], &initial[..]].concat(), |outer, state| {
        let (start, carried) = (state[1], &state[2..]);
        let Run { end, is_usual } = interior.first_run(outer, Range::new(start, range.end));
        let (run, b) = (Range::new(start, end), outer.builder());
        let length = b.sub(end, start);
        let is_long = b.binary(Op::Le, if plan.masks_tail { SHORTEST_MASKED_RUN } else { lanes }, length);
        let is_worthwhile = b.and(is_usual, is_long);
        let covers = |outer: &mut Vectoriser<'_>| vec![interior.covers(&mut outer.new, run)];
        let is_interior = outer.if_else(is_worthwhile, covers, |_| vec![false.into()])[0];
        let in_gangs = |outer: &mut Vectoriser<'_>| {
            let (done, carried) = in_vectors(outer, &interior.looping, plan, run, carried.to_vec());
            [vec![done], carried].concat()
        };
        let done = outer.if_else(is_interior, in_gangs, |_| state[1..].to_vec());
        let carried = outer.for_with(looping, Range::new(done[0], end), Order::Scheduled, done[1..].to_vec());
        [&[outer.builder().binary(Op::Lt, end, range.end), end], &carried[..]].concat()
    });
    last[2..].to_vec()
}

/// Runs the start of `range`. Gives the first iteration that is left, and what the loop carries by then.
fn in_vectors(
    outer: &mut Vectoriser<'_>,
    looping: &Loop,
    plan: &Plan,
    range: Range,
    initial: Vec<Val>,
) -> (Val, Vec<Val>) {
    let (range, initial) = match &plan.packing {
        Some(packing) => packing.run(outer, (looping, &plan.uniformity), range, initial),
        None => (range, initial),
    };
    let lanes = outer.planner.lanes() as i64;
    let gangs = if plan.masks_tail { range } else { whole_gangs(outer.builder(), range, lanes) };
    // A reduction that no gang takes part in need not combine its lanes.
    let is_needed = match plan.masks_tail && plan.packing.is_none() || initial.is_empty() {
        true => true.into(),
        false => outer.builder().binary(Op::Lt, gangs.start, gangs.end),
    };
    let run = |outer: &mut Vectoriser<'_>| Strips::run(outer, looping, plan, gangs, initial.clone());
    (gangs.end, outer.if_else(is_needed, run, |_| initial.clone()))
}

/// The start of `range` that gangs of so many lanes fill.
pub fn whole_gangs(b: &mut Builder, range: Range, lanes: i64) -> Range {
    let length = b.sub(range.end, range.start);
    let gangs = match lanes.count_ones() {
        1 => b.with_int(Op::LShr, length, lanes.ilog2().into()),
        _ => b.binary(Op::UDiv, length, lanes),
    };
    let filled = b.mul(gangs, lanes);
    Range { start: range.start, end: b.add(range.start, filled), step: lanes }
}

pub struct Strips<'l> {
    looping: &'l Loop,
    combines: Vec<OwnCombine<'l>>,
}

impl<'l> Strips<'l> {
    pub fn of(outer: &Vectoriser<'_>, looping: &'l Loop) -> Self {
        Strips { looping, combines: own_combines(looping, &outer.planner.uses).expect("the planner has accepted them") }
    }

    fn run(outer: &mut Vectoriser<'_>, looping: &'l Loop, plan: &Plan, range: Range, initial: Vec<Val>) -> Vec<Val> {
        let strips = Strips::of(outer, looping);
        let gang = &mut Gang::new(outer, plan, plan.vectors.max(1));
        let mut states = strips.first_states(gang, &initial);

        let mut rest = range;
        if plan.vectors > 0 {
            let lanes = gang.lane_count();
            let whole = whole_gangs(gang.builder(), range, lanes);
            states = strips.gangs(gang, whole, states, false);
            rest.start = whole.end;
        }
        states = strips.halved(gang, states);
        if plan.masks_tail || plan.vectors > 1 {
            states = strips.gangs(gang, Range { step: gang.lane_count(), ..rest }, states, plan.masks_tail);
        }
        strips.totals(gang, states, &initial)
    }

    /// `initial` is what the loop's parameters start from.
    pub fn first_states(&self, gang: &mut Gang<'_, '_>, initial: &[Val]) -> Vec<State> {
        self.combines.iter().map(|own| gang.first_state(own, &own.among(initial))).collect()
    }

    /// Brings the gang down to one vector.
    pub fn halved(&self, gang: &mut Gang<'_, '_>, mut states: Vec<State>) -> Vec<State> {
        while gang.vectors > 1 {
            gang.vectors /= 2;
            states = self.combines.iter().zip(&states).map(|(own, state)| gang.halved(own, state)).collect();
        }
        states
    }

    /// The loop's results, from the states of a gang of one vector.
    pub fn totals(&self, gang: &mut Gang<'_, '_>, states: Vec<State>, initial: &[Val]) -> Vec<Val> {
        let mut last = initial.to_vec();
        for (own, state) in self.combines.iter().zip(states) {
            let totals = gang.finish(own, state, &own.among(initial));
            own.positions.iter().zip(totals).for_each(|(&position, total)| last[position] = total);
        }
        last
    }

    fn gangs(&self, gang: &mut Gang<'_, '_>, range: Range, states: Vec<State>, masked: bool) -> Vec<State> {
        let flatten = |states: &[State]| states.iter().flatten().flatten().copied().collect();
        let refill = |registers: Vec<Val>| {
            let mut states = states.clone();
            states.iter_mut().flatten().flatten().zip(registers).for_each(|(part, register)| *part = register);
            states
        };
        let order = if gang.vectors < gang.plan.vectors || masked && gang.plan.vectors > 0 {
            Order::Brief
        } else {
            Order::Scheduled
        };
        let last = gang.for_loop(range, order, flatten(&states), |gang, first, registers| {
            let active = if masked { lanes_below(gang, first, range.end) } else { Active::All };
            let mut states = refill(registers);
            gang.under(active, |gang| self.body(gang, first, &mut states));
            flatten(&states)
        });
        refill(last)
    }

    fn body(&self, gang: &mut Gang<'_, '_>, first: Val, states: &mut [State]) {
        if let Form::For { index, .. } = self.looping.form {
            gang.set(index, Lanes::Affine { first, stride: 1.into() });
        }
        self.looping.body.insts.iter().for_each(|inst| self.inst(gang, inst, states));
    }

    /// One that is directly in the body.
    pub fn inst(&self, gang: &mut Gang<'_, '_>, inst: &Inst, states: &mut [State]) {
        let is_inst =
            |own: &OwnCombine| matches!(inst, Inst::Combine(combine) if std::ptr::eq(&**combine, own.combine));
        match self.combines.iter().position(is_inst) {
            Some(number) => states[number] = gang.advance(&self.combines[number], &states[number]),
            None => gang.inst(inst),
        }
    }
}

pub fn lanes_below(gang: &mut Gang<'_, '_>, first: Val, end: Val) -> Active {
    let (lanes, ty) = (gang.lane_count(), if gang.plan.wide_masks { Ty::I64 } else { Ty::I32 });
    let b = gang.builder();
    let left = b.sub(end, first);
    let count = b.binary(Op::Min, left, lanes);
    if count == lanes.into() {
        return Active::All;
    }
    let limit = Lanes::Uniform(b.convert(Op::Resize, count, ty));
    let numbers = Lanes::Affine { first: Val::int(ty, 0), stride: Val::int(ty, 1) };
    let [numbers, limit] = [numbers, limit].map(|lanes| gang.parts(&lanes, ty.vector()));
    Active::First(count, gang.lanewise(Op::Lt, &[&numbers, &limit]))
}
