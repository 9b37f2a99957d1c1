//! What a Python file declares, in annotations or in docstrings with `:type` and `:rtype`.

use std::ops::Range;

use crate::language::declared::headings::{
    annotation, find_or_end, is_word, line_before, rest_of_line,
};
use crate::language::declared::{Definition, Parameter, Role, TypeNames, TypeReader};
use crate::language::syntax::{Code, Declaration};
use crate::value::Type;

static TYPE_NAMES: TypeNames = TypeNames {
    leaves: &[
        ("int, integer", Type::Int),
        ("long", Type::Long),
        ("float, double, int float, float int", Type::Double),
        ("bool, boolean", Type::Bool),
        ("str, string, unicode", Type::String),
        ("None, void", Type::Void),
    ],
    lists: "[ List list Sequence MutableSequence Iterable Collection Tuple tuple",
    has_subscripts: true,
    ignored: "Optional Union ( )",
    around_nodes: "",
    vague: "Any any object",
};

pub fn definitions<'a>(code: &Code<'a>) -> Vec<Definition<'a>> {
    let types = TypeReader { code, names: &TYPE_NAMES, alias };
    code.declarations().into_iter().filter_map(|found| definition(code, &types, found)).collect()
}

fn definition<'a>(
    code: &Code<'a>,
    types: &TypeReader<'_>,
    found: Declaration<'a>,
) -> Option<Definition<'a>> {
    let owner = match block_around(code, found.at) {
        Some(start) if code.word(start) == "class" => Some(code.word(start + 1)),
        Some(_) => return None,
        None => None,
    };
    let colon = find_or_end(code, found.body.clone(), ":");
    let docstring = docstring(code, colon);
    let parameter = |tokens: &Range<usize>| {
        let name = code.word(tokens.start);
        let spelling = match annotation(code, tokens.clone()) {
            "" => documented(docstring, &format!(":type {name}:")),
            annotated => annotated,
        };
        let has_default = code.mentions(tokens.clone(), "=");
        is_word(code, tokens.start).then(|| Parameter {
            name,
            ty: types.read(spelling),
            has_default,
        })
    };
    let returns = match code.word(found.body.start) {
        "->" => code.slice(found.body.start + 1..colon),
        _ => documented(docstring, ":rtype:"),
    };
    let role = match found.name {
        "__init__" => Role::Constructor,
        name if name.starts_with('_') => Role::Private,
        _ => Role::Public,
    };
    let params = found.params.iter().filter_map(parameter).collect();
    let name = found.name.to_owned();
    Some(Definition { name, owner, role, params, returns: types.read(returns), found })
}

/// The first token of the statement in whose block the token at `at` lies. The tree cannot tell,
/// since a starter's methods have no bodies.
fn block_around(code: &Code<'_>, at: usize) -> Option<usize> {
    let line = line_before(code, at);
    let own = line.len() - line.trim_start().len();
    if own == 0 {
        return None;
    }
    let starts_line = |&earlier: &usize| {
        let gap_start = code.tokens.get(earlier.wrapping_sub(1)).map(|token| token.end());
        gap_start.is_none_or(|start| code.text[start..code.tokens[earlier].start].contains('\n'))
    };
    let mut statements = (0..at).filter(|&earlier| is_word(code, earlier)).filter(starts_line);
    statements.rfind(|&earlier| line_before(code, earlier).len() < own)
}

/// The string that follows the `colon` of a heading, or nothing.
fn docstring<'a>(code: &Code<'a>, colon: usize) -> &'a str {
    let has_prefix = matches!(code.word(colon + 1), "r" | "u");
    let first = code.word(colon + 1 + usize::from(has_prefix));
    if first.starts_with(['"', '\'']) { first } else { "" }
}

/// The type after `label` in a docstring, without the remark that may follow it.
fn documented<'d>(docstring: &'d str, label: &str) -> &'d str {
    let after = docstring.split_once(label).and_then(|(_, after)| after.lines().next());
    let line = after.unwrap_or_default().trim();
    let is_outside_brackets =
        |&end: &usize| line[..end].matches('[').count() == line[..end].matches(']').count();
    let end = line.match_indices(' ').map(|(at, _)| at).find(is_outside_brackets);
    &line[..end.unwrap_or(line.len())]
}

fn alias<'a>(code: &Code<'a>, name: &str) -> Option<&'a str> {
    let is_assignment = |&at: &usize| {
        code.word(at) == name
            && code.word(at + 1) == "="
            && matches!(line_before(code, at), "" | "type ")
    };
    let meaning = rest_of_line(code, (0..code.tokens.len()).find(is_assignment)? + 2);
    Some(if meaning.starts_with("TypeVar") { "Any" } else { meaning })
}

