//! Lays blocks out and encodes them, after the constant pool.

use std::fmt::Write;

use iced_x86::Register::{EAX, R11D, RAX, RSP};
use iced_x86::{
    Code, Decoder, DecoderOptions, Encoder, Formatter, IcedError, Instruction, IntelFormatter, MemoryOperand,
};

use super::place::{Placed, PlacedBlock};
use super::program::{Condition, Exit};

const LOOP_ALIGNMENT: usize = 32;
/// The most instructions that a loop's test may have to be repeated at the loop's end.
const ROTATION_LIMIT: usize = 6;
const LONGEST_NOP: [u8; 8] = [0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0];
const SHORT_NOPS: [&[u8]; 8] = [
    &[],
    &[0x90],
    &[0x66, 0x90],
    &[0x0f, 0x1f, 0],
    &[0x0f, 0x1f, 0x40, 0],
    &[0x0f, 0x1f, 0x44, 0, 0],
    &[0x66, 0x0f, 0x1f, 0x44, 0, 0],
    &[0x0f, 0x1f, 0x80, 0, 0, 0, 0],
];

pub struct Assembled {
    pub bytes: Vec<u8>,
    pub entry: usize,
    /// The offset of each block that is jumped to, in order, and whether it starts a loop.
    labels: Vec<(usize, bool)>,
}

struct Assembler {
    encoder: Encoder,
    length: usize,
    /// The end of each jump, whose last four bytes are to hold the distance, and the block that it goes to.
    jumps: Vec<(usize, usize)>,
}

pub fn assemble(mut placed: Placed, mut pool: Vec<u8>) -> Result<Assembled, String> {
    skip_empty_blocks(&mut placed.blocks);
    rotate_loops(&mut placed.blocks);
    let order = reachable(&placed.blocks);
    let mut starts_loop = vec![false; placed.blocks.len()];
    for &from in order.iter().filter(|&&from| !placed.blocks[from].cold) {
        placed.blocks[from].successors.iter().for_each(|&to| starts_loop[to] |= to <= from);
    }

    pool.resize(pool.len().next_multiple_of(64), 0);
    let entry = pool.len();
    let mut assembler = Assembler { encoder: Encoder::new(64), length: entry, jumps: Vec::new() };
    assembler.encoder.set_buffer(pool);
    let mut offsets = vec![0; placed.blocks.len()];
    let encoded = assembler.prologue(&placed).and_then(|()| {
        order.iter().enumerate().try_for_each(|(position, &block)| {
            if starts_loop[block] {
                assembler.align();
            }
            offsets[block] = assembler.length;
            assembler.block(&placed, &placed.blocks[block], order.get(position + 1).copied())
        })
    });
    encoded.map_err(|error| format!("an instruction cannot be encoded: {error}"))?;

    let mut bytes = assembler.encoder.take_buffer();
    for &(end, to) in &assembler.jumps {
        bytes[end - 4..end].copy_from_slice(&(offsets[to] as i32 - end as i32).to_le_bytes());
    }
    let mut labels: Vec<_> = assembler.jumps.iter().map(|&(_, to)| (offsets[to], starts_loop[to])).collect();
    labels.sort_unstable();
    Ok(Assembled { bytes, entry, labels })
}

/// Most edges have a block of their own only in case the allocator needs moves there.
fn skip_empty_blocks(blocks: &mut [PlacedBlock]) {
    for from in (0..blocks.len()).rev() {
        for edge in 0..blocks[from].successors.len() {
            // Later blocks are done, so one step goes past a whole run of empty ones.
            let to = blocks[from].successors[edge];
            if to > from && blocks[to].instructions.is_empty() && matches!(blocks[to].exit, Exit::Jump) {
                blocks[from].successors[edge] = blocks[to].successors[0];
            }
        }
    }
}

/// Replaces a jump back to a short test by a copy of the test, so that an iteration takes one branch.
fn rotate_loops(blocks: &mut [PlacedBlock]) {
    for from in 0..blocks.len() {
        if let (Exit::Jump, &[to]) = (blocks[from].exit, &blocks[from].successors[..])
            && to < from
            && matches!(blocks[to].exit, Exit::Branch(_))
            && blocks[to].instructions.len() <= ROTATION_LIMIT
            && blocks[to].successors.iter().any(|&after| after > from && !blocks[after].cold)
        {
            let (earlier, later) = blocks.split_at_mut(from);
            later[0].instructions.extend(&earlier[to].instructions);
            (later[0].exit, later[0].successors) = (earlier[to].exit, earlier[to].successors.clone());
        }
    }
}

fn reachable(blocks: &[PlacedBlock]) -> Vec<usize> {
    let reached = super::facts::reachable(blocks.len(), |block| blocks[block].successors.iter().copied());
    (0..blocks.len()).filter(|&block| reached[block]).collect()
}

impl Assembler {
    fn push(&mut self, instruction: Instruction) -> Result<(), IcedError> {
        self.length += self.encoder.encode(&instruction, self.length as u64)?;
        Ok(())
    }

    fn jump(&mut self, code: Code, to: usize) -> Result<(), IcedError> {
        self.push(Instruction::with_branch(code, 0)?)?;
        self.jumps.push((self.length, to));
        Ok(())
    }

