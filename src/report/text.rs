//! The report for people.

use super::layout::{Canvas, Line, Tone};
use super::units::{duration, megabytes};
use super::{diff, notes, remarks, warnings};
use crate::diagnostic::text::{count, grouped, single_line};
use crate::judge::{CaseResult, Counterexample, Judgement, Reduction};
use crate::problem::{Problem, Verdict};

/// How many lines of a solution's prints are shown.
const MAX_PRINTED_LINES: usize = 24;

/// The widths that line up the headlines of one report. A solution's name is left out at width 0.
#[derive(Debug, Clone, Copy, Default)]
pub struct Columns {
    pub problem: usize,
    pub solution: usize,
}

/// A solution's headline alone.
pub fn verdict(canvas: &mut Canvas, judgement: &Judgement, columns: Columns) {
    canvas.margin = 0;
    let mut fields = headline(judgement, columns);
    let width_with_gaps: usize = fields.iter().map(|field| field.width() + 2).sum();
    if width_with_gaps > canvas.width + 2 {
        // On a narrow terminal, the padding goes.
        fields = headline(judgement, Columns { problem: 0, solution: columns.solution.min(1) });
    }
    canvas.fields(fields, 2);
}

/// A solution's headline, and whatever there is to explain.
pub fn judgement(canvas: &mut Canvas, judgement: &Judgement, columns: Columns) {
    verdict(canvas, judgement, columns);
    canvas.margin = 2;
    if judgement.verdict().is_failure() {
        canvas.gap();
        failure(canvas, judgement);
    }
    if let Some(words) = &judgement.skip_reason {
        canvas.say(words);
    }
    let is_unchecked = |case: &&CaseResult| case.verdict == Verdict::Accepted && !case.checked;
    let unchecked = judgement.cases.iter().filter(is_unchecked).count();
    if unchecked > 0 {
        let words = format!(
            "{} not checked: with no `expected`, the reference cannot check itself.",
            count(unchecked, "case")
        );
        canvas.wrap(Line::of(&words, Tone::Faint), 0);
    }
    for warning in &warnings::worded(judgement) {
        canvas.wrap(Line::of("warning: ", Tone::Warning).add(&warning.sentences, Tone::Plain), 2);
        // A command is not broken into lines, so that it can be copied.
        if let Some(command) = &warning.command {
            canvas.line(Line::of("    ", Tone::Plain).add(command, Tone::Accent));
        }
    }
    if judgement.verdict().is_failure() {
        canvas.gap();
    }
    canvas.margin = 0;
}

pub(super) fn sign(verdict: Verdict) -> (&'static str, Tone) {
    match verdict {
        Verdict::Accepted => ("✓ ", Tone::Good),
        Verdict::JudgeError | Verdict::Skipped => ("! ", Tone::Warning),
        _ => ("✗ ", Tone::Bad),
    }
}

fn headline(judgement: &Judgement, columns: Columns) -> Vec<Line> {
    let (sign, tone) = sign(judgement.verdict());
    let slug = Line::of(judgement.slug.as_deref().unwrap_or("?"), Tone::Strong);
    let mut fields = vec![Line::of(sign, tone).join(slug.pad_to(columns.problem))];
    if columns.solution > 0 || judgement.verdict().is_failure() {
        fields.push(Line::of(&judgement.solution, Tone::Plain).pad_to(columns.solution));
    }
    fields.push(Line::of(judgement.verdict().words(), tone));
    if judgement.generated > 0 || judgement.slowest().is_some() {
        let cases = format!("{}/{} cases", judgement.passed(), judgement.cases.len());
        fields.push(Line::of(&cases, Tone::Plain));
    }
    if judgement.generated > 0 {
        let seed = judgement.seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
        let generated = format!("{} generated{seed}", grouped(judgement.generated));
        fields.push(Line::of(&generated, Tone::Plain));
    }
    if judgement.verdict() == Verdict::Accepted {
        let slowest = judgement.slowest().map(|time| format!("slowest {}", duration(time)));
        let figures = Vec::from_iter(slowest.into_iter().chain(judgement.memory_kb.map(megabytes)));
        fields.push(Line::of(&figures.join(", "), Tone::Faint));
    }
    fields
}

