//! Depth-first search, right before left, that keeps the first node at each depth.
//!
//! Time is O(n), and space is O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn right_side_view(root: Tree) -> Vec<i32> {
        let mut view = Vec::new();
        look(&root, 0, &mut view);
        view
    }
}

/// Adds to `view` the levels of `tree` that nothing further right has hidden.
fn look(tree: &Tree, depth: usize, view: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if depth == view.len() {
        view.push(node.val);
    }
    look(&node.right, depth + 1, view);
    look(&node.left, depth + 1, view);
}
