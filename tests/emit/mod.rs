//! The emitters, at every vector width that this CPU has.

mod harness;
mod library;
mod maths;
mod model;
mod operations;
mod reference;
mod routines;
mod samples;
mod shape;
