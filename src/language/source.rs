//! A solution's text, with its name and language.

use std::ops::Range;
use std::path::PathBuf;

use super::spelling::UNWRITTEN;
use super::syntax::{self, Code, Declaration, Grammar, Node, is_inside};
use super::{Language, markers};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::decode_lossy;
use crate::problem::File;
use crate::value::signature::same_name;
use crate::value::{Function, Interface};

const MAX_SOURCE_BYTES: usize = 1 << 20;
/// The longest body in a starter is `{ throw new Error("…"); }`.
const MAX_STUB_TOKENS: usize = 9;

#[derive(Clone)]
pub struct Source {
    /// What reports call it.
    pub name: String,
    /// With `\n` for line ends and no byte order mark.
    pub text: String,
    pub language: &'static dyn Language,
    /// Where it was read, if that was on disk.
    pub path: Option<PathBuf>,
}

impl Source {
    /// Reads a file in `language`, or else in the one that its extension stands for.
    pub fn read(file: &File, language: Option<&'static dyn Language>) -> Result<Self> {
        let name = file.name();
        let bytes =
            file.bytes(MAX_SOURCE_BYTES).map_err(|error| Diagnostic { help: None, ..error })?;
        let language = language.or_else(|| super::of_path(file.path())).ok_or_else(|| {
            Diagnostic::new(format!("cannot tell the language of {name}"))
                .help("name it with --lang, or give the command that runs it with --command")
        })?;
        let path = file.on_disk().map(PathBuf::from);
        // A comment in some older encoding is no reason to refuse a file.
        Ok(Self { name, text: decode_lossy(&bytes).0, language, path })
    }

    /// Whether the file defines `function` itself, at its top level or in a class.
    pub fn defines(&self, function: &Function) -> bool {
        let code = self.parse();
        let declarations = code.declarations();

        declarations
            .iter()
            .any(|found| function.answers_to(found.name) && !is_inside(&declarations, found.at))
    }

    /// Whether the file defines the function, or all the methods, that `interface` asks for.
    pub fn solves(&self, interface: &Interface) -> bool {
        if !interface.is_class() {
            return self.defines(interface.entry());
        }
        self.has_methods(&self.parse().declarations(), interface)
    }

