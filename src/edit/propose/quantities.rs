//! Edits of an expression that is a number: a term more, a bound, or another start value.

use super::Proposer;
use super::terms::{Term, in_parentheses_if, is_compound};
use crate::edit::change::Cost::{self, Large, Medium, Remote, Small};
use crate::edit::constants::value_of;
use crate::edit::patterns;
use crate::edit::sorts::Sort;
use crate::edit::tree::NodeId;
use crate::language::idioms::Role;

/// A constant of this size stands for "no value yet", and may overflow when something is added.
const HUGE: u64 = 1 << 30;

impl Proposer<'_> {
    pub(super) fn add_one(&mut self, node: NodeId, cost: Cost) {
        for operator in ["+", "-"] {
            self.combine(node, operator, "1", cost);
        }
    }

    /// Puts `node operator operand` in the node's place.
    pub(super) fn combine(&mut self, node: NodeId, operator: &str, operand: &str, cost: Cost) {
        let tree = self.tree;
        let is_product = !matches!(operator, "+" | "-");
        let is_loose = match tree.role(node) {
            Role::Binary => {
                is_product || !matches!(tree.operator(node), "+" | "-" | "*" | "/" | "//" | "%")
            }
            Role::Conditional => true,
            _ => false,
        };
        let combined =
            format!("{} {operator} {operand}", in_parentheses_if(is_loose, tree.code(node)));
        self.replace(node, in_parentheses_if(self.binds_tightly(node), &combined), cost);
    }

    pub(super) fn edit_quantity(&mut self, node: NodeId) {
        let tree = self.tree;
        let parent = tree.parent(node);
        let is_literal = value_of(tree, node).is_some();
        let is_summand =
            tree.role(parent) == Role::Binary && matches!(tree.operator(parent), "+" | "-");
        let is_off_by_one = tree.role(node) == Role::Binary && tree.code(node).ends_with(" 1");
        if !is_literal && !is_summand && !is_off_by_one {
            self.add_one(node, Small);
        }
        if !is_literal && tree.role(node) != Role::Binary {
            self.replace(node, "0", Medium);
            self.replace(node, "1", Medium);
        }
        let is_stored = matches!(tree.field(node), "right" | "value")
            && tree.role(parent) != Role::Binary
            || tree.role(parent) == Role::Return
            || tree.role(parent) == Role::Arguments && tree.parent_role(parent) != Role::Call;
        if is_stored
            && matches!(
                tree.role(node),
                Role::Number | Role::Unary | Role::Name | Role::Member | Role::Call
            )
        {
            for extreme in tree.idioms.extremes {
                self.replace(node, *extreme, Medium);
            }
        }
        if !is_literal && !is_summand {
            self.add_terms(node);
        }
        if !is_literal && is_summand && tree.operator(parent) == "+" {
            self.add_stride(node);
        }
    }

    /// A row and a column make one number only if the row is multiplied by a width.
    fn add_stride(&mut self, summand: NodeId) {
        let is_width = |term: &Term<'_>| match value_of(self.tree, term.node) {
            Some(value) => value > 1,
            None => term.is_size || term.role == Role::Name && term.sort == Sort::Number,
        };
        let terms = self.terms_at(summand);
        let widths: Vec<String> =
            terms.iter().filter(|term| is_width(term)).map(Term::operand).collect();
        for width in widths {
            self.combine(summand, "*", &width, Large);
        }
    }

    /// The terms that can be read at `node`.
    pub(super) fn terms_at(&self, node: NodeId) -> Vec<Term<'_>> {
        let visible = self.file.visible_at(node);
        self.terms.iter().filter(|term| term.is_visible(&visible)).cloned().collect()
    }

    fn add_terms(&mut self, node: NodeId) {
        let tree = self.tree;
        let code = tree.code(node);
        let parent = tree.parent(node);
        let is_index =
            tree.role(parent) == Role::Subscript || tree.parent_role(parent) == Role::Subscript;
        let target = tree.child(parent, "left").filter(|_| tree.role(parent) == Role::Assignment);
        let mut combinations =
            vec![("*", "2".to_owned(), Large), (tree.idioms.division, "2".to_owned(), Large)];
        let mut wrapped = Vec::new();
        let mut operands = vec![("0".to_owned(), Large, false)];
        for term in self.terms_at(node) {
            if term.sort == Sort::Number && (term.is_place() || term.is_size) {
                let is_target = target.is_some_and(|target| tree.code(target) == term.code);
                let is_far = is_index && term.role == Role::Subscript;
                let cost = if is_target {
                    Small
                } else if is_far {
                    Remote
                } else {
                    Large
                };
                operands.push((term.code.to_owned(), cost, term.role != Role::Subscript));
            }
        }
        for (operand, cost, is_plain) in operands {
            if operand != "0" {
                combinations.extend([
                    ("+", operand.clone(), cost.max(Medium)),
                    ("-", operand.clone(), cost.max(Large)),
                ]);
            }
            if is_plain {
                let cost = if operand == code { Medium } else { Remote };
                combinations.extend([("*", operand.clone(), cost), ("%", operand.clone(), Remote)]);
                let mirrored = format!(
                    "{operand} - 1 - {}",
                    in_parentheses_if(is_compound(tree.role(node)), code)
                );
                wrapped.push((
                    in_parentheses_if(self.binds_tightly(node), &mirrored),
                    if is_index { Large } else { Remote },
                ));
            }
            let cost = if is_index { Remote } else { cost };
            wrapped.extend(
                tree.idioms
                    .number_functions
                    .iter()
                    .map(|template| (patterns::fill(template, &[&operand, code]), cost)),
            );
        }
        for (operator, operand, cost) in combinations {
            self.combine(node, operator, &operand, cost);
        }
        for (code, cost) in wrapped {
            self.replace(node, code, cost);
        }
    }

    pub(super) fn halve_if_huge(&mut self, node: NodeId) {
        if value_of(self.tree, node).is_some_and(|value| value.unsigned_abs() >= HUGE) {
            self.combine(node, self.tree.idioms.division, "2", Small);
        }
    }
}
