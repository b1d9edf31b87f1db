//! Narrows to 32 bits the index that a reduction only chooses, as one for the position of a minimum does.
//!
//! That halves its registers and spares converting masks. The operator only compares and selects the index, so any map
//! that keeps the order will do. Clamping to 32 bits is one, if every index is strictly inside them: then only the
//! neutral element is changed, and is put back afterwards. The loop tests that, and otherwise runs as it was.

use rustc_hash::FxHashSet;

use super::Context;
use crate::loops::{analysis::Nest, *};

const LEAST: i64 = i32::MIN as i64;
const MOST: i64 = i32::MAX as i64;

pub fn narrow(function: Function, _: &mut Context<'_>) -> Function {
    let uses = function.use_counts();
    if !function.body.any(&mut |inst| matches!(inst, Inst::Loop(looping) if Choice::of(looping, &uses).is_some())) {
        return function;
    }
    Narrow { new: Rebuilt::of(&function), uses, narrowed: FxHashSet::default() }.function(&function)
}

/// A value of a reduction that is the loop's index, or the neutral element.
struct Choice {
    /// Among the loop's parameters.
    position: usize,
    /// The variables that hold it, in the loop and in the operator.
    holders: FxHashSet<Var>,
    /// What is added to the index.
    offset: (Option<Var>, i64),
}

impl Choice {
    fn of(looping: &Loop, uses: &[u32]) -> Option<Choice> {
        let Form::For { index, order: Order::Parallel { .. }, .. } = looping.form else { return None };
        let combines =
            looping.body.insts.iter().filter_map(|inst| if let Inst::Combine(it) = inst { Some(it) } else { None });
        let mut components =
            combines.flat_map(|combine| (0..combine.results.len()).map(move |number| (combine, number)));
        components.find_map(|(combine, number)| {
            let position = looping.params.iter().position(|&param| combine.running[number] == param.into())?;
            let result = combine.results[number];
            let is_plain = result.ty == Ty::I64
                && uses[result.index()] == 1
                && looping.initial[position] == combine.neutral[number];
            let mut holders = chosen_in(combine, number).filter(|_| is_plain)?;
            holders.extend([result, looping.params[position]]);
            let form = Nest::of(looping).affine(combine.values[number]).filter(|it| it.widenings.is_empty())?;
            let mut others = form.terms.iter().filter(|term| term.value != index);
            let other = others.next();
            let is_offset = other.is_none_or(|term| (term.factor, term.scale, term.value.ty) == (1, None, Ty::I64));
            (form.stride(index) == Some(1) && is_offset && others.next().is_none()).then(|| Choice {
                position,
                holders,
                offset: (other.map(|term| term.value), form.constant as i64),
            })
        })
    }
}

/// The variables of the operator that hold one of its values, if it only orders and selects that.
fn chosen_in(combine: &Combine, number: usize) -> Option<FxHashSet<Var>> {
    let mut holders = FxHashSet::from_iter([combine.params[number], combine.params[combine.results.len() + number]]);
    let holds = |holders: &FxHashSet<Var>, value: &Val| value.var().is_some_and(|var| holders.contains(&var));
    for inst in &combine.operator.insts {
        let Inst::Op { dst, op, args } = inst else { return None };
        if args.iter().any(|arg| holds(&holders, arg)) {
            let is_inside = |arg: &Val| arg.as_int().is_some_and(|constant| LEAST < constant && constant < MOST);
            let is_closed = args[args.len().checked_sub(2)?..].iter().all(|arg| holds(&holders, arg) || is_inside(arg));
            match op {
                Op::Select | Op::Min | Op::Max if is_closed => _ = holders.insert(*dst),
                Op::Lt | Op::Le | Op::Eq | Op::Ne if is_closed => {}
                _ => return None,
            }
        }
    }
    let mut yields = combine.operator.yields.iter().enumerate();
    yields.all(|(position, value)| holds(&holders, value) == (position == number)).then_some(holders)
}

