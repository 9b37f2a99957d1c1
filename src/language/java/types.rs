//! How Java spells each type and its values.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::language::export::{self, Escape, indented, listed};
use crate::value::{NodeType, Type, Value};

/// A larger value is written as text. Nested lists are slow for javac to infer.
const MAX_IN_ARRAY: usize = export::MAX_IN_FUNCTION / 2;
const MAX_IN_LIST: usize = 100;
/// A string constant holds 65,535 bytes, and a character takes up to six.
const MAX_IN_STRING: usize = 10_000;
const LINE: usize = 100;
const NODES_LINE: usize = 80;

/// What stands for an array of the signature, at every level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequence {
    Array,
    List,
}

pub fn spell(ty: &Type, sequence: Sequence) -> String {
    match ty {
        Type::Int | Type::Long | Type::Double | Type::Char | Type::Void => ty.to_string(),
        Type::UInt32 => "int".to_owned(),
        Type::Node(node) => node.class_name().to_owned(),
        Type::Bool => "boolean".to_owned(),
        Type::String => "String".to_owned(),
        Type::Array(item) if sequence == Sequence::List => format!("List<{}>", boxed(item)),
        Type::Array(item) => format!("{}[]", spell(item, Sequence::Array)),
    }
}

/// The type as an item of a list.
fn boxed(ty: &Type) -> String {
    match ty {
        Type::Int | Type::UInt32 => "Integer".to_owned(),
        Type::Long => "Long".to_owned(),
        Type::Double => "Double".to_owned(),
        Type::Bool => "Boolean".to_owned(),
        Type::Char => "Character".to_owned(),
        Type::String | Type::Void | Type::Node(_) | Type::Array(_) => spell(ty, Sequence::List),
    }
}

/// The expression that gives the plain value of `expression`, for exported/show.java to print.
pub fn printable(expression: &str, ty: &Type) -> String {
    match ty {
        Type::Int
        | Type::Long
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::String
        | Type::Void => expression.to_owned(),
        Type::UInt32 => format!("unsigned({expression})"),
        Type::Node(node) => format!("{}({expression})", exported_methods(node).1),
        Type::Array(item) => {
            let variable = format!("item_{}", ty.rank());
            match printable(&variable, item) {
                same if same == variable => expression.to_owned(),
                changed => format!("each({expression}, {variable} -> {changed})"),
            }
        }
    }
}

/// The methods in exported/ that build such nodes, and that give their plain value.
fn exported_methods(node: &NodeType) -> (&'static str, &'static str) {
    match node {
        NodeType::List | NodeType::CyclicList { .. } => ("listOf", "listValues"),
        NodeType::Tree => ("treeOf", "treeValues"),
        NodeType::InTree { .. } => ("nodeIn", "nodeValue"),
        NodeType::Graph => ("graphOf", "graphValues"),
        NodeType::RandomList => ("randomListOf", "randomListValues"),
    }
}

/// A declared type such as `List<TreeNode[]>`, split around the class within its lists and arrays.
pub struct Innermost<'a> {
    pub before: &'a str,
    pub name: &'a str,
    pub after: &'a str,
}

/// The lists have at most `rank` levels. Any further `<` belongs to the class itself.
pub fn innermost(declared: &str, rank: usize) -> Innermost<'_> {
    let lists = rank.saturating_sub(declared.matches('[').count());
    let opened = declared.match_indices('<').take(lists).last().map_or(0, |(at, _)| at + 1);
    let rest = declared[opened..].trim_start_matches("? extends ");
    let (name, after) = rest.split_at(rest.find(['<', '>', '[']).unwrap_or(rest.len()));
    Innermost { before: &declared[..declared.len() - rest.len()], name, after }
}

