//! Binary trees, drawn from the root down: one with some nodes named, or two that are compared.

mod overlay;
mod view;

use std::collections::{BTreeSet, HashSet};

use overlay::{Content, Overlay};
use view::{Label, View};

use super::{GHOST, label};
use crate::diagnostic::text::{count, grouped};
use crate::report::highlight::{self, Highlight};
use crate::report::layout::{Canvas, Line, Tone, clip};
use crate::report::pair::Pair;
use crate::report::sides::{Side, Sides};
use crate::report::sketch::Sketch;
use crate::value::Value;
use crate::value::marker::Marker;
use crate::value::tree::Tree;

/// The note on a node to which a second pointer leads.
const TARGET: &str = "←";

/// The side on which a tree stands that is compared with nothing.
const ALONE: Side = Side::Expected;

/// A node that an argument or an answer names by its value.
#[derive(Clone, Copy)]
pub struct NamedNode<'a> {
    pub name: &'a str,
    pub value: &'a Value,
    pub mark: Highlight,
}

pub fn can_draw(value: &Value) -> bool {
    overlay::read(value).is_some()
}

/// Draws one tree. If it does not fit, it is drawn around the first of the `named` nodes.
pub fn sketch(canvas: &Canvas, title: &str, tree: &Value, named: &[NamedNode<'_>]) -> Sketch {
    let room = canvas.room();
    let overlay = Overlay::of(Sides {
        expected: overlay::read(tree).unwrap_or_default(),
        actual: Tree::default(),
    });
    if overlay.places.is_empty() {
        let title = Line::of(&clip(title, room), Tone::Strong);
        let block = vec![title, Line::of("empty tree", Tone::Faint)];
        return Sketch { blocks: vec![block], ..Sketch::default() };
    }
    let place_of = |value: &Value| {
        overlay.places.iter().position(|place| {
            matches!(place.contents[ALONE], Content::Node(number) if overlay.value(ALONE, number) == value)
        })
    };
    let named: Vec<(usize, &NamedNode<'_>)> =
        named.iter().filter_map(|node| Some((place_of(node.value)?, node))).collect();
    let pointers = SecondPointers::of(&overlay, ALONE);
    let label = |place: usize, side: Side| {
        let here = named.iter().filter(|(at, _)| *at == place).map(|(_, node)| node);
        let mut signs: Vec<(&str, Highlight)> = here.map(|node| (node.name, node.mark)).collect();
        signs.extend(pointers.targets.contains(&place).then_some((TARGET, Highlight::Pointed)));
        let mark = signs.first().map(|(_, mark)| *mark);
        let names: Vec<&str> = signs.iter().map(|(name, _)| *name).collect();
        let line = highlight::node(&text_at(&overlay, place, side)?, mark, canvas.colour);
        Some(Label::of(line).with_note(&names.join(", "), room))
    };
    let view = View {
        overlay: &overlay,
        sides: &[ALONE],
        titles: Sides::alike(title),
        label: &label,
        room,
    };
    let shown = view.choose(named.first().map_or(0, |(place, _)| *place));

    let mut captions = Vec::new();
    if shown.len() < overlay.places.len() {
        let total = count(overlay.places.len(), "node");
        captions.push(format!("Showing {} of the {total} of `{title}`.", shown.len()));
        for &(place, node) in &named {
            captions.push(format!("`{}` is {}.", node.name, overlay.path_to(place)));
        }
    }
    captions.extend(pointers.caption(&overlay, &shown));
    Sketch { blocks: view.blocks(&shown), captions, ..Sketch::default() }
}

/// Draws two trees that differ. If they do not fit, they are drawn around the first difference.
pub fn compare(canvas: &Canvas, pair: Pair<'_>) -> Sketch {
    let room = canvas.room();
    let overlay = Overlay::of(pair.values.map(|tree| overlay::read(tree).unwrap_or_default()));
    let pointers = SecondPointers::of(&overlay, Side::Actual);
    let label = |place: usize, side: Side| {
        let text = text_at(&overlay, place, side).or_else(|| ghost_at(&overlay, place, side))?;
        let is_target = side == Side::Actual && pointers.targets.contains(&place);
        let difference = overlay.places[place].differs.then_some(side.mark());
        let mark = difference.or(is_target.then_some(Highlight::Pointed));
        let note = if is_target { TARGET } else { "" };
        Some(Label::of(highlight::node(&text, mark, canvas.colour)).with_note(note, room))
    };
    let first = overlay.places.iter().position(|place| place.differs);
    let view =
        View { overlay: &overlay, sides: &Side::BOTH, titles: pair.labels, label: &label, room };
    let shown = view.choose(first.unwrap_or(0));

    let mut sketch = Sketch { blocks: view.blocks(&shown), ..Sketch::default() };
    if shown.len() < overlay.places.len() {
        sketch.captions.push("Showing the nodes around the first difference.".to_owned());
    }
    sketch.captions.extend(pointers.caption(&overlay, &shown));
    if let Some(first) = first {
        // What lies below a stray pointer is unknown, so it cannot be counted.
        let has_markers = pair.items().actual.iter().any(|item| Marker::read(item).is_some());
        if !has_markers {
            sketch.remarks.extend(tally(&overlay));
        }
        let contents = Sides::of(|side| describe(&overlay, first, side));
        sketch.remarks.push(pair.first_difference(&overlay.path_to(first), contents));
    }
    sketch
}

/// The pointers that close a cycle or share a node.
struct SecondPointers {
    /// The place of the first, and that of the node to which it leads.
    first: Option<(usize, usize)>,
    /// The places to which they lead.
    targets: HashSet<usize>,
}

impl SecondPointers {
    fn of(overlay: &Overlay, side: Side) -> Self {
        let pointer = |at: usize| match overlay.places[at].contents[side] {
            Content::Pointer(number) => Some((at, overlay.place_of(side, number))),
            Content::Nothing | Content::Node(_) => None,
        };
        let all = (0..overlay.places.len()).filter_map(pointer);
        Self { first: all.clone().next(), targets: all.map(|(_, target)| target).collect() }
    }

    /// Explains the signs, or gives the first pointer in words if it is not among those `shown`.
    fn caption(&self, overlay: &Overlay, shown: &BTreeSet<usize>) -> Option<String> {
        let (from, to) = self.first?;
        if shown.contains(&from) && shown.contains(&to) {
            return Some(format!("→ is a second pointer to the node that has a {TARGET}."));
        }
        let [from, to] = [from, to].map(|place| overlay.path_to(place));
        Some(format!("The pointer {from} leads to the node {to}."))
    }
}

fn text_at(overlay: &Overlay, place: usize, side: Side) -> Option<String> {
    match overlay.places[place].contents[side] {
        Content::Nothing => None,
        Content::Node(number) => Some(label(overlay.value(side, number))),
        Content::Pointer(number) => Some(format!("→ {}", label(overlay.value(side, number)))),
    }
}

/// What stands where only the other tree has a node, if this one could have had one there.
fn ghost_at(overlay: &Overlay, place: usize, side: Side) -> Option<String> {
    let Some(parent) = overlay.places[place].parent else { return Some("empty tree".to_owned()) };
    let Content::Node(number) = overlay.places[parent].contents[side] else { return None };
    Marker::read(overlay.value(side, number)).is_none().then(|| GHOST.to_owned())
}

/// What a tree has at a place, for use in a sentence.
fn describe(overlay: &Overlay, place: usize, side: Side) -> String {
    match overlay.places[place].contents[side] {
        Content::Nothing => "no node".to_owned(),
        Content::Node(number) => match Marker::read(overlay.value(side, number)) {
            Some(Marker::Input) => "a node of the input".to_owned(),
            _ => label(overlay.value(side, number)),
        },
        Content::Pointer(number) => {
            format!("a second pointer to node {}", label(overlay.value(side, number)))
        }
    }
}

/// Says how many nodes differ, are missing and are extra, unless there is just one in all.
fn tally(overlay: &Overlay) -> Option<String> {
    let differing = overlay.places.iter().filter(|place| place.differs);
    let all = differing.clone().count();
    if all <= 1 {
        return None;
    }
    let empty_on = |side: Side| {
        differing.clone().filter(|place| place.contents[side] == Content::Nothing).count()
    };
    let missing = empty_on(Side::Actual);
    let extra = empty_on(Side::Expected);
    let mut clauses: Vec<String> = Vec::new();
    for (total, singular, plural) in [
        (all - missing - extra, "differs", "differ"),
        (missing, "is missing", "are missing"),
        (extra, "is extra", "are extra"),
    ] {
        if total > 0 {
            let subject = if clauses.is_empty() { count(total, "node") } else { grouped(total) };
            clauses.push(format!("{subject} {}", if total == 1 { singular } else { plural }));
        }
    }
    Some(clauses.join(", ") + ".")
}
