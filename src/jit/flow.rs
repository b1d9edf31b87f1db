//! From structured loops to a routine's basic blocks, with the runtime's calling conventions spelled out.

use rustc_hash::FxHashMap;

use super::{
    loop_kinds::{Polling, gains_by_prefetching},
    routine::{Address, BasicBlock, Exit, Routine, Step},
    runtime::{COUNT_OFFSET, Helper},
};
use crate::{loops::*, machine::Machine};

/// `function` has been through the optimiser. The routine has the signature of the runtime's `Entry`.
pub fn routine(function: &Function, is_kernel: bool, tables: &[usize], commands: &[Command]) -> Routine {
    let mut flow = Flow::new(function, tables, commands);
    let [worker, frame, task] = [Ty::PTR, Ty::PTR, Ty::I64].map(|ty| flow.var(ty));
    let (task, params) =
        if is_kernel { (function.params[0], &function.params[1..]) } else { (task, &function.params[..]) };
    flow.start(vec![worker, frame, task]);
    flow.worker = worker.into();
    flow.read_frame(frame.into(), params);
    flow.contents(&function.body);
    flow.write_frame(frame.into(), &function.body.yields);
    flow.end(Exit::Return(0.into()));
    flow.finish(frame_words(function))
}

/// The most words that the function passes to the runtime at once.
fn frame_words(function: &Function) -> u32 {
    let mut words = 0;
    function.body.for_each_inst(&mut |inst| {
        words = words.max(match inst {
            Inst::Call { args, results, .. } | Inst::Device { args, results, .. } => args.len().max(results.len()),
            Inst::Partition(partition) => partition.results.len(),
            Inst::Launch { args: values, .. } | Inst::Check { values, .. } | Inst::Trace { values, .. } => values.len(),
            _ => 0,
        });
    });
    words as u32
}

struct Flow<'f> {
    routine: Routine,
    tables: &'f [usize],
    commands: &'f [Command],
    worker: Val,
    /// Of the slots. The frame for calls lies after them.
    slot_bytes: u32,
    /// The blocks and steps that take the address of that frame.
    frame_addresses: Vec<(usize, usize)>,
    /// For a variable that is another plus a constant, those two.
    sums: Vec<Option<(Val, i64)>>,
    likely: Vec<Option<Val>>,
    uses: Vec<u32>,
    cold: bool,
    /// The index of the loop around the code, if its loads are prefetched.
    prefetched: Option<Val>,
    /// For each whole vector that such a loop reads in order, and that nothing overwrites, where it lies.
    streamed: FxHashMap<Val, Address>,
}

/// Blocks.
impl<'f> Flow<'f> {
    fn new(function: &Function, tables: &'f [usize], commands: &'f [Command]) -> Self {
        let routine = Routine { var_count: function.var_count, ..Routine::default() };
        let (sums, likely) = (vec![None; function.var_count], vec![None; function.var_count]);
        Flow {
            routine,
            tables,
            commands,
            worker: Val::NULL,
            slot_bytes: 0,
            frame_addresses: Vec::new(),
            sums,
            likely,
            uses: function.use_counts(),
            cold: false,
            prefetched: None,
            streamed: FxHashMap::default(),
        }
    }

    fn finish(mut self, frame_words: u32) -> Routine {
        for (block, step) in self.frame_addresses {
            if let Step::StackAddress { offset, .. } = &mut self.routine.blocks[block].steps[step] {
                *offset = self.slot_bytes;
            }
        }
        self.routine.stack_bytes = self.slot_bytes + 8 * frame_words.max(1);
        super::branches::streamline(&mut self.routine);
        self.routine
    }

    fn var(&mut self, ty: Ty) -> Var {
        self.routine.var_count += 1;
        Var { id: self.routine.var_count as u32 - 1, ty }
    }

    fn current(&self) -> usize {
        self.routine.blocks.len() - 1
    }

    fn start(&mut self, params: Vec<Var>) -> usize {
        self.routine.blocks.push(BasicBlock {
            params,
            steps: Vec::new(),
            exit: Exit::Return(1.into()),
            cold: self.cold,
        });
        self.current()
    }

    fn end(&mut self, exit: Exit) {
        self.exit(self.current(), exit);
    }

    fn exit(&mut self, block: usize, exit: Exit) {
        self.routine.blocks[block].exit = exit;
    }

    fn step(&mut self, step: Step) {
        let current = self.current();
        self.routine.blocks[current].steps.push(step);
    }

