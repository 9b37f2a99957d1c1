//! A guess at what sort of value each expression has, from the ways in which the file uses it.
//!
//! It needs no types, so it works alike in every language. A wrong guess costs only an edit that is
//! tried in vain, or one that is not tried.

use std::collections::HashMap;

use super::links::Links;
use super::tree::{CONNECTIVES, NodeId, Tree};
use crate::language::idioms::{Meaning, Role};

pub const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];
pub const EQUALITIES: [&str; 4] = ["==", "!=", "===", "!=="];
const MEMBERSHIPS: [&str; 4] = ["in", "not in", "is", "is not"];

/// Sorts spread along assignments and comparisons, one step in each pass.
const PASSES: usize = 3;

/// Where the evidence disagrees, the later one here wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Unknown,
    Truth,
    Number,
    Text,
    Collection,
    /// It leads to a node of a list, a tree or a graph, or is null.
    Pointer,
}

impl Sort {
    /// Whether both are the same, as far as they are known.
    pub fn may_be(self, other: Self) -> bool {
        self == other || self == Self::Unknown || other == Self::Unknown
    }
}

pub struct Sorts {
    /// For each node, a text that it shares with those of the same sort, such as `grid[][]`.
    keys: Vec<String>,
    by_key: HashMap<String, Sort>,
}

impl Sorts {
    pub fn of(tree: &Tree<'_>, links: &Links) -> Self {
        let keys = tree.all().map(|node| key(tree, links, node)).collect();
        let by_key = links.given.iter().map(|name| (name.clone(), Sort::Pointer)).collect();
        let mut sorts = Self { keys, by_key };
        for node in tree.all().filter(|&node| tree.is_operand(node)) {
            let is_pointer = links.is_link(tree, node) || links.is_followed(tree, node);
            sorts.learn(node, if is_pointer { Sort::Pointer } else { by_place(tree, node) });
            if links.is_value(tree, node) {
                sorts.learn(node, Sort::Number);
            }
        }
        let pairs: Vec<[NodeId; 2]> = tree.all().flat_map(|node| alike(tree, node)).collect();
        for _ in 0..PASSES {
            for &[one, other] in &pairs {
                for (known, unknown) in [(one, other), (other, one)] {
                    let sort = sorts.sort(tree, known);
                    if sort == Sort::Text || sorts.sort(tree, unknown) <= Sort::Truth {
                        sorts.learn(unknown, sort);
                    }
                }
            }
        }
        sorts
    }

    fn learn(&mut self, node: NodeId, sort: Sort) {
        if !self.keys[node].is_empty() {
            let known = self.by_key.entry(self.keys[node].clone()).or_insert(sort);
            *known = sort.max(*known);
        }
    }

    pub fn of_name(&self, name: &str) -> Sort {
        self.by_key.get(name).copied().unwrap_or(Sort::Unknown)
    }

    /// Whether two variables may have one type, as far as they and their items are known.
    pub fn may_share_type(&self, one: &str, other: &str) -> bool {
        match [one, other].map(|key| self.of_name(key)) {
            [Sort::Collection, Sort::Collection] => {
                self.may_share_type(&format!("{one}[]"), &format!("{other}[]"))
            }
            [first, second] => first.may_be(second),
        }
    }

    /// Whether both are the same variable, or the same kind of part of it.
    pub fn have_same_key(&self, one: NodeId, other: NodeId) -> bool {
        !self.keys[one].is_empty() && self.keys[one] == self.keys[other]
    }

    pub fn sort(&self, tree: &Tree<'_>, node: NodeId) -> Sort {
        let parts = tree.parts(node);
        let operator = tree.operator(node);
        // The pointer that is tested in `cur.val if cur else 0` says nothing of the result.
        let of_part = |&part: &NodeId| match self.sort(tree, part) {
            Sort::Pointer if tree.tester_of(part) == Some(node) => Sort::Unknown,
            sort => sort,
        };
        let of_parts = || parts.iter().map(of_part);
        match tree.role(node) {
            Role::Number | Role::Cast => Sort::Number,
            Role::Text => Sort::Text,
            Role::Boolean => Sort::Truth,
            Role::Collection | Role::Comprehension | Role::Initialiser => Sort::Collection,
            Role::Unary if matches!(operator, "!" | "not") => Sort::Truth,
            Role::Unary if matches!(operator, "-" | "~") => Sort::Number,
            Role::Binary if is_test(operator) => Sort::Truth,
            Role::Binary => {
                of_parts().filter(|&sort| sort != Sort::Pointer).fold(Sort::Number, Sort::max)
            }
            Role::Parentheses | Role::Conditional => of_parts().max().unwrap_or(Sort::Unknown),
            _ if is_size(tree, node) => Sort::Number,
            Role::Call if tree.calls(node, Meaning::GivesNumber) => Sort::Number,
            _ => self.of_name(&self.keys[node]),
        }
    }
}

/// Whether an expression with this operator is true or false.
pub fn is_test(operator: &str) -> bool {
    [ORDERINGS, EQUALITIES, CONNECTIVES, MEMBERSHIPS].iter().any(|group| group.contains(&operator))
}

