//! Builds the loop form, optimising as it goes.
//!
//! Each pure operation is folded, looked up among those already made, and placed outside every loop that it does not
//! depend on. So any pass that rebuilds a function through a [`Builder`] also gets constant folding, common
//! subexpressions and hoisting, and may make values freely: [`Function::prune`] drops the unused ones.

use rustc_hash::FxHashMap;

use super::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    /// Runs at most once for each run of the block around it.
    Branch,
    Loop,
    /// Will become a function of its own, so nothing moves out of it or is reused inside it.
    Kernel,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Computation {
    Op(Op, Ty, Args),
    StableLoad(Ty, Place, Option<Val>),
    /// A check of this condition, which has therefore passed.
    Passed(Var),
}

struct OpenBlock {
    nesting: Nesting,
    insts: Vec<Inst>,
    /// To be forgotten when the block closes, each with the entry that it hid.
    computed: Vec<(Computation, Option<Var>)>,
}

struct Provenance {
    /// The position in `Builder::open` of the block that defines the variable.
    depth: usize,
    definition: Option<(Op, Args)>,
}

pub struct Builder {
    open: Vec<OpenBlock>,
    origins: Vec<Provenance>,
    computed: FxHashMap<Computation, Var>,
    kernel_depth: usize,
}

impl Default for Builder {
    fn default() -> Builder {
        let body = OpenBlock { nesting: Nesting::Kernel, insts: Vec::new(), computed: Vec::new() };
        Builder { open: vec![body], origins: Vec::new(), computed: FxHashMap::default(), kernel_depth: 0 }
    }
}

/// Variables, and what is known of them.
impl Builder {
    /// A variable that the current block, or the instruction about to be pushed to it, defines.
    pub fn var(&mut self, ty: Ty) -> Var {
        self.define(ty, self.open.len() - 1, None)
    }

    pub fn vars_like(&mut self, values: &[Val]) -> Vec<Var> {
        values.iter().map(|value| self.var(value.ty())).collect()
    }

    fn define(&mut self, ty: Ty, depth: usize, definition: Option<(Op, Args)>) -> Var {
        self.origins.push(Provenance { depth, definition });
        Var { id: self.origins.len() as u32 - 1, ty }
    }

    /// The operation that computes `value`, if one does.
    pub fn definition(&self, value: Val) -> Option<(Op, &[Val])> {
        let (op, args) = self.origins[value.var()?.index()].definition.as_ref()?;
        Some((*op, args))
    }

    /// How many blocks lie around the definition of `value`.
    pub fn depth(&self, value: Val) -> usize {
        value.var().map_or(0, |var| self.origins[var.index()].depth)
    }

    /// The [`depth`](Self::depth) of what the current block defines.
    pub fn current_depth(&self) -> usize {
        self.open.len() - 1
    }

    /// Whether `value` is a variable from outside the kernel being built.
    pub fn is_captured(&self, value: Val) -> bool {
        value.var().is_some() && self.depth(value) < self.kernel_depth
    }

    /// Whether `value` is the same in all iterations of the innermost loop being built.
    pub fn is_invariant(&self, value: Val) -> bool {
        self.open
            .iter()
            .rposition(|block| block.nesting == Nesting::Loop)
            .is_some_and(|depth| self.depth(value) < depth)
    }

    pub fn push(&mut self, inst: Inst) {
        let innermost = self.open.len() - 1;
        self.open[innermost].insts.push(inst);
    }

    /// How many instructions the current block has.
    pub fn position(&self) -> usize {
        self.open[self.open.len() - 1].insts.len()
    }

    /// Takes back the checks that the current block has got since it had `position` instructions.
    pub fn withdraw_checks(&mut self, position: usize) -> Vec<Inst> {
        let innermost = self.open.len() - 1;
        self.open[innermost].insts.extract_if(position.., |inst| matches!(inst, Inst::Check { .. })).collect()
    }

    pub fn finish(mut self, name: crate::ir::Text, params: Vec<Var>, yields: Vec<Val>) -> Function {
        let body = Block { insts: self.open.swap_remove(0).insts, yields };
        let mut function = Function { name, params, body, var_count: self.origins.len(), ..Function::default() };
        function.prune();
        function
    }
}

