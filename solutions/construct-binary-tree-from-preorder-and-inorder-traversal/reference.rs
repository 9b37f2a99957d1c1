//! Divide and conquer: the next value in preorder is a root, and splits a range of the inorder.
//!
//! A map gives each value's place in the inorder, so nothing is searched or copied.
//!
//! Time and space are O(n).

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::vec::IntoIter;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
        let places: HashMap<i32, usize> = inorder.into_iter().zip(0..).collect();
        build(&mut preorder.into_iter(), &places, 0, places.len())
    }
}

/// Builds the subtree whose places in the inorder are `start..end`, from the next of `values`.
fn build(
    values: &mut IntoIter<i32>,
    places: &HashMap<i32, usize>,
    start: usize,
    end: usize,
) -> Tree {
    if start >= end {
        return None;
    }
    let value = values.next().expect("each place has a value");
    let middle = places[&value];
    let mut node = TreeNode::new(value);
    node.left = build(values, places, start, middle);
    node.right = build(values, places, middle + 1, end);
    Some(Rc::new(RefCell::new(node)))
}
