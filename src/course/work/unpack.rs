//! Copying one student's files, and those in their archives, into a folder of their own.

use std::fs;
use std::path::{Path, PathBuf};

use super::sources::{self, Form, MAX_SOURCE_BYTES};
use super::{MAX_BYTES, Origin, WorkFile};
use crate::course::download::{Item, Part, Platform, without_counter};
use crate::course::listing::{Entry, Kind, Listing};
use crate::diagnostic::text::grouped;

/// The most files of one student, without litter.
const MAX_FILES: usize = 2_000;
/// The most files and folders in a student's archive, with litter such as a virtual environment.
const MAX_ARCHIVE_ENTRIES: usize = 100_000;
/// How many archives may lie one inside the other, without the download itself.
const MAX_ARCHIVE_DEPTH: usize = 3;
const MAX_FOLDER_DEPTH: usize = 32;

/// Why none of the work is judged: it is over a limit.
pub type Refusal = String;

pub struct Unpacker<'w> {
    root: &'w Path,
    /// A page needs its pictures and styles. Code needs only small files.
    keeps_everything: bool,
    folder_count: usize,
    file_count: usize,
    byte_count: u64,
    pub files: Vec<WorkFile>,
}

/// An entry that is to be copied.
struct Wanted<'e> {
    entry: &'e Entry,
    origin: Origin,
    target: PathBuf,
}

impl<'w> Unpacker<'w> {
    pub fn new(root: &'w Path, keeps_everything: bool) -> Self {
        Self {
            root,
            keeps_everything,
            folder_count: 0,
            file_count: 0,
            byte_count: 0,
            files: Vec::new(),
        }
    }

    pub fn unpack(&mut self, listing: &Listing, parts: &[Part]) -> Result<(), Refusal> {
        // The files that were uploaded one by one lie side by side, so that they can import each other.
        let loose = self.new_folder();
        let mut wanted = Vec::new();
        for part in parts {
            let origin = Origin::of_part(part);
            if part.item.is_folder {
                wanted.extend(self.below(listing, &part.item, &origin));
            } else {
                let target = loose.join(name_on_disk(part, parts));
                wanted.push(Wanted {
                    entry: &listing.entries[part.item.entries.start],
                    origin,
                    target,
                });
            }
        }
        self.copy_all(listing, wanted, 0)?;
        self.add_given_names(&loose);
        Ok(())
    }

    /// Lets each file in the folder `loose` also be found under the name that the download gives it,
    /// since the number in `level-1.js` may be the student's own.
    fn add_given_names(&self, loose: &Path) {
        for file in &self.files {
            if let Some(path) = file.path.as_ref().filter(|path| path.parent() == Some(loose)) {
                // It fails where a file has that name already, and that one is meant.
                let _ = fs::hard_link(path, loose.join(file.name()));
            }
        }
    }

    fn new_folder(&mut self) -> PathBuf {
        self.folder_count += 1;
        self.root.join(self.folder_count.to_string())
    }

