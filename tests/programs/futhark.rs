//! The IR of Futhark source, where the compiler is installed.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
    path::Path,
    process::Command,
    sync::LazyLock,
};

/// Those whose IR frun reads.
const VERSIONS: [&str; 2] = ["Futhark 0.25.32", "Futhark 0.27.1"];

/// Without the compiler, the run says once what it leaves out. With `FRUN_REQUIRE_FUTHARK` set, as in CI, it fails.
static VERSION: LazyLock<Option<&str>> = LazyLock::new(|| {
    let said = Command::new("futhark").arg("--version").output().map(|output| output.stdout).unwrap_or_default();
    let version = VERSIONS.into_iter().find(|version| said.starts_with(version.as_bytes()));
    if version.is_none() {
        let why = format!("{} is not on the path", VERSIONS.join(" or "));
        assert!(std::env::var_os("FRUN_REQUIRE_FUTHARK").is_none(), "all benchmarks are required, but {why}");
        // Not `eprintln!`, whose output the test harness hides.
        std::io::stderr().write_all(format!("\nMost benchmarks are LEFT OUT: {why}\n").as_bytes()).unwrap();
    }
    version
});

/// What `futhark dev --PIPELINE` prints for a file that imports nothing. Texts are kept in the target folder.
pub(super) fn ir(source: &Path, pipeline: &str) -> Option<String> {
    let mut key = DefaultHasher::new();
    ((*VERSION)?, pipeline, source, fs::read(source).unwrap()).hash(&mut key);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let kept = folder.join(format!("{:016x}.fir", key.finish()));
    if !kept.exists() {
        let mut futhark = Command::new("futhark");
        futhark.args(["dev", "-w", &format!("--{pipeline}")]).arg(source.file_name().unwrap());
        let output = futhark.current_dir(source.parent().unwrap()).output().unwrap();
        assert!(output.status.success(), "{}: {}", source.display(), String::from_utf8_lossy(&output.stderr));
        // Another process must not see half a file.
        let mut file = tempfile::NamedTempFile::new_in(folder).unwrap();
        file.write_all(&output.stdout).unwrap();
        file.persist(&kept).unwrap();
    }
    Some(fs::read_to_string(kept).unwrap())
}
