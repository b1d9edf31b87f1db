//! Matches, and how values, and the references to their memory, pass through control flow.

use super::{
    Lowerer, Value, View,
    cases::Choice,
    ownership::Reference,
    scalar,
    view::{Dim, Source},
};
use crate::{
    ir::{Match, Name, Type},
    loops::*,
};

const LONGEST_AT_HOME: i64 = 128;

/// A lowered branch, which still has to yield its values and release its references.
struct Branch {
    block: Block,
    values: Vec<Value>,
    references: Vec<Reference>,
}

impl Branch {
    fn holds(&self, owner: Val) -> bool {
        self.references.iter().any(|reference| reference.owner == owner)
    }
}

impl<'a> Lowerer<'a> {
    pub(super) fn matching(&mut self, pattern: &[Name], matching: &'a Match) -> Vec<Value> {
        let destinations: Vec<Option<View>> =
            pattern.iter().map(|&name| self.placed.remove(&name).or_else(|| self.home_for(name))).collect();
        self.cases(Choice { matching, pattern, destinations: &destinations })
    }

    /// Lanes that part ways cannot each have another block, so in a kernel a short array that passes through a branch or a
    /// `while` loop is copied to a block that they share.
    pub(super) fn wants_home(&self, name: Name) -> bool {
        let ty = self.names.ty(name);
        let length = ty.shape().iter().try_fold(1_i64, |length, size| length.checked_mul(size.int()?));
        let is_short = ty.is_array() && length.is_some_and(|length| (1..=LONGEST_AT_HOME).contains(&length));
        is_short && self.kernel_depth > 0 && !self.settings.target.is_device() && self.usage.root(name) == name
    }

    fn home_for(&mut self, name: Name) -> Option<View> {
        (self.wants_home(name) && self.demands.on(name).is_none()).then(|| self.allocate_for(name))
    }

    /// An `if` of any values. Nothing is copied: where the branches' arrays lie differently, the strides are variables.
    pub(super) fn choose(
        &mut self,
        condition: Val,
        then: impl FnOnce(&mut Self) -> Vec<Value>,
        otherwise: impl FnOnce(&mut Self) -> Vec<Value>,
    ) -> Vec<Value> {
        if let Some(known) = condition.as_int() {
            return if known != 0 { then(self) } else { otherwise(self) };
        }
        let (then, otherwise) = (self.branch(then), self.branch(otherwise));
        // Where both give memory of one block from outside, the result can go on borrowing it.
        let is_borrowed = |(x, y): (&Value, &Value)| {
            x.view().zip(y.view()).is_some_and(|(x, y)| x.owner() == y.owner() && !then.holds(x.owner()))
        };
        let borrowed: Vec<bool> = then.values.iter().zip(&otherwise.values).map(is_borrowed).collect();
        let models: Vec<(Value, Value)> = then.values.iter().cloned().zip(otherwise.values.iter().cloned()).collect();
        let [then, otherwise] = [then, otherwise].map(|branch| self.finish_branch(branch, &borrowed));

        let mut joined = self.b.join(condition, then, otherwise).into_iter();
        let mut next = || joined.next().expect("each branch yields all parts of its values");
        let rebuild = |(models, borrowed): ((Value, Value), bool)| match models {
            (Value::Array(x), Value::Array(y)) => {
                let source = Source::Memory { memory: next(), owner: next() };
                let (offset, dims) = (next(), x.dims.iter().map(|_| Dim { size: next(), stride: next() }).collect());
                let view = View { prim: x.prim, source, offset, dims, dense: x.dense.min(y.dense) };
                if !borrowed {
                    self.hold(view.owner());
                }
                Value::Array(view)
            }
            (Value::Scalar(_), Value::Scalar(_)) => Value::Scalar(next()),
            (Value::Acc, Value::Acc) => Value::Acc,
            different => panic!("the branches give different kinds of value: {different:?}"),
        };
        models.into_iter().zip(borrowed).map(rebuild).collect()
    }

