//! The functions of the output. A source function can have a host version, a sequential one for kernels, and lifted
//! ones; each is emitted when emitted code first calls it.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Flattener, arithmetic::Arithmetic, helpers::Helper, survey::callee};
use crate::ir::*;

/// How many lifted versions of a function may count on some arguments being uniform. Further calls share one that
/// counts on none.
const SPECIALISATION_LIMIT: usize = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Version {
    Sequential(Text),
    /// With the parameters that are uniform.
    Lifted(Text, Vec<bool>),
    Helper(Helper),
}

#[derive(Default)]
pub struct Functions {
    names: FxHashMap<Version, Text>,
    versions: FxHashMap<Text, Version>,
    helpers: FxHashMap<Helper, Function>,
    called: FxHashSet<Text>,
    waiting: VecDeque<Text>,
}

impl Functions {
    fn request(&mut self, name: &Text) {
        if self.called.insert(name.clone()) {
            self.waiting.push_back(name.clone());
        }
    }
}

impl Flattener<'_> {
    pub fn program(&mut self, constants: Vec<Stm>, sources: &[Function]) -> (Vec<Stm>, Vec<Function>) {
        sources.iter().filter(|source| source.entry.is_some()).for_each(|entry| self.functions.request(&entry.name));
        let mut constants = Body::new(constants, Vec::new());
        self.host_body(&mut constants);
        self.link(&mut constants, false);
        let mut functions = Vec::new();
        while let Some(name) = self.functions.waiting.pop_front() {
            functions.extend(self.emit_function(name));
        }
        (constants.stms, functions)
    }

    fn emit_function(&mut self, name: Text) -> Option<Function> {
        self.values.clear();
        self.function = name.clone();
        let version = self.functions.versions.get(&name).cloned();
        let mut function = match &version {
            None => {
                let mut function = self.survey.source(&name)?.clone();
                self.host_body(&mut function.body);
                function
            }
            Some(Version::Sequential(source)) => self.copy_function(name, self.survey.source(source)?),
            Some(Version::Lifted(source, uniform)) => self.lift_function(name, self.survey.source(source)?, uniform),
            Some(Version::Helper(helper)) => self.functions.helpers[helper].clone(),
        };
        self.drop_unused_helper_calls(&mut function.body);
        self.link(&mut function.body, matches!(version, Some(Version::Sequential(_))));
        Some(function)
    }

    fn copy_function(&mut self, name: Text, source: &Function) -> Function {
        let mut copy = Function { name, entry: None, ..source.clone() };
        let mut renamer = Renamer::copying(self.b.names, Substitution::default());
        renamer.binders(copy.params.iter_mut().map(|param| &mut param.name));
        renamer.binders(copy.returns.iter_mut().map(|result| &mut result.name));
        renamer.body(&mut copy.body);
        copy
    }

    /// Layouts and owners are computed before it is known whether a kernel will read them, and no later pass drops a
    /// call, since a call might fail.
    fn drop_unused_helper_calls(&self, body: &mut Body) {
        fn sweep(body: &mut Body, is_droppable: &dyn Fn(&Stm) -> bool, names: &Names) {
            let mut used: FxHashSet<Name> = body.results.iter().filter_map(|result| result.var()).collect();
            body.stms.reverse();
            body.stms.retain_mut(|stm| {
                if is_droppable(stm) && !stm.pattern.iter().any(|name| used.contains(name)) {
                    return false;
                }
                if !matches!(stm.exp, Exp::SegOp(_)) {
                    stm.exp.bodies_mut().into_iter().for_each(|body| with_stack(|| sweep(body, is_droppable, names)));
                }
                used.extend(stm.free_names(names));
                true
            });
            body.stms.reverse();
        }
        let is_helper = |name: &Text| matches!(self.functions.versions.get(name), Some(Version::Helper(_)));
        sweep(body, &|stm| callee(stm).is_some_and(is_helper), self.b.names);
    }

    /// Asks for the functions that the body calls, and points the calls in its kernels at sequential versions.
    fn link(&mut self, body: &mut Body, in_kernel: bool) {
        for stm in &mut body.stms {
            match &mut stm.exp {
                Exp::Apply(apply) => {
                    if in_kernel && self.survey.has_soacs(&apply.function) {
                        let stem = format!("{}_sequential", apply.function);
                        apply.function = self.name_version(Version::Sequential(apply.function.clone()), stem);
                    }
                    self.functions.request(&apply.function);
                }
                Exp::WithAcc(with_acc) => {
                    for operator in with_acc.inputs.iter_mut().filter_map(|input| input.operator.as_mut()) {
                        self.link(&mut operator.lambda.body, true);
                    }
                    with_stack(|| self.link(&mut with_acc.lambda.body, in_kernel));
                }
                exp => {
                    let in_kernel = in_kernel || matches!(exp, Exp::SegOp(_));
                    exp.bodies_mut().into_iter().for_each(|body| with_stack(|| self.link(body, in_kernel)));
                }
            }
        }
    }

    fn name_version(&mut self, version: Version, stem: String) -> Text {
        if let Some(name) = self.functions.names.get(&version) {
            return name.clone();
        }
        let (mut name, mut number) = (stem.clone(), 1);
        while self.survey.source(&name).is_some() || self.functions.versions.contains_key(&*name) {
            number += 1;
            name = format!("{stem}{number}");
        }
        let name = Text::from(name);
        self.functions.names.insert(version.clone(), name.clone());
        self.functions.versions.insert(name.clone(), version);
        name
    }

    /// The lifted version for a call with these uniform arguments, and those that it does take as uniform.
    pub fn lifted_version(&mut self, source: &Text, mut uniform: Vec<bool>) -> (Text, Vec<bool>) {
        let versions = &self.functions.names;
        let count = versions.keys().filter(|version| matches!(version, Version::Lifted(of, _) if of == source)).count();
        if count >= SPECIALISATION_LIMIT && !versions.contains_key(&Version::Lifted(source.clone(), uniform.clone())) {
            uniform.fill(false);
        }
        (self.name_version(Version::Lifted(source.clone(), uniform.clone()), format!("{source}_lifted")), uniform)
    }

    /// Arrays are reshaped to fit the parameters.
    pub fn call_helper(&mut self, helper: Helper, args: &[Operand]) -> Vec<Name> {
        let function = self.name_version(Version::Helper(helper), helper.name());
        let definition =
            self.functions.helpers.entry(helper).or_insert_with(|| helper.define(function.clone(), self.b.names));
        let params: Vec<Name> = definition.params.iter().map(|param| param.name).collect();
        let returns: Vec<Name> = definition.returns.iter().map(|result| result.name).collect();
        let args = self.b.fit(args, &params);
        let pattern = self.b.fresh_pattern(&returns, params.into_iter().zip(args.iter().copied()).collect());
        self.b.define(pattern.clone(), Exp::Apply(Box::new(Apply { function, args })));
        pattern
    }
}
