//! The classes of nodes as JavaScript and TypeScript have them.

use std::collections::BTreeMap;

use super::Node;
use crate::language::export::indented;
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

/// A field of a node, which is also an optional parameter of its constructor.
struct Field {
    name: &'static str,
    ty: String,
    default: &'static str,
}

fn fields(node: &NodeType, class: &str) -> Vec<Field> {
    let link = |name| Field { name, ty: format!("{class} | null"), default: "null" };
    let mut fields = vec![Field { name: "val", ty: "number".to_owned(), default: "0" }];
    fields.extend(match node {
        NodeType::List | NodeType::CyclicList { .. } => vec![link("next")],
        NodeType::Tree | NodeType::InTree { .. } => vec![link("left"), link("right")],
        NodeType::Graph => {
            vec![Field { name: "neighbors", ty: format!("{class}[]"), default: "[]" }]
        }
        NodeType::RandomList => vec![link("next"), link("random")],
    });
    fields
}

/// The source of a `class` that is like the one in driver/nodes.cjs.
pub fn definition(language: &Node, node: &NodeType, class: &str) -> String {
    let fields = fields(node, class);
    let each = |write: &dyn Fn(&Field) -> String| fields.iter().map(write).collect::<Vec<_>>();
    let body = indented(&each(&|Field { name, .. }| format!("this.{name} = {name};\n")).concat());
    if let Node::JavaScript = language {
        let params = each(&|Field { name, default, .. }| match node {
            NodeType::RandomList => (*name).to_owned(),
            _ => format!("{name} = {default}"),
        });
        return format!("function {class}({}) {{\n{body}}}\n", params.join(", "));
    }
    let declarations = each(&|Field { name, ty, .. }| format!("{name}: {ty};\n")).concat();
    let params = each(&|Field { name, ty, default }| format!("{name}: {ty} = {default}"));
    let members = format!("{declarations}\nconstructor({}) {{\n{body}}}\n", params.join(", "));
    format!("class {class} {{\n{}}}\n", indented(&members))
}
