//! What lowering needs to know of how each array is used later, found in one walk over the program.
//!
//! Where memory comes from and goes is left to [`Aliasing`].

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{analysis::Aliasing, ir::*};

#[derive(Default)]
pub struct Usage {
    /// For an array made by updating another in place, the array that the chain of updates starts from.
    roots: FxHashMap<Name, Name>,
    in_place_params: FxHashSet<Name>,
    written: FxHashSet<Name>,
    escaping: FxHashSet<Name>,
    created: FxHashSet<Name>,
    loop_made: FxHashSet<Name>,
    uses: FxHashMap<Name, u32>,
    rearrangements: FxHashMap<Name, Vec<usize>>,
}

impl Usage {
    pub fn of(program: &Program) -> (Usage, Aliasing) {
        let mut walk = Walk { usage: Usage::default(), names: &program.names, aliasing: Aliasing::of(program) };
        program.constants.iter().for_each(|stm| walk.stm(stm));
        walk.usage.escaping.extend(program.constants.iter().flat_map(|stm| &stm.pattern));
        for function in &program.functions {
            walk.body(&function.body);
            walk.escape(&function.body.results);
        }
        let Walk { usage, aliasing, .. } = walk;
        let written = aliasing.written();
        let escaping = aliasing.with_sources(usage.escaping.iter().chain(&written).copied());
        (Usage { written, escaping, ..usage }, aliasing)
    }

    pub fn uses(&self, array: Name) -> u32 {
        self.uses.get(&array).copied().unwrap_or(0)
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

struct Walk<'a> {
    usage: Usage,
    names: &'a Names,
    aliasing: Aliasing,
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

    fn body(&mut self, body: &Body) {
        body.stms.iter().for_each(|stm| self.stm(stm));
        body.results.iter().for_each(|&result| self.count_use(result));
    }

    fn stm(&mut self, stm @ Stm { pattern, exp, .. }: &Stm) {
        exp.parts(&mut |part| match part {
            Part::Body(body) => with_stack(|| self.body(body)),
            Part::Operand(&operand) => self.count_use(operand),
            Part::Name(&name) => self.count_use(name.into()),
            Part::Binder(_) => {}
        });
        let mut inherits = FxHashSet::default();
        stm.flows(self.names, &|_| None, &mut |flow| match flow {
            Flow::Update { from, to } if self.names.ty(to).is_array() => {
                self.usage.roots.insert(to, self.usage.root(from));
                inherits.insert(to);
            }
            Flow::View { to, .. } | Flow::MayBe { to, .. } | Flow::Move { to, .. } => _ = inherits.insert(to),
            _ => {}
        });
        match exp {
            Exp::Rearrange(array, permutation) => _ = self.usage.rearrangements.insert(*array, permutation.clone()),
            Exp::Match(matching) => self.matching(pattern, matching),
            Exp::Loop(looping) => self.looping(pattern, looping),
            Exp::Apply(apply) => return self.escape(&apply.args),
            Exp::Soac(soac) if let SoacKind::Stream { initial } = &soac.kind => {
                return self.stream(pattern, soac, initial);
            }
            _ => {}
        }
        let is_created = |name: &&Name| self.names.ty(**name).is_array() && !inherits.contains(name);
        self.usage.created.extend(pattern.iter().filter(is_created));
    }

    /// A stream is lowered as one chunk, so its lambda gets the arguments themselves, and gives the results themselves.
    fn stream(&mut self, pattern: &[Name], Soac { inputs, lambda, .. }: &Soac, initial: &[Operand]) {
        let args = initial.iter().copied().chain(operands(inputs));
        let results = lambda.body.results.iter().copied();
        for (&name, value) in lambda.params[1..].iter().zip(args).chain(pattern.iter().zip(results)) {
            if let Some(array) = self.array(value) {
                self.aliasing.add_view(name, array);
            }
        }
    }

    fn matching(&mut self, pattern: &[Name], matching: &Match) {
        for branch in matching.branches() {
            self.escape(&branch.results);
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
        self.escape(initial);
        self.escape(&body.results);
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
