//! That the wide emitter keeps to the calling convention of Windows, on any x86-64 system.

use super::harness::{Writer, machines};
use frun::{
    jit::{
        emit::{Listing, compile},
        routine::{Exit, Step},
    },
    loops::{Op, Ty, Val},
    machine::{Convention, Machine},
};

fn under_windows() -> impl Iterator<Item = Machine> {
    let wide = machines().into_iter().filter(|machine| machine.vector_bytes() > 16);
    wide.map(|machine| Machine { convention: Convention::WINDOWS, ..machine })
}

/// Gives its arguments as decimal digits, after overwriting the four words above its return address, as it may.
#[unsafe(naked)]
extern "win64" fn digits(a: i64, b: f32, c: i64, d: f64, e: f32, f: i64) -> i64 {
    extern "win64" fn number(a: i64, b: f32, c: i64, d: f64, e: f32, f: i64) -> i64 {
        [a, b as i64, c, d as i64, e as i64, f].into_iter().fold(0, |number, digit| 10 * number + digit)
    }
    std::arch::naked_asm!(
        "mov qword ptr [rsp + 8], -1",
        "mov qword ptr [rsp + 16], -1",
        "mov qword ptr [rsp + 24], -1",
        "mov qword ptr [rsp + 32], -1",
        "jmp {}",
        sym number,
    )
}

#[test]
fn arguments_go_by_position_and_then_on_the_stack() {
    for machine in under_windows() {
        let mut w = Writer::new();
        // So many that some are spilled, to where a callee must not write.
        let kept: Vec<Val> = (0..20).map(|offset| w.load(Ty::I64, None, offset)).collect();
        let [b, e] = [0, 1].map(|offset| w.load(Ty::F32, None, offset));
        let args = vec![kept[1], b, kept[3], w.load(Ty::F64, None, 0), e, kept[6]];
        let number =
            w.define(Ty::I64, |dst| Step::Call { dst: Some(dst), function: digits as *const () as usize, args });
        let total = kept.into_iter().fold(number, |total, value| w.op(Op::Add, Ty::I64, &[total, value]));
        w.routine.blocks[0].exit = Exit::Return(total);

        let (code, _) = compile(&w.routine, &machine, Listing::None).unwrap();
        type Entry = extern "win64" fn(i64, i64, i64, &[i64; 20], &[f32; 2], &f64) -> i64;
        // SAFETY: the routine reads only these arrays.
        let entry = unsafe { std::mem::transmute::<*const u8, Entry>(code.entry()) };
        assert_eq!(entry(0, 0, 0, &std::array::from_fn(|i| i as i64), &[2.0, 5.0], &4.0), 123_456 + 190);
    }
}

#[test]
fn the_callers_registers_are_preserved() {
    for machine in under_windows() {
        let mut w = Writer::new();
        let types = [Ty::I64, Ty::VI64].map(|ty| [ty; 20]).concat();
        let values: Vec<Val> = types.into_iter().map(|ty| w.load(ty, None, 0)).collect();
        values.into_iter().for_each(|value| w.store(value, None, 0));
        let (code, _) = compile(&w.routine, &machine, Listing::None).unwrap();

        let (mut array, mut general, mut floats) = ([0_i64; 8], [1_i64, 2, 3, 4], [6.0, 7.0, 10.0, 15.0]);
        // SAFETY: the routine touches only the array. It reads two more parameters from the stack, and does not use them.
        unsafe {
            std::arch::asm!(
                "sub rsp, 48",
                "call rax",
                "add rsp, 48",
                inout("rax") code.entry() => _,
                inout("r9") array.as_mut_ptr() => _,
                inout("rsi") general[0],
                inout("rdi") general[1],
                inout("r12") general[2],
                inout("r15") general[3],
                inout("xmm6") floats[0],
                inout("xmm7") floats[1],
                inout("xmm10") floats[2],
                inout("xmm15") floats[3],
                clobber_abi("win64"),
            );
        }
        assert_eq!((general, floats), ([1, 2, 3, 4], [6.0, 7.0, 10.0, 15.0_f64]));
    }
}
