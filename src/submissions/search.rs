//! Looking through a folder for the files and pages that may be solutions.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::browser::Site;
use crate::diagnostic::Diagnostic;
use crate::language;

pub enum Found {
    Code(PathBuf),
    /// A script beside an index.html that solves nothing. It may be a part of that page.
    Script(PathBuf),
    /// An HTML file, or a folder with an index.html.
    Page(PathBuf),
    Unreadable(PathBuf, Diagnostic),
    /// A file that is neither code nor a page, or a link.
    PassedOver(PathBuf),
}

/// Whether a file or folder of this name is hidden, or holds dependencies or build products.
pub fn is_passed_over(name: &str) -> bool {
    name.starts_with('.')
        || language::ALL
            .iter()
            .any(|language| language.facts().conventions.generated_folders.contains(&name))
}

/// The files and pages in `folder` and below it that `is_code` or `is_page` accepts, and the files
/// that neither does, in the order of their paths.
pub fn search(
    folder: &Path,
    is_code: impl Fn(&Path) -> bool,
    is_page: impl Fn(&Path) -> bool,
) -> Vec<Found> {
    let mut found = Vec::new();
    let mut last_page: Option<PathBuf> = None;
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_searched) {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                found.push(Found::Unreadable(path, Diagnostic::new(error.to_string())));
                continue;
            }
        };
        let is_file = entry.file_type().is_file();
        let is_left_alone = is_left_alone(&entry);
        let path = entry.into_path();
        let is_in_page = last_page.as_ref().is_some_and(|page| path.starts_with(page));
        if is_left_alone {
            found.extend((!is_in_page).then_some(Found::PassedOver(path)));
            continue;
        }
        if !is_in_page && Site::is_named_by(&path) && is_page(&path) {
            last_page = Some(path.clone());
            found.push(Found::Page(path));
            continue;
        }
        let is_part_of_page = is_in_page && is_script(&path);
        if !is_file || is_part_of_page {
            continue;
        }
        if !is_code(&path) {
            found.extend((!is_in_page).then_some(Found::PassedOver(path)));
            continue;
        }
        if is_script(&path) && has_index_above(&path, folder) {
            found.push(Found::Script(path));
        } else {
            found.push(Found::Code(path));
        }
    }
    found
}

/// Hidden files and folders, dependencies and build products are not even worth a mention. Only
/// hidden source code is.
fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    // macOS keeps a file's attributes under its name with `._` in front.
    let is_source = entry.file_type().is_file()
        && language::of_path(entry.path()).is_some()
        && !name.starts_with("._");
    entry.depth() == 0 || !is_passed_over(&name) || is_source
}

/// A link in a submission could lead to another submission, or to the reference.
fn is_left_alone(entry: &DirEntry) -> bool {
    let is_hidden = is_passed_over(&entry.file_name().to_string_lossy());
    entry.depth() > 0 && (entry.path_is_symlink() || is_hidden)
}

/// Whether a page could load the file at `path`.
fn is_script(path: &Path) -> bool {
    language::of_path(path).is_some_and(|language| language.facts().conventions.runs_in_pages)
}

/// Whether one of the folders from that of `file` up to `top` has an index.html.
fn has_index_above(file: &Path, top: &Path) -> bool {
    let mut folders = file.ancestors().skip(1).take_while(|folder| folder.starts_with(top));
    folders.any(Site::is_named_by)
}