/// Whether the node is the size of a collection.
pub fn is_size(tree: &Tree<'_>, node: NodeId) -> bool {
    match tree.role(node) {
        Role::Call => tree.calls(node, Meaning::Size),
        Role::Member => tree
            .parts(node)
            .last()
            .is_some_and(|&last| tree.idioms.means(tree.code(last), Meaning::Size)),
        _ => false,
    }
}

/// Whether the node is a collection of which only the size is taken.
pub fn is_measured(tree: &Tree<'_>, node: NodeId) -> bool {
    let is_sole_operand = tree.is_base(node) || tree.parent_role(node) == Role::Arguments;
    is_sole_operand
        && tree.parent_role(node) != Role::Subscript
        && tree.upwards(node).skip(1).take(2).any(|outer| is_size(tree, outer))
}

fn key(tree: &Tree<'_>, links: &Links, node: NodeId) -> String {
    if let Some(inner) = links.wrapped_in(tree, node) {
        return key(tree, links, inner);
    }
    let parts = tree.parts(node);
    match (tree.role(node), parts.first(), parts.last()) {
        (Role::Name | Role::Field, ..) => tree.code(node).to_owned(),
        (Role::Subscript, Some(&base), _) => key(tree, links, base) + "[]",
        // A variable called `left` is often a number, such as the height of `node.left`.
        (Role::Member, ..) if links.is_link(tree, node) => ".link".to_owned(),
        (Role::Member, _, Some(&member)) => tree.code(member).to_owned(),
        (Role::Call, ..) => format!("{}()", tree.callee(node)),
        _ => String::new(),
    }
}

/// The sort that the node's place asks for.
fn by_place(tree: &Tree<'_>, node: NodeId) -> Sort {
    let parent = tree.parent(node);
    let grandparent = tree.parent(parent);
    let operator = tree.operator(parent);
    if tree.tester_of(node).is_some() {
        return Sort::Truth;
    }
    match tree.role(parent) {
        Role::Subscript if tree.is_base(node) => Sort::Collection,
        // A number has methods in some languages.
        _ if tree.is_base(node) => {
            let first_word = tree.callee(grandparent).split('_').next().unwrap_or_default();
            let is_arithmetic = tree.idioms.means(first_word, Meaning::NumberMethod);
            if is_arithmetic { Sort::Number } else { Sort::Collection }
        }
        Role::Subscript | Role::Range | Role::Size | Role::Increment | Role::Cast => Sort::Number,
        Role::Arguments if tree.role(grandparent) == Role::Subscript => Sort::Number,
        Role::Arguments if is_size(tree, grandparent) => Sort::Collection,
        Role::Arguments if tree.calls(grandparent, Meaning::TakesNumbers) => Sort::Number,
        Role::ForEach if matches!(tree.field(node), "right" | "value") => Sort::Collection,
        Role::Binary if CONNECTIVES.contains(&operator) => Sort::Truth,
        Role::Binary if MEMBERSHIPS.contains(&operator) || EQUALITIES.contains(&operator) => {
            let is_searched = operator.ends_with("in") && tree.parts(parent).last() == Some(&node);
            if is_searched { Sort::Collection } else { Sort::Unknown }
        }
        Role::Binary => Sort::Number,
        Role::Unary if matches!(operator, "!" | "not") => Sort::Truth,
        Role::Assignment if matches!(operator, "+=" | "-=" | "*=") => Sort::Number,
        _ => Sort::Unknown,
    }
}

/// The pairs of nodes that `node` shows to be of one sort: the sides of an assignment, a
/// declaration or an equality, and the arguments of two calls of one function.
fn alike(tree: &Tree<'_>, node: NodeId) -> Vec<[NodeId; 2]> {
    let parts = tree.parts(node);
    let sides = match tree.role(node) {
        Role::Binary if EQUALITIES.contains(&tree.operator(node)) => {
            parts.first().copied().zip(parts.last().copied())
        }
        Role::Call => return arguments_in_step(tree, node),
        Role::Binary | Role::ForEach | Role::Binder => None,
        _ if tree.parent_role(node) == Role::Comprehension => None,
        _ => tree.name_and_value(node),
    };
    match sides {
        Some((left, right))
            if tree.role(left) == Role::Arguments && tree.role(right) == Role::Arguments =>
        {
            let pairs = tree.parts(left).into_iter().zip(tree.parts(right));
            pairs.map(|(left, right)| [left, right]).collect()
        }
        Some((left, right)) => vec![[left, right]],
        None => Vec::new(),
    }
}

/// Each argument of `call`, with the one in its place in the next call of the same function.
fn arguments_in_step(tree: &Tree<'_>, call: NodeId) -> Vec<[NodeId; 2]> {
    let is_alike = |&other: &NodeId| {
        tree.role(other) == Role::Call
            && tree.child(other, "function").map(|name| tree.code(name))
                == tree.child(call, "function").map(|name| tree.code(name))
            && tree.callee(other) == tree.callee(call)
    };
    let arguments = tree.arguments(call);
    // Methods such as `add` take anything, but a function of several arguments seldom does.
    if arguments.len() < 2 {
        return Vec::new();
    }
    let Some(other) = tree.all().skip(call + 1).find(is_alike) else { return Vec::new() };
    arguments.into_iter().zip(tree.arguments(other)).map(|(one, other)| [one, other]).collect()
}
