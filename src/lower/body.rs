//! Bodies and statements: what each kind of expression goes to, where results are put, and when memory is released.

use rustc_hash::FxHashMap;

use super::{Lowerer, Value, View, scalar};
use crate::{
    ir::{self, Body, Exp, Lambda, Mention, Name, Operand, Stm},
    loops::{self, *},
};

/// For each array that a body mentions, the position of the last statement that does.
pub struct LastUses(FxHashMap<Name, usize>);

impl LastUses {
    fn of(stms: &[Stm], results: &[Operand], names: &ir::Names) -> LastUses {
        let mut last = FxHashMap::default();
        for (position, stm) in stms.iter().enumerate() {
            stm.mentions(names, &mut |mention| match mention {
                Mention::Uses(name) if names.ty(name).is_array() => _ = last.insert(name, position),
                _ => {}
            });
        }
        last.extend(results.iter().filter_map(|result| Some((result.var()?, usize::MAX))));
        LastUses(last)
    }
}

/// Where a statement stands in its body.
#[derive(Clone, Copy)]
pub struct Position {
    pub index: usize,
    /// The body manages the references from this one on.
    pub base: usize,
}

impl<'a> Lowerer<'a> {
    pub(super) fn body(&mut self, body: &'a Body) -> Vec<Value> {
        self.statements(&body.stms, &body.results, self.references.len(), &[])
    }

    /// The references from `base` on belong to `params`, and are released at their last use like the statements' own.
    pub(super) fn statements(
        &mut self,
        stms: &'a [Stm],
        results: &[Operand],
        base: usize,
        params: &[Name],
    ) -> Vec<Value> {
        self.run_statements(stms, results, base, params);
        results.iter().filter_map(|result| result.var()).for_each(|result| self.check_array(result));
        self.values_of(results)
    }

    /// A branch of the match that binds `pattern`.
    pub(super) fn branch_into(
        &mut self,
        body: &'a Body,
        pattern: &[Name],
        destinations: &[Option<View>],
    ) -> Vec<Value> {
        self.placing(&body.results, destinations, |this| {
            this.run_statements(&body.stms, &body.results, this.references.len(), &[]);
            for ((result, &receiver), destination) in body.results.iter().zip(pattern).zip(destinations) {
                match (result.var(), destination) {
                    (Some(result), Some(_)) => this.check_array(result),
                    (Some(result), None) => this.check_branch_result(result, receiver),
                    (None, _) => {}
                }
            }
            this.values_of(&body.results)
        })
    }

    fn run_statements(&mut self, stms: &'a [Stm], results: &[Operand], base: usize, params: &[Name]) {
        let mut last_uses = None;
        let mut keep_for = |this: &mut Self, names: &[Name], index: usize| {
            if this.references.len() > base {
                let last_uses = last_uses.get_or_insert_with(|| LastUses::of(stms, results, this.names));
                this.extend_references(names, last_uses, Position { index, base });
            }
        };
        keep_for(self, params, 0);
        for (index, stm) in stms.iter().enumerate() {
            let values = self.at_statement(stm, |this| {
                stm.pattern.iter().for_each(|&name| this.find_place(name, stms, index));
                ir::with_stack(|| this.checked_exp(stm, Position { index, base }))
            });
            stm.pattern.iter().for_each(|&name| self.settle_place(name));
            let written = stm.pattern.iter().zip(&values).filter(|&(&name, _)| self.usage.is_written(name));
            for memory in written.filter_map(|(_, value)| value.view()).map(View::memory) {
                let is_new = self.outputs.insert(memory);
                self.updates_input |= is_new && self.b.is_captured(memory) && matches!(stm.exp, Exp::Index(..));
            }
            self.bind(&stm.pattern, values);
            keep_for(self, &stm.pattern, index);
            let expired = self.references.extract_if(base.., |reference| reference.expiry <= Some(index)).collect();
            self.release(expired);
        }
        self.references[base..].iter_mut().for_each(|reference| reference.expiry = None);
    }

    /// Gives what `lower` builds the statement's location.
    pub(super) fn at_statement<T>(&mut self, stm: &Stm, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.location.clone();
        self.location = stm.aux.location.clone().or(outer.clone());
        let result = lower(self);
        self.location = outer;
        result
    }

