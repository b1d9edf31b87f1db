//! Functions, calls and top-level constants.
//!
//! A function takes its parameters and then the constants that it needs, all as registers. It borrows its arguments and
//! returns a reference with each array. One that a kernel calls is lowered again, without launches for its copies.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Lowerer, Settings, Value, control::register_types, deferred::LazyArrays, plan::Plan, usage::Usage};
use crate::{
    analysis::Demands,
    ir::{self, Apply, Exp, Mention, Name, Operand, Program, Text, Type},
    loops::*,
};

pub struct Lowered {
    pub module: Module,
    /// Takes nothing and returns the registers of all constants that any function needs.
    pub constants: FunctionId,
    /// By the name of the IR's function.
    pub entries: FxHashMap<Text, Entry>,
}

pub struct Entry {
    pub function: FunctionId,
    /// The positions, among the constants' registers, of those that follow the arguments.
    pub constants: Vec<usize>,
    /// Whether the function may update each argument.
    pub consumes: Vec<bool>,
    pub results: Vec<Slot>,
}

impl Entry {
    /// Each result with its own registers.
    pub fn split_results<'r>(&self, mut registers: &'r [u64]) -> impl Iterator<Item = (&Slot, &'r [u64])> {
        self.results.iter().map(move |slot| {
            let count = if slot.shape.is_empty() { 1 } else { 3 };
            (slot, registers.split_off(..count).expect("the function returns them all"))
        })
    }
}

/// What an entry point returns, in one register or, for an array, in three: memory, offset and owner.
pub struct Slot {
    pub prim: ir::Prim,
    pub shape: Vec<Size>,
}

#[derive(Clone, Copy)]
pub enum Size {
    Known(i64),
    /// Is in this register of the function's arguments.
    Argument(usize),
    /// Is in this register of its results.
    Result(usize),
}

