//! A host loop whose parallel operations are tiny gets a version in which one thread runs many iterations in a launch.

use super::{Flattener, arithmetic::Arithmetic, lift::LAUNCH_BOUND};
use crate::{ir::*, passes::Flatten};

/// The iterations of one launch. Few enough that a call can still be cancelled, and that no driver's watchdog ends it.
const STRIP: i64 = 4096;

impl Flattener<'_> {
    /// Emits the statement with both versions, if it is such a loop and the host knows its sizes beforehand.
    pub fn emit_as_tiny_loop(&mut self, stm: &Stm) -> bool {
        let Exp::Loop(looping) = &stm.exp else { return false };
        let LoopForm::For { index, bound } = looping.form else { return false };
        let names = &*self.b.names;
        // Inside a SOAC, the versions and attributes of that SOAC decide.
        let is_candidate = self.survey.mode == Flatten::Auto
            && self.subject.is_none()
            && names.prim_of(bound).bytes() >= 4
            && stm.any(&mut |stm| matches!(stm.exp, Exp::Soac(_)))
            && !stm.any(&mut |stm| matches!(stm.exp, Exp::Trace(..)))
            && stm.free_names(names).iter().all(|&name| !names.ty(name).is_acc());
        let Some(rate) = is_candidate.then(|| self.launch_rate_of_loop(stm, looping)).flatten() else { return false };

        self.report.count("tiny loop");
        let name = Text::from(format!("suff_loop_launch_rate_{}", self.tiny_loops));
        self.tiny_loops += 1;
        let class = SizeClass::Threshold { default: Some(LAUNCH_BOUND), path: Vec::new() };
        let is_tiny = self.b.bind("is_tiny", Type::BOOL, Exp::Size(SizeOp::AtMost(name, class, rate)));

        let enclosing = std::mem::take(&mut self.accumulators);
        let location = std::mem::replace(&mut self.b.location, stm.aux.location.clone());
        let in_strips = self.scope(&stm.pattern, |f| operands(&f.in_strips(stm, looping, index, bound)));
        let as_it_is = self.scope(&stm.pattern, |f| {
            let mut own = Stm { pattern: f.b.fresh_pattern(&stm.pattern, Substitution::default()), ..stm.clone() };
            own.exp.bodies_mut().into_iter().for_each(|body| with_stack(|| f.host_body(body)));
            let results = operands(&own.pattern);
            f.b.push(own);
            results
        });
        let matching = Match { sort: MatchSort::Equivalent, ..Match::if_else(is_tiny.into(), in_strips, as_it_is) };
        self.b.define(stm.pattern.clone(), Exp::Match(Box::new(matching)));
        (self.accumulators, self.b.location) = (enclosing, location);
        true
    }

    fn in_strips(&mut self, stm: &Stm, looping: &Loop, index: Name, bound: Operand) -> Vec<Name> {
        let ty = self.b.names.ty(index).clone();
        let [zero, one, length] = [0, 1, STRIP].map(|value| Scalar::int(ty.prim(), value));
        let bound = self.b.binary(OpKind::SMax, bound, zero);
        let last = self.b.binary(OpKind::Sub, bound, one);
        let last_strip = self.b.binary(OpKind::SDiv, last, length);
        let (strip, strips) = (self.b.names.fresh("strip", ty.clone()), self.b.binary(OpKind::Add, last_strip, one));
        let carried = self.b.fresh_pattern(&stm.pattern, Substitution::default());
        let params = carried.iter().zip(&looping.params).map(|(&name, param)| Param::new(name, param.unique)).collect();

        self.host_loop(params, &looping.initial, LoopForm::For { index: strip, bound: strips }, |f| {
            let start = f.b.binary(OpKind::Mul, strip, length);
            let left = f.b.binary(OpKind::Sub, bound, start);
            let (step, steps) = (f.b.names.fresh("step", ty.clone()), f.b.binary(OpKind::SMin, left, length));
            let (mut stms, ()) = f.b.collect(|b| {
                let number = b.binary(OpKind::Add, start, step);
                b.define(vec![index], Exp::Operand(number));
            });
            stms.extend_from_slice(&looping.body.stms);
            let inner = Loop {
                params: looping.params.clone(),
                initial: operands(&carried),
                form: LoopForm::For { index: step, bound: steps },
                body: Body { stms, ..looping.body.clone() },
            };
            let results = f.b.fresh_pattern(&stm.pattern, Substitution::default());
            f.run_on_one_thread(&Stm::new(results.clone(), Exp::Loop(Box::new(inner))));
            operands(&results)
        })
    }
}
