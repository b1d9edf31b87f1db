//! A kernel made ready for one kind of launch: its memory placed, its barriers in, and its parameters listed.

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Dialect, barriers,
    memory::{Classes, Storage, invariant_part, shared_loop},
    ranges,
};
use crate::loops::*;

/// All that a kernel's text depends on besides its function and its device.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Of a group.
    pub threads: i64,
    /// Whether the group's arrays did not fit in local memory.
    pub avoids_local: bool,
    /// Whether it was too much to make room for every thread's arrays before the launch.
    pub avoids_scratch: bool,
    pub reports_traces: bool,
    /// The `I64` parameters that may not be [small](ranges::SMALL).
    pub wide: Vec<Var>,
    pub split: Split,
    /// If there are more parameters than the device allows: the pointers that go in one buffer with all the scalars.
    pub bundled: Option<Vec<Var>>,
}

/// The arguments that are too large for one memory object. The kernel has a parameter for each of their pieces.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Split {
    /// No piece and no other block is larger.
    pub piece_bytes: i64,
    /// Each with the number of its pieces.
    pub params: Vec<(Var, usize)>,
}

pub struct Plan {
    pub function: Function,
    pub shape: Shape,
    pub dialect: Dialect,
    pub classes: Classes,
    /// See [`ranges::apply`].
    pub narrow: FxHashSet<Var>,
    pub locals: Vec<Site>,
    pub scratch: Vec<Site>,
    /// Those of its checks, which it reports by their position here.
    pub messages: Vec<MessageId>,
    pub has_barriers: bool,
    pub has_traces: bool,
    pub uses_heap: bool,
    /// Whether some of `scratch` is [`Storage::Guessed`]. It then has no heap.
    pub guesses: bool,
    pub may_fail: bool,
    /// Yields the size of each of `locals`, and then of `scratch`.
    sizes: Function,
    /// The positions of the arguments that those depend on.
    sizing: Vec<usize>,
    /// The last values of those, and what they came to.
    last_room: Mutex<Option<(Vec<u64>, Room)>>,
}

/// An allocation for which the host makes room.
pub struct Site {
    pub memory: Var,
    /// The parameters of the loops around it that may still hold what it allocated earlier. It has a block for each of
    /// them and one more, and takes one that none of them holds.
    pub holders: Vec<Var>,
    /// Whether each thread has such blocks, or the group.
    pub is_per_thread: bool,
}

/// What one group needs, in words of 8 bytes. A size that cannot be told, or overflows, is `u64::MAX`.
#[derive(Clone, Default)]
pub struct Room {
    pub locals: Vec<u64>,
    /// Where each site's blocks end in the group's part of the scratch buffer.
    pub scratch_ends: Vec<u64>,
    /// In bytes.
    pub guess: u64,
}

/// So that a row of interleaved elements starts where a cache line does.
const SCRATCH_ALIGNMENT_WORDS: u64 = 16;

impl Room {
    pub fn local_bytes(&self) -> u64 {
        self.locals.iter().fold(0, |sum: u64, &words| sum.saturating_add(words)).saturating_mul(8)
    }

    pub fn scratch_bytes(&self) -> u64 {
        self.scratch_ends.last().map_or(0, |words| words.saturating_mul(8))
    }
}

impl Plan {
    pub fn new(kernel: &Function, shape: Shape, dialect: Dialect) -> Plan {
        let mut function = kernel.clone();
        let narrow = ranges::apply(&mut function, &shape.wide, dialect.is_cpu);
        let classes = Classes::of(&function, &shape, !dialect.is_cpu);
        drop_unneeded(&mut function.body, &classes, shape.reports_traces);
        function.prune();
        let has_sub_groups = dialect.has_sub_groups && shape.threads % NEIGHBOURS == 0;
        let has_barriers = barriers::insert(&mut function.body, &classes, dialect.is_pocl, has_sub_groups);

        let mut messages = Vec::new();
        function.body.for_each_inst(&mut |inst| {
            if let Inst::Check { message, .. } = *inst {
                messages.push(message);
            }
        });
        let (mut sizes, _) = invariant_part(&function);
        let [locals, scratch] = [&[Storage::Local][..], &[Storage::Scratch, Storage::Guessed]].map(|storage| {
            let mut search = Search { classes: &classes, storage, sites: Vec::new(), sizes: &mut sizes.body.yields };
            search.block(&function.body, &[], false);
            search.sites
        });
        sizes.prune();
        let uses = sizes.use_counts();
        let [uses_heap, guesses] = [Storage::Heap, Storage::Guessed].map(|storage| {
            function
                .body
                .any(&mut |inst| matches!(*inst, Inst::Alloc { memory, .. } if classes.get(memory).storage == storage))
        });
        Plan {
            guesses,
            may_fail: uses_heap || guesses || !messages.is_empty(),
            has_traces: function.body.any(&mut |inst| matches!(inst, Inst::Trace { .. })),
            sizing: (0..sizes.params.len() - 1)
                .filter(|&position| uses[sizes.params[position + 1].index()] > 0)
                .collect(),
            last_room: None.into(),
            function,
            shape,
            dialect,
            classes,
            narrow,
            locals,
            scratch,
            messages,
            has_barriers,
            uses_heap,
            sizes,
        }
    }

