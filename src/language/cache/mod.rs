//! The build cache: one folder per key, safe with several judges at once and after a kill.
//!
//! A build is made in `drafts/` under a lock, and moves to `builds/` when it is whole. A judge
//! holds a shared lock on each folder that it uses, and the clean-up passes over those.

mod seal;
mod trim;

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};

use crate::diagnostic::{Diagnostic, OrFail};
use crate::files::own_folder;
use crate::sandbox::Scratch;
use seal::Seal;

const RECORD_LIFETIME: Duration = Duration::from_secs(7 * 24 * 3600);

/// The cache's folder, or `None` if there is nowhere to write one.
pub fn root() -> Option<&'static Path> {
    static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let root = own_folder("XDG_CACHE_HOME", ".cache")?;
        for part in ["builds", "drafts", "locks", "toolchains"].map(|name| root.join(name)) {
            // It holds copies of solutions, which are no business of the machine's other users.
            fs::DirBuilder::new().recursive(true).mode(0o700).create(&part).ok()?;
            rustix::fs::access(&part, rustix::fs::Access::WRITE_OK).ok()?;
        }
        root.canonicalize().ok()
    });
    ROOT.as_deref()
}

/// A name for these `parts`, in hexadecimal, that no other parts will have.
pub fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Stores a small file that can be made again, and drops its neighbours that have grown old.
pub fn write_record(path: &Path, bytes: &[u8]) {
    let Some(folder) = path.parent() else { return };
    for neighbour in entries(folder).filter(has_expired) {
        let _ = fs::remove_file(neighbour.path());
    }
    let _ = store(path, bytes);
}

fn has_expired(record: &fs::DirEntry) -> bool {
    let Ok(modified) = record.metadata().and_then(|file| file.modified()) else { return false };
    modified.elapsed().is_ok_and(|age| age > RECORD_LIFETIME)
}

/// Writes a file in the cache in one step, and counts it towards the cache's bound.
pub fn store(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.persist(path)?;
    if let Some(root) = root() {
        // A cache that cannot be tidied still works.
        let _ = trim::make_room(root, path, bytes.len() as u64);
    }
    Ok(())
}

/// Writes a file at `name` below the `folder` of a build.
pub fn write_file(folder: &Path, name: &Path, content: &[u8]) -> Result<(), Diagnostic> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder)).cannot_at("write", &path)?;
    fs::write(&path, content).cannot_at("write", &path)
}

/// A finished build, which stays in place as long as this value lives.
#[derive(Debug)]
pub struct Built {
    path: PathBuf,
    _lock: Option<File>,
    _scratch: Option<Scratch>,
}

impl Built {
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// The build called `key`, if it has been made.
pub fn find(key: &str) -> Option<Built> {
    open(&root()?.join("builds").join(key))
}

/// The build called `key`. If there is none yet, `make` fills an empty folder with it.
pub fn obtain<E: From<Diagnostic>>(
    key: &str,
    make: impl FnOnce(&Path) -> Result<(), E>,
) -> Result<Built, E> {
    let Some(root) = root() else { return uncached(make) };
    let path = root.join("builds").join(key);
    if let Some(built) = open(&path) {
        return Ok(built);
    }
    // The lock file may be another user's, as it is after a run under sudo.
    let Ok(turn) = wait_for_turn(root, key) else { return uncached(make) };
    // Another judge may have made the build while this one waited.
    if let Some(built) = open(&path) {
        return Ok(built);
    }
    let draft = root.join("drafts").join(key);
    let _ = fs::remove_dir_all(&draft);
    let _ = fs::remove_dir_all(&path);
    if path.exists() || fs::create_dir(&draft).is_err() {
        return uncached(make);
    }
    if let Err(error) = make(&draft) {
        let _ = fs::remove_dir_all(&draft);
        return Err(error);
    }
    let (built, size) = publish(&draft, &path).cannot_at("store a build in", root)?;
    drop(turn);
    trim::remove_drafts(root);
    // A cache that cannot be tidied still works.
    let _ = trim::make_room(root, &path, size);
    Ok(built)
}

/// Seals the finished `draft` and moves it to `path`. Returns the build and its size.
fn publish(draft: &Path, path: &Path) -> io::Result<(Built, u64)> {
    let seal = Seal::set(draft)?;
    let lock = File::open(draft)?;
    lock.lock_shared()?;
    fs::rename(draft, path)?;
    Ok((Built { path: path.to_owned(), _lock: Some(lock), _scratch: None }, seal.size))
}

/// Builds in a temporary folder, for when the cache cannot be written.
fn uncached<E: From<Diagnostic>>(make: impl FnOnce(&Path) -> Result<(), E>) -> Result<Built, E> {
    let scratch = Scratch::new()?;
    make(scratch.path())?;
    Ok(Built { path: scratch.path().to_owned(), _lock: None, _scratch: Some(scratch) })
}

/// Waits until no other judge is building `key`. The turn lasts until the file is closed.
fn wait_for_turn(root: &Path, key: &str) -> io::Result<File> {
    let lock = builders_lock(root, key)?;
    lock.lock()?;
    Ok(lock)
}

/// Builders of one key take turns. Keys share 256 lock files, which are never removed.
fn builders_lock(root: &Path, key: &str) -> io::Result<File> {
    File::options()
        .create(true)
        .append(true)
        .open(root.join("locks").join(key.get(..2).unwrap_or("other")))
}

/// The build at `path`, if it is there and undamaged.
fn open(path: &Path) -> Option<Built> {
    let lock = File::open(path).ok()?;
    lock.lock_shared().ok()?;
    // While we waited, the clean-up may have removed it, and another judge have built it again.
    let is_same_folder = lock.metadata().ok()?.ino() == path.metadata().ok()?.ino();
    if !is_same_folder || !Seal::is_intact(path) {
        return None;
    }
    // The clean-up takes the folder's time for that of its last use.
    let _ = lock.set_modified(SystemTime::now());
    Some(Built { path: path.to_owned(), _lock: Some(lock), _scratch: None })
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    folder.read_dir().into_iter().flatten().flatten()
}
