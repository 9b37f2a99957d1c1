//! Tests that may be missing: from a condition, before a statement, or as a way out.

use std::collections::BTreeSet;

use super::Proposer;
use super::terms::{Term, in_parentheses_if, is_compound};
use crate::edit::blocks::{Gap, StatementId};
use crate::edit::change::Change;
use crate::edit::change::Cost::{self, Large, Medium, Remote, Slight};
use crate::edit::patterns;
use crate::edit::sorts::Sort;
use crate::edit::tree::{CONNECTIVES, NodeId};
use crate::edit::variables::Variable;
use crate::language::idioms::Role;

const OPPOSITES: [[&str; 2]; 4] = [["==", "!="], ["===", "!=="], ["<", ">="], [">", "<="]];
/// In a larger alphabet, only punctuation is taken for a mark.
const MAX_MARKS: usize = 5;

/// A condition that may be added.
pub(super) struct Test {
    pub code: String,
    pub cost: Cost,
    /// Whether it has `and` or `or` at its top.
    pub is_chain: bool,
}

impl Proposer<'_> {
    pub(super) fn add_guards(&mut self) {
        if self.max_cost < Medium {
            return;
        }
        let file = self.file;
        for node in self.tree.all() {
            if self.is_whole_condition(node) && self.is_editable(node) {
                self.extend_condition(node);
            }
        }
        for statement in file.statements() {
            let is_declaration = file.role_of(statement) == Role::Declaration;
            if (self.runs)(statement) && self.is_movable(statement) && !is_declaration {
                self.guard(statement);
            }
        }
        for gap in self.open_gaps() {
            self.add_exits(gap);
        }
    }

    /// Whether the node is a condition, or a test whose result is returned or kept.
    pub(super) fn is_whole_condition(&self, node: NodeId) -> bool {
        let tree = self.tree;
        if tree.tester_of(node).is_some() {
            return !matches!(tree.role(node), Role::Boolean | Role::Number);
        }
        let is_part = matches!(tree.parent_role(node), Role::Binary | Role::Unary);
        tree.role(node) == Role::Binary && !is_part && self.file.sort(node) == Sort::Truth
    }

    fn extend_condition(&mut self, node: NodeId) {
        let file = self.file;
        let tree = self.tree;
        let Some(statement) = file.blocks.statement_around(node) else { return };
        let related = file.variables_in(file.node_of(statement));
        let gap = file.blocks.statements[statement].gap_before();
        let mut tests = self.tests(gap, &file.visible_at(node), &related);
        self.replace_tests(node, &tests);
        tests.extend(self.mirrored_operands(node));
        for connective in [tree.idioms.and, tree.idioms.or] {
            for test in &tests {
                self.join(node, connective, test);
            }
        }
    }

    /// Adds `test` at one end of the condition.
    pub(super) fn join(&mut self, condition: NodeId, connective: &str, test: &Test) {
        let tree = self.tree;
        // A test that reads a cell or follows a link may need the rest to make that safe.
        let goes_last = test.code.contains(['[', '(']) || self.links.are_named_in(&test.code);
        let end = self.end_of_chain(condition, connective, goes_last);
        let is_loose = tree.is_chain(end) || tree.role(end) == Role::Conditional;
        let own = in_parentheses_if(is_loose, tree.code(end));
        let is_mixed =
            CONNECTIVES.iter().any(|other| *other != connective && test.code.contains(other));
        let added = in_parentheses_if(test.is_chain && is_mixed, &test.code);
        let [first, second] = if goes_last { [own, added] } else { [added, own] };
        self.replace(end, format!("{first} {connective} {second}"), test.cost);
    }

    /// Puts each of `tests` in place of the condition. One that starts with the same value is the
    /// likelier.
    fn replace_tests(&mut self, condition: NodeId, tests: &[Test]) {
        let tree = self.tree;
        let is_compared = |&node: &NodeId| tree.role(node) == Role::Binary && !tree.is_chain(node);
        let subject = tree.within(condition).find(is_compared).map(|node| tree.code(node + 1));
        for test in tests {
            let is_alike = subject.is_some_and(|subject| test.code.starts_with(subject));
            if let Some(cost) = if is_alike { Some(test.cost) } else { test.cost.raised() } {
                self.replace(condition, test.code.as_str(), cost);
            }
        }
    }

    /// The first or the last operand of a chain of `connective`, or else the node itself.
    fn end_of_chain(&self, node: NodeId, connective: &str, is_last: bool) -> NodeId {
        match self.tree.parts(node)[..] {
            [first, last] if self.tree.operator(node) == connective => {
                self.end_of_chain(if is_last { last } else { first }, connective, is_last)
            }
            _ => node,
        }
    }

    /// The operands of a condition, each with one slip. A chain often lacks one of several alike.
    fn mirrored_operands(&self, condition: NodeId) -> Vec<Test> {
        let tree = self.tree;
        let is_operand = |&node: &NodeId| {
            tree.is_operand(node)
                && !tree.is_chain(node)
                && (node == condition || tree.is_chain(tree.parent(node)))
        };
        let mut tests = Vec::new();
        for operand in tree.within(condition).filter(is_operand) {
            for (code, cost) in self.with_each_slip(operand) {
                tests.push(Test {
                    code,
                    cost: if cost == Slight { Medium } else { Large },
                    is_chain: false,
                });
            }
        }
        tests
    }

    fn guard(&mut self, statement: StatementId) {
        let file = self.file;
        let own = &file.blocks.statements[statement];
        // The only statement of an `if` is better guarded in that `if`'s condition.
        let block = &file.blocks.blocks[own.block];
        let is_alone_in_if = block.statements.len() == 1
            && self.tree.field(block.node) == "consequence"
            && self.tree.child(self.tree.parent(block.node), "alternative").is_none();
        if is_alone_in_if
            || file.role_of(statement) == Role::If
                && self.tree.child(file.core_of(statement), "alternative").is_none()
        {
            return;
        }
        let gap = own.gap_before();
        for test in self.tests(gap, &file.visible_in(gap), &file.variables_in(own.node)) {
            self.add(vec![Change::Guard { statement, test: test.code }], test.cost);
        }
    }

    fn add_exits(&mut self, gap: Gap) {
        let file = self.file;
        let Some(after) = file.blocks.after(gap) else { return };
        let is_setup = |statement: StatementId| {
            matches!(
                file.role_of(statement),
                Role::Declaration | Role::Assignment | Role::Definition | Role::Text | Role::If
            )
        };
        let earlier = &file.blocks.blocks[gap.block].statements[..gap.position];
        // Among the first statements of a block, only the last gap of a run of declarations is tried.
        let is_early = earlier.iter().all(|&statement| is_setup(statement));
        let is_amid_declarations = !earlier.is_empty() && file.role_of(after) == Role::Declaration;
        let mut related = file.variables_near(gap);
        if is_early {
            related.extend(earlier.iter().flat_map(|&statement| file.bound_in(statement)));
        }
        let tests = self.tests(gap, &file.visible_in(gap), &related);
        for (exit, _) in self.exits(gap) {
            let is_likely = is_early
                && !is_amid_declarations
                && exit.starts_with("return") != file.is_in_loop(gap.block);
            for test in &tests {
                let cost = if is_likely { Some(test.cost) } else { test.cost.raised() };
                if let Some(cost) = cost {
                    self.insert(gap, file.guarded(&test.code, &exit), cost);
                }
            }
        }
    }

    /// The tests that can be made at `gap`. Those about the `related` variables are the likelier.
    fn tests(&self, gap: Gap, visible: &[&Variable<'_>], related: &[&str]) -> Vec<Test> {
        let terms: Vec<&Term<'_>> =
            self.terms.iter().filter(|term| term.is_visible(visible)).collect();
        let mut tests = Vec::new();
        for term in self.terms.iter().filter(|term| term.sort == Sort::Truth && !term.is_literal())
        {
            let is_chain = CONNECTIVES.contains(&self.tree.operator(term.node));
            let mut forms: Vec<(String, Cost)> =
                self.renamings(term.node, gap).into_iter().map(|code| (code, Large)).collect();
            if term.is_visible(visible) {
                forms.push((term.code.to_owned(), Medium));
            }
            let at_origin =
                self.at_origin(term.node).filter(|code| self.is_readable(code, visible));
            forms.extend(at_origin.map(|code| (code, Large)));
            for (code, cost) in forms {
                if term.role != Role::Unary {
                    tests.push(Test { code: self.negated(term, &code), cost, is_chain: false });
                }
                tests.push(Test { code, cost, is_chain });
            }
        }
        for term in terms.iter().filter(|term| term.is_place() || term.is_size) {
            let is_related = term.variables.iter().all(|name| related.contains(name));
            for (code, cost) in self.comparisons(term, &terms) {
                if let Some(cost) = if is_related { Some(cost) } else { cost.raised() } {
                    tests.push(Test { code, cost, is_chain: false });
                }
            }
        }
        tests.extend(self.pointer_tests(&terms, related));
        tests
    }

    /// The opposite of `code`, which has the form of `term`.
    fn negated(&self, term: &Term<'_>, code: &str) -> String {
        let operator = self.tree.operator(term.node);
        let pairs = OPPOSITES.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
        let opposite =
            pairs.filter(|&(known, _)| known == operator).map(|(_, opposite)| opposite).next();
        let is_plain = self.tree.parts(term.node).len() == 2 && code.matches(operator).count() == 1;
        match opposite {
            Some(opposite) if is_plain => code.replace(operator, opposite),
            _ => format!(
                "{}{}",
                self.tree.idioms.not,
                in_parentheses_if(is_compound(term.role), code)
            ),
        }
    }

    /// A test of a cell, with 0 for each index. The first cell is often a case of its own.
    fn at_origin(&self, test: NodeId) -> Option<String> {
        let tree = self.tree;
        let subscripts = tree.within(test).filter(|&node| tree.role(node) == Role::Subscript);
        let mut indexes: Vec<NodeId> = subscripts.filter_map(|node| tree.index(node)).collect();
        indexes.sort_unstable();
        let is_nested = indexes.windows(2).any(|pair| tree.within(pair[0]).contains(&pair[1]));
        if indexes.len() != 2 || is_nested {
            return None;
        }
        Some(tree.with_replaced(test, &[(indexes[0], "0"), (indexes[1], "0")]))
    }

    /// The values that may mark a cell as empty or blocked, even if the file never names them.
    fn marks(&self) -> Vec<String> {
        let characters = self.symbols.iter().filter_map(|symbol| symbol.as_text());
        let characters: BTreeSet<_> = characters.filter(|text| text.len() == 1).collect();
        if characters.is_empty() {
            return vec!["0".to_owned()];
        }
        let is_few = characters.len() <= MAX_MARKS;
        let is_named = |text: &str| {
            self.terms
                .iter()
                .any(|term| term.role == Role::Text && term.code.trim_matches(['"', '\'']) == text)
        };
        characters
            .into_iter()
            .filter(|text| is_few || !text.contains(char::is_alphanumeric))
            .filter(|text| !text.contains(['\'', '\\']) && !is_named(text))
            .map(|text| format!("'{text}'"))
            .collect()
    }

    /// The comparisons of `term` with constants and with the other `terms`.
    fn comparisons(&self, term: &Term<'_>, terms: &[&Term<'_>]) -> Vec<(String, Cost)> {
        let idioms = self.tree.idioms;
        let own = term.code;
        let is_cell = term.role == Role::Subscript;
        let mut found = Vec::new();
        let mut compare = |operators: &[&str], other: &str, cost: Cost| {
            found.extend(
                operators.iter().map(|operator| (format!("{own} {operator} {other}"), cost)),
            );
        };
        if term.sort == Sort::Number {
            compare(&["<", ">=", ">", "==", "!="], "0", Medium);
            compare(&["==", ">"], "1", Large);
        }
        if is_cell && term.sort != Sort::Collection
            || matches!(term.sort, Sort::Text | Sort::Unknown)
        {
            for symbol in self.marks() {
                compare(&["==", "!="], &symbol, Medium);
            }
        }
        if is_cell && term.sort != Sort::Collection {
            let is_unknown =
                |other: &&&Term<'_>| other.role == Role::Name && other.sort == Sort::Unknown;
            for other in terms.iter().filter(is_unknown) {
                compare(&["==", "!="], other.code, Large);
            }
        }
        for other in terms.iter().filter(|other| other.code != own && other.sort == term.sort) {
            let is_bound = other.role == Role::Name || other.is_size || other.role == Role::Member;
            match term.sort {
                Sort::Number | Sort::Text
                    if other.is_literal() && (is_cell || term.sort == Sort::Text) =>
                {
                    compare(&["==", "!="], other.code, Medium);
                }
                Sort::Number if is_bound && !is_cell => {
                    compare(&["<", ">="], other.code, Large);
                    if own < other.code {
                        compare(&["==", "!="], other.code, Large);
                    }
                    compare(&["==", "<"], &format!("{} - 1", other.code), Remote);
                }
                Sort::Number if other.is_place() => compare(
                    &["<", ">", "==", "!="],
                    other.code,
                    if is_cell { Large } else { Remote },
                ),
                Sort::Text | Sort::Unknown if other.is_place() && own < other.code => {
                    compare(&["==", "!="], other.code, Large)
                }
                _ => {}
            }
        }
        if term.sort == Sort::Collection && !is_cell {
            let has_items = patterns::fill(idioms.has_items, &[own]);
            found.extend([(format!("{}({has_items})", idioms.not), Large), (has_items, Large)]);
        }
        found
    }
}
