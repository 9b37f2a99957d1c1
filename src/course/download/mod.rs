//! Splitting a download into one submission for each student, by the names of its files.

mod items;
mod naming;
mod repositories;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub use items::Item;
pub use naming::{Label, Platform, without_counter};

use super::listing::Listing;
use super::{litter, names};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use repositories::Prefixes;

/// The most files and folders in a whole download.
const MAX_ENTRIES: usize = 500_000;

/// Whose work a download holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WhoseWork {
    Class,
    OneStudent,
    /// One student's, unless its names are those of Canvas, Moodle or GitHub Classroom.
    OneUnlessLabelled,
}

pub struct Download {
    pub(super) listing: Listing,
    pub(super) submissions: Vec<Submission>,
    /// Sentences about what is in the download and in nobody's submission.
    pub warnings: Vec<String>,
}

/// What one student handed in.
#[derive(Debug, Clone)]
pub struct Submission {
    /// What the download calls the student.
    pub name: String,
    pub id: Option<PlatformId>,
    /// The texts that may stand for the student on a roster, the likeliest first.
    pub readings: Vec<String>,
    pub parts: Vec<Part>,
}

/// The number that Canvas or Moodle gives a student.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct PlatformId {
    pub platform: Platform,
    pub number: String,
}

/// A file or a folder at the top of the download.
#[derive(Debug, Clone)]
pub struct Part {
    pub item: Item,
    pub label: Option<Label>,
}

impl Download {
    /// Reads the names in a folder or a zip archive. The `excluded` paths are nobody's work, and
    /// the `slugs` are those of the problems that are graded.
    pub fn open(
        path: &Path,
        whose_work: WhoseWork,
        excluded: &[PathBuf],
        slugs: &[&str],
    ) -> Result<Self> {
        let real_path = path.canonicalize().cannot_at("read", path)?;
        let name = names::of_file(real_path.file_name().unwrap_or_default());
        let is_file = real_path.is_file();
        let listing = if is_file && names::extension(&name) == "zip" {
            Listing::of_zip(&real_path, MAX_ENTRIES)
        } else if is_file && names::is_other_archive(&name) {
            Err("is not a zip archive; unpack it, and name the folder".to_owned())
        } else {
            Listing::of_disk(&real_path, excluded, MAX_ENTRIES)
        };
        let listing =
            listing.map_err(|fault| Diagnostic::new(format!("{} {fault}", short_path(path))))?;
        let mut download = Self { listing, submissions: Vec::new(), warnings: Vec::new() };
        download.split(names::split_extension(&name).0, whose_work, slugs);
        download.warn_of_listing();
        Ok(download)
    }

    pub fn is_empty(&self) -> bool {
        self.submissions.is_empty()
    }

    /// Finds the submissions. `own_name` is that of the download itself.
    fn split(&mut self, own_name: &str, whose_work: WhoseWork, slugs: &[&str]) {
        let entries = &self.listing.entries;
        let titles: Vec<String> = slugs.iter().map(|slug| names::letters(slug)).collect();
        let folder = items::class_folder(entries, &titles);
        let mut children = folder.children(entries);
        children.retain(|child| !litter::is_clutter(child.name()));
        let (paperwork, work): (Vec<Item>, Vec<Item>) =
            children.into_iter().partition(|child| child.is_paperwork(entries));
        let parts = labelled(work);

        let unlabelled: Vec<&Item> =
            parts.iter().filter(|part| part.label.is_none()).map(|part| &part.item).collect();
        let folder_name = if folder.path.is_empty() { own_name } else { folder.name() };
        let prefixes = Prefixes::of(&unlabelled, entries, folder_name, slugs);
        let is_labelled = unlabelled.len() < parts.len() || prefixes.are_of_classroom();
        if whose_work == WhoseWork::OneStudent
            || whose_work == WhoseWork::OneUnlessLabelled && !is_labelled
        {
            self.submissions.push(Submission {
                name: names::tidy(own_name),
                id: None,
                readings: vec![own_name.to_owned()],
                parts: vec![Part { item: Item::whole(entries), label: None }],
            });
            return;
        }
        self.submissions = by_student(parts, &prefixes);
        if !paperwork.is_empty() {
            let paths: Vec<&str> = paperwork.iter().map(|item| &*item.path).collect();
            self.warnings.push(format!("not taken for a student: {}", names::some_of(&paths)));
        }
    }

    fn warn_of_listing(&mut self) {
        if !self.listing.escaping.is_empty() {
            let paths = names::some_of(&self.listing.escaping);
            self.warnings
                .push(format!("not read, since the path leads out of the archive: {paths}"));
        }
        if self.listing.has_duplicates {
            let words = "the archive has several files with one path, and only the last is read";
            self.warnings.push(words.to_owned());
        }
    }
}

/// Gives each item the label that its name holds.
fn labelled(items: Vec<Item>) -> Vec<Part> {
    let with_label = |item: Item| Part { label: naming::read(item.name()), item };
    let mut parts: Vec<Part> = items.into_iter().map(with_label).collect();
    // `name_2024_10_final.py` only looks like Canvas's. There, no two students share an id.
    let mut students: HashMap<String, String> = HashMap::new();
    let mut shared_ids: Vec<String> = Vec::new();
    for label in parts.iter().filter_map(|part| part.label.as_ref()) {
        let student = names::letters(&label.student);
        let first = students.entry(label.id.clone()).or_insert_with(|| student.clone());
        if *first != student && label.platform == Platform::Canvas {
            shared_ids.push(label.id.clone());
        }
    }
    for part in &mut parts {
        part.label.take_if(|label| shared_ids.contains(&label.id));
    }
    parts
}

/// Puts together the parts that have one name and one id.
fn by_student(parts: Vec<Part>, prefixes: &Prefixes) -> Vec<Submission> {
    let mut submissions: Vec<Submission> = Vec::new();
    let mut places: HashMap<(String, Option<PlatformId>), usize> = HashMap::new();
    for part in parts {
        let (written, id) = match &part.label {
            Some(label) if label.student.is_empty() => (&*label.id, Some(label)),
            Some(label) => (&*label.student, Some(label).filter(|label| !label.id.is_empty())),
            None => (part.item.stem(), None),
        };
        let id = id.map(|label| PlatformId { platform: label.platform, number: label.id.clone() });
        let at = *places.entry((written.to_owned(), id.clone())).or_insert(submissions.len());
        if at == submissions.len() {
            let name = names::tidy(prefixes.student(written));
            let readings = prefixes.readings(written);
            submissions.push(Submission { name, id, readings, parts: Vec::new() });
        }
        submissions[at].parts.push(part);
    }
    submissions
}
