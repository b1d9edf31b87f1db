//! Splits a scatter in two: an election, and the writes of its winners.
//!
//! In the election each point writes its own number to its index of an array of winners. That is one store, so one
//! number survives whole. The scatter then runs as before, but a point writes only where it finds its number. The
//! winners are read only where they were written, so they need no clearing, and the cost does not grow with the size of
//! the destination. No atomic instruction is needed either, which on a CPU would wait for each cache miss in turn.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Tuple, sites, token_of};
use crate::{
    analysis::{consumed_from_outside, has_effects},
    ir::*,
    passes::rewrite::*,
};

pub fn elect_all(stms: &mut Vec<Stm>, names: &mut Names, contested: &FxHashMap<Name, Vec<Tuple>>) {
    replace_each(stms, names, |b, mut stm| {
        stm.exp.bodies_mut().into_iter().for_each(|body| elect_all(&mut body.stms, b.names, contested));
        if let Some(tuples) = stm.pattern.first().and_then(|name| contested.get(name)) {
            elect(b, &mut stm, tuples);
        }
        b.push(stm);
    });
}

/// For SOACS: the same `with_acc`, with an election before each `map` that overwrites its arrays. `None` if they are
/// overwritten in parallel in some other way.
pub fn with_elections(with_acc: &WithAcc, names: &mut Names) -> Option<WithAcc> {
    let mut lambda = with_acc.lambda.copied(names, Substitution::default());
    let inputs = lambda.params.iter().copied().zip(&with_acc.inputs);
    let overwritten: Vec<(Name, &AccInput)> = inputs.filter(|(_, input)| input.operator.is_none()).collect();
    let is_overwrite = |stm: &Stm, names: &Names| matches!(stm.exp, Exp::UpdateAcc { acc, .. } if overwritten.iter().any(|it| it.0 == token_of(acc, names)));
    let is_parallel = |stm: &Stm, names: &Names| {
        stm.any(&mut |stm| matches!(stm.exp, Exp::Soac(_)) && stm.any(&mut |stm| is_overwrite(stm, names)))
    };
    let mut b = Builder::new(names);
    for mut stm in std::mem::take(&mut lambda.body.stms) {
        if is_parallel(&stm, b.names) {
            let consumed = consumed_from_outside(&Body::new(vec![stm.clone()], Vec::new()), b.names);
            let Exp::Soac(map) = &mut stm.exp else { return None };
            let is_direct = |stm: &Stm| is_overwrite(stm, b.names) || !stm.any(&mut |stm| is_overwrite(stm, b.names));
            if !(map.is_map() && consumed.is_empty() && map.lambda.body.stms.iter().all(is_direct)) {
                return None;
            }
            let places = |token: Name| {
                let updates = map.lambda.body.stms.iter().filter_map(|stm| match &stm.exp {
                    Exp::UpdateAcc { acc, indices, .. } if token_of(*acc, b.names) == token => Some(indices),
                    _ => None,
                });
                updates.collect::<Vec<_>>()
            };
            let mut tuples: Vec<(_, Tuple)> = Vec::new();
            for &(token, input) in overwritten.iter().filter(|it| !places(it.0).is_empty()) {
                let signature = (&input.index_space, places(token));
                match tuples.iter_mut().find(|(other, _)| *other == signature) {
                    Some((_, tuple)) => tuple.push(token),
                    None => tuples.push((signature, vec![token])),
                }
            }
            let tuples: Vec<Tuple> = tuples.into_iter().map(|(_, tuple)| tuple).collect();
            map.inputs.push(b.iota(map.width));
            map.lambda.params.push(b.names.fresh("number", Type::I64));
            elect(&mut b, &mut stm, &tuples);
        }
        b.push(stm);
    }
    lambda.body.stms = b.stms;
    Some(WithAcc { inputs: with_acc.inputs.clone(), lambda })
}

