//! Choosing the part of a tree that fits, and laying it out. Trees that are compared share one
//! layout, so that a place is at the same spot in both.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::overlay::{Content, Overlay};
use crate::report::layout::{Canvas, Line, Tone, clip};
use crate::report::sides::{Side, Sides};
use crate::value::tree::{LEFT, RIGHT};

/// A tree with more levels or more nodes than this is shown through a window.
const MAX_LEVELS: usize = 10;
const MAX_NODES: usize = 127;
/// A window has at most this many levels, and up to half of them are above its focus.
const WINDOW_LEVELS: usize = 6;
const MAX_WINDOW_NODES: usize = 15;
/// Windows are stacked when side by side they would show fewer nodes than this.
const MIN_WINDOW_NODES: usize = 5;
/// The blank columns between two nodes of one level.
const GAP: isize = 2;
/// A child is at least this many columns to the side of its parent.
const MIN_OFFSET: isize = 2;
/// It stands for nodes that are left out.
const MORE: &str = "⋮";

/// What is written for a node, with the column within it that its branches meet.
pub struct Label {
    line: Line,
    middle: usize,
}

impl Label {
    pub fn of(line: Line) -> Self {
        Self { middle: line.width().saturating_sub(1) / 2, line }
    }

    /// Adds a note on the right, as much of it as a tree in `room` columns can take.
    pub fn with_note(self, note: &str, room: usize) -> Self {
        // A title may stick out on the left by up to a quarter of the room.
        let width = (room - room / 4).saturating_sub(self.line.width() + 1);
        if note.is_empty() || width == 0 {
            return self;
        }
        Self { line: self.line.add(&format!(" {}", clip(note, width)), Tone::Accent), ..self }
    }

    /// Its first and its last column, if its middle is at 0.
    fn span(&self) -> Span {
        let left = -(self.middle as isize);
        (left, left + self.line.width() as isize - 1)
    }
}

/// The first and the last column of something.
type Span = (isize, isize);

fn union(one: Span, other: Span) -> Span {
    (one.0.min(other.0), one.1.max(other.1))
}

pub struct View<'a> {
    pub overlay: &'a Overlay,
    /// The sides whose trees are drawn.
    pub sides: &'a [Side],
    pub titles: Sides<&'a str>,
    /// The label that a place has in one of the trees, if it has one.
    pub label: &'a dyn Fn(usize, Side) -> Option<Label>,
    pub room: usize,
}

/// Where the middle of each place is, counted from the left edge.
struct Layout {
    columns: BTreeMap<usize, usize>,
    width: usize,
}

