//! How C spells each type and its values.
//!
//! An array of rank N is passed as N + 1 parts: the data, its length, the lengths of its items, and
//! so on. Any other value is one part.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::names;
use crate::language::export::{self, Escape, listed};
use crate::language::native;
use crate::language::native::export::NodeFunctions;
use crate::language::native::nodes::{Nodes, Shape};
use crate::value::{NodeType, Type, Value};

/// The type of one part of a value, as the glue writes it. A solution may have its own `bool`.
pub fn c_type(ty: &Type, part: usize) -> String {
    if part > 0 {
        return format!("int{}", "*".repeat(part - 1));
    }
    match ty {
        Type::Int | Type::Double | Type::Char | Type::Void => ty.to_string(),
        Type::UInt32 => "unsigned".to_owned(),
        Type::Node(node) => format!("struct {}*", node.class_name()),
        Type::Long => "long long".to_owned(),
        Type::Bool => "_Bool".to_owned(),
        Type::String => "char*".to_owned(),
        Type::Array(item) => c_type(item, 0) + "*",
    }
}

/// The same, as a person would write it.
pub fn spell(ty: &Type, part: usize) -> String {
    c_type(ty, part).replace("_Bool", "bool").replace("unsigned", "uint32_t")
}

/// Our own `text`, with the node types called as a file calls them that has only a `typedef`.
pub fn with_own_names(text: &str, nodes: &Nodes) -> String {
    nodes.classes.iter().fold(text.to_owned(), |text, class| {
        text.replace(&format!("struct {}", class.name), &class.spelling)
    })
}

/// The number of `*` in the type of a value's data.
pub fn pointer_depth(ty: &Type) -> usize {
    c_type(ty, 0).matches('*').count()
}

/// Whether solutions name this type in ways that C tells apart, such as `long` and `long long`.
pub fn has_other_spellings(ty: &Type) -> bool {
    ["long long", "unsigned"].contains(&c_type(ty.leaf(), 0).as_str())
}

/// The `gridjudge_leaf` of values.h. With `terminated`, rows of characters end with a NUL.
pub fn driver_name(ty: &Type, terminated: bool) -> String {
    let name = match ty {
        Type::Int => "GRIDJUDGE_INT",
        Type::Long => "GRIDJUDGE_LONG",
        Type::Double => "GRIDJUDGE_DOUBLE",
        Type::Bool => "GRIDJUDGE_BOOL",
        Type::Char if terminated => "GRIDJUDGE_TERMINATED_CHAR",
        Type::Char => "GRIDJUDGE_CHAR",
        Type::String => "GRIDJUDGE_STRING",
        Type::UInt32 => "GRIDJUDGE_UINT32",
        Type::Node(NodeType::InTree { .. }) => "GRIDJUDGE_IN_TREE",
        Type::Node(node) => return format!("GRIDJUDGE_NODES + {}", Shape::of(node).constant()),
        // Nothing of this type is ever read or written.
        Type::Void => "",
        Type::Array(item) => return driver_name(item, terminated),
    };
    name.to_owned()
}

/// Strings and arrays are compound literals, so that the solution may change them.
pub fn literal(value: &Value, ty: &Type, terminated: bool, nodes: &NodeFunctions) -> String {
    match ty {
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::Void
        | Type::UInt32 => native::scalar(value, ty),
        Type::Node(node) => nodes.literal(value, node, names::name),
        Type::String => format!("(char[]){{{}}}", native::scalar(value, ty)),
        // C has no array of no items.
        Type::Array(item) if value.items().is_empty() => format!("({}[1]){{0}}", spell(item, 0)),
        Type::Array(item) => match export::as_row(value, ty) {
            Some(row) => {
                let length = if terminated { String::new() } else { row.len().to_string() };
                format!("(char[{length}]){{{}}}", export::quoted(&row, '"', Escape::Octal))
            }
            None => {
                let open = format!("({}[]){{", spell(item, 0));
                listed(&open, value, |each| literal(each, item, terminated, nodes), "}")
            }
        },
    }
}

/// The call that prints `expression`, which is one leaf of a value of type `ty`, and then `end`.
pub fn print_leaf(expression: &str, ty: &Type, end: &str, nodes: &NodeFunctions) -> String {
    let printf = |format: &str, argument: &str| format!("printf(\"{format}{end}\", {argument})");
    match ty {
        Type::Int => printf("%d", expression),
        Type::Long => printf("%lld", expression),
        Type::Double => printf("%.15g", expression),
        Type::Bool => printf("%s", &format!("{expression} ? \"true\" : \"false\"")),
        Type::Char => printf("%c", expression),
        Type::UInt32 => printf("%u", expression),
        Type::String | Type::Void => printf("%s", expression),
        Type::Node(node) => format!("{}({expression}, \"{end}\")", nodes.printer(node)),
        Type::Array(item) => print_leaf(expression, item, end, nodes),
    }
}
