//! Writes a finding down so that it can be repeated with the command line alone.

use std::{
    fs,
    hash::BuildHasher,
    io,
    path::{Path, PathBuf},
};

use rustc_hash::FxBuildHasher;

use super::*;
use crate::{
    ir::{self, ValueType},
    value::{Datum, ElementType, text},
};

/// Shrinks the case that `bytes` stand for, and saves it in a new folder under `parent`. Gives that folder.
pub fn save(property: Property, bytes: &[u8], fault: Fault, parent: &Path) -> io::Result<PathBuf> {
    let folder =
        parent.join(format!("{}-{}-{:08x}", property.name(), fault.culprit, FxBuildHasher.hash_one(bytes) as u32));
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("bytes"), bytes)?;
    let unshrunk =
        || format!("{fault}\ncargo run --example campaign -- {} {}\n", property.name(), folder.join("bytes").display());
    let report = match guarded("generator", || property.case(bytes)).ok().flatten() {
        Some(case) => {
            let (case, fault) = case.shrunk(fault.clone());
            format!("{fault}\n{}\n", case.write(&folder)?)
        }
        None if property == Property::Source => source::write_finding(bytes, &folder)?.unwrap_or_else(unshrunk),
        None => unshrunk(),
    };
    fs::write(folder.join("report"), report)?;
    Ok(folder)
}

/// Writes the case that `bytes` stand for as it is, in case testing it ends the process.
pub fn keep(property: Property, bytes: &[u8], label: &str, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("bytes"), bytes)?;
    let commands = match property.case(bytes) {
        Some(case) => case.write(folder)?,
        None if property == Property::Source => source::write_entries(&source::entries(bytes), folder)?,
        None => String::new(),
    };
    fs::write(folder.join("report"), format!("{label}\n{commands}\n"))
}

impl Case {
    /// Writes `program.fir` and `input`, and gives the command that runs them under the case's settings.
    pub fn write(&self, folder: &Path) -> io::Result<String> {
        let (program, input) = (folder.join("program.fir"), folder.join("input"));
        let source = self.generated.program.to_string();
        fs::write(&program, &source)?;
        fs::write(&input, self.generated.arguments().iter().map(line).collect::<String>())?;

        let config = self.config(&ir::parse(&source).unwrap_or_default());
        let machine = self.machine.as_ref().filter(|machine| machine.takes(config.target));
        let mut flags = vec![machine.map_or("--backend=interp --verify-passes".to_owned(), |machine| machine.flags())];
        flags.push(format!("--target={:?} --flatten={:?}", config.target, config.flatten).to_lowercase());
        flags.push(format!("--vector-bits={}", 8 * config.machine.vector_bytes()));
        flags.extend(config.tuning.default_threshold.map(|threshold| format!("--default-threshold={threshold}")));
        flags.extend(config.tuning.values.iter().map(|(name, value)| format!("--param {name}={value}")));
        Ok(format!("frun {} {} < {}", program.display(), flags.join(" "), input.display()))
    }
}

fn line(argument: &Datum<'_>) -> String {
    let element = match argument {
        Datum::Scalar(value) => value.ty(),
        Datum::Array(array) => array.element,
    };
    let element = ElementType::of(ValueType { rank: 0, element, unsigned: false }).expect("no input has type unit");
    format!("{}\n", text::display(argument, element))
}
