//! The `package` and `import` statements of a Java file.

use std::ops::Range;

use crate::language::syntax::Code;

pub struct Import<'a> {
    /// The statement's tokens, its semicolon included.
    pub tokens: Range<usize>,
    /// The names between its dots. The last is `*` for an import on demand.
    pub path: Vec<&'a str>,
    pub is_static: bool,
}

impl<'a> Import<'a> {
    /// The name that it brings in, or `*`.
    pub fn name(&self) -> &'a str {
        self.path.last().copied().unwrap_or_default()
    }

    /// Whether it imports from the JDK, or the `Pair` that the judge provides.
    pub fn is_standard(&self) -> bool {
        matches!(self.path[..], ["java" | "javax" | "javafx" | "jdk" | "sun", ..])
    }
}

pub fn imports<'a>(code: &Code<'a>) -> Vec<Import<'a>> {
    let starts = (0..code.tokens.len()).filter(|&at| code.word(at) == "import");
    let import = |at: usize| {
        let is_static = code.word(at + 1) == "static";
        let first_name = if is_static { at + 2 } else { at + 1 };
        Import { tokens: statement(code, at), path: dotted_name(code, first_name), is_static }
    };
    starts.map(import).collect()
}

/// The tokens of the file's `package` statement.
pub fn package_statement(code: &Code<'_>) -> Option<Range<usize>> {
    (code.word(0) == "package").then(|| statement(code, 0))
}

/// The names in the file's `package` statement; none if it has no such statement.
pub fn package<'a>(code: &Code<'a>) -> Vec<&'a str> {
    if code.word(0) == "package" { dotted_name(code, 1) } else { Vec::new() }
}

/// The names in the `a.b.c` that starts at the token `at`.
pub fn dotted_name<'a>(code: &Code<'a>, mut at: usize) -> Vec<&'a str> {
    let mut names = vec![code.word(at)];
    while code.word(at + 1) == "." {
        at += 2;
        names.push(code.word(at));
    }
    names
}

/// The tokens from `start` to the next semicolon. Without one, there is only the first.
fn statement(code: &Code<'_>, start: usize) -> Range<usize> {
    let semicolon = (start..code.tokens.len()).find(|&at| code.word(at) == ";");
    start..semicolon.unwrap_or(start) + 1
}
