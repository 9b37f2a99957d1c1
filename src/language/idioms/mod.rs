//! The table that a language fills in to have its programs edited.
//!
//! One engine, in `edit`, makes the edits for every language. It knows a language only by this
//! table. In a template, a word in braces stands for the code that is put there. In a pattern, the
//! tokens are set apart by spaces, `_` stands for a space within a token, and each of `$a` and `$b`
//! stands for any one node.

mod switches;
mod vocabulary;

pub use switches::{Choice, Complaint, Pinning, Switches};
use vocabulary::USUAL_NAMES;
pub use vocabulary::{Meaning, Role};

pub struct Idioms {
    /// The kinds of node that play each role, with spaces between them.
    pub roles: &'static [(Role, &'static str)],
    /// The kinds of node that only wrap the statements of a block.
    pub wrapper_kinds: &'static [&'static str],
    /// The places in which names are bound, each as `kind.field`, with spaces between them.
    pub bindings: &'static str,
    /// The names in its library that have each meaning, with spaces between them. The usual names
    /// are not listed again.
    pub names: &'static [(Meaning, &'static str)],
    pub scoping: Scoping,
    /// A variable that is declared with this word outlives a call.
    pub static_word: Option<&'static str>,
    /// Whether a parameter's default value is made only once, for all calls.
    pub shares_defaults: bool,
    /// A declaration that starts with one of these words gets its value only once.
    pub constant_words: &'static [&'static str],
    pub fixing: Fixing,
    /// The kind of node that is `&name`, if a declaration becomes a reference by that alone.
    pub reference_kind: Option<&'static str>,
    /// A function with one of these words may be run by the compiler, so it can have no switches.
    pub constant_function_words: &'static [&'static str],
    /// Whether types are checked before the program runs. Otherwise the driver runs the top level
    /// of the file again for each edit.
    pub is_compiled: bool,
    /// Whether the compiler refuses a function that can end without its result.
    pub checks_returns: bool,
    /// Whether a closure can have a result that it does not declare.
    pub infers_results: bool,
    /// The type that is declared for a function without a result.
    pub no_result: Option<&'static str>,
    /// A result's type that holds these words cannot be written anywhere else.
    pub opaque_type: Option<&'static str>,
    /// Whether an assignment is also an expression, which may stand within another.
    pub nests_assignments: bool,
    /// Whether blocks are set off by indentation, and not by braces.
    pub is_indented: bool,

    /// What ends a statement.
    pub ending: &'static str,
    /// Whether the ending may be left to a line end, unless the next line can go on from it.
    pub is_ending_optional: bool,
    /// The statement that does nothing, if a block cannot be empty.
    pub filler: Option<&'static str>,
    /// The word for `else if`, if there is one.
    pub else_if: Option<&'static str>,
    pub and: &'static str,
    pub or: &'static str,
    /// What goes before a condition to turn it around.
    pub not: &'static str,
    /// The operator that divides whole numbers.
    pub division: &'static str,
    /// The words for true and for false.
    pub booleans: [&'static str; 2],
    /// The word that starts a loop with a condition.
    pub while_word: &'static str,
    /// What goes before and after the condition of an `if`.
    pub if_heading: [&'static str; 2],
    /// The condition that the collection `$a` is not empty.
    pub has_items: &'static str,
    /// The usual way to make one value of the numbers `$a` and `$b`.
    pub pair: &'static str,
    /// The ways to write numbers that are too high or too low for any input.
    pub extremes: &'static [&'static str],
    /// The ways to write the least and the greatest 32-bit number.
    pub int_limits: [&'static [&'static str]; 2],

    /// Words and operators that are mistaken for each other, with spaces between them.
    pub families: &'static [&'static str],
    /// A pattern for code, and what may have been meant in its place.
    pub rewrites: &'static [(&'static str, &'static str)],
    /// What stands before a hole in a rewrite that goes through the items of what is put there.
    pub before_collection: Option<&'static str>,
    /// A pattern for code, and a statement that often must go with it.
    pub companions: &'static [(&'static str, &'static str)],
    /// Expressions that combine the numbers `$a` and `$b`.
    pub number_functions: &'static [&'static str],
    /// Statements that change the collection `$a`, perhaps with the item `$b`.
    pub collection_updates: &'static [&'static str],

    pub pointers: Pointers,
    pub switches: Switches,
}

