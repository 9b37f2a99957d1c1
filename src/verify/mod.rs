//! Proving a problem sound: its cases, constraints, rules and solutions must all agree.

mod checker;
mod concern;
mod coverage;
mod generator;
mod mistakes;
mod mutation;
mod solutions;

use std::path::PathBuf;

use crate::compare::generated::Plan;
use crate::diagnostic::text::{count, grouped};
use crate::diagnostic::{Diagnostic, Result};
use crate::judge::{Judge, Judgement, source_files};
use crate::language::Source;
use crate::problem::{File, Problem};
use crate::value::Named;
use Outcome::{Failed, Passed, Skipped};
pub use concern::{Bound, CasePlace, Concern};
pub use mutation::{Mutation, Survivor};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Passed,
    /// It needs a toolchain that this machine lacks.
    Skipped,
    Warning,
    Failed,
    /// A file is too broken for the check to be made.
    Error,
}

pub struct Check {
    /// What was checked: `cases`, `solution`, `generator`, `mistake`, `checker`, `coverage` or
    /// `mutation`.
    pub subject: &'static str,
    pub outcome: Outcome,
    pub finding: Finding,
    /// The failure of a solution that should be right.
    pub judgement: Option<Judgement>,
}

pub enum Finding {
    /// What passed, failed or was skipped.
    Result(String),
    Concern(Concern),
    /// An edit of the reference in `file` that passes the stored cases, and is wrong on `input`.
    Survivor {
        file: String,
        survivor: Survivor,
        input: String,
    },
}

pub struct Verification {
    pub slug: String,
    pub checks: Vec<Check>,
    pub errors: Vec<Diagnostic>,
    /// Whether the reference has been judged, and is right.
    has_sound_reference: bool,
}

impl Verification {
    pub fn new(slug: &str) -> Self {
        Self {
            slug: slug.to_owned(),
            checks: Vec::new(),
            errors: Vec::new(),
            has_sound_reference: false,
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.checks.iter().map(|check| check.outcome).max().unwrap_or(Outcome::Passed)
    }

    pub fn error(&mut self, subject: &'static str, error: Diagnostic) {
        self.about(subject).note(Outcome::Error, error.to_string());
        self.errors.push(error);
    }

    /// Measures the cases by edits to the reference, each of which is run on so many `inputs`.
    pub fn mutate(&mut self, judge: &Judge, inputs: usize, jobs: usize) -> Option<Mutation> {
        if !self.has_sound_reference {
            return None;
        }
        if judge.problem.kind.is_page() {
            self.about("mutation").note(Skipped, "a page is not edited");
            return None;
        }
        mutation::mutate(judge, inputs, jobs).map_err(|error| self.error("mutation", error)).ok()
    }

    /// Records what the edits have shown. `saved_in` is the file that now holds the new cases.
    pub fn record(&mut self, problem: &Problem, mutation: Mutation, saved_in: Option<&str>) {
        let mut notes = self.about("mutation");
        let edits = count(mutation.edits, "edit");
        let cases = count(mutation.cases.len(), "case");
        let survivors = grouped(mutation.survivors.len());
        if mutation.edits == 0 {
            notes
                .note(Passed, "no small edit to the reference can be run, so nothing was measured");
        } else if mutation.survivors.is_empty() {
            notes.note(
                Passed,
                format!(
                    "of {edits} to the reference, the cases catch each that is known to be wrong"
                ),
            );
        } else if let Some(file) = saved_in {
            notes.note(
                Passed,
                format!(
                    "saved {cases} in {file}, for the {survivors} of {edits} that were not caught"
                ),
            );
        } else {
            for survivor in mutation.survivors {
                let input = Named(&problem.inputs, &mutation.cases[survivor.case].input);
                let input = serde_json::to_string(&input).unwrap_or_default();
                notes.add(
                    Failed,
                    Finding::Survivor { file: mutation.file.clone(), survivor, input },
                );
            }
            let missed = format!("the cases miss {survivors} of {edits} to the reference");
            notes.note(Failed, format!("{missed}; --save adds {cases} to catch them"));
        }
    }

    fn about(&mut self, subject: &'static str) -> Notes<'_> {
        Notes { subject, checks: &mut self.checks }
    }

    fn attempt(&mut self, subject: &'static str, check: impl FnOnce(&mut Notes<'_>) -> Result<()>) {
        if let Err(error) = check(&mut self.about(subject)) {
            self.error(subject, error);
        }
    }
}

/// Where the checks of one subject are written down.
struct Notes<'v> {
    subject: &'static str,
    checks: &'v mut Vec<Check>,
}

