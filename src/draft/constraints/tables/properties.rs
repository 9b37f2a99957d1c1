//! The keys that come from sentences: symbols, order, distinctness and references.

use super::Tables;
use crate::draft::constraints::fact::{Fact, Property};
use crate::draft::constraints::quantity::{Aspect, ONE, Quantity};
use crate::problem::writer::Toml;

impl Tables<'_> {
    pub(super) fn add_fact(&mut self, fact: &Fact) {
        let is_held = match *fact {
            _ if self.held_facts.contains(fact) => return,
            Fact::Symbols(param, ref symbols) => self.set(param, "symbols", Toml::text(symbols)),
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
            Increasing => {
                return self.set(param, "sorted", Toml::yes()) && self.has(param, Distinct);
            }
            PermutationFrom(first) => {
                return self.set(param, "permutation_from", Toml::integer(first));
            }
            NoLeadingZero => return self.set(param, "digits", Toml::text("highest_first")),
            Distinct if !is_board => "distinct",
            DistinctPairs if !is_board && self.spans.width(param, self.names) == Some(2) => {
                "distinct"
            }
            DistinctCells if is_board && self.has_room_for_distinct_cells(param) => "distinct",

            Sorted => "sorted",
            SortedByStart if has_intervals => "sorted",
            Disjoint if has_intervals => "disjoint",
            SortedItems => "sorted_items",
            Rotated => "rotated",
            SearchTree => "search_tree",
            _ => return false,
        };
        self.set(param, key, Toml::yes())
    }

    /// With fewer values than cells, `distinct` would speak of a board's rows.
    fn has_room_for_distinct_cells(&self, param: usize) -> bool {
        let [rows, cols, values] = [Aspect::Length, Aspect::ItemLength, Aspect::Values]
            .map(|one| self.held(one.of(param)));
        let cells = (rows.high / ONE).saturating_mul(cols.high / ONE);
        values.is_closed() && cols.high > 2 * ONE && cells <= (values.high - values.low) / ONE + 1
    }
}
