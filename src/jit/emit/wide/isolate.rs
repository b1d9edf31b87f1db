//! Gives each innermost loop virtual registers of its own.
//!
//! `regalloc2` weighs a value by its uses over its whole life, and cuts that life where a conflict happens to be. A value
//! that is long-lived around a hot loop then gets spilled and reloaded inside it. Copied on the way in and out, the
//! loop's values are short-lived and heavily used, so they win the registers, and what is outside pays.

use std::ops::RangeInclusive;

use regalloc2::{Operand, OperandKind, VReg};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::program::{Action, Block, Exit, Node};

/// `register_count` grows by the copies.
pub fn isolate_loops(blocks: &mut [Block], register_count: &mut usize) {
    let mut defined_in = vec![0; *register_count];
    for (number, block) in blocks.iter().enumerate() {
        let results = block.nodes.iter().flat_map(|node| &node.constraints).filter(|it| it.kind() == OperandKind::Def);
        results.map(|it| it.vreg()).chain(block.params.iter().copied()).for_each(|it| defined_in[it.vreg()] = number);
    }
    let mut fresh = |like: VReg| {
        *register_count += 1;
        VReg::new(*register_count - 1, like.class())
    };
    for (entry, body) in innermost_loops(blocks) {
        let mut copies: FxHashMap<VReg, VReg> = FxHashMap::default();
        let mut entering = Vec::new();
        for operand in
            blocks[body.clone()].iter_mut().flat_map(|block| &mut block.nodes).flat_map(|it| &mut it.constraints)
        {
            let outer = operand.vreg();
            if defined_in.get(outer.vreg()).is_some_and(|block| block < body.start()) {
                let inner = *copies.entry(outer).or_insert_with(|| {
                    entering.push((fresh(outer), outer));
                    entering[entering.len() - 1].0
                });
                *operand = Operand::new(inner, operand.constraint(), operand.kind(), operand.pos());
            }
        }
        for arg in &mut blocks[entry].args {
            let inner = fresh(*arg);
            entering.push((inner, std::mem::replace(arg, inner)));
        }
        append(
            &mut blocks[entry],
            entering.into_iter().map(|(to, from)| [Operand::reg_def(to), Operand::any_use(from)]),
        );

        // The block after the loop passes its results on.
        let Some(after) = blocks.get_mut(body.end() + 1) else { continue };
        let mut leaving = Vec::new();
        for arg in after.args.iter_mut().filter(|arg| defined_in.get(arg.vreg()).is_some_and(|it| body.contains(it))) {
            let outer = fresh(*arg);
            leaving.push([Operand::any_def(outer), Operand::reg_use(std::mem::replace(arg, outer))]);
        }
        append(after, leaving);
    }
}

/// Puts copies just before the block's jump.
fn append(block: &mut Block, copies: impl IntoIterator<Item = [Operand; 2]>) {
    let end = block.nodes.len() - 1;
    let node = |[to, from]: [Operand; 2]| Node::new(smallvec![to, from], Action::Copy);
    block.nodes.splice(end..end, copies.into_iter().map(node));
}

/// The one block that jumps into each loop, and the loop's blocks.
fn innermost_loops(blocks: &[Block]) -> Vec<(usize, RangeInclusive<usize>)> {
    let mut loops: Vec<(usize, RangeInclusive<usize>)> = Vec::new();
    let mut last_latch = None;
    for (latch, block) in blocks.iter().enumerate().filter(|(_, block)| !block.cold) {
        let jumps = matches!(block.nodes.last(), Some(Node { action: Action::Exit(Exit::Jump), .. }));
        let Some(header) = block.successors.first().map(|to| to.index()).filter(|&to| jumps && to <= latch) else {
            continue;
        };
        if let [entry, _] = blocks[header].predecessors[..]
            && entry.index() < header
            && last_latch < Some(header)
        {
            loops.push((entry.index(), header..=latch));
        }
        last_latch = Some(latch);
    }
    loops
}
