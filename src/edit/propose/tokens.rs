//! Edits of one token. Those of operators and keywords are here, and the others are handed on.

use super::Proposer;
use crate::edit::change::Cost::{self, Slight, Small};
use crate::edit::sorts::Sort;
use crate::edit::tree::NodeId;
use crate::language::idioms::Role;

/// The operators and words that are most often mistaken for each other, in every language.
const CLOSE: [&str; 10] =
    ["< <=", "> >=", "< >", "<= >=", "== !=", "+ -", "&& ||", "+= -=", "++ --", "break continue"];
const FAMILIES: [&str; 7] =
    ["< <= > >= == !=", "+ - * / %", "& | ^", "<< >>", "= += -=", "+= *= /= %=", "|= &= ^= ="];

impl Proposer<'_> {
    pub(super) fn edit_token(&mut self, node: NodeId) {
        match self.tree.role(node) {
            Role::Token => self.edit_operator(node),
            Role::Number => self.edit_number(node),
            Role::Text => self.edit_text(node),
            Role::Boolean => {
                for word in self.tree.idioms.booleans {
                    self.replace(node, word, Slight);
                }
            }
            Role::Name => self.edit_name(node),
            Role::Field => self.edit_field(node),
            _ => {}
        }
    }

    /// Puts each other member of the token's families in its place.
    pub(super) fn swap_within(&mut self, node: NodeId, families: &[&str], cost: Cost) {
        let code = self.tree.code(node);
        for family in families.iter().filter(|family| family.split(' ').any(|word| word == code)) {
            for other in family.split(' ') {
                self.replace(node, other, cost);
            }
        }
    }

    fn edit_operator(&mut self, node: NodeId) {
        let tree = self.tree;
        let parent = tree.parent(node);
        let code = tree.code(node);
        let is_statement = self
            .file
            .blocks
            .statement_around(node)
            .is_some_and(|at| self.file.core_of(at) == parent);
        let has_else = tree.child(parent, "alternative").is_some();
        let is_swappable = match tree.role(parent) {
            Role::Binary | Role::Increment | Role::Jump | Role::Range | Role::ForEach => true,
            Role::Assignment => !self.must_stay_plain(parent),
            Role::Declaration => !tree.idioms.is_compiled && code != "=",
            Role::Loop => {
                !tree.holds(parent, &[Role::Jump])
                    && is_statement
                    && tree.children(parent)[0] == node
                    && tree.condition(parent).is_some_and(|test| tree.role(test) != Role::Boolean)
            }
            Role::If => is_statement && !has_else && tree.condition(parent).is_some(),
            // The operators in a macro's arguments are bare tokens.
            _ => tree.role(parent) == Role::Macro && code != "=",
        };
        // Either of these makes a later branch a statement of its own.
        let starts_branch = tree.role(parent) == Role::If && tree.field(parent) == "alternative";
        if starts_branch && tree.idioms.else_if == Some(code) {
            self.replace(node, "if", Small);
        } else if code == "else" && tree.idioms.else_if.is_none() && tree.role(node + 1) == Role::If
        {
            self.replace(node, "\n", Small);
        }
        if is_swappable {
            self.swap_within(node, &CLOSE, Slight);
            self.swap_within(node, &FAMILIES, Small);
            self.swap_within(node, tree.idioms.families, Slight);
            let has_only_condition =
                tree.parts(parent).len() == 2 && tree.condition(parent).is_some();
            if has_only_condition {
                self.swap_within(node, &[&format!("if {}", tree.idioms.while_word)], Small);
            }
        }
    }

    /// Whether the assignment must stay a plain one: it has several targets, brings its variable
    /// into being, or is of a type that cannot be added to.
    fn must_stay_plain(&self, assignment: NodeId) -> bool {
        let tree = self.tree;
        let Some(target) = tree.child(assignment, "left") else { return true };
        let is_chained = tree.role(tree.parent(assignment)) == Role::Assignment
            || tree
                .child(assignment, "right")
                .is_some_and(|right| tree.role(right) == Role::Assignment);
        let is_new = self.file.variables.is_bound_at(target)
            && self
                .file
                .visible_at(assignment)
                .iter()
                .all(|variable| variable.name != tree.code(target));
        let has_several = tree.role(target) == Role::Arguments && tree.parts(target).len() > 1;
        let is_no_number =
            matches!(self.file.sort(tree.only_item(target)), Sort::Truth | Sort::Collection);
        has_several
            || self.file.sort(tree.only_item(target)) == Sort::Pointer
            || is_no_number && tree.idioms.is_compiled && tree.operator(assignment) == "="
            || is_new
            || is_chained && !tree.idioms.nests_assignments
            || tree.child(assignment, "type").is_some()
    }
}
