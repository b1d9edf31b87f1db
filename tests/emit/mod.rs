//! The emitters, at every vector width that this CPU has.

mod harness;
mod maths;
mod model;
mod operations;
mod routines;
mod samples;
mod shape;
