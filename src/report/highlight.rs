//! How a cell, a node or an item is made to stand out, with colour and without.

use super::layout::{Line, Tone};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    /// The click, the last move, a cell that an answer lists, or a node that something points to.
    Pointed,
    /// A cell that breaks a rule of its puzzle.
    Conflict,
    /// A part of the expected answer that the actual one does not match.
    Wanted,
    /// A part of the actual answer that does not match the expected one.
    Wrong,
}

impl Highlight {
    /// The columns that a mark may add to what it marks.
    pub const WIDTH: usize = 2;

    pub fn tone(self) -> Tone {
        match self {
            Self::Pointed => Tone::Accent,
            Self::Conflict => Tone::Warning,
            Self::Wanted => Tone::Wanted,
            Self::Wrong => Tone::Wrong,
        }
    }

    /// A marked cell or node, which is as wide with colour as without.
    pub fn around(self, label: &str, colour: bool) -> Line {
        let text = match self {
            Self::Pointed => format!("({label})"),
            Self::Conflict => format!("<{label}>"),
            Self::Wanted | Self::Wrong if colour => format!(" {label} "),
            Self::Wanted | Self::Wrong => format!("[{label}]"),
        };
        Line::of(&text, self.tone())
    }
}

/// A node, with its mark if it has one.
pub fn node(label: &str, mark: Option<Highlight>, colour: bool) -> Line {
    mark.map_or_else(|| Line::of(label, Tone::Plain), |mark| mark.around(label, colour))
}

/// An item of an array, with its mark if it has one. Brackets would read as one more array.
pub fn item(text: &str, mark: Option<Highlight>, colour: bool) -> Line {
    match mark {
        None => Line::of(text, Tone::Plain),
        Some(mark) if colour => Line::of(text, mark.tone()),
        Some(mark) => Line::of(&format!("«{text}»"), mark.tone()),
    }
}
