//! Statements that may be missing, and are like one of the file's own.

use super::Proposer;
use super::terms::are_visible;
use crate::edit::blocks::{Gap, StatementId};
use crate::edit::change::Change;
use crate::edit::change::Cost::{Large, Medium, Slight};
use crate::edit::patterns::words_in;
use crate::edit::sorts::Sort;
use crate::edit::tree::NodeId;
use crate::language::idioms::{Role, Scoping};

impl Proposer<'_> {
    /// Copies of the function's own statements. Beside its model, a copy may differ by one slip.
    pub(super) fn insert_copies(&mut self, gap: Gap) {
        let file = self.file;
        let tree = self.tree;
        for statement in file.statements() {
            let role = file.role_of(statement);
            if !self.is_movable(statement)
                || matches!(role, Role::Declaration | Role::Return | Role::Jump)
                || !self.can_stand_in(statement, gap)
            {
                continue;
            }
            let node = file.node_of(statement);
            let is_short = !tree.code(node).contains('\n');
            let is_around =
                file.blocks.statements_around(gap.block).any(|outer| outer == statement);
            if !is_around && (!file.is_compound(statement) || role == Role::If) {
                self.add(
                    vec![Change::Copy { gap, statement }],
                    if file.is_compound(statement) { Large } else { Medium },
                );
            }
            if is_short && file.blocks.statements[statement].gap_after() == gap {
                for (code, cost) in self.with_each_slip(node) {
                    self.insert(gap, code, if cost == Slight { Medium } else { Large });
                }
            }
        }
        for statement in file.statements() {
            self.insert_renamed(statement, gap);
        }
    }

    /// Copies of a statement in which one or two variables are others, such as the mark for a
    /// neighbour that is made from the mark for the start.
    fn insert_renamed(&mut self, statement: StatementId, gap: Gap) {
        let file = self.file;
        let is_simple =
            matches!(file.role_of(statement), Role::Assignment | Role::Call | Role::Increment);
        let function = file.function_around(gap);
        let node = file.node_of(statement);
        if !is_simple || file.is_compound(statement) || !self.is_movable(statement) {
            return;
        }
        let target = self.tree.child(file.core_of(statement), "left");
        let assigned = target.filter(|&target| {
            self.tree.role(target) != Role::Subscript && self.tree.role(target) != Role::Member
        });
        if assigned.is_some()
            && self.tree.idioms.scoping == Scoping::ByFunction
            && self.tree.function_of(node) != function
        {
            return;
        }
        for code in self.renamings(node, gap) {
            let first_word = words_in(&code).next().unwrap_or_default();
            if assigned.is_none() || file.can_assign(first_word, function) {
                self.insert(gap, code, Large);
            }
        }
    }

    /// The code of `node` with its variables replaced by pairs that are visible in the gap. Two
    /// variables are a pair if they are bound side by side, as a row and a column are.
    pub(super) fn renamings(&self, node: NodeId, gap: Gap) -> Vec<String> {
        let file = self.file;
        let tree = self.tree;
        let visible = file.visible_in(gap);
        let used = file.variables_in(node);
        let sort = |name: &str| file.sorts.of_name(name);
        let mut maps: Vec<Vec<(&str, &str)>> = vec![Vec::new()];
        for olds in used.windows(2) {
            for news in visible.windows(2) {
                let are_alike = (0..2).all(|at| {
                    sort(olds[at]) == sort(news[at].name) || sort(news[at].name) == Sort::Unknown
                });
                if are_alike && tree.line(news[1].node).abs_diff(tree.line(news[0].node)) <= 1 {
                    maps.push(vec![(olds[0], news[0].name), (olds[1], news[1].name)]);
                }
            }
        }
        // Each variable may also stand for the one that is bound next to it.
        for step in [-1_isize, 1] {
            let neighbour = |old: &str| {
                let at = visible.iter().position(|variable| variable.name == old)?;
                let other = visible.get(at.checked_add_signed(step)?)?;
                (sort(other.name) == sort(old)).then_some(other.name)
            };
            maps.push(used.iter().filter_map(|&old| Some((old, neighbour(old)?))).collect());
        }
        let mut codes = Vec::new();
        for map in maps {
            let renamed =
                |name: &'_ str| map.iter().find(|(old, _)| *old == name).map(|&(_, new)| new);
            let names: Vec<&str> = used.iter().map(|&name| renamed(name).unwrap_or(name)).collect();
            let replacements: Vec<(NodeId, &str)> = tree
                .within(node)
                .filter(|&inner| tree.role(inner) == Role::Name)
                .filter_map(|inner| Some((inner, renamed(tree.code(inner))?)))
                .collect();
            if are_visible(&names, &visible) {
                codes.push(tree.with_replaced(node, &replacements));
            }
        }
        codes
    }
}