    /// Whether it is still a starter: its functions only say that they are not written.
    pub fn is_unwritten(&self, interface: &Interface) -> bool {
        if !self.text.contains(UNWRITTEN) {
            return false;
        }
        let code = self.parse();
        let is_stub = |found: &&Declaration<'_>| {
            // An indented body starts with the rest of its heading.
            let tokens = code.tokens[found.body.clone()].iter();
            let body = Vec::from_iter(tokens.skip_while(|token| !matches!(token.text, "{" | ":")));
            body.len() <= MAX_STUB_TOKENS
                && body.iter().all(|token| token.text != "return")
                && body.iter().any(|token| self.text[token.start..].starts_with(UNWRITTEN))
        };
        code.declarations().iter().filter(is_stub).count() >= interface.methods().len().max(1)
    }

    /// Whether `declarations`, which are the file's own, have all the methods of `interface`.
    pub(super) fn has_methods(
        &self,
        declarations: &[Declaration<'_>],
        interface: &Interface,
    ) -> bool {
        let class = &interface.entry().name;
        let is_declared =
            |method| declarations.iter().any(|found| self.is_method(found.name, class, method));
        interface.methods().iter().all(is_declared)
    }

    /// Whether a function called `name` can be this `method` of `class`.
    pub(super) fn is_method(&self, name: &str, class: &str, method: &Function) -> bool {
        method.answers_to(name) || self.is_prefixed(name, class, &method.name)
    }

    /// Whether `name` stands for a `method` of `class`, in a language that writes the two as one.
    pub(super) fn is_prefixed(&self, name: &str, class: &str, method: &str) -> bool {
        self.grammar().prefixes_methods && same_name(name, &format!("{class}{method}"))
    }

    /// The line on which the file names the entry point of `interface`, if it can be told.
    pub fn entry_line(&self, interface: &Interface) -> Option<usize> {
        let code = self.parse();
        let is_asked_for = |name: &str| interface.functions().any(|known| known.answers_to(name));
        let found = code.declarations().into_iter().find(|found| is_asked_for(found.name))?;
        Some(code.line(found.at))
    }

    /// The file's tree, unless the file is too large or too deeply nested to have one.
    pub fn nodes(&self) -> Option<Vec<Node>> {
        syntax::nodes(&self.text, self.grammar(), self.language.facts().idioms.wrapper_kinds)
    }

    /// The bytes that are judged: those that a plugin has marked, or else all.
    pub fn judged_bytes(&self) -> Range<usize> {
        markers::marked_bytes(&self.text).unwrap_or(0..self.text.len())
    }

    pub(super) fn parse(&self) -> Code<'_> {
        Code::new(&self.text, self.grammar())
    }

    pub(super) fn grammar(&self) -> &'static Grammar {
        self.language.facts().grammar
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::language::ALL;
    use crate::language::syntax::testing::{NONSENSE, assert_functions, functions, without_tree};

    const PIECES: &str =
        "fn |def |func |function|f|=>|R\"|\n#if 0\n|\n#endif\n|[(){}\\[\\]<>'\"`/*#\\\\ré=:,\n]";

    #[test]
    fn every_kind_in_a_table_is_one_that_its_grammar_has() {
        // Languages that share a table need not each have all of its kinds.
        let is_known = |kind: &str, grammar: &Grammar| {
            let grammars = ALL.iter().map(|language| language.facts().grammar);
            let mut sharing = grammars.filter(|other| other.literal_kinds == grammar.literal_kinds);
            sharing.any(|other| (other.language)().id_for_node_kind(kind, true) != 0)
        };
        for language in ALL {
            let grammar = language.facts().grammar;
            let mut kinds = [
                grammar.comment_kinds,
                grammar.literal_kinds,
                grammar.interpolation_kinds,
                grammar.macro_kinds,
                grammar.function_kinds,
                grammar.factory_kinds,
                grammar.parameter_group_kinds,
                grammar.late_parameter_kinds,
            ]
            .concat();
            kinds.extend(grammar.holders.iter().map(|holder| holder.kind));
            for kind in kinds {
                assert!(is_known(kind, grammar), "{}: {kind}", language.facts().name);
            }
        }
    }

    #[test]
    fn the_entry_point_is_found_whatever_is_around_it() {
        for language in ALL {
            let facts = language.facts();
            let echo = format!("{}\n", facts.echo);
            let commented = facts.comment(&echo.replace("echo", "other"));
            let around = [
                commented + "\n" + &echo,
                format!("{NONSENSE}{echo}"),
                format!("{echo}{}", "(".repeat(100_000)),
                format!("{echo}x = {}{};", "[".repeat(5_000), "]".repeat(5_000)),
                format!("{echo}x = [{}];", "1,".repeat(40_000)),
            ];
            assert_functions(&echo, facts.grammar, "echo/1");
            for text in around {
                assert_eq!(functions(&text, facts.grammar), "echo/1", "{}", facts.name);
            }
        }
    }

    #[test]
    fn thousands_of_unclosed_headings_give_few_functions() {
        for language in ALL {
            let facts = language.facts();
            let (heading, _) = facts.echo.split_once('(').expect("echo has parentheses");
            let text = format!("{heading}(\n").repeat(20_000);
            let found = Code::new(&text, facts.grammar).declarations();
            assert!(found.len() <= 100, "{}", facts.name);
        }
    }

    proptest! {
        #![proptest_config(crate::value::testing::seeded())]

        #[test]
        fn any_text_gives_positions_inside_the_file(parts in prop::collection::vec(PIECES, 0..30)) {
            for language in ALL {
                for text in [parts.concat(), without_tree(&parts.concat())] {
                    let code = Code::new(&text, language.facts().grammar);
                    prop_assert!(code.tokens.is_sorted_by(|a, b| a.end() <= b.start));
                    for found in code.declarations() {
                        for tokens in found.params.into_iter().chain([found.trailer, found.body]) {
                            prop_assert!(code.tokens.get(tokens).is_some());
                        }
                    }
                }
            }
        }
    }
}
