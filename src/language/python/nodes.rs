//! The classes of nodes in a starter, and all that an exported program needs to use them.
//!
//! The text comes from the driver's own modules, so that it cannot differ from what the judge does.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::grammar::GRAMMAR;
use super::types;
use crate::language::export::fresh;
use crate::language::syntax::Code;
use crate::value::NodeType;

const MODULES: [&str; 2] =
    [include_str!("gridjudge_nodes.py"), include_str!("gridjudge_notation.py")];
/// Of this module, they need only `describe`.
const CODEC: &str = include_str!("gridjudge_codec.py");

/// What the annotations of the copied functions name.
pub const IMPORTS: &str = "from typing import Any, Callable, Container\n";

/// What the driver calls the class, and the fields that it has beside `val` as keyword arguments.
fn class_and_links(node: &NodeType) -> (&'static str, &'static str) {
    match node {
        NodeType::List | NodeType::CyclicList { .. } => ("ListNode", "next=None"),
        NodeType::Tree | NodeType::InTree { .. } => ("TreeNode", "left=None, right=None"),
        NodeType::Graph => ("GraphNode", "neighbors=[]"),
        NodeType::RandomList => ("RandomNode", "next=None, random=None"),
    }
}

/// The top-level definitions of the modules, each with its name. Two blank lines lie between them.
fn definitions() -> impl Iterator<Item = (&'static str, &'static str)> {
    let blocks = |module: &'static str| module.trim_end().split("\n\n\n");
    let describe = blocks(CODEC).filter(|text| text.starts_with("def describe("));
    // A module starts with its imports.
    let own = MODULES.into_iter().flat_map(move |module| blocks(module).skip(1));
    own.chain(describe).filter_map(|text| {
        let heading = text.lines().find(|line| !line.starts_with('#'))?;
        let named = heading.trim_start_matches("def ").trim_start_matches("class ");
        Some((named.split(['(', ':']).next()?, text))
    })
}

/// The class as solutions see it.
fn class(node: &NodeType) -> String {
    let (own_name, _) = class_and_links(node);
    let found = definitions().find(|(name, _)| *name == own_name);
    found.expect("the driver has each class").1.replace(own_name, node.class_name())
}

/// The class with only its constructor.
pub fn outline(node: &NodeType) -> String {
    class(node).split("\n\n").next().unwrap_or_default().to_owned()
}

/// Whether the nodes of an argument may form a cycle.
pub fn has_cycles(node: &NodeType) -> bool {
    matches!(node, NodeType::CyclicList { .. } | NodeType::Graph | NodeType::RandomList)
}

/// The statement that has an exported program build its nodes from the class that the file sees.
pub fn adoption(code: &Code<'_>, node: &NodeType) -> String {
    let [makers, maker_of] = ["node_makers", "maker_of"].map(|name| fresh(code, name));
    let mut class = node.class_name().to_owned();
    if has_cycles(node) {
        class = format!("{}({class})", fresh(code, "by_identity"));
    }
    let (_, links) = class_and_links(node);
    format!("{makers}[\"{}\"] = {maker_of}({class}, {links})\n", types::kind(node))
}

/// The classes of `nodes` that the file does not define. They go above its `code`.
pub fn classes(code: &Code<'_>, nodes: &[&NodeType], helpers: &[Code<'_>]) -> String {
    let mut classes = String::new();
    for node in nodes {
        let name = node.class_name();
        let is_defined = |line: &str| line.strip_prefix("class ") == Some(&format!("{name}:"));
        let is_for_helpers = helpers.iter().any(|helper| helper.has(&[name]));
        if is_for_helpers || !code.text.lines().any(is_defined) {
            let _ = write!(classes, "{}\n\n\n", class(node));
        }
        if is_for_helpers {
            let _ = write!(
                classes,
                "# The helper files use it too.\n__import__(\"builtins\").{name} = {name}\n\n\n"
            );
        }
    }
    let functions = functions(code, &classes);
    renamed(code, &classes) + &functions
}

/// The driver's functions that our own `text` uses, directly or not, under names that the file's
/// `code` leaves free.
pub fn functions(code: &Code<'_>, text: &str) -> String {
    let mut needed = BTreeSet::new();
    let mut unread = vec![text];
    while let Some(text) = unread.pop() {
        let user = Code::new(text, &GRAMMAR);
        // The file may have made us add underscores to a name.
        let is_used = |name| user.tokens.iter().any(|word| word.text.trim_end_matches('_') == name);
        for (name, definition) in helper_definitions().filter(|(name, _)| is_used(*name)) {
            if needed.insert(name) {
                unread.push(definition);
            }
        }
    }
    let wanted = helper_definitions().filter(|(name, _)| needed.contains(name));
    renamed(code, &wanted.map(|(_, definition)| format!("{definition}\n\n\n")).collect::<String>())
}

/// The definitions that are no classes.
fn helper_definitions() -> impl Iterator<Item = (&'static str, &'static str)> {
    definitions().filter(|(name, _)| name.starts_with(char::is_lowercase))
}

/// Our own `text`, with other names for those of its functions whose names the file's `code` has.
fn renamed(code: &Code<'_>, text: &str) -> String {
    let ours = Code::new(text, &GRAMMAR);
    let names: Vec<&str> = helper_definitions().map(|(name, _)| name).collect();
    let taken = ours.tokens.iter().filter(|token| names.contains(&token.text));
    ours.edited(taken.map(|token| (token.bytes(), fresh(code, token.text))))
}
