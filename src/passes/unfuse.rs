//! Takes apart a scan whose post-lambda scatters by ranks, as Futhark 0.27.1 prints filters and partitions, so that
//! [`Partitions`](super::Partitions) finds the scan and the scatter.
//!
//! Such a filter also has its last point write its prefix, as the count. That becomes a read of the last prefix.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    partitions::{linear_kernel, only_count, predecessor_of, source_of},
    rewrite::*,
    scatter::{Definitions, Sweep, groups},
};
use crate::{analysis::*, ir::*};

/// Tells whether there were any.
pub fn unfuse_partitions(program: &mut Program) -> bool {
    let mut fused = FxHashMap::default();
    let mut definitions = None;
    program.for_each_stm(&mut |stm| {
        if let Some((op @ SegOp { kind: SegKind::Scan(operators, Some(post)), .. }, ..)) = linear_kernel(stm)
            && only_count(operators)
        {
            let definitions = definitions.get_or_insert_with(|| Definitions::of(program));
            let scan = FusedScan { stm, op, post, flags: total_arity(operators), definitions, names: &program.names };
            fused.extend(scan.count_writes().map(|counts| (stm.pattern[0], counts)));
        }
    });
    if !fused.is_empty() {
        for_each_function(program, |_, stms, names| block(stms, names, &fused));
    }
    !fused.is_empty()
}

/// An update that only the last point makes, of one of its prefixes.
#[derive(Clone, Copy)]
struct CountWrite {
    /// The name that it binds, which is a result of the post-lambda.
    result: Name,
    index: Operand,
    flag: usize,
}

struct FusedScan<'p> {
    stm: &'p Stm,
    op: &'p SegOp,
    post: &'p Lambda,
    flags: usize,
    definitions: &'p Definitions<'p>,
    names: &'p Names,
}

impl FusedScan<'_> {
    /// `None` unless all other updates are at one index, which is a rank, and the two parts may run one after the other.
    fn count_writes(&self) -> Option<Vec<CountWrite>> {
        let is_acc = |&name: &Name| self.names.ty(name).is_acc();
        let (body, post) = (&self.op.body, &self.post.body);
        let has_effects = |body: &Body| body.stms.iter().any(has_effects);
        let is_separable = self.stm.pattern.iter().all(is_acc)
            && self.post.params.iter().all(|&param| !self.names.ty(param).is_array())
            && !body.any(&mut |stm| stm.pattern.iter().any(is_acc))
            && !(has_effects(body) && has_effects(post));
        let (mut counts, mut ranks) = (Vec::new(), FxHashSet::default());
        for stm in post.stms.iter().filter(|stm| stm.pattern.iter().any(is_acc)) {
            let Exp::UpdateAcc { indices, values, checked: true, .. } = &stm.exp else { return None };
            let &[index] = &indices[..] else { return None };
            match self.count_write(stm.pattern[0], index, values) {
                Some(count) => counts.push(count),
                None => _ = ranks.insert(index),
            }
        }
        let (&rank, sweep) =
            (ranks.iter().next().filter(|_| is_separable && ranks.len() == 1)?, Sweep::of_seg_op(self.op)?);
        groups(self.definitions, self.names, (sweep, rank), (sweep, &body.results[..self.flags])).map(|_| counts)
    }

    fn definition(&self, value: Operand) -> Option<&Exp> {
        self.definitions.get(value.var()?).filter(|(stm, _)| stm.pattern.len() == 1).map(|(stm, _)| &stm.exp)
    }

    fn count_write(&self, result: Name, index: Operand, values: &[Operand]) -> Option<CountWrite> {
        let flag = self.post.params[..self.flags].iter().position(|&prefix| values == [prefix.into()])?;
        let Exp::Match(choice) = self.definition(index)? else { return None };
        let (&[condition], [case]) = (&choice.scrutinees[..], &choice.cases[..]) else { return None };
        let Exp::Prim(PrimOp { kind: OpKind::Eq, .. }, compared) = self.definition(condition)? else { return None };
        let (point, width) = self.op.space.dims[0];
        let is_point = |value: Operand| {
            let passed = self.post.params.iter().zip(&self.op.body.results).skip(self.flags);
            value == point.into() || passed.into_iter().any(|(&param, &it)| value == param.into() && it == point.into())
        };
        let is_last = |value: Operand| match value.int() {
            Some(last) => width.int() == Some(last.wrapping_add(1)),
            None => self.definition(value).and_then(predecessor_of) == Some(width),
        };
        let is_count = (is_point(compared[0]) && is_last(compared[1]) || is_point(compared[1]) && is_last(compared[0]))
            && choice.sort != MatchSort::Equivalent
            && case.pattern[..] == [Some(Scalar::bool(true))]
            && case.body.results[0].int().is_some()
            && choice.default.results[0].int()? < 0
            && self.post.body.results.contains(&result.into());
        is_count.then_some(CountWrite { result, index: case.body.results[0], flag })
    }
}

