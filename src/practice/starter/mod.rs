//! What `start` writes: a source file made from the signature, or a copy of a problem's own page.

mod page;

use std::path::{Path, PathBuf};

pub use page::built_in_page_starters;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::is_taken;
use crate::language::{self, recognise};
use crate::problem::{Problem, Workspace};

/// A problem's statement, in the two forms in which a starter may hold it.
pub struct StarterText<'t> {
    /// For a comment.
    pub plain: &'t str,
    /// For a project's README.md.
    pub markdown: &'t str,
}

pub struct Starter {
    /// The language, or the name of one of the problem's own starters.
    pub kind: String,
    /// The file, or the project's folder.
    pub path: PathBuf,
    pub is_project: bool,
    pub files: Vec<(PathBuf, Vec<u8>)>,
}

impl Starter {
    pub fn new(
        workspace: &Workspace,
        problem: &Problem,
        lang: Option<&str>,
        out: Option<&Path>,
        statement: &StarterText<'_>,
    ) -> Result<Self> {
        let slug = problem.slug();
        let label = recognise::label(slug);
        // The second line is blank, since Python would take an encoding from it.
        let heading = format!("{label}\n\n{}", statement.plain);
        if let Some(interface) = problem.kind.interface() {
            let language = match lang {
                Some(name) => language::named(name)?,
                None => out.and_then(language::of_path).ok_or_else(|| {
                    no_language(language::ALL.iter().map(|language| language.facts().name))
                })?,
            };
            let facts = language.facts();
            let code = language.starter(&interface);
            let text = format!("{}\n{code}", facts.comment(&heading));
            return Ok(Self::single(facts.name, destination(out, slug, facts.extensions[0]), text));
        }
        let files = workspace.files_in(slug, &format!("problems/{slug}/starters"))?;
        let kind = page::choose(slug, &files, lang, out)?;
        let page_name = format!("{kind}.html");
        if let Some((_, file)) = files.iter().find(|(name, _)| *name == page_name) {
            return page::single(kind, destination(out, slug, "html"), file, &heading);
        }
        page::project(kind, out.unwrap_or(Path::new(slug)), &files, &label, statement.markdown)
    }

    fn single(kind: &str, path: PathBuf, text: String) -> Self {
        let files = vec![(path.clone(), text.into())];
        Self { kind: kind.to_owned(), path, is_project: false, files }
    }

    /// Takes a free name, such as `two-sum-redo.py`, if an earlier try has its own.
    pub fn make_way(&mut self) {
        let wanted = self.path.clone();
        let mut redo = 0;
        while is_taken(&self.path) {
            redo += 1;
            let mut name = wanted.file_stem().unwrap_or_default().to_owned();
            // A number after a hyphen would look like part of the slug, as in `house-robber-2`.
            name.push(if redo == 1 { "-redo".to_owned() } else { format!("-redo{redo}") });
            if let Some(extension) = wanted.extension() {
                name.push(".");
                name.push(extension);
            }
            self.path = wanted.with_file_name(name);
        }
        for (path, _) in &mut self.files {
            *path = match path.strip_prefix(&wanted) {
                Ok(inner) if self.is_project => self.path.join(inner),
                _ => self.path.clone(),
            };
        }
    }

    pub fn needs_build(&self) -> bool {
        self.is_project
            && self.files.iter().any(|(path, _)| *path == self.path.join("package.json"))
    }

    /// Whether commands need --lang, because the file's name does not tell its language.
    pub fn needs_lang(&self) -> bool {
        let by_name = language::of_path(&self.path).map(|language| language.facts().name);
        language::named(&self.kind).is_ok() && by_name != Some(&self.kind) && !self.is_project
    }
}

/// Where a single file goes.
fn destination(out: Option<&Path>, slug: &str, extension: &str) -> PathBuf {
    let is_folder = |out: &Path| out.is_dir() || out.to_string_lossy().ends_with('/');
    let name = format!("{slug}.{extension}");
    match out {
        Some(folder) if is_folder(folder) => folder.join(name),
        Some(file) => file.to_owned(),
        None => PathBuf::from(name),
    }
}

fn no_language<'a>(known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    let known: Vec<&str> = known.into_iter().collect();
    Diagnostic::new("no language is named")
        .help(format!("add --lang with one of `{}`", known.join("`, `")))
}
