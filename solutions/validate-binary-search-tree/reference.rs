//! A recursion that passes down the bounds which a subtree's values must lie between.
//!
//! The bounds have 64 bits, so the first two are beyond any value that a node can hold.
//!
//! Time is O(n), and space is O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_valid_bst(root: Tree) -> bool {
        within(&root, i64::MIN, i64::MAX)
    }
}

/// Whether `tree` is a search tree whose values are all strictly between `low` and `high`.
fn within(tree: &Tree, low: i64, high: i64) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let value = i64::from(node.val);
    if value <= low || value >= high {
        return false;
    }
    within(&node.left, low, value) && within(&node.right, value, high)
}
