//! Finding a problem by any of its names, without loading the others.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use toml::de::DeTable;

use super::document::Outline;
use super::manifest::{CODEC_KEYS, INDEXED_KEYS, Manifest, PAGE_KEY};
use super::{Problem, Workspace};
use crate::diagnostic::{Diagnostic, Result, closest};
use crate::files::MAX_FILE_BYTES;
use crate::value::{Function, Value};

/// The part of each built-in problem.toml that the index reads, sorted by slug. Parsing the whole
/// files would take a fifth of the time from a save to its verdict.
static ABRIDGED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/abridged.rs"));

/// The most slugs that are offered for a name that is not known.
const MAX_SUGGESTIONS: usize = 6;

/// What a problem can be known by.
#[derive(Debug)]
pub struct IndexedProblem {
    pub slug: String,
    pub aliases: Vec<String>,
    /// The numbers of other problems whose function has the same name.
    pub lookalikes: Vec<u64>,
    /// What its function or its class is called, in any language. A codec needs no class, so the
    /// names of its encoder come before those.
    pub entry_names: Vec<String>,
    /// Its function, if a solution may call that anything.
    pub unnamed: Option<Function>,
    pub is_page: bool,
    /// The workspace defines it, so it goes before a built-in one. An imported problem does not:
    /// it is one of hundreds, which share the names of their functions with built-in ones.
    pub is_own: bool,
    pub is_imported: bool,
    /// It takes no file from a problem that does not give way, unless the file names it.
    pub gives_way: bool,
    problem: OnceCell<Result<Arc<Problem>>>,
}

pub struct Index<'w> {
    workspace: &'w Workspace,
    pub problems: Vec<IndexedProblem>,
    /// The problems whose names cannot be read.
    unreadable: Vec<String>,
}

impl<'w> Index<'w> {
    pub fn of(workspace: &'w Workspace) -> Self {
        let mut index = Self { workspace, problems: Vec::new(), unreadable: Vec::new() };
        for slug in workspace.slugs() {
            match IndexedProblem::read(workspace, &slug) {
                Some(indexed) => index.problems.push(indexed),
                None => index.unreadable.push(slug),
            }
        }
        index
    }

    pub fn problem(&self, indexed: &IndexedProblem) -> Result<Arc<Problem>> {
        indexed.problem.get_or_init(|| self.workspace.problem(&indexed.slug).map(Arc::new)).clone()
    }

    pub fn named(&self, slug: &str) -> Option<&IndexedProblem> {
        self.problems.iter().find(|indexed| indexed.slug == slug)
    }

    /// The slug of the problem with this slug or alias.
    pub(super) fn slug_of(&self, name: &str) -> Result<String> {
        if self.named(name).is_some() {
            return Ok(name.to_owned());
        }
        let slugs = self.workspace.slugs();
        if let Some(slug) = slug_as_typed(name, &slugs) {
            return Ok(slug.clone());
        }
        match &self.slugs_with_alias(name)[..] {
            [only] => Ok((*only).to_owned()),
            [] => Err(unknown_problem(name, &likely_meant(&as_slug(name), &slugs), self)),
            several => {
                let message = format!("`{name}` is an alias of {}", several.join(" and "));
                Err(Diagnostic::new(message).help("name the slug"))
            }
        }
    }

    /// The slugs of the problems that have this alias. The workspace's own hide built-in ones.
    fn slugs_with_alias(&self, name: &str) -> Vec<&str> {
        let has_alias = |indexed: &&IndexedProblem| {
            indexed.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(name))
        };
        let mut found: Vec<&IndexedProblem> = self.problems.iter().filter(has_alias).collect();
        let is_defined = |indexed: &&IndexedProblem| self.workspace.defines(&indexed.slug);
        if found.iter().any(is_defined) {
            found.retain(is_defined);
        }
        found.iter().map(|indexed| indexed.slug.as_str()).collect()
    }

    /// What is wrong with a problem that is not in the index. It may be the one that was looked for.
    pub fn fault(&self) -> Option<Diagnostic> {
        self.unreadable.iter().find_map(|slug| self.workspace.problem(slug).err())
    }
}

impl IndexedProblem {
    fn read(workspace: &Workspace, slug: &str) -> Option<Self> {
        if !workspace.defines(slug) {
            let at = ABRIDGED.binary_search_by_key(&slug, |&(known, _)| known).ok()?;
            return Self::parse(workspace, slug, ABRIDGED[at].1);
        }
        let text = workspace.manifest(slug)?.text(MAX_FILE_BYTES).ok()?;
        Outline::of_manifest(slug, &text).ok()?;
        Self::parse(workspace, slug, &text)
    }

