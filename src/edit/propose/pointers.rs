//! Edits of an expression that points to a node: another link, a step more or less, null, the node
//! for its value, and the original for its copy.

use super::Proposer;
use super::terms::Term;
use crate::edit::change::Cost::{Medium, Slight, Small};
use crate::edit::links::member_name;
use crate::edit::sorts::{EQUALITIES, ORDERINGS, Sort};
use crate::edit::tree::NodeId;
use crate::language::idioms::{Meaning, Role};

impl<'a> Proposer<'a> {
    pub(super) fn edit_pointer_code(&mut self, node: NodeId) {
        let tree = self.tree;
        if !self.links.has_nodes {
            return;
        }
        if self.links.is_null(tree, node) {
            return self.replace_null(node);
        }
        if tree.within(node).any(|inner| self.file.sort(inner) == Sort::Pointer) {
            self.rewrite(node, tree.idioms.pointers.rewrites, Small);
        }
        if self.links.is_link(tree, node) {
            let name = tree.within(node).end - 1;
            for other in &self.links.names {
                self.replace(name, other, Slight);
            }
        }
        if self.is_pointer(node) {
            self.edit_steps(node);
            if self.is_handed_on(node) {
                self.replace_by_null(node);
                self.edit_lookup(node);
                self.step_from_others(node);
            }
        }
        self.confuse_node_and_value(node);
        self.add_null_tests(node);
        self.reorder_targets(node);
    }

    /// Whether the node is a pointer that is read, or set after it has been declared.
    pub(super) fn is_pointer(&self, node: NodeId) -> bool {
        let tree = self.tree;
        let is_known = || {
            let visible = self.file.visible_at(node);
            visible.iter().any(|variable| variable.name == tree.code(node))
        };
        let is_in_use = match tree.role(node) {
            Role::Name => (self.file.is_value(node) || tree.is_target(node)) && is_known(),
            Role::Member | Role::Subscript | Role::Call => tree.is_operand(node),
            _ => false,
        };
        is_in_use && self.file.sort(node) == Sort::Pointer && !self.is_statement(node)
    }

    /// Whether the node's value is used as a whole: it is stored, returned, passed or compared.
    pub(super) fn is_handed_on(&self, node: NodeId) -> bool {
        self.file.is_value(node) && !self.tree.is_base(node) && !self.tree.is_tested(node)
    }

    /// The code for a `member` of the node that `pointer` leads to.
    pub(super) fn member_of(&self, pointer: &str, member: &str) -> String {
        format!("{pointer}{}{member}", self.tree.idioms.pointers.arrow)
    }

    /// The pointers among `terms` that name a place, such as `cur` and `cur.next`.
    pub(super) fn pointers_among<'t>(terms: impl IntoIterator<Item = &'t Term<'a>>) -> Vec<Term<'a>>
    where
        'a: 't,
    {
        let is_pointer = |term: &&Term<'_>| term.sort == Sort::Pointer && term.is_place();
        terms.into_iter().filter(is_pointer).cloned().collect()
    }

