//! The files in a folder or a zip archive, and copying one of them out.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use walkdir::WalkDir;
use zip::ZipArchive;
use zip::read::{Config, ZipFileEntry};
use zip::unstable::read::ZipIterable;

use super::{litter, names};
use crate::diagnostic::text::grouped;

/// What went wrong, in words that can follow a file's name.
pub type Complaint = String;

pub struct Listing {
    /// In the order of their paths. Of a folder of litter, only the folder itself is here.
    pub entries: Vec<Entry>,
    /// The names in an archive that lead out of it. They have no entries.
    pub escaping: Vec<String>,
    /// Whether an archive has two files with one name, of which only the last is here.
    pub has_duplicates: bool,
    archive: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

pub struct Entry {
    /// Its parts are joined by `/`, and none is empty, `.` or `..`.
    pub path: String,
    pub kind: Kind,
}

pub enum Kind {
    File {
        size: u64,
        place: Place,
    },
    Folder,
    /// A file or a folder that no student wrote.
    Litter,
    Unreadable(Complaint),
}

pub enum Place {
    Disk(PathBuf),
    /// Its index in the archive.
    Archive(usize),
}

/// A link could lead to another student's work, or to the reference.
const IS_LINK: &str = "is a link, and links are not followed";

impl Listing {
    fn new(mut entries: Vec<Entry>) -> Self {
        entries.sort_by(|a, b| a.path.split('/').cmp(b.path.split('/')));
        entries.dedup_by(|a, b| a.path == b.path && matches!(a.kind, Kind::Litter));
        Self { entries, escaping: Vec::new(), has_duplicates: false, archive: None }
    }

    /// Lists `folder` without the `excluded` paths, or else the one file that it names.
    pub fn of_disk(
        folder: &Path,
        excluded: &[PathBuf],
        max_entries: usize,
    ) -> Result<Self, Complaint> {
        let is_folder = folder.is_dir();
        let top = if is_folder { folder } else { folder.parent().unwrap_or(folder) };
        let path_of = |on_disk: &Path| {
            let parts = on_disk.strip_prefix(top).unwrap_or(on_disk).iter();
            parts.map(names::of_file).collect::<Vec<_>>().join("/")
        };
        let mut entries = Vec::new();
        let walk = WalkDir::new(folder).min_depth(is_folder.into()).into_iter();
        let mut walk = walk.filter_entry(|found| excluded.iter().all(|path| path != found.path()));
        while let Some(found) = walk.next() {
            entries.push(match found {
                Ok(found) => {
                    let kind = kind_on_disk(&found);
                    if found.file_type().is_dir() && matches!(kind, Kind::Litter) {
                        walk.skip_current_dir();
                    }
                    Entry { path: path_of(found.path()), kind }
                }
                Err(error) => match error.path().filter(|&path| path != folder) {
                    Some(path) => Entry { path: path_of(path), kind: unreadable(&error) },
                    None => return Err(format!("cannot be read: {error}")),
                },
            });
            check_count(entries.len(), max_entries)?;
        }
        Ok(Self::new(entries))
    }

    pub fn of_zip(path: &Path, max_entries: usize) -> Result<Self, Complaint> {
        let broken = |error| format!("is a broken zip archive ({error})");
        let file = File::open(path).map_err(|error| format!("cannot be read: {error}"))?;
        // This reads the number of entries without reading the entries.
        let counted = ZipIterable::try_new(BufReader::new(&file), Config::default());
        check_count(counted.map_err(broken)?.len(), max_entries)?;
        let archive = ZipArchive::new(BufReader::new(file)).map_err(broken)?;
        // In an archive that is cut short, the library may find one that was packed inside it.
        if archive.offset() != 0 {
            return Err("is a broken zip archive (it is cut short)".to_owned());
        }

        let mut escaping = Vec::new();
        let mut entries = Vec::new();
        for index in 0..archive.len() {
            let packed = archive.by_index_data(index).map_err(broken)?;
            match enclosed_path(&packed) {
                Some(path) if path.is_empty() => {}
                Some(path) => entries.push(Entry { path, kind: kind_in_archive(&packed, index) }),
                None => escaping.push(packed.name().map_err(broken)?.into_owned()),
            }
        }
        mark_litter(&mut entries);
        Ok(Self {
            escaping,
            has_duplicates: archive.has_duplicate_names(),
            archive: Some(Mutex::new(archive)),
            ..Self::new(entries)
        })
    }

