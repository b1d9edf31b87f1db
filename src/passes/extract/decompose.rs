//! SOACs that no one SegOp can do, as several that it can.

use crate::{ir::*, passes::rewrite::*};

/// A `flatmap` in parallel form runs its lambda twice. That would repeat a trace, and double the work at each level of
/// a recursion.
pub fn is_inherently_sequential(soac: &Soac) -> bool {
    matches!(soac.kind, SoacKind::FlatMap)
        && soac.lambda.body.any(&mut |stm| matches!(stm.exp, Exp::Apply(_) | Exp::Trace(..)))
}

/// The scan maps out the values for the reductions.
pub fn scan_then_reduce(b: &mut Builder, pattern: &[Name], soac: &Soac, screma: &Screma) {
    let (scanned, reduced) = (total_arity(&screma.scans), total_arity(&screma.reductions));
    let mut lambda = soac.lambda.clone();
    lambda.body.results[scanned..].rotate_left(reduced);
    lambda.body.result_certs.clear();
    let types = b.types_of(&lambda.body.results[lambda.body.results.len() - reduced..]);
    let post = screma.post.clone().map(|mut post| {
        let passed = b.fresh_all("reduced", types.clone());
        post.body.results.extend(operands(&passed));
        post.params.extend(passed);
        post
    });
    let values = b.fresh_all("to_reduce", types.iter().map(|ty| ty.nested_in(&[soac.width])));
    let kind = SoacKind::Screma(Screma { scans: screma.scans.clone(), reductions: Vec::new(), post });
    let scan = Soac { width: soac.width, inputs: soac.inputs.clone(), lambda, kind };
    b.define([&pattern[reduced..], &values].concat(), Exp::Soac(Box::new(scan)));

    let lambda = b.lambda(types, |_, values| operands(values));
    let kind = SoacKind::Screma(Screma { reductions: screma.reductions.clone(), ..Screma::default() });
    b.define(
        pattern[..reduced].to_vec(),
        Exp::Soac(Box::new(Soac { width: soac.width, inputs: values, lambda, kind })),
    );
}

/// One map finds the lengths, a scan places the segments, and a second map writes them.
pub fn flat_map(b: &mut Builder, pattern: &[Name], soac: &Soac) {
    let &[total, lengths, flags, offsets, ref results @ ..] = pattern else {
        panic!("a flatmap has four results or more")
    };
    let is_flat = |name: Name| b.names.ty(name).shape().first() == Some(&total.into());
    let (flat, mapped): (Vec<usize>, Vec<usize>) = (0..results.len()).partition(|&at| is_flat(results[at]));

    let mut measure = soac.lambda.copied(b.names, Substitution::default());
    let kept = std::iter::once(0).chain(mapped.iter().map(|at| at + 1));
    measure.body = Body::new(measure.body.stms, kept.map(|at| measure.body.results[at]).collect());
    let measured = std::iter::once(lengths).chain(mapped.iter().map(|&at| results[at])).collect();
    b.define(measured, Exp::Soac(Box::new(Soac::map(soac.width, soac.inputs.clone(), measure))));
    place_segments(b, soac.width, lengths, offsets, total);

    let mut destinations = vec![(b.replicate(&[total.into()], false.into()), 1)];
    destinations.extend(flat.iter().map(|&at| (b.uninitialised(b.names.ty(results[at]).clone()), 1)));
    let written = b.with_acc(&destinations, |b, accs| {
        let inputs = [&[offsets, lengths], accs, &soac.inputs].concat();
        operands(&b.map(soac.width, inputs, |b, params| {
            let (offset, length, (accs, rows)) = (params[0].into(), params[1].into(), params[2..].split_at(accs.len()));
            let values = b.inline(&soac.lambda, &operands(rows));
            let segments: Vec<Name> = flat.iter().filter_map(|&at| values[at + 1].var()).collect();
            // By the first length, so that no element stays unwritten even if this run finds another.
            operands(&write_segment(b, offset, length, accs, &segments))
        }))
    });
    let flat_pattern: Vec<Name> = std::iter::once(flags).chain(flat.iter().map(|&at| results[at])).collect();
    bind_each(b, &flat_pattern, &operands(&written));
}

fn place_segments(b: &mut Builder, width: Operand, lengths: Name, offsets: Name, total: Name) {
    let sum = primitive_operator(b, PrimOp::new(OpKind::Add, Prim::I64), 0.into());
    let lambda = b.lambda([Type::I64], |_, length| operands(&[length[0], length[0]]));
    let post = b.lambda([Type::I64, Type::I64], |b, xs| vec![b.binary(OpKind::Sub, xs[0], xs[1])]);
    let kind = SoacKind::Screma(Screma { scans: vec![sum], reductions: Vec::new(), post: Some(post) });
    b.define(vec![offsets], Exp::Soac(Box::new(Soac { width, inputs: vec![lengths], lambda, kind })));
    let is_nonempty = b.binary(OpKind::SLt, 0, width);
    let end_of_last = |b: &mut Builder| {
        let last = b.binary(OpKind::Sub, width, 1);
        let (offset, length) = (b.index(offsets, &[last]), b.index(lengths, &[last]));
        vec![b.binary(OpKind::Add, offset, length)]
    };
    let end = b.if_else(is_nonempty, end_of_last, |_| vec![0.into()]);
    bind_each(b, &[total], &operands(&end));
}

/// `accs` has that of the flags first.
fn write_segment(b: &mut Builder, offset: Operand, length: Operand, accs: &[Name], segments: &[Name]) -> Vec<Name> {
    tabulate(b, length, |b, index| {
        let position = b.binary(OpKind::Add, offset, index);
        let mut values = vec![b.binary(OpKind::Eq, index, 0)];
        values.extend(segments.iter().map(|&segment| Operand::from(b.index(segment, &[index]))));
        accs.iter().zip(values).map(|(&acc, x)| b.update_acc(acc, vec![position], vec![x], false).into()).collect()
    })
}
