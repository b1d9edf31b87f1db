//! Executable memory by the rules of Apple's CPUs and of the Hardened Runtime.
//!
//! A process maps one region with `MAP_JIT`, which each thread sees as either writable or executable. A thread switches
//! to writing only while it fills a routine in, and invalidates the instruction cache before the routine is published.

use std::{
    ffi::c_void,
    io,
    ops::Range,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use cranelift_jit::{BranchProtection, JITMemoryKind, JITMemoryProvider};
use cranelift_module::ModuleResult;

use super::region::Region;

/// Its pages cost nothing until they are used.
const REGION_BYTES: usize = 1 << 30;

unsafe extern "C" {
    fn sys_icache_invalidate(start: *mut c_void, length: usize);
}

static REGION: LazyLock<Option<Mutex<Region>>> = LazyLock::new(|| {
    let access = libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC;
    let flags = libc::MAP_PRIVATE | libc::MAP_ANON | libc::MAP_JIT;
    // SAFETY: it asks for fresh memory, anywhere.
    let start = unsafe { libc::mmap(std::ptr::null_mut(), REGION_BYTES, access, flags, -1, 0) };
    (start != libc::MAP_FAILED).then(|| Region::new(start as usize..start as usize + REGION_BYTES).into())
});

/// The blocks of one routine, which one thread allocates, fills and finalises.
pub struct JitMemory {
    region: &'static Mutex<Region>,
    blocks: Vec<Range<usize>>,
    is_writing: bool,
}

impl JitMemory {
    /// `None` if the process may not have the region, as when it lacks the entitlement or has another compiler.
    pub fn new() -> Option<JitMemory> {
        Some(JitMemory { region: REGION.as_ref()?, blocks: Vec::new(), is_writing: false })
    }

    fn region(&self) -> MutexGuard<'static, Region> {
        self.region.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set_writing(&mut self, is_writing: bool) {
        if std::mem::replace(&mut self.is_writing, is_writing) != is_writing {
            // SAFETY: it affects only this thread, which runs no routine while it compiles one.
            unsafe { libc::pthread_jit_write_protect_np((!is_writing).into()) };
        }
    }
}

impl JITMemoryProvider for JitMemory {
    fn allocate(&mut self, size: usize, align: u64, _: JITMemoryKind) -> io::Result<*mut u8> {
        assert!(align <= Region::ALIGNMENT as u64, "no emitter asks for more alignment");
        let block = self.region().allocate(size).ok_or(io::ErrorKind::OutOfMemory)?;
        self.blocks.push(block.clone());
        self.set_writing(true);
        Ok(block.start as *mut u8)
    }

    fn finalize(&mut self, _: BranchProtection) -> ModuleResult<()> {
        self.set_writing(false);
        for block in &self.blocks {
            // SAFETY: the block lies in the region.
            unsafe { sys_icache_invalidate(block.start as *mut c_void, block.len()) };
        }
        Ok(())
    }

    unsafe fn free_memory(&mut self) {
        self.set_writing(false);
        let mut region = self.region();
        self.blocks.drain(..).for_each(|block| region.free(block));
    }
}