    /// Writes a new file with the content at `place`, which must be no longer than its listed `size`.
    pub fn copy(&self, place: &Place, size: u64, target: &Path) -> io::Result<()> {
        let write = |content: &mut dyn Read| {
            let copied = io::copy(&mut content.take(size + 1), &mut File::create_new(target)?)?;
            if copied > size { Err(io::Error::other("it is larger than it says")) } else { Ok(()) }
        };
        match (place, &self.archive) {
            (Place::Disk(path), _) => write(&mut File::open(path)?),
            (Place::Archive(index), Some(archive)) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                write(&mut archive.by_index(*index)?)
            }
            (Place::Archive(_), None) => unreachable!("only an archive lists places in one"),
        }
    }
}

fn check_count(entries: usize, max_entries: usize) -> Result<(), Complaint> {
    if entries > max_entries {
        return Err(format!("is over the limit of {} files and folders", grouped(max_entries)));
    }
    Ok(())
}

fn unreadable(error: &walkdir::Error) -> Kind {
    let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
    Kind::Unreadable(format!("cannot be read: {cause}"))
}

fn kind_on_disk(found: &walkdir::DirEntry) -> Kind {
    let name = found.file_name().to_string_lossy();
    let parent = found.path().parent().unwrap_or(found.path());
    let parent_name = parent.file_name().unwrap_or_default().to_string_lossy();
    let parent_has = |file: &str| parent.join(file).exists();
    let file_type = found.file_type();
    let is_installed =
        !file_type.is_file() && litter::is_installed(&name, &parent_name, &parent_has);
    if is_installed || litter::is_clutter(&name) {
        return Kind::Litter;
    }
    match found.metadata() {
        Ok(_) if file_type.is_dir() => Kind::Folder,
        Ok(_) if file_type.is_symlink() => Kind::Unreadable(IS_LINK.to_owned()),
        Ok(_) if !file_type.is_file() => Kind::Unreadable("is not a regular file".to_owned()),
        Ok(file) => Kind::File { size: file.len(), place: Place::Disk(found.path().to_owned()) },
        Err(error) => unreadable(&error),
    }
}

/// The path of an archive's entry, unless it leads out of the archive.
fn enclosed_path(packed: &ZipFileEntry<'_>) -> Option<String> {
    let path = packed.enclosed_name()?;
    let name_of = |part| match part {
        Component::Normal(name) => name.to_str(),
        _ => None,
    };
    let parts: Option<Vec<&str>> = path.components().map(name_of).collect();
    Some(parts?.join("/"))
}

fn kind_in_archive(packed: &ZipFileEntry<'_>, index: usize) -> Kind {
    if packed.is_dir() {
        Kind::Folder
    } else if packed.is_symlink() {
        Kind::Unreadable(IS_LINK.to_owned())
    } else if packed.encrypted() {
        Kind::Unreadable("is encrypted with a password".to_owned())
    } else {
        Kind::File { size: packed.size(), place: Place::Archive(index) }
    }
}

/// Puts the outermost piece of litter in the place of each entry that lies in one.
fn mark_litter(entries: &mut [Entry]) {
    let paths = entries.iter().map(|entry| &entry.path);
    let markers: HashSet<String> = paths.filter(|path| litter::is_marker(path)).cloned().collect();
    for entry in entries {
        let mut start = 0;
        let mut parent = "";
        for name in entry.path.split('/') {
            let end = start + name.len();
            let is_folder = end < entry.path.len() || !matches!(entry.kind, Kind::File { .. });
            let parent_has =
                |file: &str| markers.contains(&format!("{}{file}", &entry.path[..start]));
            if litter::is_clutter(name)
                || is_folder && litter::is_installed(name, parent, &parent_has)
            {
                *entry = Entry { path: entry.path[..end].to_owned(), kind: Kind::Litter };
                break;
            }
            parent = name;
            start = end + 1;
        }
    }
}
