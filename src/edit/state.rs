//! The variables that can carry something from one call of a solution into the next.

use super::structure::Structure;
use super::tree::{NodeId, Tree};
use super::variables::Variable;
use crate::language::idioms::{Meaning, Role, Scoping};

impl<'s> Structure<'s> {
    /// The name and the line of each variable that outlives a call, may be changed in a function,
    /// and is reset in none.
    pub fn unreset_state(&self) -> Vec<(&'s str, usize)> {
        let tree = &self.tree;
        let functions = self.function_names();
        let mut found = Vec::new();
        for variable in &self.variables.all {
            let is_use = |&node: &NodeId| {
                node != variable.node
                    && matches!(tree.role(node), Role::Name | Role::Field)
                    && tree.code(node) == variable.name
                    && tree.function_of(node).is_some()
            };
            // A field is used together with its object.
            let whole = |node: NodeId| {
                let is_field = tree.parent_role(node) == Role::Member && !tree.is_base(node);
                if is_field { tree.parent(node) } else { node }
            };
            let uses: Vec<NodeId> = tree.all().filter(is_use).map(whole).collect();
            if self.outlives_call(variable)
                && !functions.contains(&variable.name)
                && !self.is_table(variable.name)
                && uses.iter().any(|&node| may_change(tree, node))
                && !uses.iter().any(|&node| resets(tree, node, variable.name))
            {
                found.push((variable.name, tree.line(variable.node)));
            }
        }
        found
    }

    fn outlives_call(&self, variable: &Variable<'_>) -> bool {
        let tree = &self.tree;
        let parent = tree.parent(variable.node);
        let declaration =
            tree.upwards(variable.node).find(|&outer| tree.role(outer) == Role::Declaration);
        let is_static = declaration.is_some_and(|declaration| {
            (declaration..variable.node)
                .any(|word| Some(tree.code(word)) == tree.idioms.static_word)
        });
        let is_global = match tree.idioms.scoping {
            Scoping::ByBlock => variable.scope == Tree::ROOT,
            Scoping::ByFunction => variable.function.is_none(),
        };
        let has_shared_default = tree.idioms.shares_defaults
            && tree
                .child(parent, "value")
                .is_some_and(|default| matches!(tree.role(default), Role::Collection | Role::Call));
        is_static || is_global || has_shared_default
    }
}

/// Whether the variable at `node` is assigned to, or has a method called.
fn may_change(tree: &Tree<'_>, node: NodeId) -> bool {
    let has_method_called = tree.is_base(node)
        && (tree.parent_role(node) == Role::Call || tree.field(tree.parent(node)) == "function");
    tree.is_written(node) || has_method_called
}

/// Whether the variable at `node` gets a value there that owes nothing to its old one.
fn resets(tree: &Tree<'_>, node: NodeId, name: &str) -> bool {
    let is_reset_call =
        |outer: NodeId| tree.role(outer) == Role::Call && tree.calls(outer, Meaning::Reset);
    let is_plain_assignment =
        |&outer: &NodeId| tree.role(outer) == Role::Assignment && tree.operator(outer) == "=";
    let assignment = tree.upwards(node).take(3).find(is_plain_assignment);
    let value = assignment.and_then(|assignment| tree.child(assignment, "right"));
    let is_fresh = |value: NodeId| tree.within(value).all(|part| tree.code(part) != name);
    tree.upwards(node).take(3).any(is_reset_call)
        || tree.is_target(node) && value.is_some_and(is_fresh)
}
