//! What `import` says of the problems that it has and has not imported.

use serde_json::json;

use super::NextCommands;
use super::layout::{Canvas, Line, Tone};
use crate::diagnostic::text::{count, grouped, single_line};
use crate::import::{Entry, Imported, Outcome};

/// A list of more slugs than this is cut short. The JSON has them all.
const MAX_NAMED: usize = 12;

pub struct Summary {
    /// In the order of their numbers.
    pub entries: Vec<Entry>,
    /// How many problems were not reached before Ctrl-C.
    pub unfinished: usize,
}

impl Summary {
    pub fn json(&self) -> serde_json::Value {
        let mut imported = Vec::new();
        let mut passed_over = Vec::new();
        let mut refused = Vec::new();
        for Entry { slug, number, folder, outcome } in &self.entries {
            let (list, mut item) = match outcome {
                Outcome::Imported(details) => (&mut imported, json!(details)),
                Outcome::BuiltIn { known_as } => {
                    (&mut passed_over, json!({ "reason": "built in", "known_as": known_as }))
                }
                Outcome::InWorkspace { known_as } => {
                    let reason = "already in the workspace";
                    (&mut passed_over, json!({ "reason": reason, "known_as": known_as }))
                }
                Outcome::Refused { reason } => (&mut refused, json!({ "reason": reason })),
            };
            item["slug"] = json!(slug);
            item["number"] = json!(number);
            item["folder"] = json!(folder);
            list.push(item);
        }
        json!({
            "imported": imported,
            "passed_over": passed_over,
            "not_imported": refused,
            "unfinished": self.unfinished,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, mut steps: NextCommands) {
        self.draw_dropped_cases(canvas);
        self.draw_refused(canvas);
        self.draw_totals(canvas);
        if let Some((first, _)) = self.imported().next() {
            canvas.gap();
            canvas.say("They have no statements and no constraints. Next:");
            canvas.margin = 2;
            steps.add(&["list", "--tag", "openleetcode"], "lists them");
            steps.add(&["start", &first.slug], "writes a starter");
            steps.draw(canvas);
        }
    }

    fn imported(&self) -> impl Iterator<Item = (&Entry, &Imported)> {
        self.entries.iter().filter_map(|entry| match &entry.outcome {
            Outcome::Imported(details) => Some((entry, details)),
            _ => None,
        })
    }

    fn draw_dropped_cases(&self, canvas: &mut Canvas) {
        let mut rows = Vec::new();
        for (entry, details) in self.imported() {
            let Some(last) = details.dropped.last() else { continue };
            let how_many = count(details.dropped.len(), "case");
            let which = if details.dropped.len() == 1 { "" } else { "such as " };
            rows.push((entry, format!("{how_many}, {which}\"{}\": {}", last.name, last.reason)));
        }
        let more = rows.len().saturating_sub(MAX_NAMED);
        rows.truncate(MAX_NAMED);
        draw_reasons(canvas, "Cases that were left out:", &rows);
        if more > 0 {
            let problems = count(more, "more problem");
            canvas
                .say(&format!("Cases of {problems} were left out; --format json lists them all."));
            canvas.gap();
        }
    }

    fn draw_refused(&self, canvas: &mut Canvas) {
        let mut rows = Vec::new();
        for entry in &self.entries {
            if let Outcome::Refused { reason } = &entry.outcome {
                rows.push((entry, reason.clone()));
            }
        }
        draw_reasons(canvas, "Not imported:", &rows);
    }

    fn draw_totals(&self, canvas: &mut Canvas) {
        let slugs = |is_wanted: fn(&Outcome) -> bool| -> Vec<&str> {
            let wanted = self.entries.iter().filter(|entry| is_wanted(&entry.outcome));
            wanted.map(|entry| entry.slug.as_str()).collect()
        };
        let imported = slugs(|outcome| matches!(outcome, Outcome::Imported(_)));
        let cases = count(self.imported().map(|(_, details)| details.cases).sum(), "case");
        if imported.is_empty() {
            canvas.say("Nothing was imported.");
        }
        draw_total(canvas, ("✓", Tone::Good), &format!("imported, with {cases}"), &imported);
        let several = slugs(|outcome| matches!(outcome, Outcome::Imported(own) if own.several));
        let words = "of those with no checker, where another answer may be right too";
        draw_total(canvas, ("!", Tone::Accent), words, &several);
        let built_in = slugs(|outcome| matches!(outcome, Outcome::BuiltIn { .. }));
        draw_total(canvas, ("-", Tone::Faint), "passed over as built in", &built_in);
        let here = slugs(|outcome| matches!(outcome, Outcome::InWorkspace { .. }));
        draw_total(canvas, ("-", Tone::Faint), "passed over as already in the workspace", &here);
        let refused = slugs(|outcome| matches!(outcome, Outcome::Refused { .. }));
        draw_total(canvas, ("✗", Tone::Bad), "not imported", &refused);
        if self.unfinished > 0 {
            let left = count(self.unfinished, "problem");
            canvas.say(&format!("Interrupted with {left} to go. The same command carries on."));
        }
    }
}

fn draw_reasons(canvas: &mut Canvas, heading: &str, rows: &[(&Entry, String)]) {
    if rows.is_empty() {
        return;
    }
    canvas.say(heading);
    canvas.margin = 2;
    for (entry, reason) in rows {
        let reason = format!(": {}", single_line(reason));
        canvas.wrap(Line::of(&entry.slug, Tone::Strong).add(&reason, Tone::Plain), 2);
    }
    canvas.margin = 0;
    canvas.gap();
}

/// Says what became of the problems with these `slugs`, if there are any.
fn draw_total(canvas: &mut Canvas, (sign, tone): (&str, Tone), words: &str, slugs: &[&str]) {
    if slugs.is_empty() {
        return;
    }
    let mut named = slugs[..slugs.len().min(MAX_NAMED)].join(", ");
    if slugs.len() > MAX_NAMED {
        named.push_str(&format!(" and {} more", grouped(slugs.len() - MAX_NAMED)));
    }
    let total = format!(" {} {words}: ", grouped(slugs.len()));
    canvas.wrap(Line::of(sign, tone).add(&total, Tone::Plain).add(&named, Tone::Faint), 2);
}
