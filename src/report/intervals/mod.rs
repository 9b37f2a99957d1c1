//! Intervals as bars, one below the other, on an axis that the input and the answers share.

mod axis;

use std::ops::Range;

use axis::Axis;

use super::board::range_around;
use super::highlight::{self, Highlight};
use super::layout::{Canvas, Line, Tone, block_width, clip};
use super::sketch::Sketch;
use crate::diagnostic::text::{count, grouped};
use crate::value::Value;

/// The most intervals that are drawn of one group.
const MAX_BARS: usize = 10;
/// The names of the groups go above them if beside them they would leave the axis less than this.
const ROOMY_AXIS_WIDTH: usize = 24;
/// The intervals' numbers go above their bars if beside them they would leave it less than this.
const MIN_AXIS_WIDTH: usize = 14;

/// A start and an end.
type Interval = [i64; 2];

/// The intervals of one input or one answer.
pub struct Group {
    title: String,
    intervals: Vec<Interval>,
    /// The indices of those that the other answer does not match, in order, and their mark.
    pub marked: Option<(Vec<usize>, Highlight)>,
}

impl Group {
    /// Reads a list of intervals, or a single one.
    pub fn of(title: &str, value: &Value) -> Option<Self> {
        let read = |value: &Value| match value.items() {
            [start, end] => Some([start.as_int()?, end.as_int()?]),
            _ => None,
        };
        let intervals = match read(value) {
            Some(only) => vec![only],
            None => value.items().iter().map(read).collect::<Option<_>>()?,
        };
        value.is_list().then(|| Self { title: title.to_owned(), intervals, marked: None })
    }

    fn first_marked(&self) -> Option<usize> {
        self.marked.as_ref()?.0.first().copied()
    }

    fn mark(&self, index: usize) -> Option<Highlight> {
        let (indices, mark) = self.marked.as_ref()?;
        indices.binary_search(&index).is_ok().then_some(*mark)
    }

    /// The indices of at most `length` intervals. In an answer they lie around the first that is
    /// marked, and otherwise they are those that come nearest to `focus`.
    fn window(&self, focus: Option<Interval>, length: usize) -> Vec<usize> {
        let total = self.intervals.len();
        let first_marked = self.first_marked();
        let (None, Some([low, high])) = (first_marked, focus) else {
            return range_around(first_marked.unwrap_or(0), length, total).collect();
        };
        let mut indices: Vec<usize> = (0..total).collect();
        indices.sort_by_key(|&index| {
            let [start, end] = self.intervals[index];
            start.saturating_sub(high).max(low.saturating_sub(end)).max(0)
        });
        indices.truncate(length);
        indices.sort_unstable();
        indices
    }
}

pub fn sketch(canvas: &Canvas, groups: &[Group]) -> Sketch {
    if groups.iter().all(|group| group.intervals.is_empty()) {
        let say_none = |group: &Group| title(group).add("  none", Tone::Faint);
        return Sketch { lines: groups.iter().map(say_none).collect(), ..Sketch::default() };
    }
    let focus = groups.iter().find_map(|group| Some(group.intervals[group.first_marked()?]));
    let mut windows: Vec<Vec<usize>> = Vec::new();
    // Fewer bars are drawn until each of their ends can have a column of its own.
    for length in (1..=MAX_BARS).rev() {
        windows = groups.iter().map(|group| group.window(focus, length)).collect();
        if let Some(chart) = Chart::fit(canvas, groups, &windows) {
            return Sketch { lines: chart.draw(), captions: chart.captions(), ..Sketch::default() };
        }
    }
    let lines = groups.iter().zip(&windows).flat_map(|(group, window)| {
        let labels = window.iter().map(|&index| label(canvas, group, index));
        std::iter::once(title(group)).chain(labels)
    });
    Sketch { lines: lines.collect(), ..Sketch::default() }
}

fn title(group: &Group) -> Line {
    Line::of(&clip(&group.title, 16), Tone::Strong)
}

