//! The flags that look into the JIT.

use std::{fs::OpenOptions, io::Write, sync::Arc};

use clap::Args;
use frun::tooling::{Compilation, Listing, Tweaks};

use crate::cli::report::note;

#[derive(Args, Clone)]
pub struct JitFlags {
    /// Print what Cranelift is given for each function, when it first runs
    #[arg(long, conflicts_with = "dump_asm")]
    dump_clif: bool,
    /// Print the machine code of each function, when it first runs
    #[arg(long)]
    dump_asm: bool,
    /// Name the compiled functions for `perf`, in /tmp/perf-PID.map
    #[arg(long)]
    perf_map: bool,
    /// For testing frun: cut even tiny SegOps into tasks, and vectorise whatever can be
    #[arg(long, hide = true)]
    stress: bool,
}

impl JitFlags {
    pub fn added_to(&self, tweaks: Tweaks) -> Tweaks {
        let listing = match (self.dump_clif, self.dump_asm) {
            (true, _) => Listing::Clif,
            (_, true) => Listing::Assembly,
            _ => Listing::None,
        };
        let perf_map = self.perf_map;
        let observe = move |function: &Compilation<'_>| {
            let name = format!("{} {}", function.name, function.location.as_deref().unwrap_or_default());
            if listing != Listing::None {
                let remarks: String = function.remarks.iter().map(|remark| format!("; {remark}\n")).collect();
                note(format!("; {name}\n{remarks}{}", function.listing));
            }
            if perf_map && let Err(error) = add_to_perf_map(function, &name) {
                note(format!("cannot write the perf map: {error}"));
            }
        };
        Tweaks { listing, observer: Some(Arc::new(observe)), stress: self.stress, ..tweaks }
    }
}

fn add_to_perf_map(function: &Compilation<'_>, name: &str) -> std::io::Result<()> {
    let mut map = OpenOptions::new().create(true).append(true).open(format!("/tmp/perf-{}.map", std::process::id()))?;
    map.write_all(format!("{:x} {:x} {name}\n", function.address, function.size).as_bytes())
}
