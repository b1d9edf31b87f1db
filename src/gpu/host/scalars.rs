//! Leaves a reduction's result on the device if only kernels need it.
//!
//! To read it the host would have to wait, and the device would then idle until the next launch. Instead each of those
//! kernels loads it, and repeats the few operations that the host would have applied.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::loops::*;

/// Every thread repeats them.
const MOST_OPERATIONS: usize = 24;

/// Whether the device gives the host's result for an operation with these among the types of its operands and result.
pub type Agrees<'a> = &'a dyn Fn(Op, Ty) -> bool;

pub fn leave_on_device(module: &mut Module, agrees: Agrees<'_>) {
    for position in 0..module.functions.len() {
        let mut body = std::mem::take(&mut module.functions[position].body);
        visit(&mut body, &mut module.functions, agrees);
        module.functions[position].body = body;
    }
}

fn visit(block: &mut Block, functions: &mut [Function], agrees: Agrees<'_>) {
    // The blocks of one element that have only been given to kernels so far.
    let mut cells = FxHashSet::default();
    let mut position = 0;
    while let Some(inst) = block.insts.get_mut(position) {
        inst.for_each_block_mut(|inner| crate::stack::with_stack(|| visit(inner, functions, agrees)));
        match *inst {
            Inst::Alloc { memory, bytes: Val::Const(_, ..=8) } => _ = cells.insert(memory),
            Inst::Load { from: Place { memory: Val::Var(cell), index: Val::Const(..), .. }, .. }
                if cells.remove(&cell) =>
            {
                if let Some(scalar) = Scalar::recognise(block, position, functions, agrees) {
                    scalar.move_into_kernels(block, functions);
                    continue;
                }
            }
            _ if cells.is_empty() => {}
            _ => for_each_host_use(inst, &mut |var| _ = cells.remove(&var)),
        }
        position += 1;
    }
}

/// Each use at any depth, but for those as a kernel's argument.
fn for_each_host_use(inst: &Inst, visit: &mut dyn FnMut(Var)) {
    if let Inst::Device { command: Command::Launch(_), args, .. } = inst {
        return args[..2].iter().filter_map(|size| size.var()).for_each(visit);
    }
    inst.pieces(&mut |piece| match piece {
        Piece::Use(Val::Var(var)) => visit(*var),
        Piece::Block(block) => {
            block.insts.iter().for_each(|inner| crate::stack::with_stack(|| for_each_host_use(inner, visit)));
            block.yields.iter().filter_map(|value| value.var()).for_each(&mut *visit);
        }
        _ => {}
    });
}

/// A load and the operations that depend on it, whose results go only to each other and to kernels.
struct Scalar {
    definitions: FxHashMap<Var, Inst>,
    /// The position of the one release of the block that is loaded from, which nothing else uses after the load.
    release: usize,
}

impl Scalar {
    fn recognise(block: &Block, load: usize, functions: &[Function], agrees: Agrees<'_>) -> Option<Scalar> {
        let Inst::Load { dst, from, .. } = block.insts[load] else { return None };
        let releases = |inst: &Inst| matches!(*inst, Inst::Release(owner) if owner == from.memory);
        let release = load + block.insts[load..].iter().position(releases)?;
        let mut definitions = FxHashMap::from_iter([(dst, block.insts[load].clone())]);
        let (mut uses, mut movable_uses, mut is_blocked) = (0, 1, false);
        for inst in &block.insts[load + 1..] {
            inst.any(&mut |inner| {
                let depends = |value: &Val| value.var().is_some_and(|var| definitions.contains_key(&var));
                match inner {
                    Inst::Op { dst, op, args } if args.iter().any(depends) => {
                        movable_uses += args.iter().filter(|arg| depends(arg)).count();
                        is_blocked |= !args.iter().map(|arg| arg.ty()).chain([dst.ty]).all(|ty| agrees(*op, ty));
                        definitions.insert(*dst, inner.clone());
                    }
                    Inst::Device { command: Command::Launch(kernel), args, .. } => {
                        let kernel = &functions[kernel.0 as usize];
                        let pairs = kernel.params[1..].iter().zip(&args[2..]);
                        let params: FxHashSet<Var> = pairs.filter(|(_, arg)| depends(arg)).map(|(&it, _)| it).collect();
                        movable_uses += params.len();
                        is_blocked |= !params.is_empty() && sizes_an_array(kernel, params);
                    }
                    _ => {}
                }
                false
            });
            inst.for_each_use(&mut |var| {
                uses += usize::from(definitions.contains_key(&var) || from.memory == var.into())
            });
            if is_blocked || uses > movable_uses || definitions.len() > MOST_OPERATIONS {
                return None;
            }
        }
        let is_yielded =
            |value: &Val| *value == from.memory || value.var().is_some_and(|it| definitions.contains_key(&it));
        (!block.yields.iter().any(is_yielded)).then_some(Scalar { definitions, release })
    }

