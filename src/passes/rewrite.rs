//! Small rewrites and builders that several passes share.

use crate::{analysis::*, ir::*};

/// Calls `rewrite` with the statements of the constants and of each function, and with the function's name.
pub fn for_each_function(program: &mut Program, mut rewrite: impl FnMut(&Text, &mut Vec<Stm>, &mut Names)) {
    rewrite(&Text::default(), &mut program.constants, &mut program.names);
    for function in &mut program.functions {
        rewrite(&function.name, &mut function.body.stms, &mut program.names);
    }
}

/// Replaces each statement by those that `replace` builds for it, which get its source location.
pub fn replace_each(stms: &mut Vec<Stm>, names: &mut Names, mut replace: impl FnMut(&mut Builder, Stm)) {
    let mut b = Builder::new(names);
    for stm in std::mem::take(stms) {
        b.location.clone_from(&stm.aux.location);
        replace(&mut b, stm);
    }
    *stms = b.stms;
}

/// Binds each name to its value.
pub fn bind_each(b: &mut Builder, pattern: &[Name], values: &[Operand]) {
    // A size may come later in a pattern than a type that mentions it.
    let sizes: Substitution = pattern.iter().copied().zip(values.iter().copied()).collect();
    for (&name, &value) in pattern.iter().zip(values) {
        if b.names.ty(name).is_scalar() {
            b.define(vec![name], Exp::Operand(value));
        }
    }
    for (&name, &value) in pattern.iter().zip(values) {
        let ty = b.names.ty(name);
        if ty.is_array() && ty.shape().iter().any(|size| size.var().is_some_and(|size| sizes.contains_key(&size))) {
            b.define(vec![name], value.var().map_or(Exp::Operand(value), Exp::Reshape));
        } else if !ty.is_scalar() {
            b.define(vec![name], Exp::Operand(value));
        }
    }
}

/// The accumulators among these names.
pub fn accumulators(names: &Names, among: impl IntoIterator<Item = Name>) -> Vec<Name> {
    among.into_iter().filter(|&name| names.ty(name).is_acc()).collect()
}

/// A lambda for a SOAC over `0..count`, with the SOAC's inputs. `build` gets the index, and may use accumulators from
/// outside as a SegOp's body does: they become inputs.
pub fn over_range(
    b: &mut Builder,
    count: Operand,
    build: impl FnOnce(&mut Builder, Operand) -> Vec<Operand>,
) -> (Vec<Name>, Lambda) {
    let mut inputs = vec![b.iota(count)];
    let mut lambda = b.lambda([Type::I64], |b, index| build(b, index[0].into()));
    let mut substitution = Substitution::default();
    for acc in accumulators(b.names, lambda.free_names(b.names)) {
        let param = b.names.fresh_like(acc, b.names.ty(acc).clone());
        substitution.insert(acc, param.into());
        inputs.push(acc);
        lambda.params.push(param);
    }
    if !substitution.is_empty() {
        Renamer::in_place(b.names, substitution).body(&mut lambda.body);
    }
    (inputs, lambda)
}

/// A `map` over `0..count`. See [`over_range`].
pub fn tabulate(
    b: &mut Builder,
    count: Operand,
    build: impl FnOnce(&mut Builder, Operand) -> Vec<Operand>,
) -> Vec<Name> {
    let (inputs, lambda) = over_range(b, count, build);
    let types: Vec<Type> = b.types_of(&lambda.body.results).iter().map(|ty| ty.nested_in(&[count])).collect();
    b.bind_all("mapped", types, Exp::Soac(Box::new(Soac::map(count, inputs, lambda))))
}

/// Nested `map`s over a shape. See [`over_range`].
pub fn tabulate_nest(
    b: &mut Builder,
    shape: &[Operand],
    build: impl FnOnce(&mut Builder, &[Operand]) -> Vec<Operand>,
) -> Vec<Name> {
    let indices = b.fresh_all("i", shape.iter().map(|_| Type::I64));
    let mut body = b.body(|b| build(b, &operands(&indices)));
    for (&index, &size) in indices.iter().zip(shape).rev() {
        body = b.body(|b| operands(&tabulate(b, size, |b, value| run_with(b, body, index, value))));
    }
    b.stms.extend(body.stms);
    body.results.iter().filter_map(|result| result.var()).collect()
}

/// Moves the body's statements into the builder, with `name` bound to `value`, and gives its results.
pub fn run_with(b: &mut Builder, body: Body, name: Name, value: Operand) -> Vec<Operand> {
    b.define(vec![name], Exp::Operand(value));
    b.stms.extend(body.stms);
    body.results
}

/// A `redomap` over `0..count` that maps nothing out.
pub fn reduce_range(
    b: &mut Builder,
    count: Operand,
    reductions: Vec<Operator>,
    build: impl FnOnce(&mut Builder, Operand) -> Vec<Operand>,
) -> Vec<Name> {
    let (inputs, lambda) = over_range(b, count, build);
    let types = b.types_of(&lambda.body.results);
    let kind = SoacKind::Screma(Screma { reductions, ..Screma::default() });
    b.bind_all("reduced", types, Exp::Soac(Box::new(Soac { width: count, inputs, lambda, kind })))
}

