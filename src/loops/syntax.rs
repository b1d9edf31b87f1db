//! Instructions, functions and modules of the loop form.

use super::{Args, Element, Message, Op, Val, Var};
use crate::ir::Text;

/// A cache line of 32-bit elements.
pub const TRANSPOSE_SIDE: i64 = 16;

/// The threads of a GPU's warp or smallest wavefront.
pub const NEIGHBOURS: i64 = 32;

/// How many keys there are for [`Inst::Turn`].
pub const TURN_KEYS: usize = 256;

#[derive(Debug, Default)]
pub struct Module {
    /// Host functions, functions called from kernels, and kernels.
    pub functions: Vec<Function>,
    pub messages: Vec<Message>,
    pub tables: Vec<Table>,
}

/// A constant array.
#[derive(Debug)]
pub struct Table {
    pub element: Element,
    /// Each one's bits.
    pub values: Vec<i64>,
}

impl Table {
    /// As memory holds it.
    pub fn bytes(&self) -> Vec<u8> {
        let width = self.element.bytes() as usize;
        self.values.iter().flat_map(|value| value.to_le_bytes().into_iter().take(width)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FunctionId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MessageId(pub u32);

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: Text,
    /// Where in the Futhark source it comes from.
    pub location: Option<Text>,
    /// Whether it is the body of a parallel operation, which runs one task.
    pub is_kernel: bool,
    pub params: Vec<Var>,
    /// Yields the function's results.
    pub body: Block,
    pub var_count: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub insts: Vec<Inst>,
    pub yields: Vec<Val>,
}

/// An element of memory; for a vector, the first of consecutive ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub memory: Val,
    /// In elements.
    pub index: Val,
    pub element: Element,
}

#[derive(Clone, Debug)]
pub enum Inst {
    Op {
        dst: Var,
        op: Op,
        args: Args,
    },
    /// `stable` says that nothing writes the place while the function runs. Lanes outside the mask touch no memory and
    /// get any value.
    Load {
        dst: Var,
        from: Place,
        mask: Option<Val>,
        stable: bool,
    },
    Store {
        to: Place,
        value: Val,
        mask: Option<Val>,
    },
    /// Takes one `VI64` of indices for 64-bit elements, and two for 32-bit ones.
    Gather {
        dst: Var,
        memory: Val,
        indices: Args,
        mask: Option<Val>,
    },

    If {
        condition: Val,
        then: Block,
        otherwise: Block,
        results: Vec<Var>,
    },
    Loop(Box<Loop>),
    Combine(Box<Combine>),
    /// Inside a parallel loop, a part whose iterations may touch the same memory: they run in any order, but one at a
    /// time. It yields nothing.
    Serial(Block),
    /// Replaces `old`, the value at a place, by what the pure block yields, atomically for all threads.
    Atomic {
        at: Place,
        old: Var,
        update: Block,
    },
    /// On a CPU, in a kernel or a function that it calls itself: runs the block once every earlier task of the launch has
    /// passed the key, which is below [`TURN_KEYS`], and then passes it if `passes`. Each task must pass the same keys,
    /// once. It yields nothing.
    Turn {
        key: Val,
        passes: Val,
        body: Block,
    },
    /// On a CPU: asks for the cache line of a place, which need not exist.
    Prefetch(Place),

    /// Ends the whole call with a failure unless the condition holds.
    Check {
        condition: Val,
        message: MessageId,
        values: Vec<Val>,
    },
    /// Adds to the line being traced, and reports the line if `last`.
    Trace {
        message: MessageId,
        values: Vec<Val>,
        last: bool,
    },

    /// A block with one reference, which only this thread may count. `bytes` is not negative, and is `i64::MAX` for a
    /// size that overflowed. A failure frees all blocks of the call.
    Alloc {
        memory: Var,
        bytes: Val,
    },
    /// These two do nothing to a null pointer.
    Retain(Val),
    Release(Val),
    /// Memory that lasts until the function returns, and is the same each time that the instruction runs.
    Slot {
        memory: Var,
        bytes: u32,
    },
    /// On a CPU: copies a square of [`TRANSPOSE_SIDE`] rows of consecutive elements, turning rows into columns. The
    /// strides are those between the rows of `to` and of `from`.
    Transpose {
        to: Place,
        from: Place,
        strides: [Val; 2],
    },
    /// On a CPU: of `count` consecutive elements, copies those whose `I8` in `keys` is `key` to consecutive places, as
    /// far as the `room` at `to` goes. The rest of that room may get anything. Neither number is negative.
    Filter {
        to: Place,
        from: Place,
        keys: Place,
        key: u8,
        count: Val,
        room: Val,
    },
    /// In host code: copies `count` consecutive elements.
    Copy {
        to: Place,
        from: Place,
        count: Val,
    },

    Call {
        function: FunctionId,
        args: Vec<Val>,
        results: Vec<Var>,
    },
    /// Runs a kernel once for each of `count` tasks, in parallel. Its parameters are the task's number, then `args`.
    Launch {
        kernel: FunctionId,
        count: Val,
        args: Vec<Val>,
    },
    /// On a CPU: cuts a space into tasks.
    Partition(Box<Partition>),

