//! Takes work off the hot paths of a routine that `flow` has made.
//!
//! It relies on one thing beyond what a [`Routine`] promises: each run of cold blocks is entered only at its first.

use rustc_hash::FxHashSet;

use super::routine::{BasicBlock, Exit, Routine, Step};
use crate::loops::{Op, Val};

pub fn streamline(routine: &mut Routine) {
    routine.remove_unused_operations();
    sink_into_cold_blocks(routine);
    thread_jumps(routine);
    short_circuit(routine);
    routine.remove_unused_operations();
}

#[derive(Clone, Copy, PartialEq)]
enum Users {
    None,
    /// All in the run of cold blocks that starts here.
    Cold(usize),
    Anywhere,
}

/// Moves each operation that only one run of cold blocks needs to the start of that run. A division stays, with what its
/// block makes of it: that is a reciprocal, hoisted for a path that may be taken often after all.
fn sink_into_cold_blocks(routine: &mut Routine) {
    let mut places: Vec<Users> = Vec::new();
    for (number, block) in routine.blocks.iter().enumerate() {
        places.push(match places.last() {
            _ if !block.cold => Users::Anywhere,
            Some(&Users::Cold(first)) => Users::Cold(first),
            _ => Users::Cold(number),
        });
    }
    let mut users = vec![Users::None; routine.var_count];
    for block in &routine.blocks {
        let mut slow: FxHashSet<Val> = FxHashSet::default();
        for step in &block.steps {
            if let Step::Op { dst, op, args } = step
                && (op.divides() || args.iter().any(|arg| slow.contains(arg)))
            {
                slow.insert((*dst).into());
                users[dst.index()] = Users::Anywhere;
            }
        }
    }
    let note = |users: &mut [Users], value: Val, place: Users| {
        if let Some(known) = value.var().map(|var| &mut users[var.index()]) {
            *known = if [Users::None, place].contains(known) { place } else { Users::Anywhere };
        }
    };
    for (number, &place) in places.iter().enumerate().rev() {
        routine.blocks[number].exit.for_each_operand(&mut |value| note(&mut users, value, place));
        // All steps are gathered backwards, and turned round at the end.
        for step in std::mem::take(&mut routine.blocks[number].steps).into_iter().rev() {
            let home = match (&step, step.dst().map(|dst| users[dst.index()]), place) {
                (Step::Op { .. }, Some(Users::Cold(first)), Users::Anywhere) => first,
                _ => number,
            };
            step.for_each_operand(&mut |value| note(&mut users, value, places[home]));
            routine.blocks[home].steps.push(step);
        }
    }
    routine.blocks.iter_mut().for_each(|block| block.steps.reverse());
}

fn use_counts(routine: &Routine) -> Vec<u32> {
    let mut uses = vec![0; routine.var_count];
    let mut count = |value: Val| value.var().into_iter().for_each(|var| uses[var.index()] += 1);
    for block in &routine.blocks {
        block.steps.iter().for_each(|step| step.for_each_operand(&mut count));
        block.exit.for_each_operand(&mut count);
    }
    uses
}

/// For each block that does nothing but branch on the truth value that it is given, where that leads.
fn deciders(routine: &Routine) -> Vec<Option<[usize; 2]>> {
    let (uses, count) = (use_counts(routine), routine.blocks.len());
    // With nothing but constants, one of the two ways might be left unreachable.
    let mut gets_variable = vec![false; count];
    for block in &routine.blocks {
        if let Exit::Jump { to, args } = &block.exit {
            gets_variable[*to] |= matches!(args[..], [Val::Var(_)]);
        }
    }
    let mut targets = vec![None; count];
    for (number, block) in routine.blocks.iter().enumerate().rev() {
        let (&[param], [], true) = (&block.params[..], &block.steps[..], gets_variable[number]) else { continue };
        targets[number] = match &block.exit {
            _ if uses[param.index()] != 1 || block.cold => None,
            &Exit::Branch { condition, then, otherwise } if condition == param.into() => Some([then, otherwise]),
            Exit::Jump { to, args } if args[..] == [param.into()] => targets[*to],
            _ => None,
        };
    }
    targets
}

