//! The CPU that this process runs on.

use std::sync::LazyLock;

use super::{Costs, Machine, VectorUnit};

static HOST: LazyLock<Machine> = LazyLock::new(|| Machine {
    cores: std::thread::available_parallelism().map_or(1, |cores| cores.get() as i64),
    ..widest()
});

impl Machine {
    /// This CPU with its widest vectors, or with vectors of exactly `vector_bits`.
    pub fn detect(vector_bits: Option<u32>) -> Result<Machine, String> {
        let widest = 8 * HOST.vector_bytes() as u32;
        let vectors = match vector_bits {
            None => return Ok(*HOST),
            Some(bits) if bits == widest => return Ok(*HOST),
            Some(bits @ (256 | 512)) if bits > widest => {
                return Err(format!(
                    "{bits}-bit vectors were asked for, but the widest on this CPU have {widest} bits"
                ));
            }
            Some(256) => VectorUnit::Avx2,
            Some(128) => VectorUnit::Sse,
            Some(bits) => return Err(format!("vectors have 128, 256 or 512 bits, not {bits}")),
        };
        let gathers_slowly = HOST.gathers_slowly && vectors == VectorUnit::Avx2;
        Ok(Machine { vectors, counts_bits: false, gathers_slowly, costs: Costs::of(vectors), ..*HOST })
    }
}

#[cfg(target_arch = "x86_64")]
fn widest() -> Machine {
    macro_rules! has {
        ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
    }
    if !has!("avx2" "fma" "f16c" "bmi1" "bmi2" "lzcnt" "popcnt") {
        Machine { has_fma: has!("fma"), ..Machine::with(VectorUnit::Sse) }
    } else if has!("avx512f" "avx512cd" "avx512dq" "avx512bw" "avx512vl") {
        Machine { counts_bits: has!("avx512vpopcntdq"), ..Machine::with(VectorUnit::Avx512) }
    } else {
        let leaf = std::arch::x86_64::__cpuid(0);
        let vendor = [leaf.ebx, leaf.edx, leaf.ecx].map(u32::to_le_bytes);
        // Hygon's CPUs are AMD's design.
        let gathers_slowly = matches!(vendor.as_flattened(), b"AuthenticAMD" | b"HygonGenuine");
        Machine { gathers_slowly, ..Machine::with(VectorUnit::Avx2) }
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn widest() -> Machine {
    Machine::with(VectorUnit::Neon)
}
