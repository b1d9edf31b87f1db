//! Finds the interior of a loop: the iterations in which its bounds checks pass, its clamped indices are not clamped and
//! its rotated ones do not wrap. There the body needs none of them, and such accesses are contiguous.
//!
//! Checks count in a nest of any depth. Clamps and rotations count only in an innermost loop, since the iterations
//! outside the interior run as scalar code, which for a whole nest could cost more than the interior gains.

mod bounds;
mod specialise;

use rustc_hash::FxHashSet;

use self::bounds::{Bound, Bounds, Side};
use crate::loops::{
    analysis::{Affine, Interval, LONGEST_CONDITION, Nest, Ranges, as_inequality, conjuncts},
    *,
};

pub struct Interior {
    /// The loop as it is in the interior.
    pub looping: Loop,
    /// If not, only checks bound the interior, so the loop is all interior unless it fails.
    pub has_borders: bool,
    /// The `I64`s that are widened from an evenly spaced `I32` which does not wrap there, and so are evenly spaced too.
    pub widened: Vec<Var>,
    pub bounds: Bounds,
}

impl Interior {
    pub fn of(looping: &Loop, index: Var, ranges: &Ranges) -> Option<Interior> {
        if looping.body.any(&mut has_loop_for_each_lane) {
            return None;
        }
        let mut finder = Finder {
            nest: Nest::of(looping),
            ranges,
            index,
            is_innermost: looping.is_innermost(),
            in_addresses: in_addresses(&looping.body),
            has_borders: false,
            widened: Vec::new(),
            bounds: Vec::new(),
            conditions: Vec::new(),
        };
        finder.block(&looping.body);
        let Finder { nest, has_borders, widened, bounds, conditions, .. } = finder;
        (!bounds.is_empty()).then(|| Interior {
            looping: Loop { body: specialise::specialised(&looping.body, &nest.replaced), ..looping.clone() },
            has_borders,
            widened,
            bounds: Bounds::new(index, nest.indices, bounds, conditions),
        })
    }
}

/// Such a loop has a plan of its own, made for the variables that the original nest has.
fn has_loop_for_each_lane(inst: &Inst) -> bool {
    !matches!(inst, Inst::Loop(_) | Inst::If { .. }) && inst.any(&mut |inner| matches!(inner, Inst::Loop(_)))
}

/// The variables that go into the index of some load or store.
fn in_addresses(body: &Block) -> FxHashSet<Var> {
    let (mut insts, mut vars) = (Vec::new(), FxHashSet::default());
    body.for_each_inst(&mut |inst| insts.push(inst));
    for inst in insts.into_iter().rev() {
        match inst {
            Inst::Load { from: place, .. } | Inst::Store { to: place, .. } => vars.extend(place.index.var()),
            Inst::Op { dst, args, .. } if vars.contains(dst) => vars.extend(args.iter().filter_map(|arg| arg.var())),
            _ => {}
        }
    }
    vars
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
    /// Its replacements are what holds in the interior.
    nest: Nest<'a>,
    ranges: &'a Ranges,
    index: Var,
    is_innermost: bool,
    in_addresses: FxHashSet<Var>,
    has_borders: bool,
    widened: Vec<Var>,
    bounds: Vec<Bound>,
    conditions: Vec<(Val, bool)>,
}

