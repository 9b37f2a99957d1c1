//! Recursion over both trees in step.
//!
//! Time is O(n), and space is O(h) for trees of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_same_tree(p: Tree, q: Tree) -> bool {
        same(&p, &q)
    }
}

fn same(p: &Tree, q: &Tree) -> bool {
    let (Some(p), Some(q)) = (p, q) else {
        return p.is_none() && q.is_none();
    };
    let (p, q) = (p.borrow(), q.borrow());
    p.val == q.val && same(&p.left, &q.left) && same(&p.right, &q.right)
}
