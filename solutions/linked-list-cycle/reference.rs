//! Walks the list and remembers the address of each node. Only a cycle leads to one twice.
//!
//! Time and space are O(n).

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<ListNode>>>) -> bool {
        let mut seen = HashSet::new();
        let mut rest = head.clone();
        while let Some(node) = rest {
            let is_new = seen.insert(Rc::as_ptr(&node));
            if !is_new {
                return true;
            }
            rest = node.borrow().next.clone();
        }
        false
    }
}
