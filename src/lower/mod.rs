//! From the IR to loops over memory, once for both back ends.

pub mod loops;
