//! What a C file declares. An array's sizes are no parameters of the signature, and a class is a
//! `fooCreate` with the functions that take its result.

use std::iter::Peekable;
use std::ops::Range;

use crate::language::declared::headings::{is_word, name_and_type, outermost, words_before};
use crate::language::declared::{Definition, Parameter, Role, TypeNames, TypeReader, Written};
use crate::language::native::declared::{IGNORED, LEAVES, alias};
use crate::language::syntax::{Code, Declaration};
use crate::value::Type;
use crate::value::signature::same_name;

/// By this table every pointer is an array, even a string or a node.
static TYPE_NAMES: TypeNames = TypeNames {
    leaves: &LEAVES,
    lists: "* [",
    has_subscripts: false,
    ignored: IGNORED,
    around_nodes: "",
    vague: "",
};

/// A parameter or a result as C has it.
struct Part<'a> {
    name: &'a str,
    spelling: String,
    ty: Written,
}

pub fn definitions<'a>(code: &Code<'a>) -> Vec<Definition<'a>> {
    let types = TypeReader { code, names: &TYPE_NAMES, alias };
    let mut functions = outermost(code);
    functions.retain(|found| code.enclosing(found.at).is_none());
    let classes: Vec<&str> = functions.iter().filter_map(|found| created(code, found)).collect();
    functions.into_iter().filter_map(|found| definition(code, &types, found, &classes)).collect()
}

/// The class that `found` makes, if it is a `Foo* fooCreate`.
fn created<'a>(code: &Code<'a>, found: &Declaration<'_>) -> Option<&'a str> {
    let class = code.word(words_before(code, found.at).rfind(|&at| is_word(code, at))?);
    same_name(found.name, &format!("{class}Create")).then_some(class)
}

/// The class and the name of the method, if `found` is a `fooMethod(Foo* obj, …)`.
fn method<'a>(
    code: &Code<'_>,
    found: &Declaration<'_>,
    classes: &[&'a str],
) -> Option<(&'a str, String)> {
    let object = found.params.first()?;
    let class = classes.iter().find(|class| code.mentions(object.clone(), class))?;
    let mut starts = found.name.char_indices().map(|(at, _)| at);
    let start = starts.rfind(|&at| same_name(&found.name[..at], class))?;
    let mut letters = found.name[start..].chars();
    Some((class, letters.next()?.to_lowercase().chain(letters).collect()))
}

fn definition<'a>(
    code: &Code<'a>,
    types: &TypeReader<'_>,
    found: Declaration<'a>,
    classes: &[&'a str],
) -> Option<Definition<'a>> {
    let part = |name, spelling: String| Part { name, ty: types.read(&spelling), spelling };
    let read = |tokens: &Range<usize>| {
        name_and_type(code, tokens.clone()).map(|(name, spelling)| part(name, spelling))
    };
    let mut parts: Vec<Part<'a>> = found.params.iter().map(read).collect::<Option<_>>()?;
    let before = words_before(code, found.at);
    let mut role =
        if code.mentions(before.clone(), "static") { Role::Unmarked } else { Role::Public };
    let mut name = found.name.to_owned();
    let mut owner = created(code, &found);
    if owner.is_some() {
        role = Role::Constructor;
    } else if let Some((class, method)) = method(code, &found, classes) {
        parts.remove(0);
        if method == "free" && parts.is_empty() {
            role = Role::Private;
        }
        (owner, name) = (Some(class), method);
    }
    let returns = result(&part("", code.slice(before).to_owned()), &mut parts);
    let mut parts = parts.into_iter().peekable();
    let params = std::iter::from_fn(|| parameter(&mut parts)).collect();
    Some(Definition { found, name, owner, role, params, returns })
}

/// The type of the result. Its sizes are taken off the end of `params`.
fn result(returned: &Part<'_>, params: &mut Vec<Part<'_>>) -> Written {
    let Some(ty) = returned.ty.known() else { return returned.ty.clone() };
    // A string needs no size, so only the names show that the result has rows of characters.
    let named = params.iter().rev().take_while(|param| param.name.starts_with("ret")).count();
    let has_strings = ty.leaf().is_char() && named < ty.rank();
    let mut sizes = 0;
    while sizes < most_sizes(ty) - usize::from(has_strings)
        && let Some(last) = params.last()
        && last.ty.known().is_some_and(|size| size.rank() > 0 && *size.leaf() == Type::Int)
    {
        params.pop();
        sizes += 1;
    }
    with_sizes(returned, ty, sizes)
}

