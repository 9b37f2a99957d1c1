//! How Python spells each type and its values.
//!
//! The driver passes plain values on as JSON gives them, and gridjudge_codec.py writes the answers.
//! It is told the types only so that gridjudge_shapes.py can build and write nodes.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::language::export::{self, Escape, listed};
use crate::value::{Function, NodeType, Type, Value};

/// The annotation in a starter.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long => "int".to_owned(),
        Type::Double => "float".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Char | Type::String => "str".to_owned(),
        Type::Void | Type::UInt32 | Type::Node(_) => "None".to_owned(),
        Type::Array(item) => format!("List[{}]", spell(item)),
    }
}

pub fn literal(value: &Value, ty: &Type) -> String {
    match ty {
        Type::Bool if *value == Value::Bool(true) => "True".to_owned(),
        Type::Bool => "False".to_owned(),
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Char
        | Type::String
        | Type::Void
        | Type::UInt32
        | Type::Node(_) => export::scalar(value, ty, Escape::Unicode),
        Type::Array(item) => match export::as_row(value, ty) {
            Some(row) => format!("list({})", export::quoted(&row, '"', Escape::Unicode)),
            None => listed("[", value, |each| literal(each, item), "]"),
        },
    }
}

/// The expression that gives the plain value of `expression`, for `json.dumps` to print.
pub fn printable(expression: &str, ty: &Type) -> String {
    match ty {
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::String
        | Type::Void
        | Type::UInt32
        | Type::Node(_)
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
