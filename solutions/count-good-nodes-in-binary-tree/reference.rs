//! Depth-first search that carries the largest value on the path.
//!
//! A tree may be 100,000 levels deep, so the search keeps a stack of its own.
//!
//! Time is O(n), and space is O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn good_nodes(root: Tree) -> i32 {
        let mut good = 0;
        let mut stack = vec![(root, i32::MIN)];
        while let Some((tree, highest)) = stack.pop() {
            let Some(node) = tree else { continue };
            let node = node.borrow();
            if node.val >= highest {
                good += 1;
            }
            let highest = highest.max(node.val);
            stack.push((node.right.clone(), highest));
            stack.push((node.left.clone(), highest));
        }
        good
    }
}
