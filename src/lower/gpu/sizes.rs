//! The device's limits, and the sizes and thresholds that follow from them.

use super::{Gpu, Runner, clamp};
use crate::{
    analysis::is_view,
    ir::{Body, Exp, Level, Name, Names, Placement, SizeClass, SizeOp, Stm, Tuning},
    loops::*,
    lower::{Lowerer, Value, scalar::divide_up},
};

/// What lowering needs to know of a device.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// In a work-group.
    pub most_threads: i64,
    pub local_bytes: i64,
    pub compute_units: i64,
    pub has_doubles: bool,
    pub has_64_bit_atomics: bool,
    /// Whether neighbouring threads can meet without the rest of their group.
    pub has_sub_groups: bool,
    /// A CPU runs a group's threads one after another on one core, so nothing is gained by sharing a row among them.
    pub is_cpu: bool,
}

impl Limits {
    /// For looking at the GPU target's loop form without a device.
    pub const TYPICAL_GPU: Limits = Limits {
        most_threads: 256,
        local_bytes: 32 << 10,
        compute_units: 16,
        has_doubles: true,
        has_64_bit_atomics: true,
        has_sub_groups: true,
        is_cpu: false,
    };

    /// Within these, and no more than any GPU offers.
    pub fn of_a_small_gpu(self) -> Limits {
        let (most_threads, local_bytes) = (self.most_threads.min(256), self.local_bytes.min(31 << 10));
        Limits { most_threads, local_bytes, is_cpu: false, ..self }
    }

    pub fn group_size(&self) -> i64 {
        self.most_threads.min(if self.is_cpu { 64 } else { 256 })
    }

    /// Enough work-groups to fill the device and even out the load.
    pub(super) fn enough_groups(&self) -> i64 {
        self.compute_units * if self.is_cpu { 16 } else { 8 }
    }

    /// The default and the largest size of a class.
    fn sizes(&self, class: &SizeClass) -> (i64, i64) {
        match class {
            // Futhark's own default. Its one-dimensional tiling reads an untiled operand at the wrong offset in a partial
            // tile that follows a whole one, so with a smaller size more of its programs would go wrong.
            SizeClass::ThreadBlock => (self.most_threads.min(256), self.most_threads),
            SizeClass::Grid => (self.enough_groups(), i32::MAX.into()),
            SizeClass::Tile => (self.group_size().isqrt(), self.most_threads.isqrt()),
            SizeClass::RegisterTile => (4, 32),
            SizeClass::SharedMemory | SizeClass::Cache => (self.local_bytes, self.local_bytes),
            SizeClass::Registers => (65_536, 65_536),
            // One iteration fills a CPU's core, where a GPU's unit needs several groups to hide its latencies.
            SizeClass::Threshold { default, .. } => {
                let threads_per_unit = if self.is_cpu { 1 } else { 4 * self.group_size() };
                (default.unwrap_or(self.compute_units * threads_per_unit), i64::MAX)
            }
        }
    }
}

impl Gpu {
    /// Sizes are constants, so that the device's compiler can unroll over them.
    pub(super) fn size(&self, lowerer: &mut Lowerer<'_>, op: &SizeOp, pattern: &[Name]) -> Vec<Value> {
        match self.size_value(lowerer, op) {
            Ok(value) => vec![Value::Scalar(value)],
            Err(what) => lowerer.refuse(&what, pattern),
        }
    }

    fn size_value(&self, lowerer: &mut Lowerer<'_>, op: &SizeOp) -> Result<Val, String> {
        Ok(match op {
            SizeOp::Get(key, class) => self.parameter(lowerer, key, class)?.into(),
            SizeOp::Max(class) => self.limits.sizes(class).1.into(),
            SizeOp::AtMost(key, class, size) => {
                let (parameter, size) = (self.parameter(lowerer, key, class)?, lowerer.scalar(*size));
                if matches!(class, SizeClass::Threshold { .. }) && self.runner.get() == Runner::Host {
                    self.compare(lowerer, key, parameter, size)
                } else {
                    lowerer.b.binary(Op::Le, parameter, size)
                }
            }
            SizeOp::BlockCount { width, limit, block_size } => {
                let limit = self.parameter(lowerer, limit, &SizeClass::Grid)?;
                let [width, block_size] = [*width, *block_size].map(|size| lowerer.scalar(size));
                let [width, block_size] = [width, block_size].map(|size| lowerer.b.binary(Op::Max, size, 1));
                let needed = divide_up(&mut lowerer.b, width, block_size);
                clamp(&mut lowerer.b, needed, 1, limit)
            }
        })
    }

