//! Decides where each array of a kernel lives.
//!
//! OpenCL C 1.2 gives every pointer one address space, so pointers that can meet in a branch or a loop form a *class*, and
//! a class has one kind of [`Storage`]. Only blocks on the heap are counted; the others last as long as the kernel.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Shape;
use crate::loops::{analysis::Pointers, *};

/// The largest array that a thread keeps in private memory.
const PRIVATE_BYTES: i64 = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Storage {
    /// Buffers that the host passes.
    #[default]
    Argument,
    /// Global memory: blocks from the allocator, and any buffers that they meet.
    Heap,
    /// Global memory that the host sets aside for blocks whose sizes it can compute, and any buffers that they meet.
    Scratch,
    /// Scratch for a thread's blocks of other sizes, which all get one size that the host guesses. Unlike those on the
    /// heap, they can be interleaved.
    Guessed,
    /// A group's arrays whose sizes the host can compute.
    Local,
    /// A thread's small arrays. Each variable is an array of this many elements, copied where a pointer would be, so that
    /// it can live in registers.
    Private(i64),
    /// The same for a group's array of which each thread has its own part, of this many elements.
    Part(i64),
}

/// How far apart the elements of an array lie.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Spacing {
    #[default]
    Dense,
    /// The same element of each of the group's threads lies in one row, so that their accesses coalesce.
    Interleaved,
    /// Either, so each pointer has a variable with its step.
    Mixed,
}

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub storage: Storage,
    pub spacing: Spacing,
    /// Whether no thread ever touches what another does.
    pub is_per_thread: bool,
    pub element: Option<Element>,
    pub is_read: bool,
    pub is_written: bool,
}

/// What is seen of a class, before its storage is chosen.
#[derive(Default)]
struct Evidence {
    class: Class,
    has_argument: bool,
    has_atomics: bool,
    /// Each allocation's variable and size, and whether the group makes it.
    sites: Vec<(Var, Val, bool)>,
    /// For each access, the number of threads that keep to their own parts, if they do.
    owners: Vec<Option<i64>>,
}

pub struct Classes {
    pointers: Pointers,
    classes: FxHashMap<usize, Class>,
}

/// The place that the instruction itself touches, and whether it reads and writes it.
pub fn access(inst: &Inst) -> Option<(Place, bool, bool)> {
    match *inst {
        Inst::Load { from, .. } => Some((from, true, false)),
        Inst::Store { to, .. } => Some((to, false, true)),
        Inst::Atomic { at, .. } | Inst::FetchAdd { at, .. } => Some((at, true, true)),
        _ => None,
    }
}

/// The count of a loop that the group's threads share, and whether they keep to their own parts.
pub fn shared_loop(inst: &Inst) -> Option<(Val, bool)> {
    let Inst::Loop(looping) = inst else { return None };
    let Form::For { range, order: Order::Threads { keeps_to_own }, .. } = looping.form else { return None };
    Some((range.end, keeps_to_own))
}

/// The operations of a kernel that depend only on its arguments, as a function of all its parameters.
pub fn invariant_part(kernel: &Function) -> (Function, FxHashSet<Var>) {
    let mut known: FxHashSet<Var> = kernel.params[1..].iter().copied().collect();
    let mut insts = Vec::new();
    kernel.body.for_each_inst(&mut |inst| {
        if let Inst::Op { dst, args, .. } = inst
            && args.iter().all(|arg| arg.var().is_none_or(|var| known.contains(&var)))
        {
            known.insert(*dst);
            insts.push(inst.clone());
        }
    });
    let (params, body) = (kernel.params.clone(), Block { insts, yields: Vec::new() });
    (Function { params, body, var_count: kernel.var_count, ..Function::default() }, known)
}

