//! The emitter for x86-64 with AVX2 or AVX-512.
//!
//! It takes a whole routine through three stages: [`select`] picks instructions on virtual registers, `regalloc2`
//! allocates registers, and [`place`] and [`assemble`] turn the outcome into bytes.
//!
//! How values are held:
//! - A `Bool` is 0 or 1 in all of a general register. The upper half of an `I32`'s register is anything.
//! - A float is the first lane of a vector register, whose other lanes are anything.
//! - With AVX-512 a mask is the low bits of a mask register, and with AVX2 a vector whose lanes are 0 or -1.

mod assemble;
mod facts;
mod isolate;
mod place;
mod program;
mod select;

use cranelift_module::Module;
use regalloc2::RegallocOptions;

use super::{Code, Listing, code::Defined};
use crate::{
    jit::routine::Routine,
    machine::{Machine, VectorUnit},
};
use program::Size;

/// The instructions that may be selected.
#[derive(Clone, Copy, Debug)]
pub struct Isa {
    machine: Machine,
    avx512: bool,
}

impl Isa {
    fn full(self) -> Size {
        if self.avx512 { Size::Zmm } else { Size::Ymm }
    }

    fn half(self) -> Size {
        if self.avx512 { Size::Ymm } else { Size::Xmm }
    }
}

pub fn compile(&machine: &Machine, routine: &Routine, listing: Listing) -> Result<(Code, String), String> {
    let isa = Isa { machine, avx512: machine.vectors == VectorUnit::Avx512 };
    let program = select::select(isa, routine)?;
    let options = RegallocOptions { validate_ssa: cfg!(debug_assertions), ..RegallocOptions::default() };
    let allocation = regalloc2::run(&program, &place::registers(isa), &options)
        .map_err(|error| format!("register allocation failed: {error}"))?;
    let placed = place::place(&program, &allocation, routine);
    let frame_bytes = placed.frame_bytes;
    let assembled = assemble::assemble(placed, program.pool)?;
    let code = Code::new(|module, function| {
        module.define_function_bytes(function, 64, &assembled.bytes, &[]).map_err(|error| error.to_string())?;
        Ok(Defined { body: assembled.entry..assembled.bytes.len(), frame_bytes })
    })?;
    Ok((code, if listing == Listing::None { String::new() } else { assembled.listing() }))
}
