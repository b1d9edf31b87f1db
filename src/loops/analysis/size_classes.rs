//! Sorts the sizes that a kernel is launched with into a few classes, which it is then compiled for.

use crate::loops::*;

/// The greatest size of each class, and a typical one.
const CLASSES: [(i64, i64); 6] = [(3, 2), (11, 6), (63, 24), (255, 96), FIRST_WIDE_CLASS, (i64::MAX, 1 << 20)];
/// In those before it, no size is three times the typical one.
pub const FIRST_WIDE_CLASS: (i64, i64) = (1 << 17, 1024);
const CLASS_BITS: usize = 3;

/// A class for each size parameter, from one up, or zero if it is unknown.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SizeClasses(u64);

impl SizeClasses {
    pub const UNKNOWN: SizeClasses = SizeClasses(0);
}

/// The positions, among a kernel's arguments, of those that the lengths of loops and of blocks come from.
pub struct SizeParams(Vec<usize>);

impl SizeParams {
    pub fn of(kernel: &Function) -> SizeParams {
        let mut matters = vec![false; kernel.var_count];
        let mut insts = Vec::new();
        kernel.body.for_each_inst(&mut |inst| insts.push(inst));
        for inst in insts.into_iter().rev() {
            let sources = match inst {
                Inst::Loop(looping) => looping.range().map_or(Args::new(), |range| [range.end][..].into()),
                Inst::Alloc { bytes, .. } => [*bytes][..].into(),
                Inst::Op {
                    dst,
                    op: Op::Add | Op::Sub | Op::Mul | Op::Min | Op::UMin | Op::Max | Op::Select | Op::Resize,
                    args,
                } if matters[dst.index()] => args.clone(),
                _ => continue,
            };
            sources.iter().filter_map(|source| source.var()).for_each(|var| matters[var.index()] = true);
        }
        let args = kernel.params[1..].iter().copied().enumerate();
        let sizes = args.filter(|(_, param)| matters[param.index()] && matches!(param.ty, Ty::I32 | Ty::I64));
        SizeParams(sizes.map(|(position, _)| position).take(64 / CLASS_BITS).collect())
    }

    pub fn classify(&self, args: &[u64]) -> SizeClasses {
        let class = |position: usize| {
            1 + CLASSES.iter().filter(|&&(greatest, _)| greatest < args[position] as i64).count() as u64
        };
        SizeClasses(self.0.iter().rev().fold(0, |classes, &position| classes << CLASS_BITS | class(position)))
    }

    /// Typical values for the first task, by the position of the parameter.
    pub fn typical(&self, SizeClasses(classes): SizeClasses) -> Vec<(usize, i64)> {
        let typical = |(number, position): (usize, &usize)| {
            let class = (classes >> (CLASS_BITS * number)) as usize % (1 << CLASS_BITS);
            Some((position + 1, CLASSES[class.checked_sub(1)?].1))
        };
        self.0.iter().enumerate().filter_map(typical).chain([(0, 0)]).collect()
    }
}
