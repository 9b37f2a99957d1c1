//! Wrong: turns both lists into 64-bit integers, and their sum back into a list.

impl Solution {
    pub fn add_two_numbers(
        l1: Option<Box<ListNode>>,
        l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut sum = number(&l1).wrapping_add(number(&l2));
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        loop {
            tail = tail.next.insert(Box::new(ListNode::new((sum % 10) as i32)));
            sum /= 10;
            if sum <= 0 {
                return dummy.next;
            }
        }
    }
}

fn number(list: &Option<Box<ListNode>>) -> i64 {
    let Some(node) = list else { return 0 };
    // Mistake: this wraps round after 19 digits, as a `long` does in Java.
    let higher = number(&node.next).wrapping_mul(10);
    higher.wrapping_add(i64::from(node.val))
}
