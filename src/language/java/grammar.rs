//! How the syntax layer reads Java.

use crate::language::syntax::{Body, Grammar, Heading, Quote};

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_java::LANGUAGE.into(),
    has_preprocessor: false,
    comment_kinds: &["line_comment", "block_comment"],
    literal_kinds: &["string_literal", "character_literal"],
    interpolation_kinds: &[],
    macro_kinds: &[],
    function_kinds: &["method_declaration", "constructor_declaration"],
    holders: &[],
    factory_kinds: &[],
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
    quotes: &[Quote::Block("\"\"\""), Quote::Line("\""), Quote::Line("'")],
    heading: Heading::BeforeParameters,
    after_parameters: &["{", "throws"],
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::syntax::testing::assert_functions;

    #[test]
    fn finds_functions_but_not_calls_comments_or_strings() {
        for (text, wanted) in [
            (
                "class S { S() {} <T> int f(Map<T, T> a, int... b) throws E { if (g('{')) {} } }",
                "S/0 f/2",
            ),
            (
                "class S { String s = \"\"\"\n  int a() {}\"\"\"; Object o = new Object() {}; void f() {} }",
                "f/0",
            ),
        ] {
            assert_functions(text, &GRAMMAR, wanted);
        }
    }
}
