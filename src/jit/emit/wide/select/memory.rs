//! Loads, stores and their addresses.

use iced_x86::Code::*;
use regalloc2::Operand;

use super::{
    Selector,
    opcodes::*,
    operands::{by_width, immediate},
};
use crate::{
    jit::{
        emit::wide::{
            place::RAX,
            program::{Arg, Base, Instr, Memory, Size},
        },
        routine::{Address, Step},
    },
    loops::{Element, Op, Ty, Val},
};

/// The size of general register that holds one element, and its position among the four.
fn general_size(element: Element) -> (Size, usize) {
    let position = element.bytes().ilog2() as usize;
    ([Size::Byte, Size::Word, Size::Dword, Size::Qword][position], position)
}

impl Selector<'_> {
    pub(super) fn address(&mut self, address: Address) -> Memory {
        let scale = address.element.bytes();
        let add = |displacement: i32, bytes: i64| i32::try_from(bytes.checked_add(displacement.into())?).ok();
        let constant = address.index.and_then(Val::as_int).and_then(|index| index.checked_mul(scale));
        let (index, displacement) = match constant.and_then(|bytes| add(address.displacement, bytes)) {
            Some(displacement) => (None, displacement),
            None => (address.index, address.displacement),
        };
        let index = index.map(|index| {
            let index = if index.ty().is_wide() { index } else { self.op(Op::Resize, Ty::I64, &[index]) };
            (Operand::reg_use(self.register(index)), Size::Qword)
        });
        // The margin leaves room for the stack area's own offset in the frame.
        let in_stack = match self.facts.of(address.base).and_then(|variable| variable.step) {
            Some(&Step::StackAddress { offset, .. }) => add(displacement, offset.into()).filter(|&sum| sum < 1 << 30),
            _ => None,
        };
        let start = match in_stack {
            Some(displacement) => Memory::at(Base::Stack, displacement),
            None => Memory::at(Base::Register(Operand::reg_use(self.register(address.base))), displacement),
        };
        Memory { index, scale: if index.is_some() { scale as u8 } else { 1 }, ..start }
    }

    pub(super) fn stack_address(&mut self, offset: u32) -> Val {
        self.make(Lea_r64_m, Ty::PTR, Size::Qword, &[Arg::Memory(Memory::at(Base::Stack, offset as i32))])
    }

    pub(super) fn load_flag(&mut self, base: Val) -> Val {
        let flag = self.address(Address { base, index: None, displacement: 0, element: Element::I8 });
        self.make(Movzx_r32_rm8, Ty::I32, Size::Dword, &[Arg::Memory(flag)])
    }

    pub(super) fn load(&mut self, ty: Ty, from: Address, mask: Option<Val>) -> Val {
        let memory = Arg::Memory(self.address(from));
        let code = match from.element {
            Element::I8 if ty.is_vector() => self.code(EXTEND_I8, ty),
            Element::I16 if ty.is_vector() => self.code(EXTEND_I16, ty),
            _ if ty.is_vector() || ty.is_float() => self.code(LOAD, ty),
            element => [Movsx_r32_rm8, Movsx_r32_rm16, Mov_r32_rm32, Mov_r64_rm64][general_size(element).1],
        };
        let instr = match mask {
            None => Instr::new(code, &[memory]),
            Some(mask) if self.isa.avx512 => {
                Instr { mask: Some(self.mask_operand(mask)), zeroing: true, ..Instr::new(code, &[memory]) }
            }
            Some(mask) => Instr::new(self.masked_avx2(MASKED_LOAD, from.element), &[self.read(mask), memory]),
        };
        self.define(ty, self.size(ty), None, instr)
    }

    fn masked_avx2(&mut self, opcode: &Opcode, element: Element) -> iced_x86::Code {
        if !self.isa.machine.has_masked_access(element) {
            self.error = Some(format!("AVX2 has no masked access to {element:?}"));
        }
        self.code(opcode, element.ty())
    }

    pub(super) fn prefetch(&mut self, at: Address) {
        let memory = Arg::Memory(self.address(at));
        self.emit(&[], Instr::new(Prefetcht0_m8, &[memory]));
    }

    /// One instruction, if `value` is the integer at `to` plus something.
    fn add_in_place(&mut self, to: Address, value: Val) -> Option<Instr> {
        let (Op::Add, &[x, y]) = self.absorbable(value).filter(|_| matches!(value.ty(), Ty::I32 | Ty::I64))? else {
            return None;
        };
        let (_, amount) = [(x, y), (y, x)].into_iter().find(|&(old, _)| self.folded_load(old) == Some((to, false)))?;
        let (forms, amount) = match immediate(amount) {
            Some(constant) => ([Add_rm32_imm32, Add_rm64_imm32], constant),
            None => ([Add_rm32_r32, Add_rm64_r64], self.read(amount)),
        };
        Some(Instr::new(by_width(value.ty(), forms), &[Arg::Memory(self.address(to)), amount]))
    }

    pub(super) fn store(&mut self, to: Address, value: Val, mask: Option<Val>) {
        if let Some(instr) = self.add_in_place(to, value) {
            return self.emit(&[], instr);
        }
        let (ty, bytes, memory) = (value.ty(), to.element.bytes() as usize, Arg::Memory(self.address(to)));
        let mut instr = match mask {
            Some(mask) if !self.isa.avx512 => {
                Instr::new(self.masked_avx2(MASKED_STORE, to.element), &[memory, self.read(mask), self.read(value)])
            }
            _ if !ty.is_vector() && !ty.is_float() => {
                let (size, position) = general_size(to.element);
                let code = [Mov_rm8_r8, Mov_rm16_r16, Mov_rm32_r32, Mov_rm64_r64][position];
                Instr::new(code, &[memory, self.read_as(value, size)])
            }
            _ if bytes >= 4 => Instr::new(self.code(STORE, ty), &[memory, self.read(value)]),
            _ if self.isa.avx512 => Instr::new(Self::truncation(bytes).0, &[memory, self.read(value)]),
            _ => {
                let code = if bytes == 1 { VEX_Vmovq_xmmm64_xmm } else { VEX_Vmovups_xmmm128_xmm };
                let packed = self.pack(value, bytes);
                Instr::new(code, &[memory, self.read_as(packed, Size::Xmm)])
            }
        };
        instr.mask = mask.filter(|_| self.isa.avx512).map(|mask| self.mask_operand(mask));
        self.emit(&[], instr);
    }

    pub(super) fn compare_and_swap(&mut self, at: Address, expected: Val, new: Val) -> Val {
        let (size, position) = general_size(at.element);
        let code = [Cmpxchg_rm8_r8, Cmpxchg_rm16_r16, Cmpxchg_rm32_r32, Cmpxchg_rm64_r64][position];
        let instr = Instr::new(code, &[Arg::Memory(self.address(at)), self.read_as(new, size)]);
        let old = self.fresh(at.element.ty());
        let implicit =
            [Operand::reg_fixed_use(self.register(expected), RAX), Operand::reg_fixed_def(self.vreg(old), RAX)];
        self.emit(&implicit, Instr { locked: true, ..instr });
        let Some(&extend) = [Movsx_r32_rm8, Movsx_r32_rm16].get(position) else { return old.into() };
        let narrow = self.read_as(old.into(), size);
        self.make(extend, Ty::I32, Size::Dword, &[narrow])
    }
}
