//! A file's own functions: their names, their calls, and where they give their results.

use super::blocks::{BlockId, StatementId};
use super::structure::Structure;
use super::tree::NodeId;
use crate::language::idioms::Role;

impl<'s> Structure<'s> {
    /// The names of the file's own functions, closures among them.
    pub(super) fn function_names(&self) -> Vec<&'s str> {
        let tree = &self.tree;
        let name_of = |function: NodeId| {
            let is_named = tree.child_among(function, &["name", "declarator"]).is_some();
            let holder = if is_named { function } else { tree.parent(function) };
            let named = tree.child_among(holder, &["name", "declarator", "left", "pattern"])?;
            tree.within(named).find(|&word| matches!(tree.role(word), Role::Name | Role::Field))
        };
        let functions = tree.all().filter(|&node| tree.role(node) == Role::Function);
        functions.filter_map(name_of).map(|name| tree.code(name)).collect()
    }

    /// Whether the statement itself, and no block in it, calls one of the file's functions.
    pub fn calls_own_function(&self, statement: StatementId) -> bool {
        let tree = &self.tree;
        let node = self.node_of(statement);
        let names = self.function_names();
        tree.within(node).any(|inner| {
            tree.role(inner) == Role::Call
                && self.blocks.statement_around(inner) == Some(statement)
                && names.contains(&tree.callee(inner))
        })
    }

    /// The expressions whose values the function returns.
    pub(super) fn results_of(&self, function: NodeId) -> Vec<NodeId> {
        let tree = &self.tree;
        let mut results = Vec::new();
        for statement in self.statements() {
            let core = self.core_of(statement);
            if tree.function_of(core) != Some(function) {
                continue;
            }
            if tree.role(core) == Role::Return {
                let value = tree.parts(core).pop();
                results.extend(value.map(|value| tree.only_item(value)));
            } else if tree.is_operand(core) && self.gives_result(statement) {
                results.push(core);
            }
        }
        results
    }

    /// Whether the compiler insists that the block's last statement gives a result.
    pub(super) fn must_give_result(&self, block: BlockId) -> bool {
        let tree = &self.tree;
        let block = &self.blocks.blocks[block];
        if !tree.idioms.checks_returns {
            return false;
        }
        let owner = tree.parent(block.node);
        match (tree.role(owner), block.parent) {
            (Role::Function, _) => self.has_result(owner),
            (Role::Loop | Role::ForEach, _) | (_, None) => false,
            (_, Some(parent)) => {
                let is_branch =
                    matches!(self.role_of(parent), Role::If | Role::Switch | Role::Block);
                !is_branch || self.gives_result(parent)
            }
        }
    }

    /// Whether the statement is the last of a block that must give a result.
    pub(super) fn gives_result(&self, statement: StatementId) -> bool {
        let statement = &self.blocks.statements[statement];
        self.blocks.after(statement.gap_after()).is_none() && self.must_give_result(statement.block)
    }

    fn has_result(&self, function: NodeId) -> bool {
        let tree = &self.tree;
        let declared = tree.child_among(function, &["return_type", "result", "type"]);
        match declared {
            Some(result) => Some(tree.code(result)) != tree.idioms.no_result,
            None => tree.child(function, "name").is_none() && tree.idioms.infers_results,
        }
    }
}
