//! What a C++ file declares.

use crate::language::declared::headings::{
    class_around, outermost, typed_parameters, words_before,
};
use crate::language::declared::{Definition, Role, TypeNames, TypeReader};
use crate::language::native::declared::{IGNORED, LEAVES, alias};
use crate::language::syntax::{Code, Declaration};

static TYPE_NAMES: TypeNames = TypeNames {
    leaves: &LEAVES,
    lists: "vector deque array pair span",
    has_subscripts: false,
    ignored: IGNORED,
    around_nodes: "*",
    vague: "auto template typename class",
};

pub fn definitions<'a>(code: &Code<'a>) -> Vec<Definition<'a>> {
    let types = TypeReader { code, names: &TYPE_NAMES, alias };
    outermost(code).into_iter().filter_map(|found| definition(code, &types, found)).collect()
}

fn definition<'a>(
    code: &Code<'a>,
    types: &TypeReader<'_>,
    found: Declaration<'a>,
) -> Option<Definition<'a>> {
    let (owner, name_start) = match code.word(found.at.wrapping_sub(1)) {
        "~" => return None,
        "::" if found.at >= 2 => (Some(code.word(found.at - 2)), found.at - 2),
        _ => (class_around(code, found.at, &["class", "struct"]), found.at),
    };
    let role = if owner == Some(found.name) {
        Role::Constructor
    } else if is_private(code, found.at) {
        Role::Private
    } else {
        Role::Public
    };
    let returns = match code.slice(found.trailer.clone()).split_once("->") {
        Some((_, trailing)) => trailing,
        None => code.slice(words_before(code, name_start)),
    };
    Some(Definition {
        name: found.name.to_owned(),
        owner,
        role,
        params: typed_parameters(code, types, &found)?,
        returns: types.read(returns),
        found,
    })
}

/// Whether the member at `at` lies in a part of its class that is not public.
fn is_private(code: &Code<'_>, at: usize) -> bool {
    let Some(open) = code.enclosing(at) else { return false };
    let is_label = |&label: &usize| {
        matches!(code.word(label), "public" | "protected" | "private")
            && code.enclosing(label) == Some(open)
    };
    match (open..at).rfind(is_label) {
        Some(label) => code.word(label) != "public",
        None => {
            let mut keywords = code.header(open).rev().map(|at| code.word(at));
            keywords.find(|word| matches!(*word, "class" | "struct")) == Some("class")
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::language::declared::testing::{assert_offers, assert_refused};

    #[test]
    fn references_pointers_and_aliases_are_seen_through() {
        let cases = [
            (
                "#include <vector>\n\
                 long long f(const std::vector<vector<char>> &a, TreeNode *b) {}",
                "f(a: char[][], b: TreeNode) -> long",
            ),
            (
                "typedef long long ll;\nusing row = vector<ll>;\n#define text string\n\
                 auto f(vector<row>& a, text b, vector<pair<int, int>> c) -> vector<ListNode*> {}",
                "f(a: long[][], b: string, c: int[][]) -> ListNode[]",
            ),
            (
                "class Solution { int unused(int a) {} public: \
                 static bool less(int a, int b) {} uint32_t f(int a) { sort(less); } };",
                "f(a: int) -> uint32 | less(a: int, b: int) -> bool",
            ),
            ("int f(string, vector<int>&) {}", "f(arg1: string, arg2: int[]) -> int"),
            (
                "class Rope { void tie() {} public: Rope(int n) : n(n) {} ~Rope() {} \
                 int pull() const {} private: int n; };",
                "Rope(n: int) { pull() -> int }",
            ),
            (
                "class Solution { public: int f(int a); };\nint Solution::f(int a) {}",
                "f(a: int) -> int",
            ),
        ];
        assert_offers("cpp", &cases);
    }

    #[test]
    fn other_types_are_refused() {
        let cases = [
            ("int f(int* a, int n) {}", "`int*`"),
            ("int f(vector<pair<int, string>> a) {}", "pair<int, string>"),
            ("bool isBadVersion(int n);\nint f(int n) {}", "`isBadVersion`"),
        ];
        assert_refused("cpp", &cases);
    }
}
