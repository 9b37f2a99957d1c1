//! The constraints that tie one input to another.

use foldhash::{HashMap, HashSet};

use super::{Bounds, Constraint, Find, Term};
use crate::diagnostic::text::count;
use crate::value::{Fault, Type, Value, leaves, unmatched};

/// How far the values that are made go beyond a lower bound, if there is no upper one.
const OPEN_SPAN: i64 = 100;

/// The keys of problem.toml whose bound may depend on another input.
#[derive(Debug, Clone, Copy)]
pub enum TermKey {
    AtLeast,
    AtMost,
    LenAtLeast,
    LenAtMost,
    Edges,
}

impl TermKey {
    pub fn name(self) -> &'static str {
        match self {
            Self::AtLeast => "at_least",
            Self::AtMost => "at_most",
            Self::LenAtLeast => "len_at_least",
            Self::LenAtMost => "len_at_most",
            Self::Edges => "edges",
        }
    }
}

impl Constraint {
    /// The inputs that must be known before this one can be made. It may be among them itself.
    pub fn depends_on(&self) -> impl Iterator<Item = &str> {
        let names = [&self.same_len, &self.member_of, &self.differs_from];
        let names = names.into_iter().flatten().map(String::as_str);
        let terms = self.terms().map(|(_, term)| term.name.as_str());
        names.chain(terms).chain(self.same_items_as()).chain(self.pointer().map(|(_, name)| name))
    }

    /// Each bound that depends on an input, with its key.
    pub fn terms(&self) -> impl Iterator<Item = (TermKey, &Term)> {
        [
            (TermKey::AtLeast, self.at_least.as_ref()),
            (TermKey::AtMost, self.at_most.as_ref()),
            (TermKey::LenAtLeast, self.len_at_least.as_ref()),
            (TermKey::LenAtMost, self.len_at_most.as_ref()),
            (TermKey::Edges, self.edges.as_ref().map(|edges| &edges.nodes)),
        ]
        .into_iter()
        .filter_map(|(key, term)| Some((key, term?)))
    }

    /// The list whose items this one has, in another order.
    pub fn same_items_as(&self) -> Option<&str> {
        self.permutation_of.as_deref().or(self.inorder_of.as_deref())
    }

    /// The bounds of the outermost length, given the other inputs.
    pub fn length_given(&self, find: Find<'_, '_>) -> Option<Bounds> {
        let same = self.same_len.as_deref().and_then(find).map(Value::length);
        let of = |term: &Option<Term>| Some(term.as_ref()?.value(find)?.max(0) as usize);
        let lows = [same, of(&self.len_at_least), self.outer().map(|own| own.low)];
        let highs = [same, of(&self.len_at_most), self.outer().map(|own| own.high)];
        let low = lows.into_iter().flatten().max();
        let high = highs.into_iter().flatten().min().or(low.map(|low| low + OPEN_SPAN as usize))?;
        Some(Bounds { low: low.unwrap_or(1).min(high), high })
    }

    /// This constraint with its bounds worked out, now that the inputs which they depend on are
    /// known. Where they leave no room, the lower one stands for both.
    pub fn given(&self, find: Find<'_, '_>) -> Self {
        let mut given = self.clone();
        let depends =
            self.same_len.is_some() || self.len_at_least.is_some() || self.len_at_most.is_some();
        if depends && let Some(bounds) = self.length_given(find) {
            given.set_outer(bounds);
        }
        let at_least = self.at_least.as_ref().and_then(|term| term.value(find));
        let at_least = at_least.or(self.cycle_of.as_ref().map(|_| -1));
        let at_most = self.at_most.as_ref().and_then(|term| term.value(find));
        let (own_low, own_high) = self.int_range().unzip();
        let low = at_least.max(own_low);
        let high = at_most.into_iter().chain(own_high).min();
        let (low, high) = match (low, high) {
            (Some(low), Some(high)) => (low, high.max(low)),
            (Some(low), None) => (low, low.saturating_add(OPEN_SPAN)),
            (None, Some(high)) => (high.min(0), high),
            (None, None) => return given,
        };
        given.range = vec![Value::Int(low), Value::Int(high)];
        given
    }

    pub fn set_outer(&mut self, bounds: Bounds) {
        if self.rows.is_some() {
            self.rows = Some(bounds);
        } else {
            self.len = Some(bounds);
        }
    }

