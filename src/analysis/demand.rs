//! Demand analysis: under which conditions the result of a statement is used.
//!
//! Futhark hoists operations out of the branches and loops that guard them. This finds the guards again, by a walk
//! backwards that notes at each use the tests that lead there. A demand keeps only the tests that can be made before
//! its statement runs. Leaving a test out can only make it hold more often, so **if a demand is false, no use is
//! reached**; and if it is exact and true, one is, unless the program fails first.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::ir::*;

/// More ways to a use than this are merged into what they have in common.
const MOST_ALTERNATIVES: usize = 8;

/// Behind this many tests, those of further operands (see [`Demands::lets_matter`]) are left out. A long chain of
/// products would otherwise carry them all along.
const MOST_TESTS: usize = 48;

/// The most operations that are repeated to test a value ahead of its own statement.
const LONGEST_RECIPE: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Equals(Name, Scalar),
    Differs(Name, Scalar),
    /// The bound of a `for` loop is above zero.
    Positive(Name),
    /// A dimension of a SOAC or SegOp is not zero. A negative one is an error there, so it counts as a use.
    HasPoints(Name),
    /// Stands for a test that cannot be expressed; the number tells one from another.
    Unknown(u32),
}

impl Condition {
    const LEFT_OUT: Condition = Condition::Unknown(u32::MAX);

    pub fn subject(self) -> Option<Name> {
        use Condition::*;
        match self {
            Equals(name, _) | Differs(name, _) | Positive(name) | HasPoints(name) => Some(name),
            Unknown(_) => None,
        }
    }

    fn negates(self, other: Condition) -> bool {
        use Condition::*;
        matches!((self, other), (Equals(x, a), Differs(y, b)) | (Differs(x, a), Equals(y, b)) if (x, a) == (y, b))
    }
}

/// Makes a condition on a name.
type Test = fn(Name) -> Condition;

type Conjunction = SmallVec<[Condition; 2]>;

fn implies(stronger: &[Condition], weaker: &[Condition]) -> bool {
    weaker.iter().all(|condition| stronger.contains(condition))
}

/// Holds if all conditions of one of its alternatives do. The default never holds.
#[derive(Clone, Debug, Default)]
pub struct Demand {
    alternatives: Vec<Conjunction>,
}

impl Demand {
    fn certain() -> Demand {
        Demand { alternatives: vec![Conjunction::new()] }
    }

    pub fn alternatives(&self) -> impl Iterator<Item = &[Condition]> {
        self.alternatives.iter().map(|conditions| &conditions[..])
    }

    /// Whether no test was left out.
    pub fn is_exact(&self) -> bool {
        self.alternatives().flatten().all(|condition| condition.subject().is_some())
    }

    /// Whether no test that is left can make it false.
    pub fn always_holds(&self) -> bool {
        self.alternatives().any(|conditions| conditions.iter().all(|condition| condition.subject().is_none()))
    }

    fn and(&self, more: &[Condition]) -> Demand {
        let mut both = self.clone();
        for conditions in &mut both.alternatives {
            for &condition in more {
                if !conditions.contains(&condition) {
                    conditions.push(condition);
                }
            }
        }
        both
    }

    fn or(&mut self, other: &Demand) {
        for conditions in &other.alternatives {
            self.add(conditions.clone());
        }
    }

    fn add(&mut self, mut new: Conjunction) {
        if self.alternatives().any(|old| implies(&new, old)) {
            return;
        }
        // `a and c` or `a and b and not c` is `a and c` or `a and b`.
        let is_needless = |&condition: &Condition| {
            self.alternatives().any(|old| {
                old.iter().any(|other| other.negates(condition))
                    && old.iter().all(|other| other.negates(condition) || new.contains(other))
            })
        };
        if let Some(position) = new.iter().position(is_needless) {
            new.remove(position);
            return self.add(new);
        }
        self.alternatives.retain(|old| !implies(old, &new));
        if self.alternatives.len() == MOST_ALTERNATIVES {
            new.retain(|condition| self.alternatives().all(|old| old.contains(condition)));
            new.push(Condition::LEFT_OUT);
            self.alternatives.clear();
        }
        self.alternatives.push(new);
    }
}

