//! From a [`Routine`] to machine code.
//!
//! Cranelift runs on every CPU but stops at 128-bit vectors, so a routine with wider ones goes whole to the wide
//! emitter. Both give the same bits for every operation, except where [`Op`] allows a choice.

mod code;
mod cranelift;
mod library;
mod wide;

pub use code::Code;

use super::routine::{Routine, Step};
use crate::loops::{Element, Op, Ty, Val};

/// The CPU that this process runs on, as the vectoriser and the emitters see it.
#[derive(Clone, Debug)]
pub struct Machine {
    /// 16, 32 or 64.
    pub vector_bytes: u32,
    pub vector_registers: u32,
    has_fma: bool,
    /// `None` at 128 bits.
    wide: Option<wide::Isa>,
}

/// Which text to give besides the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listing {
    #[default]
    None,
    /// What Cranelift is given. For a routine that it does not compile, the same as `Assembly`.
    Clif,
    Assembly,
}

impl Machine {
    /// The widest that this CPU has, or exactly `vector_bits`.
    pub fn detect(vector_bits: Option<u32>) -> Result<Machine, String> {
        let widest = [512, 256].into_iter().find(|&bits| wide::Isa::detect(bits).is_some()).unwrap_or(128);
        let bits = vector_bits.unwrap_or(widest);
        if ![128, 256, 512].contains(&bits) {
            return Err(format!("vectors have 128, 256 or 512 bits, not {bits}"));
        }
        if bits > widest {
            return Err(format!("{bits}-bit vectors were asked for, but the widest on this CPU have {widest} bits"));
        }
        let vector_registers = if cfg!(target_arch = "x86_64") && bits < 512 { 16 } else { 32 };
        Ok(Machine { vector_bytes: bits / 8, vector_registers, has_fma: has_fma(), wide: wide::Isa::detect(bits) })
    }

    /// Whether `op`, with this result and this first operand, beats doing it lane by lane. An operation without operands
    /// passes its result twice.
    pub fn supports(&self, op: Op, result: Ty, operand: Ty) -> bool {
        use Op::*;
        if !result.is_vector() && !operand.is_vector() {
            return true;
        }
        if let Some(isa) = self.wide {
            return isa.supports(op, result);
        }
        match op {
            SDiv | SRem | UDiv | URem | Math(_) | Table(_) => false,
            SMulHi | UMulHi => result == Ty::VI32,
            Fma => self.has_fma,
            Clz | Ctz | Popc | HalfToFloat | FloatToHalf => false,
            IntToFloat => operand == Ty::VI32,
            FloatToInt => result == Ty::VI32,
            _ => true,
        }
    }

    /// Whether a vector load or store of this element may have a mask.
    pub fn has_masked_access(&self, element: Element) -> bool {
        self.wide.is_some_and(|isa| isa.has_masked_access(element))
    }

    /// Of x86-64's vectors, only those of AVX-512 do.
    pub fn compares_unsigned_lanes(&self) -> bool {
        !cfg!(target_arch = "x86_64") || self.vector_bytes == 64
    }

    pub fn has_gather(&self, element: Element) -> bool {
        self.wide.is_some() && element.bytes() >= 4
    }

    /// Whether the gather instructions lose to a load for each lane.
    pub fn gathers_slowly(&self) -> bool {
        self.wide.is_some_and(|isa| isa.gathers_slowly)
    }

    /// The same machine, with the gathers of a CPU whose own instructions for them are slow, or are not.
    #[cfg(feature = "unstable")]
    pub fn gathering_slowly(&self, slowly: bool) -> Machine {
        Machine { wide: self.wide.map(|isa| isa.gathering_slowly(slowly)), ..*self }
    }

    /// The code, and its listing if one is asked for.
    pub fn compile(&self, routine: &Routine, listing: Listing) -> Result<(Code, String), String> {
        match self.wide {
            Some(isa) if has_vectors(routine) => wide::compile(isa, routine, listing),
            _ => cranelift::compile(routine, self.has_fma, listing),
        }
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

fn has_fma() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("fma");
    #[cfg(not(target_arch = "x86_64"))]
    true
}
