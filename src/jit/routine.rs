//! What an emitter takes: basic blocks of machine-sized operations, in single-assignment form.
//!
//! Vectorising, scheduling, hoisting and address arithmetic are done by now, so an emitter only selects instructions
//! and allocates registers.

use crate::lower::loops::{Args, Element, Op, Val, Var};

/// Called as `extern "C" fn(i64, …) -> i64`.
#[derive(Debug, Default)]
pub struct Routine {
    /// In the order to lay them out, cold ones aside; a definition comes before its uses. The first is the entry, and has
    /// at most six parameters, each an `I64` or a pointer.
    pub blocks: Vec<BasicBlock>,
    pub var_count: usize,
    /// The size of the stack area, which is aligned to 64 bytes.
    pub stack_bytes: u32,
}

#[derive(Debug)]
pub struct BasicBlock {
    pub params: Vec<Var>,
    pub steps: Vec<Step>,
    pub exit: Exit,
    /// Runs at most once, on the way to a failure.
    pub cold: bool,
}

/// `base + index * the element's size + displacement`. It need not be aligned to more than the element.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub base: Val,
    pub index: Option<Val>,
    pub displacement: i32,
    pub element: Element,
}

/// Any operand may be a constant. No `Bool` or mask is loaded, stored or passed to a call.
#[derive(Debug)]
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
            Step::Store { .. } => None,
        }
    }
}

#[derive(Debug)]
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
