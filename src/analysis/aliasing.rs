//! Which arrays may be overwritten, and which must not come to share memory.
//!
//! Arrays that may share memory form a class, and what holds for one member is taken to hold for all, wherever in the
//! program it happens. That is coarser than the checker, takes near-linear time, and errs on the safe side.
//!
//! A SOAC's parameter is not in the class of its input, so that it tells what the lambda itself does.

use rustc_hash::FxHashMap;

use crate::ir::*;

#[derive(Default)]
pub struct Aliasing {
    /// The array that stands for the class, or one nearer to it.
    parents: FxHashMap<Name, Name>,
    classes: FxHashMap<Name, Class>,
}

#[derive(Clone, Copy, Default)]
struct Class {
    merges: usize,
    consumed: bool,
    /// A function returns it, and has declared what it may share memory with.
    returned: bool,
}

impl Aliasing {
    pub fn of(program: &Program) -> Aliasing {
        let functions = program.functions.iter().map(|function| (&*function.name, function)).collect();
        let mut scan = Scan { names: &program.names, functions, found: Aliasing::default() };
        scan.stms(&program.constants);
        for function in &program.functions {
            scan.stms(&function.body.stms);
            for array in scan.arrays(&function.body.results) {
                scan.found.class_mut(array).returned = true;
            }
        }
        scan.found
    }

    /// What these statements alone do. A call is taken to consume its arguments.
    pub fn within(stms: &[Stm], names: &Names) -> Aliasing {
        let mut scan = Scan { names, functions: FxHashMap::default(), found: Aliasing::default() };
        scan.stms(stms);
        scan.found
    }

    /// The same, where calls do what these functions declare.
    pub fn within_calling(stms: &[&Stm], names: &Names, functions: &[Function]) -> Aliasing {
        let functions = functions.iter().map(|function| (&*function.name, function)).collect();
        let mut scan = Scan { names, functions, found: Aliasing::default() };
        stms.iter().for_each(|stm| scan.stms(std::slice::from_ref(stm)));
        scan.found
    }

    /// Whether the array's memory may be overwritten. If not, a read of it may move to any later point.
    pub fn is_consumed(&self, array: Name) -> bool {
        self.class(array).consumed
    }

    /// Whether the array may take the place of, or be replaced by, an equal one for which this holds too.
    pub fn is_shareable(&self, array: Name) -> bool {
        let class = self.class(array);
        !class.consumed && !class.returned
    }

    /// Takes note of a view that was made after the analysis.
    pub fn add_view(&mut self, view: Name, base: Name) {
        self.merge(view, base);
    }

    fn representative(&self, mut array: Name) -> Name {
        while let Some(&parent) = self.parents.get(&array) {
            array = parent;
        }
        array
    }

    fn class(&self, array: Name) -> Class {
        self.classes.get(&self.representative(array)).copied().unwrap_or_default()
    }

    fn class_mut(&mut self, array: Name) -> &mut Class {
        self.classes.entry(self.representative(array)).or_default()
    }

    fn merge(&mut self, first: Name, second: Name) {
        let mut pair = [self.representative(first), self.representative(second)];
        if pair[0] != pair[1] {
            pair.sort_by_key(|&array| self.class(array).merges);
            let absorbed = self.class(pair[0]);
            self.parents.insert(pair[0], pair[1]);
            let class = self.class_mut(pair[1]);
            class.merges += absorbed.merges + 1;
            class.consumed |= absorbed.consumed;
            class.returned |= absorbed.returned;
        }
    }
}

struct Scan<'a> {
    names: &'a Names,
    functions: FxHashMap<&'a str, &'a Function>,
    found: Aliasing,
}

