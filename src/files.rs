//! People's files: reading them within a limit and in any usual encoding, and making new ones
//! without touching those that are there.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};

/// The largest case file, problem file or paste.
pub const MAX_FILE_BYTES: usize = 16 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads a file of at most `limit` bytes as [`decode`] does.
pub fn read_file(path: &Path, limit: usize) -> Result<String> {
    decode(&read_bytes(path, limit)?, &short_path(path))
}

pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let name = short_path(path);
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path).cannot_at("read", path)?.is_file() {
        return Err(Diagnostic::new(format!("{name} is not a regular file")));
    }
    read_bounded(File::open(path).cannot_at("read", path)?, &name, limit)
}

pub fn read_bounded(reader: impl Read, name: &str, limit: usize) -> Result<Vec<u8>> {
    // With room for a usual file, it is read in one step.
    let mut bytes = Vec::with_capacity(4096);
    reader.take(limit as u64 + 1).read_to_end(&mut bytes).cannot(&format!("read {name}"))?;
    if bytes.len() > limit {
        return Err(Diagnostic::new(format!("{name} is over the limit of {} MB", limit >> 20))
            .help("split it up, or write large boards as { rows, cols, fill, set }"));
    }
    Ok(bytes)
}

/// Reads UTF-8 or UTF-16, drops a byte order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8], name: &str) -> Result<String> {
    let (text, damaged) = decode_lossy(bytes);
    if !damaged {
        return Ok(text);
    }
    let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    Err(Diagnostic::new("this text is neither UTF-8 nor UTF-16")
        .at(name, &text, at..at + char::REPLACEMENT_CHARACTER.len_utf8())
        .help("save the file as UTF-8"))
}

/// Like [`decode`], but replaces what it cannot read, and says whether it had to.
pub fn decode_lossy(bytes: &[u8]) -> (String, bool) {
    // The library goes by a byte order mark. Format 1 also allows UTF-16 without one, which no
    // library detects. Its first character then has a zero byte.
    let unmarked = match bytes {
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, damaged) = unmarked.decode(bytes);
    (tidied(&text), damaged)
}

/// `text` with `\n` for each line end, and without the byte order marks of earlier saves.
pub fn tidied(text: &str) -> String {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    if !text.contains('\r') {
        return text.to_owned();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether anything is at `path`, even if it is only a broken link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Refuses `paths` if one of them is taken.
pub fn ensure_free(paths: impl IntoIterator<Item = impl AsRef<Path>>, help: &str) -> Result<()> {
    for path in paths {
        if is_taken(path.as_ref()) {
            let name = short_path(path.as_ref());
            return Err(Diagnostic::new(format!("{name} exists already")).help(help));
        }
    }
    Ok(())
}

/// Writes all the files or none, since some of them would be in the way of the next try.
pub fn create_all(files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<()> {
    let mut created = Vec::new();
    for (path, content) in files {
        if let Err(error) = create(path, content.as_ref(), &mut created) {
            remove_in_reverse(&created);
            return Err(error);
        }
    }
    Ok(())
}

/// Writes a new file, and adds it and the folders that are made for it to `created`.
fn create<'p>(path: &'p Path, content: &[u8], created: &mut Vec<&'p Path>) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let new_folders: Vec<&Path> = folder.ancestors().take_while(|above| !is_taken(above)).collect();
    created.extend(new_folders.into_iter().rev());
    fs::create_dir_all(folder).cannot_at("create the folder", folder)?;
    let mut file = File::create_new(path).cannot_at("write", path)?;
    created.push(path);
    file.write_all(content).cannot_at("write", path)
}

fn remove_in_reverse(paths: &[&Path]) {
    for path in paths.iter().rev() {
        // The error that made this necessary is the one worth reporting.
        let _ = if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) };
    }
}

/// The judge's folder in the one that an XDG `variable` names, or else in `default` below the home
/// folder.
pub fn own_folder(variable: &str, default: &str) -> Option<PathBuf> {
    let base = match std::env::var_os(variable).map(PathBuf::from) {
        Some(chosen) if chosen.is_absolute() => chosen,
        _ => std::env::home_dir()?.join(default),
    };
    Some(base.join("gridjudge"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_the_same() {
        let saved = "\u{feff}a = \"é\"\r\nb\r\n";
        let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [saved.as_bytes(), &little, &big, &little[2..], &big[2..]] {
            assert_eq!(decode(bytes, "f").unwrap(), "a = \"é\"\nb\n");
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_line() {
        assert_eq!(decode(b"a\ncaf\xe9", "f").unwrap_err().place.unwrap().line, 2);
    }
}
