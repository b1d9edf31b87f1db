//! Facts about checked IR that several passes need. Nothing here changes a program.

mod aliasing;
mod demand;
mod effects;
mod operators;
mod stencil;
mod variance;
mod views;

pub use aliasing::*;
pub use demand::*;
pub use effects::*;
pub use operators::*;
pub use stencil::*;
pub use variance::*;
pub use views::*;
