//! How well the functions of a file fit the entry point that a problem asks for.

use crate::language::Source;
use crate::language::syntax::{Code, Declaration, is_inside};
use crate::value::signature::same_name;
use crate::value::{Function, Interface};

/// A longer name is not one that people give to any function, as they do `solve` or `search`.
const MAX_COMMON_NAME_LENGTH: usize = 7;

/// Entry points that are also the usual steps of other problems, and stay behind from earlier tries.
///
/// No rule can take the place of this list. Nothing calls a `mergeTwoLists` that was left beside a
/// `mergeKLists`, so both look like entry points, and only people's habits tell which is the
/// leftover. Nor is it a key of the problems, since a habit belongs to the name: it holds just as
/// much for an imported problem, or a workspace's own, that has the same function.
const USUAL_HELPERS: [&str; 11] = [
    "reverseList",
    "mergeTwoLists",
    "isSameTree",
    "maxDepth",
    "levelOrder",
    "isPalindrome",
    "isValid",
    "isAnagram",
    "twoSum",
    "hammingWeight",
    "Trie",
];

/// How well one function fits, the weightiest point first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// No other function of the file uses it, so it is no helper.
    pub outermost: bool,
    pub arity_fits: bool,
    pub names_fit: bool,
    /// Its name is unlikely to be used for anything else, as `solve` would be.
    pub distinctive: bool,
}

impl Fit {
    /// Whether the function is used as an entry point is.
    pub fn is_entry(self) -> bool {
        self.outermost && self.arity_fits
    }

    pub fn is_convincing(self) -> bool {
        self.is_entry() && (self.distinctive || self.names_fit)
    }
}

