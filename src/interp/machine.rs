//! The state of one call: what each name stands for, and how a statement changes that.
//!
//! A name has one slot. Binding it saves the slot's old value on a trail, and the end of a scope puts that back, which
//! both frees arrays and makes recursion work.

use super::{
    Interpreter, Result, Unspecified, accumulators::Accumulator, array::Array, heap::Heap, invalid, prim, value::Value,
};
use crate::{
    ir::{Body, Exp, Lambda, MessagePart, Name, Names, Operand, Prim, Program, Scalar, Stm, Tuning, Type},
    value::{Controls, Failure},
};

/// More stack than running one level of nesting takes, and how much to add when less is left.
const STACK_RED_ZONE: usize = 128 << 10;
const STACK_SEGMENT: usize = 8 << 20;

pub struct Machine<'p> {
    pub program: &'p Program,
    pub names: &'p Names,
    pub tuning: &'p Tuning,
    pub scratch_byte: u8,
    controls: &'p Controls,
    slots: Vec<Option<Value>>,
    trail: Vec<(Name, Option<Value>)>,
    pub heap: Heap,
    /// Those of the `with_acc`s that are running, outermost first.
    pub accumulators: Vec<Accumulator<'p>>,
    /// The names of the functions that are running, outermost first.
    pub calls: Vec<&'p str>,
    /// `None` if nobody asked.
    pub unspecified: Option<Unspecified>,
}

impl<'p> Machine<'p> {
    pub fn new(interpreter: &'p Interpreter, controls: &'p Controls, unspecified: Option<Unspecified>) -> Self {
        let Interpreter { program, tuning, scratch_byte, .. } = interpreter;
        Machine {
            program,
            names: &program.names,
            tuning,
            scratch_byte: *scratch_byte,
            controls,
            slots: vec![None; program.names.count()],
            trail: Vec::new(),
            heap: Heap::new(controls.memory_limit),
            accumulators: Vec::new(),
            calls: Vec::new(),
            unspecified,
        }
    }

    pub fn note(&mut self, record: impl FnOnce(&mut Unspecified)) {
        self.unspecified.as_mut().map(record);
    }

    pub fn poll(&self) -> Result<()> {
        match &self.controls.cancel {
            Some(cancel) if cancel.load(std::sync::atomic::Ordering::Relaxed) => Err(Failure::Cancelled),
            _ => Ok(()),
        }
    }

    fn lookup(&self, name: Name) -> Result<&Value> {
        match &self.slots[name.index()] {
            Some(Value::Array(array)) if !array.is_live() => {
                invalid(format!("{} is used after it was consumed", self.names.spelling(name)))
            }
            Some(value) => Ok(value),
            None => invalid(format!("{} is not in scope", self.names.spelling(name))),
        }
    }

    pub fn value(&self, operand: Operand) -> Result<Value> {
        match operand {
            Operand::Var(name) => self.lookup(name).cloned(),
            Operand::Const(scalar) => Ok(Value::Scalar(scalar)),
        }
    }

    pub fn values(&self, operands: &[Operand]) -> Result<Vec<Value>> {
        let mut values = Vec::with_capacity(operands.len());
        for &operand in operands {
            values.push(self.value(operand)?);
        }
        Ok(values)
    }

    pub fn scalar(&self, operand: Operand) -> Result<Scalar> {
        match operand {
            Operand::Var(name) => self.lookup(name)?.scalar(),
            Operand::Const(scalar) => Ok(scalar),
        }
    }

    pub fn int(&self, operand: Operand) -> Result<i64> {
        Ok(self.scalar(operand)?.as_i64())
    }

    pub fn ints(&self, operands: &[Operand]) -> Result<Vec<i64>> {
        operands.iter().map(|&operand| self.int(operand)).collect()
    }

    pub fn array(&self, name: Name) -> Result<&Array> {
        self.lookup(name)?.array()
    }

    pub fn consume(&mut self, name: Name) -> Result<Array> {
        let array = self.array(name)?.clone();
        self.heap.consume(&array)
    }

    /// An array of the type of `name`.
    pub fn allocate(&self, name: Name, byte: u8) -> Result<Array> {
        let ty = self.names.ty(name);
        self.heap.allocate(ty.prim(), &self.ints(ty.shape())?, byte)
    }

    pub fn bind(&mut self, name: Name, value: Value) {
        self.trail.push((name, self.slots[name.index()].replace(value)));
    }

    /// Binds all the names before it checks their types, since one may be a size of another.
    pub fn bind_all(&mut self, names: impl ExactSizeIterator<Item = Name> + Clone, values: Vec<Value>) -> Result<()> {
        if names.len() != values.len() {
            return invalid(format!("expected {} values, but found {}", names.len(), values.len()));
        }
        names.clone().zip(values).for_each(|(name, value)| self.bind(name, value));
        names.into_iter().try_for_each(|name| self.check_type(name))
    }

