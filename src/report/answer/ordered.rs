//! Two arrays or two texts, one above the other, with a pointer to their first difference.

use super::text;
use crate::problem::AnswerSpec;
use crate::report::alignment::Alignment;
use crate::report::highlight::{self, Highlight};
use crate::report::layout::{Canvas, Line, Tone};
use crate::report::pair::{Pair, at_index};
use crate::report::sides::{Side, Sides};
use crate::report::strip::{Joint, Strip, StripRow};
use crate::report::written::{brief, clipped};
use crate::value::{Type, Value};

/// Where the first difference lies within an item, that item is drawn too, and so on inwards.
pub fn draw(canvas: &mut Canvas, spec: &AnswerSpec, mut ty: &Type, mut pair: Pair<'_>) {
    let mut path = String::new();
    let mut sentences = Vec::new();
    loop {
        let keys = keys(spec, ty, pair);
        let alignment = Alignment::with_gaps(keys.each_ref().map(Vec::as_slice));
        let first = alignment.first_difference;
        if ty.is_string() {
            text::draw(canvas, pair, &keys, &alignment);
        } else {
            draw_arrays(canvas, pair, &alignment);
        }
        canvas.gap();
        if path.is_empty() {
            let noun = if ty.is_string() { "character" } else { "item" };
            sentences.extend(pair.lengths(keys.each_ref().map(Vec::len), noun));
        }
        let place = if path.is_empty() { at_index(first) } else { format!("at {path}[{first}]") };
        let Some(items) = items_to_open(spec, ty, pair, &alignment) else {
            sentences.push(first_difference(ty, pair, first, &place));
            return canvas.tell(&sentences.join(" "));
        };
        path.push_str(&format!("[{first}]"));
        canvas.fold(Line::of(&format!("Within {path}:"), Tone::Faint), 0);
        ty = ty.part();
        pair = pair.with(items);
    }
}

/// Sentences on two arrays that are drawn in some other way.
pub fn remarks(pair: Pair<'_>, ty: &Type, noun: &str) -> Vec<String> {
    let first = Alignment::by_index(pair.items()).first_difference;
    let mut sentences = Vec::from_iter(pair.lengths(pair.items().map(<[Value]>::len), noun));
    sentences.push(first_difference(ty, pair, first, &at_index(first)));
    sentences
}

/// The parts of both sides, changed so that two are equal if the judge takes them for the same.
fn keys(spec: &AnswerSpec, ty: &Type, pair: Pair<'_>) -> Sides<Vec<Value>> {
    let Sides { expected: wanted, actual: mut found } =
        pair.values.map(|value| spec.normalised(value).parts().into_owned());
    if ty.holds_doubles() {
        for (found, wanted) in found.iter_mut().zip(&wanted) {
            if spec.close(wanted, found, ty) {
                found.clone_from(wanted);
            }
        }
    }
    Sides { expected: wanted, actual: found }
}

fn draw_arrays(canvas: &mut Canvas, pair: Pair<'_>, alignment: &Alignment<'_>) {
    let colour = canvas.colour;
    let row = |side: Side| {
        StripRow::new(pair.labels[side], Joint::Array, move |column, width| {
            let item = &pair.items()[side][alignment.index(column, side)?];
            let text = clipped(item, width.saturating_sub(Highlight::WIDTH));
            Some(highlight::item(&text, alignment.mark(column, side), colour))
        })
    };
    let rows = Side::BOTH.map(row).into();
    let strip = Strip::new(rows, alignment.column_count(), alignment.first_difference);
    canvas.lines(Strip { has_pointer: true, ..strip }.draw(canvas.room()));
}

/// The two items at the first difference, if they are arrays or texts with parts to compare.
fn items_to_open<'a>(
    spec: &AnswerSpec,
    ty: &Type,
    pair: Pair<'a>,
    alignment: &Alignment<'_>,
) -> Option<Sides<&'a Value>> {
    if spec.any_inner_order {
        return None;
    }
    let item_type = ty.list_item()?;
    let item = |side: Side| {
        let item = &pair.items()[side][alignment.index(alignment.first_difference, side)?];
        let is_text = item_type.is_string() && item.as_text().is_some();
        (is_text || item_type.is_list() && item.is_list()).then_some(item)
    };
    let items = Sides { expected: item(Side::Expected)?, actual: item(Side::Actual)? };
    Side::BOTH.iter().any(|&side| items[side].parts().len() > 1).then_some(items)
}

fn first_difference(ty: &Type, pair: Pair<'_>, index: usize, place: &str) -> String {
    let name = |value: &Value| match value.parts().get(index) {
        None => "no more".to_owned(),
        Some(Value::Char(character)) if ty.holds_text() => text::name(*character),
        Some(item) => brief(item),
    };
    pair.first_difference(place, pair.values.map(name))
}
