//! Generic walks over the loop form.

use rustc_hash::FxHashSet;

use super::*;

/// Defines the shallow walk once for shared references and once for mutable ones.
macro_rules! define_walk {
    ($Piece:ident, $pieces:ident, $($mutability:tt)?) => {
        /// A direct part of an instruction. They come in the order of this list.
        pub enum $Piece<'a> {
            Use(&'a $($mutability)? Val),
            /// A variable for the blocks inside.
            Param(&'a $($mutability)? Var),
            Block(&'a $($mutability)? Block),
            Result(&'a $($mutability)? Var),
        }

        impl Inst {
            pub fn $pieces<'a>(&'a $($mutability)? self, visit: &mut dyn FnMut($Piece<'a>)) {
                macro_rules! each {
                    ($kind:ident, $items:expr) => {
                        for item in $items {
                            visit($Piece::$kind(item));
                        }
                    };
                }
                match self {
                    Inst::Op { dst, args, .. } => {
                        each!(Use, args);
                        each!(Result, [dst]);
                    }
                    Inst::Load { dst, from: Place { memory, index, .. }, mask, .. } => {
                        each!(Use, [memory, index].into_iter().chain(mask));
                        each!(Result, [dst]);
                    }
                    Inst::Store { to: Place { memory, index, .. }, value, mask } => {
                        each!(Use, [memory, index, value].into_iter().chain(mask));
                    }
                    Inst::Gather { dst, memory, indices, mask } => {
                        each!(Use, [memory].into_iter().chain(indices).chain(mask));
                        each!(Result, [dst]);
                    }
                    Inst::If { condition, then, otherwise, results } => {
                        each!(Use, [condition]);
                        each!(Block, [then, otherwise]);
                        each!(Result, results);
                    }
                    Inst::Loop(looping) => {
                        let Loop { form, params, initial, body, results } = &$($mutability)? **looping;
                        each!(Use, initial);
                        if let Form::For { index, range: Range { start, end, .. }, .. } = form {
                            each!(Use, [start, end]);
                            each!(Param, [index]);
                        }
                        each!(Param, params);
                        each!(Block, [body]);
                        each!(Result, results);
                    }
                    Inst::Combine(combine) => {
                        let Combine { params, operator, neutral, running, values, results, .. } =
                            &$($mutability)? **combine;
                        each!(Use, [neutral, running, values].into_iter().flatten());
                        each!(Param, params);
                        each!(Block, [operator]);
                        each!(Result, results);
                    }
                    Inst::Serial(body) => each!(Block, [body]),
                    Inst::Atomic { at: Place { memory, index, .. }, old, update } => {
                        each!(Use, [memory, index]);
                        each!(Param, [old]);
                        each!(Block, [update]);
                    }
                    Inst::Prefetch(Place { memory, index, .. }) => each!(Use, [memory, index]),
                    Inst::Turn { key, passes, body } => {
                        each!(Use, [key, passes]);
                        each!(Block, [body]);
                    }
                    Inst::Check { condition, values, .. } => each!(Use, [condition].into_iter().chain(values)),
                    Inst::Trace { values, .. } => each!(Use, values),
                    Inst::Alloc { memory, bytes } => {
                        each!(Use, [bytes]);
                        each!(Result, [memory]);
                    }
                    Inst::Retain(owner) | Inst::Release(owner) => each!(Use, [owner]),
                    Inst::Slot { memory, .. } => each!(Result, [memory]),
                    Inst::Transpose { to, from, strides: [to_stride, from_stride] } => {
                        let (Place { memory, index, .. }, Place { memory: source, index: start, .. }) = (to, from);
                        each!(Use, [memory, index, source, start, to_stride, from_stride]);
                    }
                    Inst::Filter { to, from, keys, count, room, .. } => {
                        for Place { memory, index, .. } in [to, from, keys] {
                            each!(Use, [memory, index]);
                        }
                        each!(Use, [count, room]);
                    }
                    Inst::Copy { to, from, count } => {
                        let (Place { memory, index, .. }, Place { memory: source, index: start, .. }) = (to, from);
                        each!(Use, [memory, index, source, start, count]);
                    }
                    Inst::Call { args, results, .. } | Inst::Device { args, results, .. } => {
                        each!(Use, args);
                        each!(Result, results);
                    }
                    Inst::Launch { count, args, .. } => each!(Use, [count].into_iter().chain(args)),
                    Inst::Partition(partition) => {
                        let Partition { rows, columns, cost, most_tasks, results } = &$($mutability)? **partition;
                        each!(Use, [rows, columns, cost, most_tasks]);
                        each!(Result, results);
                    }
                    Inst::FetchAdd { dst, at: Place { memory, index, .. }, amount } => {
                        each!(Use, [memory, index, amount]);
                        each!(Result, [dst]);
                    }
                    Inst::Private { memory, .. } => each!(Use, [memory]),
                    Inst::Barrier { .. } => {}
                }
            }
        }
    };
}

define_walk!(Piece, pieces,);
define_walk!(PieceMut, pieces_mut, mut);

impl Inst {
    pub fn for_each_block<'a>(&'a self, mut visit: impl FnMut(&'a Block)) {
        self.pieces(&mut |piece| {
            if let Piece::Block(block) = piece {
                visit(block);
            }
        });
    }

    pub fn for_each_block_mut(&mut self, mut visit: impl FnMut(&mut Block)) {
        self.pieces_mut(&mut |piece| {
            if let PieceMut::Block(block) = piece {
                visit(block);
            }
        });
    }

    pub fn results(&self) -> smallvec::SmallVec<[Var; 2]> {
        let mut results = smallvec::SmallVec::new();
        self.pieces(&mut |piece| {
            if let Piece::Result(var) = piece {
                results.push(*var);
            }
        });
        results
    }

    /// Calls `visit` with each use of a variable, at any depth.
    pub fn for_each_use(&self, visit: &mut dyn FnMut(Var)) {
        self.pieces(&mut |piece| match piece {
            Piece::Use(Val::Var(var)) => visit(*var),
            Piece::Block(block) => block.for_each_use(visit),
            _ => {}
        });
    }

    /// Calls `visit` with each variable that the instruction defines, at any depth.
    pub fn for_each_definition(&self, visit: &mut dyn FnMut(Var)) {
        self.pieces(&mut |piece| match piece {
            Piece::Param(var) | Piece::Result(var) => visit(*var),
            Piece::Block(block) => block.insts.iter().for_each(|inst| inst.for_each_definition(visit)),
            Piece::Use(_) => {}
        });
    }

    /// The variables that it uses and does not define, in order of first use.
    pub fn free_vars(&self) -> Vec<Var> {
        let (mut seen, mut free) = (FxHashSet::default(), Vec::new());
        self.for_each_definition(&mut |var| _ = seen.insert(var));
        self.for_each_use(&mut |var| free.extend(seen.insert(var).then_some(var)));
        free
    }

    /// Whether `test` holds for this instruction or for one inside it.
    pub fn any(&self, test: &mut dyn FnMut(&Inst) -> bool) -> bool {
        let mut found = test(self);
        self.for_each_block(|block| found = found || block.any(test));
        found
    }
}

impl Block {
    pub fn for_each_use(&self, visit: &mut dyn FnMut(Var)) {
        self.insts.iter().for_each(|inst| inst.for_each_use(visit));
        self.yields.iter().filter_map(|value| value.var()).for_each(visit);
    }

    pub fn any(&self, test: &mut dyn FnMut(&Inst) -> bool) -> bool {
        self.insts.iter().any(|inst| inst.any(test))
    }

    /// Calls `visit` with each instruction, at any depth, outer ones first.
    pub fn for_each_inst<'a>(&'a self, visit: &mut dyn FnMut(&'a Inst)) {
        for inst in &self.insts {
            visit(inst);
            inst.for_each_block(|block| block.for_each_inst(visit));
        }
    }

    /// Whether it only computes: it touches no memory, cannot fail and has no loop.
    pub fn is_pure(&self) -> bool {
        !self.any(&mut |inst| !matches!(inst, Inst::Op { .. } | Inst::If { .. }))
    }
}

impl Function {
    #[cfg(feature = "opencl")]
    pub fn new_var(&mut self, ty: Ty) -> Var {
        self.var_count += 1;
        Var { id: self.var_count as u32 - 1, ty }
    }

    /// How often each variable is used.
    pub fn use_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.var_count];
        self.body.for_each_use(&mut |var| counts[var.index()] += 1);
        counts
    }
}

impl Function {
    pub fn extent(&self) -> crate::stack::Extent {
        let (mut nesting, mut statements, mut waiting) = (0, 0, vec![(&self.body, 0)]);
        while let Some((block, level)) = waiting.pop() {
            (nesting, statements) = (nesting.max(level), statements + block.insts.len());
            for inst in &block.insts {
                inst.for_each_block(|inner| waiting.push((inner, level + 1)));
            }
        }
        crate::stack::Extent { nesting, statements }
    }
}
