//! How the syntax layer reads C and C++, as far as they are alike.

use crate::language::syntax::{Body, Grammar, Heading, Quote};

pub const fn with_language(language: fn() -> tree_sitter::Language) -> Grammar {
    Grammar {
        language,
        has_preprocessor: true,
        comment_kinds: &["comment"],
        literal_kinds: &["string_literal", "raw_string_literal", "char_literal"],
        interpolation_kinds: &[],
        macro_kinds: &["preproc_arg"],
        function_kinds: &["function_definition"],
        holders: &[],
        factory_kinds: &[],
        parameter_group_kinds: &[],
        late_parameter_kinds: &["declaration"],
        body: Body::Braces,
        receivers: &[],
        no_parameters: Some("void"),
        class_keywords: &["class", "struct"],
        prefixes_methods: true,
        constructor: Some("create"),
        breakpoint: None,
        line_comment: "//",
        block_comment: Some(["/*", "*/"]),
        quotes: &[
            Quote::Raw {
                opener: ["R\"", "("],
                closer: [")", "\""],
                in_delimiter: |c| c.is_ascii_graphic() && c != '(',
            },
            Quote::Line("\""),
            Quote::Line("'"),
        ],
        heading: Heading::BeforeParameters,
        after_parameters: &["{", "const", "noexcept", "override", "final", "->", ":"],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::syntax::Code;
    use crate::language::syntax::testing::{assert_functions, tokens};

    static C: Grammar = with_language(|| tree_sitter_c::LANGUAGE.into());
    static CPP: Grammar = with_language(|| tree_sitter_cpp::LANGUAGE.into());

    #[test]
    fn macros_hide_no_function() {
        for (text, wanted) in [
            (
                "int p(int);\nint *f(int a) { if (g(1'000)) { for (;;) {} } }\nint m(void) {}",
                "f/1 m/0",
            ),
            (
                "#define rep(i, n) for (int i = 0; i < n; i++)\nint f(int n) { rep(i, n) n--; }",
                "f/1",
            ),
            ("#define MAKE int f(int n) { return n; }\nMAKE", "f/1"),
            ("#define ALL \"/*\"\nint f(int n) {}\n/* */", "f/1"),
            ("#ifdef LOCAL\nint f(int a) {\n#else\nint f(int a, int b) {\n#endif\n}", "f/1 f/2"),
            ("DECLARE(x)\nstruct API S { int f(int n) { return n; } };", "f/1"),
            ("f(n) { return n; }", "f/1"),
        ] {
            assert_functions(text, &C, wanted);
            assert_functions(text, &CPP, wanted);
        }
    }

    #[test]
    fn lines_that_are_switched_off_are_not_code() {
        for (text, wanted) in [
            ("#if 0\n{ don't /*\n#endif\na", "# if 0 # endif a"),
            (
                "#if 0\n#ifdef A\n{\n#else\n(\n#endif\n[\n#else\na\n#endif",
                "# if 0 # else a # endif",
            ),
            ("#if 1\na\n#elif B\n{\n#else\n{\n#endif", "# if 1 a # elif B # else # endif"),
            ("#if A\na\n#elif (0)\n{\n#else\nb\n#endif", "# if A a # elif ( 0 ) # else b # endif"),
            (" # if /* é */ \\\n0 // é\né {\n/*\n#endif\n*/\n#endif", "# if \\ 0 # endif"),
            ("#if 0 || A\na\n#endif", "# if 0 | | A a # endif"),
            ("/*\n#if 0\n*/ a\n#endif", "a # endif"),
            ("#if 0\na", "# if 0 a"),
        ] {
            assert_eq!(tokens(text, &C), wanted, "{text}");
            assert_eq!(tokens(text, &CPP), wanted, "{text}");
        }
        assert_functions("auto s = R\"x(\n#if 0\n)x\";\nint f() {}\n#if A\n#endif", &CPP, "f/0");
    }

    #[test]
    fn directives_come_as_tokens() {
        let text = "#include <a/b.h>\n#define F(x) x->y('}', \"//\") // {\n";
        let wanted = "# include < a / b . h > # define F ( x ) x -> y ( '}' , \"//\" )";
        assert_eq!(tokens(text, &CPP), wanted);
    }

    #[test]
    fn old_style_parameters_are_their_declarators() {
        let code = Code::new("int f(grid, n) int n, **grid; { return n; }", &C);
        let params = code.declarations().remove(0).params;
        let written: Vec<&str> = params.into_iter().map(|param| code.slice(param)).collect();
        assert_eq!(written, ["**grid", "n"]);
    }
}