    fn extend_references(
        &mut self,
        names: &[Name],
        LastUses(last_uses): &LastUses,
        Position { index, base }: Position,
    ) {
        for &name in names {
            if let Value::Array(view) = self.value(name) {
                let needed = Some(last_uses.get(&name).copied().unwrap_or(index));
                for reference in self.references[base..].iter_mut().filter(|held| held.owner == view.owner()) {
                    reference.expiry = reference.expiry.max(needed);
                }
            }
        }
    }

    /// Runs `lower` with each of `results` made in its destination where that can be arranged, and then writes there
    /// those that were not.
    pub(super) fn placing(
        &mut self,
        results: &[Operand],
        destinations: &[Option<View>],
        lower: impl FnOnce(&mut Self) -> Vec<Value>,
    ) -> Vec<Value> {
        let mut roots = Vec::new();
        for (result, destination) in results.iter().zip(destinations) {
            if let (Some(name), Some(destination)) = (result.var(), destination)
                && destination.rank() > 0
                && !self.placed.contains_key(&self.usage.root(name))
            {
                roots.push(self.usage.root(name));
                self.outputs.insert(destination.memory());
                self.placed.insert(self.usage.root(name), destination.clone());
            }
        }
        let mut values = lower(self);
        roots.iter().for_each(|root| _ = self.placed.remove(root));
        for (value, destination) in values.iter_mut().zip(destinations) {
            if let Some(destination) = destination {
                self.write(destination, value);
                if destination.rank() > 0 {
                    *value = Value::Array(destination.clone());
                }
            }
        }
        values
    }

    pub(super) fn body_into(&mut self, body: &'a Body, destinations: &[Option<View>]) -> Vec<Value> {
        self.placing(&body.results, destinations, |this| this.body(body))
    }

    /// An array that the lambda updates is copied first, so the arguments stay as they are.
    pub(super) fn apply(&mut self, lambda: &'a Lambda, args: Vec<Value>, destinations: &[Option<View>]) -> Vec<Value> {
        self.placing(&lambda.body.results, destinations, |this| {
            this.bind(&lambda.params, args);
            for &param in lambda.params.iter().filter(|&&param| this.usage.is_written(param)) {
                if let Value::Array(view) = this.value(param) {
                    let copy = this.allocate_for(param);
                    this.copy(&copy, &view);
                    this.bind(&[param], vec![Value::Array(copy)]);
                }
            }
            this.body(&lambda.body)
        })
    }

    /// Strides cannot express every reshape, and an update must not show in two places of a view that repeats elements.
    pub(super) fn copies_instead_of_viewing(&mut self, Stm { pattern, exp, .. }: &Stm) -> bool {
        let may_repeat = |index: &ir::DimIndex| matches!(index, ir::DimIndex::Slice { stride, .. } if stride.int().unwrap_or(0) == 0);
        match exp {
            Exp::Reshape(source) => {
                let (view, shape) = (self.view(*source), self.shape_of(pattern[0]));
                view.reshaped(&mut self.b, &shape).is_none()
            }
            Exp::Index(_, slice) => slice.iter().any(may_repeat) && self.usage.is_written(pattern[0]),
            Exp::FlatIndex(..) => self.usage.is_written(pattern[0]),
            _ => false,
        }
    }

