//! Takes out of a loop the checks whose conditions no iteration changes.
//!
//! Such a check fails in the first iteration or never. If one will, the start of that iteration runs before the loop, so
//! that the failure is the same.

use rustc_hash::FxHashSet;

use super::Context;
use crate::loops::*;

pub fn hoist(function: Function, _: &mut Context<'_>) -> Function {
    if !function.body.any(&mut |inst| matches!(inst, Inst::Loop(looping) if !invariant_checks(looping).is_empty())) {
        return function;
    }
    Hoist { new: Rebuilt::of(&function), hoisted: FxHashSet::default() }.function(&function)
}

/// Their positions and conditions, up to the first instruction that does more than compute, load or check.
fn invariant_checks(looping: &Loop) -> Vec<(usize, Val)> {
    let Form::For { index, .. } = looping.form else { return Vec::new() };
    let mut changing: FxHashSet<Val> = looping.params.iter().chain([&index]).map(|&var| var.into()).collect();
    let mut checks = Vec::new();
    for (position, inst) in looping.body.insts.iter().enumerate() {
        match *inst {
            Inst::Check { condition, .. } => {
                checks.extend((!changing.contains(&condition)).then_some((position, condition)))
            }
            Inst::Op { dst, .. } | Inst::Load { dst, .. } => _ = changing.insert(dst.into()),
            _ => break,
        }
    }
    checks
}

struct Hoist {
    new: Rebuilt,
    hoisted: FxHashSet<*const Inst>,
}

impl Hoist {
    fn before(&mut self, looping: &Loop, index: Var, range: Range, checks: &[(usize, Val)]) {
        let conditions: Vec<(Val, bool)> = checks.iter().map(|&(_, it)| (self.new.get(it), true)).collect();
        let (range, b) = (self.new.range(range), &mut self.new.b);
        let (all_hold, is_empty) = (b.conjunction(&conditions), b.binary(Op::Le, range.end, range.start));
        let passes = b.binary(Op::Or, all_hold, is_empty);
        let passes = b.unary(Op::Likely, passes);
        let fail = |this: &mut Self| {
            let initial = this.new.get_all(&looping.initial);
            this.new.set(index, range.start);
            this.new.set_all(&looping.params, initial);
            looping.body.insts[..=checks[checks.len() - 1].0].iter().for_each(|inst| this.keep(inst));
            Vec::new()
        };
        self.if_else(passes, |_| Vec::new(), fail);
        self.hoisted.extend(checks.iter().map(|&(position, _)| std::ptr::from_ref(&looping.body.insts[position])));
    }
}

impl Rewrite for Hoist {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        if let Inst::Loop(looping) = inst
            && let (Form::For { index, range, .. }, checks @ [_, ..]) = (looping.form, &invariant_checks(looping)[..])
        {
            self.before(looping, index, range, checks);
        }
        if !self.hoisted.contains(&std::ptr::from_ref(inst)) {
            self.keep(inst);
        }
    }
}
