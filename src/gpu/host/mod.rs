//! Separates a module's kernels from its host code, and turns the memory operations of that into commands.

mod scalars;

use std::collections::BTreeMap;

pub use scalars::leave_on_device;

use super::kernel::Kernel;
use crate::loops::*;

/// Gives the kernels, by their ids, and leaves only their parameters in the module.
pub fn separate(module: &mut Module, prepare: impl Fn(Function) -> Function) -> BTreeMap<FunctionId, Kernel> {
    let mut launched = BTreeMap::new();
    for function in &module.functions {
        function.body.for_each_inst(&mut |inst| {
            if let Inst::Device { command: Command::Launch(kernel), args, .. } = inst {
                launched.insert(*kernel, args[1].as_int());
            }
        });
    }
    let take = |(id, threads): (FunctionId, Option<i64>)| {
        let kernel = &mut module.functions[id.0 as usize];
        let body = std::mem::take(&mut kernel.body);
        (id, Kernel::new(prepare(Function { body, ..kernel.clone() }), threads))
    };
    let kernels = launched.into_iter().map(take).collect();
    module.functions.iter_mut().for_each(|function| rewrite(&mut function.body));
    kernels
}

fn rewrite(block: &mut Block) {
    let at = |place: &Place, rest: &[Val]| [&[place.memory, place.index], rest].concat();
    for inst in &mut block.insts {
        let (command, args) = match &*inst {
            Inst::Alloc { bytes, .. } => (Command::Allocate, vec![*bytes]),
            Inst::Retain(owner) => (Command::Retain, vec![*owner]),
            Inst::Release(owner) => (Command::Release, vec![*owner]),
            // The JIT has its own copy of the tables.
            Inst::Load { from, .. } if from.memory.ty() == Ty::PTR => (Command::Read(from.element), at(from, &[])),
            Inst::Store { to, value, .. } => (Command::Write(to.element), at(to, &[*value])),
            Inst::Copy { to, from, count } => (Command::Copy(to.element), at(to, &[from.memory, from.index, *count])),
            _ => {
                inst.for_each_block_mut(|inner| crate::stack::with_stack(|| rewrite(inner)));
                continue;
            }
        };
        *inst = Inst::Device { command, args, results: inst.results().to_vec() };
    }
}