/// Values.
impl Builder {
    /// An operation whose result has a type of its own.
    pub fn typed(&mut self, op: Op, ty: Ty, args: &[Val]) -> Val {
        let mut args = Args::from_slice(args);
        // Constants sort last, so that folding looks for them in one place.
        if op.commutes() && args[1] < args[0] && args[0].ty() == args[1].ty() {
            args.swap(0, 1);
        }
        if let Some(folded) = self.fold(op, ty, &args) {
            return folded;
        }
        let computation = Computation::Op(op, ty, args.clone());
        if let Some(known) = self.known(&computation) {
            return known;
        }
        let depth = self.home(&args);
        let dst = self.define(ty, depth, Some((op, args.clone())));
        self.open[depth].insts.push(Inst::Op { dst, op, args });
        self.remember(computation, dst)
    }

    /// A comparison, a choice, or an operation that gives the type of its first operand.
    pub fn op(&mut self, op: Op, args: &[Val]) -> Val {
        let ty = match op {
            Op::Select | Op::Compress => args[1].ty(),
            Op::Count => Ty::I64,
            Op::Any => Ty::Bool,
            Op::FirstLane => args[0].ty().lane(),
            _ if op.compares() => args[0].ty().truth(),
            _ => args[0].ty(),
        };
        self.typed(op, ty, args)
    }

    pub fn unary(&mut self, op: Op, x: Val) -> Val {
        self.op(op, &[x])
    }

    pub fn binary(&mut self, op: Op, x: impl Into<Val>, y: impl Into<Val>) -> Val {
        self.op(op, &[x.into(), y.into()])
    }

    /// With an integer constant of `x`'s type.
    pub fn with_int(&mut self, op: Op, x: Val, constant: i64) -> Val {
        self.binary(op, x, Val::int(x.ty(), constant))
    }

    pub fn add(&mut self, x: impl Into<Val>, y: impl Into<Val>) -> Val {
        self.binary(Op::Add, x, y)
    }

    pub fn sub(&mut self, x: impl Into<Val>, y: impl Into<Val>) -> Val {
        self.binary(Op::Sub, x, y)
    }

    pub fn mul(&mut self, x: impl Into<Val>, y: impl Into<Val>) -> Val {
        self.binary(Op::Mul, x, y)
    }

    pub fn and(&mut self, x: Val, y: Val) -> Val {
        self.binary(Op::And, x, y)
    }

    /// Whether each of the conditions has the value that it is paired with.
    pub fn conjunction(&mut self, conditions: &[(Val, bool)]) -> Val {
        let truth = Val::Const(conditions.first().map_or(Ty::Bool, |(first, _)| first.ty()), 1);
        conditions.iter().fold(truth, |all, &(condition, holds)| {
            let part = if holds { condition } else { self.unary(Op::Not, condition) };
            self.and(all, part)
        })
    }

    /// `sum + factor * value`, on `I64`s.
    pub fn add_multiple(&mut self, sum: Val, factor: i64, value: Val) -> Val {
        let multiple = self.mul(value, factor.wrapping_abs());
        if factor < 0 { self.sub(sum, multiple) } else { self.add(sum, multiple) }
    }

    pub fn select(&mut self, condition: Val, then: impl Into<Val>, otherwise: impl Into<Val>) -> Val {
        self.op(Op::Select, &[condition, then.into(), otherwise.into()])
    }

    pub fn convert(&mut self, op: Op, x: Val, to: Ty) -> Val {
        self.typed(op, to, &[x])
    }

    pub fn product(&mut self, sizes: &[Val]) -> Val {
        sizes.iter().fold(1.into(), |product, &size| self.mul(product, size))
    }

    /// The outermost block that can hold an operation on `args`, unless moving it there would only leave a branch.
    fn home(&self, args: &[Val]) -> usize {
        let earliest = args.iter().map(|&arg| self.depth(arg)).fold(self.kernel_depth, usize::max);
        let innermost = self.open.len() - 1;
        (earliest..innermost).find(|&depth| self.open[depth + 1].nesting == Nesting::Loop).unwrap_or(innermost)
    }

    fn known(&self, computation: &Computation) -> Option<Val> {
        self.computed.get(computation).map(|&var| var.into()).filter(|&value| !self.is_captured(value))
    }

    fn remember(&mut self, computation: Computation, dst: Var) -> Val {
        let hidden = self.computed.insert(computation.clone(), dst);
        self.open[self.origins[dst.index()].depth].computed.push((computation, hidden));
        dst.into()
    }
}

/// Memory.
impl Builder {
    pub fn load(&mut self, from: Place, stable: bool) -> Val {
        self.load_as(from.element.ty(), from, None, stable)
    }

