//! Edits of the way in which a cell is named, and of a table of steps to its neighbours.

use super::Proposer;
use crate::edit::change::Change;
use crate::edit::change::Cost::{Large, Medium, Slight, Small};
use crate::edit::constants::value_of;
use crate::edit::patterns;
use crate::edit::sorts::{Sort, is_measured};
use crate::edit::tree::NodeId;
use crate::edit::variables::Variable;
use crate::language::idioms::{Meaning, Role};

/// The steps to the neighbours of a cell: first those that share a side, then the diagonal ones.
const DIRECTIONS: [[i64; 2]; 8] =
    [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];

impl<'a> Proposer<'a> {
    pub(super) fn edit_subscript(&mut self, node: NodeId, parts: &[NodeId]) {
        let tree = self.tree;
        let (Some(&base), Some(index)) = (parts.first(), tree.index(node)) else { return };
        if tree.role(base) == Role::Subscript
            && let Some(outer_index) = tree.index(base)
            && tree.is_operand(outer_index)
            && tree.is_operand(index)
        {
            self.swap(outer_index, index, Slight);
            for [row, col] in self.coordinates(&self.file.visible_at(node)) {
                if row != tree.code(outer_index) && col != tree.code(index) {
                    let put =
                        |node: NodeId, code: &str| Change::Replace { node, code: code.to_owned() };
                    self.add(vec![put(outer_index, row), put(index, col)], Medium);
                }
            }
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

    /// A cell of a table is often made from its neighbours, and one of them is forgotten.
    pub(super) fn add_neighbouring_cells(&mut self, assignment: NodeId) {
        let tree = self.tree;
        let side = |field: &str| tree.child(assignment, field).map(|side| tree.only_item(side));
        let (Some(target), Some(value)) = (side("left"), side("right")) else { return };
        if tree.role(target) != Role::Subscript || self.file.sort(value) != Sort::Number {
            return;
        }
        let is_part = |&node: &NodeId| {
            let is_choice = tree.calls(node, Meaning::MinOrMax);
            node == value || is_choice || self.file.sorts.have_same_key(node, target)
        };
        let parts: Vec<NodeId> = tree.within(value).filter(is_part).collect();
        for neighbour in self.neighbours_of(target) {
            if tree.code(value).contains(&neighbour) {
                continue;
            }
            for &part in &parts {
                self.combine(part, "+", &neighbour, Large);
                for template in tree.idioms.number_functions {
                    let choice = patterns::fill(template, &[tree.code(part), &neighbour]);
                    self.replace(part, choice, Medium);
                }
            }
        }
    }

    /// The cells around `cell` in a table of one or two dimensions.
    fn neighbours_of(&self, cell: NodeId) -> Vec<String> {
        let tree = self.tree;
        let moved = |index: NodeId, by: i64| match by {
            0 => tree.code(index).to_owned(),
            ..0 => format!("{} - {}", tree.code(index), -by),
            1.. => format!("{} + {by}", tree.code(index)),
        };
        let (Some(col), Some(&base)) = (tree.index(cell), tree.parts(cell).first()) else {
            return Vec::new();
        };
        let row = if tree.role(base) == Role::Subscript { tree.index(base) } else { None };
        match row {
            Some(row) => DIRECTIONS
                .map(|[down, right]| {
                    tree.with_replaced(cell, &[(row, &moved(row, down)), (col, &moved(col, right))])
                })
                .into(),
            None => {
                [-1, 1, -2].map(|by| tree.with_replaced(cell, &[(col, &moved(col, by))])).into()
            }
        }
    }

    /// What may be a row and a column: two variables that are bound side by side, or the first two
    /// items of one.
    pub(super) fn coordinates(&self, visible: &[&Variable<'a>]) -> Vec<[&'a str; 2]> {
        let tree = self.tree;
        let may_be_number =
            |variable: &&Variable<'_>| self.file.sorts.of_name(variable.name).may_be(Sort::Number);
        let side_by_side = visible.windows(2).filter(|pair| {
            pair.iter().all(may_be_number)
                && tree.line(pair[0].node).abs_diff(tree.line(pair[1].node)) <= 1
        });
        let mut found: Vec<[&str; 2]> =
            side_by_side.map(|pair| [pair[0].name, pair[1].name]).collect();
        for variable in visible {
            let item = |index: usize| {
                let code = format!("{}[{index}]", variable.name);
                self.terms.iter().map(|term| term.code).find(|known| *known == code)
            };
            found.extend(item(0).zip(item(1)).map(<[&str; 2]>::from));
        }
        found
    }

    /// Edits a table of steps to neighbouring cells, which often lacks one or has one too many.
    pub(super) fn edit_directions(&mut self, node: NodeId, items: &[NodeId]) {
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
}
