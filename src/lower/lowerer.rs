//! The state of lowering, and its access to names and messages.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Settings, Value, View, accumulators::Accumulator, function::Functions, ownership::Reference, plan::Plan, scalar,
    usage::Usage,
};
use crate::{
    analysis::{Demands, Stencil, stencils},
    ir::{Name, Names, Operand, Prim, Program, Text},
    loops::*,
    passes::Partitions,
};

pub struct Lowerer<'a> {
    pub b: Builder,
    pub(super) module: Module,
    pub(super) program: &'a Program,
    pub(super) names: &'a Names,
    pub(super) settings: &'a Settings<'a>,
    pub(super) usage: &'a Usage,
    pub(super) demands: &'a Demands,
    pub(super) plan: Plan,
    pub(super) stencils: FxHashMap<Name, Stencil>,
    pub(super) partitions: &'a Partitions,
    pub(super) functions: Functions<'a>,
    /// By name. A lambda that is lowered again just overwrites its entries.
    values: Vec<Option<Value>>,
    pub(super) references: Vec<Reference>,
    /// Arrays about to be made, with the place where they are wanted.
    pub(super) placed: FxHashMap<Name, View>,
    /// The concatenations whose memory is there, since a part has its place in it, and the arrays that have such places.
    pub(super) joined: FxHashMap<Name, View>,
    pub(super) in_place: FxHashSet<Name>,
    /// Memory that the kernels being made may write: results placed there, and arrays that they consume.
    pub(super) outputs: FxHashSet<Val>,
    /// Set once the kernel being made updates part of an array that it was given, rather than one of its results.
    pub(super) updates_input: bool,
    /// The checks that must pass before an array is used: see `deferred`.
    pub(super) deferred_checks: FxHashMap<Name, Vec<Inst>>,
    /// The results of primitive operations that a kernel knows without computing them.
    pub(super) substitutes: FxHashMap<Name, Val>,
    /// By token.
    pub(super) accumulators: FxHashMap<Name, Accumulator<'a>>,
    /// How many kernels lie around the code being made, counting one for a function that a kernel calls.
    pub(super) kernel_depth: usize,
    /// The name of the IR's function being lowered; empty for the constants.
    pub(super) function_name: Text,
    pub(super) location: Option<Text>,
    /// The first construct that could not be lowered. What is built after it is thrown away.
    pub(super) unsupported: Option<String>,
}

impl Build for Lowerer<'_> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.b
    }
}

impl<'a> Lowerer<'a> {
    pub(super) fn new(
        program: &'a Program,
        settings: &'a Settings<'a>,
        usage: &'a Usage,
        demands: &'a Demands,
        plan: Plan,
        partitions: &'a Partitions,
    ) -> Self {
        Lowerer {
            b: Builder::default(),
            module: Module::default(),
            program,
            names: &program.names,
            settings,
            usage,
            demands,
            plan,
            stencils: stencils(program),
            partitions,
            functions: Functions::new(program),
            values: vec![None; program.names.count()],
            references: Vec::new(),
            placed: FxHashMap::default(),
            joined: FxHashMap::default(),
            in_place: FxHashSet::default(),
            outputs: FxHashSet::default(),
            updates_input: false,
            deferred_checks: FxHashMap::default(),
            substitutes: FxHashMap::default(),
            accumulators: FxHashMap::default(),
            kernel_depth: 0,
            function_name: Text::default(),
            location: None,
            unsupported: None,
        }
    }

    /// `None` until the statement that binds the name has been lowered.
    pub(super) fn known(&self, name: Name) -> Option<&Value> {
        self.values[name.index()].as_ref()
    }

    fn bound(&self, name: Name) -> &Value {
        self.known(name).unwrap_or_else(|| panic!("{} is used before it is bound", self.names.spelling(name)))
    }

    pub(super) fn value(&self, operand: impl Into<Operand>) -> Value {
        match operand.into() {
            Operand::Var(name) => self.bound(name).clone(),
            Operand::Const(value) => Value::Scalar(scalar::constant(value)),
        }
    }

