//! Goes through a loop's body, and notes what holds in its interior and what bounds that.

use rustc_hash::FxHashSet;

use super::{
    Interior, Surroundings,
    bounds::{self, Bound, Bounds, Condition, Guard, Side},
    may_split,
    runs::Step,
    specialise::{self, decided},
    stepping_dividend,
};
use crate::loops::{
    analysis::{Affine, Interval, LONGEST_CONDITION, Nest, as_inequality, conjuncts},
    *,
};

/// Each cut may add two runs, and takes time in all of them.
const MOST_CUTS: usize = 12;

pub fn interior(looping: &Loop, index: Var, surroundings: &Surroundings<'_>) -> Option<Interior> {
    let mut finder = Finder {
        nest: Nest::of(looping),
        surroundings,
        index,
        is_innermost: looping.is_innermost(),
        cuts_left: if may_split(looping, surroundings.estimates, surroundings.policy) { MOST_CUTS } else { 0 },
        purposes: Purposes::of(&looping.body),
        guard: Some(Vec::new()),
        loaded: FxHashSet::default(),
        looks_around: false,
        widened: Vec::new(),
        bounds: Vec::new(),
        conditions: Vec::new(),
        steps: Vec::new(),
        removed: FxHashSet::default(),
    };
    finder.block(&looping.body);
    let Finder { nest, widened, bounds, conditions, steps, removed, .. } = finder;
    if bounds.is_empty() && steps.iter().all(|step| matches!(step, Step::Invariant(_))) {
        return None;
    }
    let before_runs: FxHashSet<Var> = steps.iter().filter_map(Step::defines).collect();
    let is_removed = |inst: &Inst| match inst {
        Inst::Op { dst, .. } => before_runs.contains(dst),
        _ => removed.contains(&std::ptr::from_ref(inst)),
    };
    let body = specialise::specialised(&looping.body, &nest.replaced, &is_removed);
    let bounds = Bounds::new(index, nest.indices, bounds, conditions);
    Some(Interior { looping: Loop { body, ..looping.clone() }, widened, bounds, steps })
}

/// What the variables of a body go into.
#[derive(Default)]
struct Purposes {
    /// The index of a load or store.
    addresses: FxHashSet<Var>,
    /// A condition that decides a branch or an address, and that is not expected to hold.
    decisions: FxHashSet<Var>,
}

impl Purposes {
    fn of(body: &Block) -> Purposes {
        let mut purposes = Purposes::default();
        purposes.block(body);
        purposes
    }

    fn block(&mut self, block: &Block) {
        for inst in block.insts.iter().rev() {
            match inst {
                Inst::Load { from: place, .. } | Inst::Store { to: place, .. } => {
                    self.addresses.extend(place.index.var())
                }
                Inst::Op { dst, op, args } => {
                    self.pass(*dst, args, *op != Op::Likely);
                    if *op == Op::Select && self.addresses.contains(dst) {
                        self.decisions.extend(args[0].var());
                    }
                }
                Inst::If { condition, then, otherwise, results } => {
                    self.decisions.extend(condition.var());
                    for (position, &result) in results.iter().enumerate() {
                        self.pass(result, &[then.yields[position], otherwise.yields[position]], true);
                    }
                }
                _ => {}
            }
            inst.for_each_block(|inner| crate::stack::with_stack(|| self.block(inner)));
        }
    }

    fn pass(&mut self, result: Var, sources: &[Val], may_decide: bool) {
        let vars = sources.iter().filter_map(|source| source.var());
        if self.addresses.contains(&result) {
            self.addresses.extend(vars.clone());
        }
        if may_decide && self.decisions.contains(&result) {
            self.decisions.extend(vars.filter(|var| var.ty == Ty::Bool));
        }
    }
}

/// Why a condition is taken to hold.
#[derive(Clone, Copy, PartialEq)]
enum Reason {
    /// The program fails where it does not.
    Checked,
    /// It holds but at the borders.
    Usual,
}

