//! Calls, and the lifted functions that they call.
//!
//! A lifted function takes the number of segments, and then each parameter: a uniform one as it is, another scalar as
//! an array, and another array as its total size, its flat data and the offsets. It consumes nothing, and its results
//! are fresh and packed.

use super::super::{
    Flattener, Nest, Value,
    arithmetic::Arithmetic,
    data::{Claim, Form, Stored},
    helpers::fresh_results_function,
};
use crate::ir::*;

impl Flattener<'_> {
    pub fn lift_call(&mut self, nest: Nest, stm: &Stm, apply: &Apply) {
        let source = self.survey.source(&apply.function).expect("checked IR calls only its own functions");
        self.report.count("lifted call");
        let uniform = apply.args.iter().map(|&arg| self.is_uniform(arg) && self.is_regular(arg)).collect();
        let (function, uniform) = self.lifted_version(&apply.function, uniform);
        let count = self.segment_count(nest);
        let is_varying_scalar =
            |&(&arg, &uniform): &(&Operand, &bool)| !uniform && self.b.names.type_of(arg).is_scalar();
        let scalars: Vec<Operand> =
            apply.args.iter().zip(&uniform).filter(is_varying_scalar).map(|(&arg, _)| arg).collect();
        let mut scalars = self.borrow(nest, &scalars).into_iter();
        let mut args = vec![count];
        for (&arg, &uniform) in apply.args.iter().zip(&uniform) {
            match arg {
                _ if uniform => args.push(self.uniform(arg)),
                Operand::Var(array) if self.b.names.ty(array).is_array() => {
                    let (data, offsets) = self.share(nest, array);
                    args.extend([self.b.shape_of(data)[0], data.into(), self.b.coerce(offsets, &[count]).into()]);
                }
                _ => args.extend(scalars.next().map(|array| Operand::from(self.b.coerce(array, &[count])))),
            }
        }
        let callee_nest = self.nests.product(Nest::HOST, &[count]);
        let carrier = self.carrier(callee_nest, &stm.pattern, self.result_forms(source, &uniform));
        self.b.define(carrier.components.clone(), Exp::Apply(Box::new(Apply { function, args })));
        self.unload(&carrier, nest, &stm.pattern, &carrier.components, Claim::Fresh);
    }

    /// These follow from the signature alone, since a recursive call comes before the body is done.
    fn result_forms(&self, source: &Function, uniform: &[bool]) -> Vec<Form> {
        let returns: Vec<Name> = source.returns.iter().map(|result| result.name).collect();
        let is_uniform = |&size: &Operand| match source.params.iter().position(|param| size == param.name.into()) {
            Some(position) => uniform[position],
            None => size.var().is_none_or(|name| !returns.contains(&name)),
        };
        Form::all(&returns, &vec![false; returns.len()], self.b.names, &is_uniform)
    }

    pub fn lift_function(&mut self, name: Text, source: &Function, uniform: &[bool]) -> Function {
        let count = self.b.names.fresh("segments", Type::I64);
        let nest = self.nests.product(Nest::HOST, &[count.into()]);
        let sources: Vec<Name> = source.params.iter().map(|param| param.name).collect();
        let copies = self.b.fresh_pattern(&sources, Substitution::default());
        let mut params = vec![count];
        for ((&source, copy), &uniform) in sources.iter().zip(copies).zip(uniform) {
            let value = if uniform {
                params.push(copy);
                Value::Uniform(copy.into())
            } else {
                Value::Stored(self.varying_param(nest, source, &mut params))
            };
            self.values.insert(source, value);
        }
        let returns: Vec<Name> = source.returns.iter().map(|result| result.name).collect();
        let carrier = self.carrier(nest, &returns, self.result_forms(source, uniform));
        let body = self.scope(&carrier.components, |f| {
            f.distribute(nest, &source.body);
            f.load(&carrier, nest, &source.body.results, Self::own_apart)
        });
        let params = params.into_iter().map(|param| Param::new(param, false)).collect();
        fresh_results_function(name, params, &carrier.components, body, self.b.names)
    }

    fn varying_param(&mut self, nest: Nest, source: Name, params: &mut Vec<Name>) -> Stored {
        let (ty, segments) = (self.b.names.ty(source).clone(), self.nests.shape(nest));
        if !ty.is_array() {
            let data = self.b.names.fresh_like(source, ty.nested_in(&segments));
            params.push(data);
            return Stored { nest, data, offsets: None, claim: Claim::Borrowed };
        }
        let total = self.b.names.fresh("total", Type::I64);
        let data = self.b.names.fresh_like(source, Type::new(ty.prim(), [total.into()]));
        let offsets = self.b.names.fresh("offsets", Type::I64.nested_in(&segments));
        params.extend([total, data, offsets]);
        Stored { nest, data, offsets: Some(offsets), claim: Claim::Scattered }
    }
}
