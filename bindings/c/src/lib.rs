//! The C interface of frun: handles and status codes over the Rust API.
//!
//! Every exported function has the contract at the top of `frun.h`, and runs within [`status::guarded`] unless it cannot
//! panic. Numbers that C gives for an enumeration arrive as integers, since C can pass any.
#![allow(clippy::missing_safety_doc)]

mod call;
mod compound;
mod options;
mod pointers;
mod program;
mod status;
mod value;
