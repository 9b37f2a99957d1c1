//! The files that `grade --out` writes.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::diagnostic::text::short_path;
use crate::diagnostic::{OrFail, Result};
use crate::marks::Class;
use crate::report::course;

/// The files that were written, each with a few words on it.
pub type Written = Vec<(String, &'static str)>;

/// Writes the gradebook, the marks, the class's page and each student's feedback into `folder`,
/// over those of an earlier run. With a `column` (`--column NAME`), the gradebook has each
/// student's total under that name, in place of a column for each problem.
pub fn write_folder(folder: &Path, class: &Class, column: Option<&str>) -> Result<Written> {
    remove_former_students(folder, class)?;
    write_file(&folder.join("gradebook.csv"), &|out| course::write_gradebook(out, class, column))?;
    write_file(&folder.join("marks.csv"), &|out| course::write_csv(out, class))?;
    write_file(&folder.join("class.html"), &|out| course::write_page(out, class))?;
    for sheet in class.sheets() {
        let key = &sheet.student.key;
        let text = course::feedback_of(&sheet);
        write_file(&feedback_path(folder, key), &|out| out.write_all(text.as_bytes()))?;
        write_file(&results_path(folder, key), &|out| {
            course::write_gradescope_for_one(out, &sheet)
        })?;
    }
    let listed = [
        ("class.html", "the class at a glance, for you alone"),
        ("gradebook.csv", "a row for each student, to import"),
        ("marks.csv", "a row for each student and problem, with notes"),
        ("feedback", "a file for each student"),
        ("gradescope", "a results.json for each student"),
    ];
    Ok(listed.map(|(name, words)| (short_path(&folder.join(name)), words)).to_vec())
}

fn feedback_path(folder: &Path, key: &str) -> PathBuf {
    folder.join("feedback").join(format!("{key}.txt"))
}

fn results_path(folder: &Path, key: &str) -> PathBuf {
    folder.join("gradescope").join(key).join("results.json")
}

/// Removes what an earlier run wrote under keys that no student has now, as when a roster is added.
/// That run's marks.csv lists its keys, so no file of the teacher's own is touched.
fn remove_former_students(folder: &Path, class: &Class) -> Result<()> {
    let current: HashSet<&str> = class.sheets().map(|sheet| &*sheet.student.key).collect();
    let former = keys_in(&folder.join("marks.csv")).unwrap_or_default();
    for key in former.iter().filter(|key| !current.contains(key.as_str())) {
        let results = results_path(folder, key);
        for path in [&feedback_path(folder, key), &results] {
            if path.is_file() {
                fs::remove_file(path).cannot_at("remove", path)?;
            }
        }
        if let Some(own_folder) = results.parent() {
            // It stays if the teacher has put something else in it.
            let _ = fs::remove_dir(own_folder);
        }
    }
    Ok(())
}

/// The keys in the marks.csv at `path`. What a person has changed into a path is no key.
fn keys_in(path: &Path) -> Option<Vec<String>> {
    let mut reader = csv::Reader::from_path(path).ok()?;
    let column = reader.headers().ok()?.iter().position(|header| header == "key")?;
    let is_key = |key: &String| {
        !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    let keys = reader.records().flatten().filter_map(|row| row.get(column).map(str::to_owned));
    Some(keys.filter(is_key).collect())
}

/// Replaces a file in one step, so that an interrupt leaves no half of one.
fn write_file(path: &Path, fill: &dyn Fn(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder).cannot_at("create the folder", folder)?;
    // With `create_new`, the draft gets a new file's usual permissions, and not a temporary one's.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    let draft = draft.cannot_at("write", path)?;
    let mut out = BufWriter::new(draft.as_file());
    fill(&mut out).and_then(|()| out.flush()).cannot_at("write", path)?;
    drop(out);
    draft.persist(path).cannot_at("write", path)?;
    Ok(())
}