    pub(super) fn pointers_at(&self, node: NodeId) -> Vec<Term<'a>> {
        let visible = self.file.visible_at(node);
        Self::pointers_among(self.terms.iter().filter(|term| term.is_visible(&visible)))
    }

    fn replace_by_null(&mut self, pointer: NodeId) {
        use Role::{Arguments, Assignment, Block, Expression, Return};
        let tree = self.tree;
        // An owned null has no type of its own, so it fits only where the place gives it one.
        let mut around = tree.upwards(pointer).skip(1).map(|outer| tree.role(outer));
        let place = around.find(|&role| role != Expression);
        let has_type = matches!(place, Some(Arguments | Assignment | Block | Return));
        if has_type || !tree.idioms.pointers.are_owned {
            self.replace(pointer, tree.idioms.pointers.nulls[0], Small);
        }
    }

    fn replace_null(&mut self, null: NodeId) {
        let is_pattern = self.file.variables.is_bound_at(null);
        if is_pattern || self.tree.role(null) == Role::Type {
            return;
        }
        for other in self.pointers_at(null) {
            self.replace(null, other.code, if other.role == Role::Name { Small } else { Medium });
        }
    }

    /// Makes `cur.next` of `cur`, and the other way round.
    fn edit_steps(&mut self, node: NodeId) {
        let tree = self.tree;
        if tree.idioms.pointers.are_owned || tree.role(node) == Role::Call {
            return;
        }
        // A step within `cur.next.next` gives the same code as one at its end.
        let following =
            if tree.is_base(node) { member_name(tree, tree.parent(node)) } else { None };
        for link in self.links.names.iter().filter(|link| following != Some(link)) {
            self.replace(node, self.member_of(tree.code(node), link), Small);
        }
        if self.links.is_link(tree, node) && member_name(tree, node) != following {
            let base = tree.children(node)[0];
            if self.file.sort(base) == Sort::Pointer {
                self.replace(node, tree.code(base), Small);
            }
        }
    }

    /// Puts a link of another variable in the pointer's place, such as `dummy.next` for `head`.
    fn step_from_others(&mut self, node: NodeId) {
        let tree = self.tree;
        let statement = self.file.blocks.statement_around(node);
        let is_returned = statement.is_some_and(|statement| {
            self.file.role_of(statement) == Role::Return || self.file.gives_result(statement)
        });
        let cost = if is_returned && tree.role(node) == Role::Name { Small } else { Medium };
        for other in self.pointers_at(node).iter().filter(|other| other.role == Role::Name) {
            for link in &self.links.names {
                self.replace(node, self.member_of(other.code, link), cost);
            }
        }
    }

    /// Makes of a pointer what the file elsewhere makes of one: its copy from a table, or the
    /// result of a recursive call. It also undoes that.
    fn edit_lookup(&mut self, node: NodeId) {
        let tree = self.tree;
        if let Some(key) = self.key_of(node) {
            self.replace(node, tree.code(key), Medium);
        }
        let visible = self.file.visible_at(node);
        for lookup in tree.all() {
            if let Some(key) = self.key_of(lookup)
                && !tree.within(lookup).contains(&node)
            {
                let code = tree.with_replaced(lookup, &[(key, tree.code(node))]);
                if self.is_readable(&code, &visible) {
                    self.replace(node, code, Medium);
                }
            }
        }
    }

    /// The pointer that the node looks up in a table, or gives to one of the file's own functions.
    fn key_of(&self, lookup: NodeId) -> Option<NodeId> {
        let tree = self.tree;
        let key = match (tree.role(lookup), &tree.arguments(lookup)[..]) {
            (Role::Subscript, _) => tree.index(lookup)?,
            (Role::Call, &[argument]) => {
                let is_own = self.file.function_names().contains(&tree.callee(lookup));
                (is_own || tree.calls(lookup, Meaning::Lookup)).then_some(argument)?
            }
            _ => return None,
        };
        let may_give_pointer = self.file.sort(lookup).may_be(Sort::Pointer);
        (self.file.sort(key) == Sort::Pointer && may_give_pointer).then_some(key)
    }

    /// Makes `cur.val` of `cur`, and the other way round. A compiler allows that only on both sides
    /// of a comparison at once.
    fn confuse_node_and_value(&mut self, node: NodeId) {
        let tree = self.tree;
        if !tree.idioms.is_compiled
            && let Some(other) = self.node_or_value(node)
        {
            self.replace(node, other, if self.links.is_value(tree, node) { Slight } else { Small });
        }
        let operator = match tree.operator(node) {
            "is" => "==",
            "is not" => "!=",
            operator => operator,
        };
        if (EQUALITIES.contains(&operator) || ORDERINGS.contains(&operator))
            && let [left, right] = tree.parts(node)[..]
            && let [Some(left), Some(right)] = [left, right].map(|side| self.node_or_value(side))
        {
            self.replace(node, format!("{left} {operator} {right}"), Small);
        }
    }

    /// The value of a node, or the node of a value.
    fn node_or_value(&self, node: NodeId) -> Option<String> {
        let tree = self.tree;
        if !self.is_handed_on(node) {
            return None;
        }
        if self.links.is_value(tree, node) {
            return Some(tree.code(tree.children(node)[0]).to_owned());
        }
        self.is_pointer(node).then(|| self.member_of(tree.code(node), &self.links.value))
    }
}
