//! `with_acc`: one accumulator on the host stands for those of all segments.

use super::super::{
    Flattener, Nest, Value,
    data::{Addressing, Claim, Target},
    kernel::Thread,
};
use crate::{ir::*, passes::scatter::with_elections};

impl Flattener<'_> {
    pub fn lift_with_acc(&mut self, nest: Nest, stm: &Stm, with_acc: &WithAcc) {
        // Irregular rows are written element by element, so those that overwrite each other need a winner first.
        let needs_winner = |input: &AccInput| input.operator.is_none() && self.has_irregular_rows(input);
        if !with_acc.inputs.iter().any(needs_winner) {
            return self.lift_by_elements(nest, stm, with_acc);
        }
        match with_elections(with_acc, self.b.names) {
            Some(elected) => {
                self.report.count("elected scatter");
                self.lift_by_elements(nest, stm, &elected);
            }
            None => self.run_group(nest, &[stm], &|_| true, &[]),
        }
    }

    fn has_irregular_rows(&self, input: &AccInput) -> bool {
        self.element_types(input).iter().any(|element| self.uniform_shape(element.shape()).is_none())
    }

    fn lift_by_elements(&mut self, nest: Nest, stm: &Stm, with_acc: &WithAcc) {
        if let Some(position) = with_acc.inputs.iter().position(|input| self.has_irregular_rows(input)) {
            return match self.index_deeper(nest, with_acc, position) {
                Some(deeper) => self.lift_by_elements(nest, stm, &deeper),
                None => self.run_group(nest, &[stm], &|_| true, &[]),
            };
        }
        let targets: Vec<Target> = with_acc.inputs.iter().map(|input| self.lift_input(nest, input)).collect();
        let array_count = with_acc.inputs.iter().map(|input| input.arrays.len()).sum();
        let other_types = self.packed_types(nest, &stm.pattern[array_count..]);
        let body = &with_acc.lambda.body;
        let packed = self.with_targets(targets, &other_types, |f, tokens| {
            let sources = with_acc.lambda.params.iter().zip(tokens);
            f.values.extend(sources.map(|(&source, &token)| (source, Value::Uniform(token.into()))));
            f.distribute(nest, body);
            f.own(nest, &f.data_operands(&body.results))
        });
        self.adopt(nest, &stm.pattern[..array_count], &packed[..array_count], Claim::Fresh);
        self.adopt(nest, &stm.pattern[array_count..], &packed[array_count..], Claim::Shared);
    }

    pub fn element_types(&self, input: &AccInput) -> Vec<Type> {
        input.arrays.iter().map(|&array| self.b.names.ty(array).peeled(input.index_space.len())).collect()
    }

    fn lift_input(&mut self, nest: Nest, input: &AccInput) -> Target {
        let packed = self.own(nest, &operands(&input.arrays));
        let mut target = self.target(nest, &input.index_space, &packed, &self.element_types(input));
        target.input.operator =
            input.operator.as_ref().map(|operator| self.lift_operator(nest, input, operator, &target));
        target
    }

    /// The host's indices tell the operator which segment it works for.
    fn lift_operator(&mut self, nest: Nest, input: &AccInput, operator: &Operator, target: &Target) -> Operator {
        let rank = input.index_space.len();
        let free = operator.lambda.body.free_names(self.b.names);
        let needs_segment =
            free.iter().any(|name| match operator.lambda.params.iter().position(|param| param == name) {
                Some(position) => position < rank,
                None => !self.is_uniform((*name).into()),
            });
        let rows = match target.addressing {
            Addressing::Irregular { .. } if !needs_segment => None,
            _ => Some(self.elements(nest, &input.index_space)),
        };
        let indices = self.b.fresh_all("index", target.input.index_space.iter().map(|_| Type::I64));
        let types: Vec<Type> =
            operator.lambda.params[rank..].iter().map(|&x| self.uniform_type(self.b.names.ty(x))).collect();
        let values = self.b.fresh_all("x", types);
        let point = rows.map_or(Vec::new(), |_| operands(&indices));
        let body = Thread::at(self, rows.unwrap_or(Nest::HOST), point).body(|thread| {
            let own_indices = rows.map_or(vec![0.into(); rank], |rows| thread.indices(rows));
            thread.apply(&operator.lambda, &[own_indices, operands(&values)].concat())
        });
        // An update starts from the array's element, never from the neutral one, so any segment's will do.
        let neutral = operator.neutral.iter().map(|&neutral| self.in_first_segment(nest, neutral)).collect();
        Operator::new(Lambda { params: [indices, values].concat(), body }, neutral, operator.commutative)
    }
}
