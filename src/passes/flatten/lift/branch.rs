//! Matches. A uniform one stays a match on the host. A variant one splits the segments by case, and runs each branch
//! for its own segments only, if it has any.

use super::super::{Flattener, Nest, data::Claim};
use crate::ir::*;

impl Flattener<'_> {
    pub fn lift_match(&mut self, nest: Nest, stm: &Stm, matching: &Match) {
        let spent = std::mem::take(&mut self.spent);
        if matching.scrutinees.iter().all(|&scrutinee| self.is_uniform(scrutinee)) {
            self.uniform_match(nest, stm, matching);
        } else {
            self.variant_match(nest, stm, matching, spent);
        }
    }

    fn uniform_match(&mut self, nest: Nest, stm: &Stm, matching: &Match) {
        self.report.count("uniform match");
        let forms = self.forms(&stm.pattern, &self.uniform_results(stm));
        let carrier = self.carrier(nest, &stm.pattern, forms);
        let scrutinees = matching.scrutinees.iter().map(|&scrutinee| self.uniform(scrutinee)).collect();
        let mut lift_branch = |branch: &Body| {
            self.scope(&carrier.components, |f| {
                f.distribute(nest, branch);
                f.load(&carrier, nest, &branch.results, Self::own)
            })
        };
        let cases =
            matching.cases.iter().map(|case| Case { pattern: case.pattern.clone(), body: lift_branch(&case.body) });
        let cases = cases.collect();
        let lifted = Match { scrutinees, cases, default: lift_branch(&matching.default), sort: MatchSort::Normal };
        self.define_scoped(&carrier.components, Exp::Match(Box::new(lifted)));
        self.unload(&carrier, nest, &stm.pattern, &carrier.components, Claim::Shared);
    }

    fn variant_match(&mut self, nest: Nest, stm: &Stm, matching: &Match, spent: Vec<Name>) {
        self.report.count("variant match");
        let (case_of_segment, keys) = self.cases_of_segments(nest, matching);
        let (collector, mut state) = self.collector(nest, &stm.pattern, self.unchanged_results(stm, matching), spent);
        for (branch, key) in matching.branches().zip(keys) {
            if branch.stms.is_empty() && collector.starts_with(&branch.results) {
                self.report.count("idle branch");
                continue;
            }
            let (count, members) = self.select(nest, case_of_segment, key);
            let takers = self.nests.subset(nest, count, members);
            state = self.deliver(&collector, &state, takers, members, |f| {
                f.distribute(takers, branch);
                branch.results.clone()
            });
        }
        self.finish_collecting(&collector, &state);
    }

    /// An array with a key for each segment, and the key of each branch. An `if` has its condition for that.
    fn cases_of_segments(&mut self, nest: Nest, matching: &Match) -> (Name, Vec<Scalar>) {
        if let Some((condition, ..)) = matching.as_if() {
            return (self.borrow(nest, &[condition])[0], vec![Scalar::bool(true), Scalar::bool(false)]);
        }
        let keys: Vec<Scalar> = (0..).take(matching.cases.len() + 1).map(|case| Scalar::int(Prim::I32, case)).collect();
        let give = |key: Scalar| Body::new(Vec::new(), vec![key.into()]);
        let cases = matching
            .cases
            .iter()
            .zip(&keys)
            .map(|(case, &key)| Case { pattern: case.pattern.clone(), body: give(key) });
        let (cases, default) = (cases.collect(), give(keys[matching.cases.len()]));
        let numbered = self.segmap(nest, |thread| {
            let scrutinees = thread.read_all(&matching.scrutinees);
            let numbering = Exp::Match(Box::new(Match { scrutinees, cases, default, sort: MatchSort::Normal }));
            vec![thread.b().bind("case", Type::Scalar(Prim::I32), numbering).into()]
        });
        (numbered[0], keys)
    }
}
