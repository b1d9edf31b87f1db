//! The server's named values.

use std::collections::{HashMap, HashSet};

use frun::Value;

use crate::report::{Outcome, Stop};

/// A variable that a call has consumed has no value, but keeps its name until it is freed.
#[derive(Default)]
pub struct Variables(HashMap<String, Option<Value<'static>>>);

fn unknown(name: &str) -> Stop {
    Stop::failure(format!("unknown variable `{name}`"))
}

fn consumed(name: &str) -> Stop {
    Stop::failure(format!("the variable `{name}` was consumed by a call, and can only be freed"))
}

impl Variables {
    pub fn get(&self, name: &str) -> Outcome<&Value<'static>> {
        self.0.get(name).ok_or_else(|| unknown(name))?.as_ref().ok_or_else(|| consumed(name))
    }

    pub fn get_mut(&mut self, name: &str) -> Outcome<&mut Value<'static>> {
        self.0.get_mut(name).ok_or_else(|| unknown(name))?.as_mut().ok_or_else(|| consumed(name))
    }

    pub fn get_all(&self, names: &[&str]) -> Outcome<Vec<Value<'static>>> {
        names.iter().map(|name| self.get(name).cloned()).collect()
    }

    pub fn consume(&mut self, name: &str) {
        self.0.entry(name.to_owned()).and_modify(|value| *value = None);
    }

    pub fn check_unused(&self, names: &[&str]) -> Outcome {
        let mut seen = HashSet::new();
        match names.iter().find(|&&name| self.0.contains_key(name) || !seen.insert(name)) {
            Some(name) => Err(Stop::failure(format!("the variable `{name}` already exists"))),
            None => Ok(()),
        }
    }

    pub fn define(&mut self, names: &[&str], values: Vec<Value<'static>>) -> Outcome {
        if names.len() != values.len() {
            return Err(Stop::failure(format!("expected {} new variables, got {}", values.len(), names.len())));
        }
        self.check_unused(names)?;
        self.0.extend(names.iter().map(|&name| name.to_owned()).zip(values.into_iter().map(Some)));
        Ok(())
    }

    pub fn free(&mut self, names: &[&str]) -> Outcome {
        if let Some(name) = names.iter().find(|&&name| !self.0.contains_key(name)) {
            return Err(unknown(name));
        }
        names.iter().for_each(|&name| drop(self.0.remove(name)));
        Ok(())
    }

    pub fn rename(&mut self, old: &str, new: &str) -> Outcome {
        self.check_unused(&[new])?;
        let value = self.0.remove(old).ok_or_else(|| unknown(old))?;
        self.0.insert(new.to_owned(), value);
        Ok(())
    }
}
