//! What a Rust file declares. A class is a type whose `impl` has a `new`.

use std::ops::Range;

use crate::language::declared::headings::{alias_after, annotation, find_or_end, outermost};
use crate::language::declared::{Definition, Parameter, Role, TypeNames, TypeReader, Written};
use crate::language::syntax::{Code, Declaration};
use crate::value::Type;

static TYPE_NAMES: TypeNames = TypeNames {
    leaves: &[
        ("i32, i16, i8, isize, usize, u16, u8", Type::Int),
        ("i64, u64, i128", Type::Long),
        ("u32", Type::UInt32),
        ("f64, f32", Type::Double),
        ("bool", Type::Bool),
        ("char", Type::Char),
        ("String, str", Type::String),
        ("( )", Type::Void),
    ],
    lists: "[ Vec",
    has_subscripts: false,
    ignored: "mut",
    around_nodes: "Option Box Rc RefCell",
    vague: "",
};

pub fn definitions<'a>(code: &Code<'a>) -> Vec<Definition<'a>> {
    let alias: for<'c> fn(&Code<'c>, &str) -> Option<&'c str> =
        |code, name| alias_after(code, "type", name);
    let types = TypeReader { code, names: &TYPE_NAMES, alias };
    outermost(code).into_iter().filter_map(|found| definition(code, &types, found)).collect()
}

fn definition<'a>(
    code: &Code<'a>,
    types: &TypeReader<'_>,
    found: Declaration<'a>,
) -> Option<Definition<'a>> {
    let owner = match code.enclosing(found.at) {
        Some(open) => Some(implemented(code, open)?),
        None => None,
    };
    let role = if found.name == "new" && owner.is_some() {
        Role::Constructor
    } else if code.mentions(code.header(found.at), "pub") {
        Role::Public
    } else {
        Role::Unmarked
    };
    let read = |spelling: &str| {
        let is_bare_node = spelling.contains("Node") && !spelling.contains("Option");
        if is_bare_node {
            Written::foreign(spelling)
        } else {
            types.read(&without_lifetimes(spelling))
        }
    };
    // The driver lends a whole argument, and never its items.
    let read_argument = |spelling: &str| {
        let borrows_items = spelling.trim_start_matches('&').contains('&');
        if borrows_items { Written::foreign(spelling) } else { read(spelling) }
    };
    let parameter = |tokens: &Range<usize>| Parameter {
        name: code.word(find_or_end(code, tokens.clone(), ":").wrapping_sub(1)),
        ty: read_argument(annotation(code, tokens.clone())),
        has_default: false,
    };
    let trailer = found.trailer.start..find_or_end(code, found.trailer.clone(), "where");
    let returns = code.slice(trailer).strip_prefix("->").map_or(Written::Known(Type::Void), read);
    let params = found.params.iter().map(parameter).collect();
    Some(Definition { name: found.name.to_owned(), owner, role, params, returns, found })
}

/// The type whose own `impl` starts with the brace at `open`. That of a trait is not its own.
fn implemented<'a>(code: &Code<'a>, open: usize) -> Option<&'a str> {
    let header = code.header(open);
    if !code.mentions(header.clone(), "impl") || code.mentions(header.clone(), "for") {
        return None;
    }
    let generics = header.rev().find(|&at| code.word(at) == "<");
    Some(code.word(generics.unwrap_or(open).wrapping_sub(1)))
}

fn without_lifetimes(spelling: &str) -> String {
    let mut parts = spelling.split('\'');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + part.trim_start_matches(char::is_alphanumeric))
}

#[cfg(test)]
mod tests {
    use crate::language::declared::testing::{assert_offers, assert_refused};

    #[test]
    fn borrows_and_the_wrappers_of_nodes_are_seen_through() {
        let cases = [
            (
                "impl Solution { fn walk(a: i32) {} \
                 pub fn spin_all(a: &mut Vec<Vec<char>>, mut b: usize) { Self::walk(1) } }\n\
                 #[cfg(test)] mod tests { fn sample(a: i32) {} }",
                "spin_all(a: char[][], b: int) -> void",
            ),
            (
                "type Link = Option<Rc<RefCell<TreeNode>>>;\n\
                 fn f<'a>(a: Link, b: &'a [[i64; 2]], c: Vec<Option<Box<ListNode>>>) -> &'a str {}",
                "f(a: TreeNode, b: long[][], c: ListNode[]) -> string",
            ),
            (
                "struct Rope {}\nimpl Rope { fn new(n: i32) -> Self {} \
                 fn pull_all(&mut self, s: String) -> bool {} }\n\
                 impl Drop for Rope { fn drop(&mut self) {} }",
                "Rope(n: int) { pull_all(s: string) -> bool }",
            ),
        ];
        assert_offers("rust", &cases);
        let refused = [
            ("fn f(a: i32) -> Option<i32> {}", "`Option<i32>`"),
            ("fn f(a: Box<ListNode>) {}", "`Box<ListNode>`"),
            ("fn f(a: &[&str]) {}", "`&[&str]`"),
            ("impl Solution { fn f(&self, n: i32) { self.isBadVersion(n); } }", "`isBadVersion`"),
        ];
        assert_refused("rust", &refused);
    }
}
