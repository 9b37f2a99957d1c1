//! The report for people.

use std::time::Duration;

use super::diff;
use super::layout::{Line, Page, Tone};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::text::{count, grouped, unbroken};
use crate::judge::{Counterexample, Judgement, Origin, Repeat};
use crate::problem::{Problem, Verdict};
use crate::value::Value;

/// The widths that line up the headlines of one report. A solution's name is left out at width 0.
#[derive(Debug, Clone, Copy, Default)]
pub struct Columns {
    pub problem: usize,
    pub solution: usize,
}

/// A solution's headline, and whatever there is to explain.
pub fn judgement(page: &mut Page, judgement: &Judgement, columns: Columns) {
    page.margin = 0;
    let mut fields = headline(judgement, columns);
    if fields.iter().map(|field| field.width() + 2).sum::<usize>() > page.width + 2 {
        fields = headline(judgement, Columns { problem: 0, solution: columns.solution.min(1) });
    }
    page.fields(fields, 2);
    page.margin = 2;
    if judgement.verdict.is_failure() {
        page.gap();
        failure(page, judgement);
    }
    if let (Verdict::Skipped, Some(words)) = (judgement.verdict, &judgement.message) {
        page.say(words);
    }
    let unchecked = judgement
        .cases
        .iter()
        .filter(|case| case.verdict == Verdict::Accepted && !case.checked)
        .count();
    if unchecked > 0 {
        let words = format!(
            "{} not checked: with no `expected`, the reference cannot check itself.",
            count(unchecked, "case")
        );
        page.wrap(Line::of(&words, Tone::Faint), 0);
    }
    for warning in &judgement.warnings {
        page.wrap(Line::of("warning: ", Tone::Warning).add(warning, Tone::Plain), 2);
    }
    if judgement.verdict.is_failure() {
        page.gap();
    }
    page.margin = 0;
}

pub(super) fn sign(verdict: Verdict) -> (&'static str, Tone) {
    match verdict {
        Verdict::Accepted => ("✓ ", Tone::Good),
        Verdict::JudgeError | Verdict::Skipped => ("! ", Tone::Warning),
        _ => ("✗ ", Tone::Bad),
    }
}

fn headline(judgement: &Judgement, columns: Columns) -> Vec<Line> {
    let (sign, tone) = sign(judgement.verdict);
    let slug = Line::of(judgement.slug.as_deref().unwrap_or("?"), Tone::Strong);
    let mut fields = vec![Line::of(sign, tone).join(slug.pad_to(columns.problem))];
    if columns.solution > 0 || judgement.verdict.is_failure() {
        fields.push(Line::of(&judgement.solution, Tone::Plain).pad_to(columns.solution));
    }
    fields.push(Line::of(judgement.verdict.words(), tone));
    if judgement.generated > 0 || judgement.skipped() < judgement.cases.len() {
        fields.push(Line::of(
            &format!("{}/{} cases", judgement.passed(), judgement.cases.len()),
            Tone::Plain,
        ));
    }
    if judgement.generated > 0 {
        let seed = judgement.seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
        fields.push(Line::of(
            &format!("{} generated{seed}", grouped(judgement.generated)),
            Tone::Plain,
        ));
    }
    if judgement.verdict == Verdict::Accepted {
        let memory =
            judgement.memory_kb.map(|kb| format!(", {}", megabytes(kb))).unwrap_or_default();
        fields.push(Line::of(
            &format!("slowest {}{memory}", duration(judgement.slowest())),
            Tone::Faint,
        ));
    }
    fields
}

fn failure(page: &mut Page, judgement: &Judgement) {
    let found = judgement.problem.as_ref().zip(judgement.counterexample.as_ref());
    if let Some((problem, found)) = found.filter(|(_, found)| !found.observed.on_load()) {
        page.say(&provenance(problem, found));
        page.gap();
        let actual = found.observed.actual.as_ref().map(|actual| ("yours", actual));
        diff::draw(page, problem, &found.input, found.expected.as_ref(), actual);
        remarks(problem, found).iter().for_each(|remark| page.say(remark));
    }
    if let Some(message) = &judgement.message {
        page.gap();
        match message.lines().count() {
            1 => page.say(message),
            _ => page.quote(message, 48, 400),
        }
        page.gap();
    }
    judgement.notes.iter().for_each(|note| page.say(note));
    if let Some(hint) = judgement.hint() {
        page.wrap(
            Line::of("This behaves like a known mistake: ", Tone::Warning)
                .add(&unbroken(hint), Tone::Plain),
            0,
        );
    }
    if let Some(path) = found.and_then(|(_, found)| found.screenshot.as_ref()) {
        page.gap();
        page.line(Line::of("Screenshot: ", Tone::Strong).add(&path.to_string_lossy(), Tone::Plain));
    }
    if let Some((_, found)) = found.filter(|(_, found)| !found.prints.trim().is_empty()) {
        page.gap();
        page.line(Line::of("It printed:", Tone::Strong));
        page.margin += 2;
        page.quote(&found.prints, 24, page.room());
        page.margin -= 2;
    }
    if judgement.cut_short && judgement.skipped() > 0 {
        page.gap();
        page.say(&format!(
            "Skipped {} after a limit was hit; --keep-going runs them.",
            count(judgement.skipped(), "case")
        ));
    }
}

