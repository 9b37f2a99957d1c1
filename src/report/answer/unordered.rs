//! Two arrays whose order does not matter, and the items by which they differ.

use crate::diagnostic::text::{count, grouped};
use crate::problem::AnswerSpec;
use crate::report::highlight::{self, Highlight};
use crate::report::layout::{Canvas, Tone, clip};
use crate::report::pair::Pair;
use crate::report::sides::{Side, Sides};
use crate::report::strip::{Joint, Strip, StripRow};
use crate::report::written::{LABEL_WIDTH, clipped, format_value, labelled};
use crate::value::{Type, Value, unmatched};

/// Doubles are matched within their tolerance only while that takes no more comparisons than this.
const MAX_COMPARISONS: usize = 10_000_000;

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

    /// The indices of each side's unmatched items, in order, as the judge compares answers.
    pub fn indices(spec: &AnswerSpec, ty: &Type, pair: Pair<'_>) -> Sides<Vec<usize>> {
        let Sides { expected, actual } = pair.values.map(|value| spec.normalised(value));
        let Unmatched { mut missing, mut extra } = Unmatched::of(&expected, &actual);
        if ty.holds_doubles() && missing.len().saturating_mul(extra.len()) <= MAX_COMPARISONS {
            missing.retain(|wanted| {
                let close = extra.iter().position(|found| spec.close(wanted, found, ty));
                close.map(|at| extra.remove(at)).is_none()
            });
        }
        Sides { expected: indices_in(&expected, &missing), actual: indices_in(&actual, &extra) }
    }

    /// Says how many of `noun` each side has, and lists those at the unmatched `indices`.
    pub fn summarise(
        canvas: &mut Canvas,
        spec: &AnswerSpec,
        pair: Pair<'_>,
        indices: &Sides<Vec<usize>>,
        noun: &str,
    ) {
        let Sides { expected: wanted, actual: found } = pair.items().map(<[Value]>::len);
        let within = if spec.any_inner_order { ", also within each" } else { "" };
        let wanted = count(wanted, noun);
        let found = grouped(found);
        let label = pair.labels.actual;
        canvas.say(&format!("Expected {wanted} in any order{within}; {label} has {found}."));
        list_items(canvas, "missing", pair.items().expected, &indices.expected, Tone::Good);
        list_items(canvas, "extra", pair.items().actual, &indices.actual, Tone::Bad);
    }
}

/// Where in `list` each of `some` is. They are references into it, in its own order.
fn indices_in(list: &Value, some: &[&Value]) -> Vec<usize> {
    let mut some = some.iter().peekable();
    let mut is_next = |item: &Value| some.next_if(|&&next| std::ptr::eq(next, item)).is_some();
    (0..list.items().len()).filter(|&index| is_next(&list.items()[index])).collect()
}

/// Each array is drawn around the first of its items that the other lacks.
pub fn draw(canvas: &mut Canvas, spec: &AnswerSpec, ty: &Type, pair: Pair<'_>) {
    let indices = Unmatched::indices(spec, ty, pair);
    let colour = canvas.colour;
    for side in Side::BOTH {
        let (items, marked) = (pair.items()[side], &indices[side]);
        let row = StripRow::new(pair.labels[side], Joint::Array, |index, width| {
            let mark = marked.binary_search(&index).is_ok().then_some(side.mark());
            let text = clipped(&items[index], width.saturating_sub(Highlight::WIDTH));
            Some(highlight::item(&text, mark, colour))
        });
        let strip = Strip::new(vec![row], items.len(), marked.first().copied().unwrap_or(0));
        canvas.lines(strip.draw(canvas.room()));
    }
    canvas.gap();
    Unmatched::summarise(canvas, spec, pair, &indices, "item");
}

/// Draws as many of the `items` at `indices` as fit on a line, and their number.
fn list_items(canvas: &mut Canvas, label: &str, items: &[Value], indices: &[usize], tone: Tone) {
    if indices.is_empty() {
        return;
    }
    let room = canvas.room();
    let shown: Vec<String> =
        indices.iter().take(room).map(|&index| format_value(&items[index], room)).collect();
    let total = format!(" ({})", indices.len());
    let text = clip(&shown.join(", "), (room - LABEL_WIDTH).saturating_sub(total.len()));
    canvas.line(labelled(label).add(&text, tone).add(&total, Tone::Faint));
}
