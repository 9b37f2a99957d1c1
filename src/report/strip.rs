//! Rows of cells that line up in columns: arrays, and the chains of linked lists. Where they do not
//! fit, the columns that matter most are shown, and an ellipsis stands for each run of the others.

use std::collections::BTreeSet;
use std::ops::Range;

use super::layout::{Line, Tone, clip};
use super::written::LABEL_WIDTH;

/// The labels go above their rows if beside them they would leave a cell less than this. It is
/// enough for any int and its mark.
const MIN_CELL_WIDTH: usize = 13;
/// What follows the last node of a list that has a cycle.
const TURN: &str = " ─┐";

/// What is drawn between the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    /// Commas, and brackets around the whole.
    Array,
    Commas,
    Arrows,
    Spaces,
}

/// Gives a row's cell in a column, if it has one, in at most so many columns of the terminal.
type Cells<'a> = Box<dyn Fn(usize, usize) -> Option<Line> + 'a>;

pub struct StripRow<'a> {
    label: Line,
    joint: Joint,
    cells: Cells<'a>,
    /// The column to which an arrow leads back from the row's end, and the arrow's tone.
    pub back_to: Option<(usize, Tone)>,
    /// What is written if the row has no cell.
    pub when_empty: &'static str,
}

impl<'a> StripRow<'a> {
    pub fn new(
        label: &str,
        joint: Joint,
        cells: impl Fn(usize, usize) -> Option<Line> + 'a,
    ) -> Self {
        let tone = if joint == Joint::Spaces { Tone::Faint } else { Tone::Strong };
        let label = Line::of(&clip(label, 16), tone);
        Self { label, joint, cells: Box::new(cells), back_to: None, when_empty: "" }
    }
}

pub struct Strip<'a> {
    pub rows: Vec<StripRow<'a>>,
    pub column_count: usize,
    /// The columns that should be in view, the most important first. That one always is.
    pub anchors: Vec<usize>,
    /// Whether a line of `^` points to the first anchor.
    pub has_pointer: bool,
    /// The least width of the labels, with the space after them.
    pub label_width: usize,
}

/// A column that is shown, or a run of columns that is not.
struct Slot {
    columns: Range<usize>,
    is_shown: bool,
    left: usize,
    width: usize,
}

/// The widths that a strip is drawn with.
#[derive(Clone, Copy)]
struct Measures {
    /// Where the rows start.
    indent: usize,
    opening: usize,
    spacing: usize,
    closing: usize,
    max_cell: usize,
}

impl<'a> Strip<'a> {
    pub fn new(rows: Vec<StripRow<'a>>, column_count: usize, focus: usize) -> Self {
        let anchors = vec![focus.min(column_count.saturating_sub(1))];
        Self { rows, column_count, anchors, has_pointer: false, label_width: LABEL_WIDTH }
    }

    /// Whether every column fits in `room`.
    pub fn is_whole(&self, room: usize) -> bool {
        self.shown_columns(self.measures(room), room).len() == self.column_count
    }

    pub fn draw(&self, room: usize) -> Vec<Line> {
        let measures = self.measures(room);
        let slots = self.slots(&self.shown_columns(measures, room), measures);
        let mut lines = Vec::new();
        for row in &self.rows {
            let mut start = row.label.clone();
            if measures.indent == 0 {
                lines.push(std::mem::take(&mut start));
            }
            lines.extend(draw_row(row, start.pad_to(measures.indent), &slots, measures));
        }
        if self.has_pointer
            && let Some(slot) = slot_of(&slots, self.anchors[0])
        {
            lines.push(Line::default().pad_to(slot.left).add(&"^".repeat(slot.width), Tone::Bad));
        }
        lines
    }

    fn measures(&self, room: usize) -> Measures {
        let has = |joint: Joint| self.rows.iter().any(|row| row.joint == joint);
        let has_cycle = self.rows.iter().any(|row| row.back_to.is_some());
        let opening = usize::from(has(Joint::Array));
        let closing = if has_cycle { TURN.chars().count() } else { opening };
        let spacing = if has(Joint::Arrows) { 3 } else { 2 };
        // A cell must fit between two ellipses.
        let ellipses = self.column_count.saturating_sub(1).min(2);
        let for_cell = room.saturating_sub(opening + closing + ellipses * (1 + spacing));
        let labels = self.rows.iter().map(|row| row.label.width() + 2);
        let label_width = labels.fold(self.label_width, usize::max);
        let indent = if for_cell >= label_width + MIN_CELL_WIDTH { label_width } else { 0 };
        Measures { indent, opening, spacing, closing, max_cell: for_cell - indent }
    }