/// The commutative operator that is one primitive.
pub fn primitive_operator(b: &mut Builder, op: PrimOp, neutral: Operand) -> Operator {
    let lambda = b.lambda([Type::Scalar(op.ty), Type::Scalar(op.ty)], |b, xs| vec![b.prim(op, operands(xs))]);
    Operator::new(lambda, vec![neutral], true)
}

/// Without scans, a screma's post-lambda is only the rest of its lambda.
pub fn fuse_post_lambda(soac: &mut Soac, names: &mut Names) {
    let SoacKind::Screma(screma) = &mut soac.kind else { return };
    if let Some(post) = screma.post.take_if(|post| screma.scans.is_empty() || post.is_identity())
        && !post.is_identity()
    {
        let body = &mut soac.lambda.body;
        let mapped = body.results.split_off(total_arity(&screma.reductions));
        let mut b = Builder::new(names);
        body.results.extend(b.inline(&post, &mapped));
        body.stms.append(&mut b.stms);
        body.result_certs.clear();
    }
}

/// Runs a `stream` as one chunk.
pub fn stream_as_one_chunk(b: &mut Builder, pattern: &[Name], soac: &Soac, initial: &[Operand]) {
    let args = [&[soac.width], initial, &operands(&soac.inputs)].concat();
    let (stms, mut results) = b.collect(|b| b.inline(&soac.lambda, &args));
    let is_fresh = |stm: &&Stm| matches!(stm.exp, Exp::Soac(_) | Exp::Replicate(..) | Exp::Update { .. });
    let mut fresh: Vec<Name> = stms.iter().filter(is_fresh).flat_map(|stm| stm.pattern.clone()).collect();
    b.stms.extend(stms);
    // The results of a stream share memory with nothing.
    for result in &mut results {
        let Some(array) = result.var().filter(|&name| b.names.ty(name).is_array()) else { continue };
        match fresh.iter().position(|&name| name == array) {
            Some(position) => drop(fresh.swap_remove(position)),
            None => *result = b.copy(array).into(),
        }
    }
    bind_each(b, pattern, &results);
}

/// Keeps the items whose flag is set.
pub fn retain_flagged<T>(items: &mut Vec<T>, flags: &[bool]) {
    let mut flags = flags.iter();
    items.retain(|_| *flags.next().expect("each item has a flag"));
}

/// A copy with fresh binders.
pub fn copied_seg_op(op: &SegOp, names: &mut Names) -> SegOp {
    let mut copy = Exp::SegOp(Box::new(op.clone()));
    Renamer::copying(names, Substitution::default()).exp(&mut copy);
    match copy {
        Exp::SegOp(op) => *op,
        _ => unreachable!("renaming keeps the kind of an expression"),
    }
}

/// Adds the lambda's statements for one row of the inputs. A SegOp may not consume its inputs, so if `owns_rows`, the
/// lambda gets a copy of each row that it consumes.
pub fn apply_to_rows(b: &mut Builder, soac: &Soac, index: Name, owns_rows: bool) -> Vec<Operand> {
    let aliasing = owns_rows.then(|| Aliasing::within(&soac.lambda.body.stms, b.names));
    let mut rows = Vec::new();
    for (&input, &param) in soac.inputs.iter().zip(&soac.lambda.params) {
        let row = b.index(input, &[index.into()]);
        let is_consumed = aliasing.as_ref().is_some_and(|aliasing| aliasing.is_consumed(param));
        rows.push(if is_consumed { b.copy(row) } else { row }.into());
    }
    b.inline(&soac.lambda, &rows)
}

/// A SegOp's body may consume its own slice of an array from outside, which a lambda may not. This copies such slices,
/// and tells whether the body then consumes no array from outside.
pub fn copy_consumed_slices(body: &mut Body, names: &mut Names) -> bool {
    fn copy_slices(stms: &mut Vec<Stm>, names: &mut Names, arrays: &[Name]) {
        replace_each(stms, names, |b, mut stm| {
            stm.exp.bodies_mut().into_iter().for_each(|body| copy_slices(&mut body.stms, b.names, arrays));
            if !matches!(&stm.exp, Exp::Index(array, _) if arrays.contains(array)) || !is_view(&stm, b.names) {
                return b.push(stm);
            }
            let (copy, view) = (stm.pattern[0], b.names.fresh("slice", b.names.ty(stm.pattern[0]).clone()));
            b.push(Stm { pattern: vec![view], ..stm });
            b.define(vec![copy], Exp::copy(view));
        });
    }
    let consumed = consumed_from_outside(body, names);
    consumed.is_empty() || {
        copy_slices(&mut body.stms, names, &consumed);
        consumed_from_outside(body, names).is_empty()
    }
}

/// Calls `visit` with the statement and with those inside it, at any depth.
pub fn for_each_stm_mut(stm: &mut Stm, visit: &mut dyn FnMut(&mut Stm)) {
    visit(stm);
    stm.exp.bodies_mut().into_iter().flat_map(|body| &mut body.stms).for_each(|stm| for_each_stm_mut(stm, visit));
}
