//! Telling which classes a Java file names without declaring them.
//!
//! This goes by the tokens around each name. A name that is wrongly taken for a class does no harm,
//! since javac opens a helper file only when it needs the class.

use std::collections::HashSet;

use super::header;
use crate::language::syntax::Code;

/// The public classes of `java.lang` and of the packages in [`super::glue::IMPORTS`], in Java 21.
const PROVIDED_CLASSES: &str = include_str!("provided_classes.txt");

const PRIMITIVE_TYPES: [&str; 9] =
    ["boolean", "byte", "char", "double", "float", "int", "long", "short", "var"];

const OTHER_KEYWORDS: &str = "abstract assert break case catch class continue default do else \
    enum extends false final finally for if implements import instanceof interface native new null \
    package permits private protected public record return sealed static super switch synchronized \
    this throw throws transient true try void volatile when while yield";

/// Whether a file can name this class with no import.
pub fn is_provided(name: &str) -> bool {
    PROVIDED_CLASSES.split_ascii_whitespace().any(|class| class == name)
}

/// The classes, interfaces, enums and records that the file declares.
pub fn declared_classes<'a>(code: &Code<'a>) -> Vec<&'a str> {
    class_declarations(code).into_iter().map(|at| code.word(at)).collect()
}

/// Where the name of each of the [`declared_classes`] stands.
pub fn class_declarations(code: &Code<'_>) -> Vec<usize> {
    let is_declared = |&at: &usize| {
        matches!(code.word(at - 1), "class" | "interface" | "enum" | "record") && is_name(code, at)
    };
    (1..code.tokens.len()).filter(is_declared).collect()
}

/// Each `a.b.c` outside the file's header that may start with a class or a package, and whose first
/// name the file neither declares nor imports by name.
pub fn undeclared<'a>(code: &Code<'a>) -> Vec<Vec<&'a str>> {
    let imports = header::imports(code);
    let statements = imports.iter().map(|import| import.tokens.clone());
    let header_end =
        statements.chain(header::package_statement(code)).map(|tokens| tokens.end).max();
    let mut known = declared(code);
    known.extend(imports.iter().map(header::Import::name));
    let mut found: Vec<_> = (header_end.unwrap_or(0)..code.tokens.len())
        .filter(|&at| !known.contains(code.word(at)) && may_be_class_or_package(code, at))
        .map(|at| header::dotted_name(code, at))
        .collect();
    found.sort_unstable();
    found.dedup();
    found
}

fn is_name(code: &Code<'_>, at: usize) -> bool {
    let word = code.word(at);
    code.tokens.get(at).is_some_and(|token| token.is_word())
        && !PRIMITIVE_TYPES.contains(&word)
        && !OTHER_KEYWORDS.split(' ').any(|keyword| keyword == word)
}

fn may_be_class_or_package(code: &Code<'_>, at: usize) -> bool {
    let before = code.word(at.wrapping_sub(1));
    let after = code.word(at + 1);
    if matches!(before, "." | "::") || !is_name(code, at) {
        return false;
    }
    if matches!(before, "new" | "extends" | "implements" | "instanceof") {
        return true;
    }
    let is_capitalised = code.word(at).starts_with(char::is_uppercase);
    let is_call = after == "(";
    let is_qualifier = matches!(after, "." | "::");
    let is_type_of_variable = is_name(code, at + 1);
    (is_capitalised && !is_call) || is_qualifier || is_type_of_variable
}

/// The names of the file's classes, variables, type parameters and enum constants.
fn declared<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let mut names: HashSet<&str> = declared_classes(code).into_iter().collect();
    for at in 0..code.tokens.len() {
        if declares_variable(code, at) {
            names.insert(code.word(at));
        } else if code.word(at) == "(" && code.word(code.partner(at) + 1) == "->" {
            let ends_parameter = |&name: &usize| matches!(code.word(name + 1), "," | ")");
            let parameters = (at..code.partner(at)).filter(ends_parameter);
            names.extend(parameters.map(|name| code.word(name)));
        } else if opens_type_parameters(code, at) {
            names.extend(list_after(code, at));
        } else if code.word(at) == "enum" {
            let brace = (at..code.tokens.len()).find(|&brace| code.word(brace) == "{");
            names.extend(brace.into_iter().flat_map(|brace| list_after(code, brace)));
        }
    }
    names
}

fn declares_variable(code: &Code<'_>, at: usize) -> bool {
    let before = code.word(at.wrapping_sub(1));
    let follows_type = || {
        matches!(before, "]" | ">")
            || PRIMITIVE_TYPES.contains(&before)
            || is_name(code, at.wrapping_sub(1))
    };
    let is_variable_argument = before == "." && code.word(at.wrapping_sub(2)) == ".";
    match code.word(at + 1) {
        "=" | "->" => true,
        ";" => before == "," || follows_type(),
        "," | ")" | ":" | "[" => is_variable_argument || follows_type(),
        _ => false,
    }
}

/// Whether the token at `at` is the `<` of a generic class or method.
fn opens_type_parameters(code: &Code<'_>, at: usize) -> bool {
    let follows_class_name =
        matches!(code.word(at.wrapping_sub(2)), "class" | "interface" | "record");
    let starts_method = matches!(
        code.word(at.wrapping_sub(1)),
        "{" | "}" | ";" | "static" | "public" | "private" | "protected" | "final" | "default"
    );
    code.word(at) == "<" && (follows_class_name || starts_method)
}

/// The first word of each item in the list of type parameters or enum constants that opens at
/// `open`.
fn list_after<'a>(code: &Code<'a>, open: usize) -> Vec<&'a str> {
    let mut names = vec![code.word(open + 1)];
    let mut depth = 0;
    let mut at = open + 1;
    while at < code.tokens.len() {
        match code.word(at) {
            "(" | "{" => at = code.partner(at),
            "<" => depth += 1,
            ">" if depth > 0 => depth -= 1,
            "," if depth == 0 => names.push(code.word(at + 1)),
            ">" | ";" | "}" => break,
            _ => {}
        }
        at += 1;
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::java::grammar::GRAMMAR;

    #[test]
    fn variables_type_parameters_and_constants_are_no_classes() {
        let text = "package p; import q.Cell;
            class Solution<K extends Base<K, K>, V> {
                enum Turn { LEFT(1, 2), RIGHT }
                static final int M = 1, N = 2;
                <T> List<Node> f(int[][] A, T t, Cell... B) {
                    dsu sets = new dsu(A.length + B.length + M * N);
                    sort((a, b) -> a.x - b.x, c -> c.y, LEFT, RIGHT);
                    return util.Grid.of(sets.size());
                }
            }";
        let found = undeclared(&Code::new(text, &GRAMMAR));
        let found: Vec<String> = found.iter().map(|names| names.join(".")).collect();
        assert_eq!(found, ["Base", "List", "Node", "dsu", "util.Grid.of"]);
    }
}