fn provenance(problem: &Problem, found: &Counterexample) -> String {
    let origin = match &found.origin {
        Origin::Case(name) => format!("\"{name}\""),
        Origin::Generated => "a generated input".to_owned(),
    };
    match (&found.shrunk_from, found.proven_smallest) {
        (Some(size), true) => format!("Smallest failing input, shrunk from {origin} ({size})"),
        (Some(size), false) => format!(
            "Smallest failing input found (not proven smallest), shrunk from {origin} ({size})"
        ),
        (None, true) => format!("Smallest failing input: {origin}"),
        (None, false) => format!("It fails on {origin} ({})", problem.size_of(&found.input)),
    }
}

/// What the diff alone does not show.
pub fn remarks(problem: &Problem, found: &Counterexample) -> Vec<String> {
    let mut remarks = Vec::new();
    let (entry, observed) = (problem.interface.entry(), &found.observed);
    let right = |aside: &Value| {
        found
            .expected
            .as_ref()
            .is_some_and(|expected| problem.same_answer(&found.input, expected, aside))
    };
    match (&problem.answer.in_place, &observed.actual, &observed.aside) {
        (Some(name), Some(actual), Some(aside)) if actual != aside && aside.is_list() => {
            let worth =
                if right(aside) { "the right board, but as a new one" } else { "a new board" };
            remarks.push(format!("It returned {worth}. This problem is in place: what is returned is ignored, and `{name}` itself must be changed."));
        }
        (None, Some(Value::Null), Some(aside)) if !found.input.contains(aside) => {
            let how =
                if right(aside) { "changed the board correctly" } else { "changed the board" };
            remarks.push(format!(
                "It {how} but returned nothing. `{}` must return its answer.",
                entry.name
            ));
        }
        (None, Some(Value::Null), _) => {
            remarks.push(format!("It returned nothing. `{}` must return its answer.", entry.name))
        }
        _ => {}
    }
    remarks.extend(match found.repeat {
        Repeat::Alone => None,
        Repeat::OnlyAfterOthers => Some(
            "This case passes alone and fails after others, so state leaks between calls. Look for a static, a global, a class attribute or a mutable default argument.".to_owned(),
        ),
        Repeat::Never => Some(
            "This case passes alone, and the result is not repeatable. Look for randomness, the order of a hash table, or memory that was never set.".to_owned(),
        ),
    });
    remarks
}

pub fn error(page: &mut Page, error: &Diagnostic) {
    let (first, rest) = error.message.split_once('\n').unwrap_or((&error.message, ""));
    page.line(Line::of("error: ", Tone::Bad).add(first, Tone::Strong));
    page.margin = 2;
    page.quote(rest, 48, 400);
    if let Some(place) = &error.place {
        page.line(
            Line::of("--> ", Tone::Accent)
                .add(&format!("{}:{}:{}", place.file, place.line, place.column), Tone::Plain),
        );
        let before =
            Line::of(&format!("{} | ", place.line), Tone::Accent).add(&place.before, Tone::Plain);
        let marked = Line::of(&place.marked, Tone::Plain);
        let underline = Line::default()
            .pad_to(before.width())
            .add(&"^".repeat(marked.width().max(1)), Tone::Bad);
        page.line(before.join(marked).add(&place.after, Tone::Plain));
        page.line(underline);
    }
    if let Some(help) = &error.help {
        page.line(Line::of("help: ", Tone::Accent).add(help, Tone::Plain));
    }
    page.margin = 0;
}

/// Two or three significant digits, in the unit that suits.
pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() * 1000.0 {
        ms if ms < 0.9995 => format!("{:.0} µs", ms * 1000.0),
        ms if ms < 9.95 => format!("{ms:.1} ms"),
        ms if ms < 999.5 => format!("{ms:.0} ms"),
        ms => format!("{:.1} s", ms / 1000.0),
    }
}

pub fn megabytes(kb: u64) -> String {
    format!("{:.0} MB", (kb as f64 / 1024.0).ceil())
}
