//! Collects the nodes on a stack, and empties it into the answer whenever it holds a full group.
//!
//! A stack gives its nodes back in reverse. What is left on it at the end is the short group, which
//! is read from the bottom.
//!
//! Time is O(n), and extra space is O(k).

impl Solution {
    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        let mut group = Vec::new();
        while let Some(mut node) = head {
            head = node.next.take();
            group.push(node);
            if group.len() == k as usize {
                while let Some(top) = group.pop() {
                    tail = tail.next.insert(top);
                }
            }
        }
        for node in group {
            tail = tail.next.insert(node);
        }
        dummy.next
    }
}