#[cfg(test)]
mod tests {
    use crate::language::declared::testing::{assert_offers, assert_refused};

    #[test]
    fn types_come_from_annotations_or_docstrings() {
        let cases = [
            (
                "def f(a: list[list[str]], b: 'Optional[ListNode]', c: TreeNode | None) -> None: 1",
                "f(a: string[][], b: ListNode, c: TreeNode) -> void",
            ),
            (
                "def f(a: typing.List[Tuple[int, int]], b: list, c, d: [int]) -> float: 1",
                "f(a: int[][], b: ?, c: ?, d: int[]) -> double",
            ),
            ("Grid = List[List[int]]\ndef f(a: Grid) -> Any: 1", "f(a: int[][]) -> ?"),
            (
                "class Solution(object):\n  def f(self, a, ab):\n    \"\"\"\n    \
                 :type ab: str\n    :type a: List[int]\n    \
                 :rtype: None Change a instead.\n    \"\"\"\n",
                "f(a: int[], ab: string) -> void",
            ),
            ("def f(a: int, depth=0): 1", "f(a: int) -> ? | f(a: int, depth: ?) -> ?"),
        ];
        assert_offers("python", &cases);
    }

    #[test]
    fn a_starter_needs_no_bodies() {
        let starter = "class Shelf:\n\n    def __init__(self, width: int):\n        \n\n    \
            def stow(self, item: str) -> None:\n        \n\n    \
            def count(self) -> int:\n        \n\n\
            # shelf = Shelf(width)\n";
        let wanted = "Shelf(width: int) { stow(item: string) -> void; count() -> int }";
        assert_offers("python", &[(starter, wanted)]);
    }

    #[test]
    fn helpers_and_tests_are_no_entry_points() {
        let cases = [
            (
                "class Sets:\n  def __init__(self, n): 1\n  def find(self, x): 1\n\
                 class Solution:\n  def __init__(self): 1\n  def walk(self, a): 1\n  \
                 def shortest(self, b):\n    def inner(c): 1\n    self.walk(Sets(b))\n\
                 def build(values): 1\n",
                "shortest(b: ?) -> ?",
            ),
            (
                "def step(a): 1\ndef total(b): step(b)\ndef test_total(c): total(c)\n\
                 def check(b, expected): total(b)\ndef run(): total(1)\n",
                "total(b: ?) -> ?",
            ),
            (
                "def outer(a): 1\n# @lc code=start\ndef inner(b): 1\n# @lc code=end\n",
                "inner(b: ?) -> ?",
            ),
            (
                "class Link:\n  def __init__(self): 1\n  def cut(self): 1\nclass Rope:\n  \
                 def __init__(self): Link()\n  def _tie(self): 1\n  def pull(self): self._tie()\n",
                "Rope() { pull() -> ? }",
            ),
            (
                "class Solution:\n  def __init__(self, a: int): 1\n  def draw(self) -> int: 1\n",
                "Solution(a: int) { draw() -> int }",
            ),
            (
                "class Solution:\n  def decode(self, s): 1\n  def encode(self, a): 1\n",
                "Solution() { encode(a: ?) -> ?; decode(s: ?) -> ? }",
            ),
        ];
        assert_offers("python", &cases);
    }

    #[test]
    fn a_node_is_what_its_definition_shows() {
        let with = |field: &str, heading: &str| {
            format!(
                "\"\"\"\nclass Node:\n  def __init__(self):\n    self.{field} = None\n\"\"\"\n\
                 import random\n{heading}: neighbors = 1\n"
            )
        };
        let [typed, untyped] = ["def f(a: 'Node') -> 'Node'", "def f(a)"];
        for heading in [typed, untyped] {
            let graph = (&*with("neighbors", heading), "f(a: GraphNode) -> GraphNode");
            let list = (&*with("random", heading), "f(a: RandomNode) -> RandomNode");
            assert_offers("python", &[graph, list]);
            for field in ["children", "next"] {
                assert_refused("python", &[(&with(field, heading), "`Node`")]);
            }
        }
    }

    #[test]
    fn other_types_and_apis_are_refused() {
        let cases = [
            ("def f(a: List[Interval]): 1", "`a` has the type `List[Interval]`"),
            ("def f(a: int) -> Dict[int, int]: 1", "`f` returns the type `Dict[int, int]`"),
            ("def f(a: Node): 1", "`Node`"),
            ("def f(n: int): return isBadVersion(n)", "`isBadVersion`"),
            ("class Solution:\n  def roll(self): return rand7()", "`rand7`"),
            ("# The weigh API is already defined.\ndef f(n: int): 1", "an API"),
        ];
        assert_refused("python", &cases);
        assert_offers("python", &[("def guess(a): 1\ndef f(n): guess(n)", "f(n: ?) -> ?")]);
    }
}
