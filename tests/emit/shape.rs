//! That the wide emitter's hot loops hold nothing but their work, and the other promises of the emitters.
//!
//! The code is read for each vector unit on any CPU. It is also run where this CPU can.

use super::{
    harness::{ELEMENTS, Writer, callee, check, machines},
    model::float_bits,
};
use frun::{
    jit::{
        branches::streamline,
        emit::{Listing, compile},
        routine::{Address, Exit, Step},
    },
    loops::{Element, Op, Ty, Val},
    machine::{Machine, VectorUnit},
};

fn wide_machines() -> impl Iterator<Item = Machine> {
    [VectorUnit::Avx2, VectorUnit::Avx512].map(Machine::with).into_iter()
}

fn runs_here(machine: &Machine) -> bool {
    machines().iter().any(|host| host.vectors == machine.vectors)
}

/// Gives the instructions of the routine's last loop, and checks its results if it can run.
fn last_loop(machine: &Machine, w: &Writer) -> Vec<String> {
    let element =
        |element: Element, i: i64| if element.ty().is_float() { float_bits(element.ty(), (i % 7) as f64) } else { i };
    let arrays = ELEMENTS.map(|it| (0..2048).map(|i| element(it, i)).collect());
    if runs_here(machine) {
        assert!(check(machine, &w.routine, &arrays) > Some(0));
    }
    let listing = compile(&w.routine, machine, Listing::Assembly).unwrap().1;
    let (before, body) = listing.rsplit_once(": ; loop\n").unwrap();
    let header = before.rsplit('\n').next().unwrap();
    assert_eq!(usize::from_str_radix(&header[2..], 16).unwrap() % 32, 0, "{listing}");
    let lines: Vec<&str> = body.lines().filter_map(|line| line.strip_prefix("    ")).collect();
    let end = lines.iter().position(|line| line.starts_with('j') && line.ends_with(header)).unwrap();
    lines[..=end].iter().map(|&line| line.to_owned()).collect()
}

fn mnemonics(instructions: &[String]) -> Vec<&str> {
    instructions.iter().map(|line| line.split(' ').next().unwrap()).collect()
}

#[test]
fn a_register_tile_has_no_moves_or_spills_however_much_lives_around_it() {
    for machine in wide_machines() {
        let (rows, columns, lanes) = (6, machine.vector_registers() / 8, machine.lanes(Ty::VF32));
        let mut w = Writer::new();
        let outer: Vec<Val> = (0..20).map(|offset| w.load(Ty::I64, None, offset)).collect();
        let around = w.repeat(2, &outer, |w, _, outer| {
            let sums = w.repeat(4, &vec![Val::Const(Ty::VF32, 0); rows * columns], |w, k, sums| {
                let right: Vec<Val> = (0..columns).map(|column| w.load(Ty::VF32, Some(k), column * lanes)).collect();
                let row = |(row, sums): (usize, &[Val])| {
                    let left = w.load(Ty::F32, Some(k), 100 + row);
                    let left = w.op(Op::Splat, Ty::VF32, &[left]);
                    sums.iter()
                        .zip(&right)
                        .map(|(&sum, &right)| w.op(Op::Fma, Ty::VF32, &[left, right, sum]))
                        .collect::<Vec<_>>()
                };
                sums.chunks(columns).enumerate().flat_map(row).collect()
            });
            sums.into_iter().enumerate().for_each(|(position, sum)| w.store(sum, None, 512 + position * lanes));
            outer.iter().map(|&value| w.op(Op::Mul, Ty::I64, &[value, value])).collect()
        });
        around.into_iter().enumerate().for_each(|(offset, value)| w.store(value, None, offset));

        let row = [vec!["vbroadcastss"], vec!["vfmadd231ps"; columns]].concat();
        let expected = [vec!["vmovups"; columns], row.repeat(rows), vec!["add", "cmp", "jl"]].concat();
        assert_eq!(mnemonics(&last_loop(&machine, &w)), expected);
    }
}

#[test]
fn a_rare_call_costs_the_loop_around_it_only_its_test() {
    for machine in wide_machines() {
        let mut w = Writer::new();
        let sums = w.repeat(8, &[Val::Const(Ty::VF32, 0); 8], |w, i, sums| {
            let (condition, start) = (w.op(Op::Eq, Ty::Bool, &[i, 5.into()]), w.block);
            w.routine.blocks[start].exit = Exit::Branch { condition, then: start + 1, otherwise: start + 2 };
            w.new_block(&[]);
            let args = vec![i, Val::Const(Ty::F32, 0), Val::int(Ty::I32, 1), Val::Const(Ty::F64, 0), i, i];
            w.push(Step::Call { dst: None, function: callee as *const () as usize, args });
            w.routine.blocks[start + 1].cold = true;
            for arm in [start + 1, start + 2] {
                w.routine.blocks[arm].exit = Exit::Jump { to: start + 3, args: Vec::new() };
                w.new_block(&[]);
            }
            let add = |(offset, &sum)| {
                let term = w.load(Ty::VF32, Some(i), offset);
                w.op(Op::Add, Ty::VF32, &[sum, term])
            };
            sums.iter().enumerate().map(add).collect()
        });
        sums.into_iter().enumerate().for_each(|(position, sum)| w.store(sum, None, 512 + position * 16));
        let expected = [vec!["cmp", "je"], vec!["vaddps"; 8], vec!["add", "cmp", "jl"]].concat();
        assert_eq!(mnemonics(&last_loop(&machine, &w)), expected);
    }
}

