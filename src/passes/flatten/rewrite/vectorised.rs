//! Operators that are a map of a smaller operator, such as the sum of vectors. Their parallelism moves out of them,
//! one dimension at a time.

use super::{
    super::{
        Flattener, Nest,
        arithmetic::Arithmetic,
        kernel::{replace_updates, retype_accumulators},
    },
    operators_of, scan_or_reduce,
};
use crate::{analysis::elementwise, ir::*};

impl Flattener<'_> {
    /// If the lambda just maps another over its parameters after the first `indices`: the width, and a copy of that
    /// other, which takes the indices too.
    pub fn vectorised(&mut self, lambda: &Lambda, indices: usize) -> Option<(Operand, Lambda)> {
        if lambda.body.stms.iter().any(|stm| stm.aux.has_attr("sequential")) {
            return None;
        }
        let (indices, arrays) = lambda.params.split_at(indices);
        let (width, mut inner) = elementwise(&Lambda { params: arrays.to_vec(), body: lambda.body.clone() })?;
        inner.params.splice(..0, indices.iter().copied());
        Some((width, inner.copied(self.b.names, Substitution::default())))
    }

    /// For a SOAC that just combines its inputs with one operator, if that is vectorised.
    pub fn devectorise(&mut self, soac: &Soac) -> Option<Body> {
        let operator = *operators_of(soac).first()?;
        let (size, lambda) = self.vectorised(&operator.lambda, 0)?;
        let fills = self.fills(operator);
        Some(self.b.body(|b| match &soac.kind {
            SoacKind::Hist(histograms) => {
                let neutral = neutral_rows(b, operator, &fills, size);
                hist_of_elements(b, soac, &histograms[0], size, Operator::new(lambda, neutral, true))
            }
            _ => map_over_columns(b, soac, operator, &fills, size, lambda),
        }))
    }

    /// For each neutral element, the constant that it is known to repeat.
    fn fills(&self, operator: &Operator) -> Vec<Option<Scalar>> {
        let fill = |neutral: Operand| self.filled_with.get(&neutral.var()?).copied();
        operator.neutral.iter().map(|&neutral| fill(neutral).or_else(|| fill(self.uniform(neutral)))).collect()
    }

    /// The same `with_acc`, with one more dimension in the index space of one input. Updates of rows become maps.
    pub fn index_deeper(&mut self, nest: Nest, with_acc: &WithAcc, position: usize) -> Option<WithAcc> {
        let input = &with_acc.inputs[position];
        let elements = self.element_types(input);
        let size = *elements.first()?.shape().first()?;
        if elements.iter().any(|element| element.shape().first() != Some(&size)) {
            return None;
        }
        let mut deeper = AccInput { operator: None, ..input.clone() };
        deeper.index_space.push(size);
        if let Some(operator) = &input.operator {
            let rank = input.index_space.len();
            let (_, mut lambda) = self.vectorised(&operator.lambda, rank)?;
            lambda.params.insert(rank, self.b.names.fresh("index", Type::I64));
            // Nothing is combined with an accumulator's neutral element, so any will do where it is not known.
            let fills = elements.iter().zip(self.fills(operator));
            let fill =
                |(element, fill): (&Type, Option<_>)| (element.peeled(1), fill.unwrap_or(Scalar::zero(element.prim())));
            let (stms, neutral) = self.b.collect(|b| fills.map(fill).map(|(ty, fill)| filled(b, &ty, fill)).collect());
            for stm in &stms {
                self.note_fill(stm);
                self.defer(nest, stm);
            }
            deeper.operator = Some(Operator::new(lambda, neutral, operator.commutative));
        }
        let mut lambda = with_acc.lambda.copied(self.b.names, Substitution::default());
        let (token, acc) = (lambda.params[position], lambda.params[with_acc.inputs.len() + position]);
        let elements = elements.iter().map(|element| element.peeled(1)).collect();
        let ty = Type::Acc(Box::new(AccType { token, index_space: deeper.index_space.clone(), elements }));
        *self.b.names.ty_mut(acc) = ty.clone();
        retype_accumulators(&lambda.body.stms, ty, self.b.names);
        replace_updates(&mut self.b, &mut lambda.body.stms, token, &mut |b, update| {
            update_each_element(b, update, size)
        });
        let mut inputs = with_acc.inputs.clone();
        inputs[position] = deeper;
        Some(WithAcc { inputs, lambda })
    }
}

