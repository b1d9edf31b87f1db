//! Writes routines, and runs them both as machine code and on the model.
//!
//! A routine's six parameters point to an array of each element.

use super::model::{self, Lane};
use frun::{
    jit::{
        emit::{Listing, compile},
        routine::{Address, BasicBlock, Exit, Routine, Step},
    },
    loops::{Element, Op, Ty, Val, Var},
    machine::Machine,
};

pub const ELEMENTS: [Element; 6] = [Element::I8, Element::I16, Element::I32, Element::I64, Element::F32, Element::F64];

pub fn machines() -> Vec<Machine> {
    [128, 256, 512].into_iter().filter_map(|bits| Machine::detect(Some(bits)).ok()).collect()
}

/// The function that `Step::Call` calls in these tests. It weighs each argument differently, and overwrites the
/// registers that a function may.
pub extern "C" fn callee(a: i64, b: f32, c: i32, d: f64, e: i64, f: i64) -> i64 {
    std::hint::black_box(std::hint::black_box([a as f64; 64]).map(f64::sin));
    let args = [a, (b > 1.0).into(), c.into(), (d > 1.0).into(), e, f];
    args.into_iter().fold(0, |hash, arg| hash.wrapping_mul(31).wrapping_add(arg))
}

pub struct Writer {
    pub routine: Routine,
    pub block: usize,
}

impl Writer {
    /// The routine has a vector, so that it goes to the wide emitter where there is one.
    pub fn new() -> Writer {
        let mut writer = Writer { routine: Routine::default(), block: 0 };
        writer.new_block(&[Ty::PTR; 6]);
        writer.op(Op::LaneNumbers, Ty::VI32, &[]);
        writer
    }

    pub fn var(&mut self, ty: Ty) -> Var {
        self.routine.var_count += 1;
        Var { id: self.routine.var_count as u32 - 1, ty }
    }

    /// Goes on in a new block, and gives its parameters.
    pub fn new_block(&mut self, types: &[Ty]) -> Vec<Val> {
        let params: Vec<Var> = types.iter().map(|&ty| self.var(ty)).collect();
        let values = params.iter().map(|&param| param.into()).collect();
        self.block = self.routine.blocks.len();
        self.routine.blocks.push(BasicBlock { params, steps: Vec::new(), exit: Exit::Return(0.into()), cold: false });
        values
    }

    pub fn push(&mut self, step: Step) {
        self.routine.blocks[self.block].steps.push(step);
    }

    pub fn define(&mut self, ty: Ty, step: impl FnOnce(Var) -> Step) -> Val {
        let dst = self.var(ty);
        self.push(step(dst));
        dst.into()
    }

    pub fn op(&mut self, op: Op, ty: Ty, args: &[Val]) -> Val {
        self.define(ty, |dst| Step::Op { dst, op, args: args.into() })
    }

    pub fn address(&self, element: Element, index: Option<Val>, offset: usize) -> Address {
        let base = self.routine.blocks[0].params[element as usize].into();
        Address { base, index, displacement: offset as i32 * element.bytes() as i32, element }
    }

    /// Truth values are kept as integers, which are true if odd.
    pub fn load(&mut self, ty: Ty, index: Option<Val>, offset: usize) -> Val {
        let (held, from) = (held_as(ty), self.address(Element::holding(held_as(ty)), index, offset));
        let value = self.define(held, |dst| Step::Load { dst, from, mask: None });
        if held == ty {
            return value;
        }
        let odd = self.op(Op::And, held, &[value, Val::int(held, 1)]);
        self.op(Op::Ne, ty, &[odd, Val::int(held, 0)])
    }

    pub fn store(&mut self, mut value: Val, index: Option<Val>, offset: usize) {
        let held = held_as(value.ty());
        if held != value.ty() {
            value = self.op(Op::Select, held, &[value, Val::int(held, 1), Val::int(held, 0)]);
        }
        self.push(Step::Store { to: self.address(Element::holding(held), index, offset), value, mask: None });
    }