    /// All the columns if they fit, and otherwise the anchors and as many beside them as do.
    fn shown_columns(&self, measures: Measures, room: usize) -> BTreeSet<usize> {
        let fits = |shown: &BTreeSet<usize>| {
            let end = self.slots(shown, measures).last().map_or(0, |slot| slot.left + slot.width);
            end + measures.closing <= room
        };
        let all = (0..self.column_count.min(room)).collect();
        if self.column_count == 0 || self.column_count <= room && fits(&all) {
            return all;
        }
        let mut shown = BTreeSet::from([self.anchors[0]]);
        let mut wanted = self.anchors.clone();
        let mut next = 0;
        while let Some(&column) = wanted.get(next) {
            next += 1;
            if shown.insert(column) && !fits(&shown) {
                shown.remove(&column);
                continue;
            }
            for neighbour in [column.wrapping_sub(1), column + 1] {
                if neighbour < self.column_count && !wanted.contains(&neighbour) {
                    wanted.push(neighbour);
                }
            }
        }
        shown
    }

    fn slots(&self, shown: &BTreeSet<usize>, measures: Measures) -> Vec<Slot> {
        let mut slots = Vec::new();
        let mut left = measures.indent + measures.opening;
        let mut add = |columns: Range<usize>, is_shown: bool, width: usize| {
            if !columns.is_empty() {
                slots.push(Slot { columns, is_shown, left, width });
                left += width + measures.spacing;
            }
        };
        let mut next = 0;
        for &column in shown {
            let cells = self.rows.iter().filter_map(|row| (row.cells)(column, measures.max_cell));
            add(next..column, false, 1);
            add(column..column + 1, true, cells.map(|cell| cell.width()).max().unwrap_or(0));
            next = column + 1;
        }
        add(next..self.column_count, false, 1);
        slots
    }
}

fn slot_of(slots: &[Slot], column: usize) -> Option<&Slot> {
    slots.iter().find(|slot| slot.columns.contains(&column))
}

/// Adds a row to the `line` that holds its label. An arrow back takes two more lines.
fn draw_row(row: &StripRow<'_>, mut line: Line, slots: &[Slot], measures: Measures) -> Vec<Line> {
    let is_array = row.joint == Joint::Array;
    line.push(if is_array { "[" } else { "" }, Tone::Plain);
    let mut is_empty = true;
    for slot in slots {
        // A row without joints has no ellipses either.
        if !slot.is_shown && row.joint == Joint::Spaces {
            continue;
        }
        let cell = slot.columns.clone().find_map(|column| (row.cells)(column, measures.max_cell));
        let Some(cell) = cell else { continue };
        match row.joint {
            _ if is_empty => {}
            Joint::Array | Joint::Commas => line.push(",", Tone::Plain),
            Joint::Arrows => {
                let shaft = "─".repeat(slot.left - line.width() - measures.spacing);
                line.push(&format!(" {shaft}→"), Tone::Faint);
            }
            Joint::Spaces => {}
        }
        let cell = if slot.is_shown { cell } else { Line::of("…", Tone::Faint) };
        line = line.pad_to(slot.left).join(cell);
        is_empty = false;
    }
    line.push(if is_empty { row.when_empty } else { "" }, Tone::Faint);
    line.push(if is_array { "]" } else { "" }, Tone::Plain);

    let Some((column, tone)) = row.back_to else { return vec![line] };
    let Some(target) = slot_of(slots, column) else { return vec![line] };
    let node = if target.is_shown { (row.cells)(column, measures.max_cell) } else { None };
    let head = target.left + node.map_or(0, |node| node.width().saturating_sub(1) / 2);
    line.push(TURN, tone);
    let between = line.width() - head - 2;
    let below = |text: String| Line::default().pad_to(head).add(&text, tone);
    let rising = below(format!("↑{}│", " ".repeat(between)));
    vec![line, rising, below(format!("└{}┘", "─".repeat(between)))]
}
