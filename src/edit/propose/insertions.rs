//! Statements that may be missing: an undoing, a mark, an update or an exit.

use super::Proposer;
use super::terms::{Term, are_visible};
use crate::edit::blocks::{Gap, StatementId};
use crate::edit::change::Change;
use crate::edit::change::Cost::{self, Large, Medium, Remote, Slight, Small};
use crate::edit::patterns::{self, words_in};
use crate::edit::sorts::Sort;
use crate::edit::tree::NodeId;
use crate::language::idioms::Role;

/// The operators that undo each other.
const INVERSES: [(&str, &str); 5] =
    [("+=", "-="), ("-=", "+="), ("++", "--"), ("--", "++"), ("|=", "^=")];

/// A statement without its ending, and what it costs where it is close to related code.
pub(super) type Candidate = (String, Cost);

impl Proposer<'_> {
    pub(super) fn insert_statements(&mut self) {
        for gap in self.open_gaps() {
            let nearby = self.file.variables_near(gap);
            let mut candidates = self.companions(gap);
            candidates.extend(self.updates(gap));
            candidates.extend(self.first_cells(gap));
            candidates.extend(self.relinkings(gap));
            for (code, cost) in candidates {
                let is_related = words_in(&code).any(|word| nearby.contains(&word));
                let is_last = self.file.blocks.after(gap).is_none();
                let cost = if is_related || is_last { Some(cost) } else { cost.raised() };
                if let Some(cost) = cost {
                    self.insert(gap, self.statement(&code), cost);
                }
            }
            self.insert_copies(gap);
            if self.file.blocks.after(gap).is_none() {
                for (code, cost) in self.exits(gap) {
                    self.insert(gap, code, cost);
                }
            }
        }
    }

    pub(super) fn insert(&mut self, gap: Gap, code: String, cost: Cost) {
        if !code.contains('\n') {
            self.add(vec![Change::Insert { gap, code }], cost);
        }
    }

    /// The statements that must often go with some code of the function, such as its undoing.
    fn companions(&self, gap: Gap) -> Vec<Candidate> {
        let file = self.file;
        let tree = self.tree;
        let visible = file.visible_in(gap);
        let Some(function) = tree.function_of(file.blocks.blocks[gap.block].node) else {
            return Vec::new();
        };
        let mut found = Vec::new();
        for node in tree.within(function) {
            let is_candidate = matches!(
                tree.role(node),
                Role::Call | Role::Binary | Role::Assignment | Role::Increment | Role::Subscript
            );
            if !is_candidate
                || tree.holds(node, &[Role::Block])
                || tree.function_of(node) != Some(function)
            {
                continue;
            }
            let mut codes: Vec<String> = tree
                .idioms
                .companions
                .iter()
                .filter_map(|(pattern, template)| patterns::rewrite(tree, node, pattern, template))
                .collect();
            codes.extend(self.inverse(node));
            codes.retain(|code| self.is_readable(code, &visible));
            found.extend(codes.into_iter().map(|code| (code, Small)));
        }
        found
    }

    /// The update that undoes the one at `node`.
    fn inverse(&self, node: NodeId) -> Option<String> {
        let tree = self.tree;
        let operator =
            tree.children(node).iter().copied().find(|&child| tree.role(child) == Role::Token)?;
        let (_, inverse) = INVERSES.iter().find(|(known, _)| *known == tree.code(operator))?;
        Some(tree.with_replaced(node, &[(operator, inverse)]))
    }

    /// Assignments to the variables and cells that are visible in the gap, and changes to its
    /// collections.
    fn updates(&self, gap: Gap) -> Vec<Candidate> {
        let file = self.file;
        let idioms = self.tree.idioms;
        let function = self.tree.function_of(file.blocks.blocks[gap.block].node);
        let visible = file.visible_in(gap);
        let terms: Vec<&Term<'_>> =
            self.terms.iter().filter(|term| term.is_visible(&visible)).collect();
        let as_pair = |coordinates: &[&str; 2]| patterns::fill(idioms.pair, coordinates);
        let pairs: Vec<String> = self.coordinates(&visible).iter().map(as_pair).collect();
        let mut found = Vec::new();
        let is_changeable =
            |term: &Term<'_>| term.is_place() && !file.is_read_only(term.variables[0]);
        for place in terms.iter().filter(|term| is_changeable(term)) {
            if place.sort == Sort::Collection && place.role != Role::Subscript {
                for template in idioms.collection_updates {
                    let items =
                        terms.iter().filter(|item| item.is_place() && item.code != place.code);
                    let fill = |item: &str| patterns::fill(template, &[place.code, item]);
                    if template.contains("$b") {
                        found.extend(items.map(|item| {
                            (fill(item.code), if item.role == Role::Name { Large } else { Remote })
                        }));
                        found.extend(pairs.iter().map(|pair| (fill(pair), Large)));
                    } else {
                        found.push((fill(""), Medium));
                    }
                }
            }
            if place.role != Role::Name || file.can_assign(place.code, function) {
                self.assignments(place, &terms, &mut found);
            }
        }
        found
    }

    /// The first cell of a table that has just been made is often a case of its own.
    fn first_cells(&self, gap: Gap) -> Vec<Candidate> {
        let file = self.file;
        let Some(before) = file.blocks.before(gap) else { return Vec::new() };
        if !matches!(file.role_of(before), Role::Declaration | Role::Assignment) {
            return Vec::new();
        }
        let first_cell = |name: &str| {
            let is_list = |key: &str| file.sorts.of_name(key) == Sort::Collection;
            let indices = if is_list(&format!("{name}[]")) { "[0][0]" } else { "[0]" };
            is_list(name).then(|| format!("{name}{indices}"))
        };
        let mut values = ["0", "1", self.tree.idioms.booleans[0]].map(str::to_owned).to_vec();
        values.extend(file.visible_in(gap).iter().filter_map(|other| first_cell(other.name)));
        let mut found = Vec::new();
        for cell in file.bound_in(before).filter_map(first_cell) {
            found.extend(values.iter().map(|value| (format!("{cell} = {value}"), Medium)));
        }
        found
    }

    fn assignments(&self, place: &Term<'_>, terms: &[&Term<'_>], found: &mut Vec<Candidate>) {
        let idioms = self.tree.idioms;
        let target = place.code;
        let is_cell = place.role == Role::Subscript;
        let mut literals: Vec<String> = match place.sort {
            Sort::Truth => idioms.booleans.map(str::to_owned).to_vec(),
            Sort::Number => ["0", "1"].map(str::to_owned).to_vec(),
            Sort::Unknown | Sort::Text | Sort::Collection | Sort::Pointer => Vec::new(),
        };
        if is_cell || place.sort == Sort::Text {
            let alike = terms.iter().filter(|term| term.is_literal() && term.sort == place.sort);
            literals.extend(alike.map(|term| term.code.to_owned()));
        }
        let literal_cost = if is_cell || place.sort == Sort::Truth { Small } else { Medium };
        found
            .extend(literals.iter().map(|literal| (format!("{target} = {literal}"), literal_cost)));
        // A file that never marks a cell may hold no literal to mark it with.
        if is_cell && place.sort == Sort::Text {
            for text in terms.iter().filter(|term| term.role == Role::Text) {
                let mut marks = self.other_texts(text.node);
                // A bare number or an empty text might work too, but would puzzle the reader.
                marks.retain(|mark| mark.len() == text.code.len());
                found.extend(marks.iter().map(|mark| (format!("{target} = {mark}"), Medium)));
            }
        }
        if place.sort == Sort::Number {
            let cost = if is_cell { Medium } else { Small };
            found.extend(["+=", "-="].map(|operator| (format!("{target} {operator} 1"), cost)));
        }
        for value in terms.iter().filter(|term| !term.is_literal() && term.code != target) {
            let is_alike =
                value.sort == place.sort || value.sort == Sort::Unknown && value.role == Role::Name;
            let has_other_type = idioms.is_compiled
                && place.sort == Sort::Collection
                && !(value.role == Role::Name
                    && self.file.sorts.may_share_type(target, value.code));
            if !is_alike || has_other_type || value.sort == Sort::Truth && value.role != Role::Name
            {
                continue;
            }
            let is_variable = value.role == Role::Name;
            // This restores a cell from the variable in which it was saved.
            let is_saved = is_cell && is_variable && self.is_saved_in(place, value);
            let cost = if is_saved {
                Small
            } else if is_variable {
                Medium
            } else {
                Large
            };
            found.push((format!("{target} = {}", value.code), cost));
            if place.sort == Sort::Number && value.sort == Sort::Number {
                let cost = if is_variable || !is_cell { Large } else { Remote };
                found.push((format!("{target} += {}", value.code), cost));
                found.push((format!("{target} -= {}", value.code), Remote));
                found.push((format!("{target} = {} + 1", value.operand()), Remote));
                for template in idioms.number_functions {
                    found.push((
                        format!("{target} = {}", patterns::fill(template, &[target, value.code])),
                        cost,
                    ));
                }
            }
        }
    }

    /// Whether the line on which `variable` first stands reads the `cell`.
    fn is_saved_in(&self, cell: &Term<'_>, variable: &Term<'_>) -> bool {
        let line = self.tree.line_bytes(self.tree.bytes(variable.node).start);
        self.tree.text[line].contains(cell.code)
    }

    /// Copies of the function's own statements. Beside its model, a copy may differ by one slip.
    fn insert_copies(&mut self, gap: Gap) {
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
        let function = self.tree.function_of(file.blocks.blocks[gap.block].node);
        let node = file.node_of(statement);
        if !is_simple || file.is_compound(statement) || !self.is_movable(statement) {
            return;
        }
        let target = self.tree.child(file.core_of(statement), "left");
        let assigned = target.filter(|&target| {
            self.tree.role(target) != Role::Subscript && self.tree.role(target) != Role::Member
        });
        if assigned.is_some()
            && self.tree.idioms.is_indented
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
