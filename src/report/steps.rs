//! Commands that a report offers to run next, written so that they can be copied into a shell.

use std::path::Path;

use super::layout::{Line, Page, Tone};
use crate::diagnostic::text::short_path;

pub struct Steps {
    /// The `--root` that this command got, which the next needs too.
    root: Option<String>,
    rows: Vec<(Line, String)>,
}

impl Steps {
    pub fn new(root: Option<&Path>) -> Self {
        Self { root: root.map(Self::argument), rows: Vec::new() }
    }

    /// A path that will not be taken for a flag.
    pub fn argument(path: &Path) -> String {
        let name = short_path(path);
        if name.starts_with('-') { format!("./{name}") } else { name }
    }

    /// Adds one of the judge's own commands, and what it is for.
    pub fn own(&mut self, words: &[&str], what: &str) {
        let root = self.root.clone();
        let root = Vec::from_iter(root.iter().flat_map(|root| ["--root", root]));
        self.other(&[&["gridjudge"], words, &root].concat(), what);
    }

    pub fn other(&mut self, words: &[&str], what: &str) {
        let quoted = shlex::try_join(words.iter().copied()).unwrap_or_default();
        self.rows.push((Line::of(&quoted, Tone::Accent), what.to_owned()));
    }

    /// A command is never broken, however narrow the page is.
    pub fn draw(self, page: &mut Page) {
        let column = self.rows.iter().map(|(command, _)| command.width() + 2).max().unwrap_or(0);
        let fits = self.rows.iter().all(|(_, what)| column + what.chars().count() <= page.room());
        for (command, what) in self.rows {
            if fits {
                page.line(command.pad_to(column).add(&what, Tone::Plain));
            } else {
                page.line(command);
                page.wrap(Line::of(&format!("  {what}"), Tone::Plain), 2);
            }
        }
    }
}