    /// A loop of `count` iterations, at least one, tested at its end.
    pub fn repeat(
        &mut self,
        count: i64,
        initial: &[Val],
        body: impl FnOnce(&mut Self, Val, &[Val]) -> Vec<Val>,
    ) -> Vec<Val> {
        let (header, args) = (self.routine.blocks.len(), [&[0.into()], initial].concat());
        let types: Vec<Ty> = args.iter().map(|arg| arg.ty()).collect();
        self.routine.blocks[self.block].exit = Exit::Jump { to: header, args };
        let params = self.new_block(&types);
        let results = body(self, params[0], &params[1..]);
        let next = self.op(Op::Add, Ty::I64, &[params[0], 1.into()]);
        let (condition, latch) = (self.op(Op::Lt, Ty::Bool, &[next, count.into()]), self.routine.blocks.len());
        self.routine.blocks[self.block].exit = Exit::Branch { condition, then: latch, otherwise: latch + 1 };
        self.new_block(&[]);
        self.routine.blocks[latch].exit = Exit::Jump { to: header, args: [&[next], &results[..]].concat() };
        self.new_block(&[]);
        results
    }
}

fn held_as(ty: Ty) -> Ty {
    match ty {
        Ty::Bool => Ty::I32,
        Ty::M32 => Ty::VI32,
        Ty::M64 => Ty::VI64,
        _ => ty,
    }
}

fn narrowed(element: Element, bits: i64) -> i64 {
    match element {
        Element::I8 => (bits as i8).into(),
        Element::I16 => (bits as i16).into(),
        _ => model::wrap(element.ty(), bits),
    }
}

/// Runs `routine` both ways, on arrays that start with these bits. Gives how many elements the model says it changed, or
/// `None` if its path depends on something unspecified.
pub fn check(machine: &Machine, routine: &Routine, initial: &[Vec<i64>; 6]) -> Option<usize> {
    let before =
        ELEMENTS.map(|it| initial[it as usize].iter().map(|&bits| Lane::Exact(narrowed(it, bits))).collect::<Vec<_>>());
    let mut model = Model { machine, values: vec![Vec::new(); routine.var_count], arrays: before.to_vec() };
    model.arrays.push(vec![Lane::Unspecified; routine.stack_bytes as usize / 8]);
    let returned = model.run(routine)?;

    let mut arrays = ELEMENTS.map(|it| vec![0i64; initial[it as usize].len()]);
    for (element, array) in ELEMENTS.iter().zip(&mut arrays) {
        let bytes = initial[*element as usize]
            .iter()
            .flat_map(|bits| bits.to_le_bytes().into_iter().take(element.bytes() as usize));
        bytemuck::cast_slice_mut::<_, u8>(array).iter_mut().zip(bytes).for_each(|(to, byte)| *to = byte);
    }
    let (code, _) = compile(routine, machine, Listing::None).unwrap_or_else(|error| panic!("{error}\n{routine:?}"));
    let [a, b, c, d, e, f] = arrays.each_mut().map(|array| array.as_mut_ptr() as i64);
    // SAFETY: the model has just run the same accesses within the bounds of arrays of these sizes.
    let result = unsafe {
        std::mem::transmute::<*const u8, extern "C" fn(i64, i64, i64, i64, i64, i64) -> i64>(code.entry())(
            a, b, c, d, e, f,
        )
    };

    let context = || format!("{machine:?}\n{routine:?}\n{}", compile(routine, machine, Listing::Assembly).unwrap().1);
    assert!(returned.admits(Ty::I64, result), "returned {result}, not {returned:?}\n{}", context());
    let mut changed = 0;
    for element in ELEMENTS {
        let (size, number) = (element.bytes() as usize, element as usize);
        let found = bytemuck::cast_slice::<_, u8>(&arrays[number]).chunks(size);
        for (index, (&expected, bytes)) in model.arrays[number].iter().zip(found).enumerate() {
            let bits = narrowed(element, bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | i64::from(byte)));
            assert!(
                expected.admits(element.ty(), bits),
                "{element:?}[{index}] is {bits:x}, not {expected:x?}\n{}",
                context()
            );
            changed += usize::from(expected != Lane::Unspecified && expected != before[number][index]);
        }
    }
    Some(changed)
}

struct Model<'a> {
    machine: &'a Machine,
    values: Vec<Vec<Lane>>,
    /// One for each element, then the stack area, which holds `I64`s. A pointer is the number of one of them.
    arrays: Vec<Vec<Lane>>,
}

