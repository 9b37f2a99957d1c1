//! Edits of one token: an operator, a constant or a name.

use super::Proposer;
use super::terms::{Term, in_parentheses_if};
use crate::edit::change::Cost::{self, Large, Medium, Slight, Small};
use crate::edit::constants::value_of;
use crate::edit::sorts::{EQUALITIES, Sort, is_measured};
use crate::edit::tree::NodeId;
use crate::language::idioms::Role;
use crate::value::Value;

/// The operators and words that are most often mistaken for each other, in every language.
const CLOSE: [&str; 10] =
    ["< <=", "> >=", "< >", "<= >=", "== !=", "+ -", "&& ||", "+= -=", "++ --", "break continue"];
const FAMILIES: [&str; 7] =
    ["< <= > >= == !=", "+ - * / %", "& | ^", "<< >>", "= += -=", "+= *= /= %=", "|= &= ^= ="];
/// In a text of up to so many letters, each may have the wrong case.
const MAX_RESPELT: usize = 12;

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
    fn swap_within(&mut self, node: NodeId, families: &[&str], cost: Cost) {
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
        if tree.idioms.is_indented && starts_branch && node == parent + 1 {
            self.replace(node, "if", Small);
        } else if code == "else" && !tree.idioms.is_indented && tree.role(node + 1) == Role::If {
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
            || tree.idioms.is_indented && is_chained
            || tree.child(assignment, "type").is_some()
    }

    fn edit_number(&mut self, literal: NodeId) {
        let tree = self.tree;
        let parent = tree.parent(literal);
        let is_negated = tree.role(parent) == Role::Unary && tree.operator(parent) == "-";
        let node = if is_negated { parent } else { literal };
        let Some(value) = value_of(tree, node) else { return };
        // `a - 1` becomes `a + 1` by its operator, and not as `a - -1`.
        let is_in_arithmetic =
            matches!(tree.operator(tree.parent(node)), "+" | "-" | "*" | "/" | "//" | "%")
                || tree.parent_role(node) == Role::Unary;
        let is_unsigned = tree.idioms.is_compiled && self.is_index(node);
        let may_be_negative = !is_in_arithmetic && !is_unsigned && !tree.is_base(node);
        let mut others = vec![(value.saturating_add(1), Slight), (value.saturating_sub(1), Slight)];
        others.extend([(value.saturating_neg(), Slight), (0, Small), (1, Small), (-1, Small)]);
        others.extend([(value.saturating_add(2), Medium), (value.saturating_sub(2), Medium)]);
        others.extend([(value.saturating_mul(2), Medium), (value.saturating_mul(10), Medium)]);
        let in_file = self.terms.iter().filter(|term| term.is_literal());
        others.extend(in_file.filter_map(|term| Some((value_of(tree, term.node)?, Medium))));
        for symbol in self.symbols {
            if let Value::Int(number) = *symbol {
                others.push((number, Medium));
            }
        }
        for (other, cost) in others {
            if other >= 0 || may_be_negative {
                self.replace(node, other.to_string(), cost);
            }
        }
        if self.may_stand_for_digit(node) && (0..10).contains(&value) {
            let quote = if tree.idioms.is_compiled { '\'' } else { '"' };
            self.replace(node, format!("{quote}{value}{quote}"), Small);
        }
    }

    /// Whether the number is compared with, or assigned to, something that may be a character.
    fn may_stand_for_digit(&self, node: NodeId) -> bool {
        let tree = self.tree;
        let parent = tree.parent(node);
        let operator = tree.operator(parent);
        let other = tree.parts(parent).into_iter().find(|&part| part != node);
        (operator == "=" || EQUALITIES.contains(&operator))
            && other.is_some_and(|other| {
                tree.role(other) == Role::Subscript || self.file.sort(other) != Sort::Number
            })
    }

    pub(super) fn is_index(&self, node: NodeId) -> bool {
        let tree = self.tree;
        tree.upwards(node)
            .skip(1)
            .take(2)
            .any(|outer| tree.role(outer) == Role::Subscript && tree.index(outer) == Some(node))
    }

    fn edit_text(&mut self, node: NodeId) {
        for other in self.other_texts(node) {
            self.replace(node, other, Small);
        }
    }

    /// The literals that may stand in place of the text at `node`, such as the problem's symbols.
    pub(super) fn other_texts(&self, node: NodeId) -> Vec<String> {
        let tree = self.tree;
        let code = tree.code(node);
        let Some(quote) = code.chars().last() else { return Vec::new() };
        let is_docstring = tree.core(tree.parent(node)) == node;
        if is_docstring || !tree.children(node).is_empty() {
            return Vec::new();
        }
        let (prefix, inside) =
            code[..code.len() - quote.len_utf8()].split_once(quote).unwrap_or_default();
        let is_character = quote == '\'' && tree.idioms.is_compiled;
        let is_alike = |term: &&Term<'_>| {
            term.role == Role::Text && (!tree.idioms.is_compiled || term.code.ends_with(quote))
        };
        let mut others: Vec<String> =
            self.terms.iter().filter(is_alike).map(|term| term.code.to_owned()).collect();
        let mut texts: Vec<String> =
            self.symbols.iter().filter_map(|symbol| Some(symbol.as_text()?.into_owned())).collect();
        if let [single] = inside.as_bytes()[..]
            && single.is_ascii_alphanumeric()
        {
            texts.extend([single - 1, single + 1].map(|near| char::from(near).to_string()));
        }
        texts.extend([inside.to_lowercase(), inside.to_uppercase(), String::new()]);
        if inside.is_ascii() && inside.len() <= MAX_RESPELT {
            for (at, letter) in inside.char_indices() {
                let is_capital = letter.is_ascii_uppercase();
                let other = if is_capital {
                    letter.to_ascii_lowercase()
                } else {
                    letter.to_ascii_uppercase()
                };
                texts.push(format!("{}{other}{}", &inside[..at], &inside[at + 1..]));
            }
        }
        texts.retain(|text| {
            !text.contains(['\\', '\'', '"', '`', '\n']) && (text.len() == 1 || !is_character)
        });
        others.extend(texts.iter().map(|text| format!("{prefix}{quote}{text}{quote}")));
        if inside.parse::<u32>().is_ok() {
            others.push(inside.to_owned());
        }
        others
    }

    fn edit_name(&mut self, node: NodeId) {
        let tree = self.tree;
        let file = self.file;
        let name = tree.code(node);
        if !file.variables.has(name) {
            self.swap_within(node, tree.idioms.families, Slight);
        }
        if tree.field(node) == "function" {
            return self.call_another(node);
        }
        let is_target = tree.is_target(node);
        let is_unknown = !file.variables.has(name);
        let is_misspelt =
            is_unknown && !tree.idioms.is_compiled && !name.starts_with(char::is_uppercase);
        if !tree.is_operand(node)
            || is_unknown && !is_misspelt
            || file.variables.is_bound_at(node) && !is_target
        {
            return;
        }
        let own = file.sorts.of_name(name);
        let visible = file.visible_at(node);
        let own_line = visible
            .iter()
            .find(|variable| variable.name == name)
            .map(|variable| tree.line(variable.node));
        let functions = file.function_names();
        for other in visible.iter().filter(|other| !functions.contains(&other.name)) {
            let sort = file.sorts.of_name(other.name);
            let is_sibling = own_line.is_some_and(|line| line.abs_diff(tree.line(other.node)) <= 1);
            let cost = match (own, sort) {
                _ if tree.is_written(node) && file.is_read_only(other.name) => continue,
                _ if is_target && !file.can_assign(other.name, tree.function_of(node)) => continue,
                _ if tree.idioms.is_compiled
                    && !is_measured(tree, node)
                    && !file.sorts.may_share_type(name, other.name) =>
                {
                    continue;
                }
                _ if own == sort && is_sibling => Slight,
                _ if own == sort || is_unknown => Small,
                (Sort::Unknown, _) | (_, Sort::Unknown) if is_sibling => Small,
                (Sort::Unknown, _) | (_, Sort::Unknown) => Medium,
                _ if tree.idioms.is_compiled => continue,
                _ => Large,
            };
            self.replace(node, other.name, cost);
        }
        // In C, the width of a board is the first item of a parameter of its own.
        if own == Sort::Number && !is_target {
            for other in
                visible.iter().filter(|other| self.unread.contains(&other.name)).collect::<Vec<_>>()
            {
                self.replace(node, format!("{}[0]", other.name), Medium);
            }
        }
        let is_loop_heading =
            |outer: NodeId| matches!(tree.role(outer), Role::ForEach | Role::Binder);
        let is_counted =
            is_measured(tree, node) || tree.upwards(node).skip(1).take(2).any(is_loop_heading);
        let may_fit = !tree.idioms.is_compiled || is_counted;
        if own == Sort::Collection && !is_target && may_fit {
            self.replace(node, format!("{name}[0]"), Small);
        }
        if own == Sort::Number && !is_target && !tree.is_base(node) && !self.is_index(node) {
            let is_operand =
                matches!(tree.parent_role(node), Role::Binary | Role::Unary | Role::Cast);
            self.replace(node, in_parentheses_if(is_operand, &format!("-{name}")), Medium);
        }
    }

    fn edit_field(&mut self, node: NodeId) {
        let tree = self.tree;
        self.swap_within(node, tree.idioms.families, Slight);
        let member = tree.parent(node);
        if tree.role(member) == Role::Call || tree.field(member) == "function" {
            return self.call_another(node);
        }
        if tree.role(member) != Role::Member {
            return;
        }
        let base = tree.code(tree.children(member)[0]);
        for other in tree.all().filter(|&other| tree.role(other) == Role::Field) {
            let holder = tree.parent(other);
            if tree.role(holder) == Role::Member && tree.field(holder) != "function" {
                let has_same_base = tree.code(tree.children(holder)[0]) == base;
                if self.file.sort(member).may_be(self.file.sort(holder)) {
                    self.replace(
                        node,
                        tree.code(other),
                        if has_same_base { Slight } else { Medium },
                    );
                }
            }
        }
    }

    /// Puts the name of another of the file's own functions in a call of one of them.
    fn call_another(&mut self, node: NodeId) {
        let tree = self.tree;
        let names = self.file.function_names();
        if names.contains(&tree.code(node)) {
            // C takes a call of an unknown name for its declaration, and then refuses the real one.
            let needs_declaration = tree.idioms.is_compiled && !tree.idioms.checks_returns;
            for name in names {
                if !needs_declaration || (0..node).any(|earlier| tree.code(earlier) == name) {
                    self.replace(node, name, Medium);
                }
            }
        }
    }
}
