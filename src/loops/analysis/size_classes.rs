//! Sorts the sizes that a kernel is launched with into a few classes, which it is then compiled for.
//!
//! A kernel with much work and short inner loops is also compiled for their exact lengths. The classes depend on nothing
//! but the arguments, so the same arguments always run the same code.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::loops::*;

/// The greatest size of each class, and a typical one.
const CLASSES: [(i64, i64); 7] = [(1, 1), (3, 2), (11, 6), (63, 24), (255, 96), FIRST_WIDE_CLASS, (i64::MAX, 1 << 20)];
/// In those before it, no size is three times the typical one.
pub const FIRST_WIDE_CLASS: (i64, i64) = (1 << 17, 1024);
const CLASS_BITS: usize = 3;

/// The longest loop that is worth unrolling, and so the greatest size that is known exactly.
pub const SHORT_LENGTH: i64 = 16;
/// The most sizes of one kernel that are known exactly, which bounds its variants.
const MOST_EXACT: usize = 4;
/// With no size this large, a kernel has too little work to repay a variant.
const WORTHWHILE_SIZE: i64 = 256;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SizeClasses {
    /// A class for each size parameter, from one up, or zero if it is unknown.
    rough: u64,
    /// The position of a parameter, and its value. Position zero stands for none.
    exact: [(u16, u8); MOST_EXACT],
}

/// What a function is compiled for, by the positions of its parameters.
#[derive(Default)]
pub struct Sizes {
    /// These may only steer choices.
    pub typical: Vec<(usize, i64)>,
    pub exact: Vec<(usize, i64)>,
}

/// For each kernel, the positions of the parameters that no loop around its launch changes, so that one call of the
/// program needs one variant for them.
pub struct SteadyParams(FxHashMap<FunctionId, Vec<usize>>);

impl SteadyParams {
    pub fn of(module: &Module) -> SteadyParams {
        let (mut steady, mut launchers) = (FxHashMap::default(), Vec::new());
        for (number, function) in module.functions.iter().enumerate() {
            let mut changing = FxHashSet::default();
            find_changing(&function.body, &mut changing);
            function.body.for_each_inst(&mut |inst| {
                if let Inst::Launch { kernel, args, .. } = inst {
                    let is_steady = |arg: &Val| arg.var().is_some_and(|var| !changing.contains(&var));
                    steady
                        .insert(*kernel, (1..).zip(args).filter(|(_, arg)| is_steady(arg)).map(|(at, _)| at).collect());
                    launchers.push((*kernel, FunctionId(number as u32)));
                }
            });
        }
        // The tasks of a kernel are a loop around its launches.
        launchers.retain(|(_, launcher)| steady.contains_key(launcher));
        launchers.into_iter().for_each(|(kernel, _)| _ = steady.remove(&kernel));
        SteadyParams(steady)
    }
}

fn find_changing(block: &Block, changing: &mut FxHashSet<Var>) {
    for inst in &block.insts {
        match inst {
            Inst::Loop(_) | Inst::Partition(_) => inst.for_each_definition(&mut |var| _ = changing.insert(var)),
            _ => inst.for_each_block(|inner| find_changing(inner, changing)),
        }
    }
}

/// Positions among a kernel's parameters.
pub struct SizeParams {
    /// Those that the lengths of loops and of blocks, and divisors, come from.
    sizes: Vec<usize>,
    /// Those that give the lengths of inner loops and of blocks, each with whether it is steady.
    inner_sizes: Vec<(usize, bool)>,
}

