//! Linked lists as chains, with an arrow back where one has a cycle, and with a row that says where
//! each random pointer leads.

use super::{GHOST, label};
use crate::diagnostic::text::{count, grouped};
use crate::report::alignment::Alignment;
use crate::report::highlight::{self, Highlight};
use crate::report::layout::{Canvas, Line, Tone, clip};
use crate::report::pair::{Pair, at_index};
use crate::report::sides::{Side, Sides};
use crate::report::sketch::Sketch;
use crate::report::strip::{Joint, Strip, StripRow};
use crate::value::Value;
use crate::value::marker::Marker;

/// The places of a node's value and of its random pointer in the pair that it is written as.
const VALUE: usize = 0;
const RANDOM: usize = 1;
const RANDOM_LABEL: &str = "  random";

#[derive(Clone, Copy)]
pub struct Chain<'a> {
    nodes: &'a [Value],
    /// The index of the node to which the last one leads.
    back_to: Option<usize>,
    has_random: bool,
}

impl<'a> Chain<'a> {
    /// Reads a list that may end in the marker of a cycle.
    pub fn of(list: &'a Value, has_random: bool) -> Self {
        let whole = Self { nodes: list.items(), back_to: None, has_random };
        let Some((last, nodes)) = list.items().split_last() else { return whole };
        match Marker::read(last) {
            Some(Marker::Again(index)) if index < nodes.len() => {
                Self { nodes, back_to: Some(index), has_random }
            }
            _ => whole,
        }
    }

    /// Draws it under the name `title`.
    pub fn sketch(self, canvas: &Canvas, title: &str) -> Sketch {
        let cell = |part| {
            move |index, width| Some(Line::of(&clip(&self.text(index, part)?, width), Tone::Plain))
        };
        let mut row = StripRow::new(title, Joint::Arrows, cell(VALUE));
        row.back_to = self.back_to.map(|index| (index, Tone::Accent));
        row.when_empty = "empty list";
        let mut rows = vec![row];
        if self.has_random && !self.nodes.is_empty() {
            rows.insert(0, index_row());
            rows.push(StripRow::new(RANDOM_LABEL, Joint::Spaces, cell(RANDOM)));
        }
        let mut strip = Strip::new(rows, self.nodes.len(), 0);
        strip.anchors.extend(self.back_to);
        strip.anchors.extend(self.nodes.len().checked_sub(1));
        let mut sketch = Sketch { lines: strip.draw(canvas.room()), ..Sketch::default() };
        if !strip.is_whole(canvas.room()) {
            sketch.captions.push(format!("`{title}` has {}.", count(self.nodes.len(), "node")));
        }
        sketch
    }

    /// How the value or the random pointer of the node at `index` is written.
    fn text(self, index: usize, part: usize) -> Option<String> {
        let node = self.nodes.get(index)?;
        if !self.has_random || !node.is_list() {
            return (part == VALUE).then(|| label(node));
        }
        Some(match node.items().get(part)? {
            Value::Int(target) if part == RANDOM => format!("#{target}"),
            other => label(other),
        })
    }

    /// Whether its nodes can be counted: it has no cycle, and does not run on into the input.
    fn has_end(self) -> bool {
        self.back_to.is_none() && self.nodes.last().and_then(Marker::read).is_none()
    }

    /// What it has at `index`, for use in a sentence.
    fn describe(self, index: usize, part: usize) -> String {
        let node = self.nodes.get(index);
        let shown = node.map(|node| node.items().get(part).unwrap_or(node));
        match (shown.and_then(Marker::read), self.text(index, part), self.back_to) {
            (Some(Marker::Input), ..) => "a node of the input".to_owned(),
            (Some(Marker::Outside), ..) => "a node outside the list".to_owned(),
            (_, Some(text), _) => text,
            (_, None, Some(target)) => format!("a pointer back to index {}", grouped(target)),
            (_, None, None) => "no more nodes".to_owned(),
        }
    }
}