    /// Also for vectors and pointers.
    pub fn load_as(&mut self, ty: Ty, from: Place, mask: Option<Val>, stable: bool) -> Val {
        let computation = Computation::StableLoad(ty, from, mask);
        if stable && let Some(known) = self.known(&computation) {
            return known;
        }
        let dst = self.var(ty);
        self.push(Inst::Load { dst, from, mask, stable });
        if stable { self.remember(computation, dst) } else { dst.into() }
    }

    /// Leaves out a check that cannot fail, such as one that has been made already.
    pub fn check(&mut self, condition: Val, message: MessageId, values: Vec<Val>) {
        if let Some(var) = condition.var() {
            if self.computed.insert(Computation::Passed(var), var).is_some() {
                return;
            }
            let innermost = self.open.len() - 1;
            self.open[innermost].computed.push((Computation::Passed(var), None));
        }
        if condition != true.into() {
            self.push(Inst::Check { condition, message, values });
        }
    }

    pub fn store(&mut self, to: Place, mut value: Val) {
        // A narrow store keeps only the bits that sign extension leaves alone.
        if let Some((Op::AShr, &[raised, count])) = self.definition(value)
            && let Some((Op::Shl, &[whole, same])) = self.definition(raised)
            && count == same
            && count.as_int().is_some_and(|count| (0..=32 - 8 * to.element.bytes()).contains(&count))
        {
            value = whole;
        }
        self.push(Inst::Store { to, value, mask: None });
    }

    /// A register's value as memory holds it: a truth value becomes 0 or 1.
    pub fn stored(&mut self, value: Val) -> Val {
        match value.ty() {
            Ty::Bool => self.select(value, Val::int(Ty::I32, 1), Val::int(Ty::I32, 0)),
            _ => value,
        }
    }

    /// What a load gives after `value` has been stored as this element.
    pub fn as_reloaded(&mut self, value: Val, element: Element) -> Val {
        let spare = 32 - 8 * element.bytes();
        let is_extended = matches!(self.definition(value), Some((Op::AShr, &[_, Val::Const(_, count)])) if (spare..32).contains(&count));
        if spare <= 0 || is_extended || self.upper_bound(value).is_some_and(|most| most < 1 << (31 - spare)) {
            return value;
        }
        let raised = self.with_int(Op::Shl, value, spare);
        self.with_int(Op::AShr, raised, spare)
    }

    /// The inverse of [`stored`](Self::stored), for a register of the type `ty`.
    pub fn loaded(&mut self, ty: Ty, stored: Val) -> Val {
        if ty == Ty::Bool { self.with_int(Op::Ne, stored, 0) } else { stored }
    }

    pub fn slot(&mut self, bytes: u32) -> Val {
        let memory = self.var(Ty::Ptr(Space::Private));
        self.push(Inst::Slot { memory, bytes });
        memory.into()
    }
}

/// A loop whose body is being built.
pub struct OpenLoop {
    form: Form,
    initial: Vec<Val>,
    pub params: Vec<Var>,
}

/// Control flow, in steps. [`Build`] has the same with closures.
impl Builder {
    pub fn open(&mut self, nesting: Nesting) {
        if nesting == Nesting::Kernel {
            self.kernel_depth = self.open.len();
        }
        self.open.push(OpenBlock { nesting, insts: Vec::new(), computed: Vec::new() });
    }

    /// Opens a closed block again, to add to its end.
    pub fn reopen(&mut self, block: Block) {
        self.open.push(OpenBlock { nesting: Nesting::Branch, insts: block.insts, computed: Vec::new() });
    }

    pub fn close(&mut self, yields: Vec<Val>) -> Block {
        let block = self.open.remove(self.open.len() - 1);
        for (computation, hidden) in block.computed.into_iter().rev() {
            match hidden {
                Some(var) => self.computed.insert(computation, var),
                None => self.computed.remove(&computation),
            };
        }
        if block.nesting == Nesting::Kernel {
            self.kernel_depth = self.open.iter().rposition(|block| block.nesting == Nesting::Kernel).unwrap_or(0);
        }
        Block { insts: block.insts, yields }
    }

