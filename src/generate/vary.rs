//! Making an input from another by one random change. The result need not be valid.

use super::{Domain, graphs, mend, trees};
use crate::problem::edges::{edges_of_rows, rows_of_edges};
use crate::problem::{Form, Problem, calls};
use crate::value::random::Random;
use crate::value::{Input, Param, Type, Value, leaves, map_leaves};

/// Changes inputs of one problem.
pub struct Varier<'a> {
    pub problem: &'a Problem,
    /// Values of special interest, such as a solution's own constants.
    pub special: &'a [Value],
    /// The chance that a change of size makes the input larger, and not smaller.
    pub growth: f64,
    pub random: Random,
}

/// A board as its rows of cells.
type Rows = Vec<Vec<Value>>;

impl Varier<'_> {
    /// `input` with a cell, a number, its size or its order changed.
    pub fn neighbour(&mut self, input: &Input) -> Input {
        self.with_changed(input, Self::changed)
    }

    /// `input` with one of the special values put in.
    pub fn planted(&mut self, input: &Input) -> Input {
        self.with_changed(input, |varier, param, value| {
            let domain = varier.domain(param);
            let fitting: Vec<&Value> =
                varier.special.iter().filter(|value| domain.has(value)).collect();
            if fitting.is_empty() {
                return varier.changed(param, value);
            }
            let new = *varier.random.pick(&fitting);
            varier.with_cell(value, new)
        })
    }

    fn with_changed(
        &mut self,
        input: &Input,
        change: fn(&mut Self, &Param, &Value) -> Value,
    ) -> Input {
        let problem = self.problem;
        let Some(class) = problem.kind.class() else {
            return mend(problem, self.with_argument_changed(&problem.inputs, input, change));
        };
        let mut made: Vec<_> =
            calls::each(class, input).map(|(function, args)| (function, args.to_vec())).collect();
        let at = self.random.below(made.len());
        let (function, args) = &made[at];
        let changed = (*function, self.with_argument_changed(&function.params, args, change));
        // The first call is the constructor's, of which there is always one.
        if at == 0 || self.random.chance(0.5) {
            made[at] = changed;
        } else if self.random.chance(self.growth) {
            made.insert(1 + self.random.below(made.len()), changed);
        } else {
            made.remove(at);
        }
        calls::join(made)
    }

    fn with_argument_changed(
        &mut self,
        params: &[Param],
        args: &[Value],
        change: fn(&mut Self, &Param, &Value) -> Value,
    ) -> Vec<Value> {
        let mut args = args.to_vec();
        // An array has more ways to change than a number has, so it is chosen more often.
        let is_array = |at: usize| self.problem.constraints.form(&params[at]).has_size();
        let choices: Vec<usize> = (0..params.len())
            .flat_map(|at| std::iter::repeat_n(at, if is_array(at) { 4 } else { 1 }))
            .collect();
        if !choices.is_empty() {
            let at = *self.random.pick(&choices);
            args[at] = change(self, &params[at], &args[at]);
        }
        args
    }

    fn domain(&self, param: &Param) -> Domain {
        Domain::of(&param.ty, self.problem.constraints.of(&param.name))
    }

    fn changed(&mut self, param: &Param, value: &Value) -> Value {
        let form = self.problem.constraints.form(param);
        match (form, self.random.below(10)) {
            (Form::Board, 0..4) => self.reshaped(param, value),
            (Form::Tree, 0..7) => {
                trees::changed(value, &self.domain(param), self.growth, &mut self.random)
            }
            (Form::Graph, _) => self.rewired(value),
            (Form::List | Form::RandomList, 0..5) => self.rearranged(param, value),
            // Moves come in turns, so a game may need two changes to stay valid.
            (Form::Board, 4..6) => {
                let once = self.with_other_cell(param, value);
                self.with_other_cell(param, &once)
            }
            _ => self.with_other_cell(param, value),
        }
    }

    fn with_other_cell(&mut self, param: &Param, value: &Value) -> Value {
        let cells = leaves(value);
        if cells.is_empty() {
            return value.clone();
        }
        let at = self.random.below(cells.len());
        let new = self.other_value(param, &cells[at], &cells);
        map_leaves(value, |number, cell| if number == at { new.clone() } else { cell.clone() })
    }

    /// A value for a cell that holds `old`: one next to it, another cell's, a special one, a simple
    /// one or any.
    fn other_value(&mut self, param: &Param, old: &Value, cells: &[Value]) -> Value {
        let domain = self.domain(param);
        let step = if self.random.chance(self.growth) { 1 } else { -1 };
        match (self.random.below(6), old) {
            (0 | 1, Value::Int(number)) => Value::Int(number.saturating_add(step)),
            (2, _) if cells.len() > 1 => self.random.pick(cells).clone(),
            (3, _) if !self.special.is_empty() => {
                let special = self.random.pick(self.special);
                if domain.has(special) { special.clone() } else { domain.nth(0) }
            }
            (4, _) => domain.nth(self.random.bits() % domain.len()),
            _ => domain.nth(self.random.below(domain.len().min(6) as usize) as u64),
        }
    }

    /// `value` with `new` in one cell, in all that equal that one, or there with the rest moved by as
    /// much. The last two keep more of what a problem's rules may ask for.
    fn with_cell(&mut self, value: &Value, new: &Value) -> Value {
        let cells = leaves(value);
        let at = self.random.below(cells.len());
        let way = self.random.below(4);
        map_leaves(value, |number, cell| match (way, cell, &cells[at], new) {
            (0, Value::Int(own), Value::Int(old), Value::Int(new)) => {
                Value::Int(own.saturating_add(new.saturating_sub(*old)))
            }
            (1, ..) if *cell == cells[at] => new.clone(),
            _ if number == at => new.clone(),
            _ => cell.clone(),
        })
    }

    /// A list with an item more or less, or in another order.
    fn rearranged(&mut self, param: &Param, list: &Value) -> Value {
        let mut items = list.parts().into_owned();
        let at = self.random.below(items.len());
        match self.random.below(8) {
            _ if items.is_empty() => items.extend(self.simplest_item(param)),
            0 => items.reverse(),
            1 => items
                .sort_by(|one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal)),
            2 => {
                let other = self.random.below(items.len());
                items.swap(at, other);
            }
            _ if self.random.chance(self.growth) => {
                let is_copy = self.random.chance(0.4);
                let item = if is_copy {
                    items[at].clone()
                } else {
                    self.with_other_cell(param, &items[at])
                };
                let is_appended = self.random.chance(0.5);
                items.insert(
                    if is_appended { items.len() } else { self.random.below(items.len() + 1) },
                    item,
                );
            }
            _ => drop(items.remove(at)),
        }
        Value::from_parts(items, &param.ty)
    }

    fn simplest_item(&self, param: &Param) -> Option<Value> {
        (param.ty.depth() == 1).then(|| self.domain(param).nth(0))
    }

    /// A graph with a node or an edge more, or with an edge fewer.
    fn rewired(&mut self, rows: &Value) -> Value {
        let mut nodes = rows.length();
        let mut edges = edges_of_rows(rows);
        if !self.random.chance(self.growth) && !edges.is_empty() {
            edges.remove(self.random.below(edges.len()));
        } else if self.random.chance(0.5) {
            graphs::add_edges(&mut edges, nodes, 1, &graphs::SIMPLE, &mut self.random);
        } else {
            edges.extend((nodes > 0).then(|| (self.random.below(nodes), nodes)));
            nodes += 1;
        }
        rows_of_edges(&edges, nodes)
    }

    /// A board with rows or columns more or fewer, or turned over.
    fn reshaped(&mut self, param: &Param, board: &Value) -> Value {
        let mut rows: Rows = board.items().iter().map(|row| row.parts().into_owned()).collect();
        let is_square = self.problem.constraints.of(&param.name).square;
        let grows = self.random.chance(self.growth);
        match self.random.below(8) {
            0 => rows = transposed(&rows),
            1 => rows.reverse(),
            2 => rows.iter_mut().for_each(|row| row.reverse()),
            way => {
                let count = if grows && !is_square { 1 + self.random.below(3) } else { 1 };
                if way % 2 == 0 || is_square {
                    self.resize(param, &mut rows, grows, count);
                }
                if way % 2 == 1 || is_square {
                    rows = transposed(&rows);
                    self.resize(param, &mut rows, grows, count);
                    rows = transposed(&rows);
                }
            }
        }
        as_board(rows, &param.ty)
    }

    /// Adds `count` rows that are blank or copies, most often at an edge; or else removes one.
    fn resize(&mut self, param: &Param, rows: &mut Rows, grows: bool, count: usize) {
        let Some(last) = rows.len().checked_sub(1) else { return };
        let inner = self.random.below(rows.len());
        let at = *self.random.pick(&[0, last, inner]);
        if !grows {
            rows.remove(at);
            return;
        }
        let mut row = rows[at].clone();
        if self.random.chance(0.7) {
            row.fill(self.domain(param).nth(0));
        }
        let place = if at == last && self.random.chance(0.7) { last + 1 } else { at };
        rows.splice(place..place, std::iter::repeat_n(row, count));
    }
}

fn transposed(rows: &Rows) -> Rows {
    let width = rows.iter().map(Vec::len).min().unwrap_or(0);
    (0..width).map(|col| rows.iter().map(|row| row[col].clone()).collect()).collect()
}

fn as_board(rows: Rows, ty: &Type) -> Value {
    Value::List(rows.into_iter().map(|row| Value::from_parts(row, ty.part())).collect())
}