impl Idioms {
    /// What most languages have in common. Each must give its own `roles`, `bindings`, `has_items`
    /// and `pair`.
    pub(super) const USUAL: Self = Self {
        roles: &[],
        wrapper_kinds: &[],
        bindings: "",
        names: &[],
        scoping: Scoping::ByBlock,
        static_word: Some("static"),
        shares_defaults: false,
        constant_words: &[],
        fixing: Fixing::By("const"),
        reference_kind: None,
        constant_function_words: &[],
        is_compiled: true,
        checks_returns: false,
        infers_results: true,
        no_result: None,
        opaque_type: None,
        nests_assignments: true,
        is_indented: false,
        ending: ";",
        is_ending_optional: false,
        filler: None,
        else_if: None,
        and: "&&",
        or: "||",
        not: "!",
        division: "/",
        booleans: ["true", "false"],
        while_word: "while",
        if_heading: ["if (", ")"],
        has_items: "",
        pair: "",
        extremes: &[],
        int_limits: [&[], &[]],
        families: &[],
        rewrites: &[],
        before_collection: None,
        companions: &[],
        number_functions: &[],
        collection_updates: &[],
        pointers: Pointers::USUAL,
        switches: Switches::USUAL,
    };

    /// Whether `name` has this `meaning`, in the language's library or as a usual name.
    pub fn means(&self, name: &str, meaning: Meaning) -> bool {
        let mut rows = USUAL_NAMES.iter().chain(self.names);
        rows.any(|&(own, names)| own == meaning && names.split(' ').any(|known| known == name))
    }

    /// Whether a function's `result` has a type that cannot be written anywhere else.
    pub fn is_opaque(&self, result: &str) -> bool {
        self.opaque_type.is_some_and(|words| result.contains(words))
    }
}

/// How far a variable is seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoping {
    /// A declaration makes it, for the rest of its block.
    ByBlock,
    /// An assignment makes it, for all of its function.
    ByFunction,
}

/// How code is written that walks and links the nodes of lists, trees and graphs.
pub struct Pointers {
    /// The words for no node. An edit writes the first.
    pub nulls: &'static [&'static str],
    /// What stands between a pointer and a member of its node.
    pub arrow: &'static str,
    /// Whether those members are called `Next` and `Val`, and not `next` and `val`.
    pub are_capitalised: bool,
    /// Whether the compiler checks who owns a node, and that null is never followed.
    pub are_owned: bool,
    /// The conditions that `$a` is null, and that it is not.
    pub is_null: &'static str,
    pub is_node: &'static str,
    /// The expression that is `$a` if a `{test}` holds, and otherwise `$b`.
    pub conditional: Option<&'static str>,
    /// The declaration of a pointer `$a` with the value `$b`.
    pub declaration: &'static str,
    /// The functions and methods whose result stands for the node that they are given.
    pub wrappers: &'static [&'static str],
    /// The rewrites that are made only on code with a pointer in it.
    pub rewrites: &'static [(&'static str, &'static str)],
}

impl Pointers {
    /// What most languages have in common.
    pub(super) const USUAL: Self = Self {
        nulls: &["null"],
        arrow: ".",
        are_capitalised: false,
        are_owned: false,
        is_null: "$a == null",
        is_node: "$a != null",
        conditional: Some("{test} ? $a : $b"),
        declaration: "var $a = $b",
        wrappers: &[],
        rewrites: &[],
    };
}

/// How a declaration says that its variable is assigned only once.
pub enum Fixing {
    Never,
    /// It has this word.
    By(&'static str),
    /// It lacks this word before the variable's name.
    Unless(&'static str),
}

#[cfg(test)]
mod tests {
    use super::Meaning;
    use crate::language::ALL;

    #[test]
    fn every_language_gives_the_idioms_that_have_no_usual_form() {
        for facts in ALL.iter().map(|language| language.facts()) {
            let idioms = facts.idioms;
            assert!(!idioms.roles.is_empty() && !idioms.bindings.is_empty(), "{}", facts.name);
            assert!(
                idioms.has_items.contains("$a") && idioms.pair.contains("$b"),
                "{}",
                facts.name
            );
        }
    }

    #[test]
    fn a_name_from_a_library_has_its_meaning_only_in_that_language() {
        let with_size = |name: &str| -> Vec<&str> {
            let all = ALL.iter().map(|language| language.facts());
            all.filter(|it| it.idioms.means(name, Meaning::Size)).map(|it| it.name).collect()
        };
        assert_eq!(with_size("strlen"), ["cpp", "c"]);
        assert_eq!(with_size("size").len(), ALL.len());
        assert!(with_size("").is_empty());
    }

    #[test]
    fn every_kind_of_node_that_a_language_names_is_in_its_grammar() {
        for language in ALL {
            let facts = language.facts();
            let sharing =
                ALL.iter().filter(|other| other.facts().idioms.roles == facts.idioms.roles);
            let grammars: Vec<_> =
                sharing.map(|other| (other.facts().grammar.language)()).collect();
            let of_roles =
                facts.idioms.roles.iter().flat_map(|(_, kinds)| kinds.split_whitespace());
            let of_bindings = facts.idioms.bindings.split_whitespace();
            for kind in of_roles.chain(of_bindings.filter_map(|place| place.split('.').next())) {
                let is_known =
                    grammars.iter().any(|grammar| grammar.id_for_node_kind(kind, true) != 0);
                assert!(is_known, "{} has no {kind}", facts.name);
            }
        }
    }
}