/// The next parameter, with the sizes that follow it.
fn parameter<'a>(parts: &mut Peekable<impl Iterator<Item = Part<'a>>>) -> Option<Parameter<'a>> {
    let data = parts.next()?;
    let Some(ty) = data.ty.known() else {
        return Some(Parameter { name: data.name, ty: data.ty, has_default: false });
    };
    let is_size = |size: &Part<'_>, level: usize| {
        let fits = size.ty.known().is_some_and(|size| {
            size.holds_whole_numbers() && !size.holds_nodes() && size.rank() <= level
        });
        // A string needs no size, so only its name shows that a number is the length of a row.
        let name = size.name.to_lowercase();
        let is_named = match level {
            0 => same_name(&name, &format!("{}Size", data.name)),
            _ => name.contains("col") && name.contains("size"),
        };
        fits && (is_named || !ty.leaf().is_char() || level + 1 < ty.rank())
    };
    let levels = 0..most_sizes(ty);
    let sizes = levels.take_while(|&level| parts.next_if(|next| is_size(next, level)).is_some());
    let ty = with_sizes(&data, ty, sizes.count());
    Some(Parameter { name: data.name, ty, has_default: false })
}

/// How many sizes can go with `pointers`. The last pointer to a node is the node itself.
fn most_sizes(pointers: &Type) -> usize {
    pointers.rank().saturating_sub(usize::from(pointers.holds_nodes()))
}

/// What `part`, whose type is `pointers`, stands for when it comes with so many `sizes`.
fn with_sizes(part: &Part<'_>, pointers: &Type, sizes: usize) -> Written {
    // The driver's arrays hold only doubles for fractions, and only pointers for rows.
    let has_other_layout = ["float", "long double"].iter().any(|name| part.spelling.contains(name))
        || part.spelling.matches('[').count() > 1;
    let leaf = match (pointers.rank() - sizes, pointers.leaf()) {
        _ if sizes > 0 && has_other_layout => None,
        (1, Type::Char) => Some(&Type::String),
        (1, node) if node.holds_nodes() => Some(node),
        (0, leaf) if !leaf.holds_nodes() && !leaf.is_string() => Some(leaf),
        _ => None,
    };
    match leaf {
        Some(leaf) => Written::Known((0..sizes).fold(leaf.clone(), |item, _| item.array())),
        None => Written::foreign(&part.spelling),
    }
}

#[cfg(test)]
mod tests {
    use crate::language::declared::testing::{assert_offers, assert_refused};

    #[test]
    fn sizes_belong_to_their_arrays() {
        let cases = [
            (
                "int** f(int** grid, int gridSize, int* gridColSize, int k, int* returnSize, \
                 int** returnColumnSizes) {}",
                "f(grid: int[][], k: int) -> int[][]",
            ),
            (
                "char** f(char** board, int boardSize, int* boardColSize, char** words, \
                 int wordsSize, int* costs, int costsSize, int* returnSize) {}",
                "f(board: char[][], words: string[], costs: int[]) -> string[]",
            ),
            (
                "char *f(char *s, int windowSize, char *keys, int keysSize, long a[], int n) {}",
                "f(s: string, windowSize: int, keys: char[], a: long[]) -> string",
            ),
            ("char* f(int** a, int aSize, int* aColSize) {}", "f(a: int[][]) -> string"),
            (
                "char** f(int n, int* returnSize, int** returnColumnSizes) {}",
                "f(n: int) -> char[][]",
            ),
            (
                "struct ListNode* f(struct ListNode** lists, int listsSize, struct TreeNode* a, \
                 int k) {}",
                "f(lists: ListNode[], a: TreeNode, k: int) -> ListNode",
            ),
        ];
        assert_offers("c", &cases);
        let refused = [
            ("int f(int* a, int* b, int n) {}", "`a` has the type `int*`"),
            ("int f(float* a, int aSize) {}", "`float*`"),
            ("int f(int a[][2], int rows, int columns) {}", "`int[][2]`"),
        ];
        assert_refused("c", &refused);
    }

    #[test]
    fn a_class_is_made_of_functions_with_its_name() {
        let class = "typedef struct { int n; } LRURope;\nLRURope* lRURopeCreate(int n) {}\n\
            int* lRURopePullAll(LRURope* obj, char* s, int* retSize) {}\n\
            void lRURopeFree(LRURope* obj) {}\n";
        let user = format!("{class}int f(int n) {{ lRURopeCreate(n); }}");
        let cases = [
            (class, "LRURope(n: int) { pullAll(s: string) -> int[] }"),
            (&user, "f(n: int) -> int"),
        ];
        assert_offers("c", &cases);
    }
}
