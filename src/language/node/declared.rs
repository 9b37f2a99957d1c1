//! What a JavaScript or TypeScript file declares, in its types or in JSDoc comments.

use std::ops::Range;

use crate::language::declared::headings::{
    alias_after, annotation, class_around, is_word, line_before,
};
use crate::language::declared::{Definition, Parameter, Role, TypeNames, TypeReader};
use crate::language::syntax::{Code, Declaration};
use crate::value::{Interface, Type};

static TYPE_NAMES: TypeNames = TypeNames {
    leaves: &[
        ("number, Number, integer, int", Type::Int),
        ("long, bigint", Type::Long),
        ("double, float", Type::Double),
        ("boolean, Boolean, bool", Type::Bool),
        ("character, char", Type::Char),
        ("string, String", Type::String),
        ("void, null, undefined", Type::Void),
    ],
    lists: "[ Array ReadonlyArray array",
    has_subscripts: false,
    ignored: "readonly Readonly ( ) ! =",
    around_nodes: "",
    vague: "any unknown *",
};

pub fn definitions<'a>(code: &Code<'a>) -> Vec<Definition<'a>> {
    let alias: for<'c> fn(&Code<'c>, &str) -> Option<&'c str> =
        |code, name| alias_after(code, "type", name);
    let types = TypeReader { code, names: &TYPE_NAMES, alias };
    let mut all = code.declarations();
    // `var f = function g() {}` is known by its first name.
    all.dedup_by_key(|found| found.body.clone());
    let mut definitions: Vec<Definition<'a>> =
        all.iter().filter_map(|found| definition(code, &types, found, &all)).collect();
    let owners: Vec<&str> = definitions.iter().filter_map(|each| each.owner).collect();
    for each in definitions.iter_mut().filter(|each| each.owner.is_none()) {
        let sets_fields = each.name.starts_with(char::is_uppercase)
            && code.mentions(each.found.body.clone(), "this");
        if sets_fields || owners.contains(&each.found.name) {
            each.owner = Some(each.found.name);
            each.role = Role::Constructor;
        }
    }
    definitions
}

fn definition<'a>(
    code: &Code<'a>,
    types: &TypeReader<'_>,
    found: &Declaration<'a>,
    all: &[Declaration<'a>],
) -> Option<Definition<'a>> {
    let before = |distance: usize| code.word(found.at.wrapping_sub(distance));
    let owner = match all.iter().rfind(|outer| outer.body.contains(&found.at)) {
        // A constructor function may make its methods itself.
        Some(outer) if before(2) == "this" && outer.name.starts_with(char::is_uppercase) => {
            Some(outer.name)
        }
        Some(_) => return None,
        None if before(2) == "prototype" => Some(before(4)),
        None => class_around(code, found.at, &["class"]).or_else(|| prototype_around(code, found)),
    };
    let line = line_before(code, found.at);
    let role = match found.name {
        "constructor" => Role::Constructor,
        name if name.starts_with('_') || before(1) == "#" => Role::Private,
        _ if line.contains("private ") || line.contains("protected ") => Role::Private,
        _ if owner.is_some() || line.contains("export") => Role::Public,
        _ => Role::Unmarked,
    };
    let comment = Comment::before(code, found.at);
    let parameter = |(at, tokens): (usize, &Range<usize>)| {
        let name = parameter_name(code, tokens.clone())?;
        let spelling = match annotation(code, tokens.clone()) {
            "" => comment.parameter(name, at, found.params.len()),
            annotated => annotated,
        };
        let has_default = ["=", "?"].iter().any(|sign| code.mentions(tokens.clone(), sign));
        Some(Parameter { name, ty: types.read(spelling), has_default })
    };
    let returns = match code.slice(found.trailer.clone()).strip_prefix(':') {
        Some(annotated) => annotated.trim_end_matches("=>"),
        None => comment.returns,
    };
    Some(Definition {
        found: found.clone(),
        name: found.name.to_owned(),
        owner,
        role,
        params: found.params.iter().enumerate().map(parameter).collect::<Option<_>>()?,
        returns: types.read(returns),
    })
}

/// Whether a function that the judge calls declares a `bigint` parameter, in TypeScript or in
/// JSDoc. What its helpers declare does not count.
pub fn wants_bigint(code: &Code<'_>, interface: &Interface) -> bool {
    let is_asked_for = |name: &str| interface.functions().any(|function| function.answers_to(name));
    let is_documented = |at: usize| {
        let mut spellings = Comment::before(code, at).params.into_iter();
        spellings.any(|(_, spelling)| spelling.to_lowercase().contains("bigint"))
    };
    let declares_one = |found: &Declaration<'_>| {
        is_documented(found.at)
            || found.params.iter().any(|param| code.mentions(param.clone(), "bigint"))
    };
    let all = code.declarations();
    let is_called = |found: &&Declaration<'_>| {
        if found.name != "constructor" {
            return is_asked_for(found.name);
        }
        let mut members = all.iter().filter(|it| code.enclosing(it.at) == code.enclosing(found.at));
        interface.is_class() && members.any(|member| is_asked_for(member.name))
    };
    // Such as `const f = memoize(…)`, which is not seen as a function.
    let is_assigned = |&at: &usize| is_asked_for(code.word(at)) && code.word(at + 1) == "=";
    all.iter().filter(is_called).any(declares_one)
        || (0..code.tokens.len()).filter(is_assigned).any(is_documented)
}