    /// In the host code of a device: has its runtime carry out a command, which may fail.
    Device {
        command: Command,
        args: Vec<Val>,
        results: Vec<Var>,
    },
    /// In a device's kernel: adds to an `I32` atomically, and gives the value before.
    FetchAdd {
        dst: Var,
        at: Place,
        amount: Val,
    },
    /// In a device's kernel: says that a new block has one part of so many elements for each of so many threads.
    Private {
        memory: Val,
        parts: i64,
        elements: i64,
    },
    /// In a device's kernel: waits for all threads of the group, and for their writes to local memory.
    Barrier {
        orders_global: bool,
        /// If a thread has failed, all leave the kernel here.
        may_have_failed: bool,
    },
}

/// Asks how to cut a space of rows and columns. There is one piece unless a task has one row, and no task without rows.
#[derive(Clone, Debug)]
pub struct Partition {
    pub rows: Val,
    pub columns: Val,
    /// Of one point, as an `F64`: infinite if it is unknown.
    pub cost: Val,
    pub most_tasks: Val,
    /// The number of tasks, the rows of a task, the pieces of a row, and the columns of a piece.
    pub results: [Var; 4],
}

/// What host code asks of a device. Its pointers are handles of the device's blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Command {
    /// `(groups, threads of a group, the kernel's arguments…)`. The kernel's first parameter is the group's number.
    Launch(FunctionId),
    /// What the launches up to the next `EndAttempt` update in place may have to be undone.
    BeginAttempt,
    /// `(succeeded)`, and undoes them if not.
    EndAttempt,
    /// `(a threshold's number, its value unless that has been changed, amount) -> whether the amount reaches it`
    Compare,
    /// `(bytes) -> block`
    Allocate,
    /// `(block)`
    Retain,
    Release,
    /// `(block, index) -> value`
    Read(Element),
    /// `(block, index, value)`
    Write(Element),
    /// `(to, its index, from, its index, count)`
    Copy(Element),
}

/// The body yields the next value of each parameter, and `results` get the last.
#[derive(Clone, Debug)]
pub struct Loop {
    pub form: Form,
    pub params: Vec<Var>,
    pub initial: Vec<Val>,
    pub body: Block,
    pub results: Vec<Var>,
}

impl Loop {
    pub fn range(&self) -> Option<Range> {
        if let Form::For { range, .. } = self.form { Some(range) } else { None }
    }

    pub fn is_innermost(&self) -> bool {
        !self.body.any(&mut |inst| matches!(inst, Inst::Loop(_)))
    }

    pub fn is_parallel(&self) -> bool {
        matches!(self.form, Form::For { order: Order::Parallel { .. }, .. })
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    For {
        index: Var,
        range: Range,
        order: Order,
    },
    /// Goes on while the first parameter is true.
    While,
}

/// From `start`, in steps, while below `end`. Adding a step never overflows.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub start: Val,
    pub end: Val,
    pub step: i64,
}

impl Range {
    pub fn new(start: Val, end: Val) -> Range {
        Range { start, end, step: 1 }
    }

    pub fn below(end: Val) -> Range {
        Range::new(Val::int(end.ty(), 0), end)
    }

    /// The number of iterations, if it is a constant.
    pub fn trips(self) -> Option<i64> {
        let length = self.end.as_int()?.checked_sub(self.start.as_int()?)?.max(0);
        Some(length / self.step + i64::from(length % self.step != 0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Sequential,
    /// The index is an `I64` with a step of one. Iterations depend on each other only through [`Inst::Serial`], atomic
    /// updates, and [`Combine`]s directly in the body, which are the only users of the loop's parameters and whose
    /// results it yields. `vectors` directs the lanes to this loop, with so many vectors in flight.
    Parallel {
        vectors: Option<u8>,
    },
    /// Sequential, and made of a parallel loop that has been vectorised or left scalar.
    Scheduled,
    /// In a GPU's kernel: the threads of the work-group take the iterations in turn. Each of them runs all code outside
    /// such loops. `keeps_to_own` says that an iteration touches only its own part of arrays that are marked private.
    Threads {
        keeps_to_own: bool,
    },
    /// Sequential, with a few iterations at most.
    Brief,
    /// In a GPU's kernel: sequential, around one loop that threads share. In all its runs together, what an iteration of
    /// that loop writes is touched only by those in the same aligned run of [`NEIGHBOURS`].
    Neighbourly,
}

impl Order {
    pub const PARALLEL: Order = Order::Parallel { vectors: None };
}

/// One step of a reduction or scan: `results` are the pure, associative `operator` applied to `running` and `values`.
/// It is a scan if anything but the loop's yield uses the results.
#[derive(Clone, Debug)]
pub struct Combine {
    pub params: Vec<Var>,
    pub operator: Block,
    pub neutral: Vec<Val>,
    pub commutative: bool,
    pub running: Vec<Val>,
    pub values: Vec<Val>,
    pub results: Vec<Var>,
}
