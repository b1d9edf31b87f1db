//! Turns the code of a parallel task into a function of its own.

use rustc_hash::FxHashMap;

use super::Lowerer;
use crate::loops::*;

impl Lowerer<'_> {
    /// Runs `task` for each number below `count`, in parallel. It may use any value in scope.
    pub(super) fn launch(&mut self, kind: &str, count: Val, task: impl FnOnce(&mut Self, Val)) {
        let (kernel, args) = self.kernel(kind, task);
        self.b.push(Inst::Launch { kernel, count, args });
    }

    /// Makes `task` a function of a number and of the values that it uses, and gives those values too.
    pub(super) fn kernel(&mut self, kind: &str, task: impl FnOnce(&mut Self, Val)) -> (FunctionId, Vec<Val>) {
        self.b.open(Nesting::Kernel);
        let number = self.b.var(Ty::I64);
        let outer_outputs = std::mem::take(&mut self.outputs);
        let outer_updates_input = std::mem::take(&mut self.updates_input);
        self.kernel_depth += 1;
        self.scoped(|this| task(this, number.into()));
        self.kernel_depth -= 1;
        let mut body = self.b.close(Vec::new());
        body.for_each_inst(&mut |inst| {
            if let Inst::Store { to, .. } | Inst::Atomic { at: to, .. } = inst {
                self.outputs.insert(to.memory);
            }
        });
        // An input may be known under several names, and nothing checks that each point keeps to its own part of it.
        mark_unstable_loads(&mut body, &|memory| self.updates_input || self.outputs.contains(&memory));
        self.updates_input |= outer_updates_input;
        let own_outputs = std::mem::replace(&mut self.outputs, outer_outputs);
        self.outputs.extend(own_outputs);
        let (mut kernel, args) = outline(body, number);
        kernel.name = format!("{kind}_{}", self.module.functions.len()).into();
        kernel.location = self.location.clone();
        kernel.is_kernel = true;
        (self.add_function(kernel), args)
    }
}

/// A load is taken for stable when it is made, which may be before the update that shows it is not.
fn mark_unstable_loads(block: &mut Block, may_change: &dyn Fn(Val) -> bool) {
    for inst in &mut block.insts {
        match inst {
            Inst::Load { from, stable, .. } => *stable &= !may_change(from.memory),
            _ => inst.for_each_block_mut(|inner| crate::stack::with_stack(|| mark_unstable_loads(inner, may_change))),
        }
    }
}

/// A function of `first` and of what else the block needs, and those other values.
fn outline(body: Block, first: Var) -> (Function, Vec<Val>) {
    let mut function = Function { body, ..Function::default() };
    let mut originals = Renumbering::default();
    originals.renumber(&mut first.clone());
    originals.block(&mut function.body);
    function.var_count = originals.by_new_id.len();
    function.prune();

    let mut is_free: Vec<bool> = function.use_counts().iter().map(|&count| count > 0).collect();
    function.body.insts.iter().for_each(|inst| inst.for_each_definition(&mut |var| is_free[var.index()] = false));
    is_free[0] = true;
    let free = (0..).zip(originals.by_new_id).filter(|&(id, _)| is_free[id as usize]);
    let (params, args): (Vec<Var>, Vec<Val>) =
        free.map(|(id, original)| (Var { id, ..original }, Val::from(original))).unzip();
    function.params = params;
    (function, args[1..].to_vec())
}

#[derive(Default)]
struct Renumbering {
    new_ids: FxHashMap<Var, u32>,
    by_new_id: Vec<Var>,
}

impl Renumbering {
    fn renumber(&mut self, var: &mut Var) {
        var.id = *self.new_ids.entry(*var).or_insert_with(|| {
            self.by_new_id.push(*var);
            self.by_new_id.len() as u32 - 1
        });
    }

    fn value(&mut self, value: &mut Val) {
        if let Val::Var(var) = value {
            self.renumber(var);
        }
    }

    fn block(&mut self, block: &mut Block) {
        for inst in &mut block.insts {
            inst.pieces_mut(&mut |piece| match piece {
                PieceMut::Use(value) => self.value(value),
                PieceMut::Param(var) | PieceMut::Result(var) => self.renumber(var),
                PieceMut::Block(block) => self.block(block),
            });
        }
        block.yields.iter_mut().for_each(|value| self.value(value));
    }
}
