//! Makes a failing case smaller while it still has the same fault.
//!
//! Operators, neutral rows and the lambdas of streams are left alone, since no check would notice if they stopped being
//! associative. Any other edit that spoils the program is caught by the checker or by the reference run.

use std::time::{Duration, Instant};

use super::{Case, Fault, Symptom};
use crate::{
    generate::{Contents, Generated},
    ir::*,
};

const PATIENCE: Duration = Duration::from_secs(40);

/// Tries to change the thing of this number. `None` if there are not that many; otherwise whether it changed anything.
type Edit = fn(&mut Generated, usize) -> Option<bool>;

const EDITS: [Edit; 11] = [
    drop_result,
    |g, n| edit_stm(g, n, delete),
    |g, n| edit_stm(g, n, make_constant),
    |g, n| edit_stm(g, n, |stms, position, _| keep_alternative(stms, position, 0)),
    |g, n| edit_stm(g, n, |stms, position, _| keep_alternative(stms, position, 1)),
    |g, n| edit_stm(g, n, |stms, position, names| drop_mapped_result(&mut stms[position], names)),
    |g, n| edit_stm(g, n, |stms, position, _| drop_hints(&mut stms[position])),
    |g, n| resize(g, n, |size| size / 2),
    |g, n| resize(g, n, |size| size - 1),
    drop_input,
    drop_function,
];

impl Case {
    pub fn shrunk(mut self, mut fault: Fault) -> (Case, Fault) {
        // Each attempt that still hangs would use up all the time.
        let (start, mut progress) = (Instant::now(), fault.symptom != Symptom::Hang);
        while std::mem::take(&mut progress) {
            for edit in EDITS {
                let mut number = 0;
                while start.elapsed() < PATIENCE {
                    let mut smaller = self.clone();
                    let Some(changed) = edit(&mut smaller.generated, number) else { break };
                    smaller.generated.write_header();
                    match (changed && check(&smaller.generated.program).is_ok()).then(|| smaller.test()) {
                        Some(Err(same)) if (same.culprit, same.symptom) == (fault.culprit, fault.symptom) => {
                            (self, fault, progress) = (smaller, same, true);
                        }
                        _ => number += 1,
                    }
                }
            }
        }
        (self, fault)
    }
}

fn drop_result(generated: &mut Generated, position: usize) -> Option<bool> {
    let Function { returns, body, .. } = generated.entry_mut();
    returns.get(position)?;
    returns.remove(position);
    body.results.remove(position);
    returns.iter_mut().for_each(|result| result.result_aliases.clear());
    Some(true)
}

fn resize(generated: &mut Generated, position: usize, smaller: fn(i64) -> i64) -> Option<bool> {
    let (Contents::Size(size @ 1..), _) = generated.inputs.get_mut(position)? else { return Some(false) };
    *size = smaller(*size);
    Some(true)
}

fn drop_input(generated: &mut Generated, position: usize) -> Option<bool> {
    generated.inputs.get(position)?;
    generated.inputs.remove(position);
    let Function { params, returns, .. } = generated.entry_mut();
    params.remove(position);
    returns.iter_mut().for_each(|result| result.param_aliases.clear());
    Some(true)
}

fn drop_function(generated: &mut Generated, position: usize) -> Option<bool> {
    let functions = &mut generated.program.functions;
    let is_helper = functions.get(position)?.entry.is_none();
    if is_helper {
        functions.remove(position);
    }
    Some(is_helper)
}

type StmEdit = fn(&mut Vec<Stm>, usize, &Names) -> bool;

/// Statements are numbered from the last, so that what only a deleted one used comes up next.
fn edit_stm(generated: &mut Generated, mut number: usize, edit: StmEdit) -> Option<bool> {
    let Program { names, constants, functions, .. } = &mut generated.program;
    let mut all = functions.iter_mut().rev().map(|function| &mut function.body.stms).chain([constants]);
    all.find_map(|stms| edit_within(stms, &mut number, names, edit))
}

