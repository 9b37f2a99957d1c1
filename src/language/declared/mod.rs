//! What a solution or a starter says of its own signature.
//!
//! Each language lists the [`Definition`]s of a file, and has a table of its [`TypeNames`]. The
//! choice among them (`choice`) is the same for all. Positions count tokens.

mod api;
mod choice;
pub mod headings;
mod nodes;
mod offers;
#[cfg(test)]
pub mod testing;
mod types;

use std::cmp::Reverse;

pub use types::{TypeNames, TypeReader, Written};

use super::syntax::Declaration;
use super::{ALL, Source};
use crate::value::signature::declared::Declared;

/// A function or a method that can be reached from outside its file's functions.
pub struct Definition<'a> {
    pub found: Declaration<'a>,
    /// What a signature would call it.
    pub name: String,
    /// The class that it belongs to.
    pub owner: Option<&'a str>,
    pub role: Role,
    pub params: Vec<Parameter<'a>>,
    pub returns: Written,
}

/// Whom a function is meant for. The later ones are the likelier entry points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Constructor,
    Private,
    /// It is not marked as public, although its language has a way to do so.
    Unmarked,
    Public,
}

pub struct Parameter<'a> {
    pub name: &'a str,
    pub ty: Written,
    pub has_default: bool,
}

impl Source {
    /// What the file offers, the likeliest entry point first. Helpers and tests are left out.
    pub fn declared(&self) -> Vec<Declared> {
        let code = self.parse();
        let mut definitions = self.language.definitions(&code);
        let judged = self.judged_bytes();
        definitions.retain(|each| judged.contains(&code.tokens[each.found.at].start));
        let missing_api = api::missing(&code);
        let mut declared = choice::ranked(&code, &definitions);
        declared.dedup();
        for each in &mut declared {
            each.knows_chars = self.language.facts().knows_chars;
            nodes::apply_comment(&code, each);
            each.unsupported = missing_api.clone().or(each.unsupported.take());
        }
        declared
    }
}

/// What a starter offers, in the language in which it makes the most sense. It may be a mere
/// heading with no body.
pub fn declared_in_starter(text: &str) -> Vec<Declared> {
    let heading = text.trim_end().trim_end_matches(';');
    let texts = [text.to_owned(), format!("{heading} {{}}")];
    texts.iter().find_map(|text| best_reading(text)).unwrap_or_default()
}

fn best_reading(text: &str) -> Option<Vec<Declared>> {
    let readings = ALL.iter().filter_map(|&language| {
        let source = Source { name: String::new(), text: text.to_owned(), language, path: None };
        let declared = source.declared();
        let first = declared.first()?;
        let parses = source.nodes().is_some_and(|nodes| nodes.iter().all(|node| !node.has_error));
        let sense = (parses, first.unsupported.is_none(), known_types(first));
        Some((sense, declared))
    });
    readings.min_by_key(|(sense, _)| Reverse(*sense)).map(|(_, declared)| declared)
}

fn known_types(declared: &Declared) -> usize {
    let functions = declared.methods.iter().chain([&declared.entry]);
    let types =
        functions.flat_map(|each| each.params.iter().map(|param| &param.ty).chain([&each.returns]));
    types.flatten().count()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::testing::{offered, shown};
    use super::*;
    use crate::value::{Function, Interface};

    const PIECES: &str = "fn |def |func |function |class |impl |typedef |Node|f|fCreate|int |\
        prototype|@param |->|::|[(){}\\[\\]<>'\"/*#é=:;,.\n ]";

    fn function(signature: &str) -> Function {
        Function::parse(signature).expect("the signature is valid")
    }

    #[test]
    fn each_starter_reads_back_with_or_without_its_language() {
        let functions = [
            "tally(words: string[], rows: int[][], label: string) -> bool[]",
            "weave(lists: ListNode[], root: TreeNode) -> TreeNode",
            "mirror(node: GraphNode) -> GraphNode",
            "twin(head: RandomNode) -> RandomNode",
            "spin(nums: int[]) -> void",
        ];
        let mut interfaces: Vec<(Interface, String)> = functions
            .map(|text| (Interface::function(function(text)), text.to_owned()))
            .into_iter()
            .collect();
        let methods = vec![function("stow(item: string)"), function("sizes() -> int[]")];
        let constructor = function("Shelf(widths: int[])");
        interfaces.push((
            Interface::Class { constructor, methods, is_codec: false },
            "shelf(widths: int[]) { stow(item: string) -> void; sizes() -> int[] }".to_owned(),
        ));
        for (interface, wanted) in &interfaces {
            for language in ALL {
                let starter = language.starter(interface);
                let known = offered(language.facts().name, &starter);
                assert_eq!(known.to_lowercase(), wanted.to_lowercase(), "{starter}");
                assert_eq!(shown(&declared_in_starter(&starter)), known, "{starter}");
            }
        }
    }

    #[test]
    fn a_heading_is_enough_for_a_starter() {
        for heading in [
            "def tally(self, nums: List[int]) -> int:",
            "public int tally(int[] nums)",
            "int tally(vector<int>& nums);",
            "int tally(int* nums, int numsSize) {",
            "func tally(nums []int) int",
            "pub fn tally(nums: Vec<i32>) -> i32",
            "function tally(nums: number[]): number",
        ] {
            let declared = declared_in_starter(heading);
            assert_eq!(shown(&declared), "tally(nums: int[]) -> int", "{heading}");
        }
        assert_eq!(declared_in_starter("Count the pairs (if any) in the list."), []);
    }

    #[test]
    fn another_language_does_not_make_a_starter_supported() {
        for starter in [
            "class Solution {\n  public int span(Interval gap) {\n  }\n}",
            "public int span(Interval gap) {",
            "/** @param {Interval} gap */\nfunction span(gap) {}",
        ] {
            let declared = shown(&declared_in_starter(starter));
            assert!(declared.contains("`gap` has the type `Interval`"), "{starter}: {declared}");
        }
    }

    proptest! {
        #![proptest_config(crate::value::testing::seeded())]

        #[test]
        fn any_text_gives_only_functions_with_names(parts in prop::collection::vec(PIECES, 0..30)) {
            for declared in declared_in_starter(&parts.concat()) {
                prop_assert!(!declared.entry.name.is_empty());
            }
        }
    }
}
