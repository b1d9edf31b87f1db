//! Marks as stable the loads from a kernel's arguments that it never writes, so that later passes may share and move them.

use rustc_hash::FxHashSet;

use super::Context;
use crate::loops::{analysis::Pointers, *};

pub fn mark_stable(mut function: Function, _: &mut Context<'_>) -> Function {
    let (pointers, mut written, mut calls_out) = (Pointers::of(&function), FxHashSet::default(), false);
    function.body.for_each_inst(&mut |inst| match *inst {
        Inst::Store { to: place, .. }
        | Inst::Atomic { at: place, .. }
        | Inst::Copy { to: place, .. }
        | Inst::Filter { to: place, .. }
        | Inst::Transpose { to: place, .. } => _ = written.insert(place.memory),
        Inst::Call { .. } | Inst::Launch { .. } | Inst::Device { .. } => calls_out = true,
        _ => {}
    });
    if !calls_out {
        let mut params = values(&function.params);
        params.retain(|&param| param.ty().is_pointer() && !written.iter().any(|&it| pointers.may_overlap(it, param)));
        mark(&mut function.body, &params);
    }
    function
}

fn mark(block: &mut Block, unwritten: &[Val]) {
    for inst in &mut block.insts {
        match inst {
            Inst::Load { from, stable, .. } => *stable |= unwritten.contains(&from.memory),
            _ => inst.for_each_block_mut(|inner| crate::stack::with_stack(|| mark(inner, unwritten))),
        }
    }
}
