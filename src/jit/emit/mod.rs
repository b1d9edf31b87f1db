//! From a [`Routine`] to machine code.
//!
//! Cranelift runs on every CPU but stops at 128-bit vectors, so a routine with wider ones goes whole to the wide
//! emitter. Both give the same bits for every operation, except where [`Op`](crate::loops::Op) allows a choice.

mod code;
mod compress;
mod cranelift;
mod library;
mod wide;

pub use code::{Code, before_running_code};

use super::routine::{Routine, Step};
use crate::{
    loops::Val,
    machine::{Machine, VectorUnit},
};

/// Which text to give besides the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listing {
    #[default]
    None,
    /// What Cranelift is given. For a routine that it does not compile, the same as `Assembly`.
    Clif,
    Assembly,
}

/// The code, and its listing if one is asked for. The code may only be run if this CPU has all that `machine` has.
pub fn compile(routine: &Routine, machine: &Machine, listing: Listing) -> Result<(Code, String), String> {
    match machine.vectors {
        VectorUnit::Avx2 | VectorUnit::Avx512 if has_vectors(routine) => wide::compile(machine, routine, listing),
        _ => cranelift::compile(routine, machine, listing),
    }
}

fn has_vectors(routine: &Routine) -> bool {
    let is_vector = |value: &Val| value.ty().is_vector();
    routine.blocks.iter().any(|block| {
        block.params.iter().any(|param| param.ty.is_vector())
            || block.steps.iter().any(|step| match step {
                Step::Op { args, .. } if args.iter().any(is_vector) => true,
                Step::Store { value, .. } => is_vector(value),
                _ => step.dst().is_some_and(|dst| dst.ty.is_vector()),
            })
    })
}
