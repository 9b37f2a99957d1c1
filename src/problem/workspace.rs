//! All the problems: those built into the binary, overlaid with the folders of a workspace.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use walkdir::{DirEntry, WalkDir};

use super::file::built_in_slugs;
use super::{File, Folder, Problem, Stray, StrayReason, strays};
use crate::diagnostic::{OrFail, Result, closest};

/// How far below a problem's folder its files are looked for.
const MAX_DEPTH: usize = 4;

const BUILD_PRODUCTS: [&str; 3] = ["node_modules", "dist", "__pycache__"];

#[derive(Debug)]
pub struct Workspace {
    root: Option<PathBuf>,
    /// The problem folders on disk, and whether each has a problem.toml.
    local: BTreeMap<String, bool>,
    /// Those of them that belong to no problem, each with the slug that its name is most like.
    orphans: OnceLock<Vec<(String, Option<String>)>>,
}

impl Workspace {
    pub fn built_in() -> Self {
        Self { root: None, local: BTreeMap::new(), orphans: OnceLock::new() }
    }

    /// The workspace at `root`, or else the nearest one at or above the current folder.
    pub fn open(root: Option<&Path>) -> Result<Self> {
        if let Some(root) = root {
            let root = root.canonicalize().cannot_at("open the workspace", root)?;
            root.read_dir().cannot_at("open the workspace", &root)?;
            return Ok(Self::at(&root));
        }
        let here = std::env::current_dir().cannot("find the current folder")?;
        let nearest = here.ancestors().map(Self::at).find(|found| !found.local.is_empty());
        Ok(nearest.unwrap_or_else(Self::built_in))
    }

    fn at(root: &Path) -> Self {
        let mut local = BTreeMap::new();
        // A folder that cannot be listed holds no problems.
        for entry in root.join("problems").read_dir().into_iter().flatten().flatten() {
            let Ok(slug) = entry.file_name().into_string() else { continue };
            if slug.starts_with('.') {
                continue;
            }
            let folder = entry.path();
            let has_manifest = folder.join("problem.toml").exists();
            if has_manifest || folder.join("cases").is_dir() || is_mislaid(&slug, &folder) {
                local.insert(slug, has_manifest);
            }
        }
        Self { root: Some(root.to_owned()), local, orphans: OnceLock::new() }
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// Where new files go: the root, or else the current folder, which then becomes one.
    pub fn home(&self) -> Result<PathBuf> {
        match &self.root {
            Some(root) => Ok(root.clone()),
            None => std::env::current_dir().cannot("find the current folder"),
        }
    }

    /// The folders on disk that problems are read from.
    pub fn folders_in_use(&self) -> Vec<PathBuf> {
        let Some(root) = &self.root else { return Vec::new() };
        let own = self.local.keys().filter(|slug| self.defines(slug));
        let mut folders: Vec<PathBuf> = own.map(|slug| root.join("solutions").join(slug)).collect();
        folders.push(root.join("problems"));
        folders
    }

    /// Whether the workspace defines this problem itself.
    pub fn defines(&self, slug: &str) -> bool {
        self.local.get(slug) == Some(&true)
    }

    pub fn slugs(&self) -> BTreeSet<String> {
        built_in_slugs().map(str::to_owned).chain(self.local.keys().cloned()).collect()
    }

    pub(super) fn manifest(&self, slug: &str) -> Option<File> {
        let wanted = format!("problems/{slug}/problem.toml");
        if self.defines(slug) {
            return Some(File::Disk(self.root.as_ref()?.join(wanted)));
        }
        File::built_in(&wanted)
    }

    /// `names`, or if there are none, the problems that a command then takes.
    pub fn named_or_all(&self, names: &[String]) -> Vec<String> {
        match names {
            [] if self.local.keys().any(|slug| self.defines(slug)) => {
                self.local.keys().cloned().collect()
            }
            [] => self.slugs().into_iter().collect(),
            _ => names.to_vec(),
        }
    }

    /// The files below one of a problem's folders, each with its path from there. Hidden files and
    /// build products are left out, as they are from the binary.
    pub fn files_in(&self, slug: &str, folder: &str) -> Result<Vec<(String, File)>> {
        match &self.root {
            Some(root) if self.defines(slug) => files_on_disk(&root.join(folder)),
            _ => {
                let files = File::built_in_below(folder).into_iter();
                Ok(files.map(|(inner, file)| (inner.to_owned(), file)).collect())
            }
        }
    }

    pub fn problem(&self, slug: &str) -> Result<Problem> {
        let mut folder = Folder::new(slug);
        if !self.defines(slug) {
            for top in ["problems", "solutions"] {
                for (inner, file) in File::built_in_below(&format!("{top}/{slug}")) {
                    folder.insert(top, inner, file);
                }
            }
        }
        if let Some(root) = &self.root {
            if self.local.contains_key(slug) {
                insert_from_disk(&mut folder, root, "problems")?;
            }
            // Beside a built-in problem, `solutions/` may well hold a learner's attempts.
            if self.defines(slug) {
                insert_from_disk(&mut folder, root, "solutions")?;
            }
        }
        let mut problem = Problem::load(folder)?;
        for path in self.misfiled_cases(&problem) {
            problem.folder.strays.push(Stray::new(&path, StrayReason::Misplaced));
        }
        Ok(problem)
    }

    /// The problem as its problem.toml describes it, perhaps with none of its other files. Looking
    /// for those would take most of the time of listing a large workspace.
    pub fn description(&self, slug: &str) -> Result<Problem> {
        let Some(manifest) = self.manifest(slug) else { return self.problem(slug) };
        let mut folder = Folder::new(slug);
        folder.insert("problems", "problem.toml", manifest);
        Problem::load(folder)
    }

    /// The cases for `problem` that lie beside its folder: in a file of its name, or in a folder
    /// that goes by an alias or by a misspelt slug.
    fn misfiled_cases(&self, problem: &Problem) -> Vec<PathBuf> {
        let Some(root) = &self.root else { return Vec::new() };
        let mut places = vec![format!("{}.toml", problem.slug())];
        for (name, meant) in self.orphans.get_or_init(|| self.find_orphans()) {
            if problem.aliases.contains(name) || meant.as_deref() == Some(problem.slug()) {
                places.push(format!("{name}/cases"));
            }
        }
        let paths = places.iter().map(|place| root.join("problems").join(place));
        paths.filter(|path| path.exists()).collect()
    }

    fn find_orphans(&self) -> Vec<(String, Option<String>)> {
        let is_problem = |slug: &String| self.defines(slug) || self.manifest(slug).is_some();
        let (problems, orphans): (Vec<String>, Vec<String>) =
            self.slugs().into_iter().partition(is_problem);
        let with_meant = |name: String| {
            let meant = closest(&name, problems.iter().map(String::as_str)).map(str::to_owned);
            (name, meant)
        };
        orphans.into_iter().map(with_meant).collect()
    }
}

/// The files below `base` that are neither hidden nor built, each with its path from there.
fn files_on_disk(base: &Path) -> Result<Vec<(String, File)>> {
    let mut files = Vec::new();
    if !base.is_dir() {
        return Ok(files);
    }
    let is_source = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && !BUILD_PRODUCTS.contains(&name.as_ref())
    };
    let walk = WalkDir::new(base).min_depth(1).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_source) {
        let entry = entry.cannot_at("list", base)?;
        if entry.file_type().is_file() {
            files.push((path_from(base, entry.path()), File::Disk(entry.into_path())));
        }
    }
    Ok(files)
}