struct Finder<'a> {
    /// Its replacements are what holds in the interior, and its invariants are those of a run.
    nest: Nest<'a>,
    surroundings: &'a Surroundings<'a>,
    index: Var,
    is_innermost: bool,
    cuts_left: usize,
    purposes: Purposes,
    /// The invariant conditions under which every iteration runs the current block. `None` if only some may.
    guard: Option<Guard>,
    /// The values that depend on what an iteration loads.
    loaded: FxHashSet<Val>,
    /// Whether the block loads bytes or 16-bit integers, and only such values decide if it runs. Its checks then tend to
    /// fail just at the borders, and would keep the loop from being packed.
    looks_around: bool,
    widened: Vec<Var>,
    bounds: Vec<Bound>,
    conditions: Vec<Condition>,
    steps: Vec<Step>,
    /// The checks that pass.
    removed: FxHashSet<*const Inst>,
}

/// The walk.
impl Finder<'_> {
    fn block(&mut self, block: &Block) {
        for inst in &block.insts {
            match inst {
                Inst::Op { dst, args, .. } => {
                    self.loaded.extend(args.iter().any(|arg| self.loaded.contains(arg)).then_some(Val::from(*dst)));
                    self.operation(*dst);
                }
                Inst::Load { dst, from, .. } if !self.nest.is_invariant(from.index) => {
                    _ = self.loaded.insert((*dst).into())
                }
                Inst::Check { condition, .. } if self.looks_around && !self.nest.is_invariant(*condition) => {
                    self.guard = Some(Vec::new());
                    let passes = self.expect(*condition, Reason::Usual);
                    self.removed.extend(passes.then_some(std::ptr::from_ref(inst)));
                    self.guard = None;
                }
                Inst::Check { condition, .. } if self.guard.is_some() => {
                    let passes = self.expect(*condition, Reason::Checked);
                    self.removed.extend(passes.then_some(std::ptr::from_ref(inst)));
                }
                Inst::If { condition, then, otherwise, results } => self.branch(*condition, [then, otherwise], results),
                Inst::Loop(inner) => {
                    if matches!(inner.form, Form::For { index, .. } if self.nest.indices.contains_key(&index)) {
                        crate::stack::with_stack(|| self.block(&inner.body));
                    }
                }
                _ => {}
            }
        }
    }

    fn branch(&mut self, condition: Val, blocks @ [then, otherwise]: [&Block; 2], results: &[Var]) {
        if let Some(holds) = self.known(condition, &mut LONGEST_CONDITION.clone()) {
            let taken = if holds { then } else { otherwise };
            crate::stack::with_stack(|| self.block(taken));
            return self.nest.replaced.extend(results.iter().copied().zip(taken.yields.iter().copied()));
        }
        let (condition, outer) = (self.nest.resolve(condition), self.guard.take());
        let looked_around = self.looks_around;
        let may_look = (looked_around || outer.as_ref().is_some_and(Vec::is_empty)) && self.loaded.contains(&condition);
        let is_narrow = |inst: &Inst| matches!(inst, Inst::Load { from, .. } if from.element.bytes() <= 2);
        for (block, holds) in blocks.into_iter().zip([true, false]) {
            self.looks_around = may_look && self.cuts_left > 0 && block.any(&mut |inst| is_narrow(inst));
            let guard = outer.as_ref().filter(|_| self.nest.is_invariant(condition));
            self.guard = guard.map(|outer| [&outer[..], &[(condition, holds)]].concat());
            crate::stack::with_stack(|| self.block(block));
        }
        (self.guard, self.looks_around) = (outer, looked_around);
        let is_loaded = self.loaded.contains(&condition);
        self.loaded.extend(values(results).into_iter().filter(|_| is_loaded));
    }

    fn operation(&mut self, dst: Var) {
        let Some((op, mut args)) = self.nest.definition(dst.into()) else { return };
        if op == Op::Select {
            args[0] = self.known(args[0], &mut LONGEST_CONDITION.clone()).map_or(args[0], Val::from);
        }
        if let Some(value) = decided(op, dst.ty, &args) {
            self.nest.replaced.insert(dst, value);
            return;
        }
        // What a branch that is not taken expects may never hold.
        let is_always_run = self.is_innermost && self.guard.as_ref().is_some_and(Vec::is_empty);
        let is_in_address = self.purposes.addresses.contains(&dst);
        match (op, &args[..]) {
            _ if args.iter().all(|&arg| self.nest.is_invariant(arg)) => {
                self.before_runs(dst, Step::Invariant(Inst::Op { dst, op, args }));
            }
            (Op::Likely, &[condition]) if is_always_run => _ = self.expect(condition, Reason::Usual),
            (Op::Min | Op::Max, &[x, y]) if is_always_run && is_in_address => {
                let (moving, fixed) = if self.nest.is_invariant(y) { (x, y) } else { (y, x) };
                let side = if op == Op::Min { Side::Upper } else { Side::Lower };
                if self.confine(moving, &[(side, fixed, 0)], Reason::Usual) {
                    self.nest.replaced.insert(dst, moving);
                }
            }
            (Op::Resize, _) if self.is_innermost && is_in_address && dst.ty == Ty::I64 => {
                if let Some(form) = self.stepping(dst.into()) {
                    self.keep_from_wrapping(&form);
                }
            }
            (_, &[x, y]) if self.cuts_left > 0 => _ = self.cut(dst, op, x, y),
            _ => {}
        }
    }

    fn before_runs(&mut self, dst: Var, step: Step) {
        self.nest.make_invariant(dst);
        self.steps.push(step);
    }

    /// The value of a condition in the interior, as far as it is known.
    fn known(&self, condition: Val, fuel: &mut usize) -> Option<bool> {
        let condition = self.nest.resolve(condition);
        if let Some(holds) = condition.as_int() {
            return Some(holds != 0);
        }
        *fuel = fuel.checked_sub(1)?;
        let (op, args) = self.nest.definition(condition)?;
        match op {
            Op::Likely | Op::Not => self.known(args[0], fuel).map(|holds| holds == (op == Op::Likely)),
            Op::And | Op::Or => match [args[0], args[1]].map(|arg| self.known(arg, fuel)) {
                values if values.contains(&Some(op == Op::Or)) => Some(op == Op::Or),
                [first, second] => first.and(second),
            },
            _ => None,
        }
    }
}

