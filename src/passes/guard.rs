//! Puts hoisted computations back under their guards, as part of reading a program.
//!
//! Futhark takes every SegOp to be safe. It hoists one out of a loop that never runs, switches off the assertion that
//! it relied on, and leaves it to read out of bounds. So a SegOp runs only if its results may be used, and so do the reads,
//! loops and SOACs that Futhark would hoist. Otherwise the results are zeros, which nothing will look at.
//!
//! This may take away a failure, which no pass may. It is therefore in no pipeline, and the interpreter gets its
//! result too. What makes or views an array needs no branch: see `lower/deferred.rs`.

use rustc_hash::FxHashSet;

use super::rewrite::*;
use crate::{analysis::*, ir::*};

/// Gives the number of statements that it has guarded.
pub fn guard_hoisted(program: &mut Program) -> usize {
    let mut traces = false;
    program.for_each_stm(&mut |stm| traces |= matches!(stm.exp, Exp::Trace(..)));
    let demands = Demands::of(program, &Hoisted { names: &program.names, traces, of_any_size: of_any_size(program) });
    Guard { demands, guarded: 0 }.program(program)
}

fn computes(stm: &Stm, names: &Names) -> bool {
    is_kernel(stm)
        || matches!(stm.exp, Exp::Loop(_) | Exp::Soac(_))
        || matches!(stm.exp, Exp::Index(..)) && !is_view(stm, names)
}

/// The outermost SOACs and SegOps with a width that no argument's shape vouches for, each by its first name. Futhark
/// hoists these out of a `map` too, which may be empty.
fn of_any_size(program: &Program) -> FxHashSet<Name> {
    let mut found = FxHashSet::default();
    for function in &program.functions {
        let given: FxHashSet<&Operand> =
            function.params.iter().flat_map(|param| program.names.ty(param.name).shape()).collect();
        let is_open = |size: &Operand| size.var().is_some() && !given.contains(size);
        let open = function.body.stms.iter().filter(|stm| widths(&stm.exp).iter().any(is_open));
        found.extend(open.filter_map(|stm| stm.pattern.first()));
    }
    found
}

fn widths(exp: &Exp) -> Shape {
    match exp {
        Exp::Soac(soac) => [soac.width][..].into(),
        Exp::SegOp(op) | Exp::Versions { outer: op, .. } => op.space.shape(),
        _ => Shape::new(),
    }
}

/// The same for kernels that only compute or copy elements. Flattening makes them of arrays that fail only if used.
pub(super) fn guard_copies(program: &mut Program) -> usize {
    let demands = Demands::of(program, &Copies { names: &program.names });
    Guard { demands, guarded: 0 }.program(program)
}

struct Copies<'a> {
    names: &'a Names,
}

impl Laziness for Copies<'_> {
    fn tracks(&self, name: Name) -> bool {
        self.names.ty(name).is_array()
    }

    fn evaluation(&self, stm: &Stm, _: bool) -> Evaluation {
        let is_copy = matches!(&stm.exp, Exp::SegOp(op) if matches!((&op.kind, &op.level), (SegKind::Map, Level::Thread(..)))
            && op.space.dims.len() > 1
            && is_cheap_body(&op.body, self.names)
            && !has_effects(stm)
            && stm.pattern.iter().all(|&name| self.tracks(name)));
        if is_copy || makes_or_views_array(stm, self.names) { Evaluation::Lazy } else { Evaluation::Strict }
    }

    fn is_lazy_row(&self, _: Name) -> bool {
        false
    }

    fn disregards(&self, _: &Stm, condition: Condition) -> bool {
        matches!(condition, Condition::HasPoints(_))
    }
}

struct Hoisted<'a> {
    names: &'a Names,
    /// Whether a call could report something.
    traces: bool,
    of_any_size: FxHashSet<Name>,
}

impl Hoisted<'_> {
    fn has_any_size(&self, stm: &Stm) -> bool {
        stm.pattern.first().is_some_and(|name| self.of_any_size.contains(name))
    }

    /// Whether all that the statement can do, besides giving its results, is to fail.
    fn only_computes(&self, stm: &Stm) -> bool {
        let reports = |stm: &Stm| matches!(stm.exp, Exp::Trace(..)) || self.traces && matches!(stm.exp, Exp::Apply(_));
        stm.pattern.iter().all(|&name| !self.names.ty(name).is_acc()) && !stm.any(&mut |stm| reports(stm))
    }

    /// Whether Futhark takes the statement to be unable to fail, though an array in it may have any size.
    fn is_taken_for_safe(&self, stm: &Stm) -> bool {
        match &stm.exp {
            Exp::SegOp(op) | Exp::Versions { outer: op, .. } => {
                // The threads of a block keep the arrays of tiles where they are, which a branch would hide.
                let is_tile =
                    matches!(op.level, Level::InBlock(_)) && op.placements.iter().any(|it| *it != Placement::Plain);
                !is_tile && !matches!(op.kind, SegKind::Hist(_)) && self.only_computes(stm)
            }
            Exp::Gpu(_) => self.only_computes(stm) && !has_effects(stm),
            Exp::Loop(_) | Exp::Match(_) => {
                let mut inner = stm.exp.bodies().into_iter().flat_map(|body| &body.stms);
                stm.pattern.iter().all(|&name| !self.names.ty(name).is_acc())
                    && inner.all(|stm| with_stack(|| self.is_taken_for_safe(stm)))
            }
            Exp::Prim(..) | Exp::Operand(_) | Exp::Size(_) => true,
            _ => makes_or_views_array(stm, self.names),
        }
    }
}

