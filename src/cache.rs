//! Keeps on disk what is slow to make: the binaries of OpenCL kernels, and the IR of Futhark source.
//!
//! A file holds entries, each with its whole key and a checksum, and is only ever replaced whole. So a damaged entry is
//! a miss, and two processes at once lose at most what one of them added. Nothing here fails: a cache only saves time.

use std::{
    fs,
    hash::Hasher,
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use twox_hash::XxHash64;

/// The most that one cache takes. The entries that were used longest ago go first.
const LIMIT_BYTES: u64 = 256 << 20;

pub enum Cache {
    /// With a file for each entry.
    Folder(PathBuf),
    #[cfg_attr(not(feature = "opencl"), allow(dead_code))]
    File(PathBuf),
    None,
}

/// A key and a binary.
type Entry<'a> = [&'a [u8]; 2];

/// A checksum and two lengths.
const HEADER_BYTES: usize = 24;

impl Cache {
    /// In the user's cache folder.
    pub fn named(name: &str) -> Cache {
        dirs::cache_dir().map_or(Cache::None, |folder| Cache::Folder(folder.join("frun").join(name)))
    }

    /// `None` too for something that is not a plain file, such as `/dev/null`, which must not be replaced.
    fn path(&self, key: &str) -> Option<PathBuf> {
        let path = match self {
            Cache::Folder(folder) => folder.join(format!("{:016x}", checksum(&[key.as_bytes()]))),
            // On Windows it would be an ordinary file.
            Cache::File(file) if file == Path::new("/dev/null") => return None,
            Cache::File(file) => file.clone(),
            Cache::None => return None,
        };
        (path.is_file() || !path.exists()).then_some(path)
    }

    pub fn load(&self, key: &str) -> Option<Vec<u8>> {
        let path = self.path(key)?;
        let contents = fs::read(&path).ok()?;
        let [_, binary] = entries(&contents).find(|&[known, _]| known == key.as_bytes())?;
        if let Cache::Folder(_) = self {
            let _ = fs::File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now()));
        }
        Some(binary.to_vec())
    }

    pub fn store(&self, key: &str, binary: &[u8]) {
        self.store_within(LIMIT_BYTES, key, binary);
    }

    fn store_within(&self, limit: u64, key: &str, binary: &[u8]) {
        let Some(path) = self.path(key) else { return };
        let contents = fs::read(&path).unwrap_or_default();
        let others = entries(&contents).filter(|&[known, _]| known != key.as_bytes());
        let mut room = limit;
        let newest_first = [[key.as_bytes(), binary]].into_iter().chain(others).take_while(|[key, binary]| {
            room.checked_sub((HEADER_BYTES + key.len() + binary.len()) as u64).inspect(|&left| room = left).is_some()
        });
        let _ = replace(&path, newest_first);
        if let Cache::Folder(folder) = self {
            let _ = shrink(folder, limit);
        }
    }
}

/// Leaves alone any file that is not named as an entry is.
fn shrink(folder: &Path, limit: u64) -> io::Result<()> {
    let described = fs::read_dir(folder)?.filter_map(|file| {
        let (file, is_entry) = (file.ok()?, |name: &str| name.len() == 16 && u64::from_str_radix(name, 16).is_ok());
        let facts = file.metadata().ok().filter(|_| file.file_name().to_str().is_some_and(is_entry))?;
        Some((facts.modified().ok()?, facts.len(), file.path()))
    });
    let (mut files, mut total): (Vec<_>, _) = (described.collect(), 0);
    files.sort();
    for (_, bytes, path) in files.into_iter().rev() {
        total += bytes;
        if total > limit {
            // Another process may have been first.
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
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
    use super::*;

    fn kept(cache: &Cache) -> String {
        ["a", "b", "c"].into_iter().filter(|key| cache.load(key).is_some()).collect()
    }

    #[test]
    fn a_full_folder_loses_the_entry_that_was_used_longest_ago() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("notes"), [0; 999]).unwrap();
        let cache = Cache::Folder(folder.path().into());
        for (key, age) in [("a", 20), ("b", 10)] {
            cache.store_within(300, key, &[0; 100]);
            let file = fs::File::options().write(true).open(cache.path(key).unwrap()).unwrap();
            file.set_modified(SystemTime::now() - std::time::Duration::from_secs(age)).unwrap();
        }
        cache.load("a").unwrap();
        cache.store_within(300, "c", &[0; 100]);
        assert_eq!(kept(&cache), "ac");
        assert!(folder.path().join("notes").exists());
    }

    #[test]
    fn a_full_file_loses_its_oldest_entry() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::File(folder.path().join("kernels"));
        ["a", "b", "c"].into_iter().for_each(|key| cache.store_within(300, key, &[0; 100]));
        assert_eq!(kept(&cache), "bc");
    }

    /// The value is that of xxHash's reference implementation.
    #[test]
    fn the_checksum_never_changes() {
        assert_eq!(checksum(&[b"key", b"binary"]), 0x65c1_bb5a_6386_fd32);
    }
}