/// Makes the arms of an `if` that only gives a condition, as `a && b` does, branch on it themselves.
fn thread_jumps(routine: &mut Routine) {
    let deciders = deciders(routine);
    let cold: Vec<bool> = routine.blocks.iter().map(|block| block.cold).collect();
    // A block that now branches is followed by one for each way.
    let mut starts = vec![0];
    for (block, decider) in routine.blocks.iter().zip(&deciders) {
        let branches =
            matches!(&block.exit, Exit::Jump { to, args } if deciders[*to].is_some() && args[0].var().is_some());
        starts.push(starts[starts.len() - 1] + if decider.is_some() { 0 } else { 1 + 2 * usize::from(branches) });
    }
    let jump = |to: usize| Exit::Jump { to: starts[to], args: Vec::new() };
    for (mut block, _) in std::mem::take(&mut routine.blocks).into_iter().zip(&deciders).filter(|it| it.1.is_none()) {
        let mut ways = Vec::new();
        match &mut block.exit {
            Exit::Jump { to, args } => match (deciders[*to], args.first().copied()) {
                (Some([then, otherwise]), Some(Val::Const(_, holds))) => {
                    block.exit = jump(if holds != 0 { then } else { otherwise });
                }
                (Some(targets), Some(condition)) => {
                    let own = routine.blocks.len();
                    ways.extend(targets);
                    block.exit = Exit::Branch { condition, then: own + 1, otherwise: own + 2 };
                }
                _ => *to = starts[*to],
            },
            Exit::Branch { then, otherwise, .. } => (*then, *otherwise) = (starts[*then], starts[*otherwise]),
            Exit::Return(_) => {}
        }
        let is_cold = block.cold;
        let way = |to| BasicBlock { params: Vec::new(), steps: Vec::new(), exit: jump(to), cold: is_cold || cold[to] };
        routine.blocks.extend([block].into_iter().chain(ways.into_iter().map(way)));
    }
}

/// Makes a branch on several conditions one branch for each, where those are as predictable: if they guard a cold block,
/// or are the two ends of a range.
fn short_circuit(routine: &mut Routine) {
    let uses = use_counts(routine);
    let cold: Vec<bool> = routine.blocks.iter().map(|block| block.cold).collect();
    let tests: Vec<Vec<Val>> = routine.blocks.iter().map(|block| conjuncts(block, &uses, &cold)).collect();

    // A block with several tests is followed by a block for each test's failure, and one for each later test.
    let mut starts = vec![0];
    for tests in &tests {
        starts.push(starts[starts.len() - 1] + (2 * tests.len()).max(1));
    }
    for (mut block, tests) in std::mem::take(&mut routine.blocks).into_iter().zip(tests) {
        match &mut block.exit {
            Exit::Jump { to, .. } => *to = starts[*to],
            Exit::Branch { then, otherwise, .. } if !tests.is_empty() => {
                let (targets, fails_cold) = ([starts[*then], starts[*otherwise]], cold[*otherwise]);
                push_chain(&mut routine.blocks, block, &tests, targets, fails_cold, &uses);
                continue;
            }
            Exit::Branch { then, otherwise, .. } => (*then, *otherwise) = (starts[*then], starts[*otherwise]),
            Exit::Return(_) => {}
        }
        routine.blocks.push(block);
    }
}

/// The position of the step that computes `value`, if it is in the block and has no other use.
fn sole_definition(block: &BasicBlock, value: Val, uses: &[u32]) -> Option<usize> {
    let var = value.var().filter(|var| uses[var.index()] == 1)?;
    block.steps.iter().rposition(|step| matches!(step, Step::Op { dst, .. } if *dst == var))
}

/// The conditions to branch on one by one, or none.
fn conjuncts(block: &BasicBlock, uses: &[u32], cold: &[bool]) -> Vec<Val> {
    let (&Exit::Branch { condition, otherwise, .. }, false) = (&block.exit, block.cold) else { return Vec::new() };
    let definition = |value| match &block.steps[sole_definition(block, value, uses)?] {
        Step::Op { op, args, .. } => Some((*op, &args[..])),
        _ => None,
    };
    let (mut pending, mut tests) = (vec![condition], Vec::new());
    while let Some(test) = pending.pop() {
        match definition(test) {
            Some((Op::And, &[first, second])) => pending.extend([second, first]),
            _ => tests.push(test),
        }
    }
    let bounded = |test| match definition(test) {
        Some((Op::Lt | Op::Le, &[low, high])) => Some((low, high)),
        _ => None,
    };
    let is_range = matches!(tests[..], [first, second]
        if bounded(first).zip(bounded(second)).is_some_and(|((a, b), (c, d))| b == c || a == d));
    if tests.len() > 1 && (cold[otherwise] || is_range) { tests } else { Vec::new() }
}

/// Each comparison moves next to its branch, so that an emitter can fuse the two.
fn push_chain(
    blocks: &mut Vec<BasicBlock>,
    mut block: BasicBlock,
    tests: &[Val],
    [passed, failed]: [usize; 2],
    fails_cold: bool,
    uses: &[u32],
) {
    let mut take = |&test: &Val| match sole_definition(&block, test, uses) {
        Some(position) => vec![block.steps.remove(position)],
        None => Vec::new(),
    };
    let later: Vec<Vec<Step>> = tests[1..].iter().map(&mut take).collect();
    let (mut params, all_steps) = (block.params, [block.steps].into_iter().chain(later));
    for (position, (steps, &condition)) in all_steps.zip(tests).enumerate() {
        let then = if position + 1 == tests.len() { passed } else { blocks.len() + 2 };
        let exit = Exit::Branch { condition, then, otherwise: blocks.len() + 1 };
        blocks.push(BasicBlock { params: std::mem::take(&mut params), steps, exit, cold: false });
        let exit = Exit::Jump { to: failed, args: Vec::new() };
        blocks.push(BasicBlock { params: Vec::new(), steps: Vec::new(), exit, cold: fails_cold });
    }
}
