//! Reading and checking the notation of trees, graphs and lists with random pointers.

use super::{conform, mismatch, read, read_scalar};
use crate::value::picture::Hints;
use crate::value::tree::Tree;
use crate::value::{Fault, PlainType, Type, Value, notation};

/// Whether `word` is one of those that people write for a missing node.
pub fn is_gap_word(word: &str) -> bool {
    ["null", "none", "nil", "nullptr", "#"].iter().any(|gap| gap.eq_ignore_ascii_case(word.trim()))
}

/// Reads a tree, and gives it the one spelling that drivers write: with no null at its end.
pub(super) fn read_tree(items: &[Value]) -> Result<Value, Fault> {
    let mut items = read_ints_with_gaps(items)?;
    while items.last().is_some_and(Value::is_null) {
        items.pop();
    }
    Tree::check(&items)?;
    Ok(Value::list(items))
}

pub(super) fn read_random_list(items: &[Value]) -> Result<Value, Fault> {
    let mut nodes = Vec::new();
    for (at, item) in items.iter().enumerate() {
        let Value::List(pair) = item else { return Err(not_a_random_node(item).within(at)) };
        nodes.push(Value::list(read_ints_with_gaps(pair).map_err(|fault| fault.within(at))?));
    }
    let list = Value::list(nodes);
    conform_random_list(&list)?;
    Ok(list)
}

/// TOML has no null, so the word may stand in quotes.
fn read_ints_with_gaps(items: &[Value]) -> Result<Vec<Value>, Fault> {
    let read_at = |(at, item): (usize, Value)| {
        let is_gap = item == Value::Null || item.as_text().is_some_and(|word| is_gap_word(&word));
        if is_gap {
            return Ok(Value::Null);
        }
        read_scalar(item, &Type::Int, &Hints::default()).map_err(|fault| fault.within(at))
    };
    items.iter().cloned().enumerate().map(read_at).collect()
}

/// Reads nodes that have no brackets around them: `1, null, 2`, or a list's `1 -> 2 -> null`.
pub(super) fn read_nodes_from_text(text: &str, ty: &Type, hints: &Hints) -> Result<Value, Fault> {
    if ty.depth() > 1 {
        return Err(mismatch(&Value::text(text), ty));
    }
    notation::check_size(text)?;
    let spaced = text.replace("->", " ").replace([',', '→'], " ");
    let mut words: Vec<&str> = spaced.split_whitespace().collect();
    if words.last().is_some_and(|last| is_gap_word(last)) {
        words.pop();
    }
    read(Value::List(words.into_iter().map(Value::text).collect()), ty, hints)
}

/// Checks that a driver could build a tree or a graph from a list whose items have the right type.
pub(super) fn check_links(list: &Value, ty: &Type) -> Result<(), Fault> {
    if ty.is_tree() {
        return Tree::check(list.items());
    }
    if ty.plain() != PlainType::Graph {
        return Ok(());
    }
    let nodes = list.items().len();
    for (at, row) in list.items().iter().enumerate() {
        let is_node =
            |neighbour: &Value| neighbour.as_index().is_some_and(|n| (1..=nodes).contains(&n));
        if let Some(place) = row.items().iter().position(|neighbour| !is_node(neighbour)) {
            let message = format!("there is no node {}", row.items()[place]);
            return Err(Fault::new(message, format!("use 1 to {nodes}")).within(place).within(at));
        }
    }
    Ok(())
}

pub(super) fn conform_random_list(list: &Value) -> Result<(), Fault> {
    let length = list.items().len();
    for (at, node) in list.items().iter().enumerate() {
        let [value, random] = node.items() else { return Err(not_a_random_node(node).within(at)) };
        conform(value, &Type::Int).map_err(|fault| fault.within(0).within(at))?;
        if !random.is_null() && random.as_index().is_none_or(|index| index >= length) {
            let message = format!("the list has no node at index {}", random.excerpt(40));
            let help = format!("use null, or 0 to {}", length - 1);
            return Err(Fault::new(message, help).within(1).within(at));
        }
    }
    Ok(())
}

fn not_a_random_node(found: &Value) -> Fault {
    let message = format!("expected a value and an index, found {}", found.describe());
    Fault::new(message, "write a pair such as [7, null] or [7, 0]")
}
