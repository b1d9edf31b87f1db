//! Recognises `for` loops that are maps and reductions.
//!
//! Nothing tells a loop that Futhark made of a SOAC from one that the program wrote, so a loop is raised only if no
//! order of its iterations can change what it does.

use rustc_hash::FxHashMap;

use crate::{
    analysis::{has_effects, neutral_element},
    ir::*,
    passes::{Report, rewrite::*},
};

/// What a loop does with one parameter.
#[derive(Clone, Copy)]
enum Role {
    /// Combines it with a value that does not depend on it.
    Reduced(PrimOp, Operand),
    /// Writes a value to the row of this iteration.
    Mapped(Operand),
}

pub fn raise(stms: &mut Vec<Stm>, names: &mut Names, report: &mut Report) {
    replace_each(stms, names, |b, mut stm| {
        stm.exp.bodies_mut().into_iter().for_each(|body| raise(&mut body.stms, b.names, report));
        if let Exp::Loop(looping) = &stm.exp
            && let LoopForm::For { index, bound } = looping.form
            && let Some(roles) = roles(looping, index, bound, b.names)
            // A loop fails at its first bad iteration, a SOAC at any.
            && !has_effects(&stm)
        {
            report.count("loop as a SOAC");
            return rebuild(b, &stm, looping, (index, bound), &roles);
        }
        b.push(stm);
    });
}

/// The neutral element of a primitive that gives the same bits however its applications are grouped and ordered.
fn exact_neutral_element(op: PrimOp) -> Option<Scalar> {
    match op.kind {
        // They ignore one NaN, so with an infinity the minimum of only NaNs would not be one.
        OpKind::FMin | OpKind::FMax => Some(Scalar::float(op.ty, f64::NAN)),
        _ if op.ty.is_float() => None,
        _ => neutral_element(op),
    }
}

fn roles(looping: &Loop, index: Name, bound: Operand, names: &Names) -> Option<Vec<Role>> {
    if names.prim_of(bound) != Prim::I64 || looping.params.is_empty() {
        return None;
    }
    let mut uses = FxHashMap::<Name, usize>::default();
    looping.body.mentions(names, &mut |mention| {
        if let Mention::Uses(name) = mention {
            *uses.entry(name).or_default() += 1;
        }
    });
    let role = |(param, result): (&Param, &Operand)| {
        let (param, result) = (param.name, result.var()?);
        let last = looping.body.stms.iter().rfind(|stm| stm.pattern == [result])?;
        if uses.get(&param) != Some(&1) || uses[&result] != 1 {
            return None;
        }
        match &last.exp {
            Exp::Prim(op, args) if exact_neutral_element(*op).is_some() => {
                let own = args.iter().position(|&arg| arg == param.into())?;
                Some(Role::Reduced(*op, args[1 - own]))
            }
            Exp::Update { array, slice, value, .. } if *array == param => {
                let (&rows, inner) = names.ty(param).shape().split_first()?;
                let row =
                    std::iter::once(DimIndex::Fix(index.into())).chain(inner.iter().map(|&size| DimIndex::all(size)));
                (rows == bound && row.eq(slice.iter().copied())).then_some(Role::Mapped(*value))
            }
            _ => None,
        }
    };
    looping.params.iter().zip(&looping.body.results).map(role).collect()
}

fn rebuild(b: &mut Builder, stm: &Stm, looping: &Loop, (index, bound): (Name, Operand), roles: &[Role]) {
    let (mut reductions, mut pattern, mut values, mut finish) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for ((role, &name), &initial) in roles.iter().zip(&stm.pattern).zip(&looping.initial) {
        let Role::Reduced(op, value) = *role else { continue };
        let is_number = initial.constant().is_some_and(|start| op.ty.is_float() && !start.as_f64().is_nan());
        let neutral = if is_number { neutral_element(op) } else { exact_neutral_element(op) };
        let neutral = Operand::from(neutral.expect("a reduced parameter's primitive has a neutral element"));
        reductions.push(primitive_operator(b, op, neutral));
        values.push(value);
        pattern.push(if neutral == initial { name } else { b.names.fresh("partial", Type::Scalar(op.ty)) });
        if neutral != initial {
            finish.push((name, Exp::prim(op, [initial, pattern[pattern.len() - 1].into()])));
        }
    }
    for (role, &name) in roles.iter().zip(&stm.pattern) {
        if let Role::Mapped(value) = *role {
            values.push(value);
            pattern.push(name);
        }
    }
    // A bound may be negative, unless it is a size.
    let is_size = values.len() > reductions.len();
    let width = if is_size { bound } else { b.binary(OpKind::SMax, bound, 0) };
    let is_final = |stm: &&Stm| stm.pattern.first().is_some_and(|&name| looping.body.results.contains(&name.into()));
    let body = Body::new(looping.body.stms.iter().filter(|stm| !is_final(stm)).cloned().collect(), values);
    let (inputs, lambda) = over_range(b, width, |b, value| run_with(b, body, index, value));
    let kind = SoacKind::Screma(Screma { reductions, ..Screma::default() });
    b.push(Stm { pattern, exp: Exp::Soac(Box::new(Soac { width, inputs, lambda, kind })), aux: stm.aux.clone() });
    finish.into_iter().for_each(|(name, exp)| b.define(vec![name], exp));
}
