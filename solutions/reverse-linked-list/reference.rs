//! Takes each node off the front of the list, and puts it on the front of a new one.
//!
//! The node that is moved last ends up first, as with a pile of plates.
//!
//! Time is O(n), and extra space is O(1).

impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = None;
        let mut rest = head;
        while let Some(mut node) = rest {
            rest = node.next.take();
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
