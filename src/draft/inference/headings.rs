//! The headings that a statement's prose gives a class's methods, such as `int ping(int t)`.

use std::cmp::Reverse;

use crate::value::signature::declared::{DeclaredFunction, DeclaredParam};
use crate::value::signature::identifier;
use crate::value::{NodeType, Type};

/// The first of the fullest headings of the function `name` that have `arity` parameters.
pub fn find(prose: &str, name: &str, arity: usize) -> Option<DeclaredFunction> {
    let opening = format!("{name}(");
    let headings = prose.match_indices(&opening).filter_map(|(at, _)| {
        let (list, _) = prose[at + opening.len()..].split_once(')')?;
        heading(&prose[..at], name, list)
    });
    headings.filter(|own| own.params.len() == arity).min_by_key(|own| {
        let types = own.params.iter().map(|param| &param.ty).chain([&own.returns]);
        Reverse(types.flatten().count())
    })
}

/// The heading with this `list` of parameters. It follows the text `before`.
fn heading(before: &str, name: &str, list: &str) -> Option<DeclaredFunction> {
    if before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_') {
        return None;
    }
    let mut params: Vec<DeclaredParam> = Vec::new();
    for text in list.split(',').map(str::trim).filter(|text| !text.is_empty()) {
        let (ty, name) = text.rsplit_once(' ').unwrap_or(("", text));
        let name = identifier(name).ok()?.to_owned();
        let is_value = ["true", "false", "null"].contains(&name.as_str());
        if is_value || params.iter().any(|earlier| earlier.name == name) {
            return None;
        }
        params.push(DeclaredParam { name, ty: type_of(ty) });
    }
    let last_word = before.trim_end_matches(' ').rsplit(char::is_whitespace).next();
    Some(DeclaredFunction { name: name.to_owned(), params, returns: last_word.and_then(type_of) })
}

/// The type that `text` names in the style of Java or C++.
fn type_of(text: &str) -> Option<Type> {
    let innermost = text.rsplit('<').next()?.trim_end_matches(['[', ']', '>', '&', '*', ' ']);
    let leaf = match innermost {
        "void" => Type::Void,
        "int" | "Integer" => Type::Int,
        "long" | "Long" | "long long" => Type::Long,
        "double" | "Double" | "float" => Type::Double,
        "bool" | "boolean" | "Boolean" => Type::Bool,
        "char" | "Character" => Type::Char,
        "string" | "String" => Type::String,
        "TreeNode" => Type::Node(NodeType::Tree),
        "ListNode" => Type::Node(NodeType::List),
        _ => return None,
    };
    Some(text.matches(['[', '<']).fold(leaf, |item, _| item.array()))
}
