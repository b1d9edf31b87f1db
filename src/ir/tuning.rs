//! Values for a program's tuning parameters.

use std::collections::BTreeMap;

use super::SizeClass;

/// What `--param`, `--tuning` and `--default-threshold` set.
#[derive(Clone, Debug, Default)]
pub struct Tuning {
    /// By full name.
    pub values: BTreeMap<String, i64>,
    /// For thresholds that have no value and no default of their own.
    pub default_threshold: Option<i64>,
    /// For a device's sizes that have no value. The last of a class counts.
    pub default_sizes: Vec<(SizeClass, i64)>,
}

impl Tuning {
    /// The full name of a parameter that `function` mentions: `main.suff_outer_par_0` in `entry_main`.
    /// `function` is empty for the constants. A `user_param` is not qualified.
    pub fn full_name(function: &str, parameter: &str) -> String {
        match function.strip_prefix("entry_").unwrap_or(function) {
            "" => parameter.to_owned(),
            prefix => format!("{prefix}.{parameter}"),
        }
    }

    pub fn default_size(&self, class: &SizeClass) -> Option<i64> {
        self.default_sizes.iter().rfind(|(known, _)| known == class).map(|&(_, size)| size)
    }

    pub fn get(&self, full_name: &str) -> Option<i64> {
        self.values.get(full_name).copied()
    }
}
