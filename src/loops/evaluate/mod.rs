//! Runs the loop form, plainly and on one thread, so that a pass on it can be tested without an emitter.
//!
//! It is strict where machine code would forgive: an access outside a live block is a failure, and fresh memory and the
//! values that an instruction leaves open are [`POISON`]. Tasks, work-groups and their threads run in order.

mod memory;
pub mod operations;

use std::{rc::Rc, sync::atomic::Ordering};

pub use memory::Memory;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::*;
use crate::{
    machine::Machine,
    value::{Controls, Failure, MAX_CALL_DEPTH},
};

const POISON: i64 = 0x5a5a_5a5a_5a5a_5a5a;

/// A scalar has one.
type Lanes = SmallVec<[i64; 4]>;

/// The code to run for a function. For a kernel on a CPU it also gets the arguments that follow the task's number.
pub type Code<'a> = dyn FnMut(FunctionId, Option<&[u64]>) -> Result<Rc<Function>, Failure> + 'a;

fn broken(rule: &str) -> Failure {
    Failure::Backend(format!("the loop form breaks a rule: {rule}"))
}

pub struct Evaluator<'a> {
    pub memory: Memory,
    module: &'a Module,
    machine: &'a Machine,
    controls: &'a Controls,
    code: &'a mut Code<'a>,
    tables: Vec<i64>,
    /// The memory as it was when the current attempt began.
    attempt: Option<Memory>,
    trace_line: String,
    depth: usize,
}

/// The state of one run of a function.
struct Frame {
    values: Vec<Lanes>,
    slots: FxHashMap<Var, i64>,
}

impl Frame {
    fn set_all(&mut self, vars: &[Var], values: impl IntoIterator<Item = Lanes>) {
        vars.iter().zip(values).for_each(|(var, lanes)| self.values[var.index()] = lanes);
    }

    fn scalar(&self, value: Val) -> i64 {
        match value {
            Val::Var(var) => self.values[var.index()][0],
            Val::Const(_, bits) => bits,
        }
    }

    fn registers(&self, values: &[Val]) -> Vec<u64> {
        values.iter().map(|&value| self.scalar(value) as u64).collect()
    }

    /// Of the element that lies `later` ones after a place.
    fn address(&self, Place { memory, index, element }: Place, later: i64) -> i64 {
        self.scalar(memory).wrapping_add(self.scalar(index).wrapping_add(later).wrapping_mul(element.bytes()))
    }
}

fn scalars(registers: impl IntoIterator<Item = u64>) -> Vec<Lanes> {
    registers.into_iter().map(|register| smallvec![register as i64]).collect()
}

impl<'a> Evaluator<'a> {
    /// What `code` gives has been verified for `module` and `machine`.
    pub fn new(module: &'a Module, machine: &'a Machine, controls: &'a Controls, code: &'a mut Code<'a>) -> Self {
        let mut memory = Memory::default();
        let tables = module.tables.iter().map(|table| memory.holding(table.bytes())).collect();
        Evaluator {
            memory,
            module,
            machine,
            controls,
            code,
            tables,
            attempt: None,
            trace_line: String::new(),
            depth: 0,
        }
    }

    /// Takes and gives one word for each register, as compiled code does.
    pub fn call(&mut self, function: FunctionId, args: &[u64]) -> Result<Vec<u64>, Failure> {
        let function = (self.code)(function, None)?;
        self.run(&function, args)
    }

    fn run(&mut self, function: &Function, args: &[u64]) -> Result<Vec<u64>, Failure> {
        if self.depth > MAX_CALL_DEPTH {
            return Err(Failure::TooDeep);
        }
        let mut frame = Frame { values: vec![Lanes::new(); function.var_count], slots: FxHashMap::default() };
        frame.set_all(&function.params, scalars(args.iter().copied()));
        self.depth += 1;
        let results = self.block(&mut frame, &function.body);
        self.depth -= 1;
        frame.slots.values().try_for_each(|&slot| self.memory.count(slot, -1))?;
        Ok(results?.iter().map(|lanes| lanes[0] as u64).collect())
    }

