//! Checking the order of a value's own parts: sorted, rotated, a search tree, intervals and digits.

use serde::Deserialize;

use super::Constraint;
use crate::value::tree::Tree;
use crate::value::{Fault, Value};

/// Which end of a number its list of digits starts at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Digits {
    HighestFirst,
    LowestFirst,
}

impl Digits {
    /// The index of the leading digit, if it is a zero that must not be there.
    pub fn leading_zero(self, digits: &[Value]) -> Option<usize> {
        let last = digits.len().checked_sub(1).filter(|&last| last > 0)?;
        let at = if self == Self::HighestFirst { 0 } else { last };
        matches!(digits[at], Value::Int(0) | Value::Char('0')).then_some(at)
    }
}

impl Constraint {
    pub(super) fn check_order(&self, value: &Value) -> Result<(), Fault> {
        if self.intervals {
            self.check_intervals(value)?;
        } else if self.sorted {
            check_sorted(&value.parts())?;
        }
        if self.sorted_items {
            for (at, item) in value.items().iter().enumerate() {
                check_sorted(&item.parts()).map_err(|fault| fault.within(at))?;
            }
        }
        if self.rotated && !is_rotated(&value.parts()) {
            let help = "take a sorted list, and move some items from its start to its end";
            return Err(Fault::new("this is no rotation of a sorted list", help));
        }
        if self.search_tree {
            check_search_tree(&Tree::of(value))?;
        }
        if let Some(first) = self.permutation_from {
            check_permutation(value.items(), first)?;
        }
        match self.digits.and_then(|digits| digits.leading_zero(&value.parts())) {
            Some(at) => Err(Fault::new("the number has a leading zero", "remove it").within(at)),
            None => Ok(()),
        }
    }

    /// Checks a list of intervals, or one alone.
    fn check_intervals(&self, value: &Value) -> Result<(), Fault> {
        let intervals = value.items();
        if intervals.first().is_some_and(|first| !first.is_list()) {
            return self.check_interval(value);
        }
        for (at, interval) in intervals.iter().enumerate() {
            self.check_interval(interval).map_err(|fault| fault.within(at))?;
        }
        if self.sorted {
            let starts: Vec<Value> = intervals.iter().map(|one| one.items()[0].clone()).collect();
            check_sorted(&starts)?;
        }
        if !self.disjoint {
            return Ok(());
        }
        let mut order: Vec<usize> = (0..intervals.len()).collect();
        order.sort_by(|&one, &other| intervals[one].order(&intervals[other]));
        for pair in order.windows(2) {
            let [earlier, later] = [&intervals[pair[0]], &intervals[pair[1]]];
            if earlier.items()[1] >= later.items()[0] {
                let message = format!("{later} meets {earlier}");
                return Err(Fault::new(message, "no two may share a point").within(pair[1]));
            }
        }
        Ok(())
    }

    fn check_interval(&self, interval: &Value) -> Result<(), Fault> {
        let &[Value::Int(start), Value::Int(end)] = interval.items() else {
            let message = format!("{} is not an interval", interval.excerpt(40));
            return Err(Fault::new(message, "write [start, end]"));
        };
        if end < start {
            return Err(Fault::new(format!("{interval} ends before it starts"), "swap the two"));
        }
        if end.abs_diff(start) < self.min_width.into() {
            let help = format!("its end must be at least {} above its start", self.min_width);
            return Err(Fault::new(format!("{interval} is too short"), help));
        }
        Ok(())
    }
}

fn check_sorted(items: &[Value]) -> Result<(), Fault> {
    let Some(at) = falls(items).next() else { return Ok(()) };
    let message = format!("{} comes after {}", items[at].excerpt(40), items[at - 1].excerpt(40));
    Err(Fault::new(message, "the values must be sorted, the lowest first").within(at))
}

/// The indices of the items that are lower than the one before.
fn falls(items: &[Value]) -> impl Iterator<Item = usize> {
    (1..items.len()).filter(|&at| items[at].order(&items[at - 1]).is_lt())
}

pub fn is_rotated(items: &[Value]) -> bool {
    match falls(items).count() {
        0 => true,
        1 => items[items.len() - 1].order(&items[0]).is_le(),
        _ => false,
    }
}

fn check_search_tree(tree: &Tree) -> Result<(), Fault> {
    for pair in tree.in_order().windows(2) {
        let [left, right] = [&tree.nodes[pair[0]].value, &tree.nodes[pair[1]].value];
        if left >= right {
            let message =
                format!("this is no search tree, since {left} lies to the left of {right}");
            return Err(Fault::new(message, "the values must rise from left to right"));
        }
    }
    Ok(())
}

fn check_permutation(items: &[Value], first: i64) -> Result<(), Fault> {
    let mut is_taken = vec![false; items.len()];
    for (at, item) in items.iter().enumerate() {
        let rank = item.as_int().and_then(|n| usize::try_from(n.checked_sub(first)?).ok());
        let Some(place) = rank.and_then(|rank| is_taken.get_mut(rank)).filter(|taken| !**taken)
        else {
            let help = format!("use each of {first} to {} once", first + items.len() as i64 - 1);
            return Err(Fault::new(format!("with {item}, this is no permutation"), help).within(at));
        };
        *place = true;
    }
    Ok(())
}