/// The class in `Class.prototype = { … }`, if `found` lies within those braces.
fn prototype_around<'a>(code: &Code<'a>, found: &Declaration<'_>) -> Option<&'a str> {
    let open = code.enclosing(found.at)?;
    (code.word(open.wrapping_sub(2)) == "prototype").then(|| code.word(open.wrapping_sub(4)))
}

/// It is empty for a pattern, and `None` for what is no parameter in these languages.
fn parameter_name<'a>(code: &Code<'a>, mut tokens: Range<usize>) -> Option<&'a str> {
    let is_modifier =
        |at: usize| matches!(code.word(at), "public" | "private" | "protected" | "readonly" | ".");
    let name = tokens.find(|&at| !is_modifier(at))?;
    if !is_word(code, name) {
        return Some("");
    }
    tokens.next().is_none_or(|at| matches!(code.word(at), ":" | "=" | "?")).then(|| code.word(name))
}

/// The spellings of the types in a JSDoc comment.
#[derive(Default)]
struct Comment<'a> {
    /// Each name with its type.
    params: Vec<(&'a str, &'a str)>,
    returns: &'a str,
}

impl<'a> Comment<'a> {
    /// The one before the line on which the token at `at` stands.
    fn before(code: &Code<'a>, at: usize) -> Self {
        let line_start = code.tokens[at].start - line_before(code, at).len();
        let first = code.tokens.partition_point(|token| token.start < line_start);
        let gap_start = code.tokens.get(first.wrapping_sub(1)).map_or(0, |token| token.end());
        let gap = &code.text[gap_start..code.tokens[first].start];
        let text = gap.rsplit("/**").find(|text| text.contains("@param") || text.contains("@ret"));
        let mut comment = Self::default();
        for tag in text.unwrap_or_default().split('@') {
            let Some((label, rest)) = tag.split_once('{') else { continue };
            let Some((spelling, rest)) = rest.split_once('}') else { continue };
            match label.trim() {
                "param" => {
                    let name = rest.split_whitespace().next().unwrap_or_default();
                    comment.params.push((name, spelling));
                }
                "return" | "returns" => comment.returns = spelling,
                _ => {}
            }
        }
        comment
    }

    /// People rename parameters and leave the comment as it was, so the place counts too.
    fn parameter(&self, name: &str, at: usize, count: usize) -> &'a str {
        let named = self.params.iter().find(|(documented, _)| *documented == name);
        let placed = self.params.get(at).filter(|_| self.params.len() <= count);
        named.or(placed).map_or("", |(_, spelling)| spelling)
    }
}

#[cfg(test)]
mod tests {
    use crate::language::declared::testing::{assert_offers, assert_refused};

    #[test]
    fn javascript_has_its_types_in_comments() {
        let cases = [
            (
                "/** function ListNode(val) {} */\n/**\n * @param {character[][]} board\n \
                 * @param {ListNode} head\n * @return {void} Change the board.\n */\n\
                 var f = function(board, first) { const g = (a) => a; };",
                "f(board: char[][], first: ListNode) -> void",
            ),
            ("const step = a => a\nconst f = ([a, b], c) => step(c)", "f(arg1: ?, c: ?) -> ?"),
            (
                "function Link() { this.a = 1 }\n/** @param {number} n */\n\
                 var Rope = function(n) { new Link() };\n\
                 /** @returns {Array.<string>} */\nRope.prototype.pull = function() {};",
                "Rope(n: int) { pull() -> string[] }",
            ),
            ("function Rope() { this.pull = function (a) {} }", "Rope() { pull(a: ?) -> ? }"),
            (
                "var serialize = function(a) {};\nvar deserialize = function(b) {};",
                "Codec() { serialize(a: ?) -> ?; deserialize(b: ?) -> ? }",
            ),
        ];
        assert_offers("javascript", &cases);
        let api = "/** @param {function} weigh */\nvar solution = function(weigh) {};";
        assert_refused("javascript", &[(api, "`function`")]);
    }

    #[test]
    fn typescript_has_them_in_the_code() {
        let cases = [
            (
                "type Row = number[];\n\
                 function f(a: Array<ListNode | null>, b: Row[], c: [number, number]): boolean {}",
                "f(a: ListNode[], b: int[][], c: int[]) -> bool",
            ),
            ("const f = (a: string): (TreeNode | null)[] => [];", "f(a: string) -> TreeNode[]"),
            (
                "class Rope {\n constructor(private n: number) {}\n private tie(): void {}\n \
                 pull(): number {}\n}",
                "Rope(n: int) { pull() -> int }",
            ),
        ];
        assert_offers("typescript", &cases);
        let tree = "// class _Node { children: _Node[] }\nfunction f(a: _Node | null): number {}";
        assert_refused("typescript", &[(tree, "`_Node | null`")]);
    }
}
