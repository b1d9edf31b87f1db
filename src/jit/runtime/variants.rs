//! The code of each function, for each set of size classes that it has run with.
//!
//! A call finds its variants without a lock, in lists that only grow. When a list has grown too long, the next call gets a
//! new table without the older half of it. The old table goes, and that code with it, when the last call on it ends.

use std::{
    hash::{BuildHasher, RandomState},
    sync::{
        Arc, OnceLock, Weak,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use parking_lot::Mutex;

use super::contest::Contest;
use crate::{
    jit::{emit::Code, routine::Routine},
    loops::{FunctionId, analysis::SizeClasses},
};

/// Of one function, at the start of a call.
pub const MOST_VARIANTS: usize = 256;

#[derive(Default)]
pub(super) struct Variant {
    /// Set by the first thread that sets about compiling it.
    pub is_begun: AtomicBool,
    /// One, or several that are timed against each other.
    pub versions: OnceLock<Result<Vec<Version>, String>>,
    /// Set once the observer has been told of it.
    pub announced: OnceLock<()>,
    pub contest: Contest,
    /// The time that a task took when last measured, in nanoseconds; zero if it never was.
    pub task_nanos: AtomicU32,
}

pub(super) struct Version {
    pub emitted: Arc<Emitted>,
    pub remarks: Vec<String>,
}

pub(super) struct Emitted {
    pub code: Code,
    pub listing: String,
}

/// The code that one function's variants have. Sizes of different classes often lead to the same choices, and then to the
/// same routine, which is emitted only once.
#[derive(Default)]
pub(super) struct SharedCode {
    hasher: RandomState,
    by_hash: Mutex<Vec<(u64, Weak<Emitted>)>>,
}

impl SharedCode {
    pub fn get_or_emit(
        &self,
        routine: &Routine,
        emit: impl FnOnce() -> Result<(Code, String), String>,
    ) -> Result<Arc<Emitted>, String> {
        let hash = self.hasher.hash_one(routine);
        let known = self.by_hash.lock().iter().filter(|(other, _)| *other == hash).find_map(|(_, code)| code.upgrade());
        if let Some(emitted) = known {
            return Ok(emitted);
        }
        let (code, listing) = emit()?;
        let (emitted, mut by_hash) = (Arc::new(Emitted { code, listing }), self.by_hash.lock());
        by_hash.retain(|(_, code)| code.strong_count() > 0);
        by_hash.push((hash, Arc::downgrade(&emitted)));
        Ok(emitted)
    }
}

/// From the oldest variant to the newest.
#[derive(Default)]
struct List(OnceLock<Box<Link>>);

struct Link {
    classes: SizeClasses,
    variant: Arc<Variant>,
    rest: List,
}

impl List {
    fn links(&self) -> impl Iterator<Item = &Link> {
        std::iter::successors(self.0.get(), |link| link.rest.0.get()).map(Box::as_ref)
    }

    fn pruned(&self) -> List {
        let links: Vec<&Link> = self.links().collect();
        let kept = if links.len() > MOST_VARIANTS { &links[links.len() - MOST_VARIANTS / 2..] } else { &links };
        kept.iter().rfold(List::default(), |rest, link| {
            List(Box::new(Link { classes: link.classes, variant: link.variant.clone(), rest }).into())
        })
    }
}

impl Drop for List {
    /// In a loop, since one call may make the list longer than a small stack could recurse.
    fn drop(&mut self) {
        while let Some(mut link) = self.0.take() {
            std::mem::swap(self, &mut link.rest);
        }
    }
}

pub(super) struct Variants {
    lists: Vec<List>,
    is_overfull: AtomicBool,
}

impl Variants {
    /// A new one has no code yet.
    pub fn of(&self, function: FunctionId, classes: SizeClasses) -> &Variant {
        let (mut list, mut length) = (&self.lists[function.0 as usize], 1);
        loop {
            let link = list.0.get_or_init(|| {
                self.is_overfull.fetch_or(length > MOST_VARIANTS, Relaxed);
                Box::new(Link { classes, variant: Arc::default(), rest: List::default() })
            });
            if link.classes == classes {
                return &link.variant;
            }
            (list, length) = (&link.rest, length + 1);
        }
    }

    /// Of those that have code.
    #[cfg(feature = "unstable")]
    pub fn count(&self) -> usize {
        self.lists.iter().flat_map(List::links).filter(|link| link.variant.versions.get().is_some()).count()
    }
}

pub(super) struct CodeCache(Mutex<Arc<Variants>>);

impl CodeCache {
    pub fn new(functions: usize) -> CodeCache {
        let lists = (0..functions).map(|_| List::default()).collect();
        CodeCache(Mutex::new(Arc::new(Variants { lists, is_overfull: false.into() })))
    }

    /// The table for a call that starts now.
    pub fn current(&self) -> Arc<Variants> {
        let mut current = self.0.lock();
        if current.is_overfull.load(Relaxed) {
            let lists = current.lists.iter().map(List::pruned).collect();
            *current = Arc::new(Variants { lists, is_overfull: false.into() });
        }
        current.clone()
    }
}