/// When a statement needs its operands.
#[derive(Clone, Copy, PartialEq)]
pub enum Evaluation {
    Strict,
    /// Only if its results are used.
    Lazy,
    /// The same, but if nothing mentions its results, it is there for its assertions.
    LazyIfMentioned,
}

/// What a client of the analysis makes lazy.
pub trait Laziness {
    fn tracks(&self, name: Name) -> bool;

    /// `is_repeated` says whether the statement is inside a loop, a SOAC or a SegOp.
    fn evaluation(&self, stm: &Stm, is_repeated: bool) -> Evaluation;

    /// Whether a SOAC can bind this parameter without reading its input.
    fn is_lazy_row(&self, param: Name) -> bool;

    /// Whether a lazy statement should run even where this condition fails.
    fn disregards(&self, stm: &Stm, condition: Condition) -> bool;
}

/// A scalar operation that can be repeated earlier.
struct Recipe {
    op: PrimOp,
    args: SmallVec<[Operand; 3]>,
    /// The last position of a name that it needs and that has no recipe.
    ready: u32,
    length: u32,
}

#[derive(Default)]
pub struct Demands {
    /// For the names that lazy statements and matches bind, unless they are certain to be used.
    uncertain: FxHashMap<Name, Demand>,
    /// The statement that binds each name, numbered from one in the order of the text.
    positions: FxHashMap<Name, u32>,
    recipes: FxHashMap<Name, Recipe>,
    /// The bounds of loops for which Futhark has switched off an assertion, as `condition || !(0 < bound)`.
    switches: FxHashSet<Name>,
}

impl Demands {
    pub fn of(program: &Program, laziness: &dyn Laziness) -> Demands {
        let (mut demands, mut position) = (Demands::default(), 0);
        program.for_each_stm(&mut |stm| {
            position += 1;
            demands.record(stm, position);
        });
        let mut walk =
            Walk { names: &program.names, laziness, demands, uses: FxHashMap::default(), unknowns: 0, repeats: 0 };
        for function in &program.functions {
            walk.body(&function.body, &Demand::certain(), &[]);
        }
        // The constants are computed before it is known which function will be called.
        for demand in walk.uses.values_mut() {
            *demand = Demand::certain();
        }
        walk.stms(&program.constants, &Demand::certain());
        walk.demands
    }

    /// `None` if a use is certain once the statement that binds `name` is reached. A lazy statement has one demand for
    /// all its results.
    pub fn on(&self, name: Name) -> Option<&Demand> {
        self.uncertain.get(&name)
    }

    /// How to compute `value`, for the demand on `name`, if its own statement comes too late.
    pub fn recipe(&self, value: Name, name: Name) -> Option<(PrimOp, &[Operand])> {
        (self.position(value) >= self.position(name)).then(|| {
            let recipe = &self.recipes[&value];
            (recipe.op, &recipe.args[..])
        })
    }

    fn position(&self, name: Name) -> u32 {
        self.positions.get(&name).copied().unwrap_or(0)
    }

    /// After this position the value can be computed. Whatever is in scope at a use of a name, and is bound before
    /// that name, is in scope at the name's statement too.
    fn ready(&self, name: Name) -> u32 {
        self.recipes.get(&name).map_or(self.position(name), |recipe| recipe.ready)
    }

    fn record(&mut self, stm: &Stm, position: u32) {
        self.positions.extend(stm.pattern.iter().map(|&name| (name, position)));
        stm.exp.parts(&mut |part| {
            if let Part::Binder(&name) = part {
                self.positions.insert(name, position);
            }
        });
        match &stm.exp {
            Exp::Prim(op, args) => {
                let names = || args.iter().filter_map(|arg| arg.var());
                let length = 1 + names().filter_map(|name| Some(self.recipes.get(&name)?.length)).sum::<u32>();
                let ready = names().map(|name| self.ready(name)).max().unwrap_or(0);
                if length <= LONGEST_RECIPE {
                    self.recipes.insert(stm.pattern[0], Recipe { op: *op, args: args.clone(), ready, length });
                }
            }
            Exp::Assert(condition, _) => self.record_switches(*condition),
            _ => {}
        }
    }

