//! Edits of a whole statement: it is removed, moved, or made another kind of statement.

use super::Proposer;
use super::terms::are_visible;
use crate::edit::blocks::{Gap, StatementId};
use crate::edit::change::Change;
use crate::edit::change::Cost::{self, Large, Medium, Small};
use crate::edit::sorts::Sort;
use crate::language::idioms::Role;

impl Proposer<'_> {
    pub(super) fn move_statements(&mut self) {
        let file = self.file;
        let gaps = self.open_gaps();
        for statement in file.statements() {
            if !(self.runs)(statement) || file.is_definition(statement) {
                continue;
            }
            self.change_kind(statement);
            if !self.is_movable(statement) {
                continue;
            }
            if file.role_of(statement) != Role::Declaration {
                self.add(vec![Change::Remove(statement)], Small);
            }
            for &gap in &gaps {
                if let Some(cost) = self.cost_of_move(statement, gap)
                    && self.can_stand_in(statement, gap)
                    && self.keeps_uses_in_scope(statement, gap)
                {
                    self.add(
                        vec![Change::Remove(statement), Change::Copy { gap, statement }],
                        cost,
                    );
                }
            }
        }
    }

    /// Whether its block can do without the statement, and another could take it.
    pub(super) fn is_movable(&self, statement: StatementId) -> bool {
        let code = self.tree.code(self.file.node_of(statement));

        let does_nothing =
            self.file.role_of(statement) == Role::Text || Some(code) == self.tree.idioms.filler;
        !self.file.lacks_ending(statement)
            && !does_nothing
            && !self.file.gives_result(statement)
            && !self.file.is_definition(statement)
    }

    /// Whether the statement's variables and jumps have a meaning in `gap`.
    pub(super) fn can_stand_in(&self, statement: StatementId, gap: Gap) -> bool {
        let file = self.file;
        let tree = self.tree;
        let node = file.node_of(statement);
        let is_loop = matches!(file.role_of(statement), Role::Loop | Role::ForEach);
        let needs_loop = !is_loop && tree.holds(node, &[Role::Jump]);
        let ends_block = matches!(file.role_of(statement), Role::Return | Role::Jump);
        file.function_around(gap) == tree.function_of(node)
            && (!needs_loop || file.is_in_loop(gap.block))
            && (!ends_block || file.blocks.after(gap).is_none())
            && are_visible(&file.variables_in(node), &file.visible_in(gap))
    }

    /// Whether all that uses the variables of a declaration still sees them, once it stands in `gap`.
    fn keeps_uses_in_scope(&self, statement: StatementId, gap: Gap) -> bool {
        let file = self.file;
        let tree = self.tree;
        if file.role_of(statement) != Role::Declaration {
            return true;
        }
        let own = &file.blocks.statements[statement];
        let names: Vec<&str> = file.bound_in(statement).collect();
        let Some(next) = file.blocks.after(gap) else { return false };
        let new_scope = file.node_of(next)..tree.within(file.blocks.blocks[gap.block].node).end;
        let old_scope =
            tree.within(own.node).end..tree.within(file.blocks.blocks[own.block].node).end;
        let mut uses = old_scope.filter(|&node| names.contains(&tree.code(node)));
        uses.all(|node| new_scope.contains(&node))
    }

    /// Statements are misplaced by a line or by one level of nesting far more often than further.
    fn cost_of_move(&self, statement: StatementId, gap: Gap) -> Option<Cost> {
        let blocks = &self.file.blocks;
        let own = &blocks.statements[statement];
        let around_gap: Vec<StatementId> = blocks.statements_around(gap.block).collect();
        if gap == own.gap_before() || gap == own.gap_after() || around_gap.contains(&statement) {
            return None;
        }
        let is_declaration = self.file.role_of(statement) == Role::Declaration;
        let is_first = own.position == 0;
        let is_last = blocks.after(own.gap_after()).is_none();
        if gap.block == own.block {
            let is_next_door = gap.position + 1 == own.position || gap.position == own.position + 2;
            return Some(match (is_next_door, is_declaration) {
                (true, false) => Small,
                (true, true) | (false, false) => Medium,
                (false, true) => Large,
            });
        }
        for (levels, outer) in blocks.statements_around(own.block).enumerate() {
            let outer = &blocks.statements[outer];
            if gap == outer.gap_before() || gap == outer.gap_after() {
                let is_at_edge = if gap == outer.gap_before() { is_first } else { is_last };
                return Some(if levels == 0 && is_at_edge { Small } else { Medium });
            }
        }
        let is_at_edge = blocks.before(gap).is_none() || blocks.after(gap).is_none();
        let neighbours = [blocks.before(own.gap_before()), blocks.after(own.gap_after())];
        let depth = around_gap.iter().position(|&outer| neighbours.contains(&Some(outer)));
        match depth {
            Some(0) if is_at_edge => Some(Small),
            Some(_) => Some(Medium),
            None if is_declaration && !is_at_edge => None,
            None => Some(Large),
        }
    }

    /// A result is dropped or returned too early, or a loop is left where it should go on.
    fn change_kind(&mut self, statement: StatementId) {
        let file = self.file;
        let role = file.role_of(statement);
        if file.is_compound(statement) || file.gives_result(statement) && role != Role::Return {
            return;
        }
        let callee = self.tree.callee(file.core_of(statement));
        let others = match role {
            Role::Return | Role::Jump => self.other_exits(statement),
            Role::Call if file.function_names().contains(&callee) => {
                self.uses_of_own_result(statement)
            }
            Role::Call => self.uses_of_result(statement),
            _ => return,
        };
        for (code, cost) in others {
            self.replace(file.node_of(statement), code, cost);
        }
    }

    /// What may have been meant in place of a `return`, a `break` or a `continue`.
    fn other_exits(&self, statement: StatementId) -> Vec<(String, Cost)> {
        let file = self.file;
        let tree = self.tree;
        let mut others = self.exits(file.gap_before(statement));
        if file.gives_result(statement) {
            others.retain(|(code, _)| code.starts_with("return"));
        } else if let [value] = tree.parts(file.core_of(statement))[..] {
            let [truth, falsehood] = tree.idioms.booleans;
            let test = tree.code(value);
            let negated = format!("{}({test})", tree.idioms.not);
            others.push((self.return_if(test, truth), Medium));
            others.push((self.return_if(&negated, falsehood), Medium));
        }
        others
    }

    /// What may have been meant to become of the result of one of the file's own functions.
    fn uses_of_own_result(&self, statement: StatementId) -> Vec<(String, Cost)> {
        let file = self.file;
        let tree = self.tree;
        let node = file.node_of(statement);
        let call = tree.code(file.core_of(statement));
        let [truth, _] = tree.idioms.booleans;
        let mut uses = vec![
            (self.statement(&format!("return {call}")), Medium),
            (self.return_if(call, truth), Medium),
        ];
        for variable in file.visible_at(node) {
            let is_number = file.sorts.of_name(variable.name) == Sort::Number;
            if is_number && file.can_assign(variable.name, tree.function_of(node)) {
                uses.push((self.statement(&format!("{} += {call}", variable.name)), Large));
            }
        }
        uses
    }

    /// The statement that returns `value` if `test` holds.
    fn return_if(&self, test: &str, value: &str) -> String {
        self.file.guarded(test, &self.statement(&format!("return {value}")))
    }

    /// A library's function may give a new value, where it was thought to change the old one.
    fn uses_of_result(&self, statement: StatementId) -> Vec<(String, Cost)> {
        let file = self.file;
        let call = file.core_of(statement);
        let code = self.tree.code(call);
        let mut uses = Vec::new();
        if let Some(first) = file.variables_in(call).first()
            && file.can_assign(first, self.tree.function_of(call))
        {
            uses.push((self.statement(&format!("{first} = {code}")), Medium));
        }
        if !self.tree.idioms.is_compiled {
            uses.push((self.statement(&format!("return {code}")), Medium));
        }
        uses
    }

    /// The statements that could leave the loop or the function from `gap`.
    pub(super) fn exits(&self, gap: Gap) -> Vec<(String, Cost)> {
        let file = self.file;
        let tree = self.tree;
        let mut exits = Vec::new();
        if file.is_in_loop(gap.block) {
            exits.extend([(self.statement("continue"), Medium), (self.statement("break"), Medium)]);
        }
        let Some(function) = file.function_around(gap) else {
            return exits;
        };
        let visible = file.visible_in(gap);
        let results = file.results_of(function);
        if results.is_empty() {
            exits.push((self.statement("return"), Medium));
        }
        let null = &tree.idioms.pointers.nulls[..1];
        let mut values: Vec<(String, Cost)> = Vec::new();
        for &result in &results {
            if are_visible(&file.variables_in(result), &visible)
                && !tree.holds(result, &[Role::Call, Role::Block])
            {
                values.push((tree.code(result).to_owned(), Medium));
            }
            let usual: &[&str] = match file.sort(result) {
                Sort::Truth => &tree.idioms.booleans,
                Sort::Number | Sort::Unknown => &["0", "-1", "1"],
                Sort::Pointer => null,
                Sort::Text | Sort::Collection => &[],
            };
            // A recursive function may return nothing but its own results, which show no sort.
            if self.links.has_nodes && file.sort(result) == Sort::Unknown {
                values.extend(null.iter().map(|&value| (value.to_owned(), Medium)));
            }
            values.extend(usual.iter().map(|&value| (value.to_owned(), Medium)));
        }
        for (value, cost) in values {
            let code = self.statement(&format!("return {value}"));
            if !code.contains('\n') && exits.iter().all(|(known, _)| *known != code) {
                exits.push((code, cost));
            }
        }
        exits
    }
}
