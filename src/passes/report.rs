//! What the passes did and why, for `frun explain`, the tests and the fuzzer's counts.

use std::collections::BTreeMap;

use crate::ir::{Name, Stm, Text};

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub remarks: Vec<Remark>,
    /// How often each kind of rewrite was made, such as `"block and register tiling"`.
    pub rewrites: BTreeMap<&'static str, usize>,
    /// The tuning parameters that the passes read, by full name, with the values that they used.
    pub parameters: BTreeMap<String, i64>,
    pass: &'static str,
}

/// A decision about one statement, usually a SegOp.
#[derive(Clone, Debug)]
pub struct Remark {
    pub pass: &'static str,
    /// Empty for the constants.
    pub function: Text,
    /// The first name that the statement binds.
    pub subject: Option<Name>,
    /// Its place in the Futhark source.
    pub location: Option<Text>,
    /// What was done, or why nothing was.
    pub text: String,
}

impl Report {
    /// Whether anything was rewritten.
    pub fn fired(&self) -> bool {
        !self.rewrites.is_empty()
    }

    pub(super) fn begin(&mut self, pass: &'static str) {
        self.pass = pass;
    }

    pub fn count(&mut self, rewrite: &'static str) {
        *self.rewrites.entry(rewrite).or_default() += 1;
    }

    pub fn remark(&mut self, function: &Text, stm: &Stm, text: impl Into<String>) {
        self.remarks.push(Remark {
            pass: self.pass,
            function: function.clone(),
            subject: stm.pattern.first().copied(),
            location: stm.aux.location.clone(),
            text: text.into(),
        });
    }
}
