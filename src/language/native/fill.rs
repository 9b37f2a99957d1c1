//! Putting the calls of fill.h into a solution, line for line.
//!
//! A compiler can fill unset variables too. But it fills a large array every time, however slow
//! that is, and its byte cannot be changed for one variable without another build.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::types::Types;
use super::unset::{self, Unset};
use crate::language::syntax::Code;

pub const HEADER: &str = "gridjudge/fill.h";
/// Every edit has this in it.
pub const MARK: &str = "gridjudge_fill";
/// The file in which a build keeps its [`Filled`].
pub const RECORD: &str = "filled.json";

/// A place where memory starts without a value.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Site {
    /// The variable's name, or else `malloc`, `realloc` or `new`.
    pub name: String,
    pub is_allocation: bool,
    pub file: String,
    pub line: usize,
}

/// What a build leaves unset.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Filled {
    /// The first has the number 1, since 0 stands for the rest of the heap.
    pub sites: Vec<Site>,
    /// Whether that rest may hold something unset, such as a member of a class.
    pub has_other_heap: bool,
    /// Whether some variables are filled by the compiler alone.
    pub has_other_variables: bool,
    /// Whether small structs are sites. That keeps them out of registers, so it is only for a build
    /// that looks into a failure.
    pub has_small_structs: bool,
    /// A digest of the files that were built.
    pub sources: String,
}

impl Filled {
    /// The text of the file called `file`, with its sites filled. They are added to the list.
    pub fn rewrite(&mut self, file: &str, code: &Code<'_>, types: &Types) -> String {
        self.has_other_heap |= ["malloc", "realloc", "new"].iter().any(|word| code.has(&[word]));
        let mut edits = Vec::new();
        for unset in unset::find(code, types) {
            if matches!(unset, Unset::SmallStruct { .. }) && !self.has_small_structs {
                self.has_other_variables = true;
                continue;
            }
            self.has_other_heap |= unset == Unset::Member;
            self.has_other_variables |= unset == Unset::Object;
            let Some(edit) = edit(code, unset, self.sites.len() + 1) else { continue };
            edits.push((edit.bytes, edit.text));
            self.sites.push(Site {
                // An array that a lambda uses may have been renamed.
                name: code.word(edit.name).trim_start_matches("gridjudge_").to_owned(),
                is_allocation: matches!(unset, Unset::Allocation { .. } | Unset::NewArray { .. }),
                file: file.to_owned(),
                line: code.line(edit.name),
            });
        }
        edits.sort_by_key(|(bytes, _)| bytes.start);
        code.edited(edits)
    }

    /// The numbers of all that one and the same build can fill with other bytes, if there is any.
    pub fn refillable_sites(&self) -> Option<RangeInclusive<usize>> {
        (!self.sites.is_empty() || self.has_other_heap).then_some(0..=self.sites.len())
    }

    /// The record for a build of the same files as they were written, without any site.
    pub fn without_sites(&self) -> Self {
        Self { sites: Vec::new(), has_other_variables: true, ..self.clone() }
    }
}

/// A replacement that fills one site.
struct Edit {
    /// The position of the token that the site is named after.
    name: usize,
    bytes: Range<usize>,
    text: String,
}

/// The edit that fills `unset` as the site with this number, if an edit can.
fn edit(code: &Code<'_>, unset: Unset, site: usize) -> Option<Edit> {
    let after = |at: usize| code.tokens[at].end()..code.tokens[at].end();
    match unset {
        Unset::Scalar { name } => {
            let ty = format!("GRIDJUDGE_SCALAR_TYPE({})", code.word(name));
            let text = format!(" = ({ty})gridjudge_fill_word({site}, GRIDJUDGE_USUAL_BYTE)");
            Some(Edit { name, bytes: after(name), text })
        }
        Unset::SmallStruct { name } => {
            edit(code, Unset::Array { name, last: name, of_bools: false }, site)
        }
        Unset::Array { name, last, of_bools } => {
            let usual = if of_bools { "GRIDJUDGE_BOOL_BYTE" } else { "GRIDJUDGE_USUAL_BYTE" };
            let array = code.word(name);
            let lengths = std::iter::successors(Some(name + 1), |&at| Some(code.partner(at) + 1));
            let depth = lengths.take_while(|&open| open < last).count();
            let item = format!("{array}{}", "[0]".repeat(depth));
            // A statement of its own would come too late for `int a[9], n = read_into(a);`.
            let text = format!(
                " GRIDJUDGE_FILLED({site}, {usual}, {array}, {item}, gridjudge_filled_{site})"
            );
            Some(Edit { name, bytes: after(last), text })
        }
        Unset::Allocation { function } => {
            let first = if code.word(function - 1) == "::" { function - 2 } else { function };
            let bytes = code.tokens[first].start..code.tokens[function + 1].end();
            let lines = "\n".repeat(code.text[bytes.clone()].matches('\n').count());
            let text = format!("gridjudge_fill_{}({site}, {lines}", code.word(function));
            Some(Edit { name: function, bytes, text })
        }
        Unset::NewArray { keyword } => {
            let text = format!(" (gridjudge_fill_site{{{site}}})");
            Some(Edit { name: keyword, bytes: after(keyword), text })
        }
        Unset::Member | Unset::Object => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::language::cpp::grammar::GRAMMAR;
    use crate::language::native::Native;

    const PIECES: &str =
        "int |struct |typedef |new |malloc|std::|array<|f\\(\\)\\{|a |#define |[(){}\\[\\]*>,;=\n]";

    proptest! {
        #![proptest_config(crate::value::testing::seeded())]

        #[test]
        fn any_text_keeps_its_lines(parts in prop::collection::vec(PIECES, 0..30)) {
            let text = format!("void f() {{ {} }}", parts.concat());
            let files = [Code::new(&text, &GRAMMAR)];
            let types = Types::of(&files, Native::Cpp, &[]);
            let rewritten = Filled::default().rewrite("a", &files[0], &types);
            prop_assert_eq!(rewritten.lines().count(), text.lines().count());
        }
    }
}
