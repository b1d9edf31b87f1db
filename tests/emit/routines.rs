//! Random routines with more live values than registers, and with loops, branches, calls and every kind of access.

use super::{
    harness::{ELEMENTS, Writer, callee, check, machines},
    operations::emit,
    samples::{Random, Signature, TYPES, edge_values, supported_signatures},
};
use frun::{
    jit::routine::{Address, Exit, Step},
    loops::{Element, Op, Ty, Val},
    machine::Machine,
};

/// Random accesses stay below this, and so often meet. Final values go above.
const SHARED: usize = 64;
const STACK_BYTES: u32 = 20_000;

struct Generator<'a> {
    machine: &'a Machine,
    signatures: &'a [Signature],
    random: Random,
    /// The values in scope.
    values: Vec<Val>,
}

impl Generator<'_> {
    /// Often a new value with no other use, which is what instructions absorb.
    fn operand(&mut self, w: &mut Writer, ty: Ty) -> Val {
        let candidates: Vec<Val> = self.values.iter().copied().filter(|value| value.ty() == ty).collect();
        match self.random.below(10) {
            0 => Val::Const(ty, self.random.pick(&edge_values(ty))),
            1..4 => self.operation(w, ty),
            4.. if !candidates.is_empty() && self.random.below(6) > 0 => self.random.pick(&candidates),
            _ => w.load(ty, None, self.random.below(SHARED - 16)),
        }
    }

    fn operation(&mut self, w: &mut Writer, ty: Ty) -> Val {
        // What is unspecified would soon spread to every value, and the many slides would crowd out the rest.
        let fits = |it: &&Signature| {
            it.result == ty
                && !matches!(
                    it.op,
                    Op::UpperHalf | Op::Halve(_) | Op::Rsqrt | Op::MulAdd | Op::FloatToInt | Op::Slide(2..)
                )
        };
        let signature = self.random.pick(&self.signatures.iter().filter(fits).collect::<Vec<_>>());
        let mut args: Vec<Val> = signature.operands.iter().map(|&ty| self.operand(w, ty)).collect();
        if signature.divides() {
            let small = w.op(Op::And, ty, &[args[1], Val::int(ty, 0xffff)]);
            args[1] = w.op(Op::Add, ty, &[small, Val::int(ty, 1)]);
        }
        emit(w, signature, &args)
    }

    /// From 0 to 15, and never unspecified.
    fn index(&mut self, w: &mut Writer, ty: Ty) -> Val {
        let from = w.address(Element::I8, None, SHARED + self.random.below(32));
        let narrow = if ty.is_vector() { Ty::VI32 } else { Ty::I32 };
        let bytes = w.define(narrow, |dst| Step::Load { dst, from, mask: None });
        let small = w.op(Op::And, narrow, &[bytes, Val::int(narrow, 15)]);
        if ty == narrow { small } else { w.op(Op::Resize, ty, &[small]) }
    }

    fn address(&mut self, w: &mut Writer, element: Element) -> Address {
        let index = [None, Some(Val::from(3)), Some(self.index(w, Ty::I64))][self.random.below(3)];
        let address = w.address(element, index, self.random.below(SHARED - 32));
        if element != Element::I64 || self.random.below(3) > 0 {
            return address;
        }
        let base = w.define(Ty::PTR, |dst| Step::StackAddress { dst, offset: STACK_BYTES - 8 * SHARED as u32 });
        Address { base, ..address }
    }

    fn mask(&mut self, w: &mut Writer, ty: Ty) -> Val {
        let index = self.index(w, if ty.is_wide() { Ty::VI64 } else { Ty::VI32 });
        w.op(Op::Lt, ty.truth(), &[index, Val::int(index.ty(), 11)])
    }

    fn access(&mut self, w: &mut Writer) -> Option<Val> {
        let element = self.random.pick(&ELEMENTS);
        let ty = self.random.pick(&[element.ty(), element.ty().vector()]);
        let is_masked = ty.is_vector() && self.machine.has_masked_access(element) && self.random.below(2) == 0;
        let (at, mask) = (self.address(w, element), is_masked.then(|| self.mask(w, ty)));
        let loaded = match self.random.below(4) {
            0 if ty.is_vector() && self.machine.has_gather(element) => {
                let narrow = self.index(w, Ty::VI32);
                let upper = [w.op(Op::UpperHalf, Ty::VI32, &[narrow]), self.index(w, Ty::VI32)][self.random.below(2)];
                let mut indices = [narrow, upper].map(|part| w.op(Op::Resize, Ty::VI64, &[part]));
                if self.random.below(2) == 0 {
                    indices[0] = w.op(Op::Add, Ty::VI64, &[indices[0], Val::int(Ty::VI64, 1)]);
                }
                let indices = indices[..if ty.is_wide() { 1 } else { 2 }].into();
                w.define(ty, |dst| Step::Gather { dst, base: at.base, indices, mask })
            }
            0 if !ty.is_vector() && !ty.is_float() => {
                // Beyond the random stores, so that what is there is specified.
                let at = w.address(element, None, 2 * SHARED - 1);
                let current = w.define(ty, |dst| Step::Load { dst, from: at, mask: None });
                let (expected, step) = (self.random.pick(&[current, Val::int(ty, 5)]), self.random.value(ty));
                let new = w.op(Op::Add, ty, &[current, Val::int(ty, step)]);
                w.define(ty, |dst| Step::CompareAndSwap { dst, at, expected, new })
            }
            0 | 1 => w.define(ty, |dst| Step::Load { dst, from: at, mask }),
            _ => {
                let value = self.operand(w, ty);
                w.push(Step::Store { to: at, value, mask });
                return None;
            }
        };
        Some(mask.map_or(loaded, |mask| w.op(Op::Select, ty, &[mask, loaded, Val::Const(ty, 0)])))
    }

    fn call(&mut self, w: &mut Writer) -> Val {
        let args = [Ty::I64, Ty::F32, Ty::I32, Ty::F64, Ty::I64, Ty::I64].map(|ty| self.operand(w, ty)).to_vec();
        w.define(Ty::I64, |dst| Step::Call { dst: Some(dst), function: callee as *const () as usize, args })
    }

    /// Statements in a scope of their own, which gives values of these types.
    fn scope(&mut self, w: &mut Writer, depth: usize, params: &[Val], types: &[Ty]) -> Vec<Val> {
        let outer = self.values.len();
        self.values.extend(params);
        let count = self.random.below(12);
        self.statements(w, depth, count);
        let results = types.iter().map(|&ty| self.operand(w, ty)).collect();
        self.values.truncate(outer);
        results
    }

    fn branch(&mut self, w: &mut Writer, depth: usize, types: &[Ty]) -> Vec<Val> {
        let (condition, start) = (self.operand(w, Ty::Bool), w.block);
        let arms = [(); 2].map(|()| {
            w.new_block(&[]);
            (w.block, self.scope(w, depth, &[], types), w.block)
        });
        w.routine.blocks[start].exit = Exit::Branch { condition, then: arms[0].0, otherwise: arms[1].0 };
        w.routine.blocks[arms[1].0].cold = self.random.below(4) == 0;
        let results = w.new_block(types);
        for (_, args, end) in arms {
            w.routine.blocks[end].exit = Exit::Jump { to: w.block, args };
        }
        results
    }

    fn statements(&mut self, w: &mut Writer, depth: usize, count: usize) {
        for _ in 0..count {
            let types: Vec<Ty> = (0..=self.random.below(5)).map(|_| self.random.pick(&TYPES)).collect();
            let made = match self.random.below(24) {
                0 if depth < 2 => self.branch(w, depth + 1, &types),
                1 if depth < 2 => {
                    let initial: Vec<Val> = types.iter().map(|&ty| self.operand(w, ty)).collect();
                    w.repeat(3, &initial, |w, _, params| self.scope(w, depth + 1, params, &types))
                }
                2 => vec![self.call(w)],
                3 => {
                    let address = w.address(Element::I8, None, 0).base;
                    vec![w.define(Ty::I32, |dst| Step::LoadFlag { dst, address })]
                }
                4..9 => self.access(w).into_iter().collect(),
                _ => vec![self.operation(w, types[0])],
            };
            self.values.extend(made);
        }
    }
}

