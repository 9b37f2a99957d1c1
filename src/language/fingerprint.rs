//! Telling whether a save has changed a file's code, or only its comments and spacing.

use super::comments::docstring;
use super::syntax::Token;
use super::{Source, cache};
use crate::value::Interface;

/// So many hexadecimal digits tell one person's files apart.
const LENGTH: usize = 16;

impl Source {
    /// A digest of the file's code and of its helper files. Comments, docstrings and spacing are
    /// left out, but not what the spacing means, such as the block that a line of Python is in.
    pub fn fingerprint(&self, interface: &Interface) -> String {
        let mut parts = self.meaning();
        for helper in self.helpers(interface).files {
            parts.extend(Self { text: helper.text, ..self.clone() }.meaning());
        }
        let mut digest = cache::digest(parts);
        digest.truncate(LENGTH);
        digest
    }

    /// The tokens, and then each node of the tree with the tokens that it spans.
    fn meaning(&self) -> Vec<String> {
        let Some(nodes) = self.nodes() else { return vec![self.text.clone()] };
        let code = self.parse();
        // A long string that is only a part of a statement is a value.
        let is_statement = |token: &Token<'_>| {
            nodes
                .iter()
                .any(|node| node.kind == "expression_statement" && node.bytes == token.bytes())
        };
        let is_code =
            |token: &&Token<'_>| docstring(&code, token).is_none() || !is_statement(token);
        let tokens: Vec<&Token<'_>> = code.tokens.iter().filter(is_code).collect();
        let tokens_before = |byte: usize| tokens.partition_point(|token| token.start < byte);

        let mut parts: Vec<String> = tokens.iter().map(|token| token.text.to_owned()).collect();
        for node in &nodes {
            let span = tokens_before(node.bytes.start)..tokens_before(node.bytes.end);
            if !span.is_empty() {
                parts.push(format!("{} {span:?}", node.kind));
            }
        }
        parts
    }
}

#[cfg(test)]
mod tests {
    use crate::language::{self, Source};

    fn meaning(language: &str, text: &str) -> Vec<String> {
        let language = language::named(language).unwrap();
        Source { name: String::new(), text: text.to_owned(), language, path: None }.meaning()
    }

    const LOOP: &str = "def f(a):\n    for x in a:\n        s = g(x, '# one')\n    return s\n";

    #[test]
    fn comments_docstrings_and_spacing_mean_nothing() {
        for same in [
            "# Top.\n\ndef f( a ):  # Note.\n  for x in a:\n\n    s=g(x,\n '# one')\n  return s",
            "def f(a):\n\t\"\"\"Sums.\"\"\"\n\tfor x in a: s = g(x, '# one')\n# End.\n\treturn s\n",
        ] {
            assert_eq!(meaning("python", LOOP), meaning("python", same), "{same}");
        }
        for language in ["c", "cpp", "java"] {
            let spread = "/** Doc. */\nint f(int n)\n{\n  // Twice.\n  return 2 * n; /* x */\n}\n";
            assert_eq!(meaning(language, "int f(int n){return 2*n;}"), meaning(language, spread));
        }
    }

    #[test]
    fn a_long_string_that_is_a_value_counts() {
        for (language, text) in [
            ("java", "class A {\n  String s =\n    \"\"\"\n    one\"\"\";\n}\n"),
            ("python", "s = f(\n    \"\"\"one\"\"\"\n)\n"),
            ("python", "s = \\\n    \"\"\"one\"\"\"\n"),
        ] {
            let changed = text.replace("one", "two");
            assert_ne!(meaning(language, text), meaning(language, &changed), "{text}");
        }
    }

    #[test]
    fn spacing_counts_where_it_changes_the_program() {
        for (old, new) in [("    return", "        return"), ("# one", "#  one"), ("in a", "in b")]
        {
            assert_ne!(meaning("python", LOOP), meaning("python", &LOOP.replace(old, new)));
        }
        let returns = "function f(n) { return n; }";
        let returns_nothing = returns.replace("return ", "return\n");
        assert_ne!(meaning("javascript", returns), meaning("javascript", &returns_nothing));
    }
}
