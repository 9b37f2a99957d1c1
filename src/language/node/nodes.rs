//! The classes of nodes as JavaScript and TypeScript have them.

use std::collections::BTreeMap;

use crate::language::syntax::Code;
use crate::value::{Interface, NodeType};

/// What LeetCode once called `_Node`. A browser has a class of that name.
const OLDER_NAME: &str = "Node";

/// What LeetCode calls the class today.
pub fn class_name(node: &NodeType) -> &'static str {
    if node.class_name() == OLDER_NAME { "_Node" } else { node.class_name() }
}

pub fn is_class_name(name: &str) -> bool {
    ["ListNode", "TreeNode", "_Node", OLDER_NAME].contains(&name)
}

/// What the file calls the class.
pub fn name_in(code: &Code<'_>, node: &NodeType) -> &'static str {
    let is_older = code.has(&[node.class_name()]) && !code.has(&[class_name(node)]);
    if is_older { node.class_name() } else { class_name(node) }
}

/// What the file calls each class that `interface` has, by the driver's name for the class.
pub fn class_names(code: &Code<'_>, interface: &Interface) -> BTreeMap<&'static str, &'static str> {
    interface.node_types().into_iter().map(|node| (kind(node), name_in(code, node))).collect()
}

/// A `NodeKind` of driver/task.cjs.
fn kind(node: &NodeType) -> &'static str {
    if let NodeType::InTree { .. } = node { &NodeType::Tree } else { node }.driver_name()
}
