//! Functions and calls.

use super::*;

/// A function that returns the body's results, after any of their sizes that the body binds.
pub(super) fn function(names: &mut Names, name: Text, params: Vec<Param>, mut body: Body) -> Function {
    let mentioned: Vec<Operand> =
        body.results.iter().flat_map(|&result| names.type_of(result).shape().to_vec()).collect();
    let bound = body.stms.iter().flat_map(|stm| &stm.pattern).copied();
    let sizes: Vec<Name> = bound.filter(|&name| mentioned.contains(&name.into())).collect();
    body.results.splice(..0, operands(&sizes));
    let results: Vec<Name> = body.results.iter().map(|&result| names.fresh("result", names.type_of(result))).collect();
    let existential = |size| Some(results[sizes.iter().position(|&bound| bound == size)?].into());
    let arrays =
        |all: &[Name]| (0..all.len()).filter(|&position| names.ty(all[position]).is_array()).collect::<Vec<_>>();
    let aliases = (arrays(&params.iter().map(|param| param.name).collect::<Vec<_>>()), arrays(&results));
    let mut returns = Vec::new();
    for &name in &results {
        names.ty_mut(name).substitute(&existential);
        let (param_aliases, result_aliases) =
            if names.ty(name).is_array() { aliases.clone() } else { Default::default() };
        returns.push(Return { name, unique: false, param_aliases, result_aliases });
    }
    Function { name, attrs: Vec::new(), entry: None, params, returns, body, offset: None }
}

impl Generator<'_, '_> {
    /// A size, an array of that size and a scalar, as arguments and as the parameters that take them.
    fn signature(&mut self) -> (Vec<Operand>, Vec<Name>) {
        let (size, element) = (self.size(self.sizes.room(&[]).min(40)), self.prim());
        let args = vec![size, self.array_of(&Type::new(element, [size])).into(), self.any_scalar()];
        self.pool.pin(&args);
        let size = self.b.names.fresh("size", Type::I64);
        (
            args.clone(),
            vec![
                size,
                self.b.names.fresh("xs", Type::new(element, [size.into()])),
                self.b.names.fresh("x", self.ty(args[2])),
            ],
        )
    }

    /// Defines a function, and calls it once.
    fn define_and_call(
        &mut self,
        name: Text,
        params: &[Name],
        args: Vec<Operand>,
        build: impl FnOnce(&mut Self) -> Vec<Operand>,
    ) {
        let most = self.sizes.most(args[0]);
        let body = self.in_isolation(|g| {
            g.body(|g| {
                g.sizes.declare(params[0], most);
                g.offer_all(&params[1..]);
                build(g)
            })
        });
        let callee =
            function(self.b.names, name.clone(), params.iter().map(|&name| Param::new(name, false)).collect(), body);
        let mut pattern: Vec<Name> = callee.returns.iter().map(|result| result.name).collect();
        let mut renamer = Renamer::copying(self.b.names, params.iter().copied().zip(args.iter().copied()).collect());
        renamer.binders(&mut pattern);
        for (&name, &result) in pattern.iter().zip(&callee.body.results) {
            match self.sizes.bound(result) {
                Some(most) => drop(self.sizes.declare(name, most)),
                None => self.pool.offer(name),
            }
        }
        self.b.define(pattern, Exp::Apply(Box::new(Apply { function: name, args })));
        self.functions.push(callee);
    }

    fn function_name(&self, stem: &str) -> Text {
        format!("{stem}_{}", self.b.names.count()).into()
    }

    pub(super) fn call(&mut self) {
        let (args, params) = self.signature();
        self.define_and_call(self.function_name("helper"), &params, args, |g| {
            g.statement();
            g.statements(1);
            let leftovers = g.pool.leftovers();
            [operands(&leftovers), vec![g.any_scalar()]].concat()
        });
    }

    /// A function that calls itself a few times, with another array each time.
    pub(super) fn recursion(&mut self) {
        let (mut args, mut params) = self.signature();
        let levels = self.computed_size(3);
        args.push(levels);
        params.push(self.b.names.fresh("levels", Type::I64));
        let (name, result) = (self.function_name("recursive"), Type::Scalar(self.prim()));
        self.define_and_call(name.clone(), &params.clone(), args, |g| {
            let deeper = g.repeated(levels, |g| {
                let (array, scalar) = (g.value_of(&g.ty(params[1])), g.value_of(&g.ty(params[2])));
                g.pool.pin(&[array]);
                let args = vec![params[0].into(), array, scalar, g.b.binary(OpKind::Sub, params[3], 1)];
                let inner = g.b.bind("inner", result.clone(), Exp::Apply(Box::new(Apply { function: name, args })));
                g.pool.offer(inner);
                g.statements(1);
                g.results_of(std::slice::from_ref(&result))
            });
            let (base, goes_on) = (g.body(|g| vec![g.value_of(&result)]), g.b.binary(OpKind::SLt, 0, params[3]));
            vec![g.b.bind("chosen", result, Exp::Match(Box::new(Match::if_else(goes_on, deeper, base)))).into()]
        });
    }
}
