//! Whether the process may take more memory.
//!
//! Rust aborts when an ordinary allocation fails. So whatever takes much memory (arrays, stacks, threads, the compiler)
//! asks here first, and is refused while there is still room for the small allocations that report the failure.

use std::cell::Cell;

/// Stays free for small allocations.
const HEADROOM: usize = 4 << 20;

/// How many bytes of arrays a thread may allocate between two probes. It is well below [`HEADROOM`].
const PROBE_INTERVAL: usize = 1 << 20;

/// Probes with a mapping that is never touched, so every limit of the system has its say and no page is used.
pub fn has_room_for(bytes: usize) -> bool {
    bytes.checked_add(HEADROOM).is_some_and(|length| memmap2::MmapMut::map_anon(length).is_ok())
}

/// Whether an array may be allocated. Small ones share a probe.
pub fn admits_array(bytes: usize) -> bool {
    thread_local! {
        static UNPROBED: Cell<usize> = const { Cell::new(0) };
    }
    let unprobed = UNPROBED.get().saturating_add(bytes);
    if unprobed >= PROBE_INTERVAL && !has_room_for(bytes) {
        return false;
    }
    UNPROBED.set(if unprobed >= PROBE_INTERVAL { 0 } else { unprobed });
    true
}