/// The argument for a parameter that the solution has `declared` with this Java type.
pub fn argument(value: &Value, ty: &Type, declared: &str) -> String {
    if let Some(node) = ty.leaf().node() {
        return nodes(value, node, ty.rank(), declared);
    }
    if declared.eq_ignore_ascii_case("float") {
        return format!("(float) {}", literal(value, ty, Sequence::Array));
    }
    if value.cells() > MAX_IN_STRING {
        return as_text(value, declared);
    }
    if ty.rank() == 0 {
        return literal(value, widened(ty, declared), Sequence::Array);
    }
    let size = export::size(value);
    if size <= MAX_IN_ARRAY && declared == spell(ty, Sequence::Array) {
        let array = literal(value, ty, Sequence::Array);
        return if array.starts_with('{') { format!("new {declared} {array}") } else { array };
    }
    if size <= MAX_IN_LIST && declared == spell(ty, Sequence::List) {
        return literal(value, ty, Sequence::List);
    }
    as_text(value, declared)
}

/// The call that builds nodes from LeetCode's notation, within `rank` levels of arrays or lists.
fn nodes(value: &Value, node: &NodeType, rank: usize, declared: &str) -> String {
    let class = innermost(declared, rank);
    let text = value.to_string().replace(['"', ' '], "");
    let mut lines = vec![String::new()];
    for item in text.split_inclusive(',') {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() <= NODES_LINE => line.push_str(item),
            _ => lines.push(item.to_owned()),
        }
    }
    let text = constants(&lines);
    let text = if lines.len() == 1 { format!(" {text}") } else { format!("\n{}", indented(&text)) };
    let method = exported_methods(node).0;
    let built = format!("{method}({}{}.class,{text})", class.name, "[]".repeat(rank));
    if class.before.is_empty() { built } else { format!("asLists({built})") }
}

/// A solution may take an int as a long or a double, and a char as a string.
fn widened<'t>(ty: &'t Type, declared: &str) -> &'t Type {
    match declared.to_lowercase().as_str() {
        "long" => &Type::Long,
        "double" => &Type::Double,
        "string" => &Type::String,
        _ => ty,
    }
}

/// An array is only its items in braces, without the `new` that goes before the outermost.
fn literal(value: &Value, ty: &Type, sequence: Sequence) -> String {
    match ty {
        Type::Long => export::scalar(value, ty, Escape::Unicode) + "L",
        Type::UInt32 if value.as_number() > Some(f64::from(i32::MAX)) => format!("(int) {value}L"),
        Type::Int
        | Type::Double
        | Type::Bool
        | Type::Char
        | Type::String
        | Type::Void
        | Type::UInt32
        | Type::Node(_) => export::scalar(value, ty, Escape::Unicode),
        Type::Array(item) if sequence == Sequence::List => listed(
            "new ArrayList<>(List.of(",
            value,
            |each| literal(each, item, Sequence::List),
            "))",
        ),
        Type::Array(item) => match export::as_row(value, ty) {
            Some(row) => format!("{}.toCharArray()", export::quoted(&row, '"', Escape::Unicode)),
            None => listed("{", value, |each| literal(each, item, Sequence::Array), "}"),
        },
    }
}

/// A `Literal` of exported/literal.java, with a line for each row.
fn as_text(value: &Value, declared: &str) -> String {
    let mut text = String::new();
    flatten(value, &mut text);
    let mut lines = Vec::new();
    for row in text.split_inclusive(']') {
        let row: Vec<char> = row.chars().collect();
        lines.extend(row.chunks(LINE).map(String::from_iter));
    }
    format!("new Literal<{declared}>(\n{}) {{}}.value()", indented(&constants(&lines)))
}

/// The lines as string constants, with commas between those. javac joins the lines of each.
fn constants(lines: &[String]) -> String {
    let quoted: Vec<_> =
        lines.iter().map(|line| export::quoted(line, '"', Escape::Unicode)).collect();
    let parts: Vec<_> = quoted.chunks(MAX_IN_STRING / LINE).map(|part| part.join("\n+ ")).collect();
    parts.join(",\n")
}

/// Appends a value as `Literal` reads it: lists in brackets, and a space after each scalar.
fn flatten(value: &Value, text: &mut String) {
    if value.is_list() {
        text.push('[');
        for item in value.items() {
            flatten(item, text);
        }
        text.push(']');
        return;
    }
    for c in value.bare().chars() {
        if matches!(c, ' ' | '[' | ']' | '\\') {
            text.push('\\');
        }
        text.push(c);
    }
    text.push(' ');
}
