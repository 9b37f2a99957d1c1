//! Matching the patterns of a language's table against code, and filling in its templates.

use super::tree::{NodeId, Tree};
use crate::language::idioms::{Idioms, Role};

const HOLES: [&str; 2] = ["$a", "$b"];

/// The node that stands for each of the holes.
type Bound = [Option<NodeId>; 2];

/// If all of `node` matches `pattern`, this is `template` with the code for each hole put in.
pub fn rewrite(tree: &Tree<'_>, node: NodeId, pattern: &str, template: &str) -> Option<String> {
    let words: Vec<&str> = pattern.split(' ').collect();
    let bound = match_from(tree, node, tree.within(node).end, &words, [None; 2])?;
    let is_unfit = |(hole, node): (&&str, Option<NodeId>)| {
        is_base_in(template, hole, tree.idioms)
            && node.is_some_and(|node| !can_be_base(tree.role(node)))
    };
    if HOLES.iter().zip(bound).any(is_unfit) {
        return None;
    }
    Some(fill(template, &bound.map(|node| node.map_or("", |node| tree.code(node)))))
}

/// Whether the template takes a member or the items of what stands in `hole`.
fn is_base_in(template: &str, hole: &str, idioms: &Idioms) -> bool {
    template.match_indices(hole).any(|(at, _)| {
        let (before, after) = (&template[..at], &template[at + hole.len()..]);
        let has_member = after.starts_with('.') && !after.starts_with("..");
        has_member
            || after.starts_with('[')
            || idioms.before_collection.is_some_and(|words| before.ends_with(words))
    })
}

fn can_be_base(role: Role) -> bool {
    use Role::*;
    matches!(
        role,
        Name | Member
            | Subscript
            | Call
            | Parentheses
            | Collection
            | Comprehension
            | Text
            | Expression
    )
}

/// `template` with `codes` in its holes.
pub fn fill(template: &str, codes: &[&str]) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some(at) = rest.find('$') {
        let hole = HOLES.iter().position(|hole| rest[at..].starts_with(hole));
        filled += &rest[..at];
        filled += hole.map_or("", |hole| codes[hole]);
        rest = &rest[at + "$a".len()..];
    }
    filled + rest
}

/// Matches `words` against the nodes from `next` up to `end`.
fn match_from(
    tree: &Tree<'_>,
    next: NodeId,
    end: NodeId,
    words: &[&str],
    bound: Bound,
) -> Option<Bound> {
    let Some((&word, later_words)) = words.split_first() else {
        return (next == end).then_some(bound);
    };
    if next == end {
        return None;
    }
    let code = tree.code(next);
    let after = tree.within(next).end;
    let is_leaf = after == next + 1;
    if let Some(hole) = HOLES.iter().position(|&hole| hole == word) {
        if !tree.kind(next).is_empty() && bound[hole].is_none_or(|known| tree.code(known) == code) {
            let mut extended = bound;
            extended[hole] = Some(next);
            if let Some(found) = match_from(tree, after, end, later_words, extended) {
                return Some(found);
            }
        }
    } else if is_leaf && (code == word || code.replace(' ', "_") == word) {
        return match_from(tree, after, end, later_words, bound);
    }
    // The node after one with children is its first child.
    if is_leaf { None } else { match_from(tree, next + 1, end, words, bound) }
}

/// The words of some code.
pub fn words_in(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
