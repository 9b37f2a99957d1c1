//! A recursion that measures heights and checks them in the same walk.
//!
//! Time is O(n), and space is O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

const UNBALANCED: i32 = -1;

impl Solution {
    pub fn is_balanced(root: Tree) -> bool {
        height(&root) != UNBALANCED
    }
}

/// The number of levels in `tree`, or `UNBALANCED` if any of its nodes breaks the rule.
fn height(tree: &Tree) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let left = height(&node.left);
    let right = height(&node.right);
    if left == UNBALANCED || right == UNBALANCED || (left - right).abs() > 1 {
        return UNBALANCED;
    }
    1 + left.max(right)
}