impl Laziness for Hoisted<'_> {
    fn tracks(&self, _: Name) -> bool {
        true
    }

    fn evaluation(&self, stm: &Stm, is_repeated: bool) -> Evaluation {
        let holds_array = || stm.any(&mut |stm| is_kernel(stm) || makes_or_views_array(stm, self.names));
        let is_lazy = match &stm.exp {
            Exp::Prim(..) | Exp::Operand(_) => true,
            _ if makes_or_views_array(stm, self.names) => true,
            // A branch around each read would slow the loops that it is in.
            Exp::Index(..) => !is_repeated && stm.aux.certs.is_empty(),
            Exp::SegOp(_) | Exp::Versions { .. } | Exp::Gpu(_) => self.is_taken_for_safe(stm),
            Exp::Soac(soac) => {
                soac.screma().is_some() && self.has_any_size(stm) && self.only_computes(stm) && !has_effects(stm)
            }
            Exp::Loop(_) => self.is_taken_for_safe(stm) && holds_array(),
            _ => false,
        };
        match is_lazy {
            false => Evaluation::Strict,
            true if has_effects(stm) => Evaluation::LazyIfMentioned,
            true => Evaluation::Lazy,
        }
    }

    fn is_lazy_row(&self, _: Name) -> bool {
        false
    }

    /// Nearly every kernel's results go to another kernel, and a branch around each would keep them from fusing.
    fn disregards(&self, stm: &Stm, condition: Condition) -> bool {
        let Condition::HasPoints(size) = condition else { return false };
        match self.has_any_size(stm) {
            true => widths(&stm.exp).contains(&size.into()),
            false => matches!(stm.exp, Exp::SegOp(_) | Exp::Versions { .. } | Exp::Loop(_)),
        }
    }
}

fn is_kernel(stm: &Stm) -> bool {
    matches!(stm.exp, Exp::SegOp(_) | Exp::Versions { .. } | Exp::Gpu(_))
}

struct Guard {
    demands: Demands,
    guarded: usize,
}

impl Guard {
    fn program(mut self, program: &mut Program) -> usize {
        for_each_function(program, |_, stms, names| self.stms(stms, names));
        self.guarded
    }

    fn stms(&mut self, stms: &mut Vec<Stm>, names: &mut Names) {
        replace_each(stms, names, |b, mut stm| {
            for body in stm.exp.bodies_mut() {
                with_stack(|| self.stms(&mut body.stms, b.names));
            }
            let may_fail = computes(&stm, b.names);
            let demand = stm.pattern.first().and_then(|&name| self.demands.on(name));
            match demand.filter(|demand| may_fail && !demand.always_holds()) {
                Some(demand) => {
                    let is_needed = test(b, &self.demands, demand, stm.pattern[0]);
                    run_only_if(b, is_needed, stm);
                    self.guarded += 1;
                }
                None => b.push(stm),
            }
        });
    }
}

/// Computes the demand on `name` ahead of its statement.
pub(super) fn test(b: &mut Builder, demands: &Demands, demand: &Demand, name: Name) -> Operand {
    let mut alternatives = Vec::new();
    for conditions in demand.alternatives() {
        let tests = conditions.iter().filter_map(|&condition| holds(b, demands, condition, name)).collect();
        alternatives.push(b.all_of(tests));
    }
    alternatives.into_iter().reduce(|x, y| b.binary(OpKind::LogOr, x, y)).unwrap_or(false.into())
}

fn holds(b: &mut Builder, demands: &Demands, condition: Condition, name: Name) -> Option<Operand> {
    let value = early(b, demands, condition.subject()?.into(), name);
    let zero = Scalar::zero(b.names.prim_of(value));
    let differs = |b: &mut Builder, other: Scalar| {
        let equals = b.binary(OpKind::Eq, value, other);
        b.prim(PrimOp::new(OpKind::Neg, Prim::Bool), [equals])
    };
    Some(match condition {
        Condition::Equals(_, other) => b.binary(OpKind::Eq, value, other),
        Condition::Differs(_, other) => differs(b, other),
        Condition::HasPoints(_) => differs(b, zero),
        Condition::Positive(_) => b.binary(OpKind::SLt, zero, value),
        Condition::Unknown(_) => return None,
    })
}

/// The value, computed ahead of the statement of `name` if need be.
fn early(b: &mut Builder, demands: &Demands, value: Operand, name: Name) -> Operand {
    let Some((op, args)) = value.var().and_then(|value| demands.recipe(value, name)) else { return value };
    let args: Vec<Operand> = args.iter().map(|&arg| early(b, demands, arg, name)).collect();
    b.prim(op, args)
}

fn run_only_if(b: &mut Builder, condition: Operand, mut stm: Stm) {
    let pattern = stm.pattern.clone();
    let otherwise = b.body(|b| {
        // A size that the statement would have given is zero too.
        let zero = |&name: &Name| {
            let mut ty = b.names.ty(name).clone();
            ty.substitute(&|size| pattern.contains(&size).then_some(0.into()));
            if ty.is_array() { b.scratch(ty).into() } else { Scalar::zero(ty.prim()).into() }
        };
        pattern.iter().map(zero).collect()
    });
    Renamer::copying(b.names, Substitution::default()).binders(&mut stm.pattern);
    let results = operands(&stm.pattern);
    let matching = Match::if_else(condition, Body::new(vec![stm], results), otherwise);
    b.define(pattern, Exp::Match(Box::new(Match { sort: MatchSort::Fallback, ..matching })));
}