fn label(canvas: &Canvas, group: &Group, index: usize) -> Line {
    let [start, end] = group.intervals[index];
    let text = clip(&format!("[{start}, {end}]"), canvas.room() - Highlight::WIDTH);
    highlight::item(&text, group.mark(index), canvas.colour)
}

struct Chart<'a> {
    canvas: &'a Canvas,
    groups: &'a [Group],
    /// The indices of the intervals that are drawn of each group.
    windows: &'a [Vec<usize>],
    /// The columns in which the intervals' numbers start, and the axis. What would start no
    /// further right than what comes before it goes on the next line.
    label_left: usize,
    axis_left: usize,
    axis: Axis,
}

impl<'a> Chart<'a> {
    fn fit(canvas: &'a Canvas, groups: &'a [Group], windows: &'a [Vec<usize>]) -> Option<Self> {
        let shown = groups.iter().zip(windows).flat_map(|(group, window)| {
            window.iter().map(move |&index| (group.intervals[index], label(canvas, group, index)))
        });
        let (intervals, labels): (Vec<Interval>, Vec<Line>) = shown.unzip();
        let label_width = block_width(&labels) + 2;
        let title_width = groups.iter().map(|group| title(group).width() + 2).max()?;
        let (label_left, axis_left) = match canvas.room().saturating_sub(label_width) {
            rest if rest >= title_width + ROOMY_AXIS_WIDTH => {
                (title_width, title_width + label_width)
            }
            rest if rest >= MIN_AXIS_WIDTH => (0, label_width),
            _ => (0, 0),
        };
        let axis = Axis::fit(intervals.concat(), canvas.room() - axis_left)?;
        Some(Self { canvas, groups, windows, label_left, axis_left, axis })
    }

    fn draw(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for (group, window) in self.groups.iter().zip(self.windows) {
            if !lines.is_empty() {
                lines.push(Line::default());
            }
            lines.push(title(group));
            if window.is_empty() {
                place(&mut lines, self.label_left, Line::of("none", Tone::Faint));
            }
            for &index in window {
                let columns = self.axis.columns(group.intervals[index]);
                place(&mut lines, self.label_left, label(self.canvas, group, index));
                let indented = Line::default().pad_to(columns.start);
                place(&mut lines, self.axis_left, indented.join(bar(&columns, group.mark(index))));
            }
        }
        for line in self.axis.draw(self.canvas.room() - self.axis_left) {
            lines.push(Line::default().pad_to(self.axis_left).join(line));
        }
        lines
    }

    fn captions(&self) -> Vec<String> {
        let mut captions = Vec::new();
        if !self.axis.is_to_scale {
            captions
                .push("The axis keeps the order of the numbers, but is not to scale.".to_owned());
        }
        for (group, window) in self.groups.iter().zip(self.windows) {
            if window.len() < group.intervals.len() {
                let shown = grouped(window.len());
                let total = count(group.intervals.len(), "interval");
                captions.push(format!("Showing {shown} of the {total} of `{}`.", group.title));
            }
        }
        captions
    }
}

/// Adds `text` from the column `left`, on the last line if that ends before it.
fn place(lines: &mut Vec<Line>, left: usize, text: Line) {
    let start = lines.pop_if(|last| last.width() < left).unwrap_or_default();
    lines.push(start.pad_to(left).join(text));
}

/// A bar is heavy if it is marked, so that it stands out without colour too.
fn bar(columns: &Range<usize>, mark: Option<Highlight>) -> Line {
    let [point, start, shaft, end] =
        if mark.is_some() { ["┃", "┣", "━", "┫"] } else { ["│", "├", "─", "┤"] };
    let text = match columns.len() {
        0 => point.to_owned(),
        length => [start, &shaft.repeat(length - 1), end].concat(),
    };
    let tone = match mark {
        None => Tone::Plain,
        Some(Highlight::Wanted) => Tone::Good,
        Some(_) => Tone::Bad,
    };
    Line::of(&text, tone)
}
