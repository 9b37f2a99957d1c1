//! A number that depends on another input, such as `len(nums) - 1`.

use std::fmt::{self, Display};

use serde::Deserialize;

use crate::value::Value;
use crate::value::signature::identifier;

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Term {
    /// The input that it speaks of.
    pub name: String,
    /// It is that input's length, and not its value.
    pub is_length: bool,
    pub offset: i64,
}

/// Gives the argument that has a name, if that is known.
pub type Find<'f, 'v> = &'f dyn Fn(&str) -> Option<&'v Value>;

impl Term {
    pub fn length_of(name: &str, offset: i64) -> Self {
        Self { name: name.to_owned(), is_length: true, offset }
    }

    pub fn value(&self, find: Find<'_, '_>) -> Option<i64> {
        let input = find(&self.name)?;
        let base = if self.is_length { input.length() as i64 } else { input.as_int()? };
        Some(base.saturating_add(self.offset))
    }
}

impl TryFrom<String> for Term {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let malformed = "a bound reads \"n\" or \"len(nums)\", and may end in \"+ 1\" or \"- 1\"";
        let text: String = text.split_whitespace().collect();
        let (base, offset) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let offset = if offset.is_empty() { 0 } else { offset.parse().map_err(|_| malformed)? };
        let measured = base.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')'));
        let name = identifier(measured.unwrap_or(base)).map_err(|_| malformed)?;
        Ok(Self { name: name.to_owned(), is_length: measured.is_some(), offset })
    }
}

impl Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_length {
            write!(f, "len({})", self.name)?;
        } else {
            f.write_str(&self.name)?;
        }
        match self.offset {
            0 => Ok(()),
            ..0 => write!(f, " - {}", self.offset.unsigned_abs()),
            _ => write!(f, " + {}", self.offset),
        }
    }
}
