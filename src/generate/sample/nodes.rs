//! Drawing trees, graphs and lists with random pointers.

use super::{KnownArguments, Palette, Plan, Sampler};
use crate::generate::{Domain, graphs, trees};
use crate::problem::edges::rows_of_edges;
use crate::problem::{Bounds, Constraint};
use crate::value::shape::Shape;
use crate::value::tree::Tree;
use crate::value::{Type, Value};

/// The shape of a full-sized tree, for each texture.
const FULL_SHAPES: [Shape; 4] = [Shape::Complete, Shape::Random, Shape::Left, Shape::Lopsided];
/// The shapes of small trees, each as often as it is to be drawn.
const SMALL_SHAPES: [Shape; 13] = [
    Shape::Random,
    Shape::Random,
    Shape::Random,
    Shape::Random,
    Shape::Bushy,
    Shape::Bushy,
    Shape::Bushy,
    Shape::Lopsided,
    Shape::Complete,
    Shape::Left,
    Shape::Right,
    Shape::Zigzag,
    Shape::Winding,
];

impl Sampler<'_> {
    /// How many nodes a value is to have. A side of 8 makes a board large enough for most faults,
    /// but a tree of 8 nodes has only four levels, so some small ones get more.
    fn node_count(&mut self, bounds: Option<Bounds>) -> usize {
        let is_doubled = matches!(self.plan, Plan::Small(..=8)) && self.random.chance(0.3);
        self.length(bounds, self.plan.size() * if is_doubled { 2 } else { 1 }, false)
    }

    pub(super) fn shape(&mut self, nodes: usize) -> Tree {
        let shape = match self.plan {
            Plan::Small(_) => *self.random.pick(&SMALL_SHAPES),
            Plan::Thin { tall: true, .. } => Shape::Right,
            Plan::Thin { tall: false, .. } => Shape::Zigzag,
            Plan::Full { texture, .. } => FULL_SHAPES[texture],
        };
        shape.tree(nodes, &mut self.random)
    }

    /// A tree that is like one of the arguments `so_far`, or else one of its own.
    pub(super) fn tree_param(
        &mut self,
        constraint: &Constraint,
        so_far: &KnownArguments<'_>,
    ) -> Value {
        let earlier = so_far.iter().rfind(|(param, _)| param.ty.is_tree());
        let palette = self.palette(&Type::Int, constraint);
        if let Some((_, earlier)) = earlier
            && self.random.chance(0.7)
        {
            let alike = self.tree_like(&Tree::of(earlier), &palette.domain);
            if constraint.len.is_none_or(|bounds| bounds.range().contains(&alike.length())) {
                return alike;
            }
        }
        self.tree(constraint.len, constraint, &palette)
    }

    /// A copy of `tree` or of one of its subtrees, often with one change.
    fn tree_like(&mut self, tree: &Tree, domain: &Domain) -> Value {
        let top = if self.random.chance(0.5) { 0 } else { self.random.below(tree.nodes.len()) };
        let copy = tree.subtree(tree.root().map(|_| top));
        if self.random.chance(0.5) {
            return copy;
        }
        trees::changed(&copy, domain, 0.5, &mut self.random)
    }

    pub(super) fn tree(
        &mut self,
        bounds: Option<Bounds>,
        constraint: &Constraint,
        palette: &Palette,
    ) -> Value {
        let nodes = self.node_count(bounds);
        // Many faults show only on a search tree, or on one that narrowly fails to be one.
        let is_ordered = constraint.search_tree || self.random.chance(0.3);
        let distinct = constraint.distinct || is_ordered && palette.domain.len() >= nodes as u64;
        let values = if distinct {
            self.distinct_cells(nodes, &palette.domain)
        } else {
            (0..nodes).map(|_| self.cell(constraint, palette)).collect()
        };
        let mut tree = self.shape(values.len());
        for (node, value) in tree.nodes.iter_mut().zip(values) {
            node.value = value;
        }
        if is_ordered {
            tree.sort();
        }
        if is_ordered && !constraint.distinct && self.random.chance(0.5) {
            trees::change_value(&mut tree, &palette.domain, &mut self.random);
        }
        tree.to_value()
    }

    pub(super) fn graph(&mut self, constraint: &Constraint) -> Value {
        let nodes = self.node_count(constraint.len);
        let extra = self.extra_edges(nodes);
        let mut edges = self.spanning_tree(nodes);
        graphs::add_edges(&mut edges, nodes, extra, &graphs::SIMPLE, &mut self.random);
        graphs::scramble(&mut edges, nodes, &mut self.random);
        rows_of_edges(&edges, nodes)
    }

    pub(super) fn random_list(&mut self, constraint: &Constraint) -> Value {
        let palette = self.palette(&Type::Int, constraint);
        let nodes = self.node_count(constraint.len);
        let share_of_nulls = *self.random.pick(&[0.0, 0.3, 0.3, 0.8]);
        let node = |_| {
            let target = Value::Int(self.random.below(nodes) as i64);
            let random = if self.random.chance(share_of_nulls) { Value::Null } else { target };
            Value::list(vec![self.cell(constraint, &palette), random])
        };
        Value::List((0..nodes).map(node).collect())
    }
}
