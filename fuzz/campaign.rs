//! Tests a property on a range of seeds, or on a file of bytes. It needs no instrumented build.

use std::{collections::BTreeMap, fs, io, path::PathBuf, process::ExitCode, time::Instant};

use clap::{Parser, builder::PossibleValuesParser};
use frun::{
    differential::{Property, SEED_BYTES, keep, save},
    generate::seeded_bytes,
};

#[derive(Parser)]
struct Flags {
    #[arg(value_parser = PossibleValuesParser::new(["parse", "primop", "passes", "backends", "opencl", "mutants", "source"]))]
    property: String,
    /// The seeds `FIRST..END` or `FIRST..`, or a file of bytes that a fuzz target saved
    #[arg(default_value = "0..")]
    cases: String,
    /// Start no more cases after this long
    #[arg(long)]
    seconds: Option<u64>,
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
    let end = |text: &str| if text.is_empty() { Ok(u64::MAX) } else { text.parse() };
    Ok(match text.split_once("..").map(|(first, rest)| (first.parse::<u64>(), end(rest))) {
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
    let (start, mut of_futhark) = (Instant::now(), 0);
    for (label, bytes) in cases(&flags.cases)? {
        if flags.keep {
            keep(property, &bytes, &label, &flags.findings.join("current"))?;
        }
        count += 1;
        match property.test(&bytes) {
            Ok(things) => things.into_iter().for_each(|thing| *reached.entry(thing).or_default() += 1),
            Err(fault) => {
                println!("{label}: {fault}");
                *(if fault.is_of_futhark() { &mut of_futhark } else { &mut findings }) += 1;
                println!("  saved in {}", save(property, &bytes, fault, &flags.findings)?.display());
            }
        }
        if findings == flags.most || flags.seconds.is_some_and(|seconds| start.elapsed().as_secs() >= seconds) {
            break;
        }
    }
    reached.iter().for_each(|(thing, times)| println!("{times:>7}  {thing}"));
    if of_futhark > 0 {
        println!("{of_futhark:>7}  a fault of Futhark's own, which is no finding");
    }
    println!("{count} cases in {} s, {findings} findings", start.elapsed().as_secs());
    Ok(if findings == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
