//! Two trees laid over each other, so that each place is known by its path from the root.
//!
//! A tree may be 100,000 levels deep, so nothing here is recursive.

use crate::diagnostic::text::{count, grouped};
use crate::report::sides::{Side, Sides};
use crate::value::Value;
use crate::value::marker::Marker;
use crate::value::tree::{LEFT, RIGHT, Tree};

/// A path with more runs of steps to one side than this has its middle left out.
const MAX_RUNS: usize = 8;

/// What one tree has at a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Nothing,
    Node(usize),
    /// A second pointer to the node with this number, which is at an earlier place.
    Pointer(usize),
}

pub struct Place {
    pub contents: Sides<Content>,
    pub parent: Option<usize>,
    pub children: [Option<usize>; 2],
    pub depth: usize,
    pub differs: bool,
    /// It is at or below a second pointer that leads to just what is expected here.
    is_shared_rightly: bool,
}

pub struct Overlay {
    trees: Sides<Tree>,
    /// Every place at which either tree has something, in level order.
    pub places: Vec<Place>,
    /// For each tree, the place of each of its nodes.
    node_places: Sides<Vec<Option<usize>>>,
}

/// Reads a tree that may hold markers. One of the input's nodes becomes a leaf.
pub fn read(value: &Value) -> Option<Tree> {
    let is_input = |item: &Value| Marker::read(item) == Some(Marker::Input);
    let mut items = value.items().to_vec();
    let inputs: Vec<usize> = (1..items.len()).filter(|&at| is_input(&items[at])).collect();
    for &at in &inputs {
        items[at] = Value::Null;
    }
    let mut tree = Tree::read(&items).ok()?;
    let node_count = tree.nodes.len();
    for at in inputs {
        let leaf = tree.add(value.items()[at].clone());
        tree.nodes[..node_count].get_mut((at - 1) / 2)?.children[(at - 1) % 2] = Some(leaf);
    }
    Some(tree)
}

impl Overlay {
    pub fn of(trees: Sides<Tree>) -> Self {
        let node_places = trees.each_ref().map(|tree| vec![None; tree.nodes.len()]);
        let roots = trees.each_ref().map(Tree::root);
        let mut overlay = Self { trees, places: Vec::new(), node_places };
        overlay.add(roots, None);
        let mut parent = 0;
        while parent < overlay.places.len() {
            for turn in [LEFT, RIGHT] {
                let children = Sides::of(|side| match overlay.places[parent].contents[side] {
                    Content::Node(number) => overlay.trees[side].nodes[number].children[turn],
                    Content::Nothing | Content::Pointer(_) => None,
                });
                overlay.places[parent].children[turn] = overlay.add(children, Some(parent));
            }
            parent += 1;
        }
        overlay
    }

    /// Adds the place at which the trees have the nodes with these `numbers`, if either has one.
    fn add(&mut self, numbers: Sides<Option<usize>>, parent: Option<usize>) -> Option<usize> {
        numbers.expected.or(numbers.actual)?;
        let place = self.places.len();
        let contents = Sides::of(|side| match numbers[side] {
            None => Content::Nothing,
            Some(number) if *self.node_places[side][number].get_or_insert(place) == place => {
                Content::Node(number)
            }
            Some(number) => Content::Pointer(number),
        });
        let above = parent.map(|parent| &self.places[parent]);
        let is_shared_rightly = above.is_some_and(|above| above.is_shared_rightly)
            || matches!(contents.actual, Content::Pointer(_)) && self.are_equal(numbers);
        let has_equal_nodes = matches!((contents.expected, contents.actual), (Content::Node(wanted), Content::Node(found))
            if self.value(Side::Expected, wanted) == self.value(Side::Actual, found));
        self.places.push(Place {
            contents,
            parent,
            children: [None, None],
            depth: above.map_or(0, |above| above.depth + 1),
            differs: !has_equal_nodes && !is_shared_rightly,
            is_shared_rightly,
        });
        Some(place)
    }

    /// Whether the same hangs from both nodes. It ends, since the expected tree has no cycle.
    fn are_equal(&self, numbers: Sides<Option<usize>>) -> bool {
        let mut pairs = vec![numbers];
        while let Some(numbers) = pairs.pop() {
            let nodes = Sides::of(|side| Some(&self.trees[side].nodes[numbers[side]?]));
            match (nodes.expected, nodes.actual) {
                (None, None) => {}
                (Some(wanted), Some(found)) if wanted.value == found.value => {
                    pairs.extend([LEFT, RIGHT].map(|at| Sides {
                        expected: wanted.children[at],
                        actual: found.children[at],
                    }));
                }
                _ => return false,
            }
        }
        true
    }

    pub fn value(&self, side: Side, number: usize) -> &Value {
        &self.trees[side].nodes[number].value
    }

    pub fn place_of(&self, side: Side, number: usize) -> usize {
        self.node_places[side][number].unwrap_or(0)
    }

    /// Where a place is, for use in a sentence: "2 steps from the root (left, right)".
    pub fn path_to(&self, place: usize) -> String {
        let mut runs: Vec<(&str, usize)> = Vec::new();
        let mut child = place;
        while let Some(parent) = self.places[child].parent {
            let is_left = self.places[parent].children[LEFT] == Some(child);
            let turn = if is_left { "left" } else { "right" };
            match runs.last_mut() {
                Some((last, steps)) if *last == turn => *steps += 1,
                _ => runs.push((turn, 1)),
            }
            child = parent;
        }
        runs.reverse();
        let spell = |runs: &[(&str, usize)]| {
            let run = |&(turn, steps): &(&str, usize)| match steps {
                1 | 2 => vec![turn; steps].join(", "),
                _ => format!("{turn} {} times", grouped(steps)),
            };
            runs.iter().map(run).collect::<Vec<_>>().join(", ")
        };
        let turns = match runs[..] {
            [] => return "at the root".to_owned(),
            [(turn, 1)] => return format!("at the root's {turn} child"),
            _ if runs.len() <= MAX_RUNS => spell(&runs),
            _ => {
                let (start, end) = (&runs[..MAX_RUNS / 2], &runs[runs.len() - MAX_RUNS / 2..]);
                format!("{}, …, {}", spell(start), spell(end))
            }
        };
        format!("{} from the root ({turns})", count(self.places[place].depth, "step"))
    }
}
