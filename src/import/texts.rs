//! The texts of an imported problem's files.

use std::collections::HashSet;

use super::Dropped;
use super::checkout::Found;
use super::trial::Vetted;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::MAX_FILE_BYTES;
use crate::problem::store::{self, NewCase};
use crate::problem::writer::{Toml, Writer};
use crate::problem::{Problem, cases, scaffold};

pub const CASE_FILE: &str = "cases/imported.toml";

const UNCHECKED: &str = "Whatever the statement asks of an input: openleetcode has no constraints.";

fn title(slug: &str) -> String {
    let capitalised = |word: &str| match word {
        "ii" | "iii" | "iv" | "vi" | "vii" | "viii" | "bst" => word.to_uppercase(),
        _ => word[..1].to_uppercase() + &word[1..],
    };
    slug.split('-').map(capitalised).collect::<Vec<_>>().join(" ")
}

pub fn manifest(found: &Found, vetted: &Vetted) -> String {
    let mut writer = Writer::default();
    scaffold::write_identity(&mut writer, &title(&found.slug), &vetted.interface);
    writer.set("aliases", &Toml::list(&[Toml::text(&found.number.to_string())]));
    writer.set("tags", &Toml::list(&[Toml::text("openleetcode")]));
    writer.set("imported", &Toml::yes());
    writer.comment(
        "Remove this once [input.NAME] tables or a `valid` hold the statement's constraints.",
    );
    writer.set("unchecked", &Toml::list(&[Toml::text(UNCHECKED)]));
    writer.blank_line();
    scaffold::write_limits(&mut writer, &vetted.limits);
    writer.blank_line();
    writer.table(&["answer"]);
    writer.entries(scaffold::in_place_entry(&vetted.interface).as_slice());
    for (key, is_set) in [
        ("any_order", vetted.answer.any_order),
        ("any_inner_order", vetted.answer.any_inner_order),
        ("several", vetted.answer.several),
    ] {
        if is_set {
            writer.set(key, &Toml::yes());
        }
    }
    writer.finish()
}

pub fn statement(found: &Found) -> String {
    let Found { slug, number, .. } = found;
    format!(
        "# {}\n\nThis is problem {number} of LeetCode. Its cases and its reference come from \
         openleetcode, which has no\nstatements. Read it at \
         https://leetcode.com/problems/{slug}/\n",
        title(slug)
    )
}

/// `name`, with a number after it if it is `taken` already.
fn unused_name(name: &str, taken: &mut HashSet<String>) -> String {
    let mut unused = name.to_owned();
    let mut number = 1;
    while !taken.insert(unused.clone()) {
        number += 1;
        unused = format!("{name} ({number})");
    }
    unused
}

/// The text of the case file, and the number of cases in it. Each is read back as the judge will
/// read it, and is dropped if it is then another.
pub fn case_file(problem: &Problem, vetted: &mut Vetted) -> Result<(String, usize)> {
    let mut text = String::new();
    let mut count = 0;
    let mut inputs = HashSet::new();
    let mut names = HashSet::new();
    // A case that repeats an input adds nothing, so it is not even reported.
    for case in vetted.cases.iter().filter(|case| inputs.insert(&case.input)) {
        let name = unused_name(&case.name, &mut names);
        let expected = case.stored.as_ref().unwrap_or(&case.answer);
        let new = NewCase { name: None, input: &case.input, expected, outside_constraints: false };
        let mut writer = Writer::default();
        store::write_case(&mut writer, problem, &name, &new);
        writer.blank_line();
        let spelt = writer.finish();
        let is_same = |read: &cases::Case| {
            read.input() == case.input && read.expected().as_ref() == Some(expected)
        };
        let reason = match cases::parse(problem, CASE_FILE, &spelt) {
            Err(error) => error.message,
            Ok(read) if !read.iter().all(is_same) => "a case file cannot hold it".to_owned(),
            // A cell takes a byte or more, so the limit on all cells is kept as well.
            Ok(_) if text.len() + spelt.len() > MAX_FILE_BYTES / 2 => {
                "the case file is full".to_owned()
            }
            Ok(_) => {
                text.push_str(&spelt);
                count += 1;
                continue;
            }
        };
        vetted.dropped.push(Dropped { name: case.name.clone(), reason });
    }
    match vetted.dropped.last() {
        Some(last) if count == 0 => Err(Diagnostic::new(&last.reason).context("no case is left")),
        _ => Ok((text, count)),
    }
}
