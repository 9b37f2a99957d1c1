//! Finding the solutions that a path names, and what each says of its problem on its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::search::{Found, search};
use super::{Code, Submission};
use crate::browser::Site;
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::files::{MAX_FILE_BYTES, read_bytes};
use crate::language::recognise::{self, Basis, Recognised, Recognition};
use crate::language::{self, Language, Source};
use crate::problem::{File, Index, IndexedProblem, Problem};

pub struct Finder<'a> {
    pub command: Option<&'a str>,
    pub language: Option<&'static dyn Language>,
    /// The problem that the user has named.
    pub chosen: Option<Arc<Problem>>,
    /// It is not read if the problem is named.
    pub index: &'a dyn Fn() -> &'a Index<'a>,
}

impl Finder<'_> {
    fn takes_pages(&self) -> bool {
        let is_code = self.command.is_some() || self.language.is_some();
        !is_code && self.chosen.as_ref().is_none_or(|problem| problem.kind.is_page())
    }

    /// The solution that `path` names, or those below it. The other files there are added to
    /// `unjudged`.
    pub fn at(&self, path: &Path, unjudged: &mut Vec<PathBuf>) -> Vec<Submission> {
        let earlier = unjudged.len();
        if path.is_dir() {
            let found = self.below(path, unjudged);
            if !found.is_empty() {
                return found;
            }
        }
        if self.takes_only_pages() || (self.takes_pages() && Site::is_named_by(path)) {
            unjudged.truncate(earlier);
            vec![self.page(path)]
        } else if path.is_dir() {
            vec![self.submission(short_path(path), Err(no_solutions(path)))]
        } else {
            vec![self.code(path.to_owned())]
        }
    }

    /// Whether the user named a problem that is a page.
    fn takes_only_pages(&self) -> bool {
        self.takes_pages() && self.chosen.is_some()
    }

    fn below(&self, folder: &Path, unjudged: &mut Vec<PathBuf>) -> Vec<Submission> {
        let only_pages = self.takes_only_pages();
        let is_code = |file: &Path| !only_pages && self.is_code(file);
        let is_page =
            |page: &Path| only_pages || (self.takes_pages() && self.looks_like_solution(page));
        let mut submissions = Vec::new();
        for found in search(folder, is_code, is_page) {
            match found {
                Found::Code(file) => submissions.push(self.code(file)),
                Found::Script(file) => {
                    let script = self.code(file.clone());
                    if script.recognised.is_ok() {
                        submissions.push(script);
                    } else {
                        unjudged.push(file);
                    }
                }
                Found::Page(page) => submissions.push(self.page(&page)),
                Found::PassedOver(path) => unjudged.push(path),
                Found::Unreadable(path, error) => {
                    submissions.push(self.submission(short_path(&path), Err(error)));
                }
            }
        }
        submissions
    }

    fn is_code(&self, file: &Path) -> bool {
        let wanted = |own: &dyn Language| {
            self.language.is_none_or(|only| only.facts().name == own.facts().name)
        };
        self.command.is_some() || language::of_path(file).is_some_and(wanted)
    }

    /// Among submissions, a page must speak of its problem: it may well be a report or a manual.
    fn looks_like_solution(&self, page: &Path) -> bool {
        let text = (short_path(page) + &html_of(page)).to_lowercase();
        let is_mentioned = |indexed: &IndexedProblem| {
            indexed.slug.split('-').next().is_some_and(|first_word| text.contains(first_word))
        };
        text.contains("<script") && self.pages().any(is_mentioned)
    }

    fn pages(&self) -> impl Iterator<Item = &IndexedProblem> {
        (self.index)().problems.iter().filter(|indexed| indexed.is_page)
    }

    fn code(&self, path: PathBuf) -> Submission {
        let name = short_path(&path);
        let code = match self.command {
            None => Source::read(&File::Disk(path), self.language).map(Code::Source),
            Some(line) => path
                .metadata()
                .cannot_at("read", &path)
                .map(|_| Code::Command(line.to_owned(), Some(path))),
        };
        self.submission(name, code)
    }

    fn page(&self, path: &Path) -> Submission {
        let site = Site::named(path);
        let name = site.as_ref().map_or_else(|_| short_path(path), |site| site.name.clone());
        self.submission(name, site.map(|site| Code::Page(Arc::new(site))))
    }

    pub fn submission(&self, name: String, code: Result<Code>) -> Submission {
        let recognised = code.as_ref().map_err(|error| error.clone().into()).and_then(|code| {
            let recognised = self.problem_of(&name, code)?;
            let problem = &recognised.problem;
            if problem.kind.is_page() && !matches!(code, Code::Page(_)) {
                let message =
                    format!("{name} is not a page, which is what {} asks for", problem.slug());
                let help = "name an HTML file, a folder with an index.html, or a loopback URL";
                return Err(Diagnostic::new(message).help(help).into());
            }
            Ok(recognised)
        });
        Submission { name, code, recognised, warning: None, drafted: None, lookalikes: Vec::new() }
    }

    fn problem_of(&self, name: &str, code: &Code) -> Recognition {
        let named = |problem| Recognised::new(problem, Basis::Named);
        match (&self.chosen, code) {
            (Some(problem), _) => Ok(named(Arc::clone(problem))),
            (None, Code::Source(source)) => {
                recognise::problem_of(name, Some(source), (self.index)())
            }
            (None, Code::Command(..)) => recognise::problem_of(name, None, (self.index)()),
            (None, Code::Page(_)) => {
                let html = html_of(Path::new(name));
                Ok(named(recognise::problem_of_page(name, &html, (self.index)())?))
            }
        }
    }
}

/// The text of a page's file, or of its folder's index.html. A URL has none.
fn html_of(page: &Path) -> String {
    let html = if page.is_dir() { page.join("index.html") } else { page.to_owned() };
    String::from_utf8_lossy(&read_bytes(&html, MAX_FILE_BYTES).unwrap_or_default()).into_owned()
}

fn no_solutions(folder: &Path) -> Diagnostic {
    let extensions: Vec<&str> =
        language::ALL.iter().map(|language| language.facts().extensions[0]).collect();
    Diagnostic::new(format!("there are no solutions in {}", short_path(folder)))
        .help(format!("a solution's name ends in .{}", extensions.join(", .")))
}
