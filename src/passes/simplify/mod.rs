//! Cleans up after the other passes, in near-linear time: inlining, one walk forwards, then removal of dead code.
//!
//! Nothing that can fail is dropped or reordered, and only total operations are hoisted.

mod arrays;
mod control;
mod dead_code;
mod inline;
mod scalars;

use rustc_hash::FxHashMap;
pub(super) use scalars::fold_constants;
use smallvec::SmallVec;

use super::{Config, Report, rewrite::fuse_post_lambda};
use crate::{analysis::Aliasing, ir::*};

pub fn run(program: &mut Program, config: &Config, report: &mut Report) {
    inline::run(program, report);
    // This makes new names, which the analysis must see.
    let bodies = program.functions.iter_mut().map(|function| &mut function.body.stms);
    bodies.chain([&mut program.constants]).for_each(|stms| fuse_post_lambdas(stms, &mut program.names));
    let aliasing = Aliasing::of(program);
    let mut simplifier = Simplifier {
        names: &mut program.names,
        config,
        report,
        aliasing,
        scopes: vec![Scope::default()],
        depths: FxHashMap::default(),
        replacements: Substitution::default(),
        inherited_certs: FxHashMap::default(),
        definitions: FxHashMap::default(),
        available: FxHashMap::default(),
        bounds: FxHashMap::default(),
    };
    simplifier.stms(std::mem::take(&mut program.constants));
    // A function that a constant calls runs before the later constants, so it cannot share their computations.
    if simplifier.scopes[0].stms.iter().any(|stm| stm.any(&mut |stm| matches!(stm.exp, Exp::Apply(_)))) {
        simplifier.available.clear();
    }
    for function in &mut program.functions {
        let signature = function.params.iter().map(|param| param.name).chain(function.returns.iter().map(|r| r.name));
        signature.for_each(|name| simplifier.update_type(name));
        simplifier.body(&mut function.body, Hoisting::Stops);
    }
    program.constants = std::mem::take(&mut simplifier.scopes[0].stms);
    dead_code::run(program, report);
}

fn fuse_post_lambdas(stms: &mut [Stm], names: &mut Names) {
    for stm in stms {
        if let Exp::Soac(soac) = &mut stm.exp {
            fuse_post_lambda(soac, names);
        }
        stm.exp.bodies_mut().into_iter().for_each(|body| with_stack(|| fuse_post_lambdas(&mut body.stms, names)));
    }
}

struct Simplifier<'a> {
    names: &'a mut Names,
    config: &'a Config,
    report: &'a mut Report,
    aliasing: Aliasing,
    /// The bodies under construction, outermost first.
    scopes: Vec<Scope>,
    /// The position in `scopes` at which each name is bound.
    depths: FxHashMap<Name, usize>,
    replacements: Substitution,
    /// The certificates of a replaced name's statement, which its users take over.
    inherited_certs: FxHashMap<Name, Vec<Name>>,
    /// The statements that rules look through.
    definitions: FxHashMap<Name, (Exp, Vec<Name>)>,
    available: FxHashMap<Computation, Name>,
    /// Each index of a loop or a space, with the operand that it stays below.
    bounds: FxHashMap<Name, Operand>,
}

#[derive(Default)]
struct Scope {
    stms: Vec<Stm>,
    computations: Vec<Computation>,
    /// The outermost scope that statements may move to from here.
    hoisting_limit: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Hoisting {
    Passes,
    Stops,
}

/// An expression that has the same value wherever it is repeated.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Computation {
    Prim(PrimOp, SmallVec<[Operand; 3]>),
    Assert(Operand),
    Index(Name, Vec<DimIndex>),
    Rearrange(Name, Vec<usize>),
    Reshape(Name, Type),
    Iota([Operand; 3]),
    Replicate(Shape, Operand),
    Manifest(Name, Vec<usize>),
}

