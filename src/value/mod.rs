//! Types, signatures and values, and the ways in which people write values down.

mod fault;
pub mod flaw;
mod json;
mod leaves;
mod list;
pub mod marker;
pub mod notation;
mod packed;
pub mod picture;
pub mod random;
pub mod shape;
pub mod signature;
pub mod tree;
pub mod typed;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::iter;

use arcstr::ArcStr;
pub use fault::{Fault, InputFault};
pub use json::{Named, write_list};
pub use leaves::{for_each_leaf, leaves, map_leaves, unmatched};
pub use list::List;
pub use packed::{AsInput, InputRef, Packed};
pub use signature::{Function, Interface, NodeType, Param, PlainType, Type};

use crate::diagnostic::text::{count, head};

/// The most cells that one value may hold.
pub const MAX_CELLS: usize = 4_000_000;
/// The most scalars and lists that are read for one value. It is above [`MAX_CELLS`], since the rows
/// of a board count as well as its cells.
const MAX_PARTS: usize = MAX_CELLS + MAX_CELLS / 8;
/// The deepest that a written value may nest.
pub const MAX_DEPTH: usize = 32;

/// Anything that JSON can hold, except an object. A solution's answer may have the wrong type, so a
/// value does not know its type. A clone shares the items of a list or a text, and so costs little.
#[derive(Debug, Clone, PartialEq, PartialOrd)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Double(f64),
    /// Every text of one character, whatever its type: a board then needs no allocation per cell,
    /// and equal texts are equal values. Build texts with [`Value::text`].
    Char(char),
    Text(ArcStr),
    List(List),
}

/// The arguments of one call; for a class, the list of calls and the list of their arguments.
pub type Input = Vec<Value>;

/// The cells of all the parts of an input.
#[inline(never)]
pub fn cells(input: &[Value]) -> usize {
    input.iter().map(Value::cells).sum()
}

impl Value {
    pub fn text(text: &str) -> Self {
        let mut chars = text.chars();
        match (chars.next(), chars.next()) {
            (Some(only), None) => Self::Char(only),
            _ => Self::Text(text.into()),
        }
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(items.into_iter().collect())
    }

    pub fn ints(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self::List(numbers.into_iter().map(|n| Self::Int(n as i64)).collect())
    }

