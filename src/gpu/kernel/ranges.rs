//! What a kernel gains from knowing that its sizes are small: fewer checks, and arithmetic in 32 bits.
//!
//! A GPU takes several instructions for an operation on 64 bits, and some hundred for a division. Which parameters are
//! small is found at each launch, and a kernel is built again when one of them no longer is.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::loops::{
    analysis::{Interval, Ranges},
    *,
};

/// The sum of two small numbers fits in 32 bits.
pub const SMALL: u64 = 1 << 30;

/// The product of a small group's number and 256 threads is small.
pub const SMALL_GROUP: u64 = SMALL >> 8;

/// Masks each `I64` parameter but the `wide` ones, which changes no value and lets every analysis see its range. Gives
/// the number of those instructions, which come first.
fn assume_small(kernel: &mut Function, wide: &[Var]) -> usize {
    let mut masks = Vec::new();
    for position in 0..kernel.params.len() {
        let dst = kernel.params[position];
        if dst.ty == Ty::I64 && !wide.contains(&dst) {
            kernel.params[position] = kernel.new_var(Ty::I64);
            let mask = (if position == 0 { SMALL_GROUP } else { SMALL } - 1) as i64;
            masks.push(Inst::Op { dst, op: Op::And, args: [kernel.params[position].into(), mask.into()][..].into() });
        }
    }
    let count = masks.len();
    kernel.body.insts.splice(..0, masks);
    count
}

/// Removes the checks that cannot fail. Gives the results of operations, and the indices of loops, that can be computed
/// in 32 bits where they stand. A CPU gains nothing by that.
pub fn apply(kernel: &mut Function, wide: &[Var], is_cpu: bool) -> FxHashSet<Var> {
    let masks = assume_small(kernel, wide);
    expose_remainders(&mut kernel.body, &mut FxHashMap::default());
    let (mut proven, mut narrow) = (FxHashSet::default(), FxHashSet::default());
    Ranges::walk(kernel, &mut |ranges, inst| match inst {
        Inst::Check { condition, .. } if ranges.proves(*condition, true) => _ = proven.insert(std::ptr::from_ref(inst)),
        Inst::Op { dst, op, args } if !is_cpu && is_narrow(ranges, *op, args) => _ = narrow.insert(*dst),
        Inst::Loop(looping) if !is_cpu => {
            // The index may pass the end by a step, or by a group's threads.
            let limits = Interval::new(0, SMALL);
            if let Form::For { index, range: Range { start, end, step }, .. } = looping.form
                && index.ty == Ty::I64
                && [start, end, step.into()].iter().all(|&value| ranges.interval(value).is_within(limits))
                && step < SMALL as i64
            {
                narrow.insert(index);
            }
        }
        _ => {}
    });
    remove(&mut kernel.body, &proven);
    // A GPU's compiler narrows products by the masks. PoCL's makes slower code of clamped indices with them.
    for mask in kernel.body.insts[..masks].iter_mut().filter(|_| is_cpu) {
        if let Inst::Op { args, .. } = mask {
            args[1] = (-1).into();
        }
    }
    narrow
}

/// Writes `x - x / y * y` as the remainder that it is, whose range is known. The device's compiler still divides once.
fn expose_remainders(block: &mut Block, known: &mut FxHashMap<Val, (Op, [Val; 2])>) {
    for inst in &mut block.insts {
        inst.for_each_block_mut(|inner| expose_remainders(inner, known));
        let Inst::Op { dst, op, args } = inst else { continue };
        match (*op, &args[..]) {
            (Op::Mul | Op::UDiv, &[x, y]) => _ = known.insert((*dst).into(), (*op, [x, y])),
            (Op::Sub, &[x, whole]) if let Some(&(Op::Mul, [first, second])) = known.get(&whole) => {
                let is_quotient = |&[quotient, y]: &[Val; 2]| known.get(&quotient) == Some(&(Op::UDiv, [x, y]));
                if let Some([_, y]) = [[first, second], [second, first]].into_iter().find(is_quotient) {
                    (*op, args[1]) = (Op::URem, y);
                }
            }
            _ => {}
        }
    }
}

/// Whether the operands and the result are the same numbers in 32 bits, signed or not as the operation reads them.
fn is_narrow(ranges: &Ranges, op: Op, args: &[Val]) -> bool {
    let &[x, y] = args else { return false };
    if x.ty() != Ty::I64 || y.ty() != Ty::I64 {
        return false;
    }
    let (x, y) = (ranges.interval(x), ranges.interval(y));
    let (operands, signed) = (x.hull(y), Interval::of_type(Ty::I32));
    match op {
        Op::Add | Op::Sub | Op::Mul => {
            operands.is_within(signed) && Interval::of_operation(op, Ty::I32, x, y).is_some()
        }
        Op::Min | Op::Max | Op::Eq | Op::Ne | Op::Lt | Op::Le => operands.is_within(signed),
        Op::UDiv | Op::URem | Op::SDiv | Op::SRem | Op::ULt | Op::ULe => operands.is_within(Interval::new(0, i32::MAX)),
        _ => false,
    }
}

fn remove(block: &mut Block, unwanted: &FxHashSet<*const Inst>) {
    let keeps: Vec<bool> = block.insts.iter().map(|inst| !unwanted.contains(&std::ptr::from_ref(inst))).collect();
    block.insts.iter_mut().for_each(|inst| inst.for_each_block_mut(|inner| remove(inner, unwanted)));
    let mut keeps = keeps.into_iter();
    block.insts.retain(|_| keeps.next() == Some(true));
}
