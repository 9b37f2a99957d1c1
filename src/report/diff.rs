//! An input, its expected answer and the actual one, with what differs marked and counted.

use super::answer::{self, Unmatched};
use super::board::{self, Cell, Mark, Panel};
use super::layout::{Canvas, Tone};
use super::scene::Scene;
use super::{display, web};
use crate::diagnostic::text::{count, grouped};
use crate::problem::{ClassSpec, Problem, ProblemKind};
use crate::value::{Type, Value, typed};

/// Differences are marked in this many rows from the first one on, since no others can be in view.
const MARKED_ROWS: usize = 64;
/// On a board with a longer side than this, the place of the first difference is given in words.
const MAX_SIDE_AT_A_GLANCE: usize = 9;
/// Two texts that both have more bytes than this are compared character by character.
const MAX_SHORT_TEXT: usize = 12;

/// Draws the difference. `actual` comes with what to call it, usually "yours".
pub fn draw(
    canvas: &mut Canvas,
    problem: &Problem,
    input: &[Value],
    expected: Option<&Value>,
    actual: Option<(&str, &Value)>,
) {
    match &problem.kind {
        ProblemKind::Function(spec) => {
            draw_function(canvas, problem, spec.answer_type(), input, expected, actual)
        }
        ProblemKind::Class(class) => draw_calls(canvas, problem, class, input, expected, actual),
        ProblemKind::Page(spec) => web::draw(canvas, problem, spec, input, expected, actual),
    }
}

/// Draws a function's arguments, and its answers, which are of the type `ty`.
fn draw_function(
    canvas: &mut Canvas,
    problem: &Problem,
    ty: &Type,
    input: &[Value],
    expected: Option<&Value>,
    actual: Option<(&str, &Value)>,
) {
    let mut scene = Scene::of_arguments(problem, input, canvas.room());
    match (expected, actual) {
        (Some(expected), Some((label, actual))) => {
            Comparison { problem, ty, expected, actual, label }.draw(canvas, scene);
        }
        (Some(expected), None) if is_board(problem, ty, expected, &scene) => {
            let style = display::answer_style(problem);
            scene.answers.push(Panel::of("expected", expected).with_style(style));
            scene.draw(canvas);
        }
        (Some(expected), None) => {
            scene.draw(canvas);
            answer::single(canvas, "expected", expected, Tone::Plain);
        }
        (None, Some((label, actual))) => {
            scene.draw(canvas);
            answer::single(canvas, label, actual, Tone::Bad);
        }
        (None, None) => scene.draw(canvas),
    }
    if let Some((_, actual)) = actual
        && *actual != Value::Null
        && let Err(fault) = typed::conform(actual, ty)
    {
        canvas.say(&format!("The type is wrong. {}.", fault.about("In answer").message));
    }
}

/// Whether an answer is a board, and not a list of pairs or words.
fn is_board(problem: &Problem, ty: &Type, expected: &Value, scene: &Scene) -> bool {
    let (rows, cols) = expected.shape();
    let is_rectangular =
        rows > 0 && cols > 0 && expected.items().iter().all(|row| row.parts().len() == cols);
    let is_like_an_input = scene.panels.iter().any(|(index, _)| problem.inputs[*index].ty == *ty);
    ty.depth() == 2
        && is_rectangular
        && !problem.answer.any_order
        && (is_like_an_input || ty.rank() == 2)
}

/// The two answers of a function.
struct Comparison<'a> {
    problem: &'a Problem,
    ty: &'a Type,
    expected: &'a Value,
    actual: &'a Value,
    /// What to call the actual answer.
    label: &'a str,
}