    fn op(&mut self, op: Op, ty: Ty, args: &[Val]) -> Val {
        let dst = self.var(ty);
        self.step(Step::Op { dst, op, args: args.into() });
        dst.into()
    }

    fn branch(
        &mut self,
        condition: Val,
        results: Vec<Var>,
        then: impl FnOnce(&mut Self) -> Vec<Val>,
        otherwise: impl FnOnce(&mut Self) -> Vec<Val>,
    ) {
        let (from, then_start) = (self.current(), self.start(Vec::new()));
        let (then_values, then_end) = (then(self), self.current());
        let otherwise_start = self.start(Vec::new());
        let (otherwise_values, otherwise_end) = (otherwise(self), self.current());
        let to = self.start(results);
        self.exit(from, Exit::Branch { condition, then: then_start, otherwise: otherwise_start });
        self.exit(then_end, Exit::Jump { to, args: then_values });
        self.exit(otherwise_end, Exit::Jump { to, args: otherwise_values });
    }

    /// Marks the current block, and those that `build` starts, as seldom run.
    fn rarely<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let (was_cold, current) = (std::mem::replace(&mut self.cold, true), self.current());
        self.routine.blocks[current].cold = true;
        let result = build(self);
        self.cold = was_cold;
        result
    }

    /// Unless the condition holds, runs `report` and returns a failure.
    fn require(&mut self, condition: Val, report: impl FnOnce(&mut Self)) {
        let (from, otherwise) = (self.current(), self.start(Vec::new()));
        self.rarely(report);
        let then = self.start(Vec::new());
        self.exit(from, Exit::Branch { condition, then, otherwise });
    }

    /// Runs `body` with `params` from `initial`, if `enters`, and again with the values that it gives while it says so.
    fn repeat(
        &mut self,
        enters: Val,
        [params, results]: [Vec<Var>; 2],
        initial: Vec<Val>,
        body: impl FnOnce(&mut Self) -> (Val, Vec<Val>),
    ) {
        let kept = results.len();
        let skipped = initial[..kept].to_vec();
        let run = |this: &mut Self| {
            let (before, header) = (this.current(), this.start(params));
            this.exit(before, Exit::Jump { to: header, args: initial });
            let (condition, next) = body(this);
            let (latch, then) = (this.current(), this.start(Vec::new()));
            this.end(Exit::Jump { to: header, args: next.clone() });
            let otherwise = this.start(Vec::new());
            this.exit(latch, Exit::Branch { condition, then, otherwise });
            next[..kept].to_vec()
        };
        if enters != true.into() {
            return self.branch(enters, results, run, |_| skipped);
        }
        let (args, from) = (run(self), self.current());
        let to = self.start(results);
        self.exit(from, Exit::Jump { to, args });
    }
}

