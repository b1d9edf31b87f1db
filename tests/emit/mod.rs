//! The emitters, at every vector width that this CPU has.

#[cfg(target_arch = "x86_64")]
mod conventions;
mod harness;
mod library;
mod maths;
mod model;
#[cfg(target_arch = "aarch64")]
mod neon;
mod operations;
mod reference;
mod routines;
mod samples;
mod shape;
