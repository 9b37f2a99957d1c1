//! Drawing a value that must be in some order, or must fit the inputs before it.

use std::collections::HashSet;

use super::{KnownArguments, Part, Plan, Sampler, find_in};
use crate::generate::Domain;
use crate::generate::mend::in_order;
use crate::problem::{Bounds, Constraint, Find, members};
use crate::value::{Type, Value, map_leaves};

impl Sampler<'_> {
    pub(super) fn structured(&mut self, part: &Part<'_>, so_far: &KnownArguments<'_>) -> Value {
        let Part { param, constraint: declared, .. } = part;
        let earlier = |name: &str| find_in(so_far, name);
        // A bound may speak of the value's own length, which must then be drawn first.
        let own_length = declared.depends_on().any(|name| name == param.name).then(|| {
            let length = self.length(declared.length_given(&earlier), self.plan.size(), false);
            Value::list(vec![Value::Int(0); length])
        });
        let find =
            |name: &str| if name == param.name { own_length.as_ref() } else { earlier(name) };
        let mut constraint = declared.given(&find);
        if let Some(length) = own_length.as_ref().map(Value::length) {
            constraint.set_outer(Bounds { low: length, high: length });
        }
        let unwanted = constraint.differs_from.as_deref().and_then(find);
        let mut value = self.arranged(part, &constraint, so_far, &find);
        for _ in 0..super::DRAWS_PER_PLACE {
            if Some(&value) != unwanted {
                break;
            }
            value = self.arranged(part, &constraint, so_far, &find);
        }
        value
    }

    fn arranged(
        &mut self,
        part: &Part<'_>,
        constraint: &Constraint,
        so_far: &KnownArguments<'_>,
        find: Find<'_, '_>,
    ) -> Value {
        let ty = &part.param.ty;
        if let Some(spec) = &constraint.edges {
            return self.edge_list(spec, constraint, find);
        }
        if constraint.intervals {
            return self.intervals(ty, constraint);
        }
        if let Some(other) = constraint.same_items_as().and_then(find) {
            let items = other.parts().into_owned();
            let is_traversal = constraint.inorder_of.is_some();
            let items = if is_traversal { self.inorder_for(items) } else { self.shuffled(items) };
            return in_order(Value::from_parts(items, ty), ty, constraint);
        }
        let mut value = match constraint.permutation_from {
            Some(first) => {
                let length = self.length(constraint.outer(), self.plan.size(), false);
                Value::list(self.shuffled((first..).take(length).map(Value::Int).collect()))
            }
            None => self.unordered(part, constraint, so_far),
        };
        if let Some(other) = constraint.member_of.as_deref().and_then(find) {
            value = self.of_members(&value, ty, constraint, members(other, ty));
        }
        if constraint.rotated {
            let mut items = value.parts().into_owned();
            items.sort_by(Value::order);
            let turn = self.random.below(items.len());
            items.rotate_left(turn);
            return Value::from_parts(items, ty);
        }
        in_order(value, ty, constraint)
    }

    /// `items` in any order, and now and then as they are or reversed.
    fn shuffled(&mut self, mut items: Vec<Value>) -> Vec<Value> {
        match self.random.below(8) {
            0 => {}
            1 => items.reverse(),
            _ => self.random.shuffle(&mut items),
        }
        items
    }

    /// The in-order traversal of some tree that has this `preorder`.
    fn inorder_for(&mut self, preorder: Vec<Value>) -> Vec<Value> {
        let mut tree = self.shape(preorder.len());
        for (number, value) in tree.preorder().into_iter().zip(preorder) {
            tree.nodes[number].value = value;
        }
        tree.in_order().into_iter().map(|number| tree.nodes[number].value.clone()).collect()
    }

    /// A value of the same shape as `value` that consists of `members`.
    fn of_members(
        &mut self,
        value: &Value,
        ty: &Type,
        constraint: &Constraint,
        mut members: Vec<Value>,
    ) -> Value {
        if members.is_empty() {
            return value.clone();
        }
        if !ty.is_list() {
            return self.random.pick(&members).clone();
        }
        if !constraint.distinct {
            return map_leaves(value, |_, _| self.random.pick(&members).clone());
        }
        let mut seen = HashSet::new();
        members.retain(|member| seen.insert(member.clone()));
        self.random.shuffle(&mut members);
        members.truncate(value.length());
        Value::list(members)
    }

    /// A list of intervals, or one alone. In a small input they lie close, so that many meet.
    fn intervals(&mut self, ty: &Type, constraint: &Constraint) -> Value {
        let domain = Domain::of(ty, constraint);
        let [mut low, mut high] = domain.ends().map(|end| end.as_int().unwrap_or(0));
        let is_single = ty.depth() == 1;
        let size = self.plan.size();
        let count = if is_single { 1 } else { self.length(constraint.outer(), size, false) };
        let min_width = i64::from(constraint.min_width);
        if matches!(self.plan, Plan::Small(_)) && self.random.chance(0.85) {
            let span = (3 + min_width).saturating_mul(size.max(count) as i64);
            let simplest = domain.nth(0).as_int().unwrap_or(low);
            low = low.max(simplest.saturating_sub(span / 3));
            high = high.min(low.saturating_add(span));
        }
        // Disjoint intervals each keep to a stretch of their own.
        let stretch = (high.abs_diff(low) / count.max(1) as u64).min(i64::MAX as u64) as i64;
        let max_width = stretch.saturating_mul(*self.random.pick(&[1, 1, 2, count as i64]));
        let mut intervals = Vec::with_capacity(count);
        for number in 0..count as i64 {
            let (mut from, mut to) = (low, high);
            if constraint.disjoint {
                from = low.saturating_add(stretch.saturating_mul(number));
                to = if number + 1 == count as i64 {
                    high
                } else {
                    from.saturating_add(stretch - 1)
                };
            }
            let start = self.random.between(from, to.saturating_sub(min_width));
            let latest = to.min(start.saturating_add(max_width));
            let end = self.random.between(start.saturating_add(min_width), latest);
            intervals.push(Value::list(vec![Value::Int(start), Value::Int(end)]));
        }
        if is_single {
            return intervals.remove(0);
        }
        self.random.shuffle(&mut intervals);
        in_order(Value::list(intervals), ty, constraint)
    }
}
