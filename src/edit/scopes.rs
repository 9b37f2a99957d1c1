//! Which variables a piece of code uses, can see and can change.

use super::blocks::{Gap, StatementId};
use super::structure::Structure;
use super::tree::{NodeId, Tree};
use super::variables::Variable;
use crate::language::idioms::{Fixing, Meaning, Role, Scoping};

impl<'s> Structure<'s> {
    pub(super) fn visible_at(&self, node: NodeId) -> Vec<&Variable<'s>> {
        self.variables.visible(&self.tree, node, self.tree.bytes(node).start)
    }

    pub(super) fn visible_in(&self, gap: Gap) -> Vec<&Variable<'s>> {
        let block = &self.blocks.blocks[gap.block];
        let offset = match self.blocks.before(gap) {
            Some(before) => self.tree.bytes(self.node_of(before)).end,
            None => self.tree.bytes(block.node).start,
        };
        // A block without braces is its own statement, whose variables end with it.
        let around = if block.is_bare { self.tree.parent(block.node) } else { block.node };
        self.variables.visible(&self.tree, around, offset)
    }

    /// The variables that the node reads or changes, but for those that it binds itself.
    pub(super) fn variables_in(&self, node: NodeId) -> Vec<&'s str> {
        let tree = &self.tree;
        let names = tree.within(node).filter(|&inner| tree.role(inner) == Role::Name);
        let mut bound = Vec::new();
        let mut used = Vec::new();
        for inner in names {
            let name = tree.code(inner);
            if self.variables.is_bound_at(inner) {
                bound.push(name);
            } else if self.variables.has(name) && !bound.contains(&name) && !used.contains(&name) {
                used.push(name);
            }
        }
        used
    }

    /// The variables of which some binding is never read in its scope.
    pub(super) fn unread_variables(&self) -> Vec<&'s str> {
        let tree = &self.tree;
        let is_read = |variable: &Variable<'_>| {
            let mut nodes = tree.within(variable.scope);
            nodes.any(|node| tree.code(node) == variable.name && !self.variables.is_bound_at(node))
        };
        let functions = self.function_names();
        let unread = self.variables.all.iter().filter(|variable| !is_read(variable));
        let names = unread.map(|variable| variable.name);
        names
            .filter(|name| !functions.contains(name) && !tree.idioms.means(name, Meaning::Receiver))
            .collect()
    }

    /// The variables that a statement binds.
    pub(super) fn bound_in(&self, statement: StatementId) -> impl Iterator<Item = &'s str> {
        let inside = self.tree.within(self.node_of(statement));
        let bound =
            self.variables.all.iter().filter(move |variable| inside.contains(&variable.node));
        bound.map(|variable| variable.name)
    }

    /// The variables of the statements on both sides of the gap, and of its block's heading.
    pub(super) fn variables_near(&self, gap: Gap) -> Vec<&'s str> {
        let tree = &self.tree;
        let block = self.blocks.blocks[gap.block].node;
        let mut nodes: Vec<NodeId> = (tree.parent(block)..block).collect();
        for statement in self.blocks.before(gap).into_iter().chain(self.blocks.after(gap)) {
            nodes.extend(tree.within(self.node_of(statement)));
        }
        nodes
            .into_iter()
            .map(|node| tree.code(node))
            .filter(|name| self.variables.has(name))
            .collect()
    }

    /// Whether an assignment to `name` in `function` would change the variable that is read there.
    pub(super) fn can_assign(&self, name: &str, function: Option<NodeId>) -> bool {
        let tree = &self.tree;
        if tree.idioms.scoping == Scoping::ByFunction
            && let Some(function) = function
        {
            return self.is_bound_in(name, function);
        }
        let is_seen = |variable: &Variable<'_>| {
            let owner = variable.function.unwrap_or(Tree::ROOT);
            function.is_none_or(|function| tree.within(owner).contains(&function))
        };
        let mut named = self.variables.all.iter().filter(|variable| variable.name == name);
        named.any(|variable| is_seen(variable) && !variable.is_fixed)
    }

    /// Whether `function` itself binds `name`, assigns to it, or declares it to be an outer variable.
    /// Where an assignment makes a variable local, only then can another be added.
    fn is_bound_in(&self, name: &str, function: NodeId) -> bool {
        let tree = &self.tree;
        tree.within(function).any(|node| {
            let is_declared = tree.parent_role(node) == Role::Definition;
            tree.code(node) == name
                && tree.function_of(node) == Some(function)
                && (tree.is_target(node) || is_declared || self.variables.is_bound_at(node))
        })
    }

    /// Whether no part of the variable can be changed, or is meant to be.
    pub(super) fn is_read_only(&self, name: &str) -> bool {
        let tree = &self.tree;
        let mut named = self.variables.all.iter().filter(|variable| variable.name == name);
        let is_frozen = match tree.idioms.fixing {
            Fixing::Unless(word) => {
                named.all(|variable| !tree.code(tree.parent(variable.node)).contains(word))
            }
            Fixing::Never | Fixing::By(_) => false,
        };
        is_frozen || self.is_table(name)
    }

    /// Whether the variable is a global table of constants.
    pub(super) fn is_table(&self, name: &str) -> bool {
        let tree = &self.tree;
        let is_list = |node: NodeId| {
            matches!(tree.role(node), Role::Initialiser | Role::Collection)
                && tree.parts(node).len() > 1
        };
        self.variables.all.iter().any(|variable| {
            variable.name == name
                && variable.function.is_none()
                && tree.upwards(variable.node).take(3).any(|outer| {
                    matches!(tree.field(outer), "declarator" | "name" | "pattern")
                        && tree.within(tree.parent(outer)).any(is_list)
                })
        })
    }
}
