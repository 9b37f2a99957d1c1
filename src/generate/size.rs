//! What makes one input smaller than another.

use super::Domain;
use crate::problem::{Form, Problem, calls};
use crate::value::{Param, Value, for_each_leaf, leaves};

/// Sizes compare field by field.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// Cells of boards, items of lists, nodes, moves and calls.
    pub cells: usize,
    /// The cells that differ from the simplest symbol; in a puzzle, the blanks. A graph's
    /// edges count too, and so do random pointers that are set.
    pub marked: usize,
    /// How far all the values are from the simplest. It only breaks ties, and no proof covers it.
    pub complexity: u128,
}

impl Size {
    pub fn of(problem: &Problem, input: &[Value]) -> Self {
        let mut size = Self::default();
        if let Some(class) = problem.kind.class() {
            for (function, args) in calls::each(class, input) {
                size.add_all(problem, &function.params, args);
            }
            // A class's input is measured by its calls, and their arguments only break ties.
            return Self {
                cells: input[calls::NAMES].items().len() - 1,
                marked: 0,
                complexity: size.complexity + size.cells as u128,
            };
        }
        size.add_all(problem, &problem.inputs, input);
        if problem.sequence().is_some() {
            size.marked = 0;
        }
        size
    }

    fn add_all(&mut self, problem: &Problem, params: &[Param], values: &[Value]) {
        for (param, value) in params.iter().zip(values) {
            self.add(problem, param, value);
        }
    }

    fn add(&mut self, problem: &Problem, param: &Param, value: &Value) {
        let constraint = problem.constraints.of(&param.name);
        let domain = Domain::of(&param.ty, constraint);
        if let Some(blank) = &constraint.blank {
            let cells = leaves(value);
            self.cells += cells.len();
            self.marked += cells.iter().filter(|cell| *cell == blank).count();
            return;
        }
        let mut cells = 0;
        let mut marked_cells = 0;
        for_each_leaf(value, &mut |cell| {
            let rank = domain.rank(cell);
            cells += 1;
            marked_cells += usize::from(rank > 0);
            self.complexity += u128::from(rank);
        });
        let is_marked = |cell: &Value| domain.rank(cell) > 0;
        match problem.constraints.form(param) {
            Form::Scalar | Form::Pointer => {}
            Form::Graph => {
                self.cells += value.length();
                self.marked += cells / 2;
            }
            Form::RandomList => {
                let nodes = value.items().iter().map(Value::items);
                self.cells += value.length();
                self.marked += nodes.clone().filter(|node| is_marked(&node[0])).count();
                self.marked += nodes.filter(|node| node[1] != Value::Null).count();
            }
            Form::List if problem.constraints.is_ragged(param) => {
                self.cells += value.length() + cells;
                self.marked += marked_cells;
            }
            Form::List if param.ty.depth() > 1 => {
                self.cells += value.items().len();
                self.marked +=
                    value.items().iter().filter(|item| leaves(item).iter().any(is_marked)).count();
                self.complexity += cells as u128;
            }
            Form::List | Form::Board | Form::Tree => {
                self.cells += cells;
                self.marked += marked_cells;
            }
        }
    }

    /// The part of a size that "smallest" speaks of.
    pub fn coarse(self) -> (usize, usize) {
        (self.cells, self.marked)
    }
}
