//! Has the driver build kernels, several at once, and keeps their binaries.

use std::{
    collections::BTreeSet,
    fmt::Write,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, Instant},
};

use super::{
    Kernel, Plan, Shape, Split, Variant,
    source::{self, PORTABLE, Prelude, Source, preludes_text},
};
use crate::{
    cache::Cache,
    gpu::device::{Device, ensure_room_for_driver},
    loops::Function,
    lower::gpu::Limits,
    stack::with_deep_stack,
    value::{Controls, Failure, Operation, catch_panic},
};

/// Some drivers allow no kernel more threads than this, whatever they say of the device.
const COMMON_THREAD_LIMIT: i64 = 256;

/// What a kernel's text must know of the device and the settings.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub is_cpu: bool,
    /// Its compiler needs care around barriers.
    pub is_pocl: bool,
    /// Atomic minima, maxima and bit operations on 64 bits.
    pub has_extended_atomics: bool,
    pub has_sub_groups: bool,
    pub strict_float: bool,
    /// Whether `f32` is computed at `f64`, because the device would flush subnormals.
    pub widens_floats: bool,
}

pub struct Built {
    pub kernel: opencl3::kernel::Kernel,
    /// The largest group that it can run in, which depends on the registers that it turned out to need.
    most_threads: i64,
}

pub struct Compiler {
    pub device: Arc<Device>,
    /// The device's own, or those that it is held to.
    pub limits: Limits,
    pub dialect: Dialect,
    pub most_arguments: usize,
    pub cache: Cache,
    /// The user's, with a blank between them.
    pub build_options: String,
    /// How many kernels are built at once.
    pub builders: usize,
    /// What the device says, until a kernel is allowed fewer.
    pub most_threads: AtomicI64,
}

/// A kernel as the driver and the cache know it.
struct Text {
    name: String,
    source: String,
    preludes: BTreeSet<Prelude>,
    key: String,
}

impl Compiler {
    /// That of most launches that ask for so many threads.
    pub fn usual_shape(&self, threads: i64) -> Shape {
        // For up to two threads PoCL 3 copies the code for each, and can abort there on a return between barriers.
        let least = if self.dialect.is_pocl { 3 } else { 1 };
        Shape {
            threads: threads.min(self.most_threads.load(Ordering::Relaxed)).max(least),
            split: Split { piece_bytes: self.device.piece_bytes as i64, params: Vec::new() },
            ..Shape::default()
        }
    }