    fn launch(&mut self, kernel: &Function, count: u64, args: &[u64]) -> Result<(), Failure> {
        (0..count).try_for_each(|number| self.run(kernel, &[&[number], args].concat()).map(drop))
    }

    fn get(&self, frame: &Frame, value: Val) -> Lanes {
        match value {
            Val::Var(var) => frame.values[var.index()].clone(),
            Val::Const(ty, bits) => smallvec![bits; self.machine.lanes(ty)],
        }
    }

    fn get_all(&self, frame: &Frame, values: &[Val]) -> Vec<Lanes> {
        values.iter().map(|&value| self.get(frame, value)).collect()
    }

    fn block(&mut self, frame: &mut Frame, block: &Block) -> Result<Vec<Lanes>, Failure> {
        if self.controls.cancel.as_ref().is_some_and(|cancel| cancel.load(Ordering::Relaxed)) {
            return Err(Failure::Cancelled);
        }
        crate::stack::with_stack(|| {
            for inst in &block.insts {
                match *inst {
                    Inst::Op { dst, op, ref args } => {
                        frame.values[dst.index()] = self.operation(frame, dst.ty, op, args)?;
                    }
                    _ => self.inst(frame, inst).map(|results| frame.set_all(&inst.results(), results))?,
                }
            }
            Ok(self.get_all(frame, &block.yields))
        })
    }

    fn operation(&self, frame: &Frame, ty: Ty, op: Op, args: &[Val]) -> Result<Lanes, Failure> {
        let joined: SmallVec<[i64; 32]> = args.iter().flat_map(|&arg| self.get(frame, arg)).collect();
        let (lanes, from) = (self.machine.lanes(ty), args.first().map_or(ty, |arg| arg.ty()).lane());
        let lane = |lane: usize| {
            // A conversion has one operand, in as many registers as it takes.
            let operand = |number: usize| joined.get(number * lanes + lane).copied().unwrap_or(0);
            let result = match (op, operations::shuffle(op, lane, lanes)) {
                (_, Some(source)) => joined.get(source).copied(),
                (Op::LaneNumbers, _) => Some(lane as i64),
                (Op::Any, _) => Some(joined.contains(&1).into()),
                (Op::Count, _) => Some(joined.iter().sum()),
                (Op::Compress, _) => (0..lanes).filter(|&at| joined[at] == 1).nth(lane).map(|at| joined[lanes + at]),
                (Op::Table(table), _) => Some(self.tables[table as usize]),
                (Op::SDiv | Op::SRem, _) if matches!(operand(1), 0 | -1) => return Err(broken("a division may trap")),
                (Op::UDiv | Op::URem, _) if operand(1) == 0 => return Err(broken("a division traps")),
                _ => operations::on_lane(op, ty.lane(), from, [0, 1, 2].map(operand)),
            };
            Ok(result.unwrap_or(operations::wrap(ty, POISON)))
        };
        (0..lanes).map(lane).collect()
    }

    /// Whether each lane of a value of this type is inside the mask.
    fn active(&self, frame: &Frame, mask: Option<Val>, ty: Ty) -> impl Iterator<Item = bool> + use<> {
        self.get(frame, mask.unwrap_or(Val::Const(ty.truth(), 1))).into_iter().map(|lane| lane != 0)
    }

    fn load(
        &mut self,
        addresses: impl Iterator<Item = i64>,
        active: impl Iterator<Item = bool>,
        element: Element,
    ) -> Result<Vec<Lanes>, Failure> {
        let lane = |(address, is_active)| match is_active {
            true => self.memory.read(address, element),
            false => Ok(operations::wrap(element.ty(), POISON)),
        };
        Ok(vec![addresses.zip(active).map(lane).collect::<Result<_, _>>()?])
    }

