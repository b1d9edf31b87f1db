//! Makes a product that is only added to something part of that addition, on a CPU and in a device's kernels alike.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Context;
use crate::loops::{analysis::Estimates, *};

/// A sum of fewer terms than this gains next to nothing from fusing.
const LONG_SUM: f64 = 64.0;

/// Which sums are left as they are.
///
/// On a CPU those are the running sums that the program orders itself, and short ones: fusing would put the
/// multiplication's latency on the path from each term to the next, and such sums are where numerical code is most
/// particular about rounding. A GPU's other threads hide all latency, so there none is left.
#[derive(Clone, Copy)]
pub struct Fusing<'e> {
    pub spares_running_sums: bool,
    /// Whether a value from memory that may change counts as one. A device's compiler keeps such arrays in registers.
    pub spares_sums_in_memory: bool,
    pub estimates: &'e Estimates,
}

pub(super) fn fuse(mut function: Function, context: &mut Context<'_>) -> Function {
    let estimates = &context.estimates(&function);
    if context.fuses_products {
        fuse_products(&mut function, Fusing { spares_running_sums: true, spares_sums_in_memory: false, estimates });
    }
    function
}

/// It moves nothing, so a kernel keeps the shape that its threads need.
pub fn fuse_products(function: &mut Function, fusing: Fusing<'_>) {
    let (uses, var_count) = (function.use_counts(), function.var_count);
    let mut fuser =
        Fuser { fusing, uses, var_count, running_sums: FxHashSet::default(), products: FxHashMap::default() };
    fuser.block(&mut function.body);
    function.var_count = fuser.var_count;
    function.prune();
}

struct Fuser<'e> {
    fusing: Fusing<'e>,
    uses: Vec<u32>,
    var_count: usize,
    running_sums: FxHashSet<Val>,
    /// The factors of those that are used once and made in the current loop. One from outside it is made only once.
    products: FxHashMap<Val, [Val; 2]>,
}

impl Fuser<'_> {
    fn block(&mut self, block: &mut Block) {
        for mut inst in std::mem::take(&mut block.insts) {
            match &mut inst {
                Inst::Op { dst, op: Op::Mul, args } if dst.ty.is_float() && self.uses[dst.index()] == 1 => {
                    self.products.insert((*dst).into(), [args[0], args[1]]);
                }
                Inst::Op { op: op @ (Op::Add | Op::Sub), args, .. } => {
                    if let Some(fused) = self.fused(*op, [args[0], args[1]], &mut block.insts) {
                        (*op, *args) = (Op::MulAdd, fused.into());
                    }
                }
                Inst::Load { dst, stable: false, .. } if self.fusing.spares_sums_in_memory => {
                    self.running_sums.insert((*dst).into());
                }
                Inst::Loop(looping) => {
                    if self.carries_running_sums(looping) {
                        self.running_sums.extend(values(&looping.params));
                    }
                    let outside = std::mem::take(&mut self.products);
                    crate::stack::with_stack(|| self.block(&mut looping.body));
                    self.products = outside;
                }
                _ => inst.for_each_block_mut(|inner| crate::stack::with_stack(|| self.block(inner))),
            }
            block.insts.push(inst);
        }
    }

    fn carries_running_sums(&self, looping: &Loop) -> bool {
        let is_ordered = matches!(looping.form, Form::For { order: Order::Sequential, .. });
        self.fusing.spares_running_sums && (is_ordered || self.fusing.estimates.trips(looping) < LONG_SUM)
    }

    /// The operands of the `MulAdd` that does this addition or subtraction. What they need is added to `before`.
    fn fused(&mut self, op: Op, operands @ [first, second]: [Val; 2], before: &mut Vec<Inst>) -> Option<[Val; 3]> {
        if operands.iter().any(|operand| self.running_sums.contains(operand)) {
            return None;
        }
        let factors = operands.map(|operand| self.products.get(&operand).copied());
        let mut signed = |value: Val| {
            if op == Op::Add {
                return value;
            }
            let dst = Var { id: self.var_count as u32, ty: value.ty() };
            self.var_count += 1;
            before.push(Inst::Op { dst, op: Op::Neg, args: [value][..].into() });
            dst.into()
        };
        match factors {
            [_, Some([x, y])] => Some([x, signed(y), first]),
            [Some([x, y]), None] => Some([x, y, signed(second)]),
            [None, None] => None,
        }
    }
}
