//! A copy where a reference was meant, and the other way round. Such an edit changes a type, so it can
//! have no switch, and needs a build of its own.

use crate::edit::change::{Change, Cost, Edit};
use crate::edit::sorts::Sort;
use crate::edit::structure::Structure;
use crate::edit::tree::NodeId;
use crate::edit::variables::Variable;
use crate::language::idioms::{Meaning, Role};

/// The edits that make a reference of a variable that is changed, or a copy of such a reference.
pub fn propose_references(file: &Structure<'_>) -> Vec<Edit> {
    let tree = &file.tree;
    let Some(reference_kind) = tree.idioms.reference_kind else { return Vec::new() };
    let mut to_references = Vec::new();
    let mut to_copies = Vec::new();
    for variable in file.variables.all.iter().filter(|variable| is_changed(file, variable)) {
        let Variable { node, name, .. } = *variable;
        let parent = tree.parent(node);
        let names_another = tree.kind(parent).contains("parameter")
            || tree.role(parent) == Role::ForEach
            || file.sorts.of_name(name) == Sort::Collection
                && tree.child(parent, "value").is_some_and(|value| {
                    matches!(tree.role(value), Role::Name | Role::Subscript | Role::Member)
                });
        if tree.kind(parent) == reference_kind {
            to_copies.push(Change::Replace { node: parent, code: format!(" {name}") });
        } else if names_another {
            to_references.push(Change::Replace { node, code: format!("&{name}") });
        }
    }
    let changes = to_references.into_iter().chain(to_copies);
    changes.map(|change| Edit { changes: vec![change], cost: Cost::Small }).collect()
}

/// Whether the variable is assigned to, or is a collection that is changed or handed on.
fn is_changed(file: &Structure<'_>, variable: &Variable<'_>) -> bool {
    let tree = &file.tree;
    let is_collection = file.sorts.of_name(variable.name) == Sort::Collection;
    let mut uses = tree
        .within(variable.scope)
        .filter(|&node| node != variable.node && tree.code(node) == variable.name);
    variable.function.is_some()
        && !variable.is_fixed
        && uses.any(|node| {
            let is_used_whole = matches!(tree.parent_role(node), Role::Member | Role::Arguments);
            tree.is_written(node) || is_collection && (is_used_whole || is_swapped(file, node))
        })
}

/// Whether a cell of the collection at `node` is an argument of `swap`.
fn is_swapped(file: &Structure<'_>, node: NodeId) -> bool {
    let tree = &file.tree;
    tree.upwards(node)
        .any(|outer| tree.role(outer) == Role::Call && tree.calls(outer, Meaning::Swap))
}
