//! Which arrays a variant match may update in place, where some of its branches give them back unchanged.
//!
//! The source does not consume such an array, but flat code may if it has the data to itself and nothing reads it later.

use super::{
    Flattener, Nest, Value,
    data::{Claim, Stored},
    survey::is_small,
};
use crate::{analysis::Aliasing, ir::*};

impl Flattener<'_> {
    /// For each result of a variant match, a value from before it that some branch gives. It is one that every segment
    /// can read, whichever branch it takes.
    pub fn unchanged_results(&self, stm: &Stm, matching: &Match) -> Vec<Option<Operand>> {
        let is_readable = |&result: &Operand| {
            self.b.names.type_of(result).is_scalar() || matches!(self.value(result), Value::Stored(_))
        };
        let results = 0..stm.pattern.len();
        results.map(|result| given_back(matching, result).filter(is_readable)).collect()
    }

    /// The arrays that the statement at `position` may overwrite. The nest has `owned` to itself when the body starts.
    pub fn spent_arrays(&self, nest: Nest, body: &Body, position: usize, owned: &[Name]) -> Vec<Name> {
        let stm = &body.stms[position];
        let Exp::Match(matching) = &stm.exp else { return Vec::new() };
        let is_made_here = |array: Name| {
            binder(body, array).is_some_and(|at| match &body.stms[at].exp {
                Exp::Soac(soac) => soac.screma().is_some() && !body.stms[at].aux.has_attr("sequential_outer"),
                exp => matches!(exp, Exp::Match(_)),
            })
        };
        let is_own = |&array: &Name| match self.value(array.into()) {
            Value::Stored(Stored { nest: home, claim, .. }) if home == nest => {
                owned.contains(&array) || claim == Claim::Fresh && is_made_here(array)
            }
            _ => false,
        };
        let given = (0..stm.pattern.len()).filter_map(|result| given_back(matching, result)?.var());
        given.filter(is_own).filter(|&array| self.is_last_use(array, body, position)).collect()
    }

    /// The parameters of a loop that are worth copying once, since variant matches can then update them in place in
    /// every iteration.
    pub fn updatable_params(&self, stm: &Stm, looping: &Loop) -> Vec<Name> {
        let (body, varies) = (&looping.body, self.variance_within(stm));
        let earlier = |&array: &Name| {
            let position = binder(body, array)?;
            let Stm { pattern, exp: Exp::Match(matching), .. } = &body.stms[position] else { return None };
            let given = given_back(matching, pattern.iter().position(|&name| name == array)?)?.var()?;
            let is_variant = matching.scrutinees.iter().any(|&scrutinee| varies(scrutinee));
            (is_variant && self.is_last_use(given, body, position)).then_some(given)
        };
        let is_updatable = |param: Name, next: Name| {
            self.is_regular(param.into())
                && !is_small(self.b.names.ty(param).shape())
                && std::iter::successors(earlier(&next), earlier).last() == Some(param)
                && self.is_given_once(next, body)
        };
        let pairs =
            looping.params.iter().zip(&body.results).filter_map(|(param, next)| Some((param.name, next.var()?)));
        pairs.filter(|&(param, next)| is_updatable(param, next)).map(|(param, _)| param).collect()
    }

    /// Whether nothing after the statement at `position` reads the array, and the statement knows it by one name only.
    fn is_last_use(&self, array: Name, body: &Body, position: usize) -> bool {
        let names = &*self.b.names;
        let aliasing = Aliasing::within(&body.stms[binder(body, array).map_or(0, |at| at + 1)..position], names);
        let others = body.stms[position].free_names(names).into_iter().filter(|&name| name != array);
        let later = body.stms[position + 1..].iter().flat_map(|stm| stm.free_names(names));
        let results = body.results.iter().filter_map(|result| result.var());
        !others.chain(later).chain(results).any(|name| aliasing.may_share(array, name))
    }

    fn is_given_once(&self, array: Name, body: &Body) -> bool {
        let aliasing = Aliasing::within(&body.stms[binder(body, array).map_or(0, |at| at + 1)..], self.b.names);
        body.results.iter().filter_map(|result| result.var()).filter(|&name| aliasing.may_share(array, name)).count()
            == 1
    }
}

fn binder(body: &Body, name: Name) -> Option<usize> {
    body.stms.iter().position(|stm| stm.pattern.contains(&name))
}

/// The value from outside the match that the shortest of such branches gives for one result.
fn given_back(matching: &Match, result: usize) -> Option<Operand> {
    let is_from_outside =
        |branch: &&Body| branch.results[result].var().is_none_or(|name| binder(branch, name).is_none());
    let shortest = matching.branches().filter(is_from_outside).min_by_key(|branch| branch.stms.len())?;
    Some(shortest.results[result])
}
