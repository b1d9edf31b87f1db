//! The command's allocator. Where Rust would abort for want of memory, it ends the command with an error.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    io::{self, Write},
    process,
};

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

/// The library asks for room before it allocates an array, so a failure here is one that it cannot report.
fn granted(memory: *mut u8, bytes: usize) -> *mut u8 {
    if memory.is_null() {
        // Standard error has no buffer, so this allocates nothing.
        let _ = writeln!(io::stderr(), "Error: out of memory: cannot allocate {bytes} bytes");
        process::exit(1);
    }
    memory
}

// SAFETY: each method hands its arguments to the system's allocator, whose contract is the same, and none unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.realloc(memory, layout, bytes) }, bytes)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}

/// glibc reserves 64 MiB of address space for the arena of each thread. Under `ulimit -v`, they get a sixteenth of it.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn limit_arenas() {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the first call writes only `limit`, and the second takes no pointer.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_AS, &mut limit) == 0 && limit.rlim_cur != libc::RLIM_INFINITY {
            libc::mallopt(libc::M_ARENA_MAX, (limit.rlim_cur >> 30).clamp(1, 1024) as i32);
        }
    }
}
