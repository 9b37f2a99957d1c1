//! Moves the smaller of the two heads to the tail of the answer, until one list runs out.
//!
//! A dummy node stands before the answer, so the first node is attached like any other.
//!
//! Time is O(m + n), and extra space is O(1).

impl Solution {
    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let (Some(first), Some(second)) = (&list1, &list2) {
            let smaller = if first.val <= second.val {
                &mut list1
            } else {
                &mut list2
            };
            let mut node = smaller.take().expect("both lists have a head");
            *smaller = node.next.take();
            tail = tail.next.insert(node);
        }
        tail.next = list1.or(list2);
        dummy.next
    }
}
