//! Moves small blocks of a constant size, which never leave the code that made them, to the stack.

use rustc_hash::FxHashMap;

use super::Context;
use crate::loops::{analysis::Pointers, *};

/// The most that a routine's small arrays take of the stack.
const BUDGET: u32 = 1 << 15;
/// The same for one that may be part of a recursion, since the memory limit does not count the stack.
const CALLER_BUDGET: u32 = 1 << 9;

/// The smallest go first. Their pointers change to `Space::Private`.
pub fn hold_small_blocks(mut function: Function, _: &mut Context<'_>) -> Function {
    let (pointers, mut candidates) = (Pointers::of(&function), Vec::new());
    function.body.for_each_inst(&mut |inst| {
        if let Inst::Alloc { memory, bytes: Val::Const(_, bytes) } = *inst
            && let Ok(bytes) = u32::try_from(bytes)
            && pointers.is_confined(memory)
        {
            candidates.push((bytes, memory));
        }
    });
    candidates.sort();
    let may_recurse = function.body.any(&mut |inst| matches!(inst, Inst::Call { .. } | Inst::Launch { .. }));
    let mut budget = if may_recurse { CALLER_BUDGET } else { BUDGET };
    let fitting = candidates.into_iter().map_while(|(bytes, memory)| {
        budget = budget.checked_sub(bytes)?;
        Some((memory, bytes))
    });
    relocate(&mut function.body, &fitting.collect());
    function
}

fn relocate(block: &mut Block, moved: &FxHashMap<Var, u32>) {
    block.insts.retain(|inst| !matches!(inst, Inst::Release(Val::Var(owner)) if moved.contains_key(owner)));
    for inst in &mut block.insts {
        if let Inst::Alloc { memory, .. } = *inst
            && let Some(&bytes) = moved.get(&memory)
        {
            *inst = Inst::Slot { memory, bytes };
        }
        inst.pieces_mut(&mut |piece| match piece {
            PieceMut::Use(Val::Var(var)) | PieceMut::Result(var) if moved.contains_key(var) => {
                var.ty = Ty::Ptr(Space::Private);
            }
            PieceMut::Block(block) => relocate(block, moved),
            _ => {}
        });
    }
}
