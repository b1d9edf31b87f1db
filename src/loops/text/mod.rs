//! The text of the loop form, which `docs/loops.md` describes. What is printed parses back to the same text.

mod names;
#[cfg(feature = "unstable")]
mod parse;
mod print;
#[cfg(feature = "unstable")]
mod tokens;

#[cfg(feature = "unstable")]
pub use parse::parse;
pub use print::head;
