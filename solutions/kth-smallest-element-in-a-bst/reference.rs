//! A recursive in-order traversal that counts down from k, and stops at zero.
//!
//! For a tree of height h, time is O(h + k) and space is O(h).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn kth_smallest(root: Tree, k: i32) -> i32 {
        let mut remaining = k;
        find(&root, &mut remaining).expect("the tree has at least k nodes")
    }
}

/// Takes one off `remaining` for each value in rising order, and returns the one that uses it up.
fn find(tree: &Tree, remaining: &mut i32) -> Option<i32> {
    let node = tree.as_ref()?.borrow();
    if let Some(value) = find(&node.left, remaining) {
        return Some(value);
    }
    *remaining -= 1;
    if *remaining == 0 {
        return Some(node.val);
    }
    find(&node.right, remaining)
}
