//! How the syntax layer reads Rust.

use crate::language::syntax::{Body, Grammar, Heading, Quote};

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_rust::LANGUAGE.into(),
    has_preprocessor: false,
    comment_kinds: &["line_comment", "block_comment"],
    literal_kinds: &["string_literal", "raw_string_literal", "char_literal"],
    interpolation_kinds: &[],
    macro_kinds: &["token_tree", "token_tree_pattern"],
    function_kinds: &["function_item"],
    holders: &[],
    factory_kinds: &[],
    parameter_group_kinds: &[],
    late_parameter_kinds: &[],
    body: Body::Braces,
    receivers: &["self"],
    no_parameters: None,
    class_keywords: &["struct"],
    prefixes_methods: false,
    constructor: Some("new"),
    breakpoint: None,
    line_comment: "//",
    block_comment: Some(["/*", "*/"]),
    quotes: &[
        Quote::Raw { opener: ["r", "\""], closer: ["\"", ""], in_delimiter: |c| c == '#' },
        Quote::Block("\""),
        Quote::Character,
    ],
    heading: Heading::AfterKeyword("fn"),
    after_parameters: &[],
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::syntax::testing::{assert_functions, tokens};

    #[test]
    fn finds_functions_but_not_calls_comments_or_strings() {
        for (text, wanted) in [
            (
                "/* fn a() {} */ fn f<'a>(&self, m: &'a Map<u8, u8>) -> u8 { g('\"'); r#\"\" fn b() {}\"# }",
                "f/1",
            ),
            ("wrap! { impl S { fn f(a: u8) {} } } trait T { fn g(); }", "f/1"),
        ] {
            assert_functions(text, &GRAMMAR, wanted);
        }
    }

    #[test]
    fn comments_nest() {
        assert_eq!(tokens("/* /* */ fn a() {} */ use b::c;", &GRAMMAR), "use b :: c ;");
    }
}
