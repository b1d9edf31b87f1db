//! `flatmap`: the packed results of its iterations are already their concatenation.

use super::super::{Flattener, Nest, UNNAMED, arithmetic::Arithmetic, data::Claim, helpers::index_if};
use crate::ir::*;

impl Flattener<'_> {
    pub fn lift_flat_map(&mut self, nest: Nest, stm: &Stm, soac: &Soac) {
        let [total, lengths, flags, offsets, ref rest @ ..] = self.data_names(&stm.pattern)[..] else {
            panic!("a flatmap has four results or more")
        };
        let results = self.data_operands(&soac.lambda.body.results);
        let is_joined = |name: &Name| self.b.names.ty(*name).shape().first() == Some(&total.into());
        let (joined, mapped): (Vec<(Name, Operand)>, Vec<_>) =
            [&[lengths], rest].concat().into_iter().zip(results).partition(|(name, _)| is_joined(name));
        let (joined, joined_results): (Vec<Name>, Vec<Operand>) = joined.into_iter().unzip();
        let (mapped, mapped_results): (Vec<Name>, Vec<Operand>) = mapped.into_iter().unzip();

        let counts = self.b.fresh_all("count", joined.iter().map(|_| Type::I64));
        let mut types = self.packed_types(nest, &mapped);
        types.extend(joined.iter().zip(&counts).map(|(&name, &n)| Type::new(self.b.names.ty(name).prim(), [n.into()])));
        let arrays = self.b.fresh_all(UNNAMED, types);
        let pattern = [&counts[..], &arrays].concat();
        let inner = self.elements(nest, &[soac.width]);
        let then = self.scope(&pattern, |f| {
            let packed = f.inside(inner, soac, |f| {
                f.distribute(inner, &soac.lambda.body);
                f.own_apart(inner, &[mapped_results, joined_results].concat())
            });
            let counts = packed[mapped.len()..].iter().map(|&array| f.b.product(&f.b.shape_of(array)));
            counts.chain(operands(&packed)).collect()
        });
        let count = self.segment_count(inner);
        self.guard(count, &pattern, then, |f| f.b.blanks(&pattern));

        self.adopt(nest, &mapped, &arrays[..mapped.len()], Claim::Fresh);
        let descriptors = self.b.body(|b| describe_segments(b, soac.width, lengths, [total, flags, offsets]));
        self.lift_rewritten(nest, descriptors);
        self.adopt(nest, &joined, &arrays[mapped.len()..], Claim::Fresh);
    }
}

/// Binds a `flatmap`'s total, flags and offsets, given its lengths.
fn describe_segments(
    b: &mut Builder,
    width: Operand,
    lengths: Name,
    [total, flags, offsets]: [Name; 3],
) -> Vec<Operand> {
    let add = b.lambda([Type::I64; 2], |b, x| vec![b.binary(OpKind::Add, x[0], x[1])]);
    let post = b.lambda([Type::I64; 2], |b, x| vec![x[0].into(), b.binary(OpKind::Sub, x[0], x[1])]);
    let lambda = b.lambda([Type::I64], |_, x| vec![x[0].into(); 2]);
    let screma =
        Screma { scans: vec![Operator::new(add, vec![0.into()], false)], reductions: vec![], post: Some(post) };
    let ends = b.names.fresh("ends", Type::new(Prim::I64, [width]));
    let scan = Soac { width, inputs: vec![lengths], lambda, kind: SoacKind::Screma(screma) };
    b.define(vec![ends, offsets], Exp::Soac(Box::new(scan)));

    let (any, last) = (b.binary(OpKind::SLt, 0, width), b.binary(OpKind::Sub, width, 1));
    let sum = b.if_else(any, |b| vec![b.index(ends, &[last]).into()], |_| vec![0.into()])[0];
    b.define(vec![total], Exp::Operand(sum.into()));

    let blank = b.replicate(&[total.into()], false.into());
    let flagged = b.with_acc(&[(blank, 1)], |b, accs| {
        operands(&b.map(width, vec![accs[0], lengths, offsets], |b, x| {
            let has_elements = b.binary(OpKind::SLt, 0, x[1]);
            let index = index_if(b, has_elements, x[2].into());
            vec![b.update_acc(x[0], vec![index], vec![true.into()], true).into()]
        }))
    });
    b.define(vec![flags], Exp::Operand(flagged[0].into()));
    operands(&[total, flags, offsets])
}
