//! Gives new iterations to the lanes that have left a `while` loop, instead of having them wait for the slowest.
//!
//! The body is cut at that loop, the *walk*. What comes before it runs for the lanes that have just got an iteration. The
//! walk runs until a quarter of the lanes are idle, and what comes after it runs for those. So lanes hold any iterations,
//! and what was a contiguous access is a gather or a scatter.

use rustc_hash::FxHashSet;

use super::{
    Vectoriser,
    gang::{Active, Gang, Lanes, Parts},
    plan::Plan,
    policy::as_while,
    reduce::{OwnCombine, State, Style},
    strip::{Strips, lanes_below},
    uniformity::Uniformity,
};
use crate::loops::{analysis::Pointers, *};

/// With fewer iterations than this, most lanes would never get a second one.
pub const FEWEST_ITERATIONS: f64 = 48.0;

/// If the loop's lanes can be refilled: the position of the walk in its body, and how values then differ between lanes.
pub fn plan(looping: &Loop, index: Var, pointers: &Pointers, combines: &[OwnCombine]) -> Option<(usize, Uniformity)> {
    let insts = &looping.body.insts;
    let whiles = insts.iter().enumerate().filter_map(|(position, inst)| Some((position, as_while(inst)?)));
    let (position, walk) = whiles.max_by_key(|(_, inner)| {
        let mut length = 0;
        inner.body.for_each_inst(&mut |_| length += 1);
        length
    })?;
    let (uniformity, lasting) = (Uniformity::unordered(looping, index, pointers).ok()?, lasting_blocks(looping));
    let is_possible = uniformity.diverges(walk)
        && combines.iter().all(|own| own.style == Style::Commutative)
        && insts.iter().all(|inst| is_about(inst, &lasting) || keeps_blocks_to_itself(inst));
    is_possible.then_some((position, uniformity))
}

/// The iterations' own arrays that can be made once for all of them.
fn lasting_blocks(looping: &Loop) -> FxHashSet<Var> {
    let insts = &looping.body.insts;
    let defined: FxHashSet<Var> = insts.iter().flat_map(Inst::results).collect();
    let is_released = |memory: Var| insts.iter().any(|inst| matches!(*inst, Inst::Release(it) if it == memory.into()));
    let lasting = insts.iter().filter_map(|inst| match *inst {
        Inst::Alloc { memory, bytes } if bytes.var().is_none_or(|bytes| !defined.contains(&bytes)) => Some(memory),
        _ => None,
    });
    lasting.filter(|&memory| is_released(memory)).collect()
}

/// Whether it allocates or releases one of the blocks.
fn is_about(inst: &Inst, blocks: &FxHashSet<Var>) -> bool {
    matches!(inst, Inst::Alloc { memory, .. } | Inst::Release(Val::Var(memory)) if blocks.contains(memory))
}

/// The parts of the body run different numbers of times, so none may leave a reference for another to drop.
fn keeps_blocks_to_itself(inst: &Inst) -> bool {
    let free = inst.free_vars();
    let counts_foreign_block = |inner: &Inst| matches!(inner, Inst::Retain(Val::Var(owner)) | Inst::Release(Val::Var(owner)) if free.contains(owner));
    !inst.results().iter().any(|result| result.ty.is_pointer()) && !inst.any(&mut |inner| counts_foreign_block(inner))
}

