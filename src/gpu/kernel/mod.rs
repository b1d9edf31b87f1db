//! From a kernel in the loop form to one that the device can run.
//!
//! Each kernel is a program of its own, planned, written and built when it is first launched with a given number of
//! threads. So versions that never run cost nothing.

mod barriers;
mod memory;
mod plan;
mod prepare;
mod source;

use std::{collections::BTreeSet, fmt::Write, sync::Arc, time::Instant};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

pub use plan::{Plan, Split};
pub use prepare::prepare;
use source::{Prelude, Source, preludes_text};

use super::device::Device;
use crate::cache::Cache;
use crate::{
    loops::Function,
    lower::gpu::Limits,
    stack::with_deep_stack,
    value::{Controls, Failure},
};

pub struct Kernel {
    pub function: Function,
    /// The threads that the host code asks for, if that is a constant.
    usual_threads: Option<i64>,
    /// By the threads of a group, whether the group's arrays may be in local memory, and the arguments in pieces.
    variants: Mutex<FxHashMap<(i64, bool, Split), Arc<Variant>>>,
}

pub struct Variant {
    pub plan: Plan,
    /// Locked from setting its arguments until it is in the queue.
    pub built: Mutex<Option<Built>>,
    /// The bytes of heap and the groups at once with which it last ran.
    pub heap_use: Mutex<Option<(usize, u64)>>,
}

pub struct Built {
    pub kernel: opencl3::kernel::Kernel,
    /// The largest group that it can run in, which depends on the registers that it turned out to need.
    most_threads: i64,
}

/// Turns text into kernels.
pub struct Compiler {
    pub device: Arc<Device>,
    /// The device's own, or those that it is held to.
    pub limits: Limits,
    pub cache: Cache,
    /// The user's, with a blank between them.
    pub build_options: String,
    pub strict_float: bool,
}

impl Kernel {
    pub fn new(function: Function, usual_threads: Option<i64>) -> Kernel {
        Kernel { function, usual_threads, variants: Mutex::default() }
    }

    /// A built variant that fits the device, and the bytes of each of its locals.
    pub fn prepare(
        &self,
        compiler: &Compiler,
        threads: i64,
        split: &Split,
        args: &[u64],
        controls: &Controls,
    ) -> Result<(Arc<Variant>, Vec<u64>), Failure> {
        let available = compiler.limits.local_bytes as u64;
        let fits = |sizes: &Vec<u64>| sizes.iter().fold(0, |sum: u64, &size| sum.saturating_add(size)) <= available;
        let preferred = self.variant(compiler, threads, true, split);
        let (variant, locals) = match preferred.plan.local_bytes(args).filter(fits) {
            Some(locals) => (preferred, locals),
            None => (self.variant(compiler, threads, false, split), Vec::new()),
        };
        let most_threads = match &mut *variant.built.lock() {
            Some(built) => built.most_threads,
            slot => {
                let build = || compiler.build(&variant.plan, controls);
                slot.insert(with_deep_stack(self.function.extent(), build)?).most_threads
            }
        };
        if threads > most_threads.max(1) {
            self.prepare(compiler, threads / 2, split, args, controls)
        } else {
            Ok((variant, locals))
        }
    }

    fn variant(&self, compiler: &Compiler, threads: i64, may_use_local: bool, split: &Split) -> Arc<Variant> {
        let plan = || Plan::new(&self.function, threads, may_use_local, split.clone(), compiler.device.is_pocl);
        let variant = || {
            Arc::new(Variant {
                plan: with_deep_stack(self.function.extent(), plan),
                built: None.into(),
                heap_use: None.into(),
            })
        };
        self.variants.lock().entry((threads, may_use_local, split.clone())).or_insert_with(variant).clone()
    }
}

impl Compiler {
    fn source(&self, plan: &Plan, name: &str) -> Result<Source, Failure> {
        source::write(plan, name, self.strict_float)
            .map_err(|what| Failure::Backend(format!("a kernel cannot hold {what}")))
    }

    fn build(&self, plan: &Plan, controls: &Controls) -> Result<Built, Failure> {
        let Function { name, location, .. } = &plan.function;
        // The number after the kind would keep equal kernels apart in the cache.
        let kind = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('_');
        let Source { preludes, kernel } = self.source(plan, kind)?;
        if preludes.contains(&Prelude::Doubles) && !self.limits.has_doubles {
            return Err(Failure::Backend(format!(
                "the program uses f64, which the device `{}` lacks; choose another with `--device`, use `f32`, or use \
                 `--backend=mc`",
                self.device.name
            )));
        }
        super::device::ensure_room_for_driver()?;
        let text = preludes_text(&preludes) + &kernel;
        let key = format!("{} {}\n{text}", self.device.identity(), self.build_options);
        let cached = self.cache.load(&key).and_then(|binary| self.device.kernel_from_binary(&binary, kind));
        let kernel = match cached {
            Some(kernel) => kernel,
            None => {
                let began = Instant::now();
                let (kernel, binary) = self.device.kernel_from_source(&text, kind, &self.build_options)?;
                binary.iter().for_each(|binary| self.cache.store(&key, binary));
                if let Some(sink) = &controls.profile {
                    let (name, location) = (&format!("build {name}"), location.as_deref());
                    sink(crate::value::Operation { name, location, duration: began.elapsed(), threads: 1 });
                }
                kernel
            }
        };
        Ok(Built { most_threads: self.device.most_threads_of(&kernel)?, kernel })
    }

    /// All kernels as one program, for people to read.
    pub fn listing<'k>(&self, kernels: impl Iterator<Item = &'k Kernel>) -> Result<String, Failure> {
        let (mut preludes, mut text) = (BTreeSet::new(), String::new());
        for Kernel { function, usual_threads, .. } in kernels {
            let threads = usual_threads.unwrap_or(self.limits.group_size());
            let plan = Plan::new(function, threads, true, Split::default(), self.device.is_pocl);
            let source = self.source(&plan, &function.name)?;
            if let Some(location) = &function.location {
                // The closing quote keeps the text from ending the line with a backslash or its trigraph.
                let _ = writeln!(text, "// \"{}\"", location.escape_default());
            }
            let _ = writeln!(text, "{}", source.kernel);
            preludes.extend(source.preludes);
        }
        Ok(preludes_text(&preludes) + &text)
    }
}
