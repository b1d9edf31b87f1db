//! Matches, loops and `with_acc`.

use super::*;

impl<'p> Checker<'p> {
    pub(super) fn matching(&mut self, matching: &'p Match, pattern: &[Name]) -> Checked {
        let scrutinees =
            matching.scrutinees.iter().map(|&value| self.any_scalar(value)).collect::<Checked<Vec<_>>>()?;
        for Case { pattern: values, .. } in &matching.cases {
            let (given, needed) = (values.len(), scrutinees.len());
            require!(self, given == needed, "a case has {given} values, but there are {needed} scrutinees");
            for (value, &scrutinee) in values.iter().zip(&matching.scrutinees) {
                value
                    .iter()
                    .try_for_each(|value| self.scalar("to fit its case, the scrutinee", scrutinee, value.ty()))?;
            }
        }
        self.alternatives(matching.branches(), |c, branch| {
            let results = c.body(branch)?;
            c.same_types("the results of a branch", &results, &c.instantiated(pattern, &branch.results))
        })
    }

    pub(super) fn looping(&mut self, Loop { params, initial, form, body }: &'p Loop, pattern: &[Name]) -> Checked {
        let carried = names_of(params);
        let initial_types = self.operands(initial)?;
        self.same_types("the initial values", &initial_types, &self.instantiated(&carried, initial))?;
        self.hand_over(initial, |position| params[position].unique)?;
        let index = match *form {
            LoopForm::For { index, bound } => {
                self.integer(bound)?;
                self.typed("like the index, the bound", bound, self.names.ty(index))?;
                Some(index)
            }
            LoopForm::While(condition) => {
                let is_bool = *self.names.ty(condition) == Type::BOOL;
                require!(self, is_bool, "the condition `{}` must have type bool", self.names.show(condition));
                None
            }
        };
        self.with_params(params, |c| {
            c.bind(index.as_slice())?;
            let results = c.body(body)?;
            c.at_results(body, |c| {
                let expected = c.instantiated(&carried, &body.results);
                c.operands_have("the results of the loop's body", &body.results, &results, &expected)?;
                c.give_back(&body.results, |position| params[position].unique)
            })
        })?;
        self.pattern_has(pattern, &self.instantiated(&carried, &operands(pattern)))?;
        if let LoopForm::While(condition) = *form {
            let is_carried = carried.contains(&condition);
            require!(
                self,
                is_carried,
                "the condition `{}` must be a parameter of the loop",
                self.names.show(condition)
            );
        }
        Ok(())
    }

    pub(super) fn with_acc(&mut self, WithAcc { inputs, lambda }: &'p WithAcc, pattern: &[Name]) -> Checked {
        let count = inputs.len();
        require!(
            self,
            lambda.params.len() == 2 * count,
            "the lambda must take a token and an accumulator for each input"
        );
        let (mut accs, mut types) = (Vec::new(), Vec::new());
        for (input, &token) in inputs.iter().zip(&lambda.params) {
            let elements = self.acc_input(input)?;
            accs.push(Type::Acc(Box::new(AccType { token, index_space: input.index_space.clone(), elements })));
            types.extend(self.types_of(&input.arrays));
        }
        for input in inputs {
            self.acc_operator(input)?;
        }
        let params = [vec![Type::UNIT; count], accs.clone()].concat();
        let results = self.scoped(|c| c.lambda_body(lambda, &params))?;
        let (returned, others) = results.split_at(count.min(results.len()));
        self.same_types("the first results of the lambda", returned, &accs)?;
        types.extend_from_slice(others);
        self.pattern_has(pattern, &types)
    }

    /// Consumes the arrays, and gives the types of their elements.
    fn acc_input(&mut self, AccInput { index_space, arrays, .. }: &AccInput) -> Checked<Vec<Type>> {
        self.sizes("a size", index_space)?;
        require!(self, !arrays.is_empty(), "an accumulator needs an array");
        let element = |&array: &Name| {
            let element = self.array(array)?.peeled(index_space.len());
            self.typed("an accumulator's array", array.into(), &element.nested_in(index_space))?;
            self.consume(array.into())?;
            Ok(element)
        };
        arrays.iter().map(element).collect()
    }

    fn acc_operator(&mut self, AccInput { index_space, arrays, operator }: &'p AccInput) -> Checked {
        let Some(operator) = operator else { return Ok(()) };
        let elements: Vec<Type> = arrays.iter().map(|&array| self.names.ty(array).peeled(index_space.len())).collect();
        let combined = self.plain_operator(operator, index_space.len())?;
        self.same_types("the neutral elements", &combined, &elements)
    }
}