impl Model<'_> {
    fn run(&mut self, routine: &Routine) -> Option<Lane> {
        let (mut block, mut passed): (_, Vec<_>) =
            (&routine.blocks[0], (0..6).map(|array| vec![Lane::Exact(array)]).collect());
        loop {
            for (param, value) in block.params.iter().zip(passed.drain(..)) {
                self.values[param.index()] = value;
            }
            for step in &block.steps {
                let result = self.step(step)?;
                step.dst().into_iter().for_each(|dst| self.values[dst.index()] = result.clone());
            }
            block = &routine.blocks[match block.exit {
                Exit::Jump { to, ref args } => {
                    passed = args.iter().map(|&arg| self.get(arg)).collect();
                    to
                }
                Exit::Branch { condition, then, otherwise } => [otherwise, then][self.exact(condition)?[0] as usize],
                Exit::Return(value) => return Some(self.get(value)[0]),
            }];
        }
    }

    fn get(&self, value: Val) -> Vec<Lane> {
        match value {
            Val::Var(var) => self.values[var.index()].clone(),
            Val::Const(ty, bits) => vec![Lane::Exact(bits); self.machine.lanes(ty)],
        }
    }

    fn exact(&self, value: Val) -> Option<Vec<i64>> {
        self.get(value).into_iter().map(|lane| if let Lane::Exact(bits) = lane { Some(bits) } else { None }).collect()
    }

    /// The array and the position in it.
    fn locate(&self, address: Address) -> Option<(usize, usize)> {
        let index = self.exact(address.index.unwrap_or(0.into()))?[0]
            + i64::from(address.displacement) / address.element.bytes();
        Some((self.exact(address.base)?[0] as usize, index as usize))
    }

    fn read(&self, ty: Ty, mask: Option<Val>, array: usize, position: impl Fn(usize) -> usize) -> Option<Vec<Lane>> {
        let active = self.exact(mask.unwrap_or(Val::Const(ty.truth(), 1)))?.into_iter().enumerate();
        Some(
            active
                .map(|(lane, on)| if on == 1 { self.arrays[array][position(lane)] } else { Lane::Unspecified })
                .collect(),
        )
    }

    fn write(&mut self, to: Address, lane: usize, value: Lane) -> Option<()> {
        let (array, start) = self.locate(to)?;
        self.arrays[array][start + lane] =
            if let Lane::Exact(bits) = value { Lane::Exact(narrowed(to.element, bits)) } else { value };
        Some(())
    }

    fn step(&mut self, step: &Step) -> Option<Vec<Lane>> {
        match *step {
            Step::Op { dst, op, ref args } => {
                let values: Vec<_> = args.iter().map(|&arg| self.get(arg)).collect();
                let from = args.first().map_or(dst.ty, |arg| arg.ty());
                Some(model::evaluate(op, dst.ty, from, self.machine.lanes(dst.ty), &values))
            }
            Step::Load { dst, from, mask } => {
                let (array, start) = self.locate(from)?;
                self.read(dst.ty, mask, array, |lane| start + lane)
            }
            Step::Gather { dst, base, ref indices, mask } => {
                let indices = indices.iter().map(|&part| self.exact(part)).collect::<Option<Vec<_>>>()?.concat();
                self.read(dst.ty, mask, self.exact(base)?[0] as usize, |lane| indices[lane] as usize)
            }
            Step::LoadFlag { address, .. } => Some(match self.arrays[self.exact(address)?[0] as usize][0] {
                Lane::Exact(flag @ 0..) => vec![Lane::Exact(flag)],
                _ => vec![Lane::Unspecified],
            }),
            Step::Prefetch(_) => Some(Vec::new()),
            Step::Store { to, value, mask } => {
                let active = self.exact(mask.unwrap_or(Val::Const(value.ty().truth(), 1)))?;
                for (lane, value) in self.get(value).into_iter().enumerate().filter(|&(lane, _)| active[lane] == 1) {
                    self.write(to, lane, value)?;
                }
                Some(Vec::new())
            }
            Step::CompareAndSwap { at, expected, new, .. } => {
                let (array, position) = self.locate(at)?;
                let old @ Lane::Exact(bits) = self.arrays[array][position] else { return None };
                if bits == narrowed(at.element, self.exact(expected)?[0]) {
                    self.write(at, 0, self.get(new)[0])?;
                }
                Some(vec![old])
            }
            Step::StackAddress { .. } => Some(vec![Lane::Exact(6)]),
            Step::Call { ref args, .. } => {
                Some(match args.iter().map(|&arg| Some(self.exact(arg)?[0])).collect::<Option<Vec<_>>>().as_deref() {
                    Some(&[a, b, c, d, e, f]) => {
                        vec![Lane::Exact(callee(a, f32::from_bits(b as u32), c as i32, f64::from_bits(d as u64), e, f))]
                    }
                    _ => vec![Lane::Unspecified],
                })
            }
        }
    }
}
