//! What a CPU has, and what things cost on it.
//!
//! Tiling, lowering, the optimiser and the emitters ask a [`Machine`], and nothing else asks the CPU. So any of them can
//! be tested for a CPU that is not at hand: only running the code needs the one from [`Machine::detect`].

mod convention;
mod costs;
mod detect;

pub use convention::Convention;
pub use costs::Costs;

use crate::loops::{Element, Op, Ty};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "a build detects only the units of its own architecture")]
pub enum VectorUnit {
    /// 128 bits on x86-64, through Cranelift.
    Sse,
    /// 128 bits on AArch64, through Cranelift. It has no gathers and no masked accesses.
    Neon,
    Avx2,
    /// With its F, CD, DQ, BW and VL parts.
    Avx512,
}

#[derive(Clone, Copy, Debug)]
pub struct Machine {
    pub vectors: VectorUnit,
    pub has_fma: bool,
    /// Whether one instruction counts the bits of each lane.
    pub counts_bits: bool,
    /// Whether the gather instructions lose to a load for each lane, as on AMD's CPUs without AVX-512.
    pub gathers_slowly: bool,
    /// Of the machine, not of the thread pool, so that the cut of a space into tasks is the same for any pool.
    pub cores: i64,
    pub costs: Costs,
    /// Matters only with AVX2 or AVX-512.
    pub convention: &'static Convention,
}

/// Caches. These are sizes that every current CPU has, since a block's size decides how its sums are grouped.
impl Machine {
    pub const CACHE_LINE_BYTES: usize = 64;
    pub const L1_BYTES: usize = 32 << 10;
    pub const L2_BYTES: usize = 512 << 10;
    /// How far ahead a loop asks for what it reads in order, where the CPU's own prefetcher does not.
    pub const PREFETCH_BYTES: usize = 16 * Machine::CACHE_LINE_BYTES;
}

impl Machine {
    /// The plainest CPU that has this vector unit, with two cores.
    pub fn with(vectors: VectorUnit) -> Machine {
        let (has_fma, costs, convention) = (vectors != VectorUnit::Sse, Costs::of(vectors), Convention::HOST);
        Machine { vectors, has_fma, counts_bits: false, gathers_slowly: false, cores: 2, costs, convention }
    }

    pub fn vector_bytes(&self) -> usize {
        match self.vectors {
            VectorUnit::Sse | VectorUnit::Neon => 16,
            VectorUnit::Avx2 => 32,
            VectorUnit::Avx512 => 64,
        }
    }

    /// In one register of this type. A scalar has one.
    pub fn lanes(&self, ty: Ty) -> usize {
        if ty.is_vector() { self.vector_bytes() / if ty.is_wide() { 8 } else { 4 } } else { 1 }
    }

    pub fn vector_registers(&self) -> usize {
        match self.vectors {
            VectorUnit::Sse | VectorUnit::Avx2 => 16,
            VectorUnit::Neon | VectorUnit::Avx512 => 32,
        }
    }

    /// Those that can hold a mask and nothing else. Without any, masks take vector registers.
    pub fn mask_registers(&self) -> usize {
        if self.vectors == VectorUnit::Avx512 { 6 } else { 0 }
    }

    /// Whether `op`, with this result and this first operand, beats doing it lane by lane. An operation without operands
    /// passes its result twice.
    pub fn supports(&self, op: Op, result: Ty, operand: Ty) -> bool {
        use {Op::*, VectorUnit::*};
        match (self.vectors, op) {
            _ if !result.is_vector() && !operand.is_vector() => true,
            (_, Math(_) | Table(_) | FloorDiv | FloorMod) => false,
            (Avx512, _) => true,
            (_, UDiv | URem) => false,
            (Neon, FloatToInt) => true,
            (Neon, IntToFloat) => operand == Ty::VI32 || result == Ty::VF64,
            (Neon, Popc) => result == Ty::VI32,
            (Avx2, SDiv | SRem) | (Sse, FloatToInt) => result == Ty::VI32,
            (Avx2, _) => true,
            (_, SDiv | SRem | Clz | Ctz | Popc | HalfToFloat | FloatToHalf) => false,
            (_, SMulHi | UMulHi) => result == Ty::VI32,
            (_, IntToFloat) => operand == Ty::VI32,
            (_, Fma) => self.has_fma,
            _ => true,
        }
    }

    /// The cost of `op` on one register with lanes of the type `lane`.
    pub fn vector_cost(&self, op: Op, lane: Ty, operand: Ty) -> f64 {
        let (is_wide, has_all) = (matches!(lane, Ty::I64), self.vectors == VectorUnit::Avx512);
        let instructions = match op {
            _ if self.vectors == VectorUnit::Neon => self.neon_instructions(op, lane),
            Op::Clz if !has_all => 18.0,
            Op::Popc | Op::Ctz if !self.counts_bits => 8.0,
            Op::UMulHi | Op::SMulHi if is_wide => 12.0,
            Op::UMulHi | Op::SMulHi => 5.0,
            Op::Mul | Op::FloatToInt if is_wide && !has_all => 6.0,
            Op::Min | Op::Max | Op::UMin | Op::UMax | Op::AShr | Op::Abs if is_wide && !has_all => 3.0,
            Op::IntToFloat if operand == Ty::I64 && !has_all => 6.0,
            _ => self.costs.operation(op),
        };
        instructions * self.costs.vector_operation
    }

    /// As many as Cranelift emits.
    fn neon_instructions(&self, op: Op, lane: Ty) -> f64 {
        match (op, lane) {
            (Op::UMulHi | Op::SMulHi, Ty::I64) => 12.0,
            (Op::Mul, Ty::I64) => 7.0,
            (Op::UMulHi | Op::SMulHi | Op::Popc, _) => 3.0,
            (Op::Min | Op::Max | Op::UMin | Op::UMax, Ty::I64) => 2.0,
            (Op::Min | Op::Max, Ty::F32 | Ty::F64) => 5.0,
            _ => self.costs.operation(op),
        }
    }

    /// Whether a vector load or store of this element may have a mask.
    pub fn has_masked_access(&self, element: Element) -> bool {
        self.vectors == VectorUnit::Avx512 || self.vectors == VectorUnit::Avx2 && element.bytes() >= 4
    }

    pub fn has_gather(&self, element: Element) -> bool {
        matches!(self.vectors, VectorUnit::Avx2 | VectorUnit::Avx512) && element.bytes() >= 4
    }

    /// Whether `Rsqrt` of a vector is a refined estimate, and so may differ from that of a scalar.
    pub fn estimates_roots(&self) -> bool {
        self.vectors == VectorUnit::Avx512
    }

    /// Whether one instruction takes given lanes from one vector and the rest from another.
    pub fn blends_lanes(&self) -> bool {
        self.vectors != VectorUnit::Neon
    }

    pub fn compares_unsigned_lanes(&self) -> bool {
        matches!(self.vectors, VectorUnit::Neon | VectorUnit::Avx512)
    }
}
