//! Each operation alone, on edge values and random ones.

use super::{
    harness::{Writer, check, machines},
    samples::{Random, Signature, edge_values, signatures, supported_signatures},
};
use frun::{
    jit::emit::{Listing, compile},
    loops::{Element, Op, Ty, Val},
    machine::{Machine, VectorUnit},
};

/// Enough for every pair of edge values, and some more.
const CASES: usize = 384;

/// `result` as a value whose bits are all specified.
pub fn emit(writer: &mut Writer, signature: &Signature, args: &[Val]) -> Val {
    let (ty, result) = (signature.result, writer.op(signature.op, signature.result, args));
    if signature.op == Op::FloatToHalf { writer.op(Op::And, ty, &[result, Val::int(ty, 0xffff)]) } else { result }
}

fn allowed(signature: &Signature, position: usize, bits: i64) -> i64 {
    let is_signed = matches!(signature.op, Op::SDiv | Op::SRem);
    if signature.divides() && position == 1 && (bits == 0 || (bits == -1 && is_signed)) { 3 } else { bits }
}

/// Each array holds the cases of three operands, and then the results.
fn inputs(signature: &Signature, random: &mut Random) -> [Vec<i64>; 6] {
    let mut arrays: [Vec<i64>; 6] = Default::default();
    for (position, &ty) in signature.operands.iter().chain([&signature.result]).enumerate() {
        let array = &mut arrays[Element::holding(if ty == Ty::M64 { Ty::I64 } else { ty }) as usize];
        array.resize(4 * CASES + 16, 0x55);
        let edges = edge_values(ty);
        for case in (0..CASES).filter(|_| position < signature.operands.len()) {
            let edge = [case, case / edges.len(), random.below(99)][position] % edges.len();
            let bits = match ty.lane() {
                // Runs of false lanes, for the sake of `Any`.
                Ty::Bool => (random.below(1 + case / 16) == 1).into(),
                _ if case < edges.len().pow(position.max(signature.operands.len().min(2)) as u32) => edges[edge],
                _ => random.value(ty),
            };
            array[position * CASES + case] = allowed(signature, position, bits);
        }
    }
    arrays
}

/// `constants` replaces some operands. With `kept`, the others are in registers and live on, and else they are loads
/// that the operation may absorb.
fn applying(machine: &Machine, signature: &Signature, constants: &[Option<i64>], kept: bool) -> Writer {
    let step = signature.operands.iter().map(|&ty| machine.lanes(ty)).fold(machine.lanes(signature.result), usize::max);
    let mut writer = Writer::new();
    writer.repeat((CASES / step) as i64, &[], |writer, iteration, _| {
        let index = Some(writer.op(Op::Mul, Ty::I64, &[iteration, (step as i64).into()]));
        let operand = |(position, &ty): (usize, &Ty)| match constants[position] {
            Some(bits) => Val::Const(ty, allowed(signature, position, bits)),
            None => writer.load(ty, index, position * CASES),
        };
        let args: Vec<Val> = signature.operands.iter().enumerate().map(operand).collect();
        let result = emit(writer, signature, &args);
        writer.store(result, index, 3 * CASES);
        for (position, &arg) in args.iter().enumerate().filter(|(_, arg)| kept && arg.var().is_some()) {
            writer.store(arg, index, position * CASES);
        }
        Vec::new()
    });
    writer
}

fn check_operation(
    machine: &Machine,
    signature: &Signature,
    constants: &[Option<i64>],
    kept: bool,
    arrays: &[Vec<i64>; 6],
) {
    let checked = check(machine, &applying(machine, signature, constants, kept).routine, arrays);
    assert!(checked > Some(0) || constants.iter().any(Option::is_some), "nothing was checked of {signature:?}");
}

#[test]
fn every_operation_matches_the_model() {
    let mut random = Random(1);
    for machine in machines() {
        for signature in supported_signatures(&machine) {
            let arrays = inputs(&signature, &mut random);
            for kept in [false, true] {
                check_operation(&machine, &signature, &[None; 3], kept, &arrays);
            }
        }
    }
}

#[test]
fn every_operation_has_an_encoding_for_avx512_whatever_this_cpu_is() {
    let machine = Machine::with(VectorUnit::Avx512);
    for signature in supported_signatures(&machine) {
        for constants in [[None; 3], [None, Some(1), None]] {
            let compiled = compile(&applying(&machine, &signature, &constants, false).routine, &machine, Listing::None);
            assert!(compiled.is_ok(), "{signature:?}: {:?}", compiled.err());
        }
    }
}

#[test]
fn any_operand_may_be_a_constant() {
    let mut random = Random(2);
    for machine in machines() {
        for signature in supported_signatures(&machine) {
            let (arrays, arity) = (inputs(&signature, &mut random), signature.operands.len());
            for chosen in 1..1 << arity {
                let edge = |(position, &ty): (usize, &Ty)| {
                    (chosen >> position & 1 == 1).then(|| random.pick(&edge_values(ty)))
                };
                let constants: Vec<_> = signature.operands.iter().enumerate().map(edge).collect();
                check_operation(&machine, &signature, &constants, random.below(2) == 0, &arrays);
            }
        }
    }
}

#[test]
fn minimum_and_maximum_with_a_constant_order_zeros_and_ignore_nan() {
    for machine in machines() {
        for signature in
            signatures(&machine).iter().filter(|it| matches!(it.op, Op::Min | Op::Max) && it.result.is_float())
        {
            let arrays = inputs(signature, &mut Random(3));
            for bound in edge_values(signature.result) {
                check_operation(&machine, signature, &[None, Some(bound)], false, &arrays);
            }
        }
    }
}

#[test]
fn what_the_vectoriser_needs_is_always_supported() {
    use Op::*;
    let optional =
        [SDiv, SRem, UDiv, URem, SMulHi, UMulHi, Clz, Ctz, Popc, Fma, IntToFloat, FloatToInt, HalfToFloat, FloatToHalf];
    for machine in machines() {
        for it in signatures(&machine).iter().filter(|it| !optional.contains(&it.op) || !it.result.is_vector()) {
            assert!(machine.supports(it.op, it.result, *it.operands.first().unwrap_or(&it.result)), "{it:?}");
        }
    }
}