    /// The entries in the folder `item`, each with a place in a new folder.
    fn below<'e>(&mut self, listing: &'e Listing, item: &Item, origin: &Origin) -> Vec<Wanted<'e>> {
        let folder = self.new_folder();
        let entries = listing.entries[item.entries.clone()].iter();
        let files = entries.filter(|entry| !matches!(entry.kind, Kind::Folder | Kind::Litter));
        let want = |entry| {
            let inner = item.path_to(entry);
            Wanted { entry, origin: origin.join(inner), target: folder.join(inner) }
        };
        files.map(want).collect()
    }

    /// `depth` is the number of the student's archives around the files.
    fn copy_all(
        &mut self,
        listing: &Listing,
        wanted: Vec<Wanted<'_>>,
        depth: usize,
    ) -> Result<(), Refusal> {
        self.check_limits(&wanted)?;
        let mut archives = Vec::new();
        for Wanted { entry, origin, target } in wanted {
            let form = if origin.is_typed { Form::Other } else { Form::of(&origin.name) };
            let path = self.copy(listing, entry, form, target);
            match (form, path) {
                (Form::Archive, Ok(Some(path))) => archives.push((origin, path)),
                (_, path) => self.files.push(WorkFile::new(origin, form, path)),
            }
        }
        archives.into_iter().try_for_each(|(origin, path)| self.open_archive(origin, &path, depth))
    }

    /// The sizes are those that the archive states, so nothing is unpacked to find them too large.
    fn check_limits(&mut self, wanted: &[Wanted<'_>]) -> Result<(), Refusal> {
        for Wanted { entry, .. } in wanted {
            if let Kind::File { size, .. } = entry.kind {
                self.byte_count = self.byte_count.saturating_add(size);
            }
        }
        self.file_count += wanted.len();
        let is_too_deep = |it: &Wanted<'_>| it.entry.path.matches('/').count() > MAX_FOLDER_DEPTH;
        if self.byte_count > MAX_BYTES {
            Err(format!("{} MB when it is unpacked", MAX_BYTES >> 20))
        } else if self.file_count > MAX_FILES {
            Err(format!("{} files", grouped(MAX_FILES)))
        } else if wanted.iter().any(is_too_deep) {
            Err(format!("{MAX_FOLDER_DEPTH} folders inside one another"))
        } else {
            Ok(())
        }
    }

    /// Returns where the file now is, or `None` if no solution could need it.
    fn copy(
        &self,
        listing: &Listing,
        entry: &Entry,
        form: Form,
        target: PathBuf,
    ) -> Result<Option<PathBuf>, String> {
        let (size, place) = match &entry.kind {
            Kind::File { size, place } => (*size, place),
            Kind::Unreadable(fault) => return Err(fault.clone()),
            Kind::Folder | Kind::Litter => return Ok(None),
        };
        if size > MAX_SOURCE_BYTES && !self.keeps_everything {
            match form {
                Form::Code(_) => return Err(sources::too_large()),
                Form::Text | Form::Other => return Ok(None),
                Form::Notebook | Form::Archive => {}
            }
        }
        let target = free_place(target);
        let folder = target.parent().unwrap_or(self.root);
        let copied = fs::create_dir_all(folder).and_then(|()| listing.copy(place, size, &target));
        copied.map(|()| Some(target)).map_err(|error| format!("cannot be read: {error}"))
    }

    fn open_archive(&mut self, origin: Origin, path: &Path, depth: usize) -> Result<(), Refusal> {
        if depth == MAX_ARCHIVE_DEPTH {
            return Err(format!("{MAX_ARCHIVE_DEPTH} archives inside one another"));
        }
        let listing = match Listing::of_zip(path, MAX_ARCHIVE_ENTRIES) {
            Ok(listing) => listing,
            Err(fault) => {
                self.files.push(WorkFile::new(origin, Form::Archive, Err(fault)));
                return Ok(());
            }
        };
        for name in listing.escaping.iter().take(MAX_FILES) {
            let fault = "has a path that leads out of its archive".to_owned();
            self.files.push(WorkFile::new(origin.join(name), Form::Archive, Err(fault)));
        }
        let wanted = self.below(&listing, &Item::whole(&listing.entries), &origin);
        if wanted.is_empty() && listing.escaping.is_empty() {
            self.files.push(WorkFile::new(origin, Form::Archive, Err(super::IS_EMPTY.to_owned())));
        }
        self.copy_all(&listing, wanted, depth + 1)
    }
}

/// The name under which the other `parts` import a file. Canvas calls a helper that was uploaded
/// again `helper-1.py`, so the last upload gets its own name back.
fn name_on_disk(part: &Part, parts: &[Part]) -> String {
    let name = Origin::of_part(part).name;
    let Some(label) = part.label.as_ref().filter(|label| label.platform == Platform::Canvas) else {
        return name;
    };
    let original = without_counter(&name);
    let mut others = parts.iter().filter_map(|other| other.label.as_ref());
    let is_replaced =
        others.any(|it| it.upload > label.upload && without_counter(&it.file_name) == original);
    if is_replaced { part.item.name().to_owned() } else { original }
}

/// `target` under its proper name, or under another if that is taken.
fn free_place(target: PathBuf) -> PathBuf {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let mut place = target.with_file_name(sources::proper_name(&name));
    let mut count = 1;
    while place.exists() {
        count += 1;
        place.set_file_name(format!("{count}-{name}"));
    }
    place
}
