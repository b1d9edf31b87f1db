//! Damages valid programs. Much of the damage is of kinds that the checker cannot see.

use super::*;

/// Replaces one value by another of its type, also where types mention it, or else changes one statement.
pub fn mutate_tree(program: &mut Program, choose: &mut Choices<'_>) {
    let function = choose.below(program.functions.len());
    let Function { params, body, .. } = &mut program.functions[function];
    mutate_body(body, &mut program.names, params.iter().map(|param| param.name).collect(), choose);
}

fn mutate_body(body: &mut Body, names: &mut Names, mut scope: Vec<Name>, choose: &mut Choices<'_>) {
    let position = choose.below(body.stms.len());
    scope.extend(body.stms[..position].iter().flat_map(|stm| &stm.pattern));
    let Some(stm) = body.stms.get_mut(position) else { return };
    let (mut values, mut arrays, mut bodies) = (Vec::new(), Vec::new(), Vec::new());
    let mut inner_scope = scope.clone();
    stm.exp.parts_mut(&mut |part| match part {
        PartMut::Operand(operand) => values.push(operand),
        PartMut::Name(name) => arrays.push(name),
        PartMut::Binder(name) => inner_scope.push(*name),
        PartMut::Body(body) => bodies.push(body),
    });
    match choose.below(8) {
        0..=5 if !bodies.is_empty() => {
            mutate_body(bodies.swap_remove(choose.below(bodies.len())), names, inner_scope, choose)
        }
        0..=3 if !values.is_empty() => {
            let value = values.swap_remove(choose.below(values.len()));
            *value = other_than(*value, names, &scope, choose);
        }
        4 if !arrays.is_empty() => {
            let array = arrays.swap_remove(choose.below(arrays.len()));
            *array = other_than((*array).into(), names, &scope, choose).var().unwrap_or(*array);
        }
        5 | 6 => {
            // A size that changes in all the types from here on keeps the checker content.
            let sizes = stm.pattern.iter().flat_map(|&name| names.ty(name).shape()).filter_map(|size| size.var());
            let Some(size) = sizes.rev().find(|size| scope.contains(size)) else { return };
            let substitution = Substitution::from_iter([(size, other_than(size.into(), names, &scope, choose))]);
            let mut rest = Body::new(body.stms.split_off(position), Vec::new());
            Renamer::in_place(names, substitution).body(&mut rest);
            body.stms.extend(rest.stms);
        }
        _ => weaken(stm),
    }
}

fn other_than(value: Operand, names: &Names, scope: &[Name], choose: &mut Choices<'_>) -> Operand {
    let ty = names.type_of(value);
    let alike: Vec<Name> = scope.iter().copied().filter(|&name| *names.ty(name) == ty).collect();
    if ty.is_scalar() && (alike.is_empty() || choose.chance(50)) {
        return choose.value(ty.prim(), Contents::Edges).into();
    }
    alike.get(choose.below(alike.len())).map_or(value, |&name| name.into())
}

/// Takes away what kept an access in bounds, or an array initialised.
fn weaken(stm: &mut Stm) {
    match &mut stm.exp {
        Exp::Assert(condition, _) => *condition = true.into(),
        Exp::Update { checked, .. } | Exp::UpdateAcc { checked, .. } => *checked = false,
        Exp::Match(matching) => matching.cases.iter_mut().for_each(|case| case.pattern.fill(None)),
        Exp::Prim(op, args) if op.ty == op.result => stm.exp = Exp::Operand(args[0]),
        _ => stm.exp = Exp::Scratch,
    }
}

/// Drops, repeats or swaps a word or a line, or replaces one word by another everywhere.
pub fn mutate_text(text: &str, choose: &mut Choices<'_>) -> String {
    let separators: &[char] = if choose.chance(30) { &['\n'] } else { &[' ', '\n', ',', '(', ')', '[', ']', '{', '}'] };
    let mut pieces: Vec<&str> = Vec::new();
    for piece in text.split_inclusive(separators) {
        let (word, separator) = piece.split_at(piece.trim_end_matches(separators).len());
        pieces.extend([word, separator].into_iter().filter(|part| !part.is_empty()));
    }
    let (one, other) = (choose.below(pieces.len()), choose.below(pieces.len()));
    let (old, new) = (pieces[one], pieces[other]);
    match choose.below(5) {
        0 => pieces[one] = new,
        1 => pieces[one] = "",
        2 => pieces.insert(one, new),
        3 => pieces.swap(one, other),
        _ => pieces.iter_mut().filter(|piece| **piece == old).for_each(|piece| *piece = new),
    }
    pieces.concat()
}
