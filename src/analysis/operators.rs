//! Facts about the operators of reductions and accumulators.

use rustc_hash::FxHashMap;

use crate::ir::*;

/// Whether the operator is marked as commutative, or each result is a commutative primitive of its own two parameters,
/// perhaps under `map`s.
pub fn commutes(operator: &Operator) -> bool {
    operator.commutative || lambda_commutes(&operator.lambda)
}

fn lambda_commutes(lambda: &Lambda) -> bool {
    if let Some((_, inner)) = elementwise(lambda) {
        return lambda_commutes(&inner);
    }
    let (left, right) = lambda.params.split_at(lambda.params.len() / 2);
    lambda.body.results.iter().zip(left.iter().zip(right)).all(|(&result, (&x, &y))| {
        let definition = lambda.body.stms.iter().find(|stm| operands(&stm.pattern) == [result]);
        matches!(definition.map(|stm| &stm.exp), Some(Exp::Prim(op, args))
            if op.kind.commutes() && (args[..] == operands(&[x, y]) || args[..] == operands(&[y, x])))
    })
}

/// If the lambda only maps another over all its parameters: the width, and that other, with its parameters and results
/// in the order of this one's.
pub fn elementwise(lambda: &Lambda) -> Option<(Operand, Lambda)> {
    let [stm @ Stm { exp: Exp::Soac(map), .. }] = &lambda.body.stms[..] else { return None };
    let mut uses_whole_array = false;
    for_each_stm(&map.lambda.body.stms, &mut |stm| {
        stm.exp.parts(&mut |part| {
            if let Part::Name(name) | Part::Operand(Operand::Var(name)) = part {
                uses_whole_array |= lambda.params.contains(name);
            }
        });
    });
    uses_whole_array |= map.lambda.body.results.iter().any(|result| operands(&lambda.params).contains(result));
    if !map.is_map() || map.inputs.len() != lambda.params.len() || uses_whole_array {
        return None;
    }
    let param_for = |param: &Name| Some(map.lambda.params[map.inputs.iter().position(|input| input == param)?]);
    let result_for = |result: &Operand| {
        Some(map.lambda.body.results[stm.pattern.iter().position(|&name| Some(name) == result.var())?])
    };
    let params = lambda.params.iter().map(param_for).collect::<Option<_>>()?;
    let results = lambda.body.results.iter().map(result_for).collect::<Option<_>>()?;
    Some((map.width, Lambda { params, body: Body::new(map.lambda.body.stms.clone(), results) }))
}

/// The neutral element of a primitive that is associative, or would be but for rounding.
pub fn neutral_element(op: PrimOp) -> Option<Scalar> {
    use OpKind::*;
    let lowest = 1 << (op.ty.bits() - 1);
    Some(match op.kind {
        Add | AddNoWrap | Or | Xor | UMax | FAdd | LogOr => Scalar::zero(op.ty),
        Mul | MulNoWrap | LogAnd => Scalar::from_bits(op.ty, 1),
        And | UMin => Scalar::from_bits(op.ty, u64::MAX),
        SMax => Scalar::from_bits(op.ty, lowest),
        SMin => Scalar::from_bits(op.ty, lowest - 1),
        FMul => Scalar::float(op.ty, 1.0),
        FMin => Scalar::float(op.ty, f64::INFINITY),
        FMax => Scalar::float(op.ty, f64::NEG_INFINITY),
        _ => return None,
    })
}

/// The operator of each accumulator that has one.
#[derive(Default)]
pub struct Accumulators {
    by_token: FxHashMap<Name, Operator>,
}

impl Accumulators {
    pub fn of(program: &Program) -> Accumulators {
        let mut by_token = FxHashMap::default();
        program.for_each_stm(&mut |stm| {
            if let Exp::WithAcc(with_acc) = &stm.exp {
                for (input, &token) in with_acc.inputs.iter().zip(&with_acc.lambda.params) {
                    by_token.extend(input.operator.clone().map(|operator| (token, operator)));
                }
            }
        });
        Accumulators { by_token }
    }

    /// Its lambda takes the indices first.
    pub fn operator(&self, acc: &AccType) -> Option<&Operator> {
        self.by_token.get(&acc.token)
    }
}