/// The indices by which random pointers name their nodes.
fn index_row() -> StripRow<'static> {
    StripRow::new("", Joint::Spaces, |index, width| {
        Some(Line::of(&clip(&format!("#{index}"), width), Tone::Faint))
    })
}

/// Draws two lists, one above the other, so that the nodes which belong together line up.
pub fn compare(canvas: &Canvas, pair: Pair<'_>, has_random: bool) -> Sketch {
    let chains = pair.values.map(|list| Chain::of(list, has_random));
    let nodes = chains.map(|chain| chain.nodes);
    let have_ends = chains.expected.has_end() && chains.actual.has_end();
    // A pointer names its node by an index, and gaps would move those.
    let may_have_gaps = have_ends && !has_random;
    let alignment =
        if may_have_gaps { Alignment::with_gaps(nodes) } else { Alignment::by_index(nodes) };
    let comparison = Comparison { chains, alignment, colour: canvas.colour };
    let first = comparison.alignment.first_difference;

    let mut rows = Vec::from_iter(has_random.then(index_row));
    for side in Side::BOTH {
        rows.extend(comparison.rows(side, pair.labels[side]));
    }
    let mut strip = Strip::new(rows, comparison.alignment.column_count(), first);
    for chain in [chains.expected, chains.actual] {
        strip.anchors.extend(chain.back_to.into_iter().flat_map(|to| [chain.nodes.len() - 1, to]));
    }
    let mut remarks = Vec::new();
    if have_ends {
        remarks.extend(pair.lengths(nodes.map(<[Value]>::len), "node"));
    }
    remarks.push(comparison.first_difference(pair));
    Sketch { lines: strip.draw(canvas.room()), remarks, ..Sketch::default() }
}

struct Comparison<'a> {
    chains: Sides<Chain<'a>>,
    alignment: Alignment<'a>,
    colour: bool,
}

impl Comparison<'_> {
    fn rows(&self, side: Side, title: &str) -> Vec<StripRow<'_>> {
        let chain = self.chains[side];
        let cells = |part| move |column, width| self.cell(side, part, column, width);
        let mut row = StripRow::new(title, Joint::Arrows, cells(VALUE));
        row.back_to = chain.back_to.map(|index| (index, Tone::Bad));
        let mut rows = vec![row];
        if chain.has_random && !chain.nodes.is_empty() {
            rows.push(StripRow::new(RANDOM_LABEL, Joint::Spaces, cells(RANDOM)));
        }
        rows
    }

    fn cell(&self, side: Side, part: usize, column: usize, width: usize) -> Option<Line> {
        let chain = self.chains[side];
        let width = width.saturating_sub(Highlight::WIDTH);
        if self.alignment.index(column, side).is_none() {
            // A list that ends too soon has a ghost where its next node should be.
            let previous = column.checked_sub(1).map(|column| self.alignment.index(column, side));
            let last = chain.nodes.len().checked_sub(1).map(Some);
            let ghost = clip(if column == 0 { "empty" } else { GHOST }, width);
            let is_ghost = part == VALUE && previous == last && chain.has_end();
            return is_ghost.then(|| side.mark().around(&ghost, self.colour));
        }
        let texts = self.texts(column, part);
        let mark = (texts.expected != texts.actual).then_some(side.mark());
        Some(highlight::node(&clip(texts[side].as_ref()?, width), mark, self.colour))
    }

    fn texts(&self, column: usize, part: usize) -> Sides<Option<String>> {
        Sides::of(|side| self.chains[side].text(self.alignment.index(column, side)?, part))
    }

    fn first_difference(&self, pair: Pair<'_>) -> String {
        let first = self.alignment.first_difference;
        let Sides { expected: wanted, actual: found } = self.texts(first, VALUE);
        let (part, place) = if wanted.is_some() && wanted == found {
            (RANDOM, format!("the random pointer of #{first}"))
        } else {
            (VALUE, at_index(first))
        };
        pair.first_difference(&place, self.chains.map(|chain| chain.describe(first, part)))
    }
}