    /// Gives the results.
    fn inst(&mut self, frame: &mut Frame, inst: &Inst) -> Result<Vec<Lanes>, Failure> {
        match *inst {
            Inst::Load { dst, from, mask, .. } => {
                let active = self.active(frame, mask, dst.ty);
                self.load((0..).map(|lane| frame.address(from, lane)), active, from.element)
            }
            Inst::Gather { dst, memory, ref indices, mask } => {
                let first = Place { memory, index: 0.into(), element: Element::holding(dst.ty) };
                let (indices, active) = (self.get_all(frame, indices), self.active(frame, mask, dst.ty));
                self.load(indices.iter().flatten().map(|&index| frame.address(first, index)), active, first.element)
            }
            Inst::If { condition, ref then, ref otherwise, .. } => {
                self.block(frame, if frame.scalar(condition) != 0 { then } else { otherwise })
            }
            Inst::Loop(ref looping) => self.looping(frame, looping),
            Inst::Combine(ref combine) => {
                let args = self.get_all(frame, &[&combine.running[..], &combine.values].concat());
                frame.set_all(&combine.params, args);
                self.block(frame, &combine.operator)
            }
            Inst::Serial(ref body) | Inst::Turn { ref body, .. } => self.block(frame, body),
            Inst::Alloc { bytes, .. } => self.allocate(frame.scalar(bytes)),
            Inst::Slot { memory, bytes } => {
                let new = || self.memory.holding(vec![POISON as u8; bytes as usize]);
                Ok(scalars([*frame.slots.entry(memory).or_insert_with(new) as u64]))
            }
            Inst::Call { function, ref args, .. } => self.call(function, &frame.registers(args)).map(scalars),
            Inst::Partition(ref partition) => {
                let Partition { rows, columns, cost, most_tasks, .. } = **partition;
                let registers = [rows, columns, cost, most_tasks].map(|value| frame.scalar(value) as u64);
                Ok(scalars(crate::sched::Partition::of_registers(registers, self.machine)))
            }
            Inst::Device { command, ref args, .. } => self.command(frame, command, args),
            Inst::FetchAdd { at, amount, .. } => {
                let before = self.memory.read(frame.address(at, 0), at.element)?;
                self.memory.write(frame.address(at, 0), at.element, before + frame.scalar(amount))?;
                Ok(vec![smallvec![before]])
            }
            _ => self.effect(frame, inst).map(|()| Vec::new()),
        }
    }

    fn allocate(&mut self, bytes: i64) -> Result<Vec<Lanes>, Failure> {
        self.memory.allocate(bytes, self.controls.memory_limit).map(|address| vec![smallvec![address]])
    }

    /// An instruction without results.
    fn effect(&mut self, frame: &mut Frame, inst: &Inst) -> Result<(), Failure> {
        match *inst {
            Inst::Store { to, value, mask } => {
                let lanes = (0..).zip(self.get(frame, value)).zip(self.active(frame, mask, value.ty()));
                for ((lane, value), _) in lanes.filter(|&(_, is_active)| is_active) {
                    self.memory.write(frame.address(to, lane), to.element, value)?;
                }
            }
            Inst::Atomic { at, old, ref update } => {
                frame.values[old.index()] = smallvec![self.memory.read(frame.address(at, 0), at.element)?];
                let new = self.block(frame, update)?[0][0];
                self.memory.write(frame.address(at, 0), at.element, new)?;
            }
            Inst::Check { condition, message, ref values } => {
                if frame.scalar(condition) == 0 {
                    return Err(self.module.messages[message.0 as usize].failure(&frame.registers(values)));
                }
            }
            Inst::Trace { message, ref values, last } => {
                self.trace_line += &self.module.messages[message.0 as usize].render(&frame.registers(values));
                if let (Some(line), Some(sink)) =
                    (last.then(|| std::mem::take(&mut self.trace_line)), &self.controls.trace)
                {
                    sink(&line);
                }
            }
            Inst::Retain(owner) => self.memory.count(frame.scalar(owner), 1)?,
            Inst::Release(owner) => self.memory.count(frame.scalar(owner), -1)?,
            Inst::Transpose { to, from, strides } => {
                let [to_stride, from_stride] = strides.map(|stride| frame.scalar(stride));
                for (row, column) in (0..TRANSPOSE_SIDE.pow(2)).map(|at| (at / TRANSPOSE_SIDE, at % TRANSPOSE_SIDE)) {
                    let value = self.memory.read(frame.address(from, column * from_stride + row), from.element)?;
                    self.memory.write(frame.address(to, row * to_stride + column), to.element, value)?;
                }
            }
            Inst::Filter { to, from, keys, key, count, room } => {
                let mut kept = Vec::new();
                for at in 0..frame.scalar(count) {
                    let value = self.memory.read(frame.address(from, at), from.element)?;
                    if self.memory.read(frame.address(keys, at), keys.element)? == i64::from(key) {
                        kept.push(value);
                    }
                }
                for (at, value) in (0..frame.scalar(room)).zip(kept.into_iter().chain([POISON; 16])) {
                    self.memory.write(frame.address(to, at), to.element, value)?;
                }
            }
            Inst::Copy { to, from, count } => {
                let length = frame.scalar(count).wrapping_mul(to.element.bytes()) as usize;
                self.memory.copy(frame.address(to, 0), frame.address(from, 0), length)?;
            }
            Inst::Launch { kernel, count, ref args } => {
                let args = frame.registers(args);
                let kernel = (self.code)(kernel, Some(&args))?;
                self.launch(&kernel, frame.scalar(count) as u64, &args)?;
            }
            Inst::Prefetch(_) | Inst::Private { .. } | Inst::Barrier { .. } => {}
            _ => unreachable!("{inst:?} has results"),
        }
        Ok(())
    }