fn block(stms: &mut Vec<Stm>, names: &mut Names, fused: &FxHashMap<Name, Vec<CountWrite>>) {
    replace_each(stms, names, |b, mut stm| {
        for body in stm.exp.bodies_mut() {
            with_stack(|| block(&mut body.stms, b.names, fused));
        }
        match (stm.pattern.first().and_then(|name| fused.get(name)), stm.exp) {
            (Some(counts), Exp::SegOp(op)) => unfuse(b, &stm.pattern, &stm.aux, *op, counts),
            (_, exp) => b.push(Stm { exp, ..stm }),
        }
    });
}

fn unfuse(b: &mut Builder, pattern: &[Name], aux: &Aux, mut op: SegOp, counts: &[CountWrite]) {
    let SegKind::Scan(operators, post) = &mut op.kind else { unreachable!("only scans are taken apart") };
    let (flags, (point, width)) = (total_arity(operators), op.space.dims[0]);
    let mut post = post.take().expect("a fused scan has a post-lambda");
    for stm in &mut post.body.stms {
        if let Exp::UpdateAcc { acc, .. } = stm.exp
            && counts.iter().any(|count| stm.pattern == [count.result])
        {
            stm.exp = Exp::Operand(acc.into());
        }
    }

    // What the body only passes on, the scatter gets for itself.
    let results = std::mem::take(&mut op.body.results);
    let mut sources: Vec<Option<Name>> = Vec::new();
    let mut arrays = Vec::new();
    for (position, &result) in results.iter().enumerate() {
        let is_computed = op.body.stms.iter().any(|stm| result.var().is_some_and(|name| stm.pattern.contains(&name)));
        let input = source_of(&op, result, b.names).filter(|_| position >= flags);
        if input.is_some() || position >= flags && !is_computed {
            sources.push(input);
            continue;
        }
        let ty = b.names.type_of(result).nested_in(&[width]);
        arrays.push(b.names.fresh("scanned", ty));
        sources.push(arrays.last().copied());
        op.body.results.push(result);
    }
    op.body.result_certs.clear();
    op.placements = vec![Placement::Plain; arrays.len()];
    let flat = op.space.flat;
    b.push(Stm { aux: aux.clone(), ..Stm::new(arrays.clone(), Exp::SegOp(Box::new(op))) });

    let mut written = b.segmap(Level::Multicore, &[width], |b, index| {
        let mut renamer = Renamer::in_place(b.names, [(point, index[0]), (flat, index[0])].into_iter().collect());
        renamer.body(&mut post.body);
        let passed: Vec<Operand> = results.iter().map(|&result| renamer.operand(result)).collect();
        let argument =
            |(source, passed): (&Option<Name>, Operand)| source.map_or(passed, |it| b.index(it, index).into());
        let arguments: Vec<Operand> = sources.iter().zip(passed).map(argument).collect();
        b.inline(&post, &arguments)
    });
    b.stms.last_mut().expect("the scatter has just been made").aux = aux.clone();
    for count in counts {
        let position = post.body.results.iter().position(|&it| it == count.result.into()).expect("it is a result");
        let has_points = b.binary(OpKind::SLt, 0, width);
        let last = b.binary(OpKind::Sub, width, 1);
        let found = |b: &mut Builder| vec![count.index, b.index(arrays[count.flag], &[last]).into()];
        let update = b.if_else(has_points, found, |_| vec![(-1).into(), 0.into()]);
        written[position] = b.update_acc(written[position], vec![update[0].into()], vec![update[1].into()], true);
    }
    bind_each(b, pattern, &operands(&written));
}
