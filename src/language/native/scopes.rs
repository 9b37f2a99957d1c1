//! What stands outside all functions and classes of a file. Positions count tokens.

use super::Native;
use super::includes::directives;
use crate::language::syntax::Code;

/// The names of the namespaces around `at`, the outermost first. It is `None` within any other
/// braces, such as those of a function or a class.
pub fn namespaces<'a>(code: &Code<'a>, mut at: usize) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    while let Some(open) = code.enclosing(at) {
        at = open;
        if code.word(open.wrapping_sub(2)) == "extern" {
            continue;
        }
        let keyword = code.header(open).rfind(|&at| code.word(at) == "namespace")?;
        let own = (keyword + 1..open).map(|at| code.word(at)).filter(|&word| word != "::");
        names.splice(..0, own);
    }
    Some(names)
}

/// Whether the statement that the semicolon at `end` closes is a `typedef`.
pub fn ends_typedef(code: &Code<'_>, end: usize) -> bool {
    let header = code.header(end);
    let before = header.start.wrapping_sub(1);
    let follows_body = code.word(before) == "}" && header.len() == 1;
    let start = if follows_body { code.header(code.partner(before)) } else { header };
    code.mentions(start, "typedef")
}

/// Whether the file may have a variable that outlives a call. In doubt, it may.
pub fn may_keep_state(code: &Code<'_>, language: Native) -> bool {
    let directives = directives(code);
    let functions = code.declarations();
    let is_of_function = |at: usize| {
        functions.iter().any(|function| code.header(function.at).contains(&at))
            && !directives.iter().any(|directive| directive.contains(&at))
    };
    (0..code.tokens.len()).any(|at| match code.word(at) {
        "static" | "thread_local" => code.word(at + 1) != "constexpr" && !is_of_function(at),
        ";" => namespaces(code, at).is_some() && may_end_variable(code, at, language),
        _ => false,
    })
}

/// Whether the statement that the semicolon at `end` closes may declare a variable.
fn may_end_variable(code: &Code<'_>, end: usize, language: Native) -> bool {
    let header = code.header(end);
    if ends_typedef(code, end) || code.mentions(header.clone(), "using") {
        return false;
    }
    let is_keyword = |at: usize| matches!(code.word(at), "struct" | "class" | "union" | "enum");
    match code.word(end.wrapping_sub(1)) {
        "}" => !(1..=2).any(|back| is_keyword(code.partner(end - 1).wrapping_sub(back))),
        // In C++, parentheses may hold a constructor's arguments as well as parameters.
        ")" => language.is_cpp() || code.mentions(header, "="),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::cpp::grammar::GRAMMAR;

    #[test]
    fn any_variable_that_outlives_a_call_is_state() {
        for (text, wanted) in [
            ("using namespace std; class S { int n; static int f() { int a; } };", false),
            ("typedef struct { int n; } P; typedef int I; static int f() { return 1; }", false),
            ("struct Less { bool operator()(int a) { return a; } };", false),
            ("map<Node*, Node*> copies;", true),
            ("namespace { Node* last; }", true),
            ("vector<Node*> all(9);", true),
            ("struct Node* all[9] = {0};", true),
            ("struct { Node* last; } state;", true),
            ("class S { static inline Node* last; };", true),
            ("int f() { static Node* last; }", true),
            ("#define KEPT static\nint f() { KEPT Node* last; }", true),
        ] {
            assert_eq!(may_keep_state(&Code::new(text, &GRAMMAR), Native::Cpp), wanted, "{text}");
        }
    }
}
