//! How JavaScript and TypeScript spell each type and its values.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use serde_json::json;

use super::{names, nodes};
use crate::language::export::{self, Escape, listed};
use crate::language::spelling::driver_name;
use crate::value::{NodeType, PlainType, Type, Value};

/// The largest whole number that a Number holds exactly.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// The type in a JavaScript starter's comment.
pub fn jsdoc(ty: &Type) -> String {
    spell(ty, "character", "")
}

pub fn typescript(ty: &Type) -> String {
    match ty.item() {
        Some(item) if item.holds_nodes() => format!("Array<{}>", typescript(item)),
        _ => spell(ty, "string", " | null"),
    }
}

/// `or_null` comes after the class of a node.
fn spell(ty: &Type, char_name: &str, or_null: &str) -> String {
    match ty {
        Type::Int | Type::Long | Type::UInt32 | Type::Double => "number".to_owned(),
        Type::Bool => "boolean".to_owned(),
        Type::Char => char_name.to_owned(),
        Type::String => "string".to_owned(),
        Type::Void => "void".to_owned(),
        Type::Node(node) => format!("{}{or_null}", nodes::class_name(node)),
        Type::Array(item) => format!("{}[]", spell(item, char_name, or_null)),
    }
}

/// A `Type` of driver/task.cjs, by which driver/values.cjs reads and writes a value.
pub fn describe(ty: &Type) -> serde_json::Value {
    let name = driver_name(ty);
    json!({ "leaf": name.trim_end_matches("[]"), "rank": name.matches("[]").count() })
}

/// In an exported program, the object of driver/building.cjs that builds nodes.
pub const BUILDERS: &str = "nodesOf";
/// In an exported program, the exports of driver/notation.cjs.
pub const NOTATION: &str = "nodeNotation";

/// With `bigints`, every long is a BigInt.
pub fn literal(value: &Value, ty: &Type, bigints: bool) -> String {
    match ty {
        Type::Long if bigints => format!("{value}n"),
        Type::Char | Type::String => export::scalar(value, &Type::String, Escape::Unicode),
        Type::Int | Type::Long | Type::Double | Type::Bool | Type::Void | Type::UInt32 => {
            export::scalar(value, ty, Escape::Unicode)
        }
        Type::Node(NodeType::InTree { tree }) => {
            format!("{BUILDERS}.in_tree({value}, {})", names::name(tree))
        }
        Type::Node(node) => format!("{BUILDERS}.{}({})", node.driver_name(), notation(value)),
        Type::Array(item) => match export::as_row(value, ty) {
            Some(row) => format!("[...{}]", export::quoted(&row, '"', Escape::Unicode)),
            None => listed("[", value, |each| literal(each, item, bigints), "]"),
        },
    }
}

/// The lists, numbers, gaps and markers that stand for some nodes.
fn notation(value: &Value) -> String {
    if value.is_list() { listed("[", value, notation, "]") } else { value.to_string() }
}

/// Whether a value holds a long that a Number cannot hold exactly.
pub fn needs_bigint(value: &Value, ty: &Type) -> bool {
    ty.plain_leaf() == PlainType::Long && has_unsafe_integer(value)
}

fn has_unsafe_integer(value: &Value) -> bool {
    matches!(value, Value::Int(n) if n.unsigned_abs() > MAX_SAFE_INTEGER)
        || value.items().iter().any(has_unsafe_integer)
}

/// The code that prints `expression`. The function `show` prints any plain value.
pub fn printing(show: &str, expression: &str, ty: &Type) -> String {
    let Some(node) = ty.leaf().node() else { return format!("{show}({expression})") };
    let rank = if ty.rank() > 0 { format!(", {}", ty.rank()) } else { String::new() };
    let written = format!("{NOTATION}.written({expression}, \"{}\"{rank})", node.driver_name());
    format!("console.log(JSON.stringify({written}))")
}