    pub(super) fn exp(&mut self, stm: &'a Stm, position: Position) -> Vec<Value> {
        let pattern = &stm.pattern[..];
        let value = match &stm.exp {
            Exp::Operand(operand) | Exp::Opaque(operand) => self.value(*operand),
            Exp::Trace(label, operand) => self.trace(label, *operand),
            Exp::Prim(..) if let Some(&value) = self.substitutes.get(&pattern[0]) => Value::Scalar(value),
            Exp::Prim(op, args) => {
                let args = self.scalars(args);
                let whole =
                    if self.settings.target.is_device() { None } else { scalar::kept_whole(&mut self.b, *op, &args) };
                Value::Scalar(whole.unwrap_or_else(|| scalar::apply(&mut self.b, *op, &args)))
            }
            Exp::Assert(condition, message) => self.assert(*condition, message),
            Exp::UserParam(name, default) => self.value(self.settings.tuning.get(name).map_or(*default, Operand::from)),
            Exp::ArrayLiteral(elements) => self.array_literal(pattern[0], elements),
            Exp::Iota { count, start, step } => self.iota(pattern[0], *count, *start, *step),
            Exp::Replicate(shape, value) => self.replicate(pattern[0], shape, *value),
            Exp::Scratch if self.names.ty(pattern[0]).is_scalar() => {
                self.value(ir::Scalar::zero(self.names.ty(pattern[0]).prim()))
            }
            Exp::Scratch if stm.aux.is_overwritten => Value::Array(self.allocate_for(pattern[0])),
            Exp::Scratch => {
                let array = self.allocate_for(pattern[0]);
                self.clear(&array);
                Value::Array(array)
            }
            Exp::Concat(dim, arrays) => self.concat(pattern[0], *dim, arrays),
            Exp::Manifest(array, order) => self.manifest(*array, order),
            Exp::Index(array, slice) => self.index(*array, slice),
            Exp::FlatIndex(array, slice) => Value::Array(self.flat_slice(&self.view(*array), slice)),
            Exp::Rearrange(array, permutation) => Value::Array(self.view(*array).rearranged(permutation)),
            Exp::Reshape(array) => self.reshape(pattern[0], *array),
            Exp::Update { array, slice, value, checked } => self.update(*array, slice, *value, *checked),
            Exp::FlatUpdate { array, slice, value } => self.flat_update(*array, slice, *value),
            Exp::UpdateAcc { acc, indices, values, checked } => self.update_acc(*acc, indices, values, *checked),
            Exp::WithAcc(with_acc) => return self.with_acc(with_acc),
            Exp::Match(matching) => return self.matching(pattern, matching),
            Exp::Loop(looping) => return self.looping(looping, position),
            Exp::Apply(apply) => return self.call(pattern, apply),
            Exp::Soac(soac) => return self.soac(stm, soac),
            Exp::SegOp(_) | Exp::Versions { .. } | Exp::Size(_) | Exp::Gpu(_) => {
                return self.settings.target.parallel(self, stm);
            }
        };
        match value {
            Value::Array(view) if !matches!(stm.exp, Exp::Reshape(_)) && self.copies_instead_of_viewing(stm) => {
                vec![Value::Array(self.duplicate(&view))]
            }
            _ => vec![value],
        }
    }

    fn assert(&mut self, condition: Operand, message: &[ir::MessagePart]) -> Value {
        let condition = self.scalar(condition);
        if condition != true.into() {
            let mut values = Vec::new();
            let part = |part: &ir::MessagePart| match part {
                ir::MessagePart::Text(text) => loops::MessagePart::Text(text.clone()),
                ir::MessagePart::Value(value) => {
                    values.push(self.scalar(*value));
                    loops::MessagePart::Value(self.names.prim_of(*value))
                }
            };
            let parts = message.iter().map(part).collect();
            let message = self.message(parts, true);
            self.b.push(Inst::Check { condition, message, values });
        }
        self.value(ir::Scalar::UNIT)
    }

    fn trace(&mut self, label: &str, operand: Operand) -> Value {
        let line = self.block(Nesting::Branch, |this| {
            this.trace_text(&format!("{label}: "), false);
            this.trace_view(&this.view(operand));
            this.trace_text("", true);
            Vec::new()
        });
        self.b.push(Inst::Serial(line));
        self.value(operand)
    }

    fn trace_text(&mut self, text: &str, last: bool) {
        let message = self.message(vec![MessagePart::Text(text.into())], false);
        self.b.push(Inst::Trace { message, values: Vec::new(), last });
    }

    fn trace_view(&mut self, view: &View) {
        let Some(outermost) = view.dims.first() else {
            let (message, value) =
                (self.message(vec![MessagePart::Value(view.prim)], false), view.read(&mut self.b, false));
            return self.b.push(Inst::Trace { message, values: vec![value], last: false });
        };
        self.trace_text("[", false);
        self.for_each(Range::below(outermost.size), Order::Sequential, |this, index| {
            let follows = this.b.binary(Op::Lt, 0, index);
            this.when(follows, |this| this.trace_text(", ", false));
            let row = view.at(&mut this.b, &[index]);
            this.trace_view(&row);
        });
        self.trace_text("]", false);
    }
}
