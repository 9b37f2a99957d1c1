//! The keys that come from comparisons: lengths, ranges, intervals, edges and ties.

use super::Tables;
use crate::draft::constraints::fact::{Fact, Property};
use crate::draft::constraints::graph::Graph;
use crate::draft::constraints::quantity::{Aspect, ONE, Quantity, Span};
use crate::draft::constraints::ties::{self, Relation, Tie};
use crate::problem::writer::Toml;
use crate::value::PlainType;

impl Tables<'_> {
    fn equalities(lower: Quantity, upper: Quantity) -> [Relation; 2] {
        [Relation { lower, upper, gap: 0 }, Relation { lower: upper, upper: lower, gap: 0 }]
    }

    pub(super) fn add_lengths(&mut self, param: usize) {
        let sides = Self::equalities(Aspect::Length.of(param), Aspect::ItemLength.of(param));
        let is_square = sides.iter().all(|side| self.relations.contains(side));
        let width = self.spans.of(Aspect::ItemLength.of(param));
        let is_fixed = width.low == width.high && width == self.spans.of(Aspect::Length.of(param));
        let is_board = (is_square || is_fixed || self.has(param, Property::Board))
            && !self.names.ty(param).holds_nodes();
        let keys = [
            (if is_board { "rows" } else { "len" }, Aspect::Length),
            ("cols", Aspect::ItemLength),
            ("cells", Aspect::TotalLength),
        ];
        for (key, aspect) in keys {
            let span = self.spans.of(aspect.of(param));
            if span.has_high() {
                self.set(param, key, Toml::bounds(span.low / ONE, span.high / ONE));
                self.held_spans.insert(aspect.of(param), span);
            }
        }
        if is_board && is_square {
            self.set(param, "square", Toml::yes());
            self.held_relations.extend(sides);
        }
        if is_board && !self.keys[param].is_empty() {
            self.held_facts.push(Fact::Has(param, Property::Board));
        }
    }

    pub(super) fn add_range(&mut self, param: usize) {
        let values = Aspect::Values.of(param);
        let stated = self.spans.of(values);
        if self.names.is_graph_node(param) {
            let high = self.held(Aspect::Length.of(param)).high;
            self.held_spans.insert(values, Span { low: ONE, high });
            return;
        }
        let (low, high): (i128, i128) = match self.names.ty(param).plain_leaf() {
            _ if !stated.has_low() && !stated.has_high() => return,
            PlainType::Int => (i32::MIN.into(), i32::MAX.into()),
            PlainType::UInt32 => (0, u32::MAX.into()),
            _ => (i64::MIN.into(), i64::MAX.into()),
        };
        let span = stated.within(Span { low: low * ONE, high: high * ONE });
        let range = if self.names.is_whole_number(values) {
            Toml::bounds(span.low / ONE, span.high / ONE)
        } else {
            Toml::list(&[span.low, span.high].map(|end| Toml::decimal(end as f64 / ONE as f64)))
        };
        self.set(param, "range", range);
        self.held_spans.insert(values, span);
    }

    pub(super) fn add_graph(&mut self, graph: &Graph) {
        let param = graph.param;
        self.set(param, "edges", graph.key(self.names));
        self.held_facts.extend(graph.properties.iter().map(|&one| Fact::Has(param, one)));
        let columns = [0, 1, 2].map(|at| Aspect::Column(at).of(param));
        let spans = [0, 1, 2].map(|at| graph.column(at, &self.spans));
        self.held_spans.extend(columns.into_iter().zip(spans));
        self.held_spans.insert(Aspect::Values.of(param), spans[0].hull(spans[2]));
        if graph.properties.contains(&Property::NoLoops) {
            self.held_facts.push(Fact::Differ(columns[0], columns[1]));
        }
        for Tie { relation, .. } in graph.ties() {
            self.held_relations.push(relation);
            if self.spans.width(param, self.names) == Some(2) {
                self.held_relations.push(Relation { lower: Aspect::Values.of(param), ..relation });
            }
        }
    }

    pub(super) fn add_intervals(&mut self, param: usize) {
        let ends = (Aspect::Column(0).of(param), Aspect::Column(1).of(param));
        let orders = self.relations.iter().filter(|one| (one.lower, one.upper) == ends);
        let Some(&order) = orders.max_by_key(|one| one.gap) else { return };
        if self.spans.width(param, self.names) == Some(2) && order.gap >= 0 {
            self.set(param, "intervals", Toml::yes());
            self.held_relations.push(order);
            if order.gap > 0 {
                self.set(param, "min_width", Toml::integer(order.gap));
                self.held_facts.push(Fact::Has(param, Property::NoLoops));
            }
        }
    }

    /// Makes a parameter a column or a cell of a board, if it is bounded by the board's width.
    pub(super) fn add_place(&mut self, param: usize) {
        let below = |own: Aspect, side: Aspect, board: usize| Relation {
            lower: own.of(param),
            upper: side.of(board),
            gap: 1,
        };
        let ty = self.names.ty(param);
        let starts_at_zero = self.spans.of(Aspect::Values.of(param)).low == 0;
        if !starts_at_zero {
            return;
        }
        for board in (0..self.keys.len()).filter(|&board| board != param) {
            let (key, wanted) = if ty.is_ints(0) {
                ("col_of", vec![below(Aspect::Values, Aspect::ItemLength, board)])
            } else {
                let row = below(Aspect::Column(0), Aspect::Length, board);
                ("cell_of", vec![row, below(Aspect::Column(1), Aspect::ItemLength, board)])
            };
            if self.has(board, Property::Board)
                && wanted.iter().all(|one| self.relations.contains(one))
                && self.set_name(param, key, board)
            {
                self.held_relations.extend(wanted);
            }
        }
    }

    pub(super) fn add_ties(&mut self, given: &[Tie]) {
        let is_held = |one: &&Relation| self.held_relations.iter().any(|held| held.implies(**one));
        let open: Vec<Relation> =
            self.relations.iter().filter(|one| !is_held(one)).copied().collect();
        let ties = ties::choose(&open, given, &self.spans, self.names);
        for tie in &ties {
            let (own, other) = tie.sides();
            let is_own_key = |relation: &Relation| {
                ties.iter().any(|one| one.relation == *relation && one.sides().0 == own)
            };
            let are_lengths = own.aspect == Aspect::Length && other.aspect == Aspect::Length;
            if are_lengths && Self::equalities(own, other).iter().all(is_own_key) {
                self.set_name(own.param, "same_len", other.param);
            } else {
                self.set(own.param, tie.key(), tie.bound(self.names));
            }
            self.held_relations.push(tie.relation);
        }
    }
}
