//! Comparing answers that are not boards: scalars, texts, lists and the results of calls.

use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffOp, capture_diff_slices_deadline};

use super::layout::{Canvas, Line, Tone, clip};
use super::scene::format_value;
use crate::diagnostic::text::count;
use crate::problem::{ClassSpec, Problem, calls};
use crate::value::{Type, Value, unmatched};

/// The width of the labels "expected" and "yours", with the space after them.
const LABEL_WIDTH: usize = 10;
/// How many calls are shown, up to the wrong one.
const CALLS_SHOWN: usize = 10;
/// After this long, the search for the shortest diff settles for a longer one.
const MAX_DIFF_TIME: Duration = Duration::from_millis(200);

fn labelled(label: &str) -> Line {
    Line::of(label, Tone::Strong).pad_to(LABEL_WIDTH)
}

/// Draws one answer on a line of its own.
pub fn single(canvas: &mut Canvas, label: &str, value: &Value, tone: Tone) {
    let text = clip(&format_value(value, canvas.room()), canvas.room() - LABEL_WIDTH);
    canvas.line(labelled(label).add(&text, tone));
}

/// The items by which two lists differ when their order is ignored.
pub struct Unmatched<'v> {
    /// The items that the actual list lacks.
    pub missing: Vec<&'v Value>,
    /// The items that it has too many of.
    pub extra: Vec<&'v Value>,
}

impl<'v> Unmatched<'v> {
    pub fn of(expected: &'v Value, actual: &'v Value) -> Self {
        let (expected, actual) = (expected.items(), actual.items());
        Self { missing: unmatched(expected, actual), extra: unmatched(actual, expected) }
    }
}

/// Draws two lists whose order does not matter, and the items by which they differ.
pub fn unordered(canvas: &mut Canvas, expected: &Value, actual: &Value, label: &str) {
    let Unmatched { missing, extra } = Unmatched::of(expected, actual);
    draw_marking(canvas, "expected", expected, &missing, Tone::Wanted);
    draw_marking(canvas, label, actual, &extra, Tone::Wrong);
    canvas.gap();
    let expected_items = count(expected.items().len(), "item");
    let actual_items = actual.items().len();
    canvas.say(&format!("Expected {expected_items} in any order; yours has {actual_items}."));
    list_items(canvas, "missing", &missing, Tone::Good);
    list_items(canvas, "extra", &extra, Tone::Bad);
}

/// Draws a list with those of its items marked that are among `marked`. If it does not fit, it is
/// drawn from just before the first of them.
fn draw_marking(canvas: &mut Canvas, label: &str, list: &Value, marked: &[&Value], tone: Tone) {
    let room = canvas.room();
    // They are in the list's own order, and no more than these can be in view.
    let mut marked = marked.iter().take(room).peekable();
    let mut changed = Vec::new();
    for (index, item) in list.items().iter().enumerate() {
        if marked.next_if(|&&next| std::ptr::eq(next, item)).is_some() {
            changed.push(index..index + 1);
        }
    }
    let first_difference = changed.first().map_or(0, |first| first.start);
    let fits = LABEL_WIDTH + format_value(list, room).len() + 8 <= room;
    let start = if fits { 0 } else { first_difference.saturating_sub(1) };
    Excerpt { notation: &LIST, start, first_difference }.draw(
        canvas,
        label,
        list.items(),
        &changed,
        tone,
    );
}

/// Draws as many of `items` as fit on a line, and their number.
fn list_items(canvas: &mut Canvas, label: &str, items: &[&Value], tone: Tone) {
    if items.is_empty() {
        return;
    }
    let room = canvas.room();
    let shown: Vec<String> = items.iter().take(room).map(|item| format_value(item, room)).collect();
    let total = format!(" ({})", items.len());
    let text = clip(&shown.join(", "), (room - LABEL_WIDTH).saturating_sub(total.len()));
    canvas.line(labelled(label).add(&text, tone).add(&total, Tone::Faint));
}

/// Draws two lists or two texts, from just before where they first differ.
pub fn ordered(
    canvas: &mut Canvas,
    problem: &Problem,
    ty: &Type,
    expected: &Value,
    actual: &Value,
    label: &str,
) {
    let expected_items = expected.parts();
    let mut actual_items = actual.parts().into_owned();
    if ty.holds_doubles() {
        // Doubles that are close enough are no difference.
        for (found, wanted) in actual_items.iter_mut().zip(expected_items.iter()) {
            if problem.answer.close(wanted, found, ty) {
                *found = wanted.clone();
            }
        }
    }
    let pairs = expected_items.iter().zip(&actual_items);
    let first_difference = pairs.take_while(|(wanted, found)| wanted == found).count();
    let notation = if ty.is_string() { &TEXT } else { &LIST };
    let room = canvas.room();
    let longer = format_value(expected, room).len().max(format_value(actual, room).len());
    let both_fit = LABEL_WIDTH + longer + 8 <= room;
    let start = if both_fit { 0 } else { first_difference.saturating_sub(notation.context) };
    let excerpt = Excerpt { notation, start, first_difference };

    let changes = changes(&expected_items, &actual_items);
    let removed: Vec<Range<usize>> = changes.iter().map(DiffOp::old_range).collect();
    let added: Vec<Range<usize>> = changes.iter().map(DiffOp::new_range).collect();
    excerpt.draw(canvas, "expected", &expected_items, &removed, Tone::Wanted);
    excerpt.draw(canvas, label, &actual_items, &added, Tone::Wrong);
    canvas.gap();

    let mut remark = String::new();
    if expected_items.len() != actual_items.len() {
        let wanted = count(expected_items.len(), notation.noun);
        remark = format!("Expected {wanted}; yours has {}. ", actual_items.len());
    }
    canvas.say(&format!("{remark}The first difference is at index {first_difference}."));
}

