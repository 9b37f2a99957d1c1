//! The members by which a file's nodes lead to each other, such as `next` and `left`.
//!
//! A file gets the edits of pointers only if it has such members, or is given nodes.

use super::patterns::words_in;
use super::tree::{NodeId, Tree};
use crate::language::idioms::{Meaning, Role};
use crate::value::{NodeType, Param};

/// The name of the variable in which an edit keeps a link that is about to be overwritten.
pub const SAVED: &str = "saved";

const LINKS: [&str; 5] = ["next", "prev", "random", "left", "right"];
const ARITHMETIC: [&str; 9] = ["+", "-", "*", "/", "%", "<", "<=", ">", ">="];

pub struct Links {
    /// The links that the nodes have, even if the file forgets one of them.
    pub names: Vec<String>,
    /// The member that holds a node's value.
    pub value: String,
    /// The member that holds the neighbours of a graph's node.
    neighbours: String,
    /// The names of the problem's parameters that are nodes.
    pub given: Vec<String>,
    pub has_nodes: bool,
}

impl Links {
    pub fn of<'p>(tree: &Tree<'_>, params: impl IntoIterator<Item = &'p Param>) -> Self {
        let spelt = |name: &str| {
            let capitals = usize::from(tree.idioms.pointers.are_capitalised);
            name[..capitals].to_uppercase() + &name[capitals..]
        };
        let members: Vec<(NodeId, &str)> =
            tree.all().filter_map(|node| Some((node, member_name(tree, node)?))).collect();
        // The `left` of a rectangle is a number, and the `next` of a trie is a collection.
        let is_used = |name: &str| {
            let name = spelt(name);
            let uses = members.iter().filter(|(_, used)| *used == name);
            let others = uses.clone().filter(|&&(node, _)| is_number_or_collection(tree, node));
            uses.count() > 2 * others.count()
        };
        let mut known: Vec<&str> = Vec::new();
        let mut given = Vec::new();
        for param in params {
            known.extend(param.ty.leaf().node().map(links_of).unwrap_or_default());
            given.extend(param.ty.node().map(|_| param.name.clone()));
        }
        if is_used("left") || is_used("right") {
            known.extend(links_of(&NodeType::Tree));
        }
        let links = LINKS.into_iter().filter(|name| is_used(name) || known.contains(name));
        let names: Vec<String> = links.map(spelt).collect();
        let has_nodes = !names.is_empty() || !given.is_empty();
        Self { names, value: spelt("val"), neighbours: spelt("neighbors"), given, has_nodes }
    }

    /// Whether the node is one such as `cur.next`.
    pub fn is_link(&self, tree: &Tree<'_>, node: NodeId) -> bool {
        self.has_nodes
            && member_name(tree, node).is_some_and(|name| self.names.iter().any(|own| own == name))
    }

    /// Whether the node is one such as `cur.val`.
    pub fn is_value(&self, tree: &Tree<'_>, node: NodeId) -> bool {
        self.has_nodes && member_name(tree, node) == Some(&self.value)
    }

    pub fn is_null(&self, tree: &Tree<'_>, node: NodeId) -> bool {
        self.has_nodes
            && !tree.kind(node).is_empty()
            && tree.idioms.pointers.nulls.contains(&tree.code(node))
    }

    /// Whether the node is a pointer through which a member is reached, as `cur` is in `cur.val`.
    pub fn is_followed(&self, tree: &Tree<'_>, node: NodeId) -> bool {
        let member = tree.parent(node);
        let is_of_node = || {
            self.is_link(tree, member)
                || self.is_value(tree, member)
                || member_name(tree, member) == Some(&self.neighbours)
        };
        // In C, what stands before a dot is a struct, and no pointer to one.
        let has_arrow = || tree.idioms.pointers.arrow == "." || tree.operator(member) != ".";
        self.has_nodes && tree.is_base(node) && is_of_node() && has_arrow()
    }

    pub fn are_named_in(&self, code: &str) -> bool {
        words_in(code).any(|word| self.names.iter().any(|name| name == word))
    }

    /// What the node only wraps, borrows or declares, as `Some(cur)` and `cur.clone()` do `cur`.
    pub fn wrapped_in(&self, tree: &Tree<'_>, node: NodeId) -> Option<NodeId> {
        let pointers = &tree.idioms.pointers;
        match tree.role(node) {
            _ if !self.has_nodes => None,
            Role::Call if pointers.wrappers.contains(&tree.callee(node)) => {
                let called = tree.child(node, "function")?;
                let is_method = tree.role(called) == Role::Member;
                tree.arguments(node).pop().or(is_method.then(|| tree.children(called)[0]))
            }
            Role::Expression if pointers.are_owned => tree.child(node, "value"),
            Role::Other if tree.field(node) == "declarator" => tree.child(node, "declarator"),
            _ => None,
        }
    }
}

fn links_of(node: &NodeType) -> &'static [&'static str] {
    match node {
        NodeType::List | NodeType::CyclicList { .. } => &["next"],
        NodeType::Tree | NodeType::InTree { .. } => &["left", "right"],
        NodeType::RandomList => &["next", "random"],
        NodeType::Graph => &[],
    }
}

/// The name of the member that the node reads or sets, unless that is a method or one of `self`.
pub fn member_name<'s>(tree: &Tree<'s>, node: NodeId) -> Option<&'s str> {
    if tree.role(node) != Role::Member || tree.field(node) == "function" {
        return None;
    }
    let [base, .., name] = *tree.children(node) else { return None };
    (!tree.idioms.means(tree.code(base), Meaning::Receiver)).then(|| tree.code(name))
}

fn is_number_or_collection(tree: &Tree<'_>, node: NodeId) -> bool {
    let parent = tree.parent(node);
    match tree.role(parent) {
        Role::Binary => ARITHMETIC.contains(&tree.operator(parent)),
        Role::Subscript => tree.is_base(node),
        Role::Increment | Role::Range => true,
        // Only an owned pointer has methods.
        Role::Call | Role::Member if !tree.idioms.pointers.are_owned => {
            tree.is_base(node) && member_name(tree, parent).is_none()
        }
        _ => false,
    }
}
