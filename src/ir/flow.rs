//! How memory passes from one name to another: the one statement of which constructs alias and which consume.
//!
//! The checker follows these flows along each path, to refuse a use after consumption. `analysis::Aliasing` sums them up
//! over a program, for the passes and for lowering.

use super::*;

/// Between arrays, or between accumulators. A name of a pattern that nothing flows to has memory of its own.
#[derive(Clone, Copy, Debug)]
pub enum Flow {
    /// `to` is all or part of `from`.
    View { from: Name, to: Name },
    /// `to` may be `from`, depending on the path taken.
    MayBe { from: Name, to: Name },
    /// The same through a call, which may share more than its function declares: the checker holds no entry point to
    /// its declarations, and no function to those between its results.
    Undeclared { from: Name, to: Name },
    /// `from` is consumed, and `to` is the same memory with new contents.
    Update { from: Name, to: Name },
    /// `from` is consumed, and `to` is the same memory, as it is.
    Move { from: Name, to: Name },
    /// `to` is a lambda's parameter that stands for all or part of `from`, which is consumed if the lambda consumes that.
    Lend { from: Name, to: Name },
    /// A callee consumes it, and may overwrite it.
    Surrender(Name),
}

impl Flow {
    pub fn source(self) -> Name {
        match self {
            Flow::View { from, .. } | Flow::MayBe { from, .. } | Flow::Undeclared { from, .. } => from,
            Flow::Update { from, .. } | Flow::Move { from, .. } | Flow::Lend { from, .. } | Flow::Surrender(from) => {
                from
            }
        }
    }
}

impl Stm {
    /// Calls `visit` with the flows of the statement itself, and not of those in its bodies. A function that `callee` does
    /// not know is taken to consume all its arguments. The statement must be well typed.
    pub fn flows<'f>(&self, names: &Names, callee: &dyn Fn(&str) -> Option<&'f Function>, visit: &mut dyn FnMut(Flow)) {
        let (mut flows, pattern) = (Flows { names, visit }, &self.pattern[..]);
        match &self.exp {
            Exp::Operand(from) | Exp::Opaque(from) | Exp::Trace(_, from) => flows.each(VIEW, [*from], pattern),
            Exp::Index(from, _) | Exp::FlatIndex(from, _) | Exp::Rearrange(from, _) | Exp::Reshape(from) => {
                flows.each(VIEW, [*from], pattern);
            }
            Exp::Update { array: from, .. }
            | Exp::FlatUpdate { array: from, .. }
            | Exp::UpdateAcc { acc: from, .. } => {
                flows.each(UPDATE, [*from], pattern);
            }
            Exp::WithAcc(with_acc) => {
                let others = &with_acc.lambda.body.results[with_acc.inputs.len()..];
                let (updated, passed_on) = pattern.split_at(pattern.len() - others.len());
                flows.each(UPDATE, with_acc.inputs.iter().flat_map(|input| &input.arrays).copied(), updated);
                flows.each(MAY_BE, others.iter().copied(), passed_on);
            }
            Exp::Match(matching) => {
                for branch in matching.branches() {
                    flows.each(MAY_BE, branch.results.iter().copied(), pattern);
                }
            }
            Exp::Loop(looping) => flows.looping(looping, pattern),
            Exp::Apply(apply) => flows.call(callee(&apply.function), &apply.args, pattern),
            Exp::Soac(soac) => flows.soac(soac, pattern),
            Exp::SegOp(op) => flows.seg_op(op, pattern),
            Exp::Versions { nested, outer } => [nested, outer].into_iter().for_each(|op| flows.seg_op(op, pattern)),
            Exp::Prim(..) | Exp::Assert(..) | Exp::UserParam(..) | Exp::Size(_) => {}
            Exp::ArrayLiteral(_) | Exp::Iota { .. } | Exp::Replicate(..) | Exp::Scratch => {}
            Exp::Concat(..) | Exp::Manifest(..) | Exp::Gpu(_) => {}
        }
    }
}

/// Makes a flow from the first name to the second.
type Kind = fn(Name, Name) -> Flow;

const VIEW: Kind = |from, to| Flow::View { from, to };
const MAY_BE: Kind = |from, to| Flow::MayBe { from, to };
const UNDECLARED: Kind = |from, to| Flow::Undeclared { from, to };
const UPDATE: Kind = |from, to| Flow::Update { from, to };
const MOVE: Kind = |from, to| Flow::Move { from, to };
const LEND: Kind = |from, to| Flow::Lend { from, to };

