//! Reading a student's file as source code, whatever it was saved as.

use std::path::Path;

use super::notebook;
use crate::course::names;
use crate::files::{decode_lossy, read_bytes};
use crate::language::{self, Language, Source};

pub const MAX_SOURCE_BYTES: u64 = 1 << 20;

/// What a file's name says that it holds.
#[derive(Clone, Copy)]
pub enum Form {
    Code(&'static dyn Language),
    Notebook,
    /// Plain text, or a file with no extension. It may be code.
    Text,
    Archive,
    Other,
}

impl Form {
    pub fn of(path: &str) -> Self {
        const PAPERWORK: [&str; 7] = [
            "readme",
            "license",
            "licence",
            "makefile",
            "dockerfile",
            "requirements",
            "cmakelists",
        ];
        let name = proper_name(path);
        if let Some(language) = language::of_path(Path::new(name)) {
            return Self::Code(language);
        }
        let stem = names::split_extension(names::file_name(name)).0.to_lowercase();
        match &*names::extension(name) {
            "ipynb" => Self::Notebook,
            "zip" => Self::Archive,
            "" | "txt" if !PAPERWORK.contains(&&*stem) => Self::Text,
            _ => Self::Other,
        }
    }
}

/// `path` without a `.txt` that was added to get a file past an upload form.
pub fn proper_name(path: &str) -> &str {
    let is_doubled = names::split_extension(names::file_name(path)).1.matches('.').count() > 1;
    if is_doubled && names::extension(path) == "txt" { &path[..path.len() - 4] } else { path }
}

/// The code in the file at `path`, if it holds any. Messages will call it `name`.
pub fn read(path: &Path, name: &str, form: Form) -> Result<Option<Source>, String> {
    let text = || {
        let bytes = read_bytes(path, super::MAX_BYTES as usize).map_err(|error| error.message)?;
        Ok::<String, String>(decode_lossy(&bytes).0)
    };
    let (text, language) = match form {
        Form::Code(language) => (text()?, language),
        Form::Notebook => notebook::code(&text()?)?,
        Form::Text => {
            let text = text()?;
            let Some(language) = language::of_text(&text) else { return Ok(None) };
            (text, language)
        }
        Form::Archive | Form::Other => return Ok(None),
    };
    if text.len() as u64 > MAX_SOURCE_BYTES {
        return Err(too_large());
    }
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return if matches!(form, Form::Text) {
            Ok(None)
        } else {
            Err("is not plain text".to_owned())
        };
    }
    if text.trim().is_empty() {
        return Err(super::IS_EMPTY.to_owned());
    }
    Ok(Some(Source { name: name.to_owned(), text, language, path: Some(path.to_owned()) }))
}

pub fn too_large() -> String {
    format!("is over the limit of {} MB for a source file", MAX_SOURCE_BYTES >> 20)
}
