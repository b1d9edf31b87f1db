//! What lowering needs to know of how each array is used later, found in one walk over the program.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::*;

#[derive(Default)]
pub struct Usage {
    /// For an array made by updating another in place, the array that the chain of updates starts from.
    roots: FxHashMap<Name, Name>,
    in_place_params: FxHashSet<Name>,
    /// The arrays that each array may be a view of, or come from through control flow.
    sources: FxHashMap<Name, Vec<Name>>,
    written: FxHashSet<Name>,
    escaping: FxHashSet<Name>,
    created: FxHashSet<Name>,
    loop_made: FxHashSet<Name>,
    uses: FxHashMap<Name, u32>,
    rearrangements: FxHashMap<Name, Vec<usize>>,
}

impl Usage {
    pub fn of(program: &Program) -> Usage {
        let unique_params = |function: &Function| function.params.iter().map(|param| param.unique).collect();
        let consumes = program.functions.iter().map(|function| (&*function.name, unique_params(function))).collect();
        let mut walk = Walk { usage: Usage::default(), names: &program.names, consumes };
        program.constants.iter().for_each(|stm| walk.stm(stm));
        walk.usage.escaping.extend(program.constants.iter().flat_map(|stm| &stm.pattern));
        for function in &program.functions {
            walk.body(&function.body);
            walk.escape(&function.body.results);
        }
        let mut usage = walk.usage;
        usage.escaping.extend(&usage.written);
        spread(&mut usage.written, &usage.sources);
        spread(&mut usage.escaping, &usage.sources);
        usage
    }

    /// The array whose memory `name` has taken over by updates in place, or else `name`.
    pub fn root(&self, name: Name) -> Name {
        self.roots.get(&name).copied().unwrap_or(name)
    }

    /// Whether this parameter of a loop is the same memory in every iteration.
    pub fn stays_in_place(&self, param: Name) -> bool {
        self.in_place_params.contains(&param)
    }

    /// Whether the array, or a view of it, may be updated in place.
    pub fn is_written(&self, name: Name) -> bool {
        self.written.contains(&name)
    }

    /// Whether the array, or a view of it, is written or passes through control flow, and so needs memory.
    pub fn needs_memory(&self, name: Name) -> bool {
        self.escaping.contains(&name)
    }

    /// Whether the array certainly has memory of its own making.
    pub fn is_fresh(&self, name: Name) -> bool {
        self.created.contains(&self.root(name))
    }

    /// Whether a sequential loop gives the array its final contents.
    pub fn is_made_by_loop(&self, name: Name) -> bool {
        self.loop_made.contains(&name)
    }

    /// The permutation, if all that is done with the array is to rearrange it.
    pub fn only_rearranged(&self, name: Name) -> Option<&[usize]> {
        self.rearrangements.get(&name).filter(|_| self.uses.get(&name) == Some(&1)).map(Vec::as_slice)
    }
}

fn spread(marked: &mut FxHashSet<Name>, sources: &FxHashMap<Name, Vec<Name>>) {
    let mut pending: Vec<Name> = marked.iter().copied().collect();
    while let Some(name) = pending.pop() {
        pending.extend(sources.get(&name).into_iter().flatten().filter(|&&source| marked.insert(source)));
    }
}

struct Walk<'a> {
    usage: Usage,
    names: &'a Names,
    consumes: FxHashMap<&'a str, Vec<bool>>,
}

