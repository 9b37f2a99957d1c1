//! Telling that a list of tuples is the edges of a graph, and writing its `edges` key.

use super::fact::{Comparison, Fact, Property};
use super::names::Names;
use super::quantity::{Aspect, Expression, ONE, Span};
use super::spans::Spans;
use super::ties::{self, Relation, Tie};
use crate::problem::writer::{Entry, Toml};

/// The most nodes for which a bound on the edges is tried, number by number.
const MAX_NODES_TRIED: i128 = 200_000;

pub struct Graph {
    pub param: usize,
    /// The bound on both ends of an edge.
    last_node: Relation,
    first_node: i128,
    weight: Option<Span>,
    /// What the key enforces.
    pub properties: Vec<Property>,
}

impl Graph {
    pub fn find(
        param: usize,
        facts: &[&Fact],
        relations: &[Relation],
        spans: &Spans,
        names: &Names<'_>,
    ) -> Option<Self> {
        use Property::{Acyclic, Connected, Directed, NoLoops, NoRepeatedEdges, Tree, Undirected};
        let is_table = names.ty(param).is_ints(2) && !names.ty(param).holds_nodes();
        let width =
            spans.width(param, names).filter(|width| is_table && (2..=3).contains(width))?;
        let [from, to, weight] = [0, 1, 2].map(|at| Aspect::Column(at).of(param));
        let last_node = ties::shared_bound(param, 0..2, relations, names)?;
        let first_node = spans.of(from).hull(spans.of(to)).low / ONE;
        let weight = (width == 3).then(|| spans.of(weight));
        let has = |property| facts.contains(&&Fact::Has(param, property));
        let is_ordered = relations.iter().any(|one| one.lower == from && one.upper == to);
        let has_shape = has(Tree) || has(Acyclic) || has(Connected);

        let shape = [Acyclic, Connected].into_iter().find(|&shape| has(shape));
        let mut properties: Vec<Property> = shape.into_iter().collect();
        if has(Tree) || has(Acyclic) && has(Connected) && !has(Directed) {
            properties = vec![Tree, Acyclic, Connected, NoLoops, NoRepeatedEdges];
        }
        if has(NoLoops) || has(Acyclic) || facts.contains(&&Fact::Differ(from, to)) {
            properties.push(NoLoops);
        }
        let is_distinct = has(Property::Distinct) || has(Property::DistinctPairs);
        if has(NoRepeatedEdges) || has(Tree) || is_distinct {
            properties.extend([NoRepeatedEdges, Property::Distinct, Property::DistinctPairs]);
        }
        // A pair that is only said to be unique may occur in both directions.
        if has(Directed) || !has(Undirected) && is_distinct {
            properties.push(Directed);
        }
        // Pairs whose ends are in order are better made as intervals, and those of which nothing
        // else is said need no more than their bounds.
        let is_needed = has_shape
            || has(NoRepeatedEdges)
            || !is_ordered && (width == 3 || !properties.is_empty());
        let is_possible = (0..=1).contains(&first_node)
            && weight.is_none_or(Span::is_closed)
            && names.can_refer(param, last_node.upper.param);
        (is_needed && is_possible).then_some(Self {
            param,
            last_node,
            first_node,
            weight,
            properties,
        })
    }

    /// The bounds that the key puts on the two ends of an edge.
    pub fn ties(&self) -> [Tie; 2] {
        [0, 1].map(|at| {
            let relation = Relation { lower: Aspect::Column(at).of(self.param), ..self.last_node };
            Tie { relation, is_at_most: true }
        })
    }

    /// What the key allows in a column, given the span of the bound on the nodes.
    pub fn column(&self, at: usize, spans: &Spans) -> Span {
        let high = spans.of(self.last_node.upper).high - self.last_node.gap * ONE;
        match self.weight {
            Some(weight) if at == 2 => weight,
            _ => Span { low: self.first_node * ONE, high },
        }
    }

    /// Whether the key alone makes `comparison` true, as it does `edges.length <= n * (n - 1) / 2`
    /// where no two edges join the same nodes.
    pub fn limits_its_length(&self, comparison: &Comparison, spans: &Spans) -> bool {
        let has = |property| self.properties.contains(&property);
        let bound = self.last_node.upper;
        let Span { low, high } = spans.of(bound);
        let holds_at = |value: i128| {
            let nodes = value + 1 - self.first_node - self.last_node.gap;
            let ways = if has(Property::Directed) && !has(Property::Acyclic) { 2 } else { 1 };
            let loops = if has(Property::NoLoops) { 0 } else { nodes };
            let point = Span { low: value * ONE, high: value * ONE };
            let allowed =
                comparison.upper.span(&|one| if one == bound { point } else { Span::ANY });
            (nodes * (nodes - 1) / 2 * ways + loops) * ONE + i128::from(comparison.is_strict)
                <= allowed.low
        };
        comparison.lower == Expression::Quantity(Aspect::Length.of(self.param))
            && has(Property::NoRepeatedEdges)
            && low >= 0
            && high <= MAX_NODES_TRIED * ONE
            && (low / ONE..=high / ONE).all(holds_at)
    }

    pub fn key(&self, names: &Names<'_>) -> Toml {
        let has = |property| self.properties.contains(&property);
        let offset = 1 - self.first_node - self.last_node.gap;
        let mut keys = vec![Entry::new("nodes", ties::term(self.last_node.upper, offset, names))];
        let shapes = [
            (Property::Tree, "tree"),
            (Property::Acyclic, "acyclic"),
            (Property::Connected, "connected"),
        ];
        let shape = shapes.into_iter().find(|&(shape, _)| has(shape));
        keys.extend(shape.map(|(_, name)| Entry::new("shape", Toml::text(name))));
        if self.first_node == 1 {
            keys.push(Entry::new("first", Toml::integer(1)));
        }
        let flags = [
            ("directed", has(Property::Directed)),
            ("loops", !has(Property::NoLoops)),
            ("repeats", !has(Property::NoRepeatedEdges)),
        ];
        for (key, is_set) in flags {
            if is_set {
                keys.push(Entry::flag(key));
            }
        }
        if let Some(span) = self.weight {
            keys.push(Entry::new("weight", Toml::bounds(span.low / ONE, span.high / ONE)));
        }
        Toml::inline_table(&keys)
    }
}