    pub(super) fn values_of(&self, operands: &[Operand]) -> Vec<Value> {
        operands.iter().map(|&operand| self.value(operand)).collect()
    }

    pub(super) fn scalar(&self, operand: Operand) -> Val {
        match operand {
            Operand::Var(name) => self.bound(name).scalar(),
            Operand::Const(value) => scalar::constant(value),
        }
    }

    pub(super) fn scalars(&self, operands: &[Operand]) -> Vec<Val> {
        operands.iter().map(|&operand| self.scalar(operand)).collect()
    }

    /// An array, or a scalar as a view without dimensions.
    pub(super) fn view(&self, operand: impl Into<Operand>) -> View {
        let operand = operand.into();
        View::of(self.names.prim_of(operand), &self.value(operand))
    }

    /// The shape in the type of `name`.
    pub(super) fn shape_of(&self, name: Name) -> Vec<Val> {
        self.scalars(self.names.ty(name).shape())
    }

    pub(super) fn bind_scalar(&mut self, name: Name, value: Val) {
        self.values[name.index()] = Some(Value::Scalar(value));
    }

    /// Arrays take their sizes from their types, so that equal sizes are the same `Val`.
    pub(super) fn bind(&mut self, names: &[Name], values: Vec<Value>) {
        assert_eq!(names.len(), values.len(), "each name gets one value");
        for (name, value) in names.iter().zip(values) {
            self.values[name.index()] = Some(value);
        }
        for &name in names {
            let shape = self.shape_of(name);
            if let Some(Value::Array(view)) = &mut self.values[name.index()] {
                view.dims.iter_mut().zip(shape).for_each(|(dim, size)| dim.size = size);
            }
        }
    }

    /// What a name would stand for if bound to `view`, which is of an array that the IR reads.
    pub(super) fn fetch(&mut self, view: View) -> Value {
        let stable = self.b.is_captured(view.memory())
            && !self.outputs.contains(&view.memory())
            && !self.settings.target.is_device();
        if view.rank() == 0 { Value::Scalar(view.read(&mut self.b, stable)) } else { Value::Array(view) }
    }

    /// The same for memory that lowering itself writes.
    pub(super) fn fetch_current(&mut self, view: View) -> Value {
        if view.rank() == 0 { Value::Scalar(view.read(&mut self.b, false)) } else { Value::Array(view) }
    }

    pub(super) fn message(&mut self, parts: Vec<MessagePart>, asserted: bool) -> MessageId {
        self.module.messages.push(Message { parts, location: self.location.clone(), asserted });
        MessageId(self.module.messages.len() as u32 - 1)
    }

    /// Fails unless the condition holds. Each `{}` in the template stands for one of the `I64` values.
    pub(super) fn require(&mut self, condition: Val, template: &str, values: &[Val]) {
        if condition != true.into() {
            let parts =
                template.split("{}").flat_map(|text| [MessagePart::Value(Prim::I64), MessagePart::Text(text.into())]);
            let message = self.message(parts.skip(1).collect(), false);
            self.b.push(Inst::Check { condition, message, values: values.to_vec() });
        }
    }

    /// Records that `what` cannot be compiled, and gives stand-ins for the values of `pattern`.
    pub(super) fn refuse(&mut self, what: &str, pattern: &[Name]) -> Vec<Value> {
        let place = self.location.as_ref().map(|location| format!(" at {location}")).unwrap_or_default();
        self.unsupported.get_or_insert_with(|| format!("this back end cannot compile {what}{place}"));
        pattern.iter().map(|&name| self.stand_in(name)).collect()
    }

    /// Zeros, for a name whose value does not matter. An array gets its sizes when it is bound.
    pub(super) fn stand_in(&self, name: Name) -> Value {
        let ty = self.names.ty(name);
        if ty.is_acc() {
            return Value::Acc;
        }
        let zero = Value::Scalar(Val::Const(scalar::register(ty.prim()), 0));
        if ty.is_array() { Value::Array(View::of(ty.prim(), &zero).repeated(&vec![0.into(); ty.rank()])) } else { zero }
    }
}
