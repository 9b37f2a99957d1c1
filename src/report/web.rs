//! What was done to a web page, and how what was then seen differs from what should have been.

use super::answer::Unmatched;
use super::board::{self, Cell, Highlight, Panel};
use super::display;
use super::layout::{Canvas, Line, Tone, clip};
use super::pair::YOURS;
use super::written::format_value;
use crate::problem::Problem;
use crate::problem::page::{Kind, PageSpec, Reading};
use crate::value::Value;

pub fn draw(
    canvas: &mut Canvas,
    problem: &Problem,
    spec: &PageSpec,
    input: &[Value],
    expected: Option<&Value>,
    actual: Option<&Value>,
) {
    let mut differences = Vec::new();
    if let Some(expected) = expected
        && let Some(actual) = actual
    {
        if let Some(requirement) = spec.broken(input, expected, actual) {
            canvas.wrap(Line::of(&spec.cite(requirement), Tone::Strong), 0);
            canvas.gap();
        }
        for (reading, expected, actual) in spec.differences(expected, actual) {
            differences.push(Difference { reading, expected, actual });
        }
    }
    draw_steps(canvas, input);
    canvas.gap();

    let marked = differences.first().map(Difference::cells).unwrap_or_default();
    let panel = |title: &str, answer: &Value, mark: Highlight| {
        let mut panel = Panel::of(title, board_in(spec, answer)?);
        panel.marks = marked.iter().map(|&cell| (cell, mark)).collect();
        Some(panel.with_style(display::answer_style(problem)))
    };
    let mut panels = Vec::new();
    if let Some(expected) = expected {
        panels.extend(panel("expected", expected, Highlight::Wanted));
    }
    if let Some(actual) = actual {
        panels.extend(panel(YOURS, actual, Highlight::Wrong));
    }
    board::draw(canvas, &panels, (0, 0));
    canvas.gap();

    for difference in differences {
        canvas.wrap(difference.describe(), 4);
    }
    canvas.gap();
}

fn draw_steps(canvas: &mut Canvas, input: &[Value]) {
    let (puzzle, steps) = PageSpec::split(input);
    canvas.line(Line::of("open ", Tone::Faint).add(&format!("?puzzle={puzzle}"), Tone::Plain));
    for (number, step) in (1..).zip(&steps) {
        canvas.line(Line::of(&format!("{number:>3}. "), Tone::Faint).add(step, Tone::Accent));
    }
}

/// The board among an answer's readings, if the answer gives it.
fn board_in<'a>(spec: &PageSpec, answer: &'a Value) -> Option<&'a Value> {
    let index = spec.readings.iter().position(|reading| reading.kind == Kind::Board)?;
    answer.items().get(index).filter(|board| board.is_list())
}

/// One reading whose value is not the expected one.
struct Difference<'a> {
    reading: &'a Reading,
    expected: &'a Value,
    actual: &'a Value,
}

impl Difference<'_> {
    /// The cells about which the two values disagree.
    fn cells(&self) -> Vec<Cell> {
        match self.reading.kind {
            Kind::Board => {
                let (rows, cols) = self.expected.shape();
                let expected = Panel::of("", self.expected);
                let actual = Panel::of("", self.actual);
                let differs = |cell: &Cell| expected.get(*cell) != actual.get(*cell);
                board::cells(0..rows, 0..cols).filter(differs).collect()
            }
            Kind::Cells => {
                let Unmatched { missing, extra } = Unmatched::of(self.expected, self.actual);
                missing.into_iter().chain(extra).filter_map(Value::as_cell).collect()
            }
            Kind::Cell => {
                [self.expected, self.actual].into_iter().filter_map(Value::as_cell).collect()
            }
            Kind::Int | Kind::Bool => Vec::new(),
        }
    }

    fn describe(&self) -> Line {
        let title = Line::of(&format!("{}: ", self.reading.title), Tone::Strong);
        if self.reading.kind == Kind::Board {
            let remark = match &self.cells()[..] {
                [(row, col)] => format!("1 cell differs, at [{row}, {col}]."),
                cells => format!("{} cells differ.", cells.len()),
            };
            return title.add(&remark, Tone::Plain);
        }
        title
            .add("expected ", Tone::Plain)
            .add(&in_words(self.expected), Tone::Good)
            .add(&format!(", {YOURS} "), Tone::Plain)
            .add(&in_words(self.actual), Tone::Bad)
    }
}

fn in_words(value: &Value) -> String {
    match value {
        Value::List(items) if items.is_empty() => "none".to_owned(),
        Value::Text(text) => text.to_string(),
        Value::Bool(true) => "yes".to_owned(),
        Value::Bool(false) => "no".to_owned(),
        _ => clip(&format_value(value, 60), 120),
    }
}