/// Takes the place of the gangs of a range that does not run backwards, and gives the loop's results.
pub fn refilled_loop(
    outer: &mut Vectoriser<'_>,
    looping: &Loop,
    plan: &Plan,
    position: usize,
    range: Range,
    initial: Vec<Val>,
) -> Vec<Val> {
    let (insts, lasting) = (&looping.body.insts, lasting_blocks(looping));
    let (Form::For { index, .. }, Inst::Loop(walk)) = (looping.form, &insts[position]) else {
        unreachable!("the planner has found a walk in a counted loop")
    };
    let [before, after] = [&insts[..position], &insts[position + 1..]]
        .map(|part| part.iter().filter(|inst| !is_about(inst, &lasting)).collect::<Vec<_>>());
    let mut wanted = FxHashSet::default();
    walk.body.for_each_use(&mut |var| _ = wanted.insert(var));
    after.iter().for_each(|inst| inst.for_each_use(&mut |var| _ = wanted.insert(var)));
    let results = before.iter().flat_map(|inst| inst.results());
    let kept = results.filter(|&var| wanted.contains(&var) && !plan.uniformity.is_scalar(var)).collect();
    let refill = Refill { strips: Strips::of(outer, looping), index, range, before, walk, after, kept };

    let (allocations, releases): (Vec<&Inst>, Vec<&Inst>) =
        insts.iter().filter(|inst| is_about(inst, &lasting)).partition(|inst| matches!(inst, Inst::Alloc { .. }));
    let has_any = outer.builder().binary(Op::Lt, range.start, range.end);
    let run = |outer: &mut Vectoriser<'_>| {
        let gang = &mut Gang::new(outer, plan, plan.vectors.max(1));
        allocations.into_iter().for_each(|inst| gang.inst(inst));
        let last = refill.run(gang, &initial);
        releases.into_iter().for_each(|inst| gang.inst(inst));
        last
    };
    outer.if_else(has_any, run, |_| initial.clone())
}

struct Refill<'l> {
    strips: Strips<'l>,
    index: Var,
    range: Range,
    before: Vec<&'l Inst>,
    walk: &'l Loop,
    after: Vec<&'l Inst>,
    /// What `before` computes for the other two parts, and differs between lanes.
    kept: Vec<Var>,
}

/// What one round leaves for the next.
#[derive(Clone)]
struct Round {
    /// How many iterations have been given out. While that is not all, every lane has one.
    given: Val,
    /// Each lane's iteration, counted from the range's start.
    offsets: Parts,
    /// The lanes that have just got theirs, and those that are in the middle of the walk.
    fresh: Parts,
    walking: Parts,
    /// Those of `kept`, and then the walk's parameters.
    values: Vec<Parts>,
    reductions: Vec<State>,
}

impl Round {
    fn registers(&mut self) -> impl Iterator<Item = &mut Val> {
        let own = [&mut self.offsets, &mut self.fresh, &mut self.walking];
        let parts = own.into_iter().chain(&mut self.values).chain(self.reductions.iter_mut().flatten());
        std::iter::once(&mut self.given).chain(parts.flatten())
    }

    /// With the condition first.
    fn packed(mut self, gang: &mut Gang<'_, '_>) -> Vec<Val> {
        std::iter::once(gang.any(&self.fresh)).chain(self.registers().map(|register| *register)).collect()
    }

    /// The inverse, for one with as many registers as this.
    fn unpacked(&self, packed: &[Val]) -> Round {
        let mut round = self.clone();
        round.registers().zip(&packed[1..]).for_each(|(register, &value)| *register = value);
        round
    }
}