/// Adds to `folder` the problem's files below `top`, which is `problems` or `solutions`.
fn insert_from_disk(folder: &mut Folder, root: &Path, top: &str) -> Result<()> {
    let base = root.join(format!("{top}/{}/", folder.slug));
    if !base.is_dir() {
        return Ok(());
    }
    let walk = WalkDir::new(&base).min_depth(1).max_depth(MAX_DEPTH);
    for entry in walk.follow_links(true).sort_by_file_name() {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                let inner = path_from(&base, entry.path());
                if entry.depth() == MAX_DEPTH && inner.starts_with("cases/") && !is_hidden(&inner) {
                    folder.strays.push(Stray::new(entry.path(), StrayReason::TooDeep));
                }
                continue;
            }
            Ok(entry) => entry.into_path(),
            Err(error) => match error.path() {
                // Reading it will say what is wrong, if it is a file that matters.
                Some(path) if !path.is_dir() => path.to_owned(),
                _ => return Err(error).cannot_at("list", &base),
            },
        };
        let inner = path_from(&base, &path);
        if !is_hidden(&inner) {
            folder.insert(top, &inner, File::Disk(path));
        }
    }
    Ok(())
}

fn path_from(base: &Path, path: &Path) -> String {
    path.strip_prefix(base).unwrap_or(path).to_string_lossy().into_owned()
}

/// Whether any part of `path` is hidden, is an editor's autosave, or holds Node's packages.
fn is_hidden(path: &str) -> bool {
    path.split('/').any(|name| name.starts_with(['.', '#']) || name == "node_modules")
}

/// Whether `folder` is meant for a problem, though its cases or its problem.toml are misnamed.
fn is_mislaid(slug: &str, folder: &Path) -> bool {
    if built_in_slugs().any(|known| known == slug) {
        return strays::are_in(folder);
    }
    folder.join("problem.toml.txt").exists()
}
