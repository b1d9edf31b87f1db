//! Which constructs may stand where: one representation to a program, and on a GPU no kernel inside a kernel.

use super::*;

/// Who runs the code that is being checked.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Runner {
    #[default]
    Host,
    Block,
    Thread,
}

#[derive(Default)]
pub(super) struct Levels<'p> {
    representation: Option<Representation>,
    pub runner: Runner,
    /// The functions that launch kernels themselves.
    launchers: Vec<usize>,
    /// The callers of each function.
    callers: FxHashMap<usize, Vec<usize>>,
    kernel_calls: Vec<(usize, Place<'p>)>,
}

impl Levels<'_> {
    pub fn representation(&self) -> Representation {
        self.representation.unwrap_or(Representation::Sequential)
    }
}

impl Checker<'_> {
    pub(super) fn allow(&mut self, exp: &Exp) -> Checked {
        let (before, needed) = (self.levels.representation(), exp.representation());
        let mixed = before.min(needed) == Representation::Mc && before.max(needed) == Representation::Gpu;
        require!(self, !mixed, "this belongs to the {needed} representation, but earlier code to {before}");
        self.levels.representation = Some(before.max(needed));
        Ok(())
    }

    fn current_function(&self) -> Option<usize> {
        self.place.function.map(|function| self.functions[&*function.name])
    }

    /// Checks the inside of a SegOp.
    pub(super) fn at_level<T>(&mut self, level: &Level, inner: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let runner = match level {
            Level::Multicore => Runner::Host,
            Level::InBlock(_) => {
                let in_block = self.levels.runner == Runner::Block;
                require!(self, in_block, "an `inblock` SegOp must be directly inside a `block` SegOp");
                Runner::Thread
            }
            Level::Thread(..) | Level::Block(..) => {
                require!(self, self.levels.runner == Runner::Host, "a kernel cannot be launched inside a kernel");
                self.levels.launchers.extend(self.current_function());
                if matches!(level, Level::Block(..)) { Runner::Block } else { Runner::Thread }
            }
        };
        self.run_by(runner, inner)
    }

    /// Checks an operator, which on a device is always run by one thread.
    pub(super) fn sequentially<T>(&mut self, inner: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.run_by(if self.levels.runner == Runner::Host { Runner::Host } else { Runner::Thread }, inner)
    }

    fn run_by<T>(&mut self, runner: Runner, inner: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let outer = std::mem::replace(&mut self.levels.runner, runner);
        let result = inner(self);
        self.levels.runner = outer;
        result
    }

    pub(super) fn note_call(&mut self, callee: usize) {
        let caller = self.current_function();
        self.levels.callers.entry(callee).or_default().extend(caller);
        if self.levels.runner != Runner::Host {
            self.levels.kernel_calls.push((callee, self.place));
        }
    }

    /// No kernel may call a function that launches kernels, even through others.
    pub(super) fn calls_from_kernels(&mut self) -> Checked {
        let Levels { launchers: pending, callers, kernel_calls, .. } = &mut self.levels;
        let mut launches = vec![false; self.program.functions.len()];
        while let Some(function) = pending.pop() {
            launches[function] = true;
            pending.extend(callers.remove(&function).unwrap_or_default());
        }
        kernel_calls.iter().find(|&&(callee, _)| launches[callee]).map_or(Ok(()), |&(callee, place)| {
            let name = &self.program.functions[callee].name;
            Err(place.error(self.names, format!("`{name}` launches kernels, so a kernel cannot call it")))
        })
    }
}
