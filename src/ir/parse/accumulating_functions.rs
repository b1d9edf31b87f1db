//! Inlines the functions that take accumulators, which Futhark keeps if they are marked `#[noinline]`.
//!
//! Everything after the parser relies on finding an accumulator's `with_acc` around each of its uses.

use rustc_hash::FxHashMap;

use super::*;
use crate::stack::{Extent, with_deep_stack};

/// Each function in a chain of calls can double the program, so there is a limit on the statements that are copied.
const MAX_INLINED: usize = 1 << 20;

#[derive(Default)]
pub(super) struct AccumulatingFunctions {
    /// Each with how deep its body nests.
    defined: FxHashMap<Text, (Lambda, usize)>,
    /// The functions that calls still refer to.
    called: FxHashSet<Text>,
    inlined_statements: usize,
}

impl Parser<'_> {
    /// Keeps the function for its callers, or gives it back if it is an ordinary one. So too if it was called before its
    /// end, and the checker then refuses it.
    pub(super) fn unless_accumulating(&mut self, function: Function) -> Option<Function> {
        let params: Vec<Name> = function.params.iter().map(|param| param.name).collect();
        if function.entry.is_some()
            || !params.iter().any(|&param| self.names.ty(param).is_acc())
            || self.accumulating.called.contains(&function.name)
            || self.accumulating.defined.contains_key(&function.name)
        {
            return Some(function);
        }
        let depth = depth(&function.body);
        self.accumulating.defined.insert(function.name, (Lambda { params, body: function.body }, depth));
        None
    }

    /// A call of a function of the program. An inlined one becomes a `match` with only a default.
    pub(super) fn call(&mut self, apply: Apply, start: u32) -> Parsed<Exp> {
        let Some((Lambda { params, body }, depth)) = self.accumulating.defined.get(&apply.function) else {
            self.accumulating.called.insert(apply.function.clone());
            return Ok(Exp::Apply(Box::new(apply)));
        };
        let Apply { function, args } = apply;
        let substitution: Substitution = params.iter().copied().zip(args.iter().copied()).collect();
        let fits = |(&param, &arg): (&Name, &Operand)| {
            let mut expected = self.names.ty(param).clone();
            expected.substitute(&|name| substitution.get(&name).copied());
            expected == self.names.type_of(arg)
        };
        if params.len() != args.len() || !params.iter().zip(&args).all(fits) {
            return Err(fault(start, format!("the arguments do not have the types of the parameters of `{function}`")));
        }
        let extent = Extent { nesting: *depth, statements: body.stms.len() };
        with_deep_stack(extent, || for_each_stm(&body.stms, &mut |_| self.accumulating.inlined_statements += 1));
        if self.depth + depth > MAX_NESTING || self.accumulating.inlined_statements > MAX_INLINED {
            let limits = format!("the limit of {MAX_NESTING} levels or {MAX_INLINED} statements");
            return Err(fault(
                start,
                format!("inlining `{function}`, which takes an accumulator, goes beyond {limits}"),
            ));
        }
        let first_copy = self.names.count();
        let default = with_deep_stack(extent, || body.copied(&mut self.names, substitution));
        self.untagged.extend(self.names.since(first_copy));
        Ok(Exp::Match(Box::new(Match { scrutinees: Vec::new(), cases: Vec::new(), default, sort: MatchSort::Normal })))
    }
}

fn depth(body: &Body) -> usize {
    1 + with_stack(|| body.stms.iter().flat_map(|stm| stm.exp.bodies()).map(depth).max().unwrap_or(0))
}