    fn looping(&mut self, frame: &mut Frame, looping: &Loop) -> Result<Vec<Lanes>, Failure> {
        let mut carried = self.get_all(frame, &looping.initial);
        let mut counter = looping.range().map_or(0, |range| frame.scalar(range.start));
        loop {
            match looping.form {
                Form::While if carried[0][0] != 0 => {}
                Form::For { index, range, .. } if counter < frame.scalar(range.end) => {
                    frame.values[index.index()] = smallvec![counter];
                    let next = counter.checked_add(range.step).filter(|&next| operations::wrap(index.ty, next) == next);
                    counter = next.ok_or_else(|| broken("a loop's index overflows"))?;
                }
                _ => return Ok(carried),
            }
            frame.set_all(&looping.params, carried);
            carried = self.block(frame, &looping.body)?;
        }
    }

    /// The device's memory is the same as the host's, so most commands are instructions by another name.
    fn command(&mut self, frame: &mut Frame, command: Command, args: &[Val]) -> Result<Vec<Lanes>, Failure> {
        let place = |first: usize, element| Place { memory: args[first], index: args[first + 1], element };
        match command {
            Command::Compare => {
                return Ok(vec![smallvec![i64::from(frame.scalar(args[1]) <= frame.scalar(args[2]))]]);
            }
            Command::Allocate => return self.allocate(frame.scalar(args[0])),
            Command::Read(element) => {
                return Ok(vec![smallvec![self.memory.read(frame.address(place(0, element), 0), element)?]]);
            }
            Command::Write(element) => {
                self.effect(frame, &Inst::Store { to: place(0, element), value: args[2], mask: None })?;
            }
            Command::Copy(element) => {
                self.effect(frame, &Inst::Copy { to: place(0, element), from: place(2, element), count: args[4] })?;
            }
            Command::Retain => self.effect(frame, &Inst::Retain(args[0]))?,
            Command::Release => self.effect(frame, &Inst::Release(args[0]))?,
            Command::Launch(kernel) => {
                let kernel = (self.code)(kernel, None)?;
                self.launch(&kernel, frame.scalar(args[0]) as u64, &frame.registers(&args[2..]))?;
            }
            Command::BeginAttempt => self.attempt = Some(self.memory.clone()),
            Command::EndAttempt => {
                let before = self.attempt.take().ok_or_else(|| broken("an attempt ends that has not begun"))?;
                if frame.scalar(args[0]) == 0 {
                    self.memory.restore(before);
                }
            }
        }
        Ok(Vec::new())
    }
}
