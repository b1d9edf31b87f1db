//! The tuning parameters, and the imaginary device whose sizes they default to.
//!
//! Its tiles are small, so that small inputs span several of them, and a partial one wastes little.

use super::{Result, invalid, machine::Machine, value::Value};
use crate::ir::{Scalar, SegOp, SizeClass, SizeOp, Tuning};

const DEFAULT_THRESHOLD: i64 = 32_768;

/// The default and the largest size of a class.
fn device_sizes(class: &SizeClass) -> (i64, i64) {
    match class {
        SizeClass::ThreadBlock => (256, 1024),
        SizeClass::Grid => (4, i32::MAX.into()),
        SizeClass::Tile => (2, 32),
        SizeClass::RegisterTile => (2, 32),
        SizeClass::SharedMemory | SizeClass::Registers | SizeClass::Cache => (65_536, 65_536),
        SizeClass::Threshold { default, .. } => (default.unwrap_or(DEFAULT_THRESHOLD), i64::MAX),
    }
}

impl<'p> Machine<'p> {
    pub fn size_op(&self, op: &SizeOp) -> Result<Value> {
        Ok(match op {
            SizeOp::Get(key, class) => self.parameter(key, class)?.into(),
            SizeOp::Max(class) => device_sizes(class).1.into(),
            SizeOp::AtMost(key, class, size) => Scalar::bool(self.parameter(key, class)? <= self.int(*size)?).into(),
            SizeOp::BlockCount { width, limit, block_size } => {
                let needed = (self.int(*width)?.max(1) - 1) / self.int(*block_size)?.max(1) + 1;
                needed.min(self.parameter(limit, &SizeClass::Grid)?).into()
            }
        })
    }

    fn parameter(&self, key: &str, class: &SizeClass) -> Result<i64> {
        let name = Tuning::full_name(self.calls.last().unwrap_or(&""), key);
        let (set, default) = (self.tuning.get(&name), device_sizes(class).0);
        match (class, set) {
            (SizeClass::Threshold { .. }, _) => Ok(set.or(self.tuning.default_threshold).unwrap_or(default)),
            (_, Some(size @ ..=0)) => invalid(format!("the parameter {name} is {size}, but must be positive")),
            _ => Ok(set.unwrap_or(default)),
        }
    }

    /// The outer version, if it has as many points as the default threshold. So tests can reach both.
    pub fn version(&self, nested: &'p SegOp, outer: &'p SegOp) -> Result<&'p SegOp> {
        let points = self.ints(&outer.space.shape())?.into_iter().fold(1, i64::saturating_mul);
        Ok(if points >= self.tuning.default_threshold.unwrap_or(DEFAULT_THRESHOLD) { outer } else { nested })
    }
}
