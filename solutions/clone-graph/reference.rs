//! Breadth-first search, with a hash map from each node's value to its copy.
//!
//! A node is copied and queued when it is first seen. Its copy gets its neighbours when it leaves
//! the queue. No two nodes have the same value, so a value can stand for its node.
//!
//! For V nodes and E edges, time is O(V + E), and the space beyond the copy is O(V).

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let start = node?;
        let start_copy = without_neighbours(&start);
        let mut copies = HashMap::from([(start.borrow().val, Rc::clone(&start_copy))]);
        let mut queue = VecDeque::from([start]);
        while let Some(original) = queue.pop_front() {
            let copy = Rc::clone(&copies[&original.borrow().val]);
            for neighbour in &original.borrow().neighbors {
                let neighbour_copy = copies.entry(neighbour.borrow().val).or_insert_with(|| {
                    queue.push_back(Rc::clone(neighbour));
                    without_neighbours(neighbour)
                });
                copy.borrow_mut().neighbors.push(Rc::clone(neighbour_copy));
            }
        }
        Some(start_copy)
    }
}

/// A new node with the value of `original`.
fn without_neighbours(original: &RefCell<Node>) -> Rc<RefCell<Node>> {
    Rc::new(RefCell::new(Node::new(original.borrow().val)))
}
