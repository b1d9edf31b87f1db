//! Sequential loops.

use super::{Lowerer, Value, View, body::Position, ownership::Reference};
use crate::{
    ir::{self, LoopForm, Mention, Name},
    loops::*,
};

/// What a loop passes from one iteration to the next. An array that it only updates in place is not passed.
pub struct Carrying<'a> {
    pub looping: &'a ir::Loop,
    /// The condition of a `while` loop comes first.
    pub params: Vec<Name>,
    /// Of those, among all the loop's parameters.
    positions: Vec<usize>,
    fixed_params: Vec<Name>,
    fixed: Vec<Value>,
    /// The positions of those of them that get their next values copied in, and their memory.
    homes: Vec<(usize, View)>,
}

impl<'a> Carrying<'a> {
    /// Takes and gives the registers of `params`, with a reference for each array. `bound` replaces the loop's own.
    pub fn iterate(&self, lowerer: &mut Lowerer<'a>, initial: Vec<Val>, bound: Option<Val>) -> Vec<Val> {
        let ir::Loop { form, body, .. } = self.looping;
        let iteration = |lowerer: &mut Lowerer<'a>, registers: Vec<Val>| {
            lowerer.passing_on(Vec::new(), |lowerer| {
                let base = lowerer.references.len();
                lowerer.receive(&self.params, &registers);
                lowerer.bind(&self.fixed_params, self.fixed.clone());
                let results = lowerer.statements(&body.stms, &body.results, base, &self.params);
                self.send_home(lowerer, &results, base);
                self.positions.iter().map(|&at| results[at].clone()).collect()
            })
        };
        let LoopForm::For { index, bound: own } = *form else { return lowerer.while_loop(initial, iteration) };
        let range = Range::below(bound.unwrap_or(lowerer.scalar(own)));
        lowerer.for_loop(range, Order::Sequential, initial, |lowerer, counter, registers| {
            lowerer.bind_scalar(index, counter);
            iteration(lowerer, registers)
        })
    }

    /// A next value that is not in a new block of this iteration may lie in one of the homes, so it is saved first.
    fn send_home(&self, lowerer: &mut Lowerer<'a>, results: &[Value], base: usize) {
        let next = |(position, home): &(usize, View)| {
            let view = View::of(home.prim, &results[*position]);
            let is_new = lowerer.references[base..].iter().any(|held| held.owner == view.memory());
            if is_new || view == *home { view } else { lowerer.duplicate(&view) }
        };
        let next: Vec<View> = self.homes.iter().map(next).collect();
        self.homes.iter().zip(next).for_each(|((_, home), next)| lowerer.copy(home, &next));
    }

    /// A kernel's loop that makes a new array in each iteration starts from a copy of a borrowed one. That costs no more
    /// than an iteration, and then the parameter is always the thread's own memory, which vector lanes can interleave.
    pub fn own_values(&self, lowerer: &mut Lowerer<'a>, initial: Vec<Value>) -> Vec<Value> {
        let own = |(value, &position): (Value, &usize)| {
            let is_remade = self.looping.body.results[position].var().is_some_and(|it| lowerer.usage.is_fresh(it));
            match value {
                Value::Array(view) if is_remade && lowerer.b.is_captured(view.memory()) => {
                    Value::Array(lowerer.duplicate(&view))
                }
                value => value,
            }
        };
        initial.into_iter().zip(&self.positions).map(own).collect()
    }

    pub fn fixed_memory(&self) -> impl Iterator<Item = Val> {
        self.fixed.iter().filter_map(Value::view).map(View::memory)
    }
}

impl<'a> Lowerer<'a> {
    pub(super) fn looping(&mut self, looping: &'a ir::Loop, position: Position) -> Vec<Value> {
        let params: Vec<Name> = looping.params.iter().map(|param| param.name).collect();
        let (mut in_place, mut positions): (Vec<usize>, Vec<usize>) =
            (0..params.len()).partition(|&at| self.usage.stays_in_place(params[at]));
        if let LoopForm::While(condition) = looping.form {
            positions.sort_by_key(|&at| params[at] != condition);
        }
        let mut fixed: Vec<Value> =
            in_place.iter().map(|&at| Value::Array(self.stored(self.view(looping.initial[at])))).collect();
        let mut homes = Vec::new();
        for position in self.take_homed(looping, &mut positions) {
            let home = self.duplicate(&self.view(looping.initial[position]));
            in_place.push(position);
            fixed.push(Value::Array(home.clone()));
            homes.push((position, home));
        }
        let pick = |positions: &[usize]| positions.iter().map(|&at| params[at]).collect::<Vec<Name>>();
        let first = positions.iter().map(|&at| self.value(looping.initial[at])).collect();
        let spent = self.references_spent_by(looping, &fixed, position);
        let carrying =
            Carrying { looping, params: pick(&positions), positions, fixed_params: pick(&in_place), fixed, homes };

        let initial = self.passing_on(spent, |this| carrying.own_values(this, first));
        let last = match self.kernel_depth {
            0 => self.settings.target.host_loop(self, &carrying, initial),
            _ => carrying.iterate(self, initial, None),
        };
        self.receive(&carrying.params, &last);
        self.bind(&carrying.fixed_params, carrying.fixed);
        params.iter().map(|&param| self.value(param)).collect()
    }

    /// Takes the carried arrays out of `positions` if lanes may leave the loop at different times, and all want homes.
    fn take_homed(&self, looping: &ir::Loop, positions: &mut Vec<usize>) -> Vec<usize> {
        let is_array = |at: usize| self.names.ty(looping.params[at].name).is_array();
        let is_steady = matches!(looping.form, LoopForm::For { bound, .. }
            if bound.var().is_none() || self.b.is_captured(self.scalar(bound)));
        let are_homed =
            !is_steady && positions.iter().all(|&at| !is_array(at) || self.wants_home(looping.params[at].name));
        positions.extract_if(.., |at| are_homed && is_array(*at)).collect()
    }

    /// The references that only the loop's initial values still need, which the loop can take over and free early.
    fn references_spent_by(&mut self, looping: &ir::Loop, fixed: &[Value], position: Position) -> Vec<Reference> {
        let expires = |reference: &Reference| reference.expiry == Some(position.index);
        if !self.references[position.base..].iter().any(expires) {
            return Vec::new();
        }
        let mut needed: Vec<Val> = fixed.iter().filter_map(Value::view).map(View::owner).collect();
        looping.body.mentions(self.names, &mut |mention| {
            if let Mention::Uses(name) = mention {
                needed.extend(self.known(name).and_then(Value::view).map(View::owner));
            }
        });
        self.references.extract_if(position.base.., |held| expires(held) && !needed.contains(&held.owner)).collect()
    }
}
