//! The portable emitter: scalars and 128-bit vectors, through Cranelift.
//!
//! A `Bool` is an `i8` that holds 0 or 1, and a mask is an integer vector whose lanes are 0 or -1.

mod lanes;
mod neon;
mod ops;

use cranelift_codegen::cursor::FuncCursor;
use cranelift_codegen::ir::{
    AbiParam, Block, BlockArg, ConstantData, InstBuilder, MemFlagsData, Signature, StackSlot, StackSlotData,
    StackSlotKind, Type, Value, immediates, types,
};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_module::Module;

use super::{Code, Listing, code::Defined};
use crate::{
    jit::routine::{Address, Exit, Routine, Step},
    loops::{Element, Op, Ty, Val, Var},
    machine::{Machine, VectorUnit},
};
use neon::Neon;

const STACK_ALIGNMENT: u32 = 64;
const ACCESS: MemFlagsData = MemFlagsData::new().with_notrap();

pub fn compile(routine: &Routine, machine: &Machine, listing: Listing) -> Result<(Code, String), String> {
    let mut text = String::new();
    let code = Code::new(|module, function| {
        let mut context = module.make_context();
        let signature = &mut context.func.signature;
        signature.params.extend(routine.blocks[0].params.iter().map(|_| AbiParam::new(types::I64)));
        signature.returns.push(AbiParam::new(types::I64));
        let convention = signature.call_conv;

        let mut scratch = FunctionBuilderContext::new();
        let builder = FunctionBuilder::new(&mut context.func, &mut scratch);
        Translator::new(builder, routine, convention, machine).translate(routine)?.finalize(module.target_config());
        if listing == Listing::Clif {
            text = context.func.display().to_string();
        }
        context.set_disasm(listing == Listing::Assembly);
        module.define_function(function, &mut context).map_err(|error| format!("Cranelift failed: {error:?}"))?;
        let compiled = context.compiled_code().ok_or("Cranelift gave no code")?;
        text.push_str(compiled.vcode.as_deref().unwrap_or(""));
        let frame = compiled.buffer.frame_layout().ok_or("Cranelift gave no layout of the frame")?;
        Ok(Defined { body: 0..compiled.code_buffer().len(), frame_bytes: frame.frame_to_fp_offset })
    })?;
    Ok((code, text))
}

