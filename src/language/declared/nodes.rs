//! Which kind of node a class is. Many problems have a `Node`, so its definition must tell.

use super::types::pieces;
use crate::language::syntax::Code;
use crate::value::signature::declared::Declared;
use crate::value::{NodeType, Type};

const GENERAL_NAMES: [&str; 2] = ["Node", "_Node"];
/// A definition is taken to end within this many lines.
const MAX_DEFINITION_LINES: usize = 40;

pub fn is_class_name(name: &str) -> bool {
    matches!(name, "ListNode" | "TreeNode") || GENERAL_NAMES.contains(&name)
}

/// The kind of node that `class` is in the file with this `text`, if the judge has that kind.
pub fn named(text: &str, class: &str) -> Option<NodeType> {
    if !is_class_name(class) {
        return None;
    }
    let definition = definition(text, class).unwrap_or_default().to_lowercase();
    let words = pieces(&definition);
    let has = |field: &str| words.contains(&field);
    match class {
        "ListNode" => Some(NodeType::List),
        "TreeNode" => (has("left") || !has("children")).then_some(NodeType::Tree),
        _ if has("left") || has("children") => None,
        _ if has("neighbors") => Some(NodeType::Graph),
        _ if has("random") => Some(NodeType::RandomList),
        _ => None,
    }
}

/// What to add where a type with this `spelling` is refused. Its comment may have been deleted.
pub fn remark(spelling: &str) -> &'static str {
    if pieces(spelling).iter().any(|word| GENERAL_NAMES.contains(word)) {
        " unless its definition, in the code or in a comment, shows `neighbors` or `random`"
    } else {
        ""
    }
}

/// A `Node` that only a comment defines is one that the function is given. This tells what that
/// means for a function whose first parameter has no type.
pub fn apply_comment(code: &Code<'_>, declared: &mut Declared) {
    let entry = &mut declared.entry;
    if entry.params.first().is_none_or(|first| first.ty.is_some()) {
        return;
    }
    let is_only_in_comment = |class: &&str| {
        let is_in_code = code.has_class(class) || code.has(&["function", class]);
        !is_in_code && definition(code.text, class).is_some()
    };
    let Some(class) = GENERAL_NAMES.into_iter().find(is_only_in_comment) else { return };
    match (named(code.text, class), &mut entry.params[..]) {
        (Some(node), [only]) if declared.methods.is_empty() => {
            only.ty = Some(Type::Node(node));
            entry.returns = entry.returns.take().or_else(|| only.ty.clone());
        }
        _ => {
            let reason = format!("it works on a kind of `{class}` that the judge does not have");
            declared.unsupported.get_or_insert(reason);
        }
    }
}

/// The first definition of `class`, whether it is code or stands in a comment.
fn definition(text: &str, class: &str) -> Option<String> {
    let is_heading = |line: &&str| line.contains(class) && starts_definition(line, class);
    let mut lines = text.lines().skip_while(|line| !is_heading(line)).take(MAX_DEFINITION_LINES);
    let heading = lines.next()?;
    let mut definition = heading.to_owned();
    let is_indented = !heading.contains('{') && heading.contains(':');
    for line in lines {
        let is_over = if is_indented {
            indentation(line).is_some_and(|width| Some(width) <= indentation(heading))
        } else {
            let closed = definition.matches('}').count();
            closed > 0 && closed >= definition.matches('{').count()
        };
        if is_over {
            break;
        }
        definition.push('\n');
        definition.push_str(line);
    }
    Some(definition)
}

fn starts_definition(line: &str, class: &str) -> bool {
    let mut words = pieces(line);
    words.push("");
    words.windows(3).any(|run| {
        let is_keyword = matches!(run[0], "class" | "struct" | "function" | "type");
        is_keyword && run[1] == class && matches!(run[2], "{" | "(" | ":" | "struct" | "")
    })
}

/// How far a line is indented, with the sign of a comment counted in. A blank line is not.
fn indentation(line: &str) -> Option<usize> {
    line.find(|c: char| !c.is_whitespace() && c != '#')
}
