//! A gang's branches and loops.

use super::gang::{Active, Gang, Lanes, Parts};
use crate::loops::*;

/// A pure branch of up to so many instructions costs less to run than to test whether any lane takes it.
const UNGUARDED_LENGTH: usize = 12;

/// A likely branch of up to so many instructions gets a second copy, without masks, for when all lanes take it.
const DUPLICATED_LENGTH: usize = 8;

impl Gang<'_, '_> {
    /// The registers in which `values` pass to `receivers`.
    fn pack(&mut self, receivers: &[Var], values: &[Val]) -> Vec<Val> {
        let mut registers = Vec::new();
        for (&receiver, &value) in receivers.iter().zip(values) {
            match self.is_scalar(receiver) {
                true => registers.push(self.outer.new.get(value)),
                false => registers.extend(self.parts_of(value)),
            }
        }
        registers
    }

    pub fn unpack(&mut self, receivers: &[Var], mut registers: &[Val]) {
        for &receiver in receivers {
            let count = if self.is_scalar(receiver) { 1 } else { self.part_count(self.carrier(receiver.ty)) };
            let own = registers.split_off(..count).expect("each value has its registers");
            self.set(
                receiver,
                if self.is_scalar(receiver) { Lanes::Uniform(own[0]) } else { Lanes::Varying(own.into()) },
            );
        }
    }

    /// The active lanes in which `condition` holds.
    pub fn active_where(&mut self, condition: &Parts) -> Parts {
        let Some(active) = self.active.mask().cloned() else { return condition.clone() };
        let condition = self.mask_for(condition, active[0].ty());
        self.lanewise(Op::And, &[&active, &condition])
    }

    pub fn any(&mut self, mask: &Parts) -> Val {
        let b = self.builder();
        let union = mask[1..].iter().fold(mask[0], |union, &part| b.binary(Op::Or, union, part));
        b.unary(Op::Any, union)
    }