#[test]
fn a_check_of_two_conditions_is_two_branches_and_its_message_is_made_only_on_failure() {
    for (machine, limit) in wide_machines().flat_map(|machine| [(machine, 3), (machine, 100)]) {
        let mut w = Writer::new();
        w.repeat(8, &[], |w, i, _| {
            let index = w.load(Ty::I64, Some(i), 0);
            let message = w.op(Op::Mul, Ty::I64, &[index, 1000.into()]);
            let ends = [w.op(Op::Le, Ty::Bool, &[0.into(), index]), w.op(Op::Lt, Ty::Bool, &[index, limit.into()])];
            let (condition, start) = (w.op(Op::And, Ty::Bool, &ends), w.block);
            w.routine.blocks[start].exit = Exit::Branch { condition, then: start + 2, otherwise: start + 1 };
            w.new_block(&[]);
            (w.routine.blocks[start + 1].exit, w.routine.blocks[start + 1].cold) = (Exit::Return(message), true);
            w.new_block(&[]);
            w.store(index, Some(i), 512);
            Vec::new()
        });
        w.store(Val::int(Ty::VI64, 1), None, 600);
        streamline(&mut w.routine);
        assert_eq!(mnemonics(&last_loop(&machine, &w)), ["mov", "cmp", "jl", "cmp", "jge", "mov", "add", "cmp", "jl"]);
        if !runs_here(&machine) {
            continue;
        }
        let mut indices: Vec<i64> = (0..1024).collect();
        let (code, _) = compile(&w.routine, &machine, Listing::None).unwrap();
        // SAFETY: the routine touches only its array of `I64`s, the fourth, below 608.
        let returned = unsafe {
            std::mem::transmute::<*const u8, extern "C" fn(i64, i64, i64, *mut i64) -> i64>(code.entry())(
                0,
                0,
                0,
                indices.as_mut_ptr(),
            )
        };
        assert_eq!((returned, indices[512 + 7]), if limit == 3 { (3000, 519) } else { (0, 7) });
    }
}

#[test]
fn a_running_minimum_is_one_instruction_and_ignores_a_signalling_nan_at_its_start() {
    let machine = Machine::with(VectorUnit::Avx512);
    let mut w = Writer::new();
    let least = w.repeat(3, &[Val::Const(Ty::VF32, 0x7f80_0001)], |w, i, least| {
        let term = w.load(Ty::VF32, Some(i), 0);
        let square = w.op(Op::Mul, Ty::VF32, &[term, term]);
        vec![w.op(Op::Min, Ty::VF32, &[least[0], square])]
    });
    w.store(least[0], None, 512);
    assert_eq!(mnemonics(&last_loop(&machine, &w)), ["vmovups", "vmulps", "vrangeps", "add", "cmp", "jl"]);
}

#[test]
fn a_choice_between_an_operation_and_its_operand_is_the_operation_under_a_mask() {
    let machine = Machine::with(VectorUnit::Avx512);
    let mut w = Writer::new();
    let counts = w.repeat(3, &[Val::int(Ty::VI32, 0)], |w, i, counts| {
        let value = w.load(Ty::VI32, Some(i), 0);
        let is_small = w.op(Op::Lt, Ty::M32, &[value, Val::int(Ty::VI32, 9)]);
        let more = w.op(Op::Add, Ty::VI32, &[counts[0], value]);
        vec![w.op(Op::Select, Ty::VI32, &[is_small, more, counts[0]])]
    });
    w.store(counts[0], None, 512);
    assert_eq!(mnemonics(&last_loop(&machine, &w)), ["vmovups", "vpcmpltd", "vpaddd", "add", "cmp", "jl"]);
}

#[test]
fn only_the_first_halving_of_a_sum_crosses_128_bits() {
    let mut w = Writer::new();
    w.repeat(3, &[], |w, i, _| {
        let mut sums = w.load(Ty::VF32, Some(i), 0);
        for kept in [4, 2, 1] {
            let upper = w.op(Op::Halve(kept), Ty::VF32, &[sums]);
            sums = w.op(Op::Add, Ty::VF32, &[sums, upper]);
        }
        let total = w.op(Op::FirstLane, Ty::F32, &[sums]);
        w.store(total, Some(i), 512);
        vec![]
    });
    let body = last_loop(&Machine::with(VectorUnit::Avx2), &w);
    assert_eq!(mnemonics(&body)[1..7], ["vextractf128", "vaddps", "vpermilps", "vaddps", "vpermilps", "vaddps"]);
}

