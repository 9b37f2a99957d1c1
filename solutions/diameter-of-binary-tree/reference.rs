//! A recursion that returns heights, and records the longest path on the way.
//!
//! The longest path with a given node at its top goes to the bottom of both its subtrees.
//!
//! Time is O(n), and space is O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn diameter_of_binary_tree(root: Tree) -> i32 {
        let mut diameter = 0;
        height(&root, &mut diameter);
        diameter
    }
}

/// Returns the number of levels in `tree`, and raises `diameter` to its longest path.
fn height(tree: &Tree, diameter: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let left = height(&node.left, diameter);
    let right = height(&node.right, diameter);
    *diameter = (*diameter).max(left + right);
    1 + left.max(right)
}