    pub fn under<T>(&mut self, active: Active, build: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.active, active);
        let result = build(self);
        self.active = before;
        result
    }

    /// A truth value as a mask of the width that it has already.
    pub fn mask_of(&mut self, condition: Val) -> Parts {
        if let Lanes::Varying(mask) = self.get(condition) { mask } else { self.parts_of(condition) }
    }

    fn yielding(&mut self, block: &Block, results: &[Var]) -> Vec<Val> {
        self.contents(block);
        self.pack(results, &block.yields)
    }

    pub fn branch(&mut self, condition: Val, [then, otherwise]: [&Block; 2], results: &[Var]) {
        let run = |block| move |this: &mut Self| this.yielding(block, results);
        if self.is_scalar(condition) {
            let registers = self.if_else(self.outer.new.get(condition), run(then), run(otherwise));
            return self.unpack(results, &registers);
        }
        let holds = self.mask_of(condition);
        let fails = self.lanewise(Op::Not, &[&holds]);
        let is_likely = self.outer.planner.likely.contains(&condition);
        let is_short = then.insts.len() <= DUPLICATED_LENGTH
            && !then.any(&mut |inst| matches!(inst, Inst::Loop(_) | Inst::If { .. }));
        let guards = [!is_cheap(then), if is_likely { !is_short } else { !is_cheap(otherwise) }];
        let diverging = |this: &mut Self| this.both_branches([(then, &holds), (otherwise, &fails)], guards, results);
        let registers = if is_short && is_likely {
            let failing = self.active_where(&fails);
            let all_hold = self.none(&failing);
            let all_hold = self.builder().unary(Op::Likely, all_hold);
            self.if_else(all_hold, run(then), diverging)
        } else {
            diverging(self)
        };
        self.unpack(results, &registers);
    }

    pub fn none(&mut self, mask: &Parts) -> Val {
        let any = self.any(mask);
        self.builder().unary(Op::Not, any)
    }

    /// Runs each block for the lanes that take it, and gives the registers of the results. One with a guard is skipped if
    /// there are none.
    fn both_branches(&mut self, branches: [(&Block, &Parts); 2], guards: [bool; 2], results: &[Var]) -> Vec<Val> {
        let run = |block| move |this: &mut Self| this.yielding(block, results);
        let [then, otherwise] = [0, 1].map(|side| {
            let (block, taken) = branches[side];
            let mask = self.active_where(taken);
            if !guards[side] {
                return if is_cheap(block) { run(block)(self) } else { self.under(Active::Masked(mask), run(block)) };
            }
            let is_taken = self.any(&mask);
            let types = results.iter().map(|result| self.carrier(result.ty));
            let unused = types.flat_map(|ty| vec![Val::Const(ty, 0); self.part_count(ty)]).collect();
            self.if_else(is_taken, |this| this.under(Active::Masked(mask), run(block)), |_| unused)
        });
        let (mut then, mut otherwise, mut blended) = (&then[..], &otherwise[..], Vec::new());
        for &result in results {
            let count = self.part_count(self.carrier(result.ty));
            let [x, y] = [&mut then, &mut otherwise]
                .map(|registers| registers.split_off(..count).expect("each value has its registers").into());
            blended.extend(self.blend(branches[0].1, &x, &y));
        }
        blended
    }

    pub fn looping(&mut self, looping: &Loop) {
        let initial = self.pack(&looping.params, &looping.initial);
        let last = match looping.form {
            _ if self.plan.uniformity.diverges(looping) => self.divergent_loop(looping, initial),
            Form::While => self.while_loop(initial, |this, registers| this.iteration(looping, registers)),
            Form::For { range, order, .. } => {
                let order = if looping.is_parallel() { Order::Scheduled } else { order };
                let (rest, registers) = self.tiled_steps(looping, self.outer.new.range(range), initial);
                self.for_loop(rest, order, registers, |this, counter, registers| this.step(looping, counter, registers))
            }
        };
        self.unpack(&looping.results, &last);
    }

    /// An iteration of a `for` loop on which the lanes agree.
    pub fn step(&mut self, looping: &Loop, counter: Val, registers: Vec<Val>) -> Vec<Val> {
        if let Form::For { index, .. } = looping.form {
            self.outer.new.set(index, counter);
        }
        self.iteration(looping, registers)
    }

    fn iteration(&mut self, looping: &Loop, registers: Vec<Val>) -> Vec<Val> {
        self.unpack(&looping.params, &registers);
        self.contents(&looping.body);
        self.pack(&looping.params, &looping.body.yields)
    }

    /// Goes on while any lane does. It carries that condition, how far the index has come, the mask, and the values.
    fn divergent_loop(&mut self, looping: &Loop, initial: Vec<Val>) -> Vec<Val> {
        let count = Val::int(looping.range().map_or(Ty::I64, |range| range.end.ty()), 0);
        let state = |this: &mut Self, count: Val, condition: &[Val]| {
            let goes_on = this.goes_on(looping, count, condition);
            let mask = this.active_where(&goes_on);
            let mask = this.mask_for(&mask, this.carrier(Ty::Bool));
            [&[this.any(&mask), count], &mask[..]].concat()
        };
        let head = state(self, count, &looping.initial);
        let last = self.while_loop([&head[..], &initial].concat(), |this, carried| {
            let (count, mask) = (carried[1], Parts::from(&carried[2..head.len()]));
            this.unpack(&looping.params, &carried[head.len()..]);
            this.under(Active::Masked(mask.clone()), |this| {
                this.goes_on(looping, count, &looping.initial);
                this.contents(&looping.body);
                let next = this.next_values(looping, &mask);
                let count = this.builder().with_int(Op::Add, count, looping.range().map_or(1, |range| range.step));
                [state(this, count, &looping.body.yields), next].concat()
            })
        });
        last[head.len()..].to_vec()
    }

    /// The lanes that want the iteration `count` past the start. A `for` loop's index is set for it; a `while` loop asks `carried`.
    fn goes_on(&mut self, looping: &Loop, count: Val, carried: &[Val]) -> Parts {
        let Form::For { index, range, .. } = looping.form else { return self.mask_of(carried[0]) };
        let (start, ty) = (self.get(range.start), index.ty.vector());
        let lanes = match start {
            Lanes::Uniform(start) => Lanes::Uniform(self.builder().add(start, count)),
            Lanes::Affine { first, stride } => Lanes::Affine { first: self.builder().add(first, count), stride },
            _ => {
                let start = self.parts(&start, ty);
                let count = self.parts(&Lanes::Uniform(count), ty);
                Lanes::Varying(self.lanewise(Op::Add, &[&start, &count]))
            }
        };
        let (indices, ends) = (self.parts(&lanes, ty), self.parts_of(range.end));
        self.set(index, lanes);
        self.lanewise(Op::Lt, &[&indices, &ends])
    }

    /// A lane that has left the loop keeps its values, but only those that anything will read.
    pub fn next_values(&mut self, looping: &Loop, mask: &Parts) -> Vec<Val> {
        let mut registers = Vec::new();
        for ((&param, result), &value) in looping.params.iter().zip(&looping.results).zip(&looping.body.yields) {
            let (old, new) = (self.parts_of(param.into()), self.parts_of(value));
            registers.extend(if self.outer.planner.uses[result.index()] > 0 {
                self.blend(mask, &new, &old)
            } else {
                new
            });
        }
        registers
    }
}

fn is_cheap(block: &Block) -> bool {
    let mut length = 0;
    block.is_pure()
        && !block.any(&mut |inst| {
            length += 1;
            length > UNGUARDED_LENGTH || matches!(inst, Inst::Op { op, .. } if op.is_slow())
        })
}
