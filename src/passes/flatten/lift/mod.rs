//! Lifting: host code that runs one parallel statement for all the segments of a nest. Each construct has a file.

mod block;
mod branch;
mod call;
mod chunks;
mod flat_map;
mod hist;
mod looping;
mod map;
mod screma;
mod update;
mod versions;
mod with_acc;

pub use versions::{LAUNCH_BOUND, Versioning};

use super::{Flattener, Nest, Value, arithmetic::Arithmetic, data::Claim};
use crate::{ir::*, passes::rewrite::stream_as_one_chunk};

impl Flattener<'_> {
    /// Gives values to the statement's pattern. For the host's nest, it binds the pattern's own names.
    pub fn lift(&mut self, nest: Nest, stm: &Stm) {
        let location = stm.aux.location.clone().or_else(|| self.b.location.clone());
        let outer_location = std::mem::replace(&mut self.b.location, location);
        let outer_subject = self.subject.clone();
        if stm.aux.offset.is_some() || outer_subject.is_none() {
            let aux = Aux { location: self.b.location.clone(), ..Aux::default() };
            self.subject = Some(Stm { pattern: stm.pattern.clone(), exp: Exp::Scratch, aux });
        }
        let outer_hints = self.versioning.hints;
        self.versioning.hints.add(&stm.aux.attrs);
        match &stm.exp {
            Exp::Soac(soac) => self.lift_soac(nest, stm, soac),
            Exp::Match(matching) => self.lift_match(nest, stm, matching),
            Exp::Loop(looping) => self.lift_loop(nest, stm, looping),
            Exp::Apply(apply) => self.lift_call(nest, stm, apply),
            Exp::WithAcc(with_acc) => self.lift_with_acc(nest, stm, with_acc),
            Exp::Update { .. } | Exp::FlatUpdate { .. } => self.lift_update(nest, stm),
            // A copy, a concatenation or a literal, whose elements threads can find one by one.
            _ => {
                self.defer(nest, stm);
                let packed = self.own(nest, &operands(&stm.pattern));
                self.adopt(nest, &stm.pattern, &packed, Claim::Fresh);
            }
        }
        self.versioning.hints = outer_hints;
        (self.b.location, self.subject) = (outer_location, outer_subject);
    }

    fn lift_soac(&mut self, nest: Nest, stm: &Stm, soac: &Soac) {
        let wants_loop = stm.aux.has_attr("sequential_outer") || stm.aux.has_attr("sequential");
        let packed = match &soac.kind {
            SoacKind::FlatMap => return self.lift_flat_map(nest, stm, soac),
            SoacKind::Stream { initial } => {
                let results = self.b.fresh_pattern(&stm.pattern, Substitution::default());
                let (stms, ()) = self.b.collect(|b| stream_as_one_chunk(b, &results, soac, initial));
                return self.lift_instead(nest, stm, Body::new(stms, operands(&results)));
            }
            _ if wants_loop => {
                self.remark(stm, "becomes a loop, as its attribute asks");
                let body = self.soac_as_loop(soac, &stm.pattern);
                return self.lift_instead(nest, stm, body);
            }
            SoacKind::Screma(screma) if screma.is_map() => self.lift_map(nest, stm, soac),
            SoacKind::Screma(_) | SoacKind::Hist(_) => self.lift_combining(nest, stm, soac),
        };
        self.adopt(nest, &stm.pattern, &packed, Claim::Fresh);
    }

    /// Lifts statements that a rewrite made.
    fn lift_rewritten(&mut self, nest: Nest, body: Body) -> Vec<Operand> {
        if nest == Nest::HOST {
            self.host_stms(body.stms);
            self.note_accumulators(&body.results.iter().filter_map(|result| result.var()).collect::<Vec<_>>());
        } else {
            self.distribute(nest, &body);
        }
        self.data_operands(&body.results)
    }

    /// Lifts a rewrite of the statement in its place.
    fn lift_instead(&mut self, nest: Nest, stm: &Stm, body: Body) {
        let (pattern, results) = (self.data_names(&stm.pattern), self.lift_rewritten(nest, body));
        if nest == Nest::HOST {
            return self.define_on_host(&pattern, &results);
        }
        let values: Vec<Value> = results.into_iter().map(|result| self.value(result)).collect();
        self.values.extend(pattern.into_iter().zip(values));
    }

    /// Lifts a rewrite, and gives its results packed.
    fn lift_packed(&mut self, nest: Nest, body: Body) -> Vec<Name> {
        let results = self.lift_rewritten(nest, body);
        self.own_apart(nest, &results)
    }

    /// The same within an outer version, which must not get versions of its own.
    fn lift_outer(&mut self, nest: Nest, mut body: Body) -> Vec<Name> {
        fn mark(body: &mut Body) {
            for stm in &mut body.stms {
                match &mut stm.exp {
                    Exp::WithAcc(with_acc) => mark(&mut with_acc.lambda.body),
                    _ => stm.aux.attrs.push(Attr::Name("sequential_inner".into())),
                }
            }
        }
        mark(&mut body);
        self.lift_packed(nest, body)
    }
}