impl Scan<'_> {
    fn arrays(&self, operands: &[Operand]) -> Vec<Name> {
        operands.iter().filter_map(|operand| operand.var()).filter(|&name| self.names.ty(name).is_array()).collect()
    }

    fn alias(&mut self, name: Name, source: impl Into<Operand>) {
        if let Some(source) = source.into().var().filter(|_| self.names.ty(name).is_array()) {
            self.found.merge(name, source);
        }
    }

    fn alias_each(&mut self, names: &[Name], sources: &[Operand]) {
        names.iter().zip(sources).for_each(|(&name, &source)| self.alias(name, source));
    }

    fn consume(&mut self, operand: impl Into<Operand>) {
        if let Some(array) = operand.into().var().filter(|&name| self.names.ty(name).is_array()) {
            self.found.class_mut(array).consumed = true;
        }
    }

    fn stms(&mut self, stms: &[Stm]) {
        for stm in stms {
            stm.exp.bodies().into_iter().for_each(|body| self.stms(&body.stms));
            self.stm(stm);
        }
    }

    fn stm(&mut self, Stm { pattern, exp, .. }: &Stm) {
        match exp {
            Exp::Operand(source) | Exp::Opaque(source) | Exp::Trace(_, source) => self.alias(pattern[0], *source),
            Exp::Index(array, _) | Exp::FlatIndex(array, _) | Exp::Rearrange(array, _) | Exp::Reshape(array) => {
                self.alias(pattern[0], *array);
            }
            Exp::Update { array, .. } | Exp::FlatUpdate { array, .. } => self.consume(*array),
            Exp::WithAcc(with_acc) => {
                with_acc.inputs.iter().flat_map(|input| &input.arrays).for_each(|&array| self.consume(array));
                let others = &with_acc.lambda.body.results[with_acc.inputs.len()..];
                self.alias_each(&pattern[pattern.len() - others.len()..], others);
            }
            Exp::Match(matching) => matching.branches().for_each(|branch| self.alias_each(pattern, &branch.results)),
            Exp::Loop(looping) => self.looping(pattern, looping),
            Exp::Apply(apply) => self.apply(pattern, apply),
            Exp::Soac(soac) => self.soac(soac),
            Exp::SegOp(op) => self.seg_op(op),
            Exp::Versions { nested, outer } => [nested, outer].into_iter().for_each(|op| self.seg_op(op)),
            _ => {}
        }
    }

    fn looping(&mut self, pattern: &[Name], looping: &Loop) {
        for (position, param) in looping.params.iter().enumerate() {
            for value in [param.name.into(), looping.initial[position], looping.body.results[position]] {
                if param.unique { self.consume(value) } else { self.alias(pattern[position], value) }
            }
        }
    }

    fn apply(&mut self, pattern: &[Name], apply: &Apply) {
        let function = self.functions.get(&*apply.function).copied();
        let mut shared = Vec::new();
        for (position, &arg) in apply.args.iter().enumerate() {
            if function.is_none_or(|function| function.params[position].unique) {
                self.consume(arg);
            } else {
                shared.push(arg);
            }
        }
        let is_fresh = |position: usize| function.is_some_and(|function| function.returns[position].unique);
        let results: Vec<Operand> =
            (0..pattern.len()).filter(|&at| !is_fresh(at)).map(|at| pattern[at].into()).collect();
        if let Some(&first) = self.arrays(&results).first() {
            self.arrays(&[results, shared].concat()).into_iter().for_each(|array| self.alias(first, array));
        }
    }

    /// Passes on to each argument what the lambda does to its parameter.
    fn consume_arguments(&mut self, params: &[Name], args: &[Operand]) {
        for (&param, &arg) in params.iter().zip(args) {
            if self.found.is_consumed(param) {
                self.consume(arg);
            }
        }
    }

    fn operators<'o>(&mut self, operators: impl IntoIterator<Item = &'o Operator>) {
        operators.into_iter().for_each(|operator| self.consume_arguments(&operator.lambda.params, &operator.neutral));
    }

    fn histograms(&mut self, histograms: &[Histogram]) {
        histograms.iter().flat_map(|histogram| &histogram.destinations).for_each(|&array| self.consume(array));
    }

    fn soac(&mut self, soac: &Soac) {
        let (leading, rows) = soac.lambda.params.split_at(soac.lambda.params.len() - soac.inputs.len());
        self.consume_arguments(rows, &operands(&soac.inputs));
        match &soac.kind {
            SoacKind::Screma(screma) => self.operators(screma.scans.iter().chain(&screma.reductions)),
            SoacKind::Hist(histograms) => self.histograms(histograms),
            SoacKind::Stream { initial } => {
                self.consume_arguments(&leading[1..], initial);
                self.consume_arguments(&leading[1..], &soac.lambda.body.results);
            }
            SoacKind::FlatMap => {}
        }
    }

    fn seg_op(&mut self, op: &SegOp) {
        match &op.kind {
            SegKind::Map => {}
            SegKind::Red(operators) | SegKind::Scan(operators, _) => self.operators(operators),
            SegKind::Hist(histograms) => self.histograms(histograms),
        }
    }
}

/// The arrays from outside the body that it may overwrite.
pub fn consumed_from_outside(body: &Body, names: &Names) -> Vec<Name> {
    let aliasing = Aliasing::within(&body.stms, names);
    body.free_names(names).into_iter().filter(|&name| aliasing.is_consumed(name)).collect()
}
