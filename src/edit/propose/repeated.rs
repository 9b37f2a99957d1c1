//! Edits in several places at once, since a slip is often copied along with its line.

use std::collections::BTreeMap;

use super::{Proposer, Slip};
use crate::edit::change::Change;
use crate::edit::change::Cost::{self, Large, Medium, Slight, Small};
use crate::edit::tree::NodeId;
use crate::language::idioms::Role;

/// Of up to so many places for one slip, every two are also tried together.
const MAX_PAIRED: usize = 6;

impl Proposer<'_> {
    pub(super) fn repeat_slips(&mut self) {
        let tree = self.tree;
        let mut alike: BTreeMap<(&str, &str), Vec<&Slip>> = BTreeMap::new();
        let slips = std::mem::take(&mut self.slips);
        for slip in &slips {
            alike.entry((tree.code(slip.node), &slip.code)).or_default().push(slip);
        }
        for (&(old, new), places) in &alike {
            let cost = if places[0].cost == Slight { Small } else { Medium };
            self.in_each_scope(places, cost);
            // Two variables, or two links, may each stand where the other belongs.
            if old < new
                && (tree.role(places[0].node) == Role::Name
                    || self.links.names.iter().any(|link| link == old))
                && let Some(reversed) = alike.get(&(new, old))
            {
                let mut both = [&places[..], reversed].concat();
                both.sort_by_key(|slip| slip.node);
                self.in_each_scope(&both, cost);
            }
            if places.len() <= MAX_PAIRED {
                self.in_pairs(places, cost.raised().unwrap_or(cost));
            }
        }
        let slight: Vec<&Slip> = slips.iter().filter(|slip| slip.cost == Slight).collect();
        for on_one_line in
            slight.chunk_by(|one, other| tree.line(one.node) == tree.line(other.node))
        {
            self.in_pairs(on_one_line, Large);
        }
        for operator in slight.iter().filter(|slip| tree.role(slip.node) == Role::Token) {
            let is_operand = |slip: &&Slip| tree.parent(slip.node) == tree.parent(operator.node);
            for operand in slips.iter().filter(is_operand) {
                let mut both = [*operator, operand];
                both.sort_by_key(|slip| slip.node);
                self.together(&both, Large);
            }
        }
        self.slips = slips;
        for places in std::mem::take(&mut self.rewritten).values() {
            self.in_each_scope(&places.iter().collect::<Vec<_>>(), Medium);
        }
    }

    /// Makes all of the `slips` that lie in one expression, statement or function, or in the file.
    /// The same goes for those that stand in the same code, wherever that is.
    fn in_each_scope(&mut self, slips: &[&Slip], cost: Cost) {
        let tree = self.tree;
        let mut by_scope: BTreeMap<NodeId, Vec<&Slip>> = BTreeMap::new();
        let mut by_code: BTreeMap<&str, Vec<&Slip>> = BTreeMap::new();
        for &slip in slips {
            for outer in tree.upwards(slip.node).skip(1) {
                by_scope.entry(outer).or_default().push(slip);
            }
            by_code.entry(tree.code(tree.parent(slip.node))).or_default().push(slip);
        }
        for group in by_scope.into_values().chain(by_code.into_values()) {
            self.together(&group, cost);
        }
    }

    fn in_pairs(&mut self, slips: &[&Slip], cost: Cost) {
        for (at, &one) in slips.iter().enumerate() {
            for &other in &slips[at + 1..] {
                self.together(&[one, other], cost);
            }
        }
    }

    /// `slips` are in the order of their nodes.
    fn together(&mut self, slips: &[&Slip], cost: Cost) {
        let overlap =
            slips.windows(2).any(|pair| self.tree.within(pair[0].node).contains(&pair[1].node));
        if slips.len() > 1 && !overlap {
            let change =
                |slip: &&Slip| Change::Replace { node: slip.node, code: slip.code.clone() };
            self.add(slips.iter().map(change).collect(), cost);
        }
    }
}