    /// Builds the variant unless that has been done, and gives the most threads that it can run with. If the driver
    /// has to compile it, the first of the `upcoming` kernels are built meanwhile.
    pub fn build<'k>(
        &self,
        variant: &Variant,
        upcoming: impl Iterator<Item = &'k Kernel>,
        controls: &Controls,
    ) -> Result<i64, Failure> {
        let slot = &mut *variant.built.lock();
        if let Some(built) = slot {
            return Ok(built.most_threads);
        }
        let text = self.text(&variant.plan)?;
        let built = match self.load(&text)? {
            Some(built) => built,
            None => self.compile_among(&variant.plan, &text, upcoming, controls)?,
        };
        if built.most_threads < variant.plan.shape.threads {
            self.most_threads.fetch_min(built.most_threads.max(COMMON_THREAD_LIMIT), Ordering::Relaxed);
        }
        Ok(slot.insert(built).most_threads)
    }

    /// No thread outlives this, since a process that ends while the driver builds may crash.
    fn compile_among<'k>(
        &self,
        plan: &Plan,
        text: &Text,
        upcoming: impl Iterator<Item = &'k Kernel>,
        controls: &Controls,
    ) -> Result<Built, Failure> {
        let report = |Function { name, location, .. }: &Function, duration, threads| {
            let (name, location) = (&format!("build {name}"), location.as_deref());
            controls.profile.iter().for_each(|sink| sink(Operation { name, location, duration, threads }));
        };
        let untouched = upcoming.filter(|kernel| kernel.usual_threads.is_some() && kernel.variants.lock().is_empty());
        std::thread::scope(|scope| {
            let start = |kernel: &'k Kernel| {
                let thread = std::thread::Builder::new().spawn_scoped(scope, move || self.build_ahead(kernel));
                Some((kernel, thread.ok()?))
            };
            let others: Vec<_> = untouched.take(self.builders - 1).filter_map(start).collect();
            let (outcome, threads) = (self.compile(text), others.len() + 1);
            outcome.iter().for_each(|&(_, duration)| report(&plan.function, duration, threads));
            for (kernel, thread) in others {
                thread.join().into_iter().flatten().for_each(|duration| report(&kernel.function, duration, threads));
            }
            outcome.map(|(built, _)| built)
        })
    }

    /// Gives the time that the driver took, if it compiled. A failure comes again if the kernel is ever launched.
    fn build_ahead(&self, kernel: &Kernel) -> Option<Duration> {
        let build = || {
            let variant = kernel.variant(&self.usual_shape(kernel.usual_threads?), self.dialect);
            let mut slot = variant.built.try_lock().filter(|slot| slot.is_none())?;
            let text = self.text(&variant.plan).ok()?;
            *slot = self.load(&text).ok()?;
            let (built, duration) = slot.is_none().then(|| self.compile(&text))?.ok()?;
            *slot = Some(built);
            Some(duration)
        };
        catch_panic(|| with_deep_stack(kernel.function.extent(), build)).ok()?
    }

    fn text(&self, plan: &Plan) -> Result<Text, Failure> {
        // The number after the kind would keep equal kernels apart in the cache.
        let name = plan.function.name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('_');
        let Source { preludes, kernel } = write(plan, name)?;
        if preludes.contains(&Prelude::Doubles) && !self.limits.has_doubles {
            return Err(Failure::Backend(format!(
                "the program uses f64, which the device `{}` lacks; choose another with `--device`, use `f32`, or use \
                 `--backend=mc`",
                self.device.name
            )));
        }
        let source = preludes_text(&preludes) + &kernel;
        let key = format!("{} {}\n{source}", self.device.identity(), self.build_options);
        Ok(Text { name: name.to_owned(), source, preludes, key })
    }

    fn load(&self, text: &Text) -> Result<Option<Built>, Failure> {
        ensure_room_for_driver()?;
        let from_binary = |binary: Vec<u8>| on_deep_stack(|| self.device.kernel_from_binary(&binary, &text.name));
        self.cache.load(&text.key).and_then(from_binary).map(|kernel| self.described(kernel)).transpose()
    }

    /// A compiler may refuse what its macros offer, so a text that uses a vendor's own operations has a second chance.
    fn compile(&self, text: &Text) -> Result<(Built, Duration), Failure> {
        let (began, device) = (Instant::now(), &self.device);
        let with = |option: &str| {
            let options = format!("{option} {}", self.build_options);
            on_deep_stack(|| device.kernel_from_source(&text.source, &text.name, &options))
        };
        let (kernel, binary) = match text.preludes.iter().any(Prelude::has_vendor_code) {
            true => with(device.language_option).or_else(|_| with(&format!("-D{PORTABLE}")))?,
            false => with("")?,
        };
        binary.iter().for_each(|binary| self.cache.store(&text.key, binary));
        Ok((self.described(kernel)?, began.elapsed()))
    }

    fn described(&self, kernel: opencl3::kernel::Kernel) -> Result<Built, Failure> {
        Ok(Built { most_threads: self.device.most_threads_of(&kernel)?.max(1), kernel })
    }

    /// All kernels as one program, for people to read.
    pub fn listing<'k>(&self, kernels: impl Iterator<Item = &'k Kernel>) -> Result<String, Failure> {
        let (mut preludes, mut text) = (BTreeSet::new(), String::new());
        for Kernel { function, usual_threads, .. } in kernels {
            let threads = usual_threads.unwrap_or(self.limits.group_size());
            let shape = Shape { threads, reports_traces: true, ..self.usual_shape(threads) };
            let plan = with_deep_stack(function.extent(), || Plan::new(function, shape, self.dialect));
            let source = write(&plan, &function.name)?;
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

fn write(plan: &Plan, name: &str) -> Result<Source, Failure> {
    with_deep_stack(plan.function.extent(), || source::write(plan, name))
        .map_err(|what| Failure::Backend(format!("a kernel cannot hold {what}")))
}

/// The driver's compiler runs on the caller's stack.
fn on_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    with_deep_stack(Default::default(), work)
}
