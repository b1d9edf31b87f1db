//! From allocated virtual registers to real instructions, with the frame and the saving of registers around calls.
//!
//! From the stack pointer up, which is aligned to 64 bytes, a frame holds what the calling convention gives to callees,
//! the spill slots, the routine's stack area, the registers saved around calls, those saved for the caller, and the
//! caller's stack pointer.

use iced_x86::{Code, Instruction, OpKind, Register};
use regalloc2::{Allocation, Edit, Inst, InstOrEdit, MachineEnv, Operand, OperandKind, Output, PReg, RegClass};

use super::Isa;
use super::program::{Action, Arg, Base, Exit, GENERAL, Instr, MASK, Memory, Program, Size, VECTOR};
use crate::{jit::routine::Routine, machine::Convention};

pub const RAX: PReg = PReg::new(0, GENERAL);
pub const RDX: PReg = PReg::new(2, GENERAL);

pub fn registers(isa: Isa) -> MachineEnv {
    let set =
        |class, numbers: &mut dyn Iterator<Item = usize>| numbers.map(|number| PReg::new(number, class)).collect();
    let (vectors, masks) = if isa.avx512 { (32, 8) } else { (16, 0) };
    let Convention { caller_saved, callee_saved, callee_saved_vectors, .. } = isa.machine.convention;
    MachineEnv {
        // `k0` cannot mask an instruction.
        preferred_regs_by_class: [
            set(GENERAL, &mut caller_saved.iter().copied()),
            set(VECTOR, &mut (0..vectors).filter(|number| !callee_saved_vectors.contains(number))),
            set(MASK, &mut (1..masks)),
        ],
        non_preferred_regs_by_class: [
            set(GENERAL, &mut callee_saved.iter().copied()),
            set(VECTOR, &mut callee_saved_vectors.iter().copied()),
            Default::default(),
        ],
        scratch_by_class: [None; 3],
        fixed_stack_slots: Vec::new(),
    }
}

/// A set of registers, with 32 bits for each class.
type Registers = u128;

fn only(register: PReg) -> Registers {
    1 << (register.class() as usize * 32 + register.hw_enc())
}

fn held_in(allocation: Allocation) -> Registers {
    allocation.as_reg().map_or(0, only)
}

fn members(mut set: Registers) -> impl Iterator<Item = PReg> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(PReg::new(bit % 32, [GENERAL, VECTOR, MASK][bit / 32]))
    })
}

pub struct PlacedBlock {
    pub instructions: Vec<Instruction>,
    pub exit: Exit,
    pub successors: Vec<usize>,
    pub cold: bool,
}

pub struct Placed {
    pub blocks: Vec<PlacedBlock>,
    /// A multiple of 64, whose last 8 are free for the caller's stack pointer.
    pub frame_bytes: u32,
    pub callee_saved: Vec<Register>,
    /// Each with its place in the frame.
    pub callee_saved_vectors: Vec<(Register, u32)>,
    /// The register that takes each parameter that is passed on the stack, and its place above the caller's stack pointer.
    pub stack_params: Vec<(Register, u32)>,
    pub guard_bytes: u32,
}

/// A node or one of the allocator's moves.
struct Event<'a> {
    what: InstOrEdit<'a>,
    reads: Registers,
    writes: Registers,
}

#[derive(Clone, Copy)]
enum Location {
    Register(PReg),
    Frame(u32),
}

struct Placer<'a> {
    program: &'a Program,
    allocation: &'a Output,
    spill_area: u32,
    stack_area: u32,
    frame_bytes: u32,
    save_slots: Vec<(PReg, u32)>,
    /// The registers whose values are also in their save slots.
    saved: Registers,
    /// Those of them that a call has overwritten. They are restored only when needed, so a run of calls saves once.
    evicted: Registers,
    instructions: Vec<Instruction>,
}