/// Cuts.
impl Finder<'_> {
    /// A value that grows by one with each iteration.
    fn stepping(&self, value: Val) -> Option<Affine> {
        self.nest.affine(value).filter(|form| form.stride(self.index) == Some(1))
    }

    /// Ends runs where the operation changes its value, if that is seldom.
    fn cut(&mut self, dst: Var, op: Op, x: Val, y: Val) -> Option<()> {
        let is_limit_first = self.nest.is_invariant(x);
        let (moving, limit) = if is_limit_first { (y, x) } else { (x, y) };
        let Surroundings { estimates, policy, .. } = *self.surroundings;
        let form = match op {
            Op::UDiv => stepping_dividend(&self.nest, self.index, &[x, y], estimates, policy)?,
            _ if op.compares() && self.purposes.decisions.contains(&dst) && self.nest.is_invariant(limit) => {
                self.stepping(moving)?
            }
            _ => return None,
        };
        self.keep_from_wrapping(&form).then_some(())?;
        if moving.ty() == Ty::I32 {
            [Side::Lower, Side::Upper].into_iter().for_each(|side| self.add_narrow(&form, side));
        }
        self.cuts_left -= 1;
        match op {
            Op::UDiv => {
                self.add(&form, (Side::Lower, 0.into(), 0), Vec::new());
                self.before_runs(dst, Step::Quotient { dst, form, divisor: y });
            }
            Op::Eq | Op::Ne => {
                self.nest.replaced.insert(dst, (op == Op::Ne).into());
                self.steps.push(Step::Exception { form, value: limit });
            }
            _ => self.before_runs(dst, Step::Comparison { dst, op, form, limit, is_limit_first }),
        }
        Some(())
    }
}

