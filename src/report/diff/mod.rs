//! An input, its expected answer and the actual one, with what differs marked and counted.

mod boards;
mod calls;

use super::alignment::Alignment;
use super::answer::{self, Unmatched};
use super::board::{Highlight, Panel};
use super::intervals::Group;
use super::layout::{Canvas, Tone};
use super::nodes::{self, NamedNode};
use super::pair::{Pair, YOURS};
use super::scene::{Answers, Scene};
use super::sides::{Side, Sides};
use super::written::single;
use super::{display, web};
use crate::judge::Observed;
use crate::problem::{AnswerSpec, FunctionSpec, Problem, ProblemKind};
use crate::value::{Type, Value, typed};

/// Draws all that a solution did with an input.
pub fn draw_observed(
    canvas: &mut Canvas,
    problem: &Problem,
    input: &[Value],
    expected: Option<&Value>,
    observed: &Observed,
) {
    let actual = observed.actual.as_ref();
    let changed_original = match &observed.aside {
        Some(after) if problem.answer.deep_copy && *after != input[0] => after,
        _ => return draw(canvas, problem, input, expected, actual),
    };
    let param = &problem.inputs[0];
    let is_right = |(expected, actual)| problem.same_answer(input, expected, actual);
    if expected.zip(actual).is_some_and(is_right) {
        let answers = Answers { repeat_input: true, ..Answers::default() };
        Scene::of_arguments(canvas, problem, input, &answers).draw(canvas);
    } else {
        draw(canvas, problem, input, expected, actual);
        canvas.gap();
    }
    canvas.say(&format!("The call changed `{}`:", param.name));
    canvas.gap();
    let change = Pair::of_change(&input[0], changed_original);
    draw_pair(canvas, &AnswerSpec::default(), &param.ty, change);
}

/// Draws an input and those of its two answers that are known, with their differences marked.
pub fn draw(
    canvas: &mut Canvas,
    problem: &Problem,
    input: &[Value],
    expected: Option<&Value>,
    actual: Option<&Value>,
) {
    match &problem.kind {
        ProblemKind::Function(spec) => {
            draw_function(canvas, problem, spec, input, expected, actual)
        }
        ProblemKind::Class(class) => calls::draw(canvas, problem, class, input, expected, actual),
        ProblemKind::Page(spec) => web::draw(canvas, problem, spec, input, expected, actual),
    }
}

/// Draws two values of the type `ty` that are no boards.
fn draw_pair(canvas: &mut Canvas, spec: &AnswerSpec, ty: &Type, pair: Pair<'_>) {
    match nodes::compare(canvas, spec, ty, pair) {
        Some(sketch) => sketch.draw(canvas),
        None => answer::compare(canvas, spec, ty, pair),
    }
}

/// Draws a function's arguments and its answers.
fn draw_function(
    canvas: &mut Canvas,
    problem: &Problem,
    spec: &FunctionSpec,
    input: &[Value],
    expected: Option<&Value>,
    actual: Option<&Value>,
) {
    let ty = spec.answer_type();
    let gives_input_back = problem.answer.deep_copy || spec.interface().is_codec();
    let answers = Answers {
        named: answers_in_tree(spec, expected, actual),
        repeat_input: gives_input_back
            && expected.is_some_and(|expected| input.first() == Some(expected))
            && actual.is_none_or(|actual| nodes::can_compare(ty, actual)),
    };
    let mut scene = Scene::of_arguments(canvas, problem, input, &answers);
    match (expected, actual) {
        (Some(expected), Some(actual)) => {
            Comparison { problem, ty, expected, actual }.draw(canvas, scene);
        }
        (Some(expected), None) if is_board(problem, ty, expected, &scene) => {
            let style = display::answer_style(problem);
            scene.answers.push(Panel::of("expected", expected).with_style(style));
            scene.draw(canvas);
        }
        (Some(expected), None) => {
            draw_alone(canvas, problem, ty, scene, "expected", expected, Tone::Plain);
        }
        (None, Some(actual)) => draw_alone(canvas, problem, ty, scene, YOURS, actual, Tone::Bad),
        (None, None) => scene.draw(canvas),
    }
    if let Some(words) = actual.and_then(|actual| wrong_type(problem, spec, input, actual)) {
        canvas.tell(&format!("The type is wrong. {words}."));
    }
}

/// What is wrong with the type of `actual`, if anything is. A missing answer and a flaw in its nodes
/// have sentences of their own.
fn wrong_type(
    problem: &Problem,
    spec: &FunctionSpec,
    input: &[Value],
    actual: &Value,
) -> Option<String> {
    if *actual == Value::Null {
        return None;
    }
    let unfolded = problem.unfolded(input, actual);
    let fault = typed::conform(unfolded.as_ref().unwrap_or(actual), spec.answer_type()).err()?;
    if problem.flaw(input, actual).is_some() {
        return None;
    }
    if spec.may_give_no_node() {
        return Some("The answer must be the node itself".to_owned());
    }
    Some(fault.about("In answer").message)
}