pub fn place(program: &Program, allocation: &Output, routine: &Routine) -> Placed {
    let convention = program.isa.machine.convention;
    let events: Vec<Vec<Event>> = (0..program.blocks.len()).map(|block| events(program, allocation, block)).collect();
    let live_out = live_out(program, &events);
    let spill_area = convention.outgoing_bytes().next_multiple_of(64);
    let stack_area = spill_area + (allocation.num_spillslots as u32 * 8).next_multiple_of(64);
    let mut placer = Placer {
        program,
        allocation,
        spill_area,
        stack_area,
        frame_bytes: stack_area + routine.stack_bytes,
        save_slots: Vec::new(),
        saved: 0,
        evicted: 0,
        instructions: Vec::new(),
    };
    let blocks = program.blocks.iter().zip(&events).zip(live_out).map(|((block, events), live_out)| PlacedBlock {
        exit: placer.block(events, live_out),
        instructions: std::mem::take(&mut placer.instructions),
        successors: block.successors.iter().map(|successor| successor.index()).collect(),
        cold: block.cold,
    });
    let blocks = blocks.collect();
    let written = events.iter().flatten().fold(0, |written, event| written | event.writes);
    let overwritten = |numbers: &[usize], class, size: Size| -> Vec<Register> {
        let numbers = numbers.iter().filter(|&&number| written & only(PReg::new(number, class)) != 0);
        numbers.map(|&number| size.register(number)).collect()
    };
    let vectors = overwritten(convention.callee_saved_vectors, VECTOR, Size::Xmm);
    let callee_saved_vectors = vectors.into_iter().map(|register| (register, placer.reserve(16))).collect();
    let stack_param = |at| Some((Size::Qword.register(convention.arguments[at]), convention.stack_offset(at)?));
    Placed {
        blocks,
        frame_bytes: (placer.frame_bytes + 8).next_multiple_of(64),
        callee_saved: overwritten(convention.callee_saved, GENERAL, Size::Qword),
        callee_saved_vectors,
        stack_params: (0..routine.blocks[0].params.len()).filter_map(stack_param).collect(),
        guard_bytes: convention.guard_bytes,
    }
}

fn events<'a>(program: &'a Program, allocation: &'a Output, block: usize) -> Vec<Event<'a>> {
    let event = |what: InstOrEdit<'a>| {
        let (mut reads, mut writes) = (0, 0);
        match what {
            InstOrEdit::Edit(&Edit::Move { from, to }) => (reads, writes) = (held_in(from), held_in(to)),
            InstOrEdit::Inst(node) => {
                for (operand, &at) in program.nodes[node.index()].constraints.iter().zip(allocation.inst_allocs(node)) {
                    *(if operand.kind() == OperandKind::Use { &mut reads } else { &mut writes }) |= held_in(at);
                }
            }
        }
        Event { what, reads, writes }
    };
    allocation.block_insts_and_edits(program, regalloc2::Block::new(block)).map(event).collect()
}

fn live_before(live_after: Registers, event: &Event) -> Registers {
    live_after & !event.writes | event.reads
}

fn live_out(program: &Program, events: &[Vec<Event>]) -> Vec<Registers> {
    let mut live_out = vec![0; events.len()];
    let mut changed = program.nodes.iter().any(|node| matches!(node.action, Action::Call { .. }));
    while std::mem::take(&mut changed) {
        for (number, block) in program.blocks.iter().enumerate().rev() {
            let live_in = events[number].iter().rev().fold(live_out[number], live_before);
            for predecessor in &block.predecessors {
                changed |= live_in & !live_out[predecessor.index()] != 0;
                live_out[predecessor.index()] |= live_in;
            }
        }
    }
    live_out
}

/// `Instruction::with` asserts that the code takes none.
fn without_operands(code: Code) -> Instruction {
    let mut instruction = Instruction::new();
    instruction.set_code(code);
    instruction
}

pub fn set_register(instruction: &mut Instruction, position: u32, register: Register) {
    instruction.set_op_kind(position, OpKind::Register);
    instruction.set_op_register(position, register);
}

pub fn set_memory(instruction: &mut Instruction, position: u32, base: Register, displacement: i64) {
    instruction.set_op_kind(position, OpKind::Memory);
    instruction.set_memory_base(base);
    instruction.set_memory_displacement64(displacement as u64);
    // The encoder widens a displacement that does not fit in one byte.
    instruction.set_memory_displ_size(if base == Register::RIP { 8 } else { (displacement != 0).into() });
}

