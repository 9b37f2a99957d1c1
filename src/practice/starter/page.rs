//! The starter of a page, which is a copy of one that its problem keeps.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Starter, no_language};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, Result, suggest};
use crate::files::MAX_FILE_BYTES;
use crate::problem::{File, built_in_slugs};

/// A copy of a page that is one file, with `heading` in a comment.
pub fn single(kind: &str, path: PathBuf, page: &File, heading: &str) -> Result<Starter> {
    let html = page.text(MAX_FILE_BYTES)?;
    if !File::Disk(path.clone()).is_page() {
        let message = format!("{} would not be taken for a page", short_path(&path));
        return Err(Diagnostic::new(message).help("end its name in .html"));
    }
    Ok(Starter::single(kind, path, with_comment(&html, heading)))
}

/// A copy of those `files` that are in the folder `kind`. Its page gets the `label` by which the
/// problem is recognised, and its README.md starts with the `statement`.
pub fn project(
    kind: &str,
    folder: &Path,
    files: &[(String, File)],
    label: &str,
    statement: &str,
) -> Result<Starter> {
    let mut readme = statement.trim_end().to_owned() + "\n";
    let mut copies = Vec::new();
    for (name, file) in files {
        let Some(name) = name.strip_prefix(&format!("{kind}/")) else { continue };
        match name {
            "README.md" => readme += &format!("\n{}", file.text(MAX_FILE_BYTES)?),
            "index.html" => {
                let html = with_comment(&file.text(MAX_FILE_BYTES)?, label);
                copies.push((folder.join(name), html.into()));
            }
            _ => copies.push((folder.join(name), file.bytes(MAX_FILE_BYTES)?)),
        }
    }
    copies.push((folder.join("README.md"), readme.into()));
    Ok(Starter { kind: kind.to_owned(), path: folder.to_owned(), is_project: true, files: copies })
}

/// The starter that is asked for: NAME.html among `files`, or a folder NAME with an index.html.
pub fn choose<'f>(
    slug: &str,
    files: &'f [(String, File)],
    lang: Option<&str>,
    out: Option<&Path>,
) -> Result<&'f str> {
    let kinds: BTreeSet<&str> = files.iter().filter_map(|(name, _)| starter_kind(name)).collect();
    if kinds.is_empty() {
        return Err(Diagnostic::new(format!("{slug} has no starter"))
            .help(format!("write a page of your own, or add problems/{slug}/starters/html.html")));
    }
    let extension = out.and_then(|path| path.extension()?.to_str());
    if let Some(wanted) = lang.or(extension)
        && let Some(kind) = kinds.iter().find(|kind| kind.eq_ignore_ascii_case(wanted))
    {
        return Ok(kind);
    }
    match lang {
        Some(lang) => {
            let message = format!("{slug} is a web page, and has no `{lang}` starter");
            Err(Diagnostic::new(message).help(suggest(lang, kinds)))
        }
        None => Err(no_language(kinds)),
    }
}

/// The names of the starters that the built-in pages have.
pub fn built_in_page_starters() -> BTreeSet<&'static str> {
    let mut kinds = BTreeSet::new();
    for slug in built_in_slugs() {
        for (name, _) in File::built_in_below(&format!("problems/{slug}/starters")) {
            kinds.extend(starter_kind(name));
        }
    }
    kinds
}

/// The NAME in `NAME.html` or in `NAME/index.html`.
fn starter_kind(path: &str) -> Option<&str> {
    let name = path.strip_suffix("/index.html").or(path.strip_suffix(".html"))?;
    if name.contains('/') { None } else { Some(name) }
}

/// A page with `text` in a comment that nothing in the text can end.
fn with_comment(html: &str, text: &str) -> String {
    let escaped =
        text.trim_end().replace("-->", "-- >").replace("--!>", "--! >").replace("<!--", "<! --");
    let (before, after) = html.split_at(end_of_preamble(html).unwrap_or(0));
    format!("{before}<!-- {escaped}\n-->\n{after}")
}

/// The end of the line that declares the encoding, or else of the doctype's line. A long comment
/// must come after it, since a browser looks for the encoding in the first 1,024 bytes only.
fn end_of_preamble(html: &str) -> Option<usize> {
    let tag_start = html.find("<meta charset").or(html.to_ascii_lowercase().find("<!doctype"))?;
    let line_end = ">\n";
    Some(tag_start + html[tag_start..].find(line_end)? + line_end.len())
}
