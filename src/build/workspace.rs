//! The repository's problems, sets and solutions, as the text that goes into the binary.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use toml::Table;

use crate::problem::manifest::keys::{CODEC_KEYS, INDEXED_KEYS, PAGE_KEY};

pub const FOLDERS: [&str; 3] = ["problems", "sets", "solutions"];

const BUILD_PRODUCTS: [&str; 3] = ["node_modules", "dist", "__pycache__"];

/// The text of each file, by its path from the repository's root.
pub type Files = BTreeMap<String, String>;

/// Every text file, with its text as the judge would read it.
pub fn read() -> io::Result<Files> {
    let mut files = Files::new();
    for folder in FOLDERS {
        read_folder(folder, &mut files)?;
    }
    Ok(files)
}

fn read_folder(folder: &str, files: &mut Files) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || BUILD_PRODUCTS.contains(&name.as_str()) {
            continue;
        }
        let path = format!("{folder}/{name}");
        if Path::new(&path).is_dir() {
            read_folder(&path, files)?;
        } else if let Ok(text) = fs::read_to_string(&path) {
            files.insert(path, text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
        }
    }
    Ok(())
}

/// Each problem.toml with only the keys that the judge's index reads, by its problem's slug.
pub fn abridged_manifests(files: &Files) -> Files {
    let abridged = |(path, text): (&String, &String)| {
        let slug = path.strip_prefix("problems/")?.strip_suffix("/problem.toml")?;
        let mut table: Table = text.parse().ok()?;
        table.retain(|key, _| {
            INDEXED_KEYS.contains(&key) || key == PAGE_KEY || CODEC_KEYS.contains(&key)
        });
        Some((slug.to_owned(), table.to_string()))
    };
    files.iter().filter_map(abridged).collect()
}

/// An expression for the judge to include: pairs of a name and a text, sorted by name.
pub fn as_rust(files: &Files) -> String {
    format!("&{:?}", Vec::from_iter(files))
}