    pub fn as_text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Char(c) => Some(c.to_string().into()),
            Self::Text(text) => Some(Cow::Borrowed(text)),
            _ => None,
        }
    }

    /// A text without its quotes, or any other value's JSON.
    pub fn bare(&self) -> String {
        self.as_text().map_or_else(|| self.to_string(), Into::into)
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(n) => Some(*n),
            _ => None,
        }
    }

    pub fn as_index(&self) -> Option<usize> {
        match self {
            Self::Int(n) => usize::try_from(*n).ok(),
            _ => None,
        }
    }

    /// A `[row, column]` pair.
    pub fn as_cell(&self) -> Option<(usize, usize)> {
        match self.items() {
            [row, col] => Some((row.as_index()?, col.as_index()?)),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Int(n) => Some(*n as f64),
            Self::Double(x) => Some(*x),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
    }

    /// A list's items; nothing for any other value.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// A list's items, or a text's characters.
    pub fn parts(&self) -> Cow<'_, [Self]> {
        match self {
            Self::Char(_) => Cow::Borrowed(std::slice::from_ref(self)),
            Self::Text(text) => text.chars().map(Self::Char).collect(),
            _ => Cow::Borrowed(self.items()),
        }
    }

    /// The inverse of [`Value::parts`] for a value of type `ty`.
    pub fn from_parts(parts: impl IntoIterator<Item = Self>, ty: &Type) -> Self {
        if !ty.is_string() {
            return Self::list(parts);
        }
        let mut joined = String::new();
        for part in parts {
            match part {
                Self::Char(c) => joined.push(c),
                Self::Text(text) => joined.push_str(&text),
                _ => {}
            }
        }
        Self::text(&joined)
    }

    /// The number of a list's items, of a text's characters, or of a tree's nodes.
    pub fn length(&self) -> usize {
        match self {
            Self::List(items) => items.iter().filter(|item| !item.is_null()).count(),
            other => other.part_count(),
        }
    }

    /// The number of its [`parts`](Self::parts), which need not be made for that.
    pub fn part_count(&self) -> usize {
        match self {
            Self::Char(_) => 1,
            Self::Text(text) => text.chars().count(),
            _ => self.items().len(),
        }
    }

    /// The order of two values of one type: numbers by size, and texts and lists as in a dictionary.
    pub fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Int(one), Self::Int(other)) => one.cmp(other),
            (Self::List(one), Self::List(other)) => {
                let mut orders = one.iter().zip(other.iter()).map(|(one, other)| one.order(other));
                orders.find(|order| order.is_ne()).unwrap_or(one.len().cmp(&other.len()))
            }
            (Self::Char(one), Self::Char(other)) => one.cmp(other),
            (Self::Text(one), Self::Text(other)) => one.cmp(other),
            (Self::Char(one), Self::Text(other)) => iter::once(*one).cmp(other.chars()),
            (Self::Text(one), Self::Char(other)) => one.chars().cmp([*other]),
            _ => match (self.as_number(), other.as_number()) {
                (Some(one), Some(other)) => one.partial_cmp(&other),
                _ => self.partial_cmp(other),
            }
            .unwrap_or(Ordering::Equal),
        }
    }

    /// Rows and columns, going by the first row.
    pub fn shape(&self) -> (usize, usize) {
        let rows = self.items();
        (rows.len(), rows.first().map_or(0, |row| row.part_count()))
    }

    /// The number of scalars and characters, at any depth.
    #[inline]
    pub fn cells(&self) -> usize {
        match self {
            Self::List(items) => cells(items),
            Self::Text(text) => text.chars().count(),
            _ => 1,
        }
    }

    /// The same value, in which each row that equals the `model`'s in that place is shared with it.
    pub fn sharing_rows(self, model: &Self) -> Self {
        let has_rows = self.items().first().is_some_and(Self::is_list);
        if !has_rows || self.items().len() != model.items().len() {
            return self;
        }
        let pairs = self.items().iter().zip(model.items());
        Self::list(pairs.map(|(own, other)| if own == other { other } else { own }).cloned())
    }

    /// The value for use in a sentence: "the number 3", "a list of 2 items".
    pub fn describe(&self) -> String {
        match self {
            Self::Null => "nothing (null)".to_owned(),
            Self::Bool(flag) => format!("the boolean {flag}"),
            Self::Int(_) | Self::Double(_) => format!("the number {self}"),
            Self::Char(_) | Self::Text(_) => format!("the text {}", self.excerpt(40)),
            Self::List(items) if items.is_empty() => "an empty list".to_owned(),
            Self::List(items) => {
                format!("a list of {}", count(items.len(), "item"))
            }
        }
    }

    /// The start of the value's JSON.
    pub fn excerpt(&self, max_chars: usize) -> String {
        head(&self.to_string(), max_chars)
    }
}

/// No parser of ours yields a NaN, so equality is total.
impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Null => {}
            Self::Bool(flag) => flag.hash(state),
            Self::Int(n) => n.hash(state),
            // Adding zero turns -0.0 into 0.0, which it equals.
            Self::Double(x) => (x + 0.0).to_bits().hash(state),
            Self::Char(c) => c.hash(state),
            Self::Text(text) => text.hash(state),
            Self::List(items) => items.hash(state),
        }
    }
}

#[cfg(test)]
pub mod testing {
    use proptest::test_runner::{Config, RngSeed};

    /// The settings of every property test: the same inputs on every run, and no files left.
    pub fn seeded() -> Config {
        Config { rng_seed: RngSeed::Fixed(529), failure_persistence: None, ..Config::default() }
    }

    pub fn json(text: &str) -> super::Value {
        super::Value::from_json(text.as_bytes()).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXTS: [&str; 8] = ["", "B", "a", "aa", "ab", "b", "é", "éa"];

    #[test]
    fn texts_of_any_length_are_ordered_as_strings_are() {
        for one in TEXTS {
            for other in TEXTS {
                let order = Value::text(one).order(&Value::text(other));
                assert_eq!(order, one.cmp(other), "{one} and {other}");
            }
        }
    }

    #[test]
    fn parts_are_counted_as_they_are_made() {
        let others = testing::json("[null, 7, [], [null, [1, 2]]]");
        for value in TEXTS.map(Value::text).iter().chain(others.items()) {
            assert_eq!(value.part_count(), value.parts().len(), "{value}");
        }
    }
}