impl Walk<'_> {
    fn array(&self, operand: Operand) -> Option<Name> {
        operand.var().filter(|&name| self.names.ty(name).is_array())
    }

    fn root(&self, operand: Operand) -> Option<Name> {
        self.array(operand).map(|name| self.usage.root(name))
    }

    fn count_use(&mut self, operand: Operand) {
        if let Some(array) = self.array(operand) {
            *self.usage.uses.entry(array).or_default() += 1;
        }
    }

    fn escape(&mut self, operands: &[Operand]) {
        self.usage.escaping.extend(operands.iter().filter_map(|operand| operand.var()));
    }

    fn flow(&mut self, to: impl IntoIterator<Item = Name>, from: &[Operand]) {
        for (name, &source) in to.into_iter().zip(from) {
            if let (Some(name), Some(source)) = (self.array(name.into()), self.array(source)) {
                self.usage.sources.entry(name).or_default().push(source);
            }
        }
    }

    fn update(&mut self, results: &[Name], arrays: impl IntoIterator<Item = Name>) {
        for (&result, array) in results.iter().zip(arrays) {
            self.usage.written.insert(array);
            self.usage.roots.insert(result, self.usage.root(array));
        }
    }

    fn body(&mut self, body: &Body) {
        body.stms.iter().for_each(|stm| self.stm(stm));
        body.results.iter().for_each(|&result| self.count_use(result));
    }

    fn stm(&mut self, Stm { pattern, exp, .. }: &Stm) {
        exp.parts(&mut |part| match part {
            Part::Body(body) => with_stack(|| self.body(body)),
            Part::Operand(&operand) => self.count_use(operand),
            Part::Name(&name) => self.count_use(name.into()),
            Part::Binder(_) => {}
        });
        let results = pattern.iter().copied();
        match exp {
            Exp::Operand(source) | Exp::Opaque(source) | Exp::Trace(_, source) => self.flow(results, &[*source]),
            Exp::Index(array, _) | Exp::FlatIndex(array, _) | Exp::Reshape(array) => {
                self.flow(results, &[(*array).into()])
            }
            Exp::Rearrange(array, permutation) => {
                self.usage.rearrangements.insert(*array, permutation.clone());
                self.flow(results, &[(*array).into()]);
            }
            Exp::Update { array, .. } | Exp::FlatUpdate { array, .. } => self.update(pattern, [*array]),
            Exp::WithAcc(with_acc) => {
                let arrays: Vec<Name> = with_acc.inputs.iter().flat_map(|input| input.arrays.clone()).collect();
                self.flow(results.skip(arrays.len()), &with_acc.lambda.body.results[with_acc.inputs.len()..]);
                self.update(pattern, arrays);
            }
            Exp::Match(matching) => self.matching(pattern, matching),
            Exp::Loop(looping) => self.looping(pattern, looping),
            Exp::Apply(apply) => {
                self.escape(&apply.args);
                let consumed = self.consumes.get(&*apply.function).into_iter().flatten().zip(&apply.args);
                self.usage.written.extend(consumed.filter_map(|(&unique, arg)| arg.var().filter(|_| unique)));
                pattern.iter().for_each(|&result| self.flow(std::iter::repeat(result), &apply.args));
            }
            Exp::Soac(soac) => match &soac.kind {
                SoacKind::Hist(histograms) => self.histograms(pattern, histograms),
                SoacKind::Stream { initial } => {
                    self.flow(
                        soac.lambda.params[1..].iter().copied(),
                        &[&initial[..], &operands(&soac.inputs)].concat(),
                    );
                    self.flow(results, &soac.lambda.body.results);
                }
                SoacKind::Screma(_) | SoacKind::FlatMap => self.usage.created.extend(results),
            },
            Exp::SegOp(op) => self.seg_op(pattern, op),
            Exp::Versions { nested, outer } => [nested, outer].into_iter().for_each(|op| self.seg_op(pattern, op)),
            _ => self.usage.created.extend(results.filter(|&name| self.names.ty(name).is_array())),
        }
    }

    fn seg_op(&mut self, pattern: &[Name], op: &SegOp) {
        match &op.kind {
            SegKind::Hist(histograms) => self.histograms(pattern, histograms),
            _ => self.usage.created.extend(pattern),
        }
    }

    fn histograms(&mut self, pattern: &[Name], histograms: &[Histogram]) {
        self.update(pattern, histograms.iter().flat_map(|histogram| histogram.destinations.iter().copied()));
    }

    fn matching(&mut self, pattern: &[Name], matching: &Match) {
        for branch in matching.branches() {
            self.escape(&branch.results);
            self.flow(pattern.iter().copied(), &branch.results);
        }
        for (position, &name) in pattern.iter().enumerate() {
            if let Some(root) = self.root(matching.default.results[position])
                && matching.branches().all(|branch| self.root(branch.results[position]) == Some(root))
            {
                self.usage.roots.insert(name, root);
            }
        }
    }

    fn looping(&mut self, pattern: &[Name], Loop { params, initial, body, .. }: &Loop) {
        let params: Vec<Name> = params.iter().map(|param| param.name).collect();
        for values in [initial, &body.results] {
            self.escape(values);
            self.flow(params.iter().copied(), values);
        }
        self.flow(pattern.iter().copied(), &operands(&params));
        self.usage.loop_made.extend(pattern);
        for (position, &param) in params.iter().enumerate() {
            if let (true, Some(root)) = (self.root(body.results[position]) == Some(param), self.root(initial[position]))
            {
                self.usage.in_place_params.insert(param);
                self.usage.roots.insert(pattern[position], root);
            }
        }
    }
}
