//! Making the students' copy of a workspace, and proving that it gives nothing away.
//!
//! No file of a problem is copied blindly: each is written anew from what students may know. The
//! copy is made in a scratch folder, where `proof` reads it as a student's judge would.

mod cases;
mod checker;
mod labelled;
mod likeness;
mod manifest;
mod proof;
mod secrets;
mod statement;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{MAX_FILE_BYTES, create_all};
use crate::judge::{Judge, Settings};
use crate::problem::{Index, Problem, Workspace};
use crate::sandbox::Scratch;
use statement::Statement;

#[derive(Debug, Clone, Copy)]
pub struct Options {
    /// Students get the hints, and the tags, which name the approach.
    pub hints: bool,
    pub checker: CheckerChoice,
}

/// What is to become of a problem's `check`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CheckerChoice {
    /// It is handed out, unless it may work the answer out. Then the teacher must choose.
    IfHarmless,
    Include,
    LeaveOut,
}

/// The students' copy of one problem.
#[derive(Serialize)]
pub struct Handout {
    #[serde(rename = "problem")]
    pub slug: String,
    /// Each file's path in the students' workspace, and its content.
    #[serde(skip)]
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// How many cases students get, and how many of those got their answer from the reference.
    pub cases: usize,
    pub answers_filled_in: usize,
    pub hints: usize,
    /// The rules file, if students get the checker.
    pub checker: Option<String>,
    pub kept_back: KeptBack,
    /// The built-in problem that is the same as this one. Every student has its solutions.
    pub built_in: Option<String>,
    /// Whether the reference was judged in the copy.
    pub reference_tried: bool,
    /// What the proof found. A handout with any of these must not be written.
    pub faults: Vec<CopyFault>,
}

/// What students do not get.
#[derive(Default, Serialize)]
pub struct KeptBack {
    pub solutions: usize,
    pub mistakes: usize,
    pub hidden_cases: usize,
    /// Visible cases that have no answer, where there is no reference to give one.
    pub cases_without_answer: usize,
    pub hints: usize,
    /// The headings of the statement's sections.
    pub sections: Vec<String>,
    pub checker: bool,
}

/// Something that the copy gives away, or that keeps it from working.
#[derive(Debug, Serialize)]
pub struct CopyFault {
    /// The file of the copy.
    pub file: String,
    /// What is wrong with it, as the rest of a sentence that starts with its name.
    pub message: String,
    pub help: String,
}

/// A file of the copy that is written anew.
#[derive(Clone)]
struct TextFile {
    /// Its path from the problem's folder.
    name: String,
    text: String,
}

impl TextFile {
    fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text }
    }
}

impl Handout {
    /// Makes the copy of `problem` in memory, and has it proven.
    pub fn make(
        workspace: &Workspace,
        problem: Problem,
        options: Options,
        settings: &Settings,
    ) -> Result<Self> {
        // The proof must know every hidden case.
        let settings = Settings { case_filter: None, ..settings.clone() };
        let judge = Judge::bare(Arc::new(problem), settings).with_cases()?;
        // A case that cannot be read may be one that was meant to be hidden.
        if let Some(error) = judge.errors.first() {
            return Err(error.clone());
        }
        let mut handout = Self::draft(workspace, &judge, options)?;
        let scratch = Scratch::new()?;
        create_all(&handout.files_below(scratch.path()))?;
        let proof = proof::run(scratch.path(), workspace, &judge, options)?;
        handout.reference_tried = proof.reference_tried;
        handout.faults = proof.faults;
        Ok(handout)
    }

    /// Its files, as they lie in the workspace at `root`.
    pub fn files_below(&self, root: &Path) -> Vec<(PathBuf, &[u8])> {
        self.files.iter().map(|(path, content)| (root.join(path), content.as_slice())).collect()
    }

    fn draft(workspace: &Workspace, judge: &Judge, options: Options) -> Result<Self> {
        let problem = &judge.problem;
        let slug = problem.slug();
        let statement = Statement::split(&problem.statement()?, options.hints);
        let checker = checker::for_students(judge, options.checker)?;
        let withholds_checker = checker.is_none() && judge.has_checker()?;
        let visible = cases::visible(judge, withholds_checker)?;
        let hidden_cases = judge.cases.iter().filter(|case| case.hidden).count();
        if visible.cases.is_empty() {
            let message = format!("{slug} has no case that students could be given");
            return Err(
                Diagnostic::new(message).help("add one with an `expected` that is not hidden")
            );
        }

        let manifest = manifest::for_students(judge, options.hints, withholds_checker)?;
        let mut texts = vec![TextFile::new("problem.toml", manifest)];
        if problem.folder.spec.is_some() {
            texts.push(TextFile::new("spec.md", statement.kept));
        }
        texts.extend(cases::files(problem, &visible.cases));
        texts.extend(checker.clone());
        texts.extend(problem.kind.page().map(|page| TextFile::new("page.js", page.script.clone())));

        Ok(Self {
            slug: slug.to_owned(),
            files: all_files(workspace, problem, texts)?,
            cases: visible.cases.len(),
            answers_filled_in: visible.filled_in,
            hints: if options.hints { problem.hints.len() } else { 0 },
            checker: checker.map(|file| format!("problems/{slug}/{}", file.name)),
            kept_back: KeptBack {
                solutions: problem.folder.solutions.len(),
                mistakes: problem.mistakes.len(),
                hidden_cases,
                cases_without_answer: judge.cases.len() - hidden_cases - visible.cases.len(),
                hints: if options.hints { 0 } else { problem.hints.len() },
                sections: statement.removed.into_iter().map(|section| section.title).collect(),
                checker: withholds_checker,
            },
            built_in: built_in_twin(problem),
            reference_tried: false,
            faults: Vec::new(),
        })
    }
}

/// The `texts` and a page's starters, each with its path in the students' workspace.
fn all_files(
    workspace: &Workspace,
    problem: &Problem,
    texts: Vec<TextFile>,
) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let slug = problem.slug();
    let folder = Path::new("problems").join(slug);
    let mut files: Vec<_> =
        texts.into_iter().map(|file| (folder.join(file.name), file.text.into())).collect();
    if problem.kind.is_page() {
        for (name, file) in workspace.files_in(slug, &format!("problems/{slug}/starters"))? {
            files.push((folder.join("starters").join(name), file.bytes(MAX_FILE_BYTES)?));
        }
    }
    Ok(files)
}

/// The slug of the built-in problem that has the slug or the very signature of `problem`.
fn built_in_twin(problem: &Problem) -> Option<String> {
    let built_in = Workspace::built_in();
    let index = Index::of(&built_in);
    if let Some(same) = index.named(problem.slug()) {
        return Some(same.slug.clone());
    }
    let signature = problem.kind.functions().first()?.to_string();
    let name = &problem.kind.functions().first()?.name;
    let namesakes = index.problems.iter().filter(|indexed| indexed.entry_names.contains(name));
    let mut problems = namesakes.filter_map(|indexed| index.problem(indexed).ok());
    let twin = problems.find(|other| other.kind.functions()[0].to_string() == signature)?;
    Some(twin.slug().to_owned())
}
