//! A kernel made ready for one size of work-group: its memory placed, its barriers in, and its parameters listed.

use rustc_hash::FxHashMap;

use super::{
    barriers::{self, may_fail},
    memory::{Classes, Storage, invariant_part},
};
use crate::loops::*;

pub struct Plan {
    pub function: Function,
    pub threads: i64,
    pub classes: Classes,
    pub split: Split,
    pub locals: Vec<Local>,
    /// The module's tables that it reads, each with its variable.
    pub tables: Vec<(u32, Var)>,
    /// Those of its checks, which it reports by their position here.
    pub messages: Vec<MessageId>,
    pub has_barriers: bool,
    pub for_pocl: bool,
    pub uses_heap: bool,
    pub may_fail: bool,
    /// Yields the size of each of `locals`.
    sizes: Function,
}

/// The arguments that are too large for one memory object. The kernel has a parameter for each of their pieces.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Split {
    /// No piece and no other block is larger.
    pub piece_bytes: i64,
    /// Each with the number of its pieces.
    pub params: Vec<(Var, usize)>,
}

/// An allocation in local memory.
pub struct Local {
    pub memory: Var,
    /// The parameters of the loops around it that may still hold what it allocated earlier. It has a block for each of
    /// them and one more, and takes one that none of them holds.
    pub holders: Vec<Var>,
}

impl Plan {
    pub fn new(kernel: &Function, threads: i64, may_use_local: bool, split: Split, for_pocl: bool) -> Plan {
        let (classes, mut function) = (Classes::of(kernel, threads, may_use_local), kernel.clone());
        drop_unneeded(&mut function.body, &classes);
        function.prune();
        let has_barriers = barriers::insert(&mut function.body, &classes, for_pocl);

        let (mut tables, mut messages) = (Vec::new(), Vec::new());
        function.body.for_each_inst(&mut |inst| match *inst {
            Inst::Op { dst, op: Op::Table(table), .. } => tables.push((table, dst)),
            Inst::Check { message, .. } => messages.push(message),
            _ => {}
        });
        let (mut found, (mut sizes, _)) = (Vec::new(), invariant_part(&function));
        find_locals(&function.body, &classes, &[], &mut found);
        let locals;
        (locals, sizes.body.yields) = found.into_iter().unzip();
        sizes.prune();
        let uses_heap = function.body.any(&mut |inst| matches!(inst, Inst::Alloc { .. }) && may_fail(inst, &classes));
        Plan {
            may_fail: uses_heap || !messages.is_empty(),
            function,
            threads,
            classes,
            split,
            locals,
            tables,
            messages,
            has_barriers,
            for_pocl,
            uses_heap,
            sizes,
        }
    }

    /// The bytes of local memory that each of `locals` needs for these arguments, if that can be told.
    pub fn local_bytes(&self, args: &[u64]) -> Option<Vec<u64>> {
        if self.locals.is_empty() {
            return Some(Vec::new());
        }
        // The builder folds constants, which makes it an evaluator.
        let mut builder = Builder::default();
        let params = self.sizes.params[1..].iter().zip(args);
        let mut known: FxHashMap<Var, Val> =
            params.map(|(&param, &arg)| (param, Val::Const(param.ty, arg as i64))).collect();
        let value = |known: &FxHashMap<Var, Val>, value: Val| value.var().map_or(value, |var| known[&var]);
        for inst in &self.sizes.body.insts {
            if let Inst::Op { dst, op, args } = inst {
                let args: Args = args.iter().map(|&arg| value(&known, arg)).collect();
                known.insert(*dst, builder.typed(*op, dst.ty, &args));
            }
        }
        let bytes = |(local, &size): (&Local, &Val)| {
            let words = value(&known, size).as_int()? as u64 / 8 + 1;
            words.checked_mul(8 * (local.holders.len() as u64 + 1))
        };
        self.locals.iter().zip(&self.sizes.body.yields).map(bytes).collect()
    }
}

/// Removes the marks, the counting of blocks that are not on the heap, and traces, which a device does not report.
fn drop_unneeded(block: &mut Block, classes: &Classes) {
    block.insts.retain_mut(|inst| {
        inst.for_each_block_mut(|inner| drop_unneeded(inner, classes));
        match inst {
            Inst::Retain(owner) | Inst::Release(owner) => classes.get(*owner).storage == Storage::Heap,
            Inst::Private { .. } | Inst::Trace { .. } => false,
            _ => true,
        }
    });
}

/// Each with its size. `carried` has the parameters of the loops around the block.
fn find_locals(block: &Block, classes: &Classes, carried: &[Var], found: &mut Vec<(Local, Val)>) {
    for inst in &block.insts {
        match inst {
            &Inst::Alloc { memory, bytes } if classes.get(memory).storage == Storage::Local => {
                let holders =
                    carried.iter().copied().filter(|&param| classes.root(param) == classes.root(memory)).collect();
                found.push((Local { memory, holders }, bytes));
            }
            Inst::Loop(looping) => find_locals(&looping.body, classes, &[carried, &looping.params].concat(), found),
            _ => inst.for_each_block(|inner| find_locals(inner, classes, carried, found)),
        }
    }
}
