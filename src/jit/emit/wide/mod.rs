//! The emitter for x86-64 with AVX2 or AVX-512, under the System V calling convention.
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

use super::{Code, Listing};
use crate::{
    jit::routine::Routine,
    loops::{Element, Op, Ty},
};
use program::Size;

#[derive(Clone, Copy, Debug)]
pub struct Isa {
    avx512: bool,
    counts_bits: bool,
    /// On AMD's CPUs without AVX-512, the gather instructions take longer than a load for each lane.
    pub gathers_slowly: bool,
}

impl Isa {
    /// The instruction set with vectors of `bits`, if this CPU has it.
    pub fn detect(bits: u32) -> Option<Isa> {
        #[cfg(all(target_arch = "x86_64", unix))]
        {
            macro_rules! has {
                ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
            }
            let avx2 = has!("avx2" "fma" "f16c" "bmi1" "bmi2" "lzcnt" "popcnt");
            let avx512 = avx2 && has!("avx512f" "avx512cd" "avx512dq" "avx512bw" "avx512vl");
            if (bits == 256 && avx2) || (bits == 512 && avx512) {
                return Some(Isa {
                    avx512: bits == 512,
                    counts_bits: bits == 512 && has!("avx512vpopcntdq"),
                    // Only AMD has SSE4a.
                    gathers_slowly: !avx512 && has!("sse4a"),
                });
            }
        }
        let _ = bits;
        None
    }

    #[cfg(feature = "unstable")]
    pub fn gathering_slowly(self, slowly: bool) -> Isa {
        Isa { gathers_slowly: slowly && !self.avx512, ..self }
    }

    /// For operations on vectors.
    pub fn supports(self, op: Op, result: Ty) -> bool {
        match op {
            Op::Math(_) | Op::Table(_) => false,
            Op::SDiv | Op::SRem | Op::FloatToInt => self.avx512 || result == Ty::VI32,
            Op::UDiv | Op::URem => self.avx512,
            _ => true,
        }
    }

    pub fn has_masked_access(self, element: Element) -> bool {
        self.avx512 || element.bytes() >= 4
    }

    fn vector_bytes(self) -> usize {
        if self.avx512 { 64 } else { 32 }
    }

    fn full(self) -> Size {
        if self.avx512 { Size::Zmm } else { Size::Ymm }
    }

    fn half(self) -> Size {
        if self.avx512 { Size::Ymm } else { Size::Xmm }
    }
}

pub fn compile(isa: Isa, routine: &Routine, listing: Listing) -> Result<(Code, String), String> {
    let program = select::select(isa, routine)?;
    let options = RegallocOptions { validate_ssa: cfg!(debug_assertions), ..RegallocOptions::default() };
    let allocation = regalloc2::run(&program, &place::registers(isa), &options)
        .map_err(|error| format!("register allocation failed: {error}"))?;
    let placed = place::place(&program, &allocation, routine.stack_bytes);
    let assembled = assemble::assemble(placed, program.pool)?;
    let code = Code::new(|module, function| {
        module.define_function_bytes(function, 64, &assembled.bytes, &[]).map_err(|error| error.to_string())?;
        Ok(assembled.entry..assembled.bytes.len())
    })?;
    Ok((code, if listing == Listing::None { String::new() } else { assembled.listing() }))
}