    fn align(&mut self) {
        let padding = self.length.next_multiple_of(LOOP_ALIGNMENT) - self.length;
        let long = LONGEST_NOP.iter().cycle().take(padding / 8 * 8);
        long.chain(SHORT_NOPS[padding % 8]).for_each(|&byte| self.encoder.write_u8(byte));
        self.length += padding;
    }

    fn prologue(&mut self, placed: &Placed) -> Result<(), IcedError> {
        for &register in &placed.callee_saved {
            self.push(Instruction::with1(Code::Push_r64, register)?)?;
        }
        self.push(Instruction::with2(Code::Mov_r64_rm64, RAX, RSP)?)?;
        self.push(Instruction::with2(Code::And_rm64_imm8, RSP, -64)?)?;
        // Well below a guard page, so that aligning the stack and calling cannot step over one either.
        let interval = placed.guard_bytes / 2;
        if placed.frame_bytes >= interval {
            self.push(Instruction::with2(Code::Mov_r32_imm32, R11D, placed.frame_bytes / interval)?)?;
            let probe = self.length as u64;
            self.push(Instruction::with2(Code::Sub_rm64_imm32, RSP, interval)?)?;
            self.push(Instruction::with2(Code::Mov_rm32_r32, MemoryOperand::with_base(RSP), EAX)?)?;
            self.push(Instruction::with1(Code::Dec_rm32, R11D)?)?;
            self.push(Instruction::with_branch(Condition::EQUAL.negated().jump(), probe)?)?;
        }
        self.push(Instruction::with2(Code::Sub_rm64_imm32, RSP, placed.frame_bytes % interval)?)?;
        self.push(Instruction::with2(Code::Mov_rm64_r64, callers_stack(placed), RAX)?)?;
        for &(register, offset) in &placed.callee_saved_vectors {
            self.push(Instruction::with2(Code::VEX_Vmovaps_xmmm128_xmm, in_frame(offset), register)?)?;
        }
        // The saved registers and the return address lie between.
        let pushed = 8 * (placed.callee_saved.len() as i64 + 1);
        for &(register, offset) in &placed.stack_params {
            let param = MemoryOperand::with_base_displ(RAX, pushed + i64::from(offset));
            self.push(Instruction::with2(Code::Mov_r64_rm64, register, param)?)?;
        }
        Ok(())
    }

    fn epilogue(&mut self, placed: &Placed) -> Result<(), IcedError> {
        self.push(Instruction::with(Code::VEX_Vzeroupper))?;
        for &(register, offset) in &placed.callee_saved_vectors {
            self.push(Instruction::with2(Code::VEX_Vmovaps_xmm_xmmm128, register, in_frame(offset))?)?;
        }
        self.push(Instruction::with2(Code::Mov_r64_rm64, RSP, callers_stack(placed))?)?;
        for &register in placed.callee_saved.iter().rev() {
            self.push(Instruction::with1(Code::Pop_r64, register)?)?;
        }
        self.push(Instruction::with(Code::Retnq))
    }

    fn block(&mut self, placed: &Placed, block: &PlacedBlock, next: Option<usize>) -> Result<(), IcedError> {
        block.instructions.iter().try_for_each(|&instruction| self.push(instruction))?;
        let last = match (block.exit, &block.successors[..]) {
            (Exit::Branch(condition), &[then, otherwise]) => {
                // With neither next, the jump back into a loop is the one to take directly.
                if Some(then) == next || (Some(otherwise) != next && otherwise < then) {
                    self.jump(condition.negated().jump(), otherwise)?;
                    then
                } else {
                    self.jump(condition.jump(), then)?;
                    otherwise
                }
            }
            (_, &[to]) => to,
            _ => return self.epilogue(placed),
        };
        if Some(last) == next { Ok(()) } else { self.jump(Code::Jmp_rel32_64, last) }
    }
}

fn callers_stack(placed: &Placed) -> MemoryOperand {
    in_frame(placed.frame_bytes - 8)
}

fn in_frame(offset: u32) -> MemoryOperand {
    MemoryOperand::with_base_displ(RSP, offset.into())
}

impl Assembled {
    /// Addresses count from the start of the pool.
    pub fn listing(&self) -> String {
        let mut formatter = IntelFormatter::new();
        let options = formatter.options_mut();
        options.set_space_after_operand_separator(true);
        options.set_branch_leading_zeros(false);
        options.set_show_branch_size(false);
        options.set_uppercase_hex(false);
        options.set_hex_prefix("0x");
        options.set_hex_suffix("");
        let mut text = String::new();
        for instruction in Decoder::with_ip(64, &self.bytes[self.entry..], self.entry as u64, DecoderOptions::NONE) {
            if let Ok(label) = self.labels.binary_search_by_key(&(instruction.ip() as usize), |label| label.0) {
                let _ = writeln!(text, "{:#x}:{}", instruction.ip(), if self.labels[label].1 { " ; loop" } else { "" });
            }
            text.push_str("    ");
            formatter.format(&instruction, &mut text);
            text.push('\n');
        }
        text
    }
}
