//! How Go spells each type and its values.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::language::export::{self, Escape, listed};
use crate::value::signature::NodeType;
use crate::value::{Interface, Type, Value};

/// Gives the expression that builds some nodes.
pub type NodeLiteral<'a> = &'a dyn Fn(&Value, &NodeType) -> String;

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int => "int".to_owned(),
        Type::Long => "int64".to_owned(),
        Type::Double => "float64".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Char => "byte".to_owned(),
        Type::String => "string".to_owned(),
        Type::UInt32 => "uint32".to_owned(),
        Type::Void => String::new(),
        Type::Node(node) => format!("*{}", node.class_name()),
        Type::Array(item) => format!("[]{}", spell(item)),
    }
}

/// The struct that `node` points to.
pub fn definition(node: &NodeType) -> &'static str {
    let file = match node {
        NodeType::List | NodeType::CyclicList { .. } => include_str!("definitions/list.go"),
        NodeType::Tree | NodeType::InTree { .. } => include_str!("definitions/tree.go"),
        NodeType::Graph => include_str!("definitions/graph.go"),
        NodeType::RandomList => include_str!("definitions/random_list.go"),
    };
    file.trim_start_matches("package definitions\n\n")
}

/// The node types of `interface` whose names are `wanted`, with a blank line before each.
pub fn definitions(interface: &Interface, wanted: impl Fn(&str) -> bool) -> String {
    let nodes = interface.node_types().into_iter().filter(|node| wanted(node.class_name()));
    nodes.flat_map(|node| ["\n", definition(node)]).collect()
}

/// The argument for a parameter that the solution has `declared` with this Go type.
pub fn argument(value: &Value, ty: &Type, declared: &str, nodes: NodeLiteral<'_>) -> String {
    if let Some(item) = declared.strip_prefix("...") {
        literal(value, ty, &format!("[]{item}"), Place::Alone, nodes) + "..."
    } else if let (Some(list), Some(item)) = (declared.strip_prefix('*'), ty.item()) {
        format!("&{list}{}", items(value, item, list, nodes))
    } else {
        literal(value, ty, declared, Place::Alone, nodes)
    }
}

#[derive(Clone, Copy)]
enum Place {
    Alone,
    /// Inside another literal, a list need not name its type.
    Inside,
}

fn literal(
    value: &Value,
    ty: &Type,
    declared: &str,
    place: Place,
    nodes: NodeLiteral<'_>,
) -> String {
    match ty {
        Type::Char if declared == "string" => export::scalar(value, &Type::String, Escape::Unicode),
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::String
        | Type::Void
        | Type::UInt32 => export::scalar(value, ty, Escape::Unicode),
        Type::Node(node) => nodes(value, node),
        Type::Array(item) => match (export::as_row(value, ty), place) {
            (Some(row), _) if matches!(declared, "[]byte" | "[]rune") => {
                format!("{declared}({})", export::quoted(&row, '"', Escape::Unicode))
            }
            (_, Place::Alone) => format!("{declared}{}", items(value, item, declared, nodes)),
            (_, Place::Inside) => items(value, item, declared, nodes),
        },
    }
}

/// The items of a `list` of the Go type `declared`, in braces.
fn items(list: &Value, item_type: &Type, declared: &str, nodes: NodeLiteral<'_>) -> String {
    let declared_item = declared.split_once(']').map_or("", |(_, rest)| rest);
    listed("{", list, |item| literal(item, item_type, declared_item, Place::Inside, nodes), "}")
}

/// The call that prints `expression`, which holds no nodes, on a line.
pub fn print(expression: &str, ty: &Type) -> String {
    format!("fmt.Printf(\"{}\\n\", {expression})", format_verb(ty))
}

fn format_verb(ty: &Type) -> &'static str {
    match ty {
        Type::Char | Type::String => "%q",
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Void
        | Type::UInt32
        | Type::Node(_) => "%v",
        Type::Array(item) => format_verb(item),
    }
}