/// The statement is a SegOp, or a `map` whose last parameter numbers its rows.
fn elect(b: &mut Builder, stm: &mut Stm, tuples: &[Tuple]) {
    // Both passes must number the writers alike, whichever version runs.
    if let Exp::Versions { nested, outer } = &stm.exp {
        let is_deeper =
            |site: &super::Site| site.dims.len() > nested.space.dims.len() && tuples.concat().contains(&site.token);
        if nested.space.shape() != outer.space.shape() || sites(nested, b.names).iter().any(is_deeper) {
            stm.exp = Exp::SegOp(outer.clone());
        }
    }
    let winners = election(b, stm, tuples);
    let winners: FxHashMap<Name, Name> =
        tuples.iter().zip(winners).flat_map(|(tuple, array)| tuple.iter().map(move |&token| (token, array))).collect();
    // The parts of a tuple share one look at the winner.
    let mut outcomes: FxHashMap<(Name, Vec<Operand>, usize), Operand> = FxHashMap::default();
    rewrite_updates(b, &mut stm.exp, &mut |b, writer, update| {
        let Exp::UpdateAcc { acc, indices, values, checked } = update else { unreachable!("it is an update") };
        let Some(&winners) = winners.get(&token_of(acc, b.names)) else {
            return Exp::UpdateAcc { acc, indices, values, checked };
        };
        let key = (winners, indices.clone(), writer.body);
        let first = *outcomes.entry(key).or_insert_with(|| index_if_won(b, winners, &indices, checked, writer.number));
        Exp::UpdateAcc { acc, indices: [&[first], &indices[1..]].concat(), values, checked: true }
    });
}

/// The first index, or one that is out of bounds if another writer has won.
pub fn index_if_won(b: &mut Builder, winners: Name, indices: &[Operand], checked: bool, number: Operand) -> Operand {
    let sizes = b.names.ty(winners).shape().to_vec();
    let tests =
        indices.iter().zip(sizes).filter(|_| checked).map(|(&i, size)| b.binary(OpKind::ULt, i, size)).collect();
    let is_inside = b.all_of(tests);
    let look = |b: &mut Builder| {
        let winner = b.index(winners, indices);
        let has_won = b.binary(OpKind::Eq, winner, number);
        vec![b.prim(PrimOp::new(OpKind::Cond, Prim::I64), [has_won, indices[0], (-1).into()])]
    };
    b.if_else(is_inside, look, |_| vec![(-1).into()])[0].into()
}

/// Runs a copy of the kernel that writes only numbers, and gives the winners of each tuple.
fn election(b: &mut Builder, stm: &Stm, tuples: &[Tuple]) -> Vec<Name> {
    // Every accumulator that the kernel takes gets a stand-in. The first of a tuple is for the winners.
    let mut accs = accumulators(b.names, stm.free_names(b.names));
    let tuple_of = |names: &Names, acc| tuples.iter().position(|tuple| tuple[0] == token_of(acc, names));
    accs.sort_by_key(|&acc| tuple_of(b.names, acc).unwrap_or(tuples.len()));
    let array = |(position, &acc): (usize, &Name)| {
        let shape = match b.names.ty(acc) {
            Type::Acc(ty) if position < tuples.len() => ty.index_space.to_vec(),
            _ => vec![0.into()],
        };
        (b.uninitialised(Type::new(Prim::I64, shape.clone())), shape.len())
    };
    let arrays: Vec<(Name, usize)> = accs.iter().enumerate().map(array).collect();
    let mut written = b.with_acc(&arrays, |b, stand_ins| {
        let tokens: Vec<Name> = stand_ins.iter().map(|&acc| token_of(acc, b.names)).collect();
        let mut copy = with_stand_ins(stm, &accs, stand_ins, b.names);
        rewrite_updates(b, &mut copy.exp, &mut |b, writer, update| match update {
            Exp::UpdateAcc { acc, indices, checked, .. }
                if tokens[..tuples.len()].contains(&token_of(acc, b.names)) =>
            {
                Exp::UpdateAcc { acc, indices, values: vec![writer.number], checked }
            }
            Exp::UpdateAcc { acc, .. } if tokens.contains(&token_of(acc, b.names)) => Exp::Operand(acc.into()),
            local => local,
        });
        keep_only_updates(&mut copy, b.names);
        let results = |&acc: &Name| copy.pattern.iter().find(|&&name| b.names.ty(name) == b.names.ty(acc)).copied();
        let results: Option<Vec<Name>> = stand_ins.iter().map(results).collect();
        b.push(copy);
        operands(&results.expect("a kernel returns the accumulators that it takes"))
    });
    written.truncate(tuples.len());
    written
}

