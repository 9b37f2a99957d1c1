//! Two texts, one above the other, in which no character that differs can be overlooked.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::diagnostic::text::is_layout_control;
use crate::report::alignment::Alignment;
use crate::report::highlight::Highlight;
use crate::report::layout::{Canvas, Line, Tone, block_width};
use crate::report::pair::Pair;
use crate::report::sides::{Side, Sides};
use crate::report::written::{LABEL_WIDTH, labelled};
use crate::value::Value;

/// Draws the `characters` of both sides from shortly before their first difference.
pub fn draw(
    canvas: &mut Canvas,
    pair: Pair<'_>,
    characters: &Sides<Vec<Value>>,
    alignment: &Alignment<'_>,
) {
    let room = canvas.room() - LABEL_WIDTH;
    let texts = Texts { characters, alignment, room, colour: canvas.colour };
    let (start, width_before) = texts.context();
    for side in Side::BOTH {
        canvas.line(labelled(pair.labels[side]).join(texts.excerpt(side, start)));
    }
    // A quote or an ellipsis opens the line, and without colour a mark opens the difference.
    let opening = if canvas.colour { 1 } else { 2 };
    canvas.line(Line::default().pad_to(LABEL_WIDTH + opening + width_before).add("^", Tone::Bad));
}

struct Texts<'a> {
    characters: &'a Sides<Vec<Value>>,
    alignment: &'a Alignment<'a>,
    room: usize,
    colour: bool,
}

impl Texts<'_> {
    /// The index of the first character that is shown, and the width from there to the difference.
    fn context(&self) -> (usize, usize) {
        let mut start = self.alignment.first_difference;
        let width_after = block_width(&Side::BOTH.map(|side| self.excerpt(side, start)));
        let max_width = self.room.saturating_sub(width_after + Highlight::WIDTH).max(self.room / 3);
        let mut width = 0;
        for character in self.characters.expected[..start].iter().rev() {
            let wider = width + spell(character, false).width();
            if wider > max_width {
                break;
            }
            (start, width) = (start - 1, wider);
        }
        (start, width)
    }

    /// As much of one side as fits, from the character at `start`.
    fn excerpt(&self, side: Side, start: usize) -> Line {
        let first_difference = self.alignment.first_difference;
        let [open, close] = if self.colour { ["", ""] } else { ["«", "»"] };
        let mut line = Line::of(if start > 0 { "…" } else { "\"" }, Tone::Plain);
        let mut ending = "\"";
        let mut is_marking = false;
        for column in start..self.alignment.column_count() {
            let differs = self.alignment.differs(column);
            let text = match self.alignment.index(column, side) {
                Some(index) => spell(&self.characters[side][index], differs),
                // An empty mark shows where the other side has more.
                None if column == first_difference => String::new(),
                None => continue,
            };
            // The marks and the ending must fit as well.
            if column > first_difference
                && line.width() + text.width() + Highlight::WIDTH >= self.room
            {
                ending = "…";
                break;
            }
            if differs != is_marking {
                line.push(if differs { open } else { close }, Tone::Plain);
                is_marking = differs;
            }
            line.push(&text, if differs { side.mark().tone() } else { Tone::Plain });
        }
        line.add(if is_marking { close } else { "" }, Tone::Plain).add(ending, Tone::Plain)
    }
}

/// A character in a form that can be seen.
fn spell(character: &Value, is_marked: bool) -> String {
    let &Value::Char(character) = character else { return String::new() };
    match character {
        ' ' if is_marked => "␣".to_owned(),
        ' ' => " ".to_owned(),
        '"' | '\\' | '\n' | '\r' | '\t' => character.escape_default().to_string(),
        _ if is_invisible(character) => character.escape_unicode().to_string(),
        _ => character.to_string(),
    }
}

fn is_invisible(character: char) -> bool {
    let has_no_width = character.width().unwrap_or(0) == 0;
    has_no_width || character.is_whitespace() || is_layout_control(character)
}

/// A character for use in a sentence. Beyond ASCII it has its number, since many look alike.
pub fn name(character: char) -> String {
    let spelt = spell(&Value::Char(character), false);
    match character {
        ' ' => "a space".to_owned(),
        _ if character.is_ascii() || is_invisible(character) => format!("\"{spelt}\""),
        _ => format!("\"{spelt}\" (U+{:04X})", u32::from(character)),
    }
}