impl Simplifier<'_> {
    fn operand(&self, operand: Operand) -> Operand {
        operand.var().and_then(|name| self.replacements.get(&name).copied()).unwrap_or(operand)
    }

    fn update_type(&mut self, name: Name) {
        self.names.ty_mut(name).substitute(&|size| self.replacements.get(&size).copied());
    }

    fn depth(&self, operand: Operand) -> usize {
        operand.var().and_then(|name| self.depths.get(&name).copied()).unwrap_or(0)
    }

    fn definition(&self, operand: impl Into<Operand>) -> Option<&Exp> {
        self.definitions.get(&operand.into().var()?).map(|(exp, _)| exp)
    }

    fn replace(&mut self, name: Name, value: Operand, certs: &[Name]) {
        self.replacements.insert(name, value);
        if !certs.is_empty() {
            self.inherited_certs.insert(name, certs.to_vec());
        }
    }

    fn body(&mut self, body: &mut Body, hoisting: Hoisting) {
        let hoisting_limit = match (hoisting, self.scopes.last()) {
            (Hoisting::Passes, Some(outer)) => outer.hoisting_limit,
            _ => self.scopes.len(),
        };
        self.scopes.push(Scope { hoisting_limit, ..Scope::default() });
        self.stms(std::mem::take(&mut body.stms));
        let scope = self.scopes.pop().expect("the scope was pushed above");
        scope.computations.iter().for_each(|computation| _ = self.available.remove(computation));
        *body = Body::new(scope.stms, body.results.iter().map(|&result| self.operand(result)).collect());
    }

    fn stms(&mut self, stms: Vec<Stm>) {
        for mut stm in stms {
            self.apply_replacements(&mut stm);
            if stm.exp.bodies().is_empty() { self.simple(stm) } else { self.compound(stm) }
        }
    }

    /// To the statement itself, and not yet to its bodies.
    fn apply_replacements(&mut self, Stm { pattern, exp, aux }: &mut Stm) {
        let mut certs = std::mem::take(&mut aux.certs);
        let mut inherited = Vec::new();
        let mut look_up = |name: Name| {
            inherited.extend(self.inherited_certs.get(&name).into_iter().flatten());
            self.operand(name.into())
        };
        certs = certs.into_iter().filter_map(|cert| look_up(cert).var()).collect();
        exp.parts_mut(&mut |part| match part {
            PartMut::Operand(operand) => *operand = operand.var().map_or(*operand, &mut look_up),
            PartMut::Name(name) => *name = look_up(*name).var().expect("only a scalar becomes a constant"),
            PartMut::Binder(_) | PartMut::Body(_) => {}
        });
        add_certs(aux, certs.iter().chain(&inherited));
        pattern.iter().for_each(|&name| self.update_type(name));
    }

    /// A statement without bodies.
    fn simple(&mut self, mut stm: Stm) {
        while let Some(simpler) = self.simpler(&mut stm) {
            stm.exp = simpler;
        }
        if let Exp::Operand(value) = stm.exp {
            self.report.count("copy propagation");
            return self.replace(stm.pattern[0], value, &stm.aux.certs);
        }
        let computation = self.computation(&stm);
        if let Some(&earlier) = computation.as_ref().and_then(|computation| self.available.get(computation)) {
            self.report.count("common subexpression");
            return self.replace(stm.pattern[0], earlier.into(), &stm.aux.certs);
        }
        let depth = self.home(&stm);
        if let Some(computation) = computation {
            self.available.insert(computation.clone(), stm.pattern[0]);
            self.scopes[depth].computations.push(computation);
        }
        if arrays::is_transparent(&stm, self.names) {
            self.definitions.insert(stm.pattern[0], (stm.exp.clone(), stm.aux.certs.clone()));
        }
        self.place(stm, depth);
    }

    fn simpler(&mut self, stm: &mut Stm) -> Option<Exp> {
        let folded = match &stm.exp {
            Exp::Prim(op, args) => self.fold_prim(*op, args)?,
            Exp::Assert(condition, _) if *condition == true.into() => Scalar::UNIT.into(),
            Exp::UserParam(name, default) => self.user_param(name, *default),
            _ => return self.simpler_array_operation(stm).inspect(|_| self.report.count("view folding")),
        };
        self.report.count("constant folding");
        Some(Exp::Operand(folded))
    }

    fn user_param(&mut self, name: &str, default: Operand) -> Operand {
        let set = self.config.tuning.get(name);
        self.report.parameters.insert(name.to_owned(), set.or(default.int()).unwrap_or_default());
        set.map_or(default, Operand::from)
    }

    fn computation(&self, stm: &Stm) -> Option<Computation> {
        let shareable = || self.aliasing.is_shareable(stm.pattern[0]);
        Some(match &stm.exp {
            Exp::Prim(op, args) => Computation::Prim(*op, args.clone()),
            Exp::Assert(condition, _) => Computation::Assert(*condition),
            Exp::Index(array, slice) => Computation::Index(*array, slice.clone()),
            Exp::Rearrange(array, permutation) => Computation::Rearrange(*array, permutation.clone()),
            Exp::Reshape(array) => Computation::Reshape(*array, self.names.ty(stm.pattern[0]).clone()),
            Exp::Iota { count, start, step } if shareable() => Computation::Iota([*count, *start, *step]),
            Exp::Replicate(shape, value) if shareable() => Computation::Replicate(shape.clone(), *value),
            Exp::Manifest(array, order) if shareable() => Computation::Manifest(*array, order.clone()),
            _ => return None,
        })
    }

    /// The outermost scope that the statement can go to.
    fn home(&mut self, stm: &Stm) -> usize {
        let current = self.scopes.len() - 1;
        let is_total = match stm.exp {
            Exp::Prim(..) | Exp::Size(_) => true,
            Exp::Rearrange(array, _) => !self.aliasing.is_consumed(array),
            _ => false,
        };
        if !is_total {
            return current;
        }
        let mut depth = self.scopes[current].hoisting_limit;
        stm.mentions(self.names, &mut |mention| {
            if let Mention::Uses(name) = mention {
                depth = depth.max(self.depth(name.into()));
            }
        });
        if depth < current {
            self.report.count("hoisting");
        }
        depth
    }

    fn place(&mut self, stm: Stm, depth: usize) {
        self.depths.extend(stm.pattern.iter().map(|&name| (name, depth)));
        self.scopes[depth].stms.push(stm);
    }

    /// Adds a statement that a rule needs, simplified in its turn.
    fn emit(&mut self, ty: Type, exp: Exp, certs: &[Name]) -> Operand {
        let name = self.names.fresh("folded", ty);
        self.simple(Stm { pattern: vec![name], exp, aux: Aux { certs: certs.to_vec(), ..Aux::default() } });
        self.operand(name.into())
    }
}

fn add_certs<'a>(aux: &mut Aux, certs: impl IntoIterator<Item = &'a Name>) {
    for cert in certs {
        if !aux.certs.contains(cert) {
            aux.certs.push(*cert);
        }
    }
}
