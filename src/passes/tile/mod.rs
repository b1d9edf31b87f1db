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
mod spine;
mod unroll;

use self::plan::Plan;
use super::{Config, Report, Target, rewrite::*};
use crate::{analysis::*, ir::*};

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
        match self.plan(b, op) {
            Ok(plan) => {
                let sizes = match self.config.target {
                    Target::Mc => self.tile_for_cpu(b, &plan, &stm),
                    Target::Gpu => self.tile_for_gpu(b, &plan, &stm),
                };
                self.tiled += 1;
                self.report.count(plan.form.name());
                if plan.is_in_loop() {
                    self.report.count("tiling inside a loop");
                }
                self.report.remark(&self.function, &stm, format!("{}: {sizes}", plan.description()));
            }
            Err(reason) => {
                self.report.remark(&self.function, &stm, format!("not tiled: {reason}"));
                if let Exp::Versions { nested, .. } = &mut stm.exp {
                    self.stms(&mut nested.body.stms, b.names);
                }
                b.push(stm);
            }
        }
    }

    fn plan(&mut self, b: &mut Builder, op: &SegOp) -> Result<Plan, String> {
        match (&op.level, self.config.target) {
            (Level::Multicore, Target::Mc) | (Level::Thread(..), Target::Gpu) => Plan::new(b, op, &self.views),
            (Level::Block(..), _) => Err("it is block-level already".into()),
            _ => Err("it is for another target".into()),
        }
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
