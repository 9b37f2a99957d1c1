//! A binary tree, read from LeetCode's notation and written back to it.
//!
//! A tree may be 100,000 levels deep, so nothing here is recursive.

use std::collections::VecDeque;

use super::marker::Marker;
use super::{Fault, Value};

/// The places of the two children in [`Node::children`].
pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;

#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub value: Value,
    /// The numbers of the left and the right child.
    pub children: [Option<usize>; 2],
}

/// The root is node 0. A tree that has just been read has its nodes in level order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

/// The number of the parent of the `item` at the index `at`, and its side. The root has none.
#[inline]
fn place_of(
    at: usize,
    item: &Value,
    earlier_nodes: usize,
) -> Result<Option<(usize, usize)>, Fault> {
    // After the root, each node in turn has two places.
    let place = at.checked_sub(1).map(|place| (place / 2, place % 2));
    if place.is_some_and(|(parent, _)| parent >= earlier_nodes) {
        return Err(no_parent(item).within(at));
    }
    Ok(place)
}

fn no_parent(item: &Value) -> Fault {
    let help =
        "list the nodes level by level; a null has no children, so it needs no nulls below it";
    Fault::new(format!("{} has no parent", item.excerpt(40)), help)
}

impl Tree {
    /// Reads the items of `[1, null, 2]`. An answer's marker for a node that came before becomes a
    /// second pointer to that node, and such a child's number is at most that of an earlier child.
    pub fn read(items: &[Value]) -> Result<Self, Fault> {
        let mut tree = Self { nodes: Vec::with_capacity(items.len()) };
        for (at, item) in items.iter().enumerate().filter(|(_, item)| !item.is_null()) {
            let place = place_of(at, item, tree.nodes.len())?;
            let child = match Marker::read(item) {
                Some(Marker::Again(number)) if number < tree.nodes.len() => number,
                _ => tree.add(item.clone()),
            };
            if let Some((parent, side)) = place {
                tree.nodes[parent].children[side] = Some(child);
            }
        }
        Ok(tree)
    }

    /// Checks that every node in `items`, which hold no marker, has a parent.
    pub fn check(items: &[Value]) -> Result<(), Fault> {
        let nodes = items.iter().enumerate().filter(|(_, item)| !item.is_null());
        for (earlier_nodes, (at, item)) in nodes.enumerate() {
            place_of(at, item, earlier_nodes)?;
        }
        Ok(())
    }

    /// The tree of a value that is known to be one.
    pub fn of(value: &Value) -> Self {
        Self::read(value.items()).unwrap_or_default()
    }

    /// Adds a node that has no parent yet, and returns its number.
    pub fn add(&mut self, value: Value) -> usize {
        self.nodes.push(Node { value, children: [None, None] });
        self.nodes.len() - 1
    }

    pub fn root(&self) -> Option<usize> {
        (!self.nodes.is_empty()).then_some(0)
    }

    pub fn to_value(&self) -> Value {
        self.subtree(self.root())
    }

    /// The notation of what hangs from `top`, which must hold no cycle. A node that has two parents
    /// is written twice.
    pub fn subtree(&self, top: Option<usize>) -> Value {
        let mut items = Vec::new();
        let mut places = VecDeque::from([top]);
        while let Some(place) = places.pop_front() {
            let Some(node) = place.map(|number| &self.nodes[number]) else {
                items.push(Value::Null);
                continue;
            };
            items.push(node.value.clone());
            places.extend(node.children);
        }
        while items.last().is_some_and(Value::is_null) {
            items.pop();
        }
        Value::list(items)
    }

    /// The numbers of the nodes with each before its children. The tree must hold no cycle.
    pub fn preorder(&self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.nodes.len());
        let mut waiting = Vec::from_iter(self.root());
        while let Some(number) = waiting.pop() {
            order.push(number);
            waiting.extend(self.nodes[number].children.into_iter().rev().flatten());
        }
        order
    }

    /// The number of levels, of a tree that has its nodes in level order.
    pub fn height(&self) -> usize {
        let mut levels = vec![1; self.nodes.len()];
        for (number, node) in self.nodes.iter().enumerate() {
            for child in node.children.into_iter().flatten() {
                levels[child] = levels[number] + 1;
            }
        }
        levels.last().copied().unwrap_or(0)
    }

    /// Moves the values around so that they rise from left to right.
    pub fn sort(&mut self) {
        let mut values: Vec<Value> = self.nodes.iter().map(|node| node.value.clone()).collect();
        values.sort_by(Value::order);
        for (number, value) in self.in_order().into_iter().zip(values) {
            self.nodes[number].value = value;
        }
    }

    /// The numbers of the nodes from left to right. The tree must hold no cycle.
    pub fn in_order(&self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.nodes.len());
        let mut ancestors = Vec::new();
        let mut next = self.root();
        loop {
            while let Some(number) = next {
                ancestors.push(number);
                next = self.nodes[number].children[LEFT];
            }
            let Some(number) = ancestors.pop() else { return order };
            order.push(number);
            next = self.nodes[number].children[RIGHT];
        }
    }
}
