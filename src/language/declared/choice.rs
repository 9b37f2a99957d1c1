//! Choosing the entry point of a file as a person would, with no problem to go by.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::types::is_among;
use super::{Definition, Role, nodes, offers};
use crate::language::syntax::Code;
use crate::value::signature::declared::Declared;
use crate::value::signature::same_name;

const SOLUTION: &str = "Solution";
const CODEC_METHODS: [[&str; 2]; 2] = [["serialize", "deserialize"], ["encode", "decode"]];
/// Methods that a language calls by itself.
const IMPLICIT: &str = "toString equals hashCode compareTo init";
/// Constructors that every class of a language calls the same.
const COMMON_CONSTRUCTORS: &str = "new constructor __init__";
const TEST_WORDS: &str = "test tests example examples benchmark demo";
const TEST_PARAMETERS: &str = "expected want wanted";
/// A function with one of these words in its name is seldom an entry point.
const HELPER_WORDS: &str = "helper util dfs bfs backtrack recurse cmp print show brute naive";

/// What the `definitions` of a file offer, the likeliest entry point first.
pub fn ranked(code: &Code<'_>, definitions: &[Definition<'_>]) -> Vec<Declared> {
    let file = File::new(code, definitions);
    let mut owners: Vec<&str> = Vec::new();
    for owner in file.definitions.iter().filter_map(|each| each.owner) {
        if !owners.contains(&owner) {
            owners.push(owner);
        }
    }
    let (mut solutions, mut classes): (Vec<&str>, Vec<&str>) =
        owners.into_iter().partition(|owner| owner.starts_with(SOLUTION));
    solutions.sort_by_key(|&owner| owner != SOLUTION);
    let mut offers: Vec<Declared> =
        solutions.into_iter().flat_map(|owner| file.offers_of_solution(owner)).collect();
    if !offers.is_empty() {
        return offers;
    }

    let mut functions = file.entry_points(None);
    let is_free = |function: &&Definition<'_>| !file.is_called(function, &file.definitions);
    let is_unused = |class: &&str| !file.is_class_used(class);
    // Where everything is used by something else, nothing can be ruled out.
    if classes.iter().any(is_unused) || functions.iter().any(is_free) {
        classes.retain(is_unused);
        functions.retain(is_free);
    }
    classes.sort_by_key(|class| Reverse(file.methods(class).len()));
    let (designed, plain): (Vec<&str>, Vec<&str>) =
        classes.into_iter().partition(|class| file.constructor(class).is_some());
    offers.extend(designed.into_iter().filter_map(|class| file.class(class)));
    offers.extend(offers_of_functions("Codec", &functions));
    for class in plain {
        offers.extend(file.offers_without_constructor(class));
    }
    offers
}

/// The two halves of a codec if they are among the `functions`, or else each function.
fn offers_of_functions(class: &str, functions: &[&Definition<'_>]) -> Vec<Declared> {
    let named = |name: &str| functions.iter().copied().find(|each| same_name(&each.name, name));
    match CODEC_METHODS.iter().find_map(|[there, back]| Some([named(there)?, named(back)?])) {
        Some(halves) => vec![offers::of_class(class, None, &halves)],
        None => functions.iter().flat_map(|function| offers::of_function(function)).collect(),
    }
}

struct File<'f> {
    code: &'f Code<'f>,
    /// Tests and the members of node classes are not among them.
    definitions: Vec<&'f Definition<'f>>,
    /// Where each word stands, other than as the name in a definition.
    uses: HashMap<&'f str, Vec<usize>>,
}