impl View<'_> {
    /// All the places if they fit, and otherwise those around `focus`.
    pub fn choose(&self, focus: usize) -> BTreeSet<usize> {
        let places = &self.overlay.places;
        if places.len() <= MAX_NODES && places.iter().all(|place| place.depth < MAX_LEVELS) {
            let all = (0..places.len()).collect();
            if self.layout(&all).width <= self.room {
                return all;
            }
        }
        let alone = self.window(focus, self.room);
        let share = (self.room + Canvas::GUTTER) / self.sides.len() - Canvas::GUTTER;
        let beside = self.window(focus, share);
        if beside.len() >= MIN_WINDOW_NODES.min(alone.len()) { beside } else { alone }
    }

    /// As many places as fit in `width` columns, the nearest to `focus` first.
    fn window(&self, focus: usize, width: usize) -> BTreeSet<usize> {
        let places = &self.overlay.places;
        let highest = places[focus].depth.saturating_sub(WINDOW_LEVELS / 2);
        let levels = highest..highest + WINDOW_LEVELS;
        let mut shown = BTreeSet::new();
        let mut wanted = VecDeque::from([focus]);
        while shown.len() < MAX_WINDOW_NODES
            && let Some(place) = wanted.pop_front()
        {
            if !levels.contains(&places[place].depth) || !shown.insert(place) {
                continue;
            }
            if place != focus && self.layout(&shown).width > width {
                shown.remove(&place);
                continue;
            }
            wanted.extend(places[place].parent);
            wanted.extend(places[place].children.into_iter().flatten());
        }
        shown
    }

    fn title(&self, side: Side) -> Label {
        Label::of(Line::of(&clip(self.titles[side], self.room / 2), Tone::Strong))
    }

    /// The label of a place that is shown, or the sign for more at one that is not.
    fn label_in(&self, shown: &BTreeSet<usize>, place: usize, side: Side) -> Option<Label> {
        if shown.contains(&place) {
            return (self.label)(place, side);
        }
        let has_more = self.overlay.places[place].contents[side] != Content::Nothing;
        has_more.then(|| Label::of(Line::of(MORE, Tone::Faint)))
    }

    /// Lays out the places that are `shown`, and their children. Each two subtrees are pushed as
    /// close together as their outlines allow.
    fn layout(&self, shown: &BTreeSet<usize>) -> Layout {
        let sides = self.sides.iter().copied();
        let children = |place: usize| self.overlay.places[place].children;
        let mut drawn = shown.clone();
        drawn.extend(shown.iter().flat_map(|&place| children(place)).flatten());

        // An outline has the span of each line of a subtree, whose top has its middle at 0.
        let mut outlines: BTreeMap<usize, Vec<Span>> = BTreeMap::new();
        let mut offsets = BTreeMap::new();
        for &place in drawn.iter().rev() {
            let labels = sides.clone().filter_map(|side| self.label_in(shown, place, side));
            let own = labels.map(|label| label.span()).fold((0, 0), union);
            let below = children(place).map(|child| outlines.remove(&child?));
            let (offset, outline) = join(own, below.map(Option::unwrap_or_default));
            offsets.insert(place, offset);
            outlines.insert(place, outline);
        }
        let titles = sides.map(|side| self.title(side).span());
        let (left, right) = outlines.into_values().flatten().chain(titles).fold((0, 0), union);

        let mut columns = BTreeMap::new();
        for &place in shown {
            let column = *columns.entry(place).or_insert(left.unsigned_abs());
            for (child, direction) in children(place).into_iter().zip([-1, 1]) {
                let beside = column.saturating_add_signed(direction * offsets[&place]);
                columns.extend(child.map(|child| (child, beside)));
            }
        }
        Layout { columns, width: (right - left + 1).unsigned_abs() }
    }

    /// The lines of each tree.
    pub fn blocks(&self, shown: &BTreeSet<usize>) -> Vec<Vec<Line>> {
        let layout = self.layout(shown);
        self.sides.iter().map(|&side| self.block(shown, &layout, side)).collect()
    }

    fn block(&self, shown: &BTreeSet<usize>, layout: &Layout, side: Side) -> Vec<Line> {
        let places = &self.overlay.places;
        let Some((&top, &top_column)) = layout.columns.first_key_value() else { return Vec::new() };
        let mut lines = Vec::new();
        let mut put = |row: usize, column: usize, label: Label| {
            lines.resize(lines.len().max(row + 1), Line::default());
            let line = std::mem::take(&mut lines[row]);
            lines[row] = line.pad_to(column - label.middle).join(label.line);
        };
        put(0, top_column, self.title(side));
        if top > 0 {
            put(1, top_column, Label::of(Line::of(MORE, Tone::Faint)));
        }
        for (&place, &column) in &layout.columns {
            let Some(label) = self.label_in(shown, place, side) else { continue };
            let row = 1 + usize::from(top > 0) + 2 * (places[place].depth - places[top].depth);
            put(row, column, label);
            let reaches = places[place].children.map(|child| {
                let distance = layout.columns.get(&child?)?.abs_diff(column);
                self.label_in(shown, child?, side).map(|_| distance)
            });
            if let Some(branches) = branches(reaches) {
                put(row + 1, column, branches);
            }
        }
        lines
    }
}

/// How far a node's children are to its sides, and its outline, given its `own` span and theirs.
fn join(own: Span, [left, right]: [Vec<Span>; 2]) -> (isize, Vec<Span>) {
    if left.is_empty() && right.is_empty() {
        return (0, vec![own]);
    }
    let distances = left.iter().zip(&right).map(|(left, right)| left.1 - right.0 + 1 + GAP);
    let offset = distances.map(|distance| (distance + 1) / 2).fold(MIN_OFFSET, isize::max);
    let reach = |outline: &[Span]| if outline.is_empty() { 0 } else { offset };
    let mut outline = vec![own, (-reach(&left), reach(&right))];
    for row in 0..left.len().max(right.len()) {
        let on_left = left.get(row).map(|span| (span.0 - offset, span.1 - offset));
        let on_right = right.get(row).map(|span| (span.0 + offset, span.1 + offset));
        outline.extend(on_left.into_iter().chain(on_right).reduce(union));
    }
    (offset, outline)
}

/// The line below a node, which leads to children that are so many columns to its sides.
fn branches(reaches: [Option<usize>; 2]) -> Option<Label> {
    let shaft = |reach: usize| "─".repeat(reach - 1);
    let text = match (reaches[LEFT], reaches[RIGHT]) {
        (None, None) => return None,
        (Some(left), None) => format!("┌{}┘", shaft(left)),
        (None, Some(right)) => format!("└{}┐", shaft(right)),
        (Some(left), Some(right)) => format!("┌{}┴{}┐", shaft(left), shaft(right)),
    };
    Some(Label { line: Line::of(&text, Tone::Faint), middle: reaches[LEFT].unwrap_or(0) })
}
