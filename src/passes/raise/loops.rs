//! Recognises `for` loops that are maps and reductions.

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
            && (was_soac(looping, b.names) || !has_effects(&stm))
        {
            report.count("loop as a SOAC");
            return rebuild(b, &stm, looping, (index, bound), &roles);
        }
        b.push(stm);
    });
}

/// Futhark names the parameters so when it makes a loop of a SOAC. A user may do so too, so this permits no more than
/// regrouping floats and reporting any of several failures.
fn was_soac(looping: &Loop, names: &Names) -> bool {
    looping.params.iter().all(|param| matches!(&**names.stem(param.name), "redout" | "mapout"))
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
            Exp::Prim(op, args)
                if neutral_element(*op).is_some() && (!op.ty.is_float() || was_soac(looping, names)) =>
            {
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
        let neutral = neutral_element(op).map_or(initial, Operand::from);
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
