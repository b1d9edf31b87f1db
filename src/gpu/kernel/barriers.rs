//! Puts a barrier wherever the threads of a group could otherwise race.
//!
//! Barriers stand only in code that the whole group runs alike. A thread that fails skips the rest of its shared loop, and
//! the next barrier ends the kernel for all, so none of them is left waiting or goes on with values that were never made.

use rustc_hash::FxHashSet;

use super::memory::{Classes, Storage, access, shared_loop};
use crate::loops::*;

/// What code does that other threads can notice.
#[derive(Clone, Default)]
struct Effects {
    /// Classes that the kernel writes somewhere.
    reads: FxHashSet<usize>,
    writes: FxHashSet<usize>,
    touches_global: bool,
    /// Some threads may have failed while others have not.
    may_diverge: bool,
}

impl Effects {
    fn add(&mut self, other: &Effects) {
        self.reads.extend(&other.reads);
        self.writes.extend(&other.writes);
        self.touches_global |= other.touches_global;
        self.may_diverge |= other.may_diverge;
    }

    fn must_end_before(&self, next: &Effects) -> bool {
        self.may_diverge
            || !self.writes.is_disjoint(&next.reads)
            || !self.writes.is_disjoint(&next.writes)
            || !self.reads.is_disjoint(&next.writes)
    }

    /// The barrier that ends them.
    fn end(&mut self) -> Inst {
        let Effects { touches_global, may_diverge, .. } = std::mem::take(self);
        Inst::Barrier { orders_global: touches_global, may_have_failed: may_diverge }
    }
}

/// Gives whether the kernel now has any. A loop stays [`Order::Neighbourly`] only if a sub-group's barrier is all that
/// it needs after each iteration, which is then left to the writer.
pub fn insert(body: &mut Block, classes: &Classes, for_pocl: bool, has_sub_groups: bool) -> bool {
    Placer { classes, has_sub_groups }.block(body, Effects::default());
    let has_barriers = has_for_group(body, &|inst| is_barrier(inst, classes));
    if has_barriers && for_pocl {
        isolate_branching(body, classes);
    }
    has_barriers
}

/// Whether `test` holds for an instruction that the whole group runs.
pub fn has_for_group(block: &Block, test: &dyn Fn(&Inst) -> bool) -> bool {
    block.insts.iter().any(|inst| holds_for_group(inst, test))
}

fn holds_for_group(inst: &Inst, test: &dyn Fn(&Inst) -> bool) -> bool {
    let mut found = test(inst);
    inst.for_each_block(|inner| found = found || (shared_loop(inst).is_none() && has_for_group(inner, test)));
    found
}

/// A group's allocation on the heap has barriers of its own.
fn is_barrier(inst: &Inst, classes: &Classes) -> bool {
    matches!(inst, Inst::Barrier { .. }) || (matches!(inst, Inst::Alloc { .. }) && may_fail(inst, classes))
}

/// PoCL 3 miscompiles code where threads diverge between a barrier and a choice of the next one. So this ends their own
/// work with a barrier before the group branches around other barriers or out of the kernel, and before such paths join.
/// It also starts each such path with one, since PoCL would otherwise add a single one of its own: see `Writer::meet`.
/// The path that passes a check of the whole group gets its barrier before the threads diverge.
fn isolate_branching(block: &mut Block, classes: &Classes) {
    let (mut has_diverged, mut has_checked) = (false, false);
    for mut inst in std::mem::take(&mut block.insts) {
        if matches!(inst, Inst::Barrier { .. }) {
            (has_diverged, has_checked) = (false, false);
        } else if holds_for_group(&inst, &|inner| is_barrier(inner, classes) || may_fail(inner, classes)) {
            block.insts.extend(std::mem::take(&mut has_diverged).then(|| Effects::default().end()));
            has_checked |= holds_for_group(&inst, &|inner| may_fail(inner, classes));
            inst.for_each_block_mut(|inner| {
                isolate_branching(inner, classes);
                if has_for_group(inner, &|inst| is_barrier(inst, classes)) {
                    inner.insts.insert(0, Effects::default().end());
                }
            });
        } else {
            let diverges = |inner: &Inst| {
                shared_loop(inner).is_some()
                    || matches!(inner, Inst::Store { .. } | Inst::Trace { .. } | Inst::Retain(_) | Inst::Release(_))
            };
            if holds_for_group(&inst, &diverges) {
                block.insts.extend(std::mem::take(&mut has_checked).then(|| Effects::default().end()));
                has_diverged = true;
            }
        }
        block.insts.push(inst);
    }
    block.insts.extend(has_diverged.then(|| Effects::default().end()));
}

struct Placer<'c> {
    classes: &'c Classes,
    has_sub_groups: bool,
}

impl Placer<'_> {
    /// Takes and gives the effects since the last barrier.
    fn block(&self, block: &mut Block, mut pending: Effects) -> Effects {
        for mut inst in std::mem::take(&mut block.insts) {
            let mut own = Effects::default();
            self.collect(&inst, false, &mut own);
            if !matches!(inst, Inst::Op { .. } | Inst::Retain(_) | Inst::Release(_)) && pending.must_end_before(&own) {
                block.insts.push(pending.end());
            }
            let is_shared = shared_loop(&inst).is_some();
            match &mut inst {
                Inst::Loop(looping) if !is_shared => {
                    let mut last = self.block(&mut looping.body, Effects::default());
                    let mut needs_barrier = last.must_end_before(&own);
                    if let Form::For { order: order @ Order::Neighbourly, .. } = &mut looping.form {
                        if self.has_sub_groups && !own.may_diverge && !own.touches_global {
                            needs_barrier = false;
                        } else {
                            *order = Order::Sequential;
                        }
                    }
                    if needs_barrier {
                        looping.body.insts.push(last.end());
                    }
                    pending.add(&last);
                }
                Inst::If { .. } => {
                    inst.for_each_block_mut(|inner| pending.add(&self.block(inner, Effects::default())));
                }
                _ => pending.add(&own),
            }
            block.insts.push(inst);
        }
        pending
    }

    fn collect(&self, inst: &Inst, is_in_thread: bool, effects: &mut Effects) {
        if let Some((Place { memory: Val::Var(memory), .. }, reads, writes)) = access(inst) {
            let class = self.classes.get(memory);
            if class.is_written && !class.is_per_thread {
                effects.reads.extend(reads.then(|| self.classes.root(memory)));
                effects.writes.extend(writes.then(|| self.classes.root(memory)));
                effects.touches_global |= class.storage != Storage::Local;
            }
        }
        effects.may_diverge |= is_in_thread && may_fail(inst, self.classes);
        let is_in_thread = is_in_thread || shared_loop(inst).is_some();
        inst.for_each_block(|block| block.insts.iter().for_each(|inner| self.collect(inner, is_in_thread, effects)));
    }
}

/// Whether the instruction itself can.
pub fn may_fail(inst: &Inst, classes: &Classes) -> bool {
    match inst {
        Inst::Alloc { memory, .. } => matches!(classes.get(*memory).storage, Storage::Heap | Storage::Guessed),
        _ => matches!(inst, Inst::Check { .. }),
    }
}
