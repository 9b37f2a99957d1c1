//! How Python spells each type and its values.
//!
//! The driver passes plain values on as JSON gives them, and gridjudge_codec.py writes the answers.
//! It is told the types only so that gridjudge_shapes.py can build and write nodes.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::names;
use crate::language::export::{self, Escape, fresh, listed};
use crate::language::syntax::Code;
use crate::value::{Function, NodeType, Type, Value};

/// The annotation in a starter.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long | Type::UInt32 => "int".to_owned(),
        Type::Double => "float".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Char | Type::String => "str".to_owned(),
        Type::Void => "None".to_owned(),
        Type::Node(NodeType::InTree { .. }) => "TreeNode".to_owned(),
        Type::Node(node) => format!("Optional[{}]", node.class_name()),
        Type::Array(item) => format!("List[{}]", spell(item)),
    }
}

/// Nodes are built by the functions of gridjudge_nodes.py, under names that `code` leaves free.
pub fn literal(code: &Code<'_>, value: &Value, ty: &Type) -> String {
    match ty {
        Type::Bool if *value == Value::Bool(true) => "True".to_owned(),
        Type::Bool => "False".to_owned(),
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Char
        | Type::String
        | Type::Void
        | Type::UInt32 => export::scalar(value, ty, Escape::Unicode),
        Type::Node(NodeType::InTree { tree }) => {
            format!("{}({}, {value})", fresh(code, "node_in"), names::variable(tree))
        }
        Type::Node(node) => {
            let builder = fresh(code, &format!("{}_of", node.driver_name()));
            format!("{builder}({})", notation(value))
        }
        Type::Array(item) => match export::as_row(value, ty) {
            Some(row) => format!("list({})", export::quoted(&row, '"', Escape::Unicode)),
            None => listed("[", value, |each| literal(code, each, item), "]"),
        },
    }
}

/// The lists, numbers, gaps and markers that stand for some nodes.
fn notation(value: &Value) -> String {
    if value.is_list() {
        return listed("[", value, notation, "]");
    }
    if *value == Value::Null { "None".to_owned() } else { value.to_string() }
}

/// The expression that gives the plain value of `expression`, for `json.dumps` to print.
pub fn printable(code: &Code<'_>, expression: &str, ty: &Type) -> String {
    match ty {
        Type::Node(node) => {
            format!("{}({expression})", fresh(code, &format!("written_{}", node.driver_name())))
        }
        Type::Array(item) if item.holds_nodes() => {
            format!("[{} for item in {expression}]", printable(code, "item", item))
        }
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::String
        | Type::Void
        | Type::UInt32
        | Type::Array(_) => expression.to_owned(),
    }
}

/// What the driver is told about a function: a `Function` of gridjudge_loader.py.
pub fn describe(function: &Function) -> serde_json::Value {
    serde_json::json!({
        "names": function.names().collect::<Vec<_>>(),
        "signature": function.to_string(),
        "void": function.returns.is_void(),
        "params": function.params.iter().map(|param| shape(&param.ty)).collect::<Vec<_>>(),
        "returns": shape(&function.returns),
        "copies": function.returns_copy,
    })
}

/// A `Shape` of gridjudge_loader.py.
fn shape(ty: &Type) -> serde_json::Value {
    serde_json::json!({ "kind": ty.leaf().node().map(NodeType::driver_name), "rank": ty.rank() })
}

/// What the driver calls the class of these nodes.
pub fn kind(node: &NodeType) -> &'static str {
    match node {
        NodeType::InTree { .. } => NodeType::Tree.driver_name(),
        NodeType::List
        | NodeType::CyclicList { .. }
        | NodeType::Tree
        | NodeType::Graph
        | NodeType::RandomList => node.driver_name(),
    }
}
