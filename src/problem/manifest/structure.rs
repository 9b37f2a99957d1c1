//! Checking the keys of an `[input.NAME]` table that speak of order, or of another input.

use super::ManifestCheck;
use crate::diagnostic::Result;
use crate::problem::Constraint;
use crate::value::{Param, PlainType, Type};

/// A key that does not apply, and what it is meant for.
pub(super) struct Misuse {
    pub key: &'static str,
    pub purpose: &'static str,
}

/// The first of these keys that is given, but does not apply to a value of type `ty`.
pub(super) fn misused_key(own: &Constraint, ty: &Type) -> Option<Misuse> {
    let is_sequence = ty.is_string() || matches!(ty.plain(), PlainType::List(_));
    let is_flat = is_sequence && ty.depth() == 1;
    let is_nested = is_sequence && ty.depth() == 2 && !ty.part().is_tree();
    let is_graph = ty.plain() == PlainType::Graph;
    let is_linked = is_graph || ty.plain() == PlainType::RandomList;
    let has_numbers = ty.holds_whole_numbers() && !is_linked;
    let has_length = ty.depth() > 0;
    let holds_pairs = has_numbers && ty.rank() == 2 && ty.depth() == 2;
    let is_pair = has_numbers && ty.rank() == 1 && ty.depth() == 1;
    let has_sides = own.rows.or(own.cols).or(own.cells).is_some() || own.square;
    let keys = [
        ("cols", has_sides, !is_linked, "a board; the number of nodes is `len`"),
        ("range", !own.range.is_empty(), !is_graph, "numbers; a graph's nodes hold 1 to n"),
        ("distinct", own.distinct, !is_linked, "a list, a tree or a board"),
        ("sorted", own.sorted, is_sequence, "a list or a string"),
        ("sorted_items", own.sorted_items, is_nested, "a list of lists"),
        ("rotated", own.rotated, is_flat && !own.sorted, "a flat list that is not `sorted`"),
        ("search_tree", own.search_tree, ty.is_tree(), "a TreeNode"),
        (
            "permutation_from",
            own.permutation_from.is_some(),
            is_flat && has_numbers,
            "a list of numbers",
        ),
        ("permutation_of", own.permutation_of.is_some(), is_sequence, "a list or a string"),
        ("inorder_of", own.inorder_of.is_some(), is_flat, "a flat list"),
        ("digits", own.digits.is_some(), is_flat, "a list or a string of digits"),
        ("intervals", own.intervals, holds_pairs || is_pair, "int[][], or int[] for one interval"),
        ("disjoint", own.disjoint, own.intervals && holds_pairs, "a list of `intervals`"),
        ("min_width", own.min_width > 0, own.intervals, "`intervals`"),
        ("edges", own.edges.is_some(), holds_pairs && !own.intervals, "int[][]"),
        (
            "member_of",
            own.member_of.is_some(),
            ty.depth() == 0 || is_flat,
            "one value or a flat list",
        ),
        ("at_least", own.at_least.is_some(), has_numbers, "whole numbers"),
        ("at_most", own.at_most.is_some(), has_numbers, "whole numbers"),
        ("len_at_least", own.len_at_least.is_some(), has_length, "a list, a string or nodes"),
        ("len_at_most", own.len_at_most.is_some(), has_length, "a list, a string or nodes"),
        ("same_len", own.same_len.is_some(), has_length, "a list, a string or nodes"),
    ];
    let misused = keys.into_iter().find(|&(_, is_given, applies, _)| is_given && !applies);
    misused.map(|(key, _, _, purpose)| Misuse { key, purpose })
}

impl ManifestCheck<'_, '_> {
    /// Checks that each input which the constraint on `param` names has a type that fits.
    pub(super) fn relations(&self, own: &Constraint, param: &Param, table: &[&str]) -> Result<()> {
        let ty = &param.ty;
        let check = |key: &str, name: &str, wanted: &str, fits: &dyn Fn(&Param) -> bool| {
            let keys = [table, &[key]].concat();
            if fits(self.param(name, &keys)?) {
                return Ok(());
            }
            let message = format!("`{key}` of `{}` cannot refer to `{name}`", param.name);
            Err(self.refuse(&keys, message, format!("name {wanted}")))
        };
        for (key, term) in own.terms() {
            let wanted = "a number, as in \"n\", or a list's length, as in \"len(nums)\"";
            check(key.name(), &term.name, wanted, &|other| {
                let is_number = other.ty.depth() == 0 && other.ty.holds_whole_numbers();
                if term.is_length { other.ty.depth() > 0 } else { is_number && other != param }
            })?;
        }
        let alike = [
            ("differs_from", &own.differs_from),
            ("permutation_of", &own.permutation_of),
            ("inorder_of", &own.inorder_of),
        ];
        for (key, name) in alike {
            let Some(name) = name else { continue };
            let fits = |other: &Param| other != param && other.ty.plain() == ty.plain();
            check(key, name, &format!("another parameter of type {ty}"), &fits)?;
        }
        if let Some(name) = &own.same_len {
            let fits = |other: &Param| other != param && other.ty.depth() > 0;
            check("same_len", name, "another list or string", &fits)?;
        }
        if let Some(name) = &own.member_of {
            let fits = |other: &Param| {
                let holds_it = other.ty.cell() == ty.cell() && other.ty.depth() > 0;
                other != param && holds_it && (!ty.is_string() || other.ty.part().is_string())
            };
            check("member_of", name, "another parameter that holds such values", &fits)?;
        }
        if let Some([low, high]) = own.edges.as_ref().and_then(|edges| edges.weight)
            && low > high
        {
            let keys = [table, &["edges", "weight"]].concat();
            return Err(self.refuse(&keys, "this is not a range", "write [low, high]"));
        }
        Ok(())
    }
}
