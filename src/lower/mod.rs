//! From the IR to loops over memory, once for both back ends.
//!
//! Slices, transposes, reshapes, `iota` and `replicate` are views, which are stored only where they must be. Results are
//! written where they will live, and consumed arrays are updated in place. Blocks of memory are reference counted and
//! released at their last use; a kernel only borrows what it captures, so no count is ever shared between threads.
//!
//! All that differs between back ends is behind [`Target`]: how parallel constructs become kernels.

mod accumulators;
mod arrays;
mod body;
mod bounds;
mod cases;
mod control;
mod copy;
pub mod cpu;
mod deferred;
mod function;
#[cfg(feature = "opencl")]
pub mod gpu;
mod kernel;
mod looping;
mod lowerer;
mod operators;
mod ownership;
mod places;
mod plan;
pub mod scalar;
mod soac;
mod usage;
mod view;

pub use accumulators::AccUpdate;
pub use function::{Entry, Lowered, Size, Slot, lower};
pub use looping::Carrying;
pub use lowerer::Lowerer;
pub use view::{Value, View};

use crate::{
    ir::{Body, Stm, Tuning},
    loops::Val,
};

pub struct Settings<'a> {
    pub target: &'a dyn Target,
    pub tuning: &'a Tuning,
    /// Checks every index and shape, and does not rely on the program's own assertions.
    pub checked: bool,
}

/// The body of a parallel loop nest, given its indices.
pub type PointBody<'b, 'a> = &'b mut dyn FnMut(&mut Lowerer<'a>, &[Val]);

pub trait Target {
    /// Lowers a SegOp, a pair of versions, a size operation or a `gpu` body, and gives the values of its pattern.
    fn parallel<'a>(&self, lowerer: &mut Lowerer<'a>, stm: &'a Stm) -> Vec<Value>;

    /// From host code, runs a cheap body at every point of a space, in any order.
    fn for_all<'a>(&self, lowerer: &mut Lowerer<'a>, shape: &[Val], body: PointBody<'_, 'a>);

    /// From host code, copies between arrays of one shape whose innermost dimensions run different ways: `across` is
    /// the dimension along which the source's elements are adjacent, and the last is that of the destination.
    fn transpose(&self, lowerer: &mut Lowerer<'_>, to: &View, from: &View, across: usize);

    /// Runs a loop of host code: see [`Carrying::iterate`].
    fn host_loop<'a>(&self, lowerer: &mut Lowerer<'a>, carrying: &Carrying<'a>, initial: Vec<Val>) -> Vec<Val> {
        carrying.iterate(lowerer, initial, None)
    }

    /// Applies an operator to memory that other threads may be updating too.
    fn shared_update<'a>(&self, lowerer: &mut Lowerer<'a>, update: AccUpdate<'a>);

    /// Whether one of several versions of a computation is within the device's limits.
    fn admits(&self, _lowerer: &mut Lowerer<'_>, _version: &Body) -> Val {
        true.into()
    }

    /// Whether kernels go to a device's own compiler. They then have no calls, and reusing loads is left to it.
    fn is_device(&self) -> bool {
        false
    }

    /// Whether all threads of a work-group run the code being made, and so can share a [`for_all`](Target::for_all).
    fn is_in_group(&self) -> bool {
        false
    }
}
