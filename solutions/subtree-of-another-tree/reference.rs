//! Try every node as the top of the subtree, and compare the two trees from there.
//!
//! For trees of n and m nodes, time is O(n × m). Space is O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_subtree(root: Tree, sub_root: Tree) -> bool {
        contains(&root, &sub_root)
    }
}

fn contains(tree: &Tree, wanted: &Tree) -> bool {
    let Some(node) = tree else { return false };
    let node = node.borrow();
    same(tree, wanted) || contains(&node.left, wanted) || contains(&node.right, wanted)
}

fn same(p: &Tree, q: &Tree) -> bool {
    let (Some(p), Some(q)) = (p, q) else {
        return p.is_none() && q.is_none();
    };
    let (p, q) = (p.borrow(), q.borrow());
    p.val == q.val && same(&p.left, &q.left) && same(&p.right, &q.right)
}
