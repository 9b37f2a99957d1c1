//! Graphs, with a line for each node that lists its neighbours.

use std::collections::HashSet;
use std::ops::Range;

use super::{GHOST, label};
use crate::diagnostic::text::grouped;
use crate::report::alignment::Alignment;
use crate::report::board::{MAX_ROWS, WINDOW_ROWS, range_around};
use crate::report::highlight::{self, Highlight};
use crate::report::layout::{Canvas, Line, Tone, clip};
use crate::report::pair::Pair;
use crate::report::sides::{Side, Sides};
use crate::report::sketch::Sketch;
use crate::report::strip::{Joint, Strip, StripRow};
use crate::report::written::brief;
use crate::value::marker::Marker;
use crate::value::{Value, unmatched};

pub fn sketch(canvas: &Canvas, title: &str, graph: &Value) -> Sketch {
    let rows = graph.items();
    let window = Window::around(0, rows.len());
    let mut block = heading(canvas, title, rows);
    for index in window.shown.clone() {
        let neighbours = rows[index].items();
        block.extend(window.draw_node(canvas, index, Sides::alike(neighbours), Side::Expected));
    }
    Sketch { blocks: vec![block], captions: window.captions(), ..Sketch::default() }
}

pub fn compare(canvas: &Canvas, pair: Pair<'_>) -> Sketch {
    if let Some(marker) = Marker::read(pair.values.actual) {
        let mut drawn = sketch(canvas, pair.labels.expected, pair.values.expected);
        drawn.blocks.push(without_notation(canvas, pair.labels.actual, &marker));
        return drawn;
    }
    let rows = pair.items();
    let first = Alignment::by_index(rows).first_difference;
    let window = Window::around(first, rows.expected.len().max(rows.actual.len()));
    let block = |side: Side| {
        let mut block = heading(canvas, pair.labels[side], rows[side]);
        if rows[side].is_empty() {
            return block;
        }
        for index in window.shown.clone() {
            if index < rows[side].len() {
                let neighbours = rows.map(|rows| rows.get(index).map_or(&[][..], Value::items));
                block.extend(window.draw_node(canvas, index, neighbours, side));
            } else {
                block.push(side.mark().around(GHOST, canvas.colour));
            }
        }
        block
    };
    let mut remarks = Vec::from_iter(pair.lengths(rows.map(<[Value]>::len), "node"));
    remarks.push(first_difference(pair, first));
    let blocks = Side::BOTH.map(block).into();
    Sketch { blocks, captions: window.captions(), remarks, ..Sketch::default() }
}

fn heading(canvas: &Canvas, title: &str, rows: &[Value]) -> Vec<Line> {
    let mut lines = vec![Line::of(&clip(title, canvas.room()), Tone::Strong)];
    lines.extend(rows.is_empty().then(|| Line::of("empty graph", Tone::Faint)));
    lines
}

fn first_difference(pair: Pair<'_>, index: usize) -> String {
    let rows = pair.items().map(|rows| rows.get(index));
    let place = format!("at node {}", grouped(index + 1));
    let mut words = rows.map(|row| match row {
        Some(row) => brief(row),
        None => "no such node".to_owned(),
    });
    let named_first = if rows.expected.is_some() { Side::Expected } else { Side::Actual };
    words[named_first].insert_str(0, "the neighbours ");
    if let Sides { expected: Some(wanted), actual: Some(found) } =
        rows.map(|row| row.map(Value::items))
        && wanted.len() == found.len()
        && unmatched(wanted, found).is_empty()
    {
        words.actual = "them in another order".to_owned();
    }
    pair.first_difference(&place, words)
}

/// All that a driver tells of a graph that it cannot write down.
fn without_notation(canvas: &Canvas, title: &str, marker: &Marker) -> Vec<Line> {
    let colour = canvas.colour;
    let mut block = vec![Line::of(title, Tone::Strong)];
    let Marker::Values(values) = marker else {
        block.push(
            Line::of("leads into ", Tone::Plain).join(Highlight::Wrong.around("input", colour)),
        );
        return block;
    };
    let mut seen = HashSet::new();
    let is_wrong = |(index, &value): (usize, &i64)| {
        let highest = if index == 0 { 1 } else { values.len() as i64 };
        !seen.insert(value) || !(1..=highest).contains(&value)
    };
    let are_wrong: Vec<bool> = values.iter().enumerate().map(is_wrong).collect();
    let row = StripRow::new("nodes:", Joint::Commas, |index, width| {
        let text = clip(&values[index].to_string(), width.saturating_sub(Highlight::WIDTH));
        Some(highlight::node(&text, are_wrong[index].then_some(Highlight::Wrong), colour))
    });
    let first_wrong = are_wrong.iter().position(|&is_wrong| is_wrong).unwrap_or(0);
    let strip = Strip { label_width: 0, ..Strip::new(vec![row], values.len(), first_wrong) };
    block.extend(strip.draw(canvas.room()));
    block
}

/// The nodes that get a line, by their indices.
struct Window {
    shown: Range<usize>,
    total: usize,
}

impl Window {
    fn around(focus: usize, total: usize) -> Self {
        let length = if total <= MAX_ROWS { total } else { WINDOW_ROWS };
        Self { shown: range_around(focus, length, total), total }
    }

    fn captions(&self) -> Vec<String> {
        let [first, last, total] = [self.shown.start + 1, self.shown.end, self.total].map(grouped);
        let is_cut = self.shown.len() < self.total;
        Vec::from_iter(is_cut.then(|| format!("Showing nodes {first}–{last} of {total}.")))
    }

    /// The line of the node at `index` on one `side`, with the neighbours marked that differ.
    fn draw_node(
        &self,
        canvas: &Canvas,
        index: usize,
        neighbours: Sides<&[Value]>,
        side: Side,
    ) -> Vec<Line> {
        let alignment = Alignment::with_gaps(neighbours);
        let mut cells = Vec::new();
        for column in 0..alignment.column_count() {
            let mark = alignment.mark(column, side);
            match alignment.index(column, side) {
                Some(at) => cells.push((label(&neighbours[side][at]), mark)),
                None if column == alignment.first_difference => {
                    cells.push((GHOST.to_owned(), mark));
                }
                None => {}
            }
        }
        let title = format!("{:>1$}:", index + 1, self.shown.end.to_string().len());
        let mut row = StripRow::new(&title, Joint::Commas, |at, width| {
            let (text, mark) = &cells[at];
            Some(highlight::node(
                &clip(text, width.saturating_sub(Highlight::WIDTH)),
                *mark,
                canvas.colour,
            ))
        });
        row.when_empty = "no neighbours";
        let focus = cells.iter().position(|(_, mark)| mark.is_some()).unwrap_or(0);
        Strip { label_width: 0, ..Strip::new(vec![row], cells.len(), focus) }.draw(canvas.room())
    }
}
