//! Takes the list apart into a double-ended queue, and links the nodes from its two ends in turn.
//!
//! Time and space are O(n).

use std::collections::VecDeque;

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let mut nodes = VecDeque::new();
        let mut rest = head.take();
        while let Some(mut node) = rest {
            rest = node.next.take();
            nodes.push_back(node);
        }

        // This is the empty link that the next node goes into.
        let mut end = head;
        while let Some(first) = nodes.pop_front() {
            end = &mut end.insert(first).next;
            if let Some(last) = nodes.pop_back() {
                end = &mut end.insert(last).next;
            }
        }
    }
}
