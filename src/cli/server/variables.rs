//! The server's named values.

use std::collections::{HashMap, HashSet};

use frun::Value;

use crate::cli::report::{Outcome, Stop};

#[derive(Default)]
pub struct Variables(HashMap<String, Value<'static>>);

fn unknown(name: &str) -> Stop {
    Stop::failure(format!("unknown variable `{name}`"))
}

impl Variables {
    pub fn get(&self, name: &str) -> Outcome<&Value<'static>> {
        self.0.get(name).ok_or_else(|| unknown(name))
    }

    pub fn get_mut(&mut self, name: &str) -> Outcome<&mut Value<'static>> {
        self.0.get_mut(name).ok_or_else(|| unknown(name))
    }

    pub fn get_all(&self, names: &[&str]) -> Outcome<Vec<Value<'static>>> {
        names.iter().map(|name| self.get(name).cloned()).collect()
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
        self.0.extend(names.iter().map(|&name| name.to_owned()).zip(values));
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
