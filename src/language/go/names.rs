//! Telling which names a Go file declares, and which it uses without declaring them.
//!
//! This goes by the tokens around each name, and takes a whole top-level declaration as one scope.
//! The compiler has the last word on which helper files are needed.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::glue::receiver;
use super::imports::Imports;
use crate::language::syntax::Code;

const KEYWORDS: &str = "break case chan const continue default defer else fallthrough for func go \
    goto if import interface map package range return select struct switch type var";

const PREDECLARED: &str = "_ any append bool byte cap clear close comparable complex complex128 \
    complex64 copy delete error false float32 float64 imag int int16 int32 int64 int8 iota len make \
    max min new nil panic print println real recover rune string true uint uint16 uint32 uint64 \
    uint8 uintptr";

/// The functions, types, variables and constants that the file adds to its package.
pub fn top_level<'a>(code: &Code<'a>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for Range { start, .. } in statements(code, 0..code.tokens.len()) {
        match code.word(start) {
            "func" if is_name(code, start + 1) => {
                names.insert(code.word(start + 1));
            }
            "var" | "const" | "type" => names.extend(declared_after_keyword(code, start)),
            _ => {}
        }
    }
    // A package may have any number of these.
    names.retain(|name| !matches!(*name, "_" | "init"));
    names
}

/// The types that the file declares methods of.
pub fn receivers<'a>(code: &Code<'a>) -> BTreeSet<&'a str> {
    code.declarations().iter().filter_map(|found| receiver(code, found)).collect()
}

/// The names that the file uses, and that neither it, its imports nor the language declare.
pub fn undeclared<'a>(code: &Code<'a>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for declaration in statements(code, 0..code.tokens.len()) {
        if matches!(code.word(declaration.start), "package" | "import") {
            continue;
        }
        let locals = declared_in(code, declaration.clone());
        let used = declaration.filter(|&at| is_use(code, at)).map(|at| code.word(at));
        names.extend(used.filter(|name| !locals.contains(name)));
    }
    let own = top_level(code);
    let imports = Imports::of(code);
    names.retain(|name| {
        !own.contains(name) && !imports.has_name(name) && !is_among(PREDECLARED, name)
    });
    names
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

fn is_name(code: &Code<'_>, at: usize) -> bool {
    code.tokens.get(at).is_some_and(|token| token.is_word() && !is_among(KEYWORDS, token.text))
}

/// Whether the token at `at` is a name that is looked up in the scopes around it.
fn is_use(code: &Code<'_>, at: usize) -> bool {
    let before = code.word(at.wrapping_sub(1));
    let is_selected = before == "." && code.word(at.wrapping_sub(2)) != ".";
    let is_jump_target = matches!(before, "break" | "continue" | "goto") && !code.starts_line(at);
    let is_label_or_field =
        code.word(at + 1) == ":" && (matches!(before, "{" | ",") || code.starts_line(at));
    is_name(code, at) && !is_selected && !is_jump_target && !is_label_or_field
}

/// Every name that is declared somewhere in `tokens`, fields and methods too.
fn declared_in<'a>(code: &Code<'a>, tokens: Range<usize>) -> HashSet<&'a str> {
    let mut names = HashSet::new();
    for at in tokens {
        match (code.word(at), code.word(at + 1)) {
            (":", "=") => names.extend(names_before(code, at)),
            ("var" | "const" | "type", _) => names.extend(declared_after_keyword(code, at)),
            ("func", _) => names.extend(declared_in_signature(code, at)),
            ("struct" | "interface", "{") => names.extend(members(code, at + 1)),
            _ => {}
        }
        if code.word(at) == "type" && code.word(at + 2) == "[" {
            names.extend(parameters(code, at + 2));
        }
    }
    names
}

/// The names of the `var`, `const` or `type` declaration at `keyword`, which may be a group.
fn declared_after_keyword<'a>(code: &Code<'a>, keyword: usize) -> Vec<&'a str> {
    let open = keyword + 1;
    if code.word(open) != "(" {
        return names_from(code, open);
    }
    let group = statements(code, open + 1..code.partner(open));
    group.iter().flat_map(|line| names_from(code, line.start)).collect()
}

/// A function's name, receiver, type parameters, parameters and named results.
fn declared_in_signature<'a>(code: &Code<'a>, keyword: usize) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut at = keyword + 1;
    loop {
        if matches!(code.word(at), "(" | "[") {
            names.extend(parameters(code, at));
            at = code.partner(at) + 1;
        } else if is_name(code, at) && (at == keyword + 1 || code.word(at + 1) == "(") {
            names.push(code.word(at));
            at += 1;
        } else {
            return names;
        }
        if code.starts_line(at) {
            return names;
        }
    }
}