pub struct Functions<'a> {
    by_name: FxHashMap<&'a str, &'a ir::Function>,
    /// For each function, the constants that it or its callees mention, in the order of their definitions.
    constants: FxHashMap<&'a str, Vec<Name>>,
    /// By name, and whether it is for kernels.
    declared: FxHashMap<(&'a str, bool), FunctionId>,
    pending: Vec<(&'a ir::Function, bool)>,
    /// Those being lowered in place of a call.
    inlined: Vec<&'a str>,
}

impl<'a> Functions<'a> {
    pub fn new(program: &'a Program) -> Self {
        let by_name = program.functions.iter().map(|function| (&*function.name, function)).collect();
        let constants = needed_constants(program);
        Functions { by_name, constants, declared: FxHashMap::default(), pending: Vec::new(), inlined: Vec::new() }
    }
}

fn needed_constants(program: &Program) -> FxHashMap<&str, Vec<Name>> {
    let names = &program.names;
    let defined: FxHashSet<Name> = program.constants.iter().flat_map(|stm| &stm.pattern).copied().collect();
    let mut needed: FxHashMap<&str, FxHashSet<Name>> = FxHashMap::default();
    let mut callers: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
    let mut pending = Vec::new();
    for function in program.functions.iter().filter(|_| !defined.is_empty()) {
        let mut note = |name| pending.extend(defined.contains(&name).then_some((&*function.name, name)));
        let signature = function.params.iter().map(|param| param.name).chain(function.returns.iter().map(|it| it.name));
        signature.for_each(|name| names.ty(name).for_each_name(&mut note));
        function.body.mentions(names, &mut |(Mention::Uses(name) | Mention::Binds(name))| note(name));
        ir::for_each_stm(&function.body.stms, &mut |stm| {
            if let Exp::Apply(apply) = &stm.exp {
                callers.entry(&apply.function).or_default().push(&function.name);
            }
        });
    }
    while let Some((function, name)) = pending.pop() {
        if needed.entry(function).or_default().insert(name) {
            names.ty(name).for_each_name(&mut |size| pending.push((function, size)));
            pending.extend(callers.get(function).into_iter().flatten().map(|&caller| (caller, name)));
        }
    }
    let sorted = |function: &ir::Function| {
        let mut constants: Vec<Name> = needed.get(&*function.name).into_iter().flatten().copied().collect();
        constants.sort();
        constants
    };
    program.functions.iter().map(|function| (&*function.name, sorted(function))).collect()
}

/// Lowers the entry points and all that they reach. The error names a construct that the target cannot run.
pub fn lower(program: &Program, settings: &Settings) -> Result<Lowered, String> {
    let (usage, aliasing) = Usage::of(program);
    let plan = Plan::of(program, &usage, aliasing);
    let demands = Demands::of(program, &LazyArrays { names: &program.names, usage: &usage });
    let partitions = crate::passes::Partitions::of(program);
    let mut lowerer = Lowerer::new(program, settings, &usage, &demands, plan, &partitions);
    let mut constants: Vec<Name> = lowerer.functions.constants.values().flatten().copied().collect();
    constants.sort();
    constants.dedup();
    let constants_function = lowerer.constants(&constants);
    let positions = register_positions(&constants, &program.names);
    let entries = program.entries().map(|(_, function)| (function.name.clone(), lowerer.entry(function, &positions)));
    let entries = entries.collect();
    while let Some((function, for_kernels)) = lowerer.functions.pending.pop() {
        lowerer.function(function, for_kernels);
    }
    lowerer.unsupported.map_or(Ok(Lowered { module: lowerer.module, constants: constants_function, entries }), Err)
}

fn register_positions(values: &[Name], names: &ir::Names) -> FxHashMap<Name, std::ops::Range<usize>> {
    let mut end = 0;
    let position = |&name: &Name| {
        let start = end;
        end += register_types(names.ty(name)).len();
        (name, start..end)
    };
    values.iter().map(position).collect()
}

fn param_names(function: &ir::Function) -> Vec<Name> {
    function.params.iter().map(|param| param.name).collect()
}

impl<'a> Lowerer<'a> {
    pub(super) fn add_function(&mut self, function: Function) -> FunctionId {
        self.module.functions.push(function);
        FunctionId(self.module.functions.len() as u32 - 1)
    }

    fn declare(&mut self, function: &'a ir::Function, for_kernels: bool) -> FunctionId {
        if let Some(&id) = self.functions.declared.get(&(&*function.name, for_kernels)) {
            return id;
        }
        let id = self.add_function(Function::default());
        self.functions.declared.insert((&function.name, for_kernels), id);
        self.functions.pending.push((function, for_kernels));
        id
    }

    fn constants(&mut self, needed: &[Name]) -> FunctionId {
        let (stms, results) = (&self.program.constants, ir::operands(needed));
        let yields = self.passing_on(Vec::new(), |this| this.statements(stms, &results, 0, &[]));
        let function = std::mem::take(&mut self.b).finish("constants".into(), Vec::new(), yields);
        self.add_function(function)
    }

    fn entry(&mut self, function: &'a ir::Function, positions: &FxHashMap<Name, std::ops::Range<usize>>) -> Entry {
        let constants = self.functions.constants[&*function.name].clone();
        let returned: Vec<Name> = function.returns.iter().map(|result| result.name).collect();
        let arguments = register_positions(&[param_names(function), constants.clone()].concat(), self.names);
        let results = register_positions(&returned, self.names);
        let size = |size: &Operand| match *size {
            Operand::Const(size) => Size::Known(size.as_i64()),
            Operand::Var(name) => {
                results.get(&name).map_or_else(|| Size::Argument(arguments[&name].start), |at| Size::Result(at.start))
            }
        };
        let slot = |ty: &Type| Slot { prim: ty.prim(), shape: ty.shape().iter().map(size).collect() };
        Entry {
            results: returned.iter().map(|&name| slot(self.names.ty(name))).collect(),
            constants: constants.iter().flat_map(|name| positions[name].clone()).collect(),
            consumes: function.params.iter().map(|param| param.unique).collect(),
            function: self.declare(function, false),
        }
    }

    fn function(&mut self, function: &'a ir::Function, for_kernels: bool) {
        (self.function_name, self.kernel_depth, self.location) = (function.name.clone(), for_kernels.into(), None);
        self.outputs.clear();
        self.deferred_checks.clear();
        let inputs = [param_names(function), self.functions.constants[&*function.name].clone()].concat();
        let (mut params, mut registers) = (Vec::new(), Vec::new());
        for (position, &name) in inputs.iter().enumerate() {
            let vars: Vec<Var> = register_types(self.names.ty(name)).into_iter().map(|ty| self.b.var(ty)).collect();
            let mut own = values(&vars);
            // Calls on many threads share the constants, so none may count them.
            if let ([_, _, owner], true) = (&mut own[..], position >= function.params.len()) {
                *owner = Val::NULL;
            }
            params.extend(vars);
            registers.extend(own);
        }
        self.bind_registers(&inputs, &registers);
        let yields = self.passing_on(Vec::new(), |this| this.body(&function.body));
        let id = self.declare(function, for_kernels);
        self.module.functions[id.0 as usize] =
            std::mem::take(&mut self.b).finish(function.name.clone(), params, yields);
    }

    pub(super) fn call(&mut self, pattern: &[Name], apply: &'a Apply) -> Vec<Value> {
        let function = self.functions.by_name[&*apply.function];
        let mut args = self.values_of(&apply.args);
        if self.kernel_depth > 0 && self.settings.target.is_device() {
            return self.inline(pattern, function, args);
        }
        for name in self.functions.constants[&*function.name].clone() {
            self.check_array(name);
            args.push(self.value(name));
        }
        let args: Vec<Value> = args.into_iter().map(|arg| self.normalised(arg)).collect();
        let args = self.registers(&args, |this, view| this.countable(view));
        let types = pattern.iter().flat_map(|&name| register_types(self.names.ty(name)));
        let results: Vec<Var> = types.map(|ty| self.b.var(ty)).collect();
        let (function, registers) = (self.declare(function, self.kernel_depth > 0), values(&results));
        self.b.push(Inst::Call { function, args, results });
        self.receive(pattern, &registers)
    }

    /// A device has no stack, so a function that its kernel calls is lowered in place of the call.
    fn inline(&mut self, pattern: &[Name], function: &'a ir::Function, args: Vec<Value>) -> Vec<Value> {
        if self.functions.inlined.contains(&&*function.name) {
            return self.refuse("recursion inside a kernel", pattern);
        }
        self.functions.inlined.push(&function.name);
        self.bind(&param_names(function), args);
        let results = self.body(&function.body);
        self.functions.inlined.pop();
        results
    }
}