/// The insertions, deletions and replacements that turn `expected` into `actual`.
fn changes(expected: &[Value], actual: &[Value]) -> Vec<DiffOp> {
    let deadline = Some(Instant::now() + MAX_DIFF_TIME);
    let mut operations = capture_diff_slices_deadline(Algorithm::Myers, expected, actual, deadline);
    operations.retain(|operation| !matches!(operation, DiffOp::Equal { .. }));
    operations
}

/// How a sequence is written.
struct Notation {
    open: &'static str,
    separator: &'static str,
    close: &'static str,
    /// What one item is called.
    noun: &'static str,
    /// How many items are shown before the first difference.
    context: usize,
    /// Writes one item, for a line that has this many columns left.
    format_item: fn(&Value, usize) -> String,
}

const LIST: Notation = Notation {
    open: "[",
    separator: ", ",
    close: "]",
    noun: "item",
    context: 2,
    format_item: format_value,
};

const TEXT: Notation = Notation {
    open: "\"",
    separator: "",
    close: "\"",
    noun: "character",
    context: 8,
    format_item: |character, _| character.as_text().unwrap_or_default().into_owned(),
};

/// The part of two sequences that is shown.
struct Excerpt {
    notation: &'static Notation,
    /// The index of the first item that is shown.
    start: usize,
    first_difference: usize,
}

impl Excerpt {
    /// Draws one of the sequences on a line. The items in the ranges `changed` get the `tone`.
    fn draw(
        &self,
        canvas: &mut Canvas,
        label: &str,
        items: &[Value],
        changed: &[Range<usize>],
        tone: Tone,
    ) {
        let opening = if self.start > 0 { "… " } else { self.notation.open };
        let mut ending = self.notation.close;
        let mut line = labelled(label).add(opening, Tone::Plain);
        for (index, item) in items.iter().enumerate().skip(self.start) {
            // The separator, the marks around the item and the ending need six columns.
            let room = canvas.room().saturating_sub(line.width() + 6);
            let text = (self.notation.format_item)(item, room);
            if room == 0 || (index > self.first_difference && text.len() > room) {
                ending = " …";
                break;
            }
            if index > self.start {
                line.push(self.notation.separator, Tone::Plain);
            }
            let text = clip(&text, room);
            if !changed.iter().any(|range| range.contains(&index)) {
                line.push(&text, Tone::Plain);
            } else if canvas.colour {
                line.push(&text, tone);
            } else {
                line.push(&format!("«{text}»"), tone);
            }
        }
        canvas.line(line.add(ending, Tone::Plain));
    }
}

/// Draws the constructor and the last of the first `calls_made` calls, with their expected results.
/// If `actual` is given, the last of them is the wrong call, and its actual result is drawn too.
pub fn call_results(
    canvas: &mut Canvas,
    class: &ClassSpec,
    input: &[Value],
    calls_made: usize,
    expected: Option<&Value>,
    actual: Option<(&str, &Value)>,
) {
    let hidden = 1..calls_made.saturating_sub(CALLS_SHOWN).max(1);
    let mut shown = Vec::new();
    for (index, (function, arguments)) in calls::each(class, input).take(calls_made).enumerate() {
        if !hidden.contains(&index) {
            let text = clip(&calls::spell(function, arguments), canvas.room() * 2 / 3);
            shown.push(ShownCall { index, text, has_result: !function.returns.is_void() });
        }
    }
    let width = shown.iter().map(|call| call.text.chars().count()).max().unwrap_or(0) + 2;
    for call in shown {
        let mut line = Line::of(&call.text, Tone::Plain).pad_to(width);
        if let Some(wanted) = expected.and_then(|results| call.result_among(results)) {
            if let Some((label, results)) = actual
                && call.index + 1 == calls_made
            {
                line.push("→ expected ", Tone::Plain);
                line.push(&wanted, Tone::Good);
                line.push(&format!(", {label} "), Tone::Plain);
                line.push(&call.result_among(results).unwrap_or_default(), Tone::Bad);
            } else if call.has_result {
                line.push(&format!("→ {wanted}"), Tone::Faint);
            }
        }
        canvas.wrap(line, 2);
        if call.index == 0 && !hidden.is_empty() {
            canvas.line(Line::of(&format!("⋮ {}", count(hidden.len(), "call")), Tone::Faint));
        }
    }
}

struct ShownCall {
    index: usize,
    text: String,
    has_result: bool,
}

impl ShownCall {
    fn result_among(&self, results: &Value) -> Option<String> {
        let result = results.items().get(self.index)?;
        Some(clip(&format_value(result, 20), 40))
    }
}
