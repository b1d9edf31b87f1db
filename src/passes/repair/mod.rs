//! Corrects three faults of Futhark's compiler, which would otherwise give wrong results.
//!
//! This is no optimisation: it runs once on a checked program as it is loaded, before any back end sees it, the
//! interpreter included. Each fault is recognised by its structure, and correcting twice changes nothing more.

mod partial_tile;
mod private_tile;
mod strided_replicate;

use crate::{ir::*, stack::with_deep_stack};

/// The error names a fault that cannot be corrected safely.
pub fn repair(program: &mut Program) -> Result<(), Diagnostic> {
    with_deep_stack(program.extent(), || {
        strided_replicate::repair(program);
        program.functions.iter_mut().try_for_each(|function| private_tile::repair(&mut function.body.stms))?;
        private_tile::repair(&mut program.constants)?;
        program.functions.iter_mut().try_for_each(|function| partial_tile::repair(&mut function.body))?;
        // Any constant may be used by a function.
        let results = program.constants.iter().flat_map(|stm| operands(&stm.pattern));
        let arrays = results.filter(|&result| program.names.type_of(result).is_array()).collect();
        let mut constants = Body::new(std::mem::take(&mut program.constants), arrays);
        let outcome = partial_tile::repair(&mut constants);
        program.constants = constants.stms;
        outcome
    })
}
