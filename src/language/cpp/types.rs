//! How C++ spells each type and its values.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::names;
use crate::language::export::listed;
use crate::language::native;
use crate::language::native::export::NodeFunctions;
use crate::language::native::nodes::{Nodes, Shape};
use crate::value::{NodeType, Type, Value};

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Double | Type::Bool | Type::Char | Type::String | Type::Void => {
            ty.to_string()
        }
        Type::Long => "long long".to_owned(),
        Type::UInt32 => "uint32_t".to_owned(),
        Type::Node(node) => format!("{}*", node.class_name()),
        Type::Array(item) => format!("vector<{}>", spell(item)),
    }
}

/// The type of a parameter. Arrays are passed by reference.
pub fn parameter(ty: &Type) -> String {
    if ty.rank() > 0 { spell(ty) + "&" } else { spell(ty) }
}

/// The type as which `read` and `write` in driver.hpp take a value.
pub fn driver_name(ty: &Type, nodes: &Nodes) -> String {
    match ty {
        Type::Int => "gridjudge::Int".to_owned(),
        Type::Long => "gridjudge::Long".to_owned(),
        Type::UInt32 => "gridjudge::UInt32".to_owned(),
        Type::Double => "gridjudge::Double".to_owned(),
        Type::Bool => "gridjudge::Bool".to_owned(),
        Type::Char => "gridjudge::Char".to_owned(),
        Type::String => "gridjudge::String".to_owned(),
        Type::Void => "void".to_owned(),
        Type::Node(node) => {
            let shape = Shape::of(node).constant();
            let is_one_node = matches!(node, NodeType::InTree { .. });
            format!("gridjudge::Nodes<{shape}, {}, {is_one_node}>", nodes.spelling(node))
        }
        Type::Array(item) => format!("gridjudge::Array<{}>", driver_name(item, nodes)),
    }
}

pub fn literal(value: &Value, ty: &Type, nodes: &NodeFunctions) -> String {
    match ty {
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::Void
        | Type::UInt32 => native::scalar(value, ty),
        Type::String => {
            let quoted = native::scalar(value, ty);
            let text = value.bare();
            // Without its length, a string would end at its first NUL.
            if text.contains('\0') {
                format!("std::string({quoted}, {})", text.len())
            } else {
                quoted
            }
        }
        Type::Node(node) => nodes.literal(value, node, names::name),
        Type::Array(item) => listed("{", value, |each| literal(each, item, nodes), "}"),
    }
}

/// The call that prints `expression`. `shown` is the namespace of show.hpp.
pub fn print(expression: &str, ty: &Type, shown: &str, nodes: &NodeFunctions) -> String {
    match ty.leaf().node() {
        None => format!("{shown}::print({expression})"),
        Some(node) if ty.rank() == 0 => format!("{}({expression}, \"\\n\")", nodes.printer(node)),
        Some(node) => {
            let [print_each, print] = [nodes.name("print_each"), nodes.printer(node)];
            format!("{print_each}({expression}, {print}, \"\\n\")")
        }
    }
}
