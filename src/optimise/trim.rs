//! Ends a loop where its iterations stop having any effect, as those do that pad a row with the index -1 for a scatter.

use rustc_hash::FxHashMap;

use super::Context;
use crate::loops::*;

pub fn trim(function: Function, _: &mut Context<'_>) -> Function {
    if !function.body.any(&mut |inst| matches!(inst, Inst::Loop(looping) if limit_of(looping).is_some())) {
        return function;
    }
    Trimmer(Rebuilt::of(&function)).function(&function)
}

/// An invariant such that nothing happens unless the index, or its low 32 bits if the invariant has 32, is below it.
fn limit_of(looping: &Loop) -> Option<Val> {
    let Form::For { index, order: Order::PARALLEL, .. } = looping.form else { return None };
    let insts = &looping.body.insts;
    let mut indices = vec![Val::from(index)];
    (looping.params.is_empty()
        && insts.iter().all(|inst| matches!(inst, Inst::Op { .. } | Inst::Load { .. } | Inst::If { .. })))
    .then_some(())?;
    let is_invariant = |value: Val| {
        value.var().is_none_or(|var| var != index && !insts.iter().any(|inst| inst.results().contains(&var)))
    };
    insts.iter().find_map(|inst| {
        let Inst::Op { dst, op, args } = inst else { return None };
        indices.extend((*op == Op::Resize && args[0] == index.into()).then_some(Val::from(*dst)));
        let is_guard = *op == Op::Lt && indices.contains(&args[0]) && is_invariant(args[1]);
        (is_guard && is_idle(&looping.body, &mut FxHashMap::from_iter([(*dst, 0)]))).then(|| args[1])
    })
}

/// Whether the block has no effect, given the integers and truth values that are known. It adds to those.
fn is_idle(block: &Block, known: &mut FxHashMap<Var, i64>) -> bool {
    let value =
        |known: &FxHashMap<Var, i64>, value: Val| value.var().map_or(value.as_int(), |var| known.get(&var).copied());
    block.insts.iter().all(|inst| match inst {
        Inst::Op { dst, op, args } => {
            let first = args.first().and_then(|&arg| value(known, arg));
            let result = match (op, first) {
                (Op::Likely | Op::Resize, Some(-1..=1)) => first,
                (Op::ULt, Some(-1)) => Some(0),
                (Op::And, _) if args.iter().any(|&arg| value(known, arg) == Some(0)) => Some(0),
                (Op::Select, Some(holds)) => value(known, args[2 - holds as usize]),
                _ => None,
            };
            known.extend(result.map(|result| (*dst, result)));
            true
        }
        Inst::Load { .. } => true,
        Inst::If { condition, then, otherwise, results } => match value(known, *condition) {
            Some(holds) => {
                let taken = if holds != 0 { then } else { otherwise };
                let is_idle = crate::stack::with_stack(|| is_idle(taken, known));
                let yields: Vec<Option<i64>> = taken.yields.iter().map(|&it| value(known, it)).collect();
                known.extend(results.iter().zip(yields).filter_map(|(&result, it)| Some((result, it?))));
                is_idle
            }
            None => then.is_pure() && otherwise.is_pure(),
        },
        _ => false,
    })
}

struct Trimmer(Rebuilt);

impl Rewrite for Trimmer {
    fn rebuilt(&mut self) -> &mut Rebuilt {
        &mut self.0
    }

    fn inst(&mut self, inst: &Inst) {
        let Inst::Loop(looping) = inst else { return self.keep(inst) };
        let (Some(limit), Some(range)) = (limit_of(looping), looping.range()) else { return self.keep(inst) };
        let (Range { start, end, .. }, limit, b) = (self.0.range(range), self.0.get(limit), &mut self.0.b);
        let most = if limit.ty().is_wide() { i64::MAX } else { i32::MAX.into() };
        let conditions = [(0.into(), start), (start, end), (end, most.into())]
            .map(|(x, y): (Val, Val)| (b.binary(Op::Le, x, y), true));
        let (is_plain, limit) = (b.conjunction(&conditions), b.convert(Op::Resize, limit, Ty::I64));
        let limit = b.binary(Op::Max, limit, start);
        let (useful, count) = match b.definition(end) {
            Some((Op::Add, &[first, count] | &[count, first])) if first == start => (b.sub(limit, start), count),
            _ => (b.sub(limit, start), b.sub(end, start)),
        };
        // Otherwise the count stays, and the sum wraps back to the old end.
        let useful = b.select(is_plain, useful, i64::MAX);
        let count = b.binary(Op::Min, count, useful);
        let trimmed = Range::new(start, b.add(start, count));
        self.for_with(looping, trimmed, Order::PARALLEL, Vec::new());
    }
}