    fn check_type(&self, name: Name) -> Result<()> {
        let (ty, value) = (self.names.ty(name), self.lookup(name)?);
        let fits = match (ty, value) {
            (Type::Scalar(prim), Value::Scalar(scalar)) => *prim == scalar.ty(),
            (Type::Array(element, shape), Value::Array(array)) => {
                (*element, shape.len()) == (array.element(), array.rank())
                    && shape.iter().enumerate().all(|(dim, &size)| self.int(size) == Ok(array.size(dim)))
            }
            (Type::Acc(_) | Type::Scalar(Prim::Unit), Value::Acc(_)) => true,
            _ => false,
        };
        if fits {
            return Ok(());
        }
        let show =
            |shape: Vec<i64>, element| shape.iter().map(|size| format!("[{size}]")).collect::<String>() + element;
        let (wanted, found) =
            (show(self.ints(ty.shape())?, ty.prim().name()), show(value.shape(), value.element().name()));
        invalid(format!("{} has type {wanted}, but its value has type {found}", self.names.spelling(name)))
    }

    /// Forgets afterwards what `run` binds.
    pub fn scoped<T>(&mut self, run: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mark = self.trail.len();
        let result = run(self);
        while self.trail.len() > mark {
            if let Some((name, old)) = self.trail.pop() {
                self.slots[name.index()] = old;
            }
        }
        result
    }

    /// Leaves the body's names bound.
    pub fn body(&mut self, body: &'p Body) -> Result<Vec<Value>> {
        self.poll()?;
        for stm in &body.stms {
            self.stm(stm)?;
        }
        self.values(&body.results)
    }

    pub fn apply(&mut self, lambda: &'p Lambda, args: Vec<Value>) -> Result<Vec<Value>> {
        self.scoped(|machine| {
            machine.bind_all(lambda.params.iter().copied(), args)?;
            machine.body(&lambda.body)
        })
    }

    pub fn stm(&mut self, stm: &'p Stm) -> Result<()> {
        let mut result = self.bind_pattern(&stm.pattern, &stm.exp);
        if let Err(Failure::Invalid { location: location @ None, .. }) = &mut result {
            location.clone_from(&stm.aux.location);
        }
        if let (Err(Failure::Assertion { location, .. }), Exp::Assert(..)) = (&mut result, &stm.exp) {
            location.clone_from(&stm.aux.location);
        }
        result
    }

    fn bind_pattern(&mut self, pattern: &'p [Name], exp: &'p Exp) -> Result<()> {
        let nested: &dyn Fn(&mut Self) -> Result<Vec<Value>> = match exp {
            Exp::Match(branches) => &|machine| machine.branch(branches),
            Exp::Loop(repetition) => &|machine| machine.repeat(repetition),
            Exp::Apply(call) => &|machine| machine.apply_function(call),
            Exp::WithAcc(with_acc) => &|machine| machine.with_acc(with_acc),
            Exp::Soac(soac) => &|machine| machine.soac(pattern, soac),
            Exp::SegOp(op) => &|machine| machine.seg_op(pattern, op),
            Exp::Versions { nested, outer } => &|machine| machine.seg_op(pattern, machine.version(nested, outer)?),
            Exp::Gpu(body) => &|machine| machine.gpu_body(body),
            _ => return self.bind_basic(pattern, exp),
        };
        let values = stacker::maybe_grow(STACK_RED_ZONE, STACK_SEGMENT, || nested(self))?;
        self.bind_all(pattern.iter().copied(), values)
    }

    /// Runs an expression that has no body, and so has one result.
    fn bind_basic(&mut self, pattern: &[Name], exp: &'p Exp) -> Result<()> {
        let &[name] = pattern else { return invalid(format!("expected {} values, but found 1", pattern.len())) };
        let value = match exp {
            Exp::Prim(op, operands) => {
                let mut args = [Scalar::UNIT; 3];
                for (arg, &operand) in args.iter_mut().zip(operands.as_slice()) {
                    *arg = self.scalar(operand)?;
                }
                Value::Scalar(prim::evaluate(*op, &args))
            }
            Exp::Operand(operand) | Exp::Opaque(operand) => self.value(*operand)?,
            Exp::Trace(label, operand) => {
                let value = self.value(*operand)?;
                self.controls.trace.iter().for_each(|report| report(&format!("{label}: {value}")));
                value
            }
            Exp::Assert(condition, message) => self.assert(*condition, message)?,
            Exp::UserParam(key, default) => self.tuning.get(key).map_or(self.value(*default)?, Value::from),
            Exp::Size(op) => self.size_op(op)?,
            Exp::UpdateAcc { acc, indices, values, checked } => self.update_acc(*acc, indices, values, *checked)?,
            _ => self.array_op(name, exp)?,
        };
        self.bind(name, value);
        self.check_type(name)
    }

    fn assert(&self, condition: Operand, message: &[MessagePart]) -> Result<Value> {
        if self.scalar(condition)?.as_bool() {
            return Ok(Scalar::UNIT.into());
        }
        let parts = message.iter().map(|part| match part {
            MessagePart::Text(text) => Ok(text.to_string()),
            MessagePart::Value(operand) => Ok(self.value(*operand)?.to_string()),
        });
        Err(Failure::Assertion { message: parts.collect::<Result<_>>()?, location: None })
    }
}
