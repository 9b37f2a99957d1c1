//! Mock assessments: a few problems, a clock, and cases that stay hidden until the end.

mod log;
mod pick;
mod score;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use log::{ended, latest, running};
pub use pick::pick;
pub use score::{ProblemScore, Score};

use super::history::{Entry, Event};
use crate::diagnostic::Diagnostic;

/// The folder, within a mock's own, that keeps a copy of each submission.
const COPIES: &str = ".submitted";

/// What is settled when a mock starts. Times are in seconds since 1970.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Paper {
    pub started_at: u64,
    pub ends_at: u64,
    pub seed: u64,
    /// An absolute path with no links in it.
    pub folder: PathBuf,
    /// The workspace that the problems came from, if there was one.
    pub root: Option<PathBuf>,
    pub questions: Vec<Question>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Question {
    pub slug: String,
    /// The starter, as an absolute path.
    pub file: PathBuf,
}

/// A file that was handed in before the end.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Submission {
    pub at: u64,
    pub slug: String,
    pub language: String,
    /// The file, as an absolute path, and a copy of it as it was then.
    pub file: PathBuf,
    pub copy: Option<PathBuf>,
    pub passed: usize,
    pub total: usize,
}

/// A moment at which the user was at work on a problem, since they tested or submitted it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Activity {
    pub at: u64,
    pub slug: String,
}

#[derive(Debug)]
pub struct Mock {
    pub paper: Paper,
    pub submissions: Vec<Submission>,
    pub activities: Vec<Activity>,
    /// When it was ended. It is `None` until its result has been reported, even after the deadline.
    pub finished_at: Option<u64>,
}

impl Mock {
    pub fn is_running(&self, now: u64) -> bool {
        self.finished_at.is_none() && now < self.paper.ends_at
    }

    pub fn seconds_left(&self, now: u64) -> u64 {
        if !self.is_running(now) {
            return 0;
        }
        self.paper.ends_at - now.max(self.paper.started_at).min(self.paper.ends_at)
    }

    /// The time that had gone into the problem `slug` by the moment `until`. The time before each
    /// activity, back to the previous one, counts for the problem of that activity.
    pub fn seconds_on(&self, slug: &str, until: u64) -> u64 {
        let mut seconds = 0;
        let mut previous = self.paper.started_at;
        for activity in self.activities.iter().filter(|activity| activity.at <= until) {
            if activity.slug == slug {
                seconds += activity.at.saturating_sub(previous);
            }
            previous = previous.max(activity.at);
        }
        seconds
    }

    pub fn asks(&self, slug: &str) -> bool {
        self.paper.questions.iter().any(|question| question.slug == slug)
    }

    /// When it was ended, or else when its time is up.
    pub fn end(&self) -> u64 {
        self.finished_at.unwrap_or(self.paper.ends_at)
    }

    /// Whether `entry` is the start of one of its problems for which nothing was submitted that
    /// passes a case. An untouched starter, for one, leaves no attempt in the history.
    pub fn leaves_unanswered(&self, entry: &Entry) -> bool {
        let is_started_by_entry = |question: &Question| question.file == Path::new(&entry.file);
        let is_answer = |sent: &Submission| sent.slug == entry.problem && sent.passed > 0;
        entry.event == Event::Start
            && (self.paper.started_at..=self.end()).contains(&entry.at)
            && self.paper.questions.iter().any(is_started_by_entry)
            && !self.submissions.iter().any(is_answer)
    }

    /// Whether `path` lies in the mock's folder. A command or a URL lies in the current folder.
    pub fn holds(&self, path: &Path) -> bool {
        let real = path.canonicalize().or_else(|_| Path::new(".").canonicalize());
        real.is_ok_and(|real| real.starts_with(&self.paper.folder))
    }

    /// Where the copy of the next submission goes, if that is `file`.
    pub fn place_for_copy(&self, file: &Path) -> PathBuf {
        let number = (self.submissions.len() + 1).to_string();
        self.paper.folder.join(COPIES).join(number).join(file.file_name().unwrap_or_default())
    }

    /// The error for help that is asked for too early. `what` is its subject, such as "`compare`".
    pub fn must_wait(what: &str) -> Diagnostic {
        Diagnostic::new(format!("{what} must wait until the mock has ended")).help(
            "`gridjudge mock status` shows the time left, and `gridjudge mock finish` ends it",
        )
    }
}
