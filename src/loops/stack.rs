//! Moves small blocks of a constant size, which never leave the code that made them, to the stack.

use rustc_hash::FxHashMap;

use super::*;

impl Function {
    /// The blocks so moved take at most `budget` bytes between them. Their pointers change to `Space::Private`.
    pub fn use_stack_for_small_blocks(&mut self, mut budget: u32) {
        let mut candidates = FxHashMap::default();
        let mut other_uses = self.use_counts();
        self.body.for_each_inst(&mut |inst| match *inst {
            Inst::Alloc { memory, bytes: Val::Const(_, bytes) } => _ = candidates.insert(memory, bytes),
            Inst::Load { from: Place { memory: Val::Var(var), .. }, .. }
            | Inst::Store { to: Place { memory: Val::Var(var), .. }, .. }
            | Inst::Gather { memory: Val::Var(var), .. }
            | Inst::Release(Val::Var(var)) => other_uses[var.index()] -= 1,
            _ => {}
        });
        let mut candidates: Vec<(Var, i64)> = candidates.into_iter().collect();
        candidates.sort_by_key(|&(memory, bytes)| (bytes, memory));
        let mut moved = FxHashMap::default();
        for (memory, bytes) in candidates {
            if let (0, Ok(bytes)) = (other_uses[memory.index()], u32::try_from(bytes))
                && bytes <= budget
            {
                budget -= bytes;
                moved.insert(memory, bytes);
            }
        }
        if !moved.is_empty() {
            relocate(&mut self.body, &moved);
        }
    }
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
