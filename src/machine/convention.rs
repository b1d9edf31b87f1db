//! The calling conventions of x86-64, for the wide emitter. Cranelift has its own.
//!
//! Registers go by their numbers in the instruction encoding.

const RAX: usize = 0;
const RCX: usize = 1;
const RDX: usize = 2;
const RBX: usize = 3;
const RBP: usize = 5;
const RSI: usize = 6;
const RDI: usize = 7;

#[derive(Debug, PartialEq, Eq)]
pub struct Convention {
    /// The general register of each argument. One that is passed on the stack goes by way of its register, which a
    /// callee need not preserve.
    pub arguments: [usize; 6],
    /// How many arguments are passed in registers. Each later one has a word on the stack.
    pub register_arguments: usize,
    /// Whether the argument at position `n` takes register `n` of its class. If not, each class is counted apart.
    pub is_positional: bool,
    /// Lie between the return address and the arguments on the stack, and are the callee's to overwrite.
    pub shadow_bytes: u32,
    pub caller_saved: &'static [usize],
    pub callee_saved: &'static [usize],
    /// The vector registers whose low 128 bits a callee preserves.
    pub callee_saved_vectors: &'static [usize],
    /// A frame is touched from the top down at least once in this many bytes, so that it cannot step over the guard page.
    pub guard_bytes: u32,
}

impl Convention {
    pub const SYSTEM_V: &Convention = &Convention {
        arguments: [RDI, RSI, RDX, RCX, 8, 9],
        register_arguments: 6,
        is_positional: false,
        shadow_bytes: 0,
        caller_saved: &[RAX, RCX, RDX, RSI, RDI, 8, 9, 10, 11],
        callee_saved: &[RBX, RBP, 12, 13, 14, 15],
        callee_saved_vectors: &[],
        guard_bytes: 4096,
    };

    pub const WINDOWS: &Convention = &Convention {
        arguments: [RCX, RDX, 8, 9, 10, 11],
        register_arguments: 4,
        is_positional: true,
        shadow_bytes: 32,
        caller_saved: &[RAX, RCX, RDX, 8, 9, 10, 11],
        callee_saved: &[RBX, RBP, RSI, RDI, 12, 13, 14, 15],
        callee_saved_vectors: &[6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
        guard_bytes: 4096,
    };

    /// That of `extern "C"`.
    pub const HOST: &Convention = if cfg!(windows) { Convention::WINDOWS } else { Convention::SYSTEM_V };

    /// Where an argument lies above the caller's stack pointer, unless it is passed in a register.
    pub fn stack_offset(&self, position: usize) -> Option<u32> {
        position.checked_sub(self.register_arguments).map(|word| self.shadow_bytes + 8 * word as u32)
    }

    /// What a caller keeps free at the bottom of its frame.
    pub fn outgoing_bytes(&self) -> u32 {
        self.shadow_bytes + 8 * (self.arguments.len() - self.register_arguments) as u32
    }
}