impl Refill<'_> {
    fn run(&self, gang: &mut Gang<'_, '_>, initial: &[Val]) -> Vec<Val> {
        let fresh = match lanes_below(gang, self.range.start, self.range.end).mask() {
            Some(mask) => gang.mask_for(mask, gang.carrier(Ty::Bool)),
            None => gang.parts_of(true.into()),
        };
        let first = Round {
            given: gang.lane_count().into(),
            offsets: gang.parts(&Lanes::Affine { first: 0.into(), stride: 1.into() }, Ty::VI64),
            fresh,
            walking: gang.parts_of(false.into()),
            values: self.kept.iter().chain(&self.walk.params).map(|var| gang.parts_of(Val::Const(var.ty, 0))).collect(),
            reductions: self.strips.first_states(gang, initial),
        };
        let packed = first.clone().packed(gang);
        let last = gang.while_loop(packed, |gang, packed| self.round(gang, first.unpacked(&packed)).packed(gang));
        let reductions = self.strips.halved(gang, first.unpacked(&last).reductions);
        self.strips.totals(gang, reductions, initial)
    }

    fn round(
        &self,
        gang: &mut Gang<'_, '_>,
        Round { given, offsets, fresh, walking, values, mut reductions }: Round,
    ) -> Round {
        let starts = gang.parts(&Lanes::Uniform(self.range.start), Ty::VI64);
        let indices = gang.lanewise(Op::Add, &[&starts, &offsets]);
        gang.set(self.index, Lanes::Varying(indices));
        self.part(gang, &self.before, &fresh, &mut reductions);
        let sources = self.kept.iter().map(|&var| var.into()).chain(self.walk.initial.iter().copied());
        let merge = |(source, old): (Val, &Parts)| {
            let new = gang.parts_of(source);
            gang.blend(&fresh, &new, old)
        };
        let mut values: Vec<Parts> = sources.zip(&values).map(merge).collect();
        self.kept.iter().zip(&values).for_each(|(&var, parts)| gang.set(var, Lanes::Varying(parts.clone())));

        let (lanes, b) = (gang.lane_count(), gang.builder());
        let length = b.sub(self.range.end, self.range.start);
        let has_more = b.binary(Op::Lt, given, length);
        let few = b.select(has_more, lanes - lanes / 4, 0);
        let (busy, params) = (gang.lanewise(Op::Or, &[&fresh, &walking]), values.split_off(self.kept.len()));
        let (walking, params) = self.steps(gang, &busy, params, few);
        self.walk.results.iter().zip(&params).for_each(|(&var, parts)| gang.set(var, Lanes::Varying(parts.clone())));
        values.extend(params);

        let done = gang.lanewise(Op::Xor, &[&busy, &walking]);
        self.part(gang, &self.after, &done, &mut reductions);
        let (next, given) = gang.count_off(&done, given);
        let (offsets, lengths) = (gang.blend(&done, &next, &offsets), gang.parts(&Lanes::Uniform(length), Ty::VI64));
        let exists = gang.lanewise(Op::Lt, &[&offsets, &lengths]);
        let exists = gang.mask_for(&exists, done[0].ty());
        Round { given, offsets, fresh: gang.lanewise(Op::And, &[&done, &exists]), walking, values, reductions }
    }

    fn part(&self, gang: &mut Gang<'_, '_>, insts: &[&Inst], lanes: &Parts, reductions: &mut [State]) {
        gang.under(Active::Masked(lanes.clone()), |gang| {
            insts.iter().for_each(|inst| self.strips.inst(gang, inst, reductions));
        });
    }

    /// Walks until no more than `few` lanes want to go on. Gives those, and the walk's parameters.
    fn steps(&self, gang: &mut Gang<'_, '_>, busy: &Parts, params: Vec<Parts>, few: Val) -> (Parts, Vec<Parts>) {
        let state = |gang: &mut Gang<'_, '_>, lanes: &Parts, condition: &Parts| {
            let (walking, b) = (gang.lanewise(Op::And, &[lanes, condition]), gang.builder());
            let count = walking.iter().fold(0.into(), |sum: Val, &part| {
                let count = b.unary(Op::Count, part);
                b.add(sum, count)
            });
            [&[b.binary(Op::Lt, few, count)], &walking[..]].concat()
        };
        let head = state(gang, busy, &params[0]);
        let last = gang.while_loop([head.clone(), params.concat()].concat(), |gang, carried| {
            let walking = Parts::from(&carried[1..head.len()]);
            gang.unpack(&self.walk.params, &carried[head.len()..]);
            gang.under(Active::Masked(walking.clone()), |gang| gang.contents(&self.walk.body));
            let condition = gang.parts_of(self.walk.body.yields[0]);
            [state(gang, &walking, &condition), gang.next_values(self.walk, &walking)].concat()
        });
        let mut registers = &last[head.len()..];
        let own = |parts: &Parts| registers.split_off(..parts.len()).expect("each value has its registers").into();
        (last[1..head.len()].into(), params.iter().map(own).collect())
    }
}