/// How many specified results the routine of this seed has.
fn check_seed(machine: &Machine, signatures: &[Signature], seed: u64) -> Option<usize> {
    let mut generator = Generator { machine, signatures, random: Random(seed), values: Vec::new() };
    let mut w = Writer::new();
    w.routine.stack_bytes = STACK_BYTES;
    generator.statements(&mut w, 0, 10 + seed as usize % 8 * 20);
    let mut end = 2 * SHARED;
    for value in generator.values.clone().into_iter().filter(|_| generator.random.below(4) > 0) {
        w.store(value, None, end);
        end += machine.lanes(value.ty());
    }
    let returned = generator.operand(&mut w, Ty::I64);
    w.routine.blocks[w.block].exit = Exit::Return(returned);
    let arrays = ELEMENTS.map(|element| (0..end).map(|_| generator.random.value(element.ty())).collect());
    check(machine, &w.routine, &arrays)
}

#[test]
fn random_routines_match_the_model() {
    let seeds = std::env::var("FRUN_TEST_SEEDS").map_or(64, |count| count.parse().unwrap());
    for machine in machines() {
        let signatures = supported_signatures(&machine);
        let check = |seed| {
            check_seed(
                &Machine { gathers_slowly: seed % 2 == 0 && machine.vector_bytes() == 32, ..machine },
                &signatures,
                seed,
            )
        };
        let results: usize = (0..seeds).filter_map(check).sum();
        assert!(results > 20 * seeds as usize, "only {results} results were specified");
    }
}
