//! Drawing the edges of a graph.

use super::{MAX_CELLS, Plan, Sampler};
use crate::generate::graphs::{self, Allowed};
use crate::problem::edges::{Edges, Ends, GraphShape};
use crate::problem::{Bounds, Constraint, Find};
use crate::value::Value;

impl Sampler<'_> {
    /// A path, a star or any other tree, with each edge from a lower node to a higher one.
    pub(super) fn spanning_tree(&mut self, nodes: usize) -> Vec<Ends> {
        let kind = match self.plan {
            Plan::Thin { tall, .. } => usize::from(!tall),
            Plan::Small(_) | Plan::Full { .. } => self.random.below(6),
        };
        let parent = |node: usize| match kind {
            0 => node - 1,
            1 => 0,
            _ => self.random.below(node),
        };
        (1..nodes).map(parent).zip(1..).collect()
    }

    /// How many edges a graph is to have beyond those of a tree.
    pub(super) fn extra_edges(&mut self, nodes: usize) -> usize {
        let all_pairs = nodes.saturating_mul(nodes);
        let choices = [0, 1, nodes / 2, all_pairs];
        let wanted = match self.plan {
            Plan::Thin { .. } => 0,
            Plan::Full { texture, .. } => choices[texture],
            Plan::Small(_) => *self.random.pick(&choices),
        };
        let is_small = matches!(self.plan, Plan::Small(_));
        wanted.min(if is_small { 3 * nodes } else { MAX_CELLS / 4 })
    }

    /// `constraint` has the bounds on the number of edges, as they are given the other inputs.
    pub(super) fn edge_list(
        &mut self,
        spec: &Edges,
        constraint: &Constraint,
        find: Find<'_, '_>,
    ) -> Value {
        let nodes = spec.node_count(find).unwrap_or(0).min(MAX_CELLS);
        let Bounds { low, high } = constraint.outer().unwrap_or(Bounds { low: 0, high: MAX_CELLS });
        let mut edges = self.spanning_tree(nodes);
        if matches!(spec.shape, GraphShape::Any | GraphShape::Acyclic) && self.random.chance(0.5) {
            let share_kept = *self.random.pick(&[0.3, 0.6, 0.9]);
            edges.retain(|_| self.random.chance(share_kept));
        }
        let must_be_forest =
            spec.shape == GraphShape::Tree || spec.shape == GraphShape::Acyclic && !spec.directed;
        // While every edge leads to a higher node, there is no directed cycle.
        let only_upwards = spec.shape == GraphShape::Acyclic || self.random.chance(0.4);
        if !must_be_forest {
            let extra = self.extra_edges(nodes).max(low.saturating_sub(edges.len()));
            let allowed = Allowed {
                loops: spec.loops && !only_upwards && self.random.chance(0.3),
                repeats: spec.repeats,
                downwards: spec.directed && !only_upwards,
            };
            let extra = extra.min(high.saturating_sub(edges.len()));
            graphs::add_edges(&mut edges, nodes, extra, &allowed, &mut self.random);
        }
        edges.truncate(high);
        if self.random.chance(0.8) {
            graphs::scramble(&mut edges, nodes, &mut self.random);
        }
        let may_turn = !spec.directed && self.random.chance(0.7);
        let is_light = matches!(self.plan, Plan::Small(_)) && self.random.chance(0.7);
        let written = edges.into_iter().map(|(from, to)| {
            let is_turned = may_turn && self.random.chance(0.5);
            let ends = if is_turned { [to, from] } else { [from, to] };
            let weight = spec.weight.map(|[low, high]| {
                let high = if is_light { high.min(low.saturating_add(5)) } else { high };
                self.random.between(low, high)
            });
            let numbers = ends.into_iter().map(|end| spec.first + end as i64).chain(weight);
            Value::List(numbers.map(Value::Int).collect())
        });
        Value::List(written.collect())
    }
}
