//! Values as they are written on a line, with or without a label in front.

use super::layout::{Canvas, Line, Tone, clip};
use crate::value::Value;

/// The width of the labels "expected" and "yours", with the space after them.
pub const LABEL_WIDTH: usize = 10;

pub fn labelled(label: &str) -> Line {
    Line::of(label, Tone::Strong).pad_to(LABEL_WIDTH)
}

/// Draws one answer on a line of its own.
pub fn single(canvas: &mut Canvas, label: &str, value: &Value, tone: Tone) {
    canvas.line(labelled(label).add(&clipped(value, canvas.room() - LABEL_WIDTH), tone));
}

/// A value in at most `width` columns.
pub fn clipped(value: &Value, width: usize) -> String {
    clip(&format_value(value, width), width)
}

/// A value that is short enough to stand in a sentence.
pub fn brief(value: &Value) -> String {
    clipped(value, 30)
}

/// A value as JSON with a space after each comma, cut short once it is well past `room` columns.
pub fn format_value(value: &Value, room: usize) -> String {
    let max_length = room * 4;
    let Value::List(items) = value else { return value.excerpt(max_length) };
    let mut text = String::from("[");
    for (index, item) in items.iter().enumerate() {
        if text.len() > max_length {
            return text + "…";
        }
        if index > 0 {
            text.push_str(", ");
        }
        text.push_str(&format_value(item, room));
    }
    text + "]"
}
