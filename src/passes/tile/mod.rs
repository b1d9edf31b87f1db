//! Tiling: lets neighbouring threads of a `segmap` share the elements that their reductions read.
//!
//! `plan` recognises a kernel and chooses its form, for both targets. `block` rewrites it into blocks of threads that go
//! over tiles together. `unroll` makes register tiles for a CPU, whose vectoriser supplies the columns.

mod accumulate;
mod block;
mod cpu;
mod gpu;
mod plan;
mod point;
mod results;
mod spine;
mod unroll;

use self::{plan::Plan, unroll::Site};
use super::{Config, Report, Target, nest::*, rewrite::*};
use crate::{analysis::*, ir::*, vectorise::forecast::directed_vectors};

/// A thread's nest with a dimension evidently below this is better vectorised across the threads.
const SMALL: i64 = 16;

pub fn run(program: &mut Program, config: &Config, report: &mut Report) {
    let (views, accumulators) = (Views::of(program), Accumulators::of(program));
    let mut tiler = Tiler { config, report, views, accumulators, function: Text::default(), tiled: 0 };
    for_each_function(program, |function, stms, names| {
        (tiler.function, tiler.tiled) = (function.clone(), 0);
        tiler.stms(stms, names);
    });
}

struct Tiler<'a> {
    config: &'a Config,
    report: &'a mut Report,
    views: Views,
    accumulators: Accumulators,
    function: Text,
    /// The kernels of this function so far, which number their parameters.
    tiled: usize,
}

impl Tiler<'_> {
    fn stms(&mut self, stms: &mut Vec<Stm>, names: &mut Names) {
        replace_each(stms, names, |b, mut stm| {
            if is_target_specific(&stm.exp) {
                return self.split_sums(b, stm).into_iter().for_each(|stm| self.kernel(b, stm));
            }
            stm.exp.bodies_mut().into_iter().for_each(|body| self.stms(&mut body.stms, b.names));
            b.push(stm);
        });
    }

    fn kernel(&mut self, b: &mut Builder, mut stm: Stm) {
        let (Exp::SegOp(op) | Exp::Versions { outer: op, .. }) = &stm.exp else { return b.push(stm) };
        let reason = match self.plan(b, op).or_else(|reason| self.plan_with_inner_maps(b, op).ok_or(reason)) {
            Ok(plan) => {
                let first = b.stms.len();
                match self.config.target {
                    Target::Mc => self.tile_for_cpu(b, &plan, &stm, Site::Host),
                    Target::Gpu => self.tile_for_gpu(b, &plan, &stm),
                }
                return self.report.derive(&stm, &b.stms[first..]);
            }
            Err(reason) => reason,
        };
        self.report.remark(&self.function, &stm, format!("not tiled: {reason}"));
        if let Exp::SegOp(op) | Exp::Versions { outer: op, .. } = &mut stm.exp
            && op.level == Level::Multicore
        {
            self.inside_kernel(&mut op.body.stms, b.names);
        }
        if let Exp::Versions { nested, .. } = &mut stm.exp {
            self.stms(&mut nested.body.stms, b.names);
        }
        b.push(stm);
    }

    /// A CPU's registers are worth tiling for in a sequential nest of maps too, such as one of two products in a thread.
    fn inside_kernel(&mut self, stms: &mut Vec<Stm>, names: &mut Names) {
        replace_each(stms, names, |b, mut stm| {
            let is_tiled_already = directed_vectors(&stm.aux).is_some();
            if let Exp::Soac(map) = &stm.exp
                && map.is_map()
                && matches!(map.lambda.body.stms.last(), Some(Stm { exp: Exp::Soac(_), .. }))
                && let nest = merge_maps(b, map)
                && let Some(plan) = self.plan_nest(b, nest, Level::Multicore)
                && plan.form.has_registers()
                && plan.space.shape()[plan.batch_rank()..]
                    .iter()
                    .all(|size| size.int().is_none_or(|size| size >= SMALL))
            {
                return self.tile_for_cpu(b, &plan, &stm, Site::Kernel);
            }
            if !is_tiled_already && !is_target_specific(&stm.exp) {
                stm.exp.bodies_mut().into_iter().for_each(|body| self.inside_kernel(&mut body.stms, b.names));
            }
            b.push(stm);
        });
    }

    fn plan(&mut self, b: &mut Builder, op: &SegOp) -> Result<Plan, String> {
        for_each_stm(&op.body.stms, &mut |stm| self.views.record(stm, b.names));
        match (&op.level, self.config.target) {
            (Level::Multicore, Target::Mc) | (Level::Thread(..), Target::Gpu) => Plan::new(b, op, &self.views),
            (Level::Block(..), _) => Err("it is block-level already".into()),
            _ => Err("it is for another target".into()),
        }
    }

    /// A plan in which the maps of the kernel's body are dimensions too.
    fn plan_with_inner_maps(&mut self, b: &mut Builder, op: &SegOp) -> Option<Plan> {
        let nest = widen(b, op)?;
        self.plan_nest(b, nest, op.level.clone())
    }

    fn plan_nest(&mut self, b: &mut Builder, nest: Nest, level: Level) -> Option<Plan> {
        let op = nest.checks.is_empty().then(|| SegOp::new(level, nest.space, nest.body, SegKind::Map))?;
        self.plan(b, &op).ok()
    }

    /// Takes note of a kernel that has been tiled.
    fn announce(&mut self, plan: &Plan, stm: &Stm, sizes: &str) {
        self.tiled += 1;
        self.report.count(plan.form.name());
        if plan.is_in_loop() {
            self.report.count("tiling inside a loop");
        }
        self.report.remark(&self.function, stm, format!("{}: {sizes}", plan.description()));
    }

    /// The name, within its function, of a parameter of the kernel that is being tiled.
    fn parameter_name(&self, what: &str) -> String {
        format!("tile_{}_{what}", self.tiled)
    }

    /// A parameter that shapes the code, and so is fixed here and not at run time.
    fn constant_parameter(&mut self, what: &str, default: usize, most: usize) -> usize {
        let name = Tuning::full_name(&self.function, &self.parameter_name(what));
        let value = self.config.tuning.get(&name).unwrap_or(default as i64).clamp(1, most as i64);
        self.report.parameters.insert(name, value);
        value as usize
    }
}
