//! How the syntax layer reads Go.

use crate::language::syntax::{Body, Grammar, Heading, Quote};

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_go::LANGUAGE.into(),
    has_preprocessor: false,
    comment_kinds: &["comment"],
    literal_kinds: &["interpreted_string_literal", "raw_string_literal", "rune_literal"],
    interpolation_kinds: &[],
    macro_kinds: &[],
    function_kinds: &["function_declaration", "method_declaration"],
    holders: &[],
    factory_kinds: &[],
    parameter_group_kinds: &["parameter_declaration"],
    late_parameter_kinds: &[],
    body: Body::Braces,
    receivers: &[],
    no_parameters: None,
    class_keywords: &[],
    prefixes_methods: false,
    constructor: None,
    breakpoint: None,
    line_comment: "//",
    block_comment: Some(["/*", "*/"]),
    quotes: &[
        Quote::Raw { opener: ["`", ""], closer: ["`", ""], in_delimiter: |_| false },
        Quote::Line("\""),
        Quote::Line("'"),
    ],
    heading: Heading::AfterKeyword("func"),
    after_parameters: &[],
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::syntax::testing::assert_functions;

    #[test]
    fn finds_functions_but_not_calls_comments_or_strings() {
        for (text, wanted) in [
            (
                "func f(a, b int) [][]int { g := func(c int) {} }\nfunc (t *T) Move(r int) int {}\n",
                "f/2 Move/1",
            ),
            ("var s = `\\`\nfunc f[T any](a T) {} // func g() {}\n", "f/1"),
        ] {
            assert_functions(text, &GRAMMAR, wanted);
        }
    }
}
