//! Rebuilds a function instruction by instruction, for passes that change some of them.

use super::*;

/// Both branches of an `if` are computed, and one result selected, if they have at most so many cheap operations.
const SPECULATED_OPERATIONS: usize = 6;
/// The same in the operator of a reduction, where a choice is what the next step waits for anyway.
const SPECULATED_IN_OPERATOR: usize = 24;

/// The new function so far, and what each variable of the old one has become.
pub struct Rebuilt {
    pub b: Builder,
    values: Vec<Val>,
    is_in_operator: bool,
}

impl Rebuilt {
    pub fn of(function: &Function) -> Rebuilt {
        Rebuilt { b: Builder::default(), values: vec![Val::NULL; function.var_count], is_in_operator: false }
    }

    pub fn get(&self, value: Val) -> Val {
        value.var().map_or(value, |var| self.values[var.index()])
    }

    pub fn get_all(&self, values: &[Val]) -> Vec<Val> {
        values.iter().map(|&value| self.get(value)).collect()
    }

    pub fn place(&self, place: Place) -> Place {
        Place { memory: self.get(place.memory), index: self.get(place.index), ..place }
    }

    pub fn range(&self, range: Range) -> Range {
        Range { start: self.get(range.start), end: self.get(range.end), ..range }
    }

    pub fn set(&mut self, var: Var, value: Val) {
        self.values[var.index()] = value;
    }

    pub fn set_all(&mut self, vars: &[Var], values: Vec<Val>) {
        vars.iter().zip(values).for_each(|(&var, value)| self.set(var, value));
    }

    /// Gives its first value to each of `vars` that stands for something that the loop carries and never changes.
    pub fn set_unchanging(&mut self, looping: &Loop, vars: &[Var]) {
        for (position, &var) in vars.iter().enumerate() {
            let (initial, next) = (looping.initial[position], looping.body.yields[position]);
            if next == initial || next == looping.params[position].into() {
                self.set(var, self.get(initial));
            }
        }
    }

    fn renew(&mut self, var: &mut Var) {
        let new = self.b.var(var.ty);
        self.set(*var, new.into());
        *var = new;
    }
}

pub trait Rewrite: Sized {
    fn rebuilt(&mut self) -> &mut Rebuilt;

    /// Builds what takes the place of `inst`, and says what its results have become. See [`Rewrite::keep`].
    fn inst(&mut self, inst: &Inst);

    fn function(&mut self, function: &Function) -> Function {
        let mut params = function.params.clone();
        params.iter_mut().for_each(|param| self.rebuilt().renew(param));
        let yields = self.contents(&function.body);
        let rebuilt = std::mem::take(&mut self.rebuilt().b).finish(function.name.clone(), params, yields);
        Function { location: function.location.clone(), is_kernel: function.is_kernel, ..rebuilt }
    }

    /// Rewrites the instructions of `block` into the current block, and gives its yields.
    fn contents(&mut self, block: &Block) -> Vec<Val> {
        crate::stack::with_stack(|| block.insts.iter().for_each(|inst| self.inst(inst)));
        self.rebuilt().get_all(&block.yields)
    }

    /// The loop over `range`, from `initial`, with its body rewritten.
    fn for_with(&mut self, looping: &Loop, range: Range, order: Order, initial: Vec<Val>) -> Vec<Val> {
        self.for_loop(range, order, initial, |this, counter, carried| {
            if let Form::For { index, .. } = looping.form {
                this.rebuilt().set(index, counter);
            }
            this.iteration(looping, carried)
        })
    }

    fn iteration(&mut self, looping: &Loop, carried: Vec<Val>) -> Vec<Val> {
        self.rebuilt().set_all(&looping.params, carried);
        self.rebuilt().set_unchanging(looping, &looping.params);
        self.contents(&looping.body)
    }

    /// The operator of `combine`, applied to new values.
    fn apply(&mut self, combine: &Combine, running: &[Val], values: &[Val]) -> Vec<Val> {
        self.rebuilt().set_all(&combine.params, [running, values].concat());
        self.contents(&combine.operator)
    }