    fn operation(&self, value: Operand) -> Option<(OpKind, &[Operand])> {
        self.recipes.get(&value.var()?).map(|recipe| (recipe.op.kind, &recipe.args[..]))
    }

    fn record_switches(&mut self, asserted: Operand) {
        match self.operation(asserted) {
            Some((OpKind::LogOr, &[x, y])) => [x, y].into_iter().for_each(|either| self.record_switches(either)),
            Some((OpKind::Neg, &[runs])) => {
                if let Some((OpKind::SLt, &[zero, Operand::Var(bound)])) = self.operation(runs)
                    && zero.int() == Some(0)
                {
                    self.switches.insert(bound);
                }
            }
            _ => {}
        }
    }

    /// What must hold of one operand for the other to matter. Futhark turns an `if` into `&&` or `||`, and a loop that
    /// adds an invariant into a product with its bound. A float matters even beside zero, since it may be infinite, so
    /// there it takes an assertion to show that the factor was the bound of a loop.
    fn lets_matter(&self, op: PrimOp, operand: Operand) -> Option<Condition> {
        let name = operand.var()?;
        match op.kind {
            OpKind::LogAnd => Some(Condition::Equals(name, Scalar::bool(true))),
            OpKind::LogOr => Some(Condition::Differs(name, Scalar::bool(true))),
            OpKind::Mul | OpKind::MulNoWrap => Some(Condition::Differs(name, Scalar::zero(op.ty))),
            OpKind::FMul => match self.operation(operand)? {
                (OpKind::SiToFp, &[Operand::Var(bound)]) if self.switches.contains(&bound) => {
                    Some(Condition::Differs(name, Scalar::zero(op.ty)))
                }
                _ => None,
            },
            _ => None,
        }
    }
}

fn operators(exp: &Exp) -> impl Iterator<Item = &Operator> {
    let seg_ops = match exp {
        Exp::SegOp(op) => vec![&**op],
        Exp::Versions { nested, outer } => vec![&**nested, &**outer],
        _ => Vec::new(),
    };
    seg_ops.into_iter().flat_map(|op| match &op.kind {
        SegKind::Map => Vec::new(),
        SegKind::Red(operators) | SegKind::Scan(operators, _) => operators.iter().collect(),
        SegKind::Hist(histograms) => histograms.iter().map(|histogram| &histogram.operator).collect(),
    })
}

/// A *context* is the demand under which the code at hand matters. Like `uses`, it counts from the function's start.
struct Walk<'a> {
    names: &'a Names,
    laziness: &'a dyn Laziness,
    demands: Demands,
    uses: FxHashMap<Name, Demand>,
    unknowns: u32,
    /// How many loops, SOACs and SegOps lie around the code at hand.
    repeats: usize,
}

