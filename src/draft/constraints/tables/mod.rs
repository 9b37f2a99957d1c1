//! Turning facts into `[input.NAME]` tables, and telling which facts those tables enforce.

mod bounds;
mod properties;

use std::collections::BTreeMap;

use super::fact::{Comparison, Fact, Property};
use super::graph::Graph;
use super::names::Names;
use super::quantity::{Aspect, Number, Quantity, Span};
use super::spans::Spans;
use super::ties::Relation;
use crate::problem::writer::{Entry, InputTable, Toml};
use crate::value::PlainType;

pub struct Tables<'a> {
    names: &'a Names<'a>,
    facts: &'a [&'a Fact],
    /// What the facts say, which may be more than the keys can.
    spans: Spans,
    relations: Vec<Relation>,
    /// The keys of each parameter, with their values.
    keys: Vec<Vec<Entry>>,
    /// What the keys enforce.
    held_spans: BTreeMap<Quantity, Span>,
    held_relations: Vec<Relation>,
    held_facts: Vec<Fact>,
    graphs: Vec<Graph>,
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
            graphs: Vec::new(),
        };
        let mut given = Vec::new();
        for param in 0..names.params.len() {
            tables.add_lengths(param);
            match Graph::find(param, facts, &tables.relations, &tables.spans, names) {
                Some(graph) => {
                    given.extend(graph.ties());
                    tables.add_graph(&graph);
                    tables.graphs.push(graph);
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

    /// The table of each parameter that has any keys.
    pub fn written(&self) -> Vec<InputTable> {
        let mut tables = Vec::new();
        for (param, entries) in self.names.params.iter().zip(&self.keys) {
            if !entries.is_empty() {
                tables.push(InputTable { name: param.name.clone(), entries: entries.clone() });
            }
        }
        tables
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
            || self.graphs.iter().any(|graph| graph.limits_its_length(comparison, &self.spans))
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
        // It then has the length and the values of another parameter.
        if self.has_key(param, "permutation_of") || self.has_key(param, "inorder_of") {
            return Vec::new();
        }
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
        aspects.into_iter().filter_map(|(name, is_open)| is_open.then_some(name)).collect()
    }

    fn has(&self, param: usize, property: Property) -> bool {
        self.facts.contains(&&Fact::Has(param, property))
    }

    fn has_key(&self, param: usize, key: &str) -> bool {
        self.keys[param].iter().any(|entry| entry.key == key)
    }

    /// Sets a key. False if it has another value already.
    fn set(&mut self, param: usize, key: &'static str, value: Toml) -> bool {
        let entry = Entry::new(key, value);
        if !self.has_key(param, key) {
            self.keys[param].push(entry.clone());
        }
        self.keys[param].contains(&entry)
    }

    fn set_name(&mut self, param: usize, key: &'static str, other: usize) -> bool {
        let name = Toml::text(&self.names.params[other].name);
        self.names.can_refer(param, other) && self.set(param, key, name)
    }
}
