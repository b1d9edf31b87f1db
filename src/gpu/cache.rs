//! Keeps the binaries of built kernels on disk.
//!
//! A file holds entries, each with its whole key and a checksum, and is only ever replaced whole. So a damaged entry is
//! a miss, and two processes at once lose at most what one of them added. Nothing here fails: a cache only saves time.

use std::{
    fs,
    hash::Hasher,
    io::{self, Write},
    path::{Path, PathBuf},
};

use twox_hash::XxHash64;

pub enum Cache {
    /// With a file for each entry.
    Folder(PathBuf),
    File(PathBuf),
    None,
}

/// A key and a binary.
type Entry<'a> = [&'a [u8]; 2];

impl Cache {
    pub fn new(file: Option<PathBuf>) -> Cache {
        let folder = || dirs::cache_dir().map(|folder| Cache::Folder(folder.join("frun").join("kernels")));
        file.map(Cache::File).or_else(folder).unwrap_or(Cache::None)
    }

    /// `None` too for something that is not a plain file, such as `/dev/null`, which must not be replaced.
    fn path(&self, key: &str) -> Option<PathBuf> {
        let path = match self {
            Cache::Folder(folder) => folder.join(format!("{:016x}", checksum(&[key.as_bytes()]))),
            Cache::File(file) => file.clone(),
            Cache::None => return None,
        };
        (path.is_file() || !path.exists()).then_some(path)
    }

    pub fn load(&self, key: &str) -> Option<Vec<u8>> {
        let contents = fs::read(self.path(key)?).ok()?;
        entries(&contents).find(|&[known, _]| known == key.as_bytes()).map(|[_, binary]| binary.to_vec())
    }

    pub fn store(&self, key: &str, binary: &[u8]) {
        let Some(path) = self.path(key) else { return };
        let contents = fs::read(&path).unwrap_or_default();
        let others = entries(&contents).filter(|&[known, _]| known != key.as_bytes());
        let _ = replace(&path, others.chain([[key.as_bytes(), binary]]));
    }
}

/// The same on every machine and with every version of Rust, since files outlive both.
fn checksum(parts: &[&[u8]]) -> u64 {
    let mut hasher = XxHash64::with_seed(0);
    for part in parts {
        hasher.write(&(part.len() as u64).to_le_bytes());
        hasher.write(part);
    }
    hasher.finish()
}

/// Those before the first that is damaged.
fn entries(mut rest: &[u8]) -> impl Iterator<Item = Entry<'_>> {
    std::iter::from_fn(move || {
        let mut number = || Some(u64::from_le_bytes(rest.split_off(..8)?.try_into().ok()?));
        let (expected, key_length, binary_length) = (number()?, number()?, number()?);
        let entry = [rest.split_off(..key_length as usize)?, rest.split_off(..binary_length as usize)?];
        (checksum(&entry) == expected).then_some(entry)
    })
}

fn replace<'a>(path: &Path, entries: impl Iterator<Item = Entry<'a>>) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    for entry @ [key, binary] in entries {
        let header = [checksum(&entry), key.len() as u64, binary.len() as u64].map(u64::to_le_bytes);
        file.write_all(&[header.as_flattened(), key, binary].concat())?;
    }
    file.persist(&path).map(drop).map_err(|error| error.error)
}

#[cfg(test)]
mod tests {
    /// The value is that of xxHash's reference implementation.
    #[test]
    fn the_checksum_never_changes() {
        assert_eq!(super::checksum(&[b"key", b"binary"]), 0x65c1_bb5a_6386_fd32);
    }
}
