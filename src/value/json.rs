//! Values as strict JSON: what travels to and from workers, and what reports hold.

use std::fmt::{self, Display};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{MAX_PARTS, Param, Value};

impl Value {
    pub fn from_json(json: &[u8]) -> serde_json::Result<Self> {
        serde_json::from_slice(json)
    }
}

/// Reads what [`write_list`] or serde_json wrote of a value, however large that was.
pub(super) fn read_own(json: &[u8]) -> Value {
    let mut deserializer = serde_json::Deserializer::from_slice(json);
    let read = Bounded(&mut Reading::within(usize::MAX)).deserialize(&mut deserializer);
    read.expect("a value's own JSON can be read")
}

/// Appends the JSON of a list. It is serde_json's to the byte, with a short cut for characters
/// and whole numbers, which are most of what workers are sent.
pub fn write_list(items: &[Value], out: &mut Vec<u8>) -> serde_json::Result<()> {
    out.push(b'[');
    for item in items {
        match *item {
            Value::Char(plain @ ('#'..='[' | ']'..='~')) => {
                out.extend_from_slice(&[b'"', plain as u8, b'"', b',']);
                continue;
            }
            Value::Int(digit @ 0..=9) => out.push(b'0' + digit as u8),
            Value::Int(n) => out.extend_from_slice(itoa::Buffer::new().format(n).as_bytes()),
            Value::List(ref inner) => write_list(inner, out)?,
            _ => serde_json::to_writer(&mut *out, item)?,
        }
        out.push(b',');
    }
    if !items.is_empty() {
        // The last item has no comma after it.
        out.pop();
    }
    out.push(b']');
    Ok(())
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Int(n) => serializer.serialize_i64(*n),
            Self::Double(x) => serializer.serialize_f64(*x),
            Self::Char(c) => serializer.serialize_char(*c),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items.iter()),
        }
    }
}

/// An input as an object with one key per parameter.
pub struct Named<'a>(pub &'a [Param], pub &'a [Value]);

impl Serialize for Named<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|param| &param.name).zip(self.1))
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Bounded(&mut Reading::within(MAX_PARTS)).deserialize(deserializer)
    }
}

struct Reading {
    parts_left: usize,
    /// The items of the lists that are not closed yet, those of the outermost first.
    open_items: Vec<Value>,
}

impl Reading {
    fn within(max_parts: usize) -> Self {
        Self { parts_left: max_parts, open_items: Vec::new() }
    }
}

/// Reads a value out of a budget of items, since a short text can stand for a large tree.
struct Bounded<'a>(&'a mut Reading);

impl<'de> DeserializeSeed<'de> for Bounded<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        let left = self.0.parts_left.checked_sub(1);
        self.0.parts_left = left.ok_or_else(|| de::Error::custom("it holds too many values"))?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Bounded<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, a boolean, a string or an array")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, n: i64) -> Result<Value, E> {
        Ok(Value::Int(n))
    }

    fn visit_u64<E>(self, n: u64) -> Result<Value, E> {
        Ok(i64::try_from(n).map_or(Value::Double(n as f64), Value::Int))
    }

    fn visit_f64<E: de::Error>(self, x: f64) -> Result<Value, E> {
        if x.is_finite() { Ok(Value::Double(x)) } else { Err(E::custom("not a finite number")) }
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Value, A::Error> {
        let first = self.0.open_items.len();
        while let Some(item) = seq.next_element_seed(Bounded(self.0))? {
            self.0.open_items.push(item);
        }
        Ok(Value::list(self.0.open_items.drain(first..)))
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<Value, A::Error> {
        Err(de::Error::custom("an object is not a value of any type"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::testing::json;

    #[test]
    fn the_short_cut_writes_what_serde_json_does() {
        let cells = ('\0'..='\u{ff}')
            .map(Value::Char)
            .chain((-11..11).chain([i64::MIN, i64::MAX]).map(Value::Int));
        let items: Vec<Value> = cells.chain([json(r#"[[], [[]], ["ab", 0.5], null]"#)]).collect();
        let mut written = Vec::new();
        write_list(&items, &mut written).unwrap();
        assert_eq!(written, serde_json::to_vec(&items).unwrap());
    }
}
