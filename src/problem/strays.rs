//! Files that look as if they hold cases, but that lie where none are read.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Names that people give to the folder that must be called `cases`.
const CASE_FOLDERS: [&str; 6] =
    ["case", "cases", "testcases", "test-cases", "test_cases", "testcase"];
/// What editors and file managers leave behind.
const LITTER_NAMES: [&str; 4] = ["thumbs.db", "desktop.ini", "4913", "icon\r"];
const LITTER_ENDINGS: [&str; 8] =
    ["~", ".swp", ".swo", ".swx", ".tmp", ".crswap", "___jb_tmp___", ":zone.identifier"];
/// A file with such an ending is a backup as long as its original is there.
const BACKUP_EXTENSIONS: [&str; 4] = ["bak", "orig", "save", "rej"];
/// A case file has its first case within this many bytes.
const SNIFFED_BYTES: u64 = 64 << 10;

/// A file or a folder that is not read, though it may have been meant to be.
#[derive(Debug, Clone)]
pub struct Stray {
    pub path: PathBuf,
    pub reason: StrayReason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StrayReason {
    /// Its name is close to `problem.toml`.
    MisnamedManifest,
    /// It lies outside the problem's `cases/`.
    Misplaced,
    /// It lies in `cases/`, but its name does not end in `.toml`.
    WrongEnding { holds_cases: bool },
    /// It is a folder that lies too far below `cases/`.
    TooDeep,
}

impl Stray {
    pub(super) fn new(path: &Path, reason: StrayReason) -> Self {
        Self { path: path.to_owned(), reason }
    }

    /// The file at `path`, which its problem has no use for, if it may have been meant to have one.
    /// `inner` is its path from the problem's folder.
    pub(super) fn outside_cases(inner: &str, path: &Path) -> Option<Self> {
        let inner = inner.to_lowercase();
        let (first, _) = inner.split_once('/').unwrap_or((&inner, ""));
        if is_litter(path) {
            return None;
        }
        if is_misnamed_manifest(&inner) {
            return Some(Self::new(path, StrayReason::MisnamedManifest));
        }
        let is_elsewhere = is_case_folder(first) || holds_cases(path);
        is_elsewhere.then(|| Self::new(path, StrayReason::Misplaced))
    }

    /// The file at `path`, which lies in `cases/` and is no TOML file, unless it is litter.
    pub(super) fn in_cases(path: &Path) -> Option<Self> {
        if is_litter(path) {
            return None;
        }
        Some(Self::new(path, StrayReason::WrongEnding { holds_cases: holds_cases(path) }))
    }
}

/// Whether a problem's `folder`, which has no `cases/` and no problem.toml, was meant to have one.
pub fn are_in(folder: &Path) -> bool {
    folder.read_dir().into_iter().flatten().flatten().any(|entry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let path = entry.path();
        if path.is_dir() {
            return is_case_folder(&name);
        }
        !name.starts_with('.') && (is_misnamed_manifest(&name) || holds_cases(&path))
    })
}

fn is_case_folder(name: &str) -> bool {
    CASE_FOLDERS.contains(&name.trim())
}

fn is_misnamed_manifest(name: &str) -> bool {
    name.starts_with("problem.toml") || ["problems.toml", "problem.tml"].contains(&name)
}

fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_backup = BACKUP_EXTENSIONS.iter().any(|ending| name.ends_with(&format!(".{ending}")));
    LITTER_NAMES.contains(&name.as_str())
        || LITTER_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || is_backup && path.with_extension("").exists()
}

/// Whether `path` is a case file by its content. Statements and programs are not looked into.
fn holds_cases(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let may_hold = name.contains(".toml")
        || name.ends_with(".tml")
        || name.ends_with(".txt")
        || !name.contains('.');
    // Opening a named pipe would wait for ever.
    if !may_hold || !path.is_file() {
        return false;
    }
    let mut start = Vec::new();
    let Ok(file) = fs::File::open(path) else { return false };
    if file.take(SNIFFED_BYTES).read_to_end(&mut start).is_err() {
        return false;
    }
    let (text, _) = crate::files::decode_lossy(&start);
    text.contains("[[case]]")
}
