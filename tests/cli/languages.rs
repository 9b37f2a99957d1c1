//! Verdict fixtures: every solution in `tests/fixtures/languages/LANGUAGE/` is judged, and its
//! comments say what the report must be.
//!
//! - `@verdict wrong answer`: the verdict, which is `accepted` if there is no such line.
//! - `@says TEXT`, `@never TEXT`: what the text report holds, and does not. `{file}` is the file's
//!   name, and `{line}` the number of the line that has `@here`.
//! - `@command explain`: the command that judges it, which is `test` if there is no such line.
//! - `@args FLAGS`: more for the command line.
//! - `@needs TEXT`: a report that holds TEXT is a skip, since a library is not installed.
//!
//! `ONLY=text cargo test languages::` runs the fixtures whose name holds the text.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::every_language::{DESCRIPTION, Language, test_every_language};
use crate::support::{Folder, have, skip};

/// What every language has a fixture for.
const REQUIRED: &[&str] = &[
    "every_type",
    "add_longs",
    "any_order",
    "in_place",
    "in_place_returns_new",
    "returns_nothing",
    "tic_tac_toe_class",
    "own_names",
    "namesakes",
    "prints",
    "prints_then_crashes",
    "prints_then_overruns",
    "prints_without_end",
    "loops",
    "hogs_memory",
    "leaks_state",
    "hangs_after_others",
    "deep_then_hogs_memory",
    "recurses_deep",
    "recurses_deep_on_default_stack",
    "recurses_without_end",
    "syntax_error",
    "no_entry",
    "plugin_file",
    "exits",
    "slips",
    "node_every",
    "node_in_place",
    "node_list",
    "node_own_definition",
    "node_own_name",
    "node_borrowed",
    "node_cyclic_input",
    "node_by_value",
    "node_graph",
    "node_random",
    "node_codec_tree",
    "node_codec_words",
    "node_tree_cycle",
    "node_tree_shared",
    "node_tree_deep",
    "node_graph_shallow",
    "node_random_shallow",
    "node_random_spoilt",
    "node_codec_global",
];

/// Signs of the judge's own files, which no report may show.
const OURS: [&str; 3] = ["gridjudge_solution", "driver.", "gridjudge/builds"];

test_every_language!(check);

fn check(language: &Language) {
    let entries = fs::read_dir(language.fixtures()).unwrap();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| !file.ends_with(DESCRIPTION));
    files.sort();
    for name in REQUIRED {
        let is_there = files.iter().any(|file| file.file_stem().unwrap() == *name);
        assert!(is_there, "{} has no fixture {name}", language.name);
    }
    if !have(language.name) {
        return;
    }
    let only = std::env::var("ONLY").unwrap_or_default();
    files.retain(|file| file.file_name().unwrap().to_str().unwrap().contains(&only));
    let folder = Folder::with_fixtures();
    let faults: Vec<String> = files.iter().filter_map(|file| fault_in(&folder, file)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Judges the fixture `file`, and says how the report differs from what its comments ask for.
fn fault_in(folder: &Folder, file: &Path) -> Option<String> {
    let text = fs::read_to_string(file).unwrap();
    // Every fixture also shows that a name, a line end or a byte order mark changes nothing.
    let name = format!("it's \"数\"/my {}", file.file_name().unwrap().display());
    folder.write(&name, format!("\u{feff}{}", text.replace('\n', "\r\n")));
    let notes = |key: &str| notes(&text, key, &name);

    let flags = notes("args").join(" ");
    let command = notes("command").pop().unwrap_or("test".to_owned());
    let mut args = vec![command.as_str(), &name];
    args.extend(flags.split_whitespace());
    let run = folder.run(&args);
    if notes("needs").iter().any(|text| run.holds(text)) {
        skip(&format!("{}, which needs a library", file.display()));
        return None;
    }

    let verdict = notes("verdict").pop().unwrap_or("accepted".to_owned());
    let mut missing = notes("says");
    missing.push(format!("{name} {verdict}"));
    missing.retain(|text| !run.holds(text));
    let mut unwanted = notes("never");
    unwanted.extend(OURS.map(String::from));
    unwanted.retain(|text| run.holds(text));
    let status = match verdict.as_str() {
        "accepted" => 0,
        "judge error" => 2,
        _ => 1,
    };
    if run.status == status && missing.is_empty() && unwanted.is_empty() {
        return None;
    }
    Some(format!(
        "{}: status {}, missing {missing:?}, unwanted {unwanted:?}\n{}",
        file.display(),
        run.status,
        run.all()
    ))
}

/// What follows each `@key` in a fixture's `text`, which is judged as the file `name`.
fn notes(text: &str, key: &str, name: &str) -> Vec<String> {
    let here = text.lines().position(|line| line.contains("@here")).map_or(0, |at| at + 1);
    let mut notes = Vec::new();
    for line in text.lines() {
        if let Some((_, note)) = line.split_once(&format!("@{key} ")) {
            notes.push(note.trim().replace("{file}", name).replace("{line}", &here.to_string()));
        }
    }
    notes
}