impl<'f> File<'f> {
    fn new(code: &'f Code<'f>, all: &'f [Definition<'f>]) -> Self {
        let names: HashSet<usize> = all.iter().map(|each| each.found.at).collect();
        let mut uses: HashMap<&str, Vec<usize>> = HashMap::new();
        for (at, token) in code.tokens.iter().enumerate() {
            if token.is_word() && !names.contains(&at) {
                uses.entry(token.text).or_default().push(at);
            }
        }
        let counts = |each: &&Definition<'_>| {
            let is_implicit = each.role != Role::Constructor
                && (each.name.starts_with("__") && each.name.ends_with("__")
                    || each.params.len() < 2 && is_among(&each.name, IMPLICIT));
            let is_of_node = nodes::is_class_name(each.owner.unwrap_or(&each.name));
            !is_implicit && !is_of_node && !is_test(each)
        };
        Self { code, definitions: all.iter().filter(counts).collect(), uses }
    }

    fn members(&self, owner: Option<&str>) -> Vec<&'f Definition<'f>> {
        self.definitions.iter().copied().filter(|each| each.owner == owner).collect()
    }

    /// Of several, the one with the most parameters.
    fn constructor(&self, class: &str) -> Option<&'f Definition<'f>> {
        let members = self.members(Some(class)).into_iter();
        members.filter(|each| each.role == Role::Constructor).max_by_key(|each| each.params.len())
    }

    fn uses_of(&self, word: &str) -> impl Iterator<Item = usize> {
        self.uses.get(word).into_iter().flatten().copied()
    }

    /// Whether one of the `callers` calls `function`. A free function with no parameters is taken
    /// to be trying it out.
    fn is_called(&self, function: &Definition<'_>, callers: &[&Definition<'_>]) -> bool {
        let is_call = |&at: &usize| {
            // A free function is not what `items.reverse()` or `std::reverse()` calls.
            let is_member = matches!(self.code.word(at.wrapping_sub(1)), "." | "->" | "::")
                && self.code.word(at.wrapping_sub(2)) != "self";
            self.code.word(at + 1) == "(" && (function.owner.is_some() || !is_member)
        };
        self.uses_of(function.found.name).filter(is_call).any(|at| {
            callers.iter().any(|caller| {
                caller.found.body.contains(&at)
                    && caller.found.at != function.found.at
                    && (caller.owner.is_some() || !caller.params.is_empty())
            })
        })
    }

    /// Whether another function names `function`, as it does to pass it on.
    fn is_named(&self, function: &Definition<'_>) -> bool {
        let mut others = self.definitions.iter().filter(|each| each.name != function.name);
        others
            .any(|other| self.uses_of(function.found.name).any(|at| other.found.body.contains(&at)))
    }

    /// Whether a function outside `class`, or a field of another class, makes use of it.
    fn is_class_used(&self, class: &str) -> bool {
        let maker = self.constructor(class).map(|constructor| constructor.found.name);
        let maker = maker.filter(|name| !is_among(name, COMMON_CONSTRUCTORS));
        let mut users = self.definitions.iter().filter(|each| match each.owner {
            Some(owner) => owner != class,
            None => !each.params.is_empty(),
        });
        let is_used_by = |user: &&Definition<'_>| {
            let braces = self.code.enclosing(user.found.at).filter(|_| user.owner.is_some());
            self.uses_of(class).chain(self.uses_of(maker.unwrap_or_default())).any(|at| {
                let is_field = braces.is_some() && self.code.enclosing(at) == braces;
                is_field || user.found.body.contains(&at)
            })
        };
        users.any(is_used_by)
    }

    /// The functions of `owner` that are no helpers of the others, the likeliest first.
    fn entry_points(&self, owner: Option<&str>) -> Vec<&'f Definition<'f>> {
        let members = self.members(owner);
        let mut functions = members.clone();
        functions.retain(|each| each.role != Role::Constructor);
        if functions.iter().any(|each| !each.params.is_empty()) {
            functions.retain(|each| !each.params.is_empty());
        }
        let standing = |each: &Definition<'_>| {
            (each.role != Role::Private || owner.is_none(), !self.is_called(each, &members))
        };
        let best = functions.iter().map(|each| standing(each)).max();
        functions.retain(|each| Some(standing(each)) == best);
        functions.sort_by_cached_key(|each| {
            let is_helper = words(&each.name).iter().any(|word| is_among(word, HELPER_WORDS));
            let is_typed = each.returns.known().is_some();
            (self.is_named(each), Reverse(each.role), is_helper, !is_typed)
        });
        functions
    }

    /// The methods of `class` that are meant for its users.
    fn methods(&self, class: &str) -> Vec<&'f Definition<'f>> {
        let members = self.members(Some(class));
        let most_public = members.iter().map(|each| each.role).max();
        let is_helper = |method: &Definition<'_>| {
            let is_odd = Some(method.role) < most_public
                || offers::foreign_type(method, method.params.len()).is_some();
            is_odd && self.is_called(method, &members)
        };
        let mut methods: Vec<&Definition<'_>> = Vec::new();
        for &method in members.iter().filter(|each| each.role > Role::Private && !is_helper(each)) {
            if methods.iter().all(|earlier| earlier.name != method.name) {
                methods.push(method);
            }
        }
        methods
    }

    fn class(&self, name: &str) -> Option<Declared> {
        let methods = self.methods(name);
        (!methods.is_empty()).then(|| offers::of_class(name, self.constructor(name), &methods))
    }

    /// A `Solution` only holds the function, unless it is made from arguments.
    fn offers_of_solution(&self, owner: &str) -> Vec<Declared> {
        let takes_arguments = |made: &Definition<'_>| made.params.iter().any(|it| !it.has_default);
        if self.constructor(owner).is_some_and(takes_arguments) {
            return Vec::from_iter(self.class(owner));
        }
        offers_of_functions(owner, &self.entry_points(Some(owner)))
    }

    /// Such a class may be one that a problem asks for, or a `Solution` under another name.
    fn offers_without_constructor(&self, name: &str) -> Vec<Declared> {
        let mut offers = offers_of_functions(name, &self.entry_points(Some(name)));
        let is_codec = offers.iter().any(|offer| !offer.methods.is_empty());
        let methods = self.methods(name);
        let free = methods.iter().filter(|method| !self.is_called(method, &methods));
        let place = if free.count() > 1 { 0 } else { offers.len() };
        if !is_codec {
            offers.splice(place..place, self.class(name));
        }
        offers
    }
}

fn is_test(function: &Definition<'_>) -> bool {
    let is_test_name = |name: &str| {
        let words = words(name);
        [words.first(), words.last()].into_iter().flatten().any(|word| is_among(word, TEST_WORDS))
    };
    let name = function.name.as_str();
    match function.owner {
        _ if name == "main" => true,
        // A problem may be about tests, so here a test must also look like one.
        Some(SOLUTION) => {
            is_test_name(name) && function.returns.known().is_none_or(|ty| ty.is_void())
        }
        Some(owner) => is_test_name(name) || owner != "Test" && is_test_name(owner),
        None => {
            let mut later = function.params.iter().skip(1);
            let compares = later.any(|param| is_among(param.name, TEST_PARAMETERS));
            compares || name == "run" || is_test_name(name)
        }
    }
}

/// The words of a name in any style, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in name.chars() {
        if !c.is_lowercase() {
            spaced.push(' ');
        }
        if c.is_alphabetic() {
            spaced.extend(c.to_lowercase());
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
