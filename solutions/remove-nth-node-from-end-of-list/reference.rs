//! Counts the nodes, and then walks to the link that leads to the one to remove.
//!
//! `head` is a link like any `next`, so removing the first node is no special case.
//!
//! Time is O(length), and extra space is O(1).

use std::iter::successors;

impl Solution {
    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        let length = successors(head.as_deref(), |node| node.next.as_deref()).count();
        let nodes_before = length - n as usize;
        let mut link = &mut head;
        for _ in 0..nodes_before {
            link = &mut link.as_mut()?.next;
        }
        let removed = link.take()?;
        *link = removed.next;
        head
    }
}
