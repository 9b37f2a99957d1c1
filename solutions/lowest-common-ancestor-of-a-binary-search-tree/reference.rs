//! Walk down from the root for as long as both nodes are on the same side.
//!
//! Time is O(h) for a tree of height h, and space is O(1).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        let (low, high) = (p.min(q), p.max(q));
        let mut node = root?;
        loop {
            let value = node.borrow().val;
            let child = if high < value {
                node.borrow().left.clone()
            } else if low > value {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = child?;
        }
    }
}
