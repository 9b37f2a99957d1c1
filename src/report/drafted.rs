//! What `new --from` says of the problem that it has made.

use super::NextCommands;
use super::layout::{Canvas, Line, Tone};
use super::notices::{announce, list_files};
use crate::diagnostic::text::{count, head};
use crate::draft::{Statement, Whole};
use crate::problem::writer::on_one_line;

pub struct Drafted<'a> {
    pub whole: &'a Whole,
    pub statement: &'a Statement,
    /// Each file that was written, with a few words on it.
    pub files: &'a [(String, &'static str)],
}

impl Drafted<'_> {
    pub fn json(&self) -> serde_json::Value {
        let problem = &self.whole.problem;
        let signatures = self.signatures();
        serde_json::json!({
            "problem": problem.slug(),
            "files": Vec::from_iter(self.files.iter().map(|(path, _)| path)),
            "title": problem.title,
            "aliases": problem.aliases,
            "signature": signatures[0],
            "methods": signatures[1..],
            "any_name": self.has_any_name(),
            "cases": self.whole.case_count,
            "notes": self.whole.notes,
            "unchecked": problem.unchecked,
            "unread_examples": self.statement.unread_examples,
        })
    }

    fn signatures(&self) -> Vec<String> {
        self.whole.problem.kind.functions().iter().map(ToString::to_string).collect()
    }

    fn has_any_name(&self) -> bool {
        self.whole.problem.kind.functions().iter().any(|function| function.has_any_name)
    }

    pub fn draw(&self, canvas: &mut Canvas, steps: NextCommands) {
        let problem = &self.whole.problem;
        let cases = count(self.whole.case_count, "case");
        announce(canvas, &format!("Made {} ({}), with {cases}:", problem.slug(), problem.title));
        list_files(canvas, self.files);
        let source = if self.has_any_name() {
            "The signature comes from the examples, and your function may have any name:"
        } else {
            "The signature:"
        };
        section(canvas, source, &self.signatures(), Tone::Accent);
        section(canvas, "The constraints:", &self.tables(), Tone::Plain);
        section(canvas, "Notes:", &self.whole.notes, Tone::Plain);
        let heading = "Not understood, so that a made-up input may be invalid:";
        section(canvas, heading, &problem.unchecked, Tone::Warning);
        let unread = Vec::from_iter(self.statement.unread_examples.iter().map(|text| brief(text)));
        section(canvas, "Not understood as examples, and left out:", &unread, Tone::Warning);
        self.draw_steps(canvas, steps);
    }

    /// The tables of problem.toml, each on one line.
    fn tables(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for table in &self.whole.input_tables {
            lines.push(format!("{}: {}", table.name, on_one_line(&table.entries)));
        }
        if !self.whole.answer_entries.is_empty() {
            lines.push(format!("answer: {}", on_one_line(&self.whole.answer_entries)));
        }
        lines
    }

    fn draw_steps(&self, canvas: &mut Canvas, mut steps: NextCommands) {
        let slug = self.whole.problem.slug();
        open_section(canvas, "Next:");
        if self.whole.case_count == 0 {
            steps.add(&["add", slug], "stores a case that you paste");
        }
        steps.add(&["start", slug, "--lang", "python"], "writes a starter");
        steps.add(&["test", "FILE", "--problem", slug], "judges it on the examples");
        steps.add(&["compare", "FILE", "--problem", slug], "tries made-up inputs");
        steps.draw(canvas);
    }
}

fn open_section(canvas: &mut Canvas, heading: &str) {
    canvas.margin = 0;
    canvas.gap();
    canvas.say(heading);
    canvas.margin = 2;
}

/// Draws nothing if there are no `lines`.
fn section(canvas: &mut Canvas, heading: &str, lines: &[String], tone: Tone) {
    if !lines.is_empty() {
        open_section(canvas, heading);
    }
    for line in lines {
        canvas.wrap(Line::of(line, tone), 2);
    }
}

/// The start of an example, on one line.
fn brief(example: &str) -> String {
    head(&Vec::from_iter(example.split_whitespace()).join(" "), 160)
}

/// The help for a statement whose only examples are like this `unread` one.
pub fn help_for_unread(unread: &str) -> String {
    format!(
        "`{}` was not understood; write it as `Input: nums = [1,2], k = 3` and `Output: 4`",
        brief(unread)
    )
}
