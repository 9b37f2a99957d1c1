//! Edits of a whole expression: a term more or less, and parts that change places.

use super::terms::{in_parentheses_if, is_compound};
use super::{Proposer, Rewrite};
use crate::edit::change::Change;
use crate::edit::change::Cost::{self, Large, Medium, Slight, Small};
use crate::edit::patterns;
use crate::edit::sorts::{EQUALITIES, Sort, is_test};
use crate::edit::tree::{CONNECTIVES, NodeId};
use crate::language::idioms::{Meaning, Role, Scoping};

/// In a longer list, only neighbours change places.
const MAX_SWAPPED: usize = 6;

impl Proposer<'_> {
    pub(super) fn edit_expression(&mut self, node: NodeId) {
        let tree = self.tree;
        let parts = tree.parts(node);
        self.rewrite(node, tree.idioms.rewrites, Medium);
        match tree.role(node) {
            Role::Binary if self.is_statement(node) => self.edit_idle_comparison(node, &parts),
            Role::Member if !tree.idioms.is_compiled && self.is_idle(node) => {
                self.replace(node, format!("{}()", tree.code(node)), Slight);
            }
            _ => {}
        }
        match tree.role(node) {
            Role::Binary => self.edit_operands(node, &parts),
            Role::Unary if tree.operator(node) != "&" => self.keep_one_of(node, &parts, Small),
            Role::Conditional => self.edit_branches(node, &parts),
            Role::Parentheses
                if self.file.is_value(node) && tree.parent_role(node) == Role::Binary =>
            {
                for &inner in &parts {
                    self.replace(node, tree.code(inner), Small);
                }
            }
            Role::Arguments | Role::Initialiser | Role::Collection | Role::Range => {
                self.swap_among(&parts);
                self.edit_directions(node, &parts);
            }
            Role::Subscript => self.edit_subscript(node, &parts),
            Role::Call if self.file.is_value(node) => self.edit_call(node),
            Role::Loop => self.edit_loop(node),
            Role::Assignment => self.add_neighbouring_cells(node),
            Role::Increment => self.edit_increment(node, &parts),
            _ => {}
        }
        let is_library = tree.role(node) == Role::Name
            && tree.is_base(node)
            && !self.file.variables.has(tree.code(node));
        if !self.file.is_value(node)
            || is_library
            || tree.role(node) == Role::Parentheses
            || self.is_statement(node)
        {
            return;
        }
        match self.file.sort(node) {
            _ if tree.is_tested(node) => self.edit_truth(node),
            Sort::Truth => self.edit_truth(node),
            Sort::Number => self.edit_quantity(node),
            Sort::Unknown if !tree.is_base(node) => self.add_one(node, Medium),
            Sort::Unknown | Sort::Text | Sort::Collection | Sort::Pointer => {}
        }
        self.halve_if_huge(node);
        self.wrap_like_others(node);
        self.replace_by_terms(node);
    }

    /// Makes each of the `rewrites` that fits the node.
    pub(super) fn rewrite(&mut self, node: NodeId, rewrites: &[Rewrite], cost: Cost) {
        let tree = self.tree;
        if tree.children(node).len() < 2 || tree.holds(node, &[Role::Block]) {
            return;
        }
        let declares = tree.idioms.scoping == Scoping::ByBlock
            && tree.children(node).iter().any(|&child| self.is_declared(child));
        for &(pattern, template) in rewrites {
            let assigns = template.starts_with("$a =") || template.starts_with("$a :=");
            if (assigns || !declares && !tree.is_target(node))
                && let Some(code) = patterns::rewrite(tree, node, pattern, template)
            {
                self.replace_here_and_elsewhere(node, code, (pattern, template), cost);
            }
        }
    }

    /// Whether the node is a name that is being declared, or a list of such names.
    fn is_declared(&self, node: NodeId) -> bool {
        let is_list = self.tree.role(node) == Role::Arguments;
        self.file.variables.is_bound_at(node)
            || is_list && self.tree.parts(node).iter().any(|&item| self.is_declared(item))
    }

    pub(super) fn is_statement(&self, node: NodeId) -> bool {
        let statement = self.file.blocks.statement_around(node);
        statement.is_some_and(|statement| {
            self.file.core_of(statement) == node && !self.file.gives_result(statement)
        })
    }

    /// Whether the node is the whole of a statement, or of a short function.
    fn is_idle(&self, node: NodeId) -> bool {
        self.is_statement(node) || self.tree.field(node) == "body"
    }

    /// A statement that only compares was meant to assign.
    fn edit_idle_comparison(&mut self, node: NodeId, parts: &[NodeId]) {
        let tree = self.tree;
        if let [left, right] = *parts
            && EQUALITIES.contains(&tree.operator(node))
            && let Some(statement) = self.file.blocks.statement_around(node)
        {
            let code = self.statement(&format!("{} = {}", tree.code(left), tree.code(right)));
            self.replace(self.file.node_of(statement), code, Slight);
        }
    }

    /// Whether a sum needs parentheses in the node's place.
    pub(super) fn binds_tightly(&self, node: NodeId) -> bool {
        let tree = self.tree;
        let parent = tree.parent(node);
        let operator = tree.operator(parent);
        match tree.role(parent) {
            Role::Binary if operator == "-" => tree.parts(parent).first() != Some(&node),
            Role::Binary => operator != "+" && !is_test(operator),
            Role::Unary | Role::Cast | Role::Expression => true,
            _ => tree.is_base(node),
        }
    }

    /// Puts each of `parts` in place of the whole.
    pub(super) fn keep_one_of(&mut self, node: NodeId, parts: &[NodeId], cost: Cost) {
        for &part in parts {
            let is_needed = is_compound(self.tree.role(part))
                && self.tree.role(node) != Role::Binary
                && self.binds_tightly(node);
            self.replace(node, in_parentheses_if(is_needed, self.tree.code(part)), cost);
        }
    }

    pub(super) fn swap(&mut self, one: NodeId, other: NodeId, cost: Cost) {
        let tree = self.tree;
        let has_block = tree.holds(one, &[Role::Block]) || tree.holds(other, &[Role::Block]);
        if tree.code(one) != tree.code(other) && !has_block {
            let put = |node: NodeId, from: NodeId| Change::Replace {
                node,
                code: tree.code(from).to_owned(),
            };
            self.add(vec![put(one, other), put(other, one)], cost);
        }
    }

    fn swap_among(&mut self, parts: &[NodeId]) {
        for (at, &one) in parts.iter().enumerate() {
            let reach = if parts.len() <= MAX_SWAPPED { parts.len() } else { 1 };
            for &other in parts[at + 1..].iter().take(reach) {
                let are_alike = self.file.sort(one).may_be(self.file.sort(other));
                let is_likely = are_alike || parts.len() == 2;
                if is_likely && self.tree.is_operand(one) && self.tree.is_operand(other) {
                    self.swap(one, other, if are_alike { Small } else { Medium });
                }
            }
        }
    }

    fn edit_operands(&mut self, node: NodeId, parts: &[NodeId]) {
        let tree = self.tree;
        let operator = tree.operator(node);
        match *parts {
            [left, right] if !is_test(operator) || CONNECTIVES.contains(&operator) => {
                let is_off_by_one = tree.code(right) == "1" && matches!(operator, "+" | "-");
                self.keep_one_of(node, &[left], if is_off_by_one { Slight } else { Small });
                self.keep_one_of(node, &[right], Small);
                let is_plain = parts.iter().all(|&part| !is_compound(tree.role(part)));
                if CONNECTIVES.contains(&operator) || is_plain && operator != "*" {
                    self.swap(left, right, if operator == "+" { Large } else { Small });
                }
                self.regroup(node, left, right);
            }
            // This is a chain such as `0 <= row < rows`.
            [first, middle, last] => {
                let bytes = [first, middle, last].map(|part| tree.bytes(part));
                self.replace(node, &tree.text[bytes[0].start..bytes[1].end], Small);
                self.replace(node, &tree.text[bytes[1].start..bytes[2].end], Small);
            }
            _ => {}
        }
    }

    /// Adds the parentheses that make the looser of two operators bind first.
    fn regroup(&mut self, node: NodeId, left: NodeId, right: NodeId) {
        let tree = self.tree;
        let whole = tree.bytes(node);
        let cut = |at: usize| (&tree.text[whole.start..at], &tree.text[at..whole.end]);
        if let (Role::Binary, [_, inner]) = (tree.role(left), &tree.parts(left)[..])
            && is_test(tree.operator(left)) == is_test(tree.operator(node))
            && CONNECTIVES.contains(&tree.operator(left))
                == CONNECTIVES.contains(&tree.operator(node))
            && (tree.operator(left) != tree.operator(node) || tree.operator(node) == "-")
        {
            let (before, grouped) = cut(tree.bytes(*inner).start);
            self.replace(node, format!("{before}({grouped})"), Small);
        }
        if let (Role::Binary, [inner, _]) = (tree.role(right), &tree.parts(right)[..])
            && CONNECTIVES.contains(&tree.operator(right))
                == CONNECTIVES.contains(&tree.operator(node))
        {
            let (grouped, after) = cut(tree.bytes(*inner).end);
            self.replace(node, format!("({grouped}){after}"), Small);
        }
    }

    fn edit_branches(&mut self, node: NodeId, parts: &[NodeId]) {
        let tree = self.tree;
        let Some(condition) = tree.condition(node) else { return };
        let is_branch = |&part: &NodeId| !tree.within(part).contains(&condition);
        let branches: Vec<NodeId> = parts.iter().copied().filter(is_branch).collect();
        self.keep_one_of(node, &branches, Medium);
        if let [one, other] = branches[..] {
            self.swap(one, other, Small);
        }
    }

    fn edit_call(&mut self, node: NodeId) {
        let mut arguments = self.tree.arguments(node);
        arguments.retain(|&argument| self.tree.is_operand(argument));
        if arguments.len() <= 3 && !self.is_statement(node) && !self.tree.is_base(node) {
            let is_choice = self.tree.calls(node, Meaning::MinOrMax);
            if is_choice || !self.tree.idioms.is_compiled {
                self.keep_one_of(node, &arguments, Medium);
            }
        }
    }

    /// Makes `x++` of `++x`, and the other way round, where its value is used.
    fn edit_increment(&mut self, node: NodeId, parts: &[NodeId]) {
        let tree = self.tree;
        let Some(&operand) = parts.first() else { return };
        if self.is_statement(node) || tree.parent_role(node) == Role::Loop {
            return;
        }
        let (operator, name) = (tree.operator(node), tree.code(operand));
        self.replace(node, format!("{operator}{name}"), Slight);
        self.replace(node, format!("{name}{operator}"), Slight);
        self.replace(node, name, Small);
        self.replace(
            node,
            in_parentheses_if(self.binds_tightly(node), &format!("{name} {} 1", &operator[..1])),
            Small,
        );
    }

    fn edit_truth(&mut self, node: NodeId) {
        let tree = self.tree;
        let role = tree.role(node);
        let is_loop_test =
            tree.tester_of(node).is_some_and(|tester| tree.role(tester) == Role::Loop);
        if matches!(role, Role::Boolean | Role::Number) {
            return;
        }
        let is_comparison = role == Role::Binary && !CONNECTIVES.contains(&tree.operator(node));
        if role != Role::Unary && tree.parent_role(node) != Role::Unary {
            let negated = format!(
                "{}{}",
                tree.idioms.not,
                in_parentheses_if(is_compound(role), tree.code(node))
            );
            self.replace(node, negated, if is_comparison { Medium } else { Small });
        }
        if role == Role::Subscript && !tree.idioms.is_compiled {
            self.compare_with_symbols(node);
        }
        if !CONNECTIVES.contains(&tree.operator(tree.parent(node))) && !is_loop_test {
            for word in tree.idioms.booleans {
                self.replace(node, word, Large);
            }
        }
    }

    /// A cell is tested by itself, although even "0" and -1 count as true.
    fn compare_with_symbols(&mut self, node: NodeId) {
        let code = self.tree.code(node);
        let literals = self.terms.iter().filter(|term| term.is_literal());
        let mut values: Vec<String> = literals.map(|term| term.code.to_owned()).collect();
        values.extend(self.symbols.iter().map(ToString::to_string));
        for value in values {
            for operator in ["==", "!="] {
                self.replace(node, format!("{code} {operator} {value}"), Medium);
            }
        }
    }
}
