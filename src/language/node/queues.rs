//! Which version of LeetCode's priority queues a solution was written for.
//!
//! `new MinPriorityQueue()` gives back `{ element, priority }` in versions 4 and 5, and the element
//! itself in version 6. No call tells the two apart, but the way in which the results are read does.

use serde::Serialize;

use crate::language::job::Job;
use crate::language::syntax::{Code, Grammar};

/// The fields of what the older versions give back.
const ENTRY_FIELDS: [&str; 2] = ["element", "priority"];

/// `driver/queues.cjs` says how a queue behaves in each of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Dialect {
    /// The solution reads a field that none of its own objects has, so that comes from a queue.
    Entries,
    /// It names neither field.
    Elements,
    /// It names a field that may belong to its own objects.
    Either,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mention {
    Read,
    /// The field is set or declared, or may be.
    Other,
}

pub fn dialect(job: &Job<'_>) -> Dialect {
    dialect_of(job.texts(), job.source.grammar())
}

fn dialect_of<'a>(texts: impl Iterator<Item = &'a str>, grammar: &'static Grammar) -> Dialect {
    let files: Vec<Code<'_>> = texts
        .filter(|text| ENTRY_FIELDS.iter().any(|field| text.contains(field)))
        .map(|text| Code::new(text, grammar))
        .collect();
    let mut dialect = Dialect::Elements;
    for field in ENTRY_FIELDS {
        let mut mentions = Vec::new();
        for code in &files {
            mentions.extend((0..code.tokens.len()).filter_map(|at| mention(code, at, field)));
        }
        if mentions.contains(&Mention::Other) {
            dialect = Dialect::Either;
        } else if mentions.contains(&Mention::Read) {
            return Dialect::Entries;
        }
    }
    dialect
}

/// How the token at `at` uses `field` as a property. A variable of that name is no mention.
fn mention(code: &Code<'_>, at: usize, field: &str) -> Option<Mention> {
    let word = code.word(at);
    if word.starts_with('`') && word.contains("${") && word.contains(&format!(".{field}")) {
        return Some(Mention::Read);
    }
    if word.trim_matches(['"', '\'', '`']) != field {
        return None;
    }
    let is_quoted = word != field;
    let access = |after: usize| {
        let is_assigned = code.word(after) == "=" && code.word(after + 1) != "=";
        if is_assigned { Mention::Other } else { Mention::Read }
    };
    match code.word(at.wrapping_sub(1)) {
        // Three dots spread a variable.
        "." if code.word(at.wrapping_sub(2)) == "." => None,
        "." => Some(access(at + 1)),
        "[" if is_quoted && code.word(at + 1) == "]" => Some(access(at + 2)),
        "{" | "," if !is_quoted => key_mention(code, at),
        "public" | "private" | "protected" | "readonly" | "get" => Some(Mention::Other),
        _ if is_quoted || is_class_field(code, at) => Some(Mention::Other),
        _ => None,
    }
}

/// The same for a name that follows a brace or a comma, and so may be the key of an object.
fn key_mention(code: &Code<'_>, at: usize) -> Option<Mention> {
    let is_around =
        |&open: &usize| matches!(code.word(open), "(" | "[" | "{") && code.partner(open) > at;
    let open = (0..at).rfind(is_around).filter(|&open| code.word(open) == "{")?;
    let close = code.partner(open);
    let before = [2, 1].map(|back| code.word(open.wrapping_sub(back)));
    let after = [1, 2].map(|ahead| code.word(close + ahead));
    match (before, after) {
        // The option `{ priority: … }` is not a field of any element.
        ([class, "("], _) if class.ends_with("PriorityQueue") => None,
        ([_, "const" | "let" | "var"], _) | ([_, "("], ["=", _] | [")", "=>"]) => {
            Some(Mention::Read)
        }
        _ => Some(Mention::Other),
    }
}

fn is_class_field(code: &Code<'_>, at: usize) -> bool {
    code.enclosing(at).is_some_and(|open| code.mentions(code.header(open), "class"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::node::grammar::TYPESCRIPT;

    #[test]
    fn the_dialect_follows_from_how_results_are_read() {
        for (text, wanted) in [
            ("q.enqueue(1, 2); q.dequeue(); // .element", Dialect::Elements),
            ("for (const element of all) q.enqueue([element, priority])", Dialect::Elements),
            ("f(...element)", Dialect::Elements),
            ("q.dequeue().element", Dialect::Entries),
            ("q.front()?.priority === 1", Dialect::Entries),
            ("q.front()['element']", Dialect::Entries),
            ("`${q.front().element}`", Dialect::Entries),
            ("const { element: [r, c], priority } = q.dequeue()", Dialect::Entries),
            ("q.toArray().map(({ element }) => element)", Dialect::Entries),
            ("new MinPriorityQueue({ priority: f }); q.front().priority", Dialect::Entries),
            ("q.enqueue({ priority: 1 }); q.dequeue().element.priority", Dialect::Entries),
            ("q.enqueue({ cell, priority }); q.dequeue().priority", Dialect::Either),
            ("this.element = 1; q.dequeue().element", Dialect::Either),
            ("class A { b = 1; priority = 2 } a.priority", Dialect::Either),
            ("class A { constructor(public priority) {} } a.priority", Dialect::Either),
            ("function f(a, { element }) {}", Dialect::Either),
            ("_.map(q.toArray(), 'element')", Dialect::Either),
        ] {
            assert_eq!(dialect_of([text].into_iter(), &TYPESCRIPT), wanted, "{text}");
        }
    }
}