impl Finder<'_> {
    /// Only what every iteration runs has a say: a check under a branch may well not hold where the branch is not taken.
    fn block(&mut self, block: &Block) {
        for inst in &block.insts {
            match inst {
                Inst::Op { dst, .. } => self.operation(*dst),
                Inst::Check { condition, .. } => self.expect(*condition, Reason::Checked),
                Inst::If { condition, then, otherwise, results } => {
                    if let Some(holds) = self.known(*condition, &mut LONGEST_CONDITION.clone()) {
                        let taken = if holds { then } else { otherwise };
                        crate::stack::with_stack(|| self.block(taken));
                        self.nest.replaced.extend(results.iter().copied().zip(taken.yields.iter().copied()));
                    }
                }
                Inst::Loop(inner) => {
                    if matches!(inner.form, Form::For { index, .. } if self.nest.indices.contains_key(&index)) {
                        crate::stack::with_stack(|| self.block(&inner.body));
                    }
                }
                _ => {}
            }
        }
    }

    fn operation(&mut self, dst: Var) {
        let Some((op, args)) = self.nest.definition(dst.into()) else { return };
        let is_in_address = self.in_addresses.contains(&dst);
        match (op, &args[..]) {
            (Op::Select, &[condition, x, y]) => {
                if let Some(holds) = self.known(condition, &mut LONGEST_CONDITION.clone()) {
                    self.nest.replaced.insert(dst, if holds { x } else { y });
                }
            }
            _ if !self.is_innermost => {}
            (Op::Likely, &[condition]) => self.expect(condition, Reason::Usual),
            (Op::Min | Op::Max, &[x, y]) if is_in_address => {
                let (moving, fixed) = if self.nest.is_invariant(y) { (x, y) } else { (y, x) };
                let side = if op == Op::Min { Side::Upper } else { Side::Lower };
                if self.confine(moving, &[(side, fixed, 0)], Reason::Usual) {
                    self.nest.replaced.insert(dst, moving);
                }
            }
            (Op::Resize, _) if is_in_address && dst.ty == Ty::I64 => {
                if let Some(form) = self.nest.affine(dst.into()).filter(|form| form.stride(self.index) == Some(1)) {
                    self.keep_from_wrapping(&form);
                }
            }
            _ => {}
        }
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

    /// Confines the interior to where the condition holds, as far as its conjuncts allow.
    fn expect(&mut self, condition: Val, reason: Reason) {
        for (part, holds) in conjuncts(self.nest.resolve(condition), true, |var| self.nest.definition(var.into())) {
            let Val::Var(var) = self.nest.resolve(part) else { continue };
            let is_assumed = match self.nest.definition(var.into()) {
                Some((op, args)) if op.compares() => self.expect_comparison(op, holds, [args[0], args[1]], reason),
                // A check with an invariant excuse, such as that a slice is empty, passes wherever it needs none.
                Some((Op::Or, args)) if holds && reason == Reason::Checked => {
                    if let [x, y] = args[..]
                        && self.nest.is_invariant(x) != self.nest.is_invariant(y)
                    {
                        crate::stack::with_stack(|| self.expect(if self.nest.is_invariant(x) { y } else { x }, reason));
                    }
                    false
                }
                None if reason == Reason::Checked && self.nest.is_invariant(var.into()) => {
                    self.conditions.push((var.into(), holds));
                    true
                }
                _ => false,
            };
            if is_assumed {
                self.nest.replaced.insert(var, holds.into());
            }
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
        let pays = |form: &Affine| reason == Reason::Checked || form.stride(self.index) == Some(1);
        let Some(form) = self.nest.affine(moving).filter(|form| are_usable && pays(form)) else { return false };
        if !self.keep_from_wrapping(&form) {
            return false;
        }
        self.has_borders |= reason == Reason::Usual;
        for &(side, limit, gap) in limits {
            self.add(&form, side, limit, gap);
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
        self.add(form, side, i64::from(if side == Side::Lower { i32::MIN } else { i32::MAX }).into(), 0);
    }

    fn add(&mut self, form: &Affine, side: Side, limit: Val, gap: i64) {
        let (reach, limits) = (self.ranges.interval_of_sum(form), self.ranges.interval(limit));
        let is_implied = reach.is_within(Interval::of_type(Ty::I64))
            && match side {
                Side::Lower => limits.most + i128::from(gap) <= reach.least,
                Side::Upper => reach.most + i128::from(gap) <= limits.least,
            };
        let bound = Bound { form: Affine { widenings: Default::default(), ..form.clone() }, side, limit, gap };
        if !is_implied && !self.bounds.contains(&bound) {
            self.bounds.push(bound);
        }
    }
}