/// The names in the list that opens at `open`. A list of types alone has none.
fn parameters<'a>(code: &Code<'a>, open: usize) -> Vec<&'a str> {
    let mut starts = vec![open + 1];
    let mut at = open + 1;
    while at < code.partner(open) {
        match code.word(at) {
            "(" | "[" | "{" => at = code.partner(at),
            "," => starts.push(at + 1),
            _ => {}
        }
        at += 1;
    }
    let has_name_and_type = |&start: &usize| {
        let is_qualified = code.word(start + 1) == "." && code.word(start + 2) != ".";
        is_name(code, start) && !is_qualified && !matches!(code.word(start + 1), "," | ")" | "]")
    };
    if !starts.iter().any(has_name_and_type) {
        return Vec::new();
    }
    starts.into_iter().map(|start| code.word(start)).collect()
}

/// The fields or methods of the struct or interface that opens at `open`. An embedded type is none.
fn members<'a>(code: &Code<'a>, open: usize) -> Vec<&'a str> {
    let mut names = Vec::new();
    for line in statements(code, open + 1..code.partner(open)) {
        if line.len() > 1 && code.word(line.start + 1) != "." {
            names.extend(names_from(code, line.start));
        }
        if code.word(line.start + 1) == "(" {
            names.extend(parameters(code, line.start + 1));
        }
    }
    names
}

/// The `a, b, c` that starts at `at`.
fn names_from<'a>(code: &Code<'a>, mut at: usize) -> Vec<&'a str> {
    let mut names = Vec::new();
    while is_name(code, at) {
        names.push(code.word(at));
        if code.word(at + 1) != "," {
            break;
        }
        at += 2;
    }
    names
}

/// The `a, b, c` that ends just before `end`.
fn names_before<'a>(code: &Code<'a>, mut end: usize) -> Vec<&'a str> {
    let mut names = vec![code.word(end.wrapping_sub(1))];
    while code.word(end.wrapping_sub(2)) == "," {
        end -= 2;
        names.push(code.word(end.wrapping_sub(1)));
    }
    names
}

/// Splits `tokens` where Go ends a statement. What stands in brackets stays in one piece.
fn statements(code: &Code<'_>, tokens: Range<usize>) -> Vec<Range<usize>> {
    let mut statements = Vec::new();
    let mut start = tokens.start;
    let mut at = tokens.start;
    while at < tokens.end {
        if matches!(code.word(at), "(" | "[" | "{") {
            at = code.partner(at).min(tokens.end - 1);
        }
        let last = code.word(at);
        at += 1;
        let goes_on = last.len() == 1 && ",.=+-*/%&|^<>".contains(last);
        if last == ";" {
            statements.push(start..at - 1);
            start = at;
        } else if at == tokens.end || code.starts_line(at) && !goes_on {
            statements.push(start..at);
            start = at;
        }
    }
    statements
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::language::go::grammar::GRAMMAR;

    const FILE: &str = "package main
        import str \"strings\"
        const ( low, high = 0, limit; step = 1 )
        var seen map[Cell]bool
        type pair[T any] struct { a, b T; Base }
        type walker interface { walk(steps int) }
        func (w *walker) size() (count int, err error) { return len(w.items), nil }
        func first(rows, columns int, rest ...Row) (Point, bool) {
        outer:
            for i, j := range rows {
                var visit func(r, c int) bool
                sort.Ints(str.Fields(abs(i + j + columns + high)))
                continue outer
            }
            return Point{x: visit(rest)}, true
        }
        func second() int { return rows }";

    #[test]
    fn tells_declared_names_from_undeclared_ones() {
        let code = Code::new(FILE, &GRAMMAR);
        let declared = ["first", "high", "low", "pair", "second", "seen", "step", "walker"];
        assert_eq!(Vec::from_iter(top_level(&code)), declared);
        let missing = ["Base", "Cell", "Point", "Row", "abs", "limit", "rows"];
        assert_eq!(Vec::from_iter(undeclared(&code)), missing);
    }

    proptest! {
        #![proptest_config(crate::value::testing::seeded())]

        #[test]
        fn any_text_can_be_read(parts in prop::collection::vec(
            "func |var |type |struct|import |package |a |\"b\"|:=|[(){}\\[\\].,;\n]", 0..30,
        )) {
            undeclared(&Code::new(&parts.concat(), &GRAMMAR));
        }
    }
}