fn edit_within(stms: &mut Vec<Stm>, number: &mut usize, names: &Names, edit: StmEdit) -> Option<bool> {
    (0..stms.len()).rev().find_map(|position| {
        if *number == 0 {
            return Some(edit(stms, position, names));
        }
        *number -= 1;
        open_bodies(&mut stms[position].exp)
            .into_iter()
            .find_map(|body| edit_within(&mut body.stms, number, names, edit))
    })
}

/// The bodies that may be edited.
fn open_bodies(exp: &mut Exp) -> Vec<&mut Body> {
    match exp {
        Exp::Soac(soac) => match &mut soac.kind {
            SoacKind::Stream { .. } => Vec::new(),
            SoacKind::Screma(Screma { post: Some(post), .. }) => vec![&mut post.body, &mut soac.lambda.body],
            _ => vec![&mut soac.lambda.body],
        },
        Exp::WithAcc(with_acc) => vec![&mut with_acc.lambda.body],
        Exp::SegOp(op) => vec![&mut op.body],
        // The two must go on computing the same.
        Exp::Versions { .. } => Vec::new(),
        _ => exp.bodies_mut(),
    }
}

fn delete(stms: &mut Vec<Stm>, position: usize, _: &Names) -> bool {
    stms.remove(position);
    true
}

fn make_constant(stms: &mut Vec<Stm>, position: usize, names: &Names) -> bool {
    let stm = stms.remove(position);
    let uses = stm.free_names(names);
    let plain = |&name: &Name| {
        let ty = names.ty(name);
        let one = if ty.prim().is_float() { Scalar::float(ty.prim(), 1.0) } else { Scalar::int(ty.prim(), 1) };
        let exp = match ty {
            Type::Scalar(_) => Exp::Operand(one.into()),
            Type::Array(_, shape) => Exp::Replicate(shape.clone(), one.into()),
            Type::Acc(_) => {
                Exp::Operand(uses.iter().copied().find(|&used| names.ty(used) == ty).unwrap_or(name).into())
            }
        };
        Stm::new(vec![name], exp)
    };
    stms.splice(position..position, stm.pattern.iter().map(plain));
    !matches!(stm.exp, Exp::Operand(_) | Exp::Replicate(_, Operand::Const(_)))
}

/// Replaces a match by one of its branches, or two versions by one.
fn keep_alternative(stms: &mut Vec<Stm>, position: usize, which: usize) -> bool {
    let Stm { pattern, exp, .. } = stms.remove(position);
    let replacement = match exp {
        Exp::Versions { nested, outer } => vec![Stm::new(pattern, Exp::SegOp(if which == 0 { outer } else { nested }))],
        Exp::Match(matching) => {
            let Some(Body { stms, results, .. }) = matching.branches().nth(which).cloned() else { return false };
            let copies =
                pattern.into_iter().zip(results).map(|(name, result)| Stm::new(vec![name], Exp::Operand(result)));
            stms.into_iter().chain(copies).collect()
        }
        _ => return false,
    };
    stms.splice(position..position, replacement);
    true
}

/// Drops the last result of a SOAC, a SegOp or a match, or else the last input of a SOAC.
fn drop_mapped_result(Stm { pattern, exp, .. }: &mut Stm, names: &Names) -> bool {
    match exp {
        Exp::Soac(soac) if soac.screma().is_some() => {
            let used = soac.lambda.body.free_names(names);
            if let Some(unused) = soac.lambda.params.iter().position(|param| !used.contains(param)) {
                soac.lambda.params.remove(unused);
                soac.inputs.remove(unused);
                return true;
            }
            soac.lambda.body.results.pop();
        }
        Exp::SegOp(op) => drop((op.body.results.pop(), op.placements.pop())),
        Exp::Match(matching) => {
            matching.branches_mut().for_each(|branch| branch.results.truncate(pattern.len().max(1) - 1))
        }
        _ => return false,
    }
    pattern.pop().is_some()
}

fn drop_hints(stm: &mut Stm) -> bool {
    !std::mem::take(&mut stm.aux.attrs).is_empty()
}