    /// Reads the `text` of a problem.toml.
    fn parse(workspace: &Workspace, slug: &str, text: &str) -> Option<Self> {
        let root = DeTable::parse(text).ok()?;
        let manifest = Manifest::read_part(&root, &INDEXED_KEYS)?;
        let is_page = root.get_ref().contains_key(PAGE_KEY);
        let mut entry_names = Vec::new();
        let mut unnamed = None;
        if !is_page {
            let function = Function::parse(manifest.signature.as_ref()?).ok()?;
            let entry = function.name.clone();
            unnamed = manifest.any_name.then_some(function);
            for name in encoder_name(&root).into_iter().chain([entry]) {
                for renamed in manifest.names.values() {
                    entry_names.extend(renamed.get(&name).cloned());
                }
                entry_names.push(name);
            }
        }
        let is_own = workspace.defines(slug) && !manifest.imported;
        Some(Self {
            slug: slug.to_owned(),
            aliases: manifest.aliases.iter().map(Value::bare).collect(),
            lookalikes: manifest.lookalikes,
            entry_names,
            unnamed,
            is_page,
            is_own,
            is_imported: manifest.imported,
            gives_way: manifest.gives_way && !is_own,
            problem: OnceCell::new(),
        })
    }
}

/// The name of the method that makes the string, if the manifest at `root` is a codec's.
fn encoder_name(root: &toml::Spanned<DeTable<'_>>) -> Option<String> {
    let [flag, _] = CODEC_KEYS;
    root.get_ref().get(flag)?;
    let manifest = Manifest::read_part(root, &CODEC_KEYS)?;
    let encoder = manifest.methods.first().filter(|_| manifest.codec)?;
    Some(Function::parse(encoder).ok()?.name)
}

impl Workspace {
    /// The problem with this slug or alias.
    pub fn find(&self, name: &str) -> Result<Problem> {
        match slug_as_typed(name, &self.slugs()) {
            Some(slug) => self.problem(slug),
            None => self.problem(&Index::of(self).slug_of(name)?),
        }
    }
}

fn slug_as_typed<'s>(name: &str, slugs: &'s BTreeSet<String>) -> Option<&'s String> {
    slugs.get(name).or_else(|| slugs.get(&as_slug(name)))
}

/// A name as it would be written if it were a slug.
fn as_slug(name: &str) -> String {
    let bare = name.trim().trim_end_matches('/').trim_start_matches("problems/");
    bare.to_lowercase().replace(['_', ' '], "-")
}

fn unknown_problem(name: &str, likely: &[&str], index: &Index<'_>) -> Diagnostic {
    let unknown = Diagnostic::new(format!("there is no problem `{name}`"));
    let mut help = match likely {
        [] => match index.fault() {
            Some(error) => return error.context(format!("cannot look for the alias `{name}`")),
            None => "`gridjudge list` shows them all".to_owned(),
        },
        [only] => format!("did you mean `{only}`?"),
        [others @ .., last] => format!("did you mean `{}` or `{last}`?", others.join("`, `")),
    };
    if !index.problems.iter().any(|indexed| index.workspace.defines(&indexed.slug)) {
        help +=
            "\nonly the built-in problems are here; for your own, name their workspace with --root";
    }
    unknown.help(help)
}

/// The slugs that contain what was typed; or else the one that is most like it; or else those that
/// contain the word that is most like it.
fn likely_meant<'s>(typed: &str, slugs: &'s BTreeSet<String>) -> Vec<&'s str> {
    let all = || slugs.iter().map(String::as_str);
    let containing = |part: &str| -> Vec<&'s str> {
        all().filter(|slug| slug.contains(part)).take(MAX_SUGGESTIONS).collect()
    };
    // One or two letters are in too many slugs to mean any of them.
    let found = containing(typed);
    if typed.len() > 2 && !found.is_empty() {
        return found;
    }
    if let Some(slug) = closest(typed, all()) {
        return vec![slug];
    }
    let words = all().flat_map(|slug| slug.split('-'));
    closest(typed, words).map(containing).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_built_in_problem_is_known_by_the_same_names_as_its_whole_manifest_gives() {
        let workspace = Workspace::built_in();
        let index = Index::of(&workspace);
        assert_eq!(index.problems.len(), workspace.slugs().len());
        for indexed in &index.problems {
            let text = workspace.manifest(&indexed.slug).unwrap().text(MAX_FILE_BYTES).unwrap();
            let whole = IndexedProblem::parse(&workspace, &indexed.slug, &text).unwrap();
            assert_eq!(format!("{indexed:?}"), format!("{whole:?}"));
        }
    }
}