fn update_each_element(b: &mut Builder, update: Exp, size: Operand) -> Exp {
    let Exp::UpdateAcc { acc, mut indices, values, checked } = update else { unreachable!("it is an update") };
    let inputs = [acc, b.iota(size)].into_iter().chain(values.iter().filter_map(|value| value.var())).collect();
    let updated = b.map(size, inputs, |b, rows| {
        indices.push(rows[1].into());
        vec![b.update_acc(rows[0], indices, operands(&rows[2..]), checked).into()]
    });
    Exp::Operand(updated[0].into())
}

fn filled(b: &mut Builder, ty: &Type, fill: Scalar) -> Operand {
    if ty.is_array() { b.replicate(ty.shape(), fill.into()).into() } else { fill.into() }
}

/// The neutral elements of the smaller operator. It has only one, so the first row of the larger one's is as good as any.
fn neutral_rows(b: &mut Builder, operator: &Operator, fills: &[Option<Scalar>], size: Operand) -> Vec<Operand> {
    let row = |(&neutral, &fill): (&Operand, &Option<Scalar>)| {
        let ty = b.names.type_of(neutral).peeled(1);
        let blank = filled(b, &ty, fill.unwrap_or(Scalar::zero(ty.prim())));
        let Some(array) = neutral.var().filter(|_| fill.is_none()) else { return blank };
        let has_rows = b.binary(OpKind::SLt, 0, size);
        b.if_else(has_rows, |b| vec![b.index(array, &[0.into()]).into()], |_| vec![blank])[0].into()
    };
    operator.neutral.iter().zip(fills).map(row).collect()
}

fn transpose(b: &mut Builder, array: Name) -> Name {
    let mut permutation: Vec<usize> = (0..b.names.ty(array).rank()).collect();
    permutation.swap(0, 1);
    b.rearrange(array, permutation)
}

/// A reduction or scan of rows is a map, over the columns, of reductions or scans.
fn map_over_columns(
    b: &mut Builder,
    soac: &Soac,
    operator: &Operator,
    fills: &[Option<Scalar>],
    size: Operand,
    lambda: Lambda,
) -> Vec<Operand> {
    let is_scan = soac.screma().is_some_and(|screma| !screma.scans.is_empty());
    let mut inputs: Vec<Name> = soac.inputs.iter().map(|&input| transpose(b, input)).collect();
    inputs.extend(operator.neutral.iter().filter_map(|neutral| neutral.var()));
    let results = b.map(size, inputs, |b, rows| {
        let (columns, neutral) = rows.split_at(soac.inputs.len());
        let neutral = neutral.iter().zip(fills).map(|(&row, fill)| match fill {
            Some(fill) => filled(b, &b.names.ty(row).clone(), *fill),
            None => row.into(),
        });
        let operator = Operator::new(lambda, neutral.collect(), operator.commutative);
        operands(&scan_or_reduce(b, is_scan, soac.width, columns, operator))
    });
    results.into_iter().map(|result| if is_scan { transpose(b, result) } else { result }.into()).collect()
}

/// A histogram of rows is one of their elements, with one more index.
fn hist_of_elements(
    b: &mut Builder,
    soac: &Soac,
    histogram: &Histogram,
    size: Operand,
    operator: Operator,
) -> Vec<Operand> {
    let width = b.mul(soac.width, size);
    let numbers = b.iota(width);
    let lambda = b.lambda([Type::I64], |b, number| {
        let point = b.unravel(number[0].into(), &[soac.width, size]);
        let (indices, values) = soac.inputs.split_at(histogram.bins.len());
        let mut results: Vec<Operand> = indices.iter().map(|&array| b.index(array, &point[..1]).into()).collect();
        results.push(point[1]);
        results.extend(values.iter().map(|&array| Operand::from(b.index(array, &point))));
        results
    });
    let bins = histogram.bins.iter().copied().chain([size]).collect();
    let kind = SoacKind::Hist(vec![Histogram { bins, operator, ..histogram.clone() }]);
    let types = b.types_of(&operands(&histogram.destinations));
    operands(&b.bind_all("histogram", types, Exp::Soac(Box::new(Soac { width, inputs: vec![numbers], lambda, kind }))))
}
