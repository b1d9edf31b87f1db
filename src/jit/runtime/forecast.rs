//! Tells from a call's arguments what its host code will run, and with which sizes, so that it can be compiled ahead.
//!
//! This is constant propagation along the path that the call takes. It enters a branch only if it knows the condition,
//! a loop for its first iteration, and a function once, so it takes linear time. A wrong or missing entry costs only
//! time: whatever runs is looked up by its true sizes.

use crate::{
    loops::{Block, Builder, Form, FunctionId, Inst, Loop, Module, Op, Ty, Val, Var},
    machine::Machine,
    sched::Partition,
    stack::with_stack,
};

pub(super) enum Expected {
    Call(FunctionId),
    /// With those of its arguments that are known.
    Launch(FunctionId, Vec<Option<u64>>),
}

/// In the order in which they will run. `function` itself is not among them.
pub(super) fn forecast(module: &Module, machine: &Machine, function: FunctionId, args: &[u64]) -> Vec<Expected> {
    let is_entered = vec![false; module.functions.len()];
    let mut walk = Walk { module, machine, folder: Builder::default(), is_entered, expected: Vec::new() };
    walk.function(function, args.iter().map(|&arg| Some(arg)).collect());
    walk.expected
}

/// The register of each variable of one function, if it is known.
struct Known(Vec<Option<u64>>);

impl Known {
    fn get(&self, value: Val) -> Option<u64> {
        match value {
            Val::Var(var) => self.0[var.index()],
            Val::Const(_, bits) => Some(bits as u64),
        }
    }

    fn all(&self, values: &[Val]) -> Vec<Option<u64>> {
        values.iter().map(|&value| self.get(value)).collect()
    }

    fn set(&mut self, vars: &[Var], registers: impl IntoIterator<Item = Option<u64>>) {
        for (var, register) in vars.iter().zip(registers) {
            self.0[var.index()] = register;
        }
    }
}

struct Walk<'a> {
    module: &'a Module,
    machine: &'a Machine,
    /// Only folds constants. What else it builds is dropped.
    folder: Builder,
    is_entered: Vec<bool>,
    expected: Vec<Expected>,
}

impl Walk<'_> {
    fn function(&mut self, id: FunctionId, args: Vec<Option<u64>>) -> Vec<Option<u64>> {
        let function = &self.module.functions[id.0 as usize];
        self.is_entered[id.0 as usize] = true;
        let mut known = Known(vec![None; function.var_count]);
        known.set(&function.params, args);
        self.block(&function.body, &mut known)
    }

    fn block(&mut self, block: &Block, known: &mut Known) -> Vec<Option<u64>> {
        with_stack(|| block.insts.iter().for_each(|inst| _ = self.inst(inst, known)));
        known.all(&block.yields)
    }

    /// `None` if it stops at something that is not known.
    fn inst(&mut self, inst: &Inst, known: &mut Known) -> Option<()> {
        match inst {
            Inst::Op { dst, op, args } => {
                let constant = |&arg: &Val| Some(Val::Const(arg.ty(), known.get(arg)? as i64));
                let args = args.iter().map(constant).collect::<Option<Vec<Val>>>()?;
                let result = on_estimates(*op, dst.ty, &args).unwrap_or_else(|| self.folder.typed(*op, dst.ty, &args));
                let Val::Const(_, bits) = result else { return None };
                known.set(&[*dst], [Some(bits as u64)]);
            }
            Inst::If { condition, then, otherwise, results } => {
                let yields = self.block(if known.get(*condition)? != 0 { then } else { otherwise }, known);
                known.set(results, yields);
            }
            Inst::Loop(looping) => self.first_iteration(looping, known),
            Inst::Partition(it) => {
                let [rows, columns, cost, most] =
                    [it.rows, it.columns, it.cost, it.most_tasks].map(|arg| known.get(arg));
                let cut = Partition::of_registers([rows?, columns?, cost?, most?], self.machine);
                known.set(&it.results, cut.map(Some));
            }
            Inst::Launch { kernel, count, args } if known.get(*count) != Some(0) => {
                self.expected.push(Expected::Launch(*kernel, known.all(args)));
            }
            Inst::Call { function, args, results } if !self.is_entered[function.0 as usize] => {
                self.expected.push(Expected::Call(*function));
                let returned = self.function(*function, known.all(args));
                known.set(results, returned);
            }
            _ => {}
        }
        Some(())
    }

    /// A loop is taken to run unless it is known not to. A result is known if that iteration leaves it unchanged.
    fn first_iteration(&mut self, looping: &Loop, known: &mut Known) {
        let initial = known.all(&looping.initial);
        let is_skipped = match looping.form {
            Form::For { index, range, .. } => {
                known.set(&[index], [known.get(range.start)]);
                known.get(range.start).zip(known.get(range.end)).is_some_and(|(start, end)| start as i64 >= end as i64)
            }
            Form::While => initial[0] == Some(0),
        };
        known.set(&looping.params, initial.iter().copied());
        let next = if is_skipped { initial.clone() } else { self.block(&looping.body, known) };
        known.set(&looping.results, initial.into_iter().zip(next).map(|(first, next)| first.filter(|_| first == next)));
    }
}

/// What estimates of work are made of, and the builder does not fold.
fn on_estimates(op: Op, ty: Ty, args: &[Val]) -> Option<Val> {
    let (x, y) = (args.first()?.as_float()?, args.last()?.as_float()?);
    Some(match op {
        Op::Min => Val::float(ty, x.min(y)),
        Op::Max => Val::float(ty, x.max(y)),
        Op::Div => Val::float(ty, x / y),
        Op::Le => (x <= y).into(),
        Op::FloatToInt => Val::int(ty, x as i64),
        _ => return None,
    })
}