struct Narrow {
    new: Rebuilt,
    uses: Vec<u32>,
    narrowed: FxHashSet<Var>,
}

impl Narrow {
    fn looping(&mut self, looping: &Loop, Choice { position, holders, offset: (term, constant) }: Choice) -> Vec<Val> {
        let Form::For { range, order, .. } = looping.form else { unreachable!("it is parallel") };
        let (range, initial) = (self.new.range(range), self.new.get_all(&looping.initial));
        let (term, b) = (term.map_or(0.into(), |term| self.new.get(term.into())), &mut self.new.b);
        let offset = b.add(term, constant);
        let [first, end] = [range.start, range.end].map(|limit| b.add(limit, offset));
        let (is_ordered, is_inside) = (b.binary(Op::ULe, first, end), b.binary(Op::ULe, end, MOST));
        let fits = b.and(is_ordered, is_inside);
        let fits = b.unary(Op::Likely, fits);
        let in_32_bits = |this: &mut Self| {
            let (neutral, mut initial) = (initial[position], initial.clone());
            let clamped = clamp(&mut this.new.b, neutral);
            initial[position] = clamped;
            this.narrowed.extend(&holders);
            let mut last = this.for_with(looping, range, order, initial);
            this.narrowed.retain(|var| !holders.contains(var));
            let b = &mut this.new.b;
            let (is_neutral, widened) =
                (b.binary(Op::Eq, last[position], clamped), b.convert(Op::Resize, last[position], Ty::I64));
            last[position] = b.select(is_neutral, neutral, widened);
            last
        };
        self.if_else(fits, in_32_bits, |this| this.for_with(looping, range, order, initial.clone()))
    }

    fn combine(&mut self, old: &Combine, number: usize) {
        let [running, mut values, mut neutral] =
            [&old.running, &old.values, &old.neutral].map(|it| self.new.get_all(it));
        values[number] = self.new.b.convert(Op::Resize, values[number], Ty::I32);
        neutral[number] = clamp(&mut self.new.b, neutral[number]);
        let mut params = Vec::new();
        let operator = self.block(Nesting::Branch, |this| {
            params = this.new.b.vars_like(&[&running[..], &values].concat());
            let args = crate::loops::values(&params);
            this.apply(old, &args[..running.len()], &args[running.len()..])
        });
        let results = self.new.b.vars_like(&running);
        self.new.set_all(&old.results, crate::loops::values(&results));
        let combine = Combine { params, operator, neutral, commutative: old.commutative, running, values, results };
        self.new.b.push(Inst::Combine(Box::new(combine)));
    }
}

fn clamp(b: &mut Builder, value: Val) -> Val {
    let raised = b.binary(Op::Max, value, LEAST);
    let clamped = b.binary(Op::Min, raised, MOST);
    b.convert(Op::Resize, clamped, Ty::I32)
}

impl Rewrite for Narrow {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.new
    }

    fn inst(&mut self, inst: &Inst) {
        match inst {
            Inst::Loop(looping) if let Some(choice) = Choice::of(looping, &self.uses) => {
                let last = self.looping(looping, choice);
                self.new.set_all(&looping.results, last);
            }
            Inst::Combine(combine)
                if let Some(number) = combine.results.iter().position(|it| self.narrowed.contains(it)) =>
            {
                self.combine(combine, number);
            }
            Inst::Op { dst, op, args }
                if args.iter().any(|arg| arg.var().is_some_and(|it| self.narrowed.contains(&it))) =>
            {
                let narrow = |&arg: &Val| match arg {
                    Val::Const(Ty::I64, constant) => Val::int(Ty::I32, constant),
                    _ => self.new.get(arg),
                };
                let args: Args = args.iter().map(narrow).collect();
                let value = self.new.b.op(*op, &args);
                self.new.set(*dst, value);
            }
            _ => self.keep(inst),
        }
    }
}
