//! From values to operands, and from operands to nodes.

use iced_x86::{Code, OpKind, Register};
use regalloc2::{Operand, VReg};
use smallvec::{SmallVec, smallvec};

use super::{
    Selector,
    opcodes::{self, Opcode},
};
use crate::{
    jit::{
        emit::wide::program::{Arg, Base, GENERAL, Instr, MASK, Memory, Node, Size, VECTOR},
        routine::{Address, Step},
    },
    loops::{Op, Ty, Val, Var},
};

/// Eight bytes of the vector that has this constant in every lane.
fn lane_pattern(ty: Ty, bits: i64) -> i64 {
    match ty {
        Ty::M32 | Ty::M64 => -bits,
        _ if ty.is_wide() => bits,
        _ => i64::from(bits as u32).wrapping_mul(0x1_0000_0001),
    }
}

/// The same register as another type.
pub fn retyped(value: Val, ty: Ty) -> Val {
    match value {
        Val::Var(var) => Var { ty, ..var }.into(),
        Val::Const(from, bits) => match lane_pattern(from, bits) {
            pattern if ty.is_mask() => Val::Const(ty, (pattern != 0).into()),
            pattern if ty.lane() == Ty::F32 => Val::Const(ty, (pattern as u32).into()),
            pattern => Val::int(ty, pattern),
        },
    }
}

/// The 32-bit or the 64-bit one of two forms.
pub fn by_width<T: Copy>(ty: Ty, forms: [T; 2]) -> T {
    forms[usize::from(ty.is_wide())]
}

/// An integer constant as the immediate of an instruction on general registers, if it fits.
pub fn immediate(value: Val) -> Option<Arg> {
    let constant = i32::try_from(value.as_int()?).ok()?;
    Some(Arg::Immediate(by_width(value.ty(), [OpKind::Immediate32, OpKind::Immediate32to64]), constant.into()))
}

/// Values.
impl<'a> Selector<'a> {
    pub(super) fn fresh(&mut self, ty: Ty) -> Var {
        self.is_wanted.push(false);
        self.renamed.push(None);
        Var { id: self.is_wanted.len() as u32 - 1, ty }
    }

    pub(super) fn size(&self, ty: Ty) -> Size {
        match ty {
            Ty::Bool | Ty::I32 => Size::Dword,
            Ty::I64 | Ty::Ptr(_) => Size::Qword,
            Ty::F32 | Ty::F64 => Size::Xmm,
            Ty::M32 | Ty::M64 if self.isa.avx512 => Size::Mask,
            _ => self.isa.full(),
        }
    }

    pub(super) fn vreg(&self, var: Var) -> VReg {
        let class = match self.size(var.ty) {
            Size::Dword | Size::Qword => GENERAL,
            Size::Mask => MASK,
            _ => VECTOR,
        };
        VReg::new(var.index(), class)
    }

    /// Asks for `value` in a register. A constant is made anew each time, and leaves the flags alone.
    pub(super) fn register(&mut self, value: Val) -> VReg {
        match value {
            Val::Var(var) => {
                self.is_wanted[var.index()] = true;
                self.vreg(var)
            }
            Val::Const(ty, bits) => {
                let made = self.materialise(ty, bits);
                self.register(made)
            }
        }
    }

    /// For an expansion that reads `value` several times, which must not load it each time.
    pub(super) fn in_register(&mut self, value: Val) -> Val {
        let copy = self.fresh(value.ty());
        self.renamed[copy.index()] = Some(self.register(value));
        copy.into()
    }

    fn materialise(&mut self, ty: Ty, bits: i64) -> Val {
        match self.size(ty) {
            Size::Dword | Size::Qword if !ty.is_wide() || u32::try_from(bits).is_ok() => {
                self.make(Code::Mov_r32_imm32, ty, Size::Dword, &[Arg::Immediate(OpKind::Immediate32, bits)])
            }
            Size::Qword => {
                self.make(Code::Mov_r64_imm64, ty, Size::Qword, &[Arg::Immediate(OpKind::Immediate64, bits)])
            }
            Size::Mask => {
                let code = if bits == 0 { Code::VEX_Kxorw_kr_kr_kr } else { Code::VEX_Kxnorw_kr_kr_kr };
                self.make(code, ty, Size::Mask, &[Arg::Physical(Register::K0); 2])
            }
            _ if bits == 0 => {
                let dst = self.fresh(ty);
                let clear = self.clear(Operand::reg_def(self.vreg(dst)));
                self.emit(&[], clear);
                dst.into()
            }
            _ => {
                let (code, size) = self.form(if ty.is_vector() { opcodes::BROADCAST_LOAD } else { opcodes::LOAD }, ty);
                let constant = self.constant_bytes(&lane_pattern(ty, bits).to_le_bytes());
                self.make(code, ty, size, &[Arg::Memory(constant)])
            }
        }
    }

