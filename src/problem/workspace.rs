//! Finding problems: those built into the binary, overlaid with the folders of a workspace.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Index, Problem};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result, closest};
use crate::files::{read_bytes, read_file};

/// The repository's `problems/` and `solutions/`, as sorted pairs of a path and its text.
static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/workspace.rs"));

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

/// The files of one problem. Which of them are source code is for the languages to say.
#[derive(Debug, Default)]
pub struct Folder {
    pub slug: String,
    manifest: Option<File>,
    pub spec: Option<File>,
    pub cases: Vec<File>,
    pub rules: Vec<File>,
    /// The right solutions, with the reference among them.
    pub solutions: Vec<File>,
    pub mistakes: Vec<File>,
}

impl Folder {
    pub(super) fn manifest(&self) -> Result<&File> {
        self.manifest.as_ref().ok_or_else(|| {
            let workspace = Workspace::built_in();
            let slugs = workspace.slugs();
            let help = match closest(&self.slug, slugs.iter().map(String::as_str)) {
                Some(slug) => format!("to add cases to `{slug}`, name the folder so; for a problem of your own, write a problem.toml"),
                None => "write one, or name the folder after the problem that its cases are for".to_owned(),
            };
            Diagnostic::new(format!("problems/{} has no problem.toml", self.slug)).help(help)
        })
    }

    /// Files one file under its path from the problem's folder in `problems/` or `solutions/`.
    fn insert(&mut self, top: &str, path: &str, file: File) {
        let is_toml =
            file.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        let replace = |files: &mut Vec<File>, file: File| {
            files.retain(|old| {
                matches!(old, File::Disk(_))
                    || matches!(file, File::BuiltIn { .. })
                    || old.stem() != file.stem()
            });
            files.push(file);
        };
        match (top, &path.split('/').collect::<Vec<_>>()[..]) {
            ("problems", ["problem.toml"]) => self.manifest = Some(file),
            ("problems", ["spec.md"]) => self.spec = Some(file),
            ("problems", ["cases", _, ..]) if is_toml => self.cases.push(file),
            ("problems", [_]) if file.stem() == "rules" => replace(&mut self.rules, file),
            ("solutions", [_]) => replace(&mut self.solutions, file),
            ("solutions", ["mistakes", _]) => replace(&mut self.mistakes, file),
            ("solutions", [_, "index.html"]) => replace(&mut self.solutions, file),
            ("solutions", ["mistakes", _, "index.html"]) => replace(&mut self.mistakes, file),
            _ => {}
        }
    }

    #[cfg(test)]
    pub(super) fn with_manifest(text: &'static str) -> Self {
        Self { manifest: Some(File::BuiltIn { path: "problem.toml", text }), ..Self::default() }
    }
}

#[derive(Debug)]
pub struct Workspace {
    root: Option<PathBuf>,
    /// The problem folders on disk, and whether each has a problem.toml.
    local: BTreeMap<String, bool>,
}

impl Workspace {
    pub fn built_in() -> Self {
        Self { root: None, local: BTreeMap::new() }
    }

    /// The workspace at `root`, or else the nearest one at or above the current folder.
    pub fn open(root: Option<&Path>) -> Result<Self> {
        if let Some(root) = root {
            let root = root.canonicalize().cannot_at("open the workspace", root)?;
            root.read_dir().cannot_at("open the workspace", &root)?;
            return Ok(Self::at(&root));
        }
        let here = std::env::current_dir().cannot("find the current folder")?;
        Ok(here
            .ancestors()
            .map(Self::at)
            .find(|found| !found.local.is_empty())
            .unwrap_or_else(Self::built_in))
    }

    fn at(root: &Path) -> Self {
        let folders = root.join("problems").read_dir().into_iter().flatten().flatten();
        let local = folders.filter_map(|folder| {
            let slug =
                folder.file_name().into_string().ok().filter(|slug| !slug.starts_with('.'))?;
            let own = folder.path().join("problem.toml").exists();
            (own || folder.path().join("cases").is_dir()).then_some((slug, own))
        });
        Self { root: Some(root.to_owned()), local: local.collect() }
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// Where new files go: the root, or else the current folder, which then becomes one.
    pub fn home(&self) -> Result<PathBuf> {
        self.root.clone().map_or_else(std::env::current_dir, Ok).cannot("find the current folder")
    }

    /// The folders on disk that problems are read from.
    pub fn folders_in_use(&self) -> Vec<PathBuf> {
        let own = self.local.keys().filter(|slug| self.defines(slug));
        let inner = own.map(|slug| format!("solutions/{slug}")).chain(["problems".to_owned()]);
        inner.filter_map(|inner| Some(self.root.as_ref()?.join(inner))).collect()
    }

    /// Whether the workspace defines this problem itself.
    pub fn defines(&self, slug: &str) -> bool {
        self.local.get(slug) == Some(&true)
    }

    pub fn built_in_slugs() -> impl Iterator<Item = &'static str> {
        BUILT_IN
            .iter()
            .filter_map(|(path, _)| path.strip_prefix("problems/")?.strip_suffix("/problem.toml"))
    }

    pub fn slugs(&self) -> BTreeSet<String> {
        Self::built_in_slugs().map(str::to_owned).chain(self.local.keys().cloned()).collect()
    }

    pub(super) fn manifest(&self, slug: &str) -> Option<File> {
        let wanted = format!("problems/{slug}/problem.toml");
        if self.defines(slug) {
            return Some(File::Disk(self.root.as_ref()?.join(wanted)));
        }
        let &(path, text) = BUILT_IN.iter().find(|(path, _)| *path == wanted)?;
        Some(File::BuiltIn { path, text })
    }

