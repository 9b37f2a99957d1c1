//! Breadth-first search, a level at a time.
//!
//! When a level begins, the queue holds its nodes and no others.
//!
//! Time and space are O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn level_order(root: Tree) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        let mut queue = VecDeque::from_iter(root);
        while !queue.is_empty() {
            let mut values = Vec::new();
            for _ in 0..queue.len() {
                let node = queue.pop_front().expect("the level is in the queue");
                let node = node.borrow();
                values.push(node.val);
                queue.extend(node.left.clone());
                queue.extend(node.right.clone());
            }
            levels.push(values);
        }
        levels
    }
}