/// The best fit among the `functions` of `code`, if one has the name that `interface` asks for.
pub fn fit(
    source: &Source,
    code: &Code<'_>,
    functions: &[Declaration<'_>],
    interface: &Interface,
) -> Option<Fit> {
    let entry = interface.entry();
    if interface.is_codec() {
        return codec_fit(source, code, functions, interface);
    }
    if interface.is_class() {
        if !code.has(&[&entry.name]) || !source.has_methods(functions, interface) {
            return None;
        }
        return Some(Fit { outermost: true, arity_fits: true, names_fit: true, distinctive: true });
    }
    // `TicTacToe` is a class, whatever `tictactoe` is.
    let namesakes = functions
        .iter()
        .filter(|found| entry.answers_to(found.name) && !code.has_class(found.name));
    let fits = namesakes.map(|found| Fit {
        outermost: !is_helper(code, found, functions),
        arity_fits: takes(code, found, source.language.arity(entry)),
        names_fit: has_parameter_names(code, found, entry),
        distinctive: is_distinctive(&entry.name),
    });
    fits.max()
}

pub fn is_usual_helper(name: &str) -> bool {
    USUAL_HELPERS.iter().any(|helper| same_name(helper, name))
}

/// Whether the function that `interface` asks for only serves another entry point in this file.
pub fn serves_another_entry(
    code: &Code<'_>,
    functions: &[Declaration<'_>],
    interface: &Interface,
    fit: Fit,
) -> bool {
    if interface.is_class() {
        return !interface.is_codec() && class_serves_solution(code, functions, interface);
    }
    if fit.is_entry() {
        return false;
    }
    let mut others = functions.iter().filter(|found| !interface.entry().answers_to(found.name));
    others.any(|other| could_be_entry(code, other, functions))
}

/// Whether the file has a `Solution` beside the class, or a function outside it that makes one.
fn class_serves_solution(
    code: &Code<'_>,
    functions: &[Declaration<'_>],
    class: &Interface,
) -> bool {
    let name = &class.entry().name;
    let is_its_own = |found: &Declaration<'_>| {
        found.name.to_lowercase().starts_with(&name.to_lowercase())
            || class.methods().iter().any(|method| method.answers_to(found.name))
    };
    let makes_one = |found: &Declaration<'_>| {
        let mut mentions = found.body.clone().filter(|&at| code.word(at) == name);
        mentions.any(|at| matches!(code.word(at + 1), "(" | "{"))
    };
    functions.iter().any(|found| {
        !is_its_own(found)
            && could_be_entry(code, found, functions)
            && (code.has(&["Solution"]) || makes_one(found))
    })
}

fn is_distinctive(name: &str) -> bool {
    name.len() > MAX_COMMON_NAME_LENGTH || name.contains(|c: char| c.is_uppercase() || c == '_')
}

/// A codec's two methods may be in a class of any name, or in none. Files for other problems have
/// such a pair too, as helpers or to test with, so it counts in full only where nothing else could
/// be the entry point.
fn codec_fit(
    source: &Source,
    code: &Code<'_>,
    functions: &[Declaration<'_>],
    codec: &Interface,
) -> Option<Fit> {
    if !source.has_methods(functions, codec) {
        return None;
    }
    let class = &codec.entry().name;
    let encoder = codec.encoder()?;
    let stands_for =
        |found: &Declaration<'_>, method: &Function| source.is_method(found.name, class, method);
    let is_other_entry = |found: &Declaration<'_>| {
        !codec.methods().iter().any(|method| stands_for(found, method))
            && could_be_entry(code, found, functions)
    };
    let outermost = !functions.iter().any(is_other_entry);
    let has_class = code.has(&[class]);
    let has_solution = code.has(&["Solution"]);
    let has_rare_name = is_distinctive(&encoder.name);
    let encoders = functions.iter().filter(|found| stands_for(found, encoder));
    let fits = encoders.filter_map(|found| {
        let names_fit = has_parameter_names(code, found, encoder);
        // C may write a method as a function that takes the object first.
        let count = source.language.arity(encoder) + usize::from(!encoder.answers_to(found.name));
        let is_peculiar = has_rare_name || has_class && names_fit;
        (is_peculiar || names_fit || has_class || has_solution).then(|| Fit {
            outermost,
            arity_fits: takes(code, found, count),
            names_fit,
            // The other entry point is most likely the method of that `Solution`.
            distinctive: is_peculiar && (outermost || !has_solution),
        })
    });
    fits.max()
}

/// Whether `function` looks like the entry point of some problem, which nothing but tests call.
fn could_be_entry(
    code: &Code<'_>,
    function: &Declaration<'_>,
    functions: &[Declaration<'_>],
) -> bool {
    /// Methods that a language calls by itself, or that make an object.
    const IMPLICIT: [&str; 7] = ["new", "constructor", "fmt", "eq", "cmp", "equals", "compareTo"];
    function.name.starts_with(char::is_lowercase)
        && !function.params.is_empty()
        && !IMPLICIT.contains(&function.name)
        && !is_test(function)
        && !is_inside(functions, function.at)
        && !is_helper(code, function, functions)
}

/// Whether another of the `functions` uses `function`.
fn is_helper(code: &Code<'_>, function: &Declaration<'_>, functions: &[Declaration<'_>]) -> bool {
    let mut uses: Vec<usize> =
        (0..code.tokens.len()).filter(|&at| code.word(at) == function.name).collect();
    // The helper of `subsets` may well have a list called `subsets`.
    if uses.iter().any(|&at| at != function.at && is_variable(code, at, functions)) {
        uses.retain(|&at| code.word(at + 1) == "(");
    }
    functions.iter().any(|other| {
        let next_use = uses.get(uses.partition_point(|&at| at < other.body.start));
        next_use.is_some_and(|at| other.body.contains(at))
            && is_caller(other, function)
            && !only_shares_name(code, function, other, &uses)
    })
}

/// Whether the name at `at` is a parameter, or is assigned to, indexed or asked for a member.
fn is_variable(code: &Code<'_>, at: usize, functions: &[Declaration<'_>]) -> bool {
    let is_parameter =
        |function: &Declaration<'_>| function.params.iter().any(|it| it.contains(&at));
    matches!(code.word(at + 1), "=" | ":=" | "+=" | "[" | "." | "in")
        || functions.iter().any(is_parameter)
}

/// Whether `function` calls `other`, whose `uses` of its name are then most likely a library's: the
/// helper of `reverse` may call `text.reverse()`.
fn only_shares_name(
    code: &Code<'_>,
    function: &Declaration<'_>,
    other: &Declaration<'_>,
    uses: &[usize],
) -> bool {
    let is_member = |&at: &usize| matches!(code.word(at - 1), "." | "::" | "->");
    code.mentions(function.body.clone(), other.name)
        && uses.iter().filter(|at| other.body.contains(at)).all(is_member)
}

/// Whether the name of each parameter of `wanted` is among those of `function`.
fn has_parameter_names(code: &Code<'_>, function: &Declaration<'_>, wanted: &Function) -> bool {
    wanted.params.iter().all(|param| {
        let mut tokens = function.params.iter().cloned().flatten();
        tokens.any(|at| same_name(code.word(at), &param.name))
    })
}

/// Whether a function can be called with `count` arguments: any further ones have defaults.
fn takes(code: &Code<'_>, function: &Declaration<'_>, count: usize) -> bool {
    let further = function.params.get(count..);
    further.is_some_and(|params| params.iter().all(|param| code.mentions(param.clone(), "=")))
}

/// Whether a use of `callee` in `caller` would make it a helper.
fn is_caller(caller: &Declaration<'_>, callee: &Declaration<'_>) -> bool {
    if caller.name == callee.name || callee.body.contains(&caller.at) {
        return false;
    }
    !is_test(caller)
}

fn is_test(function: &Declaration<'_>) -> bool {
    let name = function.name.to_lowercase();
    let is_chance = ["shortest", "greatest", "latest"].iter().any(|word| name.contains(word));
    name == "main" || name.contains("test") && !is_chance || name.contains("example")
}