impl SizeParams {
    pub fn of(module: &Module, id: FunctionId, steady: &SteadyParams) -> SizeParams {
        let kernel = &module.functions[id.0 as usize];
        let (mut all, mut inner) = (Vec::new(), Vec::new());
        kernel.body.for_each_inst(&mut |inst| match inst {
            Inst::Loop(looping) => {
                all.extend(looping.range().map(|range| range.end));
                let nested = looping.body.insts.iter().flat_map(nested_ends);
                inner.extend(nested);
            }
            Inst::Alloc { bytes, .. } => inner.push(*bytes),
            Inst::Op { op, args, .. } if op.divides() => all.push(args[1]),
            _ => {}
        });
        all.extend(&inner);
        let is_steady = |position| steady.0.get(&id).is_some_and(|positions| positions.contains(&position));
        let inner_sizes = sources(kernel, inner).into_iter().map(|position| (position, is_steady(position)));
        SizeParams {
            sizes: sources(kernel, all).into_iter().take(64 / CLASS_BITS).collect(),
            inner_sizes: inner_sizes.collect(),
        }
    }

    /// The positions among the arguments that [`classify`](Self::classify) reads.
    pub fn arguments(&self) -> impl Iterator<Item = usize> {
        self.sizes.iter().chain(self.inner_sizes.iter().map(|(position, _)| position)).map(|position| position - 1)
    }

    /// `args` follow the task's number. With `always_exact`, little work repays a variant too, and no size has a class.
    pub fn classify(&self, args: &[u64], always_exact: bool) -> SizeClasses {
        let size = |position: usize| args[position - 1] as i64;
        let class = |position| 1 + CLASSES.iter().filter(|&&(greatest, _)| greatest < size(position)).count() as u64;
        let mut classes = SizeClasses::default();
        if !always_exact {
            classes.rough =
                self.sizes.iter().rev().fold(0, |classes, &position| classes << CLASS_BITS | class(position));
        }
        let is_short =
            |&(position, is_steady): &(usize, bool)| is_steady && (1..=SHORT_LENGTH).contains(&size(position));
        let has_work = always_exact || self.sizes.iter().any(|&position| size(position) >= WORTHWHILE_SIZE);
        if has_work && self.inner_sizes.iter().any(is_short) {
            // A size that changes has just one exact value, as a row has when it is in one piece.
            let exact = self.inner_sizes.iter().filter(|&it| is_short(it) || size(it.0) == 1);
            for (slot, &(position, _)) in classes.exact.iter_mut().zip(exact) {
                *slot = (position as u16, size(position) as u8);
            }
        }
        classes
    }

    /// Typical values are those of the first task.
    pub fn sizes(&self, SizeClasses { rough, exact }: SizeClasses) -> Sizes {
        let typical = |(number, &position): (usize, &usize)| {
            let class = (rough >> (CLASS_BITS * number)) as usize % (1 << CLASS_BITS);
            Some((position, CLASSES[class.checked_sub(1)?].1))
        };
        let exact = exact.into_iter().filter(|&(position, _)| position > 0);
        Sizes {
            typical: self.sizes.iter().enumerate().filter_map(typical).chain([(0, 0)]).collect(),
            exact: exact.map(|(position, size)| (position.into(), size.into())).collect(),
        }
    }
}

/// The limits of the outermost loops that an instruction is or holds.
fn nested_ends(inst: &Inst) -> Vec<Val> {
    let mut ends = Vec::new();
    match inst {
        Inst::Loop(looping) => ends.extend(looping.range().map(|range| range.end)),
        _ => inst.for_each_block(|block| ends.extend(block.insts.iter().flat_map(nested_ends))),
    }
    ends
}

/// The positions of the integer parameters that these sizes are computed from, but for the task's number.
fn sources(kernel: &Function, sizes: Vec<Val>) -> Vec<usize> {
    use Op::*;
    let (mut matters, mut insts) = (FxHashSet::from_iter(sizes), Vec::new());
    kernel.body.for_each_inst(&mut |inst| insts.push(inst));
    for inst in insts.into_iter().rev() {
        if let Inst::Op { dst, op: Add | Sub | Mul | Min | UMin | Max | UMax | Select | Resize | Eq, args } = inst
            && matters.contains(&(*dst).into())
        {
            matters.extend(args);
        }
    }
    let is_size = |param: Var| matters.contains(&param.into()) && matches!(param.ty, Ty::I32 | Ty::I64);
    (1..kernel.params.len().min(u16::MAX.into())).filter(|&position| is_size(kernel.params[position])).collect()
}
