//! Copies of a kernel's code for one point of its space.

use rustc_hash::FxHashMap;

use crate::{ir::*, passes::rewrite::accumulators};

/// What the names of the original kernel stand for. Any other name stands for itself.
#[derive(Clone, Default)]
pub struct Point {
    values: Substitution,
}

impl Point {
    pub fn get(&self, operand: impl Into<Operand>) -> Operand {
        let operand = operand.into();
        operand.var().and_then(|name| self.values.get(&name).copied()).unwrap_or(operand)
    }

    pub fn get_all(&self, operands: &[Operand]) -> Vec<Operand> {
        operands.iter().map(|&operand| self.get(operand)).collect()
    }

    pub fn set(&mut self, name: Name, value: impl Into<Operand>) {
        self.values.insert(name, value.into());
    }

    pub fn set_all(&mut self, names: impl IntoIterator<Item = Name>, values: &[Name]) {
        self.values.extend(names.into_iter().zip(operands(values)));
    }

    /// Adds copies of the statements.
    pub fn run<'s>(&mut self, b: &mut Builder, stms: impl IntoIterator<Item = &'s Stm>) {
        let mut renamer = Renamer::copying(b.names, std::mem::take(&mut self.values));
        for stm in stms {
            let mut copy = stm.clone();
            renamer.stm(&mut copy);
            b.stms.push(copy);
        }
        self.values = renamer.substitution;
    }

    /// Adds a copy of the body, but for the statements whose results have been given values already.
    pub fn finish(mut self, b: &mut Builder, body: &Body) -> Vec<Operand> {
        let is_given = |stm: &&Stm| stm.pattern.first().is_some_and(|name| self.values.contains_key(name));
        let remaining: Vec<&Stm> = body.stms.iter().filter(|stm| !is_given(stm)).collect();
        self.run(b, remaining);
        self.get_all(&body.results)
    }

    pub fn operator(&self, b: &mut Builder, operator: &Operator) -> Operator {
        let lambda = operator.lambda.copied(b.names, self.values.clone());
        Operator::new(lambda, self.get_all(&operator.neutral), operator.commutative)
    }

    /// Gives the name a value, from `load` if that has one, or else by repeating its definition.
    pub fn fetch(
        &mut self,
        b: &mut Builder,
        name: Name,
        definitions: &FxHashMap<Name, Stm>,
        load: &dyn Fn(&mut Builder, Name) -> Option<Name>,
    ) -> Operand {
        let mut pending = vec![(name, false)];
        while let Some((name, has_operands)) = pending.pop() {
            if self.values.contains_key(&name) {
                continue;
            } else if has_operands {
                self.run(b, definitions.get(&name));
            } else if let Some(loaded) = load(b, name) {
                self.set(name, loaded);
            } else if let Some(stm) = definitions.get(&name) {
                pending.push((name, true));
                pending.extend(stm.free_names(b.names).into_iter().rev().map(|free| (free, false)));
            }
        }
        self.get(name)
    }

    /// Gives the name a value from nothing but the indices that are set and what lies outside the kernel.
    pub fn recompute(&mut self, b: &mut Builder, name: Name, definitions: &FxHashMap<Name, Stm>) -> Operand {
        self.fetch(b, name, definitions, &|_, _| None)
    }
}

/// What a point outside the space gives for the body's results: the accumulators as they were, and placeholders.
/// `current` tells what has become of an accumulator.
pub fn idle_results(b: &mut Builder, body: &Body, current: impl Fn(Name) -> Operand) -> Vec<Operand> {
    let accs = accumulators(b.names, body.free_names(b.names));
    let idle = |&result: &Operand| match b.names.type_of(result) {
        Type::Scalar(prim) => Scalar::zero(prim).into(),
        ty @ Type::Array(..) => b.uninitialised(ty).into(),
        ty => accs.iter().find(|&&acc| *b.names.ty(acc) == ty).map_or(result, |&acc| current(acc)),
    };
    body.results.iter().map(idle).collect()
}

/// Runs the postlude for each of a thread's points that lies inside the space, passing accumulators from one to the
/// next. `run` builds it for the point of that number, given the accumulators.
pub fn guarded_postludes(
    b: &mut Builder,
    after: &Body,
    guards: &[Operand],
    mut run: impl FnMut(&mut Builder, usize, &[(Name, Name)]) -> Vec<Operand>,
) -> Vec<Vec<Name>> {
    let mut accs: Vec<(Name, Name)> =
        accumulators(b.names, after.free_names(b.names)).iter().map(|&x| (x, x)).collect();
    let mut all_results = Vec::new();
    for (number, &guard) in guards.iter().enumerate() {
        let current = |acc| accs.iter().find(|pair| pair.0 == acc).map_or(acc, |pair| pair.1).into();
        let results = b.if_else(guard, |b| run(b, number, &accs), |b| idle_results(b, after, current));
        for (original, latest) in &mut accs {
            *latest =
                results.iter().copied().find(|&name| b.names.ty(name) == b.names.ty(*original)).unwrap_or(*latest);
        }
        all_results.push(results);
    }
    all_results
}

/// Applies each operator to its share of the two lists of values.
pub fn combine(b: &mut Builder, operators: &[Operator], mut left: &[Operand], mut right: &[Operand]) -> Vec<Operand> {
    let mut results = Vec::new();
    for operator in operators {
        let arity = operator.arity();
        results.extend(b.inline(&operator.lambda, &[&left[..arity], &right[..arity]].concat()));
        (left, right) = (&left[arity..], &right[arity..]);
    }
    results
}

/// Every combination of offsets below the counts, in row-major order.
pub fn offsets(counts: impl IntoIterator<Item = usize>) -> Vec<Vec<i64>> {
    counts.into_iter().fold(vec![Vec::new()], |prefixes, count| {
        prefixes.iter().flat_map(|prefix| (0..count as i64).map(move |next| [prefix, &[next][..]].concat())).collect()
    })
}

/// Where the tile of this number starts, and how much of it lies below `size`.
pub fn tile_range(b: &mut Builder, number: Operand, tile: Operand, size: Operand) -> (Operand, Operand) {
    let start = b.binary(OpKind::Mul, number, tile);
    let left = b.binary(OpKind::Sub, size, start);
    (start, b.binary(OpKind::SMin, tile, left))
}
