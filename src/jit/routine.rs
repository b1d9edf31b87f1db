//! What an emitter takes: basic blocks of machine-sized operations, in single-assignment form.
//!
//! Vectorising, scheduling, hoisting and address arithmetic are done by now, so an emitter only selects instructions
//! and allocates registers.

use smallvec::{SmallVec, smallvec};

use crate::loops::{Args, Element, Op, Val, Var};

/// Called as `extern "C" fn(i64, …) -> i64`.
#[derive(Debug, Default, Hash)]
pub struct Routine {
    /// In the order to lay them out, cold ones aside; a definition comes before its uses. The first is the entry, and has
    /// at most six parameters, each an `I64` or a pointer.
    pub blocks: Vec<BasicBlock>,
    pub var_count: usize,
    /// The size of the stack area, which is aligned to 64 bytes.
    pub stack_bytes: u32,
}

#[derive(Debug, Hash)]
pub struct BasicBlock {
    pub params: Vec<Var>,
    pub steps: Vec<Step>,
    pub exit: Exit,
    /// Runs at most once, on the way to a failure.
    pub cold: bool,
}

/// `base + index * the element's size + displacement`. It need not be aligned to more than the element.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Address {
    pub base: Val,
    pub index: Option<Val>,
    pub displacement: i32,
    pub element: Element,
}

/// Any operand may be a constant. No `Bool` or mask is loaded, stored or passed to a call.
#[derive(Debug, Hash)]
pub enum Step {
    Op {
        dst: Var,
        op: Op,
        args: Args,
    },
    Load {
        dst: Var,
        from: Address,
        mask: Option<Val>,
    },
    /// Loads a byte that another thread may write, so it must be read each time. `dst` is an `I32`.
    LoadFlag {
        dst: Var,
        address: Val,
    },
    Store {
        to: Address,
        value: Val,
        mask: Option<Val>,
    },
    /// A hint that the place will soon be read. It may lie outside all memory.
    Prefetch(Address),
    Gather {
        dst: Var,
        base: Val,
        indices: Args,
        mask: Option<Val>,
    },
    /// On an integer element. `dst` gets the value that was there, sign-extended like a load.
    CompareAndSwap {
        dst: Var,
        at: Address,
        expected: Val,
        new: Val,
    },
    StackAddress {
        dst: Var,
        offset: u32,
    },
    /// Calls an `extern "C"` function with at most six scalar arguments.
    Call {
        dst: Option<Var>,
        function: usize,
        args: Vec<Val>,
    },
}

impl Step {
    pub fn dst(&self) -> Option<Var> {
        match *self {
            Step::Op { dst, .. }
            | Step::Load { dst, .. }
            | Step::LoadFlag { dst, .. }
            | Step::Gather { dst, .. }
            | Step::CompareAndSwap { dst, .. }
            | Step::StackAddress { dst, .. } => Some(dst),
            Step::Call { dst, .. } => dst,
            Step::Store { .. } | Step::Prefetch(_) => None,
        }
    }
}

#[derive(Debug, Hash)]
pub enum Exit {
    Jump {
        to: usize,
        args: Vec<Val>,
    },
    /// Neither target has parameters or another predecessor.
    Branch {
        condition: Val,
        then: usize,
        otherwise: usize,
    },
    Return(Val),
}

impl Step {
    pub fn for_each_operand(&self, visit: &mut impl FnMut(Val)) {
        let parts = |address: &Address| [address.base].into_iter().chain(address.index);
        match self {
            Step::Op { args, .. } => args.iter().copied().for_each(visit),
            Step::Load { from, mask, .. } => parts(from).chain(*mask).for_each(visit),
            Step::Prefetch(at) => parts(at).for_each(visit),
            Step::LoadFlag { address, .. } => visit(*address),
            Step::Store { to, value, mask } => parts(to).chain([*value]).chain(*mask).for_each(visit),
            Step::Gather { base, indices, mask, .. } => {
                indices.iter().chain([base]).chain(mask).copied().for_each(visit)
            }
            Step::CompareAndSwap { at, expected, new, .. } => parts(at).chain([*expected, *new]).for_each(visit),
            Step::StackAddress { .. } => {}
            Step::Call { args, .. } => args.iter().copied().for_each(visit),
        }
    }
}

impl Exit {
    pub fn successors(&self) -> SmallVec<[usize; 2]> {
        match *self {
            Exit::Jump { to, .. } => smallvec![to],
            Exit::Branch { then, otherwise, .. } => smallvec![then, otherwise],
            Exit::Return(_) => smallvec![],
        }
    }

    pub fn for_each_operand(&self, visit: &mut dyn FnMut(Val)) {
        match self {
            Exit::Jump { args, .. } => args.iter().for_each(|&arg| visit(arg)),
            Exit::Branch { condition: value, .. } | Exit::Return(value) => visit(*value),
        }
    }
}

impl Routine {
    /// Such as a sum that has become part of an address.
    pub fn remove_unused_operations(&mut self) {
        let mut used = vec![false; self.var_count];
        let mark = |used: &mut [bool], value: Val| value.var().into_iter().for_each(|var| used[var.index()] = true);
        for block in self.blocks.iter_mut().rev() {
            block.exit.for_each_operand(&mut |value| mark(&mut used, value));
            block.steps.reverse();
            block.steps.retain(|step| {
                let stays = !matches!(step, Step::Op { dst, .. } if !used[dst.index()]);
                if stays {
                    step.for_each_operand(&mut |value| mark(&mut used, value));
                }
                stays
            });
            block.steps.reverse();
        }
    }
}