    fn compare(&self, lowerer: &mut Lowerer<'_>, key: &str, value: i64, amount: Val) -> Val {
        let (name, mut thresholds) = (Tuning::full_name(&lowerer.function_name, key), self.thresholds.borrow_mut());
        let number = thresholds.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            thresholds.push((name, value));
            thresholds.len() - 1
        });
        let (args, is_reached) = (vec![(number as i64).into(), value.into(), amount], lowerer.b.var(Ty::Bool));
        lowerer.b.push(Inst::Device { command: Command::Compare, args, results: vec![is_reached] });
        is_reached.into()
    }

    fn parameter(&self, lowerer: &Lowerer<'_>, key: &str, class: &SizeClass) -> Result<i64, String> {
        let (name, tuning) = (Tuning::full_name(&lowerer.function_name, key), lowerer.settings.tuning);
        let (default, largest) = self.limits.sizes(class);
        match (class, tuning.get(&name).or(tuning.default_size(class))) {
            (SizeClass::Threshold { .. }, set) => Ok(set.or(tuning.default_threshold).unwrap_or(default)),
            (_, Some(size @ ..=0)) => Err(format!("the parameter {name}={size}, which must be positive,")),
            (_, set) => Ok(set.unwrap_or(default).min(largest)),
        }
    }

    /// The threads to give a block that asks for `wanted`. Each distinct number is a kernel to build, so one that is
    /// only known at run time is rounded.
    pub(super) fn block_threads(&self, b: &mut Builder, wanted: Val) -> Val {
        let most = self.limits.most_threads;
        match wanted.as_int() {
            Some(size) => size.clamp(1, most).into(),
            None if self.limits.is_cpu => self.limits.group_size().into(),
            None => {
                let size = clamp(b, wanted, 32.min(most), most);
                let last = b.sub(size, 1);
                let zeros = b.unary(Op::Clz, last);
                let bits = b.sub(64, zeros);
                let power_of_two = b.binary(Op::Shl, 1, bits);
                b.binary(Op::Min, power_of_two, most)
            }
        }
    }

    /// Whether the arrays of each block-level SegOp of a version fit in local memory, as far as their sizes are known
    /// before it. A kernel whose arrays turn out not to fit keeps them in global memory.
    pub(super) fn fits_local_memory(&self, lowerer: &mut Lowerer<'_>, version: &Body) -> Val {
        let mut fits = Val::from(true);
        for stm in &version.stms {
            let Exp::SegOp(op) = &stm.exp else { continue };
            let Level::Block(..) = op.level else { continue };
            let (known, mut arrays, mut total) = (version.free_names(lowerer.names), Vec::new(), Val::from(0));
            shared_arrays(&op.body.stms, lowerer.names, &mut arrays);
            for ty in arrays.into_iter().map(|array| lowerer.names.ty(array)) {
                if ty.shape().iter().all(|size| size.var().is_none_or(|name| known.contains(&name))) {
                    let bytes = lowerer.element_count(
                        &[lowerer.scalars(ty.shape()), vec![(ty.prim().bytes() as i64).into()]].concat(),
                    );
                    let capped = lowerer.b.binary(Op::Min, bytes, self.limits.local_bytes + 1);
                    total = lowerer.b.add(total, capped);
                }
            }
            let has_room = lowerer.b.binary(Op::Le, total, self.limits.local_bytes);
            fits = lowerer.b.and(fits, has_room);
        }
        fits
    }
}

/// The arrays that a block's statements make for all its threads.
fn shared_arrays(stms: &[Stm], names: &Names, found: &mut Vec<Name>) {
    for stm in stms {
        match &stm.exp {
            Exp::Loop(looping) => {
                // One iteration's array is made while that of the last is still in use.
                let before = found.len();
                shared_arrays(&looping.body.stms, names, found);
                let is_carried = |&name: &Name| looping.body.results.contains(&name.into());
                found.extend(found[before..].iter().copied().filter(is_carried).collect::<Vec<_>>());
            }
            Exp::Match(_) | Exp::WithAcc(_) => {
                stm.exp.bodies().into_iter().for_each(|body| shared_arrays(&body.stms, names, found));
            }
            Exp::SegOp(op) if op.placements.contains(&Placement::Private) => {}
            Exp::Update { .. } | Exp::FlatUpdate { .. } => {}
            _ if is_view(stm, names) => {}
            _ => found.extend(stm.pattern.iter().filter(|&&name| names.ty(name).is_array())),
        }
    }
}
