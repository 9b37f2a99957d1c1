//! Finding the problems in a checkout, and telling which of them are here already.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::manifest::Manifest;
use super::{Entry, Outcome};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::problem::{Index, Workspace};

const MANIFEST_NAMES: [&str; 2] = ["manifest.yaml", "manifest.yml"];

/// A slug names folders, and file systems take names of 255 bytes.
const MAX_SLUG_BYTES: usize = 200;

/// A problem in a checkout.
#[derive(Clone)]
pub struct Found {
    pub manifest: PathBuf,
    pub number: u64,
    pub slug: String,
}

/// The problems that are to be imported, and the outcomes of those that are not even tried.
#[derive(Default)]
pub struct Plan {
    pub wanted: Vec<Found>,
    pub settled: Vec<Entry>,
}

impl Found {
    /// A folder is called `12. the-slug`. Only one that was renamed has its manifest read here.
    fn of(manifest: &Path) -> Result<Self> {
        let named = |(number, title): (&str, &str)| {
            let number = number.parse().ok()?;
            Some(Self { manifest: manifest.to_owned(), number, slug: slug_of(title)? })
        };
        if let Some(found) = folder_name(manifest).split_once(". ").and_then(named) {
            return Ok(found);
        }
        let found = Manifest::read(manifest)?.identity().and_then(named);
        found.ok_or_else(|| Diagnostic::new("its manifest has no `entry.id` and `entry.title`"))
    }

    pub fn entry(&self, outcome: Outcome) -> Entry {
        let folder = folder_of(&self.manifest);
        Entry { slug: self.slug.clone(), number: Some(self.number), folder, outcome }
    }
}

impl Plan {
    pub fn of(paths: &[PathBuf], workspace: &Workspace) -> Result<Self> {
        let mut plan = Self::default();
        let mut all = Vec::new();
        for manifest in manifests_in(paths)? {
            match Found::of(&manifest) {
                Ok(found) => all.push(found),
                Err(error) => plan.settled.push(Entry {
                    slug: folder_name(&manifest),
                    number: None,
                    folder: folder_of(&manifest),
                    outcome: Outcome::Refused { reason: error.message },
                }),
            }
        }
        all.sort_by_key(|found| found.number);
        let mut taken = taken_names(workspace);
        for found in all {
            let names = [found.slug.clone(), found.number.to_string()];
            if let Some(outcome) = names.iter().find_map(|name| taken.get(name)) {
                plan.settled.push(found.entry(outcome.clone()));
                continue;
            }
            let reason = format!("{} has the same slug or number", folder_of(&found.manifest));
            taken.extend(names.map(|name| (name, Outcome::Refused { reason: reason.clone() })));
            plan.wanted.push(found);
        }
        Ok(plan)
    }
}

/// Every slug and alias that is in use, with the outcome for a problem that would take it too.
fn taken_names(workspace: &Workspace) -> HashMap<String, Outcome> {
    let built_in = Workspace::built_in().slugs();
    let outcome = |slug: &str| {
        if built_in.contains(slug) && !workspace.defines(slug) {
            Outcome::BuiltIn { known_as: slug.to_owned() }
        } else {
            Outcome::InWorkspace { known_as: slug.to_owned() }
        }
    };
    let mut taken = HashMap::new();
    for indexed in Index::of(workspace).problems {
        for alias in &indexed.aliases {
            taken.insert(alias.to_lowercase(), outcome(&indexed.slug));
        }
    }
    for slug in workspace.slugs() {
        taken.insert(slug.clone(), outcome(&slug));
    }
    taken
}

/// The manifests at or below `paths`, each of them once.
fn manifests_in(paths: &[PathBuf]) -> Result<BTreeSet<PathBuf>> {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut manifests = BTreeSet::new();
    for path in paths {
        let mut has_any = false;
        let walk = WalkDir::new(path.canonicalize().cannot_at("open", path)?);
        for entry in walk.into_iter().filter_entry(is_visible) {
            let entry = entry.cannot_at("list", path)?;
            if MANIFEST_NAMES.iter().any(|name| entry.file_name() == *name) {
                has_any = true;
                manifests.insert(entry.into_path());
            }
        }
        if !has_any {
            let error = Diagnostic::new(format!("{} holds no manifest.yaml", short_path(path)));
            return Err(error.help("name a checkout of openleetcode, or folders below its tests/"));
        }
    }
    Ok(manifests)
}

fn folder_of(manifest: &Path) -> String {
    short_path(manifest.parent().unwrap_or(manifest))
}

fn folder_name(manifest: &Path) -> String {
    let name = manifest.parent().and_then(Path::file_name).unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// The letters and digits of `title`, with hyphens between its words. A path gets no more.
fn slug_of(title: &str) -> Option<String> {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug = Vec::from_iter(words).join("-").to_ascii_lowercase();
    (1..=MAX_SLUG_BYTES).contains(&slug.len()).then_some(slug)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slug_is_one_plain_name() {
        assert_eq!(slug_of("Pay the Toll II").unwrap(), "pay-the-toll-ii");
        assert_eq!(slug_of("../up/.x").unwrap(), "up-x");
        assert_eq!(slug_of(".."), None);
    }
}
