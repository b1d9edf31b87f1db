//! Removes the checks and branches that the ranges of their operands decide.
//!
//! Operations are left as they are. The builder moves them out of branches, and there a divisor that is only safe for
//! its `max` with one must still have that.

use rustc_hash::FxHashMap;

use super::Context;
use crate::loops::{analysis::Ranges, *};

/// What is left to test of a condition: conjuncts, each with the value that it must have.
type Residue = Vec<(Val, bool)>;

pub fn remove_implied(function: Function, _: &mut Context<'_>) -> Function {
    let (mut residues, mut taken) = (FxHashMap::default(), FxHashMap::default());
    Ranges::walk(&function, &mut |ranges, inst| match *inst {
        Inst::Check { condition, .. } => {
            let (implied, residue): (Residue, Residue) =
                ranges.conjuncts(condition, true).into_iter().partition(|&(part, holds)| ranges.proves(part, holds));
            if !implied.is_empty() {
                residues.insert(std::ptr::from_ref(inst), residue);
            }
        }
        Inst::If { condition, .. } => {
            if let Some(holds) = [true, false].into_iter().find(|&holds| ranges.proves(condition, holds)) {
                taken.insert(std::ptr::from_ref(inst), holds);
            }
        }
        _ => {}
    });
    if residues.is_empty() && taken.is_empty() {
        return function;
    }
    RemoveImplied { new: Rebuilt::of(&function), residues, taken }.function(&function)
}

struct RemoveImplied {
    new: Rebuilt,
    residues: FxHashMap<*const Inst, Residue>,
    /// The value of each decided branch's condition.
    taken: FxHashMap<*const Inst, bool>,
}

impl Rewrite for RemoveImplied {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        let key = std::ptr::from_ref(inst);
        if let (Inst::Check { message, values, .. }, Some(residue)) = (inst, self.residues.get(&key)) {
            let parts: Residue = residue.iter().map(|&(part, holds)| (self.new.get(part), holds)).collect();
            let (condition, values) = (self.new.b.conjunction(&parts), self.new.get_all(values));
            self.new.b.check(condition, *message, values);
        } else if let (Inst::If { then, otherwise, results, .. }, Some(&holds)) = (inst, self.taken.get(&key)) {
            let values = self.contents(if holds { then } else { otherwise });
            self.new.set_all(results, values);
        } else {
            self.keep(inst);
        }
    }
}