impl Comparison<'_> {
    fn draw(&self, canvas: &mut Canvas, mut scene: Scene) {
        let listed_input = self.problem.display.answer_cells;
        if listed_input.is_none() && is_board(self.problem, self.ty, self.expected, &scene) {
            let remarks = self.add_boards(&mut scene);
            scene.draw(canvas);
            for remark in remarks {
                canvas.say(&remark);
            }
            return;
        }
        if let Some(index) = listed_input
            && self.actual.is_list()
        {
            self.mark_listed_cells(&mut scene, index);
        }
        scene.draw(canvas);
        self.draw_values(canvas);
    }

    /// Adds the two answers to the scene, compared cell by cell, and says how they differ.
    fn add_boards(&self, scene: &mut Scene) -> Vec<String> {
        let (rows, cols) = self.expected.shape();
        let style = display::comparison_style(self.problem, (rows, cols));
        let mut expected = Panel::of("expected", self.expected).with_style(style);
        let mut actual = Panel::of(self.label, self.actual).with_style(style);
        if actual.rows.iter().all(Vec::is_empty) {
            scene.answers.push(expected);
            let found = self.actual.describe();
            return vec![format!("Expected a {rows}×{cols} board, but the answer is {found}.")];
        }
        let mut remarks = Vec::new();
        remarks.extend(shape_remark((rows, cols), &actual));
        let differing = self.differing_cells(&expected, &actual);
        if let Some(&first) = differing.iter().min() {
            let last_marked_row = first.0 + MARKED_ROWS - 1;
            for &cell in differing.iter().filter(|(row, _)| *row <= last_marked_row) {
                expected.marks.insert(cell, Mark::Wanted);
                actual.marks.insert(cell, Mark::Wrong);
            }
            remarks.push(cells_remark(differing.len(), first, rows.max(cols)));
            scene.focus = Some(first);
        }
        scene.answers.extend([expected, actual]);
        remarks
    }

    /// The cells whose values differ, and those that only one of the boards has.
    fn differing_cells(&self, expected: &Panel, actual: &Panel) -> Vec<Cell> {
        let differs = |cell: &Cell| match (expected.get(*cell), actual.get(*cell)) {
            (Some(wanted), Some(found)) => !self.problem.answer.close(wanted, found, self.ty),
            _ => true,
        };
        let (rows, cols) = self.expected.shape();
        let mut differing: Vec<Cell> = board::cells(0..rows, 0..cols).filter(differs).collect();
        for (row, values) in actual.rows.iter().enumerate() {
            let cells = (0..values.len()).map(|col| (row, col));
            differing.extend(cells.filter(|&cell| expected.get(cell).is_none()));
        }
        differing
    }

    /// Replaces the panel of the input at `index` by two that mark the cells which each answer lists.
    fn mark_listed_cells(&self, scene: &mut Scene, index: usize) {
        let position = scene.panels.iter().position(|(input, _)| *input == index);
        let Some(position) = position else { return };
        let (_, board) = scene.panels.remove(position);
        let cols = board.rows.first().map_or(1, Vec::len).max(1);
        // An answer names a cell by its row and column, or by its number in reading order.
        let cell_of = |item: &Value| match item.as_index() {
            Some(number) => Some((number / cols, number % cols)),
            None => item.as_cell(),
        };
        let marked = |title: &str, answer: &Value, unmatched: &[&Value], mark: Mark| {
            let mut panel = Panel::new(title, board.rows.clone()).with_style(board.style);
            for cell in answer.items().iter().filter_map(cell_of) {
                panel.marks.insert(cell, Mark::Pointed);
            }
            for cell in unmatched.iter().copied().filter_map(cell_of) {
                panel.marks.insert(cell, mark);
            }
            panel
        };
        let Unmatched { missing, extra } = Unmatched::of(self.expected, self.actual);
        scene.panels.push((index, marked("expected", self.expected, &missing, Mark::Wanted)));
        scene.panels.push((index, marked(self.label, self.actual, &extra, Mark::Wrong)));
        let unmatched_cells = missing.into_iter().chain(extra).filter_map(cell_of);
        scene.focus = unmatched_cells.filter(|&cell| board.get(cell).is_some()).min();
        scene.legend =
            vec!["( ) is a cell in both answers; the other marked cells are in one only."];
    }

    fn draw_values(&self, canvas: &mut Canvas) {
        let Self { problem, ty, expected, actual, label } = *self;
        let is_long_text =
            |value: &Value| value.as_text().is_some_and(|text| text.len() > MAX_SHORT_TEXT);
        let are_long_texts = is_long_text(expected) && is_long_text(actual);
        let are_lists = ty.is_list() && actual.is_list();
        if are_lists && problem.answer.any_order {
            answer::unordered(canvas, expected, actual, label);
        } else if are_lists || are_long_texts {
            answer::ordered(canvas, problem, ty, expected, actual, label);
        } else {
            answer::single(canvas, "expected", expected, Tone::Good);
            answer::single(canvas, label, actual, Tone::Bad);
        }
    }
}

/// Says how the shape of `actual`, which has at least one row, differs from the expected shape.
fn shape_remark((rows, cols): (usize, usize), actual: &Panel) -> Option<String> {
    let opening = format!("The shape is wrong: expected {rows}×{cols}");
    let actual_rows = actual.rows.len();
    let actual_cols = actual.rows[0].len();
    if let Some(row) = actual.rows.iter().position(|row| row.len() != actual_cols) {
        let length = count(actual.rows[row].len(), "cell");
        return Some(format!("{opening}, but row {row} has {length} and row 0 has {actual_cols}."));
    }
    if actual_rows == rows && actual_cols == cols {
        return None;
    }
    let mut remark = format!("{opening}, but the answer is {actual_rows}×{actual_cols}.");
    if actual_rows == cols && actual_cols == rows {
        remark.push_str(" Rows and columns are swapped.");
    }
    Some(remark)
}

/// Says how many cells differ, and where the first one is unless that is easy to see.
fn cells_remark(differing: usize, (row, col): Cell, longer_side: usize) -> String {
    if differing == 1 {
        format!("1 cell differs, at [{row}, {col}].")
    } else if longer_side > MAX_SIDE_AT_A_GLANCE {
        format!("{} cells differ, the first at [{row}, {col}].", grouped(differing))
    } else {
        format!("{differing} cells differ.")
    }
}

/// Draws the calls on an object, up to the first whose result is wrong.
fn draw_calls(
    canvas: &mut Canvas,
    problem: &Problem,
    class: &ClassSpec,
    input: &[Value],
    expected: Option<&Value>,
    actual: Option<(&str, &Value)>,
) {
    if let Some(expected_results) = expected
        && let Some((_, results)) = actual
        && let Some(wrong_call) = problem.first_wrong_call(class, input, expected_results, results)
    {
        let calls_made = wrong_call + 1;
        answer::call_results(canvas, class, input, calls_made, expected, actual);
        Scene::of_calls(problem, class, input, calls_made).draw(canvas);
        return;
    }
    let calls_made = input[0].items().len();
    answer::call_results(canvas, class, input, calls_made, expected, None);
    Scene::of_calls(problem, class, input, calls_made).draw(canvas);
    if let Some((label, results)) = actual {
        answer::single(canvas, label, results, Tone::Bad);
        if results.items().len() != calls_made {
            canvas.say(&format!("Expected {}, one for each call.", count(calls_made, "result")));
        }
    }
}