/// Bounds.
impl Finder<'_> {
    fn guard(&self) -> Guard {
        self.guard.clone().expect("only code that every iteration runs has a say")
    }

    /// Confines the interior to where the condition holds, as far as its conjuncts allow. True if they all do.
    fn expect(&mut self, condition: Val, reason: Reason) -> bool {
        let mut is_whole = true;
        for (part, holds) in conjuncts(self.nest.resolve(condition), true, |var| self.nest.definition(var.into())) {
            let part = self.nest.resolve(part);
            let is_assumed = match self.nest.definition(part) {
                Some((op, args)) if op.compares() => self.expect_comparison(op, holds, [args[0], args[1]], reason),
                // A check with an invariant excuse, such as that a slice is empty, passes wherever it needs none.
                Some((Op::Or, args)) if holds && reason == Reason::Checked && self.one_moving(&args).is_some() => self
                    .one_moving(&args)
                    .is_some_and(|moving| crate::stack::with_stack(|| self.expect(moving, reason))),
                None if self.nest.is_invariant(part) => {
                    self.conditions.push(Condition { value: part, holds, guard: self.guard() });
                    true
                }
                _ => false,
            };
            is_whole &= is_assumed;
            // Under a guard it is known only there, and the variable may be used elsewhere.
            if let (true, Val::Var(var)) = (is_assumed && self.guard().is_empty(), part) {
                self.nest.replaced.insert(var, holds.into());
            }
        }
        is_whole
    }

    /// The operand that is not invariant, if just one is not.
    fn one_moving(&self, args: &[Val]) -> Option<Val> {
        match args.iter().filter(|&&arg| !self.nest.is_invariant(arg)).collect::<Vec<_>>()[..] {
            [&moving] => Some(moving),
            _ => None,
        }
    }

    fn expect_comparison(&mut self, op: Op, holds: bool, [x, y]: [Val; 2], reason: Reason) -> bool {
        let (low, gap, high) = as_inequality(op, holds, x, y);
        match op {
            Op::Lt | Op::Le if self.nest.is_invariant(low) => self.confine(high, &[(Side::Lower, low, gap)], reason),
            Op::Lt | Op::Le => self.confine(low, &[(Side::Upper, high, gap)], reason),
            Op::ULt | Op::ULe => {
                self.confine(low, &[(Side::Lower, Val::int(x.ty(), 0), 0), (Side::Upper, high, gap)], reason)
            }
            _ => false,
        }
    }

    /// Confines the interior to where `moving` is on the inner side of each limit, by at least its gap. False if it is
    /// not affine, or a limit is not invariant.
    fn confine(&mut self, moving: Val, limits: &[(Side, Val, i64)], reason: Reason) -> bool {
        let are_usable = limits.iter().all(|&(_, limit, _)| self.nest.is_invariant(limit) && bounds::may_limit(limit));
        // With any other stride, what is not interior may be most of the loop, and the interior would still gather.
        let form = if reason == Reason::Usual { self.stepping(moving) } else { self.nest.affine(moving) };
        let Some(form) = form.filter(|form| are_usable && self.keep_from_wrapping(form)) else { return false };
        for &bound @ (side, limit, gap) in limits {
            if self.add(&form, bound, self.guard()) && reason == Reason::Usual {
                let adjustment = if side == Side::Lower { gap } else { 1 - gap };
                self.steps.push(Step::Edge { form: form.clone(), limit, adjustment });
            }
        }
        if let (Ty::I32, &[(side, ..)]) = (moving.ty(), limits) {
            self.add_narrow(&form, side.opposite());
        }
        true
    }

    /// Confines the interior to where each `I32` that was widened on the way to `form` equals its own affine form.
    /// False if one has none.
    fn keep_from_wrapping(&mut self, form: &Affine) -> bool {
        let parts = form.widenings.iter().map(|&widening| Some((widening, self.nest.affine(widening.into())?)));
        let Some(parts) = parts.collect::<Option<Vec<(Var, Affine)>>>() else { return false };
        for (widening, narrow) in parts {
            [Side::Lower, Side::Upper].into_iter().for_each(|side| self.add_narrow(&narrow, side));
            let is_evenly_spaced = narrow.stride(self.index).is_some_and(|stride| i32::try_from(stride).is_ok());
            if is_evenly_spaced && !self.widened.contains(&widening) {
                self.widened.push(widening);
            }
        }
        true
    }

    fn add_narrow(&mut self, form: &Affine, side: Side) {
        self.add(form, (side, i64::from(if side == Side::Lower { i32::MIN } else { i32::MAX }).into(), 0), Vec::new());
    }

    /// False if the ranges imply the bound.
    fn add(&mut self, form: &Affine, (side, limit, gap): (Side, Val, i64), guard: Guard) -> bool {
        let ranges = self.surroundings.ranges;
        let (reach, limits) = (ranges.interval_of_sum(form), ranges.interval(limit));
        let is_implied = reach.is_within(Interval::of_type(Ty::I64))
            && match side {
                Side::Lower => limits.most + i128::from(gap) <= reach.least,
                Side::Upper => reach.most + i128::from(gap) <= limits.least,
            };
        let bound = Bound { form: Affine { widenings: Default::default(), ..form.clone() }, side, limit, gap, guard };
        if !is_implied && !self.bounds.iter().any(|known| known.implies(&bound)) {
            self.bounds.retain(|known| !bound.implies(known));
            self.bounds.push(bound);
        }
        !is_implied
    }
}
