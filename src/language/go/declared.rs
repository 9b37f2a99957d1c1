//! What a Go file declares. A class is a type with methods, which a `Constructor` makes.

use std::ops::Range;

use crate::language::declared::headings::{alias_after, is_word, outermost};
use crate::language::declared::{Definition, Parameter, Role, TypeNames, TypeReader, Written};
use crate::language::syntax::{Code, Declaration};
use crate::value::Type;
use crate::value::signature::same_name;

static TYPE_NAMES: TypeNames = TypeNames {
    leaves: &[
        ("int, int32, uint", Type::Int),
        ("int64, uint64", Type::Long),
        ("uint32", Type::UInt32),
        ("float64, float32", Type::Double),
        ("bool", Type::Bool),
        ("byte, uint8, rune", Type::Char),
        ("string", Type::String),
    ],
    lists: "[",
    has_subscripts: false,
    ignored: "*",
    around_nodes: "",
    vague: "",
};

pub fn definitions<'a>(code: &Code<'a>) -> Vec<Definition<'a>> {
    let alias: for<'c> fn(&Code<'c>, &str) -> Option<&'c str> =
        |code, name| alias_after(code, "type", name);
    let types = TypeReader { code, names: &TYPE_NAMES, alias };
    outermost(code).into_iter().map(|found| definition(code, &types, found)).collect()
}

fn definition<'a>(
    code: &Code<'a>,
    types: &TypeReader<'_>,
    found: Declaration<'a>,
) -> Definition<'a> {
    let has_receiver = code.word(found.at.wrapping_sub(1)) == ")";
    let receiver = has_receiver.then(|| code.word(found.at.wrapping_sub(2)));
    let returned = found.trailer.clone().rfind(|&at| is_word(code, at)).map(|at| code.word(at));
    let created = returned.filter(|class| {
        found.name == "Constructor" || same_name(found.name, &format!("New{class}"))
    });
    let role = match created {
        Some(_) => Role::Constructor,
        None if has_receiver && found.name.starts_with(char::is_uppercase) => Role::Public,
        None => Role::Unmarked,
    };
    Definition {
        name: found.name.to_owned(),
        owner: receiver.or(created),
        role,
        params: parameters(code, types, &found.params),
        returns: result(code, types, found.trailer.clone()),
        found,
    }
}

/// In `rows, columns int`, the first has the type of the second.
fn parameters<'a>(
    code: &Code<'a>,
    types: &TypeReader<'_>,
    params: &[Range<usize>],
) -> Vec<Parameter<'a>> {
    let read = |(at, tokens): (usize, &Range<usize>)| {
        let typed = params[at..].iter().find(|later| later.len() > 1);
        let spelling = typed.map_or("", |typed| code.slice(typed.start + 1..typed.end));
        let ty = types.read(&spelling.replace("...", "[]"));
        Parameter { name: code.word(tokens.start), ty, has_default: false }
    };
    params.iter().enumerate().map(read).collect()
}

fn result(code: &Code<'_>, types: &TypeReader<'_>, trailer: Range<usize>) -> Written {
    let spelling = code.slice(trailer.clone());
    if trailer.is_empty() {
        return Written::Known(Type::Void);
    }
    if spelling.contains(',') {
        return Written::foreign(spelling);
    }
    if !spelling.starts_with('(') {
        return types.read(spelling);
    }
    let has_name = trailer.len() > 3 && is_word(code, trailer.start + 1);
    types.read(code.slice(trailer.start + 1 + usize::from(has_name)..trailer.end - 1))
}

#[cfg(test)]
mod tests {
    use crate::language::declared::testing::{assert_offers, assert_refused};

    #[test]
    fn parameters_share_types_and_results_have_names() {
        let cases = [
            (
                "func f(a, b [][]byte, c *TreeNode) (answer []int64) { return max(1, 2) }\n\
                 func max(a, b int) int { return a }\n",
                "f(a: char[][], b: char[][], c: TreeNode) -> long[]",
            ),
            (
                "type pile []int\nfunc (p pile) Len() int {}\nfunc (p *pile) Push(x any) {}\n\
                 func f(a []int) { p := pile{} }\n",
                "f(a: int[]) -> void",
            ),
            (
                "type Rope struct {}\nfunc Constructor(n int) Rope {}\n\
                 func (r *Rope) Pull(s string) bool { r.tie() }\nfunc (r *Rope) tie() {}\n",
                "Rope(n: int) { Pull(s: string) -> bool }",
            ),
        ];
        assert_offers("go", &cases);
        let refused =
            [("func f(a int) (int, int) {}", "`(int, int)`"), ("func f(a map[int]int) {}", "map")];
        assert_refused("go", &refused);
    }
}
