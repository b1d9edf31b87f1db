//! Reorders straight-line vector code that would not fit in the registers.
//!
//! The vectoriser interleaves the vectors in flight, which hides latency but keeps all their intermediate values alive
//! at once. Where those are too many, as in a register tile, each value is instead computed just before it is needed.

use rustc_hash::FxHashMap;

use super::Context;
use crate::{
    loops::{analysis::peak_pressure, *},
    machine::Machine,
};

/// Left for the emitter's temporaries.
const SPARE_REGISTERS: u32 = 2;

pub fn relieve_pressure(mut function: Function, context: &mut Context<'_>) -> Function {
    schedule(&mut function.body, context.machine);
    function
}

fn schedule(block: &mut Block, machine: &Machine) {
    block.insts.iter_mut().for_each(|inst| inst.for_each_block_mut(|inner| schedule(inner, machine)));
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
    let mut order = Schedule { waiting: FxHashMap::default(), loads: Vec::new(), insts: Vec::new() };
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

struct Schedule {
    waiting: FxHashMap<Var, Inst>,
    /// Of memory that may change, since the last instruction with an effect.
    loads: Vec<Var>,
    insts: Vec<Inst>,
}

impl Schedule {
    fn demand(&mut self, var: Var) {
        if let Some(inst) = self.waiting.remove(&var) {
            crate::stack::with_stack(|| inst.for_each_use(&mut |operand| self.demand(operand)));
            self.insts.push(inst);
        }
    }
}
