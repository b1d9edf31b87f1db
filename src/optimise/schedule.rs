//! Reorders straight-line vector code that would not fit in the registers.
//!
//! The vectoriser interleaves the vectors in flight, which hides latency but keeps all their intermediate values alive
//! at once. Where those are too many, as in a register tile, each value is instead computed just before it is needed.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{loops::*, machine::Machine};

/// Left for the emitter's temporaries.
const SPARE_REGISTERS: u32 = 2;

/// The most registers that the block's values need at once, if a variable needs `weight` of them. Values from outside
/// count until their last use.
pub fn peak_pressure(block: &Block, weight: &dyn Fn(Var) -> u32) -> u32 {
    let mut live = FxHashSet::default();
    let mut pressure: u32 =
        block.yields.iter().filter_map(|it| it.var()).filter(|&var| live.insert(var)).map(weight).sum();
    let mut peak = pressure;
    for inst in block.insts.iter().rev() {
        pressure -= inst.results().into_iter().filter(|var| live.remove(var)).map(weight).sum::<u32>();
        pressure += inst.free_vars().into_iter().filter(|&var| live.insert(var)).map(weight).sum::<u32>();
        peak = peak.max(pressure);
    }
    peak
}

pub fn relieve_pressure(block: &mut Block, machine: &Machine) {
    block.insts.iter_mut().for_each(|inst| inst.for_each_block_mut(|inner| relieve_pressure(inner, machine)));
    let (registers, mask_registers) = (machine.vector_registers() as u32, machine.mask_registers() as u32);
    let is_apart = |var: Var| var.ty.is_mask() && mask_registers > 0;
    let has_vectors = block.insts.iter().any(|inst| matches!(inst, Inst::Op { dst, .. } if dst.ty.is_vector()));
    if has_vectors
        && (peak_pressure(block, &|var| u32::from(var.ty.is_vector() && !is_apart(var))) > registers - SPARE_REGISTERS
            || peak_pressure(block, &|var| u32::from(is_apart(var))) > mask_registers)
    {
        on_demand(block);
    }
}

fn on_demand(block: &mut Block) {
    let mut order = Order { waiting: FxHashMap::default(), loads: Vec::new(), insts: Vec::new() };
    for inst in std::mem::take(&mut block.insts) {
        match inst {
            Inst::Op { dst, .. } => _ = order.waiting.insert(dst, inst),
            Inst::Load { dst, stable, .. } => {
                order.loads.extend((!stable).then_some(dst));
                order.waiting.insert(dst, inst);
            }
            _ => {
                inst.free_vars().into_iter().for_each(|var| order.demand(var));
                // It may write or free memory, so the loads before it stay there. Those of stable memory are borrowed.
                std::mem::take(&mut order.loads).into_iter().for_each(|load| order.demand(load));
                order.insts.push(inst);
            }
        }
    }
    block.yields.iter().filter_map(|value| value.var()).for_each(|var| order.demand(var));
    block.insts = order.insts;
}

struct Order {
    waiting: FxHashMap<Var, Inst>,
    /// Of memory that may change, since the last instruction with an effect.
    loads: Vec<Var>,
    insts: Vec<Inst>,
}

impl Order {
    fn demand(&mut self, var: Var) {
        if let Some(inst) = self.waiting.remove(&var) {
            crate::ir::with_stack(|| inst.for_each_use(&mut |operand| self.demand(operand)));
            self.insts.push(inst);
        }
    }
}
