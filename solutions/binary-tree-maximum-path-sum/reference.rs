//! A recursion that returns the best path downwards, and records the best path of all.
//!
//! The best path with a given node at its top joins the best downward paths of its two children,
//! leaving out any whose sum is negative.
//!
//! Time is O(n), and space is O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn max_path_sum(root: Tree) -> i32 {
        let mut best = i32::MIN;
        downward_sum(&root, &mut best);
        best
    }
}

/// Returns the best sum of a path down from the top of `tree`, and raises `best` to that of any
/// path in it.
fn downward_sum(tree: &Tree, best: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let left = downward_sum(&node.left, best).max(0);
    let right = downward_sum(&node.right, best).max(0);
    *best = (*best).max(left + node.val + right);
    node.val + left.max(right)
}