    /// Whether the parameter is in the bundle, and so none of the kernel's own.
    pub fn is_bundled(&self, param: Var) -> bool {
        self.shape.bundled.as_ref().is_some_and(|pointers| !param.ty.is_pointer() || pointers.contains(&param))
    }

    /// `guess` is the bytes of a block whose size is guessed.
    pub fn room(&self, args: &[u64], guess: u64) -> Room {
        if self.sizes.body.yields.is_empty() {
            return Room::default();
        }
        let sizing: Vec<u64> = self.sizing.iter().map(|&position| args[position]).chain([guess]).collect();
        match &mut *self.last_room.lock() {
            Some((same, room)) if *same == sizing => room.clone(),
            last => last.insert((sizing, self.measure(args, guess))).1.clone(),
        }
    }

    fn measure(&self, args: &[u64], guess: u64) -> Room {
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
        let words_of = |(site, &size): (&Site, &Val)| {
            let words = match self.classes.get(site.memory).storage {
                Storage::Guessed => guess / 8 + 1,
                _ => value(&known, size).as_int().map_or(u64::MAX, |bytes| bytes as u64 / 8 + 1),
            };
            let owners = if site.is_per_thread { self.shape.threads as u64 } else { 1 };
            words.saturating_mul(owners * (site.holders.len() as u64 + 1))
        };
        let mut words = self.locals.iter().chain(&self.scratch).zip(&self.sizes.body.yields).map(words_of);
        let (locals, mut end) = (words.by_ref().take(self.locals.len()).collect(), 0_u64);
        let scratch_ends = words.map(|words| {
            end = end.saturating_add(words).checked_next_multiple_of(SCRATCH_ALIGNMENT_WORDS).unwrap_or(u64::MAX);
            end
        });
        Room { locals, scratch_ends: scratch_ends.collect(), guess }
    }
}

/// Removes the marks, the counting of blocks that are not on the heap, and traces that nobody would read.
fn drop_unneeded(block: &mut Block, classes: &Classes, keeps_traces: bool) {
    block.insts.retain_mut(|inst| {
        inst.for_each_block_mut(|inner| drop_unneeded(inner, classes, keeps_traces));
        match inst {
            Inst::Retain(owner) | Inst::Release(owner) => classes.get(*owner).storage == Storage::Heap,
            Inst::Private { .. } => false,
            Inst::Trace { .. } => keeps_traces,
            _ => true,
        }
    });
}

/// Finds the allocations in some kinds of storage, and their sizes.
struct Search<'s> {
    classes: &'s Classes,
    storage: &'s [Storage],
    sites: Vec<Site>,
    sizes: &'s mut Vec<Val>,
}

impl Search<'_> {
    /// `carried` has the parameters of the loops around the block.
    fn block(&mut self, block: &Block, carried: &[Var], is_per_thread: bool) {
        for inst in &block.insts {
            match inst {
                &Inst::Alloc { memory, bytes } if self.storage.contains(&self.classes.get(memory).storage) => {
                    let may_hold = |&param: &Var| self.classes.root(param) == self.classes.root(memory);
                    let holders = carried.iter().copied().filter(may_hold).collect();
                    self.sites.push(Site { memory, holders, is_per_thread });
                    let is_guessed = self.classes.get(memory).storage == Storage::Guessed;
                    self.sizes.push(if is_guessed { 0.into() } else { bytes });
                }
                // What the group carries was not made by one of its threads.
                Inst::Loop(looping) if shared_loop(inst).is_some() => self.block(&looping.body, &[], true),
                Inst::Loop(looping) => self.block(&looping.body, &[carried, &looping.params].concat(), is_per_thread),
                _ => inst.for_each_block(|inner| self.block(inner, carried, is_per_thread)),
            }
        }
    }
}