    /// Joins two closed branches. A value that both yield needs no variable, and empty branches need no jump.
    pub fn join(&mut self, condition: Val, mut then: Block, mut otherwise: Block) -> Vec<Val> {
        let pairs: Vec<(Val, Val)> = then.yields.drain(..).zip(otherwise.yields.drain(..)).collect();
        let has_vector = pairs.iter().any(|(x, _)| x.ty().is_vector());
        if then.insts.is_empty() && otherwise.insts.is_empty() && !has_vector {
            return pairs.into_iter().map(|(x, y)| self.select(condition, x, y)).collect();
        }
        let mut results = Vec::new();
        let mut merge = |(x, y): (Val, Val)| {
            if x == y {
                return x;
            }
            then.yields.push(x);
            otherwise.yields.push(y);
            results.push(self.var(x.ty()));
            results[results.len() - 1].into()
        };
        let values = pairs.into_iter().map(&mut merge).collect();
        self.push(Inst::If { condition, then, otherwise, results });
        values
    }

    pub fn open_for(&mut self, range: Range, order: Order, initial: Vec<Val>) -> (Val, OpenLoop) {
        self.open(Nesting::Loop);
        let index = self.var(range.end.ty());
        (index.into(), OpenLoop { form: Form::For { index, range, order }, params: self.vars_like(&initial), initial })
    }

    pub fn open_while(&mut self, initial: Vec<Val>) -> OpenLoop {
        self.open(Nesting::Loop);
        OpenLoop { form: Form::While, params: self.vars_like(&initial), initial }
    }

    pub fn close_loop(&mut self, OpenLoop { form, initial, params }: OpenLoop, yields: Vec<Val>) -> Vec<Val> {
        let body = self.close(yields);
        let results = self.vars_like(&initial);
        let values = values(&results);
        self.push(Inst::Loop(Box::new(Loop { form, params, initial, body, results })));
        values
    }
}

pub fn values(vars: &[Var]) -> Vec<Val> {
    vars.iter().map(|&var| var.into()).collect()
}

/// Control flow with closures, for whatever has a builder.
pub trait Build: Sized {
    fn builder(&mut self) -> &mut Builder;

    fn block(&mut self, nesting: Nesting, body: impl FnOnce(&mut Self) -> Vec<Val>) -> Block {
        self.builder().open(nesting);
        let yields = body(self);
        self.builder().close(yields)
    }

    fn if_else(
        &mut self,
        condition: Val,
        then: impl FnOnce(&mut Self) -> Vec<Val>,
        otherwise: impl FnOnce(&mut Self) -> Vec<Val>,
    ) -> Vec<Val> {
        match condition.as_int() {
            Some(0) => otherwise(self),
            Some(_) => then(self),
            None => {
                let (then, otherwise) = (self.block(Nesting::Branch, then), self.block(Nesting::Branch, otherwise));
                self.builder().join(condition, then, otherwise)
            }
        }
    }

    fn when(&mut self, condition: Val, then: impl FnOnce(&mut Self)) {
        let then = |this: &mut Self| {
            then(this);
            Vec::new()
        };
        self.if_else(condition, then, |_| Vec::new());
    }

    /// A loop of one constant iteration is built as just its body, unless it is parallel and may hold a [`Combine`].
    fn for_loop(
        &mut self,
        range: Range,
        order: Order,
        initial: Vec<Val>,
        body: impl FnOnce(&mut Self, Val, Vec<Val>) -> Vec<Val>,
    ) -> Vec<Val> {
        let may_combine = matches!(order, Order::Parallel { .. }) && !initial.is_empty();
        match range.trips() {
            _ if range.start == range.end => initial,
            Some(0) => initial,
            Some(1) if !may_combine => body(self, range.start, initial),
            _ => {
                let (index, open) = self.builder().open_for(range, order, initial);
                let yields = body(self, index, values(&open.params));
                self.builder().close_loop(open, yields)
            }
        }
    }

    fn for_each(&mut self, range: Range, order: Order, body: impl FnOnce(&mut Self, Val)) {
        self.for_loop(range, order, Vec::new(), |this, index, _| {
            body(this, index);
            Vec::new()
        });
    }

    /// The first of the carried values is the condition.
    fn while_loop(&mut self, initial: Vec<Val>, body: impl FnOnce(&mut Self, Vec<Val>) -> Vec<Val>) -> Vec<Val> {
        let open = self.builder().open_while(initial);
        let yields = body(self, values(&open.params));
        self.builder().close_loop(open, yields)
    }
}

impl Build for Builder {
    fn builder(&mut self) -> &mut Builder {
        self
    }
}
