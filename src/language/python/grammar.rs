//! How the syntax layer reads Python.

use crate::language::syntax::{Body, Breakpoint, Grammar, Heading, Quote};

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_python::LANGUAGE.into(),
    has_preprocessor: false,
    comment_kinds: &["comment"],
    literal_kinds: &["string"],
    interpolation_kinds: &["interpolation"],
    macro_kinds: &[],
    function_kinds: &["function_definition"],
    holders: &[],
    factory_kinds: &[],
    parameter_group_kinds: &[],
    late_parameter_kinds: &[],
    body: Body::Indentation,
    receivers: &["self", "cls"],
    no_parameters: None,
    class_keywords: &["class"],
    prefixes_methods: false,
    constructor: None,
    breakpoint: Some(Breakpoint { function: "breakpoint", stand_in: "tuple" }),
    line_comment: "#",
    block_comment: None,
    quotes: &[Quote::Block("\"\"\""), Quote::Block("'''"), Quote::Line("\""), Quote::Line("'")],
    heading: Heading::AfterKeyword("def"),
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
                "'''\ndef a(): pass'''\nclass S:\n  def f(self, a: D[int, int], b=1):\n    def g(): h() # def i():",
                "f/2 g/0",
            ),
            ("async def f[T](a: T): pass", "f/1"),
            ("def f(self, a:\n  return 1", "f/1"),
        ] {
            assert_functions(text, &GRAMMAR, wanted);
        }
    }

    #[test]
    fn a_string_with_code_in_it_is_one_token() {
        assert_eq!(tokens("x = f\"{d[\"(\"]}\" # (", &GRAMMAR), "x = f \"{d[\"(\"]}\"");
    }

    #[test]
    fn hundreds_of_levels_of_indentation_are_read() {
        let indentation = |depth: usize| "\t".repeat(depth / 8) + &" ".repeat(depth % 8);
        let levels = (0..600).map(|depth| indentation(depth) + "if 'a':\n");
        assert_functions(&(levels.collect::<String>() + "def f(a): pass"), &GRAMMAR, "f/1");
    }
}