/// The runtime.
impl Flow<'_> {
    fn helper(&mut self, helper: Helper, args: &[Val], dst: Option<Var>) {
        self.step(Step::Call { dst, function: helper.address(), args: [&[self.worker], args].concat() });
    }

    /// Calls a helper with `id`, a frame and `more`.
    fn framed(&mut self, helper: Helper, id: u32, args: &[Val], more: &[Val], status: Option<Var>) -> Val {
        let frame = self.frame_holding(args);
        self.helper(helper, &[&[i64::from(id).into(), frame], more].concat(), status);
        frame
    }

    fn frame_holding(&mut self, values: &[Val]) -> Val {
        let frame = self.var(Ty::PTR);
        self.frame_addresses.push((self.current(), self.routine.blocks[self.current()].steps.len()));
        self.step(Step::StackAddress { dst: frame, offset: 0 });
        self.write_frame(frame.into(), values);
        frame.into()
    }

    fn fallible(&mut self, helper: Helper, id: u32, args: &[Val], more: &[Val], results: &[Var]) {
        let status = self.var(Ty::I64);
        let frame = self.framed(helper, id, args, more, Some(status));
        let succeeded = self.op(Op::Eq, Ty::Bool, &[status.into(), 0.into()]);
        self.require(succeeded, |_| {});
        self.read_frame(frame, results);
    }

    fn write_frame(&mut self, frame: Val, values: &[Val]) {
        for (position, &value) in values.iter().enumerate() {
            let value = match (value, value.ty()) {
                (Val::Const(_, bits), _) => bits.into(),
                (_, Ty::Bool) => self.op(Op::Select, Ty::I64, &[value, 1.into(), 0.into()]),
                (_, Ty::I32) => self.op(Op::Resize, Ty::I64, &[value]),
                (_, Ty::F32) => {
                    let bits = self.op(Op::Bitcast, Ty::I32, &[value]);
                    self.op(Op::ZeroExtend, Ty::I64, &[bits])
                }
                _ => value,
            };
            self.step(Step::Store { to: word(frame, position, value.ty()), value, mask: None });
        }
    }

    /// The low half of a word comes first, on every CPU that Cranelift's vectors run on.
    fn read_frame(&mut self, frame: Val, vars: &[Var]) {
        for (position, &var) in vars.iter().enumerate() {
            let dst = if var.ty == Ty::Bool { self.var(Ty::I32) } else { var };
            self.step(Step::Load { dst, from: word(frame, position, dst.ty), mask: None });
            if dst != var {
                self.step(Step::Op { dst: var, op: Op::Ne, args: [dst.into(), Val::int(Ty::I32, 0)][..].into() });
            }
        }
    }

    /// Returns if another thread has failed or the call is cancelled.
    fn poll(&mut self) {
        let flags = [0, 1].map(|field| {
            let (address, dst) = (self.var(Ty::PTR), self.var(Ty::I32));
            self.step(Step::Load { dst: address, from: word(self.worker, field, Ty::PTR), mask: None });
            self.step(Step::LoadFlag { dst, address: address.into() });
            dst.into()
        });
        let either = self.op(Op::Or, Ty::I32, &flags);
        let goes_on = self.op(Op::Eq, Ty::Bool, &[either, Val::int(Ty::I32, 0)]);
        self.require(goes_on, |_| {});
    }

    /// The same, unless `goes_on` holds, which it nearly always does.
    fn poll_unless(&mut self, goes_on: Val) {
        let poll = |this: &mut Self| {
            this.rarely(Self::poll);
            Vec::new()
        };
        self.branch(goes_on, Vec::new(), |_| Vec::new(), poll);
    }

    /// Polls once in `period` steps of an integer that counts them.
    fn poll_at_times(&mut self, steps: Val, period: i64) {
        let ty = steps.ty();
        let phase = self.op(Op::And, ty, &[steps, Val::int(ty, period - 1)]);
        let goes_on = self.op(Op::Ne, Ty::Bool, &[phase, Val::int(ty, 0)]);
        self.poll_unless(goes_on);
    }

    fn unless_null(&mut self, owner: Val, then: impl FnOnce(&mut Self)) {
        let is_counted = self.op(Op::Ne, Ty::Bool, &[owner, Val::NULL]);
        let then = |this: &mut Self| {
            then(this);
            Vec::new()
        };
        self.branch(is_counted, Vec::new(), then, |_| Vec::new());
    }
}

fn word(base: Val, position: usize, ty: Ty) -> Address {
    Address { base, index: None, displacement: 8 * position as i32, element: Element::holding(ty) }
}

