//! What the passes did and why, for `frun explain`, the tests and the fuzzer's counts.

use std::collections::BTreeMap;

use crate::ir::{Exp, Name, Stm, Text, for_each_stm};

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub remarks: Vec<Remark>,
    /// How often each kind of rewrite was made, such as `"block and register tiling"`.
    pub rewrites: BTreeMap<&'static str, usize>,
    /// The tuning parameters that the passes read, by full name, with the values that they used.
    pub parameters: BTreeMap<String, i64>,
    pass: &'static str,
    /// For each SegOp that a pass made in place of a statement, that statement's subject and location.
    origins: BTreeMap<Name, (Option<Name>, Option<Text>)>,
}

/// A decision about one statement, usually a SegOp.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub pass: &'static str,
    /// Empty for the constants.
    pub function: Text,
    /// Such as `segred`.
    pub keyword: &'static str,
    /// The first name that the statement binds.
    pub subject: Option<Name>,
    /// Its place in the Futhark source.
    pub location: Option<Text>,
    /// What was done, or why nothing was.
    pub text: String,
}

impl Report {
    /// Whether anything was rewritten.
    #[cfg(feature = "unstable")]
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
        let (subject, location) = self.origin(stm);
        let (pass, keyword) = (self.pass, stm.exp.parallel_keyword().unwrap_or("map"));
        let remark = Remark { pass, function: function.clone(), keyword, subject, location, text: text.into() };
        let mut about_same = self.remarks.iter().rev().take_while(|earlier| earlier.subject == subject);
        if !about_same.any(|earlier| *earlier == remark) {
            self.remarks.push(remark);
        }
    }

    /// Makes remarks on the SegOps in `replacement` count as remarks on `original`.
    pub fn derive(&mut self, original: &Stm, replacement: &[Stm]) {
        let origin = self.origin(original);
        for_each_stm(replacement, &mut |stm| {
            if let (Exp::SegOp(_) | Exp::Versions { .. }, Some(&name)) = (&stm.exp, stm.pattern.first()) {
                self.origins.insert(name, origin.clone());
            }
        });
    }

    /// Futhark gives a SegOp no location of its own, so the first one inside it serves.
    fn origin(&self, stm: &Stm) -> (Option<Name>, Option<Text>) {
        let subject = stm.pattern.first().copied();
        subject.and_then(|name| self.origins.get(&name).cloned()).unwrap_or_else(|| {
            let mut location = None;
            stm.any(&mut |stm| {
                location.clone_from(&stm.aux.location);
                location.is_some()
            });
            (subject, location)
        })
    }
}
