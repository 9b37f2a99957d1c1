//! Making an input that has been changed meet its constraints again, by as small a change as will do.
//!
//! Dropping an item leaves a permutation with a gap, and changing a value leaves a list unsorted.
//! Without mending, nearly every such step would be refused. The result must still be checked.

use std::collections::HashSet;

use super::Domain;
use super::dependencies::in_drawing_order;
use crate::problem::edges::Edges;
use crate::problem::{Constraint, Find, Problem, is_rotated, members};
use crate::value::signature::position;
use crate::value::tree::Tree;
use crate::value::{Input, Type, Value, map_leaves, unmatched};

/// Mends each part of a function's input, after the parts that it depends on.
pub fn mend(problem: &Problem, mut input: Input) -> Input {
    let params = &problem.inputs;
    if problem.kind.is_class()
        || !(0..params.len()).any(|at| problem.constraint(at).has_structure())
    {
        return input;
    }
    for param in in_drawing_order(problem, params) {
        let constraint = problem.constraints.of(&param.name);
        let Some(at) = position(params, &param.name).filter(|_| constraint.has_structure()) else {
            continue;
        };
        let find = |name: &str| input.get(position(params, name)?);
        let fitted = fitted(&input[at], &param.ty, &constraint.given(&find), &find);
        input[at] = in_order(fitted, &param.ty, constraint);
    }
    input
}

/// `value` made to fit the other inputs.
fn fitted(value: &Value, ty: &Type, constraint: &Constraint, find: Find<'_, '_>) -> Value {
    if let Some(spec) = &constraint.edges {
        return with_valid_edges(value, spec, find);
    }
    if let Some(other) = constraint.same_items_as().and_then(find) {
        return Value::from_parts(with_items_of(&value.parts(), &other.parts()), ty);
    }
    if let Some(other) = constraint.member_of.as_deref().and_then(find) {
        let members = members(other, ty);
        if ty.is_list() {
            let members: HashSet<&Value> = members.iter().collect();
            let kept = value.items().iter().filter(|item| members.contains(item));
            return Value::List(kept.cloned().collect());
        }
        let unwanted = constraint.differs_from.as_deref().and_then(find);
        let mut wanted = members.iter().filter(|&member| Some(member) != unwanted);
        let kept = wanted.clone().find(|&member| member == value);
        return kept.or_else(|| wanted.next()).unwrap_or(value).clone();
    }
    let mut value = value.clone();
    if let Some(bounds) = constraint.outer().filter(|_| !ty.is_tree()) {
        let mut items = value.parts().into_owned();
        let filler = items.last().cloned().unwrap_or_else(|| Domain::of(ty, constraint).nth(0));
        if ty.depth() == 1 || !items.is_empty() {
            items.resize(items.len().clamp(bounds.low, bounds.high), filler);
        }
        value = Value::from_parts(items, ty);
    }
    let has_bound = constraint.at_least.is_some() || constraint.at_most.is_some();
    let Some((low, high)) = constraint.int_range().filter(|_| has_bound) else { return value };
    map_leaves(&value, |_, leaf| {
        leaf.as_int().map_or(leaf.clone(), |n| Value::Int(n.clamp(low, high)))
    })
}

/// `own` without what `others` lacks, and then what it lacks of those.
fn with_items_of(own: &[Value], others: &[Value]) -> Vec<Value> {
    let mut extra = unmatched(own, others).into_iter().peekable();
    let mut missing = unmatched(others, own).into_iter();
    let mut items = Vec::with_capacity(others.len());
    for item in own {
        if extra.next_if(|&extra| std::ptr::eq(extra, item)).is_some() {
            // One value may only have been changed into another, which then takes its place.
            items.extend(missing.next().cloned());
        } else {
            items.push(item.clone());
        }
    }
    items.extend(missing.cloned());
    items
}

fn with_valid_edges(list: &Value, spec: &Edges, find: Find<'_, '_>) -> Value {
    let nodes = spec.node_count(find).unwrap_or(0);
    let mut seen = HashSet::new();
    let is_valid = |edge: &&Value| {
        spec.ends(edge, nodes).is_some_and(|(from, to)| {
            (from != to || spec.loops) && (seen.insert(spec.key((from, to))) || spec.repeats)
        })
    };
    Value::List(list.items().iter().filter(is_valid).cloned().collect())
}

/// `value` with its own parts in the order that `constraint` asks for.
pub(super) fn in_order(value: Value, ty: &Type, constraint: &Constraint) -> Value {
    if constraint.search_tree {
        let mut tree = Tree::of(&value);
        tree.sort();
        return tree.to_value();
    }
    if ty.depth() == 0 {
        return value;
    }
    let mut items = value.parts().into_owned();
    if constraint.sorted_items || constraint.intervals && ty.depth() == 2 {
        for item in &mut items {
            let mut parts = item.parts().into_owned();
            parts.sort_by(Value::order);
            *item = Value::from_parts(parts, ty.part());
        }
    }
    if let Some(first) = constraint.permutation_from {
        let mut by_size: Vec<usize> = (0..items.len()).collect();
        by_size.sort_by(|&one, &other| items[one].order(&items[other]));
        for (at, number) in by_size.into_iter().zip(first..) {
            items[at] = Value::Int(number);
        }
    }
    if constraint.intervals && constraint.sorted && ty.depth() == 2 {
        items.sort_by(|one, other| {
            one.items()
                .first()
                .partial_cmp(&other.items().first())
                .unwrap_or(std::cmp::Ordering::Equal)
        });
    } else if constraint.sorted || constraint.intervals && ty.depth() == 1 {
        items.sort_by(Value::order);
    }
    if constraint.rotated && !is_rotated(&items) {
        let lowest = (0..items.len()).min_by(|&one, &other| items[one].order(&items[other]));
        items.sort_by(Value::order);
        items.rotate_right(lowest.unwrap_or(0));
    }
    if let Some(at) = constraint.digits.and_then(|digits| digits.leading_zero(&items)) {
        items[at] = if ty.holds_text() { Value::Char('1') } else { Value::Int(1) };
    }
    Value::from_parts(items, ty)
}
