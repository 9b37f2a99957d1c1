//! Recursion: a tree is one level deeper than the deeper of its subtrees.
//!
//! Time is O(n), and space is O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn max_depth(root: Tree) -> i32 {
        depth(&root)
    }
}

fn depth(tree: &Tree) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let left = depth(&node.left);
    let right = depth(&node.right);
    1 + left.max(right)
}