/// A copy of the kernel that takes other accumulators, and reports nothing.
fn with_stand_ins(stm: &Stm, accs: &[Name], stand_ins: &[Name], names: &mut Names) -> Stm {
    let mut copy = stm.clone();
    if let Exp::Versions { outer, .. } = copy.exp {
        copy.exp = Exp::SegOp(outer);
    }
    Renamer::copying(names, accs.iter().copied().zip(operands(stand_ins)).collect()).stm(&mut copy);
    let mut retyped = Vec::new();
    copy.mentions(names, &mut |mention| {
        if let Mention::Binds(name) = mention
            && let Some(position) = accs.iter().position(|&acc| names.ty(acc) == names.ty(name))
        {
            retyped.push((name, names.ty(stand_ins[position]).clone()));
        }
    });
    for (name, ty) in retyped {
        *names.ty_mut(name) = ty;
    }
    for_each_stm_mut(&mut copy, &mut |stm| {
        if let Exp::Trace(_, value) = stm.exp {
            stm.exp = Exp::Opaque(value);
        }
    });
    copy
}

/// Drops what only the values need. An assertion stays if a later one does, so that the same one fails first.
fn keep_only_updates(stm: &mut Stm, names: &mut Names) {
    let Exp::SegOp(op) = &mut stm.exp else { return };
    if matches!(op.kind, SegKind::Map) {
        let is_acc: Vec<bool> = stm.pattern.iter().map(|&name| names.ty(name).is_acc()).collect();
        retain_flagged(&mut stm.pattern, &is_acc);
        retain_flagged(&mut op.placements, &is_acc);
        retain_flagged(&mut op.body.results, &is_acc);
        op.body.result_certs.clear();
        let mut needed: FxHashSet<Name> = op.body.results.iter().filter_map(|result| result.var()).collect();
        let (mut stays, mut may_fail_later) = (Vec::new(), false);
        for stm in op.body.stms.iter().rev() {
            let is_needed = stm.pattern.iter().any(|name| needed.contains(name)) || may_fail_later && has_effects(stm);
            if is_needed {
                needed.extend(stm.free_names(names));
                may_fail_later |= has_effects(stm);
            }
            stays.push(is_needed);
        }
        stays.reverse();
        retain_flagged(&mut op.body.stms, &stays);
    }
    copy_consumed_slices(&mut op.body, names);
}

#[derive(Clone, Copy)]
struct Writer {
    /// Differs between any two points that may run at once.
    number: Operand,
    /// All numbers so far are below this.
    count: Operand,
    /// Tells the body at hand from all others.
    body: usize,
}

type Rewrite<'f> = &'f mut dyn FnMut(&mut Builder, Writer, Exp) -> Exp;

/// Replaces each `update_acc` in the kernel. What `rewrite` builds goes before it.
fn rewrite_updates(b: &mut Builder, kernel: &mut Exp, rewrite: Rewrite) {
    let (number, count) = match kernel {
        Exp::Soac(map) => (map.lambda.params[map.inputs.len() - 1].into(), map.width),
        _ => (0.into(), 1.into()),
    };
    rewrite_inside(b, kernel, Writer { number, count, body: 0 }, &mut 0, rewrite);
}

fn rewrite_inside(b: &mut Builder, exp: &mut Exp, writer: Writer, bodies: &mut usize, rewrite: Rewrite) {
    let mut inner: Vec<(Option<Space>, &mut Body)> = Vec::new();
    let kernels = match exp {
        Exp::SegOp(op) => vec![op],
        Exp::Versions { nested, outer } => vec![nested, outer],
        other => {
            inner.extend(other.bodies_mut().into_iter().map(|body| (None, body)));
            Vec::new()
        }
    };
    for op in kernels {
        let SegOp { space, body, kind, .. } = &mut **op;
        inner.push((Some(space.clone()), body));
        if let SegKind::Scan(_, Some(post)) = kind {
            inner.push((Some(space.clone()), &mut post.body));
        }
    }
    for (space, body) in inner {
        *bodies += 1;
        let (mut writer, stms) = (Writer { body: *bodies, ..writer }, std::mem::take(&mut body.stms));
        (body.stms, ()) = b.collect(|b| {
            // The outer point is the low digit, since an inner space may have another size at each.
            if let Some(space) = space {
                let offset = b.binary(OpKind::Mul, space.flat, writer.count);
                writer.number = b.binary(OpKind::Add, writer.number, offset);
                writer.count =
                    space.shape().iter().fold(writer.count, |count, &size| b.binary(OpKind::Mul, count, size));
            }
            for mut stm in stms {
                match stm.exp {
                    Exp::UpdateAcc { .. } => stm.exp = rewrite(b, writer, stm.exp),
                    _ => rewrite_inside(b, &mut stm.exp, writer, bodies, rewrite),
                }
                b.push(stm);
            }
        });
    }
}
