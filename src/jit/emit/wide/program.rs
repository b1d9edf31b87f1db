//! Instructions on virtual registers, in the shape that `regalloc2` reads.

use iced_x86::{Code, OpKind, Register};
use regalloc2::{Inst, InstRange, Operand, PRegSet, RegClass, VReg};
use smallvec::SmallVec;

use super::Isa;

pub const GENERAL: RegClass = RegClass::Int;
pub const VECTOR: RegClass = RegClass::Float;
pub const MASK: RegClass = RegClass::Vector;

/// How much of a register an instruction names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Byte,
    Word,
    Dword,
    Qword,
    Xmm,
    Ymm,
    Zmm,
    Mask,
}

impl Size {
    pub fn register(self, number: usize) -> Register {
        let first = match self {
            // AH to BH come between BL and SPL.
            Size::Byte if number >= 4 => Register::AH,
            Size::Byte => Register::AL,
            Size::Word => Register::AX,
            Size::Dword => Register::EAX,
            Size::Qword => Register::RAX,
            Size::Xmm => Register::XMM0,
            Size::Ymm => Register::YMM0,
            Size::Zmm => Register::ZMM0,
            Size::Mask => Register::K0,
        };
        first + number as u32
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Base {
    Register(Operand),
    /// The routine's stack area.
    Stack,
    /// The constants that precede the code.
    Pool,
}

#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub base: Base,
    pub index: Option<(Operand, Size)>,
    pub scale: u8,
    pub displacement: i32,
    /// Whether one element is read into every lane.
    pub broadcast: bool,
}

impl Memory {
    pub fn at(base: Base, displacement: i32) -> Memory {
        Memory { base, index: None, scale: 1, displacement, broadcast: false }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Arg {
    /// An operand that may be anywhere becomes a memory operand if it is spilled.
    Virtual(Operand, Size),
    Physical(Register),
    Memory(Memory),
    Immediate(OpKind, i64),
}

impl Arg {
    pub fn byte(value: impl Into<i64>) -> Arg {
        Arg::Immediate(OpKind::Immediate8, value.into())
    }
}

#[derive(Clone, Debug)]
pub struct Instr {
    pub code: Code,
    pub args: SmallVec<[Arg; 4]>,
    pub mask: Option<Operand>,
    /// Whether lanes outside the mask become zero, and do not keep what they held.
    pub zeroing: bool,
    pub locked: bool,
}

impl Instr {
    pub fn new(code: Code, args: &[Arg]) -> Instr {
        Instr { code, args: args.into(), mask: None, zeroing: false, locked: false }
    }

    fn each_operand(&self, mut visit: impl FnMut(Operand)) {
        for arg in &self.args {
            match *arg {
                Arg::Virtual(operand, _) => visit(operand),
                Arg::Memory(memory) => {
                    if let Base::Register(base) = memory.base {
                        visit(base);
                    }
                    memory.index.into_iter().for_each(|(index, _)| visit(index));
                }
                Arg::Physical(_) | Arg::Immediate(..) => {}
            }
        }
        self.mask.into_iter().for_each(visit);
    }
}

/// A test of the flags, by its number in the instruction encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition(usize);

impl Condition {
    pub const BELOW: Condition = Condition(2);
    pub const EQUAL: Condition = Condition(4);
    pub const BELOW_OR_EQUAL: Condition = Condition(6);
    pub const SIGN: Condition = Condition(8);
    pub const UNORDERED: Condition = Condition(10);
    pub const LESS: Condition = Condition(12);
    pub const LESS_OR_EQUAL: Condition = Condition(14);

    pub fn negated(self) -> Condition {
        Condition(self.0 ^ 1)
    }

    /// `iced-x86` numbers a family of instructions in the order of their conditions, `forms` to a condition.
    fn member(self, first: Code, forms: usize) -> Code {
        Code::try_from(first as usize + self.0 * forms).unwrap_or(Code::INVALID)
    }

    pub fn set(self) -> Code {
        self.member(Code::Seto_rm8, 1)
    }

    pub fn conditional_move(self, wide: bool) -> Code {
        self.member(if wide { Code::Cmovo_r64_rm64 } else { Code::Cmovo_r32_rm32 }, 3)
    }

    pub fn jump(self) -> Code {
        self.member(Code::Jo_rel32_64, 3)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Exit {
    Jump,
    /// To the first successor if the condition holds.
    Branch(Condition),
    Return,
}

#[derive(Debug)]
pub enum Action {
    Run(SmallVec<[Instr; 1]>),
    /// The operands are the arguments, then any result. To the allocator a call disturbs no register: what is live is
    /// saved around it afterwards, so that a rare call costs the loop around it nothing.
    Call {
        function: Memory,
    },
    /// From the second operand to the first, one of which is a register.
    Copy,
    Exit(Exit),
}

/// One instruction to the allocator, which puts its moves only between nodes. No move changes the flags.
#[derive(Debug)]
pub struct Node {
    /// As the action names them.
    pub operands: SmallVec<[Operand; 4]>,
    /// The same operands as the allocator sees them, after renaming.
    pub constraints: SmallVec<[Operand; 4]>,
    pub action: Action,
}

impl Node {
    pub fn new(operands: SmallVec<[Operand; 4]>, action: Action) -> Node {
        Node { constraints: operands.clone(), operands, action }
    }

    /// `implicit` operands come first, and are not named by the instructions.
    pub fn run(implicit: &[Operand], instrs: SmallVec<[Instr; 1]>) -> Node {
        let mut operands = SmallVec::<[Operand; 4]>::from_slice(implicit);
        for instr in &instrs {
            instr.each_operand(|operand| {
                if !operands.contains(&operand) {
                    operands.push(operand);
                }
            });
        }
        Node::new(operands, Action::Run(instrs))
    }
}

pub struct Block {
    /// Until they move to the program.
    pub nodes: Vec<Node>,
    pub params: Vec<VReg>,
    /// For the parameters of the block that this one jumps to.
    pub args: Vec<VReg>,
    pub successors: SmallVec<[regalloc2::Block; 2]>,
    pub predecessors: SmallVec<[regalloc2::Block; 2]>,
    pub cold: bool,
}

/// Its blocks are all reachable, and the cold ones come last.
pub struct Program {
    pub isa: Isa,
    pub blocks: Vec<Block>,
    pub nodes: Vec<Node>,
    ranges: Vec<InstRange>,
    register_count: usize,
    pub pool: Vec<u8>,
}

impl Program {
    pub fn new(isa: Isa, mut blocks: Vec<Block>, mut register_count: usize, pool: Vec<u8>) -> Program {
        for from in 0..blocks.len() {
            for to in blocks[from].successors.clone() {
                blocks[to.index()].predecessors.push(regalloc2::Block::new(from));
            }
        }
        super::isolate::isolate_loops(&mut blocks, &mut register_count);
        let (mut nodes, mut ranges) = (Vec::new(), Vec::new());
        for block in &mut blocks {
            let first = Inst::new(nodes.len());
            nodes.append(&mut block.nodes);
            ranges.push(InstRange::new(first, Inst::new(nodes.len())));
        }
        Program { isa, blocks, nodes, ranges, register_count, pool }
    }
}

impl regalloc2::Function for Program {
    fn num_insts(&self) -> usize {
        self.nodes.len()
    }

    fn num_blocks(&self) -> usize {
        self.blocks.len()
    }

    fn entry_block(&self) -> regalloc2::Block {
        regalloc2::Block::new(0)
    }

    fn block_insns(&self, block: regalloc2::Block) -> InstRange {
        self.ranges[block.index()]
    }

    fn block_succs(&self, block: regalloc2::Block) -> &[regalloc2::Block] {
        &self.blocks[block.index()].successors
    }

    fn block_preds(&self, block: regalloc2::Block) -> &[regalloc2::Block] {
        &self.blocks[block.index()].predecessors
    }

    fn block_params(&self, block: regalloc2::Block) -> &[VReg] {
        &self.blocks[block.index()].params
    }

    fn is_ret(&self, node: Inst) -> bool {
        matches!(self.nodes[node.index()].action, Action::Exit(Exit::Return))
    }

    fn is_branch(&self, node: Inst) -> bool {
        matches!(self.nodes[node.index()].action, Action::Exit(Exit::Jump | Exit::Branch(_)))
    }

    fn branch_blockparams(&self, block: regalloc2::Block, _: Inst, _: usize) -> &[VReg] {
        &self.blocks[block.index()].args
    }

    fn inst_operands(&self, node: Inst) -> &[Operand] {
        &self.nodes[node.index()].constraints
    }

    fn inst_clobbers(&self, _: Inst) -> PRegSet {
        PRegSet::empty()
    }

    fn num_vregs(&self) -> usize {
        self.register_count
    }

    /// In words of 8 bytes.
    fn spillslot_size(&self, class: RegClass) -> usize {
        if class == VECTOR { self.isa.machine.vector_bytes() / 8 } else { 1 }
    }

    fn is_block_cold(&self, block: regalloc2::Block) -> bool {
        self.blocks[block.index()].cold
    }
}
