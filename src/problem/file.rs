//! A file of a problem: on disk, built into the binary, derived from another, or only in memory.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, Place, Result};
use crate::files::{read_bytes, read_file};

/// The repository's `problems/`, `sets/` and `solutions/`, as sorted pairs of a path and its text.
static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/workspace.rs"));

#[derive(Debug, Clone)]
pub enum File {
    Disk(PathBuf),
    BuiltIn {
        path: &'static str,
        text: &'static str,
    },
    Derived(Arc<Derived>),
    /// A part of a problem that was drafted in memory.
    Drafted {
        path: &'static str,
        text: Arc<str>,
    },
}

/// A known mistake that is written as replacements on a right solution.
#[derive(Debug)]
pub struct Derived {
    pub(super) id: String,
    /// Where it would lie as a whole file. Nothing is read from there.
    pub(super) path: PathBuf,
    pub(super) text: String,
    /// The right solution. The mistake imports the files that lie beside this one.
    pub(super) base: File,
    /// Where problem.toml has the replacements.
    pub(super) place: Option<Box<Place>>,
}

impl Derived {
    /// Points an error about this file at its replacements, since there is no file to open.
    pub fn locate(&self, error: Diagnostic) -> Diagnostic {
        let error = error.context(format!("[mistakes.{}] edits {}", self.id, self.base.name()));
        Diagnostic { place: self.place.clone(), ..error }
    }
}

impl File {
    /// The built-in file at `path` from the repository's root.
    pub(super) fn built_in(path: &str) -> Option<Self> {
        let at = BUILT_IN.binary_search_by_key(&path, |&(known, _)| known).ok()?;
        let (path, text) = BUILT_IN[at];
        Some(Self::BuiltIn { path, text })
    }

    /// The built-in files below `folder`, each with its path from there.
    pub fn built_in_below(folder: &str) -> Vec<(&'static str, Self)> {
        let prefix = format!("{folder}/");
        let first = BUILT_IN.partition_point(|&(path, _)| path < prefix.as_str());
        let mut files = Vec::new();
        for &(path, text) in &BUILT_IN[first..] {
            let Some(inner) = path.strip_prefix(&prefix) else { break };
            files.push((inner, Self::BuiltIn { path, text }));
        }
        files
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Disk(path) => path,
            Self::BuiltIn { path, .. } | Self::Drafted { path, .. } => Path::new(path),
            Self::Derived(derived) => &derived.path,
        }
    }

    /// The file on disk that the text comes from, and beside which its imports lie.
    pub fn on_disk(&self) -> Option<&Path> {
        match self {
            Self::Disk(path) => Some(path),
            Self::BuiltIn { .. } | Self::Drafted { .. } => None,
            Self::Derived(derived) => derived.base.on_disk(),
        }
    }

    /// What reports call it.
    pub fn name(&self) -> String {
        short_path(self.path())
    }

    /// An index.html goes by the name of its folder.
    pub fn stem(&self) -> &str {
        if let Self::Derived(derived) = self {
            return &derived.id;
        }
        let mut named = self.path();
        if named.ends_with("index.html") {
            named = named.parent().unwrap_or(named);
        }
        named.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    pub fn is_page(&self) -> bool {
        let ending = self.path().extension().unwrap_or_default();
        ending.eq_ignore_ascii_case("html") || ending.eq_ignore_ascii_case("htm")
    }

    /// The file at `inner` below this one's folder, unless a link leads out of that folder.
    pub fn beside(&self, inner: &str) -> Option<Self> {
        let wanted = self.path().with_file_name(inner);
        match self {
            Self::Disk(path) => {
                let folder = path.with_file_name(".").canonicalize().ok()?;
                let real = wanted.canonicalize().ok()?;
                (real.is_file() && real.starts_with(folder)).then_some(Self::Disk(wanted))
            }
            Self::BuiltIn { .. } => {
                // Paths are compared part by part, so that `./` or `//` in `inner` does no harm.
                let &(path, text) = BUILT_IN.iter().find(|(path, _)| Path::new(path) == wanted)?;
                Some(Self::BuiltIn { path, text })
            }
            Self::Derived(derived) => derived.base.beside(inner),
            Self::Drafted { .. } => None,
        }
    }

    pub fn text(&self, limit: usize) -> Result<String> {
        match self {
            Self::Disk(path) => read_file(path, limit),
            Self::BuiltIn { text, .. } => Ok((*text).to_owned()),
            Self::Derived(derived) => Ok(derived.text.clone()),
            Self::Drafted { text, .. } => Ok(text.to_string()),
        }
    }

    pub fn bytes(&self, limit: usize) -> Result<Vec<u8>> {
        match self {
            Self::Disk(path) => read_bytes(path, limit),
            Self::BuiltIn { text, .. } => Ok(text.as_bytes().to_vec()),
            Self::Derived(derived) => Ok(derived.text.as_bytes().to_vec()),
            Self::Drafted { text, .. } => Ok(text.as_bytes().to_vec()),
        }
    }
}

pub fn built_in_slugs() -> impl Iterator<Item = &'static str> {
    BUILT_IN
        .iter()
        .filter_map(|(path, _)| path.strip_prefix("problems/")?.strip_suffix("/problem.toml"))
}