impl Placer<'_> {
    fn location(&self, allocation: Allocation) -> Location {
        let spilled = || Location::Frame(self.spill_area + allocation.index() as u32 * 8);
        allocation.as_reg().map_or_else(spilled, Location::Register)
    }

    /// Gives the offset of a new, aligned place in the frame.
    fn reserve(&mut self, bytes: u32) -> u32 {
        let offset = self.frame_bytes.next_multiple_of(bytes);
        self.frame_bytes = offset + bytes;
        offset
    }

    fn block(&mut self, events: &[Event], live_out: Registers) -> Exit {
        let mut live_after = vec![live_out; events.len()];
        for position in (1..events.len()).rev() {
            live_after[position - 1] = live_before(live_after[position], &events[position]);
        }
        (self.saved, self.evicted) = (0, 0);
        let mut last = Exit::Return;
        for (event, live) in events.iter().zip(live_after) {
            match event.what {
                InstOrEdit::Edit(&Edit::Move { from, to }) => {
                    self.restore(event.reads);
                    self.copy(self.location(to), self.location(from));
                }
                InstOrEdit::Inst(node) => match &self.program.nodes[node.index()].action {
                    Action::Run(instrs) => {
                        self.restore(event.reads);
                        instrs.iter().for_each(|instr| self.run(node, instr));
                    }
                    Action::Copy => {
                        self.restore(event.reads);
                        let allocations = self.allocation.inst_allocs(node);
                        self.copy(self.location(allocations[0]), self.location(allocations[1]));
                    }
                    Action::Call { function } => self.call(node, *function, live & !event.writes),
                    &Action::Exit(exit) => {
                        self.restore(event.reads | live);
                        last = exit;
                    }
                },
            }
            self.saved &= !event.writes;
            self.evicted &= !event.writes;
        }
        last
    }

    fn run(&mut self, node: Inst, instr: &Instr) {
        let (operands, allocations) = (&self.program.nodes[node.index()].operands, self.allocation.inst_allocs(node));
        let at = |operand: Operand| {
            let found = operands.iter().zip(allocations).find(|(other, _)| **other == operand);
            found.map_or(Allocation::none(), |(_, &allocation)| allocation)
        };
        let register =
            |operand, size: Size| at(operand).as_reg().map_or(Register::None, |it| size.register(it.hw_enc()));
        let mut instruction = without_operands(instr.code);
        for (position, arg) in (0..).zip(&instr.args) {
            match *arg {
                Arg::Virtual(operand, size) => {
                    set_location(&mut instruction, position, self.location(at(operand)), size)
                }
                Arg::Physical(register) => set_register(&mut instruction, position, register),
                Arg::Memory(memory) => {
                    let (base, start) = match memory.base {
                        Base::Register(base) => (register(base, Size::Qword), 0),
                        Base::Stack => (Register::RSP, self.stack_area.into()),
                        Base::Pool => (Register::RIP, 0),
                    };
                    set_memory(&mut instruction, position, base, start + i64::from(memory.displacement));
                    instruction
                        .set_memory_index(memory.index.map_or(Register::None, |(index, size)| register(index, size)));
                    instruction.set_memory_index_scale(memory.scale.into());
                    instruction.set_is_broadcast(memory.broadcast);
                }
                Arg::Immediate(kind, value) => {
                    instruction.set_op_kind(position, kind);
                    instruction.set_immediate_i64(position, value);
                }
            }
        }
        instruction.set_op_mask(instr.mask.map_or(Register::None, |mask| register(mask, Size::Mask)));
        instruction.set_zeroing_masking(instr.zeroing);
        instruction.set_has_lock_prefix(instr.locked);
        self.instructions.push(instruction);
    }

    /// Copies a whole register, since the allocator does not say what it holds. One of the two is a register.
    fn copy(&mut self, to: Location, from: Location) {
        let (class, is_store) = match (to, from) {
            (Location::Register(to), Location::Register(from)) if to == from => return,
            (Location::Register(register), _) => (register.class(), false),
            (_, Location::Register(register)) => (register.class(), true),
            _ => return self.instructions.push(Instruction::with(Code::INVALID)),
        };
        let (size, codes) = match class {
            GENERAL => (Size::Qword, [Code::Mov_r64_rm64, Code::Mov_rm64_r64]),
            MASK => (Size::Mask, [Code::VEX_Kmovw_kr_km16, Code::VEX_Kmovw_m16_kr]),
            _ if self.program.isa.avx512 => {
                (Size::Zmm, [Code::EVEX_Vmovaps_zmm_k1z_zmmm512, Code::EVEX_Vmovaps_zmmm512_k1z_zmm])
            }
            _ => (Size::Ymm, [Code::VEX_Vmovaps_ymm_ymmm256, Code::VEX_Vmovaps_ymmm256_ymm]),
        };
        let mut instruction = without_operands(codes[usize::from(is_store)]);
        set_location(&mut instruction, 0, to, size);
        set_location(&mut instruction, 1, from, size);
        self.instructions.push(instruction);
    }

    fn save_slot(&mut self, register: PReg) -> Location {
        if let Some(&(_, offset)) = self.save_slots.iter().find(|(other, _)| *other == register) {
            return Location::Frame(offset);
        }
        let size = if register.class() == VECTOR { self.program.isa.machine.vector_bytes() as u32 } else { 8 };
        let offset = self.reserve(size);
        self.save_slots.push((register, offset));
        Location::Frame(offset)
    }

    fn save(&mut self, registers: Registers) {
        for register in members(registers & !self.saved) {
            let slot = self.save_slot(register);
            self.copy(slot, Location::Register(register));
        }
        self.saved |= registers;
    }

    fn restore(&mut self, registers: Registers) {
        for register in members(registers & self.evicted) {
            let slot = self.save_slot(register);
            self.copy(Location::Register(register), slot);
        }
        self.evicted &= !registers;
    }

    fn store_word(&mut self, offset: u32, from: PReg) {
        let (code, size) = if from.class() == GENERAL {
            (Code::Mov_rm64_r64, Size::Qword)
        } else {
            (Code::VEX_Vmovsd_m64_xmm, Size::Xmm)
        };
        let mut instruction = without_operands(code);
        set_location(&mut instruction, 0, Location::Frame(offset), size);
        set_location(&mut instruction, 1, Location::Register(from), size);
        self.instructions.push(instruction);
    }

    fn call(&mut self, node: Inst, function: Memory, live: Registers) {
        let convention = self.program.isa.machine.convention;
        let (mut args, mut result) = (Vec::<(PReg, Allocation)>::new(), None);
        for (operand, &at) in self.program.nodes[node.index()].operands.iter().zip(self.allocation.inst_allocs(node)) {
            let class: RegClass = operand.class();
            if operand.kind() == OperandKind::Def {
                result = Some((self.location(at), PReg::new(0, class)));
            } else {
                let rank = args.iter().filter(|(to, _)| convention.is_positional || to.class() == class).count();
                args.push((PReg::new(if class == GENERAL { convention.arguments[rank] } else { rank }, class), at));
            }
        }
        // No callee preserves the whole of a vector register.
        let preserved = convention.callee_saved.iter().fold(0, |set, &number| set | only(PReg::new(number, GENERAL)));
        self.save(live & !preserved);
        // An argument in a register that an earlier one is passed in goes by way of its save slot.
        let mut overwritten = 0;
        for &(to, at) in &args {
            self.save(held_in(at) & overwritten);
            overwritten |= only(to);
        }
        for (position, (to, at)) in args.into_iter().enumerate() {
            let from = match self.location(at) {
                Location::Register(register) if only(register) & self.evicted != 0 => self.save_slot(register),
                from => from,
            };
            self.copy(Location::Register(to), from);
            self.evicted |= only(to);
            if let Some(offset) = convention.stack_offset(position) {
                self.store_word(offset, to);
            }
        }
        let mut call = without_operands(Code::Call_rm64);
        set_memory(&mut call, 0, Register::RIP, function.displacement.into());
        self.instructions.extend([Instruction::with(Code::VEX_Vzeroupper), call]);
        self.saved &= live;
        self.evicted = self.saved;
        if let Some((to, from)) = result {
            self.copy(to, Location::Register(from));
        }
    }
}

fn set_location(instruction: &mut Instruction, position: u32, location: Location, size: Size) {
    match location {
        Location::Register(register) => set_register(instruction, position, size.register(register.hw_enc())),
        Location::Frame(offset) => set_memory(instruction, position, Register::RSP, offset.into()),
    }
}
