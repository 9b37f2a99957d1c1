//! Comparing answers that are written on a line: scalars, texts and arrays.

mod ordered;
mod text;
mod unordered;

pub use ordered::remarks as remarks_in_order;
pub use unordered::Unmatched;

use super::layout::{Canvas, Tone};
use super::pair::Pair;
use super::sides::Sides;
use super::written::single;
use crate::problem::AnswerSpec;
use crate::value::Type;

/// Draws two answers of the type `ty`, and says how they differ.
pub fn compare(canvas: &mut Canvas, spec: &AnswerSpec, ty: &Type, pair: Pair<'_>) {
    let Sides { expected, actual } = pair.values;
    let are_lists = ty.is_list() && actual.is_list();
    // Answers that are picked from a few words are not told apart by their letters.
    let are_texts = ty.is_string() && actual.as_text().is_some() && spec.one_of.is_empty();
    if are_lists && spec.any_order {
        unordered::draw(canvas, spec, ty, pair);
    } else if (are_lists || are_texts) && !spec.close(expected, actual, ty) {
        ordered::draw(canvas, spec, ty, pair);
    } else {
        single(canvas, pair.labels.expected, expected, Tone::Good);
        single(canvas, pair.labels.actual, actual, Tone::Bad);
    }
}
