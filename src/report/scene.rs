//! An input as things to draw: its boards as panels, its nodes and intervals as sketches, and the
//! rest as lines.

use std::borrow::Cow;

use super::board::{self, Cell, Highlight, Panel};
use super::display::{self, Figure, game};
use super::intervals::{self, Group};
use super::layout::{Canvas, Line, Tone, clip};
use super::nodes::{self, NamedNode};
use super::sketch::Sketch;
use super::written::format_value;
use crate::problem::{ClassSpec, Form, Pointer, Problem, calls};
use crate::value::signature::position;
use crate::value::{NodeType, Type, Value, marker};

/// The other inputs stand in a board's title only if they take no more columns than this.
const MAX_IN_TITLE: usize = 20;

#[derive(Default)]
pub struct Scene {
    /// The inputs that are written as text. A game's moves are both written and drawn.
    lines: Vec<Line>,
    /// The inputs that are drawn, each with its index among the problem's inputs.
    pub panels: Vec<(usize, Panel)>,
    /// The answers that are drawn beside them.
    pub answers: Vec<Panel>,
    /// The cell that should be in view.
    pub focus: Option<Cell>,
    /// What the marks mean.
    pub legend: Vec<&'static str>,
    /// The inputs that are nodes, and the answers that are.
    input_sketch: Sketch,
    pub answer_sketch: Sketch,
    /// The inputs that are intervals, and then the answers that are.
    pub intervals: Vec<Group>,
}

/// What the drawing of an input must know of the answers.
#[derive(Default)]
pub struct Answers<'a> {
    /// Those that are nodes of the input's tree.
    pub named: Vec<NamedNode<'a>>,
    /// Whether the first input is drawn as an answer anyway, so that it need only be written.
    pub repeat_input: bool,
}

impl Scene {
    /// The arguments of a function.
    pub fn of_arguments(
        canvas: &Canvas,
        problem: &Problem,
        input: &[Value],
        answers: &Answers<'_>,
    ) -> Self {
        let room = canvas.room();
        let mut scene = Self::default();
        let mut written = Vec::new();
        for (index, (param, value)) in problem.inputs.iter().zip(input).enumerate() {
            let moves = problem.display.moves.as_ref().filter(|moves| moves.name == param.name);
            if let Some(moves) = moves {
                let played: Vec<&[Value]> = value.items().iter().map(Value::items).collect();
                if let Some(figure) = game::figure(moves, input, &played) {
                    scene.add(index, figure);
                }
            }
            if let Some(figure) = display::figure(problem, index, value) {
                scene.add(index, figure);
                continue;
            }
            if param.ty.holds_nodes() {
                let is_repeated = index == 0 && answers.repeat_input;
                if !is_repeated && nodes::is_worth_drawing(&param.ty, value) {
                    let sketch = sketch_argument(canvas, problem, input, index, &answers.named);
                    let can_be_copied = is_plain_list(&param.ty) && sketch.captions.is_empty();
                    scene.input_sketch.append(sketch);
                    if can_be_copied {
                        continue;
                    }
                }
            } else if problem.constraint(index).intervals {
                scene.intervals.extend(Group::of(&param.name, value));
            } else if moves.is_none() && is_board(problem, index, value) {
                scene.panels.push((index, Panel::of(&param.name, value)));
                continue;
            }
            written.push((param.name.as_str(), format_value(value, room)));
        }
        scene.mark_pointed_cells(problem, input);
        scene.add_written(problem, &written, room);
        scene
    }

    /// An object as it stood after its first `calls_made` calls, if it is a game, and the nodes
    /// that its constructor and the last of those calls were given.
    pub fn of_calls(
        canvas: &Canvas,
        problem: &Problem,
        class: &ClassSpec,
        input: &[Value],
        calls_made: usize,
    ) -> Self {
        let mut scene = Self::default();
        let made = calls::each(class, input).take(calls_made).enumerate();
        for (_, (function, arguments)) in made.filter(|(at, _)| *at == 0 || at + 1 == calls_made) {
            for (param, value) in function.params.iter().zip(arguments) {
                if nodes::is_worth_drawing(&param.ty, value) {
                    let sketch = nodes::sketch(canvas, &param.name, &param.ty, value, &[]);
                    scene.input_sketch.append(sketch);
                }
            }
        }
        let Some(moves) = &problem.display.moves else { return scene };
        let played: Vec<&[Value]> = calls::each(class, input)
            .take(calls_made)
            .filter(|(function, _)| function.name == moves.name)
            .map(|(_, arguments)| arguments)
            .collect();
        let constructor_arguments = input[calls::ARGUMENTS].items()[0].items();
        if let Some(figure) = game::figure(moves, constructor_arguments, &played) {
            scene.add(0, figure);
        }
        scene
    }

