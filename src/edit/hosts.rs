//! Where in a program the switch for an edit can stand.
//!
//! A switch chooses between the file's own code and edited copies of it. The piece that is copied is
//! the edit's host. It should be small, since a compiler's time grows with the copies.

use super::blocks::{Gap, StatementId};
use super::change::Change;
use super::links::SAVED;
use super::patterns::fill;
use super::sorts::Sort;
use super::structure::Structure;
use super::tree::{CONNECTIVES, NodeId};
use crate::language::idioms::Role;

/// An expression that has one of these in it cannot stand in a choice.
const RIGID: [Role; 5] =
    [Role::Function, Role::Block, Role::Initialiser, Role::Binder, Role::Range];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Host {
    Expression(NodeId),
    Statement(StatementId),
    Gap(Gap),
    /// All of a block from this gap on. A declaration is copied with the rest of its scope.
    Rest(Gap),
}

impl Structure<'_> {
    /// The smallest host of `change`. There is none where the code runs only once in a process.
    pub(super) fn host_of(&self, change: &Change) -> Option<Host> {
        if let Some(body) = self.body_to_copy(change) {
            return Some(body);
        }
        match *change {
            Change::Replace { node, ref code } if self.saves_link(code) => {
                let statement = self.blocks.statement_around(node)?;
                Some(self.rest_from(self.gap_before(statement)))
            }
            Change::Replace { node, ref code } => self
                .link_around(node, code)
                .map(Host::Expression)
                .or_else(|| self.host_of_node(node)),
            Change::Remove(statement) | Change::Guard { statement, .. } => {
                Some(self.host_of_statement(statement))
            }
            Change::Copy { gap, statement } if self.role_of(statement) == Role::Declaration => {
                Some(self.rest_from(gap))
            }
            Change::Insert { gap, .. } | Change::Copy { gap, .. } => Some(Host::Gap(gap)),
        }
    }

    /// Where pointers are owned, a copy that moves one would make errors in the code after it, and
    /// so spoil the other edits. Such a change gets a copy of the whole function to itself.
    fn body_to_copy(&self, change: &Change) -> Option<Host> {
        let tree = &self.tree;
        if !self.has_owned_nodes() {
            return None;
        }
        let block_of = |statement: StatementId| self.blocks.statements[statement].block;
        let block = match *change {
            Change::Replace { node, .. } => {
                let moves_nothing = matches!(tree.role(node), Role::Token | Role::Boolean)
                    || self.sort(node) == Sort::Number;
                if moves_nothing {
                    return None;
                }
                block_of(self.blocks.statement_around(node)?)
            }
            Change::Remove(statement) | Change::Guard { statement, .. } => block_of(statement),
            Change::Insert { gap, .. } | Change::Copy { gap, .. } => gap.block,
        };
        let outermost = self.blocks.statements_around(block).last().map_or(block, block_of);
        Some(Host::Rest(Gap { block: outermost, position: 0 }))
    }

    /// Whether most edits get a copy of their whole function.
    pub fn has_owned_nodes(&self) -> bool {
        self.links.has_nodes && self.tree.idioms.pointers.are_owned
    }

    /// The type of a function's result, if the host is its whole body and that type can be named.
    pub(super) fn result_of_copies(&self, host: Host) -> Option<&str> {
        let tree = &self.tree;
        let Host::Rest(Gap { block, position: 0 }) = host else { return None };
        let block = &self.blocks.blocks[block];
        if !self.has_owned_nodes() || block.parent.is_some() {
            return None;
        }
        let result = tree.code(tree.child(tree.parent(block.node), "return_type")?);
        (!tree.idioms.is_opaque(result)).then_some(result)
    }

    /// Whether `code` starts by declaring the variable that keeps a link.
    fn saves_link(&self, code: &str) -> bool {
        self.links.has_nodes
            && code.starts_with(&fill(self.tree.idioms.pointers.declaration, &[SAVED, ""]))
    }

    /// The operand of `and` or `or` that `node` lies in, if it stays one with `code` in that place.
    fn link_around(&self, node: NodeId, code: &str) -> Option<NodeId> {
        let tree = &self.tree;
        let statement = self.blocks.statement_around(node)?;
        let mut around = tree.upwards(node).take_while(|&outer| outer != self.node_of(statement));
        let link = around.find(|&outer| {
            tree.is_operand(outer) && !tree.is_chain(outer) && tree.is_chain(tree.parent(outer))
        })?;
        let connective = tree.operator(tree.parent(link));
        let regroups = link == node
            && code.split(' ').any(|word| CONNECTIVES.contains(&word) && word != connective);
        let is_fit = !tree.holds(link, &RIGID) && self.constant_around(node).is_none();
        (is_fit && !regroups).then_some(link)
    }

    fn host_of_node(&self, node: NodeId) -> Option<Host> {
        let Some(statement) = self.blocks.statement_around(node) else {
            let runs_for_each_edit =
                !self.tree.idioms.is_compiled || self.tree.function_of(node).is_some();
            return if runs_for_each_edit { self.expression_around(node) } else { None };
        };
        let role = self.role_of(statement);
        if role != Role::Declaration
            && !self.is_compound(statement)
            && !self.is_definition(statement)
        {
            return Some(Host::Statement(statement));
        }
        if self.constant_around(node).is_none()
            && let Some(expression) = self.expression_around(node)
        {
            return Some(expression);
        }
        (!matches!(role, Role::Definition | Role::Function))
            .then(|| self.host_of_statement(statement))
    }

    fn host_of_statement(&self, statement: StatementId) -> Host {
        if self.role_of(statement) == Role::Declaration {
            return self.rest_from(self.gap_before(statement));
        }
        Host::Statement(statement)
    }

    /// A definition may be used before it stands, or use what is declared after it. So a block that
    /// has one is copied whole.
    fn rest_from(&self, gap: Gap) -> Host {
        let statements = &self.blocks.blocks[gap.block].statements;
        let is_hoisted = |&statement: &StatementId| match self.role_of(statement) {
            Role::Definition | Role::Function => true,
            _ => !self.tree.idioms.is_compiled && self.is_definition(statement),
        };
        let position = if statements.iter().any(is_hoisted) { 0 } else { gap.position };
        Host::Rest(Gap { position, ..gap })
    }

    /// The largest expression around `node` that can stand in a choice.
    fn expression_around(&self, node: NodeId) -> Option<Host> {
        let tree = &self.tree;
        let statement = self.blocks.statement_around(node);
        let is_rigid = |inner: NodeId| {
            // A slice is a part of its subscript.
            RIGID.contains(&tree.role(inner)) && tree.parent_role(inner) != Role::Subscript
        };
        let around = tree.upwards(node).take_while(|&outer| {
            self.blocks.statement_around(outer) == statement && !tree.within(outer).any(is_rigid)
        });
        let has_choice = |&outer: &NodeId| {
            let is_choosable =
                tree.idioms.switches.value.is_some() || tree.tester_of(outer).is_some();
            // A compiler would blame the loop for a copy that is no collection.
            let is_looped_over =
                tree.idioms.is_compiled && tree.parent_role(outer) == Role::ForEach;
            is_choosable
                && !is_looped_over
                && self.is_value(outer)
                && !tree.is_base(outer)
                && tree.field(outer) != "size"
        };
        around.filter(has_choice).last().map(Host::Expression)
    }

    /// The declaration around `node`, if it gives its values once and for all. An edit to one is
    /// made in a copy under other names, and the switches stand where those names are used.
    pub(super) fn constant_around(&self, node: NodeId) -> Option<NodeId> {
        let tree = &self.tree;
        if !tree.idioms.is_compiled {
            return None;
        }
        let in_function =
            tree.upwards(node).take_while(|&outer| tree.role(outer) != Role::Function);
        let declaration =
            in_function.into_iter().find(|&outer| tree.role(outer) == Role::Declaration)?;
        let first_word = tree.code(declaration).split_whitespace().next().unwrap_or_default();
        let is_constant = tree.function_of(declaration).is_none()
            || tree.idioms.constant_words.contains(&first_word);
        is_constant.then_some(declaration)
    }

    /// Whether `inner` lies in `outer`, or is the same host.
    pub(super) fn host_holds(&self, outer: Host, inner: Host) -> bool {
        let (own_gap, own_statement) = match inner {
            Host::Expression(node) => (None, self.blocks.statement_around(node)),
            Host::Statement(statement) => (None, Some(statement)),
            Host::Gap(gap) | Host::Rest(gap) => (Some(gap), self.blocks.blocks[gap.block].parent),
        };
        let mut statements = std::iter::successors(own_statement, |&inner| self.parent_of(inner));
        match outer {
            Host::Expression(node) => {
                matches!(inner, Host::Expression(part) if self.tree.within(node).contains(&part))
            }
            Host::Gap(_) => outer == inner,
            Host::Statement(statement) => statements.any(|around| around == statement),
            Host::Rest(from) => {
                let gaps = statements.map(|around| self.gap_before(around));
                let is_in_rest =
                    |gap: Gap| gap.block == from.block && gap.position >= from.position;
                own_gap.into_iter().chain(gaps).any(is_in_rest)
            }
        }
    }

    /// About how many bytes one copy of the host has.
    pub(super) fn size_of_host(&self, host: Host) -> usize {
        let size = |&statement: &StatementId| self.tree.bytes(self.node_of(statement)).len();
        match host {
            Host::Expression(node) => self.tree.bytes(node).len(),
            Host::Statement(statement) => size(&statement),
            Host::Gap(_) => 0,
            Host::Rest(gap) => {
                self.blocks.blocks[gap.block].statements[gap.position..].iter().map(size).sum()
            }
        }
    }
}
