//! Tests a property on a range of seeds, or on a file of bytes. It needs no instrumented build.

use std::{collections::BTreeMap, fs, io, path::PathBuf, process::ExitCode};

use clap::{Parser, builder::PossibleValuesParser};
use frun::{
    differential::{Property, SEED_BYTES, save},
    generate::seeded_bytes,
};

#[derive(Parser)]
struct Flags {
    #[arg(value_parser = PossibleValuesParser::new(["parse", "primop", "passes", "backends", "opencl", "mutants"]))]
    property: String,
    /// `FIRST..END`, or a file of bytes that a fuzz target saved
    cases: String,
    /// Where findings go
    #[arg(long, default_value = "fuzz/findings")]
    findings: PathBuf,
    /// Stop after this many findings
    #[arg(long, default_value_t = 1)]
    most: usize,
    /// Write each case to `current` among the findings before it runs, so that one which crashes is not lost
    #[arg(long)]
    keep: bool,
}

fn cases(text: &str) -> io::Result<Box<dyn Iterator<Item = (String, Vec<u8>)>>> {
    Ok(match text.split_once("..").map(|(first, end)| (first.parse::<u64>(), end.parse())) {
        Some((Ok(first), Ok(end))) => {
            Box::new((first..end).map(|seed| (format!("seed {seed}"), seeded_bytes(seed, SEED_BYTES))))
        }
        _ => Box::new([(text.to_owned(), fs::read(text)?)].into_iter()),
    })
}

fn main() -> io::Result<ExitCode> {
    let flags = Flags::parse();
    let property =
        Property::ALL.into_iter().find(|property| property.name() == flags.property).expect("clap knows the names");
    let (mut reached, mut count, mut findings) = (BTreeMap::<&str, usize>::new(), 0, 0);
    for (label, bytes) in cases(&flags.cases)? {
        if flags.keep
            && let Some(case) = property.case(&bytes)
        {
            let folder = flags.findings.join("current");
            fs::create_dir_all(&folder)?;
            fs::write(folder.join("report"), format!("{label}\n{}\n", case.write(&folder)?))?;
        }
        count += 1;
        match property.test(&bytes) {
            Ok(things) => things.into_iter().for_each(|thing| *reached.entry(thing).or_default() += 1),
            Err(fault) => {
                println!("{label}: {fault}");
                println!("  saved in {}", save(property, &bytes, fault, &flags.findings)?.display());
                findings += 1;
            }
        }
        if findings == flags.most {
            break;
        }
    }
    reached.iter().for_each(|(thing, times)| println!("{times:>7}  {thing}"));
    println!("{count} cases, {findings} findings");
    Ok(if findings == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