/// The answers, if they are nodes of the input's tree.
fn answers_in_tree<'a>(
    spec: &FunctionSpec,
    expected: Option<&'a Value>,
    actual: Option<&'a Value>,
) -> Vec<NamedNode<'a>> {
    if !spec.may_give_no_node() {
        return Vec::new();
    }
    let mark = if actual.is_some() { Highlight::Wanted } else { Highlight::Pointed };
    let expected = expected.map(|value| NamedNode { name: "expected", value, mark });
    let actual = actual.map(|value| NamedNode { name: YOURS, value, mark: Highlight::Wrong });
    expected.into_iter().chain(actual).collect()
}

/// Draws the scene, and one answer that has nothing to be compared with.
fn draw_alone(
    canvas: &mut Canvas,
    problem: &Problem,
    ty: &Type,
    mut scene: Scene,
    label: &str,
    answer: &Value,
    tone: Tone,
) {
    if nodes::is_worth_drawing(ty, answer) {
        scene.answer_sketch = nodes::sketch(canvas, label, ty, answer, &[]);
        scene.draw(canvas);
    } else if let Some(group) = as_intervals(problem, ty, label, answer) {
        scene.intervals.push(group);
        scene.draw(canvas);
    } else {
        scene.draw(canvas);
        single(canvas, label, answer, tone);
    }
}

/// An answer is intervals if it has the type of an input that is.
fn as_intervals(problem: &Problem, ty: &Type, label: &str, answer: &Value) -> Option<Group> {
    let mut inputs = problem.inputs.iter().enumerate();
    let has_type = inputs.any(|(at, param)| problem.constraint(at).intervals && param.ty == *ty);
    if has_type && typed::conform(answer, ty).is_ok() { Group::of(label, answer) } else { None }
}

/// Whether an answer is a board, and not a list of pairs or words.
fn is_board(problem: &Problem, ty: &Type, expected: &Value, scene: &Scene) -> bool {
    let (rows, cols) = expected.shape();
    let is_rectangular =
        rows > 0 && cols > 0 && expected.items().iter().all(|row| row.parts().len() == cols);
    let is_like_an_input = scene.panels.iter().any(|(index, _)| problem.inputs[*index].ty == *ty);
    // The rows that come of nodes or of intervals are levels, paths or pairs.
    let may_have_rows = ty.rank() == 2 && !nodes::are_in(problem) && scene.intervals.is_empty();
    ty.depth() == 2
        && is_rectangular
        && !problem.answer.any_order
        && !problem.answer.any_inner_order
        && (is_like_an_input || may_have_rows)
}

/// The two answers of a function.
struct Comparison<'a> {
    problem: &'a Problem,
    ty: &'a Type,
    expected: &'a Value,
    actual: &'a Value,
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
        let Self { problem, ty, .. } = *self;
        if let Some(sketch) = nodes::compare(canvas, &problem.answer, ty, self.pair()) {
            scene.answer_sketch = sketch;
            return scene.draw(canvas);
        }
        let Pair { values, labels, .. } = self.pair();
        let groups = Sides::of(|side| as_intervals(problem, ty, labels[side], values[side]));
        if let Sides { expected: Some(expected), actual: Some(actual) } = groups
            && ty.rank() == 2
        {
            return self.draw_intervals(canvas, scene, Sides { expected, actual });
        }
        scene.draw(canvas);
        answer::compare(canvas, &problem.answer, ty, self.pair());
    }

    fn pair(&self) -> Pair<'_> {
        Pair::of_answers(self.expected, self.actual)
    }

    fn draw_intervals(&self, canvas: &mut Canvas, mut scene: Scene, groups: Sides<Group>) {
        let spec = &self.problem.answer;
        let pair = self.pair();
        let marked = if spec.any_order {
            Unmatched::indices(spec, self.ty, pair)
        } else {
            Alignment::with_gaps(pair.items()).differing_indices()
        };
        for (side, mut group) in Side::BOTH.into_iter().zip([groups.expected, groups.actual]) {
            group.marked = Some((marked[side].clone(), side.mark()));
            scene.intervals.push(group);
        }
        scene.draw(canvas);
        if spec.any_order {
            Unmatched::summarise(canvas, spec, pair, &marked, "interval");
        } else if self.expected != self.actual {
            canvas.tell(&answer::remarks_in_order(pair, self.ty, "interval").join(" "));
        }
    }
}
