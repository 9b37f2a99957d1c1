//! How the syntax layer reads JavaScript and TypeScript.

use crate::language::syntax::{Body, Code, Grammar, Heading, Holder, Quote};

pub static JAVASCRIPT: Grammar = with_language(|| tree_sitter_javascript::LANGUAGE.into());
pub static TYPESCRIPT: Grammar =
    with_language(|| tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into());

/// The type of a variable is taken to end within this many tokens.
const MAX_TYPE_TOKENS: usize = 60;

const fn with_language(language: fn() -> tree_sitter::Language) -> Grammar {
    Grammar {
        language,
        has_preprocessor: false,
        comment_kinds: &["comment"],
        literal_kinds: &["string", "template_string", "regex"],
        interpolation_kinds: &["template_substitution"],
        macro_kinds: &[],
        function_kinds: &[
            "function_declaration",
            "function_expression",
            "generator_function_declaration",
            "generator_function",
            "arrow_function",
            "method_definition",
        ],
        holders: &[
            Holder { kind: "variable_declarator", name: "name", value: "value" },
            Holder { kind: "assignment_expression", name: "left", value: "right" },
            Holder { kind: "pair", name: "key", value: "value" },
            Holder { kind: "field_definition", name: "property", value: "value" },
            Holder { kind: "public_field_definition", name: "name", value: "value" },
        ],
        factory_kinds: &["call_expression"],
        parameter_group_kinds: &[],
        late_parameter_kinds: &[],
        body: Body::Braces,
        receivers: &[],
        no_parameters: None,
        class_keywords: &["class"],
        prefixes_methods: false,
        constructor: None,
        breakpoint: None,
        line_comment: "//",
        block_comment: Some(["/*", "*/"]),
        quotes: &[Quote::Block("`"), Quote::Line("\""), Quote::Line("'"), Quote::Pattern],
        heading: Heading::Custom(parameters_start),
        after_parameters: &["{", ":", "=>"],
    }
}

/// Where the parameters start, if the word at `at` names a function.
fn parameters_start(code: &Code<'_>, at: usize) -> Option<usize> {
    let is_type = code.word(at.wrapping_sub(1)) == ":" && is_variable(code, at.wrapping_sub(2));
    if is_type || code.word(at) == "async" {
        return None;
    }
    if let Some(value) = assigned_value(code, at) {
        return parameters_of_value(code, value);
    }
    let is_call = matches!(code.word(at.wrapping_sub(1)), "." | "new" | "(" | "=" | "!" | "?");
    (!is_call && matches!(code.word(at + 1), "(" | "<")).then_some(at + 1)
}

/// Whether a variable is declared with the word at `at`.
fn is_variable(code: &Code<'_>, at: usize) -> bool {
    matches!(code.word(at.wrapping_sub(1)), "const" | "let" | "var")
}

/// Where the value starts that is given to the variable or the key at `at`.
fn assigned_value(code: &Code<'_>, at: usize) -> Option<usize> {
    match code.word(at + 1) {
        ":" if is_variable(code, at) => {
            let equals = (at..at + MAX_TYPE_TOKENS).find(|&at| code.word(at) == "=")?;
            Some(equals + 1)
        }
        "=" | ":" => Some(at + 2),
        _ => None,
    }
}

/// Where the parameters start, if the value at `value` is a function.
fn parameters_of_value(code: &Code<'_>, value: usize) -> Option<usize> {
    let mut start = if code.word(value) == "async" { value + 1 } else { value };
    let is_called_at_once = code.word(start) == "(" && code.word(code.partner(start) + 1) == "(";
    if is_called_at_once {
        start = returned_function(code, code.partner(start) - 1)?;
    }
    match code.word(start) {
        // A star and a name may come first.
        "function" => (start + 1..start + 4).find(|&at| matches!(code.word(at), "(" | "<")),
        "<" => Some(start),
        "(" => matches!(code.word(code.partner(start) + 1), "=>" | ":").then_some(start),
        _ => (code.word(start + 1) == "=>").then_some(start),
    }
}

/// Where the function starts that is returned by the block whose closing brace is at `close`.
fn returned_function(code: &Code<'_>, close: usize) -> Option<usize> {
    if code.word(close) != "}" {
        return None;
    }
    let mut at = code.partner(close) + 1;
    while at < close {
        match code.word(at) {
            "return" if code.word(at + 1) == "function" => return Some(at + 1),
            "(" | "[" | "{" => at = code.partner(at),
            _ => {}
        }
        at += 1;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::syntax::testing::assert_functions;

    #[test]
    fn finds_functions_but_not_calls_comments_or_strings() {
        for (text, wanted) in [
            (
                "var f = function (a, b) { if (x) { /[(']/.test(`}`) } }; let h = a => 1; function i() {}",
                "f/2 h/1 i/0",
            ),
            (
                "class T { move(r, c) { return a ? b(c) : d; } }\nT.prototype.undo = function() {}",
                "move/2 undo/0",
            ),
            ("var g = (function () { return function (a, b) {} })();", "g/2"),
            ("x = { f: async (a) => a }; class T { g = () => {} }", "f/1 g/0"),
        ] {
            assert_functions(text, &JAVASCRIPT, wanted);
            assert_functions(text, &TYPESCRIPT, wanted);
        }
    }

    #[test]
    fn types_hide_no_function() {
        for (text, wanted) in [
            ("const g = (a: string): T[] => a; const f = <T,>(a: T) => a;", "g/1 f/1"),
            ("const f: F = function (a: Map<A, B>) {}; function g<T>(a: T): T {}", "f/1 g/1"),
        ] {
            assert_functions(text, &TYPESCRIPT, wanted);
        }
    }
}
