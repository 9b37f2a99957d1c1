//! Recursion: swap the two subtrees, and mirror each of them.
//!
//! Time is O(n), and space is O(h) for a tree of height h.

use std::cell::RefCell;
use std::mem::swap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn invert_tree(root: Tree) -> Tree {
        mirror(&root);
        root
    }
}

fn mirror(tree: &Tree) {
    let Some(node) = tree else { return };
    let node = &mut *node.borrow_mut();
    swap(&mut node.left, &mut node.right);
    mirror(&node.left);
    mirror(&node.right);
}
