//! Drawing the values that a solution gets as linked nodes: lists, trees, graphs and arrays of them.

mod chain;
mod graph;
mod tree;

use chain::Chain;
pub use tree::NamedNode;

use super::alignment::Alignment;
use super::answer::Unmatched;
use super::layout::{Canvas, clip};
use super::pair::Pair;
use super::sides::Sides;
use super::sketch::Sketch;
use super::written::clipped;
use crate::diagnostic::text::{count, grouped};
use crate::problem::{AnswerSpec, Problem};
use crate::value::marker::Marker;
use crate::value::{Function, PlainType, Type, Value, flaw};

/// It stands where only the other side has a node.
const GHOST: &str = "·";
/// The width of the widest int.
const MAX_LABEL_WIDTH: usize = 11;
/// How many of an array's chains are drawn, and how many of its trees or graphs.
const MAX_CHAINS: usize = 8;
const MAX_BLOCKS: usize = 4;

/// What a node holds, or the marker that takes its place.
fn label(value: &Value) -> String {
    match Marker::read(value) {
        Some(_) => clip(&value.bare(), MAX_LABEL_WIDTH),
        None => clipped(value, MAX_LABEL_WIDTH),
    }
}

/// Whether any of a problem's parameters or results is made of nodes.
pub fn are_in(problem: &Problem) -> bool {
    problem.kind.functions().into_iter().flat_map(Function::types).any(Type::holds_nodes)
}

/// What a value of the type `ty` is called.
pub fn noun(ty: &Type) -> &'static str {
    match ty.plain() {
        _ if ty.item().is_some() => "array",
        PlainType::Tree => "tree",
        PlainType::Graph => "graph",
        _ => "list",
    }
}

/// Whether `value` is near enough to its type `ty` to be drawn as nodes.
fn can_draw(ty: &Type, value: &Value) -> bool {
    let items = value.items();
    let is_pair = |node: &Value| node.items().len() == 2 || Marker::read(node).is_some();
    if !ty.holds_nodes() || !ty.is_list() {
        return false;
    }
    if let Some(item_type) = ty.item() {
        return value.is_list() && items.iter().all(|item| can_draw(item_type, item));
    }
    let has_right_items = match ty.plain() {
        PlainType::Tree => tree::can_draw(value),
        PlainType::Graph => items.iter().all(Value::is_list),
        PlainType::RandomList => items.iter().all(is_pair),
        _ => true,
    };
    // A command may write null for no nodes.
    has_right_items && (value.is_list() || *value == Value::Null)
}

/// Whether `value` can be drawn as nodes, and is no empty array, which has nothing to draw.
pub fn is_worth_drawing(ty: &Type, value: &Value) -> bool {
    can_draw(ty, value) && (ty.item().is_none() || !value.items().is_empty())
}

/// Whether an `actual` answer can be set against the expected one as nodes.
pub fn can_compare(ty: &Type, actual: &Value) -> bool {
    let is_marker = matches!(Marker::read(actual), Some(Marker::Input | Marker::Values(_)));
    can_draw(ty, actual) || is_marker && ty.plain() == PlainType::Graph
}

/// Draws a value under the name `title`. In a tree, the `named` nodes are marked.
pub fn sketch(
    canvas: &Canvas,
    title: &str,
    ty: &Type,
    value: &Value,
    named: &[NamedNode<'_>],
) -> Sketch {
    let Some(item_type) = ty.item() else {
        return match ty.plain() {
            PlainType::Tree => tree::sketch(canvas, title, value, named),
            PlainType::Graph => graph::sketch(canvas, title, value),
            plain => Chain::of(value, plain == PlainType::RandomList).sketch(canvas, title),
        };
    };
    let items = value.items();
    let max_drawn = if noun(item_type) == "list" { MAX_CHAINS } else { MAX_BLOCKS };
    let mut all = Sketch::default();
    for (index, item) in items.iter().enumerate().take(max_drawn) {
        all.append(sketch(canvas, &format!("{title}[{index}]"), item_type, item, &[]));
    }
    let total = count(items.len(), noun(item_type));
    if items.len() > max_drawn {
        all.captions.push(format!("Showing {max_drawn} of the {total} of `{title}`."));
    }
    all
}

/// Draws two values of the type `ty` that differ, unless the actual one is not made of nodes.
pub fn compare(canvas: &Canvas, spec: &AnswerSpec, ty: &Type, pair: Pair<'_>) -> Option<Sketch> {
    let actual = pair.values.actual;
    if !can_compare(ty, actual) || actual == pair.values.expected {
        return None;
    }
    if let Some(item_type) = ty.item() {
        return Some(compare_arrays(canvas, spec, item_type, pair));
    }
    Some(match ty.plain() {
        PlainType::Tree => tree::compare(canvas, pair),
        PlainType::Graph => {
            let graphs = pair.values.map(|graph| spec.normalised(graph));
            graph::compare(
                canvas,
                pair.with(Sides { expected: &graphs.expected, actual: &graphs.actual }),
            )
        }
        plain => chain::compare(canvas, pair, plain == PlainType::RandomList),
    })
}

/// Draws the first item in which two arrays differ.
fn compare_arrays(canvas: &Canvas, spec: &AnswerSpec, item_type: &Type, pair: Pair<'_>) -> Sketch {
    // A subtree that is shared is no difference in itself.
    let in_full = |item: &Value| flaw::unfolded(item, item_type).unwrap_or_else(|| item.clone());
    let actual = Value::List(pair.items().actual.iter().map(in_full).collect());
    let unfolded = pair.with(Sides { actual: &actual, ..pair.values });
    let noun = noun(item_type);
    let mut remarks = Vec::from_iter(pair.lengths(pair.items().map(<[Value]>::len), noun));
    let mut drawn = Sketch::default();
    let indices = if spec.any_order {
        let unmatched = Unmatched::indices(spec, item_type, unfolded);
        let Sides { expected: missing, actual: extra } =
            unmatched.each_ref().map(|indices| grouped(indices.len()));
        remarks.push(format!("In any order, yours lacks {missing} and has {extra} extra."));
        if unmatched.expected.len() > 1 || unmatched.actual.len() > 1 {
            remarks.push("The first of each kind is drawn.".to_owned());
        }
        unmatched.map(|indices| indices.first().copied())
    } else {
        let first = Alignment::by_index(unfolded.items()).first_difference;
        remarks.push(format!("The {noun} at index {} is the first to differ.", grouped(first)));
        Sides::alike(Some(first))
    };
    let items = Sides::of(|side| pair.items()[side].get(indices[side]?));
    if let Sides { expected: Some(expected), actual: Some(actual) } = items
        && !spec.any_order
    {
        drawn = compare(canvas, spec, item_type, pair.with(Sides { expected, actual }))
            .unwrap_or_default();
    } else {
        for (title, item) in [("missing", items.expected), ("extra", items.actual)] {
            let Some(item) = item else { continue };
            drawn.append(sketch(canvas, title, item_type, item, &[]));
        }
    }
    remarks.append(&mut drawn.remarks);
    Sketch { remarks, ..drawn }
}
