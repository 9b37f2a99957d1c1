//! What one entry of the history is worth: whether it is an attempt, and whether it solves.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use serde::Serialize;

use super::clock::{HOUR, MINUTE};
use super::history::{Entry, Event, Help};
use crate::problem::Verdict;

/// A longer pause in the work on a problem begins a new sitting.
pub const SITTING_GAP: u64 = 12 * HOUR;
/// Nobody types a solution out from memory in less time than this.
const MIN_TYPING_TIME: u64 = MINUTE;

pub struct Moment<'a> {
    pub entry: &'a Entry,
    /// It is `None` for a start or a look.
    pub outcome: Option<Outcome>,
    /// Whether code was judged that differs from the file's last, in more than comments or spacing.
    pub is_attempt: bool,
    /// Whether it has an outcome or a mistake that the file's code had not had yet.
    pub is_news: bool,
    /// Whether it is the start of a problem in a mock that ended with no case of it passed.
    pub is_unanswered: bool,
}

/// What a verdict is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Failed,
    /// It passes the stored cases, but `compare` has found an input that it fails.
    Refuted,
    /// It was accepted with fewer cases, wider limits or another reference.
    #[serde(rename = "eased")]
    Relaxed,
    /// It was accepted after the solution had been shown.
    Copied,
    Solved,
}

pub fn is_same_sitting(earlier: &Entry, later: &Entry) -> bool {
    later.at.saturating_sub(earlier.at) <= SITTING_GAP
}

/// Goes through one problem's entries in their order.
#[derive(Default)]
pub struct Reader<'e, 'a> {
    entries: &'e [&'a Entry],
    /// The code that `compare` refutes at any time, and the code that it lets pass.
    refuted_code: HashSet<&'a str>,
    compared_code: HashSet<&'a str>,
    /// The lines that refute a file or start it again.
    turning_points: Vec<usize>,
    has_seen_solution: bool,
    /// The solutions that were shown, and the code that was accepted in those sittings.
    copied_code: HashSet<&'a str>,
    /// The last start of each file.
    starts: HashMap<&'a str, &'a Entry>,
    /// The last code of each file since it was started.
    versions: HashMap<&'a str, Version<'a>>,
}

#[derive(Clone)]
struct Version<'a> {
    code: &'a str,
    results: HashSet<(Outcome, Option<&'a str>)>,
}

impl<'e, 'a> Reader<'e, 'a> {
    pub fn new(entries: &'e [&'a Entry]) -> Self {
        let mut reader = Self { entries, ..Self::default() };
        for (line, entry) in entries.iter().enumerate() {
            match entry.event {
                Event::Start => reader.turning_points.push(line),
                Event::Attempt { refuted: true, .. } => {
                    reader.refuted_code.extend(entry.code.as_deref());
                    reader.turning_points.push(line);
                }
                Event::Attempt { compared: true, .. } => {
                    reader.compared_code.extend(entry.code.as_deref());
                }
                _ => {}
            }
        }
        reader
    }

    /// Takes in the entry at `line`, which must be the next one.
    pub fn read(&mut self, line: usize) -> Moment<'a> {
        let entry = self.entries[line];
        if self.entries[..line].last().is_some_and(|last| !is_same_sitting(last, entry)) {
            self.has_seen_solution = false;
        }
        let mut moment = Moment {
            entry,
            outcome: None,
            is_attempt: false,
            is_news: false,
            is_unanswered: false,
        };
        match &entry.event {
            // What is written into a fresh starter is new work, even if it comes out as before.
            Event::Start => {
                self.versions.remove(&*entry.file);
                self.starts.insert(&entry.file, entry);
            }
            Event::Look { help: Help::Solution } => {
                self.has_seen_solution = true;
                self.copied_code.extend(entry.code.as_deref());
            }
            Event::Look { .. } => {}
            Event::Attempt { verdict, mistake, relaxed, refuted, .. } => {
                moment.is_attempt = self.take_code(entry);
                let outcome = match verdict {
                    Verdict::Accepted if self.is_refuted(line) => Outcome::Refuted,
                    Verdict::Accepted if *relaxed => Outcome::Relaxed,
                    Verdict::Accepted if self.is_copied(entry) => Outcome::Copied,
                    Verdict::Accepted => Outcome::Solved,
                    _ if *refuted => Outcome::Refuted,
                    _ => Outcome::Failed,
                };
                if outcome == Outcome::Copied {
                    self.copied_code.extend(entry.code.as_deref());
                }
                moment.outcome = Some(outcome);
                let version = self.versions.get_mut(&*entry.file);
                moment.is_news =
                    version.is_none_or(|it| it.results.insert((outcome, mistake.as_deref())));
            }
        }
        moment
    }

    /// Whether `compare` refutes the code at `line`, or later refutes its file although this code
    /// had never passed generated inputs. The fault was then most likely there already.
    fn is_refuted(&self, line: usize) -> bool {
        let entry = self.entries[line];
        let is_among =
            |set: &HashSet<&str>| entry.code.as_deref().is_some_and(|it| set.contains(it));
        let later = &self.turning_points[self.turning_points.partition_point(|&at| at <= line)..];
        let next = later.iter().map(|&at| self.entries[at]).find(|next| next.file == entry.file);
        let is_file_refuted = next.is_some_and(|next| next.event != Event::Start);
        is_among(&self.refuted_code) || is_file_refuted && !is_among(&self.compared_code)
    }

    fn is_copied(&self, entry: &Entry) -> bool {
        // The same code keeps its worth. So reading the solution after an accept spoils nothing.
        if let Some(version) = self.versions.get(&*entry.file) {
            let has_had = |outcome| version.results.contains(&(outcome, None));
            if has_had(Outcome::Solved) || has_had(Outcome::Copied) {
                return has_had(Outcome::Copied);
            }
        }
        let was_shown = entry.code.as_deref().is_some_and(|code| self.copied_code.contains(code));
        let may_be_from_memory = self.starts.get(&*entry.file).is_some_and(|start| {
            is_same_sitting(start, entry) && entry.seconds_since(start) >= Some(MIN_TYPING_TIME)
        });
        self.has_seen_solution || was_shown && !may_be_from_memory
    }

    /// Returns whether the file's code has changed. Code with no fingerprint always has.
    fn take_code(&mut self, entry: &'a Entry) -> bool {
        let file = entry.file.as_str();
        let Some(code) = entry.code.as_deref() else {
            self.versions.remove(file);
            return true;
        };
        let known = self.versions.get(file).or_else(|| self.before_move(entry));
        let known = known.filter(|version| version.code == code).cloned();
        let is_new = known.is_none();
        self.versions.insert(file, known.unwrap_or(Version { code, results: HashSet::new() }));
        is_new
    }

    /// What is known of a file that was never started, from one of its name in another folder.
    fn before_move(&self, entry: &Entry) -> Option<&Version<'a>> {
        if self.starts.contains_key(&*entry.file) {
            return None;
        }
        let name = Path::new(&entry.file).file_name();
        let mut namesakes =
            self.versions.iter().filter(|(file, _)| Path::new(file).file_name() == name);
        let (_, version) = namesakes.find(|(_, it)| Some(it.code) == entry.code.as_deref())?;
        Some(version)
    }
}
