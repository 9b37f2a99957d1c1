//! The build cache: one folder per key, safe with several judges at once and after a kill.
//!
//! A build is made in `drafts/` under a lock, and moves to `builds/` when it is whole. A judge
//! holds a shared lock on each folder that it uses, and the clean-up passes over those.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, OrFail};
use crate::files::own_folder;
use crate::sandbox::Scratch;

/// The variable that bounds the cache's size, in megabytes.
const BOUND_VARIABLE: &str = "GRIDJUDGE_CACHE_MB";
const DEFAULT_BOUND_MB: u64 = 1024;
/// The file that marks a build as whole. It holds the build's size, so that the clean-up need not
/// walk it, and that of its top files, which shows up damage by a power cut or a disk cleaner.
const SEAL: &str = ".seal";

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
    const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 3600);
    let Some(folder) = path.parent() else { return };
    for old in entries(folder) {
        if old
            .metadata()
            .and_then(|file| file.modified())
            .is_ok_and(|at| at.elapsed().is_ok_and(|age| age > KEPT_FOR))
        {
            let _ = fs::remove_file(old.path());
        }
    }
    if let Ok(mut draft) = tempfile::NamedTempFile::new_in(folder)
        && draft.write_all(bytes).is_ok()
    {
        let _ = draft.persist(path);
    }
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

/// The build called `key`. If there is none yet, `make` fills an empty folder with it.
pub fn obtain<E: From<Diagnostic>>(
    key: &str,
    make: impl FnOnce(&Path) -> Result<(), E>,
) -> Result<Built, E> {
    let Some(root) = root() else { return uncached(make) };
    let (path, draft) = (root.join("builds").join(key), root.join("drafts").join(key));
    if let Some(built) = open(&path) {
        return Ok(built);
    }
    // The lock file may be another user's, as it is after a run under sudo.
    let Ok(turn) = builders_lock(root, key).and_then(|turn| turn.lock().map(|()| turn)) else {
        return uncached(make);
    };
    if let Some(built) = open(&path) {
        return Ok(built);
    }
    let _ = (fs::remove_dir_all(&draft), fs::remove_dir_all(&path));
    if path.exists() || fs::create_dir(&draft).is_err() {
        return uncached(make);
    }
    make(&draft).inspect_err(|_| drop(fs::remove_dir_all(&draft)))?;
    let size = size_of_tree(&draft);
    let publish = || {
        fs::write(draft.join(SEAL), format!("{size} {}", size_of_top(&draft)))?;
        let lock = File::open(&draft)?;
        lock.lock_shared()?;
        fs::rename(&draft, &path).map(|()| lock)
    };
    let lock = publish().cannot_at("store a build in", root)?;
    drop(turn);
    // A cache that cannot be tidied still works.
    let _ = tidy(root, size);
    Ok(Built { path, _lock: Some(lock), _scratch: None })
}

fn uncached<E: From<Diagnostic>>(make: impl FnOnce(&Path) -> Result<(), E>) -> Result<Built, E> {
    let scratch = Scratch::new()?;
    make(scratch.path())?;
    Ok(Built { path: scratch.path().to_owned(), _lock: None, _scratch: Some(scratch) })
}

/// Builders of one key take turns. Keys share 256 lock files, which are never removed.
fn builders_lock(root: &Path, key: &str) -> io::Result<File> {
    File::options()
        .create(true)
        .append(true)
        .open(root.join("locks").join(key.get(..2).unwrap_or("other")))
}

fn open(path: &Path) -> Option<Built> {
    let lock = File::open(path).ok()?;
    lock.lock_shared().ok()?;
    // While we waited, the clean-up may have removed it, and another judge have built it again.
    let same = lock.metadata().ok()?.ino() == path.metadata().ok()?.ino();
    (same && read_seal(path)?.1 == size_of_top(path)).then(|| {
        let _ = lock.set_modified(SystemTime::now());
        Built { path: path.to_owned(), _lock: Some(lock), _scratch: None }
    })
}

fn read_seal(build: &Path) -> Option<(u64, u64)> {
    let text = fs::read_to_string(build.join(SEAL)).ok()?;
    let (tree, top) = text.split_once(' ')?;
    tree.parse().ok().zip(top.parse().ok())
}

/// The room that a folder takes on disk, where even the smallest file fills a block.
fn size_of_tree(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.metadata().ok()).map(|file| file.len().max(4096)).sum()
}

/// The bytes in the files directly in a build, which is where its products are.
fn size_of_top(build: &Path) -> u64 {
    let files = entries(build).filter(|entry| entry.file_name() != SEAL);
    let files = files.filter_map(|entry| entry.metadata().ok()).filter(fs::Metadata::is_file);
    files.map(|file| file.len()).sum()
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    folder.read_dir().into_iter().flatten().flatten()
}

/// Removes what killed judges left half made, and keeps the cache, which has grown by `added`
/// bytes, within its bound. A running total saves each new build a look at thousands of old ones.
fn tidy(root: &Path, added: u64) -> io::Result<()> {
    entries(&root.join("drafts")).for_each(|draft| _ = remove_if_unused(root, &draft));

    let bound_mb = std::env::var(BOUND_VARIABLE).ok().and_then(|text| text.parse().ok());
    let bound = bound_mb.unwrap_or(DEFAULT_BOUND_MB).saturating_mul(1 << 20);
    let path = root.join("total");
    let ledger = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    ledger.lock()?;
    let mut total = [0; 8];
    let known = ledger.read_exact_at(&mut total, 0).ok();
    let total = known.map(|()| u64::from_le_bytes(total).saturating_add(added));
    let total = total.filter(|&total| total <= bound).unwrap_or_else(|| trim(root, bound));
    ledger.write_all_at(&total.to_le_bytes(), 0)
}

/// Removes the builds used longest ago, and returns the size of the rest. It goes well below the
/// bound, so that the next build need not trim again.
fn trim(root: &Path, bound: u64) -> u64 {
    let describe = |entry: fs::DirEntry| {
        let size = read_seal(&entry.path()).map(|(size, _)| size);
        let used = entry.metadata().and_then(|folder| folder.modified()).ok();
        (size.and(used), size.unwrap_or(0), entry)
    };
    let mut builds: Vec<_> = entries(&root.join("builds")).map(describe).collect();
    // Those with no seal, which are not whole, come first.
    builds.sort_by_key(|(used, ..)| *used);
    let mut total: u64 = builds.iter().map(|(_, size, _)| size).sum();
    let goal = if total > bound { bound - bound / 8 } else { bound };
    for (used, size, entry) in builds {
        if (used.is_none() || total > goal) && remove_if_unused(root, &entry) {
            total -= size;
        }
    }
    total
}

fn remove_if_unused(root: &Path, build: &fs::DirEntry) -> bool {
    let locks =
        [builders_lock(root, &build.file_name().to_string_lossy()), File::open(build.path())];
    let unused = locks.iter().all(|lock| lock.as_ref().is_ok_and(|lock| lock.try_lock().is_ok()));
    if unused {
        // The seal goes first, so that a kill halfway leaves nothing that looks whole.
        let _ = fs::remove_file(build.path().join(SEAL));
        let _ = fs::remove_dir_all(build.path());
    }
    unused
}