impl Walk<'_> {
    fn unknown(&mut self) -> Condition {
        self.unknowns += 1;
        Condition::Unknown(self.unknowns)
    }

    fn note(&mut self, operand: impl Into<Operand>, context: &Demand) {
        if let Some(name) = operand.into().var().filter(|&name| self.laziness.tracks(name)) {
            self.uses.entry(name).or_default().or(context);
        }
    }

    fn note_sizes(&mut self, name: Name, context: &Demand) {
        self.names.ty(name).for_each_name(&mut |size| self.note(size, context));
    }

    /// `wanted` has the context of each result, or is empty if that is the body's own.
    fn body(&mut self, body: &Body, context: &Demand, wanted: &[Demand]) {
        for (position, &result) in body.results.iter().enumerate() {
            self.note(result, wanted.get(position).unwrap_or(context));
        }
        with_stack(|| self.stms(&body.stms, context));
    }

    fn stms(&mut self, stms: &[Stm], context: &Demand) {
        for stm in stms.iter().rev() {
            let evaluation = self.laziness.evaluation(stm, self.repeats > 0);
            let is_mentioned = || stm.pattern.iter().any(|name| self.uses.contains_key(name));
            if evaluation == Evaluation::Lazy || evaluation == Evaluation::LazyIfMentioned && is_mentioned() {
                let own = self.settle(stm, &stm.pattern, context);
                self.stm(stm, &own);
            } else {
                self.stm(stm, context);
            }
        }
    }

    /// Records the demand on these results of the statement, and gives the context in which they are computed.
    fn settle(&mut self, stm: &Stm, results: &[Name], context: &Demand) -> Demand {
        let mut used = Demand::default();
        results.iter().filter_map(|name| self.uses.remove(name)).for_each(|demand| used.or(&demand));
        let is_testable = |name| self.demands.ready(name) < self.demands.position(results[0]);
        let is_given = |condition| {
            !context.alternatives.is_empty() && context.alternatives().all(|given| given.contains(&condition))
        };
        let mut own = Demand::default();
        for conditions in used.alternatives() {
            let open = conditions.iter().copied().filter(|&it| !is_given(it) && !self.laziness.disregards(stm, it));
            let mut testable: Conjunction = open.clone().filter(|it| it.subject().is_some_and(is_testable)).collect();
            if testable.len() < open.count() {
                testable.push(Condition::LEFT_OUT);
            }
            own.add(testable);
        }
        let is_implied = |given: &[Condition]| own.alternatives().any(|conditions| implies(given, conditions));
        if own.is_exact() && !own.alternatives.is_empty() && context.alternatives().all(is_implied) {
            return context.clone();
        }
        let (mut narrowed, unknown) = (Demand::default(), self.unknown());
        for conditions in own.alternatives() {
            let distinct = conditions.iter().map(|&it| if it == Condition::LEFT_OUT { unknown } else { it });
            narrowed.or(&context.and(&distinct.collect::<Conjunction>()));
        }
        self.demands.uncertain.extend(results.iter().map(|&name| (name, own.clone())));
        narrowed
    }

    fn stm(&mut self, stm: &Stm, context: &Demand) {
        stm.pattern.iter().for_each(|&name| self.note_sizes(name, context));
        match &stm.exp {
            Exp::Prim(op, args) => {
                for (position, &arg) in args.iter().enumerate() {
                    if arg.var().is_some_and(|name| self.laziness.tracks(name)) {
                        let other = (args.len() == 2).then(|| args[1 - position]);
                        let matters = other.and_then(|other| self.demands.lets_matter(*op, other));
                        let is_long = context.alternatives().any(|conditions| conditions.len() >= MOST_TESTS);
                        let matters = matters.map(|test| if is_long { self.unknown() } else { test });
                        self.note(arg, &context.and(matters.as_slice()));
                    }
                }
            }
            Exp::Match(matching) => self.matching(stm, matching, context),
            exp => self.parts(exp, context),
        }
    }

    fn parts(&mut self, exp: &Exp, context: &Demand) {
        let is_repeated = !matches!(exp, Exp::WithAcc(_) | Exp::Gpu(_));
        let (mut direct, mut bodies) = (SmallVec::<[Operand; 4]>::new(), Vec::new());
        exp.parts(&mut |part| match part {
            Part::Operand(&operand) => direct.push(operand),
            Part::Name(&name) => direct.push(name.into()),
            Part::Binder(&name) => self.note_sizes(name, context),
            Part::Body(body) => bodies.push(body),
        });
        for body in bodies {
            let inside = context.and(&self.entry_conditions(exp, body));
            self.repeats += usize::from(is_repeated);
            self.body(body, &inside, &[]);
            self.repeats -= usize::from(is_repeated);
        }
        if let Exp::Soac(soac) = exp
            && !matches!(soac.kind, SoacKind::Stream { .. })
        {
            // The inputs come right after the width.
            direct.drain(1..=soac.inputs.len());
            let each_row = context.and(soac.width.var().map(Condition::HasPoints).as_slice());
            for (&input, &param) in soac.inputs.iter().zip(&soac.lambda.params) {
                let lazy = self.laziness.is_lazy_row(param).then(|| self.uses.remove(&param).unwrap_or_default());
                self.note(input, lazy.as_ref().unwrap_or(&each_row));
            }
        }
        // Futhark reads the neutral element of an operator on rows from a row, which may be empty.
        for Operator { neutral, shape, .. } in operators(exp).filter(|operator| !operator.shape.is_empty()) {
            let has_points: Conjunction =
                shape.iter().filter_map(|size| size.var().map(Condition::HasPoints)).collect();
            for element in neutral {
                direct.remove(direct.iter().position(|operand| operand == element).expect("it is an operand"));
                self.note(*element, &context.and(&has_points));
            }
        }
        direct.into_iter().for_each(|operand| self.note(operand, context));
    }

    /// What it takes for this body of the expression to run.
    fn entry_conditions(&mut self, exp: &Exp, body: &Body) -> Conjunction {
        let is = |main: &Body| std::ptr::eq(main, body);
        let has_points = |size: &Operand| (*size, Condition::HasPoints as Test);
        let tests: Vec<(Operand, Test)> = match exp {
            Exp::Loop(looping) => match looping.form {
                LoopForm::For { bound, .. } => vec![(bound, Condition::Positive)],
                LoopForm::While(condition) => {
                    let position = looping.params.iter().position(|param| param.name == condition);
                    let first = position.map_or(condition.into(), |position| looping.initial[position]);
                    vec![(first, |name| Condition::Equals(name, Scalar::bool(true)))]
                }
            },
            Exp::Soac(soac) if matches!(soac.kind, SoacKind::Stream { .. }) => Vec::new(),
            Exp::Soac(soac) if is(&soac.lambda.body) => vec![has_points(&soac.width)],
            Exp::SegOp(op) | Exp::Versions { outer: op, .. } if is(&op.body) => {
                op.space.shape().iter().map(has_points).collect()
            }
            Exp::Versions { nested, .. } if is(&nested.body) => nested.space.shape().iter().map(has_points).collect(),
            Exp::WithAcc(with_acc) if is(&with_acc.lambda.body) => Vec::new(),
            Exp::Gpu(_) => Vec::new(),
            _ => return [self.unknown()][..].into(),
        };
        let condition = |(operand, test): (Operand, Test)| match operand {
            Operand::Var(name) => Some(test(name)),
            Operand::Const(value) => (value != Scalar::bool(true) && value.as_i64() <= 0).then(|| self.unknown()),
        };
        tests.into_iter().filter_map(condition).collect()
    }

    /// A match always runs, but what a branch returns is used only if that result of the match is.
    fn matching(&mut self, stm: &Stm, matching: &Match, context: &Demand) {
        let wanted = |name: &Name| match self.laziness.tracks(*name) {
            true => self.settle(stm, std::slice::from_ref(name), context),
            false => context.clone(),
        };
        let wanted: Vec<Demand> = stm.pattern.iter().map(wanted).collect();
        let mut passed_over = Conjunction::new();
        for (position, branch) in matching.branches().enumerate() {
            let mut fits = Conjunction::new();
            let pattern = matching.cases.get(position).map_or(&[][..], |case| &case.pattern);
            for (scrutinee, value) in matching.scrutinees.iter().zip(pattern) {
                if let Some(value) = *value {
                    fits.push(scrutinee.var().map_or_else(|| self.unknown(), |name| Condition::Equals(name, value)));
                }
            }
            // A back end may pass over a version that its scrutinee asks for, and what one version uses, all do.
            let chosen =
                if matching.sort == MatchSort::Equivalent { vec![] } else { [&passed_over[..], &fits].concat() };
            let wanted: Vec<Demand> = wanted.iter().map(|demand| demand.and(&chosen)).collect();
            self.body(branch, &context.and(&chosen), &wanted);
            if passed_over.len() < MOST_ALTERNATIVES {
                passed_over.push(match fits[..] {
                    [Condition::Equals(name, value)] if passed_over.len() + 1 < MOST_ALTERNATIVES => {
                        Condition::Differs(name, value)
                    }
                    _ => self.unknown(),
                });
            }
        }
        matching.scrutinees.iter().for_each(|&scrutinee| self.note(scrutinee, context));
    }
}