    fn branch(&mut self, lower: impl FnOnce(&mut Self) -> Vec<Value>) -> Branch {
        self.b.open(Nesting::Branch);
        let (values, references) = self.collecting(|this| {
            let values = lower(this).into_iter();
            values
                .map(|value| if let Value::Array(view) = value { Value::Array(this.stored(view)) } else { value })
                .collect()
        });
        Branch { block: self.b.close(Vec::new()), values, references }
    }

    fn finish_branch(&mut self, Branch { block, values, mut references }: Branch, borrowed: &[bool]) -> Block {
        self.b.reopen(block);
        let mut yields = Vec::new();
        for (value, &borrowed) in values.iter().zip(borrowed) {
            match value {
                Value::Scalar(value) => yields.push(*value),
                Value::Array(view) => {
                    let owner = if borrowed { view.owner() } else { self.hand_over(view, &mut references) };
                    yields.extend([view.memory(), owner, view.offset]);
                    yields.extend(view.dims.iter().flat_map(|dim| [dim.size, dim.stride]));
                }
                Value::Acc => {}
            }
        }
        self.release(references);
        self.b.close(yields)
    }

    /// Normalised values as registers: a scalar is one, and an array is its memory, offset and owner.
    pub(super) fn registers(&mut self, values: &[Value], mut owner: impl FnMut(&mut Self, &View) -> Val) -> Vec<Val> {
        let mut registers = Vec::new();
        for value in values {
            match value {
                Value::Scalar(value) => registers.push(*value),
                Value::Array(view) => registers.extend([view.memory(), view.offset, owner(self, view)]),
                Value::Acc => {}
            }
        }
        registers
    }

    /// The values that `lower` gives, as registers that carry a reference for each array. All else is released.
    pub(super) fn passing_on(
        &mut self,
        mut leaving: Vec<Reference>,
        lower: impl FnOnce(&mut Self) -> Vec<Value>,
    ) -> Vec<Val> {
        let (values, made) =
            self.collecting(|this| lower(this).into_iter().map(|value| this.normalised(value)).collect::<Vec<_>>());
        leaving.extend(made);
        let registers = self.registers(&values, |this, view| this.hand_over(view, &mut leaving));
        self.release(leaving);
        registers
    }

    /// Binds `names` to what `registers` made, and gives their values.
    pub(super) fn bind_registers(&mut self, names: &[Name], registers: &[Val]) -> Vec<Value> {
        let (mut rest, mut arrays) = (registers, Vec::new());
        for &name in names {
            let (own, later) = rest.split_at(register_types(self.names.ty(name)).len());
            match *own {
                [value] => self.bind_scalar(name, value),
                [memory, offset, owner] => arrays.push((name, Source::Memory { memory, owner }, offset)),
                [] => self.bind(&[name], vec![Value::Acc]),
                _ => unreachable!("`register_types` gives no other number of registers"),
            }
            rest = later;
        }
        for (name, source, offset) in arrays {
            let shape = self.shape_of(name);
            let view = View::row_major(&mut self.b, self.names.ty(name).prim(), source, offset, &shape);
            self.bind(&[name], vec![Value::Array(view)]);
        }
        names.iter().map(|&name| self.value(name)).collect()
    }

    /// The same for what `passing_on` made, whose references the current scope takes.
    pub(super) fn receive(&mut self, names: &[Name], registers: &[Val]) -> Vec<Value> {
        let values = self.bind_registers(names, registers);
        values.iter().filter_map(Value::view).for_each(|view| self.hold(view.owner()));
        values
    }
}

/// The registers that a value of this type passes through loops and calls in.
pub fn register_types(ty: &Type) -> Vec<Ty> {
    match ty {
        Type::Scalar(prim) => vec![scalar::register(*prim)],
        Type::Array(..) => vec![Ty::PTR, Ty::I64, Ty::PTR],
        Type::Acc(_) => Vec::new(),
    }
}
