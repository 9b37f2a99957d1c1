//! What a Java file declares.

use crate::language::declared::headings::{
    class_around, outermost, typed_parameters, words_before,
};
use crate::language::declared::{Definition, Role, TypeNames, TypeReader};
use crate::language::syntax::{Code, Declaration};
use crate::value::Type;

static TYPE_NAMES: TypeNames = TypeNames {
    leaves: &[
        ("int, Integer", Type::Int),
        ("long, Long", Type::Long),
        ("double, Double, float, Float", Type::Double),
        ("boolean, Boolean", Type::Bool),
        ("char, Character", Type::Char),
        ("String", Type::String),
        ("void", Type::Void),
    ],
    lists: "[ List ArrayList LinkedList Collection Iterable",
    has_subscripts: false,
    ignored: "final extends",
    around_nodes: "",
    vague: "Object",
};

const MODIFIERS: [&str; 6] = ["public", "protected", "private", "static", "final", "synchronized"];

pub fn definitions<'a>(code: &Code<'a>) -> Vec<Definition<'a>> {
    let types = TypeReader { code, names: &TYPE_NAMES, alias: |_, _| None };
    outermost(code).into_iter().filter_map(|found| definition(code, &types, found)).collect()
}

fn definition<'a>(
    code: &Code<'a>,
    types: &TypeReader<'_>,
    found: Declaration<'a>,
) -> Option<Definition<'a>> {
    let owner = class_around(code, found.at, &["class", "record", "enum", "interface"]);
    // Any other braces are those of a class with no name.
    if owner.is_none() && code.enclosing(found.at).is_some() {
        return None;
    }
    let before = words_before(code, found.at);
    let last_modifier = before.clone().rfind(|&at| MODIFIERS.contains(&code.word(at)));
    let returns = last_modifier.map_or(before.start, |at| at + 1)..before.end;
    let role = if owner == Some(found.name) {
        Role::Constructor
    } else if code.mentions(before.clone(), "private") {
        Role::Private
    } else if code.mentions(before, "public") {
        Role::Public
    } else {
        Role::Unmarked
    };
    Some(Definition {
        name: found.name.to_owned(),
        owner,
        role,
        params: typed_parameters(code, types, &found)?,
        returns: types.read(code.slice(returns)),
        found,
    })
}

#[cfg(test)]
mod tests {
    use crate::language::declared::testing::{assert_offers, assert_refused};

    #[test]
    fn arrays_and_lists_are_alike() {
        let cases = [
            (
                "class Solution { @SuppressWarnings(\"x\") public static List<List<Integer>> \
                 f(final char[][] a, int b[], java.util.List<long[]> c) {} }",
                "f(a: char[][], b: int[], c: long[][]) -> int[][]",
            ),
            (
                "class Solution { class Sets { Sets(int n) {} int find(int a) {} } \
                 public int f(int a, int b) {} public int f(int a) { return f(a, 0); } \
                 private int unused(int a) {} public static void main(String[] a) { f(1); } }",
                "f(a: int) -> int",
            ),
            (
                "class Rope { Link first = new Link(); class Link { Link() {} void cut() {} } \
                 public Rope(int n) {} public void pull() { tie(); } void tie() {} \
                 public String toString() {} }",
                "Rope(n: int) { pull() -> void }",
            ),
            (
                "public class Tally { public int f(String s) {} }",
                "f(s: string) -> int | Tally() { f(s: string) -> int }",
            ),
        ];
        assert_offers("java", &cases);
    }

    #[test]
    fn other_types_are_refused() {
        let cases = [
            ("class Solution { int f(Map<String, Integer> a) {} }", "`Map<String, Integer>`"),
            (
                "/* class Node { Node left; Node next; } */ class Solution { Node f(Node a) {} }",
                "`Node`",
            ),
        ];
        assert_refused("java", &cases);
    }
}