    /// `names`, or if there are none, the problems that a command then takes.
    pub fn named_or_all(&self, names: &[String]) -> Vec<String> {
        match names {
            [] if self.local.values().any(|&own| own) => self.local.keys().cloned().collect(),
            [] => self.slugs().into_iter().collect(),
            _ => names.to_vec(),
        }
    }

    /// The problem with this slug or alias.
    pub fn find(&self, name: &str) -> Result<Problem> {
        let slugs = self.slugs();
        let plain = name
            .trim()
            .trim_end_matches('/')
            .trim_start_matches("problems/")
            .to_lowercase()
            .replace(['_', ' '], "-");
        if let Some(slug) = slugs.get(name).or(slugs.get(&plain)) {
            return self.problem(slug);
        }
        let index = Index::of(self);
        let mut found: Vec<_> = index.cards.iter().collect();
        found.retain(|card| card.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(name)));
        if found.iter().any(|card| card.is_own) {
            found.retain(|card| card.is_own);
        }
        let unknown = Diagnostic::new(format!("there is no problem `{name}`"));
        match (&found[..], likely_meant(&plain, &slugs)) {
            ([only], _) => self.problem(&only.slug),
            ([], Some(likely)) => Err(unknown.help(format!("did you mean {likely}?"))),
            ([], None) => Err(match index.fault() {
                Some(error) => error.context(format!("cannot look for the alias `{name}`")),
                None => unknown.help("`gridjudge list` shows them all"),
            }),
            (several, _) => {
                let slugs: Vec<&str> = several.iter().map(|card| card.slug.as_str()).collect();
                let message = format!("`{name}` is an alias of {}", slugs.join(" and "));
                Err(Diagnostic::new(message).help("name the slug"))
            }
        }
    }

    /// The files below one of a problem's folders, each with its path from there. Hidden files and
    /// build products are left out, as they are from the binary.
    pub fn files_in(&self, slug: &str, folder: &str) -> Result<Vec<(String, File)>> {
        let Some(base) = self.root.as_ref().filter(|_| self.defines(slug)) else {
            let prefix = format!("{folder}/");
            let below = BUILT_IN.iter().filter_map(|&(path, text)| {
                Some((path.strip_prefix(&prefix)?.to_owned(), File::BuiltIn { path, text }))
            });
            return Ok(below.collect());
        };
        let (base, mut files) = (base.join(folder), Vec::new());
        let walk = WalkDir::new(&base).min_depth(1).sort_by_file_name().into_iter();
        let walk = walk.filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && name != "node_modules" && name != "dist"
        });
        for entry in walk.take_while(|_| base.is_dir()) {
            let entry = entry.cannot_at("list", &base)?;
            if entry.file_type().is_file() {
                let inner = entry.path().strip_prefix(&base).unwrap_or(entry.path());
                files.push((inner.to_string_lossy().into_owned(), File::Disk(entry.into_path())));
            }
        }
        Ok(files)
    }

    pub fn problem(&self, slug: &str) -> Result<Problem> {
        let mut folder = Folder { slug: slug.to_owned(), ..Folder::default() };
        for top in ["problems", "solutions"] {
            let prefix = format!("{top}/{slug}/");
            for &(path, text) in BUILT_IN.iter().filter(|_| !self.defines(slug)) {
                if let Some(inner) = path.strip_prefix(&prefix) {
                    folder.insert(top, inner, File::BuiltIn { path, text });
                }
            }
            // Beside a built-in problem, `solutions/` may well hold a learner's attempts.
            let wanted = self.defines(slug) || top == "problems" && self.local.contains_key(slug);
            let Some(base) = self
                .root
                .as_ref()
                .map(|root| root.join(&prefix))
                .filter(|base| wanted && base.is_dir())
            else {
                continue;
            };
            let walk = WalkDir::new(&base)
                .min_depth(1)
                .max_depth(4)
                .follow_links(true)
                .sort_by_file_name();
            let hidden = |name: &str| name.starts_with(['.', '#']) || name == "node_modules";
            for entry in walk {
                let path = match entry {
                    Ok(entry) if entry.file_type().is_dir() => continue,
                    Ok(entry) => entry.into_path(),
                    // Reading it will say what is wrong, if it is a file that matters.
                    Err(error) if error.path().is_some_and(|path| !path.is_dir()) => {
                        error.path().unwrap_or(&base).to_owned()
                    }
                    Err(error) => return Err(error).cannot_at("list", &base),
                };
                let inner =
                    path.strip_prefix(&base).unwrap_or(&path).to_string_lossy().into_owned();
                if !inner.split('/').any(hidden) {
                    folder.insert(top, &inner, File::Disk(path));
                }
            }
        }
        Problem::load(folder)
    }
}

/// The slugs that hold what was typed, as `islands` is held; or else the one that is most like it.
fn likely_meant(typed: &str, slugs: &BTreeSet<String>) -> Option<String> {
    let all = || slugs.iter().map(String::as_str);
    let holding = |part: &str| Vec::from_iter(all().filter(|slug| slug.contains(part)).take(6));
    let by_word = || Some(holding(closest(typed, all().flat_map(|slug| slug.split('-')))?));
    let likely = Some(holding(typed))
        .filter(|found| typed.len() > 2 && !found.is_empty())
        .or_else(|| Some(vec![closest(typed, all())?]))
        .or_else(by_word)?;
    match likely.split_last()? {
        (only, []) => Some(format!("`{only}`")),
        (last, others) => Some(format!("`{}` or `{last}`", others.join("`, `"))),
    }
}
