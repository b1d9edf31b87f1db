//! Decides whether a read would gain from a copy of its array in another order.

use super::reads::{Around, INDIRECT, Read};
use crate::{
    analysis::*,
    ir::*,
    passes::Target,
    vectorise::forecast::{self, Iteration},
};

/// An array whose other dimensions evidently hold no more elements than this is close enough to contiguous either way.
const NEGLIGIBLE_STRIDE: i64 = 4;

#[derive(PartialEq)]
pub enum Verdict {
    /// It runs along memory already.
    Contiguous,
    /// It does not, but a copy would not pay, for this reason.
    Stays(&'static str),
    /// The order of dimensions in which to store the array.
    Wants(Vec<usize>),
}

/// How often a copy would be made, compared with the kernel's runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Copying {
    Once,
    /// Once for all iterations of a loop around the kernel.
    Hoisted,
    EachIteration,
}

pub fn verdict(read: &Read, target: Target, copying: Copying, names: &Names) -> Verdict {
    let shape = names.ty(read.access.array).shape();
    let leader = match target {
        Target::Gpu => neighbouring_threads(read),
        Target::Mc => forecast::leading_loop(&read.movements()).map(|position| &read.loops[position]),
    };
    let Some(leader) = leader.filter(|leader| shape.len() > 1 && !runs_along(&read.in_memory, leader.source)) else {
        return Verdict::Contiguous;
    };
    let (led, others): (Vec<usize>, Vec<usize>) =
        (0..shape.len()).partition(|&dim| read.access.indices[dim].meets(leader.source));
    let stride = others.iter().try_fold(1i64, |product, &dim| product.checked_mul(shape[dim].int()?));
    // On a GPU, a thread that walks along its own row uses a fraction of each transaction, as if it read it many times.
    let walks =
        |around: &Around| target == Target::Gpu && around.iteration != Iteration::Space && read.varies_with(around);
    if led.len() != 1 || read.access.sources().meets(INDIRECT) {
        Verdict::Stays("its indices follow no one dimension")
    } else if stride.is_some_and(|stride| stride <= NEGLIGIBLE_STRIDE) {
        Verdict::Stays("its rows are short")
    } else if !is_covered(read, shape, copying) {
        Verdict::Stays("only part of it is read")
    } else if copying == Copying::Hoisted
        || read.loops.iter().any(|around| read.is_repeated_by(around) || walks(around))
    {
        Verdict::Wants([others, led].concat())
    } else {
        Verdict::Stays("each element is read too few times to repay a copy")
    }
}

fn neighbouring_threads(read: &Read) -> Option<&Around> {
    read.loops.iter().rfind(|around| around.iteration == Iteration::Space).filter(|around| read.varies_with(around))
}

/// Whether the kernel seems to read most of the array. A copy in each iteration of a loop, which may well work on
/// one block of the array at a time, needs more evidence.
fn is_covered(read: &Read, shape: &[Operand], copying: Copying) -> bool {
    read.access.indices.iter().zip(shape).all(|(index, &size)| {
        let mut extents =
            read.loops.iter().filter(|around| index.meets(around.source)).filter_map(|around| around.extent);
        match copying {
            _ if size.int().is_some_and(|size| size <= NEGLIGIBLE_STRIDE) => true,
            Copying::EachIteration => index.count() > 1 || extents.any(|extent| extent == size),
            Copying::Once | Copying::Hoisted => extents.any(|extent| extent.int().is_none() || size.int().is_some()),
        }
    })
}
