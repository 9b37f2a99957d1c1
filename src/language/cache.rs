//! The build cache: one folder per key, safe with several judges at once and after a kill.
//!
//! A build is made in `KEY.part` under a lock, and renamed when it is whole. A judge holds a shared
//! lock on each folder that it uses, and the clean-up passes over those.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, OrFail};
use crate::sandbox::Scratch;

/// The variable that bounds the cache's size, in megabytes.
const BOUND_VARIABLE: &str = "GRIDJUDGE_CACHE_MB";
const DEFAULT_BOUND_MB: u64 = 1024;
/// The file in each build that holds the build's size, so that the clean-up need not walk it.
const SIZE_FILE: &str = ".size";

/// The cache's folder, or `None` if there is nowhere to write one.
pub fn root() -> Option<&'static Path> {
    static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let chosen =
            std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        let root = chosen.or_else(|| Some(std::env::home_dir()?.join(".cache")))?.join("gridjudge");
        for part in ["builds", "locks", "toolchains"].map(|name| root.join(name)) {
            fs::create_dir_all(&part).ok()?;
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
    for old in folder.read_dir().into_iter().flatten().flatten() {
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
    let Some(root) = root() else {
        let scratch = Scratch::new()?;
        make(scratch.path())?;
        return Ok(Built { path: scratch.path().to_owned(), _lock: None, _scratch: Some(scratch) });
    };
    let path = root.join("builds").join(key);
    if let Some(built) = open(&path) {
        return Ok(built);
    }
    let turn = builders_lock(root, key).cannot_at("lock", root)?;
    turn.lock().cannot_at("lock", root)?;
    if let Some(built) = open(&path) {
        return Ok(built);
    }
    let part = path.with_extension("part");
    let _ = (fs::remove_dir_all(&part), fs::remove_dir_all(&path));
    fs::create_dir(&part).cannot_at("create", &part)?;
    make(&part).inspect_err(|_| drop(fs::remove_dir_all(&part)))?;
    let publish = || {
        let sizes =
            WalkDir::new(&part).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
        fs::write(part.join(SIZE_FILE), sizes.map(|file| file.len()).sum::<u64>().to_string())?;
        let lock = File::open(&part)?;
        lock.lock_shared()?;
        fs::rename(&part, &path).map(|()| lock)
    };
    let lock = publish().cannot_at("store a build in", root)?;
    drop(turn);
    trim(root);
    Ok(Built { path, _lock: Some(lock), _scratch: None })
}

/// Builders of one key take turns. Keys share 256 lock files, which are never removed.
fn builders_lock(root: &Path, key: &str) -> std::io::Result<File> {
    File::options()
        .create(true)
        .append(true)
        .open(root.join("locks").join(key.get(..2).unwrap_or("other")))
}

fn open(path: &Path) -> Option<Built> {
    let lock = File::open(path).ok()?;
    lock.lock_shared().ok()?;
    // The clean-up may have removed it while we waited.
    path.join(SIZE_FILE).exists().then(|| {
        let _ = lock.set_modified(SystemTime::now());
        Built { path: path.to_owned(), _lock: Some(lock), _scratch: None }
    })
}

/// Removes what killed judges left half made, and the builds used longest ago, down to the bound.
fn trim(root: &Path) {
    let bound_mb = std::env::var(BOUND_VARIABLE)
        .ok()
        .and_then(|text| text.parse().ok())
        .unwrap_or(DEFAULT_BOUND_MB);
    let mut builds = Vec::new();
    for entry in root.join("builds").read_dir().into_iter().flatten().flatten() {
        let size = fs::read_to_string(entry.path().join(SIZE_FILE))
            .ok()
            .and_then(|text| text.parse::<u64>().ok());
        let used = entry.metadata().and_then(|folder| folder.modified()).ok();
        builds.push((size.and(used), size.unwrap_or(0), entry));
    }
    // Those with no size, which are not whole, come first.
    builds.sort_by_key(|(used, ..)| *used);
    let mut total: u64 = builds.iter().map(|(_, size, _)| size).sum();
    for (used, size, entry) in builds {
        if used.is_some() && total <= bound_mb.saturating_mul(1 << 20) {
            break;
        }
        let locks =
            [builders_lock(root, &entry.file_name().to_string_lossy()), File::open(entry.path())];
        if locks.iter().all(|lock| lock.as_ref().is_ok_and(|lock| lock.try_lock().is_ok())) {
            // The size file goes first, so that a kill halfway leaves nothing that looks whole.
            let _ = fs::remove_file(entry.path().join(SIZE_FILE));
            let _ = fs::remove_dir_all(entry.path());
            total -= size;
        }
    }
}