struct Translator<'a> {
    b: FunctionBuilder<'a>,
    blocks: Vec<Block>,
    values: Vec<Value>,
    definitions: Vec<Option<(Op, &'a [Val])>>,
    /// Has room to align the stack area in, since Cranelift aligns its frames to 16 bytes only.
    stack: Option<StackSlot>,
    convention: CallConv,
    has_fma: bool,
    neon: Option<Neon>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Constant {
    Scalar(Ty, i64),
    Vector(Type, ConstantData),
}

impl Constant {
    fn make(&self, cursor: &mut FuncCursor<'_>) -> Value {
        match *self {
            Constant::Scalar(Ty::F32, bits) => cursor.ins().f32const(immediates::Ieee32::with_bits(bits as u32)),
            Constant::Scalar(Ty::F64, bits) => cursor.ins().f64const(immediates::Ieee64::with_bits(bits as u64)),
            Constant::Scalar(Ty::I32, bits) => cursor.ins().iconst(types::I32, i64::from(bits as u32)),
            Constant::Scalar(ty, bits) => cursor.ins().iconst(clif_type(ty), bits),
            Constant::Vector(ty, ref bytes) => {
                let constant = cursor.func.dfg.constants.insert(bytes.clone());
                cursor.ins().vconst(ty, constant)
            }
        }
    }
}

fn clif_type(ty: Ty) -> Type {
    match ty {
        Ty::Bool => types::I8,
        Ty::I32 => types::I32,
        Ty::I64 | Ty::Ptr(_) => types::I64,
        Ty::F32 => types::F32,
        Ty::F64 => types::F64,
        Ty::VI32 | Ty::M32 => types::I32X4,
        Ty::VI64 | Ty::M64 => types::I64X2,
        Ty::VF32 => types::F32X4,
        Ty::VF64 => types::F64X2,
    }
}

fn integer_of(bytes: i64) -> Type {
    match bytes {
        1 => types::I8,
        2 => types::I16,
        4 => types::I32,
        _ => types::I64,
    }
}

impl<'a> Translator<'a> {
    fn new(mut b: FunctionBuilder<'a>, routine: &Routine, convention: CallConv, machine: &Machine) -> Self {
        let blocks = routine.blocks.iter().map(|_| b.create_block()).collect();
        let area = StackSlotData::new(StackSlotKind::ExplicitSlot, routine.stack_bytes + STACK_ALIGNMENT, 4);
        let stack = (routine.stack_bytes > 0).then(|| b.create_sized_stack_slot(area));
        let values = vec![Value::from_u32(0); routine.var_count];
        let (definitions, has_fma) = (vec![None; routine.var_count], machine.has_fma);
        let neon = (machine.vectors == VectorUnit::Neon).then(|| Neon::new(routine));
        Translator { b, blocks, values, definitions, stack, convention, has_fma, neon }
    }

    fn translate(mut self, routine: &'a Routine) -> Result<FunctionBuilder<'a>, String> {
        for (block, &label) in routine.blocks.iter().zip(&self.blocks) {
            for param in &block.params {
                self.values[param.index()] = self.b.append_block_param(label, clif_type(param.ty));
            }
        }
        for (number, block) in routine.blocks.iter().enumerate() {
            self.b.switch_to_block(self.blocks[number]);
            if let Some(neon) = &mut self.neon {
                neon.start_block(routine, number);
            }
            if block.cold {
                self.b.set_cold_block(self.blocks[number]);
            }
            for step in &block.steps {
                self.step(step)?;
            }
            if self.close_loop(routine, &block.exit).is_none() {
                self.exit(&block.exit);
            }
        }
        self.b.seal_all_blocks();
        Ok(self.b)
    }

    fn definition(&self, value: Val) -> Option<(Op, &'a [Val])> {
        self.definitions[value.var()?.index()]
    }

    fn value(&mut self, value: Val) -> Value {
        let (ty, bits) = match value {
            Val::Var(var) => return self.isolated(var).unwrap_or(self.values[var.index()]),
            Val::Const(ty, bits) => (ty, if ty.is_mask() { -bits } else { bits }),
        };
        if ty.is_vector() { self.vector_constant(ty, |_| bits) } else { self.constant(Constant::Scalar(ty, bits)) }
    }

    /// On x86-64 it is made where it is used, so that it can become an operand in memory and holds no register.
    fn constant(&mut self, constant: Constant) -> Value {
        self.hoisted(&constant).unwrap_or_else(|| constant.make(&mut self.b.cursor()))
    }

    fn values(&mut self, values: &[Val]) -> Vec<Value> {
        values.iter().map(|&value| self.value(value)).collect()
    }

    fn step(&mut self, step: &'a Step) -> Result<(), String> {
        let (dst, result) = match *step {
            Step::Op { dst, op, ref args } => {
                self.definitions[dst.index()] = Some((op, args));
                (dst, self.op(op, dst.ty, args)?)
            }
            Step::Load { dst, from, mask: None } => (dst, self.load(dst.ty, from)),
            Step::LoadFlag { dst, address } => {
                let address = self.value(address);
                let byte = self.b.ins().atomic_load(types::I8, ACCESS, address);
                (dst, self.b.ins().uextend(types::I32, byte))
            }
            // Cranelift has no such instruction.
            Step::Prefetch(_) => return Ok(()),
            Step::Store { to, value, mask: None } => {
                self.store(to, value);
                return Ok(());
            }
            Step::Load { .. } | Step::Store { .. } | Step::Gather { .. } => {
                return Err("128-bit vectors have no masked accesses or gathers".into());
            }
            Step::CompareAndSwap { dst, at, expected, new } => (dst, self.compare_and_swap(dst, at, expected, new)),
            Step::StackAddress { dst, offset } => (dst, self.stack_address(offset)),
            Step::Call { dst, function, ref args } => {
                let args = self.values(args);
                let result = self.call(function, &args, dst.map_or(types::I64, |dst| clif_type(dst.ty)));
                let Some(dst) = dst else { return Ok(()) };
                (dst, result)
            }
        };
        self.values[dst.index()] = result;
        Ok(())
    }

    fn exit(&mut self, exit: &Exit) {
        match *exit {
            Exit::Jump { to, ref args } => {
                let args: Vec<BlockArg> = self.values(args).into_iter().map(BlockArg::from).collect();
                self.b.ins().jump(self.blocks[to], &args);
            }
            Exit::Branch { condition, then, otherwise } => match self.definition(condition) {
                Some((Op::Not, &[condition])) => {
                    self.exit(&Exit::Branch { condition, then: otherwise, otherwise: then });
                }
                _ => {
                    let condition = self.value(condition);
                    self.b.ins().brif(condition, self.blocks[then], &[], self.blocks[otherwise], &[]);
                }
            },
            Exit::Return(value) => {
                let value = self.value(value);
                let value = self.resize_integer(value, types::I64);
                self.b.ins().return_(&[value]);
            }
        }
    }

    fn call(&mut self, function: usize, args: &[Value], result: Type) -> Value {
        let mut signature = Signature::new(self.convention);
        signature.params.extend(args.iter().map(|&arg| AbiParam::new(self.type_of(arg))));
        signature.returns.push(AbiParam::new(result));
        let signature = self.b.import_signature(signature);
        let callee = self.b.ins().iconst(types::I64, function as i64);
        let call = self.b.ins().call_indirect(signature, callee, args);
        self.b.inst_results(call)[0]
    }

    fn type_of(&self, value: Value) -> Type {
        self.b.func.dfg.value_type(value)
    }

    fn resize_integer(&mut self, value: Value, to: Type) -> Value {
        match self.type_of(value).bits().cmp(&to.bits()) {
            std::cmp::Ordering::Less => self.b.ins().sextend(to, value),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.b.ins().ireduce(to, value),
        }
    }

    fn cast(&mut self, value: Value, to: Type) -> Value {
        let flags = MemFlagsData::new().with_endianness(cranelift_codegen::ir::Endianness::Little);
        if self.type_of(value) == to { value } else { self.b.ins().bitcast(to, flags, value) }
    }
}

/// Memory.
impl Translator<'_> {
    /// All of the address but its displacement.
    fn pointer(&mut self, address: Address) -> Value {
        let base = self.value(address.base);
        let Some(index) = address.index else { return base };
        let index = self.value(index);
        let index = self.resize_integer(index, types::I64);
        let offset = match address.element.bytes().ilog2() {
            0 => index,
            scale => self.b.ins().ishl_imm_u(index, i64::from(scale)),
        };
        self.b.ins().iadd(base, offset)
    }

    fn load(&mut self, ty: Ty, from: Address) -> Value {
        let pointer = self.shared_pointer(from, ty.is_vector()).unwrap_or_else(|| self.pointer(from));
        let offset = from.displacement;
        match (from.element, ty.is_vector()) {
            (Element::I8, false) => self.b.ins().sload8(types::I32, ACCESS, pointer, offset),
            (Element::I16, false) => self.b.ins().sload16(types::I32, ACCESS, pointer, offset),
            (Element::I8, true) => {
                let packed = self.b.ins().load(types::I32, ACCESS, pointer, offset);
                let packed = self.b.ins().scalar_to_vector(types::I32X4, packed);
                let bytes = self.cast(packed, types::I8X16);
                let halves = self.b.ins().swiden_low(bytes);
                self.b.ins().swiden_low(halves)
            }
            (Element::I16, true) => self.b.ins().sload16x4(ACCESS, pointer, offset),
            _ => self.b.ins().load(clif_type(ty), ACCESS, pointer, offset),
        }
    }

    fn store(&mut self, to: Address, value: Val) {
        let pointer = self.shared_pointer(to, value.ty().is_vector()).unwrap_or_else(|| self.pointer(to));
        let (whole, bytes) = (self.value(value), to.element.bytes());
        let stored = match to.element {
            Element::I8 | Element::I16 if value.ty().is_vector() => {
                let kept = bytes as usize;
                let source = |byte| (byte / kept * 4 + byte % kept) % 16;
                let packed = match self.neon {
                    Some(_) => self.look_up_bytes(whole, source),
                    None => self.shuffle_bytes(whole, whole, source),
                };
                let packed = self.cast(packed, if kept == 1 { types::I32X4 } else { types::I64X2 });
                self.b.ins().extractlane(packed, 0)
            }
            Element::I8 | Element::I16 => self.resize_integer(whole, integer_of(bytes)),
            _ => whole,
        };
        self.b.ins().store(ACCESS, stored, pointer, to.displacement);
    }

    fn compare_and_swap(&mut self, dst: Var, at: Address, expected: Val, new: Val) -> Value {
        let pointer = self.pointer(at);
        let pointer = self.b.ins().iadd_imm_s(pointer, i64::from(at.displacement));
        let [expected, new] = [expected, new].map(|value| {
            let value = self.value(value);
            self.resize_integer(value, integer_of(at.element.bytes()))
        });
        let old = self.b.ins().atomic_cas(MemFlagsData::trusted(), pointer, expected, new);
        self.resize_integer(old, clif_type(dst.ty))
    }

    fn stack_address(&mut self, offset: u32) -> Value {
        let Some(stack) = self.stack else { return self.value(Val::NULL) };
        let inside = self.b.ins().stack_addr(types::I64, stack, STACK_ALIGNMENT as i32 - 1);
        let start = self.b.ins().band_imm_s(inside, -i64::from(STACK_ALIGNMENT));
        self.b.ins().iadd_imm_s(start, i64::from(offset))
    }
}