impl Classes {
    pub fn of(kernel: &Function, shape: &Shape, interleaves: bool) -> Classes {
        let mut classes = Classes { pointers: Pointers::of(kernel), classes: FxHashMap::default() };
        let mut survey = Survey { classes: &classes, evidence: FxHashMap::default(), marks: FxHashMap::default() };
        for &param in kernel.params.iter().filter(|param| param.ty.is_pointer()) {
            survey.about(param).has_argument = true;
        }
        survey.block(&kernel.body, None);

        let (Survey { evidence, marks, .. }, (_, invariant)) = (survey, invariant_part(kernel));
        let is_known = |&(_, size, _): &(Var, Val, bool)| size.var().is_none_or(|var| invariant.contains(&var));
        // One kernel has one way of running out.
        let can_guess = |seen: &Evidence| !seen.has_atomics && seen.sites.iter().all(|&(.., is_shared)| !is_shared);
        let guesses = interleaves
            && !shape.avoids_scratch
            && evidence.values().all(|seen| seen.sites.iter().all(is_known) || can_guess(seen));
        let decide = |(root, seen): (usize, Evidence)| {
            let by_group = seen.sites.iter().filter(|&&(.., is_shared)| is_shared).count();
            let storage = match seen.private_storage(&marks, shape.threads).filter(|_| !seen.has_argument) {
                _ if seen.sites.is_empty() => Storage::Argument,
                Some(private) => private,
                None if !seen.sites.iter().all(is_known) && guesses => Storage::Guessed,
                None if !seen.sites.iter().all(is_known) => Storage::Heap,
                None if by_group == seen.sites.len() && !seen.has_argument && !shape.avoids_local => Storage::Local,
                None if shape.avoids_scratch => Storage::Heap,
                None => Storage::Scratch,
            };
            let is_per_thread = match storage {
                Storage::Scratch | Storage::Guessed => by_group == 0 && !seen.has_argument,
                _ => matches!(storage, Storage::Private(_) | Storage::Part(_)),
            };
            // An atomic on a narrow element takes the word around it, which must start where the array does.
            let spacing =
                match interleaves && matches!(storage, Storage::Scratch | Storage::Guessed) && !seen.has_atomics {
                    true if is_per_thread => Spacing::Interleaved,
                    true if by_group < seen.sites.len() => Spacing::Mixed,
                    _ => Spacing::Dense,
                };
            (root, Class { storage, spacing, is_per_thread, ..seen.class })
        };
        classes.classes = evidence.into_iter().map(decide).collect();
        classes
    }

    /// The same number for all pointers of a class.
    pub fn root(&self, pointer: Var) -> usize {
        self.pointers.class(pointer)
    }

    pub fn get(&self, pointer: impl Into<Val>) -> Class {
        pointer.into().var().and_then(|var| self.classes.get(&self.root(var)).cloned()).unwrap_or_default()
    }
}

struct Survey<'c> {
    classes: &'c Classes,
    evidence: FxHashMap<usize, Evidence>,
    /// For a block that is marked private, its parts and the elements of each.
    marks: FxHashMap<Var, (i64, i64)>,
}

impl Survey<'_> {
    fn about(&mut self, pointer: Var) -> &mut Evidence {
        self.evidence.entry(self.classes.root(pointer)).or_default()
    }

    /// `shared` is the shared loop that the block lies in.
    fn block(&mut self, block: &Block, shared: Option<(Val, bool)>) {
        for inst in &block.insts {
            if let Some((Place { memory: Val::Var(memory), element, .. }, reads, writes)) = access(inst) {
                let owners = shared.filter(|&(_, keeps_to_own)| keeps_to_own && reads != writes);
                let Evidence { class, owners: all_owners, has_atomics, .. } = self.about(memory);
                *has_atomics |= reads && writes;
                (class.element, class.is_read, class.is_written) =
                    (Some(element), class.is_read || reads, class.is_written || writes);
                all_owners.push(owners.and_then(|(count, _)| count.as_int()));
            }
            match *inst {
                Inst::Alloc { memory, bytes } => self.about(memory).sites.push((memory, bytes, shared.is_none())),
                Inst::Private { memory: Val::Var(memory), parts, elements } => {
                    _ = self.marks.insert(memory, (parts, elements))
                }
                _ => inst.for_each_block(|inner| self.block(inner, shared_loop(inst).or(shared))),
            }
        }
    }
}

impl Evidence {
    fn private_storage(&self, marks: &FxHashMap<Var, (i64, i64)>, threads: i64) -> Option<Storage> {
        let width = self.class.element.map_or(1, Element::bytes);
        let sizes: Vec<i64> = self.sites.iter().map(|&(_, size, _)| size.as_int()).collect::<Option<_>>()?;
        let largest = *sizes.iter().max()?;
        if self.sites.iter().all(|&(_, _, is_shared)| !is_shared) {
            return (largest <= PRIVATE_BYTES).then_some(Storage::Private((largest / width).max(1)));
        }
        let mark @ (parts, elements) = *marks.get(&self.sites[0].0)?;
        let is_divided = self.sites.iter().all(|(site, ..)| marks.get(site) == Some(&mark))
            && self.owners.iter().all(|&owners| owners == Some(parts));
        let fits = (1..=threads).contains(&parts) && (1..=PRIVATE_BYTES / width).contains(&elements);
        (is_divided && fits && largest == parts * elements * width).then_some(Storage::Part(elements))
    }
}