    pub fn draw(self, canvas: &mut Canvas) {
        for line in self.lines {
            canvas.fold(line, 4);
        }
        intervals::sketch(canvas, &self.intervals).draw(canvas);
        self.input_sketch.draw_with(self.answer_sketch, canvas);
        canvas.gap();
        let inputs = self.panels.into_iter().map(|(_, panel)| panel);
        let panels: Vec<Panel> = inputs.chain(self.answers).collect();
        board::draw(canvas, &panels, self.focus.unwrap_or_default());
        canvas.gap();
        for legend in self.legend {
            canvas.wrap(Line::of(legend, Tone::Faint), 0);
        }
        canvas.gap();
    }

    fn add(&mut self, index: usize, figure: Figure) {
        self.panels.push((index, figure.panel));
        self.focus = figure.focus.or(self.focus);
        self.legend.extend(figure.legend);
    }

    /// Adds the names and texts of the inputs that are not drawn. Short ones go into the title of a
    /// board that stands alone, and otherwise each gets a line.
    fn add_written(&mut self, problem: &Problem, written: &[(&str, String)], room: usize) {
        let in_title: Vec<String> =
            written.iter().map(|(name, text)| format!("{name} {text}")).collect();
        let width: usize = in_title.iter().map(|text| text.chars().count() + 2).sum();
        if let [(_, panel)] = &mut self.panels[..]
            && width <= MAX_IN_TITLE
            && problem.display.moves.is_none()
        {
            for text in &in_title {
                panel.title.push("  ", Tone::Plain);
                panel.title.push(text, Tone::Accent);
            }
            return;
        }
        for (name, text) in written {
            let line = Line::of(name, Tone::Strong).add(" = ", Tone::Faint);
            self.lines.push(line.add(&clip(text, room * 3), Tone::Plain));
        }
    }

    fn mark_pointed_cells(&mut self, problem: &Problem, input: &[Value]) {
        for (index, panel) in &mut self.panels {
            for cell in pointed_cells(problem, input, &problem.inputs[*index].name) {
                panel.marks.insert(cell, Highlight::Pointed);
                self.focus.get_or_insert(cell);
            }
        }
    }
}

/// Whether values of the type `ty` are drawn as chains, which a case may be written as.
fn is_plain_list(ty: &Type) -> bool {
    ty.leaf().node() == Some(&NodeType::List)
}

/// Draws the argument at `index` with what other inputs say of it: where a list's cycle is, and
/// which nodes of a tree are passed too. The `answers` are nodes of such a tree.
fn sketch_argument(
    canvas: &Canvas,
    problem: &Problem,
    input: &[Value],
    index: usize,
    answers: &[NamedNode<'_>],
) -> Sketch {
    let param = &problem.inputs[index];
    let declared = problem.kind.function().map_or(&[][..], |spec| &spec.function().params);
    let mut value = Cow::Borrowed(&input[index]);
    if let Some(NodeType::CyclicList { position: name }) = declared[index].ty.node()
        && let Some(target) = position(&problem.inputs, name).and_then(|at| input[at].as_index())
        && let Value::List(nodes) = &input[index]
    {
        value = Cow::Owned(Value::list(nodes.iter().cloned().chain([marker::again(target)])));
    }
    let mut named = if index == 0 { answers.to_vec() } else { Vec::new() };
    for (other, value) in declared.iter().zip(input) {
        if matches!(other.ty.node(), Some(NodeType::InTree { tree }) if *tree == param.name) {
            named.push(NamedNode { name: &other.name, value, mark: Highlight::Pointed });
        }
    }
    nodes::sketch(canvas, &param.name, &param.ty, &value, &named)
}

/// The cells of the input called `board` that other inputs name, by `cell_of` or by a pair of
/// `row_of` and `col_of`.
fn pointed_cells(problem: &Problem, input: &[Value], board: &str) -> Vec<Cell> {
    let pointers = |kind: Pointer| {
        (0..input.len())
            .filter(move |&index| problem.constraint(index).pointer() == Some((kind, board)))
            .map(|index| &input[index])
    };
    let mut cells = Vec::new();
    for value in pointers(Pointer::Cell) {
        // The value is either a list of cells or one cell.
        cells.extend(value.items().iter().filter_map(Value::as_cell));
        cells.extend(value.as_cell());
    }
    for (row, col) in pointers(Pointer::Row).zip(pointers(Pointer::Col)) {
        cells.extend(row.as_index().zip(col.as_index()));
    }
    cells
}

/// Whether the input at `index` is drawn as a board. A list of lists that has no constraints is
/// drawn too, if it is rectangular.
fn is_board(problem: &Problem, index: usize, value: &Value) -> bool {
    let (rows, cols) = value.shape();
    if rows == 0 || cols == 0 {
        return false;
    }
    if problem.form(index) == Form::Board {
        return true;
    }
    let constraint = problem.constraint(index);
    let is_unconstrained = constraint.len.is_none() && constraint.pointer().is_none();
    let is_rectangular = value.items().iter().all(|row| row.items().len() == cols);
    problem.inputs[index].ty.rank() == 2 && is_unconstrained && is_rectangular
}
