//! What the fuzz targets share.

use std::path::Path;

use frun::differential::{Property, save};

/// Defines the fuzz target for a property.
#[macro_export]
macro_rules! target {
    ($property:ident) => {
        libfuzzer_sys::fuzz_target!(
            // libFuzzer's hook aborts at a panic, which leaves no chance to shrink the case.
            init: drop(std::panic::take_hook()),
            |bytes: &[u8]| frun_fuzz::test(frun::differential::Property::$property, bytes)
        );
    };
}

pub fn test(property: Property, bytes: &[u8]) {
    if let Err(fault) = property.test(bytes) {
        eprintln!("{fault}");
        match save(property, bytes, fault, &Path::new(env!("CARGO_MANIFEST_DIR")).join("findings")) {
            Ok(folder) => eprintln!("saved in {}", folder.display()),
            Err(error) => eprintln!("cannot save the case: {error}"),
        }
        std::process::abort();
    }
}
