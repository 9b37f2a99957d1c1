//! Turning facts into `[input.NAME]` tables, and telling which facts those tables enforce.

use std::collections::BTreeMap;

use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::fact::{Comparison, Fact, Property};
use super::graph::Graph;
use super::names::Names;
use super::quantity::{Aspect, Number, ONE, Quantity, Span};
use super::spans::Spans;
use super::ties::{self, Relation, Tie};
use crate::value::PlainType;

pub struct Tables<'a> {
    names: &'a Names<'a>,
    facts: &'a [&'a Fact],
    /// What the facts say, which may be more than the keys can.
    spans: Spans,
    relations: Vec<Relation>,
    /// The keys of each parameter, with their values.
    keys: Vec<Vec<(&'static str, String)>>,
    /// What the keys enforce.
    held_spans: BTreeMap<Quantity, Span>,
    held_relations: Vec<Relation>,
    held_facts: Vec<Fact>,
}

impl<'a> Tables<'a> {
    pub fn new(facts: &'a [&'a Fact], names: &'a Names<'a>) -> Self {
        let mut tables = Self {
            names,
            facts,
            spans: Spans::new(facts, names),
            relations: Relation::all(facts, names),
            keys: vec![Vec::new(); names.params.len()],
            held_spans: BTreeMap::new(),
            held_relations: Vec::new(),
            held_facts: Vec::new(),
        };
        let mut given = Vec::new();
        for param in 0..names.params.len() {
            tables.add_lengths(param);
            match Graph::find(param, facts, &tables.relations, &tables.spans, names) {
                Some(graph) => {
                    given.extend(graph.ties());
                    tables.add_graph(&graph);
                }
                None => {
                    tables.add_range(param);
                    tables.add_intervals(param);
                    tables.add_place(param);
                }
            }
        }
        tables.add_ties(&given);
        for fact in facts {
            tables.add_fact(fact);
        }
        tables
    }

    pub fn text(&self) -> String {
        let mut tables = Vec::new();
        for (param, keys) in self.names.params.iter().zip(&self.keys) {
            let lines: String =
                keys.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
            if !lines.is_empty() {
                tables.push(format!("[input.{}]\n{lines}", param.name));
            }
        }
        tables.join("\n")
    }

    /// Whether every input that the tables allow has this fact.
    pub fn enforces(&self, fact: &Fact) -> bool {
        match fact {
            Fact::Compares(comparison) => self.enforces_comparison(comparison),
            Fact::Follows(_) | Fact::Has(_, Property::Directed | Property::Undirected) => true,
            &Fact::Differ(lower, upper) => {
                let is_apart = |held: &Relation| held.implies(Relation { lower, upper, gap: 1 });
                self.held_facts.contains(fact) || self.held_relations.iter().any(is_apart)
            }
            Fact::Unread => false,
            _ => self.held_facts.contains(fact),
        }
    }

    fn enforces_comparison(&self, comparison: &Comparison) -> bool {
        let [lower, upper] =
            [&comparison.lower, &comparison.upper].map(|side| side.span(&|one| self.held(one)));
        let is_implied = |wanted| self.held_relations.iter().any(|held| held.implies(wanted));
        lower.has_high() && lower.high + Number::from(comparison.is_strict) <= upper.low
            || Relation::of(comparison, self.names).is_some_and(is_implied)
    }

    /// The span that the keys hold a quantity to.
    fn held(&self, quantity: Quantity) -> Span {
        self.held_spans.get(&quantity).copied().unwrap_or_else(|| match quantity.aspect {
            Aspect::Column(_) => self.held(Aspect::Values.of(quantity.param)),
            aspect if aspect.is_length() => Span::ANY_LENGTH,
            _ => Span::ANY,
        })
    }

    /// What the statement leaves open about a parameter, such as "length".
    pub fn open_aspects(&self, param: usize) -> Vec<&'static str> {
        let ty = self.names.ty(param);
        let is_open = |aspect: Aspect| !self.spans.of(aspect.of(param)).is_closed();
        let is_copied = self.has_key(param, "permutation_of") || self.has_key(param, "inorder_of");
        let has_values =
            ["member_of", "symbols", "edges"].iter().any(|key| self.has_key(param, key))
                || !is_open(Aspect::Values)
                || self.names.is_graph_node(param)
                || self.names.is_bound_by_signature(param)
                || matches!(ty.plain_leaf(), PlainType::Bool | PlainType::UInt32);
        let has_items = ty.depth() >= 2 && ty.rank() > 0;
        let aspects = [
            ("length", ty.depth() > 0 && is_open(Aspect::Length)),
            ("items' lengths", has_items && is_open(Aspect::ItemLength) || ty.depth() > 2),
            (if ty.holds_text() { "characters" } else { "values" }, !has_values),
        ];
        aspects.into_iter().filter(|aspect| aspect.1 && !is_copied).map(|aspect| aspect.0).collect()
    }

    fn has(&self, param: usize, property: Property) -> bool {
        self.facts.contains(&&Fact::Has(param, property))
    }

    fn has_key(&self, param: usize, key: &str) -> bool {
        self.keys[param].iter().any(|(known, _)| *known == key)
    }

    /// Sets a key. False if it has another value already.
    fn set(&mut self, param: usize, key: &'static str, value: impl ToString) -> bool {
        let entry = (key, value.to_string());
        if !self.has_key(param, key) {
            self.keys[param].push(entry.clone());
        }
        self.keys[param].contains(&entry)
    }

    fn set_name(&mut self, param: usize, key: &'static str, other: usize) -> bool {
        let name = format!("\"{}\"", self.names.params[other].name);
        self.names.can_refer(param, other) && self.set(param, key, name)
    }

    fn equalities(lower: Quantity, upper: Quantity) -> [Relation; 2] {
        [Relation { lower, upper, gap: 0 }, Relation { lower: upper, upper: lower, gap: 0 }]
    }

    fn add_lengths(&mut self, param: usize) {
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
                self.set(param, key, format!("{:?}", [span.low / ONE, span.high / ONE]));
                self.held_spans.insert(aspect.of(param), span);
            }
        }
        if is_board && is_square {
            self.set(param, "square", true);
            self.held_relations.extend(sides);
        }
        if is_board && !self.keys[param].is_empty() {
            self.held_facts.push(Fact::Has(param, Property::Board));
        }
    }

    fn add_range(&mut self, param: usize) {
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
            format!("{:?}", [span.low / ONE, span.high / ONE])
        } else {
            format!("{:?}", [span.low, span.high].map(|end| end as f64 / ONE as f64))
        };
        self.set(param, "range", range);
        self.held_spans.insert(values, span);
    }

    fn add_graph(&mut self, graph: &Graph) {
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

    fn add_intervals(&mut self, param: usize) {
        let ends = (Aspect::Column(0).of(param), Aspect::Column(1).of(param));
        let orders = self.relations.iter().filter(|one| (one.lower, one.upper) == ends);
        let Some(&order) = orders.max_by_key(|one| one.gap) else { return };
        if self.spans.width(param, self.names) == Some(2) && order.gap >= 0 {
            self.set(param, "intervals", true);
            self.held_relations.push(order);
            if order.gap > 0 {
                self.set(param, "min_width", order.gap);
                self.held_facts.push(Fact::Has(param, Property::NoLoops));
            }
        }
    }

    /// Makes a parameter a column or a cell of a board, if it is bounded by the board's width.
    fn add_place(&mut self, param: usize) {
        let below = |own: Aspect, side: Aspect, board: usize| Relation {
            lower: own.of(param),
            upper: side.of(board),
            gap: 1,
        };
        let ty = self.names.ty(param);
        let starts_at_zero = self.spans.of(Aspect::Values.of(param)).low == 0;
        for board in (0..self.keys.len()).filter(|&board| starts_at_zero && board != param) {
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

    fn add_ties(&mut self, given: &[Tie]) {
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

    fn add_fact(&mut self, fact: &Fact) {
        let is_held = match *fact {
            _ if self.held_facts.contains(fact) => return,
            Fact::Symbols(param, ref symbols) => self.set(
                param,
                "symbols",
                TomlStringBuilder::new(symbols).as_basic().to_toml_value(),
            ),
            Fact::Has(param, property) => self.add_property(param, property),
            Fact::Refers(param, ..) if self.names.is_bound_by_signature(param) => true,
            Fact::Refers(param, key, other) => self.set_name(param, key, other),
            Fact::Differ(one, other) => {
                let is_whole =
                    |side: Quantity| side.aspect == Aspect::Whole || self.names.is_scalar(side);
                is_whole(one)
                    && is_whole(other)
                    && self.set_name(other.param, "differs_from", one.param)
            }
            Fact::Compares(_) | Fact::Follows(_) | Fact::Unread => false,
        };
        if is_held {
            self.held_facts.push(fact.clone());
        }
    }

    /// Sets the key for a property. False if there is none that enforces all of it.
    fn add_property(&mut self, param: usize, property: Property) -> bool {
        use Property::*;
        let is_board = self.has_key(param, "rows");
        let has_intervals = self.has_key(param, "intervals");
        let key = match property {
            // Every value of this type is a simple, connected graph.
            _ if self.names.is_graph_node(param) => {
                return matches!(property, NoLoops | NoRepeatedEdges | Connected | DistinctCells);
            }
            // The statement tells how the list was made: it was sorted, and then rotated.
            Sorted | Increasing if self.has(param, Rotated) => return true,
            Increasing => return self.set(param, "sorted", true) && self.has(param, Distinct),
            PermutationFrom(first) => return self.set(param, "permutation_from", first),
            NoLeadingZero => return self.set(param, "digits", "\"highest_first\""),
            Distinct if !is_board => "distinct",
            DistinctCells if is_board && self.has_room_for_distinct_cells(param) => "distinct",

            Sorted => "sorted",
            SortedByStart if has_intervals => "sorted",
            Disjoint if has_intervals => "disjoint",
            SortedItems => "sorted_items",
            Rotated => "rotated",
            SearchTree => "search_tree",
            _ => return false,
        };
        self.set(param, key, true)
    }

    /// With fewer values than cells, `distinct` would speak of a board's rows.
    fn has_room_for_distinct_cells(&self, param: usize) -> bool {
        let [rows, cols, values] = [Aspect::Length, Aspect::ItemLength, Aspect::Values]
            .map(|one| self.held(one.of(param)));
        let cells = (rows.high / ONE).saturating_mul(cols.high / ONE);
        values.is_closed() && cols.high > 2 * ONE && cells <= (values.high - values.low) / ONE + 1
    }
}