fn failure(canvas: &mut Canvas, judgement: &Judgement) {
    if let Some(problem) = &judgement.problem
        && let Some(found) = &judgement.counterexample
        && !found.observed.on_load()
    {
        counterexample(canvas, problem, found);
    }
    if let Some(message) = judgement.message() {
        canvas.gap();
        let remark = judgement.counterexample.as_ref().and_then(|found| found.observed.remark());
        draw_message(canvas, judgement.verdict(), &message, remark);
        canvas.gap();
    }
    for note in &judgement.notes {
        canvas.say(&notes::note(note));
    }
    if let Some(hint) = judgement.hint() {
        let opening = Line::of("This behaves like a known mistake: ", Tone::Warning);
        canvas.wrap(opening.add(&single_line(hint), Tone::Plain), 0);
    }
    if let Some(found) = &judgement.counterexample {
        screenshot_and_prints(canvas, found);
    }
    if judgement.cut_short && judgement.skipped() > 0 {
        canvas.gap();
        canvas.say(&format!(
            "Skipped {} after a limit was hit; --keep-going runs them.",
            count(judgement.skipped(), "case")
        ));
    }
}

/// The judge's own sentences are fitted to the canvas, and a runtime's lines stay as they are.
/// The message ends with the `remark`, if there is one.
pub(super) fn draw_message(
    canvas: &mut Canvas,
    verdict: Verdict,
    message: &str,
    remark: Option<&str>,
) {
    if let Some(remark) = remark
        && let Some(earlier) = message.strip_suffix(remark)
    {
        draw_message(canvas, verdict, earlier.strip_suffix('\n').unwrap_or(earlier), None);
        canvas.tell(remark);
    } else if message.trim_end().contains('\n') {
        canvas.excerpt(message);
    } else if verdict == Verdict::WrongAnswer {
        canvas.tell(message);
    } else {
        canvas.say(message);
    }
}

fn counterexample(canvas: &mut Canvas, problem: &Problem, found: &Counterexample) {
    canvas.say(&where_from(problem, found));
    canvas.gap();
    diff::draw_observed(canvas, problem, &found.input, found.expected.as_ref(), &found.observed);
    for remark in remarks::on(problem, found) {
        canvas.tell(&remark);
    }
}

fn screenshot_and_prints(canvas: &mut Canvas, found: &Counterexample) {
    if let Some(path) = &found.screenshot {
        canvas.gap();
        let label = Line::of("Screenshot: ", Tone::Strong);
        canvas.line(label.add(&path.to_string_lossy(), Tone::Plain));
    }
    draw_prints(canvas, &found.prints);
}

pub(super) fn draw_prints(canvas: &mut Canvas, prints: &str) {
    if !prints.trim().is_empty() {
        canvas.gap();
        canvas.line(Line::of("It printed:", Tone::Strong));
        canvas.margin += 2;
        canvas.quote(prints, MAX_PRINTED_LINES, canvas.room());
        canvas.margin -= 2;
    }
}

/// The sentence that says where a counterexample came from.
fn where_from(problem: &Problem, found: &Counterexample) -> String {
    let origin = &found.origin;
    let Some((reduction, size)) = found.reduction(problem).zip(found.shrunk_from.as_ref()) else {
        return if found.proven_smallest {
            format!("Smallest failing input: {origin}")
        } else {
            format!("It fails on {origin} ({})", problem.size_of(&found.input))
        };
    };
    let doubt = if found.proven_smallest { "" } else { " found (not proven smallest)" };
    format!("Smallest failing input{doubt}, {} from {origin} ({size})", reduced(reduction))
}

/// The verb for what was done to a failing input.
pub(super) fn reduced(reduction: Reduction) -> &'static str {
    match reduction {
        Reduction::Shrunk => "shrunk",
        Reduction::Simplified => "simplified",
    }
}
