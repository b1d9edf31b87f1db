//! Checks the rules of the loop form: each variable is defined once and before its uses, types agree, and vectors have
//! only the operations that the machine has.

mod operations;

use operations::{agree, is_well_typed};

use super::{text::head, *};
use crate::machine::Machine;

type Verdict = Result<(), String>;

fn require(holds: bool, otherwise: &str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

fn types(values: &[Val]) -> Vec<Ty> {
    values.iter().map(|value| value.ty()).collect()
}

fn var_types(vars: &[Var]) -> Vec<Ty> {
    vars.iter().map(|var| var.ty).collect()
}

fn match_types(what: &str, found: &[Val], expected: &[Ty]) -> Verdict {
    let found = types(found);
    if found.len() == expected.len() && found.iter().zip(expected).all(|(&x, &y)| agree(x, y)) {
        return Ok(());
    }
    let show = |types: &[Ty]| types.iter().map(Ty::to_string).collect::<Vec<_>>().join(", ");
    Err(format!("{what} ({}), not ({})", show(&found), show(expected)))
}

#[cfg(any(feature = "opencl", feature = "unstable"))]
impl Module {
    pub fn verify(&self, machine: &Machine) -> Verdict {
        self.functions.iter().try_for_each(|function| function.verify(self, machine))
    }
}

impl Function {
    /// `module` has the messages, tables and functions that it names. The error quotes the instruction at fault.
    pub fn verify(&self, module: &Module, machine: &Machine) -> Verdict {
        let scopes = vec![Scope::Undefined; self.var_count];
        let mut verifier = Verifier { module, machine, scopes, culprit: None };
        verifier.scoped(&self.params, &self.body).map_err(|fault| match verifier.culprit {
            Some(inst) => format!("in {}, at `{}`: {fault}", self.name, head(self, inst)),
            None => format!("in {}: {fault}", self.name),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Undefined,
    Visible(Ty),
    Ended,
}

struct Verifier<'f> {
    module: &'f Module,
    machine: &'f Machine,
    /// By the variable's id.
    scopes: Vec<Scope>,
    /// The innermost instruction that has failed.
    culprit: Option<&'f Inst>,
}

/// Dominance.
impl<'f> Verifier<'f> {
    fn define(&mut self, var: Var) -> Verdict {
        let scope = self.scopes.get_mut(var.index()).ok_or("a variable is beyond the function's count")?;
        require(std::mem::replace(scope, Scope::Visible(var.ty)) == Scope::Undefined, "a variable is defined twice")
    }

    fn usable(&self, value: Val) -> Verdict {
        match value {
            Val::Var(var) => match self.scopes.get(var.index()) {
                Some(&Scope::Visible(ty)) => require(ty == var.ty, "a variable is used at another type than its own"),
                _ => Err("a variable is used outside the scope of its definition".to_owned()),
            },
            Val::Const(ty, bits) => {
                let is_canonical = match ty.lane() {
                    Ty::Bool => matches!(bits, 0 | 1),
                    Ty::I32 => i32::try_from(bits).is_ok(),
                    Ty::F32 => u32::try_from(bits).is_ok(),
                    _ => true,
                };
                require(is_canonical, "a constant does not fit its type")
            }
        }
    }

    fn scoped(&mut self, params: &[Var], block: &'f Block) -> Verdict {
        params.iter().try_for_each(|&param| self.define(param))?;
        for inst in &block.insts {
            crate::stack::with_stack(|| self.inst(inst)).inspect_err(|_| _ = self.culprit.get_or_insert(inst))?;
        }
        block.yields.iter().try_for_each(|&value| self.usable(value))?;
        for var in block.insts.iter().flat_map(Inst::results).chain(params.iter().copied()) {
            self.scopes[var.index()] = Scope::Ended;
        }
        Ok(())
    }

    fn inst(&mut self, inst: &'f Inst) -> Verdict {
        let (mut pieces, mut params) = (Vec::new(), Vec::new());
        inst.pieces(&mut |piece| pieces.push(piece));
        for piece in pieces {
            match piece {
                Piece::Use(&value) => self.usable(value)?,
                Piece::Param(&param) => params.push(param),
                Piece::Block(block) => self.scoped(&params, block)?,
                Piece::Result(&result) => self.define(result)?,
            }
        }
        self.typed(inst)
    }
}

/// Types and lanes.
impl Verifier<'_> {
    fn typed(&self, inst: &Inst) -> Verdict {
        let operands = |found: &[Val], expected: &[Ty]| match_types("its operands are", found, expected);
        let results = |expected: &[Ty]| match_types("its results are", &values(&inst.results()), expected);
        let yields = |block: &Block, expected: &[Ty]| match_types("a block yields", &block.yields, expected);
        match *inst {
            Inst::Op { dst, op, ref args } => self.operation(dst.ty, op, &types(args)),
            Inst::Load { dst, from, mask, .. } => self.access(from, dst.ty, mask),
            Inst::Store { to, value, mask } => self.access(to, value.ty(), mask),
            Inst::Gather { dst, memory, ref indices, mask } => {
                require(dst.ty.is_vector(), "it gathers no vector")?;
                require(self.machine.has_gather(Element::holding(dst.ty)), "the machine has no such gather")?;
                operands(indices, &[Ty::VI64; 2][usize::from(dst.ty.is_wide())..])?;
                self.access(Place { memory, index: 0.into(), element: Element::holding(dst.ty) }, dst.ty, mask)
            }
            Inst::If { condition, ref then, ref otherwise, ref results } => {
                operands(&[condition], &[Ty::Bool])?;
                yields(then, &var_types(results)).and(yields(otherwise, &var_types(results)))
            }
            Inst::Loop(ref looping) => {
                let carried = var_types(&looping.params);
                operands(&looping.initial, &carried).and(yields(&looping.body, &carried)).and(results(&carried))?;
                form(looping)
            }
            Inst::Combine(ref combine) => {
                let combined = var_types(&combine.results);
                for given in [&combine.neutral, &combine.running, &combine.values] {
                    operands(given, &combined)?;
                }
                match_types("its parameters are", &values(&combine.params), &combined.repeat(2))?;
                yields(&combine.operator, &combined)
            }
            Inst::Serial(ref body) => yields(body, &[]),
            Inst::Atomic { at, old, ref update } => {
                require(update.is_pure(), "its update is not pure")?;
                self.access(at, old.ty, None).and(yields(update, &[old.ty]))
            }
            Inst::Turn { key, passes, ref body } => {
                operands(&[key, passes], &[Ty::I64, Ty::Bool]).and(yields(body, &[]))
            }
            Inst::Prefetch(place) => self.access(place, place.element.ty(), None),
            Inst::Check { condition, message, ref values } => {
                operands(&[condition], &[Ty::Bool]).and(self.message(message, values))
            }
            Inst::Trace { message, ref values, .. } => self.message(message, values),
            Inst::Alloc { bytes, .. } => operands(&[bytes], &[Ty::I64]).and(results(&[Ty::PTR])),
            Inst::Retain(memory) | Inst::Release(memory) | Inst::Private { memory, .. } => {
                operands(&[memory], &[Ty::PTR])
            }
            Inst::Slot { .. } => results(&[Ty::PTR]),
            Inst::Transpose { to, from, ref strides } => operands(strides, &[Ty::I64; 2]).and(self.transfer(to, from)),
            Inst::Filter { to, from, keys, count, room, .. } => {
                require(keys.element == Element::I8, "its keys are not bytes")?;
                operands(&[count, room], &[Ty::I64; 2]).and(self.transfer(to, from)).and(self.access(
                    keys,
                    Ty::I32,
                    None,
                ))
            }
            Inst::Copy { to, from, count } => operands(&[count], &[Ty::I64]).and(self.transfer(to, from)),
            Inst::Call { function, ref args, .. } => {
                let callee = self.function(function)?;
                operands(args, &var_types(&callee.params)).and(results(&types(&callee.body.yields)))
            }
            Inst::Launch { kernel, count, ref args } => {
                operands(&[&[count], &args[..]].concat(), &var_types(&self.function(kernel)?.params))
            }
            Inst::Partition(ref partition) => {
                let given = [partition.rows, partition.columns, partition.cost, partition.most_tasks];
                operands(&given, &[Ty::I64, Ty::I64, Ty::F64, Ty::I64]).and(results(&[Ty::I64; 4]))
            }
            Inst::Device { command, ref args, .. } => {
                let (takes, gives) = self.signature(command)?;
                operands(args, &takes).and(results(gives.as_slice()))
            }
            Inst::FetchAdd { dst, at, amount } => {
                operands(&[amount], &[Ty::I32]).and(results(&[Ty::I32])).and(self.access(at, dst.ty, None))
            }
            Inst::Barrier { .. } => Ok(()),
        }
    }

    fn operation(&self, result: Ty, op: Op, operands: &[Ty]) -> Verdict {
        require(is_well_typed(op, result, operands, self.machine), "the operation does not exist at these types")?;
        let is_known = |table: u32| (table as usize) < self.module.tables.len();
        require(!matches!(op, Op::Table(table) if !is_known(table)), "there is no such table")?;
        let is_supported = self.machine.supports(op, result, operands.first().copied().unwrap_or(result));
        require(is_supported, "the machine has no such operation on vectors")
    }

    fn access(&self, Place { memory, index, element }: Place, ty: Ty, mask: Option<Val>) -> Verdict {
        match_types("its place is", &[memory, index], &[Ty::PTR, Ty::I64])?;
        let fits = ty.lane() != Ty::Bool && Element::holding(ty).ty() == element.ty();
        require(fits, "the value is not of the element's type")?;
        let Some(mask) = mask else { return Ok(()) };
        require(ty.is_vector() && mask.ty() == ty.truth(), "the mask does not have the value's lanes")?;
        require(self.machine.has_masked_access(element), "the machine has no such masked access")
    }

    fn transfer(&self, to: Place, from: Place) -> Verdict {
        require(to.element == from.element, "its places have different elements")?;
        [to, from].into_iter().try_for_each(|place| self.access(place, place.element.ty(), None))
    }

    fn message(&self, id: MessageId, values: &[Val]) -> Verdict {
        let message = self.module.messages.get(id.0 as usize).ok_or("there is no such message")?;
        let are_scalars = values.iter().all(|value| !value.ty().is_vector());
        require(are_scalars && values.len() == message.value_count(), "it does not have the values of its message")
    }

    fn function(&self, id: FunctionId) -> Result<&Function, &'static str> {
        self.module.functions.get(id.0 as usize).ok_or("there is no such function")
    }

    fn signature(&self, command: Command) -> Result<(Vec<Ty>, Option<Ty>), String> {
        let (block, number) = (Ty::PTR, Ty::I64);
        Ok(match command {
            Command::Launch(kernel) => ([vec![number], var_types(&self.function(kernel)?.params)].concat(), None),
            Command::BeginAttempt => (Vec::new(), None),
            Command::EndAttempt => (vec![Ty::Bool], None),
            Command::Compare => (vec![number; 3], Some(Ty::Bool)),
            Command::Allocate => (vec![number], Some(block)),
            Command::Retain | Command::Release => (vec![block], None),
            Command::Read(element) => (vec![block, number], Some(element.ty())),
            Command::Write(element) => (vec![block, number, element.ty()], None),
            Command::Copy(_) => (vec![block, number, block, number, number], None),
        })
    }
}

fn form(looping: &Loop) -> Verdict {
    match looping.form {
        Form::While => require(looping.params.first().is_some_and(|first| first.ty == Ty::Bool), "it has no condition"),
        Form::For { index, range: Range { start, end, step }, .. } => {
            require(matches!(index.ty, Ty::I32 | Ty::I64) && step > 0, "its index is no integer that grows")?;
            match_types("its limits are", &[start, end], &[index.ty; 2])?;
            require(!looping.is_parallel() || (index.ty, step) == (Ty::I64, 1), "a parallel loop counts an i64 by one")
        }
    }
}
