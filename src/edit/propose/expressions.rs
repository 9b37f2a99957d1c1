//! Edits of a whole expression: a term more or less, and parts that change places.

use super::Proposer;
use super::terms::{Term, in_parentheses_if, is_compound};
use crate::edit::change::Change;
use crate::edit::change::Cost::{self, Large, Medium, Remote, Slight, Small};
use crate::edit::constants::value_of;
use crate::edit::patterns;
use crate::edit::sorts::{EQUALITIES, Sort, is_measured, is_size, is_test};
use crate::edit::tree::{CONNECTIVES, NodeId};
use crate::language::idioms::Role;

/// The steps to the neighbours of a cell: first those that share a side, then the diagonal ones.
const DIRECTIONS: [[i64; 2]; 8] =
    [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];
/// In a longer list, only neighbours change places.
const MAX_SWAPPED: usize = 6;

impl Proposer<'_> {
    pub(super) fn edit_expression(&mut self, node: NodeId) {
        let tree = self.tree;
        let parts = tree.parts(node);
        if parts.len() + tree.children(node).len() > 2 && !tree.holds(node, &[Role::Block]) {
            for (pattern, template) in tree.idioms.rewrites {
                if let Some(code) = patterns::rewrite(tree, node, pattern, template) {
                    self.replace(node, code, Medium);
                }
            }
        }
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
            Role::Increment => self.edit_increment(node, &parts),
            _ => {}
        }
        if !self.file.is_value(node)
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
            Sort::Unknown | Sort::Text | Sort::Collection => {}
        }
        self.wrap_like_others(node);
        self.replace_by_terms(node);
    }

    /// Puts a call around a value, if the file has that call around a value of the same kind.
    fn wrap_like_others(&mut self, node: NodeId) {
        let tree = self.tree;
        if !matches!(tree.role(node), Role::Subscript | Role::Name) || tree.is_base(node) {
            return;
        }
        for call in tree.all().filter(|&call| tree.role(call) == Role::Call) {
            if let [argument] = tree.arguments(call)[..]
                && argument != node
                && self.file.sorts.have_same_key(argument, node)
                && tree.child(call, "function").is_some_and(|name| {
                    tree.role(name) != Role::Member || tree.callee(call) == "abs"
                })
                && !is_size(tree, call)
            {
                self.replace(node, tree.with_replaced(call, &[(argument, tree.code(node))]), Small);
            }
        }
    }

    fn is_statement(&self, node: NodeId) -> bool {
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
    fn binds_tightly(&self, node: NodeId) -> bool {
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
    fn keep_one_of(&mut self, node: NodeId, parts: &[NodeId], cost: Cost) {
        for &part in parts {
            let is_needed = is_compound(self.tree.role(part))
                && self.tree.role(node) != Role::Binary
                && self.binds_tightly(node);
            self.replace(node, in_parentheses_if(is_needed, self.tree.code(part)), cost);
        }
    }

    fn swap(&mut self, one: NodeId, other: NodeId, cost: Cost) {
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

    fn edit_subscript(&mut self, node: NodeId, parts: &[NodeId]) {
        let tree = self.tree;
        let (Some(&base), Some(index)) = (parts.first(), tree.index(node)) else { return };
        if tree.role(base) == Role::Subscript
            && let Some(outer_index) = tree.index(base)
            && tree.is_operand(outer_index)
            && tree.is_operand(index)
        {
            self.swap(outer_index, index, Slight);
        }
        let may_fit = !tree.idioms.is_compiled || is_measured(tree, node);
        if self.file.sort(node) == Sort::Collection && self.file.is_value(node) && may_fit {
            self.keep_one_of(node, &[base], Small);
        }
        if self.file.sort(node) == Sort::Number
            && self.file.is_value(node)
            && tree.is_operand(index)
        {
            self.keep_one_of(node, &[index], Medium);
        }
    }

    fn edit_call(&mut self, node: NodeId) {
        let mut arguments = self.tree.arguments(node);
        arguments.retain(|&argument| self.tree.is_operand(argument));
        if arguments.len() <= 3 && !self.is_statement(node) && !self.tree.is_base(node) {
            let is_choice = matches!(self.tree.callee(node), "min" | "max");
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

    /// Edits a table of steps to neighbouring cells, which often lacks one or has one too many.
    fn edit_directions(&mut self, node: NodeId, items: &[NodeId]) {
        let tree = self.tree;
        let step_of = |&item: &NodeId| match tree.parts(item)[..] {
            [row, col] => Some([value_of(tree, row)?, value_of(tree, col)?]),
            _ => None,
        };
        let Some(steps) = items.iter().map(step_of).collect::<Option<Vec<[i64; 2]>>>() else {
            return;
        };
        let [first, .., last] = items[..] else { return };
        let numbers = tree.parts(first);
        let spell = |step: &[i64; 2]| {
            let [row, col] = step.map(|number| number.to_string());
            tree.with_replaced(first, &[(numbers[0], &row), (numbers[1], &col)])
        };
        for missing in DIRECTIONS.iter().filter(|step| !steps.contains(step)) {
            let longer = format!("{}, {}", tree.code(last), spell(missing));
            self.replace(node, tree.with_replaced(node, &[(last, &longer)]), Small);
            for &item in items {
                self.replace(item, spell(missing), Medium);
            }
        }
        let before = &tree.text[tree.bytes(node).start..tree.bytes(first).start];
        let after = &tree.text[tree.bytes(last).end..tree.bytes(node).end];
        for count in [4, 8] {
            let all: Vec<String> = DIRECTIONS[..count].iter().map(spell).collect();
            self.replace(node, format!("{before}{}{after}", all.join(", ")), Medium);
        }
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

    fn add_one(&mut self, node: NodeId, cost: Cost) {
        for operator in ["+", "-"] {
            self.combine(node, operator, "1", cost);
        }
    }

    /// Puts `node operator operand` in the node's place.
    fn combine(&mut self, node: NodeId, operator: &str, operand: &str, cost: Cost) {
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

    fn edit_quantity(&mut self, node: NodeId) {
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
    }

    /// The terms that can be read at `node`.
    fn terms_at(&self, node: NodeId) -> Vec<Term<'_>> {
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

    /// Puts other terms of the same sort in the node's place.
    fn replace_by_terms(&mut self, node: NodeId) {
        let tree = self.tree;
        let own = self.file.sort(node);
        let role = tree.role(node);
        let is_operand = matches!(tree.parent_role(node), Role::Binary | Role::Unary | Role::Cast)
            || tree.is_base(node);
        let mut replacements = Vec::new();
        for term in self.terms_at(node) {
            let is_same_sort = term.sort == own && own != Sort::Unknown;
            let may_fit =
                (own == Sort::Unknown || term.sort == Sort::Unknown) && !tree.idioms.is_compiled;
            let is_size = is_size(tree, node);
            let cost = match (role, term.role) {
                (Role::Name, Role::Name)
                | (Role::Number, Role::Number)
                | (Role::Text, Role::Text) => continue,
                _ if self.file.sorts.have_same_key(node, term.node) && role != Role::Call => Medium,
                _ if !is_same_sort && may_fit && (term.role == Role::Name || term.is_literal()) => {
                    Large
                }
                _ if !is_same_sort => continue,
                _ if own == Sort::Collection && tree.idioms.is_compiled => continue,
                _ if term.is_size && is_size => Small,
                (_, Role::Name) => Medium,
                _ if term.is_size || own == Sort::Text || term.role == role => Medium,
                _ => Large,
            };
            let is_tight =
                if term.sort == Sort::Truth { is_operand } else { self.binds_tightly(node) };
            replacements.push((if is_tight { term.operand() } else { term.code.to_owned() }, cost));
            // A bound is often one less than a size.
            if own == Sort::Number && (term.is_size || term.role == Role::Name) && is_same_sort {
                replacements
                    .push((in_parentheses_if(is_tight, &format!("{} - 1", term.code)), Large));
            }
        }
        for (code, cost) in replacements {
            self.replace(node, code, cost);
        }
    }
}
