//! The methods with which an exported `Main` builds its arguments and prints its answers.

use super::nodes::{self, Provided};
use crate::value::{Function, Interface, NodeType, PlainType, Type};

/// Those that the statements in `calls` need.
pub fn members(calls: &str, interface: &Interface, provided: &Provided) -> String {
    let types: Vec<&Type> = interface.functions().flat_map(Function::types).collect();
    let node_types: Vec<&NodeType> = types.iter().filter_map(|ty| ty.leaf().node()).collect();
    let mut parts = vec![include_str!("exported/show.java").to_owned()];
    let mut add = |part: &str| {
        if parts.iter().all(|earlier| earlier != part) {
            parts.push(part.to_owned());
        }
    };
    if calls.contains("new Literal<") {
        add(include_str!("exported/literal.java"));
    }
    if types.iter().any(|ty| ty.plain_leaf() == PlainType::UInt32) {
        add(include_str!("exported/unsigned.java"));
        add(include_str!("exported/each.java"));
    }
    for node in &node_types {
        add(for_node_type(node));
    }
    if !node_types.is_empty() {
        add(include_str!("exported/each.java"));
        add(include_str!("exported/nodes.java"));
        add(&makers(provided.classes.len() == nodes::classes(interface).len()));
    }
    parts.join("\n")
}

fn for_node_type(node: &NodeType) -> &'static str {
    match node {
        NodeType::List | NodeType::CyclicList { .. } => include_str!("exported/list.java"),
        NodeType::Tree => include_str!("exported/tree.java"),
        NodeType::InTree { .. } => include_str!("exported/in_tree.java"),
        NodeType::Graph => include_str!("exported/graph.java"),
        NodeType::RandomList => include_str!("exported/random_list.java"),
    }
}

/// What makes a single node. A solution's own nodes are made by the very classes of the driver.
fn makers(are_provided: bool) -> String {
    if are_provided {
        return include_str!("exported/provided_nodes.java").to_owned();
    }
    let nested = |file: &str| {
        let without_imports = &file[file.find("/**").unwrap_or(0)..];
        without_imports.replacen("final class", "static final class", 1)
    };
    let classes =
        [include_str!("driver/Maker.java"), include_str!("driver/Lists.java")].map(nested);
    format!("{}\n{}", include_str!("exported/own_nodes.java"), classes.join("\n"))
}
