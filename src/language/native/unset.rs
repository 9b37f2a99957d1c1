//! Finding the variables and the allocations that start without a value.
//!
//! This is no parser. It knows only the types that surely have no constructor, and passes over
//! every declaration that it is not sure of.

use std::collections::HashSet;
use std::ops::Range;

use super::declarators::{Declarator, declarators, is_in_record, starts_statement, top_level};
use super::includes::directives;
use super::types::{Kind, Types};
use crate::language::syntax::{Code, is_inside};

/// Something that starts without a value. Positions count tokens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unset {
    /// A local number, bool or pointer.
    Scalar { name: usize },
    /// A local array, or a struct that holds one. `last` is the last token of its declarator.
    Array { name: usize, last: usize, of_bools: bool },
    /// A local struct that holds no array and has no constructor.
    SmallStruct { name: usize },
    /// A call of `malloc` or `realloc`.
    Allocation { function: usize },
    /// A `new T[n]`.
    NewArray { keyword: usize },
    /// A member of a struct or a class.
    Member,
    /// A local object that may have an unset member. Only the compiler can fill it.
    Object,
}

/// Everything in `code` that starts without a value, outside its macros.
pub fn find(code: &Code<'_>, types: &Types) -> Vec<Unset> {
    let directives = directives(code);
    if !has_plain_braces(code, &directives) {
        return vec![Unset::Member, Unset::Object];
    }
    let in_directive: HashSet<usize> = directives.into_iter().flatten().collect();
    let functions = code.declarations();
    let mut found = Vec::new();
    for at in (0..code.tokens.len()).filter(|at| !in_directive.contains(at)) {
        let is_in_function = is_inside(&functions, at);
        if is_in_function {
            found.extend(allocation(code, at, types));
        }
        // A directive may stand between statements, or within one, as after `static`.
        let before_directives = (0..at).rev().find(|before| !in_directive.contains(before));
        if !starts_statement(code, before_directives.map_or(0, |before| before + 1)) {
            continue;
        }
        let Some((kind, after)) = types.read(code, at) else { continue };
        let variables = declarators(code, after);
        if is_in_record(code, at) {
            if variables.iter().any(|variable| !variable.has_initialiser) {
                found.push(Unset::Member);
            }
        } else if is_in_function {
            found.extend(variables.iter().filter_map(|variable| unset_local(kind, variable)));
        }
    }
    found
}

/// Whether the braces show the scopes. Where macros or conditions open and close them, a global
/// could be taken for a local.
fn has_plain_braces(code: &Code<'_>, directives: &[Range<usize>]) -> bool {
    let closes_within = |tokens: &Range<usize>| {
        tokens.clone().all(|at| code.word(at) != "{" || code.partner(at) < tokens.end)
    };
    closes_within(&(0..code.tokens.len())) && directives.iter().all(closes_within)
}

fn allocation(code: &Code<'_>, at: usize, types: &Types) -> Option<Unset> {
    match code.word(at) {
        "malloc" | "realloc" if code.word(at + 1) == "(" && !types.has_own_allocator => {
            let is_library_call = match code.word(at.wrapping_sub(1)) {
                "::" => code.word(at.wrapping_sub(2)) == "std",
                before => !matches!(before, "." | "->"),
            };
            is_library_call.then_some(Unset::Allocation { function: at })
        }
        "new" if types.language.is_cpp() => {
            let (kind, after) = types.read(code, at + 1)?;
            let open = (after..).find(|&open| code.word(open) != "*")?;
            let end = top_level(code, open).find(|&end| code.word(end) != "[")?;
            let is_unset = end > open && !matches!(code.word(end), "(" | "{");
            let has_constructor = matches!(kind, Kind::Class { .. }) && open == after;
            (is_unset && !has_constructor).then_some(Unset::NewArray { keyword: at })
        }
        _ => None,
    }
}

fn unset_local(kind: Kind, variable: &Declarator) -> Option<Unset> {
    let Declarator { name, last, is_pointer, has_initialiser } = *variable;
    let kind = if is_pointer { Kind::Number } else { kind };
    match kind {
        Kind::Class { has_unset_member } => has_unset_member.then_some(Unset::Object),
        _ if has_initialiser => None,
        _ if variable.is_array() => Some(Unset::Array { name, last, of_bools: kind == Kind::Bool }),
        Kind::Plain { holds_array: true } => Some(Unset::Array { name, last, of_bools: false }),
        Kind::Plain { holds_array: false } => Some(Unset::SmallStruct { name }),
        Kind::Bool | Kind::Number => Some(Unset::Scalar { name }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::cpp::grammar::GRAMMAR;
    use crate::language::native::Native;

    fn found(text: &str) -> String {
        let files = [Code::new(text, &GRAMMAR)];
        let code = &files[0];
        let word = |unset| match unset {
            Unset::Scalar { name } | Unset::SmallStruct { name } => code.word(name).to_owned(),
            Unset::Array { name, .. } => format!("{}[]", code.word(name)),
            Unset::Allocation { function: at } | Unset::NewArray { keyword: at } => {
                code.word(at).to_owned()
            }
            other => format!("{other:?}"),
        };
        let all = find(code, &Types::of(&files, Native::Cpp, &["ListNode"]));
        all.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn finds_only_what_starts_without_a_value() {
        for (text, wanted) in [
            ("int f(int a) { long long b, c = g(a, b), *d, e[a][2], h[2] = {}; }", "b d e[]"),
            ("int a; int f() { static int b; extern int c; vector<int> d, e[2]; a * b; }", ""),
            ("void f() { for (int i; ; ) {} for (int x : v) {} int y(1), z{}; }", "i"),
            ("#define ll long long\n#define F int m;\nusing I = ll; void f() { I a; }", "a"),
            (
                "struct P { int x; }; void f() { P p, q[9], r{}; struct L { int y; }; }",
                "Member p q[] Member",
            ),
            (
                "struct Q { int v[9]; }; void f() { Q q; array<int, 2> a; array<string, 2> s; }",
                "Member q[] a[]",
            ),
            ("#define BEGIN(x) {\nint a; void f() {}\n#define END }", "Member Object"),
            (
                "void f() {\n#ifdef A\nint a;\n#endif\nstatic\n#if B\nvolatile\n#endif\nint b; }",
                "a",
            ),
            ("void f() { ListNode a, b(1), *c, *d = &a; }", "c"),
            ("struct S { string s; }; void f() { S s, t[2]; }", ""),
            ("struct D { int n; D(int) {} }; void f() { D d(1); }", "Member Object"),
            (
                "void f() { g(new int[n], new int[n](), new int, malloc(1), pool.malloc(1)); }",
                "new malloc",
            ),
        ] {
            assert_eq!(found(text), wanted, "{text}");
        }
    }
}
