//! Separates a module's kernels from its host code, and turns the memory operations of that into services.

use std::collections::BTreeMap;

use super::kernel::Kernel;
use crate::{loops::*, lower::gpu::service};

/// Takes the bytes and gives a handle.
pub const ALLOCATE: u32 = service::FIRST_FREE;
pub const RETAIN: u32 = ALLOCATE + 1;
pub const RELEASE: u32 = ALLOCATE + 2;
/// These take a handle, an index and the bytes of an element. `STORE` also takes the value, and `COPY` the source's handle
/// and index and the number of elements.
pub const LOAD: u32 = ALLOCATE + 3;
pub const STORE: u32 = ALLOCATE + 4;
pub const COPY: u32 = ALLOCATE + 5;

/// Gives the kernels, by their ids, and leaves empty functions in their places.
pub fn separate(module: &mut Module) -> BTreeMap<u32, Kernel> {
    let mut launched = BTreeMap::new();
    for function in &module.functions {
        function.body.for_each_inst(&mut |inst| {
            if let Inst::Service { service: service::LAUNCH, args, .. } = inst {
                launched.extend(args[0].as_int().map(|id| (id as u32, args[2].as_int())));
            }
        });
    }
    let take = |(id, threads): (u32, Option<i64>)| {
        (id, Kernel::new(std::mem::take(&mut module.functions[id as usize]), threads))
    };
    let kernels = launched.into_iter().map(take).collect();
    module.functions.iter_mut().for_each(|function| rewrite(&mut function.body));
    kernels
}

fn rewrite(block: &mut Block) {
    let at = |place: &Place, rest: &[Val]| [&[place.memory, place.index, place.element.bytes().into()], rest].concat();
    for inst in &mut block.insts {
        let (service, args) = match &*inst {
            Inst::Alloc { bytes, .. } => (ALLOCATE, vec![*bytes]),
            Inst::Retain(owner) => (RETAIN, vec![*owner]),
            Inst::Release(owner) => (RELEASE, vec![*owner]),
            // The JIT has its own copy of the tables.
            Inst::Load { from, .. } if from.memory.ty() == Ty::PTR => (LOAD, at(from, &[])),
            Inst::Store { to, value, .. } => (STORE, at(to, &[*value])),
            Inst::Copy { to, from, count } => (COPY, at(to, &[from.memory, from.index, *count])),
            _ => {
                inst.for_each_block_mut(|inner| crate::ir::with_stack(|| rewrite(inner)));
                continue;
            }
        };
        *inst = Inst::Service { service, args, results: inst.results().to_vec() };
    }
}
