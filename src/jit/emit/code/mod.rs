//! Executable memory.
//!
//! Each routine has a `cranelift-jit` module of its own, so routines compile concurrently and are freed one by one. The
//! module maps its pages writable, fills them, and only then makes them executable instead. On Apple's CPUs the
//! memory comes from `apple.rs`.
//!
//! Code is often compiled on one thread and run on another. On AArch64 that takes more than the release and acquire that
//! publish its address: the instruction cache must be invalidated, and the running thread must drop what it has fetched.
//! On Linux and Windows the module does both, the second by interrupting all cores. macOS has no call for that, so there
//! each thread does it itself, in [`before_running_code`].

#[cfg(all(target_os = "macos", target_arch = "aarch64"))]
mod apple;
#[cfg(any(test, all(target_os = "macos", target_arch = "aarch64")))]
mod region;

use std::mem::ManuallyDrop;
use std::ops::Range;
use std::sync::LazyLock;

use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{FuncId, Module, default_libcall_names};

use super::library;

/// A compiled routine, which stays callable until this is dropped.
pub struct Code {
    module: ManuallyDrop<JITModule>,
    entry: usize,
    size: usize,
    frame_bytes: usize,
}

/// What an emitter tells of the function that it has defined.
pub(super) struct Defined {
    /// The part of it from the entry on.
    pub body: Range<usize>,
    pub frame_bytes: u32,
}

// SAFETY: nothing touches the module through a shared reference.
unsafe impl Sync for Code {}

static HOST: LazyLock<Result<OwnedTargetIsa, String>> = LazyLock::new(|| {
    let mut flags = settings::builder();
    for (name, value) in [
        // A routine is already folded, shared and hoisted.
        ("opt_level", "none"),
        ("enable_verifier", if cfg!(debug_assertions) { "true" } else { "false" }),
        ("enable_probestack", "true"),
        ("probestack_strategy", "inline"),
        ("unwind_info", "false"),
    ] {
        flags.set(name, value).map_err(|error| error.to_string())?;
    }
    let isa = cranelift_native::builder().map_err(|reason| format!("this CPU is not supported: {reason}"))?;
    isa.finish(settings::Flags::new(flags)).map_err(|error| error.to_string())
});

/// A thread calls this between getting a routine's address and running it.
#[inline]
pub fn before_running_code() {
    // SAFETY: the barrier changes no register or memory.
    #[cfg(all(target_os = "macos", target_arch = "aarch64"))]
    unsafe {
        std::arch::asm!("isb", options(nostack, preserves_flags));
    }
}

impl Code {
    /// `define` gives the function its body.
    pub(super) fn new(define: impl FnOnce(&mut JITModule, FuncId) -> Result<Defined, String>) -> Result<Code, String> {
        let mut builder = JITBuilder::with_isa(HOST.clone()?, default_libcall_names());
        builder.symbol_lookup_fn(Box::new(library::missing_instruction));
        #[cfg(all(target_os = "macos", target_arch = "aarch64"))]
        if let Some(memory) = apple::JitMemory::new() {
            builder.memory_provider(Box::new(memory));
        }
        let mut code = Code { module: ManuallyDrop::new(JITModule::new(builder)), entry: 0, size: 0, frame_bytes: 0 };
        let signature = code.module.make_signature();
        let function = code.module.declare_anonymous_function(&signature).map_err(|error| error.to_string())?;
        let Defined { body, frame_bytes } = define(&mut code.module, function)?;
        code.module.finalize_definitions().map_err(|error| error.to_string())?;
        code.entry = code.module.get_finalized_function(function) as usize + body.start;
        code.size = body.len();
        code.frame_bytes = frame_bytes as usize;
        Ok(code)
    }

    pub fn entry(&self) -> *const u8 {
        self.entry as *const u8
    }

    /// The stack that the routine takes, apart from a few saved registers and the padding that aligns it.
    pub fn frame_bytes(&self) -> usize {
        self.frame_bytes
    }

    /// The number of bytes from the entry on.
    pub fn size(&self) -> usize {
        self.size
    }
}

impl Drop for Code {
    fn drop(&mut self) {
        // SAFETY: the module is not used again, and whoever calls `entry` must keep this alive meanwhile.
        unsafe { ManuallyDrop::take(&mut self.module).free_memory() }
    }
}