    /// Builds the operator in place of the `Combine`.
    fn inline(&mut self, combine: &Combine) {
        let [running, values] = [&combine.running, &combine.values].map(|values| self.rebuilt().get_all(values));
        let results = self.apply(combine, &running, &values);
        self.rebuilt().set_all(&combine.results, results);
    }

    /// Builds the same instruction, with what is inside it rewritten.
    fn keep(&mut self, inst: &Inst) {
        let new = self.rebuilt();
        match inst {
            Inst::Op { dst, op, args } => {
                let args: Args = args.iter().map(|&arg| new.get(arg)).collect();
                let value = new.b.typed(*op, dst.ty, &args);
                new.set(*dst, value);
            }
            Inst::Load { dst, from, mask, stable } => {
                let value = new.b.load_as(dst.ty, new.place(*from), mask.map(|mask| new.get(mask)), *stable);
                new.set(*dst, value);
            }
            Inst::If { condition, then, otherwise, results } => {
                let condition = new.get(*condition);
                let values = if is_cheap(then, otherwise, new.is_in_operator) {
                    let pairs = self.contents(then).into_iter().zip(self.contents(otherwise));
                    pairs.map(|(x, y)| self.builder().select(condition, x, y)).collect()
                } else {
                    self.if_else(condition, |this| this.contents(then), |this| this.contents(otherwise))
                };
                self.rebuilt().set_all(results, values);
            }
            Inst::Loop(looping) => {
                let initial = new.get_all(&looping.initial);
                let last = match looping.form {
                    Form::While => self.while_loop(initial, |this, carried| this.iteration(looping, carried)),
                    Form::For { range, order, .. } => {
                        let range = new.range(range);
                        self.for_with(looping, range, order, initial)
                    }
                };
                self.rebuilt().set_all(&looping.results, last);
                self.rebuilt().set_unchanging(looping, &looping.results);
            }
            Inst::Check { condition, message, values } => {
                new.b.check(new.get(*condition), *message, new.get_all(values))
            }
            Inst::Store { to, value, mask: None } => new.b.store(new.place(*to), new.get(*value)),
            Inst::Retain(owner) | Inst::Release(owner) if new.get(*owner) == Val::NULL => {}
            Inst::Combine(_) => {
                let was_in_operator = std::mem::replace(&mut new.is_in_operator, true);
                self.keep_piecewise(inst.clone());
                self.rebuilt().is_in_operator = was_in_operator;
            }
            _ => self.keep_piecewise(inst.clone()),
        }
    }

    /// For an instruction with at most one block, which runs like a branch.
    fn keep_piecewise(&mut self, mut inst: Inst) {
        let mut params = Vec::new();
        inst.pieces_mut(&mut |piece| match piece {
            PieceMut::Use(value) => *value = self.rebuilt().get(*value),
            PieceMut::Param(param) => params.push(param),
            PieceMut::Block(block) => {
                *block = self.block(Nesting::Branch, |this| {
                    params.drain(..).for_each(|param| this.rebuilt().renew(param));
                    this.contents(block)
                });
            }
            PieceMut::Result(result) => self.rebuilt().renew(result),
        });
        self.builder().push(inst);
    }
}

/// Changes nothing but what the builder and [`Rewrite::keep`] simplify.
impl Rewrite for Rebuilt {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        self
    }

    fn inst(&mut self, inst: &Inst) {
        self.keep(inst);
    }
}

impl<T: Rewrite> Build for T {
    fn builder(&mut self) -> &mut Builder {
        &mut self.rebuilt().b
    }
}

/// Whether a jump, which may be mispredicted, costs more than running both branches.
fn is_cheap(then: &Block, otherwise: &Block, is_in_operator: bool) -> bool {
    let mut left = if is_in_operator { SPECULATED_IN_OPERATOR } else { SPECULATED_OPERATIONS };
    let mut is_dear = |inst: &Inst| {
        let is_cheap =
            matches!(inst, Inst::Op { op, .. } if !op.is_slow()) || is_in_operator && matches!(inst, Inst::If { .. });
        left.checked_sub(1).map(|rest| left = rest).is_none() || !is_cheap
    };
    !then.any(&mut is_dear) && !otherwise.any(&mut is_dear) && !then.yields.iter().any(|value| value.ty().is_vector())
}