    pub(super) fn clear(&self, vector: Operand) -> Instr {
        Instr::new(self.code(opcodes::CLEAR, Ty::VI32), &[Arg::Virtual(vector, Size::Xmm); 3])
    }

    /// A place in the pool that holds `bytes`, aligned to their size.
    pub(super) fn constant_bytes(&mut self, bytes: &[u8]) -> Memory {
        let offset = self.pool_offsets.entry(bytes.into()).or_insert_with(|| {
            let offset = self.pool.len().next_multiple_of(bytes.len());
            self.pool.resize(offset, 0);
            self.pool.extend_from_slice(bytes);
            offset as i32
        });
        Memory::at(Base::Pool, *offset)
    }

    /// A vector in the pool, by its 32-bit lanes.
    pub(super) fn table(&mut self, lane: impl Fn(usize) -> usize) -> Arg {
        let lanes = 0..self.isa.machine.vector_bytes() / 4;
        let bytes: Vec<u8> = lanes.flat_map(|number| (lane(number) as u32).to_le_bytes()).collect();
        Arg::Memory(self.constant_bytes(&bytes))
    }

    /// Whether the instruction being selected is likely the last to need `value`, so that it may overwrite its register
    /// for free. A wrong answer costs a move.
    pub(super) fn dies(&self, value: Val) -> bool {
        let is_wanted_later = |var: Var| var.index() < self.routine.var_count && self.is_wanted[var.index()];
        !value.var().is_some_and(is_wanted_later) && !self.is_invariant(value)
    }

    fn is_invariant(&self, value: Val) -> bool {
        self.facts.of(value).is_some_and(|variable| variable.block < self.facts.loop_header[self.block])
    }

    /// The operation that computes `value`, if it is in this block, where doing it again lengthens no life by much.
    pub(super) fn nearby(&self, value: Val) -> Option<(Op, &'a [Val])> {
        self.facts.of(value).filter(|variable| variable.block == self.block).and(self.facts.definition(value))
    }

    /// The same, if nothing else uses `value`.
    pub(super) fn absorbable(&self, value: Val) -> Option<(Op, &'a [Val])> {
        self.facts.of(value).filter(|variable| variable.uses == 1).and(self.nearby(value))
    }

    /// Where `value` was loaded from, if it is still there unchanged.
    pub(super) fn still_in_memory(&self, value: Val) -> Option<Address> {
        let variable = self.facts.of(value).filter(|variable| variable.epoch == self.epoch)?;
        match *variable.step? {
            Step::Load { from, mask: None, .. } if from.element.bytes() >= 4 => Some(from),
            _ => None,
        }
    }

    /// The address to read `value` from in place of a register, and whether as a broadcast.
    pub(super) fn folded_load(&self, value: Val) -> Option<(Address, bool)> {
        match self.absorbable(value) {
            Some((Op::Splat, &[scalar])) if self.isa.avx512 => Some((self.still_in_memory(scalar)?, true)),
            _ if self.facts.of(value)?.uses == 1 => Some((self.still_in_memory(value)?, false)),
            _ => None,
        }
    }

    /// Whether `value` is best read from memory or as an immediate.
    pub(super) fn folds(&self, value: Val) -> bool {
        value.var().is_none() || self.folded_load(value).is_some()
    }

    /// The operands of a commutative operation, with the one that is or may end up in memory second.
    pub(super) fn commuted(&self, x: Val, y: Val) -> (Val, Val) {
        let rank = |value| (self.folds(value), !self.dies(value), self.is_invariant(value));
        if rank(x) > rank(y) { (y, x) } else { (x, y) }
    }
}

