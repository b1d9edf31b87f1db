//! The state of one call: what each name stands for, and how a statement changes that.
//!
//! A name has one slot. Binding it saves the slot's old value on a trail, and the end of a scope puts that back, which
//! both frees arrays and makes recursion work.

use std::time::Instant;

use super::{
    Interpreter, Result, Unspecified,
    accumulators::Accumulator,
    array::Array,
    heap::Heap,
    invalid, invalidity, prim,
    value::{Value, push},
};
use crate::{
    ir::{
        Body, DimIndex, Exp, Lambda, MessagePart, Name, Names, Operand, Prim, PrimOp, Program, Scalar, Stm, Tuning,
        Type,
    },
    value::{Controls, Failure, ProfileSink},
};

/// More stack than running one level of nesting takes, and how much to add when less is left.
const STACK_RED_ZONE: usize = 128 << 10;
const STACK_SEGMENT: usize = 8 << 20;

pub struct Machine<'p> {
    pub program: &'p Program,
    pub names: &'p Names,
    pub tuning: &'p Tuning,
    pub scratch_byte: u8,
    pub first_write_wins: bool,
    pub false_neutral: Option<&'p std::sync::OnceLock<String>>,
    controls: &'p Controls,
    /// `None` inside a parallel operation: only the outermost are timed.
    profile: Option<&'p ProfileSink>,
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
            first_write_wins: interpreter.first_write_wins,
            false_neutral: interpreter.false_neutral.as_ref(),
            controls,
            profile: controls.profile.as_ref(),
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

    #[inline(always)]
    pub fn poll(&self) -> Result<()> {
        match &self.controls.cancel {
            Some(cancel) if cancel.load(std::sync::atomic::Ordering::Relaxed) => Err(Failure::Cancelled.into()),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn lookup(&self, name: Name) -> Result<&Value> {
        match &self.slots[name.index()] {
            Some(Value::Array(array)) if !array.is_live() => Err(self.misuse(name, "is used after it was consumed")),
            Some(value) => Ok(value),
            None => Err(self.misuse(name, "is not in scope")),
        }
    }

    #[cold]
    pub fn misuse(&self, name: Name, complaint: &str) -> Box<Failure> {
        invalidity(format!("{} {complaint}", self.names.spelling(name)))
    }

    #[inline(always)]
    pub fn value(&self, operand: Operand) -> Result<Value> {
        match operand {
            Operand::Var(name) => self.lookup(name).cloned(),
            Operand::Const(scalar) => Ok(Value::Scalar(scalar)),
        }
    }

    pub fn values(&self, operands: &[Operand]) -> Result<Vec<Value>> {
        operands.iter().map(|&operand| self.value(operand)).collect()
    }

    #[inline(always)]
    pub fn scalar(&self, operand: Operand) -> Result<Scalar> {
        match operand {
            Operand::Const(scalar) => Ok(scalar),
            Operand::Var(name) => match self.slots[name.index()] {
                Some(Value::Scalar(scalar)) => Ok(scalar),
                _ => self.lookup(name)?.scalar(),
            },
        }
    }

    #[inline(always)]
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
    pub fn allocate(&self, name: Name) -> Result<Array> {
        let ty = self.names.ty(name);
        self.heap.allocate(ty.prim(), &self.ints(ty.shape())?)
    }

    #[inline(never)]
    pub fn bind(&mut self, name: Name, value: Value) {
        let is_scalar = matches!(value, Value::Scalar(_));
        let old = self.slots[name.index()].replace(value);
        // Scalars hold no memory, and only a nested call can hide one that is needed.
        if !is_scalar || self.calls.len() > 1 {
            self.trail.push((name, old));
        }
    }

    /// The same for a scalar, which is most of the work.
    #[inline(always)]
    pub fn bind_scalar(&mut self, name: Name, scalar: Scalar) {
        match &mut self.slots[name.index()] {
            Some(Value::Scalar(old)) if self.calls.len() <= 1 => *old = scalar,
            _ => self.bind(name, scalar.into()),
        }
    }

    #[inline(always)]
    fn bind_typed_scalar(&mut self, name: Name, scalar: Scalar) -> Result<()> {
        self.bind_scalar(name, scalar);
        if matches!(self.names.ty(name), Type::Scalar(prim) if *prim == scalar.ty()) {
            return Ok(());
        }
        self.check_type(name)
    }

    /// Takes the values, and binds all the names before it checks their types, since one may be a size of another.
    #[inline(always)]
    pub fn bind_all<T>(&mut self, binders: &[T], name: impl Fn(&T) -> Name, values: &mut Vec<Value>) -> Result<()> {
        if binders.len() != values.len() {
            return invalid(format!("expected {} values, but found {}", binders.len(), values.len()));
        }
        let mut are_scalars = true;
        for (binder, value) in binders.iter().zip(&*values) {
            if let &Value::Scalar(scalar) = value {
                self.bind_typed_scalar(name(binder), scalar)?;
            } else {
                self.bind(name(binder), value.clone());
                are_scalars = false;
            }
        }
        values.clear();
        if are_scalars { Ok(()) } else { binders.iter().try_for_each(|binder| self.check_type(name(binder))) }
    }

    fn check_type(&self, name: Name) -> Result<()> {
        let fits = match (self.names.ty(name), &self.slots[name.index()]) {
            (Type::Scalar(prim), Some(Value::Scalar(scalar))) => *prim == scalar.ty(),
            (Type::Array(element, shape), Some(Value::Array(array))) => self.has_type(array, *element, shape),
            (Type::Acc(_) | Type::Scalar(Prim::Unit), Some(Value::Acc(_))) => true,
            _ => false,
        };
        if fits { Ok(()) } else { self.type_mismatch(name) }
    }

    fn has_type(&self, array: &Array, element: Prim, shape: &[Operand]) -> bool {
        array.is_live()
            && (element, shape.len()) == (array.element(), array.rank())
            && shape.iter().enumerate().all(|(dim, &size)| self.int(size).is_ok_and(|size| size == array.size(dim)))
    }

    #[cold]
    fn type_mismatch(&self, name: Name) -> Result<()> {
        let (ty, value) = (self.names.ty(name), self.lookup(name)?);
        let show = |shape: Vec<i64>, element: Prim| {
            shape.iter().map(|size| format!("[{size}]")).collect::<String>() + element.name()
        };
        let (wanted, found) = (show(self.ints(ty.shape())?, ty.prim()), show(value.shape(), value.element()));
        invalid(format!("{} has type {wanted}, but its value has type {found}", self.names.spelling(name)))
    }

    /// Forgets afterwards what `run` binds.
    #[inline(always)]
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

    /// Adds the body's results to `values`, and leaves its names bound.
    pub fn body(&mut self, body: &'p Body, values: &mut Vec<Value>) -> Result<()> {
        self.poll()?;
        for stm in &body.stms {
            self.stm(stm)?;
        }
        for &result in &body.results {
            match result {
                Operand::Var(name) => push(values, self.lookup(name)?),
                Operand::Const(scalar) => values.push(scalar.into()),
            }
        }
        Ok(())
    }

    /// The results of a body that has a scope of its own.
    pub fn block(&mut self, body: &'p Body) -> Result<Vec<Value>> {
        let mut results = Vec::new();
        self.scoped(|machine| machine.body(body, &mut results)).and(Ok(results))
    }

    /// Replaces the arguments in `values` with the results, so that a caller that repeats this allocates nothing.
    pub fn apply(&mut self, lambda: &'p Lambda, values: &mut Vec<Value>) -> Result<()> {
        self.scoped(|machine| {
            machine.bind_all(&lambda.params, |&name| name, values)?;
            machine.body(&lambda.body, values)
        })
    }

    #[inline(always)]
    pub fn stm(&mut self, stm: &'p Stm) -> Result<()> {
        let result = match (&stm.exp, stm.pattern.as_slice()) {
            (Exp::Prim(op, operands), &[name]) => self.bind_prim(name, *op, operands),
            (&Exp::Index(array, ref slice), &[name]) if let [DimIndex::Fix(index)] = slice[..] => {
                self.bind_element(name, array, index)
            }
            (exp, _)
                if let Some(report) = self.profile
                    && let Some(keyword) = exp.parallel_keyword() =>
            {
                self.profiled(stm, keyword, report)
            }
            _ => self.bind_pattern(stm),
        };
        result.map_err(|failure| located(failure, stm))
    }

    #[inline(always)]
    fn bind_prim(&mut self, name: Name, op: PrimOp, operands: &[Operand]) -> Result<()> {
        let (x, y, z) = match *operands {
            [x] => self.scalar(x).map(|x| (x, x, x))?,
            [x, y] => self.scalar(x).and_then(|x| self.scalar(y).map(|y| (x, y, y)))?,
            [x, y, z] => (self.scalar(x)?, self.scalar(y)?, self.scalar(z)?),
            _ => return invalid(format!("{op} cannot take {} operands", operands.len())),
        };
        self.bind_typed_scalar(name, prim::apply(op, x, y, z))
    }

    fn bind_element(&mut self, name: Name, array: Name, index: Operand) -> Result<()> {
        let element = self.array(array)?.get(&[self.int(index)?])?.scalar()?;
        self.bind_typed_scalar(name, element)
    }

    fn profiled(&mut self, stm: &'p Stm, keyword: &str, report: &'p ProfileSink) -> Result<()> {
        self.profile = None;
        let start = Instant::now();
        let result = self.bind_pattern(stm);
        let (location, duration) = (stm.aux.location.as_deref(), start.elapsed());
        report(crate::value::Operation { name: keyword, location, duration, threads: 1 });
        self.profile = Some(report);
        result
    }

    #[inline(never)]
    fn bind_pattern(&mut self, stm @ Stm { pattern, exp, .. }: &'p Stm) -> Result<()> {
        let nested: &dyn Fn(&mut Self) -> Result<Vec<Value>> = match exp {
            Exp::Match(branches) => &|machine| machine.branch(branches),
            Exp::Loop(repetition) => &|machine| machine.repeat(repetition),
            Exp::Apply(call) => &|machine| machine.apply_function(call),
            Exp::WithAcc(with_acc) => &|machine| machine.with_acc(with_acc),
            Exp::Soac(soac) => &|machine| machine.soac(pattern, soac),
            Exp::SegOp(op) => &|machine| machine.seg_op(pattern, op),
            Exp::Versions { nested, outer } => &|machine| machine.seg_op(pattern, machine.version(nested, outer)?),
            Exp::Gpu(body) => &|machine| machine.gpu_body(body),
            _ => return self.bind_basic(stm),
        };
        let mut values = crate::stack::with_fallible_stack(STACK_RED_ZONE, STACK_SEGMENT, || nested(self))
            .map_err(Failure::from)??;
        self.bind_all(pattern, |&name| name, &mut values)
    }

    /// Runs an expression that has no body, and so has one result.
    #[inline(never)]
    fn bind_basic(&mut self, Stm { pattern, exp, aux }: &'p Stm) -> Result<()> {
        let &[name] = &pattern[..] else { return invalid(format!("expected {} values, but found 1", pattern.len())) };
        let value = match exp {
            Exp::Operand(operand) | Exp::Opaque(operand) => self.value(*operand)?,
            Exp::Trace(label, operand) => {
                let value = self.value(*operand)?;
                if let Value::Array(array) = &value {
                    array.need_elements()?;
                }
                self.controls.trace.iter().for_each(|report| report(&format!("{label}: {value}")));
                value
            }
            Exp::Assert(condition, message) => self.assert(*condition, message)?,
            Exp::UserParam(key, default) => self.tuning.get(key).map_or(self.value(*default)?, Value::from),
            Exp::Size(op) => self.size_op(op)?,
            Exp::UpdateAcc { acc, indices, values, checked } => self.update_acc(*acc, indices, values, *checked)?,
            _ => self.array_op(name, exp, aux)?,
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
        Err(Failure::Assertion { message: parts.collect::<Result<_>>()?, location: None }.into())
    }
}

/// Gives the failure the statement's location, if it arose there.
#[cold]
fn located(mut failure: Box<Failure>, stm: &Stm) -> Box<Failure> {
    if let (Failure::Invalid { location: location @ None, .. }, _)
    | (Failure::Assertion { location, .. }, Exp::Assert(..)) = (&mut *failure, &stm.exp)
    {
        location.clone_from(&stm.aux.location);
    }
    failure
}