struct Flows<'a> {
    names: &'a Names,
    visit: &'a mut dyn FnMut(Flow),
}

impl Flows<'_> {
    fn has_memory(&self, name: Name) -> bool {
        !self.names.ty(name).is_scalar()
    }

    fn one(&mut self, kind: Kind, from: impl Into<Operand>, to: Name) {
        if let Some(from) = from.into().var().filter(|&from| self.has_memory(from) && self.has_memory(to)) {
            (self.visit)(kind(from, to));
        }
    }

    fn each(&mut self, kind: Kind, from: impl IntoIterator<Item = impl Into<Operand>>, to: &[Name]) {
        from.into_iter().zip(to).for_each(|(from, &to)| self.one(kind, from, to));
    }

    fn looping(&mut self, Loop { params, initial, body, .. }: &Loop, pattern: &[Name]) {
        for (position, &Param { name, unique, .. }) in params.iter().enumerate() {
            let (entering, leaving) = if unique { (MOVE, MOVE) } else { (MAY_BE, VIEW) };
            self.one(entering, initial[position], name);
            self.one(entering, body.results[position], name);
            self.one(leaving, name, pattern[position]);
        }
    }

    fn call(&mut self, callee: Option<&Function>, args: &[Operand], pattern: &[Name]) {
        let is_shared = |position: &usize| callee.is_none_or(|callee| !callee.returns[*position].unique);
        let shared = (0..pattern.len()).filter(is_shared).map(|position| pattern[position]);
        let shared: Vec<Name> = shared.filter(|&result| self.has_memory(result)).collect();
        for (position, &arg) in args.iter().enumerate() {
            if callee.is_some_and(|callee| !callee.params[position].unique) {
                // All go through the first result, which keeps their number linear.
                self.each(UNDECLARED, [arg], &shared);
            } else if let Some(arg) = arg.var().filter(|&arg| self.has_memory(arg)) {
                (self.visit)(Flow::Surrender(arg));
            }
        }
        shared.iter().skip(1).for_each(|&result| self.one(UNDECLARED, shared[0], result));

        let declarations = callee.into_iter().flat_map(|callee| &callee.returns);
        for (&result, declared) in pattern.iter().zip(declarations).filter(|(_, declared)| !declared.unique) {
            for &arg in declared.param_aliases.iter().filter_map(|&position| args.get(position)) {
                self.one(MAY_BE, arg, result);
            }
            for &position in declared.result_aliases.iter().filter(|&at| *at < pattern.len() && is_shared(at)) {
                self.one(MAY_BE, pattern[position], result);
            }
        }
    }

    fn soac(&mut self, Soac { inputs, lambda, kind, .. }: &Soac, pattern: &[Name]) {
        let (leading, rows) = lambda.params.split_at(lambda.params.len() - inputs.len());
        self.each(LEND, inputs.iter().copied(), rows);
        match kind {
            SoacKind::Screma(screma) => self.operators(screma.scans.iter().chain(&screma.reductions)),
            SoacKind::Hist(histograms) => self.histograms(histograms, pattern),
            SoacKind::Stream { initial } => {
                // The first parameter is the size of the chunk.
                self.each(LEND, initial.iter().copied(), &leading[1..]);
                self.each(LEND, lambda.body.results.iter().copied(), &leading[1..]);
            }
            SoacKind::FlatMap => {}
        }
    }

    fn seg_op(&mut self, op: &SegOp, pattern: &[Name]) {
        match &op.kind {
            SegKind::Map => {}
            SegKind::Red(operators) | SegKind::Scan(operators, _) => self.operators(operators),
            SegKind::Hist(histograms) => self.histograms(histograms, pattern),
        }
    }

    fn operators<'o>(&mut self, operators: impl IntoIterator<Item = &'o Operator>) {
        for Operator { lambda, neutral, .. } in operators {
            self.each(LEND, neutral.iter().copied(), &lambda.params);
        }
    }

    fn histograms(&mut self, histograms: &[Histogram], pattern: &[Name]) {
        self.each(UPDATE, histograms.iter().flat_map(|histogram| &histogram.destinations).copied(), pattern);
    }
}