/// Operands.
impl Selector<'_> {
    pub(super) fn read_as(&mut self, value: Val, size: Size) -> Arg {
        Arg::Virtual(Operand::reg_use(self.register(value)), size)
    }

    pub(super) fn read(&mut self, value: Val) -> Arg {
        self.read_as(value, self.size(value.ty()))
    }

    /// For an operand that may be a register or memory. A whole vector may also be a broadcast.
    pub(super) fn source_as(&mut self, value: Val, size: Size) -> Arg {
        let (ty, is_full) = (value.ty(), size == self.isa.full());
        let reads_within = ty.is_vector() || size == self.size(ty);
        match (value, self.folded_load(value)) {
            (Val::Const(_, bits), _) if is_full || (size == Size::Xmm && !ty.is_vector()) => {
                let repeats = if is_full && !self.isa.avx512 { 4 } else { 1 };
                let constant = self.constant_bytes(&lane_pattern(ty, bits).to_le_bytes().repeat(repeats));
                Arg::Memory(Memory { broadcast: is_full && self.isa.avx512, ..constant })
            }
            (_, Some((address, broadcast))) if reads_within && (is_full || !broadcast) => {
                Arg::Memory(Memory { broadcast, ..self.address(address) })
            }
            _ if size == Size::Mask => self.read_as(value, size),
            _ => Arg::Virtual(Operand::any_use(self.register(value)), size),
        }
    }

    pub(super) fn source(&mut self, value: Val) -> Arg {
        self.source_as(value, self.size(value.ty()))
    }

    pub(super) fn mask_operand(&mut self, mask: Val) -> Operand {
        Operand::reg_use(self.register(mask))
    }
}

/// Instructions.
impl Selector<'_> {
    /// The instruction for `opcode` at `ty`, and the size of the registers that it works on.
    pub(super) fn form(&self, opcode: &Opcode, ty: Ty) -> (Code, Size) {
        let position = 2 * usize::from(self.isa.avx512) + usize::from(ty.is_wide());
        match opcode.scalar {
            Some(scalar) if !ty.is_vector() => (scalar[position], Size::Xmm),
            _ => (opcode.packed[position], if ty.is_mask() { self.size(ty) } else { self.isa.full() }),
        }
    }

    pub(super) fn code(&self, opcode: &Opcode, ty: Ty) -> Code {
        self.form(opcode, ty).0
    }

    pub(super) fn emit(&mut self, implicit: &[Operand], instr: Instr) {
        self.nodes.push(Node::run(implicit, smallvec![instr]));
    }

    /// Emits `instr` with a new variable put first. If `overwritten` is given, the variable starts as that value.
    pub(super) fn define(&mut self, ty: Ty, size: Size, overwritten: Option<Val>, mut instr: Instr) -> Val {
        let tied: SmallVec<[Operand; 1]> =
            overwritten.iter().map(|&old| Operand::reg_use(self.register(old))).collect();
        let dst = self.fresh(ty);
        let register = self.vreg(dst);
        let result = if tied.is_empty() { Operand::reg_def(register) } else { Operand::reg_reuse_def(register, 0) };
        instr.args.insert(0, Arg::Virtual(result, size));
        self.emit(&tied, instr);
        dst.into()
    }

    pub(super) fn make(&mut self, code: Code, ty: Ty, size: Size, args: &[Arg]) -> Val {
        self.define(ty, size, None, Instr::new(code, args))
    }

    /// An instruction that both reads and writes its first operand.
    pub(super) fn update(&mut self, code: Code, old: Val, args: &[Arg]) -> Val {
        self.define(old.ty(), self.size(old.ty()), Some(old), Instr::new(code, args))
    }

    /// `opcode` at the type of `x`, on a register and a source, without its result.
    pub(super) fn on_two(&mut self, opcode: &Opcode, x: Val, y: Val, last: &[Arg]) -> (Instr, Size) {
        let (code, size) = self.form(opcode, x.ty());
        let mut instr = Instr::new(code, &[self.read_as(x, size), self.source_as(y, size)]);
        instr.args.extend_from_slice(last);
        (instr, size)
    }

    pub(super) fn apply(&mut self, opcode: &Opcode, x: Val, y: Val, last: &[Arg]) -> Val {
        let (instr, size) = self.on_two(opcode, x, y, last);
        self.define(x.ty(), size, None, instr)
    }

    /// The scalar forms take the lanes that they leave alone from one more operand.
    pub(super) fn apply_unary(&mut self, opcode: &Opcode, x: Val, last: &[Arg]) -> Val {
        let (code, size) = self.form(opcode, x.ty());
        let mut args: SmallVec<[Arg; 3]> =
            if size == Size::Xmm { smallvec![self.read(x); 2] } else { smallvec![self.source_as(x, size)] };
        args.extend_from_slice(last);
        self.make(code, x.ty(), size, &args)
    }
}
