//! Functions and calls.

use rustc_hash::FxHashSet;

use super::*;

/// The position of each function, by name.
pub(super) fn table(program: &Program) -> Checked<FxHashMap<&str, usize>> {
    let mut table = FxHashMap::default();
    for (position, Function { name, offset, .. }) in program.functions.iter().enumerate() {
        if PrimOp::built_in(name).is_some() {
            return Err(Diagnostic::new(format!("`{name}` is the name of a built-in function"), *offset));
        }
        if table.insert(&**name, position).is_some() {
            return Err(Diagnostic::new(format!("the function `{name}` is defined twice"), *offset));
        }
    }
    Ok(table)
}

fn result_names(function: &Function) -> Vec<Name> {
    function.returns.iter().map(|result| result.name).collect()
}

impl<'p> Checker<'p> {
    pub(super) fn function(&mut self, function: &'p Function) -> Checked {
        let Function { params, returns, body, .. } = function;
        self.place = Place { function: Some(function), ..Place::default() };
        let results = result_names(function);
        let passes_acc = names_of(params).iter().chain(&results).any(|&name| self.names.ty(name).is_acc());
        require!(
            self,
            !passes_acc,
            "an entry point, or a function that is recursive or comes after a call of it, cannot take an accumulator"
        );
        for Return { param_aliases, result_aliases, .. } in returns {
            let in_range = param_aliases.iter().all(|&position| position < params.len())
                && result_aliases.iter().all(|&position| position < returns.len());
            require!(self, in_range, "a result is said to alias a parameter or a result that does not exist");
        }
        self.with_params(params, |c| {
            c.scoped(|c| c.bind(&results))?;
            let types = c.body(body)?;
            c.place.results = body.results_offset;
            c.operands_have(
                "the results of the function",
                &body.results,
                &types,
                &c.instantiated(&results, &body.results),
            )?;
            // What an entry point gives to the outside is never updated there.
            if function.entry.is_none() {
                c.declared_aliases(function)?;
            }
            c.give_back(&body.results, |position| returns[position].unique)
        })
    }

    fn declared_aliases(&self, Function { params, returns, body, .. }: &Function) -> Checked {
        let kept = params.iter().zip(0..).filter(|(param, _)| !param.unique);
        let kept: FxHashMap<Name, usize> = kept.map(|(param, position)| (param.name, position)).collect();
        for (&result, declared) in body.results.iter().zip(returns).filter(|(_, declared)| !declared.unique) {
            let allowed: FxHashSet<&usize> = declared.param_aliases.iter().collect();
            for origin in self.ownership.origins(result) {
                require!(
                    self,
                    kept.get(&origin).is_none_or(|position| allowed.contains(position)),
                    "the result `{}` may share memory with the parameter `{}`, but its type does not say so",
                    self.names.show(result),
                    self.names.show(origin)
                );
            }
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, Apply { function, args }: &Apply, pattern: &[Name]) -> Checked {
        let Some(&position) = self.functions.get(&**function) else {
            let near = nearest(function, self.program.functions.iter().map(|known| (known.name.to_string(), ())));
            let hint = near.map(|(name, ())| format!("; did you mean `{name}`?")).unwrap_or_default();
            return Err(self.error(format!("there is no function `{function}`{hint}")));
        };
        self.note_call(position);
        let callee = &self.program.functions[position];
        let (params, results) = (names_of(&callee.params), result_names(callee));
        let types = self.operands(args)?;
        self.operands_have("the arguments", args, &types, &self.instantiated(&params, args))?;
        self.hand_over(args, |position| callee.params[position].unique)?;
        let values = params.into_iter().zip(args.iter().copied()).chain(results.iter().copied().zip(operands(pattern)));
        self.pattern_has(pattern, &substituted(self.types_of(&results), values))
    }
}
