//! The texts that drivers write where LeetCode's notation cannot say what a pointer leads to.
//!
//! No node holds a text, so an answer with a marker in it never has the right type.

use super::Value;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Marker {
    /// `"@2"`: the node with this number again. Nodes count from 0 in the order in which they are
    /// written, without the nulls.
    Again(usize),
    /// `"input"`: one of the argument's own nodes, in an answer that must be a copy.
    Input,
    /// `"outside"`: a random pointer's target, which is no node of the list.
    Outside,
    /// `"values 1 2 2"`: a whole graph that has no notation, since it does not start at node 1 or
    /// its nodes do not hold 1 to n, each once. These are its values, in the order of a search.
    Values(Vec<i64>),
}

impl Marker {
    pub fn read(value: &Value) -> Option<Self> {
        let Value::Text(text) = value else { return None };
        if let Some(number) = text.strip_prefix('@') {
            return number.parse().ok().map(Self::Again);
        }
        if let Some(values) = text.strip_prefix("values ") {
            let values: Option<_> = values.split(' ').map(|value| value.parse().ok()).collect();
            return values.map(Self::Values);
        }
        match &**text {
            "input" => Some(Self::Input),
            "outside" => Some(Self::Outside),
            _ => None,
        }
    }
}

/// The marker for a pointer to the node with this `number`.
pub fn again(number: usize) -> Value {
    Value::text(&format!("@{number}"))
}
