//! From one student's files to a record for each problem.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Grader, Record, Submission};
use crate::browser::Site;
use crate::course::{self, Chosen, Code, Download, Member, ResultStore, Work, fingerprint};
use crate::diagnostic::Result;
use crate::diagnostic::text::short_path;
use crate::judge::Judgement;
use crate::language::Program;
use crate::language::cache::digest;
use crate::problem::{File, Problem, Workspace};

const NO_SUBMISSION: &str = "There is no submission.";
const NOTEBOOK_DOES_NOT_LOAD: &str =
    "The notebook's cells cannot be run from top to bottom, but the solution may work in Jupyter.";

/// It may be used on any number of threads.
pub struct Marker<'a> {
    download: &'a Download,
    store: &'a ResultStore,
    graders: &'a [Grader<'a>],
    /// These two are in the order of the graders.
    problems: Vec<&'a Problem>,
    fingerprints: Vec<String>,
    judged: AtomicUsize,
    reused: AtomicUsize,
}

impl<'a> Marker<'a> {
    pub fn new(
        download: &'a Download,
        store: &'a ResultStore,
        graders: &'a [Grader<'a>],
        workspace: &Workspace,
    ) -> Result<Self> {
        let fingerprints = graders.iter().map(|it| fingerprint::of_problem(it.judge, workspace));
        Ok(Self {
            download,
            store,
            graders,
            problems: graders.iter().map(|grader| &*grader.judge.problem).collect(),
            fingerprints: fingerprints.collect::<Result<_>>()?,
            judged: AtomicUsize::new(0),
            reused: AtomicUsize::new(0),
        })
    }

    /// How many solutions were judged in this run.
    pub fn judged(&self) -> usize {
        self.judged.load(Ordering::Relaxed)
    }

    /// How many results were taken from an earlier run.
    pub fn reused(&self) -> usize {
        self.reused.load(Ordering::Relaxed)
    }

    /// An error is the machine's, and never the fault of the student's files.
    pub fn records(&self, member: &Member) -> Result<Vec<Record>> {
        let has_pages = self.problems.iter().any(|problem| problem.kind.is_page());
        let work = Work::unpack(self.download, member, has_pages)?;
        let work_fingerprint = fingerprint::of_work(&work);
        let mut records = Vec::new();
        for (at, problem) in self.problems.iter().enumerate() {
            let unmarked = |reason: &str| {
                let student = member.student.clone();
                let file = member.place_in_download();
                let submission =
                    Submission { student, file, late: work.is_late, notes: Vec::new() };
                Record::unmarked(submission, problem.slug(), reason)
            };
            if !member.has_submitted() {
                records.push(unmarked(member.doubt.as_deref().unwrap_or(NO_SUBMISSION)));
                continue;
            }
            let mut record = match course::choose(&work, problem, &self.problems) {
                Ok(chosen) => self.record(at, member, &chosen, &work_fingerprint)?,
                Err(reason) => unmarked(&reason),
            };
            record.submission.notes.extend(member.doubt.clone());
            records.push(record);
        }
        Ok(records)
    }

    /// The record of the `chosen` solution to the problem at `at`, from the store if it is there.
    fn record(
        &self,
        at: usize,
        member: &Member,
        chosen: &Chosen<'_>,
        work_fingerprint: &str,
    ) -> Result<Record> {
        let file = &chosen.origin.in_download;
        let submission = Submission {
            student: member.student.clone(),
            file: Some(file.clone()),
            late: chosen.origin.is_late,
            notes: chosen.notes.clone(),
        };
        let subject = format!("{} {file}", self.problems[at].slug());
        let fingerprint =
            digest([&self.fingerprints[at], work_fingerprint, &chosen.notes.concat()]);
        let record = match self.store.find::<Record>(&subject, &fingerprint) {
            Some(mut kept) => {
                self.reused.fetch_add(1, Ordering::Relaxed);
                // The roster may have changed since.
                kept.submission = Submission { notes: kept.submission.notes, ..submission };
                kept
            }
            None => {
                self.judged.fetch_add(1, Ordering::Relaxed);
                judge(&self.graders[at], submission, chosen)
            }
        };
        // What the judge could not finish is tried again, since the machine may be mended by then.
        if record.verdict.is_some() {
            self.store.keep(&subject, &fingerprint, &record)?;
        }
        Ok(record)
    }
}

fn judge(grader: &Grader<'_>, submission: Submission, chosen: &Chosen<'_>) -> Record {
    let (judgement, program) = match chosen.code {
        Code::Source(source) => grader.judge.judge_source(source),
        Code::Page(path) => {
            let mut site = Site::of_file(&File::Disk(path.to_owned()));
            site.name.clone_from(&chosen.origin.name);
            let program = Program::of_page(Arc::new(site));
            let mut judgement = grader.judge.judge_program(&program);
            name_download_in_errors(&mut judgement, path, &chosen.origin.in_download);
            (judgement, Some(program))
        }
    };
    let record = grader.mark(submission, &judgement, program.as_ref());
    // In Jupyter, a broken cell that the student has given up on does not stop the others.
    match record.load_failure().map(str::to_owned) {
        Some(cause) if chosen.is_solving_notebook => {
            let mut submission = record.submission;
            submission.notes.insert(0, cause);
            Record::unmarked(submission, &record.problem, NOTEBOOK_DOES_NOT_LOAD)
        }
        _ => record,
    }
}

/// Has the errors speak of a page's folder in the download, and not of its temporary `copy`.
fn name_download_in_errors(judgement: &mut Judgement, copy: &Path, in_download: &str) {
    let temporary = short_path(copy.parent().unwrap_or(copy));
    let folder = in_download.rsplit_once('/').map_or(".", |(folder, _)| folder);
    for help in judgement.errors.iter_mut().filter_map(|error| error.help.as_mut()) {
        *help = help.replace(&temporary, folder);
    }
}
