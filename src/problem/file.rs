//! A file of a problem: on disk, or built into the binary.

use std::path::{Path, PathBuf};

use crate::diagnostic::Result;
use crate::diagnostic::text::short_path;
use crate::files::{read_bytes, read_file};

/// The repository's `problems/` and `solutions/`, as sorted pairs of a path and its text.
pub(super) static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/workspace.rs"));

#[derive(Debug, Clone)]
pub enum File {
    Disk(PathBuf),
    BuiltIn { path: &'static str, text: &'static str },
}

impl File {
    pub fn path(&self) -> &Path {
        match self {
            Self::Disk(path) => path,
            Self::BuiltIn { path, .. } => Path::new(path),
        }
    }

    /// What reports call it.
    pub fn name(&self) -> String {
        short_path(self.path())
    }

    /// An index.html goes by the name of its folder.
    pub fn stem(&self) -> &str {
        let folder = self.path().parent().filter(|_| self.path().ends_with("index.html"));
        folder.unwrap_or(self.path()).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    pub fn is_page(&self) -> bool {
        let ending = self.path().extension().unwrap_or_default();
        ending.eq_ignore_ascii_case("html") || ending.eq_ignore_ascii_case("htm")
    }

    /// The file at `inner` below this one's folder, unless a link leads out of that folder.
    pub fn beside(&self, inner: &str) -> Option<Self> {
        let wanted = self.path().with_file_name(inner);
        if let Self::BuiltIn { .. } = self {
            let &(path, text) = BUILT_IN.iter().find(|file| Path::new(file.0) == wanted)?;
            return Some(Self::BuiltIn { path, text });
        }
        let folder = self.path().with_file_name(".").canonicalize().ok()?;
        let real = wanted.canonicalize().ok()?;
        (real.is_file() && real.starts_with(folder)).then_some(Self::Disk(wanted))
    }

    pub fn text(&self, limit: usize) -> Result<String> {
        match self {
            Self::Disk(path) => read_file(path, limit),
            Self::BuiltIn { text, .. } => Ok((*text).to_owned()),
        }
    }

    pub fn bytes(&self, limit: usize) -> Result<Vec<u8>> {
        match self {
            Self::Disk(path) => read_bytes(path, limit),
            Self::BuiltIn { text, .. } => Ok(text.as_bytes().to_vec()),
        }
    }
}

pub fn built_in_slugs() -> impl Iterator<Item = &'static str> {
    BUILT_IN
        .iter()
        .filter_map(|(path, _)| path.strip_prefix("problems/")?.strip_suffix("/problem.toml"))
}