/// Instructions.
impl Flow<'_> {
    fn contents(&mut self, block: &Block) -> Vec<Val> {
        crate::stack::with_stack(|| block.insts.iter().for_each(|inst| self.inst(inst)));
        block.yields.clone()
    }

    fn address(&self, Place { memory: base, index, element }: Place) -> Address {
        let (rest, constant) = match index {
            Val::Const(_, constant) => (None, constant),
            Val::Var(var) => self.sums[var.index()].map_or((Some(index), 0), |(rest, constant)| (Some(rest), constant)),
        };
        match constant.checked_mul(element.bytes()).and_then(|bytes| i32::try_from(bytes).ok()) {
            Some(displacement) => Address { base, index: rest, displacement, element },
            None => Address { base, index: Some(index), displacement: 0, element },
        }
    }

    fn pointer(&mut self, place: Place) -> Val {
        let bytes = self.op(Op::Mul, Ty::I64, &[place.index, place.element.bytes().into()]);
        self.op(Op::Add, Ty::PTR, &[place.memory, bytes])
    }

    fn operation(&mut self, dst: Var, op: Op, args: &Args) {
        let (op, args) = match (op, &args[..]) {
            (Op::Table(table), _) => {
                (Op::Add, [Val::Const(Ty::PTR, self.tables[table as usize] as i64), 0.into()][..].into())
            }
            (Op::Likely, &[condition]) => {
                self.likely[dst.index()] = Some(condition);
                (Op::Or, [condition, condition][..].into())
            }
            (Op::Add, &[rest, Val::Const(Ty::I64, constant)]) => {
                self.sums[dst.index()] = Some((rest, constant));
                (op, args.clone())
            }
            _ => (op, args.clone()),
        };
        self.step(Step::Op { dst, op, args });
    }

    fn inst(&mut self, inst: &Inst) {
        match *inst {
            Inst::Op { dst, op, ref args } => self.operation(dst, op, args),
            Inst::Load { dst, from, mask, stable } => {
                let from = self.address(from);
                let is_in_order = from.index.is_some() && from.index == self.prefetched;
                self.streamed.extend((is_in_order && stable && mask.is_none()).then_some((dst.into(), from)));
                if is_in_order && from.displacement % Machine::CACHE_LINE_BYTES as i32 == 0 {
                    self.step(Step::Prefetch(Address {
                        displacement: from.displacement.wrapping_add(Machine::PREFETCH_BYTES as i32),
                        ..from
                    }));
                }
                self.step(Step::Load { dst, from, mask });
            }
            Inst::Store { to, value, mask } => self.step(Step::Store { to: self.address(to), value, mask }),
            Inst::Gather { dst, memory, ref indices, mask } => {
                let indices = indices.iter().map(|&part| self.loaded_again(part)).collect();
                self.step(Step::Gather { dst, base: memory, indices, mask });
            }
            Inst::If { condition, ref then, ref otherwise, ref results } => {
                let likely = condition.var().and_then(|var| self.likely[var.index()]);
                let otherwise = |this: &mut Self| match likely {
                    Some(_) => this.rarely(|this| this.contents(otherwise)),
                    None => this.contents(otherwise),
                };
                self.branch(likely.unwrap_or(condition), results.clone(), |this| this.contents(then), otherwise);
            }
            Inst::Loop(ref looping) => self.looping(looping),
            Inst::Combine(_) | Inst::Serial(_) | Inst::Transpose { .. } | Inst::Filter { .. } => {
                unreachable!("the vectoriser has inlined it")
            }
            Inst::Atomic { at, old, ref update } => self.atomic(self.address(at), old, update),
            Inst::Turn { key, passes, ref body } => self.turn(key, passes, body),
            Inst::Prefetch(place) => self.step(Step::Prefetch(self.address(place))),
            Inst::Check { condition, message, ref values } => {
                self.require(condition, |this| _ = this.framed(Helper::Fail, message.0, values, &[], None));
            }
            Inst::Trace { message, ref values, last } => {
                self.framed(Helper::Trace, message.0, values, &[i64::from(last).into()], None);
            }
            Inst::Alloc { memory, bytes } => {
                self.helper(Helper::Allocate, &[bytes], Some(memory));
                let succeeded = self.op(Op::Ne, Ty::Bool, &[memory.into(), Val::NULL]);
                self.require(succeeded, |_| {});
            }
            Inst::Retain(owner) => self.unless_null(owner, |this| {
                let (dst, count) =
                    (this.var(Ty::I64), Address { displacement: COUNT_OFFSET, ..word(owner, 0, Ty::I64) });
                this.step(Step::Load { dst, from: count, mask: None });
                let value = this.op(Op::Add, Ty::I64, &[dst.into(), 1.into()]);
                this.step(Step::Store { to: count, value, mask: None });
            }),
            Inst::Release(owner) => self.unless_null(owner, |this| this.helper(Helper::Release, &[owner], None)),
            Inst::Slot { memory, bytes } => {
                self.step(Step::StackAddress { dst: memory, offset: self.slot_bytes });
                self.slot_bytes += bytes.next_multiple_of(64);
            }
            Inst::Copy { to, from, count } => {
                let bytes = self.op(Op::Mul, Ty::I64, &[count, to.element.bytes().into()]);
                let args = [self.pointer(to), self.pointer(from), bytes];
                self.helper(Helper::Copy, &args, None);
            }
            Inst::Call { function, ref args, ref results } => {
                self.fallible(Helper::Call, function.0, args, &[], results)
            }
            Inst::Launch { kernel, count, ref args } => self.fallible(Helper::Launch, kernel.0, args, &[count], &[]),
            Inst::Partition(ref partition) => {
                let Partition { rows, columns, cost, most_tasks, results } = **partition;
                let frame = self.frame_holding(&[rows, columns, cost, most_tasks]);
                self.helper(Helper::Partition, &[frame], None);
                self.read_frame(frame, &results);
            }
            Inst::FetchAdd { .. } | Inst::Private { .. } | Inst::Barrier { .. } => {
                unreachable!("a device's kernel is compiled by the device")
            }
            Inst::Device { command, ref args, ref results } => {
                let position = self.commands.binary_search(&command).expect("the module's commands are all listed");
                let counts = [args.len(), results.len()].map(|count| Val::from(count as i64));
                self.fallible(Helper::Device, position as u32, args, &counts, results);
            }
        }
    }

    /// Lets an emitter read single lanes from memory, which is cheaper than taking them out of a register.
    fn loaded_again(&mut self, vector: Val) -> Val {
        let Some(&from) = self.streamed.get(&vector) else { return vector };
        let dst = self.var(vector.ty());
        self.step(Step::Load { dst, from, mask: None });
        dst.into()
    }

    fn looping(&mut self, looping @ Loop { form, params, initial, body, results }: &Loop) {
        let polling = Polling::of(looping);
        let iteration = |this: &mut Self| {
            if polling == Polling::Always {
                this.poll();
            }
            let index = if let Form::For { index, .. } = *form { Some(index.into()) } else { None };
            let outer = std::mem::replace(&mut this.prefetched, index.filter(|_| gains_by_prefetching(looping)));
            let next = this.contents(body);
            this.prefetched = outer;
            next
        };
        match *form {
            Form::While => {
                // The condition need not be carried unless something reads it.
                let first = usize::from(self.uses[params[0].index()] + self.uses[results[0].index()] == 0);
                let steps = polling.period().map(|_| self.var(Ty::I32));
                let vars = [[&params[first..], steps.as_slice()].concat(), results[first..].to_vec()];
                let start = initial[first..].iter().copied().chain(steps.map(|_| Val::int(Ty::I32, 0)));
                self.repeat(initial[0], vars, start.collect(), |this| {
                    let steps = steps.map(|steps| this.op(Op::Add, Ty::I32, &[steps.into(), Val::int(Ty::I32, 1)]));
                    if let Some((steps, period)) = steps.zip(polling.period()) {
                        this.poll_at_times(steps, period);
                    }
                    let next = iteration(this);
                    (next[0], next[first..].iter().copied().chain(steps).collect())
                });
            }
            Form::For { index, range: range @ Range { start, end, step }, .. } => {
                let enters =
                    if range.trips() > Some(0) { true.into() } else { self.op(Op::Lt, Ty::Bool, &[start, end]) };
                let vars = [[&params[..], &[index]].concat(), results.clone()];
                self.repeat(enters, vars, [&initial[..], &[start]].concat(), |this| {
                    let mut next = iteration(this);
                    let following = this.op(Op::Add, index.ty, &[index.into(), Val::int(index.ty, step)]);
                    if let Some(period) = polling.period() {
                        this.poll_at_times(following, period);
                    }
                    next.push(following);
                    (this.op(Op::Lt, Ty::Bool, &[following, end]), next)
                });
            }
        }
    }

    fn turn(&mut self, key: Val, passes: Val, body: &Block) {
        let status = self.var(Ty::I64);
        self.helper(Helper::AwaitTurn, &[key], Some(status));
        let has_come = self.op(Op::Eq, Ty::Bool, &[status.into(), 0.into()]);
        self.require(has_come, |_| {});
        self.contents(body);
        let pass = |this: &mut Self| {
            this.helper(Helper::PassTurn, &[key], None);
            Vec::new()
        };
        self.branch(passes, Vec::new(), pass, |_| Vec::new());
    }

    /// Floats are swapped as their bits, which a NaN equals.
    fn atomic(&mut self, at: Address, old: Var, update: &Block) {
        let integer = if old.ty.is_wide() { Ty::I64 } else { Ty::I32 };
        let at = if old.ty.is_float() { Address { element: Element::holding(integer), ..at } } else { at };
        let first = self.var(integer);
        let expected = if old.ty.is_float() { self.var(integer) } else { old };
        self.step(Step::Load { dst: first, from: at, mask: None });
        self.repeat(true.into(), [vec![expected], Vec::new()], vec![first.into()], |this| {
            if expected != old {
                this.step(Step::Op { dst: old, op: Op::Bitcast, args: [expected.into()][..].into() });
            }
            let new = this.contents(update)[0];
            let new = if expected == old { new } else { this.op(Op::Bitcast, integer, &[new]) };
            let found = this.var(integer);
            this.step(Step::CompareAndSwap { dst: found, at, expected: expected.into(), new });
            (this.op(Op::Ne, Ty::Bool, &[found.into(), expected.into()]), vec![found.into()])
        });
    }
}