impl Notes<'_> {
    fn note(&mut self, outcome: Outcome, message: impl Into<String>) -> &mut Check {
        self.add(outcome, Finding::Result(message.into()))
    }

    fn warn(&mut self, concern: Concern) {
        self.add(Outcome::Warning, Finding::Concern(concern));
    }

    fn add(&mut self, outcome: Outcome, finding: Finding) -> &mut Check {
        let at = self.checks.len();
        self.checks.push(Check { subject: self.subject, outcome, finding, judgement: None });
        &mut self.checks[at]
    }
}

pub fn verify(judge: &Judge, plan: Plan, jobs: usize) -> Verification {
    let mut report = Verification::new(judge.problem.slug());
    for stray in &judge.problem.folder.strays {
        report.about("cases").warn(Concern::Stray(stray.clone()));
    }
    for error in judge.errors.iter().cloned().chain(judge.nothing_to_run()) {
        report.error("cases", error);
    }
    report.attempt("solution", |_| judge.needed_reference().map(drop));
    if !report.errors.is_empty() {
        return report;
    }
    let cases = count(judge.cases.len(), "case");
    let meet = if judge.cases.len() == 1 { "meets" } else { "meet" };
    report.about("cases").note(Passed, format!("{cases} {meet} the constraints and the rules"));
    if let Some(words) = judge.missing_browser() {
        report.about("solution").note(Skipped, words);
        return report;
    }
    let mut files = right_solutions(&judge.problem);
    files.retain(|file| file.stem() != "reference" || !judge.is_unwritten(file));
    for file in &files {
        report.attempt("solution", |notes| solutions::check(judge, file, plan, jobs, notes));
        // All else is measured against the reference.
        if file.stem() == "reference" && report.outcome() >= Outcome::Failed {
            return report;
        }
    }
    report.has_sound_reference = true;
    if files.len() == 1 {
        report.about("solution").warn(Concern::NoSecondSolution);
    }
    report.attempt("generator", |notes| generator::check(judge, notes));
    let edit_errors = mistakes::edit_errors(judge);
    if edit_errors.is_empty() {
        report.attempt("mistake", |notes| mistakes::check(judge, notes));
    }
    for error in edit_errors {
        report.error("mistake", error);
    }
    report.attempt("checker", |notes| checker::check(judge, notes));
    coverage::check(judge, &mut report.about("coverage"));
    report
}

/// The files that must be accepted, with the reference first.
fn right_solutions(problem: &Problem) -> Vec<&File> {
    let mut files: Vec<&File> = source_files(&problem.folder.solutions).collect();
    let helpers = helper_files(&files, problem);
    files.retain(|file| !helpers.iter().any(|helper| helper == file.path()));
    files.sort_by_key(|file| file.stem() != "reference");
    files
}

/// The files that the `solutions` import, which are no solutions themselves.
fn helper_files(solutions: &[&File], problem: &Problem) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let Some(interface) = problem.kind.interface() else { return paths };
    for file in solutions {
        let Ok(source) = Source::read(file, None) else { continue };
        let helpers = source.helpers(&interface).files;
        paths.extend(helpers.iter().map(|helper| file.path().with_file_name(&helper.path)));
    }
    paths
}