    fn move_into_kernels(&self, block: &mut Block, functions: &mut [Function]) {
        let release = block.insts.remove(self.release);
        block.insts.push(release);
        self.rewrite(block, functions);
    }

    fn rewrite(&self, block: &mut Block, functions: &mut [Function]) {
        block.insts.retain(|inst| !inst.results().iter().any(|var| self.definitions.contains_key(var)));
        for inst in &mut block.insts {
            match inst {
                Inst::Device { command: Command::Launch(kernel), args, .. } => {
                    self.define_in(&mut functions[kernel.0 as usize], args)
                }
                _ => inst.for_each_block_mut(|inner| crate::stack::with_stack(|| self.rewrite(inner, functions))),
            }
        }
    }

    /// Lowering launches each kernel in one place, so its parameters may change with that place's arguments.
    fn define_in(&self, kernel: &mut Function, args: &mut Vec<Val>) {
        let pairs: Vec<(Val, Var)> = args.drain(2..).zip(kernel.params.drain(1..)).collect();
        let (names, done) = (pairs.iter().copied().collect(), FxHashSet::default());
        let mut prologue = Prologue { scalar: self, kernel, args, names, done, insts: Vec::new() };
        pairs.iter().for_each(|&(arg, _)| _ = prologue.import(arg));
        let insts = prologue.insts;
        kernel.body.insts.splice(..0, insts);
    }
}

/// Gives a kernel the host's values, as parameters or by computing them first.
struct Prologue<'p> {
    scalar: &'p Scalar,
    kernel: &'p mut Function,
    args: &'p mut Vec<Val>,
    /// The kernel's variable for each of the host's.
    names: FxHashMap<Val, Var>,
    done: FxHashSet<Val>,
    insts: Vec<Inst>,
}

impl Prologue<'_> {
    fn import(&mut self, value: Val) -> Var {
        let own = *self.names.entry(value).or_insert_with(|| self.kernel.new_var(value.ty()));
        if !self.done.insert(value) {
            return own;
        }
        if let Some(mut inst) = value.var().and_then(|var| self.scalar.definitions.get(&var)).cloned() {
            inst.pieces_mut(&mut |piece| match piece {
                PieceMut::Use(operand @ Val::Var(_)) => *operand = self.import(*operand).into(),
                PieceMut::Result(result) => *result = own,
                _ => {}
            });
            self.insts.push(inst);
        } else {
            self.kernel.params.push(own);
            self.args.push(value);
        }
        own
    }
}

/// The host must know such a size to make room for the array before the launch.
fn sizes_an_array(kernel: &Function, mut dependent: FxHashSet<Var>) -> bool {
    kernel.body.any(&mut |inst| {
        let depends = |value: &Val| value.var().is_some_and(|var| dependent.contains(&var));
        match inst {
            Inst::Op { dst, args, .. } if args.iter().any(depends) => _ = dependent.insert(*dst),
            Inst::Alloc { bytes, .. } => return depends(bytes),
            _ => {}
        }
        false
    })
}