#[test]
fn avx2_tests_lanes_without_negating_them() {
    let machine = Machine::with(VectorUnit::Avx2);
    for (op, negations) in [Op::Or, Op::And].into_iter().flat_map(|op| (0..4).map(move |negations| (op, negations))) {
        let mut w = Writer::new();
        let history = w.repeat(30, &[Val::int(Ty::I32, 0)], |w, i, history| {
            let value = w.load(Ty::VI32, Some(i), 0);
            let masks = [(12, 1), (20, 2)].map(|(limit, bit)| {
                let mask = w.op(Op::Lt, Ty::M32, &[value, Val::int(Ty::VI32, limit)]);
                if negations & bit == 0 { mask } else { w.op(Op::Not, Ty::M32, &[mask]) }
            });
            let mask = w.op(op, Ty::M32, &masks);
            let any = w.op(Op::Any, Ty::Bool, &[mask]);
            let bit = w.op(Op::Select, Ty::I32, &[any, Val::int(Ty::I32, 1), Val::int(Ty::I32, 0)]);
            let doubled = w.op(Op::Add, Ty::I32, &[history[0], history[0]]);
            vec![w.op(Op::Or, Ty::I32, &[doubled, bit])]
        });
        w.store(history[0], None, 512);
        let body = last_loop(&machine, &w);
        let flips = mnemonics(&body).into_iter().filter(|&it| it == "vpxor").count();
        assert_eq!(flips, usize::from((op, negations) == (Op::And, 3)), "{op:?} {negations}: {body:#?}");
    }
}

#[test]
fn where_gathers_are_slow_each_lane_is_loaded_and_so_is_its_index_if_that_is_in_memory() {
    let machine = Machine::with(VectorUnit::Avx2);
    let ways = [(false, false, "gather"), (true, false, "vpinsr"), (true, true, "vpextrq")];
    for (ty, (slowly, is_computed, mnemonic)) in [Ty::VF32, Ty::VI64].into_iter().flat_map(|ty| ways.map(|it| (ty, it)))
    {
        let mut w = Writer::new();
        let sums = w.repeat(9, &[Val::Const(ty, 0)], |w, i, sums| {
            let part = |first| {
                let loaded = w.load(Ty::VI64, Some(i), 3 * first);
                if is_computed { w.op(Op::Xor, Ty::VI64, &[loaded, Val::int(Ty::VI64, 5)]) } else { loaded }
            };
            let indices = (0..machine.lanes(ty)).step_by(4).map(part).collect();
            let base = w.address(if ty.is_wide() { Element::I64 } else { Element::F32 }, None, 0).base;
            let gathered = w.define(ty, |dst| Step::Gather { dst, base, indices, mask: None });
            vec![w.op(Op::Add, ty, &[sums[0], gathered])]
        });
        w.store(sums[0], None, 512);
        let body = last_loop(&Machine { gathers_slowly: slowly, ..machine }, &w).concat();
        assert!(body.contains(mnemonic) && body.contains("vpextrq") == is_computed, "{body}");
    }
}

#[test]
fn the_stack_area_is_aligned_and_may_be_large() {
    for machine in machines() {
        let mut w = Writer::new();
        w.routine.stack_bytes = 300_000;
        let base = w.define(Ty::PTR, |dst| Step::StackAddress { dst, offset: 0 });
        let to = Address { base, index: None, displacement: 0, element: Element::I64 };
        w.push(Step::Store { to, value: base, mask: None });
        w.routine.blocks[0].exit = Exit::Return(w.define(Ty::I64, |dst| Step::Load { dst, from: to, mask: None }));
        let (code, _) = compile(&w.routine, &machine, Listing::None).unwrap();
        // SAFETY: the routine reads none of its parameters.
        let address = unsafe { std::mem::transmute::<*const u8, extern "C" fn() -> usize>(code.entry())() };
        assert_eq!(address % 64, 0);
        assert!((300_000..310_000).contains(&((&raw const code) as usize - address)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn code_is_executable_but_not_writable() {
    for machine in machines() {
        let (code, _) = compile(&Writer::new().routine, &machine, Listing::None).unwrap();
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        let holds_code = |line: &&str| {
            let bounds: Vec<usize> =
                line.split(['-', ' ']).take(2).map(|it| usize::from_str_radix(it, 16).unwrap()).collect();
            (bounds[0]..bounds[1]).contains(&(code.entry() as usize))
        };
        assert_eq!(maps.lines().find(holds_code).unwrap().split(' ').nth(1), Some("r-xp"));
    }
}

#[test]
fn a_width_that_no_cpu_has_is_refused() {
    assert_eq!(Machine::detect(Some(1024)).unwrap_err(), "vectors have 128, 256 or 512 bits, not 1024");
}