    pub(super) fn check_relations(
        &self,
        value: &Value,
        ty: &Type,
        find: Find<'_, '_>,
    ) -> Result<(), Fault> {
        if let Some(list) = &self.cycle_of
            && let Some(nodes) = find(list).map(Value::length)
            && value.as_int().is_some_and(|index| !(-1..nodes as i64).contains(&index))
        {
            let message = format!("{list} has no node at index {value}");
            return Err(Fault::new(message, "counting starts at 0, and -1 stands for no cycle"));
        }
        self.check_dependent_bounds(value, find)?;
        let named = |name: &Option<String>| name.as_deref().and_then(find).zip(name.clone());
        if let Some((other, name)) = named(&self.same_len)
            && other.length() != value.length()
        {
            let message = format!("it has {}", count(value.length(), "item"));
            return Err(Fault::new(message, format!("give it {}, as {name} has", other.length())));
        }
        if let Some((other, name)) = named(&self.differs_from)
            && other == value
        {
            return Err(Fault::new(format!("it is the same as {name}"), "the two must differ"));
        }
        if let Some((other, name)) = named(&self.member_of) {
            let members: HashSet<Value> = members(other, ty).into_iter().collect();
            let own = if ty.is_string() { vec![value.clone()] } else { leaves(value) };
            if let Some(stranger) = own.iter().find(|&own| !members.contains(own)) {
                let message = format!("{} does not occur in {name}", stranger.excerpt(40));
                return Err(Fault::new(message, "use one of its values"));
            }
        }
        if let Some((other, name)) = named(&self.permutation_of).or(named(&self.inorder_of)) {
            check_same_items(&value.parts(), &other.parts(), &name)?;
            if self.inorder_of.is_some() && !is_inorder_of(&value.parts(), &other.parts()) {
                let message =
                    format!("no tree has this in-order traversal, and {name} as its preorder");
                return Err(Fault::new(message, "draw the tree, and read both lists off it"));
            }
        }
        self.edges.as_ref().map_or(Ok(()), |edges| edges.check(value, find))
    }

    fn check_dependent_bounds(&self, value: &Value, find: Find<'_, '_>) -> Result<(), Fault> {
        for (key, term) in self.terms() {
            let Some(bound) = term.value(find) else { continue };
            let numbers = || leaves(value).into_iter().filter_map(|leaf| leaf.as_int());
            let length = || Some(value.length() as i64);
            let (found, what, limit) = match key {
                TermKey::AtLeast => (numbers().find(|&n| n < bound), "", "at least"),
                TermKey::AtMost => (numbers().find(|&n| n > bound), "", "at most"),
                TermKey::LenAtLeast => (length().filter(|&n| n < bound), "the length ", "at least"),
                TermKey::LenAtMost => (length().filter(|&n| n > bound), "the length ", "at most"),
                // `Edges::check` looks at the number of nodes.
                TermKey::Edges => continue,
            };
            if let Some(found) = found {
                let help = format!("it must be {limit} {term}, which is {bound}");
                return Err(Fault::new(format!("{what}{found} is out of range"), help));
            }
        }
        Ok(())
    }
}

/// What a value of type `ty` can be, or consist of, if it is a member of `other`.
pub fn members(other: &Value, ty: &Type) -> Vec<Value> {
    if ty.is_string() { other.items().to_vec() } else { leaves(other) }
}

fn check_same_items(own: &[Value], others: &[Value], name: &str) -> Result<(), Fault> {
    let message = match (unmatched(own, others).first(), unmatched(others, own).first()) {
        (Some(extra), _) => format!("{} has no match in {name}", extra.excerpt(40)),
        (None, Some(missing)) => format!("it lacks {}", missing.excerpt(40)),
        (None, None) => return Ok(()),
    };
    Err(Fault::new(message, format!("give it the items of {name}")))
}

/// Whether one tree has both traversals, which hold the same distinct values. A walk of the tree
/// pushes each node in preorder, and pops it in order.
fn is_inorder_of(inorder: &[Value], preorder: &[Value]) -> bool {
    let ranks: HashMap<&Value, usize> = inorder.iter().zip(0..).collect();
    let mut stack = Vec::new();
    let mut popped = 0;
    for value in preorder {
        stack.push(ranks[value]);
        while stack.pop_if(|rank| *rank == popped).is_some() {
            popped += 1;
        }
    }
    stack.is_empty()
}
